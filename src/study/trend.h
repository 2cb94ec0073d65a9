/* How some bytes of the heap change over the run.
 *
 *   g_autoptr (GArray) series = pa_series_new_total (profile);
 *   PaTrend trend = pa_trend_measure (series);
 *   if (trend.shape == PA_SHAPE_GROWING) ... cite trend.start.place and trend.top.place */
#pragma once

#include "model/heap.h"

typedef struct {
  const PaSnapshot *snapshot; /* NULL for no point; its bytes are then unknown */
  double time;                /* the snapshot's, else its position */
  double bytes;
  PaPlace place; /* the row that shows them, or the snapshot's */
} PaPoint;

/* A series is an array of PaPoint, in order of time. */

/* Heap, overhead and stacks, at each snapshot. */
GArray *pa_series_new_total (const PaProfile *profile);
/* The same without the stacks, and the stacks alone. */
GArray *pa_series_new_heap (const PaProfile *profile);
GArray *pa_series_new_stacks (const PaProfile *profile);
/* What FUNCTION itself allocated, at each snapshot that has a tree. */
GArray *pa_series_new_site (const PaProfile *profile, const PaFunction *function);
/* Whatever MEASURE finds in each tree. */
typedef PaHolding (*PaTreeMeasure) (PaNode *tree, gconstpointer data);
GArray *pa_series_new_measured (const PaProfile *profile, PaTreeMeasure measure,
                                gconstpointer data);

/* The curve in one word, whatever its size. The first that fits is taken. */
typedef enum {
  PA_SHAPE_UNKNOWN,   /* too few points, or no bytes */
  PA_SHAPE_GROWING,   /* rises steadily, and is still there at the end */
  PA_SHAPE_SPIKE,     /* far above its usual size for a short while */
  PA_SHAPE_RELEASED,  /* ends at a small part of its peak */
  PA_SHAPE_LEVEL,     /* reaches its size early and stays near it */
  PA_SHAPE_IRREGULAR, /* none of these: it swings, or rises in a few jumps */
} PaShape;

#define PA_SHAPE_NAMES "unknown", "growing", "spike", "released", "level", "irregular"

/* A moment or a duration is a fraction of the time from the first point to the last. */
typedef struct {
  PaShape shape;
  guint n_points;
  PaPoint peak;
  PaPoint after_peak; /* the next point */
  double drop;        /* by how much that is lower */
  PaPoint last;
  PaPoint typical; /* the median over time */

  PaPoint filled;   /* the first point within a tenth of the peak */
  double filled_at; /* its moment */
  double time_full; /* how long the bytes are within a tenth of the peak */
  double time_high; /* how long they are nearer to the peak than to the typical size */

  /* The climb follows the floor of the curve, the bytes that are not given back before its top, so
   * that passing buffers neither fake nor hide it. A late climb follows a level phase, and is
   * measured without that. */
  PaPoint start;     /* on the floor, once the first tenth of the climb is over, or at its onset */
  double onset;      /* the moment at which a late climb begins */
  PaPoint top;       /* the highest point in the last third of the run, before any clean-up */
  double top_at;     /* its moment */
  double rise;       /* from start to top */
  double growth;     /* bytes that the floor would gain over the climb, at its later pace */
  double steadiness; /* the slowest stretch of the later climb against the mean: 1 is a line */
  guint n_rises;     /* points of the later climb at which the floor is higher than before */

  /* A step is a new record. */
  double last_step;  /* bytes of the step that reached the peak */
  guint n_doublings; /* steps in a row up to it that were each 1.5 to 2 times the one before */
} PaTrend;

PaTrend pa_trend_measure (const GArray *series);
