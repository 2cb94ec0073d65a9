/* Puts the costs of two runs on one scale, and subtracts them. */
#include "study/comparison.h"

#include "base/error.h"
#include "base/i18n.h"
#include "study/matching.h"
#include "study/path.h"
#include "study/sampling.h"

/* The slowest common sampling rate, for a paste that has lost the line with its own. */
#define USUAL_PERIOD_SECONDS 0.01
/* How far a timed run usually strays from one run to the next. */
#define CLOCK_ERROR 0.04
#define LEAST_CLOCK_ERROR_SECONDS 0.003
enum { FARTHEST_HOST = 32 };

static gboolean
are_scalable (const PaProfile *a, const PaProfile *b)
{
  return a->absolute > 0 && b->absolute > 0 && a->absolute_unit == b->absolute_unit;
}

/* perf adds modifiers such as ":u" by what the user is allowed to see. */
static gboolean
is_same_event (const char *a, const char *b)
{
  return !a || !b
         || (strcspn (a, ":") == strcspn (b, ":") && strncmp (a, b, strcspn (a, ":")) == 0);
}

static gboolean
has_run_total (const PaProfile *profile)
{
  PaReportKind kind = pa_profile_get_kind (profile);
  return kind != PA_REPORT_LEAKS && kind != PA_REPORT_THREADS && kind != PA_REPORT_DIFF
         && kind != PA_REPORT_INSTRUCTIONS;
}

/* What tells FORMAT from the OTHER, which is not like it. */
static const char *
name_apart (const PaFormat *format, const PaFormat *other)
{
  if (!g_str_equal (format->name, other->name))
    return format->name;
  if ((format->traits ^ other->traits) & PA_TRAIT_MACOS)
    return format->traits & PA_TRAIT_MACOS ? "macOS" : "Linux";
  return pa_format_get_tool (format);
}

gboolean
pa_comparison_is_possible (const PaProfile *before, const PaProfile *after, GError **error)
{
  const char *unlike[2] = { NULL, NULL };
  if (!pa_format_is_like (before->format, after->format)) {
    unlike[0] = name_apart (before->format, after->format);
    unlike[1] = name_apart (after->format, before->format);
  } else if (before->unit != after->unit) {
    unlike[0] = pa_unit_get_name (before->unit);
    unlike[1] = pa_unit_get_name (after->unit);
  } else if (!is_same_event (before->event, after->event)) {
    unlike[0] = before->event;
    unlike[1] = after->event;
  } else if ((before->flags ^ after->flags) & PA_PROFILE_PAGES) {
    unlike[0] = before->flags & PA_PROFILE_PAGES ? "--pages-as-heap=yes" : "--pages-as-heap=no";
    unlike[1] = after->flags & PA_PROFILE_PAGES ? "--pages-as-heap=yes" : "--pages-as-heap=no";
  }
  if (unlike[0]) {
    /* Translators: two formats, units or events, such as "gprof" and "massif". */
    g_set_error (
        error, PA_ERROR, PA_ERROR_COMPARE,
        _ ("%s cannot be compared with %s; record all runs with the same profiler and options"),
        unlike[0], unlike[1]);
    return FALSE;
  }
  if (!has_run_total (after)) {
    /* Translators: %s is a format, such as "backtraces". */
    g_set_error (error, PA_ERROR, PA_ERROR_COMPARE,
                 _ ("%s does not measure a run's cost, so it cannot be compared; give each report "
                    "by itself"),
                 after->format->name);
    return FALSE;
  }
  if (after->unit == PA_UNIT_PERCENT && !are_scalable (before, after)) {
    g_set_error_literal (
        error, PA_ERROR, PA_ERROR_COMPARE,
        _ ("shares alone cannot be compared; keep the \"Event count\" line of both reports"));
    return FALSE;
  }
  return TRUE;
}

/* What turns a cost of PROFILE into the unit of AFTER. */
static double
get_scale (const PaProfile *profile, const PaProfile *after)
{
  if (!are_scalable (profile, after) || !(profile->total > 0 && after->total > 0))
    return 1;
  return (profile->absolute / profile->total) / (after->absolute / after->total);
}

