/* Numbers with units, worded in the current language. */
#pragma once

#include <glib.h>
#include <math.h>

/* What a report does not say. It spreads through arithmetic and fails every comparison. */
#define PA_UNKNOWN ((double)NAN)

static inline gboolean
pa_is_known (double value)
{
  return !isnan (value);
}

static inline double
pa_or_zero (double value)
{
  return isnan (value) ? 0 : value;
}

/* Unknown where the divisor is zero. */
static inline double
pa_ratio (double dividend, double divisor)
{
  return divisor != 0 ? dividend / divisor : PA_UNKNOWN;
}

typedef enum {
  PA_UNIT_SECONDS,
  PA_UNIT_BYTES,
  PA_UNIT_SAMPLES,
  PA_UNIT_EVENTS,
  PA_UNIT_PERCENT,
} PaUnit;

/* As JSON spells it. */
const char *pa_unit_get_name (PaUnit unit);

/* Returned by value, so that it can be used inside one expression with nothing to free:
 *   g_strdup_printf (_("%s calls"), pa_figure_count (n).text)
 * An unknown value reads "?". */
typedef struct {
  char text[96];
} PaFigure;

PaFigure pa_figure_count (double count);   /* every digit: 311,102,559 */
PaFigure pa_figure_number (double number); /* rounded: 0.25, 6.7, 14, 10,682, 311 million */
PaFigure pa_figure_digits (double number, int digits); /* so many, and all before the point */
PaFigure pa_figure_share (double fraction);  /* 0.186 is 19%, 0.047 is 4.7%, 0.9991 is 99.9% */
PaFigure pa_figure_seconds (double seconds); /* 620 ns, 3.32 s, 165 s */
PaFigure pa_figure_bytes (double bytes);     /* 1,624 B, 64 KiB, 4.09 GiB */
PaFigure pa_figure_cost (double cost, PaUnit unit);

typedef enum {
  PA_COUNTED_SAMPLES,
  PA_COUNTED_EVENTS,
  PA_COUNTED_INSTRUCTIONS,
  PA_COUNTED_CYCLES,
} PaCounted;

PaFigure pa_figure_counted (PaFigure number, PaCounted things); /* 1 cycle, 2.5 million cycles */
