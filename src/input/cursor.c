/* Walks over the lines of an input. A line is copied only where something in it has to change. */
#include "input/cursor.h"

#include "input/frame.h"
#include "input/rendering.h"

/* A remark, a "..." or a wrapped name may lack the gutter for this many lines. */
#define MOST_STRAY_LINES 3
/* How much of a region confirms its view. */
#define SAMPLED_LINES 6
#define SAMPLED_LENGTH 512

struct PaCursor {
  const PaInput *input;
  PaSpan text;
  PaView view;
  PaPlace next;
  PaPlace end;
  PaPlace reach;
  PaSpan plain;           /* a stretch that is known to hold no markup */
  const char *bare_start; /* from here on, that stretch has no sign of a frame either */
  const PaStretches *hidden;
  PaPlace open_start; /* nothing is hidden from here up to open_end */
  PaPlace open_end;

  /* The line last read. */
  PaPlace place;
  PaSpan displayed;
  gboolean is_rendered;
  PaRendering rendering;
  GString *blanked; /* DISPLAYED without the rules of a table, byte for byte */
  gboolean is_blanked;
};

static PaCursor
make_cursor (const PaInput *input, PaView view, PaPlace place)
{
  PaSpan text = pa_input_get_text (input);
  return (PaCursor){ input,
                     text,
                     view,
                     .next = place,
                     .end = pa_span_length (text),
                     .open_end = PA_NOWHERE,
                     .plain = { text.start, text.start },
                     .bare_start = text.start };
}

PaCursor *
pa_cursor_new (const PaInput *input, PaView view, PaPlace place)
{
  PaCursor *cursor = g_new (PaCursor, 1);
  *cursor = make_cursor (input, view, place);
  return cursor;
}

void
pa_cursor_free (PaCursor *cursor)
{
  if (cursor == NULL)
    return;
  pa_rendering_clear (&cursor->rendering);
  if (cursor->blanked != NULL)
    g_string_free (cursor->blanked, TRUE);
  g_free (cursor);
}

const PaInput *
pa_cursor_get_input (const PaCursor *cursor)
{
  return cursor->input;
}

PaView
pa_cursor_get_view (const PaCursor *cursor)
{
  return cursor->view;
}

/* The end of the line at START, or NULL where it may hold markup. */
static const char *
find_plain_line_end (PaCursor *cursor, const char *start)
{
  PaSpan *plain = &cursor->plain;
  if (start < plain->start || start > plain->end)
    *plain = (PaSpan){ cursor->bare_start = start, start };
  for (;;) {
    const char *end = memchr (start, '\n', (gsize)(plain->end - start));
    if (end != NULL || plain->end == cursor->text.end)
      return end != NULL ? end : plain->end;
    start = plain->end;
    plain->end = cursor->text.start
                 + pa_input_find_plain_end (cursor->input, (PaPlace)(start - cursor->text.start));
    if (plain->end == start)
      return NULL;
    if (pa_frame_signs_are_in ((PaSpan){ start, plain->end }))
      cursor->bare_start = plain->end;
  }
}

/* Makes the line from the next place up to NEXT the one last read. */
static inline void
advance (PaCursor *cursor, PaSpan displayed, const char *next, gboolean is_rendered)
{
  cursor->place = cursor->next;
  cursor->displayed = displayed;
  cursor->is_blanked = FALSE;
  cursor->is_rendered = is_rendered;
  cursor->next = (PaPlace)(next - cursor->text.start);
  cursor->reach = MAX (cursor->reach, cursor->next);
}

static void
display_next (PaCursor *cursor)
{
  const char *start = cursor->text.start + cursor->next;
  const char *end = find_plain_line_end (cursor, start);
  if (end != NULL) {
    advance (cursor, pa_frame_trim_end ((PaSpan){ start, end }), end + (end < cursor->text.end),
             FALSE);
    return;
  }
  end = pa_rendering_read (&cursor->rendering, cursor->text, start);
  const GString *text = cursor->rendering.text;
  advance (cursor, pa_frame_trim_end ((PaSpan){ text->str, text->str + text->len }), end, TRUE);
}

/* Whether the region goes on over the line last read, which lacks its gutter. */
static gboolean
is_stray (const PaCursor *cursor)
{
  if (pa_view_is_distinct (&cursor->view))
    return TRUE;
  if (pa_is_digit (*pa_span_strip (cursor->displayed).start))
    return FALSE;
  PaCursor ahead = make_cursor (cursor->input, cursor->view, cursor->next);
  gboolean resumes = FALSE;
  for (guint i = 0; i < MOST_STRAY_LINES && !resumes && ahead.next < ahead.end; i++) {
    display_next (&ahead);
    resumes = !pa_span_is_empty (ahead.displayed) && pa_view_strip (&ahead.view, &ahead.displayed);
  }
  pa_rendering_clear (&ahead.rendering);
  return resumes;
}

static PaSpan
blank_out (PaCursor *cursor, PaSpan text, void (*blank) (char *start, char *end))
{
  if (cursor->blanked == NULL)
    cursor->blanked = g_string_new (NULL);
  const char *base = cursor->is_blanked ? cursor->blanked->str : cursor->displayed.start;
  if (!cursor->is_blanked) {
    g_string_truncate (cursor->blanked, 0);
    g_string_append_len (cursor->blanked, base, (gssize)pa_span_length (cursor->displayed));
    cursor->is_blanked = TRUE;
  }
  char *start = cursor->blanked->str + (text.start - base), *end = start + pa_span_length (text);
  blank (start, end);
  return pa_frame_trim ((PaSpan){ start, end });
}

