/* Follows the statements from an allocation onwards. Every branch can be taken, except that on
 * which the pointer is null; a path ends where the pointer is taken or lost. */
#include "source/fate.h"

#include "source/access.h"
#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "source/shape.h"

#define LOOPS "for_statement for_range_loop while_statement do_statement"

typedef struct {
  const PaOwnership *ownership;
  PaFate *fate;
  const PaCode *variable; /* its declared name */
  const PaCode *scope;
  const PaCode *origin; /* the call */
  GPtrArray *queue;     /* of statements, each once */
  GHashTable *seen;
} Walk;

static void
add_once (GPtrArray *codes, const PaCode *code)
{
  if (!g_ptr_array_find (codes, code, NULL))
    g_ptr_array_add (codes, (gpointer)code);
}

static gboolean
is_statement (const PaCode *code)
{
  return g_str_has_suffix (code->kind, "_statement")
         || pa_code_is_any (code, "declaration for_range_loop");
}

static gboolean
is_variable (const Walk *walk, const PaCode *code)
{
  return pa_code_is (code, "identifier") && pa_span_equal (&code->text, &walk->variable->text)
         && pa_lookup_declared (walk->ownership->index, code) == walk->variable;
}

/* Any use in the "return" of a pointer counts, as in "return strcpy (p, text)". */
static gboolean
is_returned (const PaOwnership *ownership, const PaCode *use)
{
  const PaCode *exit = pa_code_find_around (use, "return_statement lambda_expression");
  return pa_code_is (exit, "return_statement")
         && pa_use_can_leak (ownership->index, pa_code_get_name (pa_code_get_function (use)));
}

static gboolean
note_taker (const Walk *walk, const PaCode *use)
{
  const PaCode *taker = pa_code_find_around (use, "lambda_expression");
  if (!taker || pa_code_contains (taker, walk->variable))
    taker = pa_use_find_taker (walk->ownership, use);
  if (is_returned (walk->ownership, use)) {
    walk->fate->is_returned = TRUE;
    taker = taker ? taker : pa_code_find_around (use, "return_statement");
  }
  if (taker)
    add_once (walk->fate->takers, taker);
  return taker != NULL;
}

/* Whether the variable still holds the memory after PART, which holds no statement. */
static gboolean
survives (const Walk *walk, const PaCode *part)
{
  const PaCode *setting = NULL;
  for (const PaCode *code = part; code; code = pa_code_step_own (code, part)) {
    if (code != walk->variable && is_variable (walk, code) && note_taker (walk, code))
      return FALSE;
    if (pa_code_get_received (code) && is_variable (walk, pa_code_get_receiver (code)))
      setting = code;
  }
  if (setting)
    add_once (walk->fate->losses, setting);
  return !setting;
}

static void
enter (Walk *walk, const PaCode *statement)
{
  if (g_hash_table_add (walk->seen, (gpointer)statement))
    g_ptr_array_add (walk->queue, (gpointer)statement);
}

static const PaCode *
find_statement (const PaCode *code)
{
  while (code && !is_statement (code) && !g_str_has_prefix (code->kind, "preproc_if"))
    code = code->next;
  return code;
}

/* Goes on after CODE has run to its end. JUMP is what cut it short, or NULL. */
static void
leave (Walk *walk, const PaCode *code, const PaCode *jump)
{
  for (; code && code != walk->scope && pa_code_contains (walk->scope, code); code = code->parent) {
    const PaCode *next =
        pa_code_has_field (code, "consequence") ? NULL : find_statement (code->next);
    if (pa_code_has_field (code, "body") && pa_code_is_loop (code->parent))
      next = code->parent;
    if (next) {
      enter (walk, next);
      return;
    }
  }
  const PaCode *end = pa_code_find_child (walk->scope, "}");
  add_once (walk->fate->losses, jump ? jump : end ? end : walk->scope);
}

