/* Words a failure, or the findings on a report's trust and its warnings, for the student. */
#include "teach/feedback.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "study/cost.h"

const char *
pa_feedback_get_for_failure (const GError *failure)
{
  switch (failure->domain == PA_ERROR ? failure->code : PA_ERROR_INPUT) {
  case PA_ERROR_EMPTY:
    return _ ("Your file is empty. The profiler may have failed, and printed the reason on the "
              "screen. Run it again, and open the file before you hand it in.");
  case PA_ERROR_NOT_TEXT:
    return _ (
        "Your file is not plain text. A screenshot, a PDF, a document or an archive cannot be "
        "read. Save what the profiler prints with > report.txt, and hand in that file.");
  case PA_ERROR_PROGRAM:
    return _ (
        "Your file is the program or its source, and not the profiler's report on it. Profile "
        "the program, and hand in the text that the profiler prints.");
  case PA_ERROR_NO_NAMES:
    return _ (
        "Your file is gmon.out, the raw data, which cannot be read without your program. Hand "
        "in the text that gprof makes of the two:\n  gprof ./program gmon.out > report.txt");
  case PA_ERROR_NO_REPORT:
    return _ (
        "Your file has no table from a profiler. It may be your program's own output, or only "
        "the profiler's explanations. Hand in all that the profiler prints, unchanged.");
  case PA_ERROR_COMPLAINT:
    return failure->message;
  default:
    return NULL;
  }
}

static gboolean
is_spoilt (PaStudy *study, const PaProfile *profile)
{
  return pa_study_get_voided (study) != 0 || profile->flags & PA_PROFILE_CUT_OFF
         || (pa_profile_is (profile, PA_TRAIT_INSTRUMENTED) && pa_study_count_calls (study) == 0);
}

static void
append_problem (GString *out, const char *problem)
{
  /* Translators: %s is a finding, such as "no function has a call count". */
  g_string_append_printf (out->len > 0 ? g_string_append_c (out, '\n') : out,
                          _ ("Your report has a problem: %s."), problem);
}

static void
append_findings (GString *out, const PaAnalysis *analysis, const PaProfile *profile)
{
  for (guint i = 0; i < analysis->findings->len; i++) {
    const PaFinding *finding = analysis->findings->pdata[i];
    if (finding->profile != profile || finding->rule->kind != PA_KIND_TRUST || finding->accepted)
      continue;
    append_problem (out, finding->message);
    if (finding->why)
      pa_text_append_sentence (out, finding->why);
    pa_text_append_sentence (out, finding->advice);
  }
}

/* One edit or broken line often sets off many warnings, so the first stands for all. */
static void
append_first_warning (GString *out, const PaProfile *profile)
{
  if (profile->warnings->len == 0)
    return;
  const PaWarning *warning = &g_array_index (profile->warnings, PaWarning, 0);
  guint number = (guint)pa_input_get_line_number (profile->input, warning->place);
  g_autofree char *line = g_strdup_printf (_ ("line %u: "), number);
  g_autofree char *problem = g_strconcat (line, warning->message, NULL);
  append_problem (out, problem);
}

char *
pa_feedback_dup_for_report (const PaAnalysis *analysis, const PaProfile *profile)
{
  GString *out = g_string_new (NULL);
  if (is_spoilt (pa_analysis_get_study (analysis, profile), profile))
    append_findings (out, analysis, profile);
  for (guint i = 0; i < analysis->profiles->len; i++)
    append_first_warning (out, analysis->profiles->pdata[i]);
  return g_string_free (out, out->len == 0);
}
