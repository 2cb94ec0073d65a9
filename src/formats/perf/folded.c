/* Reads folded stacks, the input of flame graphs: one stack a line, root first, then its cost.
 *
 *   demo;_start;main;parse;read_[k] 12
 *   demo;_start;main;solve(Grid const&) 340
 *
 * There is no header, so the first lines are judged together before any is believed. */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf.h"
#include "formats/remark.h"
#include "formats/script.h"
#include "model/stack-list.h"
#include "model/tree.h"

static const PaFormat folded_format = {
  .name = "folded",
  .traits = PA_TRAIT_UNWOUND | PA_TRAIT_STACK_LIST,
  .title = N_ ("folded stacks"),
  .other_cell = N_ ("The callers, from the outermost to the innermost."),
};

enum {
  TRIAL_LINES = 200,
  FEWEST_LINES = 3,
  CONVINCING_DEPTH = 8, /* enough even for a single line */
  MOST_BLANK_LINES = 1,
  ADDRESS_DIGITS = 16,
};

typedef enum {
  LEADS_WITH_PROCESS = 1 << 0,
  HAS_TWO_VALUES = 1 << 1, /* a differential file: before, then after */
} Dialect;

typedef struct {
  PaSpan frames;
  PaSpan figure;
  double value;
} Stack;

static gboolean
split_stack (PaSpan text, Stack *stack)
{
  stack->figure = pa_span_take_last_token (&text);
  stack->frames = pa_span_strip (text);
  return pa_span_to_number (stack->figure, PA_NUMBER_POINT | PA_NUMBER_EXPONENT, &stack->value)
         && !pa_span_is_empty (stack->frames);
}

static gboolean
parse_stack (PaSpan text, Dialect dialect, Stack *stack)
{
  Stack earlier;
  if (!split_stack (text, stack))
    return FALSE;
  if ((dialect & HAS_TWO_VALUES) && split_stack (stack->frames, &earlier))
    stack->frames = earlier.frames;
  return TRUE;
}

/* A semicolon before a blank belongs to the name, as in Rust's "[u8; 32]". */
static inline PaSpan
take_frame (PaSpan *frames)
{
  PaSpan frame = *frames;
  const char *p = frames->start;
  while ((p = memchr (p, ';', (gsize)(frames->end - p))) && p + 1 < frames->end && p[1] == ' ')
    p++;
  frame.end = p ? p : frames->end;
  frames->start = p ? p + 1 : frames->end;
  return frame;
}

static gboolean
has_many_frames (PaSpan frames)
{
  take_frame (&frames);
  return !pa_span_is_empty (frames);
}

/* Cuts off gperftools' "<address>" and the flame graph tools' "_[k]". */
static PaFunctionFlags
take_markers (PaSpan *name)
{
  gsize length = pa_span_length (*name);
  const char *end = name->end;
  if (length > ADDRESS_DIGITS + 2 && end[-1] == '>' && end[-ADDRESS_DIGITS - 2] == '<'
      && pa_span_is_hex ((PaSpan){ end - ADDRESS_DIGITS - 1, end - 1 })) {
    name->end -= ADDRESS_DIGITS + 2;
  } else if (length > 4 && end[-1] == ']' && end[-3] == '[' && end[-4] == '_') {
    name->end -= 4;
    return end[-2] == 'k' ? PA_FUNCTION_KERNEL : end[-2] == 'i' ? PA_FUNCTION_INLINED : 0;
  }
  return pa_span_take_suffix (name, "[inline]") ? PA_FUNCTION_INLINED : pa_perf_take_inlined (name);
}

/* What the first lines show. */
typedef struct {
  gsize n_lines;
  gsize n_stacks; /* lines of several frames */
  gsize n_frames;
  gsize n_foreign;  /* frames that are numbers, statements or empty */
  gsize n_phrases;  /* frames of several plain words */
  gsize n_symbolic; /* frames that only a program would have */
  gsize n_repeated; /* stacks whose root an earlier one had */
  gsize n_processes;
  gsize n_pairs;
  gsize least_depth;
  gsize most_depth;
} Trial;

static gboolean
has_any (PaSpan text, const char *characters)
{
  for (; *characters; characters++) {
    if (memchr (text.start, *characters, pa_span_length (text)))
      return TRUE;
  }
  return FALSE;
}

/* py-spy's first frame: process 7:"python app.py --size=3". */
static gboolean
is_command_line (PaSpan frame)
{
  return pa_span_has_prefix (frame, "process ") && pa_span_find (frame, ":\"");
}

