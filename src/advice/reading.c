/* Decides whose source is wanted. */
#include "advice/reading.h"

#include "advice/runs.h"
#include "source/diff-source.h"
#include "source/diff-study.h"
#include "study/located.h"

/* A study has a price, and a text of many reports is no post about code. */
enum { MOST_PROFILES = 8 };

static const PaFunction entry = { .name = "main" };

/* In a report without callers, the code that calls a hot library routine may have no row. */
static gboolean
lacks_main (const PaProfile *profile)
{
  return profile->arcs->len == 0 && profile->ranking->len > 0 && profile->unit != PA_UNIT_BYTES
         && !(profile->flags & PA_PROFILE_NOT_FUNCTIONS)
         && !pa_profile_find_function (profile, pa_span ("main"));
}

/* It costs nothing itself and is in no ranking, but that code is read as a part of it. */
static void
add_main (PaProfile *profile, const PaIndex *index)
{
  if (lacks_main (profile) && pa_index_find (index, PA_ENTRY_FUNCTION, pa_span ("main"))->len > 0)
    pa_profile_add_function (profile, pa_span ("main"))->self = 0;
}

static void
add_wanted (GArray *all, const PaProfile *profile, const PaFunction *function)
{
  PaWanted wanted = pa_wanted_make (profile, function, NULL);
  g_array_append_val (all, wanted);
}

static guint
get_first_read (const PaAnalysis *analysis)
{
  return MAX (analysis->n_baselines + MOST_PROFILES, analysis->profiles->len) - MOST_PROFILES;
}

static void
read_files (PaAnalysis *analysis, const PaSourceFiles *files)
{
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (PaWanted));
  g_array_set_clear_func (wanted, (GDestroyNotify)pa_wanted_clear);
  for (guint i = analysis->profiles->len; i-- > get_first_read (analysis);) {
    const PaProfile *profile = analysis->profiles->pdata[i];
    g_autoptr (PaStudy) study =
        pa_study_new (pa_rule_set_get_families (analysis->rules), profile, NULL);
    g_autoptr (GPtrArray) functions = pa_study_dup_worth_reading (study);
    for (guint f = 0; f < functions->len; f++)
      add_wanted (wanted, profile, functions->pdata[f]);
    /* To search a whole tree for it is worth while only where a library has the cost. */
    if (lacks_main (profile) && !pa_study_is_users (study, profile->ranking->pdata[0]))
      add_wanted (wanted, profile, &entry);
  }
  pa_sources_add_tree (analysis->sources, files, wanted);
}

/* The user's function with the most cost in itself and in the libraries that it calls. */
static const PaFunction *
find_busiest (PaStudy *study)
{
  const GPtrArray *hot = pa_study_get_hot (study);
  const PaFunction *busiest = NULL;
  double most = 0;
  for (guint i = 0; i < hot->len; i++) {
    const PaFunction *function = hot->pdata[i];
    double cost = pa_or_zero (function->self);
    for (const PaArc *arc = function->callees; arc; arc = arc->next_callee)
      cost += pa_study_is_users (study, arc->callee) ? 0 : pa_or_zero (arc->cost);
    if (pa_study_is_users (study, function) && cost > most) {
      busiest = function;
      most = cost;
    }
  }
  return busiest;
}

static void
add_stand_in (PaAnalysis *analysis, const PaProfile *profile)
{
  g_autoptr (PaStudy) study =
      pa_study_new (pa_rule_set_get_families (analysis->rules), profile, NULL);
  const PaFunction *busiest = find_busiest (study);
  g_auto (PaWanted) wanted = pa_wanted_make (profile, busiest ? busiest : &entry, NULL);
  pa_sources_add_stand_in (analysis->sources, &wanted);
}

static void
read_posts (PaAnalysis *analysis)
{
  g_autoptr (GPtrArray) together = g_ptr_array_new ();
  for (guint i = analysis->n_baselines; i < analysis->profiles->len; i++) {
    const PaProfile *profile = analysis->profiles->pdata[i];
    g_ptr_array_add (together, (gpointer)profile);
    if (i + 1 < analysis->profiles->len && !pa_runs_starts_input (analysis, i + 1))
      continue;
    pa_sources_add_post (analysis->sources, profile->input, together);
    g_ptr_array_set_size (together, 0);
  }
}

void
pa_analysis_read_source (PaAnalysis *analysis, const PaSourceFiles *files)
{
  if (analysis->diff)
    pa_diff_study_lines (analysis->diff);
  if (analysis->diff && files)
    pa_diff_attach_source (analysis->diff, files);
  if (files)
    read_files (analysis, files);
  else
    read_posts (analysis);
  const PaIndex *index = pa_sources_get_index (analysis->sources);
  for (guint i = get_first_read (analysis); i < analysis->profiles->len; i++) {
    if (pa_index_get_extent (index) == PA_EXTENT_POST)
      add_stand_in (analysis, analysis->profiles->pdata[i]);
    add_main (analysis->profiles->pdata[i], index);
  }
}

const PaIndex *
pa_analysis_get_source (const PaAnalysis *analysis, guint profile)
{
  return profile < analysis->n_baselines ? NULL : pa_sources_get_index (analysis->sources);
}
