/* Folded stacks have no header, so the first lines are judged together before any is believed. */
#include "formats/perf/folded-trial.h"

#include "formats/listing.h"
#include "formats/remark.h"

enum {
  TRIAL_LINES = 200,
  FEWEST_LINES = 3,
  CONVINCING_DEPTH = 8, /* enough even for a single line */
};

/* What the first lines show. */
typedef struct {
  gsize n_lines;
  gsize n_stacks; /* lines of several frames */
  gsize n_frames;
  gsize n_foreign;
  gsize n_phrases;  /* frames of several plain words */
  gsize n_symbolic; /* frames that only a program would have */
  gsize n_repeated; /* stacks whose root an earlier one had */
  gsize n_processes;
  gsize n_lost_tops; /* stacks that perf could not unwind to their start, under a process */
  gsize n_semicolon_ends;
  gsize n_pairs;
  gsize least_depth;
  gsize most_depth;
} Trial;

/* Generated code has names like f12. */
static gboolean
is_symbolic (PaSpan frame)
{
  if (pa_span_is_empty (frame))
    return FALSE;
  return pa_span_has_one_of (frame, "_(`") || pa_span_find (frame, "::")
         || pa_span_has_suffix (frame, "main")
         || (g_ascii_islower (*frame.start) && pa_is_digit (frame.end[-1])
             && !pa_span_has_one_of (frame, " -./"));
}

static gboolean
is_entry_point (PaSpan frame)
{
  return pa_span_is (frame, "_start") || pa_span_is (frame, "start_thread")
         || pa_span_has_prefix (frame, "__libc_start_") || pa_span_is (frame, "clone3")
         || pa_span_has_prefix (frame, "__clone") || pa_span_has_prefix (frame, "ret_from_fork")
         || pa_span_has_prefix (frame, "secondary_startup");
}

static gboolean
leads_with_process (PaSpan frames)
{
  PaSpan first = pa_folded_take_frame (&frames);
  PaSpan second = pa_folded_take_frame (&frames);
  pa_folded_take_markers (&second);
  if (pa_folded_is_task (first))
    return TRUE;
  return !pa_span_is_empty (first) && g_ascii_isalpha (*first.start) && !is_entry_point (first)
         && !pa_span_is (first, "main") && !pa_span_is (first, "clone")
         && !pa_span_has_one_of (first, "(") && is_entry_point (second);
}

static gboolean
has_lost_top (PaSpan frames)
{
  return !pa_span_is (pa_folded_take_frame (&frames), "[unknown]")
         && pa_span_is (pa_folded_take_frame (&frames), "[unknown]");
}

static void
try_stack (Trial *trial, PaSpan frames)
{
  PaFoldedStack earlier;
  gsize depth = 0;
  trial->n_processes += leads_with_process (frames);
  trial->n_lost_tops += has_lost_top (frames);
  trial->n_semicolon_ends += pa_span_has_suffix (frames, ";");
  if (pa_folded_split_stack (frames, &earlier)) {
    trial->n_pairs++;
    frames = earlier.frames;
  }
  for (; !pa_span_is_empty (frames); depth++) {
    PaSpan frame = pa_folded_take_frame (&frames);
    trial->n_foreign += pa_folded_is_foreign (frame);
    trial->n_phrases += pa_span_has_one_of (frame, " ") && !pa_span_has_one_of (frame, "(<[:_");
    trial->n_symbolic += is_symbolic (frame);
  }
  trial->n_frames += depth;
  trial->least_depth = trial->n_stacks++ ? MIN (trial->least_depth, depth) : depth;
  trial->most_depth = MAX (trial->most_depth, depth);
}

