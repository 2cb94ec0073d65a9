/* Reads the function list of gprofng display text, and the views that may follow it:
 *
 *   Functions sorted by metric: Exclusive Total CPU Time
 *   Excl. Total   Incl. Total    Name
 *   CPU           CPU
 *    sec.      %   sec.      %
 *   0.210 100.00  0.210 100.00   <Total>
 *   0.      0.    0.140  66.67   solve
 *
 *   0.140  66.67  0.140  66.67   mix, line 7 in "demo.c"      -lines
 *   0.140  66.67   main                                       -callers-callees
 *   0.      0.    *solve */
#include "formats/listing.h"
#include "formats/reader.h"

static const PaFormat gprofng_format = {
  .name = "gprofng",
  .tool = "gprofng",
};

#define SORTED " sorted by metric: "
#define TOTAL "<Total>"

enum { MOST_HEADER_LINES = 7 };
enum { NAME_IS_FIRST = 1 }; /* a dialect */

typedef enum { VIEW_NONE, VIEW_FUNCTIONS, VIEW_LINES, VIEW_CALLS, VIEW_OTHER } View;

typedef struct {
  guint n_cells;
  PaCell cells[PA_MOST_CELLS];
  PaSpan name;
} Row;

/* The title may follow a prompt. */
static View
parse_title (PaSpan text)
{
  const char *sorted = pa_span_find (text, SORTED);
  if (!sorted)
    return pa_span_has_prefix (text, "Functions Call Tree") ? VIEW_OTHER : VIEW_NONE;
  text.end = sorted;
  if (pa_span_has_suffix (text, "Functions"))
    return VIEW_FUNCTIONS;
  if (pa_span_has_suffix (text, "Lines"))
    return VIEW_LINES;
  return pa_span_has_suffix (text, "callees") ? VIEW_CALLS : VIEW_OTHER;
}

/* Takes numbers from the left, or from the right where the name is first. */
static gboolean
parse_row (PaSpan text, guint dialect, Row *row)
{
  row->n_cells = 0;
  while (row->n_cells < PA_MOST_CELLS - 2) {
    PaSpan rest = text;
    PaCell cell = { .text = dialect == NAME_IS_FIRST ? pa_span_take_last_token (&rest)
                                                     : pa_span_take_token (&rest) };
    if (!pa_span_to_number (cell.text, PA_NUMBER_POINT | PA_NUMBER_COMMA, &cell.value))
      break;
    guint at = dialect == NAME_IS_FIRST ? 0 : row->n_cells;
    memmove (row->cells + at + 1, row->cells + at, (row->n_cells++ - at) * sizeof cell);
    row->cells[at] = cell;
    text = rest;
  }
  row->name = pa_span_strip (text);
  return row->n_cells > 0 && !pa_span_is_empty (row->name);
}

/* Fills METRICS with the kind of each column group, and counts them. The first is the cost. */
static guint
parse_header (PaSpan text, PaCellKind *metrics)
{
  gboolean has_name = FALSE;
  guint n_metrics = 0;
  while (!pa_span_is_empty (text) && n_metrics < PA_MOST_CELLS) {
    PaSpan word = pa_span_take_token (&text);
    has_name |= pa_span_is (word, "Name");
    if (pa_span_is (word, "Excl.")) {
      gboolean is_cost = n_metrics == 0 || (n_metrics == 1 && metrics[0] == PA_CELL_INCLUSIVE);
      metrics[n_metrics++] = is_cost ? PA_CELL_SELF : PA_CELL_OTHER;
    } else if (pa_span_is (word, "Incl.")) {
      gboolean is_cost = n_metrics == 0 || (n_metrics == 1 && metrics[0] == PA_CELL_SELF);
      metrics[n_metrics++] = is_cost ? PA_CELL_INCLUSIVE : PA_CELL_OTHER;
    }
  }
  return has_name ? n_metrics : 0;
}

/* The row of the total under the usual two metrics can stand in for a lost header. */
static gboolean
is_usual_total (PaSpan text)
{
  Row row;
  return pa_span_has_suffix (text, TOTAL) && parse_row (text, 0, &row)
         && pa_span_is (row.name, TOTAL) && (row.n_cells == 2 || row.n_cells == 4)
         && pa_span_find (row.cells[0].text, ".")
         && row.cells[0].value == row.cells[row.n_cells / 2].value;
}

static gboolean
opens (PaSpan line)
{
  PaCellKind metrics[PA_MOST_CELLS];
  if (pa_span_has_prefix (line, "Excl.") || pa_span_has_prefix (line, "Incl.")
      || pa_span_has_prefix (line, "Name "))
    return parse_header (line, metrics) > 0;
  if (pa_is_digit (*line.start))
    return is_usual_total (line);
  return (*line.start == 'F' || *line.start == '(') && parse_title (line) == VIEW_FUNCTIONS;
}

/* Other views have the same header as the functions, so the title above it decides. */
static gboolean
is_under_other_title (PaCursor *cursor, PaPlace place)
{
  const PaInput *input = pa_cursor_get_input (cursor);
  for (guint i = 0;
       i < MOST_HEADER_LINES && (place = pa_input_previous_line (input, place)) != PA_NOWHERE;
       i++) {
    View view = parse_title (pa_input_get_line (input, place));
    if (view != VIEW_NONE)
      return view != VIEW_FUNCTIONS;
  }
  return FALSE;
}

