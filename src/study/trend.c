/* Measures the curve of a series of snapshots. */
#include "study/trend.h"

#define NEAR_PEAK 0.9
#define LAST_THIRD (2.0 / 3)
/* Start-up fills the first part of a climb, and a passing buffer may make its very top. */
#define CLIMB_START 0.1
#define LATER_CLIMB_START 0.3
#define STRETCH 0.2
enum { N_STRETCHES = 3 };
/* A late climb follows a level phase of this length, and lasts as long itself. */
#define PHASE 0.15
#define LEVEL_PART 0.02
#define STEADY 0.4
enum { FEWEST_RISES = 4 };
/* A change below this part of the peak is noise. */
#define SMALLEST_STEP 0.005
#define SMALLEST_RISE 0.001
/* Containers grow by 1.5 or by 2, and other blocks come and go meanwhile. */
#define LEAST_STEP_RATIO 1.4
#define MOST_STEP_RATIO 2.3

static const PaPoint no_point = { NULL, PA_UNKNOWN, PA_UNKNOWN, PA_NOWHERE };

static const PaPoint *
point_at (const GArray *series, guint i)
{
  return &g_array_index (series, PaPoint, i);
}

static void
append_point (GArray *series, const PaSnapshot *snapshot, double bytes, PaPlace place)
{
  double time = pa_is_known (snapshot->time) ? snapshot->time : series->len;
  if (series->len > 0)
    time = MAX (time, point_at (series, series->len - 1)->time);
  PaPoint point = { snapshot, time, bytes, place };
  if (pa_is_known (bytes))
    g_array_append_val (series, point);
}

static GArray *
new_whole_series (const PaProfile *profile, gboolean with_stacks)
{
  GArray *series = g_array_new (FALSE, FALSE, sizeof (PaPoint));
  for (guint i = 0; i < profile->snapshots->len; i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (profile->snapshots, i);
    double left_out = with_stacks ? 0 : pa_or_zero (snapshot->stacks);
    append_point (series, snapshot, snapshot->total - left_out, snapshot->place);
  }
  return series;
}

GArray *
pa_series_new_total (const PaProfile *profile)
{
  return new_whole_series (profile, TRUE);
}

GArray *
pa_series_new_heap (const PaProfile *profile)
{
  return new_whole_series (profile, FALSE);
}

GArray *
pa_series_new_stacks (const PaProfile *profile)
{
  GArray *series = g_array_new (FALSE, FALSE, sizeof (PaPoint));
  for (guint i = 0; i < profile->snapshots->len; i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (profile->snapshots, i);
    append_point (series, snapshot, snapshot->stacks, snapshot->stacks_place);
  }
  return series;
}

GArray *
pa_series_new_measured (const PaProfile *profile, PaTreeMeasure measure, gconstpointer data)
{
  GArray *series = g_array_new (FALSE, FALSE, sizeof (PaPoint));
  for (guint i = 0; i < profile->snapshots->len; i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (profile->snapshots, i);
    if (!snapshot->tree)
      continue;
    PaHolding held = measure (snapshot->tree, data);
    append_point (series, snapshot, held.bytes, held.node ? held.node->place : snapshot->place);
  }
  return series;
}

static PaHolding
measure_site (PaNode *tree, gconstpointer function)
{
  return pa_heap_hold_at_site (tree, function);
}

GArray *
pa_series_new_site (const PaProfile *profile, const PaFunction *function)
{
  return pa_series_new_measured (profile, measure_site, function);
}

static double
get_moment (const GArray *series, guint i)
{
  double start = point_at (series, 0)->time;
  return pa_ratio (point_at (series, i)->time - start,
                   point_at (series, series->len - 1)->time - start);
}

/* Snapshots are unevenly spaced, so a point stands for half of the gap on each side. */
static double
get_weight (const GArray *series, guint i)
{
  return (get_moment (series, MIN (i + 1, series->len - 1)) - get_moment (series, i ? i - 1 : 0))
         / 2;
}

static double
time_at_or_above (const GArray *series, double bytes)
{
  double duration = 0;
  for (guint i = 0; i < series->len; i++)
    duration += point_at (series, i)->bytes >= bytes ? get_weight (series, i) : 0;
  return duration;
}

typedef struct {
  const PaPoint *point;
  double weight;
} Weighted;

