/* Reads the title and the header of a table, and guesses at what a paste has lost of them. */
#include "formats/perf/perf-preamble.h"

#include "formats/listing.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf-wrap.h"

#define ROUNDING 0.011

enum {
  MOST_LINES = 1000,
  MOST_REMARKS = 3, /* lines that are not perf's */
  TRIAL_ROWS = 10,
};

static const PaPerfLayout function_rows = { .lacks_functions = FALSE };
static const PaPerfLayout object_rows = { .lacks_functions = TRUE };

static gboolean
is_bare_row (PaSpan text)
{
  PaPerfRow row;
  return pa_perf_parse_row (text, &function_rows, 1, &row);
}

/* "71.20%  demo  libz.so.1", with shares as perf prints them. */
static gboolean
parse_object_row (PaSpan text, PaPerfRow *row)
{
  const gsize longest_command = 16;
  return pa_perf_parse_row (text, &object_rows, 1, row) && pa_span_is_empty (row->privilege)
         && pa_span_length (row->fields[0].text) >= strlen ("0.00%")
         && pa_span_length (pa_perf_row_get_key (row, PA_PERF_COMMAND)) <= longest_command
         && !pa_span_find (text, ";");
}

static gboolean
starts_recording (PaSpan text)
{
  return pa_span_has_prefix (text, "# captured on")
         || pa_span_has_prefix (text, "# To display the perf.data");
}

gboolean
pa_perf_is_preamble_line (PaSpan text)
{
  PaPerfTitle title;
  PaPerfLayout layout;
  return starts_recording (text) || pa_perf_parse_title (text, &title)
         || pa_perf_parse_header (text, &layout);
}

gboolean
pa_perf_opens_table (PaSpan line)
{
  PaPerfRow row;
  if (pa_is_digit (*line.start) || *line.start == '+' || *line.start == '-')
    return is_bare_row (line) || parse_object_row (line, &row);
  return pa_perf_is_preamble_line (line);
}

/* FALSE for a title that belongs to the next table. */
static gboolean
note_title (PaPerfPreamble *preamble, const PaPerfTitle *title, PaPlace place)
{
  if ((pa_is_known (title->samples) && pa_is_known (preamble->samples))
      || (pa_is_known (title->count) && pa_is_known (preamble->count))
      || (pa_is_known (title->lost) && pa_is_known (preamble->lost))
      || (!pa_span_is_empty (title->event) && preamble->events))
    return FALSE;
  if (pa_is_known (title->samples)) {
    preamble->samples = title->samples;
    preamble->samples_place = place;
    preamble->are_samples_rounded = !pa_is_digit (title->samples_text.end[-1]);
  }
  if (pa_is_known (title->count)) {
    preamble->count = title->count;
    preamble->count_place = place;
  }
  if (pa_is_known (title->lost)) {
    preamble->lost = title->lost;
    preamble->lost_place = place;
  }
  if (!pa_span_is_empty (title->event)) {
    g_autofree char *names = pa_span_dup (title->event);
    preamble->events = g_strsplit (names, ", ", PA_PERF_MOST_EVENTS + 1);
    preamble->n_events = MIN (g_strv_length (preamble->events), PA_PERF_MOST_EVENTS);
  }
  return TRUE;
}

/* Rows without a header or "[.]" are perf's only if one of the first is a library or the kernel. */
static gboolean
lists_objects (PaCursor *cursor)
{
  PaLine line;
  PaPerfRow row;
  for (int i = 0; i < TRIAL_ROWS && pa_cursor_next (cursor, &line)
                  && parse_object_row (pa_span_strip (line.text), &row);
       i++) {
    if (pa_perf_is_system_object (pa_perf_row_get_key (&row, PA_PERF_OBJECT)))
      return TRUE;
  }
  return FALSE;
}

/* Where LINE is no row, the cursor stays behind it. */
static gboolean
starts_rows (PaCursor *cursor, PaPerfPreamble *preamble, const PaLine *line)
{
  PaSpan text = pa_span_strip (line->text);
  PaPerfRow row;
  if (pa_perf_parse_row (text, &preamble->layout, preamble->n_events, &row))
    return TRUE;
  if (is_bare_row (text)) {
    /* The poster dropped columns from the rows, but not from the header. */
    preamble->layout = function_rows;
    preamble->n_events = 1;
    return TRUE;
  }
  if (preamble->header_place != PA_NOWHERE || !parse_object_row (text, &row))
    return FALSE;
  PaPlace next = pa_cursor_tell (cursor);
  pa_cursor_seek (cursor, line->place);
  preamble->layout.lacks_functions = lists_objects (cursor);
  pa_cursor_seek (cursor, next);
  return preamble->layout.lacks_functions;
}

