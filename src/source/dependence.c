/* Follows names by their spelling, so a namesake counts too: that errs towards a change. */
#include "source/dependence.h"

#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "source/storage.h"

enum { MOST_REACHED = 64, DEEPEST_ALIAS = 6, MOST_ALIASES = 400 };

/* It passes over attributes, and over what a static variable starts as, which runs only once. */
static const PaCode *
step_running (const PaCode *code, const PaCode *root)
{
  gboolean is_passed =
      pa_code_is_any (code, "attribute_specifier attribute_declaration")
      || (pa_code_is (code, "declaration") && pa_code_has_specifier (code, "static"));
  return is_passed ? pa_code_skip (code, root) : pa_code_step_own (code, root);
}

/* ROOT, and then the definitions of all that it leads to. */
static GPtrArray *
dup_reached (const PaIndex *index, const PaCode *root)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  g_ptr_array_add (reached, (gpointer)root);
  for (guint i = 0; i < reached->len; i++) {
    for (const PaCode *code = reached->pdata[i]; code;
         code = step_running (code, reached->pdata[i])) {
      const PaCode *callee = pa_lookup_callee (index, code);
      if (callee && !g_ptr_array_find (reached, callee, NULL))
        g_ptr_array_add (reached, (gpointer)callee);
    }
    if (reached->len > MOST_REACHED)
      return NULL;
  }
  return g_steal_pointer (&reached);
}

static GPtrArray *
give_up (const PaCode *code)
{
  GPtrArray *alone = g_ptr_array_new ();
  g_ptr_array_add (alone, (gpointer)code->file->root);
  return alone;
}

GPtrArray *
pa_code_dup_library_calls (const PaIndex *index, const PaCode *root)
{
  g_autoptr (GPtrArray) reached = dup_reached (index, root);
  GPtrArray *calls = reached ? g_ptr_array_new () : give_up (root);
  for (guint i = 0; reached && i < reached->len; i++) {
    for (const PaCode *code = reached->pdata[i]; code;
         code = step_running (code, reached->pdata[i])) {
      if (pa_code_is (code, "call_expression") && !pa_lookup_callee (index, code)
          && !pa_index_find_only (index, PA_ENTRY_CLASS, pa_code_get_name (code)))
        g_ptr_array_add (calls, (gpointer)code);
    }
  }
  return calls;
}

static gboolean
is_called (const PaCode *name)
{
  const PaCode *call = name;
  while (call && !pa_code_is (call, "call_expression") && pa_code_get_name (call) == name)
    call = call->parent;
  return call && pa_code_is (call, "call_expression") && pa_code_get_name (call) == name;
}

static gboolean
is_use (const PaCode *code)
{
  return pa_code_is_any (code, "identifier field_identifier") && !is_called (code)
         && !pa_declarator_get_statement (code);
}

static gboolean
is_input (const PaIndex *index, const PaCode *name, const PaCode *root)
{
  const PaCode *declared = pa_lookup_declared (index, name);
  if (!declared)
    return pa_index_find (index, PA_ENTRY_CONSTANT, name->text)->len == 0
           && pa_index_find (index, PA_ENTRY_FUNCTION, name->text)->len == 0;
  return !pa_variable_is_constant (index, declared)
         && (!pa_code_contains (root, declared)
             || pa_code_has_specifier (pa_declarator_get_statement (declared), "static"));
}

GPtrArray *
pa_code_dup_inputs (const PaIndex *index, const PaCode *root)
{
  g_autoptr (GPtrArray) reached = dup_reached (index, root);
  g_autoptr (GHashTable) seen = g_hash_table_new (pa_span_hash, pa_span_equal);
  GPtrArray *inputs = reached ? g_ptr_array_new () : give_up (root);
  for (guint i = 0; reached && i < reached->len; i++) {
    for (const PaCode *code = reached->pdata[i]; code;
         code = step_running (code, reached->pdata[i])) {
      if (is_use (code) && !g_hash_table_contains (seen, &code->text)
          && is_input (index, code, reached->pdata[i])) {
        g_hash_table_add (seen, (gpointer)&code->text);
        g_ptr_array_add (inputs, (gpointer)code);
      }
    }
  }
  return inputs;
}

