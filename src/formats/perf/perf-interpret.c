/* Works out how the call chains of perf report are meant. Nothing in a report says whether they run
 * to the callees or to the callers, or whether a share is of the total or of the parent: the
 * figures have to tell. */
#include "formats/perf/perf-chain.h"

/* In percent: what rounding can add to a sum of many branches, and to a sum of few. */
#define SLACK 0.5
#define ROUNDING 0.05

static gboolean
is_head (const PaChains *chains, guint index)
{
  return pa_chains_get_frame (chains, index)->parent == index;
}

static void
sum_below (PaChains *chains)
{
  for (guint i = 0; i < chains->frames->len; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    frame->below = 0;
    if (!is_head (chains, i))
      pa_chains_get_frame (chains, frame->parent)->below += pa_or_zero (frame->value);
  }
}

/* A frame of a flat chain, as a step in the paths that the row's chains share. */
typedef struct {
  gint64 key;    /* its parent's twin and its function */
  guint twin;    /* the first frame with the same path */
  double whole;  /* the figure of the chain that ends here */
  double longer; /* the cost of the chains that go on from here */
} Step;

static void
find_twins (const PaChains *chains, Step *steps)
{
  g_autoptr (GHashTable) paths = g_hash_table_new (g_int64_hash, g_int64_equal);
  for (guint i = 0; i < chains->frames->len; i++) {
    const PaChainFrame *frame = pa_chains_get_frame (chains, i);
    steps[i].twin = i;
    if (is_head (chains, i))
      continue;
    steps[i].key = (gint64)steps[frame->parent].twin * chains->profile->functions->len
                   + frame->function->index;
    const Step *twin = g_hash_table_lookup (paths, &steps[i].key);
    if (twin)
      steps[i].twin = twin->twin;
    else
      g_hash_table_insert (paths, &steps[i].key, &steps[i]);
  }
}

static gboolean
is_top (const PaChains *chains, guint index)
{
  return !is_head (chains, index) && is_head (chains, pa_chains_get_frame (chains, index)->parent);
}

static guint
find_flat_end (const PaChains *chains, guint index)
{
  while (index + 1 < chains->frames->len
         && pa_chains_get_frame (chains, index + 1)->parent == index)
    index++;
  return index;
}

/* The figure of a flat chain includes the longer chains that start like it. */
static void
separate_flat_chains (PaChains *chains)
{
  guint count = chains->frames->len;
  g_autofree Step *steps = g_new0 (Step, count);
  find_twins (chains, steps);
  for (guint i = 0; i < count; i++) {
    if (is_top (chains, i))
      steps[steps[find_flat_end (chains, i)].twin].whole = pa_chains_get_frame (chains, i)->value;
  }
  for (guint i = count; i-- > 0;) {
    guint parent = steps[pa_chains_get_frame (chains, i)->parent].twin;
    steps[parent].longer += fmax (steps[i].whole, steps[i].longer);
  }
  for (guint i = 0; i < count; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    if (is_top (chains, i))
      frame->value = fmax (0, frame->value - steps[steps[find_flat_end (chains, i)].twin].longer);
  }
}

/* Branches that add up to more than their parent are shares of it. */
static gboolean
is_fractal (const PaChains *chains)
{
  gssize votes = 0;
  double value = 0;
  for (guint i = 0; i < chains->frames->len; i++) {
    const PaChainFrame *frame = pa_chains_get_frame (chains, i);
    value = pa_is_known (frame->value) ? frame->value : value;
    if (frame->below > value + SLACK)
      votes++;
    else if (frame->below > 0 && frame->below < 100 - SLACK)
      votes--;
  }
  return votes > 0;
}

/* The percent that one sample or event stands for, from the row whose chains are most complete. */
static double
find_count_scale (const PaChains *chains)
{
  double scale = PA_UNKNOWN;
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainRow *row = pa_chains_get_row (chains, i);
    guint first = row->head;
    while (first + 1 < row->end && pa_chains_get_frame (chains, first)->below == 0)
      first++;
    double value = pa_chains_get_frame (chains, row->head)->value;
    if (value >= 1 || !pa_is_known (scale))
      scale = fmin (scale, pa_ratio (value, pa_chains_get_frame (chains, first)->below));
  }
  return pa_or_zero (scale);
}

