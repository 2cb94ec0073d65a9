/* Properties of a piece of code that need its names looked up: types, and what changes. */
#include "lang/facts/code-getters.h"
#include "source/change.h"
#include "source/declarator.h"
#include "source/lookup.h"
#include "source/storage.h"

static const PaCode *
find_declared (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  return pa_code_is (code, "function_definition")
             ? pa_code_get_name (code)
             : pa_lookup_declared (pa_call_get_index (call), code);
}

static PaValue
get_declaration (const PaCall *call)
{
  const PaCode *name = find_declared (call);
  return pa_call_give_code (call, pa_declarator_get_statement (name));
}

static PaValue
get_variable (const PaCall *call)
{
  return pa_call_give_code (call, find_declared (call));
}

static PaValue
get_value (const PaCall *call)
{
  const PaCode *name = find_declared (call);
  if (name)
    return pa_call_give_code (call, pa_lookup_initializer (name));
  const PaCode *constant =
      pa_index_find_only (pa_call_get_index (call), PA_ENTRY_CONSTANT, pa_call_get_code (call));
  return pa_call_give_code (call, pa_code_get (constant, "value"));
}

/* A type that is defined on the spot is known by its name, or else by that of its typedef. */
static PaValue
get_type (const PaCall *call)
{
  const PaCode *type = pa_lookup_type (pa_call_get_index (call), pa_call_get_code (call));
  if (pa_code_get (type, "body")) {
    const PaCode *alias =
        pa_code_is (type->parent, "type_definition") ? pa_code_get_name (type->parent) : NULL;
    gboolean is_plain = alias && alias->parent == type->parent;
    type = is_plain || !pa_code_get_name (type) ? alias : pa_code_get_name (type);
  }
  return pa_call_give_code (call, type);
}

static PaValue
get_members (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  const PaCode *body = pa_code_get (pa_lookup_class (index, pa_call_get_code (call)), "body");
  if (!body)
    return pa_value_unknown ();
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  for (const PaCode *member = body->children; member; member = member->next) {
    const PaCode *name =
        pa_code_is (member, "field_declaration") ? pa_code_get_name (member) : NULL;
    if (name && !pa_declarator_has (name, "function_declarator"))
      g_ptr_array_add (members, (gpointer)member);
  }
  return pa_call_give_codes (call, members);
}

typedef enum { POINTER, REFERENCE, ARRAY, CONST, PARAMETER, LOCAL } Quality;

static PaValue
get_quality (const PaCall *call)
{
  static const char *const declarators[] = { [POINTER] = "pointer_declarator",
                                             [REFERENCE] = "reference_declarator",
                                             [ARRAY] = "array_declarator" };
  const PaCode *name = find_declared (call);
  const PaCode *statement = pa_declarator_get_statement (name);
  Quality quality = (Quality)call->property->detail;
  if (!statement)
    return pa_value_unknown ();
  if (quality == CONST)
    return pa_value_truth (pa_code_has_specifier (statement, "const"));
  if (quality == PARAMETER)
    return pa_value_truth (pa_code_is (statement->parent, "parameter_list"));
  return pa_value_truth (quality == LOCAL ? pa_code_get_function (statement) != NULL
                                          : pa_declarator_has (name, declarators[quality]));
}

static gboolean
is_constant_name (const PaIndex *index, const PaCode *name)
{
  return pa_index_find (index, PA_ENTRY_CONSTANT, name->text)->len > 0
         || pa_variable_is_constant (index, pa_lookup_declared (index, name));
}

static PaValue
get_is_constant (const PaCall *call)
{
  const PaCode *root = pa_call_get_code (call);
  for (const PaCode *code = root; code;) {
    if (pa_code_is_any (
            code, "call_expression field_expression subscript_expression pointer_expression this")
        || (pa_code_is (code, "identifier") && !is_constant_name (pa_call_get_index (call), code)))
      return pa_value_truth (FALSE);
    code = code->children && !pa_code_is (code, "sizeof_expression") ? code->children
                                                                     : pa_code_skip (code, root);
  }
  return pa_value_truth (TRUE);
}

static PaValue
get_change (const PaCall *call)
{
  return pa_value_truth (pa_code_changes_in (pa_call_get_index (call), pa_call_get_code (call),
                                             call->argument.piece->code,
                                             (PaCodeChange)call->property->detail));
}

static PaValue
get_callee (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  return pa_call_give_code (
      call, code->inlined ? code->inlined : pa_lookup_callee (pa_call_get_index (call), code));
}

#define QUALITY(quality) .get = get_quality, .detail = (quality)
#define CHANGE(least) .get = get_change, .detail = (least), .argument = CODE

const PaProperty pa_declaration_facts[] = {
  { CODE, "declaration", CODE, "of the variable, parameter or member that it names",
    .get = get_declaration },
  { CODE, "variable", CODE, "the name in that declaration", .get = get_variable },
  { CODE, "value", CODE, "what that starts as; of a macro or an enumerator, its value",
    .get = get_value },
  { CODE, "type", CODE,
    "its declared type, through aliases and `auto`, without `*`, `&` or `const`; of a function, "
    "its result's",
    .get = get_type },
  { CODE, "members", CODES, "of a type, the declarations of its data", .get = get_members },
  { CODE, "is_pointer", PA_TYPE_TRUTH, "it is declared with `*`", QUALITY (POINTER) },
  { CODE, "is_reference", PA_TYPE_TRUTH, "with `&` or `&&`", QUALITY (REFERENCE) },
  { CODE, "is_array", PA_TYPE_TRUTH, "with `[]`", QUALITY (ARRAY) },
  { CODE, "is_const", PA_TYPE_TRUTH, "with `const` or `constexpr`", QUALITY (CONST) },

  { CODE, "is_parameter", PA_TYPE_TRUTH, "as a parameter", QUALITY (PARAMETER) },
  { CODE, "is_local", PA_TYPE_TRUTH, "within a function, or as its parameter", QUALITY (LOCAL) },
  { CODE, "is_constant", PA_TYPE_TRUTH, "it is made only of literals, macros and constants",
    .get = get_is_constant },
  { CODE, "is_set_in", PA_TYPE_TRUTH, "a variable in it is set or declared while the other runs",
    CHANGE (PA_CHANGE_VALUE) },
  { CODE, "is_written_in", PA_TYPE_TRUTH, "that, or something is stored in or through it",
    CHANGE (PA_CHANGE_CONTENTS) },
  { CODE, "may_change_in", PA_TYPE_TRUTH, "that, or it is handed to a call that could change it",
    CHANGE (PA_CHANGE_PASSED) },
  { CODE, "callee", CODE, "of a call, the definition of what it calls", .get = get_callee },
  { 0 },
};
