/* The text writer: answers, then for each FILE what it holds, its findings and its warnings. */
#include "output/writers.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/name.h"
#include "output/describe.h"
#include "output/page.h"
#include "output/plan.h"
#include "output/response.h"
#include "output/table.h"

/* How many are shown without --all. */
enum { MOST_HEADERS = 6 };

/* Takes TEXT. */
static void
put_line (PaPage *page, PaStyle style, char *text, gsize indent)
{
  pa_page_pad (page, indent);
  pa_page_wrap (page, style, text, indent);
  g_free (text);
}

static void
put_label (PaPage *page, PaStyle style, const char *label)
{
  pa_page_put (page, style, label);
  pa_page_put (page, PA_STYLE_PLAIN, ": ");
}

static void
put_evidence (PaPage *page, const GArray *citations)
{
  if (citations && citations->len > 0)
    pa_page_put_excerpt (page, citations, PA_STYLE_NOTE, TRUE);
}

static void
put_answer (PaPage *page, const PaAnswer *answer)
{
  pa_page_separate (page);
  pa_page_put (page, PA_STYLE_FRAME, "> ");
  pa_page_wrap (page, PA_STYLE_STRONG, answer->question, 2);
  pa_page_put_response (page, answer->response);
  if (answer->translation) {
    pa_page_separate (page);
    pa_page_put_response (page, answer->translation);
  }
  if (answer->quoted->len > 0)
    pa_page_separate (page);
  put_evidence (page, answer->quoted);
}

static void
put_header (PaPage *page, const PaProfile *profile)
{
  g_autofree char *run = pa_describe_run (page->document->analysis, profile);
  g_autofree char *description = pa_describe_profile (profile);
  g_autofree char *line =
      run ? g_strdup_printf (" (%s): %s", run, description) : g_strdup_printf (": %s", description);
  pa_page_put (page, PA_STYLE_STRONG, pa_describe_input (profile->input));
  pa_page_wrap (page, PA_STYLE_PLAIN, line, 4);

  char *coverage = pa_describe_coverage (profile);
  if (coverage)
    put_line (page, PA_STYLE_PLAIN, coverage, 2);
}

static void
put_headers (PaPage *page, const GPtrArray *array)
{
  const PaProfile *const *profiles = (const PaProfile *const *)array->pdata;
  guint end = page->document->show_all ? array->len : MIN (array->len, MOST_HEADERS);
  for (guint i = 0; i < end; i++) {
    put_header (page, profiles[i]);
    const char *command = pa_input_get_command (profiles[i]->input);
    if (command && (i + 1 == end || profiles[i + 1]->input != profiles[i]->input))
      /* Translators: %s is a command. */
      put_line (page, PA_STYLE_FAINT,
                g_strdup_printf (_ ("The quoted lines come from: %s"), command), 2);
  }
  if (end < array->len)
    put_line (page, PA_STYLE_FAINT,
              g_strdup_printf (_ ("More reports: %u (--all)."), array->len - end), 0);
}

static PaStyle
get_style (PaSeverity severity)
{
  return severity == PA_SEVERITY_HIGH     ? PA_STYLE_HIGH
         : severity == PA_SEVERITY_MEDIUM ? PA_STYLE_MEDIUM
                                          : PA_STYLE_NOTE;
}

/* "high[hotspot] (new): ", where REMARK may be NULL. */
static void
put_tag (PaPage *page, PaStyle style, const char *word, const PaFinding *finding,
         const char *remark)
{
  g_autoptr (GString) tag = g_string_new (NULL);
  g_string_printf (tag, "%s[%s]", word, finding->rule->id);
  if (remark)
    g_string_append_printf (tag, " (%s)", remark);
  put_label (page, style, tag->str);
}

static void
put_part (PaPage *page, PaPart part, gsize gutter)
{
  if (!part.text)
    return;
  pa_page_pad (page, gutter + 1);
  pa_page_put (page, PA_STYLE_FRAME, "= ");
  if (part.label)
    put_label (page, PA_STYLE_STRONG, part.label);
  if (part.is_code)
    pa_page_put_code (page, part.text);
  else
    pa_page_wrap (page, PA_STYLE_PLAIN, part.text, page->column);
}

