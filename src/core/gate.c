/* --fail-on. It judges the later run alone, and never passes in silence where it cannot judge. */
#include "core/gate.h"

#include "advice/tolerances.h"
#include "base/fail.h"
#include "base/i18n.h"
#include "output/describe.h"
#include "rules/program.h"

#define CONDITION_NEW "new"

static gboolean
check_condition (const char *condition, const PaRuleSet *rules, gboolean allows_new, GError **error)
{
  PaSeverity severity;
  if (g_str_equal (condition, CONDITION_NEW))
    return allows_new
           || pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), "--fail-on new", "--baseline");
  g_autoptr (GError) no_rule = NULL;
  return pa_severity_parse (condition, &severity)
         || pa_rule_set_find (rules, condition, &no_rule)
         /* Translators: %s is a sentence that says that there is no such rule. */
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--fail-on takes high, medium, low, note, new or a rule. %s"),
                     no_rule->message);
}

gboolean
pa_gate_check (const PaGate *gate, const PaRuleSet *rules, gboolean has_baseline, GError **error)
{
  const GPtrArray *conditions = gate->conditions, *acceptances = gate->acceptances;
  for (guint i = 0; conditions && i < conditions->len; i++) {
    if (!check_condition (conditions->pdata[i], rules, has_baseline || gate->is_standing, error))
      return FALSE;
  }
  for (guint i = 0; acceptances && i < acceptances->len; i++) {
    if (!pa_rule_set_find (rules, ((const PaAcceptance *)acceptances->pdata[i])->rule, error)) {
      g_prefix_error (error, "%s: ", gate->path);
      return FALSE;
    }
  }
  return TRUE;
}

static char *
dup_unused_note (const PaAcceptance *acceptance, const char *path)
{
  g_autofree char *entry = g_strjoin (" ", acceptance->rule, acceptance->function, NULL);
  /* Translators: the configuration file, and a rule with a function. */
  return g_strdup_printf (
      _ ("%s accepts '%s', which did not occur. If it is fixed, remove that entry."), path, entry);
}

static gboolean
meets (const PaFinding *finding, const char *condition)
{
  PaSeverity severity;
  if (finding->accepted)
    return FALSE;
  if (pa_severity_parse (condition, &severity))
    return finding->severity >= severity;
  if (g_str_equal (condition, CONDITION_NEW))
    return finding->status == PA_STATUS_NEW;
  return g_str_equal (condition, finding->rule->id);
}

/* The option without which CONDITION cannot be met, where that is missing; else NULL. */
static const char *
get_missing_option (const PaAnalysis *analysis, const char *condition)
{
  const PaRule *rule = pa_rule_set_find (analysis->rules, condition, NULL);
  PaTarget target = rule ? rule->program->target : 0;
  gboolean has_two_runs = analysis->comparisons->len + analysis->n_baselines > 0;
  for (guint i = 0; i < analysis->profiles->len; i++)
    has_two_runs |= pa_profile_get_kind (analysis->profiles->pdata[i]) == PA_REPORT_DIFF;
  if (target == PA_TARGET_PAIR && !has_two_runs)
    return "--baseline";
  return target == PA_TARGET_SERIES && !analysis->sizes ? "--sizes" : NULL;
}

/* Names the most important finding that meets CONDITION. */
static void
add_hit (const PaAnalysis *analysis, const char *condition, GPtrArray *hits)
{
  for (guint i = 0; i < analysis->findings->len; i++) {
    const PaFinding *finding = analysis->findings->pdata[i];
    if (!meets (finding, condition) || pa_analysis_is_earlier (analysis, finding->profile))
      continue;
    /* Translators: a condition, a severity, a rule, and the finding's headline. */
    g_ptr_array_add (hits, g_strdup_printf (_ ("--fail-on %s was met by %s[%s]: %s"), condition,
                                            pa_describe_severity (finding->severity),
                                            finding->rule->id, finding->message));
    return;
  }
}

/* Why CONDITION cannot be met with these rules; else NULL. */
static char *
dup_disabled (const PaRuleSet *rules, const char *condition)
{
  const PaRule *rule = g_str_equal (condition, CONDITION_NEW)
                           ? pa_tolerances_find_rule (rules, PA_OUTCOME_WORSE)
                           : pa_rule_set_find (rules, condition, NULL);
  if (!rule || !rule->is_disabled)
    return NULL;
  return g_strdup_printf (
      _ ("--fail-on %s needs the rule %s, which is disabled. Enable it, or drop that condition."),
      condition, rule->id);
}

static char *
dup_unpaired (const PaProfile *profile)
{
  g_autofree char *place = pa_describe_place (profile->input, profile->first);
  /* Translators: %s is a file and a line. */
  return g_strdup_printf (_ ("No baseline has a report of the same program and kind as the one at "
                             "%s. Record a baseline of that program with the same profiler."),
                          place);
}