/* Each metric has a value, and perhaps a share, which reads 100.00 on the row of the total. */
static void
lay_out_columns (PaProfile *profile, const PaCellKind *metrics, guint n_metrics, const Row *first)
{
  guint column = 0;
  for (guint i = 0; i < n_metrics && column < first->n_cells; i++) {
    profile->columns[column++] = metrics[i];
    guint n_left = first->n_cells - column;
    guint n_needed = n_metrics - i - 1;
    if (n_left > 2 * n_needed || (n_left > n_needed && first->cells[column].value == 100))
      profile->columns[column++] = metrics[i] == PA_CELL_SELF        ? PA_CELL_SELF_SHARE
                                   : metrics[i] == PA_CELL_INCLUSIVE ? PA_CELL_INCLUSIVE_SHARE
                                                                     : PA_CELL_OTHER;
  }
}

static void
note_words (PaProfile *profile, PaSpan text)
{
  const char *sorted = pa_span_find (text, SORTED);
  if (sorted) {
    text.start = sorted + strlen (SORTED);
    pa_span_take_token (&text);
    profile->event = pa_profile_intern (profile, pa_span_strip (text));
  }
  if (pa_span_find (text, "Bytes") && profile->unit == PA_UNIT_EVENTS)
    profile->unit = PA_UNIT_BYTES;
  if (pa_span_find (text, "sec."))
    profile->unit = PA_UNIT_SECONDS;
}

/* Leaves the cursor before the first row. */
static gboolean
read_header (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  PaCellKind metrics[PA_MOST_CELLS] = { PA_CELL_SELF, PA_CELL_INCLUSIVE };
  guint n_metrics = 0;
  Row row;
  for (guint i = 0; i < MOST_HEADER_LINES && pa_listing_next (listing); i++) {
    if (n_metrics == 0 && is_usual_total (listing->text)) {
      n_metrics = 2;
      profile->unit = PA_UNIT_SECONDS;
    }
    if (n_metrics > 0 && parse_row (listing->text, profile->dialect, &row)) {
      lay_out_columns (profile, metrics, n_metrics, &row);
      pa_cursor_seek (listing->cursor, listing->line.place);
      return !is_under_other_title (listing->cursor, listing->line.place);
    }
    note_words (profile, listing->text);
    if (n_metrics == 0 && (n_metrics = parse_header (listing->text, metrics)) > 0) {
      profile->header_place = listing->line.place;
      profile->dialect = pa_span_has_prefix (listing->text, "Name") ? NAME_IS_FIRST : 0;
    }
  }
  return FALSE;
}

static gboolean
fits_columns (const PaProfile *profile, const Row *row)
{
  return profile->columns[row->n_cells] == PA_CELL_NONE
         && profile->columns[row->n_cells - 1] != PA_CELL_NONE;
}

static double
get_value (const PaProfile *profile, const Row *row, PaCellKind kind)
{
  for (guint i = 0; i < row->n_cells; i++) {
    if (profile->columns[i] == kind)
      return row->cells[i].value;
  }
  return PA_UNKNOWN;
}

static void
add_function (PaProfile *profile, const Row *row, PaPlace place)
{
  PaFunction *function = pa_profile_add_function (profile, row->name);
  function->self = get_value (profile, row, PA_CELL_SELF);
  function->inclusive = get_value (profile, row, PA_CELL_INCLUSIVE);
  function->place = place;
  PaSpan name = row->name;
  const char *object = pa_span_find (name, " (<");
  if (pa_span_has_prefix (name, "<static>@"))
    function->flags |= PA_FUNCTION_UNRESOLVED;
  if (object && pa_span_take_suffix (&name, ">)"))
    function->object = pa_profile_intern (profile, (PaSpan){ object + 3, name.end });
  if (!pa_is_known (profile->total)) {
    profile->total = pa_ratio (100 * function->self, get_value (profile, row, PA_CELL_SELF_SHARE));
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  }
}

/* FALSE at the end of the input; otherwise the line after the table is the current one. */
static gboolean
read_functions (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  Row row;
  while (pa_listing_next (listing)) {
    PaSpan text = listing->text;
    if (!parse_row (text, profile->dialect, &row) || !fits_columns (profile, &row)) {
      if (parse_title (text) != VIEW_NONE || opens (text)
          || !pa_listing_pass (listing, pa_is_digit (*text.start)))
        return TRUE;
      continue;
    }
    if (pa_span_is (row.name, TOTAL)) {
      profile->total = row.cells[0].value;
      profile->total_place = listing->line.place;
      profile->flags &= ~PA_PROFILE_TOTAL_ESTIMATED;
    } else {
      add_function (profile, &row, listing->line.place);
    }
    pa_listing_keep_row (listing);
  }
  return FALSE;
}

