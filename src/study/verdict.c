/* Judges by the totals; by the clock where the profiles miss much; else by a call count or by
 * one function. */
#include "study/verdict.h"

#include "study/cost.h"
#include "study/shift.h"

/* Below these, the clock shows only the start of a process and the scheduler's whims. */
#define LEAST_CLOCK_SECONDS 0.1
#define LEAST_CLOCK_FACTOR 1.3
/* How far one function may stray from a common factor: of its own cost, and of the total. */
#define EVEN_SLACK 0.15
#define EVEN_SLACK_OF_TOTAL 0.03
/* One function always moves with the total, so the others must have this part of it. */
#define LEAST_REST 0.1
/* A count matters if it is this large, and has this part of all calls or of the cost. */
#define LEAST_CALLS 1000
#define LEAST_TRACED_CALLS 100
#define LEAST_PART 0.05
#define ROUNDING 0.001
enum { LEADING_CHANGES = 10 };

static const PaTolerance *
choose (const PaVerdict *verdict, gboolean is_rise)
{
  return is_rise ? &verdict->tolerances.rise : &verdict->tolerances.fall;
}

/* A clock varies from run to run, even where it times every call. */
static gboolean
is_exact (const PaComparison *comparison)
{
  return comparison->after->flags & PA_PROFILE_EXACT && comparison->after->unit != PA_UNIT_SECONDS;
}

static double
get_tolerance (const PaVerdict *verdict, gboolean is_rise)
{
  const PaTolerance *tolerance = choose (verdict, is_rise);
  return is_exact (verdict->comparison) ? tolerance->exact : tolerance->sampled;
}

double
pa_verdict_get_least_change (const PaVerdict *verdict, gboolean is_rise)
{
  return get_tolerance (verdict, is_rise) * verdict->comparison->total_before;
}

gboolean
pa_verdict_is_doubtful_rise (const PaVerdict *verdict)
{
  return verdict->outcome == PA_OUTCOME_MACHINE
         && (verdict->basis == PA_BASIS_CLOCK ? verdict->timing.after > verdict->timing.before
                                              : verdict->comparison->rise > 0);
}

static gboolean
is_clear (const PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  double change = fabs (comparison->rise);
  return change > comparison->noise
         && change >= verdict->tolerance * fmin (comparison->total_before, comparison->total_after);
}

/* Whether the functions beside the one that moved most moved with it. */
static gboolean
rest_follows (const PaComparison *comparison)
{
  const PaChange *leader = comparison->changes->pdata[0];
  double before = comparison->total_before - leader->self_before;
  double after = comparison->total_after - leader->self_after;
  double expected = before * pa_ratio (comparison->total_after, comparison->total_before);
  return before >= LEAST_REST * comparison->total_before
         && fabs (after - expected) <= fmax (pa_comparison_get_noise (comparison, expected, after),
                                             fabs (before - expected) / 2);
}

static gboolean
follows_total (const PaComparison *comparison, double before, double after, double slack)
{
  double ratio = pa_ratio (comparison->total_after, comparison->total_before);
  double noise = pa_comparison_get_noise (comparison, before, after) * sqrt (fmax (ratio, 1));
  return fabs (after - ratio * before) <= noise + EVEN_SLACK * fmax (after, ratio * before) + slack;
}

/* A change that is spread over many small functions shows only in their callers. */
static gboolean
moves_evenly (const PaComparison *comparison)
{
  const GPtrArray *changes = comparison->changes, *hot = pa_study_get_hot (comparison->after_study);
  double slack = EVEN_SLACK_OF_TOTAL * comparison->total_after;
  for (guint i = 0; i < MIN (changes->len, LEADING_CHANGES); i++) {
    const PaChange *change = changes->pdata[i];
    if (!follows_total (comparison, change->self_before, change->self_after, slack))
      return FALSE;
  }
  for (guint i = 0; i < hot->len && (comparison->after->flags & PA_PROFILE_CALL_GRAPH); i++) {
    const PaChange *change = pa_comparison_find (comparison, hot->pdata[i]);
    if (change->before && pa_study_is_users (comparison->after_study, change->after)
        && !follows_total (comparison, pa_change_get_cost_before (change),
                           pa_change_get_cost_after (change), slack / 2))
      return FALSE;
  }
  return changes->len > 0 && rest_follows (comparison);
}

