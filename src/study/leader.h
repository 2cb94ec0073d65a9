/* The function that leads a profile by some measure. Each gives NULL where none has any of it, and
 * of equals the first. */
#pragma once

#include "study/study.h"

typedef double (*PaGauge) (const PaFunction *function);

/* By self cost, leaving out the profiler's own code. For a heap, that is the largest site. */
const PaFunction *pa_study_get_costliest (const PaStudy *study);
/* With the calls to itself. */
const PaFunction *pa_study_find_most_called (const PaStudy *study);
/* Among the user's functions, without those that enclose the run. */
const PaFunction *pa_study_find_users_top (const PaStudy *study, PaGauge measure);
/* The site of a heap that gains most over the run. */
const PaFunction *pa_study_find_growing_site (const PaStudy *study);

typedef struct {
  const PaFunction *function;
  double cost;
  PaPlace place;
} PaCostly;

/* Of PaCostly: up to MOST functions by self cost, without artefacts. Where in a heap those are not
 * all the user's, it has the user's nearest callers instead, if any, and sets ARE_OWNERS. */
GArray *pa_study_dup_costliest (PaStudy *study, guint most, gboolean *are_owners);

/* Whether nearly the whole run is in its callees, as with main; or most, where it has no caller. */
gboolean pa_study_is_enclosing (const PaStudy *study, const PaFunction *function);
