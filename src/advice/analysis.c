/* Holds the profiles of one invocation, and what was found in them. */
#include "advice/analysis.h"

#include "study/run.h"

PaAnalysis *
pa_analysis_new (const PaRuleSet *rules)
{
  PaAnalysis *analysis = g_new0 (PaAnalysis, 1);
  analysis->rules = rules;
  analysis->sources = pa_sources_new ();
  analysis->profiles = pa_profile_array_new ();
  analysis->studies = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_study_free);
  analysis->runs = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_run_free);
  analysis->notes = g_ptr_array_new_with_free_func (g_free);
  analysis->comparisons = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_comparison_free);
  analysis->findings = pa_findings_new ();
  analysis->gone = pa_findings_new ();
  analysis->unpaired = g_ptr_array_new ();
  analysis->verdicts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)pa_verdict_free);
  analysis->indices = g_hash_table_new (NULL, NULL);
  return analysis;
}

void
pa_analysis_free (PaAnalysis *analysis)
{
  g_hash_table_unref (analysis->indices);
  g_hash_table_unref (analysis->verdicts);
  g_ptr_array_unref (analysis->unpaired);
  g_ptr_array_unref (analysis->gone);
  g_ptr_array_unref (analysis->findings);
  g_ptr_array_unref (analysis->comparisons);
  g_ptr_array_unref (analysis->notes);
  g_ptr_array_unref (analysis->runs);
  g_ptr_array_unref (analysis->studies);
  g_clear_pointer (&analysis->diff, pa_diff_free);
  pa_sources_free (analysis->sources);
  g_ptr_array_unref (analysis->profiles);
  g_clear_pointer (&analysis->sizes, g_array_unref);
  g_free (analysis);
}

void
pa_analysis_add (PaAnalysis *analysis, GPtrArray *profiles)
{
  for (guint i = 0; i < profiles->len; i++)
    g_hash_table_insert (analysis->indices, g_ptr_array_index (profiles, i),
                         GUINT_TO_POINTER (analysis->profiles->len + i));
  g_ptr_array_extend_and_steal (analysis->profiles, profiles);
}

void
pa_analysis_add_baseline (PaAnalysis *analysis, GPtrArray *profiles)
{
  pa_analysis_add (analysis, profiles);
  analysis->n_baselines = analysis->profiles->len;
}

guint
pa_analysis_get_index (const PaAnalysis *analysis, const PaProfile *profile)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (analysis->indices, profile));
}

PaStudy *
pa_analysis_get_study (const PaAnalysis *analysis, const PaProfile *profile)
{
  return g_ptr_array_index (analysis->studies, pa_analysis_get_index (analysis, profile));
}

const PaVerdict *
pa_analysis_get_verdict (const PaAnalysis *analysis, const PaComparison *comparison)
{
  return pa_analysis_find_verdict (analysis, comparison->after);
}

const PaVerdict *
pa_analysis_find_verdict (const PaAnalysis *analysis, const PaProfile *profile)
{
  return g_hash_table_lookup (analysis->verdicts, profile);
}

GPtrArray *
pa_analysis_dup_last_verdicts (const PaAnalysis *analysis)
{
  GPtrArray *verdicts = g_ptr_array_new ();
  for (guint i = 0; i < analysis->comparisons->len; i++) {
    const PaComparison *comparison = analysis->comparisons->pdata[i];
    if (!pa_study_is_earlier (comparison->after_study))
      g_ptr_array_add (verdicts, (gpointer)pa_analysis_get_verdict (analysis, comparison));
  }
  return verdicts;
}

gboolean
pa_analysis_is_earlier (const PaAnalysis *analysis, const PaProfile *profile)
{
  return pa_study_is_earlier (pa_analysis_get_study (analysis, profile));
}
