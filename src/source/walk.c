/* Reads a loop's body for what moves it on, what it asks and what it does. */
#include "source/walk.h"

#include "base/quantity.h"
#include "source/amount.h"
#include "source/change.h"
#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"

/* Visits what LOOP itself holds: no inner loop's parts, and no inlined code. */
static const PaCode *
step_within (const PaCode *code, const PaCode *loop)
{
  return code->children && (code == loop || !pa_code_is_loop (code)) ? code->children
                                                                     : pa_code_skip (code, loop);
}

static const PaCode *
strip_pointers (const PaCode *code)
{
  while (pa_code_is (code = pa_code_unwrap (code), "pointer_expression"))
    code = pa_code_get (code, "argument");
  return code;
}

/* Whether NAME is CURSOR, or is set from it in LOOP, as in "node = *link". */
static gboolean
stands_for (const PaCode *name, const PaCode *cursor, const PaCode *loop)
{
  for (const PaCode *code = loop; code; code = step_within (code, loop)) {
    const PaCode *set = pa_code_get_receiver (code);
    const PaCode *value = strip_pointers (pa_code_get_received (code));
    if (set && value && pa_code_is_alike (set, name) && pa_code_is_alike (value, cursor))
      return TRUE;
  }
  return pa_code_is_alike (name, cursor);
}

/* The access in VALUE that leads on from CURSOR, also as "p->next ()" or "p->next.get ()". */
static const PaCode *
find_access (const PaCode *value, const PaCode *cursor, const PaCode *loop)
{
  value = strip_pointers (value);
  gboolean is_call = pa_code_is (value, "call_expression");
  if (is_call && !pa_code_get_first (pa_code_get (value, "arguments")))
    value = pa_code_get (value, "function");
  if (!pa_code_is (value, "field_expression"))
    return NULL;
  const PaCode *object = strip_pointers (pa_code_get (value, "argument"));
  if (is_call && pa_code_is (object, "field_expression"))
    object = strip_pointers (pa_code_get (value = object, "argument"));
  return object && stands_for (object, cursor, loop) ? value : NULL;
}

/* The assignment that moves LOOP on to the next node, unless they follow different members. */
static const PaCode *
find_step (const PaCode *loop, const PaCode **link)
{
  const PaCode *step = NULL;
  *link = NULL;
  for (const PaCode *code = pa_code_is_loop (loop) ? loop : NULL; code;
       code = step_within (code, loop)) {
    const PaCode *cursor = pa_code_get_target (code);
    const PaCode *access = pa_code_is (cursor, "identifier")
                               ? find_access (pa_code_get_received (code), cursor, loop)
                               : NULL;
    const PaCode *member = pa_code_get (access, "field");
    if (!member)
      continue;
    if (*link && !pa_code_is_alike (*link, member))
      return *link = NULL;
    *link = member;
    step = code;
  }
  return step;
}

const PaCode *
pa_loop_get_link (const PaCode *loop)
{
  const PaCode *link;
  find_step (loop, &link);
  return link;
}

const PaCode *
pa_loop_get_start (const PaIndex *index, const PaCode *loop)
{
  if (pa_code_is (loop, "for_range_loop"))
    return pa_code_find_value (index, pa_loop_get_range (loop), loop);
  const PaCode *link;
  const PaCode *step = find_step (loop, &link);
  const PaCode *cursor = step ? pa_code_get_target (step) : pa_loop_get_counter (loop);
  const PaCode *first = pa_code_get (loop, "condition");
  if (!first || pa_code_is (loop, "do_statement"))
    first = pa_code_get (loop, "body");
  return cursor && first ? pa_code_find_value (index, cursor, first) : NULL;
}

static gboolean
is_junction (const PaCode *code)
{
  return pa_code_is (code, "binary_expression")
         && pa_code_is_any (pa_code_get (code, "operator"), "&& || and or");
}

static void
add_tests (GPtrArray *tests, const PaCode *condition)
{
  for (const PaCode *code = condition; code;) {
    gboolean holds_tests = is_junction (code) || pa_code_unwrap (code) != code;
    if (code->is_named && !holds_tests)
      g_ptr_array_add (tests, (gpointer)code);
    code = holds_tests && code->children ? code->children : pa_code_skip (code, condition);
  }
}

