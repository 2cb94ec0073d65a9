/* Unfolds a type into its members. Unlike pa_lookup_type (), it stops at every pointer. */
#include "source/storage.h"

#include "base/quantity.h"
#include "source/amount.h"
#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"

#define TYPES                                                                            \
  "type_identifier qualified_identifier template_type class_specifier struct_specifier " \
  "union_specifier"

/* A class can hold itself through a vector, and aliases can refer to each other. */
enum { DEEPEST = 10, MOST_TYPES = 200 };

typedef struct {
  const PaIndex *index;
  const char *wrappers;
  GPtrArray *types;
  guint steps;
} Unfolding;

static double unfold_type (Unfolding *unfolding, const PaCode *type, guint depth);

static gboolean
is_written_indirect (const PaCode *name)
{
  return pa_declarator_has (name, "pointer_declarator")
         || pa_declarator_has (name, "reference_declarator");
}

static const PaCode *
find_alias (const PaIndex *index, const PaCode *type)
{
  return pa_code_is_any (type, "type_identifier qualified_identifier")
                 && !pa_span_has_prefix (type->text, "std::")
             ? pa_index_find_only (index, PA_ENTRY_ALIAS, pa_code_get_name (type))
             : NULL;
}

gboolean
pa_variable_is_indirect (const PaIndex *index, const PaCode *name)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  gboolean is_parameter = statement && pa_code_is (statement->parent, "parameter_list");
  for (guint i = 0; i < DEEPEST && name; i++) {
    if (pa_code_is (name, "alias_declaration"))
      return pa_code_get (pa_code_get (name, "type"), "declarator") != NULL;
    if (is_written_indirect (name)
        || (is_parameter && pa_declarator_has (name, "array_declarator")))
      return TRUE;
    name = find_alias (index, pa_code_get (pa_declarator_get_statement (name), "type"));
  }
  return FALSE;
}

/* Whether USE, or an item of it, is assigned to, has its address taken, or is lent for writing. */
static gboolean
may_set (const PaIndex *index, const PaCode *use)
{
  while (pa_code_is_any (use->parent, "parenthesized_expression subscript_expression"))
    use = use->parent;
  const PaCode *outer = use->parent;
  const PaCode *parameter = pa_code_find_parameter (index, use);
  return pa_code_get_target (outer) == pa_code_unwrap (use)
         || (pa_code_is (outer, "pointer_expression") && *outer->text.start == '&')
         || (parameter && is_written_indirect (parameter)
             && !pa_declarator_is_read_only (parameter));
}

static gboolean
may_set_in (const PaIndex *index, const PaCode *name, const PaCode *function)
{
  for (const PaCode *code = function; code; code = pa_code_step_own (code, function)) {
    if (pa_code_is_any (code, "identifier field_identifier")
        && pa_span_equal (&code->text, &name->text) && (!code->local || code->local == name)
        && may_set (index, code))
      return TRUE;
  }
  return FALSE;
}

/* A constant text is often declared as "const char *text", which does not keep it from being set.
 */
static gboolean
is_left_alone (const PaIndex *index, const PaCode *name)
{
  if (pa_code_get_function (name))
    return !may_set_in (index, name, pa_code_get_function (name));
  const GPtrArray *functions = pa_index_get_functions (index);
  g_autofree char *text = pa_span_dup (name->text);
  for (guint i = 0; i < functions->len; i++) {
    const PaCode *function = functions->pdata[i];
    if (pa_span_find (function->text, text) && may_set_in (index, name, function))
      return FALSE;
  }
  return TRUE;
}

gboolean
pa_variable_is_constant (const PaIndex *index, const PaCode *name)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  const PaCode *value = pa_lookup_initializer (name);
  return pa_code_has_specifier (statement, "const") && value
         && (!pa_code_get_function (statement) || pa_code_has_specifier (statement, "static")
             || pa_code_has_specifier (statement, "constexpr")
             || pa_code_is_any (value, "number_literal string_literal raw_string_literal"))
         && (pa_declarator_is_const (name) || is_left_alone (index, name));
}

