/* Reads "perf annotate": the instructions of one function or several, with the share of the
 * function's samples that fell on each. Functions that state their samples make one profile.
 *
 *    Percent |  Source code & Disassembly of demo for cpu-clock (4527 samples)
 *            : 5    00000000000011f0 <sum_grid>:
 *            : 16   sum += grid[row][col];
 *      97.08 :   1223:   add    $0x4000,%rax // demo.c:9
 *
 * --stdio2 and the screen have no addresses:
 *
 *   sum_grid() /src/demo
 *   Percent│
 *    95.57 │ 30:   add    $0x4000,%rax */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/perf/perf-annotate-line.h"
#include "formats/perf/perf-event.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf.h"
#include "model/instruction.h"

static const PaFormat annotate_format = {
  .name = "perf-annotate",
  .tool = "perf annotate",
  .kind = PA_REPORT_INSTRUCTIONS,
  .title = N_ ("perf's annotated code"),
  .method = N_ ("perf annotate shows on which instructions the samples of a function fell. Its "
                "shares are of that function, so it does not say how much the function matters "
                "to the run."),
  .terms = (const char *const[]){ "annotate-percent", "skid", NULL },
  .routine = N_ ("Find the instructions with most samples, and look at the one before each. Then "
                 "find the loop around them in the source."),
};

enum { MOST_STRAY_LINES = 6, FEWEST_BARE_ROWS = 3 };

typedef struct {
  PaProfile *profile;
  PaPlace place;        /* of the current line */
  PaAnnotateLine title; /* of the function that is being read; its spans are no longer valid */
  PaFunction *function;
  guint first; /* of its instructions */
  double sum;  /* of their figures */
  PaPlace source_place;
  gboolean has_title;
} Reader;

/* Many a table has a figure, a bar and some words. */
static gboolean
is_surely_code (const PaAnnotateLine *line)
{
  return line->has_bar && pa_is_known (line->value)
         && (line->address.start || pa_span_find (line->text, "%r")
             || pa_span_find (line->text, "%e") || pa_span_find (line->text, ", ["));
}

static gboolean
annotate_opens (PaSpan text)
{
  PaAnnotateLine line = pa_annotate_line_parse (text);
  return line.kind == PA_ANNOTATE_TITLE || line.kind == PA_ANNOTATE_SUMMARY_TITLE
         || line.kind == PA_ANNOTATE_SCREEN_TITLE || line.kind == PA_ANNOTATE_SYMBOL
         || (line.kind == PA_ANNOTATE_INSTRUCTION && is_surely_code (&line));
}

static void
add_source_cost (PaProfile *profile, const PaInstruction *instruction)
{
  const PaSourcePosition *position = instruction->position;
  PaSourceCost cost = { instruction->function,
                        position->file,
                        position->line,
                        instruction->self,
                        instruction->place,
                        NULL,
                        0 };
  g_array_append_val (profile->source_costs, cost);
}

/* Turns the figures of the function's rows into the profile's unit. */
static void
finish_function (Reader *reader)
{
  const double nearly_all = 90;
  PaProfile *profile = reader->profile;
  PaFunction *function = reader->function;
  if (!function)
    return;
  double whole = reader->title.is_local ? MAX (100, reader->sum) : reader->sum, most = 0;
  double cost = profile->unit == PA_UNIT_SAMPLES ? reader->title.value : 100;
  if (reader->title.is_local && reader->sum < nearly_all)
    pa_profile_mark_cut_off (profile, profile->last);
  for (guint i = reader->first; i < profile->instructions->len; i++) {
    PaInstruction *instruction = profile->instructions->pdata[i];
    instruction->self = pa_or_zero (cost * pa_ratio (instruction->self, whole));
    if (instruction->position)
      add_source_cost (profile, instruction);
    if (instruction->self > most) {
      most = instruction->self;
      function->place = instruction->place;
      pa_function_set_position (function, instruction->position);
    }
  }
  pa_accumulate (&function->self, cost);
  pa_accumulate (&profile->total, cost);
  reader->function = NULL;
}

static void
start_function (Reader *reader, PaSpan name)
{
  PaProfile *profile = reader->profile;
  reader->function = pa_profile_ensure_function (profile, name);
  reader->function->place = MIN (reader->function->place, reader->place);
  reader->first = profile->instructions->len;
  reader->sum = 0;
  reader->source_place = PA_NOWHERE;
}

/* FALSE where the title is the next profile's. */
static gboolean
read_title (Reader *reader, const PaAnnotateLine *line)
{
  PaProfile *profile = reader->profile;
  gboolean counts = line->kind == PA_ANNOTATE_TITLE && pa_is_known (line->value);
  if (profile->functions->len > 0
      && !(counts && profile->unit == PA_UNIT_SAMPLES && profile->event
           && pa_span_is (line->event, profile->event)))
    return FALSE;
  finish_function (reader);
  if (!reader->has_title)
    profile->header_place = reader->place;
  if (counts)
    profile->unit = profile->absolute_unit = PA_UNIT_SAMPLES;
  pa_perf_set_event (profile, line->event);
  reader->title = *line;
  reader->has_title = TRUE;
  return TRUE;
}

