/* Reads by which figure a question measures: own or total cost, calls, cost a call, a counter. */
#include "ask/question-parse.h"

#include <math.h>

enum { REACH = 3 };

/* How far a quoted figure may be from the report's, which the asker rounds. */
static const double ROUNDING = 0.02;

/* "including f" has its mark before it, and "fを含めて" after. */
static PaToken *
find_mark (PaClause clause, const PaToken *token, PaWordSlot slot)
{
  PaToken *before = pa_find_near (clause, token, REACH, 0, slot);
  PaToken *after = pa_find_near (clause, token, 0, REACH, slot);
  if (before && g_strcmp0 (pa_token_get_detail (before, slot), "after") != 0)
    return before;
  return after && *pa_token_get_detail (after, slot) ? after : NULL;
}

/* "f and its children", but not "the callers and callees of f". */
static gboolean
is_added_to_name (PaClause clause, const PaToken *callee)
{
  const PaToken *joint = pa_find_near (clause, callee, REACH, 0, PA_SLOT_AND, PA_SLOT_SUM);
  return joint && pa_find_near (clause, joint, 2, 0, PA_SLOT_NAME, PA_SLOT_PRONOUN)
         && pa_has (clause, PA_SLOTS_TIME, PA_SLOT_PERCENT, PA_SLOT_HOW_MANY);
}

/* Reads whether what TOKEN stands for is counted in, left out, or both. */
static void
read_marks (PaClause clause, PaToken *token, gboolean *is_in, gboolean *is_out)
{
  PaToken *with = find_mark (clause, token, PA_SLOT_WITH);
  PaToken *without = find_mark (clause, token, PA_SLOT_WITHOUT);
  without = without ? without : find_mark (clause, token, PA_SLOT_EXCEPT);
  PaToken *inclusive = pa_find_near (clause, token, 2, 2, PA_SLOT_INCLUSIVE);
  if (with || without || inclusive)
    pa_token_use (token);
  *is_in |= pa_token_use (with) || inclusive;
  *is_out |= pa_token_use (without) != NULL;
}

PaMeasure
pa_parse_scope (PaParse *parse)
{
  PaClause clause = parse->clause;
  gboolean is_total = FALSE;
  gboolean is_self = FALSE;
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (!pa_is (token, PA_SLOT_CALLEE))
      continue;
    read_marks (clause, token, &is_total, &is_self);
    if (!token->is_used && is_added_to_name (clause, token)) {
      pa_take (clause, PA_SLOT_SUM);
      is_total = pa_token_use (token) != NULL;
    }
  }
  is_total |= pa_take (clause, PA_SLOT_INCLUSIVE, PA_SLOT_TOTAL_TIME);
  /* "the highest Children" is a column: gprof's has the callees alone, and perf's all. */
  PaToken *column = pa_has (clause, PA_SLOT_NAME) && !pa_has (clause, PA_SLOT_EXCEPT)
                        ? NULL
                        : pa_find (clause, PA_SLOT_CALLEE);
  gboolean is_owned = column && pa_find_near (clause, column, 1, 0, PA_SLOT_PRONOUN);
  if (column && pa_has (clause, PA_SLOTS_ORDER) && !pa_has (clause, PA_SLOT_SELF, PA_SLOT_CALLER)
      && (pa_find_near (clause, column, 0, 1, PA_SLOT_TIME, PA_SLOT_PERCENT, PA_SLOT_COLUMN,
                        PA_SLOT_RESULT)
          || pa_find_near (clause, column, 1 + is_owned, 0, PA_SLOT_AGENT))) {
    pa_token_use (column);
    pa_take (clause, PA_SLOT_COLUMN);
    return is_owned || pa_profile_is (pa_study_get_profile (parse->study), PA_TRAIT_ENTRIES)
               ? PA_MEASURE_CHILDREN
               : PA_MEASURE_TOTAL;
  }
  /* "calls itself" is recursion, and "my own code" an owner; both are longer phrases. */
  PaToken *self = pa_find (clause, PA_SLOT_SELF);
  is_total |= self && pa_find_near (clause, self, 2, 2, PA_SLOT_TOTAL)
              && pa_find_near (clause, self, 1, 2, PA_SLOT_AND, PA_SLOT_OR, PA_SLOT_THAN);
  is_self |= pa_take (clause, PA_SLOT_SELF);
  if (is_self && is_total)
    parse->query->also |= 1U << PA_MEASURE_TOTAL;
  return is_self ? PA_MEASURE_SELF : is_total ? PA_MEASURE_TOTAL : PA_MEASURE_UNSTATED;
}

