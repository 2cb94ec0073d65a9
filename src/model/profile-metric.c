/* The further figures that a report gives for each function, beside its cost. */
#include "model/profile.h"

PaMetric *
pa_profile_find_metric (const PaProfile *profile, const char *name)
{
  for (guint i = 0; i < profile->metrics->len; i++) {
    PaMetric *metric = g_ptr_array_index (profile->metrics, i);
    if (g_str_equal (metric->name, name))
      return metric;
  }
  return NULL;
}

PaMetric *
pa_profile_ensure_metric (PaProfile *profile, const char *name)
{
  PaMetric *metric = pa_profile_find_metric (profile, name);
  if (metric)
    return metric;
  metric = pa_arena_new0 (profile->arena, PaMetric);
  *metric = (PaMetric){
    .name = pa_profile_intern (profile, pa_span (name)),
    .total = PA_UNKNOWN,
    .place = PA_NOWHERE,
    .values = g_array_new (FALSE, FALSE, sizeof (double)),
    .places = g_array_new (FALSE, FALSE, sizeof (PaPlace)),
  };
  g_ptr_array_add (profile->metrics, metric);
  return metric;
}

void
pa_metric_add (PaMetric *metric, const PaFunction *function, double amount, PaPlace place)
{
  const double unknown = PA_UNKNOWN;
  const PaPlace nowhere = PA_NOWHERE;
  while (metric->values->len <= function->index) {
    g_array_append_val (metric->values, unknown);
    g_array_append_val (metric->places, nowhere);
  }
  double *sum = &g_array_index (metric->values, double, function->index);
  PaPlace *kept = &g_array_index (metric->places, PaPlace, function->index);
  if (*kept == PA_NOWHERE || (amount > *sum && place != PA_NOWHERE))
    *kept = place;
  pa_accumulate (sum, amount);
}

double
pa_metric_get (const PaMetric *metric, const PaFunction *function)
{
  return function->index < metric->values->len
             ? g_array_index (metric->values, double, function->index)
             : PA_UNKNOWN;
}

PaPlace
pa_metric_get_place (const PaMetric *metric, const PaFunction *function)
{
  return function->index < metric->places->len
             ? g_array_index (metric->places, PaPlace, function->index)
             : PA_NOWHERE;
}
