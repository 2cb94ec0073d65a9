/* Finds the function with most of a measure. */
#include "study/leader.h"

#include "model/heap.h"
#include "study/site.h"

#define ENCLOSING_SHARE 0.95
#define ROOT_SHARE 0.5
#define LEAST_OWN_SHARE 0.10
enum { MOST_SITES = 50 };

/* Unknown for a function that does not take part. */
typedef double (*Score) (const PaStudy *study, const PaFunction *function, gconstpointer data);

static const PaFunction *
find_top (const PaStudy *study, Score score, gconstpointer data)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  const PaFunction *top = NULL;
  double most = 0;
  for (guint i = 0; i < functions->len; i++) {
    double value = score (study, functions->pdata[i], data);
    if (value > most) {
      most = value;
      top = functions->pdata[i];
    }
  }
  return top;
}

const PaFunction *
pa_study_get_costliest (const PaStudy *study)
{
  const GPtrArray *ranking = pa_study_get_profile (study)->ranking;
  for (guint i = 0; i < ranking->len; i++) {
    const PaFunction *function = ranking->pdata[i];
    if (function->self > 0 && !(pa_study_get_roles (study, function) & PA_ROLE_PROFILER))
      return function;
  }
  return NULL;
}

static int
compare_costly (gconstpointer a, gconstpointer b)
{
  const PaCostly *left = a, *right = b;
  if (left->cost != right->cost)
    return left->cost > right->cost ? -1 : 1;
  return (left->place > right->place) - (left->place < right->place);
}

static GArray *
dup_owners (PaStudy *study, guint most)
{
  GArray *owners = g_array_new (FALSE, FALSE, sizeof (PaCostly));
  const PaSnapshot *snapshot = pa_heap_get_reference (pa_study_get_profile (study));
  if (!snapshot || !snapshot->tree)
    return owners;
  g_autoptr (PaArena) arena = pa_arena_new ();
  const PaSite *all = pa_site_new (arena, snapshot->tree, snapshot->total);
  const PaGroup *nobody = pa_study_add_group (study, NULL);
  g_autoptr (GPtrArray) parts =
      pa_site_dup_parts (arena, pa_site_step (arena, all, PA_SITE_OWNERS, nobody));
  for (guint i = 0; i < parts->len; i++) {
    const PaSite *site = parts->pdata[i];
    if (site->holding.bytes > 0)
      g_array_append_val (
          owners, ((PaCostly){ site->function, site->holding.bytes, site->holding.node->place }));
  }
  g_array_sort (owners, compare_costly);
  return g_array_set_size (owners, MIN (owners->len, most));
}

GArray *
pa_study_dup_costliest (PaStudy *study, guint most, gboolean *are_owners)
{
  const PaProfile *profile = pa_study_get_profile (study);
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (PaCostly));
  gboolean are_users = TRUE;
  for (guint i = 0; i < profile->ranking->len && own->len < most; i++) {
    const PaFunction *function = profile->ranking->pdata[i];
    if (!(function->self > 0) || pa_study_is_artefact (study, function))
      continue;
    g_array_append_val (own, ((PaCostly){ function, function->self, function->place }));
    are_users &= pa_study_is_users (study, function);
  }
  g_autoptr (GArray) owners = are_users ? NULL : dup_owners (study, most);
  *are_owners = owners && owners->len > 0;
  return *are_owners ? g_steal_pointer (&owners) : g_steal_pointer (&own);
}

static double
score_calls (const PaStudy *study G_GNUC_UNUSED, const PaFunction *function,
             gconstpointer data G_GNUC_UNUSED)
{
  return pa_function_count_all_calls (function);
}

const PaFunction *
pa_study_find_most_called (const PaStudy *study)
{
  return find_top (study, score_calls, NULL);
}

gboolean
pa_study_is_enclosing (const PaStudy *study, const PaFunction *function)
{
  const PaProfile *profile = pa_study_get_profile (study);
  double least = function->callees && !function->callers ? ROOT_SHARE : ENCLOSING_SHARE;
  return pa_profile_share (profile, function->inclusive) >= least
         && !(pa_profile_share (profile, function->self) >= LEAST_OWN_SHARE);
}

static double
score_users (const PaStudy *study, const PaFunction *function, gconstpointer measure)
{
  return pa_study_is_users (study, function) && !pa_study_is_enclosing (study, function)
             ? (*(const PaGauge *)measure) (function)
             : PA_UNKNOWN;
}

const PaFunction *
pa_study_find_users_top (const PaStudy *study, PaGauge measure)
{
  return find_top (study, score_users, &measure);
}

const PaFunction *
pa_study_find_growing_site (const PaStudy *study)
{
  const PaProfile *profile = pa_study_get_profile (study);
  const PaFunction *best = NULL;
  double most = 0;
  for (guint i = 0; i < MIN (profile->ranking->len, MOST_SITES); i++) {
    g_autoptr (GArray) series = pa_series_new_site (profile, profile->ranking->pdata[i]);
    PaTrend trend = pa_trend_measure (series);
    if (trend.shape == PA_SHAPE_GROWING && trend.growth > most) {
      most = trend.growth;
      best = profile->ranking->pdata[i];
    }
  }
  return best;
}
