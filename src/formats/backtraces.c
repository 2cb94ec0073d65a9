/* Reads the stacks of all threads, as gdb's "thread apply all bt", gstack, pstack and eu-stack
 * print them. Each thread counts as one sample. A stack without a thread's heading is mostly that
 * of a crash, and is a report only if it waits for a lock.
 *
 *   Thread 2 (Thread 0x7ffff7dcf6c0 (LWP 4883) "server"):
 *   #0  __lll_lock_wait (futex=0x555555558060 <cache_lock>, private=0)
 *       at ./nptl/lowlevellock.c:49
 *   #1  0x00005555555551ad in lookup () at cache.c:11
 *           key = 7 */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/reader.h"
#include "formats/remark.h"
#include "formats/stack-frame.h"
#include "model/tree.h"

#define BACKTRACES_FORMAT                                                                         \
  .name = "backtraces", .tool = "gdb", .kind = PA_REPORT_THREADS, .title = N_ ("backtraces"),     \
  .method = N_ ("The debugger stopped the program once, and printed where each thread was. That " \
                "shows who waits for what, but not for how long: it is one moment, and no "       \
                "measure of time."),                                                              \
  .terms = terms,                                                                                 \
  .routine =                                                                                      \
      N_ ("Read each stack from #0 down to the first function that is yours. Set aside the "      \
          "threads that wait for work, and group the others by the lock that they wait "          \
          "for. Then print the stacks again, and see which have not moved.")

static const char *const terms[] = { "backtrace", "futex", "optimized-out", NULL };
static const PaFormat backtraces_format = { BACKTRACES_FORMAT, .traits = PA_TRAIT_POST_MORTEM };
static const PaFormat lone_format = { BACKTRACES_FORMAT,
                                      .traits = PA_TRAIT_POST_MORTEM | PA_TRAIT_ASIDE };

/* "bt full" prints the variables of each frame below it. */
enum { MOST_STRAY_LINES = 400, MOST_WRAPPED_LINES = 32, MOST_LOCKING_FRAMES = 6 };

typedef struct {
  PaProfile *profile;
  GHashTable *nameless;
  GHashTable *numbers; /* of the threads */
  double lowest;
  double highest;
  PaThread *thread; /* whose frames are being read, or NULL */
  PaNode *outermost;
  double depth;        /* the number of its last frame */
  gboolean names_lock; /* and not only a word in it */
  GString *text;       /* of a frame, while further lines may belong to it */
  PaPlace text_place;
  guint n_wrapped;
  guint n_strays;
  PaPlace ellipsis;
} Reader;

/* "Thread 2 (LWP 7):", or with several programs "Thread 1.2 (". eu-stack's "TID 7:" has no number.
 */
static gboolean
parse_heading (PaSpan text, double *number)
{
  gboolean is_numbered = pa_span_take_prefix (&text, "Thread ");
  if (!(is_numbered || pa_span_take_prefix (&text, "TID "))
      || !pa_span_take_number (&text, PA_NUMBER_INTEGER, number))
    return FALSE;
  if (!is_numbered) {
    *number = PA_UNKNOWN;
    return pa_span_is (text, ":");
  }
  if (pa_span_take_prefix (&text, ".") && !pa_span_take_number (&text, PA_NUMBER_INTEGER, number))
    return FALSE;
  return (pa_span_is (text, ":") || (pa_span_has_prefix (text, " (") && pa_span_find (text, "):")))
         && *number <= G_MAXUINT;
}

/* The signal that TEXT says has stopped the program, without its "SIG"; or NULL. */
static const char *
find_signal (PaSpan text)
{
  const char *word = pa_span_has_prefix (text, "Program ") || pa_span_has_prefix (text, "Thread ")
                         ? pa_span_find (text, " signal SIG")
                         : NULL;
  return word ? word + strlen (" signal SIG") : NULL;
}

