/* Reads questions on the figures of functions that they name. */
#include "ask/question-parse.h"

static gboolean
asks_for_ratio (PaClause clause)
{
  /* "how many times slower", "what percentage of g is f" */
  return pa_has (clause, PA_SLOT_RATIO, PA_SLOT_TIMES)
         || (pa_has (clause, PA_SLOT_PERCENT) && pa_count (clause, PA_SLOT_NAME) == 2
             && !pa_has (clause, PA_SLOT_AND, PA_SLOT_OR, PA_SLOT_COMMA, PA_SLOT_THAN, PA_SLOT_SUM,
                         PA_SLOT_PER))
         || (pa_has (clause, PA_SLOT_OFTEN) && pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_THAN));
}

static gboolean
asks_for_difference (PaClause clause)
{
  return pa_has (clause, PA_SLOT_DIFFERENCE)
         || (pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG)
             && pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_THAN));
}

static PaOperation
choose_operation (PaClause clause)
{
  if (pa_has (clause, PA_SLOT_FAST, PA_SLOT_WHY))
    return PA_OPERATION_COMPARE;
  if (asks_for_ratio (clause))
    return PA_OPERATION_RATIO;
  if (asks_for_difference (clause))
    return PA_OPERATION_DIFFERENCE;
  if (pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_TEST, PA_SLOT_COMPARE, PA_SLOT_THAN, PA_SLOT_OR,
              PA_SLOT_WHICH))
    return PA_OPERATION_COMPARE;
  if (pa_has (clause, PA_SLOT_SUM)
      || (pa_has (clause, PA_SLOT_TOTAL) && !pa_has (clause, PA_SLOT_PER)))
    return PA_OPERATION_SUM;
  return PA_OPERATION_FIGURE;
}

/* "Why does f take twice as long as g, though both are called twice?" is answered by their calls
 * and their cost for each. */
static void
read_why (PaParse *parse)
{
  if (!pa_has (parse->clause, PA_SLOTS_ORDER, PA_SLOT_THAN)
      || !pa_take (parse->clause, PA_SLOT_WHY))
    return;
  pa_take (parse->clause, PA_SLOT_MULTIPLE, PA_SLOT_CALLED, PA_SLOT_CALL, PA_SLOT_COUNT,
           PA_SLOT_CUE);
  parse->query->also |= 1U << PA_MEASURE_PER_CALL | 1U << PA_MEASURE_CALLS;
}

/* "Which functions call both f and g?" and "the calls of f that come from g and h together" set no
 * functions side by side. */
static gboolean
relates_them (PaClause clause)
{
  if (pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_OR, PA_SLOT_TEST))
    return FALSE;
  return (pa_has (clause, PA_SLOT_WHICH)
          && pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many"))
         || pa_find (clause, PA_SLOT_CALLER);
}

static gboolean
read_several (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  if (relates_them (clause))
    return FALSE;
  query->operation = choose_operation (clause);
  /* "How many times slower" counts no calls. */
  if (pa_has (clause, PA_SLOTS_TIME) && query->operation != PA_OPERATION_FIGURE)
    pa_take (clause, PA_SLOT_OFTEN);
  read_why (parse);
  gboolean has_measure = pa_parse_measures (parse, scope);
  query->is_ascending =
      pa_has (clause, PA_SLOT_FAST) != pa_has (clause, PA_SLOT_LEAST, PA_SLOT_LESS);
  /* To take less time is the converse of taking more, where to be faster is so for one call. */
  if (query->measure == PA_MEASURE_UNSTATED && pa_has (clause, PA_SLOT_LESS)
      && query->operation == PA_OPERATION_COMPARE && !pa_has (clause, PA_SLOT_FAST, PA_SLOT_SLOW))
    query->measure = pa_is_known (((const PaFunction *)query->functions->pdata[0])->inclusive)
                         ? PA_MEASURE_TOTAL
                         : PA_MEASURE_SELF;
  /* "f or g and h together" would compare a sum. */
  if (query->operation == PA_OPERATION_SUM || query->functions->len == 2)
    pa_take (clause, PA_SLOT_SUM);
  pa_take (clause, PA_SLOTS_ORDER, PA_SLOT_TEST, PA_SLOT_DIFFERENCE, PA_SLOT_RATIO,
           PA_SLOT_COMPARE);
  for (PaToken *number = clause.first; number < clause.end; number++)
    number->is_used |= number->slot == PA_SLOT_NUMBER && number->value == query->functions->len;
  return has_measure || query->operation != PA_OPERATION_FIGURE;
}

