/* A gprof report's total and sampling period, from what it states or else from its shares; and the
 * times that those shares give more finely than the seconds. */
#include "formats/gprof/gprof-tables.h"

/* Shares that add up to this are a whole table, near enough. */
#define WHOLE_SHARE 0.995
/* Samples outside every function are in the total and in no entry, so a whole graph may fall this
 * far short. */
#define WHOLE_GRAPH_SHARE 0.9
/* How far totals may differ before they are taken to disagree. */
#define AGREEMENT 1.05
/* gprof's own shares can be this much too high, so a smaller difference is left alone. */
#define VISIBLE_SHARE 0.01

PaGprofEstimate
pa_gprof_estimate_start (void)
{
  return (PaGprofEstimate){ .highest = INFINITY };
}

void
pa_gprof_estimate_add (PaGprofEstimate *estimate, double time, double error, PaGprofFigure share)
{
  if (!pa_is_known (time) || !(share.value > 0))
    return;
  double share_error = pa_gprof_figure_get_error (share);
  estimate->time += time;
  estimate->share += share.value / 100;
  estimate->lowest = MAX (estimate->lowest, 100 * (time - error) / (share.value + share_error));
  if (share.value > share_error)
    estimate->highest = MIN (estimate->highest, 100 * (time + error) / (share.value - share_error));
}

gboolean
pa_gprof_estimate_is_consistent (const PaGprofEstimate *estimate)
{
  return estimate->lowest <= estimate->highest * AGREEMENT;
}

static double
get_estimate (const PaGprofEstimate *estimate)
{
  double total = pa_ratio (estimate->time, estimate->share);
  if (estimate->lowest <= estimate->highest)
    return CLAMP (total, estimate->lowest, estimate->highest);
  return total;
}

static const PaGprofFlat *
get_last_flat (const PaGprofTables *tables)
{
  return g_ptr_array_index (tables->flats, tables->flats->len - 1);
}

/* The rows are sorted, so after one without time the cumulative figure cannot grow. */
static gboolean
flat_reaches_total (const PaGprofTables *tables)
{
  const PaGprofEstimate *estimate = &tables->flat_estimate;
  double share = tables->flat_has_holes ? tables->cumulative / get_estimate (estimate)
                                        : estimate->share + tables->share_error;
  if (get_last_flat (tables)->self == 0 && tables->last_share == 0)
    return TRUE;
  return share >= WHOLE_SHARE;
}

static void
estimate_total (const PaGprofTables *tables)
{
  PaProfile *profile = tables->profile;
  profile->total = get_estimate (tables->flat_estimate.share > 0 ? &tables->flat_estimate
                                                                 : &tables->graph_estimate);
  if (profile->total < tables->cumulative)
    profile->total = tables->cumulative;
  if (pa_is_known (profile->total))
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
}

static void
choose_total (const PaGprofTables *tables)
{
  PaProfile *profile = tables->profile;
  gboolean has_rows = tables->flats->len > 0;
  if (has_rows && flat_reaches_total (tables)) {
    profile->total = tables->cumulative;
    if (!tables->has_no_time)
      profile->total_place = get_last_flat (tables)->place;
    return;
  }
  if (has_rows)
    pa_profile_mark_cut_off (profile, get_last_flat (tables)->place);
  if (pa_is_known (tables->stated_total)) {
    profile->total = tables->stated_total;
    profile->total_place = tables->granularity_place;
  } else if (tables->has_no_time || (tables->has_flat && !has_rows && tables->nodes->len == 0)) {
    profile->total = 0;
  } else {
    estimate_total (tables);
  }
}

/* The granularity line gives one sample's share of the total, both rounded. Timers tick at round
 * rates, so a power of ten that fits them is the period. */
static double
get_implied_period (double share, double total)
{
  const double error = 0.005;
  const double fewest_digits = 0.1;
  if (!(share > 0 && total > 0))
    return PA_UNKNOWN;
  double period = share / 100 * total;
  double round_period = pow (10, round (log10 (period)));
  if (fabs (period / round_period - 1) <= 2 * (error / share + error / total))
    return round_period;
  return share >= fewest_digits ? period : PA_UNKNOWN;
}

