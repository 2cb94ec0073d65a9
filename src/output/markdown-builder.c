/* Prose, code and tables in GitHub's and GitLab's Markdown. */
#include "output/markdown-builder.h"

#include "base/text.h"

#define ELLIPSIS "…"

enum { LEAST_COMMIT_DIGITS = 7 };

static gsize
measure_backticks (const char *text)
{
  gsize longest = 0;
  while ((text = strchr (text, '`'))) {
    gsize run = strspn (text, "`");
    longest = MAX (longest, run);
    text += run;
  }
  return longest;
}

void
pa_markdown_put_code (const PaMarkdown *markdown, const char *text)
{
  g_autofree char *shown = pa_mask_dup_printable (markdown->mask, *text ? text : " ");
  g_autoptr (GString) code = g_string_new (shown);
  if (markdown->is_in_table)
    pa_text_replace (code, "|", "\\|");
  g_autofree char *fence = g_strnfill (measure_backticks (code->str) + 1, '`');
  const char *pad = fence[1] ? " " : "";
  g_string_append_printf (markdown->out, "%s%s%s%s%s", fence, pad, code->str, pad, fence);
}

/* Seven hexadecimal digits become a link to a commit. */
static gboolean
looks_like_commit (const char *word)
{
  gsize length = strspn (word, "0123456789abcdef");
  return length >= LEAST_COMMIT_DIGITS && !word[length];
}

static gboolean
is_option (const char *word)
{
  return *word == '-' && (word[1] == '-' || g_ascii_isalpha (word[1]));
}

/* Markup, a mention, a reference, an emoji, a link or a quick action could start in WORD. */
static gboolean
is_unsafe (const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);
  const char *percent = strchr (word, '%');
  return strpbrk (word, "\\`*_{}[]<>&|~$#@!^:") || *word == '/' || strstr (lower, "www.")
         || strstr (lower, "gh-") || looks_like_commit (word)
         || (percent && (g_ascii_isalnum (percent[1]) || percent[1] == '"')) || is_option (word);
}

/* Words end at spaces and at other scripts, since Chinese puts no space around a name. */
static const char *
find_word_end (const char *p)
{
  while (g_ascii_isgraph (*p) || g_str_has_prefix (p, ELLIPSIS))
    p = g_utf8_next_char (p);
  return p;
}

/* The length of the longest name that TEXT starts with, or 0. */
static gsize
measure_name (const GPtrArray *names, const char *text)
{
  gsize longest = 0;
  for (guint i = 0; names && i < names->len; i++) {
    gsize length = strlen (names->pdata[i]);
    if (g_str_has_prefix (text, names->pdata[i]) && !g_ascii_isalnum (text[length])
        && text[length] != '-')
      longest = MAX (longest, length);
  }
  return longest;
}

/* Leaves the sentence's own punctuation out of WORD, but not the brackets of "f(int)". */
static PaSpan
trim_punctuation (PaSpan word, gsize least_length)
{
  gboolean has_bracket = memchr (word.start, '(', pa_span_length (word)) != NULL;
  while (pa_span_length (word) > least_length
         && strchr (has_bracket ? ".,;:?!\"'" : ".,;:?!\"')", word.end[-1]))
    word.end--;
  return word;
}

/* Returns what follows the word. A command's options in a row count as one. */
static const char *
put_word (const PaMarkdown *markdown, const char *text)
{
  gsize opening = measure_name (markdown->names, text) > 0 ? 0 : strspn (text, "(\"'");
  const char *start = text + opening;
  gsize name_length = measure_name (markdown->names, start);
  const char *end = find_word_end (start + name_length);
  while (is_option (start) && g_ascii_isalnum (end[-1]) && *end == ' ' && is_option (end + 1))
    end = find_word_end (end + 1);
  PaSpan core = trim_punctuation ((PaSpan){ start, end }, name_length);
  g_autofree char *word = pa_span_dup (core);

  g_string_append_len (markdown->out, text, (gssize)opening);
  if (name_length > 0 || is_unsafe (word))
    pa_markdown_put_code (markdown, word);
  else
    g_string_append (markdown->out, word);
  g_string_append_len (markdown->out, core.end, end - core.end);
  return end;
}