/* More calls are no more cost where the samples show that each became cheaper. */
static gboolean
is_count_refuted (const PaChange *change)
{
  gboolean is_rise = change->calls_after > change->calls_before;
  double before = pa_change_get_cost_before (change), after = pa_change_get_cost_after (change);
  double expected = (is_rise ? after : before) / pa_change_get_call_factor (change);
  double found = is_rise ? before : after;
  return found - expected > pa_comparison_get_noise (change->comparison, found, expected);
}

static gboolean
count_matters (const PaComparison *comparison, const PaChange *change)
{
  double calls = pa_change_get_most_calls (change);
  double share = fmax (pa_profile_share (comparison->before, pa_function_get_cost (change->before)),
                       pa_profile_share (comparison->after, pa_function_get_cost (change->after)));
  return calls >= LEAST_CALLS
         && (calls >= LEAST_PART * pa_study_count_calls (comparison->after_study)
             || share >= LEAST_PART);
}

static const PaChange *
find_count_change (const PaVerdict *verdict)
{
  gboolean is_rise = verdict->workload->risen->len > 0;
  const GPtrArray *moved = is_rise ? verdict->workload->risen : verdict->workload->fallen;
  const PaChange *largest = NULL;
  double most = 0;
  for (guint i = 0; i < moved->len; i++) {
    const PaChange *change = moved->pdata[i];
    double move = fabs (change->calls_after - change->calls_before);
    if (move > most && count_matters (verdict->comparison, change) && !is_count_refuted (change)
        && pa_change_get_call_factor (change) >= 1 + choose (verdict, is_rise)->calls - ROUNDING) {
      largest = change;
      most = move;
    }
  }
  return largest;
}

static gboolean
is_function_worse (const PaVerdict *verdict, const PaChange *change, gboolean is_self)
{
  const PaComparison *comparison = verdict->comparison;
  PaShift shift = pa_comparison_get_shift (
      comparison, pa_study_get_function_group (comparison->after_study, change->after), is_self);
  /* Of many functions, one often passes the usual bound by chance. */
  return shift.excess > fmax (2 * shift.noise, comparison->spread)
         && shift.excess >= pa_verdict_get_least_change (verdict, TRUE);
}

/* Not in a heap, whose peak may fall on another moment, nor with gprof, which charges a function's
 * time to its neighbour when the code shifts. */
static const PaChange *
find_hidden_rise (const PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  if (!comparison->has_baseline || comparison->after->unit == PA_UNIT_BYTES
      || pa_profile_is (comparison->after, PA_TRAIT_INSTRUMENTED))
    return NULL;
  for (guint i = 0; i < MIN (comparison->changes->len, LEADING_CHANGES); i++) {
    const PaChange *change = comparison->changes->pdata[i];
    if (change->before && change->rise >= pa_verdict_get_least_change (verdict, TRUE)
        && change->rise > 0 && pa_study_is_users (comparison->after_study, change->after)
        && is_function_worse (verdict, change, TRUE) && is_function_worse (verdict, change, FALSE))
      return change;
  }
  return NULL;
}

/* Under a baseline the user vouches for the workload, so new work is a rise like any other. */
static PaOutcome
decide (const PaVerdict *verdict, gboolean is_rise, gboolean workload_explains)
{
  if (workload_explains && !verdict->comparison->has_baseline)
    return PA_OUTCOME_WORKLOAD;
  return is_rise ? PA_OUTCOME_WORSE : PA_OUTCOME_BETTER;
}

/* Each of these judges tells whether it has settled the verdict. */
static gboolean
settle (PaVerdict *verdict, PaBasis basis, PaOutcome outcome)
{
  verdict->basis = basis;
  verdict->outcome = outcome;
  return TRUE;
}

static gboolean
judge_obstacle (PaVerdict *verdict)
{
  return verdict->obstacle != PA_OBSTACLE_NONE
         && settle (verdict, PA_BASIS_COST, PA_OUTCOME_UNKNOWN);
}

