/* Reads the files that callgrind, cachegrind and Xdebug write: their headers, and where they end.
 *
 *   # callgrind format
 *   positions: line
 *   events: Ir D1mr
 *   summary: 28057125 1040
 *   fn=(1) main           from here on, see raw-body.c */
#include "formats/callgrind/raw-body.h"
#include "formats/callgrind/raw-line.h"
#include "formats/listing.h"
#include "formats/reader.h"

enum { MOST_HEADER_LINES = 40, MOST_DUMP_LINES = 6 };

/* Callgrind writes a header for each dump of each thread. */
typedef struct {
  double pid, part, thread;
} Dump;

typedef struct {
  PaListing listing;
  PaRawBody body;
  Dump dump;
  gboolean in_body, starts_part, has_totals;
  gboolean has_later_field; /* one that callgrind added to cachegrind's format */
} Parser;

static void
read_events (Parser *parser, PaSpan names)
{
  PaProfile *profile = parser->listing.profile;
  if (parser->body.callgrind.n_events > 0)
    return;
  pa_callgrind_set_events (&parser->body.callgrind, names);
  profile->header_place = parser->listing.line.place;
  if (profile->program && !parser->has_later_field)
    profile->format = &pa_cachegrind_format;
  if (g_strcmp0 (profile->event, "Time_(10ns)") == 0)
    profile->dialect |= PA_RAW_IN_10_NS;
  else if (g_strcmp0 (profile->event, "Time") == 0 || g_strcmp0 (profile->event, "Time_(µs)") == 0)
    profile->dialect |= PA_RAW_IN_MICROSECONDS;
  else
    return;
  profile->unit = profile->absolute_unit = PA_UNIT_SECONDS;
  profile->flags |= PA_PROFILE_WALL_CLOCK;
}

static const char *const opening_keys[] = { "version", "creator", "cmd",       "desc",
                                            "events",  "pid",     "positions", NULL };
static const char *const other_keys[] = { "part", "thread", "event", "summary", "totals", NULL };
static const char *const cachegrind_keys[] = { "desc", "cmd", "events", "summary", NULL };

static void
note_dump (Dump *dump, PaSpan key, PaSpan value)
{
  double *number = pa_span_is (key, "pid")      ? &dump->pid
                   : pa_span_is (key, "part")   ? &dump->part
                   : pa_span_is (key, "thread") ? &dump->thread
                                                : NULL;
  if (number)
    pa_raw_take_count (&value, number);
}

/* Whether the header that starts at the current line is of a later dump of the same process. In a
 * container every run has the same number, but starts again at its first part. */
static gboolean
starts_later_dump (Parser *parser)
{
  PaListing ahead = parser->listing;
  const Dump *last = &parser->dump;
  Dump next = { 0 };
  PaSpan key, value;
  for (guint i = 0; i < MOST_DUMP_LINES && pa_listing_next (&ahead)
                    && pa_raw_split (ahead.text, &key, &value) == ':';
       i++)
    note_dump (&next, key, value);
  pa_cursor_seek (ahead.cursor, parser->listing.line.place);
  pa_listing_next (&parser->listing);
  return next.pid > 0 && next.pid == last->pid
         && (next.part > last->part || (next.part == last->part && next.thread > last->thread));
}

static void
note_totals (Parser *parser)
{
  parser->has_totals = TRUE;
  if (parser->listing.profile->total_place == PA_NOWHERE)
    parser->listing.profile->total_place = parser->listing.line.place;
}

/* FALSE where the line is not this report's. A part announces further headers. */
static gboolean
read_field (Parser *parser, PaSpan key, PaSpan value)
{
  PaProfile *profile = parser->listing.profile;
  if (!pa_span_is_one_of (key, other_keys)
      && (!pa_span_is_one_of (key, opening_keys) || (parser->in_body && !parser->starts_part)))
    return FALSE;
  note_dump (&parser->dump, key, value);
  parser->has_later_field |= !pa_span_is_one_of (key, cachegrind_keys);
  if (pa_span_is (key, "part"))
    parser->starts_part = TRUE;
  else if (pa_span_is (key, "cmd"))
    profile->program = pa_profile_intern (profile, value);
  else if (pa_span_is (key, "positions"))
    pa_raw_body_set_positions (&parser->body, value);
  else if (pa_span_is (key, "events"))
    read_events (parser, value);
  else if (pa_span_is (key, "totals"))
    note_totals (parser);
  else if (pa_span_is (key, "summary"))
    pa_raw_body_read_summary (&parser->body, value, parser->listing.line.place);
  return TRUE;
}

