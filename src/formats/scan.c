/* Offers each line to every reader, in every view that its gutter suggests, and keeps the reading
 * that understands most rows. */
#include "formats/scan.h"

#include "formats/heading.h"
#include "formats/invocation.h"
#include "formats/perf/perf.h"
#include "formats/readers.h"
#include "formats/times.h"

/* Rival readings are compared on this many bytes, and only the winner reads on. */
#define TRIAL_SIZE (256 * 1024)
/* What a reader may read in vain: this much, and so many times the text that was scanned. It keeps
 * the scan linear in a text that is full of false starts. */
#define FREE_WASTE (4 * 1024 * 1024)
#define WASTE_FACTOR 32

typedef struct {
  guint reader; /* an index in pa_readers */
  PaView view;
} Candidate;

typedef struct {
  GPtrArray *profiles;
  gsize score;   /* 0 where there is no report */
  PaPlace reach; /* how far the reader looked */
} Reading;

/* How much one reader has read beyond its reports, and how far it came. */
typedef struct {
  guint64 waste;
  PaPlace reach;
} Effort;

typedef struct {
  const PaInput *input;
  PaCursor *cursor;
  GArray *candidates; /* for the current line, by the number of their marks */
  Effort *efforts;    /* one for each reader */
  GPtrArray *profiles;
  GPtrArray *asides;  /* what is a report only if no other is found */
  PaStretches *taken; /* by the profiles; the text between the parts of one is scanned too */
  gboolean is_in_break;
  PaPlace read_again; /* the start of the last report that was tried in a second view */
} Scan;

static gboolean
is_resting (const Effort *effort, PaPlace place)
{
  return place < effort->reach && effort->waste > FREE_WASTE + (guint64)place * WASTE_FACTOR;
}

static void
add_candidates (Scan *scan, PaView view, PaSpan text, PaPlace place)
{
  gboolean is_confirmed = view.n_marks == 0;
  text = pa_span_strip (text);
  for (guint i = 0; pa_readers[i] != NULL && !pa_span_is_empty (text); i++) {
    if (!pa_readers[i]->opens (text) || is_resting (&scan->efforts[i], place))
      continue;
    if (!is_confirmed && !(is_confirmed = pa_cursor_confirm_view (scan->cursor, &view)))
      return;
    Candidate candidate = { i, view };
    g_array_append_val (scan->candidates, candidate);
  }
}

static void
find_candidates (Scan *scan, const PaLine *line)
{
  g_array_set_size (scan->candidates, 0);
  add_candidates (scan, (PaView){ 0 }, line->text, line->place);
  PaViewGuess guess = { .rest = pa_cursor_get_displayed (scan->cursor) };
  while (pa_view_guess_next (&guess)) {
    PaSpan text = pa_cursor_unframe (scan->cursor, &guess.view, guess.rest);
    add_candidates (scan, guess.view, text, line->place);
  }
}

static Reading
read_candidate (Scan *scan, const Candidate *candidate, PaPlace place, PaPlace end)
{
  g_autoptr (PaCursor) cursor = pa_cursor_new (scan->input, candidate->view, place);
  Reading reading = { pa_profile_array_new (), 0, place };
  pa_cursor_set_end (cursor, end);
  if (scan->is_in_break)
    pa_cursor_hide (cursor, scan->taken);
  pa_readers[candidate->reader]->read (cursor, reading.profiles);

  PaPlace last = place, reach = pa_cursor_get_reach (cursor);
  for (guint i = 0; i < reading.profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (reading.profiles, i);
    profile->reader = pa_readers[candidate->reader];
    reading.score += profile->n_rows + 1;
    last = MAX (last, profile->last);
  }
  reading.reach = reach;

  Effort *effort = &scan->efforts[candidate->reader];
  effort->waste += reach - MIN (last, reach);
  effort->reach = MAX (effort->reach, reach);
  return reading;
}

/* A reader can take a gutter for a part of each name, and understand as many rows with it. */
static gboolean
wins_tie (const Candidate *candidate, const Candidate *best)
{
  return candidate->view.is_sure && candidate->view.n_marks > best->view.n_marks;
}

/* What a trial took for a gutter may be only the common start of the first rows. So unless BEST
 * reads to the end of the text, the RIVAL that did as well in the trial reads on too. */
static GPtrArray *
read_on (Scan *scan, const Candidate *best, const Candidate *rival, PaPlace place)
{
  Reading kept = read_candidate (scan, best, place, PA_NOWHERE);
  if (rival == best || kept.reach >= pa_span_length (pa_input_get_text (scan->input)))
    return kept.profiles;
  Reading reading = read_candidate (scan, rival, place, PA_NOWHERE);
  gboolean wins = reading.score > kept.score;
  g_ptr_array_unref (wins ? kept.profiles : reading.profiles);
  return wins ? reading.profiles : kept.profiles;
}

