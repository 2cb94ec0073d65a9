/* Text for a terminal. An excerpt looks like this:
 *
 *     --> report.txt:24
 *      |
 *   24 | [2]  31.5  12.40  0.20  20000000  pool_put(void*) [2]
 *      |            ^^^^^ 620 ns a call
 *     ::: pool.c:12
 *   12 | while (p->next)
 *      | ^^^^^^^^^^^^^^^ from the head each time
 */
#include "output/page.h"

#include "base/text.h"
#include "output/describe.h"
#include "output/excerpt.h"
#include "output/quote.h"
#include "output/wrap.h"

enum { PLAIN_WIDTH = 100 };

static void
append_styled (PaPage *page, PaStyle style, PaSpan text)
{
  static const char *const codes[] = {
    [PA_STYLE_STRONG] = "1",  [PA_STYLE_FAINT] = "2",   [PA_STYLE_FRAME] = "1;34",
    [PA_STYLE_GOOD] = "1;32", [PA_STYLE_NOTE] = "1;36", [PA_STYLE_MEDIUM] = "1;33",
    [PA_STYLE_HIGH] = "1;31",
  };
  gboolean is_colored = page->document->use_color && codes[style] && !pa_span_is_empty (text);
  if (is_colored)
    g_string_append_printf (page->out, "\033[%sm", codes[style]);
  pa_span_append (page->out, text);
  if (is_colored)
    g_string_append (page->out, "\033[0m");
  page->column += pa_text_width (text);
}

void
pa_page_put (PaPage *page, PaStyle style, const char *text)
{
  g_autofree char *printable = pa_mask_dup_printable (page->document->mask, text);
  append_styled (page, style, pa_span (printable));
}

void
pa_page_pad (PaPage *page, gsize column)
{
  for (; page->column < column; page->column++)
    g_string_append_c (page->out, ' ');
}

void
pa_page_end_line (PaPage *page)
{
  g_string_append_c (page->out, '\n');
  page->column = 0;
}

void
pa_page_wrap (PaPage *page, PaStyle style, const char *text, gsize indent)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *masked = pa_mask_dup_text (page->document->mask, text);
  pa_wrap_append (lines, masked, page->column, indent, page->document->width);
  /* Each line is styled alone, because a pager forgets the style at a line's end. */
  for (const char *start = lines->str, *end; (end = strchr (start, '\n')); start = end + 1) {
    append_styled (page, style, (PaSpan){ start, end });
    pa_page_end_line (page);
  }
}

void
pa_page_separate (PaPage *page)
{
  const GString *out = page->out;
  if (out->len > 1 && out->str[out->len - 2] != '\n')
    pa_page_end_line (page);
}

void
pa_page_put_code (PaPage *page, const char *code)
{
  g_autofree char *masked = pa_mask_dup_code (page->document->mask, code);
  g_auto (GStrv) lines = g_strsplit (masked, "\n", -1);
  for (gsize i = 0, indent = page->column; lines[i]; i++) {
    g_autofree char *printable = pa_text_dup_printable (lines[i]);
    pa_page_pad (page, *printable ? indent : 0);
    append_styled (page, PA_STYLE_GOOD, pa_span (printable));
    pa_page_end_line (page);
  }
}

static gsize
measure_gutter (const GArray *lines)
{
  gsize highest = 0, digits = 2;
  for (guint i = 0; i < lines->len; i++)
    highest = MAX (highest,
                   pa_citation_get_line_number (&g_array_index (lines, PaExcerptLine, i).citation));
  for (; highest >= 100; highest /= 10)
    digits++;
  return digits;
}

static void
put_arrow (PaPage *page, const char *arrow, const PaCitation *citation, gsize gutter)
{
  const PaAnalysis *analysis = page->document->analysis;
  g_autofree char *run = citation->report && analysis && analysis->profiles->len > 1
                             ? pa_describe_run (analysis, citation->report)
                             : NULL;
  g_autofree char *place = pa_describe_place (citation->input, citation->place);
  g_autofree char *remark = run ? g_strdup_printf (" (%s)", run) : g_strdup ("");
  pa_page_pad (page, gutter);
  pa_page_put (page, PA_STYLE_FRAME, arrow);
  pa_page_put (page, PA_STYLE_PLAIN, place);
  pa_page_wrap (page, PA_STYLE_PLAIN, remark, gutter + strlen (arrow));
}

static void
put_bar (PaPage *page, gsize gutter)
{
  pa_page_pad (page, gutter + 1);
  pa_page_put (page, PA_STYLE_FRAME, "|");
}

