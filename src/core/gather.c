/* Has the host read each file, and finds the profiles in it. */
#include "core/gather.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "core/open.h"
#include "core/wrong-file.h"
#include "formats/scan.h"
#include "input/gzip.h"
#include "rules/complaint.h"

static char *
dup_explanation (const PaGathering *gathering, PaSpan text, PaSpan *line)
{
  const PaRuleSet *rules = gathering->request->rules;
  if (!rules)
    rules = gathering->host->load_rules (gathering->host->data, PA_NEED_ALL, NULL);
  return rules ? pa_complaints_dup_explanation (pa_rule_set_get_elements (rules, "complaint"), text,
                                                line)
               : NULL;
}

/* A tool that the host ran may have failed with a message that is known. */
static void
explain_failure (const PaGathering *gathering, GError *failure)
{
  PaSpan line;
  g_autofree char *explanation =
      g_error_matches (failure, PA_ERROR, PA_ERROR_TOOL)
          ? dup_explanation (gathering, pa_span (failure->message), &line)
          : NULL;
  if (explanation) {
    g_autofree char *message = failure->message;
    failure->message = g_strconcat (message, "\n", explanation, NULL);
  }
}

static gboolean
check_for_complaint (const PaGathering *gathering, const PaInput *input, GError **error)
{
  PaSpan line;
  g_autofree char *explanation = dup_explanation (gathering, pa_input_get_text (input), &line);
  return !explanation
         /* Translators: a file, a profiler's message, and sentences that explain it. */
         || pa_fail (error, PA_ERROR_COMPLAINT,
                     _ ("%s holds no report, but this message:\n  %.*s\n%s"),
                     pa_input_show_name (pa_input_get_name (input)), (int)pa_span_length (line),
                     line.start, explanation);
}

static gboolean
fail_for_no_profile (const PaGathering *gathering, const PaReport *report, const PaInput *input,
                     GError **error)
{
  const char *name = pa_input_get_name (input);
  if (report->is_stale)
    return pa_fail (
        error, PA_ERROR_NO_REPORT,
        _ ("%s is older than its program and no longer fits it. Run the program again."), name);
  if (report->command)
    return pa_fail (
        error, PA_ERROR_NO_REPORT,
        _ ("The profile holds no samples: the run was very short, only waited, or its file is "
           "incomplete. For a short run, --run --profiler callgrind counts every instruction."));
  return pa_wrong_file_check_source (name, error) && check_for_complaint (gathering, input, error)
         && pa_wrong_file_fail_text (name, pa_span_is_empty (pa_input_get_text (input)), error);
}

/* Whether PROFILES are only the times of a run whose profiler gave no report. */
static gboolean
is_failed_profiling (const PaGathering *gathering, const PaReport *report,
                     const GPtrArray *profiles)
{
  for (guint i = 0; i < profiles->len; i++) {
    const PaProfile *profile = profiles->pdata[i];
    if (!pa_profile_is (profile, PA_TRAIT_ASIDE)
        || pa_profile_get_kind (profile) != PA_REPORT_COUNTERS)
      return FALSE;
  }
  const PaProfile *first = profiles->len > 0 ? profiles->pdata[0] : NULL;
  if (!first)
    return FALSE;
  return report->command ? !pa_run_times_has_counters (&first->times)
                         : !check_for_complaint (gathering, first->input, NULL);
}

static GPtrArray *
scan_report (const PaGathering *gathering, const PaReport *report, const char *name, GError **error)
{
  g_autoptr (GError) damage = NULL;
  PaInput *input = pa_report_open (report, name, gathering->request->encoding, &damage, error);
  if (!input)
    return NULL;
  g_ptr_array_add (gathering->inputs, input);

  g_autoptr (GPtrArray) profiles = pa_scan (input);
  if (damage && profiles->len == 0) {
    g_propagate_error (error, g_steal_pointer (&damage));
    return NULL;
  }
  if (damage)
    g_ptr_array_add (gathering->notes, g_strdup (damage->message));
  for (guint i = 0; i < profiles->len && report->is_stale; i++)
    ((PaProfile *)profiles->pdata[i])->flags |= PA_PROFILE_STALE;
  /* The lines of several events cannot be told apart. */
  if (report->lines && profiles->len == 1)
    pa_lines_apply (report->lines, profiles->pdata[0]);
  if (is_failed_profiling (gathering, report, profiles))
    g_ptr_array_set_size (profiles, 0);
  return profiles->len > 0 || fail_for_no_profile (gathering, report, input, error)
             ? g_steal_pointer (&profiles)
             : NULL;
}

/* There is at least one. */
static GPtrArray *
read_profiles (const PaGathering *gathering, const char *name, PaRole role, GError **error)
{
  const PaHost *host = gathering->host;
  g_auto (PaReport) report = { 0 };
  if (host->read_report (host->data, name, role, &report, gathering->notes, error))
    return scan_report (gathering, &report, report.name ? report.name : name, error);
  if (error)
    explain_failure (gathering, *error);
  return NULL;
}

static void
set_elapsed (PaProfile *profile, double seconds)
{
  profile->times.real = seconds;
  profile->times.real_place = PA_NOWHERE;
  profile->times.queued = PA_UNKNOWN;
  profile->times.queued_place = PA_NOWHERE;
}

static gboolean
add_file (const PaGathering *gathering, const char *name, PaAnalysis *analysis, GError **error)
{
  GPtrArray *profiles = read_profiles (gathering, name, PA_ROLE_SUBJECT, error);
  if (!profiles)
    return FALSE;
  for (guint i = 0; i < profiles->len && gathering->request->elapsed > 0; i++)
    set_elapsed (profiles->pdata[i], gathering->request->elapsed);
  pa_analysis_add (analysis, profiles);
  return TRUE;
}

static gboolean
add_baselines (const PaGathering *gathering, PaAnalysis *analysis, GError **error)
{
  const GPtrArray *names = gathering->request->baselines;
  for (guint i = 0; names && i < names->len; i++) {
    GPtrArray *profiles = read_profiles (gathering, names->pdata[i], PA_ROLE_BASELINE, error);
    if (!profiles)
      return FALSE;
    pa_analysis_add_baseline (analysis, profiles);
  }
  return TRUE;
}

static gboolean
add_diff (const PaGathering *gathering, PaAnalysis *analysis, GError **error)
{
  const char *name = gathering->request->diff;
  if (!name)
    return TRUE;
  g_autoptr (GBytes) packed = gathering->host->read_diff (gathering->host->data, name, error);
  g_autoptr (GBytes) bytes =
      packed ? pa_gzip_unpack (pa_input_show_name (name), packed, error) : NULL;
  PaInput *input = bytes ? pa_input_new (name, bytes, error) : NULL;
  if (input) {
    g_ptr_array_add (gathering->inputs, input);
    analysis->diff = pa_diff_new (input, error);
  }
  return analysis->diff != NULL;
}

gboolean
pa_gather (const PaGathering *gathering, const GPtrArray *files, PaAnalysis *analysis,
           GError **error)
{
  if (!add_diff (gathering, analysis, error) || !add_baselines (gathering, analysis, error))
    return FALSE;
  for (guint i = 0, n_bad = 0; i < files->len; i++) {
    g_autoptr (GError) failure = NULL;
    if (add_file (gathering, files->pdata[i], analysis, &failure))
      continue;
    if (gathering->request->sizes || ++n_bad == files->len) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    g_ptr_array_add (gathering->failures, g_steal_pointer (&failure));
  }
  return TRUE;
}