PaSpan
pa_cursor_unframe (PaCursor *cursor, const PaView *view, PaSpan rest)
{
  cursor->is_blanked = FALSE;
  if (view->n_marks > 0 && pa_view_is_quoted (view))
    rest = blank_out (cursor, rest, pa_frame_blank_literal);
  if (!pa_frame_may_be_in (rest))
    return rest;
  rest = pa_frame_trim (rest);
  return pa_frame_is_table_row (rest) ? blank_out (cursor, rest, pa_frame_blank_table_row) : rest;
}

static void
pass_hidden (PaCursor *cursor)
{
  const PaStretch *stretch;
  while ((stretch = pa_stretches_find (cursor->hidden, cursor->next))
         && stretch->first <= cursor->next && cursor->next < cursor->end) {
    cursor->next = stretch->last;
    display_next (cursor);
  }
  cursor->open_start = cursor->next;
  cursor->open_end = stretch != NULL ? stretch->first : PA_NOWHERE;
}

G_GNUC_NO_INLINE static gboolean
read_any_line (PaCursor *cursor, PaLine *line)
{
  if (cursor->next >= cursor->open_end)
    pass_hidden (cursor);
  if (cursor->next >= cursor->end)
    return FALSE;
  display_next (cursor);

  PaSpan rest = cursor->displayed;
  if (cursor->view.n_marks > 0 && !pa_view_strip (&cursor->view, &rest) && !is_stray (cursor)) {
    cursor->next = cursor->place;
    return FALSE;
  }
  if (cursor->view.n_marks > 0 || pa_frame_may_be_in (rest))
    rest = pa_cursor_unframe (cursor, &cursor->view, rest);
  *line = (PaLine){ rest, cursor->place };
  return TRUE;
}

/* Nearly all of a large report needs nothing but its line ends found. */
gboolean
pa_cursor_next (PaCursor *cursor, PaLine *line)
{
  if (cursor->view.n_marks > 0 || cursor->next >= MIN (cursor->end, cursor->open_end))
    return read_any_line (cursor, line);
  const char *start = cursor->text.start + cursor->next;
  const char *end = start >= cursor->bare_start && start < cursor->plain.end
                        ? memchr (start, '\n', (gsize)(cursor->plain.end - start))
                        : NULL;
  if (end == NULL
      || (end > start && ((guchar)end[-1] <= ' ' || pa_frame_may_end ((PaSpan){ start, end }))))
    return read_any_line (cursor, line);
  *line = (PaLine){ { start, end }, cursor->next };
  advance (cursor, (PaSpan){ start, end }, end + 1, FALSE);
  return TRUE;
}

gboolean
pa_cursor_confirm_view (const PaCursor *cursor, PaView *view)
{
  g_autoptr (GStringChunk) copies = g_string_chunk_new (1024);
  PaCursor ahead = make_cursor (cursor->input, (PaView){ 0 }, cursor->place);
  PaSpan lines[SAMPLED_LINES];
  gsize n_lines = 0;
  for (guint i = 0; i < 3 * SAMPLED_LINES && n_lines < SAMPLED_LINES && ahead.next < ahead.end;
       i++) {
    display_next (&ahead);
    gsize length = MIN (pa_span_length (ahead.displayed), SAMPLED_LENGTH);
    const char *copy = g_string_chunk_insert_len (copies, ahead.displayed.start, (gssize)length);
    if (length > 0)
      lines[n_lines++] = (PaSpan){ copy, copy + length };
  }
  pa_rendering_clear (&ahead.rendering);
  return pa_view_confirm (view, lines, n_lines);
}

void
pa_cursor_seek (PaCursor *cursor, PaPlace place)
{
  cursor->next = place;
  if (place < cursor->open_start)
    cursor->open_end = 0;
}

PaPlace
pa_cursor_tell (const PaCursor *cursor)
{
  return MIN (cursor->next, pa_span_length (cursor->text));
}

PaPlace
pa_cursor_get_reach (const PaCursor *cursor)
{
  return cursor->reach;
}

void
pa_cursor_set_end (PaCursor *cursor, PaPlace end)
{
  cursor->end = MIN (end, pa_span_length (cursor->text));
}

void
pa_cursor_hide (PaCursor *cursor, const PaStretches *hidden)
{
  cursor->hidden = hidden;
  cursor->open_end = 0;
}

PaSpan
pa_cursor_get_displayed (const PaCursor *cursor)
{
  return cursor->displayed;
}

static PaSpan
find_source (const PaCursor *cursor, PaSpan part)
{
  if (cursor->is_blanked) {
    const char *start = cursor->displayed.start + (part.start - cursor->blanked->str);
    part = (PaSpan){ start, start + pa_span_length (part) };
  }
  return cursor->is_rendered ? pa_rendering_locate (&cursor->rendering, part) : part;
}

void
pa_cursor_break_line (PaCursor *cursor, const char *at)
{
  PaPlace place = (PaPlace)(find_source (cursor, (PaSpan){ at, at }).start - cursor->text.start);
  if (place > cursor->place)
    cursor->next = place;
}

PaSpan
pa_cursor_locate (const PaCursor *cursor, PaSpan part)
{
  part = find_source (cursor, part);
  if (!cursor->is_rendered)
    return part;

  /* The cells of an HTML row may stand on later lines. */
  PaSpan line = pa_input_get_line (cursor->input, cursor->place);
  return (PaSpan){ MIN (part.start, line.end), MIN (part.end, line.end) };
}
