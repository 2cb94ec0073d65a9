/* Gives a report the times and counters that time (1) printed beside it. */
#include "formats/times.h"

#include "formats/counters/time-line.h"
#include "formats/invocation.h"
#include "formats/listing.h"
#include "formats/prose.h"

/* In lines that are not empty; time -v alone prints 23. */
#define REACH 40
#define FAILURE_REACH 8
#define SET_SPREAD 3
#define LONGEST_LINE 1024

typedef struct {
  PaRunTimes times;
  gsize first_line; /* these count the prose lines that are not empty */
  gsize line;
  const char *command; /* that was timed, or NULL */
} Set;

/* The prose before one report, or after the last, or in its breaks. */
typedef struct {
  GArray *sets; /* NULL until there is one */
  gsize n_lines;
  PaPlace failure_place; /* with failure_line, where that is not 0 */
  gsize failure_line;
} Gap;

gboolean
pa_times_is_line (PaSpan text)
{
  PaTimeLine line;
  return pa_time_line_read (text, PA_NOWHERE, &line);
}

/* Also at the end of "clean;time". */
static gboolean
is_time (PaSpan word)
{
  return pa_span_is (pa_invocation_get_name (word), "time")
         || (pa_span_take_suffix (&word, "time") && pa_is_one_of (word.end[-1], ";&|($>"));
}

/* "python3 app.py" of "$ /usr/bin/time -l python3 app.py"; else empty. */
static PaSpan
find_timed (PaSpan line)
{
  PaSpan word, rest;
  do
    word = pa_span_take_token (&line);
  while (!pa_span_is_empty (word) && !is_time (word));
  while (rest = line, pa_span_has_prefix (pa_span_take_token (&rest), "-"))
    line = rest;
  return pa_span_strip (line);
}

/* Whether COMMAND starts with one of TOOLS, in any version: "gcc-12". "./make" is the user's. */
static gboolean
runs_one_of (PaSpan command, const char *const *tools)
{
  PaSpan first = pa_span_take_token (&command), name = pa_invocation_get_name (first);
  while (!pa_span_is_empty (name) && pa_is_one_of (name.end[-1], "-.0123456789"))
    name.end--;
  return pa_span_is_one_of (name, tools) && pa_span_is_empty (pa_invocation_find_local (first));
}

/* Whether a command times the build or the report, and not the program. */
static gboolean
times_a_tool (PaSpan command)
{
  static const char *const tracers[] = { "valgrind", "strace", "ltrace", NULL };
  static const char *const others[] = { "make", "cmake", "ninja",   "gcc",   "g++",     "cc",
                                        "c++",  "clang", "clang++", "gprof", "gprofng", NULL };
  if (pa_span_take_prefix (&command, PA_TIMED_COMMAND))
    return runs_one_of (command, tracers);
  while (!pa_span_is_empty (command = find_timed (command))) {
    if (runs_one_of (command, tracers) || runs_one_of (command, others)
        || pa_span_has_prefix (command, "perf report"))
      return TRUE;
  }
  return FALSE;
}

static Set *
ensure_set (Gap *gap, const PaRunTimes *more)
{
  if (!gap->sets)
    gap->sets = g_array_new (FALSE, FALSE, sizeof (Set));
  const Set *last = gap->sets->len > 0 ? &g_array_index (gap->sets, Set, gap->sets->len - 1) : NULL;
  if (!last || gap->n_lines - last->line > SET_SPREAD
      || pa_time_line_repeats (&last->times, more)) {
    /* Those in the middle of a long gap are out of reach of both its ends. */
    if (gap->sets->len > 2 * (REACH + 1))
      g_array_remove_index (gap->sets, REACH + 1);
    g_array_append_val (gap->sets,
                        ((Set){ .times = pa_run_times_none (), .first_line = gap->n_lines }));
  }
  return &g_array_index (gap->sets, Set, gap->sets->len - 1);
}

static void
add_line (Gap *gap, const PaTimeLine *line, const char *command)
{
  if (line->times.failure_place != PA_NOWHERE) {
    gap->failure_place = line->times.failure_place;
    gap->failure_line = gap->n_lines;
  }
  if (line->is_ending || line->command.start)
    return;
  Set *set = ensure_set (gap, &line->times);
  pa_run_times_fill (&set->times, &line->times);
  set->line = gap->n_lines;
  set->command = command;
}

/* Also zsh's line of times, which starts with the command. */
static gboolean
is_command (const PaProseLine *line)
{
  return line->is_command || pa_span_has_prefix (line->text, "time ")
         || pa_span_has_prefix (line->text, PA_TIMED_COMMAND);
}

/* LINE is several rows where a web page has lost the breaks between them. */
static void
read_rows (Gap *gap, PaProseLine line, const char **command, GStringChunk *commands)
{
  for (PaSpan rest = line.text; !pa_span_is_empty (rest); rest.start = line.text.end) {
    PaTimeLine times;
    line.text = pa_listing_get_first_row (rest, pa_time_line_find_lost_break);
    if (pa_span_is_empty (line.text))
      return;
    if (is_command (&line))
      *command = g_string_chunk_insert_len (commands, line.text.start,
                                            (gssize)MIN (pa_span_length (line.text), LONGEST_LINE));
    if (!(*command && times_a_tool (pa_span (*command)))
        && pa_time_line_read (line.text, line.place, &times))
      add_line (gap, &times, *command);
  }
}

