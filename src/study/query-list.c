/* Settles the measure, applies the limits, sorts, and cuts out the range. */
#include "study/query-list.h"

#include "study/leader.h"

/* Sums of printed figures that are equal on paper can differ in their last bits. */
#define ROUNDING 1e-9

static double
get_value (const GPtrArray *items, guint index, PaMeasure measure)
{
  return ((const PaItem *)items->pdata[index])->values[measure];
}

static gboolean
are_equal (double a, double b)
{
  return fabs (a - b) <= ROUNDING * fabs (a);
}

/* The first measure, unless only the second tells the items apart from nothing. */
static PaMeasure
prefer (const GPtrArray *items, PaMeasure first, PaMeasure second)
{
  gboolean has_second = FALSE;
  for (guint i = 0; i < items->len; i++) {
    if (get_value (items, i, first) > 0)
      return first;
    has_second |= get_value (items, i, second) > 0;
  }
  return has_second ? second : first;
}

static PaMeasure
choose_usual (const PaQuery *query, const GPtrArray *items)
{
  if (query->set == PA_SET_COUNTERS)
    return PA_MEASURE_METRIC;
  if (pa_query_is_on_arcs (query))
    return prefer (items, PA_MEASURE_TOTAL, PA_MEASURE_ALL_CALLS);
  if (query->operation != PA_OPERATION_COMPARE)
    return query->set == PA_SET_NAMED ? PA_MEASURE_SELF
                                      : prefer (items, PA_MEASURE_SELF, PA_MEASURE_TOTAL);
  /* To be fastest is to need least for one call. */
  gboolean is_per_call = query->is_ascending && items->len > 0;
  for (guint i = 0; i < items->len; i++)
    is_per_call &= get_value (items, i, PA_MEASURE_CALLS) > 0;
  return is_per_call ? prefer (items, PA_MEASURE_TOTAL_PER_CALL, PA_MEASURE_SELF_PER_CALL)
                     : prefer (items, PA_MEASURE_TOTAL, PA_MEASURE_SELF);
}

static PaMeasure
settle (PaMeasure measure, PaMeasure usual, const GPtrArray *items)
{
  if (measure == PA_MEASURE_PER_CALL)
    return prefer (items, PA_MEASURE_TOTAL_PER_CALL, PA_MEASURE_SELF_PER_CALL);
  if (measure == PA_MEASURE_CALLS)
    return PA_MEASURE_ALL_CALLS;
  return measure == PA_MEASURE_UNSTATED ? usual : measure;
}

static double
convert (const PaProfile *profile, double value, PaMeasure measure, PaQuantityKind kind)
{
  if (!pa_measure_is_cost (measure))
    return value;
  if (kind == PA_AMOUNT_SHARE)
    return pa_profile_share (profile, value);
  if (kind == PA_AMOUNT_SECONDS)
    return pa_profile_seconds (profile, value);
  return kind == PA_AMOUNT_BYTES && profile->unit != PA_UNIT_BYTES ? PA_UNKNOWN : value;
}

static gboolean
meets (double value, const PaLimit *limit)
{
  if (are_equal (value, limit->amount.value))
    return limit->test != PA_TEST_ABOVE && limit->test != PA_TEST_BELOW;
  return value > limit->amount.value ? limit->test < PA_TEST_EQUAL : limit->test > PA_TEST_EQUAL;
}

/* LIMIT may be NULL, which only asks for the figure to be known. */
static void
narrow (PaTally *tally, const PaProfile *profile, PaMeasure measure, const PaLimit *limit)
{
  GPtrArray *members = tally->members;
  guint kept = 0;
  for (guint i = 0; i < members->len; i++) {
    double value = get_value (members, i, measure);
    value = limit ? convert (profile, value, measure, limit->amount.kind) : value;
    tally->n_unmeasured += !pa_is_known (value);
    if (pa_is_known (value) && (!limit || meets (value, limit)))
      members->pdata[kept++] = members->pdata[i];
  }
  g_ptr_array_set_size (members, (gint)kept);
}

static void
apply_limits (PaTally *tally, const PaAsking *asking)
{
  const GArray *limits = asking->query->limits;
  for (guint i = 0; i < limits->len; i++) {
    const PaLimit *limit = &g_array_index (limits, PaLimit, i);
    gboolean is_on_cost =
        limit->amount.kind != PA_AMOUNT_NUMBER && !pa_measure_is_cost (tally->measure)
        && tally->measure != PA_MEASURE_METRIC && tally->measure != PA_MEASURE_SHARE_OF_CALLS;
    PaMeasure usual = is_on_cost ? PA_MEASURE_SELF : tally->measure;
    narrow (tally, pa_study_get_profile (asking->study),
            settle (limit->measure, usual, tally->members), limit);
  }
}