static double
count_items (const PaIndex *index, const PaCode *name)
{
  double count = 1;
  for (const PaCode *outer = name->parent; pa_code_is (outer, "array_declarator");
       outer = outer->parent) {
    const PaCode *size = pa_code_get (outer, "size");
    count *= size ? pa_or_zero (pa_code_evaluate (index, size)) : 0;
  }
  return count;
}

static double
unfold_variable (Unfolding *unfolding, const PaCode *name, guint depth)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  if (!statement)
    return 0;
  double each = is_written_indirect (name)
                    ? sizeof (void *)
                    : unfold_type (unfolding, pa_code_get (statement, "type"), depth + 1);
  return each * count_items (unfolding->index, name);
}

static double
unfold_class (Unfolding *unfolding, const PaCode *class, guint depth)
{
  double bytes = 0;
  const PaCode *bases = pa_code_find_child (class, "base_class_clause");
  for (const PaCode *base = bases ? bases->children : NULL; base; base = base->next)
    bytes += pa_code_get_name (base) ? unfold_type (unfolding, base, depth + 1) : 0;
  for (const PaCode *member = pa_code_get (class, "body")->children; member;
       member = member->next) {
    if (!pa_code_is (member, "field_declaration") || pa_code_has_specifier (member, "static"))
      continue;
    for (const PaCode *part = member->children; part; part = part->next) {
      const PaCode *name =
          pa_code_has_field (part, "declarator") ? pa_declarator_get_name (part) : NULL;
      double size = name && !pa_declarator_has (name, "function_declarator")
                        ? unfold_variable (unfolding, name, depth)
                        : 0;
      bytes = pa_code_is (class, "union_specifier") ? MAX (bytes, size) : bytes + size;
    }
  }
  return bytes;
}

static const PaCode *
get_template_arguments (const PaCode *type)
{
  const PaCode *name = pa_code_get_name (type);
  return name ? pa_code_get (name->parent, "arguments") : NULL;
}

/* An argument that is a number counts the items, as in std::array. */
static double
unfold_arguments (Unfolding *unfolding, const PaCode *arguments, guint depth)
{
  double bytes = 0;
  for (const PaCode *item = arguments ? arguments->children : NULL; item; item = item->next) {
    const PaCode *inner = pa_code_is (item, "type_descriptor") ? pa_code_get (item, "type") : item;
    double count = item->is_named ? pa_code_evaluate (unfolding->index, inner) : PA_UNKNOWN;
    if (pa_is_known (count))
      bytes *= count;
    else if (item->is_named)
      bytes += unfold_type (unfolding, item, depth + 1);
  }
  return bytes;
}

static gboolean
is_wrapper (const Unfolding *unfolding, const PaCode *name)
{
  g_auto (GStrv) wrappers = g_strsplit (unfolding->wrappers, " ", -1);
  g_autofree char *text = pa_span_dup (name->text);
  return g_strv_contains ((const char *const *)wrappers, text);
}

static double
measure_number (PaSpan type)
{
  if (pa_span_find (type, "char") || pa_span_find (type, "bool") || pa_span_find (type, "8"))
    return 1;
  if (pa_span_find (type, "short") || pa_span_find (type, "16"))
    return 2;
  gboolean is_wide = pa_span_find (type, "double") || pa_span_find (type, "long")
                     || pa_span_find (type, "64") || pa_span_find (type, "size");
  return is_wide ? 8 : 4;
}

