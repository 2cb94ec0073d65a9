/* Reads perf script. Each event is a profile, on whichever kind of core it was counted.
 *
 *   demo 14445  1089.476659:     250000 cpu-clock:
 *               11a0 mix+0x57 (/src/demo)
 *               12ff main+0x40 (/src/demo)
 *
 * Without stacks, the one frame stands at the end of the sample's line. */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/perf/perf-event.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf-tally.h"
#include "formats/perf/perf.h"
#include "formats/remark.h"

static const PaFormat perf_script_format = {
  .name = "perf-script",
  .tool = "perf",
  .traits = PA_TRAIT_UNWOUND | PA_TRAIT_ROOTED | PA_TRAIT_STACK_LIST | PA_TRAIT_DISTANT_ARCS,
  .how_to_find_callers = N_ ("To see who causes it, record with perf record --call-graph dwarf."),
  .how_to_show_callers =
      N_ ("Record with call stacks, for instance with perf record --call-graph dwarf."),
};

enum {
  MOST_HEADER_LINES = 1000,
  MOST_BLANK_LINES = 4,
  TRIAL_SAMPLES = 8, /* so many without a frame are a trace, not a profile */
  FEWEST_SAMPLES = 3,
  FEWEST_STACKS = 2,
  FEWEST_ADDRESS_DIGITS = 4,
  ADDRESS_WIDTH = 16,
};

typedef struct {
  PaCursor *cursor;
  GPtrArray *tallies;   /* one for each event, in input order */
  GHashTable *by_name;  /* the same, by the event's name as a span */
  GHashTable *commands; /* of the bare samples that had a stack */
  GString *buffer;
  PaPerfTally *open;  /* of the open sample, or NULL */
  guint depth;        /* how many frames that has */
  gboolean is_whole;  /* its one frame was on its own line */
  gboolean is_bare;   /* samples have neither time nor event */
  gboolean lacks_top; /* the first line is a frame */
  gsize n_samples;
  gsize n_framed;
  gsize n_stack_lines;
  guint n_blanks;
  PaPlace first;
  PaPlace last;
  PaPlace cut_place;
  double lost;
  PaPlace lost_place;
  char *command_line;
} Script;

static PaPerfTally *
ensure_tally (Script *script, PaSpan event)
{
  event = pa_perf_get_common_event (event, script->buffer);
  PaPerfTally *tally = g_hash_table_lookup (script->by_name, &event);
  if (tally)
    return tally;
  PaProfile *profile =
      pa_profile_new (script->cursor, script->first, &perf_script_format, PA_UNIT_SAMPLES);
  PaSpan name = pa_span (pa_profile_intern (profile, event));
  pa_perf_set_event (profile, name);
  tally = pa_perf_tally_new (profile);
  g_ptr_array_add (script->tallies, tally);
  g_hash_table_insert (script->by_name, g_memdup2 (&name, sizeof name), tally);
  return tally;
}

static void
add_frame (Script *script, const PaPerfFrame *frame, PaPlace place)
{
  script->n_framed += script->depth++ == 0;
  pa_perf_tally_add_frame (script->open, frame, place);
}

static void
close_sample (Script *script)
{
  g_clear_pointer (&script->open, pa_perf_tally_close);
  script->depth = 0;
  script->is_whole = FALSE;
}

static gboolean
open_sample (Script *script, const PaPerfSample *sample, PaPlace place)
{
  close_sample (script);
  if (script->n_samples++ == TRIAL_SAMPLES && script->n_framed == 0)
    return FALSE;
  script->open = ensure_tally (script, sample->event);
  pa_perf_tally_open (script->open, sample, place);
  return TRUE;
}

/* A log's message can start with a hexadecimal word too, but has no object or offset. */
static gboolean
parse_sure_frame (PaSpan text, PaPerfFrame *frame)
{
  if (!pa_perf_parse_frame (text, frame))
    return FALSE;
  return frame->is_inlined || pa_span_has_prefix (frame->object, "/")
         || pa_span_has_prefix (frame->object, "[")
         || (frame->name.end < text.end && *frame->name.end == '+');
}

