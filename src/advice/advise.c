/* Studies each profile, runs the rules, and ranks the findings. */
#include "advice/advise.h"

#include "advice/baselines.h"
#include "advice/engine.h"
#include "advice/joining.h"
#include "advice/merging.h"
#include "advice/ranking.h"
#include "advice/reading.h"
#include "advice/runs.h"
#include "advice/status.h"
#include "advice/superseding.h"
#include "advice/tolerances.h"

static void
run_rules (const PaAnalysis *analysis, const PaRun *run, const GPtrArray *all)
{
  for (guint i = 0; i < run->studies->len; i++) {
    PaStudy *study = run->studies->pdata[i];
    guint index = pa_analysis_get_index (analysis, pa_study_get_profile (study));
    GPtrArray *findings = all->pdata[index];
    g_ptr_array_set_size (findings, 0);
    pa_study_restore_trust (study);
    /* A repeat is still studied, for what can be trusted in it. */
    pa_engine_run_profile (analysis->rules, study, findings);
    if (pa_runs_is_repeat (analysis, index))
      g_ptr_array_set_size (findings, 0);
  }
}

/* In the second round each report's rules know the trust and the findings of all the others, so
 * their order does not matter. */
static void
judge_run (const PaAnalysis *analysis, PaRun *run, const GPtrArray *all)
{
  run_rules (analysis, run, all);
  if (pa_run_is_shared (run->studies->pdata[0])) {
    pa_merging_publish (analysis, run, all);
    run_rules (analysis, run, all);
    pa_merging_merge (analysis, run, all);
  }
  pa_merging_publish (analysis, run, all);
}

/* An array of findings for each profile. */
static GPtrArray *
study_profiles (PaAnalysis *analysis)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < analysis->profiles->len; i++) {
    PaStudy *study =
        pa_study_new (pa_rule_set_get_families (analysis->rules), analysis->profiles->pdata[i],
                      pa_analysis_get_source (analysis, i));
    pa_study_set_diff (study, i < analysis->n_baselines ? NULL : analysis->diff);
    g_ptr_array_add (analysis->studies, study);
    g_ptr_array_add (all, pa_findings_new ());
  }
  pa_joining_make_runs (analysis);
  for (guint i = 0; i < analysis->runs->len; i++)
    judge_run (analysis, analysis->runs->pdata[i], all);
  return all;
}

/* The smaller runs of a series would only say the same with fewer samples. */
static void
take_findings (PaAnalysis *analysis, const GPtrArray *all)
{
  for (guint i = analysis->n_baselines; i < all->len; i++) {
    if (!analysis->sizes || !pa_study_is_earlier (analysis->studies->pdata[i]))
      g_ptr_array_extend_and_steal (analysis->findings, g_ptr_array_ref (all->pdata[i]));
  }
}

static void
make_verdicts (PaAnalysis *analysis)
{
  PaTolerances tolerances = pa_tolerances_read (analysis->rules);
  for (guint i = 0; i < analysis->comparisons->len; i++) {
    const PaComparison *comparison = analysis->comparisons->pdata[i];
    g_hash_table_insert (analysis->verdicts, (gpointer)comparison->after,
                         pa_verdict_new (comparison, &tolerances));
  }
}

static void
word_verdict (const PaAnalysis *analysis, const PaVerdict *verdict, GPtrArray *findings)
{
  PaStudy *after = verdict->comparison->after_study;
  pa_engine_run_several (analysis->rules, PA_TARGET_PAIR, pa_value_object (after, verdict), after,
                         findings);
}

/* A change for the worse cannot be in a baseline. Notes, such as an improvement, have no status. */
static void
mark_changes_new (const PaAnalysis *analysis)
{
  const GPtrArray *findings = analysis->findings;
  for (guint i = 0; i < findings->len; i++) {
    PaFinding *finding = findings->pdata[i];
    if (finding->rule->kind == PA_KIND_COMPARISON && finding->severity > PA_SEVERITY_NOTE
        && !pa_analysis_is_earlier (analysis, finding->profile))
      finding->status = PA_STATUS_NEW;
  }
}

static void
judge_series (PaAnalysis *analysis, const GArray *series)
{
  PaStudy *largest = g_array_index (series, PaSizedRun, series->len - 1).study;
  pa_engine_run_several (analysis->rules, PA_TARGET_SERIES, pa_value_object (largest, series),
                         largest, analysis->findings);
  pa_findings_drop_superseded (analysis->findings, 0);
}

gboolean
pa_analysis_run (PaAnalysis *analysis, GError **error)
{
  g_autoptr (GPtrArray) findings = study_profiles (analysis);
  g_autoptr (GArray) series = NULL;
  if (analysis->n_baselines > 0 && !pa_baselines_pair (analysis, error))
    return FALSE;
  if (analysis->sizes && !(series = pa_runs_order_by_size (analysis, error)))
    return FALSE;
  if (analysis->n_baselines == 0 && !series)
    pa_runs_pair_in_texts (analysis);
  pa_joining_mark_earlier (analysis);
  make_verdicts (analysis);
  if (analysis->n_baselines > 0)
    pa_statuses_set (analysis, findings);

  take_findings (analysis, findings);
  for (guint i = 0; i < analysis->comparisons->len; i++)
    word_verdict (analysis, pa_analysis_get_verdict (analysis, analysis->comparisons->pdata[i]),
                  analysis->findings);
  if (analysis->n_baselines > 0)
    mark_changes_new (analysis);
  if (series)
    judge_series (analysis, series);
  pa_findings_rank (analysis->findings, analysis);
  pa_findings_rank (analysis->gone, analysis);
  return TRUE;
}

PaFinding *
pa_analysis_judge_rest (const PaAnalysis *analysis, const PaComparison *comparison,
                        const GPtrArray *excused)
{
  g_autoptr (PaComparison) rest =
      pa_comparison_new (comparison->baselines, comparison->after_study);
  rest->has_baseline = comparison->has_baseline;
  pa_comparison_excuse (rest, excused);
  g_autoptr (PaVerdict) verdict =
      pa_verdict_new (rest, &pa_analysis_get_verdict (analysis, comparison)->tolerances);
  g_autoptr (GPtrArray) findings = pa_findings_new ();
  word_verdict (analysis, verdict, findings);
  const PaRule *rule = pa_tolerances_find_rule (analysis->rules, PA_OUTCOME_WORSE);
  for (guint i = 0; i < findings->len && verdict->outcome == PA_OUTCOME_WORSE; i++) {
    if (((const PaFinding *)findings->pdata[i])->rule == rule)
      return g_ptr_array_steal_index (findings, i);
  }
  return NULL;
}
