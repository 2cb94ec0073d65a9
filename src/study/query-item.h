/* One member of a query's set, with its figure by every measure. */
#pragma once

#include "study/query.h"
#include "study/study.h"

typedef struct {
  const PaFunction *function;       /* for an arc, its far end; NULL for a library or a thread */
  const PaArc *arc;                 /* or NULL */
  const char *name;                 /* of what is not a function; else NULL */
  const PaSourcePosition *position; /* of a line or a heap site; or NULL */
  const struct PaSite *site;        /* or NULL */
  PaPlace place;
  double values[PA_N_MEASURES];
  guint rank;          /* in a list, from 1; equals share one */
  guint depth : 31;    /* in a tree, from 0 */
  guint is_repeat : 1; /* in a tree, whose callees are shown further up */
} PaItem;

/* Items live in ARENA. This one has no figures yet. */
PaItem *pa_item_new (PaArena *arena, const char *name, PaPlace place);
/* METRIC is as in a query, or NULL. */
PaItem *pa_item_new_function (PaArena *arena, PaStudy *study, const PaFunction *function,
                              const char *metric);
/* FAR is one of the arc's ends. */
PaItem *pa_item_new_arc (PaArena *arena, const PaProfile *profile, const PaArc *arc,
                         const PaFunction *far);
PaItem *pa_item_new_run (PaArena *arena, PaStudy *study, const char *metric);

/* Whether figures by MEASURE are in the profile's unit. */
gboolean pa_measure_is_cost (PaMeasure measure);
/* Whether chance alone could explain the difference between the two. */
gboolean pa_item_is_near (const PaProfile *profile, const PaItem *a, const PaItem *b,
                          PaMeasure measure);

/* The row that gives FUNCTION's own figures, or those with its callees; never PA_NOWHERE. */
PaPlace pa_function_find_row (const PaProfile *profile, const PaFunction *function,
                              gboolean with_callees);
