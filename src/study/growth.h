/* How a figure grows with the size of the input. */
#pragma once

#include <glib.h>

typedef struct {
  double size;
  double value;
  double error; /* relative; 0 for an exact count */
} PaSizedValue;

typedef enum {
  PA_ORDER_AT_MOST_LINEAR, /* or not surely more */
  PA_ORDER_N_LOG_N,
  PA_ORDER_QUADRATIC,
  PA_ORDER_CUBIC,
  PA_ORDER_EXPONENTIAL,
  PA_ORDER_UNCLEAR, /* more than linear, but the points fit no one order */
} PaOrder;

#define PA_ORDER_NAMES "n", "n log n", "n²", "n³", "exponential", "unclear"

typedef struct {
  PaOrder order;
  double exponent; /* k in size^k, by least squares */
  double first;    /* the values at the smallest and the largest size */
  double last;
  double first_error; /* relative */
  double tenfold;  /* the factor to expect at ten times the largest size; unknown if exponential */
  double doubling; /* if exponential, the step in size that doubles the value; else unknown */
} PaGrowth;

/* POINTS are in order of size. Those without a positive value are left out, and it fails unless two
 * sizes remain. */
gboolean pa_growth_fit (const PaSizedValue *points, guint n_points, PaGrowth *growth);

/* Whether GROWTH is surely of a higher order than OTHER. */
gboolean pa_growth_is_steeper (const PaGrowth *growth, const PaGrowth *other);
