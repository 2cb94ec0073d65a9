/* Reads pprof's table of functions. Go's has a header and units, and that of gperftools neither:
 *
 *   Type: cpu                                                  Total: 57 samples
 *   Showing nodes accounting for 570ms, 100% of 570ms total      38  66.7%  66.7%  38  66.7% mix
 *         flat  flat%   sum%        cum   cum%
 *        380ms 66.67% 66.67%      380ms 66.67%  mix (inline) */
#include "formats/pprof/pprof-calls.h"
#include "formats/pprof/pprof-kind.h"
#include "formats/pprof/pprof-list.h"

#define SHOWING "Showing nodes accounting for "

enum { MOST_HEADER_LINES = 16, MOST_REMARKS = 2 };

typedef struct {
  PaAmount self, self_share, sum_share, inclusive, inclusive_share;
  PaPprofFrame frame;
} Row;

typedef struct {
  PaAmount total;
  PaAmount shown; /* the share that the rows were to cover */
} Summary;

typedef struct {
  PaListing listing;
  PaPprofCalls *calls;
  double scale;     /* of a bare number */
  double promised;  /* the share that the header says the rows cover */
  double sum_share; /* of the last row */
  double largest;   /* the largest share, which gives the best estimate of the total */
  double estimate;
  gboolean has_unit;
  gboolean is_tree;
  gboolean ends_in_rule;
  gboolean is_difference; /* of two profiles, by -base or -diff_base */
} Table;

static gboolean
parse_row (PaSpan text, Row *row)
{
  if (!pa_span_take_amount (&text, FALSE, &row->self)
      || !pa_span_take_share (&text, &row->self_share)
      || !pa_span_take_share (&text, &row->sum_share)
      || !pa_span_take_amount (&text, FALSE, &row->inclusive)
      || !pa_span_take_share (&text, &row->inclusive_share))
    return FALSE;
  text = pa_span_strip (text);
  pa_span_take_prefix (&text, "| "); /* -tree and -peek */
  row->frame = pa_pprof_parse_frame (text);
  return !pa_span_is_empty (row->frame.name);
}

/* "Showing nodes accounting for 7.6s, 92.48% of 8.25s total", the older
 * "7.6s of 8.25s total (92.48%)", or "Total: 57 samples". */
static gboolean
parse_summary (PaSpan text, Summary *summary)
{
  summary->shown.value = PA_UNKNOWN;
  if (pa_span_take_prefix (&text, "Total:"))
    return pa_span_take_amount (&text, TRUE, &summary->total) && summary->total.has_unit
           && pa_span_is_empty (text);
  if (!pa_span_take_prefix (&text, SHOWING) && !pa_is_digit (*text.start))
    return FALSE;
  pa_span_take_token (&text);
  pa_span_take_share (&text, &summary->shown);
  return pa_span_is (pa_span_take_token (&text), "of")
         && pa_span_take_amount (&text, FALSE, &summary->total)
         && pa_span_is (pa_span_take_token (&text), "total");
}

static gboolean
is_header (PaSpan text)
{
  return *text.start == 'f' && pa_span_is (pa_span_take_token (&text), "flat")
         && pa_span_is (pa_span_take_token (&text), "flat%")
         && pa_span_is (pa_span_take_token (&text), "sum%");
}

static gboolean
is_plausible (const Row *row)
{
  return row->self_share.value <= row->sum_share.value + 0.001 && row->sum_share.value <= 1.01
         && row->self_share.value <= row->inclusive_share.value + 0.001
         && row->self.value <= row->inclusive.value * 1.01;
}

static gboolean
opens (PaSpan line)
{
  Summary summary;
  Row row;
  return pa_pprof_opens_preamble (line) || is_header (line) || parse_summary (line, &summary)
         || (pa_is_digit (*line.start) && parse_row (line, &row) && is_plausible (&row));
}

static gboolean
is_remark (PaSpan text)
{
  return pa_span_has_prefix (text, "//") || pa_span_has_prefix (text, "# ")
         || (guchar)*text.start > '~';
}