static int
compare_bytes (gconstpointer a, gconstpointer b)
{
  double left = ((const Weighted *)a)->point->bytes;
  double right = ((const Weighted *)b)->point->bytes;
  return (left > right) - (left < right);
}

static PaPoint
find_typical (const GArray *series)
{
  g_autoptr (GArray) sorted = g_array_sized_new (FALSE, FALSE, sizeof (Weighted), series->len);
  for (guint i = 0; i < series->len; i++) {
    Weighted item = { point_at (series, i), get_weight (series, i) };
    g_array_append_val (sorted, item);
  }
  g_array_sort (sorted, compare_bytes);
  double duration = 0;
  for (guint i = 0; i < sorted->len; i++) {
    duration += g_array_index (sorted, Weighted, i).weight;
    if (duration >= 0.5)
      return *g_array_index (sorted, Weighted, i).point;
  }
  return no_point;
}

static guint
find_peak (const GArray *series)
{
  guint peak = 0;
  for (guint i = 1; i < series->len; i++) {
    const PaPoint *point = point_at (series, i);
    double best = point_at (series, peak)->bytes;
    if (point->bytes > best || (point->bytes == best && point->snapshot->is_marked_peak))
      peak = i;
  }
  return peak;
}

static void
measure_fullness (PaTrend *trend, const GArray *series)
{
  guint filled = 0;
  while (point_at (series, filled)->bytes < NEAR_PEAK * trend->peak.bytes)
    filled++;
  trend->filled = *point_at (series, filled);
  trend->filled_at = get_moment (series, filled);
  trend->typical = find_typical (series);
  if (!trend->typical.snapshot)
    return;
  trend->time_full = time_at_or_above (series, NEAR_PEAK * trend->peak.bytes);
  trend->time_high = time_at_or_above (series, (trend->typical.bytes + trend->peak.bytes) / 2);
}

static guint
find_top (const GArray *series)
{
  guint top = series->len - 1;
  for (guint i = top; i-- > 0 && get_moment (series, i) >= LAST_THIRD;) {
    if (point_at (series, i)->bytes > point_at (series, top)->bytes)
      top = i;
  }
  return top;
}

/* For each point up to TOP, at its time, the lowest of it and those after it. */
static GArray *
new_floor (const GArray *series, guint top)
{
  GArray *floor = g_array_new (FALSE, FALSE, sizeof (PaPoint));
  g_array_set_size (floor, top + 1);
  const PaPoint *lowest = point_at (series, top);
  for (guint i = top + 1; i-- > 0;) {
    const PaPoint *point = point_at (series, i);
    lowest = point->bytes <= lowest->bytes ? point : lowest;
    g_array_index (floor, PaPoint, i) =
        (PaPoint){ lowest->snapshot, point->time, lowest->bytes, lowest->place };
  }
  return floor;
}

/* The first point at or after MOMENT, other than the very first. */
static guint
find_moment (const GArray *floor, double moment)
{
  guint i = 1;
  while (i + 1 < floor->len && get_moment (floor, i) < moment)
    i++;
  return i;
}

static double
get_bytes_at (const GArray *floor, double moment)
{
  guint i = find_moment (floor, moment);
  double from = get_moment (floor, i - 1);
  double part = pa_or_zero (pa_ratio (moment - from, get_moment (floor, i) - from));
  return point_at (floor, i - 1)->bytes * (1 - part) + point_at (floor, i)->bytes * part;
}

static void
measure_pace (PaTrend *trend, const GArray *floor)
{
  double sum = 0;
  double slowest = INFINITY;
  for (int i = 0; i < N_STRETCHES; i++) {
    double from = LATER_CLIMB_START + i * STRETCH;
    double rise = get_bytes_at (floor, from + STRETCH) - get_bytes_at (floor, from);
    sum += rise;
    slowest = MIN (slowest, rise);
  }
  trend->growth = CLAMP (sum / (N_STRETCHES * STRETCH), 0, trend->top.bytes);
  trend->steadiness = sum > 0 ? slowest * N_STRETCHES / sum : 0;

  double counted = 0;
  trend->n_rises = 0;
  for (guint i = find_moment (floor, LATER_CLIMB_START); i < floor->len; i++) {
    if (point_at (floor, i)->bytes - counted > SMALLEST_RISE * trend->top.bytes) {
      counted = point_at (floor, i)->bytes;
      trend->n_rises++;
    }
  }
}