static void
put_source (PaPage *page, const PaFinding *finding, gsize gutter)
{
  g_autofree char *source = pa_describe_unquoted_source (finding);
  if (!source || !finding->culprit)
    return;
  g_autofree char *text = pa_describe_source_in_culprit (finding, source);
  /* Translators: the label of a position in the source code. */
  put_part (page, (PaPart){ _ ("source"), text, FALSE }, gutter);
}

static void
put_finding (PaPage *page, const PaFinding *finding)
{
  PaStyle style = get_style (finding->severity);
  pa_page_separate (page);
  put_tag (page, style, pa_describe_severity (finding->severity), finding,
           pa_describe_status (finding->status));
  pa_page_wrap (page, PA_STYLE_STRONG, finding->message, 4);
  gsize gutter = pa_page_put_excerpt (page, finding->citations, style, TRUE);
  put_part (page, (PaPart){ NULL, finding->detail, FALSE }, gutter);
  for (guint i = 0; i < PA_N_PARTS; i++)
    put_part (page, pa_describe_part (finding, i), gutter);
  put_source (page, finding, gutter);
}

static void
put_overviews (PaPage *page, const PaPlan *plan)
{
  pa_page_separate (page);
  if (plan->silence.text)
    pa_page_wrap (page, plan->silence.is_good ? PA_STYLE_GOOD : PA_STYLE_STRONG, plan->silence.text,
                  0);
  for (guint i = 0; i < plan->overviews->len; i++) {
    const PaOverview *overview = &g_array_index (plan->overviews, PaOverview, i);
    pa_page_wrap (page, PA_STYLE_PLAIN, overview->text, 0);
    put_evidence (page, overview->citations);
    pa_page_separate (page);
  }
}

static void
put_accepted (PaPage *page, const GPtrArray *accepted)
{
  pa_page_separate (page);
  for (guint i = 0; i < accepted->len; i++) {
    const PaFinding *finding = accepted->pdata[i];
    put_tag (page, PA_STYLE_STRONG, _ ("accepted"), finding, NULL);
    pa_page_wrap (page, PA_STYLE_PLAIN, finding->message, 4);
    put_part (page, (PaPart){ _ ("reason"), finding->accepted, FALSE }, 2);
  }
}

static void
put_gone (PaPage *page, const GPtrArray *gone)
{
  pa_page_separate (page);
  for (guint i = 0; i < gone->len; i++) {
    const PaFinding *finding = gone->pdata[i];
    put_tag (page, PA_STYLE_GOOD, pa_describe_status (PA_STATUS_GONE), finding, NULL);
    pa_page_wrap (page, PA_STYLE_PLAIN, finding->message, 4);
  }
}

static void
put_warnings (PaPage *page, const PaPlan *plan)
{
  guint n_more = plan->warnings->len - plan->n_warnings_shown;
  pa_page_separate (page);
  for (guint i = 0; i < plan->n_warnings_shown; i++) {
    PaNotice notice = g_array_index (plan->warnings, PaNotice, i);
    g_autofree char *text = pa_describe_warning (notice.profile, notice.warning);
    put_label (page, PA_STYLE_MEDIUM, _ ("warning"));
    pa_page_wrap (page, PA_STYLE_PLAIN, text, 4);
  }
  if (n_more > 0)
    put_line (page, PA_STYLE_FAINT, g_strdup_printf (_ ("More warnings: %u (--all)."), n_more), 0);
}

static void
put_footer (PaPage *page, const GPtrArray *findings, guint shown, gboolean is_last)
{
  g_autoptr (GString) text = g_string_new (NULL);
  if (findings->len == shown + 1)
    g_string_assign (text, _ ("1 more finding (--all)."));
  else if (findings->len > shown)
    g_string_printf (text, _ ("%u more findings (--all)."), findings->len - shown);
  if (is_last && findings->len > 0) {
    g_autofree char *hint = g_strdup_printf (_ ("More on a rule: profadvise --explain %s"),
                                             ((const PaFinding *)findings->pdata[0])->rule->id);
    pa_text_append_sentence (text, hint);
  }
  pa_page_separate (page);
  if (text->len > 0)
    pa_page_wrap (page, PA_STYLE_FAINT, text->str, 0);
}

static void
put_plan (PaPage *page, const PaPlan *plan, gboolean is_last)
{
  pa_page_separate (page);
  put_headers (page, plan->baselines);
  put_headers (page, plan->profiles);
  for (guint i = 0; i < plan->n_in_full; i++)
    put_finding (page, plan->findings->pdata[i]);
  put_overviews (page, plan);
  put_accepted (page, plan->accepted);
  put_gone (page, plan->gone);
  put_warnings (page, plan);
  put_footer (page, plan->findings, plan->n_in_full, is_last);
}

