/* Reads what Python's cProfile and pstats print, in any order of rows:
 *
 *         13122 function calls (13008 primitive calls) in 0.266 seconds
 *   Ordered by: cumulative time
 *   List reduced from 186 to 6 due to restriction <6>
 *
 *   ncalls  tottime  percall  cumtime  percall filename:lineno(function)
 *      5/1    0.015    0.003    0.260    0.260 shop.py:14(best)        all calls/those from outside
 *
 *   Function                           was called by...
 *                                          ncalls  tottime  cumtime
 *   {built-in method builtins.sorted}  <-    5000    0.245    0.245  shop.py:14(best)
 *                                               2    0.000    0.000  shop.py:27(main) */
#include "base/i18n.h"
#include "formats/python/cprofile-row.h"
#include "formats/reader.h"

static const PaFormat cprofile_format = {
  .name = "cprofile",
  .tool = "cProfile",
  .traits = PA_TRAIT_OWN_RUNTIME | PA_TRAIT_DISTANT_ARCS,
  .columns =
      (const char *const[PA_N_CELL_KINDS]){
          [PA_CELL_CALLS] = "ncalls",
          [PA_CELL_ALL_CALLS] = "ncalls",
          [PA_CELL_SELF] = "tottime",
          [PA_CELL_SELF_PER_CALL] = "percall",
          [PA_CELL_INCLUSIVE] = "cumtime",
          [PA_CELL_INCLUSIVE_PER_CALL] = "percall",
      },
  .how_to_find_callers = N_ ("To see who calls it, add the table of pstats' print_callers."),
  .how_to_show_callers = N_ ("To see who calls it, add the table of pstats' print_callers."),
};

typedef enum { TABLE_FLAT, TABLE_CALLERS, TABLE_CALLEES } Table;

typedef struct {
  PaListing listing;
  GHashTable *functions;
  GHashTable *reentered; /* those without a row that call themselves through others */
  Table table;
  PaFunction *entry; /* whose callers or callees are being listed */
  double n_stated_calls;
  double n_listed_calls;
} Reader;

static gboolean
is_summary (PaSpan text)
{
  PaAmount calls, seconds;
  return pa_cprofile_parse_summary (text, &calls, &seconds);
}

static gboolean
is_calls_header (PaSpan text)
{
  return pa_cprofile_is_calls_header (text, NULL);
}

static gboolean
is_flat_header (PaSpan text)
{
  return pa_cprofile_is_header (text) && pa_span_find (text, "percall");
}

static gboolean
is_order (PaSpan text)
{
  return pa_span_has_prefix (text, "Ordered by:") || pa_span_has_prefix (text, "Random listing")
         || pa_span_has_prefix (text, "List reduced from");
}

static gboolean
starts_table (PaSpan text)
{
  return is_summary (text) || is_flat_header (text);
}

static gboolean
opens (PaSpan line)
{
  PaCprofileRow row;
  if (!pa_is_digit (*line.start))
    return is_order (line) || is_flat_header (line) || is_calls_header (line);
  return pa_is_one_of (line.end[-1], ")}") ? pa_cprofile_parse_row (line, &row) : is_summary (line);
}

static void
set_calls (PaFunction *function, const PaCprofileRow *row)
{
  pa_accumulate (&function->self, row->self.value);
  pa_accumulate (&function->inclusive, row->inclusive.value);
  pa_accumulate (&function->calls, row->calls.value);
  if (row->all_calls.value > row->calls.value) {
    pa_accumulate (&function->recursive_calls, row->all_calls.value - row->calls.value);
    function->flags |= PA_FUNCTION_RECURSIVE;
  }
}

static gboolean
add_row (Reader *reader, PaSpan text, PaPlace place)
{
  PaCprofileRow row;
  if (!pa_cprofile_parse_row (text, &row))
    return FALSE;
  PaFunction *function =
      pa_script_ensure_function (reader->listing.profile, reader->functions, row.name);
  if (function->place == PA_NOWHERE) {
    set_calls (function, &row);
    function->place = function->entry_place = place;
    reader->n_listed_calls += row.all_calls.value;
  }
  return TRUE;
}

/* A function without a row of its own has the sums of its callers' rows. */
static void
add_arc (const Reader *reader, const PaCprofileRow *row, PaPlace place)
{
  PaProfile *profile = reader->listing.profile;
  PaFunction *named = pa_script_ensure_function (profile, reader->functions, row->name);
  gboolean names_caller = reader->table == TABLE_CALLERS;
  PaArc *arc = pa_profile_ensure_arc (profile, names_caller ? named : reader->entry,
                                      names_caller ? reader->entry : named);
  *(names_caller ? &arc->caller_place : &arc->callee_place) = place;
  if (pa_is_known (arc->count))
    return;
  PaCprofileRow part = *row;
  if (arc->caller == arc->callee)
    part.calls.value = part.inclusive.value = 0;
  arc->count = row->all_calls.value;
  arc->cost = part.inclusive.value;
  if (arc->callee->entry_place == PA_NOWHERE) {
    set_calls (arc->callee, &part);
    if (arc->caller != arc->callee && row->all_calls.value > row->calls.value)
      g_hash_table_add (reader->reentered, arc->callee);
    pa_function_offer_row (arc->callee, place, row->inclusive.value);
  }
}