static void
set_summary (Table *table, const Summary *summary)
{
  PaProfile *profile = table->listing.profile;
  profile->total = summary->total.value;
  profile->total_place = table->listing.line.place;
  profile->unit = summary->total.unit;
  table->has_unit = summary->total.has_unit;
  table->promised = summary->shown.value;
  /* The rows of gperftools are in the unit of its total. */
  PaSpan text = summary->total.text;
  double number;
  if (pa_span_has_prefix (table->listing.text, "Total:")
      && pa_span_take_number (&text, PA_NUMBER_POINT | PA_NUMBER_GROUPED, &number) && number > 0)
    table->scale = profile->total / number;
}

/* Leaves the cursor before the first row; FALSE if something else comes first. */
static gboolean
read_header (Table *table)
{
  PaListing *listing = &table->listing;
  PaProfile *profile = listing->profile;
  Summary summary;
  Row row;
  guint n_remarks = 0;
  for (guint i = 0; i < MOST_HEADER_LINES && pa_listing_next (listing); i++) {
    PaSpan text = listing->text;
    if (parse_row (text, &row)) {
      pa_cursor_seek (listing->cursor, listing->line.place);
      return TRUE;
    } else if (is_header (text)) {
      profile->header_place = listing->line.place;
      return TRUE;
    } else if (parse_summary (text, &summary)) {
      if (n_remarks > 0)
        return FALSE;
      set_summary (table, &summary);
    } else if (!pa_pprof_read_preamble (profile, text)
               && (!is_remark (text) || ++n_remarks > MOST_REMARKS)) {
      return FALSE;
    }
  }
  return FALSE;
}

static void
add_function (PaProfile *profile, const Row *row, PaPlace place)
{
  PaFunction *function = pa_pprof_ensure_function (profile, &row->frame);
  const PaSourcePosition *position = pa_profile_parse_position (profile, row->frame.source);
  pa_accumulate (&function->self, row->self.value);
  /* Two rows of one function, as its lines are, may be on one stack. */
  function->inclusive = fmax (fmax (function->inclusive, row->inclusive.value), function->self);
  pa_function_offer_row (function, place, row->self.value);
  if (position && row->self.value > 0) {
    PaSourceCost cost = {
      function, position->file, position->line, row->self.value, place, NULL, 0
    };
    g_array_append_val (profile->source_costs, cost);
  }
}

static void
add_row (Table *table, Row *row)
{
  PaProfile *profile = table->listing.profile;
  /* Of its bare figures, gperftools gives a decimal only to megabytes. */
  if (!table->has_unit && !row->inclusive.has_unit && row->inclusive.step < 1) {
    table->scale = PA_PPROF_MEGABYTE;
    table->has_unit = TRUE;
    profile->unit = PA_UNIT_BYTES;
  }
  row->self.value *= row->self.has_unit ? 1 : table->scale;
  row->inclusive.value *= row->inclusive.has_unit ? 1 : table->scale;
  if (row->inclusive.has_unit && !table->has_unit) {
    profile->unit = row->inclusive.unit;
    table->has_unit = TRUE;
  }
  if (row->sum_share.value - row->self_share.value > table->sum_share + 0.005)
    pa_profile_mark_cut_off (profile, table->listing.line.place);
  if (row->inclusive_share.value > table->largest) {
    table->largest = row->inclusive_share.value;
    table->estimate = row->inclusive.value / table->largest;
  }
  table->sum_share = row->sum_share.value;
  add_function (profile, row, table->listing.line.place);
  pa_listing_keep_row (&table->listing);
}

/* FALSE for a line that is not one of those that -tree and -peek print around a row. */
static gboolean
read_context (Table *table)
{
  PaListing *listing = &table->listing;
  PaPprofCall call;
  if (pa_pprof_is_rule (listing->text))
    pa_pprof_calls_end_entry (table->calls);
  else if (pa_pprof_parse_call (listing->text, &call))
    pa_pprof_calls_add (table->calls, &call, listing->line.place);
  else
    return FALSE;
  table->is_tree = TRUE;
  listing->profile->flags |= PA_PROFILE_CALL_GRAPH;
  table->ends_in_rule = pa_pprof_is_rule (listing->text);
  pa_listing_keep (listing);
  return TRUE;
}