/* On lines of its own, as near to COLUMN as it fits. */
static void
put_label_below (PaPage *page, const char *label, PaStyle style, gsize gutter, gsize column)
{
  gsize margin = gutter + 3, width = page->document->width;
  gsize label_width = MIN (pa_text_width (pa_span (label)), width - margin);
  gsize start = MIN (column, width - label_width);
  g_autoptr (GString) wrapped = g_string_new (NULL);
  pa_wrap_append (wrapped, label, 0, 0, width - start);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (wrapped->str), "\n", -1);
  for (gsize i = 0; lines[i]; i++) {
    put_bar (page, gutter);
    pa_page_pad (page, start);
    pa_page_put (page, style, lines[i]);
    pa_page_end_line (page);
  }
}

typedef struct {
  gsize column;
  gsize width;
  char caret;
  PaStyle style;
  const char *label; /* or NULL */
} Underline;

/* The label goes after the carets, else before them, else below. */
static void
put_underline (PaPage *page, Underline line, gsize gutter)
{
  g_autofree char *carets = g_strnfill (line.width, line.caret);
  gsize room = line.label ? pa_text_width (pa_span (line.label)) + 1 : 0;
  gboolean fits_after = line.column + line.width + room <= page->document->width;
  gboolean fits_before = gutter + 3 + room <= line.column;

  put_bar (page, gutter);
  if (line.label && !fits_after && fits_before) {
    pa_page_pad (page, line.column - room);
    pa_page_put (page, line.style, line.label);
  }
  pa_page_pad (page, line.column);
  pa_page_put (page, line.style, carets);
  if (line.label && fits_after) {
    pa_page_pad (page, page->column + 1);
    pa_page_put (page, line.style, line.label);
  }
  pa_page_end_line (page);
  if (line.label && !fits_after && !fits_before)
    put_label_below (page, line.label, line.style, gutter, line.column);
}

static void
put_citation (PaPage *page, const PaExcerptLine *line, gsize gutter, char caret, PaStyle style)
{
  const PaCitation *citation = &line->citation;
  gsize margin = gutter + 3, width = page->document->width - margin;
  g_autoptr (PaQuote) quote =
      citation->report ? pa_quote_new (citation, page->document->redact, width)
                       : pa_quote_new_code (citation, page->document->redact, width, line->outdent);
  g_autofree char *label = pa_mask_dup_text (page->document->mask, citation->label);
  g_autofree char *number = g_strdup_printf ("%*" G_GSIZE_FORMAT " |", (int)gutter,
                                             pa_citation_get_line_number (citation));
  pa_page_put (page, PA_STYLE_FRAME, number);
  pa_page_pad (page, *quote->text ? margin : 0);
  append_styled (page, PA_STYLE_PLAIN, pa_span (quote->text));
  pa_page_end_line (page);

  gsize column = quote->mark_width > 0 ? quote->mark_column : strspn (quote->text, " ");
  if (quote->mark_width > 0 || label)
    put_underline (page,
                   (Underline){ margin + column, MAX (quote->mark_width, 1), caret, style, label },
                   gutter);
}

gsize
pa_page_put_excerpt (PaPage *page, const GArray *citations, PaStyle style, gboolean has_location)
{
  g_autoptr (GArray) lines = pa_excerpt_new (citations, G_MAXUINT);
  gsize gutter = measure_gutter (lines);
  for (guint i = 0; i < lines->len; i++) {
    const PaExcerptLine *line = &g_array_index (lines, PaExcerptLine, i);
    if (i == 0 && has_location) {
      put_arrow (page, "--> ", line->heading, gutter);
      put_bar (page, gutter);
      pa_page_end_line (page);
    } else if (i > 0 && line->heading) {
      put_arrow (page, "::: ", line->heading, gutter);
    } else if (line->follows_gap) {
      pa_page_put (page, PA_STYLE_FRAME, "...");
      pa_page_end_line (page);
    }
    put_citation (page, line, gutter, line->is_main ? '^' : '-',
                  line->is_main ? style : PA_STYLE_FRAME);
  }
  return gutter;
}

char *
pa_page_dup_plain_excerpt (const PaDocument *document, const GArray *citations,
                           gboolean has_location)
{
  PaDocument plain = *document;
  plain.width = PLAIN_WIDTH;
  plain.use_color = FALSE;
  PaPage page = { .document = &plain, .out = g_string_new (NULL) };
  pa_page_put_excerpt (&page, citations, PA_STYLE_PLAIN, has_location);
  return g_string_free (page.out, FALSE);
}
