/* gprof's flat profile:
 *
 *     %   cumulative   self              self     total
 *    time   seconds   seconds    calls  ms/call  ms/call  name
 *    60.10      0.30     0.30      500     0.60     0.75  scan
 *    40.07      0.50     0.20                             main
 */
#include "base/i18n.h"
#include "formats/gprof/gprof-tables.h"

/* A time per call says enough once rounding moves it by no more than this part. */
#define USEFUL_PRECISION 0.05
/* The shares of a whole table add up to as much as 101%. */
#define LARGEST_SHARE 1.02

double
pa_gprof_flat_get_skipped (double cumulative_before, const PaGprofRow *row)
{
  double skipped = row->cumulative.value - row->self.value - cumulative_before;
  double error =
      2 * pa_gprof_figure_get_error (row->cumulative) + pa_gprof_figure_get_error (row->self);
  return fabs (skipped) > error ? skipped : 0;
}

static void
doubt (PaGprofTables *tables, PaPlace place)
{
  if (!tables->flat_was_doubted)
    pa_profile_warn (tables->profile, place, "%s",
                     _ ("the figures do not add up here: rows are missing or were edited"));
  tables->flat_was_doubted = TRUE;
}

static void
check_cumulative (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  PaProfile *profile = tables->profile;
  double skipped = pa_gprof_flat_get_skipped (tables->cumulative / tables->scale, row);
  if (skipped == 0)
    return;
  gboolean is_explained =
      skipped > 0 && (tables->flats->len == 0 || (profile->flags & PA_PROFILE_CUT_OFF));
  if (skipped > 0) {
    tables->flat_has_holes = TRUE;
    pa_profile_mark_cut_off (profile, place);
  }
  if (!is_explained)
    doubt (tables, place);
}

static void
check_share (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  pa_gprof_estimate_add (&tables->flat_estimate, row->self.value * tables->scale,
                         pa_gprof_figure_get_error (row->self) * tables->scale, row->share);
  tables->share_error += pa_gprof_figure_get_error (row->share) / 100;
  if (!pa_gprof_estimate_is_consistent (&tables->flat_estimate))
    doubt (tables, place);
}

/* Without the header, the unit is the power of 1000 that makes the row's own figures agree. */
static void
infer_per_call_unit (PaGprofTables *tables, const PaGprofFlat *flat)
{
  double unit = flat->self / (flat->calls * flat->self_per_call);
  if (tables->per_call_unit == 0 && unit > 0 && isfinite (unit))
    tables->per_call_unit = pow (1000, round (log10 (unit) / 3));
}

static void
add_namesake (PaGprofTables *tables, PaGprofFlat *flat)
{
  PaGprofNamesakes *namesakes = pa_gprof_get_namesakes (tables, flat->id.function);
  PaGprofFlat *last = namesakes->last_flat;
  /* Old versions print no address after the line. */
  if (last && flat->id.file && last->id.file == flat->id.file && last->id.line != flat->id.line)
    tables->profile->flags |= PA_PROFILE_BY_LINE;
  *(last ? &last->namesake : &namesakes->first_flat) = flat;
  namesakes->last_flat = flat;
}

void
pa_gprof_flat_add (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  check_cumulative (tables, row, place);
  check_share (tables, row, place);
  PaGprofFlat *flat = pa_arena_new0 (tables->arena, PaGprofFlat);
  *flat = (PaGprofFlat){
    .id = pa_gprof_identify (tables, &row->name),
    .place = place,
    .self = row->self.value * tables->scale,
    .share = row->share.value / 100,
    .calls = row->calls.value,
    .recursive_calls = row->recursive_calls.value,
    .self_per_call = row->self_per_call.value,
    .total_per_call = row->total_per_call.value,
    .per_call_error = pa_gprof_figure_get_error (row->total_per_call),
  };
  if (!pa_is_known (flat->self))
    tables->profile->flags |= PA_PROFILE_BROKEN_TIMER;
  infer_per_call_unit (tables, flat);
  add_namesake (tables, flat);
  g_ptr_array_add (tables->flats, flat);
  tables->has_flat = TRUE;
  tables->last_share = row->share.value;
  tables->cumulative = row->cumulative.value * tables->scale;
}

/* The time per call gives the inclusive time where it is finer than the graph's two decimals, or
 * where there is no entry and it has a few digits. */
