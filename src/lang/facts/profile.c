/* Properties of a profile, and of its cycles, source positions and metrics. */
#include "formats/readers.h"
#include "lang/facts/tables.h"
#include "study/cost.h"
#include "study/cycle.h"
#include "study/run.h"
#include "study/site.h"

static PaValue
get_unit (const PaCall *call)
{
  return pa_value_object (NULL, pa_unit_get_name (call->profile->unit));
}

static PaValue
get_flag (const PaCall *call)
{
  return pa_value_truth ((call->profile->flags & call->property->detail) != 0);
}

static PaValue
get_trusts (const PaCall *call)
{
  return pa_value_truth (!(pa_study_get_voided (call->study) & call->property->detail));
}

static PaValue
get_has_counts (const PaCall *call)
{
  return pa_value_truth (pa_study_count_calls (call->study) > 0);
}

static PaValue
get_hot (const PaCall *call)
{
  return pa_value_borrow_list (call->scratch, call->study, pa_study_get_hot (call->study));
}

static PaValue
get_recursive (const PaCall *call)
{
  PaListBuilder list = { 0 };
  for (guint i = 0; i < call->profile->functions->len; i++) {
    const PaFunction *function = call->profile->functions->pdata[i];
    if (function->flags & PA_FUNCTION_RECURSIVE || function->cycle > 0)
      pa_list_builder_add (&list, pa_value_object (call->study, function), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_named_share (const PaCall *call)
{
  double self = 0;
  for (guint i = 0; i < call->profile->functions->len; i++) {
    const PaFunction *function = call->profile->functions->pdata[i];
    if (!(function->flags & PA_FUNCTION_UNRESOLVED))
      self += pa_or_zero (function->self);
  }
  return pa_value_number (pa_profile_share (call->profile, self));
}

static int
compare_source_costs (gconstpointer a, gconstpointer b)
{
  const PaSourceCost *first = *(const PaSourceCost *const *)a,
                     *second = *(const PaSourceCost *const *)b;
  double left = first->self + first->callees, right = second->self + second->callees;
  return (left < right) - (left > right);
}

static gpointer
rank_source_costs (PaStudy *study)
{
  const GArray *costs = pa_study_get_profile (study)->source_costs;
  GPtrArray *ranking = g_ptr_array_sized_new (costs->len);
  for (guint i = 0; i < costs->len; i++) {
    if (g_array_index (costs, PaSourceCost, i).place != PA_NOWHERE)
      g_ptr_array_add (ranking, &g_array_index (costs, PaSourceCost, i));
  }
  g_ptr_array_sort (ranking, compare_source_costs);
  return ranking;
}

static PaValue
get_source_costs (const PaCall *call)
{
  static const PaDerivation ranking = { rank_source_costs, (GDestroyNotify)g_ptr_array_unref };
  return pa_value_borrow_list (call->scratch, call->study, pa_study_derive (call->study, &ranking));
}

static PaValue
get_metric (const PaCall *call)
{
  return pa_value_object (call->study, pa_profile_find_metric (call->profile, call->argument.text));
}

static PaValue
get_metric_value (const PaCall *call)
{
  return pa_value_number (pa_metric_get (call->self.object, call->argument.function));
}

static PaValue
get_metric_line (const PaCall *call)
{
  return pa_value_line (call->study,
                        pa_metric_get_place (call->self.object, call->argument.function));
}

static PaValue
get_cycle_number (const PaCall *call)
{
  const PaCycle *cycle = call->self.object;
  return pa_value_number (cycle->number);
}

static PaValue
get_cycle_members (const PaCall *call)
{
  const PaGroup *group = pa_study_get_cycle_group (call->study, call->self.object);
  return pa_value_borrow_list (call->scratch, call->study, group->members);
}

/* "demo.c:12", without the folders. */
static PaValue
keep_position (const PaCall *call, const PaSourcePosition *position)
{
  if (!position || !position->file || position->line == 0)
    return pa_value_unknown ();
  g_autofree char *file = g_path_get_basename (position->file);
  return pa_call_give_text (call, g_strdup_printf ("%s:%u", file, position->line));
}

static PaValue
get_position (const PaCall *call)
{
  const PaSourceCost *cost = call->self.object;
  return keep_position (call, &(PaSourcePosition){ cost->file, cost->line, cost->inlined_at });
}

static PaValue
get_site_position (const PaCall *call)
{
  const PaNode *row = ((const PaSite *)call->self.object)->holding.node;
  return keep_position (call, row ? row->call_site : NULL);
}

PA_DEFINE_WORDS (get_units, "seconds", "bytes", "samples", "events", "percent")

/* Times that another report of the run has lent are cited there. */
static PaValue
get_times_line (const PaCall *call)
{
  const PaRun *run = pa_study_get_run (call->study);
  gboolean is_lent = run && run->timed && call->profile->times.real_place == PA_NOWHERE
                     && call->profile->times.real == pa_study_get_profile (run->timed)->times.real;
  PaStudy *study = is_lent ? run->timed : call->study;
  return pa_value_line (study, G_STRUCT_MEMBER (PaPlace, &pa_study_get_profile (study)->times,
                                                call->property->detail));
}

#define TIMES_LINE(member) .get = get_times_line, .detail = G_STRUCT_OFFSET (PaRunTimes, member)
#define PROFILE PA_TYPE_PROFILE
#define FUNCTIONS PA_LIST_OF (PA_TYPE_FUNCTION)
#define FLAG(flag) .get = get_flag, .detail = (flag)
#define TRUSTS(trust) .get = get_trusts, .detail = (trust)

const PaProperty pa_profile_facts[] = {
  { PROFILE, "unit", PA_TYPE_TEXT, "as in JSON: `seconds`", .get = get_unit,
    .get_words = get_units },
  { PROFILE, "event", PA_TYPE_TEXT, "what was sampled or counted", PA_FIELD (PaProfile, event),
    .get_words = pa_formats_get_metrics, .has_further_words = TRUE },
  { PROFILE, "label", PA_TYPE_TEXT, "its heading in the text", PA_FIELD (PaProfile, label) },
  { PROFILE, "program", PA_TYPE_TEXT, "the profiled command", PA_FIELD (PaProfile, program) },
  { PROFILE, "options", PA_TYPE_TEXT, "the profiler's own", PA_FIELD (PaProfile, options) },
  { PROFILE, "total", PA_TYPE_COST, "all that the profiler saw", PA_FIELD (PaProfile, total) },
  { PROFILE, "samples", PA_TYPE_NUMBER, "how many were taken", PA_FIELD (PaProfile, samples) },
  { PROFILE, "period", PA_TYPE_COST, "the cost of one sample", PA_FIELD (PaProfile, period) },
  { PROFILE, "lost_samples", PA_TYPE_NUMBER, "how many the profiler dropped",
    PA_FIELD (PaProfile, lost_samples) },
  { PROFILE, "real_time", PA_TYPE_SECONDS, "the run's length by the clock",
    PA_FIELD (PaProfile, times.real) },
  { PROFILE, "queued_time", PA_TYPE_SECONDS,
    "the part of that which was lost to other programs, as `--run` measures it",
    PA_FIELD (PaProfile, times.queued) },
  { PROFILE, "user_time", PA_TYPE_SECONDS, "its CPU time outside the kernel",
    PA_FIELD (PaProfile, times.user) },
  { PROFILE, "system_time", PA_TYPE_SECONDS, "its CPU time in the kernel",
    PA_FIELD (PaProfile, times.system) },

  { PROFILE, "functions", FUNCTIONS, "all, in input order", PA_FIELD (PaProfile, functions) },
  { PROFILE, "ranking", FUNCTIONS, "those with a known `self`, costliest first",
    PA_FIELD (PaProfile, ranking) },
  { PROFILE, "hot", FUNCTIONS,
    "those whose `cost` is 1% or more, costliest first; past 500, only by their `self`",
    .get = get_hot },
  { PROFILE, "arcs", PA_LIST_OF (PA_TYPE_ARC), "all, in input order", PA_FIELD (PaProfile, arcs) },
  { PROFILE, "recursive", FUNCTIONS, "those that are recursive or in a cycle, in input order",
    .get = get_recursive },
  { PROFILE, "named_share", PA_TYPE_SHARE, "the `self` of all functions that are not unresolved",
    .get = get_named_share },
  { PROFILE, "cycles", PA_LIST_OF (PA_TYPE_CYCLE), "in input order", PA_FIELD (PaProfile, cycles) },
  { PROFILE, "threads", PA_LIST_OF (PA_TYPE_THREAD), "in input order",
    PA_FIELD (PaProfile, threads) },
  { PROFILE, "source_lines", PA_LIST_OF (PA_TYPE_SOURCE_COST),
    "those that the report prints, costliest first", .get = get_source_costs },
  { PROFILE, "metric", PA_TYPE_METRIC,
    "a callgrind event, strace's `errors`, or heaptrack's `allocations`, `temporary` or `leaked`",
    .get = get_metric, .argument = PA_TYPE_TEXT, .get_words = pa_formats_get_metrics,
    .has_further_words = TRUE },

  { PROFILE, "first_line", PA_TYPE_LINE, "where the report starts", PA_FIELD (PaProfile, first) },
  { PROFILE, "last_line", PA_TYPE_LINE, "where it ends", PA_FIELD (PaProfile, last) },
  { PROFILE, "header_line", PA_TYPE_LINE, "its first column header",
    PA_FIELD (PaProfile, header_place) },
  { PROFILE, "total_line", PA_TYPE_LINE, "states the total", PA_FIELD (PaProfile, total_place) },
  { PROFILE, "samples_line", PA_TYPE_LINE, "states the period or the sample count",
    PA_FIELD (PaProfile, samples_place) },
  { PROFILE, "lost_line", PA_TYPE_LINE, "states the lost samples",
    PA_FIELD (PaProfile, lost_place) },
  { PROFILE, "cut_line", PA_TYPE_LINE, "where rows are missing", PA_FIELD (PaProfile, cut_place) },
  { PROFILE, "real_line", PA_TYPE_LINE, "states `real_time`", TIMES_LINE (real_place) },
  { PROFILE, "queued_line", PA_TYPE_LINE, "states `queued_time`", TIMES_LINE (queued_place) },
  { PROFILE, "user_line", PA_TYPE_LINE, "states `user_time`", TIMES_LINE (user_place) },
  { PROFILE, "system_line", PA_TYPE_LINE, "states `system_time`", TIMES_LINE (system_place) },

  { PROFILE, "has_counts", PA_TYPE_TRUTH, "some function has a call count", .get = get_has_counts },
  { PROFILE, "has_call_graph", PA_TYPE_TRUTH, "the report has a part that shows callers",
    FLAG (PA_PROFILE_CALL_GRAPH) },
  { PROFILE, "has_stacks", PA_TYPE_TRUTH, "it holds whole stacks", FLAG (PA_PROFILE_STACKS) },
  { PROFILE, "has_broken_timer", PA_TYPE_TRUTH, "times read `inf` or `nan`",
    FLAG (PA_PROFILE_BROKEN_TIMER) },
  { PROFILE, "is_cut_off", PA_TYPE_TRUTH, "rows were lost in pasting", FLAG (PA_PROFILE_CUT_OFF) },
  { PROFILE, "is_estimated", PA_TYPE_TRUTH, "the total is worked out from the shares",
    FLAG (PA_PROFILE_TOTAL_ESTIMATED) },
  { PROFILE, "is_exact", PA_TYPE_TRUTH, "costs are counted, not sampled", FLAG (PA_PROFILE_EXACT) },
  { PROFILE, "is_propagated", PA_TYPE_TRUTH,
    "callees' cost is shared out by call count, as in gprof", FLAG (PA_PROFILE_PROPAGATED) },
  { PROFILE, "is_by_line", PA_TYPE_TRUTH, "rows are source lines", FLAG (PA_PROFILE_BY_LINE) },
  { PROFILE, "is_wall_clock", PA_TYPE_TRUTH, "waiting threads are sampled too",
    FLAG (PA_PROFILE_WALL_CLOCK) },
  { PROFILE, "is_pages", PA_TYPE_TRUTH, "it measures mapped pages, not heap blocks",
    FLAG (PA_PROFILE_PAGES) },
  { PROFILE, "is_stale", PA_TYPE_TRUTH, "the program is newer than the profile",
    FLAG (PA_PROFILE_STALE) },
  { PROFILE, "is_blocked_time", PA_TYPE_TRUTH,
    "every figure is of being blocked, as in Go's mutex and block profiles",
    FLAG (PA_PROFILE_BLOCKED) },
  { PROFILE, "is_ever_allocated", PA_TYPE_TRUTH,
    "its bytes or objects are all that were ever allocated, not those held",
    FLAG (PA_PROFILE_ALLOCATED) },
  { PROFILE, "is_user_only", PA_TYPE_TRUTH, "the event leaves out the kernel",
    FLAG (PA_PROFILE_USER_ONLY) },
  { PROFILE, "lacks_functions", PA_TYPE_TRUTH, "rows are objects, commands or files",
    FLAG (PA_PROFILE_NOT_FUNCTIONS) },
  { PROFILE, "is_filtered", PA_TYPE_TRUTH,
    "the profiler was told to hide rows, as by `--percent-limit`", FLAG (PA_PROFILE_FILTERED) },
  { PROFILE, "counts_incidents", PA_TYPE_TRUTH,
    "its event is neither time nor work: faults, misses, a tracepoint",
    FLAG (PA_PROFILE_INCIDENTS) },
  { PROFILE, "trusts_time", PA_TYPE_TRUTH, "no finding voids `time`", TRUSTS (PA_TRUST_TIME) },
  { PROFILE, "trusts_counts", PA_TYPE_TRUTH, "no finding voids `counts`",
    TRUSTS (PA_TRUST_COUNTS) },
  { PROFILE, "trusts_callers", PA_TYPE_TRUTH, "no finding voids `callers`",
    TRUSTS (PA_TRUST_CALLERS) },
  { PROFILE, "trusts_build", PA_TYPE_TRUTH, "no finding voids `build`", TRUSTS (PA_TRUST_BUILD) },
  { PROFILE, "trusts_coverage", PA_TYPE_TRUTH, "no finding voids `coverage`",
    TRUSTS (PA_TRUST_COVERAGE) },

  { PA_TYPE_CYCLE, "number", PA_TYPE_NUMBER, "as in `<cycle 1>`", .get = get_cycle_number },
  { PA_TYPE_CYCLE, "members", FUNCTIONS, "most `self` first", .get = get_cycle_members },
  { PA_TYPE_CYCLE, "self", PA_TYPE_COST, "in its members' own code", PA_FIELD (PaCycle, self) },
  { PA_TYPE_CYCLE, "inclusive", PA_TYPE_COST, "with their callees", PA_FIELD (PaCycle, inclusive) },
  { PA_TYPE_CYCLE, "calls", PA_TYPE_NUMBER, "from outside", PA_FIELD (PaCycle, calls) },
  { PA_TYPE_CYCLE, "inner_calls", PA_TYPE_NUMBER, "among its members",
    PA_FIELD (PaCycle, inner_calls) },
  { PA_TYPE_CYCLE, "line", PA_TYPE_LINE, "its entry", PA_FIELD (PaCycle, place) },

  { PA_TYPE_SOURCE_COST, "function", PA_TYPE_FUNCTION, "that it is in",
    PA_FIELD (PaSourceCost, function) },
  { PA_TYPE_SOURCE_COST, "position", PA_TYPE_TEXT, "file and line", .get = get_position },
  { PA_TYPE_SOURCE_COST, "self", PA_TYPE_COST, "in that line", PA_FIELD (PaSourceCost, self) },
  { PA_TYPE_SOURCE_COST, "callees", PA_TYPE_COST,
    "in what it calls, where no other row accounts for that; else 0",
    PA_FIELD (PaSourceCost, callees) },
  { PA_TYPE_SOURCE_COST, "line", PA_TYPE_LINE, "its row in the report",
    PA_FIELD (PaSourceCost, place) },

  { PA_TYPE_SITE, "position", PA_TYPE_TEXT, "file and line of its largest row",
    .get = get_site_position },

  { PA_TYPE_METRIC, "total", PA_TYPE_NUMBER, "for the whole run", PA_FIELD (PaMetric, total) },
  { PA_TYPE_METRIC, "line", PA_TYPE_LINE, "states the total", PA_FIELD (PaMetric, place) },
  { PA_TYPE_METRIC, "of", PA_TYPE_NUMBER, "for one function", .get = get_metric_value,
    .argument = PA_TYPE_FUNCTION },
  { PA_TYPE_METRIC, "line_of", PA_TYPE_LINE, "the row with one function's figure",
    .get = get_metric_line, .argument = PA_TYPE_FUNCTION },
  { 0 },
};