/* A tracer's seconds may be all its own, so the number of calls decides. */
static gboolean
judge_traced (PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  if (pa_profile_get_kind (comparison->after) != PA_REPORT_CALLS)
    return FALSE;
  double before = pa_study_count_calls (comparison->before_study);
  double after = pa_study_count_calls (comparison->after_study);
  gboolean is_rise = after > before;
  double most = fmax (LEAST_TRACED_CALLS, choose (verdict, is_rise)->calls * fmin (before, after));
  if (fabs (after - before) < most)
    return settle (verdict, PA_BASIS_COUNTS, PA_OUTCOME_SAME);
  for (guint i = 0; i < comparison->changes->len; i++) {
    const PaChange *change = comparison->changes->pdata[i];
    double move = (is_rise ? 1 : -1) * (change->calls_after - change->calls_before);
    if (move > (verdict->change ? most : 0)) {
      verdict->change = change;
      most = move;
    }
  }
  return settle (verdict, PA_BASIS_COUNTS,
                 verdict->change ? decide (verdict, is_rise, FALSE) : PA_OUTCOME_SAME);
}

/* The clock counts where the profiles miss much of the runs, and its times are the program's. */
static gboolean
heeds_clock (const PaVerdict *verdict)
{
  const PaTiming *timing = &verdict->timing;
  if (verdict->comparison->excused > 0 || timing->kind == PA_TIMING_NONE)
    return FALSE;
  if (timing->kind == PA_TIMING_REAL)
    return timing->is_idle;
  return timing->kind == PA_TIMING_WAITING
         || !pa_comparison_trusts (verdict->comparison, PA_TRUST_COVERAGE);
}

static gboolean
clock_moved (const PaVerdict *verdict, double least_factor)
{
  const PaTiming *timing = &verdict->timing;
  return fabs (timing->after - timing->before) >= LEAST_CLOCK_SECONDS
         && !(timing->factor < least_factor);
}

static gboolean
judge_clock (PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  const PaTiming *timing = &verdict->timing;
  const PaWorkload *workload = verdict->workload;
  gboolean is_slower = timing->after > timing->before;
  const PaTolerance *tolerance = choose (verdict, is_slower);
  gboolean is_seen = is_clear (verdict) && (comparison->rise > 0) == is_slower
                     && !(comparison->factor * comparison->factor < timing->factor);
  double expected = comparison->total_before * pa_ratio (timing->after, timing->before);
  gboolean may_be_machine = timing->kind != PA_TIMING_WAITING && workload->has_same_counts
                            && fabs (comparison->total_after - expected) <= 1.5 * comparison->noise;
  double least = may_be_machine ? tolerance->machine_factor : LEAST_CLOCK_FACTOR;
  if (!heeds_clock (verdict) || is_seen
      || !clock_moved (verdict, fmax (least, 1 + tolerance->sampled)))
    return FALSE;
  return settle (
      verdict, PA_BASIS_CLOCK,
      decide (verdict, is_slower, workload->scaled && workload->has_more_work == is_slower));
}

/* Work that moved into the profiler's sight, or out of it, changes only the profile. */
static gboolean
is_denied_by_clock (const PaVerdict *verdict)
{
  return heeds_clock (verdict) && verdict->timing.kind != PA_TIMING_WAITING
         && verdict->timing.factor <= 1 + verdict->tolerance;
}

/* Where the total is the real time, a rise in that alone may be other programs' doing. */
static gboolean
judge_crowding (PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  const PaTiming *timing = &verdict->timing;
  return pa_profile_get_kind (comparison->after) == PA_REPORT_COUNTERS && comparison->rise > 0
         && is_clear (verdict) && timing->kind == PA_TIMING_CPU
         && timing->after <= (1 + verdict->tolerance) * timing->before
         && settle (verdict, PA_BASIS_COST, PA_OUTCOME_MACHINE);
}

