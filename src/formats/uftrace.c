/* Reads the table of "uftrace report". Its rows for the scheduler's events are no functions: they
 * are the time off the processor, which the total times of the functions around them include.
 *
 *   Total time   Self time       Calls  Function
 *   ==========  ==========  ==========  ====================
 *   186.617 ms   29.458 ms      242785  fib
 *   157.158 ms  157.158 ms          19  linux:schedule (pre-empted) */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/reader.h"
#include "formats/remark.h"

static const PaFormat uftrace_format = {
  .name = "uftrace",
  .tool = "uftrace",
  .traits = PA_TRAIT_TRACED | PA_TRAIT_OWN_CLOCK,
  .columns = (const char *const[PA_N_CELL_KINDS]){ [PA_CELL_INCLUSIVE] = "Total time",
                                                   [PA_CELL_SELF] = "Self time",
                                                   [PA_CELL_CALLS] = "Calls" },
  .how_to_find_callers = N_ ("To see who calls a function, run uftrace graph FUNCTION."),
  .how_to_show_callers = N_ ("To see who calls a function, run uftrace graph FUNCTION."),
  .method = N_ ("uftrace reads the clock whenever a function starts or returns. Its counts are "
                "exact and its times include waiting, but it makes short functions look far "
                "slower than they are."),
  .terms = (const char *const[]){ "self", "inclusive", "schedule", NULL },
};

#define EVENT_PREFIX "linux:"
/* Between two calls that a traced loop makes, at least this much time is its own. */
#define LEAST_LOOP_SECONDS 5e-9

static const PaCellKind usual_columns[] = { PA_CELL_INCLUSIVE, PA_CELL_SELF, PA_CELL_CALLS };

typedef struct {
  PaListing listing;
  double waiting;   /* off the processor of its own accord */
  double preempted; /* and not so */
} Reader;

/* Most titles have two words. */
static PaCellKind
take_column (PaSpan *text)
{
  PaSpan first = pa_span_take_token (text);
  if (pa_span_is (first, "Calls"))
    return PA_CELL_CALLS;
  if (pa_span_is (first, "Size"))
    return PA_CELL_COUNT;
  gboolean is_total = pa_span_is (first, "Total");
  PaSpan second = pa_span_take_token (text);
  if (pa_span_is (first, "Nr.") && pa_span_is (second, "called"))
    return PA_CELL_CALLS;
  if (!is_total && !pa_span_is (first, "Self"))
    return PA_CELL_NONE;
  if (pa_span_is (second, "time"))
    return is_total ? PA_CELL_INCLUSIVE : PA_CELL_SELF;
  if (pa_span_is (second, "avg"))
    return is_total ? PA_CELL_INCLUSIVE_PER_CALL : PA_CELL_SELF_PER_CALL;
  return PA_CELL_OTHER;
}

/* COLUMNS has room for PA_MOST_CELLS, and ends with none. A table of averages gives no costs. */
static gboolean
parse_header (PaSpan text, PaCellKind *columns)
{
  gboolean has_costs = FALSE;
  memset (columns, 0, PA_MOST_CELLS * sizeof *columns);
  for (guint i = 0; !pa_span_has_prefix (text = pa_span_strip (text), "Function"); i++) {
    if (i + 2 == PA_MOST_CELLS || (columns[i] = take_column (&text)) == PA_CELL_NONE)
      return FALSE;
    has_costs |= columns[i] == PA_CELL_SELF || columns[i] == PA_CELL_INCLUSIVE;
  }
  return has_costs;
}

/* After the point of "1.037 m" stand seconds, and after that of "1.037 h" minutes. */
static gboolean
take_time (PaSpan *text, PaAmount *time)
{
  PaSpan rest = *text;
  PaSpan number = pa_span_take_token (&rest), unit = pa_span_take_token (&rest);
  const char *point = pa_span_find (number, ".");
  if (!point || number.end - point != strlen (".000") || !pa_span_take_amount (text, TRUE, time))
    return FALSE;
  if (pa_span_is (unit, "m") || pa_span_is (unit, "h")) {
    pa_span_to_number (number, PA_NUMBER_POINT, &time->value);
    double small = 60 * floor (time->value) + round (1000 * fmod (time->value, 1));
    *time = (PaAmount){ { number.start, unit.end },
                        *unit.start == 'm' ? small : 60 * small,
                        .unit = PA_UNIT_SECONDS };
    *text = rest;
  }
  return time->unit == PA_UNIT_SECONDS;
}

