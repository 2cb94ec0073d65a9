/* Supplies what a question takes over from the one before it. */
#include "ask/question-sequel.h"

#include "ask/question-parse.h"
#include "study/leader.h"
#include "study/query-list.h"

#include <math.h>

enum { MOST_SUBJECTS = 20 };

/* Any answer cites its line, and says why as far as it can. */
#define GIVEN PA_SLOT_LINE, PA_SLOT_COLUMN, PA_SLOT_WHY, PA_SLOT_SHOW
#define MEASURES                                                                               \
  PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_COUNT, PA_SLOT_OFTEN, PA_SLOT_SELF, PA_SLOT_INCLUSIVE, \
      PA_SLOT_PER_CALL, PA_SLOT_AVERAGE, PA_SLOT_UNIT, PA_SLOT_SAMPLE, PA_SLOT_PERIOD,         \
      PA_SLOT_TIME_COST, PA_SLOT_TOTAL_TIME
#define OUTCOMES                                                                             \
  PA_SLOT_SPEEDUP, PA_SLOT_AT_BEST, PA_SLOT_WORTH, PA_SLOT_MOST, PA_SLOT_MORE, PA_SLOT_FAST, \
      PA_SLOT_TOTAL_TIME, PA_SLOT_AFTER, PA_SLOT_IMPROVE, PA_SLOT_REDUCE, PA_SLOT_OFTEN,     \
      PA_SLOT_TIMES
#define HEAP_WORDS                                                                      \
  PA_SLOT_MEMORY, PA_SLOT_PEAK, PA_SLOT_MOST, PA_SLOT_SITE, PA_SLOT_MINE, PA_SLOT_UNIT, \
      PA_SLOT_CALLED

static gboolean
is_what_if (const PaQuery *query)
{
  return query && query->changes->len > 0;
}

static GPtrArray *
dup_subjects (const PaQuestion *question, PaStudy *study)
{
  const PaQuery *query = question->query;
  gboolean has_arcs = query && pa_query_is_on_arcs (query);
  gboolean picks =
      query && !is_what_if (query)
      && (query->operation == PA_OPERATION_COMPARE
          || (query->operation == PA_OPERATION_LIST && (!has_arcs || query->count == 1))
          || (query->operation == PA_OPERATION_SUM && query->count > 0));
  GPtrArray *functions = picks ? pa_query_dup_functions (study, query)
                               : g_ptr_array_copy (question->functions, NULL, NULL);
  if (picks && query->set == PA_SET_FUNCTIONS && query->count == 0 && query->limits->len == 0
      && query->cover == 0)
    g_ptr_array_set_size (functions, (gint)MIN (functions->len, 1));
  if (functions->len == 0 && (question->intent == PA_INTENT_MEMORY_PEAK || is_what_if (query))
      && pa_study_get_costliest (study))
    g_ptr_array_add (functions, (gpointer)pa_study_get_costliest (study));
  return functions;
}

GArray *
pa_sequel_new_subject (const PaQuestion *question, const PaTopic *topic)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (PaToken));
  g_autoptr (GPtrArray) functions =
      dup_subjects (question, pa_analysis_get_study (topic->analysis, question->profile));
  for (guint i = 0; i < MIN (functions->len, MOST_SUBJECTS); i++) {
    const PaFunction *function = functions->pdata[i];
    PaSpan name = pa_span (function->name);
    PaToken pair[] = { { .span = name, .slot = PA_SLOT_AND },
                       { .span = name,
                         .slot = PA_SLOT_NAME,
                         .mention = { (char *)function->name, function, question->profile,
                                      name } } };
    g_array_append_vals (names, i > 0 ? pair : pair + 1, i > 0 ? 2 : 1);
  }
  return names;
}

static guint
get_index (GArray *tokens, const PaToken *token)
{
  return (guint)(token - pa_clause_of (tokens).first);
}