static gboolean
judge_totals (PaVerdict *verdict)
{
  const PaComparison *comparison = verdict->comparison;
  gboolean is_rise = comparison->rise > 0;
  if (!is_clear (verdict) || is_denied_by_clock (verdict))
    return FALSE;
  if (verdict->is_even && comparison->factor <= choose (verdict, is_rise)->machine_factor
      && comparison->baselines->len == 1)
    return settle (verdict, PA_BASIS_COST, PA_OUTCOME_MACHINE);
  return settle (verdict, PA_BASIS_COST, decide (verdict, is_rise, verdict->workload->explains));
}

/* Counted costs leave nothing for the call counts to tell. */
static gboolean
judge_counts (PaVerdict *verdict)
{
  const PaWorkload *workload = verdict->workload;
  if (workload->scaled && !verdict->comparison->has_baseline)
    return settle (verdict, PA_BASIS_COUNTS, PA_OUTCOME_WORKLOAD);
  return !is_exact (verdict->comparison) && (verdict->change = find_count_change (verdict))
         && settle (verdict, PA_BASIS_COUNTS,
                    decide (verdict, workload->risen->len > 0, workload->branch != NULL));
}

static gboolean
judge_functions (PaVerdict *verdict)
{
  return (verdict->change = find_hidden_rise (verdict))
         && settle (verdict, PA_BASIS_FUNCTION, PA_OUTCOME_WORSE);
}

static gboolean
judge_rest (PaVerdict *verdict)
{
  if (verdict->timing.kind == PA_TIMING_REAL && clock_moved (verdict, LEAST_CLOCK_FACTOR)
      && !heeds_clock (verdict))
    return settle (verdict, PA_BASIS_CLOCK, PA_OUTCOME_MACHINE);
  return settle (verdict, is_denied_by_clock (verdict) ? PA_BASIS_CLOCK : PA_BASIS_COST,
                 PA_OUTCOME_SAME);
}

/* A program that only waits leaves an empty report, and the clock can still judge it. */
static void
find_obstacle (PaVerdict *verdict, PaStudy *study)
{
  PaObstacle obstacle = pa_obstacle_find (pa_study_get_profile (study));
  if (obstacle != PA_OBSTACLE_NONE && !(obstacle == PA_OBSTACLE_EMPTY && heeds_clock (verdict))) {
    verdict->obstacle = obstacle;
    verdict->obstructed = study;
  }
}

/* A profile that missed what the clock saw cannot tell which line it was. */
static void
find_edits (PaVerdict *verdict)
{
  gboolean is_worse = verdict->outcome == PA_OUTCOME_WORSE;
  verdict->ledger = pa_ledger_new (verdict->comparison);
  if (verdict->ledger && (is_worse || verdict->outcome == PA_OUTCOME_BETTER)
      && verdict->basis != PA_BASIS_CLOCK)
    verdict->edits = pa_edits_new (verdict->ledger, is_worse, verdict->change);
}

PaVerdict *
pa_verdict_new (const PaComparison *comparison, const PaTolerances *tolerances)
{
  static gboolean (*const judges[]) (PaVerdict *) = {
    judge_obstacle, judge_traced, judge_clock,     judge_crowding,
    judge_totals,   judge_counts, judge_functions, judge_rest,
  };
  PaVerdict *verdict = g_new (PaVerdict, 1);
  *verdict = (PaVerdict){
    .comparison = comparison,
    .workload = pa_workload_new (comparison),
    .tolerances = *tolerances,
    .timing = pa_timing_compare (comparison),
  };
  verdict->tolerance = get_tolerance (verdict, comparison->rise > 0);
  verdict->is_even =
      !is_exact (comparison) && verdict->workload->has_same_counts && moves_evenly (comparison);
  find_obstacle (verdict, comparison->before_study);
  find_obstacle (verdict, comparison->after_study);
  for (gsize i = 0; !judges[i](verdict); i++)
    continue;
  find_edits (verdict);
  return verdict;
}

void
pa_verdict_free (PaVerdict *verdict)
{
  g_clear_pointer (&verdict->edits, g_ptr_array_unref);
  g_clear_pointer (&verdict->ledger, pa_ledger_free);
  pa_workload_free (verdict->workload);
  g_free (verdict);
}
