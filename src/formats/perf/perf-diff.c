/* Reads the table of "perf diff" as one profile: that of the later run, with the metrics of
 * model/contrast.h for the earlier. Any cell may be blank, so each is known by its shape.
 *
 *   # Event 'cpu-clock'
 *   # Baseline  Delta Abs  Shared Object  Symbol
 *       95.97%    -38.59%  demo           [.] sum_grid
 *   # Baseline  Base period     Ratio    Period  Symbol
 *       95.97%   1226750000  0.049114  60250000  [.] sum_grid */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/perf/perf-event.h"
#include "formats/perf/perf-row.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf.h"
#include "formats/remark.h"
#include "model/contrast.h"

static const PaFormat diff_format = {
  .name = "perf-diff",
  .tool = "perf diff",
  .kind = PA_REPORT_DIFF,
  .title = N_ ("perf diff of two runs"),
  .method = N_ ("perf diff sets two recordings side by side. Each share is of its own run's total, "
                "so when one function gets faster, the shares of all the others rise."),
  .terms = (const char *const[]){ "baseline", "delta", "ratio", NULL },
  .routine = N_ ("Find the function whose share moved against all the others. Then add -c ratio "
                 "-p, which compares the costs themselves, and repeat both runs."),
};

enum { MOST_COMMENT_LINES = 12 };

typedef struct {
  PaSpan text;
  double value;
} Figure;

typedef struct {
  Figure baseline; /* in percent, as is the delta */
  Figure delta;
  Figure ratio;
  Figure base_period;
  Figure period;
  guint n_comparisons;
  PaSpan object;
  PaSpan mark; /* "[.]" */
  PaSpan name;
} Row;

typedef struct {
  PaListing listing;
  GArray *rows; /* without their spans */
  GPtrArray *functions;
  gboolean has_deltas;
  gboolean has_ratios;
  gboolean has_periods;
  gboolean has_more_runs;
} Reader;

static PaSpan
cut_comment_sign (PaSpan text)
{
  pa_span_take_prefix (&text, "#");
  return pa_span_strip (text);
}

static gboolean
is_header (PaSpan text)
{
  text = cut_comment_sign (text);
  return pa_span_has_prefix (text, "Baseline")
         && (pa_span_find (text, "Delta") || pa_span_find (text, "Ratio")
             || pa_span_find (text, "Weighted"))
         && (pa_span_find (text, "Symbol") || pa_span_find (text, "Shared")
             || pa_span_find (text, "Command"));
}

static gboolean
parse_event (PaSpan text, PaSpan *event)
{
  *event = cut_comment_sign (text);
  return pa_span_take_prefix (event, "Event '") && pa_span_take_suffix (event, "'");
}

/* Of several later runs, the first is kept. */
static void
set_comparison (Row *row, Figure *cell, Figure figure)
{
  if (row->n_comparisons++ == 0)
    *cell = figure;
}

/* FALSE where TOKEN is no figure. */
static gboolean
read_cell (PaSpan token, Row *row)
{
  Figure figure = { token, PA_UNKNOWN };
  gboolean is_negative = pa_span_take_prefix (&token, "-");
  gboolean is_signed = is_negative || pa_span_take_prefix (&token, "+");
  gboolean is_share = pa_span_take_suffix (&token, "%");
  if (!pa_span_is (token, "N/A")
      && !pa_span_to_number (token, PA_NUMBER_POINT | PA_NUMBER_COMMA, &figure.value))
    return FALSE;
  figure.value *= is_negative ? -1 : 1;
  if (is_share && !is_signed && !row->baseline.text.start)
    row->baseline = figure;
  else if (is_share)
    set_comparison (row, &row->delta, figure);
  else if (!pa_span_consists_of (token, "0123456789"))
    set_comparison (row, &row->ratio, figure);
  else if (!row->period.text.start)
    *(row->base_period.text.start ? &row->period : &row->base_period) = figure;
  return TRUE;
}

static gboolean
parse_row (PaSpan text, Row *row)
{
  const Figure blank = { .value = PA_UNKNOWN };
  *row = (Row){ blank, blank, blank, blank, blank, 0, { 0 }, { 0 }, { 0 } };
  for (PaSpan rest = text; read_cell (pa_span_take_token (&rest), row);)
    text = rest;
  const char *mark = pa_perf_find_privilege (text);
  if (mark) {
    row->object = pa_span_take_last_token (&(PaSpan){ text.start, mark });
    row->mark = (PaSpan){ mark, mark + strlen ("[.]") };
    text.start = row->mark.end;
  }
  row->name = pa_cut_remark (pa_span_strip (text));
  return (row->baseline.text.start || row->n_comparisons > 0) && !pa_span_is_empty (row->name);
}