/* Where only the cost with callees is known, main and what starts it would head every ranking. */
static void
drop_entry (GPtrArray *members, const PaStudy *study)
{
  const PaFunction *entry = pa_study_find_entry (study);
  if (!entry || !pa_study_is_enclosing (study, entry))
    return;
  guint kept = 0;
  for (guint i = 0; i < members->len; i++) {
    const PaFunction *function = ((const PaItem *)members->pdata[i])->function;
    if (function != entry
        && (pa_study_is_users (study, function) || !(function->inclusive >= entry->inclusive)))
      members->pdata[kept++] = members->pdata[i];
  }
  g_ptr_array_set_size (members, (gint)kept);
}

typedef struct {
  PaMeasure measure;
  int sign;
} Order;

/* Unknown goes last, and equals stay in the order of their rows. */
static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  const Order *order = data;
  const PaItem *left = *(const PaItem *const *)a, *right = *(const PaItem *const *)b;
  double x = left->values[order->measure], y = right->values[order->measure];
  if (pa_is_known (x) != pa_is_known (y))
    return pa_is_known (x) ? -1 : 1;
  if (!pa_is_known (x) || are_equal (x, y))
    return (left->place > right->place) - (left->place < right->place);
  return x < y ? order->sign : -order->sign;
}

static void
rank (PaTally *tally, gboolean is_ascending)
{
  GPtrArray *members = tally->members;
  g_ptr_array_sort_with_data (members, compare_items,
                              &(Order){ tally->measure, is_ascending ? -1 : 1 });
  for (guint i = 0; i < members->len; i++) {
    PaItem *item = members->pdata[i];
    const PaItem *previous = i > 0 ? members->pdata[i - 1] : NULL;
    gboolean is_level =
        previous && are_equal (item->values[tally->measure], previous->values[tally->measure]);
    item->rank = is_level ? previous->rank : i + 1;
  }
}

static gboolean
keeps_order (const PaQuery *query)
{
  return query->set == PA_SET_COUNTERS
         || (query->set == PA_SET_NAMED && query->operation != PA_OPERATION_LIST
             && query->operation != PA_OPERATION_COMPARE);
}

/* Whether a member without a figure has no place in the list. */
static gboolean
needs_figures (const PaQuery *query)
{
  gboolean is_ranking = query->count > 0 && query->count < G_MAXUINT;
  if (query->operation == PA_OPERATION_FIGURE || query->operation == PA_OPERATION_COUNT)
    return FALSE;
  return is_ranking || query->operation == PA_OPERATION_COMPARE
         || (query->set == PA_SET_FUNCTIONS && query->limits->len == 0);
}

static double
get_whole (const PaAsking *asking, PaMeasure measure)
{
  return pa_item_new_run (asking->arena, asking->study, asking->query->metric)->values[measure];
}

static void
choose_range (PaTally *tally, const PaAsking *asking)
{
  const PaQuery *query = asking->query;
  const GPtrArray *members = tally->members;
  double enough = query->cover > 0 ? query->cover * get_whole (asking, tally->measure) : INFINITY;
  tally->sum = 0;
  for (guint i = query->skip; i < members->len; i++) {
    if ((query->count > 0 && tally->chosen->len == query->count)
        || tally->sum >= enough * (1 - ROUNDING))
      break;
    g_ptr_array_add (tally->chosen, members->pdata[i]);
    tally->sum += pa_or_zero (get_value (members, i, tally->measure));
  }
  const PaItem *last = tally->chosen->len > 0 ? tally->chosen->pdata[tally->chosen->len - 1] : NULL;
  for (guint i = 0; last && last->rank > 0 && i < members->len; i++) {
    if (((const PaItem *)members->pdata[i])->rank == last->rank)
      g_ptr_array_add (tally->ties, members->pdata[i]);
  }
}

GPtrArray *
pa_tally_dup_functions (const PaTally *tally)
{
  GPtrArray *functions = g_ptr_array_new ();
  for (guint i = 0; i < tally->chosen->len; i++) {
    const PaItem *item = tally->chosen->pdata[i];
    if (item->function)
      g_ptr_array_add (functions, (gpointer)item->function);
  }
  return functions;
}

