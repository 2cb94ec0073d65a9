/* Puts together the names that a mail program or a terminal wrapped:
 *
 *    5.25     11.60     0.61 150000000     0.00     0.00  float const&
 *   std::max<float>(float const&, float const&)
 */
#include "formats/gprof/gprof-syntax.h"

enum { MOST_WRAPPED_LINES = 200 };
/* Each row of a line that lost its breaks costs a pass over the rest of it. That is free for a
 * short line; of a long one, only the first rows are read, which are the costliest. */
enum { SHORT_LINE = 32 * 1024, MOST_PASSED = 32 * 1024 * 1024 };

PaGprofLines
pa_gprof_lines_start (PaCursor *cursor)
{
  return (PaGprofLines){
    .cursor = cursor, .joined = g_string_new (NULL), .place = PA_NOWHERE, .last = PA_NOWHERE
  };
}

void
pa_gprof_lines_clear (PaGprofLines *lines)
{
  g_string_free (lines->joined, TRUE);
}

static PaSpan
get_joined (const PaGprofLines *lines, gsize start)
{
  return (PaSpan){ lines->joined->str + start, lines->joined->str + lines->joined->len };
}

static gboolean
ends_in_keyword (PaSpan name)
{
  static const char *const keywords[] = { "void",     "bool",      "char",     "short",
                                          "int",      "long",      "unsigned", "signed",
                                          "float",    "double",    "auto",     "const",
                                          "operator", "anonymous", "clone",    NULL };
  PaSpan word = { name.end, name.end };
  while (word.start > name.start && pa_is_name_char (word.start[-1]))
    word.start--;
  return pa_span_is_one_of (word, keywords);
}

/* Empty, open, or only a return type so far. */
static gboolean
is_unfinished (PaSpan name)
{
  if (pa_span_is_empty (name) || pa_gprof_name_is_open (name) || strchr (",:", name.end[-1]))
    return TRUE;
  return !pa_span_find (name, "(") && (strchr ("&*", name.end[-1]) || ends_in_keyword (name));
}

/* A wrap eats the blank that it falls on, and a terminal wraps in the middle of a word. */
static gboolean
lost_blank (PaSpan head, PaSpan tail)
{
  char last = head.end[-1];
  if (last == ',' || (last == '>' && *tail.start == '>') || *tail.start == '[')
    return TRUE;
  if (pa_span_has_prefix (tail, "const") || pa_span_has_prefix (tail, "<cycle"))
    return last != ':' && last != '(' && last != '<' && last != '_';
  return (pa_is_name_char (*tail.start) || *tail.start == '.')
         && (strchr (">&*)", last) || ends_in_keyword (head));
}

/* Whether TEXT has only what a demangled name has, and not the run of bare words of a sentence. */
static gboolean
could_be_in_name (PaSpan text)
{
  enum { MOST_BARE_WORDS = 3 };
  if (pa_span_has_prefix (text, "</") || pa_span_has_prefix (text, "[/")
      || pa_span_has_suffix (text, "."))
    return FALSE;
  guint n_bare_words = 0;
  for (const char *p = text.start; p < text.end; p++) {
    if ((guchar)*p > '~' || strchr ("?\"`\\|;", *p))
      return FALSE;
    n_bare_words = pa_is_blank (*p) ? n_bare_words + 1 : pa_is_name_char (*p) ? n_bare_words : 0;
    if (n_bare_words > MOST_BARE_WORDS)
      return FALSE;
  }
  return TRUE;
}

/* Whether TAIL carries on a name that could have ended. */
static gboolean
extends (PaSpan name, PaSpan tail, gboolean wants_index)
{
  if (pa_span_is (tail, "const") || pa_span_has_prefix (tail, "[clone ")
      || pa_span_has_prefix (tail, "const [") || pa_span_has_prefix (tail, "::"))
    return TRUE;
  if (wants_index)
    return pa_span_has_suffix (tail, "]");
  gboolean has_scope = pa_span_find (name, "::") || pa_span_find (name, "<");
  return has_scope && !pa_span_find (name, "(")
         && (pa_span_find (tail, "(") || pa_span_find (tail, "<"));
}

static gboolean
is_free_text (PaSpan text)
{
  PaGprofRow row;
  pa_gprof_parse_row (text, FALSE, &row);
  gboolean is_bare_index = row.kind == PA_GPROF_INDEX && pa_span_is_empty (row.label);
  return (row.kind == PA_GPROF_TEXT || is_bare_index) && could_be_in_name (text);
}

/* A web page that shows a file in a table leaves lines of bars between the file's own. */
static gboolean
is_filled (PaSpan text)
{
  while (text.start < text.end && *text.start == '|')
    text.start++;
  return !pa_span_is_empty (text);
}

static gboolean
next_filled_line (PaCursor *cursor, PaLine *line)
{
  while (pa_cursor_next (cursor, line)) {
    line->text = pa_span_strip_columns (line->text);
    if (is_filled (line->text))
      return TRUE;
  }
  return FALSE;
}