/* "Is f too slow?" and "Is f called more than 1000 times?" are answered by its figure. */
static gboolean
take_judgement (PaClause clause)
{
  const PaToken *test = pa_find (clause, PA_SLOT_TEST);
  if (test)
    pa_token_use (pa_find_near (clause, test, 1, 1, PA_SLOTS_AMOUNT));
  if (pa_has (clause, PA_SLOT_CALLED) && !pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOTS_TIME))
    pa_take (clause, PA_SLOT_MULTIPLE);
  return pa_take (clause, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_FAST, PA_SLOT_TEST);
}

static gboolean
read_one (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  if (!pa_has (clause, PA_SLOTS_CALLS) && pa_take (clause, PA_SLOT_RECURSIVE)) {
    parse->query->measure = PA_MEASURE_RECURSIVE_CALLS;
    return TRUE;
  }
  gboolean has_measure = pa_parse_measures (parse, scope);
  if (pa_take (clause, PA_SLOT_SHOW, PA_SLOT_RANK)) {
    parse->query->operation = PA_OPERATION_SHOW;
    return TRUE;
  }
  /* "What part of its time is self time?" may mean a share of the function, or of the run. */
  if (parse->query->measure == PA_MEASURE_SELF && pa_has (clause, PA_SLOT_PERCENT)
      && pa_has (clause, PA_SLOT_TIME, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME)
      && !pa_has (clause, PA_SLOT_PROGRAM)
      && ((const PaFunction *)parse->query->functions->pdata[0])->callees)
    parse->query->also |= 1U << PA_MEASURE_CHILDREN;
  pa_take (clause, PA_SLOT_SUM, PA_SLOT_RATIO);
  /* "Is there a way to make f cheaper?" and "How do I call f?" want advice. */
  if (pa_has (clause, PA_SLOT_FAST, PA_SLOT_HOW)
      && !pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_PERCENT, PA_SLOT_PER_CALL, PA_SLOT_COUNT)
      && !pa_has (clause, PA_SLOT_HOW_LONG, PA_SLOT_HOW_MANY))
    return FALSE;
  return take_judgement (clause) || has_measure || pa_has (clause, PA_SLOT_TOTAL);
}

gboolean
pa_parse_named (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  parse->query->set = PA_SET_NAMED;
  parse->query->operation = PA_OPERATION_FIGURE;
  pa_clause_take_functions (clause, parse->query->functions);
  pa_take (clause, PA_SLOT_MINE, PA_SLOT_COLUMN, PA_SLOT_SITE);
  /* "Which line shows that?" is answered by the citation. */
  gboolean wants_line = pa_has (clause, PA_SLOT_WHICH) && pa_take (clause, PA_SLOT_LINE);
  pa_parse_quoted (parse);
  return (parse->query->functions->len > 1 ? read_several (parse, scope) : read_one (parse, scope))
         || wants_line;
}

/* What FUNCTION has of MEASURE; unknown for one that no limit can state. */
static PaQuantity
get_yardstick (const PaProfile *profile, const PaFunction *function, PaMeasure measure)
{
  if (measure == PA_MEASURE_CALLS)
    return (PaQuantity){ PA_AMOUNT_NUMBER, function->calls };
  double cost = measure == PA_MEASURE_TOTAL ? function->inclusive : function->self;
  return (PaQuantity){ PA_AMOUNT_SHARE, measure <= PA_MEASURE_TOTAL
                                            ? pa_profile_share (profile, cost)
                                            : PA_UNKNOWN };
}

gboolean
pa_parse_yardstick (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  PaToken *name = pa_find (clause, PA_SLOT_NAME);
  if (!name || pa_count (clause, PA_SLOT_NAME) > 1
      || !pa_find_near (clause, name, 1, 1, PA_SLOT_THAN)
      || !pa_has (clause, PA_SLOTS_SEEKING, PA_SLOT_FUNCTION))
    return FALSE;
  pa_parse_measures (parse, scope);
  PaLimit limit = {
    query->measure, pa_has (clause, PA_SLOT_FAST, PA_SLOT_LESS) ? PA_TEST_BELOW : PA_TEST_ABOVE,
    get_yardstick (pa_study_get_profile (parse->study), name->function, query->measure)
  };
  if (pa_is_known (limit.amount.value)) {
    g_array_append_val (query->limits, limit);
    pa_clause_take_functions (pa_clause (name, name + 1), query->except);
  }
  return pa_take (clause, PA_SLOTS_ORDER);
}
