/* With a baseline, a comment has the verdict, a row for each of several benchmarks, and what the
 * change did, each with its changed lines. All else is folded, and no change takes three lines. */
#include "output/markdown-change.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/name.h"
#include "output/markdown-table.h"
#include "output/news.h"
#include "output/quote.h"
#include "rules/program.h"

enum { DIFF_WIDTH = 120, MOST_NAMED = 20, MOST_BENCHMARKS = 200 };

typedef struct {
  PaComment *comment;
  const PaAnalysis *analysis;
  GPtrArray *verdicts; /* of the runs that no later one has replaced */
  GPtrArray *news;     /* these are of findings */
  GPtrArray *accepted;
  GPtrArray *old;
} Review;

static gboolean
is_of_worse_run (const PaAnalysis *analysis, const PaFinding *finding)
{
  const PaVerdict *verdict = pa_analysis_find_verdict (analysis, finding->profile);
  return verdict && verdict->outcome == PA_OUTCOME_WORSE;
}

/* A gain in one benchmark must not head the regression in the next. */
static int
compare_news (gconstpointer a, gconstpointer b, gpointer analysis)
{
  return is_of_worse_run (analysis, *(const PaFinding *const *)b)
         - is_of_worse_run (analysis, *(const PaFinding *const *)a);
}

static void
sort_findings (Review *review)
{
  const PaAnalysis *analysis = review->analysis;
  for (guint i = 0; i < analysis->findings->len; i++) {
    PaFinding *finding = analysis->findings->pdata[i];
    if (pa_news_holds (analysis, finding)) {
      if (!pa_news_is_repeat (analysis, finding))
        g_ptr_array_add (finding->accepted ? review->accepted : review->news, finding);
    } else if (finding->status != PA_STATUS_NEW && !pa_plan_is_history (analysis, finding)
               && finding->program->target != PA_TARGET_PAIR) {
      g_ptr_array_add (review->old, finding);
    }
  }
  g_ptr_array_sort_with_data (review->news, compare_news, (gpointer)analysis);
}

/* Its file's last name, unless another benchmark has that too. */
static char *
dup_benchmark (const Review *review, const PaProfile *profile)
{
  g_autofree char *name = g_path_get_basename (pa_describe_input (profile->input));
  g_autofree char *run = pa_describe_run (review->analysis, profile);
  const char *shown = name;
  for (guint i = 0; i < MIN (review->verdicts->len, MOST_BENCHMARKS); i++) {
    const PaInput *input =
        ((const PaVerdict *)review->verdicts->pdata[i])->comparison->after->input;
    g_autofree char *other = g_path_get_basename (pa_describe_input (input));
    if (input != profile->input && g_str_equal (name, other))
      shown = pa_describe_input (profile->input);
  }
  return run ? g_strdup_printf ("%s (%s)", shown, run) : g_strdup (shown);
}

static void
put_headline (const Review *review, const char *lead, const PaFinding *finding)
{
  pa_comment_put_markup (review->comment, lead);
  if (review->verdicts->len > 1) {
    g_autofree char *name = dup_benchmark (review, finding->profile);
    pa_comment_put_code (review->comment, name);
    pa_comment_put_markup (review->comment, ": ");
  }
  pa_comment_put_headline (review->comment, finding);
}

static gboolean
is_all_same (const Review *review)
{
  for (guint i = 0; i < review->verdicts->len; i++) {
    if (!pa_news_is_none (review->verdicts->pdata[i]))
      return FALSE;
  }
  return TRUE;
}

static void
keep_heading (const Review *review, const PaPlan *plan)
{
  PaComment *comment = review->comment;
  const PaFinding *first = review->news->len > 0       ? review->news->pdata[0]
                           : review->accepted->len > 0 ? review->accepted->pdata[0]
                                                       : NULL;
  if (!first && review->verdicts->len == 1)
    first = pa_news_find_verdict (
        review->analysis, ((const PaVerdict *)review->verdicts->pdata[0])->comparison->after);
  pa_comment_put_markup (comment, "### " PACKAGE ": ");
  if (first)
    put_headline (review, "", first);
  else if (review->verdicts->len > 1 && is_all_same (review))
    pa_comment_put_prose (comment, _ ("no benchmark changed beyond the noise and the tolerance"));
  else
    pa_comment_put_prose (
        comment, pa_describe_silence (review->analysis, plan->profiles, plan->comparisons).text);
  if (first && first->accepted)
    g_string_append_printf (comment->markdown.out, " (%s)", _ ("accepted"));
  pa_comment_keep (comment, "\n\n");
}

