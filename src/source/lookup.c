/* Names are looked up as the language does, from the innermost block outwards. A member is found
 * through its object's class, or else where only one class has such a member. */
#include "source/lookup.h"

#include "source/declarator.h"

/* Bounds the steps through aliases, "auto" and chains of members. */
enum { MOST_STEPS = 12, MOST_ANCESTORS = 8 };

static const PaCode *find_type (const PaIndex *index, const PaCode *code, guint steps);
static const PaCode *find_pointee (const PaIndex *index, const PaCode *code, guint steps);

static gboolean
is_within (const PaCode *code, const PaCode *class)
{
  return class && code->file == class->file && code->text.start >= class->text.start
         && code->text.end <= class->text.end;
}

/* The name that stands before a function's own, or else the class that it is written in. */
static const PaCode *
find_own_class (const PaIndex *index, const PaCode *code)
{
  const PaCode *function = pa_code_get_function (code);
  if (function && !pa_code_get_name (function))
    function = pa_code_get_function (function->parent);
  const PaCode *name = pa_code_get_name (function);
  if (name && pa_code_is (name->parent, "qualified_identifier"))
    return pa_lookup_class (index, pa_code_get (name->parent, "scope"));
  return pa_code_find_around (function, "class_specifier struct_specifier");
}

/* Only the first base class is followed. */
static const PaCode *
find_base (const PaIndex *index, const PaCode *class)
{
  const PaCode *base = pa_code_get_first (pa_code_find_child (class, "base_class_clause"));
  return pa_lookup_class (index, pa_code_is (base, "access_specifier") ? base->next : base);
}

static const PaCode *
find_member (const PaIndex *index, const PaCode *class, const PaCode *name)
{
  const GPtrArray *members = pa_index_find (index, PA_ENTRY_MEMBER, name->text);
  for (guint up = 0; class && up < MOST_ANCESTORS; up++, class = find_base (index, class)) {
    for (guint i = 0; i < members->len; i++) {
      if (is_within (members->pdata[i], class))
        return members->pdata[i];
    }
  }
  return NULL;
}

static const PaCode *
find_object_class (const PaIndex *index, const PaCode *access, guint steps)
{
  const PaCode *object = pa_code_unwrap (pa_code_get (access, "argument"));
  if (pa_code_is (object, "this"))
    return find_own_class (index, access);
  return pa_lookup_class (index, pa_code_find_child (access, "->")
                                     ? find_pointee (index, object, steps + 1)
                                     : find_type (index, object, steps + 1));
}

static const PaCode *
find_declared (const PaIndex *index, const PaCode *code, guint steps)
{
  const PaCode *name =
      pa_code_is_any (code, "identifier field_identifier qualified_identifier field_expression")
          ? pa_code_get_name (code)
          : NULL;
  if (!name || pa_declarator_get_statement (name))
    return name;
  if (pa_code_has_field (name, "field")) {
    const PaCode *class = find_object_class (index, name->parent, steps);
    return class ? find_member (index, class, name)
                 : pa_index_find_only (index, PA_ENTRY_MEMBER, name);
  }
  const PaCode *found = name->local;
  if (!found)
    found = find_member (index, find_own_class (index, name), name);
  return found ? found : pa_index_find_only (index, PA_ENTRY_VARIABLE, name);
}

const PaCode *
pa_lookup_declared (const PaIndex *index, const PaCode *code)
{
  if (pa_code_is_any (code, "declaration parameter_declaration optional_parameter_declaration "
                            "field_declaration for_range_loop"))
    return pa_code_get_name (code);
  return find_declared (index, pa_code_unwrap (code), 0);
}

const PaCode *
pa_lookup_initializer (const PaCode *name)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  for (const PaCode *outer = name; statement && outer != statement; outer = outer->parent) {
    if (pa_code_is (outer, "init_declarator"))
      return pa_code_get (outer, "value");
  }
  return pa_code_get (statement, "default_value");
}

static const PaCode *
resolve_aliases (const PaIndex *index, const PaCode *type)
{
  for (guint i = 0; i < MOST_STEPS && type; i++) {
    if (pa_code_is (type, "type_descriptor"))
      type = pa_code_get (type, "type");
    const PaCode *name = pa_code_get_name (type);
    gboolean may_be_alias = name && !pa_code_get (type, "body")
                            && !pa_span_has_prefix (type->text, "std::")
                            && !pa_code_is (type, "struct_specifier");
    const PaCode *alias = may_be_alias ? pa_index_find_only (index, PA_ENTRY_ALIAS, name) : NULL;
    if (!alias)
      break;
    type = pa_code_get (
        pa_code_is (alias, "alias_declaration") ? alias : pa_declarator_get_statement (alias),
        "type");
  }
  return type;
}

