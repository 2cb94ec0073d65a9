/* Links copies to a parameter by their caller and their count. */
#include "study/copies.h"

#include "model/name.h"
#include "study/cost.h"
#include "study/path.h"

/* A group is traced for each constructor, so only the costliest calls to one are looked at. */
enum { MOST_COPYING_CALLS = 16, MAIN_OWNERS = 3 };
/* gprof loses a few counts. */
#define AS_OFTEN 0.95

GStrv
pa_function_dup_value_types (const PaFunction *function)
{
  g_auto (GStrv) parameters = pa_name_dup_parameters (function->name);
  GPtrArray *types = g_ptr_array_new ();
  for (char **type = parameters; type && *type; type++) {
    if (**type && !strchr ("&*)]", (*type)[strlen (*type) - 1]))
      g_ptr_array_add (types, pa_name_dup_base (*type));
  }
  g_ptr_array_add (types, NULL);
  return (GStrv)g_ptr_array_free (types, FALSE);
}

char *
pa_function_dup_copied_class (const PaFunction *function)
{
  if (!g_str_has_suffix (function->name, " const&)"))
    return NULL;
  g_auto (GStrv) parameters = pa_name_dup_parameters (function->name);
  if (!parameters || g_strv_length (parameters) != 1 || !g_str_has_suffix (*parameters, " const&"))
    return NULL;
  g_autofree char *type = g_strndup (*parameters, strlen (*parameters) - strlen (" const&"));
  g_autofree char *scope = pa_name_dup_base (type);
  const char *colon = strrchr (scope, ':');
  g_autofree char *expected = g_strconcat (scope, "::", colon ? colon + 1 : scope, NULL);
  g_autofree char *name = pa_name_dup_base (function->name);
  return g_str_equal (name, expected) ? g_steal_pointer (&type) : NULL;
}

static gpointer
find_copying_calls (PaStudy *study)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  GPtrArray *calls = g_ptr_array_new ();
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (functions, i);
    g_autofree char *type =
        pa_study_is_users (study, function) ? pa_function_dup_copied_class (function) : NULL;
    for (PaArc *arc = type ? function->callers : NULL; arc; arc = arc->next_caller)
      g_ptr_array_add (calls, arc);
  }
  g_ptr_array_sort (calls, pa_compare_arcs_by_cost);
  g_ptr_array_set_size (calls, (int)MIN (calls->len, MOST_COPYING_CALLS));
  return calls;
}

static gboolean
copies_for (const PaArc *copying, const PaArc *call)
{
  if (copying->caller != call->caller || copying == call
      || !(copying->count >= AS_OFTEN * call->count))
    return FALSE;
  g_autofree char *type = pa_function_dup_copied_class (copying->callee);
  g_auto (GStrv) parameters = pa_name_dup_parameters (call->callee->name);
  return parameters && g_strv_contains ((const char *const *)parameters, type);
}

PaGroup *
pa_study_find_parameter_copies (PaStudy *study, const PaFunction *function)
{
  static const PaDerivation copying_calls = { find_copying_calls,
                                              (GDestroyNotify)g_ptr_array_unref };
  const GPtrArray *candidates = pa_study_derive (study, &copying_calls);
  PaGroup *copies = pa_study_add_group (study, NULL);
  if (candidates->len == 0)
    return copies;
  const GPtrArray *calls = pa_study_get_arcs (study, function, PA_TO_CALLERS);
  for (guint i = 0; i < candidates->len; i++) {
    const PaArc *copying = g_ptr_array_index (candidates, i);
    if (calls->len > 0 && copies_for (copying, g_ptr_array_index (calls, 0)))
      copies = pa_group_unite (copies, pa_study_get_function_group (study, copying->callee));
  }
  return copies;
}

const PaBlame *
pa_group_find_owner_calling (PaGroup *group, const PaFunction *function)
{
  const GPtrArray *owners = pa_group_trace (group)->owners;
  for (guint i = 0; i < MIN (owners->len, MAIN_OWNERS); i++) {
    const PaBlame *owner = g_ptr_array_index (owners, i);
    for (const PaArc *arc = function->callers; arc; arc = arc->next_caller) {
      if (arc->caller == owner->function && arc->caller != function)
        return owner;
    }
  }
  return NULL;
}