GPtrArray *
pa_loop_dup_tests (const PaCode *loop)
{
  GPtrArray *tests = g_ptr_array_new ();
  for (const PaCode *code = pa_code_is_loop (loop) ? loop : NULL; code;
       code = step_within (code, loop)) {
    if (code == loop || pa_code_is (code, "if_statement"))
      add_tests (tests, pa_code_get (code, "condition"));
  }
  return tests;
}

static gboolean
is_chore (const PaCode *statement)
{
  const PaCode *code = pa_code_get_first (statement);
  const PaCode *sign = pa_code_get (code, "operator");
  if (!pa_code_is (pa_code_get_target (code), "identifier"))
    return !code;
  const PaCode *value = pa_code_unwrap (pa_code_get (code, "right"));
  return !value || pa_code_is (value, "number_literal")
         || (pa_code_is (sign, "=") && !pa_code_is (value, "binary_expression"));
}

static gboolean
is_work (const PaCode *code)
{
  return pa_code_is_loop (code) || pa_code_is (code, "switch_statement")
         || (pa_code_is (code, "expression_statement") && !is_chore (code));
}

static gboolean
holds_work (const PaCode *root)
{
  const PaCode *code = root;
  while (code && !is_work (code))
    code = pa_code_step_own (code, root);
  return code != NULL;
}

GPtrArray *
pa_loop_dup_work (const PaCode *loop)
{
  GPtrArray *work = g_ptr_array_new ();
  const PaCode *body = pa_code_is_loop (loop) ? pa_code_get (loop, "body") : NULL;
  for (const PaCode *code = pa_code_is (body, "compound_statement") ? body->children : body;
       code && !pa_code_ends_in (pa_code_get (code, "consequence"), "continue_statement");
       code = code == body ? NULL : code->next) {
    if (is_work (code)
        || (holds_work (pa_code_get (code, "consequence"))
            && holds_work (pa_code_get (code, "alternative"))))
      g_ptr_array_add (work, (gpointer)code);
  }
  return work;
}

static gboolean
is_bound_by (const PaCode *name, const PaCode *loop)
{
  return pa_code_is (loop, "for_range_loop")
         && pa_code_mentions (pa_code_get (loop, "declarator"), name);
}

/* It recurses only as deep as calls are inlined. */
gboolean
pa_code_varies_in (const PaIndex *index, const PaCode *root, const PaCode *loop)
{
  gboolean is_inlined = pa_code_contains (loop, pa_code_get_function (root));
  for (const PaCode *code = root; code; code = pa_code_step_own (code, root)) {
    if (!pa_code_is (code, "identifier"))
      continue;
    const PaCode *argument = is_inlined ? pa_code_find_argument (index, code) : NULL;
    if (argument
            ? pa_code_varies_in (index, argument, loop)
            : is_bound_by (code, loop) || pa_code_changes_in (index, code, loop, PA_CHANGE_VALUE))
      return TRUE;
  }
  return FALSE;
}

static GPtrArray *
dup_operands (const PaCode *code)
{
  GPtrArray *operands =
      pa_code_is (code, "call_expression") ? pa_code_dup_arguments (code) : g_ptr_array_new ();
  const PaCode *others[] = { pa_code_get (pa_code_get (code, "function"), "argument"),
                             pa_code_get (code, "left"), pa_code_get (code, "right") };
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    if (others[i])
      g_ptr_array_add (operands, (gpointer)others[i]);
  }
  return operands;
}

static gboolean
can_be_key (const PaIndex *index, const PaCode *code)
{
  if (pa_code_is (code, "identifier"))
    return !pa_is_known (pa_code_evaluate (index, code)) && pa_lookup_declared (index, code);
  return pa_code_is_any (code, "field_expression subscript_expression pointer_expression "
                               "call_expression");
}

const PaCode *
pa_code_get_key (const PaIndex *index, const PaCode *comparison)
{
  const PaCode *loop = pa_code_get_loop (comparison);
  if (!loop)
    return NULL;
  const PaCode *counter = pa_code_is (loop, "for_range_loop") ? NULL : pa_loop_get_counter (loop);
  g_autoptr (GPtrArray) operands = dup_operands (comparison);
  const PaCode *key = NULL;
  gboolean has_item = FALSE;
  for (guint i = 0; i < operands->len; i++) {
    const PaCode *operand = pa_code_unwrap (operands->pdata[i]);
    if (pa_code_varies_in (index, operand, loop))
      has_item |= !counter || !pa_code_is_alike (operand, counter)
                  || pa_code_is (comparison, "call_expression");
    else if (!key && can_be_key (index, operand))
      key = operand;
  }
  return has_item ? key : NULL;
}