/* FALSE where the report has ended. */
static gboolean
read_line (Parser *parser)
{
  PaListing *listing = &parser->listing;
  PaSpan text = listing->text;
  PaPlace place = listing->line.place;
  PaSpan key, value;
  char sign = pa_raw_starts_cost_line (*text.start) ? 0 : pa_raw_split (text, &key, &value);
  if (sign == ':') {
    if (!read_field (parser, key, value))
      return FALSE;
    pa_listing_keep (listing);
    return TRUE;
  }
  if (parser->in_body && pa_span_is (text, "# callgrind format"))
    return parser->starts_part = starts_later_dump (parser);
  if (*text.start == '#')
    return TRUE;
  if (parser->body.callgrind.n_events == 0 || (parser->has_totals && !parser->starts_part))
    return FALSE;
  if (sign == '=' ? !pa_raw_body_read_context (&parser->body, key, value, place)
                  : !pa_raw_starts_cost_line (*text.start)
                        || !pa_raw_body_read_costs (&parser->body, text, place))
    return parser->in_body && pa_listing_pass (listing, sign || pa_is_digit (*text.start));
  parser->in_body = TRUE;
  parser->starts_part = parser->has_totals = FALSE;
  pa_listing_keep_row (listing);
  return TRUE;
}

/* A summary also counts what no function is charged with, and Xdebug's is the elapsed time. */
static void
settle_totals (Parser *parser)
{
  PaProfile *profile = parser->listing.profile;
  if (!parser->has_totals && profile->unit == PA_UNIT_EVENTS
      && parser->body.sums[0] < 0.99 * profile->total) {
    pa_profile_mark_cut_off (profile, profile->last);
    return;
  }
  profile->total = parser->body.sums[0];
  for (guint i = 1; i < parser->body.callgrind.n_events; i++)
    parser->body.callgrind.metrics[i]->total = parser->body.sums[i];
}

/* Functions that call each other without inner levels count those calls more than once. */
static void
settle_functions (PaProfile *profile)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (!(profile->flags & PA_PROFILE_CALL_GRAPH) || !pa_is_known (function->self))
      function->inclusive = PA_UNKNOWN;
    else
      function->inclusive = fmax (fmin (function->inclusive, profile->total), function->self);
    if (!function->file)
      function->source_line = 0;
  }
  for (guint i = 0; i < profile->arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (profile->arcs, i);
    arc->cost = fmin (arc->cost, fmin (arc->callee->inclusive, profile->total));
  }
}

/* A tree of the heap writes calls=0 for every call, and one name for all nameless code. */
static void
settle_heap_tree (PaProfile *profile)
{
  PaFunction *nameless = pa_profile_find_function (profile, pa_span ("UnknownFn???"));
  if (nameless)
    nameless->flags |= PA_FUNCTION_UNRESOLVED;
  for (guint i = 0; i < profile->arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (profile->arcs, i);
    arc->count = arc->callee->calls = arc->callee->recursive_calls = PA_UNKNOWN;
  }
}

static void
read_lines (Parser *parser)
{
  for (guint n_lines = 0; pa_listing_next (&parser->listing) && read_line (parser); n_lines++) {
    if (!parser->in_body && n_lines > MOST_HEADER_LINES)
      break;
  }
}

static PaProfile *
read_profile (PaCursor *cursor, guint dialect)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &pa_callgrind_format);
  Parser parser = { .listing = { .profile = profile, .cursor = cursor } };
  profile->dialect = dialect;
  pa_raw_body_init (&parser.body, profile);
  profile->flags |= PA_PROFILE_EXACT;
  read_lines (&parser);
  pa_raw_body_finish (&parser.body);
  if (profile->functions->len == 0)
    return NULL;
  if (profile->flags & PA_PROFILE_CALL_GRAPH)
    profile->format = &pa_callgrind_format;
  settle_totals (&parser);
  settle_functions (profile);
  if (profile->unit == PA_UNIT_BYTES)
    settle_heap_tree (profile);
  pa_listing_merge_lines (profile);
  return g_steal_pointer (&profile);
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  pa_callgrind_read (cursor, read_profile, profiles);
}

static gboolean
opens (PaSpan line)
{
  PaSpan key, value;
  return pa_span_is (line, "# callgrind format")
         || (pa_raw_split (line, &key, &value) == ':' && pa_span_is_one_of (key, opening_keys));
}

const PaReader pa_callgrind_raw_reader = { &pa_callgrind_format, opens, read_report,
                                           pa_raw_describe };