static double
get_error (const PaProfile *profile, double cost)
{
  if (pa_profile_get_kind (profile) == PA_REPORT_COUNTERS)
    return fmax (CLOCK_ERROR * cost, LEAST_CLOCK_ERROR_SECONDS);
  double error = pa_profile_error (profile, cost);
  gboolean is_sampled = pa_is_known (error) && !(profile->flags & PA_PROFILE_EXACT);
  if (is_sampled || profile->unit != PA_UNIT_SECONDS)
    return pa_or_zero (error);
  return sqrt (fmax (cost, USUAL_PERIOD_SECONDS) * USUAL_PERIOD_SECONDS);
}

double
pa_comparison_get_noise (const PaComparison *comparison, double before, double after)
{
  double scale = comparison->scale;
  return pa_noise (get_error (comparison->before, before / scale) * scale,
                   get_error (comparison->after, after));
}

/* gprof counts a function's calls to itself only in the call graph. */
static gboolean
counts_recursion (const PaProfile *profile)
{
  return !pa_profile_is (profile, PA_TRAIT_ENTRIES)
         || (profile->flags & (PA_PROFILE_CALL_GRAPH | PA_PROFILE_CUT_OFF))
                == PA_PROFILE_CALL_GRAPH;
}

static double
count_calls (const PaComparison *comparison, const PaFunction *function)
{
  if (!pa_comparison_trusts (comparison, PA_TRUST_COUNTS | PA_TRUST_EXACTNESS))
    return PA_UNKNOWN;
  return counts_recursion (comparison->before) && counts_recursion (comparison->after)
             ? pa_function_count_all_calls (function)
             : function->calls;
}

static void
add_function (PaComparison *comparison, PaChange *change, const PaFunction *function,
              gboolean is_later)
{
  const PaFunction **first = is_later ? &change->after : &change->before;
  *first = *first ? *first : function;
  if (is_later)
    change->self_after += pa_or_zero (function->self);
  else
    change->self_before += pa_or_zero (function->self) * comparison->scale;
  double calls = count_calls (comparison, function);
  if (pa_is_known (calls))
    pa_accumulate (is_later ? &change->calls_after : &change->calls_before, calls);
  g_hash_table_insert (comparison->by_function, (gpointer)function, change);
}

/* The calls of a function that PROFILE does not list. A tracer lists all that were made. */
static double
count_absent (const PaProfile *profile)
{
  return pa_profile_get_kind (profile) == PA_REPORT_CALLS && !(profile->flags & PA_PROFILE_CUT_OFF)
             ? 0
             : PA_UNKNOWN;
}

static void
add_change (PaComparison *comparison)
{
  PaChange *change = g_new (PaChange, 1);
  *change = (PaChange){ .comparison = comparison,
                        .calls_before = count_absent (comparison->before),
                        .calls_after = count_absent (comparison->after) };
  g_ptr_array_add (comparison->changes, change);
}

static void
add_functions (PaComparison *comparison, const guint *matches, gboolean is_later)
{
  const GPtrArray *functions = (is_later ? comparison->after : comparison->before)->functions;
  for (guint i = 0; i < functions->len; i++)
    add_function (comparison, comparison->changes->pdata[matches[i] - 1], functions->pdata[i],
                  is_later);
}

static void
add_changes (PaComparison *comparison)
{
  g_auto (PaMatching) matching = pa_match_functions (comparison->before, comparison->after,
                                                     pa_study_get_diff (comparison->after_study));
  for (guint i = 0; i < matching.n_matches; i++)
    add_change (comparison);
  add_functions (comparison, matching.before, FALSE);
  add_functions (comparison, matching.after, TRUE);
}

static const PaChange *
find_host (const PaChange *change)
{
  for (guint i = 0; i < FARTHEST_HOST; i++) {
    const GPtrArray *arcs = pa_study_get_arcs (pa_change_get_study (change),
                                               pa_change_get_function (change), PA_TO_CALLERS);
    if (arcs->len == 0)
      return NULL;
    change = pa_comparison_find (change->comparison, ((const PaArc *)arcs->pdata[0])->caller);
    if (change->before && change->after)
      return change;
  }
  return NULL;
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  double lead =
      fabs ((*(const PaChange *const *)a)->rise) - fabs ((*(const PaChange *const *)b)->rise);
  return (lead < 0) - (lead > 0);
}

