/* Keeps a comment's items within the limit, and writes findings and folds. */
#include "output/markdown-comment.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/name.h"
#include "output/page.h"
#include "output/review.h"

/* GitHub's limit, less room to close the folds and say so. */
enum { MOST_BYTES = 65536 - 1024 };

void
pa_comment_keep (PaComment *comment, const char *end)
{
  GString *item = comment->markdown.out;
  while (item->len > 0 && item->str[item->len - 1] == '\n')
    g_string_truncate (item, item->len - 1);
  pa_text_break_log_commands (item);
  gboolean fits = comment->out->len + item->len + comment->reserved <= MOST_BYTES;
  if (fits && item->len > 0)
    g_string_append_printf (comment->out, "%s%s", item->str, end);
  comment->left_out += !fits;
  g_string_truncate (item, 0);
}

void
pa_comment_end_list (PaComment *comment)
{
  pa_markdown_separate (&(PaMarkdown){ .out = comment->out });
}

void
pa_comment_put_markup (PaComment *comment, const char *markup)
{
  g_string_append (comment->markdown.out, markup);
}

void
pa_comment_put_prose (PaComment *comment, const char *text)
{
  pa_markdown_put_prose (&comment->markdown, text);
}

void
pa_comment_put_code (PaComment *comment, const char *text)
{
  pa_markdown_put_code (&comment->markdown, text);
}

static void
put_label (PaComment *comment, const char *label)
{
  g_string_append_printf (comment->markdown.out, "**%s:** ", label);
}

void
pa_comment_put_excerpt (PaComment *comment, const GArray *citations, gboolean with_location)
{
  if (!citations || citations->len == 0)
    return;
  g_autofree char *lines = pa_page_dup_plain_excerpt (comment->document, citations, with_location);
  pa_markdown_put_code_block (&comment->markdown, lines);
}

GPtrArray *
pa_comment_collect_names (const PaFunction *subject, const GPtrArray *related, gboolean with_words)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i <= (related ? related->len : 0); i++) {
    const PaFunction *function = i == 0 ? subject : related->pdata[i - 1];
    g_autofree char *name = function ? pa_name_dup_short (function->name) : NULL;
    if (name && (with_words || name[strspn (name, G_CSET_a_2_z)]))
      g_ptr_array_add (names, g_steal_pointer (&name));
  }
  return names;
}

void
pa_comment_put_headline (PaComment *comment, const PaFinding *finding)
{
  g_autoptr (GPtrArray) names = pa_comment_collect_names (finding->subject, finding->related, TRUE);
  pa_markdown_put_prose (
      &(PaMarkdown){ comment->markdown.out, comment->markdown.mask, names, FALSE },
      finding->message);
}

void
pa_comment_put_tags (PaComment *comment, const PaFinding *finding, gboolean has_excerpt)
{
  g_autofree char *source =
      has_excerpt ? pa_describe_unquoted_source (finding) : pa_describe_source (finding);
  g_string_append_printf (comment->markdown.out, "**%s** · ",
                          pa_describe_severity (finding->severity));
  pa_comment_put_code (comment, finding->rule->id);
  if (finding->status != PA_STATUS_NONE)
    g_string_append_printf (comment->markdown.out, " · %s", pa_describe_status (finding->status));
  if (source) {
    pa_comment_put_markup (comment, " · ");
    pa_comment_put_code (comment, source);
  }
}

void
pa_comment_put_detail (PaComment *comment, const PaFinding *finding)
{
  g_autoptr (GPtrArray) names =
      pa_comment_collect_names (finding->subject, finding->related, FALSE);
  PaMarkdown markdown = { comment->markdown.out, comment->markdown.mask, names, FALSE };
  pa_markdown_put_paragraphs (&markdown, finding->detail ? finding->detail : "");
}