static gboolean
goes_on (PaSpan row, PaSpan tail)
{
  PaSpan rest = tail;
  pa_span_take_token (&rest);
  return pa_span_is (tail, "(inline)")
         || (pa_span_has_suffix (row, "%")
             && (pa_span_is_empty (rest) || pa_span_is (rest, " (inline)")));
}

static gboolean
is_negative_row (PaSpan text)
{
  PaAmount amount;
  return pa_span_take_prefix (&text, "-") && !pa_span_has_prefix (text, " ")
         && pa_span_take_amount (&text, FALSE, &amount) && pa_span_take_share (&text, &amount);
}

/* The running sum never falls, so a row with a smaller one is quoted, or opens another table. */
static void
read_rows (Table *table, GString *joined)
{
  PaListing *listing = &table->listing;
  Row row;
  while (pa_listing_next (listing)) {
    pa_listing_unwrap (listing, goes_on, joined);
    PaSpan text = listing->text;
    table->is_difference |= is_negative_row (text);
    if (parse_row (text, &row)) {
      if (row.sum_share.value < table->sum_share + row.self_share.value / 2 - 0.002)
        return;
      add_row (table, &row);
      pa_pprof_calls_add_row (table->calls, &row.frame);
    } else if (!read_context (table)
               && (opens (text) || pa_span_has_prefix (text, "(pprof)")
                   || !pa_listing_pass (listing,
                                        pa_is_digit (*text.start) && pa_span_find (text, "%"))))
      return;
  }
}

static gboolean
is_summary (PaSpan text)
{
  return pa_span_has_prefix (text, SHOWING);
}

static gboolean
is_other_table (PaSpan text)
{
  return opens (text) && !pa_pprof_opens_preamble (text);
}

/* People follow the table of a profile with a -peek at a function or two, which adds only calls.
 * FALSE if none comes. */
static gboolean
read_peek (Table *table)
{
  PaListing *listing = &table->listing;
  PaListing ahead = *listing;
  Summary summary;
  Row row;
  if (!pa_listing_find (&ahead, is_summary, is_other_table) || !parse_summary (ahead.text, &summary)
      || summary.total.value != listing->profile->total || !pa_listing_next (&ahead)
      || !pa_pprof_is_rule (ahead.text))
    return FALSE;
  pa_profile_resume (listing->profile, ahead.line.place);
  *listing = ahead;
  do {
    if (parse_row (listing->text, &row))
      pa_pprof_calls_add_row (table->calls, &row.frame);
    else if (!is_header (listing->text) && !read_context (table))
      return TRUE;
  } while (pa_listing_next (listing));
  return FALSE;
}

/* -files makes a row of each source file. */
static void
note_files (PaProfile *profile)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (!(function->flags & PA_FUNCTION_UNRESOLVED) && !pa_pprof_is_file (function->symbol))
      return;
  }
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (!(function->flags & PA_FUNCTION_UNRESOLVED))
      profile->flags |= PA_PROFILE_NOT_FUNCTIONS;
    function->flags |= PA_FUNCTION_UNRESOLVED;
  }
}

static void
settle (Table *table)
{
  PaProfile *profile = table->listing.profile;
  if (!pa_is_known (profile->total)) {
    profile->total = table->estimate;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  }
  /* -peek promises the whole profile, and shows what it was asked for. */
  if (table->sum_share < table->promised - 0.02 && table->promised == 1 && table->ends_in_rule)
    profile->flags |= PA_PROFILE_FILTERED;
  else if (table->sum_share < table->promised - 0.02)
    pa_profile_mark_cut_off (profile, profile->last);
  gboolean is_bare = profile->header_place == PA_NOWHERE && !pa_is_known (table->promised);
  pa_pprof_settle_kind (profile, table->has_unit ? PA_PPROF_WITH_UNIT
                                 : is_bare       ? PA_PPROF_BARE
                                                 : PA_PPROF_COUNTS);
  note_files (profile);
  pa_listing_merge_lines (profile);
}

