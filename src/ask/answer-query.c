/* Turns the intents of cues into queries, and chooses the functions that a query does not name. */
#include "ask/answer-query.h"

#include "ask/answer-report.h"
#include "ask/question-intent.h"
#include "study/leader.h"
#include "study/query-metric.h"
#include "study/rivals.h"

/* FALSE for an intent that asks why. */
static gboolean
translate_intent (PaQuery *query, const PaQuestion *question)
{
  guint n_named = query->functions->len;
  query->set = n_named > 0 ? PA_SET_NAMED : PA_SET_FUNCTIONS;
  query->operation = n_named == 0   ? PA_OPERATION_LIST
                     : n_named == 1 ? PA_OPERATION_FIGURE
                                    : PA_OPERATION_COMPARE;
  switch (question->intent) {
  case PA_INTENT_FASTEST:
    query->operation = PA_OPERATION_COMPARE;
    query->is_ascending = TRUE;
    return TRUE;
  case PA_INTENT_SLOWEST:
    query->measure =
        pa_question_matches (question, "per-call") ? PA_MEASURE_PER_CALL : PA_MEASURE_UNSTATED;
    query->count = n_named == 0;
    return TRUE;
  case PA_INTENT_MOST_CALLED:
    query->measure = PA_MEASURE_CALLS;
    query->count = n_named == 0;
    return TRUE;
  case PA_INTENT_CALL_COUNT:
    query->operation = PA_OPERATION_FIGURE;
    query->set = PA_SET_NAMED;
    query->measure = PA_MEASURE_CALLS;
    return TRUE;
  case PA_INTENT_CALLERS:
  case PA_INTENT_CALLEES:
    query->operation = n_named > 1 ? PA_OPERATION_FIGURE : PA_OPERATION_LIST;
    query->set = question->intent == PA_INTENT_CALLERS ? PA_SET_CALLERS : PA_SET_CALLEES;
    return TRUE;
  case PA_INTENT_TOTAL_TIME:
    query->operation = PA_OPERATION_FIGURE;
    query->set = PA_SET_RUN;
    query->resource = PA_RESOURCE_TIME;
    return TRUE;
  default:
    query->operation = PA_OPERATION_NOTATION;
    return FALSE;
  }
}

static gboolean
is_narrowed (const PaQuery *query)
{
  return query->limits->len > 0 || query->owners || query->library || query->cover > 0;
}

/* The only entry of the call graph, else the costliest function. */
static const PaFunction *
guess_subject (PaStudy *study)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  const PaFunction *entry = NULL;
  guint n_entries = 0;
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    if (function->entry_place != PA_NOWHERE && n_entries++ == 0)
      entry = function;
  }
  const PaFunction *subject = n_entries == 1 ? entry : pa_study_get_costliest (study);
  return subject ? subject : pa_study_find_most_called (study);
}

static gboolean
asks_for_fastest (const PaQuery *query)
{
  if (!query->is_ascending || query->measure != PA_MEASURE_UNSTATED || query->functions->len > 1
      || query->resource == PA_RESOURCE_MEMORY)
    return FALSE;
  return query->operation == PA_OPERATION_COMPARE
         || (query->operation == PA_OPERATION_LIST && query->set == PA_SET_FUNCTIONS
             && query->count <= 1 && query->skip == 0 && !is_narrowed (query));
}

/* Whether it chose any. */
static gboolean
choose_functions (PaQuery *query, PaStudy *study)
{
  GPtrArray *named = query->functions;
  if (asks_for_fastest (query)) {
    query->functions = pa_rivals_find (study, named->len > 0 ? named->pdata[0] : NULL);
    query->operation = PA_OPERATION_COMPARE;
    query->set = PA_SET_NAMED;
    query->count = 0;
    g_ptr_array_unref (named);
    return TRUE;
  }
  gboolean needs_one = query->operation == PA_OPERATION_SHOW
                       || query->operation == PA_OPERATION_PATH || pa_query_is_on_arcs (query)
                       || query->set == PA_SET_NAMED;
  if (named->len > 0 || !needs_one || query->operation >= PA_OPERATION_WHAT_IF
      || query->operation == PA_OPERATION_TREE || !guess_subject (study))
    return FALSE;
  g_ptr_array_add (named, (gpointer)guess_subject (study));
  return TRUE;
}