static gboolean
is_foreign (PaSpan frame)
{
  if (is_command_line (frame))
    return FALSE;
  if (pa_span_is_empty (frame) || *frame.start == '"' || pa_span_find (frame, "\t"))
    return TRUE;
  if (pa_is_digit (*frame.start))
    return !pa_span_has_prefix (frame, "0x")
           && !(pa_span_length (frame) > 8 && pa_span_is_hex (frame));
  if (pa_span_find (frame, "; ") && !has_any (frame, "["))
    return TRUE;
  return has_any (frame, "=") && !has_any (frame, "<[") && !pa_span_find (frame, "operator");
}

/* Generated code has names like f12. */
static gboolean
is_symbolic (PaSpan frame)
{
  if (pa_span_is_empty (frame))
    return FALSE;
  return has_any (frame, "_(`") || pa_span_find (frame, "::") || pa_span_has_suffix (frame, "main")
         || (g_ascii_islower (*frame.start) && pa_is_digit (frame.end[-1])
             && !has_any (frame, " -./"));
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
  PaSpan first = take_frame (&frames);
  PaSpan second = take_frame (&frames);
  take_markers (&second);
  if (is_command_line (first))
    return TRUE;
  return !pa_span_is_empty (first) && g_ascii_isalpha (*first.start) && !is_entry_point (first)
         && !pa_span_is (first, "main") && !pa_span_is (first, "clone") && !has_any (first, "(")
         && is_entry_point (second);
}

static void
try_stack (Trial *trial, PaSpan frames)
{
  Stack earlier;
  gsize depth = 0;
  trial->n_processes += leads_with_process (frames);
  if (split_stack (frames, &earlier)) {
    trial->n_pairs++;
    frames = earlier.frames;
  }
  for (; !pa_span_is_empty (frames); depth++) {
    PaSpan frame = take_frame (&frames);
    trial->n_foreign += is_foreign (frame);
    trial->n_phrases += has_any (frame, " ") && !has_any (frame, "(<[:_");
    trial->n_symbolic += is_symbolic (frame);
  }
  trial->n_frames += depth;
  trial->least_depth = trial->n_stacks++ ? MIN (trial->least_depth, depth) : depth;
  trial->most_depth = MAX (trial->most_depth, depth);
}

/* Gives how many lines it moved, or 0 at the end. */
static int
next_filled_line (PaCursor *cursor, PaLine *line)
{
  for (int blanks = 0; blanks <= MOST_BLANK_LINES && pa_cursor_next (cursor, line); blanks++) {
    line->text = pa_span_strip (line->text);
    if (!pa_span_is_empty (line->text))
      return blanks + 1;
  }
  return 0;
}

/* py-spy's "scan (shop.py:12)" has the line that was running. */
static gboolean
parse_script_frame (PaSpan frame, PaScriptName *name, guint *line)
{
  const char *open = pa_span_take_suffix (&frame, ")") ? pa_span_find (frame, " (") : NULL;
  if (!open)
    return FALSE;
  name->name = (PaSpan){ frame.start, open };
  pa_script_name_locate (name, (PaSpan){ open + strlen (" ("), frame.end });
  *line = name->line;
  name->line = 0;
  return pa_span_has_suffix (name->file, ".py") || pa_span_has_prefix (name->file, "<frozen ")
         || (pa_span_has_prefix (name->file, "<") && *line > 0);
}

/* No name of Python's has a blank, so what stands before one is a gutter. */
static gboolean
has_gutter (PaSpan frames)
{
  PaScriptName name;
  guint line;
  return parse_script_frame (take_frame (&frames), &name, &line) && has_any (name.name, " ");
}

/* A lone frame could be any sentence that ends in a number, so it must look like a symbol. */
static gboolean
is_stack_line (PaSpan text, Dialect dialect, Stack *stack)
{
  if (!parse_stack (text, dialect, stack) || has_gutter (stack->frames))
    return FALSE;
  PaSpan frames = stack->frames;
  return has_many_frames (frames)
         || (!is_foreign (frames) && !strchr (":;", frames.end[-1]) && (guchar)*frames.start < 0x80
             && (!has_any (frames, " ")
                 || has_any ((PaSpan){ frames.end - 1, frames.end }, ")]>")));
}

/* py-spy's samples from before the interpreter had a stack. */
static gboolean
is_empty_stack (PaSpan text)
{
  return pa_span_consists_of (text, "0123456789");
}