static const char *
take_detail (PaClause clause, PaWordSlot slot)
{
  return pa_token_get_detail (pa_token_use (pa_find (clause, slot)), slot);
}

/* "D1 read miss rate" is d1-read-miss-rate. */
static char *
dup_misses (PaClause clause)
{
  const char *level = NULL;
  for (const char *other; (other = take_detail (clause, PA_SLOT_CACHE));)
    level = *other ? other : level;
  const char *access = take_detail (clause, PA_SLOT_ACCESS);
  gboolean is_rate =
      pa_take (clause, PA_SLOT_RATE, PA_SLOT_RATIO)
      || (pa_has (clause, PA_SLOT_PERCENT) && !pa_has (clause, PA_SLOT_NAME, PA_SLOT_FUNCTION));
  return g_strconcat (level ? level : "cache", access ? "-" : "", access ? access : "",
                      is_rate ? "-miss-rate" : "-misses", NULL);
}

/* "Who burns all the cycles?" asks about time, and "How many cycles?" about the counter. */
static gboolean
read_metric (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *metric = pa_find (clause, PA_SLOT_METRIC);
  if (parse->query->metric)
    return TRUE;
  if (pa_take (clause, PA_SLOT_MISS))
    parse->query->metric = dup_misses (clause);
  else if (metric && (!pa_token_is_idle (metric) || pa_has (clause, PA_SLOT_HOW_MANY)))
    parse->query->metric = g_strdup (take_detail (clause, PA_SLOT_METRIC));
  for (PaToken *same;
       parse->query->metric
       && (same = pa_clause_find_detail (clause, PA_SLOT_METRIC, parse->query->metric));)
    pa_token_use (same);
  return parse->query->metric != NULL;
}

static gboolean
take_per_call (PaClause clause)
{
  gboolean is_found = pa_take (clause, PA_SLOT_PER_CALL);
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (pa_is (token, PA_SLOT_PER) && pa_has (clause, PA_SLOTS_TIME, PA_SLOT_CONSUME))
      is_found |= pa_token_use (pa_find_near (clause, token, 0, 2, PA_SLOT_CALL)) != NULL;
  }
  /* No report has an average of call counts. */
  if (!is_found && pa_has (clause, PA_SLOT_COUNT, PA_SLOT_OFTEN) && !pa_has (clause, PA_SLOTS_TIME))
    return FALSE;
  /* Nor one over the functions: "the average time per function". */
  const PaToken *per = pa_find (clause, PA_SLOT_PER);
  gboolean is_over_functions =
      per ? pa_find_near (clause, per, 0, 1, PA_SLOT_FUNCTION) != NULL
          : !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_TEST)
                && pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many");
  if (!is_found && is_over_functions && !pa_has (clause, PA_SLOT_NAME, PA_SLOTS_ORDER))
    return FALSE;
  return pa_take (clause, PA_SLOT_AVERAGE) || is_found;
}

static PaMeasure
get_per_call (PaMeasure scope)
{
  return scope == PA_MEASURE_SELF    ? PA_MEASURE_SELF_PER_CALL
         : scope == PA_MEASURE_TOTAL ? PA_MEASURE_TOTAL_PER_CALL
                                     : PA_MEASURE_PER_CALL;
}

