/* Finds the share that each change acts on, with nothing counted twice, and adds them up. */
#include "study/query-gain.h"

#include "study/cost.h"

/* Less than a report's rounding. */
#define LEAST_OVERLAP 0.005

static void
free_term (gpointer data)
{
  PaGainTerm *term = data;
  g_ptr_array_unref (term->functions);
  g_free (term);
}

static PaGainTerm *
new_term (const PaSpeedup *change, const PaTally *tally, gboolean has_callees, double cores)
{
  PaGainTerm *term = g_new0 (PaGainTerm, 1);
  gboolean is_list = !change->function && change->part == PA_PART_LIST;
  term->change = change;
  term->factor = change->is_parallel ? cores : change->factor;
  term->functions = is_list ? pa_tally_dup_functions (tally) : g_ptr_array_new ();
  if (change->function)
    g_ptr_array_add (term->functions, (gpointer)change->function);
  if (change->measure != PA_MEASURE_UNSTATED)
    term->has_callees = change->measure != PA_MEASURE_SELF;
  else
    term->has_callees = has_callees && (!is_list || tally->measure != PA_MEASURE_SELF);
  return term;
}

/* The rest is what the others leave, so it goes last. */
static int
compare_terms (gconstpointer a, gconstpointer b)
{
  const PaGainTerm *left = *(const PaGainTerm *const *)a, *right = *(const PaGainTerm *const *)b;
  int order = (left->change->part == PA_PART_REST) - (right->change->part == PA_PART_REST);
  return order != 0 ? order : (left->factor < right->factor) - (left->factor > right->factor);
}

/* The functions that earlier terms took: with their callees, and alone. */
typedef struct {
  PaGroup *trees;
  PaGroup *bodies;
} Taken;

static gboolean
is_outside (const PaFunction *function, gconstpointer trees)
{
  return !pa_group_has (trees, function);
}

/* Of a body's own cost, no more counts than what it adds to the trees. */
static double
measure_taken (Taken taken)
{
  double trees = pa_group_get_joint_cost (taken.trees);
  PaGroup *bodies = pa_group_filter (taken.bodies, is_outside, taken.trees);
  if (taken.trees->members->len == 0 || bodies->members->len == 0)
    return trees + bodies->self;
  return fmin (trees + bodies->self,
               pa_group_get_joint_cost (pa_group_unite (taken.trees, bodies)));
}

static Taken
take (Taken taken, const GPtrArray *functions, gboolean with_callees)
{
  PaGroup **group = with_callees ? &taken.trees : &taken.bodies;
  *group = pa_group_unite (*group, pa_study_add_group ((*group)->study, functions));
  return taken;
}

static void
share_out (PaGain *gain, const PaAsking *asking)
{
  const PaProfile *profile = pa_study_get_profile (asking->study);
  g_autoptr (GPtrArray) excepted = pa_asking_dup_excepted (asking);
  PaGroup *empty = pa_study_add_group (asking->study, NULL);
  Taken none = { empty, empty }, taken = none;
  for (guint i = 0; i < gain->terms->len; i++) {
    PaGainTerm *term = gain->terms->pdata[i];
    double before = measure_taken (taken);
    taken = take (taken, term->functions, term->has_callees);
    double cost = measure_taken (taken) - before;
    double alone = measure_taken (take (none, term->functions, term->has_callees));
    gain->overlaps |= pa_profile_share (profile, alone - cost) > LEAST_OVERLAP;
    if (term->functions->len == 0 && term->change->part == PA_PART_REST)
      cost = profile->total - measure_taken (take (taken, excepted, TRUE));
    gboolean is_stated = term->functions->len == 0 && term->change->part == PA_PART_SHARE;
    term->share = is_stated ? term->change->share : pa_profile_share (profile, cost);
    term->share = CLAMP (term->share, 0, 1 - gain->share);
    gain->share += term->share;
  }
}

static double
get_goal (const PaProfile *profile, PaQuantity goal)
{
  if (goal.kind == PA_AMOUNT_SECONDS)
    return pa_ratio (pa_profile_seconds (profile, profile->total), goal.value);
  return goal.value > 0 ? goal.value : PA_UNKNOWN;
}

PaGain *
pa_gain_new (const PaAsking *asking, const PaTally *tally, gboolean has_callees, double cores)
{
  const GArray *changes = asking->query->changes;
  PaGain *gain = g_new0 (PaGain, 1);
  gain->terms = g_ptr_array_new_with_free_func (free_term);
  for (guint i = 0; i < changes->len; i++)
    g_ptr_array_add (gain->terms,
                     new_term (&g_array_index (changes, PaSpeedup, i), tally, has_callees, cores));
  g_ptr_array_sort (gain->terms, compare_terms);
  share_out (gain, asking);

  double left = 0;
  for (guint i = 0; i < gain->terms->len; i++) {
    const PaGainTerm *term = gain->terms->pdata[i];
    left += pa_ratio (term->share, term->factor);
  }
  gain->factor = pa_amdahl (gain->share, left == 0 ? INFINITY : gain->share / left);
  gain->goal = get_goal (pa_study_get_profile (asking->study), asking->query->goal);
  gain->needed = pa_amdahl_needed (gain->share, gain->goal);
  return gain;
}

void
pa_gain_free (PaGain *gain)
{
  g_ptr_array_unref (gain->terms);
  g_free (gain);
}