/* Right below the heading. */
static void
keep_benchmarks_in_line (const Review *review)
{
  g_string_truncate (review->comment->out, MAX (review->comment->out->len, 1) - 1);
  for (guint i = 0; i < MIN (review->verdicts->len, MOST_BENCHMARKS); i++) {
    const PaComparison *comparison = ((const PaVerdict *)review->verdicts->pdata[i])->comparison;
    g_autofree char *name = dup_benchmark (review, comparison->after);
    g_autofree char *move = pa_markdown_dup_move (comparison);
    pa_comment_put_markup (review->comment, i > 0 ? " · " : "");
    pa_comment_put_code (review->comment, name);
    pa_comment_put_markup (review->comment, " ");
    pa_comment_put_prose (review->comment, move);
  }
  pa_comment_keep (review->comment, "\n");
}

static void
put_benchmark (const Review *review, const PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  const PaFinding *finding = pa_news_find_verdict (review->analysis, comparison->after);
  g_autofree char *name = dup_benchmark (review, comparison->after);
  g_autofree char *move = pa_markdown_dup_move (comparison);
  g_autofree char *source = finding && finding->changed_line ? pa_describe_source (finding) : NULL;
  g_autofree char *outcome =
      g_strjoin (" · ", finding ? finding->rule->id : "",
                 finding && finding->accepted ? _ ("accepted") : source, NULL);
  PaFigure before = pa_profile_figure (comparison->after, comparison->total_before);
  PaFigure after = pa_profile_figure (comparison->after, comparison->total_after);
  const char *cells[] = { name,    before.text, after.text, verdict->obstructed ? "–" : move,
                          outcome, NULL };
  pa_markdown_put_row (&review->comment->markdown, cells, TRUE);
}

static void
keep_benchmarks (const Review *review)
{
  /* Translators: the columns of a table. */
  const char *header[] = { _ ("Benchmark"), _ ("Before"),  _ ("After"),
                           _ ("Change"),    _ ("Verdict"), NULL };
  pa_markdown_put_header (&review->comment->markdown, header, "lrrrl");
  for (guint i = 0; i < MIN (review->verdicts->len, MOST_BENCHMARKS); i++)
    put_benchmark (review, review->verdicts->pdata[i]);
  pa_comment_keep (review->comment, "\n\n");
}

/* Moves the lines that are not the diff's to OTHERS. */
static void
put_changed_lines (const Review *review, const PaFinding *finding, GArray *others)
{
  const PaDiff *diff = review->analysis->diff;
  g_autoptr (GString) lines = g_string_new (NULL);
  for (guint i = 0; i < finding->citations->len; i++) {
    const PaCitation *citation = &g_array_index (finding->citations, PaCitation, i);
    if (!diff || citation->input != diff->input) {
      g_array_append_vals (others, citation, 1);
      continue;
    }
    g_autoptr (PaQuote) quote =
        pa_quote_new (citation, review->comment->document->redact, DIFF_WIDTH);
    g_string_append_printf (lines, "%s\n", quote->text);
  }
  if (lines->len > 0)
    pa_markdown_put_diff (&review->comment->markdown, lines->str);
}

static void
put_evidence (PaComment *comment, const PaFinding *finding, const GArray *citations)
{
  g_autofree char *opening =
      g_markup_printf_escaped ("<details><summary>%s</summary>", _ ("The evidence"));
  pa_markdown_separate (&comment->markdown);
  pa_comment_put_markup (comment, opening);
  pa_comment_put_excerpt (comment, citations, TRUE);
  pa_comment_put_part (comment, finding, PA_PART_WHY);
  pa_comment_put_part (comment, finding, PA_PART_CHECK);
  pa_markdown_separate (&comment->markdown);
  pa_comment_put_markup (comment, "</details>");
}

static void
keep_verdict (const Review *review, const PaFinding *finding, gboolean has_heading)
{
  PaComment *comment = review->comment;
  const PaVerdict *verdict = pa_analysis_find_verdict (review->analysis, finding->profile);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (PaCitation));
  if (!has_heading)
    put_headline (review, "#### ", finding);
  pa_markdown_separate (&comment->markdown);
  pa_comment_put_tags (comment, finding, FALSE);
  put_changed_lines (review, finding, rows);
  pa_comment_put_detail (comment, finding);
  if (verdict && !verdict->obstructed)
    pa_markdown_put_comparison (&comment->markdown, verdict->comparison);
  pa_markdown_separate (&comment->markdown);
  if (!verdict || verdict->outcome != PA_OUTCOME_BETTER)
    pa_comment_put_part (comment, finding, PA_PART_TRY);
  put_evidence (comment, finding, rows);
  pa_comment_keep (comment, "\n\n");
}