static void
replace (GArray *tokens, PaClause old, PaClause names)
{
  guint index = get_index (tokens, old.first);
  g_array_remove_range (tokens, index, (guint)(old.end - old.first));
  g_array_insert_vals (tokens, index, names.first, (guint)(names.end - names.first));
}

gboolean
pa_sequel_resolve (GArray *tokens, PaClause subject, gboolean is_close)
{
  PaClause clause = pa_clause_of (tokens);
  PaToken *pronoun = pa_find (clause, PA_SLOT_PRONOUN);
  const PaToken *name = pa_find (clause, PA_SLOT_NAME);
  if (!pronoun || subject.first == subject.end)
    return FALSE;
  /* "How long did it run?" is about the program. */
  if (!pa_has (clause, PA_SLOTS_CALLS, PA_SLOT_PER_CALL, PA_SLOT_PERCENT, PA_SLOT_SUPPOSE,
               PA_SLOT_MULTIPLE)
      && (pa_has (clause, PA_SLOT_PEAK, PA_SLOT_PROGRAM)
          || (pa_has (clause, PA_SLOT_HOW_LONG, PA_SLOT_HOW_MANY) && !is_close
              && pa_has (clause, PA_SLOT_RAN, PA_SLOT_MEMORY))))
    return FALSE;
  /* "How often does it call g?" and "Is it slower than g?" have room for a second name. */
  if (name
      && (name->mention.function == subject.first->mention.function
          || pa_count (clause, PA_SLOT_NAME) > 1 || (name < pronoun && pronoun != name + 2)
          || pa_has (clause, PA_SLOT_CALLEE)
          || !pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_THAN, PA_SLOT_COMPARE)))
    return FALSE;
  PaSpan span = pronoun->span;
  guint index = get_index (tokens, pronoun);
  subject.end = *pa_token_get_detail (pronoun, PA_SLOT_PRONOUN) ? subject.end : subject.first + 1;
  replace (tokens, (PaClause){ pronoun, pronoun + 1 }, subject);
  g_array_index (tokens, PaToken, index).span = span;
  return TRUE;
}

/* "With 8 cores?", "Who is the caller?" and "Per call?" can only be about some function. */
static gboolean
lacks_function (PaClause clause, gboolean is_close)
{
  if (pa_has (clause, PA_SLOT_NAME, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_TOP, PA_SLOT_POSITION,
              PA_SLOT_FOLLOWING, PA_SLOT_RANK, PA_SLOT_TEST, PA_SLOT_KERNEL, PA_SLOT_LIBRARY,
              PA_SLOT_USER_SPACE, PA_SLOT_TREE, PA_SLOT_SERIAL, PA_SLOT_EXCEPT,
              PA_SLOT_LINE_NUMBER))
    return FALSE;
  if (pa_has (clause, PA_SLOT_CORE_COUNT, PA_SLOT_MULTIPLE, PA_SLOT_SPEEDUP, PA_SLOT_PARALLEL))
    return is_close && !(pa_has (clause, PA_SLOT_SHARE) && pa_has (clause, PA_SLOT_PARALLEL));
  if (pa_has (clause, PA_SLOT_CALLER, PA_SLOT_CALLEE, PA_SLOT_PATH))
    return !pa_has (clause, PA_SLOT_WITH, PA_SLOT_WITHOUT)
           || !pa_has (clause, PA_SLOT_WHICH, PA_SLOTS_ORDER);
  if (pa_has (clause, PA_SLOTS_ORDER, PA_SLOTS_AMOUNT, PA_SLOT_ALL, PA_SLOT_NO, PA_SLOT_PROGRAM,
              PA_SLOT_RECURSIVE))
    return FALSE;
  if (pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED))
    return !pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_TOTAL)
           || !pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_PER);
  return !pa_has (clause, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME, PA_SLOT_FUNCTION, PA_SLOT_WHICH,
                  PA_SLOT_WHERE, PA_SLOT_WHO, PA_SLOT_PROFILER, PA_SLOT_MINE)
         && (pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_COUNT, PA_SLOT_PER_CALL, PA_SLOT_AVERAGE,
                     PA_SLOT_SELF, PA_SLOT_INCLUSIVE)
             || (is_close && pa_has (clause, PA_SLOTS_TIME, PA_SLOT_PERCENT)));
}

