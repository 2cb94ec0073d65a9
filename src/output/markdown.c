/* The Markdown writer: a comment that is ready to post, or a lesson. A comment has the answers, the
 * verdict, a table for each comparison, the findings with the lesser ones folded, and the reports.
 */
#include "output/writers.h"

#include "base/i18n.h"
#include "output/describe.h"
#include "output/markdown-change.h"
#include "output/markdown-table.h"
#include "output/news.h"
#include "output/response.h"
#include "output/table.h"

enum { MOST_REPORTS = 12, MOST_TABLES = 4 };

static void
keep_answer (PaComment *comment, const PaAnswer *answer)
{
  g_autoptr (GPtrArray) names = pa_comment_collect_names (answer->subject, answer->related, FALSE);
  PaMarkdown markdown = { comment->markdown.out, comment->markdown.mask, names, FALSE };
  pa_comment_put_markup (comment, "> ");
  pa_comment_put_prose (comment, answer->question);
  pa_markdown_put_response (&markdown, comment->document, answer->response);
  if (answer->translation)
    pa_markdown_put_response (&markdown, comment->document, answer->translation);
  pa_comment_put_excerpt (comment, answer->quoted, TRUE);
  pa_comment_keep (comment, "\n\n");
}

/* What a comparison found comes before all else, since that is what a change is judged by. */
static const PaFinding *
find_verdict (const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++) {
    if (((const PaFinding *)findings->pdata[i])->rule->kind == PA_KIND_COMPARISON)
      return findings->pdata[i];
  }
  return findings->len > 0 ? findings->pdata[0] : NULL;
}

static void
put_count (PaComment *comment, const char *label, guint count)
{
  GString *out = comment->markdown.out;
  if (count > 0)
    g_string_append_printf (out, "%s%s: **%u**", out->len > 0 ? " · " : "", label, count);
}

static void
keep_tally (PaComment *comment, const GPtrArray *findings, const PaPlan *plan)
{
  guint severities[PA_SEVERITY_HIGH + 1] = { 0 };
  guint statuses[PA_STATUS_GONE + 1] = { [PA_STATUS_GONE] = plan->gone->len };
  for (guint i = 0; i < findings->len; i++) {
    const PaFinding *finding = findings->pdata[i];
    severities[finding->severity]++;
    statuses[finding->status]++;
  }
  for (int i = PA_SEVERITY_HIGH; i >= PA_SEVERITY_NOTE; i--)
    put_count (comment, pa_describe_severity ((PaSeverity)i), severities[i]);
  for (int i = PA_STATUS_NEW; i <= PA_STATUS_GONE; i++)
    put_count (comment, pa_describe_status ((PaStatus)i), statuses[i]);
  put_count (comment, _ ("accepted"), plan->accepted->len);
  pa_comment_keep (comment, "\n\n");
}

static void
keep_verdict (PaComment *comment, const PaPlan *plan, const PaFinding *verdict)
{
  pa_comment_put_markup (comment, "### " PACKAGE ": ");
  if (verdict)
    pa_comment_put_headline (comment, verdict);
  else
    pa_comment_put_prose (
        comment,
        pa_describe_silence (comment->document->analysis, plan->profiles, plan->comparisons).text);
  pa_comment_keep (comment, "\n\n");
}

static void
put_run (PaComment *comment, const PaProfile *profile)
{
  g_autofree char *run = pa_describe_run (comment->document->analysis, profile);
  pa_comment_put_code (comment, pa_describe_input (profile->input));
  if (run) {
    pa_comment_put_markup (comment, " (");
    pa_comment_put_prose (comment, run);
    pa_comment_put_markup (comment, ")");
  }
}

static void
keep_reports (PaComment *comment, const GPtrArray *profiles)
{
  for (guint i = 0; i < MIN (profiles->len, MOST_REPORTS); i++) {
    g_autofree char *description = pa_describe_profile (profiles->pdata[i]);
    g_autofree char *coverage = pa_describe_coverage (profiles->pdata[i]);
    g_autofree char *text = g_strjoin (" — ", description, coverage, NULL);
    pa_comment_put_markup (comment, PA_COMMENT_FOOT_ITEM);
    put_run (comment, profiles->pdata[i]);
    pa_comment_put_markup (comment, ": ");
    pa_comment_put_prose (comment, text);
    pa_comment_keep (comment, "\n");
  }
  comment->left_out += profiles->len - MIN (profiles->len, MOST_REPORTS);
  pa_comment_end_list (comment);
}

static void
keep_tables (PaComment *comment, const GPtrArray *comparisons)
{
  for (guint i = 0; i < MIN (comparisons->len, MOST_TABLES); i++) {
    const PaComparison *comparison = comparisons->pdata[i];
    if (comparisons->len > 1) {
      put_run (comment, comparison->before);
      pa_comment_put_markup (comment, " → ");
      put_run (comment, comparison->after);
    }
    pa_markdown_put_comparison (&comment->markdown, comparison);
    pa_comment_keep (comment, "\n\n");
  }
  comment->left_out += comparisons->len - MIN (comparisons->len, MOST_TABLES);
}