static GHashTable *
dup_beneath (const GPtrArray *functions)
{
  GHashTable *beneath = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) pending = g_ptr_array_copy ((GPtrArray *)functions, NULL, NULL);
  while (pending->len > 0) {
    const PaFunction *function = g_ptr_array_steal_index (pending, pending->len - 1);
    for (const PaArc *arc = function->callees; arc; arc = arc->next_callee) {
      if (arc->callee != function && g_hash_table_add (beneath, arc->callee))
        g_ptr_array_add (pending, arc->callee);
    }
  }
  return beneath;
}

double
pa_group_get_joint_cost (PaGroup *group)
{
  const PaProfile *profile = pa_study_get_profile (group->study);
  double apart = 0;
  if (pa_profile_is (profile, PA_TRAIT_CHAINS) && profile->flags & PA_PROFILE_STACKS) {
    g_autoptr (GHashTable) beneath = dup_beneath (group->members);
    for (guint i = 0; i < group->members->len; i++) {
      if (!g_hash_table_contains (beneath, group->members->pdata[i]))
        apart += pa_or_zero (pa_function_get_cost (group->members->pdata[i]));
    }
  }
  return fmin (fmax (pa_group_trace (group)->cost, apart), profile->total);
}

double
pa_asking_get_cost_apart (const PaAsking *asking, const PaFunction *function)
{
  g_autoptr (GPtrArray) functions = pa_asking_dup_excepted (asking);
  double excepted = pa_group_get_joint_cost (pa_study_add_group (asking->study, functions));
  g_ptr_array_add (functions, (gpointer)function);
  double rest = pa_group_get_joint_cost (pa_study_add_group (asking->study, functions)) - excepted;
  return pa_is_known (function->inclusive) ? CLAMP (rest, 0, function->inclusive) : PA_UNKNOWN;
}

/* Costs with callees overlap, unless they are those of one function's arcs. */
static void
add_up (PaTally *tally, const PaAsking *asking)
{
  const PaItem *first = tally->chosen->len > 0 ? tally->chosen->pdata[0] : NULL;
  tally->joint = PA_UNKNOWN;
  if (!first || first->arc || !pa_is_known (first->values[PA_MEASURE_TOTAL])
      || asking->query->operation != PA_OPERATION_SUM)
    return;
  g_autoptr (GPtrArray) functions = pa_tally_dup_functions (tally);
  if (functions->len > 0)
    tally->joint = pa_group_get_joint_cost (pa_study_add_group (asking->study, functions));
}

/* A cost with callees stands in the call graph, not in the flat table. */
static void
point_at_entries (const PaTally *tally, const PaProfile *profile)
{
  gboolean has_callees =
      tally->measure == PA_MEASURE_TOTAL || tally->measure == PA_MEASURE_CHILDREN;
  for (guint i = 0; has_callees && i < tally->members->len; i++) {
    PaItem *item = tally->members->pdata[i];
    if (item->function && !item->arc && pa_is_known (item->values[PA_MEASURE_TOTAL]))
      item->place = pa_function_find_row (profile, item->function, TRUE);
  }
}

PaTally *
pa_tally_new (const PaAsking *asking)
{
  const PaQuery *query = asking->query;
  PaTally *tally = g_new0 (PaTally, 1);
  tally->members = pa_asking_dup_members (asking);
  tally->chosen = g_ptr_array_new ();
  tally->ties = g_ptr_array_new ();
  tally->measure = settle (query->measure, choose_usual (query, tally->members), tally->members);
  point_at_entries (tally, pa_study_get_profile (asking->study));
  if (query->set == PA_SET_FUNCTIONS && query->operation != PA_OPERATION_COUNT
      && query->measure == PA_MEASURE_UNSTATED && tally->measure == PA_MEASURE_TOTAL)
    drop_entry (tally->members, asking->study);
  apply_limits (tally, asking);
  if (needs_figures (query))
    narrow (tally, pa_study_get_profile (asking->study), tally->measure, NULL);
  if (!keeps_order (query))
    rank (tally, query->is_ascending);
  choose_range (tally, asking);
  add_up (tally, asking);
  return tally;
}

void
pa_tally_free (PaTally *tally)
{
  g_ptr_array_unref (tally->members);
  g_ptr_array_unref (tally->chosen);
  g_ptr_array_unref (tally->ties);
  g_free (tally);
}

GPtrArray *
pa_query_dup_functions (PaStudy *study, const PaQuery *query)
{
  g_autoptr (PaArena) arena = pa_arena_new ();
  g_autoptr (PaTally) tally =
      pa_tally_new (&(PaAsking){ .study = study, .query = query, .arena = arena });
  return pa_tally_dup_functions (tally);
}
