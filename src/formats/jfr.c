/* Reads the execution samples among the events that Java's jfr print shows, the innermost frame
 * first. Beyond --stack-depth, which is 5 unless given, the callers are left out.
 *
 *   jdk.ExecutionSample {
 *     startTime = 02:35:31.756
 *     sampledThread = "main" (javaThreadId = 1)
 *     stackTrace = [
 *       java.lang.String.matches(String) line: 2844
 *       Shop.isCode(String) line: 3
 *       ...
 *     ]
 *   } */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/reader.h"
#include "formats/remark.h"
#include "model/tree.h"

static const PaFormat jfr_format = {
  .name = "jfr",
  .tool = "JFR",
  .traits = PA_TRAIT_ROOTED | PA_TRAIT_STACK_LIST | PA_TRAIT_DISTANT_ARCS | PA_TRAIT_OWN_RUNTIME,
  .how_to_find_callers =
      N_ ("To see who causes it, print whole stacks: jfr print --stack-depth 64 FILE."),
};

#define SAMPLE "jdk.ExecutionSample"

enum { MOST_PROSE_LINES = 40, LONGEST_EVENT = 1000 };

typedef enum { OUTSIDE, IN_OTHER_EVENT, IN_SAMPLE, IN_STACK } State;

typedef struct {
  PaProfile *profile;
  PaCursor *cursor;
  State state;
  PaPlace event;          /* where the last one starts */
  gboolean follows_prose; /* the last stray line does not close an event */
  GArray *frames;         /* of the sample that is being read */
  guint n_strays;         /* lines since the last event */
  guint n_skipped;        /* lines of the current other event */
} Reader;

/* "jdk.GarbageCollection {" */
static gboolean
parse_event (PaSpan text, PaSpan *type)
{
  if (!pa_span_take_suffix (&text, " {"))
    return FALSE;
  *type = pa_span_take_token (&text);
  return pa_span_is_empty (text) && pa_span_find (*type, ".") && g_ascii_isalpha (*type->start);
}

static gboolean
opens (PaSpan line)
{
  PaSpan type;
  return pa_span_has_prefix (line, "jdk.") && parse_event (line, &type);
}

/* Newer versions add "bci: 7" and a remark in brackets after the line. */
static gboolean
parse_frame (PaSpan text, PaSpan *name, PaSpan *number, double *line)
{
  const char *close = pa_span_find (text, ")");
  if (!close)
    return FALSE;
  *name = (PaSpan){ text.start, close + 1 };
  text.start = close + 1;
  gboolean has_line = pa_span_is (pa_span_take_token (&text), "line:");
  *number = has_line ? pa_span_take_token (&text) : (PaSpan){ text.end, text.end };
  if (!pa_span_to_number (*number, PA_NUMBER_INTEGER, line))
    *line = 0;
  PaSpan words = *name;
  return pa_span_find (pa_span_take_token (&words), "(") && pa_span_find (*name, ".");
}

/* The report names no files, but Java has each outermost class in a file of its name. */
static const char *
intern_file (PaProfile *profile, PaSpan name)
{
  name.end = pa_span_find (name, "(");
  const char *inner = pa_span_find (name, "$"), *method = pa_span_find_last (name, ".");
  g_autofree char *path = pa_span_dup ((PaSpan){ name.start, !method                   ? name.end
                                                             : inner && inner < method ? inner
                                                                                       : method });
  g_autofree char *file = g_strconcat (g_strdelimit (path, ".", '/'), ".java", NULL);
  return pa_profile_intern (profile, pa_span (file));
}

static gboolean
add_frame (const Reader *reader, const PaLine *line)
{
  PaSpan name, number;
  double value;
  if (!parse_frame (line->text, &name, &number, &value))
    return FALSE;
  PaFunction *function = pa_profile_ensure_function (reader->profile, name);
  if (!function->file)
    function->file = intern_file (reader->profile, name);
  PaPathStep frame = {
    function, pa_profile_intern_position (reader->profile, pa_span (function->file), value),
    line->place
  };
  g_array_append_val (reader->frames, frame);
  reader->profile->n_rows++;
  return TRUE;
}

static void
charge_line (PaProfile *profile, const PaPathStep *frame)
{
  PaSourceCost cost = { .function = frame->function, .self = 1, .place = frame->place };
  pa_function_offer_row (frame->function, frame->place, 1);
  if (frame->position) {
    cost.file = frame->position->file;
    cost.line = frame->position->line;
    g_array_append_val (profile->source_costs, cost);
  }
}

static void
end_sample (const Reader *reader)
{
  if (reader->frames->len == 0)
    return;
  pa_profile_ensure_path (reader->profile, reader->frames, 1)->self++;
  charge_line (reader->profile, &g_array_index (reader->frames, PaPathStep, 0));
  g_array_set_size (reader->frames, 0);
}

/* The time of day, in seconds, of the event at PLACE. Leaves the cursor after its first line. */
static double
read_start_time (PaCursor *cursor, PaPlace place)
{
  PaLine line;
  PaSpan text = pa_span ("");
  pa_cursor_seek (cursor, place);
  pa_cursor_next (cursor, &line);
  PaPlace second = pa_cursor_tell (cursor);
  while (pa_span_is_empty (text) && pa_cursor_next (cursor, &line))
    text = pa_span_strip (line.text);
  double seconds = 0, part;
  guint n_parts = 0;
  for (; pa_span_take_prefix (&text, n_parts > 0 ? ":" : "startTime = ")
         && pa_span_take_number (&text, PA_NUMBER_POINT, &part);
       n_parts++)
    seconds = 60 * seconds + part;
  pa_cursor_seek (cursor, second);
  return n_parts == 3 ? seconds : PA_UNKNOWN;
}