static gboolean
diff_opens (PaSpan text)
{
  PaSpan event;
  Row row;
  if (!pa_is_digit (*text.start) && *text.start != '+')
    return is_header (text) || parse_event (text, &event);
  return pa_perf_find_privilege (text) && parse_row (text, &row)
         && (row.delta.text.start ? pa_is_one_of (*row.delta.text.start, "+-")
                                  : pa_span_length (row.ratio.text) >= strlen ("1.000000"));
}

static void
read_header (Reader *reader, PaSpan text)
{
  PaProfile *profile = reader->listing.profile;
  profile->header_place = reader->listing.line.place;
  reader->has_deltas = pa_span_find (text, "Delta") != NULL;
  reader->has_ratios = pa_span_find (text, "Ratio") != NULL;
  reader->has_periods = pa_span_find (text, "Base period") != NULL;
  reader->has_more_runs = pa_span_find (text, "/2") != NULL;
  if (reader->has_more_runs)
    pa_profile_warn (profile, profile->header_place, "%s",
                     _ ("this table has more than two runs, and only the first two are compared"));
}

/* Leaves the listing at the first line that is no comment. */
static gboolean
read_comments (Reader *reader)
{
  PaListing *listing = &reader->listing;
  PaSpan event;
  Row row;
  for (guint i = 0; i < MOST_COMMENT_LINES && pa_listing_next (listing); i++) {
    if (parse_row (listing->text, &row))
      return i == 0 || listing->profile->header_place != PA_NOWHERE || diff_opens (listing->text);
    if (i == 0 && parse_event (listing->text, &event))
      pa_perf_set_event (listing->profile, event);
    else if (i > 0 && parse_event (listing->text, &event))
      return FALSE;
    else if (is_header (listing->text))
      read_header (reader, listing->text);
  }
  return FALSE;
}

static void
add_row (Reader *reader, const Row *row)
{
  PaProfile *profile = reader->listing.profile;
  PaFunction *function = pa_profile_ensure_function (profile, row->name);
  if (profile->n_rows == 0 && !row->mark.start)
    profile->flags |= PA_PROFILE_NOT_FUNCTIONS;
  if (row->mark.start && row->mark.start[1] == 'k')
    function->flags |= PA_FUNCTION_KERNEL;
  if (!pa_span_is_empty (row->object) && !pa_span_has_suffix (row->object, ")"))
    pa_perf_set_object (profile, function, row->object);
  pa_function_offer_row (function, reader->listing.line.place,
                         fmax (row->baseline.value, row->delta.value));
  g_array_append_val (reader->rows, *row);
  g_ptr_array_add (reader->functions, function);
  if (profile->header_place == PA_NOWHERE) {
    reader->has_deltas |= row->delta.text.start != NULL;
    reader->has_ratios |= row->ratio.text.start != NULL;
    reader->has_periods |= row->period.text.start != NULL;
  }
}

static gboolean
goes_on (PaSpan row, PaSpan tail)
{
  return !pa_perf_find_privilege (row) && *tail.start == '[' && pa_perf_find_privilege (tail);
}

static void
read_rows (Reader *reader)
{
  PaListing *listing = &reader->listing;
  g_autoptr (GString) buffer = g_string_new (NULL);
  do {
    Row row;
    pa_listing_unwrap (listing, goes_on, buffer);
    gboolean needs_mark =
        listing->profile->n_rows > 0 && !(listing->profile->flags & PA_PROFILE_NOT_FUNCTIONS);
    if (parse_row (listing->text, &row) && (row.mark.start || !needs_mark)) {
      add_row (reader, &row);
      pa_listing_keep_row (listing);
    } else if (diff_opens (listing->text)
               || !pa_listing_pass (listing, pa_is_digit (*listing->text.start)
                                                 || pa_perf_find_privilege (listing->text))) {
      return;
    }
  } while (pa_listing_next (listing));
}

/* The period that 1% of the earlier run stands for, from the row that gives most digits of it. */
static double
find_period_unit (const Reader *reader)
{
  const Row *best = &g_array_index (reader->rows, Row, 0);
  for (guint i = 0; i < reader->rows->len; i++) {
    const Row *row = &g_array_index (reader->rows, Row, i);
    best = row->baseline.value > pa_or_zero (best->baseline.value) ? row : best;
  }
  return reader->has_periods ? pa_ratio (best->base_period.value, best->baseline.value)
                             : PA_UNKNOWN;
}

