/* Fits a line to the logarithms. Its slope is the exponent of a power; where the logarithm of the
 * value is straighter against the size itself, the growth is exponential. */
#include "study/growth.h"

#include "base/quantity.h"

/* How far an exponent may be from a whole one, whose lower terms bend it. */
#define EXPONENT_SLACK 0.3
/* No polynomial algorithm in practice is this steep. */
#define STEEPEST_POWER 4.5
/* What a busy machine adds to the relative error of a sampled cost. */
#define MACHINE_ERROR 0.1
/* That of a dozen samples. Fewer in the smallest run can make any exponent. */
#define MOST_FIRST_ERROR 0.29

typedef struct {
  double slope;
  double misfit; /* the sum of the squared residuals */
} Line;

static double
identity (double x)
{
  return x;
}

static Line
fit_line (const GArray *points, double (*abscissa) (double))
{
  double n = points->len;
  double mean_x = 0;
  double mean_y = 0;
  for (guint i = 0; i < points->len; i++) {
    mean_x += abscissa (g_array_index (points, PaSizedValue, i).size) / n;
    mean_y += log (g_array_index (points, PaSizedValue, i).value) / n;
  }
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (guint i = 0; i < points->len; i++) {
    double x = abscissa (g_array_index (points, PaSizedValue, i).size) - mean_x;
    double y = log (g_array_index (points, PaSizedValue, i).value) - mean_y;
    xx += x * x;
    xy += x * y;
    yy += y * y;
  }
  return (Line){ xy / xx, yy - xy * xy / xx };
}

static PaOrder
classify (const GArray *points, const PaSizedValue *first, const PaSizedValue *last)
{
  Line power = fit_line (points, log);
  double span = log (last->size / first->size);
  double sampling = hypot (first->error, last->error);
  double error = sampling > 0 ? 2 * hypot (sampling, MACHINE_ERROR) / span : 0;
  /* What the logarithm in n log n adds to the exponent over these sizes. */
  double excess = log (log (last->size + 1) / log (first->size + 1)) / span;

  if (power.slope - error < 1 + excess / 2)
    return PA_ORDER_AT_MOST_LINEAR;
  if (power.slope - error > STEEPEST_POWER
      || (error == 0 && points->len > 2 && power.slope > 2
          && fit_line (points, identity).misfit < power.misfit / 10))
    return PA_ORDER_EXPONENTIAL;
  if (error > 2 * EXPONENT_SLACK)
    return PA_ORDER_UNCLEAR;
  if (fabs (power.slope - 2) <= EXPONENT_SLACK)
    return PA_ORDER_QUADRATIC;
  if (fabs (power.slope - 3) <= EXPONENT_SLACK)
    return PA_ORDER_CUBIC;
  return power.slope <= 1 + 2 * excess ? PA_ORDER_N_LOG_N : PA_ORDER_UNCLEAR;
}

static double
get_tenfold (const PaGrowth *growth, double size)
{
  switch (growth->order) {
  case PA_ORDER_N_LOG_N:
    return 10 * log (10 * size) / log (size);
  case PA_ORDER_QUADRATIC:
    return 100;
  case PA_ORDER_CUBIC:
    return 1000;
  case PA_ORDER_EXPONENTIAL:
    return PA_UNKNOWN;
  default:
    return pow (10, growth->exponent);
  }
}

gboolean
pa_growth_fit (const PaSizedValue *points, guint n_points, PaGrowth *growth)
{
  g_autoptr (GArray) usable = g_array_new (FALSE, FALSE, sizeof (PaSizedValue));
  for (guint i = 0; i < n_points; i++) {
    if (points[i].value > 0 && points[i].size > 0)
      g_array_append_val (usable, points[i]);
  }
  if (usable->len < 2)
    return FALSE;
  const PaSizedValue *first = &g_array_index (usable, PaSizedValue, 0);
  const PaSizedValue *last = &g_array_index (usable, PaSizedValue, usable->len - 1);
  if (first->size == last->size)
    return FALSE;

  *growth = (PaGrowth){
    .order = classify (usable, first, last),
    .exponent = fit_line (usable, log).slope,
    .first = points[0].value,
    .first_error = points[0].error,
    .last = points[n_points - 1].value,
  };
  growth->tenfold = get_tenfold (growth, last->size);
  growth->doubling = growth->order == PA_ORDER_EXPONENTIAL
                         ? G_LN2 / fit_line (usable, identity).slope
                         : PA_UNKNOWN;
  return TRUE;
}

gboolean
pa_growth_is_steeper (const PaGrowth *growth, const PaGrowth *other)
{
  return growth->order != PA_ORDER_AT_MOST_LINEAR
         && growth->exponent > other->exponent + 1 - EXPONENT_SLACK
         && !(growth->first_error > MOST_FIRST_ERROR);
}
