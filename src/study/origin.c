/* Goes up from a function for as long as its callers explain its rise. */
#include "study/origin.h"

#include "study/path.h"

#define MORE_CALLS 1.05
#define MOST_OF_RISE 0.66
enum { LONGEST_TRACE = 64, MOST_CALLERS = 16 };

/* Whether more calls explain more of the rise than dearer calls do, and more of the added calls to
 * CALLEE, which may be NULL, than a longer loop does. */
static gboolean
is_called_more (const PaChange *change, const PaChange *callee)
{
  double calls = pa_ratio (change->calls_after, change->calls_before);
  double growth =
      fmax (pa_ratio (pa_change_get_cost_after (change), pa_change_get_cost_before (change)),
            callee ? pa_ratio (callee->calls_after, callee->calls_before) : PA_UNKNOWN);
  return calls >= MORE_CALLS && !(calls * calls < growth);
}

/* gprof only shares a cost out by the counts, and not at all within a cycle. */
static double
weigh (const PaComparison *comparison, const PaArc *arc, double scale)
{
  return pa_or_zero (comparison->after->flags & PA_PROFILE_PROPAGATED ? arc->count
                                                                      : arc->cost * scale);
}

static double
weigh_before (const PaChange *callee, const PaChange *caller)
{
  const PaArc *arc = pa_change_find_arc (caller, callee, FALSE);
  return arc ? weigh (callee->comparison, arc, callee->comparison->scale) : 0;
}

/* The caller whose calls rose most in cost, of those that are not in TRACE. */
static const PaChange *
find_caller (const PaChange *change, GPtrArray *trace)
{
  const PaComparison *comparison = change->comparison;
  const GPtrArray *arcs = pa_study_get_arcs (comparison->after_study, change->after, PA_TO_CALLERS);
  const PaChange *best = NULL;
  double most = -INFINITY;
  for (guint i = 0; i < MIN (arcs->len, MOST_CALLERS); i++) {
    const PaArc *arc = arcs->pdata[i];
    const PaChange *caller = pa_comparison_find (comparison, arc->caller);
    double rise = weigh (comparison, arc, 1) - weigh_before (change, caller);
    if (rise > most && !g_ptr_array_find (trace, caller, NULL)) {
      best = caller;
      most = rise;
    }
  }
  return best;
}

static gboolean
is_users (const PaChange *change)
{
  return pa_study_is_users (change->comparison->after_study, change->after);
}

static gboolean
is_due_to (const PaChange *change, const PaChange *caller, const PaChange *callee)
{
  if (!is_users (change))
    return TRUE;
  return change->before ? is_called_more (change, callee) : !caller->before;
}

GPtrArray *
pa_change_trace_rise (const PaChange *change)
{
  GPtrArray *trace = g_ptr_array_new ();
  g_ptr_array_add (trace, (gpointer)change);
  guint last_users = change->after && is_users (change) ? 1 : 0;
  while (change->after && trace->len < LONGEST_TRACE) {
    const PaChange *caller = find_caller (change, trace);
    const PaChange *callee = trace->len > 1 ? trace->pdata[trace->len - 2] : NULL;
    if (!caller || !is_due_to (change, caller, callee))
      break;
    g_ptr_array_add (trace, (gpointer)(change = caller));
    if (is_users (change))
      last_users = trace->len;
  }
  g_ptr_array_set_size (trace, (gint)MAX (last_users, 1));
  return trace;
}

const PaChange *
pa_change_find_origin (const PaChange *change)
{
  g_autoptr (GPtrArray) trace = pa_change_trace_rise (change);
  const PaChange *last = trace->pdata[trace->len - 1];
  return last->after && is_users (last) ? last : NULL;
}

const PaChange *
pa_comparison_find_rising_tree (const PaComparison *comparison)
{
  const GPtrArray *hot = pa_study_get_hot (comparison->after_study);
  for (guint i = hot->len; comparison->rise > 0 && comparison->excused == 0 && i-- > 0;) {
    const PaChange *change = pa_comparison_find (comparison, hot->pdata[i]);
    double rise = pa_change_get_cost_after (change) - pa_change_get_cost_before (change);
    if (is_users (change) && pa_change_is_sure (change) && rise >= MOST_OF_RISE * comparison->rise)
      return change;
  }
  return NULL;
}
