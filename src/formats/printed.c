/* Reads the text that is printed for pprof's, speedscope's and V8's own files:
 *
 *   cpuprofile profile, as printed by profadvise
 *   Type: wall
 *   Total: 2.00s in 200 samples
 *
 *     self  self%  total total%  function
 *    1.50s  75.0%  1.50s  75.0%  add @ shop.js:1        the line of its definition
 *
 *     self  self%   line  in function
 *    1.40s  70.0%      3  add @ shop.js:1
 *
 *    total   self depth   from  call tree
 *    2.00s  0.50s     1      -  fill @ shop.js:5
 *    1.50s  1.50s     2      6   add @ shop.js:1        called from line 6 of fill */
#include "formats/printed.h"

#include "base/i18n.h"
#include "formats/pprof/pprof-kind.h"
#include "formats/pprof/pprof.h"
#include "formats/script.h"
#include "model/heap.h"

static const char *const columns[PA_N_CELL_KINDS] = {
  [PA_CELL_SELF] = "self",
  [PA_CELL_SELF_SHARE] = "self%",
  [PA_CELL_INCLUSIVE] = "total",
  [PA_CELL_INCLUSIVE_SHARE] = "total%",
};

const PaFormat pa_cpuprofile_format = {
  .name = "cpuprofile",
  .tool = "V8",
  .traits = PA_TRAIT_OWN_RUNTIME,
  .columns = columns,
};

const PaFormat pa_speedscope_format = {
  .name = "speedscope",
  .traits = PA_TRAIT_OWN_RUNTIME,
  .title = N_ ("speedscope profile"),
  .columns = columns,
};

static const char *const metric_names[] = { PA_METRIC_ALLOCATED, PA_METRIC_HELD };

typedef enum { TABLE_NONE, TABLE_FUNCTIONS, TABLE_LINES, TABLE_TREE } Table;

typedef struct {
  PaRow cells; /* all before the name */
  double depth;
  double line; /* that has the cost, or that of the call */
  double metrics[G_N_ELEMENTS (metric_names)];
  guint n_metrics;
  PaScriptName name;
  PaSpan position;
  gboolean is_inlined;
  gboolean is_thread;
} Row;

typedef struct {
  PaListing listing;
  GHashTable *functions;
  Table table;
  GPtrArray *path; /* of nodes, from the root to the last row's */
  GArray *stated;  /* of Stated */
} Reader;

/* What the table says of a function, which stands even where the tree is cut off. */
typedef struct {
  PaFunction *function;
  double self;
  double inclusive;
} Stated;

static Table
parse_header (PaSpan text)
{
  if (pa_is_digit (*text.start))
    return TABLE_NONE;
  if (pa_span_has_suffix (text, " " PA_PRINTED_TREE) && pa_span_find (text, " depth "))
    return TABLE_TREE;
  if (!pa_span_has_suffix (text, " " PA_PRINTED_FUNCTIONS) || !pa_span_find (text, "% "))
    return TABLE_NONE;
  return pa_span_has_suffix (text, " " PA_PRINTED_LINES) ? TABLE_LINES : TABLE_FUNCTIONS;
}

static gboolean
take_cell (PaSpan *text, PaCellKind kind, PaRow *cells)
{
  PaAmount amount;
  gboolean is_share = kind == PA_CELL_SELF_SHARE || kind == PA_CELL_INCLUSIVE_SHARE;
  if (!(is_share ? pa_span_take_share (text, &amount) : pa_span_take_amount (text, FALSE, &amount)))
    return FALSE;
  pa_row_add_cell (cells, kind, amount.text, amount.value);
  return TRUE;
}

static gboolean
take_integer (PaSpan *text, double *value)
{
  PaSpan word = pa_span_take_token (text);
  *value = 0;
  return (pa_span_is (word, "-") || pa_span_to_number (word, PA_NUMBER_INTEGER, value))
         && *value <= G_MAXINT;
}

static void
take_metrics (PaSpan *text, Row *row)
{
  PaAmount amount;
  for (PaSpan rest = *text;
       row->n_metrics < G_N_ELEMENTS (metric_names) && pa_span_take_amount (&rest, FALSE, &amount)
       && amount.unit == PA_UNIT_BYTES;
       *text = rest) {
    pa_row_add_cell (&row->cells, row->n_metrics == 0 ? PA_CELL_ALLOCATED : PA_CELL_HELD,
                     amount.text, amount.value);
    row->metrics[row->n_metrics++] = amount.value;
  }
}

static gboolean
take_figures (PaSpan *text, Table table, Row *row)
{
  PaRow *cells = &row->cells;
  if (table == TABLE_TREE)
    return take_cell (text, PA_CELL_INCLUSIVE, cells) && take_cell (text, PA_CELL_SELF, cells)
           && take_integer (text, &row->depth) && take_integer (text, &row->line);
  if (!take_cell (text, PA_CELL_SELF, cells) || !take_cell (text, PA_CELL_SELF_SHARE, cells))
    return FALSE;
  if (table == TABLE_LINES)
    return take_integer (text, &row->line);
  if (!take_cell (text, PA_CELL_INCLUSIVE, cells)
      || !take_cell (text, PA_CELL_INCLUSIVE_SHARE, cells))
    return FALSE;
  take_metrics (text, row);
  return TRUE;
}