static void
enter_or_leave (Walk *walk, const PaCode *part, const PaCode *whole)
{
  if (part)
    enter (walk, part);
  else
    leave (walk, whole, NULL);
}

static gboolean
tests (const Walk *walk, const PaCode *code, const char *shape)
{
  PaParts parts;
  if (!pa_shape_matches (shape, code, &parts))
    return FALSE;
  const PaCode *tested = pa_code_unwrap (pa_parts_find (&parts, pa_span ("p")));
  const PaCode *target = pa_code_get_target (tested);
  return tested == walk->origin || is_variable (walk, target ? target : tested);
}

/* A test for null among others, as in "!a || !b", is taken for a test for failure too. */
static gboolean
can_hold (const Walk *walk, const PaCode *condition)
{
  for (const PaCode *code = condition; code; code = pa_code_step_own (code, condition)) {
    if (tests (walk, code, "!$p or $p == $(NULL|nullptr|0) or $(NULL|nullptr|0) == $p"))
      return FALSE;
  }
  return TRUE;
}

static gboolean
can_fail (const Walk *walk, const PaCode *condition)
{
  PaParts parts;
  return condition && !pa_shape_matches ("$(1|true)", condition, &parts)
         && !tests (walk, condition, "$p != $(NULL|nullptr|0) or $(NULL|nullptr|0) != $p or $p");
}

static void
branch (Walk *walk, const PaCode *code)
{
  const PaCode *condition = pa_code_unwrap (pa_code_get (code, "condition"));
  const PaCode *inner =
      pa_code_get (code, pa_code_is (code, "if_statement") ? "consequence" : "body");
  const PaCode *other = pa_code_get (code, "alternative");
  if (inner && can_hold (walk, condition))
    enter (walk, inner);
  if (pa_code_is (code, "for_range_loop") || can_fail (walk, condition))
    enter_or_leave (walk, pa_code_is (other, "else_clause") ? pa_code_get_last (other) : other,
                    code);
}

static void
enter_cases (Walk *walk, const PaCode *code)
{
  gboolean has_default = FALSE;
  for (const PaCode *label = pa_code_get_first (pa_code_get (code, "body")); label;
       label = label->next) {
    if (pa_code_is (label, "case_statement"))
      enter (walk, label);
    has_default |= pa_code_find_child (label, "default") != NULL;
  }
  if (!has_default)
    leave (walk, code, NULL);
}

static const PaCode *
find_label (const PaCode *jump)
{
  const PaCode *function = pa_code_get_function (jump);
  const PaCode *code = function;
  while (code
         && !(pa_code_is (code, "labeled_statement")
              && pa_code_is_alike (pa_code_get (code, "label"), pa_code_get (jump, "label"))))
    code = pa_code_step_own (code, function);
  return code;
}

static void
follow_jump (Walk *walk, const PaCode *jump)
{
  const PaCode *label = pa_code_is (jump, "goto_statement") ? find_label (jump) : NULL;
  if (pa_code_is (jump, "break_statement"))
    leave (walk, pa_code_find_around (jump, "switch_statement " LOOPS), jump);
  else if (pa_code_is (jump, "continue_statement"))
    leave (walk, pa_code_get (pa_code_find_around (jump, LOOPS), "body"), jump);
  else if (pa_code_contains (walk->scope, label))
    enter (walk, label);
  else
    add_once (walk->fate->losses, jump);
}

/* Follows the ways out of CODE, once its own expressions have run. */
static void
go_on (Walk *walk, const PaCode *code)
{
  if (pa_code_is (code, "switch_statement"))
    enter_cases (walk, code);
  else if (pa_code_is (code, "if_statement") || pa_code_is_loop (code))
    branch (walk, code);
  else if (pa_code_is_any (code, "break_statement continue_statement goto_statement "
                                 "return_statement throw_statement"))
    follow_jump (walk, code);
  else
    enter_or_leave (walk, find_statement (code->children), code);
}