/* How an expression stands to the object that is watched. */
typedef enum {
  OBJECT,  /* it is the object, or a part of it */
  POINTER, /* it points into it */
  COPY,    /* it was copied from it, and so may be an iterator or a handle */
} Relation;

typedef struct {
  const PaIndex *index;
  GPtrArray *changes;
  guint depth;
  guint aliases;
} Search;

static void watch (Search *search, const PaCode *name, const PaCode *scope, Relation relation);

static void
note (Search *search, const PaCode *change)
{
  g_ptr_array_add (search->changes, (gpointer)change);
}

/* The variable NAME starts as something of this relation. */
static void
watch_alias (Search *search, const PaCode *name, const PaCode *scope, Relation relation)
{
  if (pa_declarator_is_read_only (name))
    return;
  if (!pa_declarator_has (name, "reference_declarator"))
    relation = pa_variable_is_indirect (search->index, name) ? POINTER : COPY;
  if (!pa_code_is (name, "identifier") && relation == OBJECT)
    note (search, name->parent);
  else if (search->depth < DEEPEST_ALIAS && search->aliases++ < MOST_ALIASES) {
    search->depth++;
    watch (search, name, scope, relation);
    search->depth--;
  }
}

static void
judge_argument (Search *search, const PaCode *argument, Relation relation)
{
  const PaCode *call = argument->parent->parent;
  const PaCode *callee = pa_lookup_callee (search->index, call);
  const PaCode *parameter = pa_code_find_counterpart (argument, call, callee);
  if (parameter) {
    const PaCode *name = pa_code_get_name (parameter);
    if (name)
      watch_alias (search, name, callee, relation);
    return;
  }
  /* A container's methods copy the items that they are given. */
  gboolean is_item = pa_code_is (pa_code_get (call, "function"), "field_expression")
                     && relation == OBJECT && !pa_code_is (argument, "identifier");
  if (relation != COPY && !is_item && pa_code_is (call, "call_expression"))
    note (search, call);
}

static void
judge_method (Search *search, const PaCode *call)
{
  const PaCode *method = pa_lookup_callee (search->index, call);
  if (!method) {
    note (search, call);
    return;
  }
  if (search->depth >= DEEPEST_ALIAS || search->aliases++ >= MOST_ALIASES
      || pa_code_has_specifier (pa_code_get (method, "declarator"), "const"))
    return;
  g_autoptr (GPtrArray) reached = dup_reached (search->index, method);
  g_autoptr (GPtrArray) inputs = pa_code_dup_inputs (search->index, method);
  if (!reached)
    note (search, method->file->root);
  search->depth += DEEPEST_ALIAS / 2;
  for (guint i = 0; reached && i < inputs->len; i++) {
    for (guint r = 0; r < reached->len; r++)
      watch (search, inputs->pdata[i], reached->pdata[r], OBJECT);
  }
  search->depth -= DEEPEST_ALIAS / 2;
}

static gboolean
has_operator (const PaCode *code, const char *operators)
{
  return pa_code_is_any (pa_code_get (code, "operator"), operators);
}

/* The next larger expression that still leads to the object; or NULL. */
static const PaCode *
widen (Search *search, const PaCode *use, Relation *relation)
{
  const PaCode *outer = use->parent;
  if (pa_code_is_any (outer, "parenthesized_expression cast_expression qualified_identifier")
      || pa_code_has_field (use, "field")
      || (pa_code_is (outer, "binary_expression") && has_operator (outer, "+ -")))
    return outer;
  if (!pa_code_has_field (use, "argument")
      || !pa_code_is_any (outer, "field_expression subscript_expression pointer_expression"))
    return NULL;
  if (has_operator (outer, "&"))
    *relation = *relation == OBJECT ? POINTER : COPY;
  else if (*relation == POINTER || has_operator (outer, "* ->"))
    *relation = OBJECT;
  if (!pa_code_has_field (outer, "function"))
    return outer;
  if (*relation == OBJECT)
    judge_method (search, outer->parent);
  return outer->parent;
}