/* GAPS has two items for each profile, the gap before it and its breaks, and a last gap. */
static void
read_gaps (const PaInput *input, const GPtrArray *profiles, Gap *gaps, GStringChunk *commands)
{
  g_autoptr (PaProse) prose = pa_prose_new (input, profiles);
  const char *command = NULL;
  for (PaProseLine line; pa_prose_next (prose, &line);) {
    Gap *gap = &gaps[2 * line.next_profile - (line.is_in_break ? 1 : 0)];
    gap->n_lines += !pa_span_is_empty (line.text);
    if (line.follows_report && !line.is_in_break)
      command = NULL;
    read_rows (gap, line, &command, commands);
  }
}

static PaSpan
get_program (const Set *set)
{
  return pa_invocation_find_local (pa_span (set->command ? set->command : ""));
}

/* The last command above some times may be another than the one that was timed, such as cat. */
static gboolean
is_foreign (const Set *set, PaSpan program)
{
  return set->command && !pa_invocation_is_own (pa_span (set->command))
         && !pa_span_is_empty (program) && !pa_invocation_mentions (pa_span (set->command), program)
         && (!pa_span_is_empty (get_program (set))
             || !pa_span_is_empty (find_timed (pa_span (set->command))));
}

/* The set nearest to the start or the end of GAP that is not another program's. Where the report
 * does not name its program, the sets of two programs leave it open which is its own. */
static const PaRunTimes *
find_times (const Gap *gap, gboolean is_at_end, const PaProfile *profile)
{
  PaSpan program = pa_invocation_get_name (pa_span (profile->program ? profile->program : ""));
  const Set *found = NULL;
  for (guint i = 0; gap->sets && i < gap->sets->len; i++) {
    const Set *set = &g_array_index (gap->sets, Set, is_at_end ? gap->sets->len - 1 - i : i);
    if ((is_at_end ? gap->n_lines - set->line : set->first_line) > REACH)
      break;
    if (!found && !is_foreign (set, program))
      found = set;
    else if (found && !profile->program && is_foreign (set, get_program (found)))
      return NULL;
  }
  return found && (pa_is_known (found->times.real) || pa_run_times_has_counters (&found->times))
             ? &found->times
             : NULL;
}

static void
assign (PaProfile *profile, const Gap *gaps, gboolean come_after)
{
  const Gap *above = &gaps[0], *breaks = &gaps[1], *below = &gaps[2];
  const PaRunTimes *times = find_times (come_after ? below : above, !come_after, profile);
  if (times == NULL && breaks->sets && breaks->sets->len == 1)
    times = find_times (breaks, FALSE, profile);
  if (times != NULL
      && (pa_profile_get_kind (profile) == PA_REPORT_COUNTERS
          || profile->times.failure_place != PA_NOWHERE))
    pa_run_times_fill (&profile->times, times);
  else if (times != NULL)
    profile->times = *times;
  if (above->failure_line > 0 && above->n_lines - above->failure_line <= FAILURE_REACH
      && (times != NULL || !above->sets))
    profile->times.failure_place = above->failure_place;
}

/* An author keeps to one order. A run comes before its report, unless the text shows otherwise by
 * having times after the last report and none before the first. */
void
pa_times_assign (const PaInput *input, const GPtrArray *profiles)
{
  guint last = profiles->len - 1, n_gaps = 2 * profiles->len + 1;
  g_autofree Gap *gaps = g_new0 (Gap, n_gaps);
  g_autoptr (GStringChunk) commands = g_string_chunk_new (LONGEST_LINE);
  read_gaps (input, profiles, gaps, commands);
  gboolean come_after = find_times (&gaps[0], TRUE, profiles->pdata[0]) == NULL
                        && find_times (&gaps[n_gaps - 1], FALSE, profiles->pdata[last]) != NULL;
  for (guint i = 0; i < profiles->len; i++)
    assign (profiles->pdata[i], &gaps[2 * (gsize)i], come_after);
  for (guint i = 0; i < n_gaps; i++)
    g_clear_pointer (&gaps[i].sets, g_array_unref);
}

gboolean
pa_times_are_foreign (const PaProfile *timed, const PaProfile *const *profiles, guint count)
{
  if (!timed->program)
    return FALSE;
  g_autofree char *command = g_strconcat ("time ", timed->program, NULL);
  for (guint i = 0; i < count; i++) {
    const char *program = profiles[i]->program;
    if (!program
        || pa_invocation_mentions (pa_span (command), pa_invocation_get_name (pa_span (program))))
      return FALSE;
  }
  return !times_a_tool (pa_span (command));
}

void
pa_times_name_programs (const PaInput *input, const GPtrArray *profiles)
{
  g_autoptr (PaProse) prose = pa_prose_new (input, profiles);
  g_autoptr (GString) timed = g_string_new (NULL);
  PaProseLine line;
  gboolean has_line = pa_prose_next (prose, &line);
  for (guint i = 0; i < profiles->len; i++) {
    g_string_truncate (timed, 0);
    for (; has_line && line.next_profile == i; has_line = pa_prose_next (prose, &line)) {
      if (is_command (&line) && pa_span_length (line.text) <= LONGEST_LINE)
        pa_span_append (g_string_truncate (timed, 0), find_timed (line.text));
    }
    PaProfile *profile = profiles->pdata[i];
    if (!profile->program && timed->len > 0)
      profile->program = pa_profile_intern (profile, pa_span (timed->str));
  }
}

gboolean
pa_times_describe (const PaProfile *profile, const PaLine *line, PaRow *row)
{
  PaTimeLine times;
  if (!pa_run_times_has_place (&profile->times, line->place)
      || !pa_time_line_read (pa_span_strip (line->text), line->place, &times))
    return FALSE;
  *row = times.row;
  return TRUE;
}
