/* The verdict on two runs, which rules, answers, writers and the gate all read. Costs are compared,
 * never shares, and a change is claimed only where neither chance, the machine nor a different
 * workload explains it. */
#pragma once

#include "study/edits.h"
#include "study/obstacle.h"
#include "study/timing.h"
#include "study/workload.h"

/* The least changes that count, as fractions. */
typedef struct {
  double sampled;
  double exact;
  double calls;
  double machine_factor; /* how far a busy machine can move all times alike */
} PaTolerance;

typedef struct {
  PaTolerance rise;
  PaTolerance fall;
} PaTolerances;

typedef enum {
  PA_OUTCOME_SAME, /* within the noise or the tolerance */
  PA_OUTCOME_BETTER,
  PA_OUTCOME_WORSE,
  PA_OUTCOME_MACHINE,  /* a busy machine could explain the change */
  PA_OUTCOME_WORKLOAD, /* so could different work; never where the user gave the baseline */
  PA_OUTCOME_UNKNOWN,  /* see the obstacle */
} PaOutcome;

#define PA_OUTCOME_NAMES "same", "better", "worse", "machine", "workload", "unknown"

typedef enum {
  PA_BASIS_COST,     /* the profiles' totals */
  PA_BASIS_CLOCK,    /* the runs' times, where a profile saw too little of its run */
  PA_BASIS_COUNTS,   /* a call count, where the totals are too close */
  PA_BASIS_FUNCTION, /* one function, whose rise a fall elsewhere hides in the total */
} PaBasis;

#define PA_BASIS_NAMES "cost", "clock", "counts", "function"

typedef struct {
  const PaComparison *comparison;
  PaWorkload *workload;
  PaOutcome outcome;
  PaBasis basis;
  PaTolerances tolerances;
  double tolerance; /* the one that applies to the totals */
  gboolean is_even; /* the counts are the same, and several sampled costs moved by one factor */
  PaTiming timing;
  const PaChange *change; /* for PA_BASIS_COUNTS and PA_BASIS_FUNCTION, the one that decides */
  PaObstacle obstacle;
  PaStudy *obstructed; /* the run that has it, or NULL */
  PaLedger *ledger;    /* NULL without a diff */
  GPtrArray *edits;    /* of PaEdit; NULL unless a diff may explain a better or worse cost */
} PaVerdict;

/* The rules must have run on both studies, so that their trust is known. Borrows COMPARISON. */
PaVerdict *pa_verdict_new (const PaComparison *comparison, const PaTolerances *tolerances);
void pa_verdict_free (PaVerdict *verdict);

/* The least rise or fall in a part of the run that counts: the tolerance of the earlier total. */
double pa_verdict_get_least_change (const PaVerdict *verdict, gboolean is_rise);
/* Whether the later run took longer, and the machine may be the cause as well as the program. */
gboolean pa_verdict_is_doubtful_rise (const PaVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaVerdict, pa_verdict_free)