/* A time of zero is left blank. */
static gboolean
parse_row (PaSpan text, const PaCellKind *columns, PaRow *row)
{
  for (const PaCellKind *column = columns; *column != PA_CELL_NONE; column++) {
    PaAmount amount = { .text = { text.start, text.start } };
    if (*column != PA_CELL_CALLS && *column != PA_CELL_COUNT) {
      PaSpan rest = text;
      if (take_time (&rest, &amount)) {
        pa_row_add_cell (row, *column, amount.text, amount.value);
        text = rest;
      }
      continue;
    }
    amount.text = pa_span_take_token (&text);
    if (!pa_span_to_number (amount.text, PA_NUMBER_INTEGER, &amount.value))
      return FALSE;
    if (*column == PA_CELL_CALLS)
      pa_row_add_told_cell (row, *column, amount.text, amount.value,
                            N_ ("How often it was called. Its calls to itself count too."));
  }
  PaSpan name = pa_cut_remark (pa_span_strip (text));
  if (row->n_cells == 0 || pa_span_is_empty (name) || pa_is_digit (*name.start))
    return FALSE;
  row->kind = PA_ROW_FUNCTION;
  pa_row_add_cell (row, PA_CELL_NAME, name, PA_UNKNOWN);
  return TRUE;
}

static gboolean
uftrace_opens (PaSpan text)
{
  PaCellKind columns[PA_MOST_CELLS] = { 0 };
  PaRow row = { 0 };
  if (!pa_is_digit (*text.start))
    return pa_span_find (text, " Function") && parse_header (text, columns);
  memcpy (columns, usual_columns, sizeof usual_columns);
  PaSpan rest = text;
  PaAmount time;
  return take_time (&rest, &time) && parse_row (text, columns, &row)
         && row.n_cells == G_N_ELEMENTS (usual_columns) + 1;
}

static double
get_figure (const PaProfile *profile, const PaRow *row, PaCellKind kind)
{
  return pa_listing_has_column (profile, kind) ? pa_or_zero (pa_row_get_value (row, kind))
                                               : PA_UNKNOWN;
}

static void
add_row (Reader *reader, const PaRow *row)
{
  PaProfile *profile = reader->listing.profile;
  PaSpan name = pa_row_get_cell (row, PA_CELL_NAME)->text;
  double self = get_figure (profile, row, PA_CELL_SELF);
  if (!pa_span_has_prefix (name, EVENT_PREFIX)) {
    PaFunction *function = pa_profile_add_function (profile, name);
    function->self = self;
    function->inclusive = get_figure (profile, row, PA_CELL_INCLUSIVE);
    function->calls = get_figure (profile, row, PA_CELL_CALLS);
    function->place = reader->listing.line.place;
  } else if (pa_span_find (name, "pre-empted")) {
    reader->preempted += pa_or_zero (self);
    profile->times.queued = reader->preempted;
    profile->times.queued_place = reader->listing.line.place;
  } else {
    reader->waiting += pa_or_zero (self);
  }
}

static void
read_rows (Reader *reader)
{
  PaListing *listing = &reader->listing;
  PaCellKind columns[PA_MOST_CELLS];
  do {
    PaRow row = { 0 };
    if (parse_row (listing->text, listing->profile->columns, &row)) {
      add_row (reader, &row);
      pa_listing_keep_row (listing);
    } else if (pa_span_consists_of (listing->text, "= \t")) {
      pa_listing_keep (listing);
    } else if (parse_header (listing->text, columns)
               || !pa_listing_pass (listing, pa_is_digit (*listing->text.start))) {
      return;
    }
  } while (pa_listing_next (listing));
}

/* The table does not show recursion. But a loop pays for each call with its own time, so where the
 * other functions have too little of that, the most called one must have called itself. */
