/* Converts a profile's costs to shares, seconds and samples, and words them. */
#include "model/profile.h"

#include "base/text.h"

double
pa_profile_share (const PaProfile *profile, double cost)
{
  return pa_ratio (cost, profile->total);
}

double
pa_profile_seconds (const PaProfile *profile, double cost)
{
  if (profile->unit == PA_UNIT_SECONDS)
    return cost;
  if (profile->absolute_unit == PA_UNIT_SECONDS)
    return cost == 0 ? 0 : pa_profile_share (profile, cost) * profile->absolute;
  return PA_UNKNOWN;
}

double
pa_profile_samples (const PaProfile *profile, double cost)
{
  return pa_ratio (cost, profile->period);
}

double
pa_profile_error (const PaProfile *profile, double cost)
{
  if (profile->flags & PA_PROFILE_EXACT)
    return 0;
  /* No sample at all is as uncertain as one. */
  return sqrt ((cost < profile->period ? profile->period : cost) * profile->period);
}

double
pa_profile_amount (const PaProfile *profile, double cost, PaUnit *unit)
{
  gboolean converts = profile->unit == PA_UNIT_PERCENT && pa_is_known (profile->absolute);
  *unit = converts ? profile->absolute_unit : profile->unit;
  return converts && cost != 0 ? pa_profile_share (profile, cost) * profile->absolute : cost;
}

static PaFigure
word_cost (const PaProfile *profile, double cost, PaFigure (*word_number) (double number))
{
  PaUnit unit = profile->unit;
  cost = pa_profile_amount (profile, cost, &unit);
  if (!isfinite (cost) || (unit != PA_UNIT_EVENTS && unit != PA_UNIT_SAMPLES))
    return pa_figure_cost (cost, unit);
  const char *event = profile->event ? profile->event : "";
  gboolean is_instructions = g_str_equal (event, "Ir") || g_str_has_prefix (event, "instructions");
  PaCounted things = unit == PA_UNIT_SAMPLES    ? PA_COUNTED_SAMPLES
                     : is_instructions          ? PA_COUNTED_INSTRUCTIONS
                     : strstr (event, "cycles") ? PA_COUNTED_CYCLES
                                                : PA_COUNTED_EVENTS;
  PaFigure figure = pa_figure_counted (word_number (cost), things);
  pa_text_close_gaps (figure.text);
  return figure;
}

PaFigure
pa_profile_figure (const PaProfile *profile, double cost)
{
  return word_cost (profile, cost, pa_figure_number);
}

static PaFigure
word_exactly (double number)
{
  return pa_figure_digits (number, 3);
}

PaFigure
pa_profile_figure_exactly (const PaProfile *profile, double cost)
{
  return word_cost (profile, cost, word_exactly);
}