/* Works out the differences, once the costs are in. */
static void
subtract (PaComparison *comparison)
{
  double before = comparison->total_before, after = comparison->total_after;
  comparison->rise = after - before;
  comparison->factor = pa_factor_between (before, after);
  comparison->noise =
      fmax (pa_comparison_get_noise (comparison, before, after), comparison->spread);
  for (guint i = 0; i < comparison->changes->len; i++) {
    PaChange *change = comparison->changes->pdata[i];
    change->rise = change->self_after - change->self_before;
    change->noise = pa_comparison_get_noise (comparison, change->self_before, change->self_after);
    change->host = change->before && change->after ? NULL : find_host (change);
  }
  g_ptr_array_sort (comparison->changes, compare_moves);
}

static double
get_total (const PaStudy *study, const PaStudy *after)
{
  const PaProfile *profile = pa_study_get_profile (study);
  return profile->total * get_scale (profile, pa_study_get_profile (after));
}

static int
compare_totals (gconstpointer a, gconstpointer b, gpointer after)
{
  double lead = get_total (*(PaStudy *const *)a, after) - get_total (*(PaStudy *const *)b, after);
  return (lead > 0) - (lead < 0);
}

PaComparison *
pa_comparison_new (const GPtrArray *baselines, PaStudy *after)
{
  GPtrArray *sorted = g_ptr_array_new ();
  g_ptr_array_extend (sorted, (GPtrArray *)baselines, NULL, NULL);
  g_ptr_array_sort_with_data (sorted, compare_totals, after);
  PaStudy *before = sorted->pdata[(sorted->len - 1) / 2];
  double spread =
      get_total (sorted->pdata[sorted->len - 1], after) - get_total (sorted->pdata[0], after);

  PaComparison *comparison = g_new (PaComparison, 1);
  *comparison = (PaComparison){
    .before = pa_study_get_profile (before),
    .after = pa_study_get_profile (after),
    .before_study = before,
    .after_study = after,
    .baselines = sorted,
    .scale = get_scale (pa_study_get_profile (before), pa_study_get_profile (after)),
    .total_before = get_total (before, after),
    .total_after = pa_study_get_profile (after)->total,
    .spread = sorted->len > 1 ? spread : PA_UNKNOWN,
    .changes = g_ptr_array_new_with_free_func (g_free),
    .by_function = g_hash_table_new (NULL, NULL),
  };
  add_changes (comparison);
  subtract (comparison);
  return comparison;
}

void
pa_comparison_free (PaComparison *comparison)
{
  g_ptr_array_unref (comparison->baselines);
  g_ptr_array_unref (comparison->changes);
  g_hash_table_unref (comparison->by_function);
  g_free (comparison);
}

void
pa_comparison_excuse (PaComparison *comparison, const GPtrArray *functions)
{
  for (guint i = 0; i < functions->len; i++) {
    PaChange *change = g_hash_table_lookup (comparison->by_function, functions->pdata[i]);
    comparison->excused += fmax (change->rise, 0);
    change->self_after = fmin (change->self_after, change->self_before);
    change->calls_after = change->calls_before;
  }
  comparison->total_after -= comparison->excused;
  subtract (comparison);
}

const PaChange *
pa_comparison_find (const PaComparison *comparison, const PaFunction *function)
{
  return g_hash_table_lookup (comparison->by_function, function);
}

gboolean
pa_comparison_trusts (const PaComparison *comparison, PaTrust trust)
{
  return !((pa_study_get_voided (comparison->before_study)
            | pa_study_get_voided (comparison->after_study))
           & trust);
}

gboolean
pa_change_is_sure (const PaChange *change)
{
  return (change->before || !pa_comparison_may_hide (change->comparison->before))
         && (change->after || !pa_comparison_may_hide (change->comparison->after));
}

double
pa_change_get_cost_before (const PaChange *change)
{
  return change->before
             ? pa_or_zero (pa_function_get_cost (change->before)) * change->comparison->scale
             : 0;
}

double
pa_change_get_cost_after (const PaChange *change)
{
  return change->after ? pa_or_zero (pa_function_get_cost (change->after)) : 0;
}

const PaArc *
pa_change_find_arc (const PaChange *caller, const PaChange *callee, gboolean is_later)
{
  const PaFunction *from = is_later ? caller->after : caller->before;
  const PaFunction *to = is_later ? callee->after : callee->before;
  return from && to ? pa_function_find_arc (from, to) : NULL;
}