static Trial
try_lines (PaCursor *cursor)
{
  Trial trial = { 0 };
  guint roots[TRIAL_LINES];
  PaLine line;
  Stack stack;
  for (int i = 0; i < TRIAL_LINES && next_filled_line (cursor, &line); i++) {
    if (pa_is_ellipsis (line.text) || is_empty_stack (line.text))
      continue;
    if (!is_stack_line (line.text, 0, &stack))
      break;
    if (has_many_frames (stack.frames))
      try_stack (&trial, stack.frames);
    PaSpan root = take_frame (&stack.frames);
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

static gboolean
folded_opens (PaSpan line)
{
  Stack stack;
  return pa_is_digit (line.end[-1]) && !strchr (">|#", *line.start)
         && memchr (line.start, ';', pa_span_length (line)) && split_stack (line, &stack)
         && has_many_frames (stack.frames);
}

/* Under a table's heading, or under lines that were already found to be no stacks. */
static gboolean
continues_table (PaCursor *cursor, PaPlace place)
{
  PaLine line;
  if (!pa_listing_read_previous (cursor, place, &line))
    return FALSE;
  PaSpan text = pa_span_strip (line.text);
  return has_many_frames (text) && (folded_opens (text) || !has_any (text, " "));
}

/* Stacks of one frame cannot open a report, but may come first. */
static PaPlace
find_top (PaCursor *cursor, PaPlace place)
{
  PaLine line;
  Stack stack;
  for (int i = 0; i < TRIAL_LINES && pa_listing_read_previous (cursor, place, &line); i++) {
    if (!is_stack_line (line.text, 0, &stack) || has_many_frames (stack.frames)
        || g_ascii_isupper (*stack.frames.start))
      break;
    place = line.place;
  }
  return place;
}

static PaSpan
take_process (const PaProfile *profile, PaSpan *frames)
{
  if ((profile->dialect & LEADS_WITH_PROCESS) && has_many_frames (*frames))
    return take_frame (frames);
  return (PaSpan){ frames->start, frames->start };
}

/* For a FRAME that may have markers or a position. Sets POSITION to the line that was running, or
 * NULL. Gives NULL where it has no name. */
static PaFunction *
ensure_marked_function (PaProfile *profile, GHashTable *scripts, PaSpan frame,
                        const PaSourcePosition **position)
{
  PaFunctionFlags flags = take_markers (&frame);
  if (pa_span_is_empty (frame))
    return NULL;
  PaScriptName name;
  guint line;
  gboolean is_script = parse_script_frame (frame, &name, &line);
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
add_stack (PaProfile *profile, GHashTable *scripts, PaStackList *list, Stack stack, PaPlace place)
{
  PaFunction *leaf = NULL;
  const PaSourcePosition *position = NULL;
  pa_perf_note_command (profile, take_process (profile, &stack.frames), profile->n_rows == 0);
  while (!pa_span_is_empty (stack.frames)) {
    PaSpan frame = pa_span_strip (take_frame (&stack.frames));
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
  return has_many_frames (text) && !is_foreign (take_frame (&text));
}

static void
read_stacks (PaCursor *cursor, PaProfile *profile)
{
  PaLine line;
  Stack stack;
  gboolean was_stack = TRUE;
  g_autoptr (GHashTable) scripts = pa_script_table_new ();
  g_autoptr (PaStackList) list = pa_stack_list_new ();
  for (int step, spacing = 1; (step = next_filled_line (cursor, &line)); spacing = step) {
    if (was_stack && is_empty_stack (line.text)) {
      profile->n_rows++;
      was_stack = FALSE;
      continue;
    }
    /* After a gap, "Figure 2" is a caption. */
    gboolean is_stack = is_stack_line (line.text, profile->dialect, &stack)
                        && (step <= spacing || has_many_frames (stack.frames));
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
  PaLine line;
  if (!pa_cursor_next (cursor, &line) || continues_table (cursor, line.place))
    return;
  PaPlace first = find_top (cursor, line.place);
  pa_cursor_seek (cursor, first);
  Trial trial = try_lines (cursor);
  if (!is_convincing (&trial))
    return;

  PaProfile *profile = pa_profile_new (cursor, first, &folded_format, PA_UNIT_SAMPLES);
  profile->flags = PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH;
  profile->dialect = (trial.n_processes > 0 ? LEADS_WITH_PROCESS : 0)
                     | (trial.n_pairs == trial.n_stacks ? HAS_TWO_VALUES : 0);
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
  Stack stack;
  if (!is_stack_line (line->text, profile->dialect, &stack))
    return;
  row->kind = PA_ROW_STACK;
  pa_row_add_cell (row, PA_CELL_COMMAND, take_process (profile, &stack.frames), PA_UNKNOWN);
  PaSpan callers = { stack.frames.start, stack.frames.start };
  PaSpan leaf = take_frame (&stack.frames);
  while (!pa_span_is_empty (stack.frames)) {
    callers.end = leaf.end;
    leaf = take_frame (&stack.frames);
  }
  take_markers (&leaf);
  PaScriptName name;
  guint number;
  row->function = parse_script_frame (leaf, &name, &number)
                      ? pa_script_find_function (profile, name)
                      : pa_profile_find_function (profile, leaf);
  pa_row_add_cell (row, PA_CELL_OTHER, callers, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_NAME, leaf, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_SELF, stack.figure, stack.value);
}

const PaReader pa_folded_reader = { &folded_format, folded_opens, folded_read, folded_describe };