/* Without a title, two events look like Children and Self, until Self is the larger. */
static gboolean
is_untitled_pair (PaCursor *cursor, const PaPerfPreamble *preamble)
{
  PaLine line;
  PaPerfRow row;
  guint n_larger = 0;
  if (preamble->events || preamble->layout.n_columns > 0)
    return FALSE;
  while (pa_cursor_next (cursor, &line)
         && pa_perf_parse_row (pa_span_strip (line.text), &preamble->layout, 1, &row))
    n_larger += pa_perf_row_get_figure (&row, PA_PERF_SELF, 0)
                > pa_perf_row_get_figure (&row, PA_PERF_CHILDREN, 0) + ROUNDING;
  return n_larger > 0;
}

static gboolean
read_lines (PaCursor *cursor, PaPerfPreamble *preamble)
{
  PaLine line;
  guint n_remarks = 0;
  g_autoptr (GString) joined = g_string_new (NULL);
  for (int i = 0; i < MOST_LINES && pa_cursor_next (cursor, &line); i++) {
    pa_perf_unwrap_row (cursor, &line, joined);
    PaSpan text = pa_span_strip (line.text);
    PaPerfTitle title;
    PaPerfLayout layout;
    preamble->first = MIN (preamble->first, line.place);
    if (pa_span_is_empty (text))
      continue;
    /* starts_rows () reads on, and TEXT is then no longer valid. */
    gboolean opens_table = i == 0 && pa_perf_opens_table (text);
    if (pa_perf_parse_title (text, &title)) {
      if (!note_title (preamble, &title, line.place))
        return FALSE;
    } else if (pa_perf_parse_header (text, &layout)) {
      if (preamble->header_place != PA_NOWHERE)
        return FALSE;
      preamble->layout = layout;
      preamble->header_place = line.place;
    } else if (*text.start == '#') {
      if (!preamble->command_line && pa_span_has_prefix (text, "# cmdline :"))
        preamble->command_line = pa_span_dup (text);
      if ((i > 0 && starts_recording (text)) || pa_span_has_prefix (text, "# Baseline"))
        return FALSE;
    } else if (starts_rows (cursor, preamble, &line)) {
      pa_cursor_seek (cursor, line.place);
      preamble->n_events += is_untitled_pair (cursor, preamble);
      pa_cursor_seek (cursor, line.place);
      return TRUE;
    } else if (++n_remarks > MOST_REMARKS || opens_table) {
      return FALSE;
    }
  }
  return FALSE;
}

/* A row right under another belongs to a table that was refused, such as that of perf diff. */
static gboolean
is_under_row (PaCursor *cursor)
{
  PaLine line;
  PaPerfRow row;
  if (!pa_cursor_next (cursor, &line))
    return TRUE;
  PaPlace place = line.place;
  gboolean has_symbol = is_bare_row (pa_span_strip (line.text));
  gboolean is_under = (has_symbol || parse_object_row (pa_span_strip (line.text), &row))
                      && pa_listing_read_previous (cursor, place, &line)
                      && (!has_symbol || pa_perf_find_privilege (line.text))
                      && pa_perf_looks_like_row (line.text);
  pa_cursor_seek (cursor, place);
  return is_under;
}

PaPerfPreamble *
pa_perf_preamble_read (PaCursor *cursor)
{
  g_autoptr (PaPerfPreamble) preamble = g_new (PaPerfPreamble, 1);
  *preamble = (PaPerfPreamble){
    .first = PA_NOWHERE,
    .header_place = PA_NOWHERE,
    .samples_place = PA_NOWHERE,
    .count_place = PA_NOWHERE,
    .lost_place = PA_NOWHERE,
    .samples = PA_UNKNOWN,
    .count = PA_UNKNOWN,
    .lost = PA_UNKNOWN,
    .n_events = 1,
  };
  return !is_under_row (cursor) && read_lines (cursor, preamble) ? g_steal_pointer (&preamble)
                                                                 : NULL;
}

void
pa_perf_preamble_free (PaPerfPreamble *preamble)
{
  g_strfreev (preamble->events);
  g_free (preamble->command_line);
  g_free (preamble);
}