static gboolean
parse_own_frame (const PaPerfSample *sample, PaPerfFrame *frame)
{
  PaSpan text = pa_perf_skip_to_frame (sample->rest);
  return parse_sure_frame (text, frame)
         || (pa_perf_parse_frame (text, frame) && pa_span_length (frame->address) >= 6
             && !pa_span_is_empty (sample->thread) && !pa_span_find (frame->name, " "));
}

/* What tail leaves of the sample that it cuts belongs to no event, and is no profile of its own. */
static void
drop_fragment (Script *script)
{
  close_sample (script);
  g_hash_table_remove_all (script->by_name);
  g_ptr_array_set_size (script->tallies, 0);
  script->n_samples = script->n_framed = 0;
  script->is_bare = script->lacks_top = FALSE;
}

static gboolean
read_sample (Script *script, const PaPerfSample *sample, PaPlace place)
{
  PaSpan rest = sample->rest;
  PaPerfFrame frame;
  if (script->lacks_top && script->n_samples == 1 && !pa_span_is_empty (sample->event))
    drop_fragment (script);
  if (pa_span_take_prefix (&rest, "PERF_RECORD_")) {
    double lost = 0;
    if (pa_span_take_prefix (&rest, "LOST lost ")
        && pa_span_to_number (rest, PA_NUMBER_INTEGER, &lost)) {
      pa_accumulate (&script->lost, lost);
      script->lost_place = MIN (script->lost_place, place);
    }
    return TRUE;
  }
  if (!open_sample (script, sample, place))
    return FALSE;
  script->is_whole = parse_own_frame (sample, &frame);
  if (script->is_whole)
    add_frame (script, &frame, place);
  return TRUE;
}

static gboolean
parse_stack_line (PaSpan text, PaPerfFrame *frame)
{
  return *text.start == '\t' ? pa_perf_parse_frame (text, frame) : parse_sure_frame (text, frame);
}

static gboolean
read_stack_line (Script *script, const PaLine *line)
{
  PaPerfFrame frame;
  PaPerfSample sample;
  if (!parse_stack_line (line->text, &frame))
    return FALSE;
  if (!script->open || script->is_whole) {
    pa_perf_parse_bare_sample (pa_span (""), &sample);
    if (!script->is_bare || !open_sample (script, &sample, line->place))
      return FALSE;
  }
  add_frame (script, &frame, line->place);
  script->n_stack_lines++;
  return TRUE;
}

static gboolean
is_stack_next (Script *script, PaPlace place)
{
  PaLine next;
  PaPerfFrame frame;
  gboolean found = pa_cursor_next (script->cursor, &next) && !pa_span_is_empty (next.text)
                   && parse_stack_line (next.text, &frame);
  pa_cursor_seek (script->cursor, place);
  return found;
}

/* Where the unwinder found no frame, only the command tells a sample from prose. */
static gboolean
read_bare_sample (Script *script, PaPlace place)
{
  PaLine line;
  PaPerfSample sample;
  gboolean has_stack = is_stack_next (script, place);
  if (!pa_cursor_next (script->cursor, &line)
      || !pa_perf_parse_bare_sample (pa_span_strip (line.text), &sample))
    return FALSE;
  if (has_stack)
    g_hash_table_add (script->commands, pa_span_dup (sample.command));
  g_autofree char *command = has_stack ? NULL : pa_span_dup (sample.command);
  return (has_stack || (*command && g_hash_table_contains (script->commands, command)))
         && open_sample (script, &sample, place);
}

/* With -F +srcline, each frame is followed by "  file.c:12" or "  object[address]". */
static gboolean
read_source_line (Script *script, PaSpan text)
{
  pa_perf_take_inlined (&text);
  PaSpan word = pa_span_take_token (&text);
  if (!pa_span_is_empty (text) || !(pa_span_has_suffix (word, "]") || pa_span_find (word, ":")))
    return FALSE;
  if (script->open)
    pa_perf_tally_add_source (script->open, word);
  return TRUE;
}

