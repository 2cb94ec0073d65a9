/* Learns the marks before a line from the lines around it, so any logger's prefix will do:
 *
 *   > >   41.20   0.07   0.07  grow
 *    12.  41.20   0.07   0.07  grow
 *   web_1  | 2024-05-06T07:08:09.1Z  41.20   0.07   0.07  grow
 */
#include "input/view.h"

#define LONGEST_MARK 80
#define LONGEST_NUMBER 9
#define MOST_LEADING_WORDS 6
#define WIDEST_GUTTER 8
/* Line numbers may skip a few lines, which were blank or cut. */
#define LARGEST_STEP 5

static void
skip_blanks (PaSpan *text)
{
  while (text->start < text->end && pa_is_blank (*text->start))
    text->start++;
}

static const char *
skip_digits (const char *p, const char *end)
{
  while (p < end && pa_is_digit (*p))
    p++;
  return p;
}

static PaSpan
get_head (PaSpan text)
{
  return (PaSpan){ text.start, text.start + MIN (pa_span_length (text), LONGEST_MARK) };
}

static guint16
hash_shape (const char *p, const char *end)
{
  guint hash = 0;
  for (; p < end; p++) {
    if (!pa_is_digit (*p) && !pa_is_blank (*p))
      hash = hash * 31 + (guchar)*p;
  }
  return (guint16)hash;
}