/* At the start of a line or an item, "-", "+", "=" and "1." open a list or underline a heading. */
static void
escape_opening (GString *out, gsize start)
{
  gsize digits = strspn (out->str + start, "0123456789");
  const char *mark = out->str + start + digits;
  gboolean stands_alone = *mark && (mark[1] == ' ' || mark[1] == '\0');
  if (digits > 0 ? stands_alone && strchr (".)", *mark)
                 : *mark == '=' || (stands_alone && strchr ("-+", *mark)))
    g_string_insert_c (out, (gssize)(start + digits), '\\');
}

void
pa_markdown_put_prose (const PaMarkdown *markdown, const char *text)
{
  g_autofree char *printable = g_strstrip (pa_mask_dup_printable (markdown->mask, text));
  gsize start = markdown->out->len;
  for (const char *p = printable; *p;) {
    if (find_word_end (p) > p) {
      p = put_word (markdown, p);
    } else {
      g_string_append_unichar (markdown->out, g_utf8_get_char (p));
      p = g_utf8_next_char (p);
    }
  }
  if (!markdown->is_in_table)
    escape_opening (markdown->out, start);
}

void
pa_markdown_separate (const PaMarkdown *markdown)
{
  GString *out = markdown->out;
  while (out->len > 0 && (out->len < 2 || !g_str_equal (out->str + out->len - 2, "\n\n")))
    g_string_append_c (out, '\n');
}

void
pa_markdown_put_paragraphs (const PaMarkdown *markdown, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (gsize i = 0; lines[i]; i++) {
    pa_markdown_separate (markdown);
    pa_markdown_put_prose (markdown, lines[i]);
  }
  pa_markdown_separate (markdown);
}

static void
put_fenced (const PaMarkdown *markdown, const char *lines, const char *language, const char *indent)
{
  g_autofree char *fence = g_strnfill (MAX (measure_backticks (lines) + 1, 3), '`');
  g_auto (GStrv) split = g_strsplit (lines, "\n", -1);
  g_string_append_printf (markdown->out, "%s%s%s\n", indent, fence, language);
  for (gsize i = 0; split[i] && (*split[i] || split[i + 1]); i++) {
    g_string_append (markdown->out, indent);
    pa_text_append_printable (markdown->out, pa_span (split[i]));
    g_string_append_c (markdown->out, '\n');
  }
  g_string_append_printf (markdown->out, "%s%s", indent, fence);
}

void
pa_markdown_put_code_block (const PaMarkdown *markdown, const char *lines)
{
  pa_markdown_separate (markdown);
  put_fenced (markdown, lines, "text", "");
  g_string_append (markdown->out, "\n\n");
}

void
pa_markdown_put_diff (const PaMarkdown *markdown, const char *lines)
{
  pa_markdown_separate (markdown);
  put_fenced (markdown, lines, "diff", "");
  g_string_append (markdown->out, "\n\n");
}

void
pa_markdown_put_code_in_item (const PaMarkdown *markdown, const char *code)
{
  g_autofree char *masked = pa_mask_dup_code (markdown->mask, code);
  g_string_append_c (markdown->out, '\n');
  put_fenced (markdown, masked, "cpp", "  ");
}

void
pa_markdown_put_row (const PaMarkdown *markdown, const char *const *cells,
                     gboolean starts_with_code)
{
  PaMarkdown table = { markdown->out, markdown->mask, markdown->names, TRUE };
  for (gsize i = 0; cells[i]; i++) {
    g_string_append (table.out, i == 0 ? "| " : " | ");
    if (i == 0 && starts_with_code)
      pa_markdown_put_code (&table, cells[i]);
    else
      pa_markdown_put_prose (&table, cells[i]);
  }
  g_string_append (table.out, " |\n");
}

void
pa_markdown_put_header (const PaMarkdown *markdown, const char *const *cells, const char *alignment)
{
  pa_markdown_separate (markdown);
  pa_markdown_put_row (markdown, cells, FALSE);
  for (gsize i = 0; cells[i]; i++)
    g_string_append (markdown->out, alignment[i] == 'r' ? "| ---: " : "| --- ");
  g_string_append (markdown->out, "|\n");
}