gboolean
pa_sequel_supply (GArray *tokens, PaClause subject, gboolean is_close)
{
  PaClause clause = pa_clause_of (tokens);
  /* "f and g take how long, and which is called more?" */
  gboolean picks_one = is_close && subject.end - subject.first > 1 && pa_has (clause, PA_SLOT_WHICH)
                       && pa_has (clause, PA_SLOTS_ORDER)
                       && !pa_has (clause, PA_SLOT_NAME, PA_SLOT_FUNCTION, PA_SLOT_TOP);
  if (subject.first == subject.end || !(picks_one || lacks_function (clause, is_close)))
    return FALSE;
  if (!picks_one && pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLER, PA_SLOT_CALLEE, PA_SLOT_PATH))
    subject.end = subject.first + 1;
  g_array_prepend_vals (tokens, subject.first, (guint)(subject.end - subject.first));
  return TRUE;
}

gboolean
pa_sequel_repeat (GArray *tokens, PaClause earlier)
{
  PaClause clause = pa_clause_of (tokens);
  PaToken *name = pa_find (clause, PA_SLOT_NAME);
  if (!name || earlier.first == earlier.end || !pa_has_only (clause, PA_SLOT_NAME, PA_SLOT_SHOW)
      || pa_has (clause, PA_SLOTS_TIME, PA_SLOT_PERCENT, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_WHERE,
                 PA_SLOT_CONSUME)
      || (pa_has (clause, PA_SLOT_WHAT) && !pa_has (clause, PA_SLOT_SHOW)))
    return FALSE;
  g_autoptr (GArray) repeated = g_array_new (FALSE, FALSE, sizeof (PaToken));
  for (const PaToken *token = earlier.first; token < earlier.end; token++) {
    if (!pa_is (token, PA_SLOT_TOTAL, PA_SLOT_PROGRAM, PA_SLOTS_ORDER)
        || pa_has (earlier, PA_SLOT_NAME))
      g_array_append_val (repeated, *token);
  }
  PaClause copy = pa_clause_of (repeated);
  PaToken *old = pa_find (copy, PA_SLOT_NAME);
  replace (repeated, old ? pa_clause_get_names (copy, old) : (PaClause){ copy.first, copy.first },
           pa_clause_get_names (clause, name));
  g_array_append_vals (g_array_set_size (tokens, 0), repeated->data, repeated->len);
  return TRUE;
}

/* "and how many times?", "in minutes?", "and what share of the total?" */
static gboolean
add_measures (PaQuery *query, PaClause clause, PaStudy *study)
{
  gboolean is_of_run =
      pa_has (clause, PA_SLOT_PROGRAM, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME, PA_SLOT_PROFILER)
      && !pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_PRONOUN, PA_SLOT_PER);
  gboolean seeks = pa_has (clause, PA_SLOT_WHO, PA_SLOT_WHERE, PA_SLOT_WHICH)
                   || (pa_has (clause, PA_SLOT_WHAT, PA_SLOT_FUNCTION)
                       && pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_CONSUME)
                       && !pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_PERCENT, PA_SLOT_HOW_LONG));
  if (!pa_has_only (clause, GIVEN, MEASURES) || seeks
      || is_of_run != (query->set == PA_SET_RUN && is_of_run)
      || query->operation > PA_OPERATION_RATIO)
    return FALSE;
  g_autoptr (PaQuery) more = pa_query_new ();
  PaParse parse = { clause, more, study };
  pa_parse_measures (&parse, pa_parse_scope (&parse));
  query->also |=
      (more->also | 1U << more->measure) & ~(1U << query->measure | 1U << PA_MEASURE_UNSTATED);
  if (more->unit && !query->unit)
    query->unit = g_steal_pointer (&more->unit);
  return TRUE;
}