static gboolean
is_steady (const PaTrend *trend)
{
  return trend->n_rises >= FEWEST_RISES && trend->steadiness >= STEADY;
}

/* The end of the floor's last level phase, or 0. */
static guint
find_onset (const GArray *floor, double rise)
{
  guint onset = 0;
  for (guint first = 0, last = 1; last < floor->len; last++) {
    while (point_at (floor, last)->bytes - point_at (floor, first)->bytes > LEVEL_PART * rise)
      first++;
    if (get_moment (floor, last) - get_moment (floor, first) >= PHASE)
      onset = last;
  }
  return onset;
}

/* Takes the points before the onset off FLOOR. */
static void
try_late_climb (PaTrend *trend, GArray *floor)
{
  guint onset = find_onset (floor, trend->rise);
  PaTrend late = *trend;
  late.onset = get_moment (floor, onset) * trend->top_at;
  if (onset == 0 || trend->top_at - late.onset < PHASE || trend->top_at < 1 - PHASE)
    return;
  g_array_remove_range (floor, 0, onset);
  late.start = *point_at (floor, 0);
  late.rise = late.top.bytes - late.start.bytes;
  measure_pace (&late, floor);
  if (is_steady (&late))
    *trend = late;
}

static void
measure_climb (PaTrend *trend, const GArray *series)
{
  guint top = find_top (series);
  g_autoptr (GArray) floor = new_floor (series, top);
  trend->top = *point_at (series, top);
  trend->top_at = get_moment (series, top);
  if (floor->len < 2 || !pa_is_known (trend->top_at))
    return;
  trend->start = *point_at (floor, find_moment (floor, CLIMB_START));
  trend->rise = trend->top.bytes - trend->start.bytes;
  measure_pace (trend, floor);
  if (!is_steady (trend))
    try_late_climb (trend, floor);
}

static void
measure_steps (PaTrend *trend, const GArray *series, guint peak)
{
  double record = point_at (series, 0)->bytes;
  for (guint i = 1; i <= peak; i++) {
    double step = point_at (series, i)->bytes - record;
    record += MAX (step, 0);
    if (step <= SMALLEST_STEP * trend->peak.bytes)
      continue;
    double ratio = step / trend->last_step;
    gboolean doubles = ratio >= LEAST_STEP_RATIO && ratio <= MOST_STEP_RATIO;
    trend->n_doublings = doubles ? trend->n_doublings + 1 : 0;
    trend->last_step = step;
  }
}

static PaShape
choose_shape (const PaTrend *trend)
{
  double peak = trend->peak.bytes;
  if (trend->n_points < 3 || !(peak > 0) || !trend->typical.snapshot)
    return PA_SHAPE_UNKNOWN;
  if (is_steady (trend) && trend->growth >= 0.1 * peak
      && trend->last.bytes >= (trend->start.bytes + trend->top.bytes) / 2)
    return PA_SHAPE_GROWING;
  if (peak >= 2 * trend->typical.bytes && trend->time_high <= 0.25 && trend->last.bytes <= peak / 2)
    return PA_SHAPE_SPIKE;
  if (trend->last.bytes <= peak / 4)
    return PA_SHAPE_RELEASED;
  return trend->time_full >= 0.5 ? PA_SHAPE_LEVEL : PA_SHAPE_IRREGULAR;
}

PaTrend
pa_trend_measure (const GArray *series)
{
  PaTrend trend = { .n_points = series->len };
  trend.peak = trend.after_peak = trend.last = trend.typical = no_point;
  trend.filled = trend.start = trend.top = no_point;
  trend.filled_at = trend.time_full = trend.time_high = trend.top_at = PA_UNKNOWN;
  trend.drop = trend.rise = trend.onset = trend.growth = trend.steadiness = trend.last_step =
      PA_UNKNOWN;
  if (series->len == 0)
    return trend;

  guint peak = find_peak (series);
  trend.peak = *point_at (series, peak);
  trend.last = *point_at (series, series->len - 1);
  if (peak + 1 < series->len)
    trend.after_peak = *point_at (series, peak + 1);
  trend.drop = trend.peak.bytes - trend.after_peak.bytes;
  if (trend.peak.bytes > 0) {
    measure_fullness (&trend, series);
    measure_climb (&trend, series);
    measure_steps (&trend, series, peak);
  }
  trend.shape = choose_shape (&trend);
  return trend;
}
