/* Reads the leak reports of memcheck and of LeakSanitizer, which AddressSanitizer includes. The
 * program's own output and other errors may stand between their lines.
 *
 *   ==7==     in use at exit: 1,040 bytes in 2 blocks
 *   ==7== 1,040 (16 direct, 1,024 indirect) bytes in 1 blocks are definitely lost in loss record …
 *   ==7==    at 0x48417B4: malloc (vg_replace_malloc.c:381)
 *   ==7==    by 0x10A599: load_index (index.c:13)
 *   ==7==    definitely lost: 16 bytes in 1 blocks
 *
 *   Direct leak of 16 byte(s) in 1 object(s) allocated from:
 *       #0 0x7fb853a13545 in __interceptor_malloc (/lib/liblsan.so.0+0x13545)
 *       #1 0x559e14e2d18b in load_index /src/index.c:13
 *   SUMMARY: LeakSanitizer: 1040 byte(s) leaked in 2 allocation(s). */
#include "model/leaks.h"
#include "base/i18n.h"
#include "formats/leaks/leaks-tally.h"
#include "formats/reader.h"
#include "formats/remark.h"
#include "model/tree.h"

#define LEAK_FORMAT                                                                              \
  .name = "leaks", .kind = PA_REPORT_LEAKS,                                                      \
  .traits = PA_TRAIT_DISTANT_ARCS | PA_TRAIT_POST_MORTEM,                                        \
  .method = N_ ("When the program ends, the checker looks for a pointer to each block that was " \
                "not freed. It shows where such blocks were allocated, not where they were "     \
                "lost, and only for the code that this run went through."),                      \
  .routine = N_ ("Start with the largest record that is definitely or directly lost. Follow "    \
                 "its stack to your own code, free the block where it is last used, and run "    \
                 "the checker again.")

static const PaFormat memcheck_format = {
  LEAK_FORMAT,
  .tool = "memcheck",
  .title = N_ ("memcheck leak report"),
  .how_to_find_callers = N_ (
      "Build with -g, and run valgrind --leak-check=full --num-callers=40 --keep-debuginfo=yes."),
  .how_to_show_callers =
      N_ ("Build with -g and run valgrind --leak-check=full, which prints a stack for each leak."),
  .metrics = (const char *const[]){ PA_METRIC_LOST, PA_METRIC_INDIRECTLY_LOST,
                                    PA_METRIC_POSSIBLY_LOST, PA_METRIC_REACHABLE,
                                    PA_METRIC_SUPPRESSED, PA_METRIC_MEMORY_ERRORS, NULL },
  .terms = (const char *const[]){ "definitely-lost", "indirectly-lost", "possibly-lost",
                                  "reachable", NULL },
};

static const PaFormat sanitizer_format = {
  LEAK_FORMAT,
  .tool = "LeakSanitizer",
  .title = N_ ("LeakSanitizer report"),
  .how_to_find_callers =
      N_ ("Build with -g, and run it with LSAN_OPTIONS=fast_unwind_on_malloc=0."),
  .terms = (const char *const[]){ "direct-leak", NULL },
};

enum { MOST_STRAY_LINES = 200, MOST_LINES_IN_A_STACK = 3, MOST_OTHER_PROCESSES = 24 };

typedef struct {
  PaProfile *profile;
  PaLeaksTally *tally;
  GHashTable *nameless;
  GHashTable *numbers; /* of the records that were read */
  double n_records;    /* by their own count */
  double process;
  guint seen;         /* a bit for each PaLeaksLineKind */
  guint n_others;     /* processes that began their reports within this one */
  gboolean is_open;   /* memcheck has begun its summaries, and has more to say */
  guint n_totals;     /* lines with a figure for the whole run */
  PaNode *frame;      /* the last row of the stack that is being read, or NULL */
  gboolean is_inside; /* that stack has not left the allocator yet */
} Reader;

static gboolean
leaks_opens (PaSpan text)
{
  PaLeaksLineKind kind = pa_leaks_line_parse (text).kind;
  return kind >= PA_LEAKS_HEAP_TITLE || kind == PA_LEAKS_BANNER || kind == PA_LEAKS_ERROR
         || kind == PA_LEAKS_SIGNAL;
}

static gboolean
has_seen (const Reader *reader, PaLeaksLineKind kind)
{
  return (reader->seen & 1U << kind) != 0;
}

static gboolean
has_leak_lines (const Reader *reader)
{
  return reader->seen >> PA_LEAKS_HEAP_TITLE != 0;
}