static gboolean
amend_query (PaQuery *query, PaClause clause, PaStudy *study)
{
  if (is_what_if (query))
    return pa_has_only (clause, GIVEN, OUTCOMES, PA_SLOT_UNIT)
           && !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHERE);
  /* "Who calls f, and which most often?" */
  if (pa_query_is_on_arcs (query) && query->count == 0
      && pa_has (clause, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_SLOW)
      && pa_has_only (clause, PA_SLOTS_CALLS, PA_SLOT_MOST, PA_SLOT_SLOW, PA_SLOT_TIME_COST)) {
    query->measure = pa_has (clause, PA_SLOTS_TIME) ? PA_MEASURE_UNSTATED : PA_MEASURE_CALLS;
    return TRUE;
  }
  if (query->operation == PA_OPERATION_COUNT && pa_has_only (clause, GIVEN)
      && pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT) && !pa_has (clause, PA_SLOTS_TIME))
    return TRUE;
  if (query->operation >= PA_OPERATION_COMPARE && query->operation <= PA_OPERATION_RATIO
      && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_OFTEN, PA_SLOT_WHAT)
      && pa_has_only (clause, PA_SLOT_FAST, PA_SLOT_SLOW, PA_SLOT_MORE, PA_SLOT_TIMES,
                      PA_SLOT_RATIO, PA_SLOT_DIFFERENCE, PA_SLOT_OFTEN))
    return TRUE;
  return add_measures (query, clause, study);
}

gboolean
pa_sequel_amend (PaQuestion *earlier, PaClause clause, const PaTopic *topic)
{
  gboolean has_cost = pa_has (clause, PA_SLOTS_TIME, PA_SLOT_PERCENT, PA_SLOT_CONSUME);
  /* "..., and what should I do about it?" */
  gboolean wants_advice = pa_has (clause, PA_SLOT_NEED, PA_SLOT_ASK)
                          && pa_has (clause, PA_SLOT_WHAT, PA_SLOT_HOW) && !has_cost
                          && !pa_has (clause, GIVEN, MEASURES, OUTCOMES);
  if (pa_question_is_declined (earlier)
      || (wants_advice && earlier->intent != PA_INTENT_WHAT_TO_OPTIMIZE))
    return FALSE;
  if (pa_has_only (clause, GIVEN) && !has_cost && !pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_TOTAL))
    return TRUE;
  if (earlier->intent == PA_INTENT_MEMORY_PEAK || earlier->intent == PA_INTENT_IS_LEAK
      || (earlier->query && earlier->query->set == PA_SET_RUN
          && earlier->query->resource == PA_RESOURCE_MEMORY))
    return pa_has_only (clause, GIVEN, HEAP_WORDS)
           && (earlier->intent != PA_INTENT_IS_LEAK || !pa_has (clause, PA_SLOT_PEAK));
  if (earlier->query)
    return amend_query (earlier->query, clause,
                        pa_analysis_get_study (topic->analysis, earlier->profile));
  return (earlier->intent == PA_INTENT_WHAT_TO_OPTIMIZE || earlier->intent == PA_INTENT_COMPARE)
         && pa_has_only (clause, GIVEN, OUTCOMES)
         && (earlier->intent == PA_INTENT_COMPARE || !has_cost
             || pa_has (clause, PA_SLOT_SPEEDUP, PA_SLOT_AT_BEST, PA_SLOT_FAST, PA_SLOT_IMPROVE));
}

gboolean
pa_sequel_replaces (const PaQuestion *earlier, const PaQuestion *later)
{
  if (!is_what_if (earlier->query) || !is_what_if (later->query) || earlier->query->cores > 0)
    return FALSE;
  const PaSpeedup *open = &g_array_index (earlier->query->changes, PaSpeedup, 0);
  const PaSpeedup *given = &g_array_index (later->query->changes, PaSpeedup, 0);
  return earlier->query->operation == PA_OPERATION_WHAT_IF && isinf (open->factor)
         && open->function == given->function && open->is_parallel == given->is_parallel;
}