/* The row's later cost, in percent of the earlier total. A new function has no ratio. */
static double
measure_later (const Reader *reader, const Row *row, double period_unit)
{
  if (pa_is_known (period_unit))
    return pa_or_zero (row->period.value) / period_unit;
  if (!reader->has_ratios)
    return PA_UNKNOWN;
  return row->n_comparisons == 0 ? 0 : row->baseline.value * row->ratio.value;
}

static void
add_figures (const Reader *reader, guint index, double period_unit)
{
  PaProfile *profile = reader->listing.profile;
  const Row *row = &g_array_index (reader->rows, Row, index);
  PaFunction *function = reader->functions->pdata[index];
  double before = pa_or_zero (row->baseline.value);
  PaMetric *earlier = pa_profile_ensure_metric (profile, PA_METRIC_EARLIER);
  pa_metric_add (earlier, function, before, function->place);
  pa_accumulate (&earlier->total, before);
  /* With blank cells, one comparison could be that of any run. */
  if (reader->has_more_runs && row->n_comparisons == 1)
    return;
  if (reader->has_deltas)
    pa_accumulate (&function->self,
                   row->n_comparisons > 0 ? fmax (before + row->delta.value, 0) : 0);
  double after = measure_later (reader, row, period_unit);
  if (pa_is_known (after)) {
    PaMetric *later = pa_profile_ensure_metric (profile, PA_METRIC_LATER);
    pa_metric_add (later, function, after, function->place);
    pa_accumulate (&later->total, after);
  }
}

/* Rows that are missing are taken to be unchanged. */
static void
finish (const Reader *reader)
{
  const double nearly_all = 90;
  PaProfile *profile = reader->listing.profile;
  double period_unit = find_period_unit (reader);
  for (guint i = 0; i < reader->rows->len; i++)
    add_figures (reader, i, period_unit);
  double shown = pa_profile_find_metric (profile, PA_METRIC_EARLIER)->total;
  if (shown < nearly_all)
    pa_profile_mark_cut_off (profile, profile->last);
  PaMetric *later = pa_profile_find_metric (profile, PA_METRIC_LATER);
  if (!later)
    return;
  later->total += fmax (profile->total - shown, 0);
  for (guint i = 0; i < profile->functions->len && !reader->has_deltas; i++) {
    PaFunction *function = profile->functions->pdata[i];
    function->self = profile->total * pa_ratio (pa_metric_get (later, function), later->total);
  }
}

static void
diff_read (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &diff_format);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_autoptr (GPtrArray) functions = g_ptr_array_new ();
  Reader reader = { .listing = { .profile = profile, .cursor = cursor },
                    .rows = rows,
                    .functions = functions };
  profile->unit = profile->absolute_unit = PA_UNIT_PERCENT;
  profile->total = 100;
  if (!read_comments (&reader))
    return;
  read_rows (&reader);
  if (!pa_listing_is_report (&reader.listing))
    return;
  finish (&reader);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
add_cell (PaRow *row, PaCellKind kind, Figure figure, const char *meaning)
{
  pa_row_add_told_cell (row, kind, figure.text, figure.value, meaning);
}

static void
diff_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
               PaRow *row)
{
  PaSpan text = pa_span_strip (line->text), event;
  Row parsed;
  if (!parse_row (text, &parsed)) {
    row->kind = is_header (text)             ? PA_ROW_HEADER
                : parse_event (text, &event) ? PA_ROW_TITLE
                                             : PA_ROW_OTHER;
    return;
  }
  row->kind = PA_ROW_FUNCTION;
  add_cell (row, PA_CELL_OTHER, parsed.baseline, N_ ("Its share of the earlier run."));
  add_cell (row, PA_CELL_PERIOD, parsed.base_period, N_ ("Its events in the earlier run."));
  /* A finding on the function's cost points at these two, but neither is its share. */
  parsed.delta.value = parsed.ratio.value = PA_UNKNOWN;
  add_cell (row, PA_CELL_SELF_SHARE, parsed.delta,
            N_ ("By how many points its share moved. That is not how much its cost changed."));
  add_cell (row, PA_CELL_SELF_SHARE, parsed.ratio, N_ ("Its later cost over its earlier cost."));
  add_cell (row, PA_CELL_PERIOD, parsed.period, N_ ("Its events in the later run."));
  pa_row_add_cell (row, PA_CELL_OBJECT, parsed.object, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_PRIVILEGE, parsed.mark, PA_UNKNOWN);
  pa_row_add_name (row, profile, parsed.name);
}

const PaReader pa_perf_diff_reader = { &diff_format, diff_opens, diff_read, diff_describe };
