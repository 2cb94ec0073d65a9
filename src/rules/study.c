/* Keeps what the rules learn about one profile, each thing worked out once. */
#include "rules/study.h"

#include "rules/trace.h"

#define LEAST_HOT_SHARE 0.01
enum { MOST_HOT = 500 };

struct PaStudy {
  const PaProfile *profile;
  PaMembership *membership;
  PaTrust voided;
  gboolean is_earlier;
  GPtrArray *groups;
  PaGroup *empty_group; /* most groups are empty, and one stands for them all */
  PaGroup **family_groups;
  GHashTable *function_groups;
  GPtrArray *hot;
  PaStackIndex *stack_index;
};

PaStudy *
pa_study_new (const PaFamilies *families, const PaProfile *profile)
{
  PaStudy *study = g_new0 (PaStudy, 1);
  study->profile = profile;
  study->membership = pa_membership_new (families, profile);
  study->groups = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_group_free);
  study->family_groups = g_new0 (PaGroup *, pa_families_get_count (families) + 1);
  study->function_groups = g_hash_table_new (NULL, NULL);
  return study;
}

void
pa_study_free (PaStudy *study)
{
  pa_membership_free (study->membership);
  g_ptr_array_unref (study->groups);
  g_free (study->family_groups);
  g_hash_table_unref (study->function_groups);
  g_clear_pointer (&study->hot, g_ptr_array_unref);
  g_clear_pointer (&study->stack_index, pa_stack_index_free);
  g_free (study);
}

const PaProfile *
pa_study_get_profile (const PaStudy *study)
{
  return study->profile;
}

const PaMembership *
pa_study_get_membership (const PaStudy *study)
{
  return study->membership;
}

PaRoles
pa_study_get_roles (const PaStudy *study, const PaFunction *function)
{
  return pa_membership_get_roles (study->membership, function);
}

gboolean
pa_study_is_users (const PaStudy *study, const PaFunction *function)
{
  return !(function->flags & (PA_FUNCTION_UNRESOLVED | PA_FUNCTION_KERNEL))
         && !pa_study_get_roles (study, function);
}

gboolean
pa_study_is_artefact (const PaStudy *study, const PaFunction *function)
{
  return (pa_study_get_roles (study, function) & (PA_ROLE_PROFILER | PA_ROLE_STARTUP)) != 0;
}

const PaFunction *
pa_study_get_owner (PaStudy *study, const PaFunction *function)
{
  if (pa_study_is_users (study, function))
    return function;
  const GPtrArray *owners = pa_group_trace (pa_study_get_function_group (study, function))->owners;
  const PaBlame *first = owners->len > 0 ? g_ptr_array_index (owners, 0) : NULL;
  return first ? first->function : NULL;
}

static int
compare_cost (gconstpointer a, gconstpointer b)
{
  double left = pa_function_get_cost (*(const PaFunction *const *)a);
  double right = pa_function_get_cost (*(const PaFunction *const *)b);
  return (left < right) - (left > right);
}

static gboolean
is_hot (const PaProfile *profile, double cost)
{
  return pa_profile_share (profile, cost) >= LEAST_HOT_SHARE;
}

const GPtrArray *
pa_study_get_hot (PaStudy *study)
{
  if (study->hot)
    return study->hot;
  const PaProfile *profile = study->profile;
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (is_hot (profile, pa_function_get_cost (function)))
      g_ptr_array_add (candidates, function);
  }
  g_ptr_array_sort (candidates, compare_cost);

  /* A very deep stack must not crowd out the functions that do the work. */
  study->hot = g_ptr_array_new ();
  for (guint i = 0; i < candidates->len; i++) {
    PaFunction *function = g_ptr_array_index (candidates, i);
    if (i < MOST_HOT || is_hot (profile, function->self))
      g_ptr_array_add (study->hot, function);
  }
  return study->hot;
}

PaGroup *
pa_study_add_group (PaStudy *study, const GPtrArray *functions)
{
  gboolean is_empty = !functions || functions->len == 0;
  if (is_empty && study->empty_group)
    return study->empty_group;
  PaGroup *group = pa_group_new (study, functions);
  g_ptr_array_add (study->groups, group);
  if (is_empty)
    study->empty_group = group;
  return group;
}

PaGroup *
pa_study_get_family_group (PaStudy *study, guint family)
{
  if (!study->family_groups[family])
    study->family_groups[family] =
        pa_study_add_group (study, pa_membership_get_members (study->membership, family));
  return study->family_groups[family];
}

PaGroup *
pa_study_get_function_group (PaStudy *study, const PaFunction *function)
{
  PaGroup *group = g_hash_table_lookup (study->function_groups, function);
  if (!group) {
    g_autoptr (GPtrArray) members = g_ptr_array_new ();
    g_ptr_array_add (members, (gpointer)function);
    group = pa_study_add_group (study, members);
    g_hash_table_insert (study->function_groups, (gpointer)function, group);
  }
  return group;
}

const PaStackIndex *
pa_study_get_stack_index (PaStudy *study)
{
  if (!study->stack_index)
    study->stack_index = pa_stack_index_new (study);
  return study->stack_index;
}

PaTrust
pa_study_get_voided (const PaStudy *study)
{
  return study->voided;
}

void
pa_study_void (PaStudy *study, PaTrust trust)
{
  study->voided |= trust;
}

gboolean
pa_study_is_earlier (const PaStudy *study)
{
  return study->is_earlier;
}

void
pa_study_mark_earlier (PaStudy *study)
{
  study->is_earlier = TRUE;
}
