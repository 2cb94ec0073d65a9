/* A temporary is moved and not copied, so only what has a name or a place counts. */
#include "source/copying.h"

#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/storage.h"

/* A library's method counts, as "at" does; a rule knows better by its name. */
static gboolean
lives_on (const PaIndex *index, const PaCode *code)
{
  if (pa_code_is (code, "pointer_expression"))
    return pa_code_is (pa_code_get (code, "operator"), "*");
  if (!pa_code_is (code, "call_expression"))
    return pa_code_is_any (code,
                           "identifier qualified_identifier field_expression subscript_expression");
  const PaCode *callee = pa_lookup_callee (index, code);
  return callee ? pa_declarator_has (pa_code_get_declared (callee), "reference_declarator")
                : pa_code_is (pa_code_get (code, "function"), "field_expression");
}

static const PaCode *
if_by_value (const PaIndex *index, const PaCode *declaration)
{
  const PaCode *name = pa_code_get_declared (declaration);
  gboolean is_number =
      pa_code_is_any (pa_code_get (declaration, "type"), "primitive_type sized_type_specifier");
  return name && !is_number && !pa_variable_is_indirect (index, name) ? declaration : NULL;
}

static const PaCode *
find_callback_parameter (const PaIndex *index, const PaCode *argument)
{
  const PaCode *declared =
      pa_code_is (argument, "identifier") ? pa_lookup_declared (index, argument) : NULL;
  const PaCode *function = argument;
  if (pa_code_is (pa_lookup_initializer (declared), "lambda_expression"))
    function = pa_lookup_initializer (declared);
  else if (pa_code_is (argument, "identifier") && !pa_code_get_function (declared))
    function = pa_index_find_only (index, PA_ENTRY_FUNCTION, argument);
  const PaCode *list = pa_code_get (pa_code_get (function, "declarator"), "parameters");
  const PaCode *parameter = list ? list->children : NULL;
  while (parameter && !if_by_value (index, parameter))
    parameter = parameter->next;
  return parameter;
}

static const PaCode *
find_parameter (const PaIndex *index, const PaCode *argument)
{
  const PaCode *call = argument->parent->parent;
  const PaCode *callee = call->inlined ? call->inlined : pa_lookup_callee (index, call);
  if (!callee)
    return pa_code_is (call, "call_expression") ? find_callback_parameter (index, argument) : NULL;
  return lives_on (index, argument)
             ? if_by_value (index, pa_code_find_counterpart (argument, call, callee))
             : NULL;
}

/* A local variable is moved out of its function. */
static gboolean
outlives_function (const PaIndex *index, const PaCode *code)
{
  while (pa_code_get (code, "argument") || pa_code_get (code, "function"))
    code = pa_code_get (code, pa_code_is (code, "call_expression") ? "function" : "argument");
  const PaCode *name = pa_lookup_declared (index, code);
  return pa_code_is (code, "this") || (name && !pa_code_get_function (name))
         || (name && pa_code_has_specifier (pa_declarator_get_statement (name), "static"));
}

static gboolean
is_in_lambda (const PaCode *code)
{
  return pa_code_is (pa_code_find_around (code, "lambda_expression function_definition"),
                     "lambda_expression");
}

const PaCode *
pa_code_find_receiver (const PaIndex *index, const PaCode *code)
{
  const PaCode *outer = code->is_named ? code->parent : NULL;
  if (pa_code_is (outer, "for_range_loop") && pa_code_has_field (code, "right"))
    return if_by_value (index, outer);
  if (pa_code_is (outer, "argument_list"))
    return find_parameter (index, code);
  if (pa_code_is (outer, "init_declarator") && pa_code_has_field (code, "value"))
    return lives_on (index, code) && pa_code_get (outer->parent, "declarator") == outer
               ? if_by_value (index, outer->parent)
               : NULL;
  return pa_code_is (outer, "return_statement") && lives_on (index, code)
                 && outlives_function (index, code) && !is_in_lambda (code)
             ? if_by_value (index, pa_code_get_function (code))
             : NULL;
}
