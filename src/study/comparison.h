/* Two runs of one program, function by function.
 *
 * Every cost here is in the unit of the later run. Where that is percent, the earlier run's costs
 * are scaled by the two event counts, so its total is not 100; pa_profile_figure () on the later
 * run words them all. */
#pragma once

#include "study/study.h"

typedef struct PaComparison PaComparison;
typedef struct PaChange PaChange;

/* Functions of one name are added up. */
struct PaChange {
  const PaComparison *comparison;
  const PaFunction *before; /* either may be NULL */
  const PaFunction *after;
  double self_before; /* 0 in a run that lacks the function */
  double self_after;
  double rise;         /* the difference, negative for a fall */
  double noise;        /* how far sampling alone may move the self cost */
  double calls_before; /* with recursion; unknown in a run that lacks it, or if either lost calls */
  double calls_after;
  /* For a function of one run alone, its nearest main caller that both runs have; else NULL. */
  const PaChange *host;
};

struct PaComparison {
  const PaProfile *before;
  const PaProfile *after;
  PaStudy *before_study;
  PaStudy *after_study;
  GPtrArray *baselines;  /* of PaStudy: reruns of the earlier version, whose median is before */
  gboolean has_baseline; /* the user gave the earlier run as the measure of the later */
  double scale;          /* turns a cost of the earlier run into the later run's unit */
  double excused;        /* what pa_comparison_excuse () took out of the later run */
  double total_before;
  double total_after;
  double rise;
  double factor; /* the larger total over the smaller */
  double noise;  /* twice the sampling error of the difference, or the spread if that is more */
  double spread; /* between the totals of several baselines; else unknown */
  GPtrArray *changes;      /* of PaChange, the largest move in self cost first */
  GHashTable *by_function; /* from each function of either run to its change */
};

/* Whether the costs of the two can be compared. The error says why not. */
gboolean pa_comparison_is_possible (const PaProfile *before, const PaProfile *after,
                                    GError **error);

/* It borrows the studies, of which BASELINES has at least one. */
PaComparison *pa_comparison_new (const GPtrArray *baselines, PaStudy *after);
void pa_comparison_free (PaComparison *comparison);

/* Treats FUNCTIONS, which are of the later run, as if they had not got costlier. */
void pa_comparison_excuse (PaComparison *comparison, const GPtrArray *functions);

/* How far sampling alone may move a cost, from BEFORE to AFTER. */
double pa_comparison_get_noise (const PaComparison *comparison, double before, double after);
/* For a function of either run; NULL for any other. */
const PaChange *pa_comparison_find (const PaComparison *comparison, const PaFunction *function);
/* Whether no finding on either run voids any of TRUST. */
gboolean pa_comparison_trusts (const PaComparison *comparison, PaTrust trust);

/* The larger over the smaller; unknown where that is 0. */
static inline double
pa_factor_between (double a, double b)
{
  double ratio = pa_ratio (b, a);
  return ratio >= 1 ? ratio : pa_ratio (1, ratio);
}

/* Whether a function that PROFILE lacks may have run all the same. */
static inline gboolean
pa_comparison_may_hide (const PaProfile *profile)
{
  return (profile->flags & (PA_PROFILE_CUT_OFF | PA_PROFILE_FILTERED)) != 0;
}

/* Whether both costs are known: no run lacks the function that may be hiding it. */
gboolean pa_change_is_sure (const PaChange *change);
/* With its callees where the report has them; 0 in a run that lacks it. */
double pa_change_get_cost_before (const PaChange *change);
double pa_change_get_cost_after (const PaChange *change);

/* The calls from CALLER to CALLEE in one of the runs, or NULL. */
const PaArc *pa_change_find_arc (const PaChange *caller, const PaChange *callee, gboolean is_later);

/* The function in the later run, else in the earlier; and the study that it is in. */
static inline const PaFunction *
pa_change_get_function (const PaChange *change)
{
  return change->after ? change->after : change->before;
}

static inline PaStudy *
pa_change_get_study (const PaChange *change)
{
  return change->after ? change->comparison->after_study : change->comparison->before_study;
}

static inline double
pa_change_get_most_calls (const PaChange *change)
{
  return fmax (change->calls_before, change->calls_after);
}

static inline double
pa_change_get_call_factor (const PaChange *change)
{
  return pa_factor_between (change->calls_before, change->calls_after);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaComparison, pa_comparison_free)
