/* The rules run over all the profiles of one invocation. */
#pragma once

#include "advice/finding.h"
#include "rules/ruleset.h"
#include "source/sources.h"
#include "study/verdict.h"

typedef struct {
  const PaRuleSet *rules;
  GPtrArray *profiles; /* owned; the baselines first, then the rest in input order */
  guint n_baselines;
  PaSources *sources;    /* of the later runs; fill it before the rules run */
  PaDiff *diff;          /* from the baselines' version to that of the later runs; owned, or NULL */
  GArray *sizes;         /* of double, one for each input after the baselines; or NULL */
  gboolean joins_inputs; /* the user says that those are all of one program and workload */

  /* Set by pa_analysis_run (). */
  GPtrArray *studies;     /* one for each profile */
  GPtrArray *runs;        /* of PaRun; each study is in one */
  GPtrArray *notes;       /* sentences on which reports were joined */
  GPtrArray *comparisons; /* of PaComparison */
  GPtrArray *findings;    /* most important first; none is about a baseline alone */
  GPtrArray *gone;        /* findings of the baseline that the later run no longer has */
  GPtrArray *unpaired;    /* later profiles of which no baseline has a counterpart */
  GHashTable *verdicts;   /* from the later profile of each comparison to its PaVerdict */
  GHashTable *indices;    /* from a profile to its place among the profiles */
} PaAnalysis;

/* The rules and the profiles' inputs must outlive it. */
PaAnalysis *pa_analysis_new (const PaRuleSet *rules);
void pa_analysis_free (PaAnalysis *analysis);

/* These take the array that pa_scan () gave. Baselines are added first. */
void pa_analysis_add_baseline (PaAnalysis *analysis, GPtrArray *profiles);
void pa_analysis_add (PaAnalysis *analysis, GPtrArray *profiles);

/* Whether the inputs are advised on together. */
static inline gboolean
pa_analysis_unites_inputs (const PaAnalysis *analysis)
{
  return analysis->sizes || analysis->joins_inputs;
}

guint pa_analysis_get_index (const PaAnalysis *analysis, const PaProfile *profile);
PaStudy *pa_analysis_get_study (const PaAnalysis *analysis, const PaProfile *profile);
const PaVerdict *pa_analysis_get_verdict (const PaAnalysis *analysis,
                                          const PaComparison *comparison);
/* The verdict in which PROFILE is the later run, or NULL. */
const PaVerdict *pa_analysis_find_verdict (const PaAnalysis *analysis, const PaProfile *profile);
/* The verdicts on the runs that no later one has replaced. */
GPtrArray *pa_analysis_dup_last_verdicts (const PaAnalysis *analysis);
/* Whether a later run has replaced that of PROFILE. */
gboolean pa_analysis_is_earlier (const PaAnalysis *analysis, const PaProfile *profile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaAnalysis, pa_analysis_free)