static gboolean
add_call (Reader *reader, PaSpan text, PaPlace place)
{
  PaCprofileCall call;
  if (!pa_cprofile_parse_call (text, &call))
    return FALSE;
  if (call.has_entry)
    reader->entry =
        pa_script_ensure_function (reader->listing.profile, reader->functions, call.entry);
  if (call.has_row && reader->entry)
    add_arc (reader, &call.row, place);
  return TRUE;
}

/* FALSE for a line that does not stand above a table, or that starts another report. */
static gboolean
read_heading (Reader *reader, PaSpan text, PaPlace place)
{
  PaProfile *profile = reader->listing.profile;
  PaAmount calls, seconds;
  gboolean lists_callers;
  if (pa_cprofile_is_calls_header (text, &lists_callers)) {
    reader->table = lists_callers ? TABLE_CALLERS : TABLE_CALLEES;
    reader->entry = NULL;
    profile->flags |= PA_PROFILE_CALL_GRAPH;
  } else if (profile->n_rows > 0 && !(pa_cprofile_is_header (text) && !is_flat_header (text))) {
    return FALSE;
  } else if (pa_cprofile_parse_summary (text, &calls, &seconds)) {
    reader->n_stated_calls = calls.value;
    profile->total = seconds.value;
    profile->total_place = place;
  } else if (pa_cprofile_is_header (text)) {
    profile->header_place = MIN (profile->header_place, place);
  } else if (pa_span_has_prefix (text, "List reduced")) {
    profile->flags |= PA_PROFILE_FILTERED;
  } else {
    return is_order (text);
  }
  return TRUE;
}

static gboolean
is_unfinished (PaSpan row, PaSpan tail G_GNUC_UNUSED)
{
  PaCprofileRow parsed;
  PaSpan last = row;
  last = pa_span_take_last_token (&last);
  return pa_is_digit (*row.start) && pa_span_find (row, ".")
         && !pa_cprofile_parse_row (row, &parsed)
         && (pa_span_consists_of (last, "0123456789.")
             || (pa_span_find (row, " {") && !pa_span_find (row, "}")));
}

static gboolean
read_line (Reader *reader, GString *joined)
{
  PaListing *listing = &reader->listing;
  if (reader->table == TABLE_FLAT && is_unfinished (listing->text, listing->text))
    pa_listing_unwrap (listing, is_unfinished, joined);
  if ((reader->table == TABLE_FLAT ? add_row : add_call) (reader, listing->text,
                                                          listing->line.place))
    pa_listing_keep_row (listing);
  else if (read_heading (reader, listing->text, listing->line.place))
    pa_listing_keep (listing);
  else
    return !opens (listing->text) && pa_listing_pass (listing, pa_is_digit (*listing->text.start));
  return TRUE;
}

/* The tables of callers and callees that follow are of the same run. */
static void
read_tables (Reader *reader)
{
  PaListing *listing = &reader->listing;
  g_autoptr (GString) joined = g_string_new (NULL);
  while (pa_listing_next (listing)) {
    if (!read_line (reader, joined)
        && !(listing->profile->n_rows > 0
             && pa_listing_skip_prose (listing, is_calls_header, starts_table)
             && read_line (reader, joined)))
      return;
  }
}

/* A call within a recursion through other functions is part of an outer one too, so the sum of
 * such a function's arcs is too large. The largest of them is not. */
static void
settle_recursion (const Reader *reader)
{
  GPtrArray *arcs = reader->listing.profile->arcs;
  GHashTableIter iter;
  gpointer function;
  for (g_hash_table_iter_init (&iter, reader->reentered);
       g_hash_table_iter_next (&iter, &function, NULL);)
    ((PaFunction *)function)->inclusive = ((PaFunction *)function)->self;
  for (guint i = 0; i < arcs->len; i++) {
    const PaArc *arc = g_ptr_array_index (arcs, i);
    if (g_hash_table_contains (reader->reentered, arc->callee))
      arc->callee->inclusive = fmax (arc->callee->inclusive, arc->cost);
  }
}

static void
estimate_total (PaProfile *profile)
{
  double own = 0, largest = 0;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    own += pa_or_zero (function->self);
    largest = fmax (largest, function->inclusive);
  }
  profile->total = fmax (own, largest);
  profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
}

static void
settle (const Reader *reader)
{
  PaProfile *profile = reader->listing.profile;
  gboolean is_whole = reader->n_listed_calls >= reader->n_stated_calls;
  settle_recursion (reader);
  if (!pa_is_known (profile->total))
    estimate_total (profile);
  if (!is_whole && !(profile->flags & PA_PROFILE_FILTERED) && reader->n_listed_calls > 0)
    pa_profile_mark_cut_off (profile, profile->last);
  profile->unit = PA_UNIT_SECONDS;
  profile->flags |= PA_PROFILE_EXACT | PA_PROFILE_WALL_CLOCK;
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &cprofile_format);
  g_autoptr (GHashTable) functions = pa_script_table_new ();
  g_autoptr (GHashTable) reentered = g_hash_table_new (NULL, NULL);
  Reader reader = { .listing = { .profile = profile, .cursor = cursor },
                    .functions = functions,
                    .reentered = reentered,
                    .n_stated_calls = PA_UNKNOWN };
  read_tables (&reader);
  if (!pa_listing_is_report (&reader.listing))
    return;
  settle (&reader);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

const PaReader pa_cprofile_reader = { &cprofile_format, opens, read_report, pa_cprofile_describe };