/* A post may show the summary first and its records further down. Each process has its own. */
static gboolean
begins_another_report (const Reader *reader, const PaLeaksLine *line)
{
  gboolean is_sanitizer = reader->profile->format == &sanitizer_format;
  if (line->kind == PA_LEAKS_BANNER)
    return reader->seen != 0;
  if (line->kind <= PA_LEAKS_BROKEN || line->kind == PA_LEAKS_FRAME || !has_leak_lines (reader))
    return FALSE;
  if (line->is_sanitizer != is_sanitizer || fabs (line->process - reader->process) > 0)
    return TRUE;
  if (line->kind == PA_LEAKS_RECORD)
    return is_sanitizer ? has_seen (reader, PA_LEAKS_IN_USE)
                        : fabs (line->n_records - reader->n_records) > 0;
  if (line->kind == PA_LEAKS_ALL_FREED
      && (has_seen (reader, PA_LEAKS_RECORD) || has_seen (reader, PA_LEAKS_TOTAL)))
    return TRUE;
  if (line->kind == PA_LEAKS_TOTAL)
    return pa_leaks_tally_has_total (reader->tally, line->loss);
  return line->kind == PA_LEAKS_HEAP_TITLE
         || (line->kind > PA_LEAKS_HEAP_TITLE && has_seen (reader, line->kind));
}

/* The checker's own stand-ins for malloc and the like can call each other. */
static gboolean
is_interceptor (const PaStackFrame *frame)
{
  static const char *const homes[] = {
    "vg_replace_malloc", "vgpreload_", "libsanitizer/", "compiler-rt/", "libasan.", "liblsan.", NULL
  };
  return pa_span_holds_any (frame->source, homes) || pa_span_holds_any (frame->object, homes)
         || pa_span_find (frame->name, "__interceptor_");
}

static void
read_frame (Reader *reader, const PaLeaksLine *line, PaPlace place)
{
  PaStackFrame frame = pa_leaks_line_get_frame (line);
  reader->is_inside = reader->is_inside && (line->is_innermost || is_interceptor (&frame));
  if (!reader->is_inside)
    reader->frame =
        pa_stack_frame_add_node (&frame, reader->profile, reader->frame, place, reader->nameless);
}

static void
read_record (Reader *reader, const PaLeaksLine *line, PaPlace place)
{
  /* An author shows a record again. */
  if (line->number <= G_MAXUINT
      && !g_hash_table_add (reader->numbers, GUINT_TO_POINTER ((guint)line->number)))
    return;
  reader->n_records = line->n_records;
  reader->frame = pa_leaks_tally_add_record (reader->tally, line, place);
  reader->is_inside = TRUE;
}

static void
count_error (PaProfile *profile, PaPlace place)
{
  PaMetric *errors = pa_profile_ensure_metric (profile, PA_METRIC_MEMORY_ERRORS);
  pa_accumulate (&errors->total, 1);
  errors->place = MIN (errors->place, place);
}

static void
read_statement (Reader *reader, const PaLeaksLine *line, PaPlace place)
{
  PaProfile *profile = reader->profile;
  reader->frame = NULL;
  if (line->kind == PA_LEAKS_BROKEN) {
    pa_profile_warn_unreadable (profile, place);
  } else if (line->kind == PA_LEAKS_COMMAND) {
    profile->program = pa_profile_intern (profile, line->text);
  } else if (line->kind == PA_LEAKS_ERROR) {
    count_error (profile, place);
  } else if (line->kind == PA_LEAKS_SIGNAL) {
    profile->times.failure_place = place;
  } else if (line->kind == PA_LEAKS_RECORD) {
    read_record (reader, line, place);
  } else if (pa_is_known (line->blocks.value) || line->kind == PA_LEAKS_ALL_FREED) {
    pa_leaks_tally_add_total (reader->tally, line, place);
    reader->n_totals++;
  }
}

static void
read_line (Reader *reader, const PaLeaksLine *line, PaPlace place)
{
  if (line->kind >= PA_LEAKS_HEAP_TITLE && !has_leak_lines (reader)) {
    reader->profile->format = line->is_sanitizer ? &sanitizer_format : &memcheck_format;
    reader->process = line->process;
  }
  if (line->kind == PA_LEAKS_HEAP_TITLE)
    reader->is_open = !line->is_sanitizer && pa_is_known (line->process);
  else if (pa_span_has_prefix (line->text, "ERROR SUMMARY:"))
    reader->is_open = FALSE;
  if (line->kind != PA_LEAKS_FRAME)
    read_statement (reader, line, place);
  else if (reader->frame)
    read_frame (reader, line, place);
  reader->seen |= 1U << line->kind;
  reader->profile->last = place;
  reader->profile->n_rows++;
}

