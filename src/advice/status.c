/* A finding is new or gone only if the other run lacks it and its own cost moved. Findings rest on
 * shares, so they also come and go when other code changes. */
#include "advice/status.h"

#include "model/heap.h"
#include "study/shift.h"

/* How far a finding's stake may be off its functions' own share, by rounding. */
#define SHARE_ROUNDING 0.001
/* What a figure of the heap other than its peak must move by. */
#define HEAP_FACTOR 2

/* Which member of a family leads is often chance, so the user's function counts for more. */
static gboolean
is_same_finding (const PaComparison *comparison, const PaFinding *before, const PaFinding *after)
{
  if (before->rule != after->rule)
    return FALSE;
  const PaFunction *old = before->culprit && after->culprit ? before->culprit : before->subject;
  const PaFunction *new = before->culprit && after->culprit ? after->culprit : after->subject;
  if (!old || !new || (!before->culprit && !after->culprit && before->covers))
    return TRUE;
  const PaChange *change = pa_comparison_find (comparison, new);
  return g_str_equal (old->name, new->name) || (change && change->before == old);
}

static void
match (const PaComparison *comparison, const GPtrArray *earlier, const GPtrArray *later)
{
  for (guint i = 0; i < later->len; i++) {
    PaFinding *finding = later->pdata[i];
    for (guint j = 0; j < earlier->len; j++) {
      PaFinding *old = earlier->pdata[j];
      if (is_same_finding (comparison, old, finding))
        finding->status = old->status = PA_STATUS_STILL_THERE;
    }
  }
}

/* A leak, or a flood of short-lived blocks, need not move the peak. */
static gboolean
has_worse_heap (const PaProfile *profile, const PaProfile *other)
{
  for (guint i = 0; i < profile->metrics->len; i++) {
    const PaMetric *metric = profile->metrics->pdata[i];
    const PaMetric *like = pa_profile_find_metric (other, metric->name);
    if (like && metric->total > HEAP_FACTOR * like->total)
      return TRUE;
  }
  const PaSnapshot *last = pa_heap_get_last (profile), *others = pa_heap_get_last (other);
  return last && others && last->total > HEAP_FACTOR * others->total
         && HEAP_FACTOR * last->total >= profile->total;
}

static PaShift
get_shift (const PaComparison *comparison, const PaFinding *finding, PaStudy *study)
{
  PaGroup *group = finding->covers;
  if (!group && finding->subject)
    group = pa_study_get_function_group (study, finding->subject);
  if (!group)
    return (PaShift){ study == comparison->after_study ? comparison->rise : -comparison->rise,
                      comparison->noise };
  gboolean is_self =
      finding->stake <= pa_profile_share (finding->profile, group->self) + SHARE_ROUNDING;
  return pa_comparison_get_shift (comparison, group, is_self);
}

/* Whether what FINDING is about costs clearly more in its own run than in the other. */
static gboolean
costs_more (const PaVerdict *verdict, const PaFinding *finding)
{
  const PaComparison *comparison = verdict->comparison;
  gboolean is_later = finding->profile == comparison->after;
  if (verdict->outcome == PA_OUTCOME_UNKNOWN || verdict->outcome == PA_OUTCOME_MACHINE)
    return FALSE;
  if (finding->profile->unit == PA_UNIT_BYTES && verdict->outcome == PA_OUTCOME_SAME)
    return has_worse_heap (finding->profile, is_later ? comparison->before : comparison->after);
  PaShift shift = get_shift (comparison, finding,
                             is_later ? comparison->after_study : comparison->before_study);
  return shift.excess > fmax (shift.noise, comparison->spread)
         && shift.excess >= pa_verdict_get_least_change (verdict, is_later);
}

/* For a finding that the other run lacks: MOVED where that is news. */
static PaStatus
get_status (const PaVerdict *verdict, const PaFinding *finding, PaStatus moved)
{
  gboolean is_news = finding->rule->kind == PA_KIND_COST && finding->severity >= PA_SEVERITY_MEDIUM
                     && costs_more (verdict, finding);
  return is_news ? moved : PA_STATUS_NONE;
}

static GPtrArray *
get_findings (const PaAnalysis *analysis, const GPtrArray *findings, const PaProfile *profile)
{
  return findings->pdata[pa_analysis_get_index (analysis, profile)];
}

/* The baseline's source is not read, so it lacks every finding on code. One on lines that the diff
 * leaves alone was there too, unless most of its cost is new. */
static gboolean
is_in_old_code (const PaAnalysis *analysis, const PaComparison *comparison,
                const PaFinding *finding)
{
  return analysis->diff && finding->code && !pa_finding_find_changed_code (finding, analysis->diff)
         && 2 * get_shift (comparison, finding, comparison->after_study).excess
                < finding->stake * comparison->total_after;
}

/* A finding is new only if none of the baselines has it. */
static void
mark_later (const PaAnalysis *analysis, const GPtrArray *findings, const PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  const GPtrArray *later = get_findings (analysis, findings, comparison->after);
  for (guint i = 0; i < comparison->baselines->len; i++) {
    const PaProfile *baseline = pa_study_get_profile (comparison->baselines->pdata[i]);
    match (comparison, get_findings (analysis, findings, baseline), later);
  }
  for (guint i = 0; i < later->len; i++) {
    PaFinding *finding = later->pdata[i];
    if (finding->status == PA_STATUS_NONE)
      finding->status = is_in_old_code (analysis, comparison, finding)
                            ? PA_STATUS_STILL_THERE
                            : get_status (verdict, finding, PA_STATUS_NEW);
  }
}

static void
take_gone (PaAnalysis *analysis, const GPtrArray *findings, const PaVerdict *verdict)
{
  GPtrArray *earlier = get_findings (analysis, findings, verdict->comparison->before);
  for (guint i = 0; i < earlier->len; i++) {
    PaFinding *old = earlier->pdata[i];
    if (old && old->status == PA_STATUS_NONE
        && (old->status = get_status (verdict, old, PA_STATUS_GONE)) == PA_STATUS_GONE)
      g_ptr_array_add (analysis->gone, g_steal_pointer (&earlier->pdata[i]));
  }
}

void
pa_statuses_set (PaAnalysis *analysis, const GPtrArray *findings)
{
  g_autoptr (GPtrArray) verdicts = pa_analysis_dup_last_verdicts (analysis);
  for (guint i = 0; i < verdicts->len; i++)
    mark_later (analysis, findings, verdicts->pdata[i]);
  for (guint i = 0; i < verdicts->len; i++)
    take_gone (analysis, findings, verdicts->pdata[i]);
}