/* Entries that are lost without trace still show as time that no entry owns. */
static void
check_graph_is_whole (const PaGprofTables *tables)
{
  double seen = 0;
  PaPlace last = 0;
  for (guint i = 0; i < tables->nodes->len; i++) {
    const PaGprofNode *node = g_ptr_array_index (tables->nodes, i);
    seen += node->id.function ? pa_or_zero (node->self) + PA_GPROF_SECONDS_ERROR : 0;
    last = MAX (last, node->place);
  }
  if (seen < tables->profile->total * WHOLE_GRAPH_SHARE)
    pa_profile_mark_cut_off (tables->profile, last);
}

void
pa_gprof_set_total (PaGprofTables *tables)
{
  PaProfile *profile = tables->profile;
  if (!(profile->flags & PA_PROFILE_BROKEN_TIMER))
    choose_total (tables);
  if (profile->samples_place == PA_NOWHERE) {
    profile->period = get_implied_period (tables->sample_share, tables->stated_total);
    if (pa_is_known (profile->period))
      profile->samples_place = tables->granularity_place;
  }
  if (!tables->has_flat && tables->nodes->len > 0 && !tables->has_unlisted
      && !(profile->flags & PA_PROFILE_BY_LINE))
    check_graph_is_whole (tables);
}

/* The time that SHARE stands for, if TIME would show as another share and is the same but for the
 * rounding of N_FIGURES. Else TIME. */
static double
follow_share (const PaGprofTables *tables, double time, guint n_figures, double share)
{
  double total = tables->profile->total, finer = share * total, gap = fabs (finer - time);
  /* The total is rounded too. */
  double error = (n_figures + share) * PA_GPROF_SECONDS_ERROR * tables->scale;
  return gap > VISIBLE_SHARE * total && gap <= error && share <= 1 ? finer : time;
}

static void
follow_graph_shares (const PaGprofTables *tables)
{
  for (guint i = 0; i < tables->nodes->len; i++) {
    const PaGprofNode *node = g_ptr_array_index (tables->nodes, i);
    PaFunction *function = node->id.function;
    if (!function)
      continue;
    gboolean is_leaf = function->inclusive == function->self;
    function->inclusive = follow_share (tables, function->inclusive, 2, node->share);
    if (function->self > function->inclusive || is_leaf)
      function->self = function->inclusive;
  }
}

static void
follow_flat_shares (const PaGprofTables *tables)
{
  for (guint i = 0; i < tables->flats->len; i++) {
    const PaGprofFlat *flat = g_ptr_array_index (tables->flats, i);
    PaFunction *function = flat->id.function;
    gboolean is_leaf = function->inclusive == function->self;
    function->self = follow_share (tables, flat->self, 1, flat->share);
    if (function->inclusive < function->self || is_leaf)
      function->inclusive = function->self;
  }
}

void
pa_gprof_follow_shares (const PaGprofTables *tables)
{
  const PaProfile *profile = tables->profile;
  /* Of a function's own time, its children's and the total. */
  double most_rounding = 3 * PA_GPROF_SECONDS_ERROR * tables->scale;
  if (profile->flags & PA_PROFILE_BY_LINE || most_rounding <= VISIBLE_SHARE * profile->total)
    return;
  g_autofree double *before = g_new (double, profile->functions->len + 1);
  for (guint i = 0; i < profile->functions->len; i++)
    before[i] = ((const PaFunction *)profile->functions->pdata[i])->inclusive;
  follow_graph_shares (tables);
  follow_flat_shares (tables);
  /* Each caller keeps its part. */
  for (guint i = 0; i < profile->arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (profile->arcs, i);
    if (before[arc->callee->index] > 0 && !arc->callee->cycle)
      arc->cost *= arc->callee->inclusive / before[arc->callee->index];
  }
}