static PaMeasure
read_kind_of_calls (PaClause clause, gboolean has_cost)
{
  PaToken *recursive = pa_find (clause, PA_SLOT_RECURSIVE);
  gboolean is_in = FALSE;
  gboolean is_out = FALSE;
  if (!recursive)
    return pa_has (clause, PA_SLOT_PERCENT) && !has_cost
                   && !pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_OFTEN)
               ? PA_MEASURE_SHARE_OF_CALLS
               : PA_MEASURE_CALLS;
  read_marks (clause, recursive, &is_in, &is_out);
  pa_token_use (recursive);
  return is_in ? PA_MEASURE_ALL_CALLS : is_out ? PA_MEASURE_CALLS : PA_MEASURE_RECURSIVE_CALLS;
}

/* The word that counts calls. Beside a cost, a bare "call" is only a function: "which call takes
 * longest". */
static const PaToken *
find_count (PaClause clause, gboolean has_cost)
{
  const PaToken *count = pa_find (clause, PA_SLOT_COUNT, PA_SLOT_OFTEN, PA_SLOT_MOST_OFTEN);
  PaToken *call = pa_find (clause, PA_SLOT_CALL, PA_SLOT_CALLED);
  if (count || !call)
    return count;
  return !has_cost || pa_is (call, PA_SLOT_CALLED)
                 || pa_find_near (clause, call, 2, 1, PA_SLOT_AND, PA_SLOT_HOW_MANY)
             ? call
             : NULL;
}

/* Of two measures, the one that is nearer to the word of order ranks: "the slowest function and its
 * calls", "the time of the most called function". */
static gboolean
ranks_by_count (PaClause clause, const PaToken *count, const PaToken *cost)
{
  const PaToken *order = pa_find (clause, PA_SLOTS_ORDER, PA_SLOT_POSITION);
  if (!order)
    return !cost || count < cost;
  if (pa_is (order, PA_SLOTS_TIME, PA_SLOT_HOT)
      || (pa_is (count, PA_SLOT_OFTEN) && (cost || pa_is (order, PA_SLOT_TOP))))
    return FALSE;
  return !cost || ABS (count - order) < ABS (cost - order);
}

static void
add_measure (PaQuery *query, gboolean *has_first, PaMeasure measure)
{
  if (*has_first && measure != query->measure)
    query->also |= 1U << measure;
  else
    query->measure = measure;
  *has_first = TRUE;
}

static void
read_resource (PaParse *parse)
{
  PaQuery *query = parse->query;
  if (!query->unit)
    query->unit = g_strdup (take_detail (parse->clause, PA_SLOT_UNIT));
  pa_take (parse->clause, PA_SLOT_UNIT);
  gboolean is_size = query->unit && g_str_has_suffix (query->unit, "B");
  if (pa_take (parse->clause, PA_SLOT_MEMORY) || is_size)
    query->resource = PA_RESOURCE_MEMORY;
  else if (!query->metric
           && (query->unit
               || pa_has (parse->clause, PA_SLOT_TIME, PA_SLOT_TOTAL_TIME, PA_SLOT_HOW_LONG,
                          PA_SLOT_SLOW, PA_SLOT_FAST)))
    query->resource = PA_RESOURCE_TIME;
  if (pa_study_get_profile (parse->study)->unit == PA_UNIT_BYTES
      || query->resource == PA_RESOURCE_MEMORY)
    query->resource = pa_take (parse->clause, PA_SLOT_PEAK) ? PA_RESOURCE_MEMORY : query->resource;
}

/* The word that asks for a cost. "Most often" and "how many times" hold none. */
static const PaToken *
find_cost (PaClause clause)
{
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    if (pa_is (token, PA_SLOTS_TIME, PA_SLOT_HOT, PA_SLOT_SELF, PA_SLOT_INCLUSIVE, PA_SLOT_UNIT,
               PA_SLOT_MEMORY))
      return token;
  }
  return NULL;
}