static void
apply_time_per_call (const PaGprofTables *tables, const PaGprofFlat *flat)
{
  PaFunction *function = flat->id.function;
  double inclusive = flat->calls * flat->total_per_call * tables->per_call_unit;
  double error = flat->calls * flat->per_call_error * tables->per_call_unit;
  gboolean is_finer = error < PA_GPROF_SECONDS_ERROR * tables->scale;
  gboolean is_useful = !pa_is_known (function->inclusive) && error <= inclusive * USEFUL_PRECISION;
  if (!(error > 0) || !pa_is_known (inclusive) || !(is_finer || is_useful)
      || inclusive - error > tables->profile->total * LARGEST_SHARE + PA_GPROF_SECONDS_ERROR)
    return;
  gboolean is_leaf = flat->total_per_call == flat->self_per_call && flat->self > 0;
  function->inclusive = is_leaf ? flat->self : MAX (inclusive, flat->self);
  tables->profile->flags |= PA_PROFILE_PROPAGATED;
}

static void
apply_function_row (const PaGprofTables *tables, const PaGprofFlat *flat)
{
  PaFunction *function = flat->id.function;
  function->place = flat->place;
  function->self = flat->self;
  if (function->inclusive < function->self)
    function->inclusive = function->self;
  if (pa_is_known (flat->calls))
    function->calls = flat->calls;
  if (flat->recursive_calls > 0) {
    function->recursive_calls = flat->recursive_calls;
    function->flags |= PA_FUNCTION_RECURSIVE;
  }
  if (flat->id.cycle)
    function->cycle = flat->id.cycle;
  if (flat->id.file) {
    function->file = flat->id.file;
    function->source_line = flat->id.line;
  }
  apply_time_per_call (tables, flat);
}

/* The count sits on a function's first line, and includes its calls to itself. */
static void
apply_line_row (const PaGprofFlat *flat)
{
  PaFunction *function = flat->id.function;
  if (pa_is_known (flat->self))
    pa_accumulate (&function->self, flat->self);
  if (pa_is_known (flat->calls))
    function->calls = MAX (flat->calls - pa_or_zero (function->recursive_calls), 0);
  if (!function->file || pa_is_known (flat->calls)) {
    function->file = flat->id.file;
    function->source_line = flat->id.line;
  }
  pa_function_offer_row (function, flat->place, flat->self);
}

static guint
hash_source (gconstpointer key)
{
  const PaGprofIdentity *id = key;
  return id->function->index * 2654435761U + id->line;
}

static gboolean
equal_sources (gconstpointer a, gconstpointer b)
{
  const PaGprofIdentity *left = a;
  const PaGprofIdentity *right = b;
  return left->function == right->function && left->file == right->file
         && left->line == right->line;
}

/* A line that the compiler split has a row for each piece; the first is its costliest. */
static void
add_source_cost (GArray *costs, GHashTable *positions, PaGprofFlat *flat)
{
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, &flat->id));
  if (position > 0) {
    g_array_index (costs, PaSourceCost, position - 1).self += flat->self;
    return;
  }
  PaSourceCost cost = {
    flat->id.function, flat->id.file, flat->id.line, flat->self, flat->place, NULL, 0
  };
  g_array_append_val (costs, cost);
  g_hash_table_insert (positions, &flat->id, GUINT_TO_POINTER (costs->len));
}

static void
apply_line_rows (const PaGprofTables *tables)
{
  for (guint i = 0; i < tables->flats->len; i++) {
    const PaGprofFlat *flat = g_ptr_array_index (tables->flats, i);
    flat->id.function->self = PA_UNKNOWN;
    flat->id.function->place = PA_NOWHERE;
  }
  g_autoptr (GHashTable) positions = g_hash_table_new (hash_source, equal_sources);
  for (guint i = 0; i < tables->flats->len; i++) {
    PaGprofFlat *flat = g_ptr_array_index (tables->flats, i);
    apply_line_row (flat);
    if (flat->id.file && flat->self > 0)
      add_source_cost (tables->profile->source_costs, positions, flat);
  }
}

void
pa_gprof_flat_apply (PaGprofTables *tables)
{
  if (tables->profile->flags & PA_PROFILE_BY_LINE) {
    apply_line_rows (tables);
    return;
  }
  for (guint i = 0; i < tables->flats->len; i++)
    apply_function_row (tables, g_ptr_array_index (tables->flats, i));
}