static gboolean
parse_row (PaSpan text, Table table, Row *row)
{
  *row = (Row){ 0 };
  if (table == TABLE_NONE || !take_figures (&text, table, row))
    return FALSE;
  text = pa_span_strip (text);
  row->is_thread = row->depth == 1 && pa_span_take_prefix (&text, PA_PRINTED_THREAD);
  row->is_inlined = pa_span_take_suffix (&text, " (inline)");
  const char *at = row->is_thread ? NULL : pa_span_find_last (text, PA_PRINTED_AT);
  row->name.name = pa_span_strip ((PaSpan){ text.start, at ? at : text.end });
  row->position = (PaSpan){ at ? at + strlen (PA_PRINTED_AT) : text.end, text.end };
  pa_script_name_locate (&row->name, row->position);
  return row->is_thread || !pa_span_is_empty (row->name.name);
}

static PaFunction *
ensure_function (const Reader *reader, const Row *row)
{
  PaFunction *function =
      pa_script_ensure_function (reader->listing.profile, reader->functions, row->name);
  function->flags |= row->is_inlined ? PA_FUNCTION_INLINED : 0;
  return function;
}

static void
add_function (const Reader *reader, const Row *row, PaPlace place)
{
  Stated stated = { ensure_function (reader, row), pa_row_get_value (&row->cells, PA_CELL_SELF),
                    pa_row_get_value (&row->cells, PA_CELL_INCLUSIVE) };
  stated.function->place = place;
  g_array_append_val (reader->stated, stated);
  for (guint i = 0; i < row->n_metrics; i++) {
    PaMetric *metric = pa_profile_ensure_metric (reader->listing.profile, metric_names[i]);
    pa_metric_add (metric, stated.function, row->metrics[i], place);
    pa_accumulate (&metric->total, row->metrics[i]);
  }
}

static void
add_line (const Reader *reader, const Row *row, PaPlace place)
{
  PaFunction *function = ensure_function (reader, row);
  PaSourceCost cost = { .function = function,
                        .file = function->file,
                        .line = (guint)row->line,
                        .self = pa_row_get_value (&row->cells, PA_CELL_SELF),
                        .place = place };
  if (cost.file)
    g_array_append_val (reader->listing.profile->source_costs, cost);
}

static gboolean
add_node (const Reader *reader, const Row *row, PaPlace place)
{
  PaProfile *profile = reader->listing.profile;
  if (row->depth < 1 || row->depth > reader->path->len)
    return FALSE;
  g_ptr_array_set_size (reader->path, (int)row->depth);
  PaNode *caller = reader->path->pdata[reader->path->len - 1];
  PaNode *node = pa_profile_add_node (profile, caller,
                                      row->is_thread ? NULL : ensure_function (reader, row), place);
  node->self = pa_row_get_value (&row->cells, PA_CELL_SELF);
  if (caller->function && caller->function->file)
    node->call_site =
        pa_profile_intern_position (profile, pa_span (caller->function->file), row->line);
  if (row->is_thread) {
    PaThread *thread = pa_profile_add_thread (profile, row->name.name, place);
    thread->cost = pa_row_get_value (&row->cells, PA_CELL_INCLUSIVE);
    thread->node = node;
  }
  g_ptr_array_add (reader->path, node);
  return TRUE;
}

static gboolean
add_row (const Reader *reader, PaSpan text, PaPlace place)
{
  Row row;
  if (!parse_row (text, reader->table, &row))
    return FALSE;
  if (reader->table == TABLE_TREE)
    return add_node (reader, &row, place);
  (reader->table == TABLE_LINES ? add_line : add_function) (reader, &row, place);
  return TRUE;
}

/* "Total: 2.00s in 200 samples" */
static gboolean
parse_total (PaSpan text, PaAmount *total, PaAmount *samples)
{
  *samples = (PaAmount){ .text = { text.end, text.end }, .value = PA_UNKNOWN };
  if (!pa_span_take_prefix (&text, "Total:") || !pa_span_take_amount (&text, FALSE, total))
    return FALSE;
  if (pa_span_is (pa_span_take_token (&text), "in"))
    pa_span_take_amount (&text, FALSE, samples);
  return TRUE;
}

