/* Follows a function through the runs. */
#include "study/series.h"

#include "study/path.h"

#define SAME_EXPONENT 0.05

static PaSizedValue
read_point (const PaSizedRun *run, const PaFunction *wanted, PaSeriesMeasure measure)
{
  const PaProfile *profile = pa_study_get_profile (run->study);
  const PaFunction *function = pa_profile_find_function (profile, wanted->symbol);
  gboolean lost_calls = pa_study_get_voided (run->study) & (PA_TRUST_COUNTS | PA_TRUST_EXACTNESS);
  if (!function)
    return (PaSizedValue){ run->size, PA_UNKNOWN, PA_UNKNOWN };
  if (measure == PA_SERIES_CALLS)
    return (PaSizedValue){ run->size,
                           lost_calls ? PA_UNKNOWN : pa_function_count_all_calls (function), 0 };
  double scale = profile->absolute > 0 ? profile->absolute / profile->total : 1;
  double error = pa_ratio (pa_profile_error (profile, function->self), function->self);
  /* Without a period the error is unknown, but the cost is still not exact. */
  if (!pa_is_known (error))
    error = function->self > 0 ? G_MINDOUBLE : INFINITY;
  return (PaSizedValue){ run->size, function->self * scale, error };
}

gboolean
pa_series_fit (const GArray *series, const PaFunction *function, PaSeriesMeasure measure,
               PaGrowth *growth)
{
  g_autofree PaSizedValue *points = g_new (PaSizedValue, series->len);
  for (guint i = 0; i < series->len; i++)
    points[i] = read_point (&g_array_index (series, PaSizedRun, i), function, measure);
  return pa_growth_fit (points, series->len, growth);
}

const PaFunction *
pa_series_find_multiplier (const GArray *series, const PaFunction *function)
{
  PaStudy *largest = g_array_index (series, PaSizedRun, series->len - 1).study;
  const GPtrArray *callers = pa_study_get_arcs (largest, function, PA_TO_CALLERS);
  if (callers->len == 0 || function->recursive_calls > function->calls)
    return function;
  const PaFunction *caller = ((const PaArc *)callers->pdata[0])->caller;
  PaGrowth inner, outer;
  gboolean is_inherited = pa_series_fit (series, function, PA_SERIES_CALLS, &inner)
                          && pa_series_fit (series, caller, PA_SERIES_CALLS, &outer)
                          && outer.exponent > inner.exponent - SAME_EXPONENT;
  return is_inherited ? NULL : caller;
}