/* SIGABRT is also how a program that hangs is made to leave a core. */
static gboolean
is_fault (PaSpan text)
{
  static const char *const faults[] = { "SEGV,", "BUS,", "FPE,", "ILL,", NULL };
  PaSpan name = { find_signal (text), text.end };
  return name.start && pa_span_is_one_of (pa_span_take_token (&name), faults);
}

/* The C library's wait for a lock is the first frame, or the second below an inlined one. */
static gboolean
starts_lone_wait (PaSpan text)
{
  double number;
  return pa_stack_frame_take_number (&text, &number) && number <= 1
         && pa_span_find (text, "lll_lock_wait");
}

static gboolean
backtraces_opens (PaSpan text)
{
  double number;
  return parse_heading (text, &number) || is_fault (text) || starts_lone_wait (text);
}

/* The next line can follow the prompt directly, or the key that was pressed. */
static PaSpan
cut_pager_prompt (PaSpan text)
{
  static const char *const ends[] = { "without paging--", "to quit---" };
  for (gsize i = 0; i < G_N_ELEMENTS (ends) && pa_span_has_prefix (text, "--"); i++) {
    const char *end = pa_span_find (text, ends[i]);
    if (end) {
      text = pa_span_strip ((PaSpan){ end + strlen (ends[i]), text.end });
      return pa_span_length (text) > 1 ? text : (PaSpan){ text.end, text.end };
    }
  }
  return text;
}

/* The pointer in "mutex=mutex@entry=0x4060 <cache_lock>", by its name if it has one; else empty. */
static PaSpan
find_pointer (PaSpan arguments, const char *name)
{
  const char *start = arguments.start ? pa_span_find (arguments, name) : NULL;
  PaSpan value = { start, start };
  /* A static variable is named after its function: <fill<1>(int, int)::lock>. */
  for (int depth = 0; start && value.end < arguments.end && (*value.end != ',' || depth > 0);
       value.end++)
    depth += (*value.end == '<') - (*value.end == '>');
  value.start = start ? pa_span_find (value, "=0x") : NULL;
  if (!value.start)
    return (PaSpan){ 0 };
  const char *open = pa_span_find (value, " <"), *close = pa_span_find_last (value, ">");
  if (open && close > open)
    return (PaSpan){ open + strlen (" <"), close };
  value.start++;
  value = pa_span_take_token (&value);
  pa_span_take_suffix (&value, ")");
  return value;
}

/* The word that the kernel waits on is a mutex's first, but not that of every kind of lock. */
static void
note_lock (Reader *reader, PaSpan arguments)
{
  static const char *const names[] = { "mutex=", "rwlock=", "futex=", "futex_word=" };
  enum { N_WHOLE_LOCKS = 2 };
  gsize count = reader->thread->lock ? N_WHOLE_LOCKS : G_N_ELEMENTS (names);
  for (gsize i = 0; i < count && !reader->names_lock; i++) {
    PaSpan pointer = find_pointer (arguments, names[i]);
    if (!pa_span_is_empty (pointer)) {
      reader->thread->lock = pa_profile_intern (reader->profile, pointer);
      reader->names_lock = i < N_WHOLE_LOCKS;
    }
  }
}

static void
finish_frame (Reader *reader)
{
  if (!reader->thread || reader->text->len == 0)
    return;
  PaStackFrame frame = pa_stack_frame_parse_gdb (pa_span (reader->text->str));
  if (pa_span_is_empty (frame.name) && pa_span_is_empty (frame.address))
    pa_profile_warn_unreadable (reader->profile, reader->text_place);
  else
    reader->outermost = pa_stack_frame_add_node (&frame, reader->profile, reader->outermost,
                                                 reader->text_place, reader->nameless);
  if (reader->depth < MOST_LOCKING_FRAMES)
    note_lock (reader, frame.arguments);
  g_string_truncate (reader->text, 0);
}