/* Only the clock tells a remark inside a recording from the words that lead to another. Events are
 * printed as they end, so one may start a little before the one above it. */
static gboolean
goes_on_at (const Reader *reader, PaPlace place)
{
  const double most_overlap = 0.1, longest_pause = 1;
  double before = read_start_time (reader->cursor, reader->event);
  double pause = read_start_time (reader->cursor, place) - before;
  return pause > -most_overlap && pause < longest_pause;
}

/* FALSE where the event is another recording's. */
static gboolean
start_event (Reader *reader, gboolean is_sample, PaPlace place)
{
  if (reader->follows_prose && !goes_on_at (reader, place))
    return FALSE;
  end_sample (reader);
  if (reader->n_strays > 0)
    pa_profile_resume (reader->profile, place);
  reader->state = is_sample ? IN_SAMPLE : IN_OTHER_EVENT;
  reader->event = place;
  reader->follows_prose = FALSE;
  reader->n_strays = reader->n_skipped = 0;
  return TRUE;
}

/* Whether LINE belongs to the event. */
static gboolean
read_in_event (Reader *reader, const PaLine *line)
{
  PaSpan text = line->text;
  if (pa_span_is (text, "}") && reader->state != IN_OTHER_EVENT) {
    reader->state = OUTSIDE;
  } else if (reader->state == IN_OTHER_EVENT) {
    PaSpan name, number;
    double value;
    return ++reader->n_skipped < LONGEST_EVENT
           && (pa_span_find (text, " =") || pa_span_consists_of (text, "{}[],.")
               || parse_frame (text, &name, &number, &value));
  } else if (reader->state == IN_SAMPLE) {
    reader->state = pa_span_has_prefix (text, "stackTrace = [") ? IN_STACK : IN_SAMPLE;
    return pa_span_find (text, " =") || pa_is_ellipsis (text);
  } else if (pa_span_is (text, "]")) {
    reader->state = IN_SAMPLE;
  } else if (!pa_is_ellipsis (text) && !add_frame (reader, line)) {
    if (!pa_span_find (text, "line:"))
      return FALSE;
    pa_profile_warn_unreadable (reader->profile, line->place);
  }
  return TRUE;
}

static void
leave_event (Reader *reader)
{
  if (reader->state >= IN_SAMPLE)
    pa_profile_mark_cut_off (reader->profile, reader->profile->last);
  reader->state = OUTSIDE;
}

/* Another recording starts after its own command. */
static gboolean
read_line (Reader *reader, const PaLine *line)
{
  PaSpan type;
  if (parse_event (line->text, &type)) {
    leave_event (reader);
    if (!start_event (reader, pa_span_is (type, SAMPLE), line->place))
      return FALSE;
  } else if (reader->state == OUTSIDE || !read_in_event (reader, line)) {
    leave_event (reader);
    if (!pa_is_ellipsis (line->text)) {
      reader->follows_prose = !pa_span_is (line->text, "}");
      return ++reader->n_strays <= MOST_PROSE_LINES && !pa_span_find (line->text, "jfr print");
    }
    if (reader->n_strays > 0)
      return TRUE;
    pa_profile_mark_cut_off (reader->profile, line->place);
  }
  reader->profile->last = line->place;
  return TRUE;
}

/* The cursor gives a fence as an empty line. */
static gboolean
is_at_fence (const PaCursor *cursor)
{
  static const char *const fences[] = { "```", "~~~", NULL };
  return pa_span_holds_any (pa_cursor_get_displayed (cursor), fences);
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &jfr_format);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (PaPathStep));
  Reader reader = { .profile = profile, .cursor = cursor, .frames = frames };
  for (PaLine line; pa_cursor_next (cursor, &line);) {
    line.text = pa_span_strip (line.text);
    if (pa_span_is_empty (line.text) ? is_at_fence (cursor) : !read_line (&reader, &line))
      break;
  }
  leave_event (&reader);
  end_sample (&reader);
  if (!profile->root)
    return;
  pa_node_sum_inclusive (profile->root);
  pa_profile_sum_tree (profile);
  profile->unit = PA_UNIT_SAMPLES;
  profile->event = SAMPLE;
  profile->total = profile->root->inclusive;
  profile->flags |= PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH;
  pa_listing_merge_lines (profile);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text), name, number;
  double value;
  if (parse_event (text, &name)) {
    row->kind = PA_ROW_TITLE;
    pa_row_add_cell (row, PA_CELL_EVENT, name, PA_UNKNOWN);
  } else if (pa_span_take_prefix (&text, "sampledThread = ")) {
    row->kind = PA_ROW_THREAD;
    pa_row_add_cell (row, PA_CELL_COMMAND, text, PA_UNKNOWN);
  } else if (parse_frame (text, &name, &number, &value)) {
    row->kind = PA_ROW_FRAME;
    pa_row_add_name (row, profile, name);
    pa_row_add_cell (row, PA_CELL_SOURCE, number, PA_UNKNOWN);
  }
}

const PaReader pa_jfr_reader = { &jfr_format, opens, read_report, describe };