static void
read_samples (PaParse *parse, gboolean *has_first)
{
  PaClause clause = parse->clause;
  gboolean is_period = pa_take (clause, PA_SLOT_PERIOD);
  PaToken *sample = pa_find (clause, PA_SLOT_SAMPLE);
  if (sample && !is_period && !pa_has (clause, PA_SLOT_NAME, PA_SLOT_FUNCTION))
    is_period = pa_take (clause, PA_SLOT_RATE, PA_SLOT_OFTEN)
                || pa_has (clause, PA_SLOT_PER, PA_SLOT_HOW_LONG, PA_SLOT_UNIT);
  if (pa_take (clause, PA_SLOT_SAMPLE))
    add_measure (parse->query, has_first, PA_MEASURE_SAMPLES);
  if (is_period)
    add_measure (parse->query, has_first, PA_MEASURE_PERIOD);
}

gboolean
pa_parse_measures (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  gboolean has_first = FALSE;
  if (read_metric (parse))
    add_measure (query, &has_first, PA_MEASURE_METRIC);
  read_samples (parse, &has_first);
  gboolean is_per_call = take_per_call (clause);
  const PaToken *cost = find_cost (clause);
  const PaToken *count = find_count (clause, cost || is_per_call || scope != PA_MEASURE_UNSTATED);
  gboolean is_counted = count && ranks_by_count (clause, count, cost) && !(is_per_call && !cost);
  if (is_counted)
    add_measure (query, &has_first, read_kind_of_calls (clause, cost != NULL));
  if (is_per_call || scope != PA_MEASURE_UNSTATED
      || ((cost || (count && !is_counted)) && query->measure < PA_MEASURE_SAMPLES))
    add_measure (query, &has_first, is_per_call ? get_per_call (scope) : scope);
  if (count && !is_counted)
    add_measure (query, &has_first, read_kind_of_calls (clause, TRUE));
  if (is_per_call && query->also & 1U << PA_MEASURE_TOTAL)
    query->also ^= 1U << PA_MEASURE_TOTAL | 1U << PA_MEASURE_TOTAL_PER_CALL;
  read_resource (parse);
  /* "least called" has yet to give its order. */
  for (PaToken *token = clause.first; token < clause.end; token++)
    token->is_used |=
        pa_is (token, PA_SLOTS_CALLS, PA_SLOT_TIME_COST) && !pa_is (token, PA_SLOTS_ORDER);
  return has_first || query->resource != PA_RESOURCE_ANY
         || pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_CONSUME, PA_SLOT_HOW_MANY);
}

static gboolean
is_near (double quoted, double figure)
{
  return fabs (quoted - figure) <= ROUNDING * figure;
}

static gboolean
is_figure_of (const PaProfile *profile, const PaFunction *function, const PaToken *amount)
{
  const double costs[] = { function->self, function->inclusive,
                           function->inclusive - function->self };
  for (gsize i = 0; i < G_N_ELEMENTS (costs); i++) {
    double share = pa_profile_share (profile, costs[i]);
    if (amount->slot == PA_SLOT_SHARE
            ? is_near (amount->value, share)
            : is_near (amount->value, costs[i]) || is_near (amount->value, 100 * share))
      return TRUE;
  }
  return is_near (amount->value, function->calls);
}

gboolean
pa_parse_is_quoted (const PaParse *parse, const PaToken *amount)
{
  const PaProfile *profile = pa_study_get_profile (parse->study);
  for (const PaToken *name = parse->clause.first;
       pa_is (amount, PA_SLOTS_AMOUNT) && !amount->senses && name < parse->clause.end; name++) {
    if (name->function && is_figure_of (profile, name->function, amount))
      return TRUE;
  }
  return FALSE;
}

guint
pa_parse_quoted (PaParse *parse)
{
  guint count = 0;
  for (PaToken *token = parse->clause.first; token < parse->clause.end; token++) {
    if (!token->is_used && pa_parse_is_quoted (parse, token)) {
      pa_token_use (token);
      count++;
    }
  }
  return count;
}