static void
read_instruction (Reader *reader, const PaAnnotateLine *line)
{
  PaProfile *profile = reader->profile;
  if (!reader->function)
    start_function (reader, pa_span ("???"));
  PaInstruction *instruction =
      pa_profile_add_instruction (profile, reader->function, line->text, reader->place);
  instruction->self = pa_or_zero (line->value);
  instruction->source_place = reader->source_place;
  if (line->source.start)
    instruction->position = pa_profile_parse_position (profile, line->source);
  reader->sum += instruction->self;
}

/* Only the screen and --stdio2 have lines without a bar. */
static gboolean
is_own (const Reader *reader, const PaAnnotateLine *line)
{
  if (line->kind == PA_ANNOTATE_SUMMARY || line->kind == PA_ANNOTATE_SUMMARY_TITLE)
    return reader->profile->functions->len == 0;
  if (line->kind == PA_ANNOTATE_INSTRUCTION || line->kind == PA_ANNOTATE_SYMBOL)
    return line->has_bar || reader->title.kind == PA_ANNOTATE_SCREEN_TITLE;
  return line->kind != PA_ANNOTATE_OTHER;
}

/* FALSE where the report ends. */
static gboolean
read_line (Reader *reader, const PaAnnotateLine *line)
{
  if (line->kind == PA_ANNOTATE_TITLE || line->kind == PA_ANNOTATE_SCREEN_TITLE) {
    if (!read_title (reader, line))
      return FALSE;
  } else if (line->kind == PA_ANNOTATE_SYMBOL) {
    if (!reader->function)
      start_function (reader, line->text);
  } else if (line->kind == PA_ANNOTATE_INSTRUCTION) {
    read_instruction (reader, line);
  } else if (line->kind == PA_ANNOTATE_SOURCE) {
    reader->source_place = reader->place;
  } else if (line->kind == PA_ANNOTATE_BROKEN) {
    pa_profile_warn_unreadable (reader->profile, reader->place);
  }
  reader->profile->last = reader->place;
  reader->profile->n_rows++;
  return TRUE;
}

/* The source lines of --stdio2 look like prose, and there can be any number of them. */
static void
read_lines (Reader *reader, PaCursor *cursor)
{
  enum { MOST_SOURCE_LINES = 60 };
  guint n_strays = 0;
  for (PaLine next; pa_cursor_next (cursor, &next);) {
    PaSpan text = pa_span_strip (next.text);
    if (pa_span_is_empty (text))
      continue;
    PaAnnotateLine line = pa_annotate_line_parse (text);
    reader->place = next.place;
    gboolean hides_source = reader->function && reader->title.kind == PA_ANNOTATE_SCREEN_TITLE;
    if (is_own (reader, &line)) {
      if (!read_line (reader, &line))
        return;
      n_strays = 0;
    } else if (line.kind != PA_ANNOTATE_SUMMARY && line.kind != PA_ANNOTATE_SUMMARY_TITLE
               && ++n_strays > (hides_source ? MOST_SOURCE_LINES : MOST_STRAY_LINES)) {
      return;
    }
  }
}

static void
annotate_read (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &annotate_format);
  Reader reader = { .profile = profile, .title = { .is_local = TRUE } };
  profile->unit = profile->absolute_unit = PA_UNIT_PERCENT;
  profile->instructions = g_ptr_array_new ();
  read_lines (&reader, cursor);
  if (profile->instructions->len < (reader.has_title ? 1 : FEWEST_BARE_ROWS)
      || (!reader.has_title && reader.sum == 0))
    return;
  finish_function (&reader);
  pa_listing_merge_lines (profile);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
annotate_describe (const PaProfile *profile G_GNUC_UNUSED, const PaLine *line,
                   PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaAnnotateLine parsed = pa_annotate_line_parse (pa_span_strip (line->text));
  if (parsed.kind == PA_ANNOTATE_TITLE || parsed.kind == PA_ANNOTATE_SCREEN_TITLE)
    row->kind = PA_ROW_HEADER;
  if (parsed.kind == PA_ANNOTATE_SOURCE)
    row->introduction = N_ ("This line of the source led to the instructions below it.");
  if (parsed.kind != PA_ANNOTATE_INSTRUCTION && parsed.kind != PA_ANNOTATE_SUMMARY)
    return;
  row->kind = PA_ROW_FUNCTION;
  /* The figure is a part of the function or a count, and so no share of the profile. */
  pa_row_add_told_cell (row, PA_CELL_SELF_SHARE, parsed.figure, PA_UNKNOWN,
                        N_ ("The part of the function's samples that fell here. The instruction "
                            "that took the time is often the one before."));
  pa_row_add_cell (row, PA_CELL_ADDRESS, parsed.address, PA_UNKNOWN);
  pa_row_add_told_cell (row, PA_CELL_OTHER, parsed.text, PA_UNKNOWN,
                        N_ ("One instruction of the machine code."));
  pa_row_add_cell (row, PA_CELL_SOURCE, parsed.source, PA_UNKNOWN);
}

const PaReader pa_perf_annotate_reader = { &annotate_format, annotate_opens, annotate_read,
                                           annotate_describe };