static gboolean
read_odd_line (Script *script, const PaLine *line)
{
  PaSpan text = pa_span_strip (line->text);
  if (script->n_samples > 0 && pa_is_ellipsis (text)) {
    script->cut_place = MIN (script->cut_place, line->place);
    return TRUE;
  }
  if (script->n_samples > 0 && script->n_blanks == 0 && pa_is_blank (*line->text.start)) {
    if (read_source_line (script, text))
      return TRUE;
    if (script->depth > 0 && !script->is_whole) {
      pa_profile_warn_unreadable (pa_perf_tally_get_profile (script->open), line->place);
      return TRUE;
    }
  }
  return script->is_bare && read_bare_sample (script, line->place);
}

/* What perf prints between the samples on request: records, fields and "|12  source code". */
static gboolean
is_aside (PaSpan line)
{
  return pa_span_has_prefix (line, "PERF_RECORD_") || pa_perf_is_trailer (pa_span_strip (line))
         || (pa_span_take_prefix (&line, "|") && !pa_span_is_empty (line)
             && pa_is_digit (*line.start));
}

static gboolean
read_line (Script *script, const PaLine *line)
{
  PaPerfSample sample;
  gboolean is_tabbed = *line->text.start == '\t';
  if (is_tabbed && !pa_span_has_suffix (line->text, ":") && read_stack_line (script, line))
    return TRUE;
  if (script->n_samples > 0 && is_aside (line->text))
    return TRUE;
  if (pa_perf_parse_sample (pa_span_strip (line->text), &sample))
    return read_sample (script, &sample, line->place);
  return read_stack_line (script, line) || read_odd_line (script, line);
}

static void
read_samples (Script *script)
{
  PaLine line;
  while (pa_cursor_next (script->cursor, &line)) {
    if (pa_span_is_empty (line.text)) {
      if (script->is_bare)
        close_sample (script);
      if (++script->n_blanks > MOST_BLANK_LINES)
        break;
      continue;
    }
    if (!read_line (script, &line))
      break;
    script->n_blanks = 0;
    script->last = line.place;
  }
  close_sample (script);
}

/* Leaves the cursor at the first sample. */
static gboolean
read_header (Script *script)
{
  PaLine line;
  PaPerfSample sample;
  for (int i = 0; i < MOST_HEADER_LINES && pa_cursor_next (script->cursor, &line); i++) {
    PaSpan text = pa_span_strip (line.text);
    script->first = MIN (script->first, line.place);
    if (i > 0 && pa_span_has_prefix (text, "# captured on"))
      return FALSE;
    if (!script->command_line && pa_span_has_prefix (text, "# cmdline :"))
      script->command_line = pa_span_dup (text);
    if (!pa_span_is_empty (text) && *text.start != '#') {
      script->is_bare = !pa_perf_parse_sample (text, &sample);
      pa_cursor_seek (script->cursor, line.place);
      return TRUE;
    }
  }
  return FALSE;
}

/* Without an object or an offset, a frame is known by a tab and the width of its address. */
static gboolean
is_first_frame (PaSpan text)
{
  PaPerfFrame frame;
  return parse_sure_frame (text, &frame)
         || (pa_span_take_prefix (&text, "\t") && pa_perf_parse_frame (text, &frame)
             && frame.address.end - text.start == ADDRESS_WIDTH);
}

/* Where a frame opened the report, the line above may be its sample. FALSE inside a stack, which
 * was then refused from its top already. */
static gboolean
find_bare_top (Script *script)
{
  PaLine line;
  PaPerfSample sample;
  PaPerfFrame frame;
  if (!pa_cursor_next (script->cursor, &line))
    return FALSE;
  PaPlace place = line.place;
  script->lacks_top = place == script->first;
  if (script->lacks_top && !is_first_frame (line.text))
    return FALSE;
  if (script->lacks_top && pa_listing_read_previous (script->cursor, place, &line)
      && !pa_span_is_empty (line.text)) {
    if (parse_stack_line (line.text, &frame))
      return FALSE;
    if (pa_perf_parse_bare_sample (pa_span_strip (line.text), &sample))
      script->first = place = line.place;
  }
  pa_cursor_seek (script->cursor, place);
  return TRUE;
}

