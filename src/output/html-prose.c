/* The words on the page: answers, findings, a lesson and notes. */
#include "output/html-page.h"

#include "base/i18n.h"
#include "output/describe.h"
#include "output/response.h"

enum { MOST_FINDINGS = 50, MOST_NOTICES = 10 };

static gboolean
has_room (const PaHtml *html)
{
  return html->out->len < PA_HTML_ROOM_FOR_PROSE;
}

static void
put_left_out (PaHtml *html, guint count)
{
  if (count > 0)
    /* Translators: the items are findings, answers, warnings or paragraphs. */
    pa_html_put_remark (
        html,
        g_strdup_printf (_ ("Items left out: %u. To see them, use --format text --all."), count));
}

static void
put_answer (PaHtml *html, const PaAnswer *answer)
{
  pa_html_put (html, "<article class=\"card answer\"><div");
  if (answer->language)
    pa_html_put_language (html, answer->language);
  pa_html_put (html, ">\n<h3>%s</h3>\n", answer->question);
  pa_html_put_response (html, answer->response);
  pa_html_put (html, "</div>\n");
  if (answer->translation) {
    pa_html_put (html, "<div class=\"translation\">\n");
    pa_html_put_response (html, answer->translation);
    pa_html_put (html, "</div>\n");
  }
  pa_html_put_excerpt (html, answer->quoted, 0);
  pa_html_put (html, "</article>\n");
}

void
pa_html_put_answers (PaHtml *html)
{
  const GPtrArray *answers = html->document->answers;
  guint shown = 0;
  if (!answers || answers->len == 0)
    return;
  pa_html_put (html, "<section id=\"answers\">\n<h2>%s</h2>\n", _ ("Answers"));
  while (shown < answers->len && html->out->len < PA_HTML_ROOM_FOR_PROSE / 2)
    put_answer (html, answers->pdata[shown++]);
  put_left_out (html, answers->len - shown);
  pa_html_put (html, "</section>\n");
}

/* CODE is masked already. */
static void
put_code (PaHtml *html, const char *code)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);
  pa_html_put (html, "<pre translate=\"no\">");
  for (gsize i = 0; lines[i]; i++) {
    pa_html_put (html, "\n");
    pa_html_put_span (html, pa_span (lines[i]));
  }
  pa_html_put (html, "</pre>\n");
}

static void
put_part (PaHtml *html, PaPart part)
{
  if (!part.text)
    return;
  pa_html_put (html, "<dt>%s</dt><dd>", part.label);
  g_autofree char *code = part.is_code ? pa_mask_dup_code (html->document->mask, part.text) : NULL;
  if (code)
    put_code (html, code);
  else
    pa_html_put (html, "%s", part.text);
  pa_html_put (html, "</dd>\n");
}

/* What to do comes before the evidence, and the background after it. */
static void
put_parts (PaHtml *html, const PaFinding *finding, gboolean is_advice)
{
  g_autofree char *position = pa_describe_unquoted_source (finding);
  g_autofree char *source = position && finding->is_at_function
                                ? pa_describe_source_in_culprit (finding, position)
                                : g_steal_pointer (&position);
  pa_html_put (html, "<dl class=\"%s\">\n", is_advice ? "advice" : "background");
  for (guint i = 0; i < PA_N_PARTS; i++) {
    PaPart part = pa_describe_part (finding, i);
    if (is_advice == (part.text == finding->advice || part.is_code || part.text == finding->gain))
      put_part (html, part);
  }
  put_part (html, is_advice ? (PaPart){ _ ("source"), source, FALSE }
                            : (PaPart){ _ ("reason"), finding->accepted, FALSE });
  pa_html_put (html, "</dl>\n");
}

static void
put_finding (PaHtml *html, const PaFinding *finding, guint number)
{
  const char *status = finding->accepted ? _ ("accepted") : pa_describe_status (finding->status);
  gboolean is_open = number <= html->plan->n_in_full;
  pa_html_put (html, "<details class=\"card %s\" id=\"f%u\"%s>\n<summary><span class=\"tags\">",
               pa_severity_get_name (finding->severity), number, is_open ? " open" : "");
  pa_html_put (html, "<span class=\"badge\">%u</span> <span class=\"tag\">%s</span> ", number,
               pa_describe_severity (finding->severity));
  if (status)
    pa_html_put (html, "<span class=\"tag status\">%s</span> ", status);
  pa_html_put (html, "<code>%s</code></span>\n<h3>%s</h3></summary>\n", finding->rule->id,
               finding->message);
  pa_html_put_paragraphs (html, finding->detail);
  put_parts (html, finding, TRUE);
  pa_html_put_excerpt (html, finding->citations, number);
  put_parts (html, finding, FALSE);
  pa_html_put (html, "</details>\n");
}

static void
put_gone (PaHtml *html, const PaFinding *finding)
{
  pa_html_put (html,
               "<article class=\"card good\"><span class=\"tags\"><span class=\"tag\">%s</span> "
               "<code>%s</code></span>\n<p>%s</p></article>\n",
               pa_describe_status (PA_STATUS_GONE), finding->rule->id, finding->message);
}