static void
find_recursion (const PaProfile *profile)
{
  const double least_part = 0.01, most_calls_from_others = 0.1;
  PaFunction *busiest = profile->functions->pdata[0];
  for (guint i = 1; i < profile->functions->len; i++) {
    PaFunction *function = profile->functions->pdata[i];
    busiest = function->calls > busiest->calls ? function : busiest;
  }
  double looping = 0, above = 0;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *caller = profile->functions->pdata[i];
    double beneath = caller == busiest ? 0 : caller->inclusive - caller->self;
    looping += beneath >= least_part * busiest->inclusive ? caller->self : 0;
    above = fmax (above, beneath);
  }
  if (above >= (1 - least_part) * busiest->inclusive
      && looping / LEAST_LOOP_SECONDS < most_calls_from_others * busiest->calls)
    busiest->flags |= PA_FUNCTION_RECURSIVE;
}

/* Whether rows that are no larger than the last could hold MISSING. In a table that is sorted
 * by neither time, they could be of any size. */
static gboolean
could_lack (const PaProfile *profile, double missing)
{
  const double most_rows = 10000;
  const PaFunction *above = profile->functions->pdata[0];
  gboolean by_total = TRUE, by_self = TRUE;
  for (guint i = 1; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    by_total &= function->inclusive <= above->inclusive;
    by_self &= function->self <= above->self;
    above = function;
  }
  return !(by_total || by_self)
         || missing <= most_rows * (by_total ? above->inclusive : above->self);
}

/* Whole, the self times add up to at least the largest total time, unless its name stands for
 * overloads or templates that call each other, whose total times uftrace adds up. What other
 * programs took is left out of the total, and out of each total time in proportion. */
static void
finish (const Reader *reader)
{
  const double rounding = 0.98;
  PaProfile *profile = reader->listing.profile;
  double sum = reader->waiting + reader->preempted, longest = 0;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    sum += pa_or_zero (function->self);
    longest = fmax (longest, function->inclusive);
  }
  find_recursion (profile);
  gboolean is_short = sum > 0 && sum < rounding * longest;
  gboolean is_whole = is_short && !could_lack (profile, longest - sum);
  double all = is_whole ? sum : fmax (sum, longest);
  profile->total = all - reader->preempted;
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = profile->functions->pdata[i];
    if (function->inclusive > all)
      function->inclusive = all;
    if (reader->preempted > 0)
      function->inclusive = fmax (function->self, function->inclusive * profile->total / all);
  }
  if (profile->header_place == PA_NOWHERE)
    pa_profile_mark_cut_off (profile, profile->first);
  if (is_short && !is_whole)
    pa_profile_mark_cut_off (profile, profile->last);
}

static void
uftrace_read (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &uftrace_format);
  Reader reader = { .listing = { .profile = profile, .cursor = cursor } };
  profile->unit = profile->absolute_unit = PA_UNIT_SECONDS;
  profile->flags |= PA_PROFILE_WALL_CLOCK;
  if (!pa_listing_next (&reader.listing))
    return;
  if (parse_header (reader.listing.text, profile->columns)) {
    profile->header_place = reader.listing.line.place;
    if (!pa_listing_next (&reader.listing))
      return;
  } else {
    memcpy (profile->columns, usual_columns, sizeof usual_columns);
  }
  read_rows (&reader);
  if (!pa_listing_is_report (&reader.listing))
    return;
  finish (&reader);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
uftrace_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
                  PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  if (!parse_row (text, profile->columns, row)) {
    *row = (PaRow){ .kind = line->place == profile->header_place ? PA_ROW_HEADER : PA_ROW_OTHER };
    return;
  }
  PaSpan name = pa_row_get_cell (row, PA_CELL_NAME)->text;
  row->function = pa_profile_find_function (profile, name);
  if (pa_span_has_prefix (name, EVENT_PREFIX)) {
    *row = (PaRow){ .kind = PA_ROW_SUMMARY };
    pa_row_add_cell (row, PA_CELL_NAME, name, PA_UNKNOWN);
  }
}

const PaReader pa_uftrace_reader = { &uftrace_format, uftrace_opens, uftrace_read,
                                     uftrace_describe };