/* The profiles of the best reading at PLACE; perhaps none. */
static GPtrArray *
read_best (Scan *scan, PaPlace place)
{
  const Candidate *candidates = &g_array_index (scan->candidates, Candidate, 0), *best = candidates;
  const Candidate *first = best; /* to get the best score */
  PaPlace end = scan->candidates->len > 1 ? place + TRIAL_SIZE : PA_NOWHERE;
  Reading kept = read_candidate (scan, best, place, end);

  for (guint i = 1; i < scan->candidates->len; i++) {
    Reading reading = read_candidate (scan, &candidates[i], place, end);
    gboolean wins = reading.score > kept.score;
    if (wins)
      first = &candidates[i];
    if (reading.score == kept.score)
      wins = reading.score > 0 ? wins_tie (&candidates[i], best) : reading.reach >= end;
    g_ptr_array_unref (wins ? kept.profiles : reading.profiles);
    if (wins) {
      kept = reading;
      best = &candidates[i];
    }
  }
  if (kept.reach < end)
    return kept.profiles;
  g_ptr_array_unref (kept.profiles);
  return read_on (scan, best, first, place);
}

/* Whether ABOVE is only the title and header of PROFILE, whose rows alone have a gutter. */
static gboolean
is_lost_top (const PaProfile *above, const PaProfile *profile)
{
  const gsize reach = 4;
  return above->functions->len == 0 && above->snapshots->len == 0 && above->metrics->len == 0
         && above->reader == profile->reader && above->view.n_marks != profile->view.n_marks
         && pa_input_get_line_number (above->input, profile->first)
                <= pa_input_get_line_number (above->input, above->last) + reach;
}

static gboolean
repeats_tree (const PaProfile *above, const PaProfile *profile)
{
  const double share_error = 0.002;
  const guint most_snapshots = 1000; /* as massif allows */
  if (profile->snapshots->len != 1 || !(profile->flags & PA_PROFILE_TOTAL_ESTIMATED))
    return FALSE;
  for (guint i = 0; i < MIN (above->snapshots->len, most_snapshots); i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (above->snapshots, i);
    if (snapshot->tree && fabs (snapshot->total - profile->total) <= share_error * profile->total)
      return TRUE;
  }
  return FALSE;
}

static gboolean
repeats_chain (const PaProfile *above, const PaProfile *profile)
{
  const guint most_rows = 2;
  if (!pa_profile_is (profile, PA_TRAIT_CHAINS) || profile->ranking->len > most_rows)
    return FALSE;
  for (guint i = 0; i < profile->ranking->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->ranking, i);
    const PaFunction *same = pa_profile_find_function (above, function->symbol);
    if (same == NULL || (pa_is_known (same->self) && same->self != function->self))
      return FALSE;
  }
  return TRUE;
}

/* Whether PROFILE has no header, and only shows again a heap tree or a call chain from ABOVE. */
static gboolean
is_quotation (const PaProfile *above, const PaProfile *profile)
{
  return above->reader == profile->reader && profile->header_place == PA_NOWHERE
         && profile->samples_place == PA_NOWHERE
         && (repeats_tree (above, profile) || repeats_chain (above, profile));
}

/* A report that starts plain may go on in a quotation, whose view fits plain lines as well. Gives
 * the last profile read again in the view of the NEXT, if it then takes that one in; else NULL. */
static GPtrArray *
read_across_views (Scan *scan, const PaProfile *next)
{
  GPtrArray *kept = scan->profiles;
  const PaProfile *above = kept->len > 0 ? kept->pdata[kept->len - 1] : NULL;
  if (above == NULL || scan->is_in_break || above->reader != next->reader || above->view.n_marks > 0
      || next->view.n_marks == 0 || !pa_view_is_distinct (&next->view)
      || above->first == scan->read_again
      || (kept->len > 1 && ((const PaProfile *)kept->pdata[kept->len - 2])->last >= above->first))
    return NULL;
  scan->read_again = above->first;
  Candidate candidate = { 0, next->view };
  while (pa_readers[candidate.reader] != next->reader)
    candidate.reader++;
  g_autoptr (GPtrArray) found =
      read_candidate (scan, &candidate, above->first, PA_NOWHERE).profiles;
  const PaProfile *whole = found->len == 1 ? found->pdata[0] : NULL;
  gboolean joins = whole != NULL && whole->last >= next->last && whole->n_rows > above->n_rows;
  return joins ? g_steal_pointer (&found) : NULL;
}

/* Takes the profiles out of FOUND. */
static void
keep (Scan *scan, GPtrArray *found)
{
  GPtrArray *kept = scan->profiles;
  g_autoptr (GPtrArray) joined = read_across_views (scan, found->pdata[0]);
  if (joined != NULL
      || (kept->len > 0 && is_lost_top (kept->pdata[kept->len - 1], found->pdata[0])))
    g_ptr_array_remove_index (kept, kept->len - 1);

  gsize count;
  g_autofree PaProfile **profiles =
      (PaProfile **)g_ptr_array_steal (joined ? joined : found, &count);
  for (gsize i = 0; i < count; i++) {
    pa_profile_finish (profiles[i]);
    pa_profile_take_up (profiles[i], scan->taken);
    if (count == 1 && kept->len > 0 && is_quotation (kept->pdata[kept->len - 1], profiles[i]))
      pa_profile_free (profiles[i]);
    else
      g_ptr_array_add (kept, profiles[i]);
  }
  pa_cursor_hide (scan->cursor, scan->taken);
}