/* Of a template, its last argument, as for a vector or a map. An array or a pointer has its own. */
static const PaCode *
get_element (const PaIndex *index, const PaCode *type, gboolean is_subscript)
{
  const PaCode *name = pa_code_get_name (type);
  const PaCode *arguments = name ? pa_code_get (name->parent, "arguments") : NULL;
  if (!arguments)
    return type;
  const PaCode *last = pa_code_get_last (arguments);
  return resolve_aliases (index, is_subscript && pa_code_is (last, "type_descriptor")
                                     ? last
                                     : pa_code_get_first (arguments));
}

static const PaCode *
find_declared_type (const PaIndex *index, const PaCode *name, guint steps)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  const PaCode *type = pa_code_get (statement, "type");
  if (!pa_code_is (type, "placeholder_type_specifier"))
    return resolve_aliases (index, type);
  if (pa_code_is (statement, "for_range_loop"))
    return get_element (index, find_type (index, pa_code_get (statement, "right"), steps + 1),
                        FALSE);
  return find_type (index, pa_lookup_initializer (name), steps + 1);
}

/* Whether CODE names a plain pointer or array, whose type here is that of its items already. */
static gboolean
is_plain_sequence (const PaIndex *index, const PaCode *code)
{
  const PaCode *name = find_declared (index, code, MOST_STEPS);
  return name
         && (pa_declarator_has (name, "pointer_declarator")
             || pa_declarator_has (name, "array_declarator"));
}

/* The type of the container whose iterator CODE is: by its own type, or by what it starts as. */
static const PaCode *
find_container (const PaIndex *index, const PaCode *code, const PaCode *type, guint steps)
{
  const PaCode *name = pa_code_get_name (type);
  if (name && pa_span_has_suffix (name->text, "iterator"))
    return resolve_aliases (index, pa_code_get (name->parent, "scope"));
  const PaCode *start =
      type ? NULL : pa_lookup_initializer (find_declared (index, code, MOST_STEPS));
  name = pa_code_get_called_name (start);
  return name && pa_span_has_suffix (name->text, "begin")
             ? find_type (index, pa_code_get (name->parent, "argument"), steps + 1)
             : NULL;
}

/* The type behind a pointer, a smart pointer or an iterator. */
static const PaCode *
find_pointee (const PaIndex *index, const PaCode *code, guint steps)
{
  if (steps > MOST_STEPS)
    return NULL;
  const PaCode *type = find_type (index, code, steps);
  const PaCode *container = find_container (index, code, type, steps);
  const PaCode *name = pa_code_get_name (container ? container : type);
  if (container)
    return name && !pa_span_has_suffix (name->text, "map") ? get_element (index, container, FALSE)
                                                           : NULL;
  return name && pa_span_has_suffix (name->text, "_ptr") ? get_element (index, type, FALSE) : type;
}

static gboolean
can_see (const PaCode *code, const PaCode *definition)
{
  if (definition->file->input == code->file->input)
    return TRUE;
  return !definition->file->is_pasted
         && !(pa_code_has_specifier (definition, "static") && definition->file->is_unit
              && code->file->is_unit);
}

/* Of the functions of one name in CLASS, or in none, the one that fits CALL best. */
static const PaCode *
choose_overload (const PaIndex *index, const PaCode *call, PaSpan name, const PaCode *class)
{
  g_autoptr (GPtrArray) arguments = pa_code_dup_arguments (call);
  const GPtrArray *namesakes = pa_index_find (index, PA_ENTRY_FUNCTION, name);
  const PaCode *best = NULL;
  int best_fit = 0;
  for (guint i = 0; i < namesakes->len; i++) {
    const PaCode *definition = namesakes->pdata[i];
    if (find_own_class (index, definition) != class || !can_see (call, definition))
      continue;
    g_autoptr (GPtrArray) parameters = pa_code_dup_arguments (definition);
    int fit = 1 + 2 * (parameters->len == arguments->len) + (definition->file == call->file);
    /* Which of a const method and its twin is called makes no difference to the cost. */
    if (fit == best_fit && best
        && class && pa_code_is_alike (pa_code_get (best, "body"), pa_code_get (definition, "body")))
      continue;
    best = fit > best_fit ? definition : fit == best_fit ? NULL : best;
    best_fit = MAX (fit, best_fit);
  }
  return best;
}