static void
visit (Walk *walk, const PaCode *code)
{
  for (const PaCode *part = code->children; part; part = part->next) {
    gboolean is_own = pa_code_has_field (part, "initializer")
                      || (!is_statement (part) && !pa_code_is_any (part, "else_clause catch_clause")
                          && !g_str_has_prefix (part->kind, "preproc_if"));
    if (is_own && !survives (walk, part))
      return;
  }
  go_on (walk, code);
}

static void
follow (const PaOwnership *ownership, PaFate *fate, const PaCode *call, const PaCode *variable)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Walk walk = { ownership, fate,  variable, pa_declarator_get_statement (variable)->parent,
                call,      queue, seen };
  const PaCode *start = call;
  while (start && !is_statement (start))
    start = start->parent;
  if (start)
    go_on (&walk, start);
  for (guint i = 0; i < queue->len; i++)
    visit (&walk, queue->pdata[i]);
}

/* The declared name of CODE, if it is a variable that ends with its block and frees nothing. */
static const PaCode *
find_plain_local (const PaIndex *index, const PaCode *code)
{
  const PaCode *name = pa_code_is (code, "identifier") ? pa_lookup_declared (index, code) : NULL;
  const PaCode *statement = pa_declarator_get_statement (name);
  return pa_code_is (statement, "declaration") && pa_code_get_function (statement)
                 && !pa_code_find_child (statement, "storage_class_specifier")
                 && pa_use_can_leak (index, name)
             ? name
             : NULL;
}

static guint
count_stores (const PaOwnership *ownership, const PaCode *variable)
{
  const PaCode *function = pa_code_get_function (variable);
  guint count = 0;
  for (const PaCode *code = function; code; code = pa_code_step_own (code, function)) {
    if (code != variable && pa_code_is (code, "identifier") && pa_code_is_alike (code, variable))
      count += pa_code_get_target (pa_use_find_taker (ownership, code)) != NULL;
  }
  return count;
}

/* As in "Handle handle = { p }; return handle;". */
static gboolean
is_returned_through (const PaOwnership *ownership, const PaCode *taker)
{
  const PaCode *receiver = pa_code_get_receiver (taker);
  const PaCode *function = pa_code_get_function (taker);
  const PaCode *whole = find_plain_local (ownership->index, pa_access_get_root (receiver));
  /* What is stored in two places has another owner than the caller. */
  if (!whole || count_stores (ownership, whole) > 0)
    return FALSE;
  for (const PaCode *code = taker; code; code = pa_code_step_own (code, function)) {
    if (pa_code_is_alike (code, whole) && is_returned (ownership, code))
      return TRUE;
  }
  return FALSE;
}

PaFate *
pa_fate_new (const PaOwnership *ownership, const PaCode *call)
{
  PaFate *fate = g_new (PaFate, 1);
  const PaCode *taker = pa_use_find_taker (ownership, call);
  *fate = (PaFate){ pa_code_get_receiver (taker), g_ptr_array_new (), g_ptr_array_new (),
                    is_returned (ownership, call) };
  const PaCode *variable = find_plain_local (ownership->index, fate->holder);
  /* In "a = b = malloc (n)" there are two. */
  if (variable && !(pa_code_get_target (taker) && pa_use_find_taker (ownership, taker)))
    follow (ownership, fate, call, variable);
  else if (taker)
    g_ptr_array_add (fate->takers, (gpointer)taker);
  else if (!fate->is_returned)
    g_ptr_array_add (fate->losses, (gpointer)call);
  for (guint i = 0; i < fate->takers->len && !fate->is_returned; i++)
    fate->is_returned = is_returned_through (ownership, fate->takers->pdata[i]);
  return fate;
}

void
pa_fate_free (PaFate *fate)
{
  g_ptr_array_unref (fate->takers);
  g_ptr_array_unref (fate->losses);
  g_free (fate);
}
