/* Evaluates a query's set, filters, order and range. */
#pragma once

#include "study/query-set.h"

typedef struct {
  PaMeasure measure;   /* the query's, or the usual one where that leaves it open */
  GPtrArray *members;  /* of PaItem: all that pass, in order */
  GPtrArray *chosen;   /* those within the range; all from its start where it states no count */
  GPtrArray *ties;     /* the members that equal the last of those, with it */
  double n_unmeasured; /* left out, because the report lacks their figure */
  double sum;          /* of the chosen, by the measure */
  double joint;        /* for a sum, their cost with callees, and nothing counted twice */
} PaTally;

PaTally *pa_tally_new (const PaAsking *asking);
void pa_tally_free (PaTally *tally);
/* The functions of the chosen members. */
GPtrArray *pa_tally_dup_functions (const PaTally *tally);

/* The group's traced cost. Printed call chains leave out their thin branches, so there it is no
 * less than the sum of the members that run beneath no other. */
double pa_group_get_joint_cost (PaGroup *group);
/* FUNCTION's cost with callees, less the part that runs in or beneath what the query leaves out. */
double pa_asking_get_cost_apart (const PaAsking *asking, const PaFunction *function);

/* The functions that a query lists, for what a later question refers to. */
GPtrArray *pa_query_dup_functions (PaStudy *study, const PaQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaTally, pa_tally_free)