static gboolean
read_preamble (Reader *reader)
{
  PaListing *listing = &reader->listing;
  PaProfile *profile = listing->profile;
  PaAmount total, samples;
  if (!pa_listing_next (listing))
    return FALSE;
  while (pa_listing_next (listing) && pa_pprof_read_preamble (profile, listing->text))
    continue;
  if (!parse_total (listing->text, &total, &samples))
    return FALSE;
  profile->total = total.value;
  profile->unit = total.has_unit || !pa_is_known (samples.value) ? total.unit : PA_UNIT_SAMPLES;
  profile->samples = samples.value;
  profile->total_place = listing->line.place;
  profile->samples_place = pa_is_known (samples.value) ? listing->line.place : PA_NOWHERE;
  pa_listing_keep (listing);
  return TRUE;
}

static gboolean
read_line (Reader *reader)
{
  PaListing *listing = &reader->listing;
  Table table = parse_header (listing->text);
  if (table > reader->table) {
    if (reader->table == TABLE_NONE)
      listing->profile->header_place = listing->line.place;
    reader->table = table;
    pa_listing_keep (listing);
  } else if (add_row (reader, listing->text, listing->line.place)) {
    pa_listing_keep_row (listing);
  } else {
    return !pa_span_has_suffix (listing->text, PA_PRINTED_TITLE)
           && pa_listing_pass (listing, pa_is_digit (*listing->text.start));
  }
  return TRUE;
}

static void
settle (const Reader *reader)
{
  PaProfile *profile = reader->listing.profile;
  pa_node_sum_inclusive (profile->root);
  pa_profile_sum_tree (profile);
  for (guint i = 0; i < reader->stated->len; i++) {
    const Stated *stated = &g_array_index (reader->stated, Stated, i);
    stated->function->self = stated->self;
    stated->function->inclusive = stated->inclusive;
  }
  if (profile->root->children)
    profile->flags |= PA_PROFILE_CALL_GRAPH;
  if (profile->root->inclusive >= 0.98 * profile->total)
    profile->flags |= PA_PROFILE_STACKS;
  else
    pa_profile_mark_cut_off (profile, profile->last);
  pa_pprof_settle_kind (profile, PA_PPROF_WITH_UNIT);
  profile->period = PA_UNKNOWN;
  if (profile->flags & PA_PROFILE_WALL_CLOCK)
    profile->event = NULL;
}

static void
read_listing (PaCursor *cursor, const PaFormat *format, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, format);
  g_autoptr (GHashTable) functions = pa_script_table_new ();
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  g_autoptr (GArray) stated = g_array_new (FALSE, FALSE, sizeof (Stated));
  Reader reader = { .listing = { .profile = profile, .cursor = cursor },
                    .functions = functions,
                    .path = path,
                    .stated = stated };
  g_ptr_array_add (path, pa_profile_ensure_root (profile));
  if (!read_preamble (&reader))
    return;
  while (pa_listing_next (&reader.listing) && read_line (&reader))
    continue;
  if (profile->functions->len == 0)
    return;
  settle (&reader);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe_row (const PaProfile *profile, const Row *parsed, Table table, PaRow *row)
{
  *row = parsed->cells;
  row->kind = parsed->is_thread      ? PA_ROW_THREAD
              : table == TABLE_TREE  ? PA_ROW_FRAME
              : table == TABLE_LINES ? PA_ROW_SOURCE_LINE
                                     : PA_ROW_FUNCTION;
  row->function = parsed->is_thread ? NULL : pa_script_find_function (profile, parsed->name);
  pa_row_add_cell (row, PA_CELL_NAME, parsed->name.name, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_SOURCE, parsed->position, PA_UNKNOWN);
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  PaAmount total, samples;
  Row parsed;
  if (pa_span_has_suffix (text, PA_PRINTED_TITLE)) {
    row->kind = PA_ROW_TITLE;
  } else if (parse_total (text, &total, &samples)) {
    row->kind = PA_ROW_SUMMARY;
    pa_row_add_cell (row, PA_CELL_TOTAL, total.text, total.value);
    pa_row_add_cell (row, PA_CELL_SAMPLES, samples.text, samples.value);
  } else if (!pa_span_is_empty (text) && parse_header (text) != TABLE_NONE) {
    row->kind = PA_ROW_HEADER;
  }
  for (Table table = TABLE_FUNCTIONS; table <= TABLE_TREE && row->kind == PA_ROW_OTHER; table++) {
    if (parse_row (text, table, &parsed))
      describe_row (profile, &parsed, table, row);
  }
}

#define DEFINE_READER(name)                                                                     \
  static gboolean name##_opens (PaSpan line)                                                    \
  {                                                                                             \
    return pa_span_is (line, #name PA_PRINTED_TITLE);                                           \
  }                                                                                             \
  static void name##_read (PaCursor *cursor, GPtrArray *profiles)                               \
  {                                                                                             \
    read_listing (cursor, &pa_##name##_format, profiles);                                       \
  }                                                                                             \
  const PaReader pa_printed_##name##_reader = { &pa_##name##_format, name##_opens, name##_read, \
                                                describe }

DEFINE_READER (pprof);
DEFINE_READER (cpuprofile);
DEFINE_READER (speedscope);