static void
make_shares (PaChains *chains)
{
  double scale = chains->has_counts ? find_count_scale (chains) : 1;
  for (guint i = 0; i < chains->frames->len; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    double whole = pa_chains_get_frame (chains, frame->parent)->value;
    /* A frame without a figure has its parent's. */
    if (!is_head (chains, i))
      frame->value = fmin (whole, frame->value * (chains->is_fractal ? whole / 100 : scale));
  }
}

/* What a row's chains show of their direction. */
typedef struct {
  double arriving; /* in paths from elsewhere that end at the row's function */
  double leaving;  /* in paths that go on from the row's function */
  double foreign;  /* in all paths from elsewhere */
  gboolean starts_here;
} Flow;

static Flow
measure_flow (const PaChains *chains, const PaChainRow *row)
{
  const PaFunction *own = pa_chains_get_frame (chains, row->head)->function;
  Flow flow = { 0 };
  gboolean is_foreign = FALSE;
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaChainFrame *frame = pa_chains_get_frame (chains, i);
    if (frame->parent == row->head) {
      is_foreign = frame->function != own;
      flow.starts_here |= !is_foreign;
      flow.foreign += is_foreign ? frame->value : 0;
      flow.leaving += is_foreign ? 0 : frame->below;
    } else if (is_foreign && frame->function == own) {
      flow.arriving += frame->value - frame->below;
    }
  }
  return flow;
}

/* If chains mostly start with their row's function, one that never reaches it was cut short by the
 * threshold, or spells an address differently, and says nothing of the direction. */
static gboolean
mostly_starts_with_row (const PaChains *chains)
{
  double votes = 0;
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainRow *row = pa_chains_get_row (chains, i);
    Flow flow = measure_flow (chains, row);
    votes += flow.starts_here ? flow.leaving : -flow.foreign;
  }
  return votes > 0;
}

/* Only callers can carry a row's self cost away from its function. */
static gboolean
runs_to_callers (const PaChains *chains)
{
  gboolean shows_row = mostly_starts_with_row (chains);
  double votes = 0;
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainRow *row = pa_chains_get_row (chains, i);
    Flow flow = measure_flow (chains, row);
    double in_callees = pa_chains_get_frame (chains, row->head)->value - row->self;
    double onward =
        shows_row || flow.starts_here || flow.arriving > 0 ? flow.leaving : flow.foreign;
    votes += fmax (0, onward - in_callees - ROUNDING) - flow.arriving;
  }
  return votes > 0;
}

/* perf drops the first frame when the first sort key is the symbol. */
static gboolean
omits_own_function (const PaChains *chains, const PaChainRow *row)
{
  Flow flow = measure_flow (chains, row);
  if (!chains->runs_to_callers)
    return chains->has_children && !flow.starts_here && flow.foreign > row->self + ROUNDING;
  return flow.foreign > 0
         && !(pa_chains_get_frame (chains, row->head + 1)->function->flags & PA_FUNCTION_INLINED);
}

static void
scale_row (PaChains *chains, PaChainRow *row)
{
  for (guint i = row->head; i < row->end; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    frame->value *= pa_or_zero (row->scale);
    frame->below *= pa_or_zero (row->scale);
  }
}

void
pa_chains_interpret (PaChains *chains)
{
  pa_chains_match_names (chains);
  if (chains->is_flat)
    separate_flat_chains (chains);
  sum_below (chains);
  chains->is_fractal = !chains->has_counts && !chains->is_flat && is_fractal (chains);
  make_shares (chains);
  sum_below (chains);
  chains->runs_to_callers = runs_to_callers (chains);
  for (guint i = 0; i < chains->rows->len; i++) {
    PaChainRow *row = pa_chains_get_row (chains, i);
    row->is_linked = omits_own_function (chains, row);
    if (chains->is_scaled)
      scale_row (chains, row);
  }
}