/* Work is spread over cores with all that it calls; any other change is to the costliest. */
static gboolean
choose_change (PaQuery *query, PaSpeedup *change, PaStudy *study)
{
  if (change->function || change->part != PA_PART_LIST || query->count > 0 || is_narrowed (query)
      || (query->set != PA_SET_FUNCTIONS && query->set != PA_SET_RUN))
    return FALSE;
  query->set = PA_SET_FUNCTIONS;
  if (query->except->len > 0 || query->skips_setup) {
    change->part = PA_PART_REST;
    return FALSE;
  }
  change->function =
      change->is_parallel ? pa_study_find_users_top (study, pa_function_get_cost) : NULL;
  query->count = 1;
  return TRUE;
}

/* In a report of instructions, those are the cost itself. */
static void
choose_measure (PaQuery *query, const PaProfile *profile)
{
  if (query->measure != PA_MEASURE_METRIC || !query->metric || profile->unit != PA_UNIT_EVENTS
      || pa_metric_read (profile, query->metric, NULL).value != profile->total)
    return;
  gboolean is_per_call = query->also == 1U << PA_MEASURE_PER_CALL;
  query->measure = is_per_call ? PA_MEASURE_PER_CALL : PA_MEASURE_UNSTATED;
  query->also = is_per_call ? 0 : query->also ? query->also | 1U << PA_MEASURE_UNSTATED : 0;
  g_clear_pointer (&query->metric, g_free);
}

static void
choose_set (PaQuery *query, const PaProfile *profile)
{
  const GPtrArray *named = query->functions;
  if (query->set == PA_SET_SITES)
    query->resource = PA_RESOURCE_MEMORY;
  if (query->set == PA_SET_FUNCTIONS && profile->unit == PA_UNIT_BYTES
      && query->measure <= PA_MEASURE_SELF && query->operation <= PA_OPERATION_RATIO)
    query->set = PA_SET_SITES;
  if (pa_query_is_on_arcs (query) && named->len == 2 && named->pdata[0] == named->pdata[1]) {
    query->set = PA_SET_NAMED;
    query->measure = PA_MEASURE_RECURSIVE_CALLS;
    g_ptr_array_set_size (query->functions, 1);
  }
  if ((query->set == PA_SET_RUN && query->operation <= PA_OPERATION_RATIO)
      || (pa_query_is_on_arcs (query) && named->len > 1 && query->operation <= PA_OPERATION_COUNT
          && query->count == 0))
    query->operation = PA_OPERATION_FIGURE;
  else if (query->operation == PA_OPERATION_FIGURE && query->set != PA_SET_NAMED)
    query->operation = PA_OPERATION_LIST;
}

PaQuery *
pa_draft_dup_query (PaDraft *draft)
{
  const PaQuestion *question = draft->question;
  PaQuery *query = question->query ? pa_query_copy (question->query) : pa_query_new ();
  if (!question->query)
    g_ptr_array_extend (query->functions, question->functions, NULL, NULL);
  gboolean is_absent =
      !question->query && query->functions->len == 0 && question->mentions->len > 0;
  draft->has_query = question->query || (translate_intent (query, question) && !is_absent);
  if (!draft->has_query)
    return query;
  if (!draft->is_option)
    draft->asking.study = pa_query_choose_report (query, draft->asking.study, draft->analysis);
  if (query->operation == PA_OPERATION_WHAT_IF && query->changes->len == 0)
    g_array_append_vals (query->changes, &(PaSpeedup){ .is_parallel = TRUE }, 1);
  draft->is_guess = choose_functions (query, draft->asking.study);
  for (guint i = 0; i < query->changes->len; i++)
    draft->is_guess |=
        choose_change (query, &g_array_index (query->changes, PaSpeedup, i), draft->asking.study);
  choose_measure (query, pa_study_get_profile (draft->asking.study));
  choose_set (query, pa_study_get_profile (draft->asking.study));
  return query;
}