static void
keep_overviews (PaComment *comment, const GArray *overviews)
{
  for (guint i = 0; i < overviews->len; i++) {
    const PaOverview *overview = &g_array_index (overviews, PaOverview, i);
    pa_comment_put_prose (comment, overview->text);
    pa_comment_put_excerpt (comment, overview->citations, TRUE);
    pa_comment_keep (comment, "\n\n");
  }
}

static void
keep_findings (PaComment *comment, const PaPlan *plan, GPtrArray *findings,
               const PaFinding *verdict)
{
  guint shown = 0;
  if (verdict) {
    g_ptr_array_remove (findings, (gpointer)verdict);
    g_ptr_array_insert (findings, 0, (gpointer)verdict);
  }
  g_autoptr (GPtrArray) lesser = g_ptr_array_new ();
  for (guint i = 0; i < findings->len; i++) {
    PaFinding *finding = findings->pdata[i];
    if (i == 0 || (i < PA_MOST_IN_FULL && finding->severity >= PA_SEVERITY_MEDIUM)) {
      pa_comment_keep_finding (comment, finding, i == 0);
      shown++;
    } else {
      g_ptr_array_add (lesser, finding);
    }
  }
  keep_overviews (comment, plan->overviews);
  pa_comment_keep_fold (comment, _ ("More findings"), lesser, plan->n_in_full - shown);
}

static void
keep_analysis (PaComment *comment, const PaAnalysis *analysis)
{
  g_autoptr (PaPlan) plan = pa_plan_new (comment->document);
  g_autoptr (GPtrArray) current = g_ptr_array_new ();
  g_autoptr (GPtrArray) earlier = g_ptr_array_new ();
  for (guint i = 0; i < plan->findings->len; i++) {
    PaFinding *finding = plan->findings->pdata[i];
    g_ptr_array_add (pa_plan_is_history (analysis, finding) ? earlier : current, finding);
  }
  const PaFinding *verdict = find_verdict (current);
  keep_verdict (comment, plan, verdict);
  if (current->len + plan->gone->len + plan->accepted->len > 1)
    keep_tally (comment, current, plan);
  keep_tables (comment, plan->comparisons);
  keep_findings (comment, plan, current, verdict);
  pa_comment_keep_fold (comment, _ ("In an earlier run"), earlier, 0);
  pa_comment_keep_fold (comment, _ ("Gone since the baseline"), plan->gone, 0);
  pa_comment_keep_fold (comment, _ ("Accepted findings"), plan->accepted, 0);
  keep_reports (comment, analysis->profiles);
  pa_comment_keep_warnings (comment, plan);
}

static void
put_code_block (PaComment *comment, const char *lines)
{
  g_autofree char *masked = pa_mask_dup_text (comment->markdown.mask, lines);
  pa_markdown_put_code_block (&comment->markdown, masked);
}

static void
keep_block (PaComment *comment, const PaBlock *block)
{
  if (block->kind != PA_BLOCK_ITEM)
    pa_comment_end_list (comment);
  switch (block->kind) {
  case PA_BLOCK_HEADING:
  case PA_BLOCK_ITEM:
    pa_comment_put_markup (comment, block->kind == PA_BLOCK_ITEM ? "- " : "## ");
    pa_comment_put_prose (comment, block->text);
    break;
  case PA_BLOCK_PARAGRAPH:
    pa_markdown_put_paragraphs (&comment->markdown, block->text);
    break;
  case PA_BLOCK_CODE:
    put_code_block (comment, block->text);
    break;
  case PA_BLOCK_QUOTE:
    pa_comment_put_excerpt (comment, block->citations, FALSE);
    break;
  case PA_BLOCK_TABLE:
    pa_markdown_put_table (&comment->markdown, block->table, FALSE);
    break;
  }
  pa_comment_keep (comment, block->kind == PA_BLOCK_ITEM ? "\n" : "\n\n");
}

static void
keep_lesson (PaComment *comment, const PaLesson *lesson)
{
  if (lesson->title) {
    pa_comment_put_markup (comment, "# ");
    pa_comment_put_prose (comment, lesson->title);
    pa_comment_keep (comment, "\n\n");
  }
  for (guint i = 0; i < lesson->blocks->len; i++)
    keep_block (comment, &g_array_index (lesson->blocks, PaBlock, i));
  pa_comment_end_list (comment);
}

static void
keep_notes (PaComment *comment)
{
  const GPtrArray *notes = comment->document->notes;
  for (guint i = 0; notes && i < notes->len; i++)
    pa_comment_keep_remark (comment, pa_describe_severity (PA_SEVERITY_NOTE), notes->pdata[i]);
}

/* The notes come last, but are written first, so that they always fit. */
void
pa_write_markdown (const PaDocument *document, GString *out)
{
  g_autoptr (GString) item = g_string_new (NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  PaComment comment = { document, { .out = item, .mask = document->mask }, notes, 0, 0 };
  keep_notes (&comment);
  comment.out = out;
  comment.reserved = notes->len;
  for (guint i = 0; document->answers && i < document->answers->len; i++)
    keep_answer (&comment, document->answers->pdata[i]);
  if (document->lesson)
    keep_lesson (&comment, document->lesson);
  else if (document->analysis && pa_news_is_wanted (document))
    pa_comment_keep_change (&comment);
  else if (document->analysis)
    keep_analysis (&comment, document->analysis);
  g_string_append (out, notes->str);
  pa_comment_finish (&comment);
}
