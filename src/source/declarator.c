/* Unwinds declarators and qualified names. */
#include "source/declarator.h"

#define NAMES                                                                         \
  "identifier field_identifier type_identifier namespace_identifier destructor_name " \
  "operator_name operator_cast"
#define DECLARATORS                                                           \
  "init_declarator pointer_declarator reference_declarator array_declarator " \
  "function_declarator parenthesized_declarator attributed_declarator"
#define STATEMENTS                                                                      \
  "declaration field_declaration parameter_declaration optional_parameter_declaration " \
  "for_range_loop function_definition type_definition"
#define SCOPES "class_specifier struct_specifier union_specifier namespace_definition"

const PaCode *
pa_declarator_get_name (const PaCode *declarator)
{
  while (pa_code_is_any (declarator, DECLARATORS)) {
    const PaCode *inner = pa_code_get (declarator, "declarator");
    declarator = inner ? inner : pa_code_get_last (declarator);
  }
  return declarator;
}

const PaCode *
pa_code_get_declared (const PaCode *statement)
{
  return pa_declarator_get_name (pa_code_get (statement, "declarator"));
}

const PaCode *
pa_declarator_get_statement (const PaCode *name)
{
  if (!name)
    return NULL;
  while (pa_code_is_any (name->parent, DECLARATORS)
         && (!name->field || pa_code_has_field (name, "declarator")))
    name = name->parent;
  return pa_code_has_field (name, "declarator") && pa_code_is_any (name->parent, STATEMENTS)
             ? name->parent
             : NULL;
}

gboolean
pa_declarator_has (const PaCode *name, const char *kind)
{
  for (const PaCode *outer = name->parent; pa_code_is_any (outer, DECLARATORS);
       outer = outer->parent) {
    if (pa_code_is (outer, kind))
      return TRUE;
  }
  return FALSE;
}

/* The qualifier of each pointer counts, but for the nearest indirection if IS_THROUGH. */
static gboolean
is_all_const (const PaCode *name, gboolean is_through)
{
  if (!pa_code_has_specifier (pa_declarator_get_statement (name), "const"))
    return FALSE;
  for (const PaCode *outer = name->parent; pa_code_is_any (outer, DECLARATORS);
       outer = outer->parent) {
    if (!is_through && pa_code_is (outer, "pointer_declarator")
        && !pa_code_has_specifier (outer, "const"))
      return FALSE;
    is_through &= pa_code_is_any (outer, "parenthesized_declarator attributed_declarator");
  }
  return TRUE;
}

gboolean
pa_declarator_is_const (const PaCode *name)
{
  return pa_code_has_specifier (pa_declarator_get_statement (name), "constexpr")
         || is_all_const (name, FALSE);
}

gboolean
pa_declarator_is_read_only (const PaCode *name)
{
  return is_all_const (name, TRUE);
}

static const PaCode *
get_named_part (const PaCode *code)
{
  if (pa_code_is_any (code, STATEMENTS))
    return pa_code_get_declared (code);
  if (pa_code_is (code, "call_expression"))
    return pa_code_unwrap (pa_code_get (code, "function"));
  if (pa_code_is (code, "field_expression"))
    return pa_code_get (code, "field");
  return pa_code_get (code,
                      pa_code_is_any (code, "new_expression type_descriptor") ? "type" : "name");
}

const PaCode *
pa_code_get_name (const PaCode *code)
{
  while (code && !pa_code_is_any (code, NAMES))
    code = get_named_part (code);
  return code;
}

const PaCode *
pa_code_get_called_name (const PaCode *code)
{
  return pa_code_is (code, "call_expression") ? pa_code_get_name (code) : NULL;
}

static const PaCode *
find_list (const PaCode *code)
{
  if (!pa_code_is_any (code, "function_definition lambda_expression"))
    return pa_code_get (code, "arguments");
  const PaCode *name = pa_code_get_declared (code);
  while (name && name != code
         && !pa_code_is_any (name, "function_declarator abstract_function_declarator"))
    name = name->parent;
  return pa_code_get (name, "parameters");
}

GPtrArray *
pa_code_dup_arguments (const PaCode *code)
{
  GPtrArray *items = g_ptr_array_new ();
  const PaCode *list = find_list (code);
  for (const PaCode *item = list ? list->children : NULL; item; item = item->next) {
    if (item->is_named && !pa_span_is (item->text, "void"))
      g_ptr_array_add (items, (gpointer)item);
  }
  return items;
}

char *
pa_name_dup_tight (PaSpan name)
{
  GString *out = g_string_sized_new (pa_span_length (name));
  for (const char *at = name.start; at < name.end; at++) {
    if (!g_ascii_isspace (*at))
      g_string_append_c (out, *at);
  }
  return g_string_free (out, FALSE);
}

char *
pa_code_dup_tight_name (const PaCode *name)
{
  const PaCode *parameters = pa_code_get (name, "declarator");
  return pa_name_dup_tight (
      (PaSpan){ name->text.start, parameters ? parameters->text.start : name->text.end });
}

static void
prepend_name (GString *out, const PaCode *code)
{
  const PaCode *name = pa_code_find_child (code, "nested_namespace_specifier");
  if (!name && !(name = pa_code_get_name (code)))
    return;
  if (out->len > 0)
    g_string_prepend (out, "::");
  g_autofree char *text = pa_code_dup_tight_name (name);
  g_string_prepend (out, text);
}

char *
pa_code_dup_qualified_name (const PaCode *code)
{
  GString *out = g_string_new (NULL);
  const PaCode *name = pa_code_get_name (code);
  prepend_name (out, name);
  for (const PaCode *outer = name ? name->parent : NULL; outer; outer = outer->parent) {
    if (pa_code_is (outer, "qualified_identifier"))
      prepend_name (out, pa_code_get (outer, "scope"));
    else if (pa_code_is_any (outer, SCOPES) && pa_code_get_name (outer) != name)
      prepend_name (out, outer);
  }
  return g_string_free (out, FALSE);
}

gboolean
pa_code_has_specifier (const PaCode *statement, const char *word)
{
  const PaCode *part = statement ? statement->children : NULL;
  while (part
         && !(pa_code_is_any (part, "type_qualifier storage_class_specifier")
              && pa_span_has_prefix (part->text, word) && !pa_span_is (part->text, "constinit")))
    part = part->next;
  return part != NULL;
}
