/* Follows the names in an expression to where they are written. */
#include "source/change.h"

#include "source/declarator.h"
#include "source/lookup.h"
#include "source/loop.h"

typedef struct {
  const PaIndex *index;
  const PaCode *expression;
  PaCodeChange least;
} Watch;

/* A local of another function, inlined here, is a different variable. */
static gboolean
is_same_variable (const Watch *watch, const PaCode *a, const PaCode *b)
{
  if (!pa_code_is_alike (a, b))
    return FALSE;
  if (pa_code_get_function (a) == pa_code_get_function (b))
    return TRUE;
  const PaCode *declared = pa_lookup_declared (watch->index, a);
  return declared == pa_lookup_declared (watch->index, b) && !pa_code_get_function (declared);
}

static gboolean
reads (const Watch *watch, const PaCode *place)
{
  const PaCode *root = watch->expression;
  for (const PaCode *code = root; code; code = pa_code_step_own (code, root)) {
    if (code->is_named && is_same_variable (watch, code, place))
      return TRUE;
  }
  return FALSE;
}

/* The object that PLACE is a part of: "a->b" for "a->b[i]", and then "a". */
static const PaCode *
get_base (const PaCode *place)
{
  if (pa_code_is_any (place,
                      "field_expression subscript_expression pointer_expression update_expression"))
    return pa_code_unwrap (pa_code_get (place, "argument"));
  return pa_code_is (place, "binary_expression") ? pa_code_unwrap (pa_code_get (place, "left"))
                                                 : NULL;
}

/* Whether the expression uses the whole of BASE, and not just another member of it. */
static gboolean
reads_whole (const Watch *watch, const PaCode *base)
{
  const PaCode *root = watch->expression;
  for (const PaCode *code = root; code; code = pa_code_step_own (code, root)) {
    const PaCode *outer = code == root ? NULL : code->parent;
    gboolean is_member =
        pa_code_is (outer, "field_expression") && !pa_code_has_field (outer, "function");
    if (code->is_named && !is_member && is_same_variable (watch, code, base))
      return TRUE;
  }
  return FALSE;
}

static gboolean
reads_part (const Watch *watch, const PaCode *place)
{
  for (const PaCode *base = get_base (place); base; base = get_base (base)) {
    if (reads_whole (watch, base))
      return TRUE;
  }
  return FALSE;
}

/* A callee cannot change what is const, nor a plain number that it is given by value. */
static gboolean
may_be_changed (const Watch *watch, const PaCode *argument, gboolean is_by_reference)
{
  gboolean is_address = pa_code_is (pa_code_get (argument, "operator"), "&");
  const PaCode *place = is_address ? get_base (argument) : argument;
  if (!place || (!reads (watch, place) && !reads_part (watch, place)))
    return FALSE;
  const PaCode *name = pa_lookup_declared (watch->index, place);
  if (!name)
    return !pa_code_is_any (place, "number_literal string_literal char_literal");
  if (is_address || is_by_reference)
    return !pa_declarator_is_const (name);
  gboolean is_number =
      pa_code_is_any (pa_lookup_type (watch->index, name), "primitive_type sized_type_specifier")
      && !pa_declarator_has (name, "pointer_declarator")
      && !pa_declarator_has (name, "array_declarator");
  return !is_number && !pa_declarator_is_read_only (name);
}

static gboolean
may_change (const Watch *watch, const PaCode *call)
{
  const PaCode *definition = pa_lookup_callee (watch->index, call);
  const PaCode *callee = pa_code_get (call, "function");
  if (pa_code_is (callee, "field_expression")
      && !pa_code_has_specifier (pa_code_get (definition, "declarator"), "const")
      && may_be_changed (watch, pa_code_unwrap (pa_code_get (callee, "argument")), FALSE))
    return TRUE;
  g_autoptr (GPtrArray) arguments = pa_code_dup_arguments (call);
  g_autoptr (GPtrArray) parameters = pa_code_dup_arguments (definition);
  for (guint i = 0; i < arguments->len; i++) {
    const PaCode *parameter =
        i < parameters->len ? pa_code_get_declared (parameters->pdata[i]) : NULL;
    if (!pa_declarator_is_read_only (parameter)
        && may_be_changed (watch, pa_code_unwrap (arguments->pdata[i]),
                           parameter && pa_declarator_has (parameter, "reference_declarator")))
      return TRUE;
  }
  return FALSE;
}

static gboolean
sets (const Watch *watch, const PaCode *code)
{
  const PaCode *target = pa_code_get_target (code);
  if (target)
    return reads (watch, target) || (watch->least < PA_CHANGE_VALUE && reads_part (watch, target));
  return pa_code_is (code, "identifier") && pa_declarator_get_statement (code)
         && reads (watch, code);
}

/* ">>" reads into its right side. */
static gboolean
passes (const Watch *watch, const PaCode *code)
{
  if (pa_code_is (pa_code_get (code, "operator"), ">>") && pa_code_get (code, "right"))
    return reads (watch, pa_code_get (code, "right"));
  return pa_code_is (code, "call_expression") && !pa_code_contains (watch->expression, code)
         && may_change (watch, code);
}

static gboolean
changes_around (const Watch *watch, const PaCode *token, const PaCode *scope)
{
  for (const PaCode *code = token; code && !g_str_has_suffix (code->kind, "_statement")
                                   && !pa_code_is (code, "function_definition");
       code = code == scope ? NULL : code->parent) {
    if (sets (watch, code) || (watch->least == PA_CHANGE_PASSED && passes (watch, code)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_among (const GArray *tokens, PaSpan token)
{
  for (guint i = 0; i < tokens->len; i++) {
    const PaSpan *other = &g_array_index (tokens, PaSpan, i);
    if (*other->start == *token.start && pa_span_equal (other, &token))
      return TRUE;
  }
  return FALSE;
}

static GArray *
dup_tokens (const PaCode *root)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  for (const PaCode *code = root; code; code = pa_code_step_own (code, root)) {
    if (code->is_named && !code->children)
      g_array_append_val (tokens, code->text);
  }
  return tokens;
}

/* Only code that holds one of the expression's own tokens can change it. */
gboolean
pa_code_changes_in (const PaIndex *index, const PaCode *expression, const PaCode *scope,
                    PaCodeChange least)
{
  const Watch watch = { index, expression, least };
  g_autoptr (GArray) tokens = dup_tokens (expression);
  const PaCode *start =
      pa_code_is (scope, "for_statement") ? pa_code_get (scope, "initializer") : NULL;
  for (const PaCode *code = scope; code;
       code = code == start ? pa_code_skip (code, scope) : pa_code_step (code, scope)) {
    if (code != start && code->is_named && !code->children && is_among (tokens, code->text)
        && changes_around (&watch, code, scope))
      return TRUE;
  }
  return FALSE;
}