/* Gives a frame that mail or a narrow page wrapped its end, from the next line. */
static void
unwrap_frame (PaCursor *cursor, PaLeaksLine *line, GString *buffer)
{
  PaStackFrame frame = pa_leaks_line_get_frame (line);
  PaLine next;
  if (pa_stack_frame_has_home (&frame))
    return;
  g_string_truncate (buffer, 0);
  pa_span_append (buffer, line->text);
  if (pa_cursor_next (cursor, &next)) {
    PaLeaksLine tail = pa_leaks_line_parse (pa_span_strip (next.text));
    gsize length = buffer->len;
    pa_span_append (g_string_append_c (buffer, ' '), tail.text);
    line->text = pa_span (buffer->str);
    frame = pa_leaks_line_get_frame (line);
    if (tail.kind != PA_LEAKS_OTHER || pa_is_known (tail.process)
        || !pa_stack_frame_has_home (&frame)) {
      g_string_truncate (buffer, length);
      pa_cursor_seek (cursor, next.place);
    }
  }
  line->text = pa_span (buffer->str);
}

/* After other text, a frame or a damaged line may as well be a quotation. */
static gboolean
is_own (const Reader *reader, const PaLeaksLine *line, guint n_strays)
{
  if (line->kind == PA_LEAKS_FRAME || line->kind == PA_LEAKS_BROKEN)
    return n_strays <= (line->kind == PA_LEAKS_FRAME && reader->frame ? MOST_LINES_IN_A_STACK : 0)
           || pa_is_known (line->process);
  if (line->kind != PA_LEAKS_OTHER)
    return line->kind != PA_LEAKS_COMMAND
           || (has_seen (reader, PA_LEAKS_BANNER) && !has_seen (reader, PA_LEAKS_COMMAND));
  return has_leak_lines (reader) ? line->process == reader->process : pa_is_known (line->process);
}

/* Processes that end at the same time mix their lines. The scan comes back to those of the others.
 */
static gboolean
pass_other_process (Reader *reader, const PaLeaksLine *line)
{
  if (!reader->is_open || !(fabs (line->process - reader->process) > 0))
    return FALSE;
  reader->n_others += line->kind == PA_LEAKS_HEAP_TITLE;
  return reader->n_others <= MOST_OTHER_PROCESSES;
}

static void
read_lines (Reader *reader, PaCursor *cursor, PaLine *line)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  guint n_strays = 0;
  gboolean is_interrupted = FALSE;
  do {
    PaLeaksLine parsed = pa_leaks_line_parse (pa_span_strip (line->text));
    if (pa_span_is_empty (parsed.text) || pa_is_ellipsis (parsed.text))
      continue;
    if (pass_other_process (reader, &parsed)) {
      is_interrupted = TRUE;
      continue;
    }
    if (begins_another_report (reader, &parsed))
      return;
    if (!is_own (reader, &parsed, n_strays)
        || (is_interrupted && parsed.process != reader->process)) {
      if (++n_strays > MOST_LINES_IN_A_STACK)
        reader->frame = NULL;
    } else {
      if (n_strays > 0 || is_interrupted)
        pa_profile_resume (reader->profile, line->place);
      if (parsed.kind == PA_LEAKS_FRAME)
        unwrap_frame (cursor, &parsed, buffer);
      read_line (reader, &parsed, line->place);
      n_strays = 0;
      is_interrupted = FALSE;
    }
  } while (n_strays <= MOST_STRAY_LINES && pa_cursor_next (cursor, line));
}

/* One line with a figure is a quotation, unless it is all that its tool has to say. */
static gboolean
is_report (const Reader *reader)
{
  gboolean needs_one =
      has_seen (reader, PA_LEAKS_ALL_FREED) || has_seen (reader, PA_LEAKS_SUMMARY_TITLE)
      || has_seen (reader, PA_LEAKS_HEAP_TITLE) || reader->profile->format == &sanitizer_format;
  return reader->profile->functions->len > 0 || reader->n_totals >= (needs_one ? 1 : 2);
}

/* With -q, memcheck prints its records and neither summary. */
static gboolean
lacks_summary (const Reader *reader)
{
  if (reader->profile->format == &sanitizer_format)
    return !has_seen (reader, PA_LEAKS_IN_USE);
  return reader->profile->total > 0 && !has_seen (reader, PA_LEAKS_TOTAL);
}

static void
leaks_read (PaCursor *cursor, GPtrArray *profiles)
{
  PaLine line;
  if (!pa_cursor_next (cursor, &line))
    return;
  g_autoptr (PaProfile) profile =
      pa_profile_new (cursor, line.place, &memcheck_format, PA_UNIT_BYTES);
  g_autoptr (PaLeaksTally) tally = pa_leaks_tally_new (profile);
  g_autoptr (GHashTable) nameless = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  Reader reader = { .profile = profile,
                    .tally = tally,
                    .nameless = nameless,
                    .numbers = numbers,
                    .n_records = PA_UNKNOWN,
                    .process = PA_UNKNOWN };
  read_lines (&reader, cursor, &line);
  if (!is_report (&reader))
    return;
  if (lacks_summary (&reader))
    pa_profile_mark_cut_off (profile, profile->last);
  pa_leaks_tally_finish (tally);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

const PaReader pa_leaks_reader = { &memcheck_format, leaks_opens, leaks_read,
                                   pa_leaks_line_describe };