static gboolean
append_tail (PaGprofLines *lines, gsize name_start, PaSpan tail, gboolean wants_index)
{
  PaSpan name = pa_span_strip (get_joined (lines, name_start));
  if ((!is_unfinished (name) && !extends (name, tail, wants_index)) || !is_free_text (tail))
    return FALSE;
  if (pa_span_is_empty (name) || lost_blank (name, tail))
    g_string_append_c (lines->joined, ' ');
  pa_span_append (lines->joined, tail);
  return TRUE;
}

/* A line that needed no cleaning does, and so stays valid when the cursor moves on. */
static gboolean
lies_in_input (const PaGprofLines *lines, PaSpan text)
{
  PaSpan input = pa_input_get_text (pa_cursor_get_input (lines->cursor));
  return (guintptr)text.start - (guintptr)input.start < pa_span_length (input);
}

/* Lines are kept only once they close the name's brackets: a name that was cut short stays open,
 * and what follows it is someone else's. */
static void
join_wrapped_lines (PaGprofLines *lines, PaGprofRow *row)
{
  gsize name_start = (gsize)(row->label.start - row->text.start);
  gboolean wants_index = row->kind != PA_GPROF_FLAT;
  g_string_truncate (lines->joined, 0);
  pa_span_append (lines->joined, row->text);

  gsize kept = lines->joined->len;
  PaPlace resume = PA_NOWHERE;
  PaLine line;
  for (guint n = 0; n < MOST_WRAPPED_LINES && next_filled_line (lines->cursor, &line); n++) {
    resume = MIN (resume, line.place);
    if (!append_tail (lines, name_start, line.text, wants_index))
      break;
    if (!pa_gprof_name_is_open (get_joined (lines, name_start))) {
      kept = lines->joined->len;
      lines->last = line.place;
      resume = PA_NOWHERE;
      wants_index &= !pa_span_has_suffix (line.text, "]");
    }
  }
  if (resume != PA_NOWHERE)
    pa_cursor_seek (lines->cursor, resume);
  g_string_truncate (lines->joined, kept);
  if (kept > pa_span_length (row->text) || !lies_in_input (lines, row->text))
    pa_gprof_parse_row (get_joined (lines, 0), lines->in_flat_table, row);
}

static gboolean
may_hold_more (const PaGprofLines *lines, const PaGprofRow *row)
{
  if (row->kind == PA_GPROF_FLAT)
    return pa_span_find (row->label, ".") != NULL;
  if (row->kind >= PA_GPROF_PRIMARY && !pa_span_is_empty (row->name.index_text))
    return row->name.index_text.end < row->text.end || pa_span_find (row->name.symbol, "] ");
  const char *text = pa_input_get_text (pa_cursor_get_input (lines->cursor)).start;
  gboolean is_rest_of_line = lines->place > 0 && !strchr ("\n\r>", text[lines->place - 1]);
  return is_rest_of_line || pa_gprof_is_reflowed (row->text);
}

/* Leaves in ROW only the first of several that share its line. */
static void
restore_lost_break (PaGprofLines *lines, PaGprofRow *row)
{
  const char *next = may_hold_more (lines, row) ? pa_gprof_find_lost_break (row->text) : NULL;
  gsize length = pa_span_length (row->text);
  lines->has_lost_rest = next && length > SHORT_LINE && (lines->n_passed += length) > MOST_PASSED;
  if (!next)
    return;
  if (!lines->has_lost_rest)
    pa_cursor_break_line (lines->cursor, next);
  pa_gprof_parse_row ((PaSpan){ row->text.start, next }, lines->in_flat_table, row);
}

/* The rows of strace, ltrace and uftrace could pass for those of a flat profile. */
static gboolean
heads_a_tracers_table (PaSpan text)
{
  text = pa_span_strip (text);
  return (pa_span_has_prefix (text, "% time") && pa_span_find (text, "usecs/call"))
         || (pa_span_has_prefix (text, "Total time") && pa_span_has_suffix (text, "Function"));
}

gboolean
pa_gprof_lines_next (PaGprofLines *lines, PaGprofRow *row)
{
  PaLine line;
  if (!next_filled_line (lines->cursor, &line))
    return FALSE;
  if (heads_a_tracers_table (line.text)) {
    pa_cursor_seek (lines->cursor, line.place);
    return FALSE;
  }
  lines->place = lines->last = line.place;
  pa_gprof_parse_row (line.text, lines->in_flat_table, row);
  restore_lost_break (lines, row);
  if (row->kind < PA_GPROF_FLAT || row->kind == PA_GPROF_SPONTANEOUS)
    return TRUE;
  if (row->name.index == 0)
    join_wrapped_lines (lines, row);
  if (pa_span_is_empty (row->kind == PA_GPROF_PRIMARY ? row->label : row->name.symbol))
    row->kind = PA_GPROF_DAMAGED;
  return TRUE;
}