static void
finish_event (const Script *script, PaPerfTally *tally, GPtrArray *profiles)
{
  PaProfile *profile = pa_perf_tally_finish (tally, script->n_stack_lines > 0);
  if (!profile)
    return;
  if (script->cut_place != PA_NOWHERE)
    pa_profile_mark_cut_off (profile, script->cut_place);
  pa_perf_set_command_line (profile, script->command_line);
  profile->lost_samples = script->lost;
  profile->lost_place = script->lost_place;
  profile->last = script->last;
  g_ptr_array_add (profiles, profile);
}

static void
script_read (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (GPtrArray) tallies =
      g_ptr_array_new_with_free_func ((GDestroyNotify)pa_perf_tally_free);
  g_autoptr (GHashTable) by_name =
      g_hash_table_new_full (pa_span_hash, pa_span_equal, g_free, NULL);
  g_autoptr (GHashTable) commands = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) buffer = g_string_new (NULL);
  Script script = {
    .cursor = cursor,
    .tallies = tallies,
    .by_name = by_name,
    .commands = commands,
    .buffer = buffer,
    .first = PA_NOWHERE,
    .cut_place = PA_NOWHERE,
    .lost = PA_UNKNOWN,
    .lost_place = PA_NOWHERE,
  };
  if (read_header (&script) && (!script.is_bare || find_bare_top (&script)))
    read_samples (&script);
  gsize fewest = script.n_stack_lines > 0 && !script.is_bare ? FEWEST_STACKS : FEWEST_SAMPLES;
  for (guint i = 0; i < tallies->len && script.n_framed >= fewest; i++)
    finish_event (&script, g_ptr_array_index (tallies, i), profiles);
  g_free (script.command_line);
}

static gboolean
script_opens (PaSpan line)
{
  PaPerfSample sample;
  PaPerfFrame frame;
  if (*line.start == '#')
    return pa_span_has_prefix (line, "# captured on");
  return parse_sure_frame (line, &frame)
         || (pa_perf_parse_frame (line, &frame)
             && pa_span_length (frame.address) >= FEWEST_ADDRESS_DIGITS)
         || (memchr (line.start, ':', pa_span_length (line))
             && pa_perf_parse_sample (line, &sample));
}

static void
describe_frame (const PaProfile *profile, const PaPerfFrame *frame, PaPlace place, PaRow *row)
{
  row->function = pa_perf_find_function (profile, frame->name, place);
  if (frame->name.start != frame->address.start)
    pa_row_add_cell (row, PA_CELL_ADDRESS, frame->address, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_NAME, frame->name, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_OBJECT, frame->object, PA_UNKNOWN);
}

static void
add_number (PaRow *row, PaCellKind kind, PaSpan text)
{
  double value = PA_UNKNOWN;
  pa_span_to_number (text, PA_NUMBER_POINT, &value);
  pa_row_add_cell (row, kind, text, value);
}

static void
script_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
                 PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  PaPerfSample sample;
  PaPerfFrame frame;
  if (pa_span_has_prefix (text, "#")) {
    row->kind = PA_ROW_TITLE;
  } else if (pa_perf_parse_sample (text, &sample)) {
    row->kind = PA_ROW_STACK;
    pa_row_add_cell (row, PA_CELL_COMMAND, sample.command, PA_UNKNOWN);
    pa_row_add_cell (row, PA_CELL_OTHER, sample.thread, PA_UNKNOWN);
    pa_row_add_cell (row, PA_CELL_OTHER, sample.cpu, PA_UNKNOWN);
    add_number (row, PA_CELL_TIME, sample.time);
    add_number (row, PA_CELL_PERIOD, sample.period);
    pa_row_add_cell (row, PA_CELL_EVENT, sample.event, PA_UNKNOWN);
    if (parse_own_frame (&sample, &frame))
      describe_frame (profile, &frame, line->place, row);
  } else if (!pa_span_is_empty (text) && parse_stack_line (line->text, &frame)) {
    row->kind = PA_ROW_FRAME;
    describe_frame (profile, &frame, line->place, row);
  }
}

const PaReader pa_perf_script_reader = { &perf_script_format, script_opens, script_read,
                                         script_describe };