static void
judge (Search *search, const PaCode *use, Relation relation)
{
  for (const PaCode *wider; (wider = widen (search, use, &relation));)
    use = wider;
  const PaCode *outer = use->parent;
  if (pa_code_get_target (outer) == pa_code_unwrap (use)
      || (has_operator (outer, ">>") && pa_code_has_field (use, "right"))) {
    if (relation == OBJECT)
      note (search, outer);
    /* "*p++ = 0" stores through p. */
    if (relation != OBJECT && pa_code_is (outer, "update_expression")
        && pa_code_is (outer->parent, "pointer_expression"))
      judge (search, outer->parent, OBJECT);
  } else if (pa_code_is (outer, "argument_list"))
    judge_argument (search, use, relation);
  else if (pa_code_is (outer, "init_declarator") && pa_code_has_field (use, "value")) {
    const PaCode *name = pa_declarator_get_name (outer);
    if (name && outer->parent && pa_declarator_get_statement (name))
      watch_alias (search, name, outer->parent->parent, relation);
  } else if (pa_code_is (outer, "for_range_loop") && pa_code_has_field (use, "right")) {
    const PaCode *name = pa_code_get_declared (outer);
    if (pa_declarator_get_statement (name))
      watch_alias (search, name, pa_code_get (outer, "body"), relation);
  }
}

static gboolean
is_local (const PaIndex *index, const PaCode *name)
{
  const PaCode *declared = pa_lookup_declared (index, name);
  return pa_code_get_function (declared)
         && !pa_code_is (pa_declarator_get_statement (declared), "field_declaration");
}

/* An accessor's result stands for what it names, as in "cell (i) = 0". */
static void
judge_accessor (Search *search, const PaCode *call, const PaCode *name)
{
  const PaCode *callee = pa_lookup_callee (search->index, call);
  const PaCode *own = pa_code_get_declared (callee);
  if (own && pa_variable_is_indirect (search->index, own) && pa_code_mentions (callee, name))
    judge (search, call, pa_declarator_has (own, "reference_declarator") ? OBJECT : POINTER);
}

static void
watch (Search *search, const PaCode *name, const PaCode *scope, Relation relation)
{
  gboolean is_own = is_local (search->index, name);
  for (const PaCode *code = scope; code; code = step_running (code, scope)) {
    if (!code->children && pa_span_equal (&code->text, &name->text) && is_use (code)
        && is_local (search->index, code) == is_own)
      judge (search, code, relation);
    else if (!is_own)
      judge_accessor (search, code, name);
  }
}

static void
watch_input (Search *search, const PaCode *input, const GPtrArray *reached)
{
  const PaCode *scope = reached->pdata[0];
  const PaCode *declared = pa_lookup_declared (search->index, input);
  const PaCode *statement = pa_declarator_get_statement (declared);
  gboolean is_automatic =
      is_local (search->index, input) && !pa_code_has_specifier (statement, "static");
  if (is_automatic && pa_code_is_loop (scope) && pa_code_contains (scope, declared))
    note (search, statement);
  for (guint i = 0; i < (is_automatic ? 1 : reached->len); i++)
    watch (search, input, reached->pdata[i], OBJECT);
}

GPtrArray *
pa_code_dup_changes (const PaIndex *index, const PaCode *code, const PaCode *scope)
{
  const PaCode *declared = pa_code_get_declared (code);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  Search search = { index, changes, 0, 0 };
  if (declared) {
    for (const PaCode *name = declared; name; name = step_running (name, declared)) {
      if (pa_code_is (name, "identifier"))
        watch (&search, name, scope, OBJECT);
    }
  } else {
    g_autoptr (GPtrArray) inputs = pa_code_dup_inputs (index, code);
    g_autoptr (GPtrArray) reached = dup_reached (index, scope);
    if (!reached || g_ptr_array_find (inputs, code->file->root, NULL))
      return give_up (code);
    for (guint i = 0; i < inputs->len; i++)
      watch_input (&search, inputs->pdata[i], reached);
  }
  return search.aliases > MOST_ALIASES ? give_up (code) : g_steal_pointer (&changes);
}