/* gdb wraps a frame before its arguments, between them, and before its place. */
static gboolean
continues_frame (const Reader *reader, PaSpan text)
{
  if (reader->text->len == 0 || reader->n_wrapped == MOST_WRAPPED_LINES)
    return FALSE;
  PaSpan so_far = { reader->text->str, reader->text->str + reader->text->len };
  PaStackFrame frame = pa_stack_frame_parse_gdb (so_far);
  if (pa_stack_frame_has_home (&frame))
    return FALSE;
  return pa_span_has_prefix (text, "at ") || pa_span_has_prefix (text, "from ")
         || (frame.arguments.start ? !pa_span_has_suffix (so_far, ")") : *text.start == '(');
}

static void
keep_line (Reader *reader, PaPlace place)
{
  if (reader->ellipsis != PA_NOWHERE)
    pa_profile_mark_cut_off (reader->profile, reader->ellipsis);
  reader->profile->last = place;
  reader->profile->n_rows++;
  reader->n_strays = 0;
}

static void
start_thread (Reader *reader, PaSpan name, PaPlace place)
{
  reader->thread = pa_profile_add_thread (reader->profile, name, place);
  reader->outermost = reader->thread->stack =
      pa_profile_add_node (reader->profile, NULL, NULL, place);
  reader->outermost->inclusive = reader->thread->cost = 1;
  reader->depth = -1;
  reader->names_lock = FALSE;
}

/* FALSE where the heading is the next report's. */
static gboolean
read_heading (Reader *reader, PaSpan text, double number, PaPlace place)
{
  PaProfile *profile = reader->profile;
  if (pa_is_known (number) && !g_hash_table_add (reader->numbers, GUINT_TO_POINTER ((guint)number)))
    return FALSE;
  if (reader->n_strays > 0)
    pa_profile_resume (profile, place);
  reader->lowest = fmin (reader->lowest, number);
  reader->highest = fmax (reader->highest, number);
  PaSpan rest = text;
  pa_span_take_token (&rest);
  PaSpan name = pa_span_take_token (&rest);
  pa_span_take_suffix (&name, ":");
  start_thread (reader, name, place);
  keep_line (reader, place);
  return TRUE;
}

/* A number that does not rise starts another stack, which is no thread's. */
static gboolean
start_frame (Reader *reader, PaSpan text, double number, PaPlace place)
{
  if (number <= reader->depth)
    reader->thread = NULL;
  if (!reader->thread)
    return FALSE;
  reader->depth = number;
  pa_span_append (reader->text, text);
  reader->text_place = place;
  reader->n_wrapped = 0;
  keep_line (reader, place);
  return TRUE;
}

/* FALSE where the report ends. */
static gboolean
read_line (Reader *reader, PaSpan text, PaPlace place)
{
  double number = 0;
  PaSpan rest = text;
  gboolean is_heading = parse_heading (text, &number);
  gboolean is_frame = !is_heading && pa_stack_frame_take_number (&rest, &number);
  if (!is_heading && !is_frame && continues_frame (reader, text)) {
    pa_span_append (g_string_append_c (reader->text, ' '), text);
    reader->n_wrapped++;
    reader->profile->last = place;
    return TRUE;
  }
  finish_frame (reader);
  if (is_frame && start_frame (reader, rest, number, place))
    return TRUE;
  if (reader->profile->format == &lone_format && (is_heading || is_frame))
    return FALSE;
  if (is_heading)
    return read_heading (reader, text, number, place);
  if (find_signal (text) && place != reader->profile->first)
    return FALSE;
  if (pa_is_ellipsis (text) && reader->n_strays == 0)
    reader->ellipsis = place;
  return ++reader->n_strays <= MOST_STRAY_LINES;
}

/* Puts the thread's stack into the call tree, the right way up. */
static void
add_to_tree (PaProfile *profile, PaThread *thread)
{
  const PaNode *frame = thread->stack;
  while (frame->children)
    frame = frame->children;
  PaNode *node = thread->node =
      pa_profile_add_node (profile, pa_profile_ensure_root (profile), NULL, thread->place);
  for (const PaSourcePosition *call_site = NULL; frame->function; frame = frame->parent) {
    node = pa_profile_add_node (profile, node, frame->function, frame->place);
    node->call_site = call_site;
    call_site = frame->call_site;
  }
  node->self = 1;
  if (!thread->stack->children)
    pa_profile_mark_cut_off (profile, thread->place);
}