static void
put_overviews (PaHtml *html)
{
  const PaPlan *plan = html->plan;
  if (plan->findings->len > 0 && plan->overviews->len == 0)
    return;
  pa_html_put (html, "<article class=\"card%s\">\n", plan->silence.is_good ? " good" : "");
  if (plan->silence.text)
    pa_html_put (html, "<h3>%s</h3>\n", plan->silence.text);
  for (guint i = 0; i < plan->overviews->len && has_room (html); i++) {
    const PaOverview *overview = &g_array_index (plan->overviews, PaOverview, i);
    pa_html_put_paragraphs (html, overview->text);
    pa_html_put_excerpt (html, overview->citations, 0);
  }
  pa_html_put (html, "</article>\n");
}

/* Writes those of FINDINGS that there is room for, and counts them in N_SHOWN. */
static void
put_cards (PaHtml *html, const GPtrArray *findings, guint *n_shown)
{
  guint most = html->document->show_all ? G_MAXUINT : MOST_FINDINGS;
  for (guint i = 0; i < findings->len && *n_shown < most && has_room (html); i++) {
    ++*n_shown;
    if (findings == html->plan->gone)
      put_gone (html, findings->pdata[i]);
    else
      put_finding (html, findings->pdata[i], *n_shown);
  }
}

void
pa_html_put_findings (PaHtml *html)
{
  const PaPlan *plan = html->plan;
  guint n_shown = 0;
  pa_html_put (html, "<section id=\"findings\">\n<h2>%s</h2>\n", _ ("Findings"));
  put_cards (html, plan->findings, &n_shown);
  put_overviews (html);
  put_cards (html, plan->accepted, &n_shown);
  put_cards (html, plan->gone, &n_shown);
  put_left_out (html, plan->findings->len + plan->accepted->len + plan->gone->len - n_shown);
  pa_html_put (html, "</section>\n");
}

static void
put_example (PaHtml *html, const char *text)
{
  g_autofree char *masked = pa_mask_dup_text (html->document->mask, text);
  put_code (html, masked);
}

static void
put_block (PaHtml *html, const PaBlock *block)
{
  switch (block->kind) {
  case PA_BLOCK_HEADING:
    pa_html_put (html, "<h2>%s</h2>\n", block->text);
    break;
  case PA_BLOCK_PARAGRAPH:
    pa_html_put_paragraphs (html, block->text);
    break;
  case PA_BLOCK_ITEM:
    pa_html_put (html, "<li>%s</li>\n", block->text);
    break;
  case PA_BLOCK_CODE:
    put_example (html, block->text);
    break;
  case PA_BLOCK_QUOTE:
    pa_html_put_excerpt (html, block->citations, 0);
    break;
  case PA_BLOCK_TABLE:
    pa_html_put_table (html, block->table);
    break;
  }
}

void
pa_html_put_blocks (PaHtml *html)
{
  const GArray *blocks = html->document->lesson->blocks;
  gboolean is_in_list = FALSE;
  guint shown = 0;
  for (; shown < blocks->len && has_room (html); shown++) {
    const PaBlock *block = &g_array_index (blocks, PaBlock, shown);
    if (is_in_list != (block->kind == PA_BLOCK_ITEM))
      pa_html_put (html, is_in_list ? "</ul>\n" : "<ul>\n");
    is_in_list = block->kind == PA_BLOCK_ITEM;
    put_block (html, block);
  }
  if (is_in_list)
    pa_html_put (html, "</ul>\n");
  put_left_out (html, blocks->len - shown);
}

void
pa_html_put_lesson (PaHtml *html)
{
  pa_html_put (html, "<article id=\"lesson\" class=\"card lesson\">\n");
  pa_html_put_blocks (html);
  pa_html_put (html, "</article>\n");
}

static void
put_warning (PaHtml *html, PaNotice notice)
{
  g_autofree char *text = pa_describe_warning (notice.profile, notice.warning);
  pa_html_put (html, "<p class=\"notice medium\"><span class=\"tag\">%s</span> <a", _ ("warning"));
  pa_html_put_link (html, notice.profile, notice.warning->place);
  pa_html_put (html, ">%s</a></p>\n", text);
}

void
pa_html_put_notes (PaHtml *html)
{
  const PaDocument *document = html->document;
  guint count = 0;
  for (guint i = 0; document->notes && i < document->notes->len; i++) {
    if (count++ < MOST_NOTICES)
      pa_html_put (html, "<p class=\"notice note\"><span class=\"tag\">%s</span> %s</p>\n",
                   pa_describe_severity (PA_SEVERITY_NOTE),
                   (const char *)document->notes->pdata[i]);
  }
  for (guint i = 0; html->plan && i < html->plan->warnings->len; i++) {
    if (count++ < MOST_NOTICES)
      put_warning (html, g_array_index (html->plan->warnings, PaNotice, i));
  }
  put_left_out (html, count - MIN (count, MOST_NOTICES));
}