static double
unfold_type (Unfolding *unfolding, const PaCode *type, guint depth)
{
  if (!type || depth > DEEPEST || unfolding->steps++ > MOST_TYPES)
    return 0;
  if (pa_code_is_any (type, "primitive_type sized_type_specifier"))
    return measure_number (type->text);
  if (pa_code_is (type, "type_descriptor") && pa_code_get (type, "declarator"))
    return sizeof (void *);
  if (pa_code_is_any (type, "type_descriptor alias_declaration"))
    return unfold_type (unfolding, pa_code_get (type, "type"), depth + 1);
  const PaCode *alias = find_alias (unfolding->index, type);
  if (alias)
    return pa_code_is (alias, "alias_declaration") ? unfold_type (unfolding, alias, depth + 1)
                                                   : unfold_variable (unfolding, alias, depth);
  if (!pa_code_is_any (type, TYPES))
    return 0;
  const PaCode *name = pa_code_get_name (type);
  const PaCode *class = pa_lookup_class (unfolding->index, type);
  if (name)
    g_ptr_array_add (unfolding->types, (gpointer)type);
  if (class)
    return unfold_class (unfolding, class, depth);
  return name && is_wrapper (unfolding, name)
             ? unfold_arguments (unfolding, get_template_arguments (type), depth)
             : 0;
}

/* An item of a map has both its key and its value, unless it is reached by its key. */
static double
unfold_item (Unfolding *unfolding, const PaCode *container, gboolean is_by_key)
{
  const PaCode *type = pa_lookup_type (unfolding->index, container);
  const PaCode *arguments = get_template_arguments (type);
  const PaCode *first = pa_code_get_first (arguments);
  if (arguments && !pa_span_find (pa_code_get_name (type)->text, "map"))
    return unfold_type (unfolding, first, 0);
  if (arguments)
    return is_by_key ? unfold_type (unfolding, pa_code_get_last (arguments), 0)
                     : unfold_arguments (unfolding, arguments, 0);
  const PaCode *name = pa_lookup_declared (unfolding->index, container);
  gboolean is_plain =
      name && pa_code_is_any (name->parent, "array_declarator pointer_declarator")
      && !pa_code_is_any (name->parent->parent, "array_declarator pointer_declarator");
  return is_plain
             ? unfold_type (unfolding, pa_code_get (pa_declarator_get_statement (name), "type"), 0)
             : 0;
}

static gboolean
is_deduced (const PaCode *declaration)
{
  return pa_code_is (pa_code_get (declaration, "type"), "placeholder_type_specifier");
}

/* What "auto" stands for, where it starts as VALUE. */
static double
unfold_value (Unfolding *unfolding, const PaCode *value)
{
  if (pa_code_is (value, "subscript_expression"))
    return unfold_item (unfolding, pa_code_get (value, "argument"), TRUE);
  const PaCode *callee = pa_lookup_callee (unfolding->index, value);
  const PaCode *method = pa_code_get (value, "function");
  if (!callee && pa_code_is (method, "field_expression"))
    return unfold_item (unfolding, pa_code_get (method, "argument"), TRUE);
  const PaCode *name =
      callee ? pa_code_get_declared (callee) : pa_lookup_declared (unfolding->index, value);
  const PaCode *statement = pa_declarator_get_statement (name);
  if (!statement || pa_declarator_has (name, "pointer_declarator")
      || pa_declarator_has (name, "array_declarator"))
    return 0;
  return unfold_type (unfolding, pa_code_get (statement, "type"), 0);
}

PaStorage
pa_storage_measure (const PaIndex *index, const PaCode *declaration, const char *wrappers)
{
  Unfolding unfolding = { index, wrappers, g_ptr_array_new (), 0 };
  const PaCode *name = pa_code_get_declared (declaration);
  double bytes = 0;
  if (!name)
    bytes = unfold_type (&unfolding, declaration, 0);
  else if (pa_variable_is_indirect (index, name))
    bytes = sizeof (void *);
  else if (!is_deduced (declaration))
    bytes = unfold_variable (&unfolding, name, 0);
  else if (pa_code_is (declaration, "for_range_loop"))
    bytes = unfold_item (&unfolding, pa_code_get (declaration, "right"), FALSE);
  else
    bytes = unfold_value (&unfolding, pa_code_unwrap (pa_lookup_initializer (name)));
  return (PaStorage){ unfolding.types, bytes };
}

void
pa_storage_clear (PaStorage *storage)
{
  g_clear_pointer (&storage->types, g_ptr_array_unref);
}