static const PaCode *
find_method (const PaIndex *index, const PaCode *call, PaSpan name, const PaCode *class)
{
  const PaCode *found = NULL;
  for (guint up = 0; class && !found && up < MOST_ANCESTORS; up++, class = find_base (index, class))
    found = choose_overload (index, call, name, class);
  return found;
}

static const PaCode *
find_callee (const PaIndex *index, const PaCode *call, guint steps)
{
  const PaCode *name = pa_code_get_name (call);
  if (!name || pa_span_has_prefix (call->text, "std::"))
    return NULL;
  gboolean has_object = pa_code_is (name->parent, "field_expression");
  /* What is called and is no function may be an object, as in "grid (y, x)". */
  if (name->local || pa_index_find (index, PA_ENTRY_FUNCTION, name->text)->len == 0)
    return pa_index_find (index, PA_ENTRY_FUNCTION, pa_span ("operator()"))->len == 0
               ? NULL
               : find_method (index, call, pa_span ("operator()"),
                              pa_lookup_class (index, find_type (index, name, steps + 1)));
  /* An object of an unknown class may well be one of the library's. */
  if (has_object)
    return find_method (index, call, name->text, find_object_class (index, name->parent, steps));
  const PaCode *class = pa_code_is (name->parent, "qualified_identifier")
                            ? pa_lookup_class (index, pa_code_get (name->parent, "scope"))
                            : find_own_class (index, call);
  const PaCode *method = find_method (index, call, name->text, class);
  return method ? method : choose_overload (index, call, name->text, NULL);
}

const PaCode *
pa_lookup_callee (const PaIndex *index, const PaCode *call)
{
  return pa_code_is (call, "call_expression") ? find_callee (index, call, 0) : NULL;
}

static const PaCode *
find_type (const PaIndex *index, const PaCode *code, guint steps)
{
  while (pa_code_is (code, "parenthesized_expression")
         || (pa_code_is (code, "pointer_expression") && *code->text.start == '&'))
    code = pa_code_get_last (code);
  if (!code || steps > MOST_STEPS)
    return NULL;
  const PaCode *operand = pa_code_get (code, "argument");
  if (pa_code_is (code, "pointer_expression"))
    return find_pointee (index, operand, steps + 1);
  if (pa_code_is (code, "subscript_expression")) {
    const PaCode *type = find_type (index, operand, steps + 1);
    return is_plain_sequence (index, operand) ? type : get_element (index, type, TRUE);
  }
  if (pa_code_is (code, "call_expression"))
    return resolve_aliases (index, pa_code_get (find_callee (index, code, steps), "type"));
  if (pa_code_is_any (
          code, "function_definition new_expression cast_expression compound_literal_expression"))
    return resolve_aliases (index, pa_code_get (code, "type"));
  if (pa_code_get (code, "type"))
    return find_declared_type (index, pa_code_get_name (code), steps);
  return find_declared_type (index, find_declared (index, code, steps), steps);
}

const PaCode *
pa_lookup_type (const PaIndex *index, const PaCode *code)
{
  return find_type (index, code, 0);
}

const PaCode *
pa_lookup_class (const PaIndex *index, const PaCode *type)
{
  type = resolve_aliases (index, type);
  if (!type || pa_code_get (type, "body"))
    return type;
  return pa_span_has_prefix (type->text, "std::")
             ? NULL
             : pa_index_find_only (index, PA_ENTRY_CLASS, pa_code_get_name (type));
}

GPtrArray *
pa_lookup_dup_reached (const PaIndex *index, const PaCode *definition, guint most)
{
  GPtrArray *reached = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_ptr_array_add (reached, (gpointer)definition);
  g_hash_table_add (seen, (gpointer)definition);
  for (guint i = 0; i < reached->len; i++) {
    const PaCode *caller = reached->pdata[i];
    for (const PaCode *code = caller; code && reached->len < most;
         code = pa_code_step_own (code, caller)) {
      const PaCode *callee = pa_lookup_callee (index, code);
      if (callee && g_hash_table_add (seen, (gpointer)callee))
        g_ptr_array_add (reached, (gpointer)callee);
    }
  }
  return reached;
}
