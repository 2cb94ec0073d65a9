/* Reads a group's place in the call graph. */
#include "study/cause.h"

#include "study/path.h"

/* Below these shares of the run, the order of the costs is mostly chance. */
#define LEAST_DRIVER_SHARE 0.03
#define LEAST_INNER_SHARE 0.1
/* Parts of a group's cost. */
#define LEAST_LEAD_PART 0.1
#define LEAST_OWNER_PART 0.2

static gboolean
is_called_from (PaStudy *study, const PaFunction *function, const GPtrArray *path, double cost)
{
  const GPtrArray *arcs = pa_study_get_arcs (study, function, PA_TO_CALLERS);
  for (guint i = 0; i < arcs->len; i++) {
    const PaArc *arc = g_ptr_array_index (arcs, i);
    if (!(arc->cost >= cost))
      break;
    if (g_ptr_array_find ((GPtrArray *)path, arc->caller, NULL))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_driver (const PaFunction *function, gconstpointer data)
{
  const PaGroup *parts = data;
  PaStudy *study = parts->study;
  double cost = pa_function_get_cost (function);
  if (!(pa_profile_share (pa_study_get_profile (study), cost) >= LEAST_DRIVER_SHARE)
      || pa_study_is_users (study, function))
    return FALSE;
  const GPtrArray *path = pa_study_get_path (study, function, PA_TO_CALLEES);
  for (guint i = 0; i < path->len; i++) {
    const PaFunction *callee = g_ptr_array_index (path, i);
    if (pa_study_is_users (study, callee) && !pa_group_has (parts, callee)
        && pa_function_get_cost (callee) >= cost / 2
        && is_called_from (study, callee, path, cost / 2))
      return TRUE;
  }
  return FALSE;
}

PaGroup *
pa_group_find_drivers (PaGroup *group, const PaGroup *parts)
{
  return pa_group_filter (group, is_driver, parts);
}

static gboolean
is_above (const PaFunction *function, gconstpointer data)
{
  PaGroup *inner = (PaGroup *)data;
  if (pa_is_known (function->self))
    return FALSE;
  double cost = pa_group_trace (inner)->cost;
  return pa_profile_share (pa_study_get_profile (inner->study), cost) >= LEAST_INNER_SHARE
         && function->inclusive >= cost && !pa_study_is_users (inner->study, function)
         && pa_study_get_arcs (inner->study, function, PA_TO_CALLEES)->len == 0;
}

PaGroup *
pa_group_find_above (PaGroup *group, PaGroup *inner)
{
  return pa_group_filter (group, is_above, inner);
}

static gboolean
is_orphan (const PaFunction *function, gconstpointer data G_GNUC_UNUSED)
{
  const PaArc *arc = function->callers;
  return function->self > 0 && (!arc || (arc->caller == function && !arc->next_caller));
}

PaGroup *
pa_group_find_orphans (PaGroup *group)
{
  return pa_group_filter (group, is_orphan, NULL);
}

const PaFunction *
pa_group_get_lead (PaGroup *group)
{
  double least = LEAST_LEAD_PART * pa_group_trace (group)->cost;
  for (guint i = 0; i < group->members->len; i++) {
    const PaFunction *member = g_ptr_array_index (group->members, i);
    if (!(member->flags & PA_FUNCTION_UNRESOLVED))
      return member->self >= least ? member : NULL;
  }
  return NULL;
}

double
pa_group_get_owner_part (PaGroup *group)
{
  const GPtrArray *owners = pa_group_trace (group)->owners;
  const PaBlame *first = owners->len > 0 ? g_ptr_array_index (owners, 0) : NULL;
  double part = first ? pa_ratio (first->cost, group->cost) : PA_UNKNOWN;
  return part > 1 ? 1 : part;
}

const PaFunction *
pa_group_get_owner (PaGroup *group)
{
  if (!(pa_group_get_owner_part (group) >= LEAST_OWNER_PART))
    return NULL;
  const PaBlame *first = g_ptr_array_index (group->owners, 0);
  return first->function;
}

double
pa_group_get_asleep (PaGroup *group, PaGroup *waiting)
{
  const PaProfile *profile = pa_study_get_profile (group->study);
  if (!(profile->flags & PA_PROFILE_WALL_CLOCK) || profile->threads->len < 2)
    return 0;
  double share = pa_profile_share (profile, pa_group_trace (waiting)->cost);
  gboolean some_work = profile->threads->len * (1 - share) >= 0.5;
  return some_work ? share - pa_profile_share (profile, pa_group_get_overlap (group, waiting)) : 0;
}
