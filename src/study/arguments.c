/* Goes from parameters to arguments, and from members to objects, one call at a time. */
#include "study/arguments.h"

#include "source/access.h"
#include "source/declarator.h"
#include "source/dependence.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "study/call-sites.h"

enum { MOST_STEPS = 12, MOST_VALUES = 64 };

static const PaCode *
find_call (PaStudy *study, const PaCode *function)
{
  if (function->called_at)
    return function->called_at;
  const GPtrArray *sites = pa_study_get_call_sites (study, function);
  return sites->len > 0 ? sites->pdata[0] : NULL;
}

static const PaCode *
get_object (const PaCode *call)
{
  return pa_code_get (pa_code_get (call, "function"), "argument");
}

/* Whether FUNCTION calls itself with another value for its PARAMETER, which is called NAME. */
static gboolean
varies_by_recursion (const PaCode *function, const PaCode *parameter, const PaCode *name)
{
  const PaCode *own = pa_code_get_name (function);
  for (const PaCode *code = function; own && code; code = pa_code_step_own (code, function)) {
    const PaCode *called = pa_code_get_called_name (code);
    if (!called || !pa_span_equal (&called->text, &own->text))
      continue;
    const PaCode *argument = pa_code_unwrap (pa_code_find_counterpart (parameter, function, code));
    if (argument && !pa_code_is_alike (argument, name))
      return TRUE;
  }
  return FALSE;
}

/* One step towards the caller. It gives CODE itself where that outlives every call. */
static const PaCode *
step_out (PaStudy *study, const PaCode *code)
{
  const PaCode *root = pa_access_get_root (code);
  const PaCode *function = pa_code_get_function (root);
  const PaCode *name = pa_lookup_declared (pa_study_get_index (study), root);
  const PaCode *statement = pa_declarator_get_statement (name);
  const PaCode *site = function ? find_call (study, function) : NULL;
  if (pa_code_is (root, "this") || pa_code_is (statement, "field_declaration")) {
    const PaCode *object = get_object (site);
    return object ? object : code;
  }
  if (!statement || !pa_code_get_function (statement)
      || pa_code_find_child (statement, "storage_class_specifier"))
    return pa_code_is (root, "call_expression") ? NULL : code;
  if (pa_code_is (statement->parent, "parameter_list"))
    return varies_by_recursion (function, statement, root)
               ? NULL
               : pa_code_unwrap (pa_code_find_counterpart (statement, function, site));
  const PaCode *value = pa_code_find_value (pa_study_get_index (study), root, root);
  gboolean is_alias = pa_declarator_has (name, "pointer_declarator")
                      || pa_declarator_has (name, "reference_declarator");
  return is_alias && value != root ? value : NULL;
}

const PaCode *
pa_study_find_passed (PaStudy *study, const PaCode *code, const PaCode *place)
{
  const PaCode *home = pa_code_get_function (place);
  for (guint i = 0; i < MOST_STEPS && code && pa_code_get_function (code) != home; i++)
    code = step_out (study, code);
  return code;
}

typedef struct {
  PaStudy *study;
  const PaCode *loop;
  const PaCode *counter; /* its declared name, or NULL */
  GPtrArray *values;     /* the code, and what goes into it */
  GPtrArray *changes;
} Search;

static void
add_value (const Search *search, const PaCode *value)
{
  if (value && !g_ptr_array_find (search->values, value, NULL))
    g_ptr_array_add (search->values, (gpointer)value);
}

/* A variable that each round makes anew is the same each time, if it starts so and is left alone.
 */
static void
follow_start (const Search *search, const PaCode *name)
{
  const PaCode *statement = pa_declarator_get_statement (name);
  const PaCode *function = pa_code_get_function (name);
  const PaCode *start = pa_lookup_initializer (name);
  if (pa_code_is (statement->parent, "parameter_list"))
    start = pa_code_find_counterpart (statement, function, find_call (search->study, function));
  add_value (search, start);
  if (!start)
    g_ptr_array_add (search->changes, (gpointer)statement);
}

static void
follow_input (const Search *search, const PaCode *input)
{
  const PaIndex *index = pa_study_get_index (search->study);
  const PaCode *name = pa_lookup_declared (index, input);
  const PaCode *function = pa_code_get_function (name);
  if (name && name == search->counter)
    return;
  if (!input->parent) {
    g_ptr_array_add (search->changes, (gpointer)input);
    return;
  }
  gboolean is_made_anew =
      function && !pa_code_has_specifier (pa_declarator_get_statement (name), "static")
      && (pa_code_contains (search->loop, name) || !pa_code_contains (function, search->loop));
  g_ptr_array_extend_and_steal (
      search->changes, pa_code_dup_changes (index, input, is_made_anew ? function : search->loop));
  if (is_made_anew)
    follow_start (search, name);
}

/* A method's members are those of the object that it is called on. */
static void
add_objects (const Search *search, const PaCode *code)
{
  for (guint i = 0;
       i < MOST_STEPS && code && pa_code_get_function (code) != pa_code_get_function (search->loop);
       i++) {
    const PaCode *function = pa_code_get_function (code);
    code = function ? find_call (search->study, function) : NULL;
    add_value (search, get_object (code));
  }
}

GPtrArray *
pa_study_dup_changes (PaStudy *study, const PaCode *code, const PaCode *loop)
{
  const PaIndex *index = pa_study_get_index (study);
  const PaCode *near = pa_code_get_loop (code);
  g_autoptr (GPtrArray) values = g_ptr_array_new ();
  Search search = { study, loop,
                    near == loop ? NULL : pa_lookup_declared (index, pa_loop_get_counter (near)),
                    values, g_ptr_array_new () };
  add_value (&search, code);
  add_objects (&search, code);
  for (guint i = 0; i < MIN (values->len, MOST_VALUES); i++) {
    g_autoptr (GPtrArray) inputs = pa_code_dup_inputs (index, values->pdata[i]);
    for (guint j = 0; j < inputs->len; j++)
      follow_input (&search, inputs->pdata[j]);
  }
  if (values->len > MOST_VALUES)
    g_ptr_array_add (search.changes, (gpointer)code->file->root);
  return search.changes;
}
