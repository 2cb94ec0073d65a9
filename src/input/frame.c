/* Fences, and tables that were retyped from a report:
 *
 *   | % time | cumulative | self | calls | name |
 *   |-------:|-----------:|-----:|------:|------|
 *   | 41.20  | 0.07       | 0.07 | N/A   | grow |
 *   41.20 & 0.07 & 0.07 & -- & grow \\ \hline
 */
#include "input/frame.h"

PaSpan
pa_frame_trim_end (PaSpan line)
{
  while (line.end > line.start && (pa_is_blank (line.end[-1]) || line.end[-1] == '\r'))
    line.end--;
  return line;
}

/* What follows an opening fence is a language or attributes, unless it is a report's first line. */
static PaSpan
skip_fence (PaSpan line)
{
  for (char fence = *line.start; line.start < line.end && *line.start == fence;)
    line.start++;
  PaSpan rest = line, word = pa_span_take_token (&rest);
  gboolean is_language = pa_span_is_empty (pa_span_strip (rest)) || *word.start == '{'
                         || pa_span_find (rest, "=") != NULL;
  return is_language ? (PaSpan){ line.end, line.end } : line;
}

static gboolean
is_directive (PaSpan text)
{
  return pa_span_has_prefix (text, "\\begin{") || pa_span_has_prefix (text, "\\end{")
         || pa_span_has_prefix (text, "#+") || pa_span_has_prefix (text, "{% ")
         || pa_span_has_prefix (text, "{{<") || pa_span_is (text, "{{{") || pa_span_is (text, "}}}")
         || pa_span_is (text, "\\hline") || pa_span_is (text, "\\midrule")
         || pa_span_is (text, "{code}") || pa_span_is (text, "{noformat}");
}

static PaSpan
trim_start (PaSpan line)
{
  PaSpan text = pa_span_strip (line);
  if (pa_span_has_prefix (text, "```") || pa_span_has_prefix (text, "~~~"))
    return skip_fence (text);
  if (!pa_span_is_empty (text) && (*text.start == '\\' || *text.start == '#' || *text.start >= '{')
      && is_directive (text))
    return (PaSpan){ line.end, line.end };
  return line;
}

gboolean
pa_frame_signs_are_in (PaSpan text)
{
  return pa_span_has_one_of (text, "|#{}~`\\");
}

gboolean
pa_frame_may_be_in (PaSpan line)
{
  static const guint8 opens[256] = {
    ['#'] = 1, ['{'] = 1, ['}'] = 1, ['~'] = 1, ['`'] = 1, ['\\'] = 1
  };
  if (pa_span_is_empty (line))
    return FALSE;
  if (pa_frame_may_end (line) || pa_span_has_suffix (line, "\\hline"))
    return TRUE;
  while (pa_span_take_prefix (&line, "        "))
    continue;
  while (pa_is_blank (*line.start))
    line.start++;
  return opens[(guchar)*line.start] || memchr (line.start, '|', pa_span_length (line)) != NULL;
}

PaSpan
pa_frame_trim (PaSpan line)
{
  line = trim_start (pa_frame_trim_end (line));
  if (pa_span_is_empty (line))
    return line;

  switch (line.end[-1]) {
  case '`':
    while (pa_span_take_suffix (&line, "`"))
      continue;
    pa_span_take_prefix (&line, "`");
    break;
  case '/':
    /* The star of a comment's last line may have gone as a gutter. */
    if (!pa_span_take_suffix (&line, "*/") && pa_span_is (pa_span_strip (line), "/"))
      line.end = line.start;
    break;
  case '>':
    if (!pa_span_take_suffix (&line, " -->") && pa_span_is (line, "-->"))
      line.end = line.start;
    break;
  case '\\':
    if (!pa_span_has_suffix (line, "\\\\"))
      line.end--;
    break;
  default:
    return line;
  }
  return pa_frame_trim_end (line);
}

/* Cuts the end off a row of a LaTeX table. */
static gboolean
take_latex_end (PaSpan *line)
{
  PaSpan rest = *line;
  pa_span_take_suffix (&rest, "\\hline");
  rest = pa_frame_trim_end (rest);
  if (!pa_span_take_suffix (&rest, "\\\\"))
    return FALSE;
  *line = rest;
  return TRUE;
}

/* Gives the next cell without its blanks. The bar of "operator|" is no rule. */
static PaSpan
take_cell (PaSpan *row, char rule)
{
  PaSpan cell = { row->start, row->start };
  for (; cell.end < row->end; cell.end++) {
    if (*cell.end != rule)
      continue;
    if (rule == '&'
            ? cell.end == row->start || pa_is_blank (cell.end[-1])
            : !pa_span_has_suffix (cell, "operator") && !pa_span_has_suffix (cell, "operator|"))
      break;
  }
  row->start = MIN (cell.end + 1, row->end);
  return pa_span_strip (cell);
}

static gboolean
has_word (PaSpan cell)
{
  for (const char *p = cell.start; p < cell.end; p++) {
    if (g_ascii_isalnum (*p) || (guchar)*p >= 0x80)
      return TRUE;
  }
  return FALSE;
}

/* The bars of a call tree have nothing between them, and those of a chart no dashes. */
gboolean
pa_frame_is_table_row (PaSpan line)
{
  if (pa_span_is_empty (line))
    return FALSE;
  if (take_latex_end (&line))
    return TRUE;
  if (memchr (line.start, '|', pa_span_length (line)) == NULL)
    return pa_span_has_suffix (line, "-+") && pa_span_consists_of (line, " +-");

  PaSpan row = pa_span_strip (line);
  guint n_words = 0, n_figures = 0, n_dashed = 0;
  gboolean is_framed = *row.start == '|' && row.end[-1] == '|';
  while (!pa_span_is_empty (row)) {
    PaSpan cell = take_cell (&row, '|');
    gboolean is_word = has_word (cell);
    n_words += is_word;
    n_figures += is_word && pa_span_consists_of (cell, "0123456789.,%");
    n_dashed += !is_word && pa_span_find (cell, "-") != NULL;
  }
  if (n_words == 0)
    return n_dashed >= 2 || (n_dashed == 1 && is_framed);
  return is_framed ? n_words >= 2
                   : n_words >= 3 && (n_figures >= 2 || pa_span_find (line, " | ") != NULL);
}

static gboolean
is_placeholder (PaSpan cell)
{
  static const char *const words[] = {
    "N/A", "n/a", "NA", "/", "\xE2\x80\x94", "\xE2\x80\x93", NULL
  };
  return pa_span_is_one_of (cell, words) || pa_span_consists_of (cell, "-:+= ");
}

void
pa_frame_blank_table_row (char *start, char *end)
{
  PaSpan row = { start, end };
  char rule = take_latex_end (&row) ? '&' : '|';
  char *done = start;
  while (!pa_span_is_empty (row)) {
    PaSpan cell = take_cell (&row, rule);
    if (!is_placeholder (cell)) {
      memset (done, ' ', (gsize)(cell.start - done));
      done += cell.end - done;
    }
  }
  memset (done, ' ', (gsize)(end - done));
}

void
pa_frame_blank_literal (char *start, char *end)
{
  PaSpan text = { start, end };
  if (pa_span_take_suffix (&text, "\",") || pa_span_take_suffix (&text, "\""))
    memset (start + pa_span_length (text), ' ', (gsize)(end - text.end));

  for (char *p = start; p + 1 < text.end; p++) {
    if (*p != '\\')
      continue;
    p++;
    if (strchr ("nrft", *p) != NULL) {
      p[-1] = *p == 't' ? '\t' : ' ';
      *p = ' ';
    }
  }
}
