/* pprof prints every kind of profile in one layout, and people rarely paste its "Type:" line:
 *
 *   $ go tool pprof -alloc_space shop mem.out
 *   (pprof) top */
#include "formats/pprof/pprof-kind.h"

#include "formats/listing.h"

/* A session shows many tables of one profile; prose is about what follows it closely. */
enum { MOST_SESSION_LINES = 200, MOST_PROSE_LINES = 6, LONGEST_LINE = 1000 };

/* Go's profiler and gperftools both sample this often, in seconds. */
#define PERIOD 0.01
/* More samples than a day of a processor gives. */
#define MOST_SAMPLES 1e7

typedef struct {
  const char *event;
  PaUnit unit;
  PaProfileFlags flags;
  const char *signs[8]; /* of the profile's source, where nothing names the event */
} Kind;

static const Kind kinds[] = {
  { "cpu", PA_UNIT_SECONDS, 0, { "pprof/profile", "cpuprofile", "cpu.p", "cpu.out" } },
  { "wall", PA_UNIT_SECONDS, PA_PROFILE_WALL_CLOCK, { NULL } },
  { "samples", PA_UNIT_SAMPLES, 0, { "CPUPROFILE" } },
  { "delay",
    PA_UNIT_SECONDS,
    PA_PROFILE_BLOCKED,
    { "pprof/mutex", "pprof/block", "mutex.p", "mutex.out", "block.p", "block.out",
      "total_delay" } },
  { "contentions", PA_UNIT_EVENTS, PA_PROFILE_BLOCKED, { NULL } },
  { "alloc_space", PA_UNIT_BYTES, PA_PROFILE_ALLOCATED, { "pprof/allocs", "allocs.p" } },
  { "inuse_space",
    PA_UNIT_BYTES,
    0,
    { "pprof/heap", "jeprof", ".heap", "show_bytes", "in bytes" } },
  { "alloc_objects", PA_UNIT_EVENTS, PA_PROFILE_ALLOCATED | PA_PROFILE_INCIDENTS, { NULL } },
  { "inuse_objects", PA_UNIT_EVENTS, PA_PROFILE_INCIDENTS, { NULL } },
  { "goroutine", PA_UNIT_EVENTS, PA_PROFILE_INCIDENTS, { "pprof/goroutine", "goroutine.p" } },
  { "threadcreate", PA_UNIT_EVENTS, PA_PROFILE_INCIDENTS, { "pprof/threadcreate" } },
};

typedef struct {
  const PaProfile *profile;
  PaPprofFigures figures;
  const Kind *named;
  const Kind *hinted;
} Search;

static gboolean
fits (const Search *search, const Kind *kind)
{
  if (search->figures == PA_PPROF_WITH_UNIT)
    return kind->unit == search->profile->unit;
  return kind->unit != PA_UNIT_SECONDS
         && (kind->unit != PA_UNIT_BYTES || search->figures == PA_PPROF_BARE);
}

/* An event that is also a plain word counts only as a type or an option. */
static const char *
find_name (PaSpan line, const char *event)
{
  const char *at = pa_span_find_last (line, event);
  PaSpan before = { line.start, at ? at : line.start };
  gboolean is_set = pa_span_has_suffix (before, "Type: ") || pa_span_has_suffix (before, " -")
                    || pa_span_has_suffix (before, "--") || pa_span_has_suffix (before, "index=");
  return is_set || strchr (event, '_') ? at : NULL;
}

/* Of two names on a line, the later leads into the report. */
static void
search_line (Search *search, PaSpan line)
{
  const char *latest = NULL;
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++) {
    if (!fits (search, kind))
      continue;
    const char *at = find_name (line, kind->event);
    if (at && (!latest || at > latest)) {
      latest = at;
      search->named = kind;
    }
    if (!search->hinted && pa_span_holds_any (line, kind->signs))
      search->hinted = kind;
  }
}

static gboolean
is_row (PaSpan line)
{
  const char *share = pa_span_find (line, "% ");
  return pa_span_find (line, "% |")
         || (share && pa_span_find ((PaSpan){ share + 1, line.end }, "% "));
}

static const Kind *
find_kind_above (const PaProfile *profile, PaPprofFigures figures)
{
  Search search = { profile, figures, NULL, NULL };
  gboolean is_session = FALSE;
  PaPlace place = profile->first;
  for (guint n = 0; !search.named && n < (is_session ? MOST_SESSION_LINES : MOST_PROSE_LINES);
       n++) {
    if ((place = pa_input_previous_line (profile->input, place)) == PA_NOWHERE)
      break;
    PaSpan line = pa_input_get_line (profile->input, place);
    line.start = line.end - MIN (pa_span_length (line), LONGEST_LINE);
    if (!is_session && is_row (line))
      break;
    is_session |= pa_span_find (line, "(pprof)") != NULL;
    search_line (&search, line);
    if (pa_span_find (line, "tool pprof "))
      break;
  }
  return search.named ? search.named : search.hinted;
}

static const Kind *
find_kind (const char *event)
{
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++) {
    if (g_str_equal (kind->event, event))
      return kind;
  }
  return NULL;
}

static gboolean
is_sampled_time (const PaProfile *profile)
{
  if (profile->unit != PA_UNIT_SECONDS || (profile->event && !g_str_equal (profile->event, "cpu")))
    return FALSE;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (!pa_is_multiple (pa_or_zero (function->self), PERIOD))
      return FALSE;
  }
  return TRUE;
}

void
pa_pprof_settle_kind (PaProfile *profile, PaPprofFigures figures)
{
  const Kind *kind =
      profile->event ? find_kind (profile->event) : find_kind_above (profile, figures);
  /* The usual kinds stay unnamed, so that a table is like one that has no command above it. */
  if (kind && kind->flags) {
    profile->event = kind->event;
    profile->flags |= kind->flags;
  }
  if (figures == PA_PPROF_WITH_UNIT)
    profile->flags |= profile->unit == PA_UNIT_EVENTS && !profile->event ? PA_PROFILE_INCIDENTS : 0;
  else if (kind)
    profile->unit = kind->unit == PA_UNIT_SECONDS ? PA_UNIT_SAMPLES : kind->unit;
  else if (!profile->event)
    profile->unit = figures == PA_PPROF_BARE && profile->total >= MOST_SAMPLES ? PA_UNIT_BYTES
                                                                               : PA_UNIT_SAMPLES;
  profile->absolute_unit = profile->unit;
  if (is_sampled_time (profile))
    profile->period = PERIOD;
}