/* A verdict brings its own table, unless its rule is disabled or it is accepted. */
static void
keep_lone_table (const Review *review, const PaVerdict *verdict)
{
  const PaFinding *finding = pa_news_find_verdict (review->analysis, verdict->comparison->after);
  if (!pa_news_is_none (verdict) && !verdict->obstructed && (!finding || finding->accepted))
    pa_markdown_put_comparison (&review->comment->markdown, verdict->comparison);
  pa_comment_keep (review->comment, "\n\n");
}

static void
keep_news (const Review *review)
{
  g_autoptr (GPtrArray) lesser = g_ptr_array_new ();
  for (guint i = 0; i < review->news->len; i++) {
    PaFinding *finding = review->news->pdata[i];
    if (i >= PA_MOST_IN_FULL)
      g_ptr_array_add (lesser, finding);
    else if (finding->rule->kind == PA_KIND_COMPARISON)
      keep_verdict (review, finding, i == 0);
    else
      pa_comment_keep_finding (review->comment, finding, i == 0);
  }
  pa_comment_keep_fold (review->comment, _ ("More findings"), lesser, 0);
}

static void
keep_gone (const Review *review, const PaPlan *plan)
{
  g_autoptr (GPtrArray) causes = g_ptr_array_new ();
  for (guint i = 0; i < plan->gone->len; i++) {
    if (!((const PaFinding *)plan->gone->pdata[i])->rule->is_general)
      g_ptr_array_add (causes, plan->gone->pdata[i]);
  }
  pa_comment_keep_fold (review->comment, _ ("Gone since the baseline"), causes, 0);
}

/* Markdown is not read within one line of HTML, where <code> keeps a name from being a mention. */
static void
put_old (PaComment *comment, const PaFinding *finding)
{
  const PaFunction *function = finding->culprit ? finding->culprit : finding->subject;
  g_autofree char *name = function ? pa_name_dup_short (function->name) : NULL;
  g_autofree char *text = g_strjoin (": ", finding->rule->id, name, NULL);
  g_autofree char *printable = pa_mask_dup_printable (comment->markdown.mask, text);
  g_autofree char *code = g_markup_printf_escaped (" <code>%s</code>", printable);
  pa_comment_put_markup (comment, code);
}

static void
keep_old (const Review *review)
{
  if (review->old->len == 0)
    return;
  g_autofree char *opening =
      g_markup_printf_escaped ("<details><summary>%s (%u)</summary>",
                               _ ("Findings that were there before"), review->old->len);
  pa_comment_put_markup (review->comment, opening);
  for (guint i = 0; i < MIN (review->old->len, MOST_NAMED); i++)
    put_old (review->comment, review->old->pdata[i]);
  pa_comment_put_markup (review->comment, review->old->len > MOST_NAMED ? " …" : "");
  pa_comment_put_markup (review->comment, "</details>");
  pa_comment_keep (review->comment, "\n\n");
}

void
pa_comment_keep_change (PaComment *comment)
{
  const PaAnalysis *analysis = comment->document->analysis;
  g_autoptr (PaPlan) plan = pa_plan_new (comment->document);
  g_autoptr (GPtrArray) verdicts = pa_analysis_dup_last_verdicts (analysis);
  g_autoptr (GPtrArray) news = g_ptr_array_new ();
  g_autoptr (GPtrArray) accepted = g_ptr_array_new ();
  g_autoptr (GPtrArray) old = g_ptr_array_new ();
  Review review = { comment, analysis, verdicts, news, accepted, old };
  comment->left_out += verdicts->len - MIN (verdicts->len, MOST_BENCHMARKS);
  sort_findings (&review);
  keep_heading (&review, plan);
  if (verdicts->len > 1)
    (news->len == 0 && is_all_same (&review) ? keep_benchmarks_in_line : keep_benchmarks) (&review);
  if (verdicts->len == 1)
    keep_lone_table (&review, verdicts->pdata[0]);
  keep_news (&review);
  keep_gone (&review, plan);
  pa_comment_keep_fold (comment, _ ("Accepted findings"), accepted, 0);
  keep_old (&review);
  pa_comment_keep_warnings (comment, plan);
}
