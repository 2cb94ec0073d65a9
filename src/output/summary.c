/* Boils each analysis down to a row of the summary. */
#include "output/summary.h"

#include "base/i18n.h"
#include "output/describe.h"
#include "output/mask.h"
#include "teach/feedback.h"

static void
clear_row (gpointer data)
{
  PaSummaryRow *row = data;
  g_free (row->file);
  g_free (row->error);
  g_free (row->feedback);
  g_free (row->first_message);
  g_clear_pointer (&row->rules, g_hash_table_unref);
}

PaSummary *
pa_summary_new (void)
{
  PaSummary *summary = g_new0 (PaSummary, 1);
  summary->rows = g_array_new (FALSE, FALSE, sizeof (PaSummaryRow));
  summary->counts = g_array_new (FALSE, FALSE, sizeof (PaRuleCount));
  g_array_set_clear_func (summary->rows, clear_row);
  return summary;
}

void
pa_summary_free (PaSummary *summary)
{
  g_array_unref (summary->rows);
  g_array_unref (summary->counts);
  g_free (summary);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  const PaRuleCount *first = a, *second = b;
  if (first->files != second->files)
    return first->files > second->files ? -1 : 1;
  return strcmp (first->rule->id, second->rule->id);
}

static void
count_rule (GArray *counts, const PaRule *rule)
{
  guint i = 0;
  while (i < counts->len && g_array_index (counts, PaRuleCount, i).rule != rule)
    i++;
  if (i == counts->len)
    g_array_append_vals (counts, &(PaRuleCount){ rule, 0 }, 1);
  g_array_index (counts, PaRuleCount, i).files++;
  g_array_sort (counts, compare_counts);
}

static PaTrusted
judge_trust (const PaAnalysis *analysis, const PaProfile *profile)
{
  PaTrust voided = pa_study_get_voided (pa_analysis_get_study (analysis, profile));
  gboolean is_doubted = voided != 0 || profile->flags & PA_PROFILE_CUT_OFF
                        || profile->warnings->len > 0 || profile->times.failure_place != PA_NOWHERE;
  for (guint i = 0; i < analysis->findings->len; i++) {
    const PaFinding *finding = analysis->findings->pdata[i];
    is_doubted |= finding->profile == profile && finding->rule->kind == PA_KIND_TRUST
                  && finding->severity >= PA_SEVERITY_MEDIUM;
  }
  return voided & PA_TRUST_TIME ? PA_TRUSTED_NO : is_doubted ? PA_TRUSTED_PARTLY : PA_TRUSTED_YES;
}

/* Of several reports in a file, the row describes the one that its first finding is about. */
void
pa_summary_add (PaSummary *summary, const PaAnalysis *analysis)
{
  const PaProfile *profile = analysis->profiles->pdata[0];
  g_autoptr (PaMask) mask = summary->redact ? pa_mask_new (analysis, NULL) : NULL;
  PaSummaryRow row = { .rules = g_hash_table_new (NULL, NULL) };
  for (guint i = 0; i < analysis->findings->len; i++) {
    const PaFinding *finding = analysis->findings->pdata[i];
    if (finding->accepted)
      continue;
    if (g_hash_table_add (row.rules, (gpointer)finding->rule))
      count_rule (summary->counts, finding->rule);
    if (!row.first_message) {
      row.first_rule = finding->rule;
      row.first_message = pa_mask_dup_text (mask, finding->message);
      profile = finding->profile;
    }
  }
  if (!row.first_message)
    row.first_message =
        g_strdup (pa_describe_silence (analysis, analysis->profiles, analysis->comparisons).text);
  row.has_failed = profile->times.failure_place != PA_NOWHERE;
  if (row.has_failed) {
    g_autofree char *message = row.first_message;
    row.first_message = g_strdup_printf ("%s (%s)", message, _ ("the program failed in this run"));
  }
  row.file = pa_mask_dup_text (mask, pa_describe_input (profile->input));
  row.format = profile->format;
  row.total = pa_profile_amount (profile, profile->total, &row.unit);
  row.total_figure = row.unit == PA_UNIT_PERCENT ? (PaFigure){ "–" } : pa_describe_amount (profile);
  row.is_total_estimated = (profile->flags & PA_PROFILE_TOTAL_ESTIMATED) != 0;
  row.trusted = judge_trust (analysis, profile);
  g_autofree char *feedback = pa_feedback_dup_for_report (analysis, profile);
  row.feedback = pa_mask_dup_text (mask, feedback);
  g_array_append_val (summary->rows, row);
}

/* Commands stand on indented lines. */
static char *
dup_one_line (const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);
  GString *out = g_string_new (lines[0]);
  for (gsize i = 1; lines[i - 1] && lines[i]; i++)
    g_string_append_printf (out, "%s %s", *lines[i - 1] == ' ' && *lines[i] == ' ' ? ";" : "",
                            lines[i] + strspn (lines[i], " "));
  return g_string_free (out, FALSE);
}

void
pa_summary_add_failure (PaSummary *summary, const char *file, const GError *failure)
{
  g_autoptr (PaMask) mask = summary->redact ? pa_mask_new (NULL, NULL) : NULL;
  g_autofree char *masked = pa_mask_dup_text (mask, failure->message);
  PaSummaryRow row = { .file = pa_mask_dup_text (mask, file),
                       .error = dup_one_line (masked),
                       .feedback = pa_mask_dup_text (mask, pa_feedback_get_for_failure (failure)) };
  g_array_append_val (summary->rows, row);
}