/* Cuts ', line 7 in "demo.c"' off NAME. */
static gboolean
take_source (PaSpan *name, PaSpan *file, double *line)
{
  const char *comma = pa_span_find_last (*name, ", line ");
  if (!comma)
    return FALSE;
  *file = (PaSpan){ comma + strlen (", line "), name->end };
  name->end = comma;
  return pa_span_take_number (file, PA_NUMBER_INTEGER, line) && pa_span_take_prefix (file, " in \"")
         && pa_span_take_suffix (file, "\"");
}

static void
add_line (PaProfile *profile, Row *row, PaPlace place)
{
  PaSourceCost cost = { .self = get_value (profile, row, PA_CELL_SELF), .place = place };
  PaSpan file;
  double line;
  if (!(pa_profile_share (profile, cost.self) >= PA_LEAST_LINE_SHARE)
      || !take_source (&row->name, &file, &line)
      || !(cost.function = pa_profile_find_function (profile, row->name)))
    return;
  cost.file = pa_profile_intern (profile, file);
  cost.line = (guint)fmin (line, G_MAXUINT);
  g_array_append_val (profile->source_costs, cost);
}

/* Each arc is listed twice, so the callees below the starred function are enough. */
static void
add_call (PaProfile *profile, Row *row, PaPlace place, PaFunction **caller)
{
  gboolean is_starred = pa_span_take_prefix (&row->name, "*");
  PaFunction *function = pa_profile_find_function (profile, row->name);
  if (is_starred) {
    *caller = function;
    profile->flags |= PA_PROFILE_CALL_GRAPH;
  } else if (*caller && function) {
    PaArc *arc = pa_profile_ensure_arc (profile, *caller, function);
    arc->cost = row->cells[0].value;
    arc->callee_place = place;
  }
}

/* Goes on while titles of other views follow. The view of calls has two titles, the first of them
 * that of the functions. */
static void
read_other_views (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  PaFunction *caller = NULL;
  View view = VIEW_NONE;
  guint n_words = 0;
  Row row;
  do {
    View title = parse_title (listing->text);
    if (title != VIEW_NONE) {
      view = title;
      n_words = 0;
    } else if (view == VIEW_NONE || view == VIEW_FUNCTIONS) {
      return;
    } else if (!parse_row (listing->text, profile->dialect, &row)) {
      caller = NULL;
      n_words++;
    } else {
      if (view == VIEW_LINES)
        add_line (profile, &row, listing->line.place);
      else if (view == VIEW_CALLS)
        add_call (profile, &row, listing->line.place, &caller);
      pa_listing_keep (listing);
      n_words = 0;
    }
  } while (n_words <= 3 && pa_listing_next (listing));
}

/* The clock ticks about every 10 ms, or every 1 ms at the high rate. */
static double
find_period (const PaProfile *profile)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    double cost = ((PaFunction *)g_ptr_array_index (profile->functions, i))->self;
    if (cost > 0 && cost < 0.0095)
      return 0.001;
  }
  return 0.01;
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &gprofng_format);
  PaListing listing = { .profile = profile, .cursor = cursor };
  if (!read_header (&listing))
    return;
  if (read_functions (&listing))
    read_other_views (&listing);
  if (profile->functions->len == 0)
    return;
  profile->absolute_unit = profile->unit;
  if (profile->unit == PA_UNIT_SECONDS)
    profile->period = find_period (profile);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe_cells (const PaProfile *profile, Row *parsed, PaRow *row)
{
  gboolean is_listed = fits_columns (profile, parsed);
  for (guint i = 0; i < parsed->n_cells; i++) {
    PaCellKind kind = is_listed ? profile->columns[i] : i == 0 ? PA_CELL_INCLUSIVE : PA_CELL_OTHER;
    gboolean is_share = kind == PA_CELL_SELF_SHARE || kind == PA_CELL_INCLUSIVE_SHARE;
    if (i == 0 && row->kind == PA_ROW_SUMMARY)
      kind = PA_CELL_TOTAL;
    pa_row_add_cell (row, kind, parsed->cells[i].text,
                     parsed->cells[i].value / (is_share ? 100 : 1));
  }
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  Row parsed;
  PaSpan file = { 0 };
  double number;
  if (line->place == profile->header_place) {
    row->kind = PA_ROW_HEADER;
  } else if (parse_title (line->text) != VIEW_NONE) {
    row->kind = PA_ROW_TITLE;
  } else if (parse_row (line->text, profile->dialect, &parsed)) {
    row->kind = line->place == profile->total_place ? PA_ROW_SUMMARY
                : fits_columns (profile, &parsed)   ? PA_ROW_FUNCTION
                                                    : PA_ROW_FRAME;
    pa_span_take_prefix (&parsed.name, "*");
    take_source (&parsed.name, &file, &number);
    if (profile->dialect == NAME_IS_FIRST)
      pa_row_add_name (row, profile, parsed.name);
    describe_cells (profile, &parsed, row);
    if (profile->dialect != NAME_IS_FIRST)
      pa_row_add_name (row, profile, parsed.name);
    pa_row_add_cell (row, PA_CELL_SOURCE, file, PA_UNKNOWN);
  }
}

const PaReader pa_gprofng_reader = { &gprofng_format, opens, read_report, describe };
