/* Reads folded stacks, the input of flame graphs: one stack a line, root first, then its cost.
 *
 *   demo;_start;main;parse;read_[k] 12
 *   demo;_start;main;solve(Grid const&) 340
 */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/perf/folded-trial.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf.h"
#include "formats/remark.h"
#include "model/stack-list.h"
#include "model/tree.h"

static const PaFormat folded_format = {
  .name = "folded",
  .traits = PA_TRAIT_UNWOUND | PA_TRAIT_STACK_LIST,
  .title = N_ ("folded stacks"),
  .other_cell = N_ ("The callers, from the outermost to the innermost."),
};

/* Cuts off the frames that are processes or threads, and gives the first. */
static PaSpan
take_process (const PaProfile *profile, PaSpan *frames)
{
  PaSpan process = { frames->start, frames->start };
  if (!(profile->dialect & PA_FOLDED_LEADS_WITH_PROCESS))
    return process;
  if (pa_folded_has_many_frames (*frames))
    process = pa_folded_take_frame (frames);
  for (PaSpan rest = *frames; pa_folded_is_task (pa_folded_take_frame (&rest));)
    *frames = rest;
  return process;
}

/* For a FRAME that may have markers or a position. Sets POSITION to the line that was running, or
 * NULL. Gives NULL where it has no name. */
static PaFunction *
ensure_marked_function (PaProfile *profile, GHashTable *scripts, PaSpan frame,
                        const PaSourcePosition **position)
{
  PaFunctionFlags flags = pa_folded_take_markers (&frame);
  if (pa_span_is_empty (frame))
    return NULL;
  PaScriptName name;
  guint line;
  gboolean is_script = pa_folded_parse_script_frame (frame, &name, &line);
  *position = is_script ? pa_profile_intern_position (profile, name.file, line) : NULL;
  PaFunction *function = is_script ? pa_script_ensure_function (profile, scripts, name)
                                   : pa_profile_ensure_function (profile, frame);
  function->flags |= flags;
  return function;
}

static PaFunction *
ensure_function (PaProfile *profile, GHashTable *scripts, PaSpan frame,
                 const PaSourcePosition **position)
{
  if (pa_span_is_empty (frame))
    return NULL;
  if (frame.end[-1] == ')' || frame.end[-1] == ']' || frame.end[-1] == '>')
    return ensure_marked_function (profile, scripts, frame, position);
  *position = NULL;
  return pa_profile_ensure_function (profile, frame);
}

static void
charge_line (PaProfile *profile, PaFunction *function, const PaSourcePosition *position,
             double cost, PaPlace place)
{
  PaSourceCost line = { function, position->file, position->line, cost, place, NULL, 0 };
  g_array_append_val (profile->source_costs, line);
}

static void
add_stack (PaProfile *profile, GHashTable *scripts, PaStackList *list, PaFoldedStack stack,
           PaPlace place)
{
  PaFunction *leaf = NULL;
  const PaSourcePosition *position = NULL;
  pa_perf_note_command (profile, take_process (profile, &stack.frames), profile->n_rows == 0);
  while (!pa_span_is_empty (stack.frames)) {
    PaSpan frame = pa_span_strip (pa_folded_take_frame (&stack.frames));
    PaFunction *function = ensure_function (profile, scripts, frame, &position);
    if (function)
      pa_stack_list_add_frame (list, leaf = function, position);
  }
  pa_stack_list_end_stack (list, stack.value, place);
  if (leaf)
    pa_function_offer_row (leaf, place, stack.value);
  if (position)
    charge_line (profile, leaf, position, stack.value, place);
  profile->n_rows++;
  profile->last = place;
}

static gboolean
is_damaged_stack (PaSpan text)
{
  return pa_folded_has_many_frames (text) && !pa_folded_is_foreign (pa_folded_take_frame (&text));
}

static void
read_stacks (PaCursor *cursor, PaProfile *profile)
{
  PaLine line;
  PaFoldedStack stack;
  gboolean was_stack = TRUE;
  g_autoptr (GHashTable) scripts = pa_script_table_new ();
  g_autoptr (PaStackList) list = pa_stack_list_new ();
  for (int step, spacing = 1; (step = pa_folded_next_line (cursor, &line)); spacing = step) {
    if (was_stack && pa_folded_is_empty_stack (line.text)) {
      profile->n_rows++;
      was_stack = FALSE;
      continue;
    }
    /* After a gap, "Figure 2" is a caption. */
    gboolean is_stack = pa_folded_parse_line (line.text, profile->dialect, &stack)
                        && (step <= spacing || pa_folded_has_many_frames (stack.frames));
    if (is_stack)
      add_stack (profile, scripts, list, stack, line.place);
    else if (was_stack && pa_is_ellipsis (line.text))
      pa_profile_mark_cut_off (profile, profile->last = line.place);
    else if (was_stack && is_damaged_stack (line.text))
      pa_profile_warn_unreadable (profile, profile->last = line.place);
    else
      break;
    was_stack = is_stack;
  }
  pa_stack_list_build_tree (list, profile);
}

static void
folded_read (PaCursor *cursor, GPtrArray *profiles)
{
  PaFoldedDialect dialect;
  PaPlace first = pa_folded_find_start (cursor, &dialect);
  if (first == PA_NOWHERE)
    return;

  gboolean is_sampled = !(dialect & PA_FOLDED_ENDS_IN_SEMICOLON);
  PaProfile *profile =
      pa_profile_new (cursor, first, &folded_format, is_sampled ? PA_UNIT_SAMPLES : PA_UNIT_EVENTS);
  profile->flags =
      PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH | (is_sampled ? 0 : PA_PROFILE_INCIDENTS);
  profile->dialect = dialect;
  pa_cursor_seek (cursor, first);
  read_stacks (cursor, profile);
  pa_profile_sum_tree (profile);
  profile->total = profile->root->inclusive;
  pa_listing_merge_lines (profile);
  g_ptr_array_add (profiles, profile);
}

static void
folded_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
                 PaRow *row)
{
  PaFoldedStack stack;
  if (!pa_folded_parse_line (line->text, profile->dialect, &stack))
    return;
  row->kind = PA_ROW_STACK;
  pa_row_add_cell (row, PA_CELL_COMMAND, take_process (profile, &stack.frames), PA_UNKNOWN);
  PaSpan callers = { stack.frames.start, stack.frames.start };
  PaSpan leaf = pa_folded_take_frame (&stack.frames);
  while (!pa_span_is_empty (stack.frames)) {
    callers.end = leaf.end;
    leaf = pa_folded_take_frame (&stack.frames);
  }
  pa_folded_take_markers (&leaf);
  PaScriptName name;
  guint number;
  row->function = pa_folded_parse_script_frame (leaf, &name, &number)
                      ? pa_script_find_function (profile, name)
                      : pa_profile_find_function (profile, leaf);
  pa_row_add_cell (row, PA_CELL_OTHER, callers, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_NAME, leaf, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_SELF, stack.figure, stack.value);
}

const PaReader pa_folded_reader = { &folded_format, pa_folded_opens, folded_read, folded_describe };