/* The rest of a difference must not pass for a table without a header. */
static gboolean
follows_negative_row (PaCursor *cursor, PaPlace first)
{
  enum { MOST_ROWS = 100 };
  gboolean is_found = FALSE;
  PaLine line;
  Row row;
  for (PaPlace place = first, n = 0; place != PA_NOWHERE && n < MOST_ROWS && !is_found; n++) {
    pa_cursor_seek (cursor, place);
    if (!pa_cursor_next (cursor, &line))
      break;
    is_found = is_negative_row (pa_span_strip (line.text));
    if (!parse_row (line.text, &row))
      break;
    place = pa_input_previous_line (pa_cursor_get_input (cursor), place);
  }
  pa_cursor_seek (cursor, first);
  return is_found;
}

/* Too short for a sample. A profile of another kind is empty for other reasons. */
static gboolean
is_empty_run (const PaProfile *profile)
{
  return profile->total == 0 && profile->header_place != PA_NOWHERE
         && (!profile->event || g_str_equal (profile->event, "cpu"));
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &pa_pprof_format);
  g_autoptr (PaPprofCalls) calls = pa_pprof_calls_new (profile);
  Table table = { .listing = { .profile = profile, .cursor = cursor },
                  .calls = calls,
                  .scale = 1,
                  .promised = PA_UNKNOWN,
                  .estimate = PA_UNKNOWN };
  if (follows_negative_row (cursor, profile->first) || !read_header (&table))
    return;
  /* The line that ends the rows stays in here, and a -peek may start at it. */
  g_autoptr (GString) joined = g_string_new (NULL);
  read_rows (&table, joined);
  gboolean is_empty = is_empty_run (profile);
  gboolean has_rows = profile->n_rows > 0 && pa_listing_is_report (&table.listing);
  if (table.is_difference || !(has_rows || is_empty))
    return;
  profile->last = is_empty ? MAX (profile->last, profile->header_place) : profile->last;
  settle (&table);
  for (gboolean has_more = !table.is_tree && table.listing.line.place > profile->last; has_more;)
    has_more = read_peek (&table);
  pa_pprof_calls_apply (calls);
  pa_pprof_add_lists (profile, cursor);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

/* A bare number of bytes is in the unit of the total, so its share tells its worth. */
static void
describe_cost (const PaProfile *profile, PaCellKind kind, const PaAmount *cost,
               const PaAmount *share, PaRow *row)
{
  gboolean is_scaled = !cost->has_unit && profile->unit == PA_UNIT_BYTES;
  pa_row_add_cell (row, kind, cost->text, is_scaled ? share->value * profile->total : cost->value);
  pa_row_add_cell (row, kind == PA_CELL_SELF ? PA_CELL_SELF_SHARE : PA_CELL_INCLUSIVE_SHARE,
                   share->text, share->value);
}

static void
describe_call (const PaProfile *profile, const PaPprofCall *call, PaPlace place, PaRow *row)
{
  pa_row_add_cell (row, PA_CELL_INCLUSIVE, call->cost.text, call->cost.value);
  pa_row_add_cell (row, PA_CELL_OTHER, call->share.text, call->share.value);
  pa_pprof_describe_frame (profile, &call->frame, row);
  pa_row_find_arc (row, profile, place);
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  Summary summary;
  Row parsed;
  PaPprofCall call;
  if (line->place == profile->header_place) {
    row->kind = PA_ROW_HEADER;
  } else if (line->place == profile->total_place
             && parse_summary (pa_span_strip (line->text), &summary)) {
    row->kind = PA_ROW_SUMMARY;
    pa_row_add_cell (row, PA_CELL_TOTAL, summary.total.text, profile->total);
  } else if (parse_row (line->text, &parsed)) {
    row->kind = PA_ROW_FUNCTION;
    describe_cost (profile, PA_CELL_SELF, &parsed.self, &parsed.self_share, row);
    pa_row_add_cell (row, PA_CELL_CUMULATIVE, parsed.sum_share.text,
                     parsed.sum_share.value * profile->total);
    describe_cost (profile, PA_CELL_INCLUSIVE, &parsed.inclusive, &parsed.inclusive_share, row);
    pa_pprof_describe_frame (profile, &parsed.frame, row);
  } else if (pa_pprof_parse_call (line->text, &call)) {
    describe_call (profile, &call, line->place, row);
  } else {
    pa_pprof_describe_list (profile, line, row);
  }
}

const PaReader pa_pprof_reader = { &pa_pprof_format, opens, read_report, describe };