static void
keep_aside (Scan *scan, PaProfile *profile)
{
  pa_profile_finish (profile);
  pa_profile_take_up (profile, scan->taken);
  g_ptr_array_add (scan->asides, profile);
  pa_cursor_hide (scan->cursor, scan->taken);
}

/* The first look of --investigate is a report of its own, whatever follows it. */
static gboolean
is_aside (const Scan *scan, const PaProfile *profile)
{
  gboolean is_first_look =
      scan->profiles->len == 0
      && pa_span_has_prefix (pa_input_get_text (scan->input), PA_OWN_COMMAND "time ");
  return pa_profile_is (profile, PA_TRAIT_ASIDE) && !is_first_look;
}

static void
scan_line (Scan *scan, const PaLine *line)
{
  find_candidates (scan, line);
  if (scan->candidates->len == 0)
    return;
  scan->is_in_break = pa_stretches_find (scan->taken, line->place) != NULL;
  g_autoptr (GPtrArray) found = read_best (scan, line->place);
  if (found->len > 0 && is_aside (scan, found->pdata[0]))
    keep_aside (scan, g_ptr_array_steal_index (found, 0));
  else if (found->len > 0)
    keep (scan, found);
}

static guint
count_readers (void)
{
  guint count = 0;
  while (pa_readers[count] != NULL)
    count++;
  return count;
}

/* After the times of a run that was long enough to be sampled, no samples are a profile too. */
static void
add_idle_run (const PaInput *input, GPtrArray *profiles)
{
  const double least_seconds = 0.2;
  PaProfile *profile = pa_perf_read_empty_report (input);
  if (!profile)
    return;
  pa_profile_finish (profile);
  g_ptr_array_add (profiles, profile);
  pa_times_assign (input, profiles);
  if (!(profile->times.real >= least_seconds))
    g_ptr_array_remove (profiles, profile);
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  const PaProfile *left = *(const PaProfile *const *)a, *right = *(const PaProfile *const *)b;
  return (left->first > right->first) - (left->first < right->first);
}

/* The times of another program add to no report, and so stand alone. */
static void
add_foreign_times (GPtrArray *asides, GPtrArray *profiles)
{
  const guint most_reports = 16; /* each aside is held against each of them */
  guint count = profiles->len;
  for (guint i = asides->len; i-- > 0 && profiles->len <= most_reports;) {
    if (pa_times_are_foreign (asides->pdata[i], (const PaProfile *const *)profiles->pdata, count))
      g_ptr_array_add (profiles, g_ptr_array_steal_index_fast (asides, i));
  }
  if (profiles->len > count)
    g_ptr_array_sort (profiles, compare_starts);
}

GPtrArray *
pa_scan (const PaInput *input)
{
  g_autoptr (PaCursor) cursor = pa_cursor_new (input, (PaView){ 0 }, 0);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autofree Effort *efforts = g_new0 (Effort, count_readers ());
  g_autoptr (PaStretches) taken = pa_stretches_new ();
  g_autoptr (GPtrArray) asides = pa_profile_array_new ();
  Scan scan = { input,  cursor, candidates, efforts,   pa_profile_array_new (),
                asides, taken,  FALSE,      PA_NOWHERE };

  for (PaLine line; pa_cursor_next (cursor, &line);)
    scan_line (&scan, &line);
  if (scan.profiles->len > 0) {
    pa_heading_label_profiles (input, scan.profiles);
    pa_invocation_name_programs (input, scan.profiles);
    pa_times_assign (input, scan.profiles);
    add_foreign_times (asides, scan.profiles);
  } else {
    add_idle_run (input, scan.profiles);
  }
  if (scan.profiles->len == 0 && asides->len > 0) {
    g_ptr_array_extend_and_steal (scan.profiles, g_steal_pointer (&asides));
    pa_times_name_programs (input, scan.profiles);
    pa_heading_label_profiles (input, scan.profiles);
    pa_invocation_name_programs (input, scan.profiles);
  }
  return scan.profiles;
}

void
pa_scan_describe_row (const PaProfile *profile, PaPlace place, PaRow *row)
{
  g_autoptr (PaCursor) cursor = pa_cursor_new (profile->input, profile->view, place);
  g_autoptr (PaCursor) around = pa_cursor_new (profile->input, profile->view, place);
  PaLine line;
  *row = (PaRow){ 0 };
  if (!pa_cursor_next (cursor, &line))
    return;
  if (!pa_times_describe (profile, &line, row))
    profile->reader->describe (profile, &line, around, row);
  for (guint i = 0; i < row->n_cells; i++)
    row->cells[i].text = pa_cursor_locate (cursor, row->cells[i].text);
}
