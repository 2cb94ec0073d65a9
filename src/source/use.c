/* Climbs from a value to what receives it, and looks into the callees that it is passed to. */
#include "source/use.h"

#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/shape.h"

enum { DEEPEST_CALL = 3 };

#define NUMBERS "primitive_type sized_type_specifier enum_specifier"

static const PaCode *find_taker (const PaOwnership *ownership, const PaCode *value, guint depth);

gboolean
pa_use_can_leak (const PaIndex *index, const PaCode *name)
{
  if (!name || pa_declarator_has (name, "pointer_declarator"))
    return name != NULL;
  const PaCode *statement = pa_declarator_get_statement (name);
  if (pa_code_is (pa_code_get (statement, "type"), "placeholder_type_specifier"))
    return pa_lookup_initializer (name) != NULL;
  return g_str_has_suffix (name->file->path, ".c")
         && !pa_code_is_any (pa_lookup_type (index, name), NUMBERS);
}

/* Whether a macro assigns nothing, and calls only macros of which the same holds. */
static gboolean
is_formula (const PaIndex *index, PaSpan name, guint depth)
{
  const GPtrArray *macros = pa_index_find (index, PA_ENTRY_CONSTANT, name);
  const PaCode *value = macros->len == 1 ? pa_code_get (macros->pdata[0], "value") : NULL;
  if (!value || depth > DEEPEST_CALL || pa_span_find (value->text, " = "))
    return FALSE;
  PaSpan word = { value->text.start, value->text.start };
  for (const char *at = word.start; at < value->text.end; at++) {
    if (pa_is_name_char (*at))
      word = (PaSpan){ word.end == at ? word.start : at, at + 1 };
    else if (*at == '(' && !pa_span_is_empty (word) && !is_formula (index, word, depth + 1))
      return FALSE;
    else if (*at != ' ')
      word.start = word.end;
  }
  return TRUE;
}

static gboolean
takes_name (const PaOwnership *ownership, const PaCode *function, PaSpan name, guint depth)
{
  const PaCode *body = pa_code_get (function, "body");
  if (!body || depth > DEEPEST_CALL)
    return TRUE;
  for (const PaCode *code = body; code; code = pa_code_step_own (code, body)) {
    if (pa_code_is_any (code, "identifier this") && pa_span_equal (&code->text, &name)
        && find_taker (ownership, code, depth + 1))
      return TRUE;
  }
  return FALSE;
}

static gboolean
takes_argument (const PaOwnership *ownership, const PaCode *argument, guint depth)
{
  const PaCode *call = argument->parent->parent;
  const PaCode *name = pa_code_get_called_name (call);
  PaParts parts;
  if (!name)
    return TRUE;
  if (pa_shape_matches (ownership->borrowers, call, &parts)
      || is_formula (ownership->index, name->text, 0))
    return FALSE;
  const PaCode *parameter = pa_code_find_parameter (ownership->index, argument);
  return !parameter || !pa_use_can_leak (ownership->index, parameter)
         || takes_name (ownership, pa_code_get_function (parameter), parameter->text, depth);
}

/* The address of a part, and a pointer in a struct that is held by value, stand for the whole. */
static gboolean
is_handle (const PaOwnership *ownership, const PaCode *part)
{
  if (pa_code_is (pa_code_get (part->parent, "operator"), "&"))
    return pa_code_is (part->parent, "pointer_expression");
  const PaCode *member = pa_lookup_declared (ownership->index, part);
  return pa_code_is (pa_code_get (part, "operator"), ".")
         && (!member || pa_use_can_leak (ownership->index, member));
}

/* Whether the parent of VALUE gives the same memory. */
static gboolean
is_passed_up (const PaOwnership *ownership, const PaCode *value)
{
  const PaCode *outer = value ? value->parent : NULL;
  if (!outer)
    return FALSE;
  const PaCode *sign = pa_code_get (outer, "operator");
  if (pa_code_is (outer, "conditional_expression"))
    return !pa_code_has_field (value, "condition");
  if (pa_code_is (outer, "binary_expression"))
    return pa_code_is_any (sign, "+ -");
  if (pa_code_is_any (outer, "field_expression subscript_expression"))
    return !pa_code_has_field (outer, "function") && is_handle (ownership, outer);
  if (pa_code_is (outer, "pointer_expression"))
    return pa_code_is (sign, "&") && !pa_code_is (value, "identifier");
  return pa_code_is_any (outer, "parenthesized_expression cast_expression initializer_list "
                                "initializer_pair compound_literal_expression");
}

static const PaCode *
skip_cast (const PaCode *value)
{
  const PaCode *call = pa_code_is (value->parent, "argument_list") ? value->parent->parent : NULL;
  const PaCode *name = pa_code_get_name (call);
  return name && pa_span_has_suffix (name->text, "_cast") ? call : value;
}

static const PaCode *
find_taker (const PaOwnership *ownership, const PaCode *value, guint depth)
{
  while (is_passed_up (ownership, value = skip_cast (value)))
    value = value->parent;
  const PaCode *outer = value->parent;
  if (pa_code_is (outer, "argument_list"))
    return takes_argument (ownership, value, depth) ? outer->parent : NULL;
  if (pa_code_is (outer, "field_expression") && pa_code_has_field (outer, "function")) {
    const PaCode *method = pa_lookup_callee (ownership->index, outer->parent);
    return takes_name (ownership, method, pa_span ("this"), depth) ? outer->parent : NULL;
  }
  gboolean is_looked_at =
      pa_code_has_field (value, "left") || pa_code_has_field (value, "condition")
      || pa_code_is (pa_code_get (outer, "operator"), "*")
      || pa_code_is_any (outer, "binary_expression unary_expression update_expression "
                                "field_expression subscript_expression sizeof_expression "
                                "condition_clause expression_statement");
  return is_looked_at ? NULL : outer;
}

const PaCode *
pa_use_find_taker (const PaOwnership *ownership, const PaCode *value)
{
  return find_taker (ownership, value, 0);
}
