/* Makes groups, and turns a trace into their figures. */
#include "study/group.h"

static int
compare_descending (double a, double b)
{
  return (pa_or_zero (a) < pa_or_zero (b)) - (pa_or_zero (a) > pa_or_zero (b));
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const PaFunction *left = *(const PaFunction *const *)a;
  const PaFunction *right = *(const PaFunction *const *)b;
  int order = compare_descending (left->self, right->self);
  if (order == 0)
    order = compare_descending (left->inclusive, right->inclusive);
  return order != 0 ? order : compare_descending (left->calls, right->calls);
}

static PaGroup *
new_group (PaStudy *study, const GPtrArray *functions)
{
  enum { MOST_WITHOUT_SET = 16 };
  PaGroup *group = g_new0 (PaGroup, 1);
  group->study = study;
  group->family = -1;
  group->members = g_ptr_array_new ();
  if (functions && functions->len > MOST_WITHOUT_SET)
    group->set = g_hash_table_new (NULL, NULL);
  for (guint i = 0; functions && i < functions->len; i++) {
    PaFunction *function = g_ptr_array_index (functions, i);
    if (group->set ? g_hash_table_add (group->set, function) : !pa_group_has (group, function)) {
      g_ptr_array_add (group->members, function);
      group->self += pa_or_zero (function->self);
    }
  }
  g_ptr_array_sort (group->members, compare_members);
  return group;
}

static void
free_group (PaGroup *group)
{
  g_ptr_array_unref (group->members);
  g_clear_pointer (&group->set, g_hash_table_unref);
  g_clear_pointer (&group->unions, g_hash_table_unref);
  g_clear_pointer (&group->callers, g_ptr_array_unref);
  g_clear_pointer (&group->owners, g_ptr_array_unref);
  g_free (group);
}

/* The groups of one study. */
typedef struct {
  GPtrArray *all;
  PaGroup *empty; /* most selections are empty, and one stands for them all */
  GHashTable *by_family;
  GHashTable *by_function;
  gboolean shares_empty;
} Groups;

static gpointer
new_groups (PaStudy *study)
{
  Groups *groups = g_new (Groups, 1);
  *groups = (Groups){ g_ptr_array_new_with_free_func ((GDestroyNotify)free_group),
                      new_group (study, NULL), g_hash_table_new (NULL, NULL),
                      g_hash_table_new (NULL, NULL), FALSE };
  g_ptr_array_add (groups->all, groups->empty);
  return groups;
}

static void
free_groups (gpointer data)
{
  Groups *groups = data;
  g_ptr_array_unref (groups->all);
  g_hash_table_unref (groups->by_family);
  g_hash_table_unref (groups->by_function);
  g_free (groups);
}

static Groups *
get_groups (PaStudy *study)
{
  static const PaDerivation groups = { new_groups, free_groups };
  return pa_study_derive (study, &groups);
}

PaGroup *
pa_study_add_group (PaStudy *study, const GPtrArray *functions)
{
  Groups *groups = get_groups (study);
  if (!functions || functions->len == 0)
    return groups->empty;
  PaGroup *group = new_group (study, functions);
  g_ptr_array_add (groups->all, group);
  return group;
}

/* Most families have no member. Each still needs a group that knows it, but no tables of its own.
 */
static PaGroup *
new_empty_group (PaStudy *study)
{
  PaGroup *group = g_memdup2 (pa_group_trace (get_groups (study)->empty), sizeof *group);
  g_ptr_array_ref (group->members);
  g_ptr_array_ref (group->callers);
  g_ptr_array_ref (group->owners);
  return group;
}

void
pa_study_share_empty_group (PaStudy *study, gboolean shares)
{
  get_groups (study)->shares_empty = shares;
}

PaGroup *
pa_study_get_family_group (PaStudy *study, guint family)
{
  GHashTable *known = get_groups (study)->by_family;
  PaGroup *group = g_hash_table_lookup (known, GUINT_TO_POINTER (family));
  if (!group) {
    g_autoptr (GPtrArray) members =
        pa_membership_dup_members (pa_study_get_membership (study), family);
    if (!members && get_groups (study)->shares_empty)
      return (PaGroup *)pa_group_trace (get_groups (study)->empty);
    group = members ? new_group (study, members) : new_empty_group (study);
    group->family = (int)family;
    g_ptr_array_add (get_groups (study)->all, group);
    g_hash_table_insert (known, GUINT_TO_POINTER (family), group);
  }
  return group;
}