static void
put_analysis (PaPage *page)
{
  g_autoptr (GPtrArray) plans = pa_plans_new (page->document);
  for (guint i = 0; i < plans->len; i++)
    put_plan (page, plans->pdata[i], i + 1 == plans->len);
}

/* Whoever asks gets the answer, and only learns that there is more. */
static void
put_tally (PaPage *page)
{
  g_autoptr (PaPlan) plan = pa_plan_new (page->document);
  put_warnings (page, plan);
  pa_page_separate (page);
  guint count = plan->findings->len;
  /* Translators: the last line in an answer to a question. */
  char *tally = count > 0 ? g_strdup_printf (_ ("Findings: %u (--all)."), count) : NULL;
  /* Translators: the last line in an answer to a question. */
  put_line (page, PA_STYLE_FAINT, tally ? tally : g_strdup (_ ("No findings.")), 0);
}

static void
put_code (PaPage *page, const char *code)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);
  for (gsize i = 0; lines[i]; i++) {
    pa_page_pad (page, *lines[i] ? 4 : 0);
    pa_page_put (page, PA_STYLE_PLAIN, lines[i]);
    pa_page_end_line (page);
  }
}

static void
put_block (PaPage *page, const PaBlock *block)
{
  switch (block->kind) {
  case PA_BLOCK_HEADING:
    pa_page_wrap (page, PA_STYLE_NOTE, block->text, 0);
    break;
  case PA_BLOCK_PARAGRAPH:
    pa_page_wrap (page, PA_STYLE_PLAIN, block->text, 0);
    break;
  case PA_BLOCK_ITEM:
    pa_page_put (page, PA_STYLE_FRAME, "  - ");
    pa_page_wrap (page, PA_STYLE_PLAIN, block->text, page->column);
    break;
  case PA_BLOCK_CODE:
    put_code (page, block->text);
    break;
  case PA_BLOCK_QUOTE:
    pa_page_put_excerpt (page, block->citations, PA_STYLE_NOTE, FALSE);
    break;
  case PA_BLOCK_TABLE:
    pa_page_put_table (page, block->table);
    break;
  }
}

/* Headings are underlined, so that they show without colour too. */
static void
put_rule (PaPage *page, const char *heading, char stroke)
{
  g_autofree char *rule =
      g_strnfill (MIN (pa_text_width (pa_span (heading)), page->document->width), stroke);
  pa_page_put (page, PA_STYLE_FAINT, rule);
  pa_page_end_line (page);
}

static void
put_lesson (PaPage *page, const PaLesson *lesson)
{
  pa_page_separate (page);
  if (lesson->title) {
    pa_page_wrap (page, PA_STYLE_STRONG, lesson->title, 0);
    put_rule (page, lesson->title, '=');
  }
  for (guint i = 0; i < lesson->blocks->len; i++) {
    const PaBlock *block = &g_array_index (lesson->blocks, PaBlock, i);
    if (i == 0 || block->kind != PA_BLOCK_ITEM || block[-1].kind != PA_BLOCK_ITEM)
      pa_page_separate (page);
    put_block (page, block);
    if (block->kind == PA_BLOCK_HEADING)
      put_rule (page, block->text, '-');
  }
}

void
pa_write_text (const PaDocument *document, GString *out)
{
  PaPage page = { document, out, 0 };
  for (guint i = 0; document->answers && i < document->answers->len; i++)
    put_answer (&page, document->answers->pdata[i]);
  if (document->lesson)
    put_lesson (&page, document->lesson);
  else if (document->analysis && document->is_asked && !document->show_all)
    put_tally (&page);
  else if (document->analysis)
    put_analysis (&page);

  pa_page_separate (&page);
  for (guint i = 0; document->notes && i < document->notes->len; i++) {
    put_label (&page, PA_STYLE_NOTE, pa_describe_severity (PA_SEVERITY_NOTE));
    pa_page_wrap (&page, PA_STYLE_PLAIN, document->notes->pdata[i], 4);
  }
  if (g_str_has_suffix (out->str, "\n\n"))
    g_string_truncate (out, out->len - 1);
  pa_text_break_log_commands (out);
}
