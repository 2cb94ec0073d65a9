/* Sorts an analysis into what a reader gets to see. */
#include "output/plan.h"

#include "advice/runs.h"

/* How many are shown without --all. */
enum { MOST_WARNINGS = 3, MOST_OVERVIEWS = 2 };

static guint
limit (const PaDocument *document, guint count, guint most)
{
  return document->show_all ? count : MIN (count, most);
}

static void
clear_overview (gpointer data)
{
  PaOverview *overview = data;
  g_free (overview->text);
  g_array_unref (overview->citations);
}

static PaPlan *
new_empty_plan (void)
{
  PaPlan *plan = g_new0 (PaPlan, 1);
  plan->baselines = g_ptr_array_new ();
  plan->profiles = g_ptr_array_new ();
  plan->comparisons = g_ptr_array_new ();
  plan->findings = g_ptr_array_new ();
  plan->accepted = g_ptr_array_new ();
  plan->gone = g_ptr_array_new ();
  plan->overviews = g_array_new (FALSE, FALSE, sizeof (PaOverview));
  plan->warnings = g_array_new (FALSE, FALSE, sizeof (PaNotice));
  g_array_set_clear_func (plan->overviews, clear_overview);
  return plan;
}

void
pa_plan_free (PaPlan *plan)
{
  g_ptr_array_unref (plan->baselines);
  g_ptr_array_unref (plan->profiles);
  g_ptr_array_unref (plan->comparisons);
  g_ptr_array_unref (plan->findings);
  g_ptr_array_unref (plan->accepted);
  g_ptr_array_unref (plan->gone);
  g_array_unref (plan->overviews);
  g_array_unref (plan->warnings);
  g_free (plan);
}

static void
add_profile (PaPlan *plan, PaProfile *profile, gboolean is_baseline)
{
  g_ptr_array_add (is_baseline ? plan->baselines : plan->profiles, profile);
  for (guint i = 0; i < profile->warnings->len; i++) {
    PaNotice notice = { profile, &g_array_index (profile->warnings, PaWarning, i) };
    g_array_append_val (plan->warnings, notice);
  }
}

static gboolean
any_tells_of_cost (const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++) {
    if (((const PaFinding *)findings->pdata[i])->rule->kind == PA_KIND_COST)
      return TRUE;
  }
  return FALSE;
}

/* Of runs at several sizes, the largest speaks for all. */
static void
add_overviews (PaPlan *plan, const PaDocument *document)
{
  const GPtrArray *profiles = plan->profiles;
  guint start = document->analysis->sizes ? profiles->len - 1 : 0;
  guint end = start + limit (document, profiles->len - start, MOST_OVERVIEWS);
  for (guint i = start; i < end; i++) {
    PaOverview overview = { .citations = pa_citations_new () };
    overview.text =
        pa_describe_costliest (document->analysis, profiles->pdata[i], overview.citations);
    if (overview.text)
      g_array_append_val (plan->overviews, overview);
    else
      clear_overview (&overview);
  }
}

static void
finish (PaPlan *plan, const PaDocument *document)
{
  if (plan->findings->len == 0)
    plan->silence = pa_describe_silence (document->analysis, plan->profiles, plan->comparisons);
  plan->n_in_full = limit (document, plan->findings->len, PA_MOST_IN_FULL);
  plan->n_warnings_shown = limit (document, plan->warnings->len, MOST_WARNINGS);
  if (!any_tells_of_cost (plan->findings))
    add_overviews (plan, document);
}

/* HOMES has the plan of each profile. */
static void
distribute (const PaAnalysis *analysis, PaPlan *const *homes)
{
  for (guint i = 0; i < analysis->findings->len; i++) {
    PaFinding *finding = analysis->findings->pdata[i];
    PaPlan *plan = homes[pa_analysis_get_index (analysis, finding->profile)];
    g_ptr_array_add (finding->accepted ? plan->accepted : plan->findings, finding);
  }
  for (guint i = 0; i < analysis->comparisons->len; i++) {
    PaComparison *comparison = analysis->comparisons->pdata[i];
    PaPlan *plan = homes[pa_analysis_get_index (analysis, comparison->after)];
    g_ptr_array_add (plan->comparisons, comparison);
  }
}

static gboolean
starts_group (const PaAnalysis *analysis, guint index)
{
  return index > analysis->n_baselines && !pa_analysis_unites_inputs (analysis)
         && pa_runs_starts_input (analysis, index);
}

static GPtrArray *
new_plans (const PaDocument *document, gboolean by_group)
{
  const PaAnalysis *analysis = document->analysis;
  GPtrArray *plans = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_plan_free);
  g_autofree PaPlan **homes = g_new (PaPlan *, analysis->profiles->len);
  g_ptr_array_add (plans, new_empty_plan ());
  for (guint i = 0; i < analysis->profiles->len; i++) {
    if (by_group && starts_group (analysis, i))
      g_ptr_array_add (plans, new_empty_plan ());
    homes[i] = plans->pdata[plans->len - 1];
    add_profile (homes[i], analysis->profiles->pdata[i], i < analysis->n_baselines);
  }
  distribute (analysis, homes);
  g_ptr_array_extend (((PaPlan *)plans->pdata[plans->len - 1])->gone, analysis->gone, NULL, NULL);
  for (guint i = 0; i < plans->len; i++)
    finish (plans->pdata[i], document);
  return plans;
}

PaPlan *
pa_plan_new (const PaDocument *document)
{
  g_autoptr (GPtrArray) plans = new_plans (document, FALSE);
  return g_ptr_array_steal_index (plans, 0);
}

GPtrArray *
pa_plans_new (const PaDocument *document)
{
  return new_plans (document, TRUE);
}

gboolean
pa_plan_is_history (const PaAnalysis *analysis, const PaFinding *finding)
{
  return finding->rule->kind != PA_KIND_COMPARISON
         && pa_analysis_is_earlier (analysis, finding->profile);
}

gboolean
pa_plan_lacks_failure (const PaAnalysis *analysis, const PaProfile *profile)
{
  return profile->times.failure_place != PA_NOWHERE
         && !pa_profile_is (profile, PA_TRAIT_POST_MORTEM)
         && !pa_analysis_find_verdict (analysis, profile)
         && !pa_analysis_is_earlier (analysis, profile);
}