static char *
dup_obstacle (const PaVerdict *verdict)
{
  const PaProfile *profile = pa_study_get_profile (verdict->obstructed);
  g_autofree char *place = pa_describe_place (profile->input, profile->first);
  if (verdict->obstacle == PA_OBSTACLE_FAILED)
    return pa_describe_failure (profile);
  /* Translators: in these two, %s is a file and a line. */
  if (verdict->obstacle == PA_OBSTACLE_CUT)
    return g_strdup_printf (_ ("The report at %s is cut off, and what is left does not give the "
                               "run's total. Give the whole report."),
                            place);
  return g_strdup_printf (_ ("The report at %s holds no measurement. Profile that run again."),
                          place);
}

/* The first reason why the runs cannot be judged against their baselines; else NULL. */
static char *
dup_doubt (const PaAnalysis *analysis, const GPtrArray *conditions)
{
  char *doubt = NULL;
  for (guint i = 0; i < conditions->len && !doubt; i++)
    doubt = dup_disabled (analysis->rules, conditions->pdata[i]);
  g_autoptr (GPtrArray) verdicts = pa_analysis_dup_last_verdicts (analysis);
  for (guint i = 0; i < verdicts->len && !doubt; i++) {
    const PaVerdict *verdict = verdicts->pdata[i];
    doubt = verdict->obstructed ? dup_obstacle (verdict) : NULL;
  }
  return !doubt && analysis->unpaired->len > 0 ? dup_unpaired (analysis->unpaired->pdata[0])
                                               : doubt;
}

/* A gate that cannot fail says so. The configuration's conditions serve all kinds of runs. */
static void
note_idle (const PaGate *gate, const PaAnalysis *analysis, const char *condition, GPtrArray *notes)
{
  const char *missing = get_missing_option (analysis, condition);
  g_autofree char *option = g_strconcat ("--fail-on ", condition, NULL);
  char *disabled = analysis->n_baselines == 0 ? dup_disabled (analysis->rules, condition) : NULL;
  if (disabled)
    g_ptr_array_add (notes, disabled);
  else if (missing && !gate->is_standing)
    g_ptr_array_add (notes, g_strdup_printf (_ ("%s needs %s."), option, missing));
}

static gboolean
watches_rises (const PaRuleSet *rules, const GPtrArray *conditions)
{
  const PaRule *rule = pa_tolerances_find_rule (rules, PA_OUTCOME_WORSE);
  for (guint i = 0; rule && i < conditions->len; i++) {
    PaSeverity severity;
    if (g_str_equal (conditions->pdata[i], CONDITION_NEW)
        || g_str_equal (conditions->pdata[i], rule->id)
        || pa_severity_parse (conditions->pdata[i], &severity))
      return TRUE;
  }
  return FALSE;
}

/* To fail on these would fail on every busy runner. */
static void
remark_on_doubtful_rises (const PaAnalysis *analysis, GPtrArray *remarks)
{
  g_autoptr (GPtrArray) verdicts = pa_analysis_dup_last_verdicts (analysis);
  for (guint i = 0; i < verdicts->len; i++) {
    const PaVerdict *verdict = verdicts->pdata[i];
    const PaProfile *run = verdict->comparison->after;
    g_autofree char *place = pa_describe_place (run->input, run->first);
    if (pa_verdict_is_doubtful_rise (verdict))
      /* Translators: %s is a file and a line. */
      g_ptr_array_add (
          remarks,
          g_strdup_printf (_ ("The gate passes, although the run at %s took longer. These reports "
                              "cannot tell whether the program or a busy machine is the cause."),
                           place));
  }
}

gboolean
pa_gate_apply (const PaGate *gate, PaAnalysis *analysis, GPtrArray *notes, GPtrArray *remarks,
               gboolean *is_met, GError **error)
{
  const GPtrArray *conditions = gate->conditions;
  g_autoptr (GPtrArray) unused =
      gate->acceptances ? pa_accept_findings (gate->acceptances, analysis) : NULL;
  for (guint i = 0; unused && i < unused->len; i++)
    g_ptr_array_add (notes, dup_unused_note (unused->pdata[i], gate->path));
  if (!conditions || conditions->len == 0) {
    if (analysis->unpaired->len > 0)
      g_ptr_array_add (notes, dup_unpaired (analysis->unpaired->pdata[0]));
    return TRUE;
  }
  guint n_before = remarks->len;
  for (guint i = 0; i < conditions->len; i++) {
    note_idle (gate, analysis, conditions->pdata[i], notes);
    add_hit (analysis, conditions->pdata[i], remarks);
  }
  *is_met |= remarks->len > n_before;
  g_autofree char *doubt = analysis->n_baselines > 0 ? dup_doubt (analysis, conditions) : NULL;
  if (!*is_met && !doubt && watches_rises (analysis->rules, conditions))
    remark_on_doubtful_rises (analysis, remarks);
  /* Translators: %s is a sentence that says why, and what to do. */
  return !doubt || pa_fail (error, PA_ERROR_COMPARE, _ ("The gate cannot judge. %s"), doubt);
}