void
pa_comment_put_part (PaComment *comment, const PaFinding *finding, guint index)
{
  PaPart part = pa_describe_part (finding, index);
  if (!part.text)
    return;
  g_autoptr (GPtrArray) names =
      pa_comment_collect_names (finding->subject, finding->related, FALSE);
  PaMarkdown markdown = { comment->markdown.out, comment->markdown.mask, names, FALSE };
  g_string_append_printf (markdown.out, part.is_code ? "- **%s:**" : "- **%s:** ", part.label);
  if (part.is_code)
    pa_markdown_put_code_in_item (&markdown, part.text);
  else
    pa_markdown_put_prose (&markdown, part.text);
  g_string_append_c (markdown.out, '\n');
}

void
pa_comment_keep_finding (PaComment *comment, const PaFinding *finding, gboolean is_verdict)
{
  if (!is_verdict) {
    pa_comment_put_markup (comment, "#### ");
    pa_comment_put_headline (comment, finding);
    pa_markdown_separate (&comment->markdown);
  }
  pa_comment_put_tags (comment, finding, TRUE);
  pa_comment_put_excerpt (comment, finding->citations, TRUE);
  pa_comment_put_detail (comment, finding);
  for (guint i = 0; i < PA_N_PARTS; i++)
    pa_comment_put_part (comment, finding, i);
  pa_comment_keep (comment, "\n\n");
}

static void
keep_one_liner (PaComment *comment, const PaFinding *finding)
{
  pa_comment_put_markup (comment, "- ");
  pa_comment_put_headline (comment, finding);
  pa_comment_put_markup (comment, " · ");
  pa_comment_put_tags (comment, finding, FALSE);
  if (finding->accepted) {
    pa_comment_put_markup (comment, "\n  - ");
    put_label (comment, _ ("reason"));
    pa_comment_put_prose (comment, finding->accepted);
  }
  pa_comment_keep (comment, "\n");
}

void
pa_comment_keep_fold (PaComment *comment, const char *title, const GPtrArray *findings,
                      guint full_end)
{
  if (findings->len == 0)
    return;
  gsize before = comment->out->len;
  g_autofree char *opening =
      g_markup_printf_escaped ("<details><summary>%s (%u)</summary>\n\n", title, findings->len);
  gsize empty = g_string_append (comment->out, opening)->len;
  for (guint i = 0; i < findings->len; i++) {
    if (i == full_end && comment->out->len > empty)
      g_string_append (comment->out, "---\n\n");
    if (i < full_end)
      pa_comment_keep_finding (comment, findings->pdata[i], FALSE);
    else
      keep_one_liner (comment, findings->pdata[i]);
  }
  if (comment->out->len == empty) {
    g_string_truncate (comment->out, before);
    return;
  }
  pa_comment_end_list (comment);
  g_string_append (comment->out, "</details>\n\n");
}

void
pa_comment_keep_remark (PaComment *comment, const char *label, const char *text)
{
  pa_comment_put_markup (comment, PA_COMMENT_FOOT_ITEM);
  put_label (comment, label);
  pa_comment_put_prose (comment, text);
  pa_comment_keep (comment, "\n");
}

/* Takes TEXT, which may be NULL. */
static void
keep_paragraph (PaComment *comment, char *text)
{
  if (text)
    pa_markdown_put_paragraphs (&comment->markdown, text);
  pa_comment_keep (comment, "\n\n");
  g_free (text);
}

void
pa_comment_keep_warnings (PaComment *comment, const PaPlan *plan)
{
  guint n_more = plan->warnings->len - plan->n_warnings_shown;
  for (guint i = 0; i < plan->n_warnings_shown; i++) {
    PaNotice notice = g_array_index (plan->warnings, PaNotice, i);
    g_autofree char *text = pa_describe_warning (notice.profile, notice.warning);
    pa_comment_keep_remark (comment, _ ("warning"), text);
  }
  pa_comment_end_list (comment);
  if (n_more > 0)
    keep_paragraph (comment, g_strdup_printf (_ ("More warnings: %u (--all)."), n_more));
}

void
pa_comment_finish (PaComment *comment)
{
  pa_comment_end_list (comment);
  if (comment->left_out > 0) {
    g_autofree char *text = pa_review_dup_left_out (comment->left_out);
    pa_markdown_put_paragraphs (&(PaMarkdown){ .out = comment->out }, text);
  }
  if (comment->out->len > 0)
    g_string_truncate (comment->out, comment->out->len - 1);
}