/* Whether the end of a stack, or a sign for one, stands just above PLACE. */
static gboolean
follows_cut (PaCursor *cursor, PaPlace place)
{
  PaLine line = { .place = place };
  for (int i = 0; i < 2 && pa_listing_read_previous (cursor, line.place, &line); i++) {
    PaSpan text = pa_span_strip (line.text);
    double number;
    if (!pa_span_is_empty (text))
      return pa_is_ellipsis (text) || (pa_stack_frame_take_number (&text, &number) && number > 0);
  }
  return FALSE;
}

/* gdb counts its threads from 1. A gap may be a thread that has ended, or one that was left out. */
static void
finish (Reader *reader, PaCursor *cursor)
{
  PaProfile *profile = reader->profile;
  profile->flags |= PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH | PA_PROFILE_WALL_CLOCK;
  profile->total = profile->threads->len;
  for (guint i = 0; i < profile->threads->len; i++)
    add_to_tree (profile, profile->threads->pdata[i]);
  pa_node_sum_inclusive (profile->root);
  pa_profile_sum_tree (profile);
  if (follows_cut (cursor, profile->first))
    pa_profile_mark_cut_off (profile, profile->first);
  if (reader->lowest > 1)
    pa_profile_mark_cut_off (profile, profile->last);
  if (reader->highest > profile->threads->len || profile->format == &lone_format)
    profile->flags |= PA_PROFILE_FILTERED;
}

static void
backtraces_read (PaCursor *cursor, GPtrArray *profiles)
{
  PaLine line;
  if (!pa_cursor_next (cursor, &line))
    return;
  g_autoptr (PaProfile) profile =
      pa_profile_new (cursor, line.place, &backtraces_format, PA_UNIT_SAMPLES);
  g_autoptr (GHashTable) nameless = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = {
    profile, nameless, numbers, PA_UNKNOWN, PA_UNKNOWN, .text = text, .ellipsis = PA_NOWHERE
  };
  if (is_fault (pa_span_strip (line.text)))
    profile->times.failure_place = line.place;
  if (starts_lone_wait (pa_span_strip (line.text))) {
    profile->format = &lone_format;
    start_thread (&reader, pa_span ("?"), line.place);
  }
  for (gboolean goes_on = TRUE; goes_on; goes_on = goes_on && pa_cursor_next (cursor, &line)) {
    PaSpan rest = cut_pager_prompt (pa_span_strip (line.text));
    goes_on = pa_span_is_empty (rest) || read_line (&reader, rest, line.place);
  }
  finish_frame (&reader);
  if (profile->functions->len < (profile->format == &lone_format ? 2 : 1))
    return;
  finish (&reader, cursor);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
backtraces_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
                     PaRow *row)
{
  PaSpan text = cut_pager_prompt (pa_span_strip (line->text)), rest = text;
  double number;
  if (parse_heading (text, &number)) {
    row->kind = PA_ROW_THREAD;
  } else if (pa_stack_frame_take_number (&rest, &number)) {
    PaStackFrame frame = pa_stack_frame_parse_gdb (rest);
    row->kind = PA_ROW_FRAME;
    row->function = pa_profile_find_function (profile, frame.name);
    pa_row_add_told_cell (row, PA_CELL_INDEX, pa_span_take_token (&text), number,
                          N_ ("The frame's number. #0 is where the thread is, and each further "
                              "frame called the one above it."));
    pa_stack_frame_describe (&frame, row);
  }
}

const PaReader pa_backtraces_reader = { &backtraces_format, backtraces_opens, backtraces_read,
                                        backtraces_describe };
