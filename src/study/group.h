/* A set of functions costed as one: a family's members, or any others. What is derived from it is
 * worked out on first use. Groups belong to their study. */
#pragma once

#include "study/trace.h"

typedef struct PaGroup {
  PaStudy *study;
  GPtrArray *members; /* most self cost first */
  GHashTable *set;    /* the same, or NULL where they are few */
  double self;
  int family;         /* whose members these are, or -1 */
  GHashTable *unions; /* by the other group, so that a rule's loop makes and traces each once */

  /* See pa_group_trace (). */
  gboolean is_traced;
  double cost;             /* with callees, and nothing counted twice */
  double calls;            /* from outside the group */
  const PaFunction *entry; /* the member through which most of the cost comes in */
  GPtrArray *callers;      /* of PaBlame, costliest first: the nearest callers */
  GPtrArray *owners;       /* likewise: the nearest callers that the user owns */
} PaGroup;

PaGroup *pa_study_get_family_group (PaStudy *study, guint family);
/* While no rule can take a group to another report, one empty group may stand for each family that
 * has no members. That saves much with hundreds of reports. */
void pa_study_share_empty_group (PaStudy *study, gboolean shares);
PaGroup *pa_study_get_function_group (PaStudy *study, const PaFunction *function);
/* FUNCTIONS may repeat, and may be NULL for none. */
PaGroup *pa_study_add_group (PaStudy *study, const GPtrArray *functions);

/* FUNCTION if it is the user's, else the user's nearest caller that most of its cost is due to;
 * NULL where the report shows none. */
const PaFunction *pa_study_get_owner (PaStudy *study, const PaFunction *function);

static inline gboolean
pa_group_has (const PaGroup *group, const PaFunction *function)
{
  return pa_members_include (group->members, group->set, function);
}

/* Fills in the rest of the group, and returns it. */
const PaGroup *pa_group_trace (PaGroup *group);
PaGroup *pa_group_unite (PaGroup *a, PaGroup *b);
typedef gboolean (*PaMemberTest) (const PaFunction *member, gconstpointer data);
PaGroup *pa_group_filter (PaGroup *group, PaMemberTest keeps, gconstpointer data);
/* The cost that the two have in common: where one's member is, or runs beneath, the other's. */
double pa_group_get_overlap (PaGroup *a, PaGroup *b);