PaGroup *
pa_study_get_function_group (PaStudy *study, const PaFunction *function)
{
  GHashTable *known = get_groups (study)->by_function;
  PaGroup *group = g_hash_table_lookup (known, function);
  if (!group) {
    g_autoptr (GPtrArray) members = g_ptr_array_new ();
    g_ptr_array_add (members, (gpointer)function);
    group = pa_study_add_group (study, members);
    g_hash_table_insert (known, (gpointer)function, group);
  }
  return group;
}

static int
compare_blames (gconstpointer a, gconstpointer b)
{
  const PaBlame *left = *(const PaBlame *const *)a;
  const PaBlame *right = *(const PaBlame *const *)b;
  int order = compare_descending (left->cost, right->cost);
  if (order == 0)
    order = compare_descending (left->calls, right->calls);
  return order != 0 ? order : compare_descending (right->function->index, left->function->index);
}

static GPtrArray *
rank_blames (GHashTable *table)
{
  GPtrArray *blames = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer blame = NULL;
  for (g_hash_table_iter_init (&iter, table); g_hash_table_iter_next (&iter, NULL, &blame);)
    g_ptr_array_add (blames, blame);
  g_hash_table_unref (table);
  g_ptr_array_sort (blames, compare_blames);
  return blames;
}

static void
sum_entries (PaGroup *group, const GPtrArray *entries)
{
  group->calls = PA_UNKNOWN;
  for (guint i = 0; i < entries->len; i++) {
    const PaBlame *entry = g_ptr_array_index (entries, i);
    group->cost += entry->cost;
    if (pa_is_known (entry->calls))
      pa_accumulate (&group->calls, entry->calls);
    if (i == 0)
      group->entry = entry->function;
  }
}

/* Arcs can be missing or rounded, but a group never costs less than one member, or their own code.
 */
static void
bound_cost (PaGroup *group, const PaProfile *profile)
{
  for (guint i = 0; i < group->members->len; i++) {
    const PaFunction *member = g_ptr_array_index (group->members, i);
    if (pa_function_get_cost (member) > group->cost) {
      group->cost = pa_function_get_cost (member);
      group->entry = member;
    }
  }
  group->cost = fmin (fmax (group->cost, group->self), profile->total);
}

const PaGroup *
pa_group_trace (PaGroup *group)
{
  if (group->is_traced)
    return group;
  group->is_traced = TRUE;

  const PaProfile *profile = pa_study_get_profile (group->study);
  PaTrace trace = { group->study,
                    group->members,
                    group->set,
                    g_hash_table_new (NULL, NULL),
                    g_hash_table_new (NULL, NULL),
                    g_hash_table_new (NULL, NULL),
                    0 };
  if (group->members->len > 0 && (profile->flags & PA_PROFILE_STACKS) && profile->root)
    pa_trace_stacks (&trace);
  else if (group->members->len > 0)
    pa_trace_arcs (&trace);

  g_autoptr (GPtrArray) entries = rank_blames (trace.entries);
  group->callers = rank_blames (trace.callers);
  group->owners = rank_blames (trace.owners);
  sum_entries (group, entries);
  group->cost = fmin (group->cost, profile->total - trace.outside);
  bound_cost (group, profile);
  return group;
}

PaGroup *
pa_group_unite (PaGroup *a, PaGroup *b)
{
  if (b->members->len == 0 || a->study != b->study)
    return a;
  if (a->members->len == 0)
    return b;
  if (!a->unions)
    a->unions = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (a->unions, b)) {
    g_autoptr (GPtrArray) members = g_ptr_array_copy (a->members, NULL, NULL);
    g_ptr_array_extend (members, b->members, NULL, NULL);
    g_hash_table_insert (a->unions, b, pa_study_add_group (a->study, members));
  }
  return g_hash_table_lookup (a->unions, b);
}

PaGroup *
pa_group_filter (PaGroup *group, PaMemberTest keeps, gconstpointer data)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  for (guint i = 0; i < group->members->len; i++) {
    if (keeps (g_ptr_array_index (group->members, i), data))
      g_ptr_array_add (kept, g_ptr_array_index (group->members, i));
  }
  return kept->len == group->members->len ? group : pa_study_add_group (group->study, kept);
}

double
pa_group_get_overlap (PaGroup *a, PaGroup *b)
{
  double a_cost = pa_group_trace (a)->cost;
  double b_cost = pa_group_trace (b)->cost;
  if (a->study != b->study || a_cost == 0 || b_cost == 0)
    return 0;
  return fmax (0, a_cost + b_cost - pa_group_trace (pa_group_unite (a, b))->cost);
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