/* Whether TEXT starts like PATTERN, in which 9 is any digit. */
static gboolean
starts_like (PaSpan text, const char *pattern)
{
  for (const char *p = text.start; *pattern != '\0'; p++, pattern++) {
    if (p == text.end || (*pattern == '9' ? !pa_is_digit (*p) : *p != *pattern))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_stamp (PaSpan text)
{
  static const char *const patterns[] = { "9999-99-99", "9999/99/99", "99/99/99",  "99:99:99",
                                          "9:99:99",    "99-99 ",     "99.99.9999" };
  for (gsize i = 0; pa_is_digit (*text.start) && i < G_N_ELEMENTS (patterns); i++) {
    if (starts_like (text, patterns[i]))
      return TRUE;
  }
  return FALSE;
}

/* A word ends at a blank, or where grep's "file.txt:12:" does. */
static const char *
find_word_end (PaSpan text)
{
  PaSpan head = get_head (text);
  for (const char *p = head.start; p < head.end; p++) {
    if (pa_is_blank (*p))
      return p;
    if (*p == ':' && p > head.start && g_ascii_isalpha (p[-1])) {
      const char *end = skip_digits (p + 1, head.end);
      if (end > p + 1 && end < head.end && *end == ':')
        return end + 1;
    }
  }
  return head.end == text.end ? text.end : NULL;
}

static const char *
find_bracket_end (PaSpan text)
{
  const char *close = memchr (text.start, ']', pa_span_length (get_head (text)));
  return *text.start == '[' && close != NULL ? close + 1 : NULL;
}

static const char *
find_number_end (PaSpan text, guint16 follower)
{
  const char *end = skip_digits (text.start, get_head (text).end);
  if (end == text.start || end - text.start > LONGEST_NUMBER)
    return NULL;
  if (follower == ' ')
    return end == text.end || pa_is_blank (*end) ? end : NULL;
  /* grep puts a hyphen in place of the colon on the lines around a match. */
  gboolean fits =
      end < text.end
      && (*end == follower || (pa_is_one_of (*end, ":-") && pa_is_one_of ((char)follower, ":-")));
  return fits ? end + 1 : NULL;
}

/* TEXT starts with no blank and is not empty. */
static const char *
find_mark_end (PaSpan text, PaGutterMark mark)
{
  if (mark.kind == PA_GUTTER_SIGN)
    return *text.start == mark.shape ? text.start + 1 : NULL;
  if (mark.kind == PA_GUTTER_NUMBER)
    return find_number_end (text, mark.shape);
  const char *end = mark.kind == PA_GUTTER_WORD ? find_word_end (text) : find_bracket_end (text);
  return end != NULL && hash_shape (text.start, end) == mark.shape ? end : NULL;
}

/* LAST is the last mark; it is empty where the line ran out before it. */
static gboolean
take_marks (const PaView *view, PaSpan *line, PaSpan *last)
{
  PaSpan rest = *line;
  for (guint i = 0; i < view->n_marks; i++) {
    skip_blanks (&rest);
    *last = (PaSpan){ rest.start, rest.start };
    if (pa_span_is_empty (rest))
      break;
    if ((last->end = find_mark_end (rest, view->marks[i])) == NULL)
      return FALSE;
    rest.start = last->end;
  }
  *line = rest;
  return TRUE;
}

gboolean
pa_view_strip (const PaView *view, PaSpan *line)
{
  const char *start = line->start;
  PaSpan rest = *line, last = { start, start };
  if (!take_marks (view, &rest, &last))
    return FALSE;
  /* "41.20" is a figure where the line numbers read "41. ". */
  if (view->is_spaced && pa_span_has_suffix (last, ".") && starts_like (rest, "9"))
    return FALSE;
  *line = rest;
  if (view->is_spaced && !pa_span_is_empty (*line) && pa_is_blank (*line->start))
    line->start++;
  while (line->start - start < view->width && pa_span_has_prefix (*line, " "))
    line->start++;
  return TRUE;
}

gboolean
pa_view_is_distinct (const PaView *view)
{
  PaGutterMark last = view->marks[view->n_marks - 1];
  if (last.kind == PA_GUTTER_SIGN)
    return !pa_is_one_of ((char)last.shape, "#|-+<*!:%");
  return view->is_sure && (last.kind != PA_GUTTER_NUMBER || last.shape != ' ');
}

gboolean
pa_view_is_quoted (const PaView *view)
{
  return view->n_marks > 0 && view->marks[view->n_marks - 1].kind == PA_GUTTER_SIGN
         && view->marks[view->n_marks - 1].shape == '"';
}

/* Docker's "#12 3.456" is a step and its seconds. */
static gboolean
is_build_step (const PaView *view)
{
  const PaGutterMark *end = view->marks + view->n_marks;
  return view->n_marks >= 2 && end[-2].kind == PA_GUTTER_SIGN && end[-2].shape == '#'
         && end[-1].kind == PA_GUTTER_NUMBER;
}

/* Any figure but a whole number starts the report's own row. */
static gboolean
guess_number (PaSpan text, PaGutterMark *mark)
{
  const char *end = skip_digits (text.start, text.end);
  *mark = (PaGutterMark){ PA_GUTTER_NUMBER,
                          end == text.end || pa_is_blank (*end) ? ' ' : (guchar)*end };
  return pa_is_one_of ((char)mark->shape, " :|)-")
         || (mark->shape == '.' && !starts_like ((PaSpan){ end, text.end }, ".9"));
}

/* No logger writes a word like "main;parse" or "vector<int". */
static gboolean
is_code (PaSpan word)
{
  gssize depth = 0;
  for (const char *p = word.start; p < word.end; p++) {
    if (*p == ';' && p + 1 < word.end)
      return TRUE;
    depth += (*p == '<') - (*p == '>');
  }
  return depth > 0;
}

/* Python's "<module>" and a path, unlike diff's "< " and a comment's "//". */
static gboolean
starts_name (const PaView *view, PaSpan text)
{
  gboolean follows_same = view->n_marks > 0 && view->marks[view->n_marks - 1].shape == *text.start;
  return pa_is_one_of (*text.start, "</") && !follows_same && pa_span_length (text) > 1
         && g_ascii_isalpha (text.start[1]);
}

/* IS_CLEAR says that the mark is more than a word, which could start any sentence. */
static gboolean
guess_mark (const PaView *view, PaSpan text, PaGutterMark *mark, gboolean *is_clear)
{
  *is_clear = TRUE;
  if (pa_is_one_of (*text.start, "><|+-#/*;%!:\"") && !starts_name (view, text)) {
    *mark = (PaGutterMark){ PA_GUTTER_SIGN, (guchar)*text.start };
    return TRUE;
  }
  gboolean is_time = is_stamp (text) || (pa_is_digit (*text.start) && is_build_step (view));
  if (pa_is_digit (*text.start) && !is_time)
    return guess_number (text, mark);

  const char *end = find_bracket_end (text);
  if (end != NULL) {
    *mark = (PaGutterMark){ PA_GUTTER_BRACKET, hash_shape (text.start, end) };
    return skip_digits (text.start + 1, end) < end - 1;
  }
  if ((end = find_word_end (text)) == NULL || is_code ((PaSpan){ text.start, end }))
    return FALSE;
  *mark = (PaGutterMark){ PA_GUTTER_WORD, hash_shape (text.start, end) };
  *is_clear = is_time || pa_is_one_of (end[-1], ":|=]");
  return TRUE;
}

/* A gutter ends in a clear mark, or in a word such as INFO after one. */
gboolean
pa_view_guess_next (PaViewGuess *guess)
{
  PaView *view = &guess->view;
  while (view->n_marks < (guess->has_clear_mark ? PA_MOST_MARKS : MOST_LEADING_WORDS)) {
    PaGutterMark mark;
    gboolean is_clear;
    skip_blanks (&guess->rest);
    if (pa_span_is_empty (guess->rest) || !guess_mark (view, guess->rest, &mark, &is_clear))
      return FALSE;
    /* After a word, "(12):" may be a thread that starts a stack. */
    gboolean is_thread = view->n_marks > 0 && !view->is_sure && starts_like (guess->rest, "(9");
    if ((guess->rest.start = find_mark_end (guess->rest, mark)) == NULL)
      return FALSE;

    /* After a word, a bare number is a date or a process id. */
    if (mark.kind == PA_GUTTER_NUMBER && mark.shape == ' ' && view->n_marks > 0 && !view->is_sure)
      is_clear = FALSE;
    view->marks[view->n_marks++] = mark;
    view->is_sure = (guint8)(is_clear && !is_thread);
    guess->has_clear_mark |= is_clear;
    if (is_clear || (guess->has_clear_mark && !g_ascii_islower (guess->rest.start[-1])))
      return TRUE;
  }
  return FALSE;
}

/* A bare number is a gutter only where it counts the lines. */
static gboolean
counts_on (const PaView *view, PaSpan mark, double *previous)
{
  double number, before = *previous;
  if (view->marks[view->n_marks - 1].kind != PA_GUTTER_NUMBER
      || !pa_span_take_number (&mark, PA_NUMBER_INTEGER, &number))
    return TRUE;
  *previous = number;
  return before < 0 || !pa_span_is_empty (mark)
         || (number > before && number <= before + LARGEST_STEP);
}

/* "9   a" above "10  b" is padded; "9 a" above "10 b" is not. */
static guint8
measure_padding (const PaView *view, const PaSpan *lines, gsize n_lines)
{
  if (view->n_marks != 1 || view->marks[0].kind != PA_GUTTER_NUMBER
      || !pa_is_one_of ((char)view->marks[0].shape, " ."))
    return 0;
  gssize width = G_MAXSSIZE;
  for (gsize i = 0; i < n_lines; i++) {
    PaSpan rest = lines[i];
    if (!pa_view_strip (view, &rest) || !pa_is_digit (*lines[i].start))
      return 0;
    if (!pa_span_is_empty (rest) && *rest.start != ' ')
      return 0;
    if (!pa_span_is_empty (rest))
      width = MIN (width, pa_span_strip (rest).start - lines[i].start);
  }
  return width <= WIDEST_GUTTER ? (guint8)width : 0;
}

gboolean
pa_view_confirm (PaView *view, const PaSpan *lines, gsize n_lines)
{
  gsize n_marked = 0;
  double number = -1;
  view->is_spaced = TRUE;
  for (; n_marked < n_lines; n_marked++) {
    PaSpan rest = lines[n_marked], last;
    if (!take_marks (view, &rest, &last) || !counts_on (view, last, &number))
      break;
    view->is_spaced &= pa_span_is_empty (rest) || pa_is_blank (*rest.start);
  }
  view->width = measure_padding (view, lines, n_marked);
  /* A logger's words end in a blank, unlike py-spy's: process 7:"python app.py". */
  if (!view->is_spaced && view->n_marks > 1 && view->marks[0].kind == PA_GUTTER_WORD)
    view->is_sure = FALSE;
  return n_marked >= (view->is_sure ? 2 : 3);
}