static Trial
try_lines (PaCursor *cursor)
{
  Trial trial = { 0 };
  guint roots[TRIAL_LINES];
  PaLine line;
  PaFoldedStack stack;
  for (int i = 0; i < TRIAL_LINES && pa_folded_next_line (cursor, &line); i++) {
    if (pa_is_ellipsis (line.text) || pa_folded_is_empty_stack (line.text))
      continue;
    if (!pa_folded_parse_line (line.text, 0, &stack))
      break;
    if (pa_folded_has_many_frames (stack.frames))
      try_stack (&trial, stack.frames);
    PaSpan root = pa_folded_take_frame (&stack.frames);
    roots[trial.n_lines] = pa_span_hash (&root);
    gsize same = 0;
    while (roots[same] != roots[trial.n_lines])
      same++;
    trial.n_repeated += same < trial.n_lines++;
  }
  return trial;
}

static gboolean
is_convincing (const Trial *trial)
{
  if (trial->n_stacks == 0 || trial->n_foreign * 10 > trial->n_frames)
    return FALSE;
  gboolean is_plain = trial->n_foreign == 0 && trial->n_phrases == 0;
  if (trial->n_lines < FEWEST_LINES)
    return is_plain && trial->most_depth >= CONVINCING_DEPTH;
  if (is_plain && trial->n_symbolic * 2 > trial->n_frames && trial->n_repeated > 0)
    return TRUE;
  /* The rows of a table are all as wide. */
  if (trial->least_depth == trial->most_depth && trial->n_stacks == trial->n_lines)
    return is_plain && (trial->n_symbolic > 0 || trial->most_depth >= CONVINCING_DEPTH)
           && trial->n_repeated * 2 >= trial->n_lines;
  if (trial->n_repeated == 0)
    return is_plain && trial->n_symbolic * 2 > trial->n_frames;
  return trial->n_phrases * 3 <= trial->n_frames || trial->n_symbolic > trial->n_phrases;
}

gboolean
pa_folded_opens (PaSpan line)
{
  PaFoldedStack stack;
  return pa_is_digit (line.end[-1]) && !strchr (">|#", *line.start)
         && memchr (line.start, ';', pa_span_length (line)) && pa_folded_split_stack (line, &stack)
         && pa_folded_has_many_frames (stack.frames);
}

/* Under a table's heading, or under lines that were already found to be no stacks. */
static gboolean
continues_table (PaCursor *cursor, PaPlace place)
{
  PaLine line;
  if (!pa_listing_read_previous (cursor, place, &line))
    return FALSE;
  PaSpan text = pa_span_strip (line.text);
  return pa_folded_has_many_frames (text)
         && (pa_folded_opens (text) || !pa_span_has_one_of (text, " "));
}

/* Stacks of one frame cannot open a report, but may come first. */
static PaPlace
find_top (PaCursor *cursor, PaPlace place)
{
  PaLine line;
  PaFoldedStack stack;
  for (int i = 0; i < TRIAL_LINES && pa_listing_read_previous (cursor, place, &line); i++) {
    if (!pa_folded_parse_line (line.text, 0, &stack) || pa_folded_has_many_frames (stack.frames)
        || g_ascii_isupper (*stack.frames.start))
      break;
    place = line.place;
  }
  return place;
}

PaPlace
pa_folded_find_start (PaCursor *cursor, PaFoldedDialect *dialect)
{
  PaLine line;
  if (!pa_cursor_next (cursor, &line) || continues_table (cursor, line.place))
    return PA_NOWHERE;
  PaPlace first = find_top (cursor, line.place);
  pa_cursor_seek (cursor, first);
  Trial trial = try_lines (cursor);
  gboolean has_processes = trial.n_processes > 0 || trial.n_lost_tops * 2 > trial.n_stacks;
  *dialect = (trial.n_semicolon_ends == trial.n_stacks ? PA_FOLDED_ENDS_IN_SEMICOLON : 0)
             | (has_processes ? PA_FOLDED_LEADS_WITH_PROCESS : 0)
             | (trial.n_pairs == trial.n_stacks ? PA_FOLDED_HAS_TWO_VALUES : 0);
  return is_convincing (&trial) ? first : PA_NOWHERE;
}
