/* Reads questions that name no function: rankings, counts, sums and the totals of the run. */
#include "ask/question-parse.h"

#define WHOLES \
  PA_SLOT_PROGRAM, PA_SLOT_RAN, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME, PA_SLOT_PROFILER, PA_SLOT_SUM

/* "Which function takes 40%?" */
static void
add_limits_around (PaQuery *query, double share)
{
  const double rounding = 0.005;
  PaLimit limits[] = {
    { PA_MEASURE_UNSTATED, PA_TEST_AT_LEAST, { PA_AMOUNT_SHARE, MAX (share - rounding, 0) } },
    { PA_MEASURE_UNSTATED, PA_TEST_AT_MOST, { PA_AMOUNT_SHARE, share + rounding } }
  };
  g_array_append_vals (query->limits, limits, G_N_ELEMENTS (limits));
}

/* A share with no word for a test: "How many functions make up 80%?" */
static void
read_share (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *share = pa_find (clause, PA_SLOT_SHARE, PA_SLOT_MULTIPLE);
  gboolean is_fraction = share && share->value > 0
                         && (share->slot == PA_SLOT_SHARE ? share->value <= 1 : share->value < 1);
  gboolean is_joint = pa_has (clause, PA_SLOT_COVER, PA_SLOT_SUM, PA_SLOT_NEED);
  if (!is_fraction || pa_has (clause, PA_SLOT_PER, PA_SLOT_HOW)
      || (!is_joint && pa_has (clause, PA_SLOT_TEST, PA_SLOT_THAN)))
    return;
  if (pa_has (clause, PA_SLOT_FUNCTION)
      && (is_joint || pa_has (clause, PA_SLOT_HOW_MANY)
          || pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many"))) {
    parse->query->cover = pa_token_use (share)->value;
    pa_take (clause, PA_SLOT_COVER, PA_SLOT_SUM, PA_SLOT_TEST, PA_SLOT_GOAL, PA_SLOT_LEAST,
             PA_SLOT_TOP);
  } else if (share->slot == PA_SLOT_SHARE && pa_has (clause, PA_SLOTS_SEEKING)
             && pa_has (clause, PA_SLOT_CONSUME)) {
    add_limits_around (parse->query, pa_token_use (share)->value);
  }
}

/* "The bottleneck" wants advice, but "the next bottleneck" and "three functions to optimise" are
 * places in a ranking. */
static void
read_advice_as_rank (PaParse *parse)
{
  PaClause clause = parse->clause;
  gboolean has_count = pa_has (clause, PA_SLOT_NUMBER)
                       && pa_has (clause, PA_SLOT_TOP, PA_SLOT_FUNCTION, PA_SLOT_BOTTLENECK);
  PaToken *word = pa_find (clause, PA_SLOT_BOTTLENECK);
  const PaToken *place = pa_find (clause, PA_SLOT_POSITION);
  gboolean follows_name = pa_has (clause, PA_SLOT_AFTER) && pa_find (clause, PA_SLOT_NAME);
  if (!word && (has_count || follows_name))
    word = pa_find (clause, PA_SLOT_IMPROVE);
  if (word
      && (has_count || follows_name || parse->query->except->len > 0
          || pa_has (clause, PA_SLOT_FOLLOWING) || (place && place->value > 1)))
    word->slot = PA_SLOT_HOT;
}

/* "Which line is slowest?" does, but "Which line of the table shows that?" wants a citation. */
static gboolean
asks_for_lines (PaClause clause)
{
  return pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_CONSUME)
         && !pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_RESULT, PA_SLOT_LAST, PA_SLOT_TREE);
}

static gboolean
asks_for_libraries (PaClause clause)
{
  return pa_clause_find_detail (clause, PA_SLOT_LIBRARY, "")
         && pa_has (clause, PA_SLOT_WHICH, PA_SLOT_PER, PA_SLOT_AGENT, PA_SLOTS_ORDER)
         && !pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_MINE, PA_SLOT_KERNEL);
}

static PaSet
read_set (PaParse *parse)
{
  PaClause clause = parse->clause;
  gboolean is_heap = pa_study_get_profile (parse->study)->unit == PA_UNIT_BYTES;
  if (pa_take (clause, PA_SLOT_COUNTER))
    return PA_SET_COUNTERS;
  if (pa_take (clause, PA_SLOT_THREAD))
    return PA_SET_THREADS;
  if (is_heap && pa_take (clause, PA_SLOT_SITE, PA_SLOT_PATH, PA_SLOT_LINE))
    return PA_SET_SITES;
  /* "The function with the most lines" would count them. */
  const PaToken *line = pa_find (clause, PA_SLOT_LINE);
  if (line && pa_has (clause, PA_SLOT_FUNCTION)
      && pa_find_near (clause, line, 1, 1, PA_SLOT_MOST, PA_SLOT_LEAST))
    return parse->query->set;
  if (pa_take (clause, PA_SLOT_LINE) && asks_for_lines (clause))
    return PA_SET_LINES;
  if (asks_for_libraries (clause) && pa_take (clause, PA_SLOT_LIBRARY))
    return PA_SET_LIBRARIES;
  return parse->query->set;
}

/* "My code" is an owner beside others or in a ranking; alone, it is the program. */
static void
read_owners (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  PaToken *first = pa_find (clause, PA_SLOTS_OWNER);
  gboolean is_loose = first && pa_token_is_idle (first)
                      && !pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_ONLY, PA_SLOT_FUNCTION);
  PaOwners owners = pa_parse_owners (parse);
  gboolean is_split = owners != PA_OWNER_ANY && (owners & (owners - 1))
                      && (owners & PA_OWNER_KERNEL || !pa_has (clause, PA_SLOT_USER_SPACE));
  if (is_split) {
    query->set = PA_SET_OWNERS;
    g_clear_pointer (&query->library, g_free);
    pa_take (clause, PA_SLOT_COMPARE, PA_SLOT_RATIO, PA_SLOT_DIFFERENCE, PA_SLOTS_ORDER);
  } else if (!(is_loose && owners == PA_OWNER_USER)) {
    query->owners |= query->library ? PA_OWNER_ANY : owners;
  }
}

/* "How many functions", but not "how many function calls" or "how much time". */
static gboolean
counts_members (PaClause clause)
{
  const PaToken *how_many = pa_find (clause, PA_SLOT_HOW_MANY);
  if (!how_many || pa_is (how_many, PA_SLOTS_TIME, PA_SLOT_PERCENT)
      || pa_has (clause, PA_SLOT_TOP, PA_SLOT_POSITION))
    return FALSE;
  const PaToken *noun =
      pa_find_near (clause, how_many, 2, 2, PA_SLOT_FUNCTION, PA_SLOT_THREAD, PA_SLOT_SITE,
                    PA_SLOTS_TIME, PA_SLOT_PERCENT, PA_SLOT_CALL, PA_SLOT_SAMPLE, PA_SLOT_UNIT,
                    PA_SLOT_MEMORY, PA_SLOT_METRIC, PA_SLOT_CONSUME);
  if (!pa_is (noun, PA_SLOT_FUNCTION, PA_SLOT_THREAD))
    return FALSE;
  return pa_has (clause, PA_SLOT_CALLED) || !pa_find_near (clause, noun, 0, 1, PA_SLOT_CALL);
}

/* "What is the runtime?" */
static gboolean
names_only_runtime (PaClause clause)
{
  return pa_has (clause, PA_SLOT_WHAT) && pa_clause_find_detail (clause, PA_SLOT_TIME, "run")
         && pa_count (clause, PA_SLOT_WHAT, PA_SLOT_TIME, PA_SLOTS_BREAK)
                == (guint)(clause.end - clause.first);
}

/* "How long?" alone could be about anything, and "How long should it be?" is. */
static gboolean
asks_for_total_cost (PaClause clause, const PaQuery *query)
{
  gboolean is_timed =
      query->resource == PA_RESOURCE_TIME || pa_has (clause, PA_SLOT_TOTAL_TIME, PA_SLOT_TIME_COST);
  if (pa_has (clause, PA_SLOT_NEED, PA_SLOT_PERCENT))
    return FALSE;
  /* "the time in functions that ..." is about some of them. */
  if (is_timed && pa_has (clause, PA_SLOT_FUNCTION)
      && !pa_has (clause, PA_SLOT_ALL, PA_SLOT_SUM, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME,
                  PA_SLOT_PROGRAM))
    return FALSE;
  if (is_timed)
    return pa_has (clause, WHOLES, PA_SLOT_CONSUME) || names_only_runtime (clause)
           || (query->unit && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_TIME, PA_SLOT_HOW_LONG));
  return (query->resource == PA_RESOURCE_MEMORY
          && pa_has (clause, PA_SLOT_MEMORY, PA_SLOT_PEAK, PA_SLOT_HOW_MANY, WHOLES))
         || (pa_has (clause, PA_SLOT_HOW_MANY) && pa_has (clause, PA_SLOT_PROGRAM)
             && pa_has (clause, PA_SLOT_RAN, PA_SLOT_CONSUME));
}

static gboolean
read_run (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  query->set = PA_SET_RUN;
  query->count = 0;
  query->operation = PA_OPERATION_FIGURE;
  pa_take (clause, PA_SLOT_SUM);
  switch (query->measure) {
  case PA_MEASURE_TOTAL:
    query->measure = PA_MEASURE_UNSTATED;
    return !pa_has (clause, PA_SLOT_INCLUSIVE, PA_SLOT_CALLEE)
           && asks_for_total_cost (clause, query);
  case PA_MEASURE_SELF:
    query->measure = PA_MEASURE_UNSTATED;
    return pa_has (clause, PA_SLOT_SUM) && !pa_has (clause, PA_SLOT_CALLEE);
  case PA_MEASURE_UNSTATED:
    return asks_for_total_cost (clause, query)
           || (pa_has (clause, PA_SLOT_WHAT) && pa_has (clause, PA_SLOT_TOTAL)
               && pa_count (clause, PA_SLOT_WHAT, PA_SLOT_TOTAL, PA_SLOTS_BREAK)
                      == (guint)(clause.end - clause.first));
  case PA_MEASURE_CALLS:
    return pa_has (clause, PA_SLOT_TOTAL, PA_SLOT_SUM, PA_SLOT_ALL, PA_SLOT_FUNCTION,
                   PA_SLOT_PROGRAM)
           && !pa_has (clause, PA_SLOT_PRONOUN);
  case PA_MEASURE_SAMPLES:
    return query->also || pa_has (clause, WHOLES, PA_SLOT_HOW_MANY);
  default:
    return query->measure == PA_MEASURE_PERIOD || query->measure == PA_MEASURE_METRIC;
  }
}

static gboolean
is_narrowed (const PaQuery *query)
{
  return query->owners || query->library || query->except->len > 0 || query->skips_setup;
}

static gboolean
asks_for_amount (PaClause clause)
{
  return pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_PERCENT, PA_SLOT_OFTEN);
}

/* "Which function ...?" and "What eats the time?" do, but not "How many function calls?". */
static gboolean
asks_for_members (PaClause clause, const PaQuery *query)
{
  gboolean is_total = pa_has (clause, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME, PA_SLOT_PEAK, PA_SLOT_SUM);
  if (pa_has (clause, PA_SLOT_FUNCTION))
    return (query->count > 0 && !pa_has (clause, PA_SLOT_SUM))
           || pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_PER)
           || !(asks_for_amount (clause) || is_total);
  if (pa_has (clause, PA_SLOT_WHO))
    return pa_has (clause, PA_SLOT_CONSUME, PA_SLOT_MEMORY, PA_SLOTS_TIME);
  return pa_has (clause, PA_SLOT_WHAT, PA_SLOT_WHICH, PA_SLOT_WHERE) && !is_total
         && !asks_for_amount (clause) && pa_has (clause, PA_SLOT_CONSUME)
         && (query->resource != PA_RESOURCE_ANY || query->metric);
}

/* Words of order and amounts are in many a sentence that wants no list: "Is there a faster way?",
 * "Where do I start first?", "Shouldn't it be under 100?". */
static gboolean
asks_for_ranking (PaClause clause, const PaQuery *query, gboolean has_measure)
{
  gboolean has_cost = has_measure || pa_has (clause, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_FAST);
  gboolean seeks = pa_has (clause, PA_SLOTS_SEEKING);
  if (pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_RANK) || query->set != PA_SET_FUNCTIONS)
    return !pa_has (clause, PA_SLOT_HOW) || pa_has (clause, PA_SLOT_RANK, PA_SLOT_PER);
  if (pa_has (clause, PA_SLOT_TOP, PA_SLOT_FOLLOWING, PA_SLOT_AFTER, PA_SLOT_LAST)
      || query->skip > 0)
    return has_cost || query->count > 1
           || pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT, PA_SLOT_WHO);
  if (query->resource == PA_RESOURCE_MEMORY && query->is_ascending)
    return pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_CONSUME);
  return has_cost && !pa_has (clause, PA_SLOT_HOW)
         && (seeks || pa_has (clause, PA_SLOT_NAME)
             || (pa_has (clause, PA_SLOT_ASK) && pa_has (clause, PA_SLOT_HOT))
             || (pa_has (clause, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST)
                 && !pa_has (clause, PA_SLOT_PROGRAM)));
}

/* "the top three together", "how much is in the kernel". */
static gboolean
asks_for_sum (PaClause clause, const PaQuery *query, gboolean is_ranked)
{
  if (query->set != PA_SET_FUNCTIONS && !pa_has (clause, PA_SLOT_SUM))
    return FALSE;
  if (pa_has (clause, PA_SLOT_SUM))
    return is_ranked || is_narrowed (query) || query->limits->len > 0;
  if (query->skip > 0 && query->count == 0)
    return asks_for_amount (clause) && !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_PER);
  if (is_ranked)
    return query->count > 1 && query->count < G_MAXUINT
           && pa_has (clause, PA_SLOT_TOTAL, PA_SLOT_CONSUME) && asks_for_amount (clause)
           && !pa_has (clause, PA_SLOT_PER, PA_SLOT_WHICH, PA_SLOT_AND, PA_SLOT_WITH);
  /* "the total time of the functions that are called once" */
  if (query->limits->len > 0
      && g_array_index (query->limits, PaLimit, 0).measure == PA_MEASURE_CALLS
      && query->measure <= PA_MEASURE_TOTAL
      && pa_has (clause, PA_SLOT_HOW_LONG, PA_SLOT_TOTAL_TIME))
    return !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_PER, PA_SLOT_ASK);
  return is_narrowed (query) && !asks_for_members (clause, query);
}

/* "the gap between first and second", "how much slower is the top one than the next". */
static gboolean
read_first_two (PaParse *parse)
{
  PaQuery *query = parse->query;
  if (query->skip + query->count != 2)
    return FALSE;
  gboolean is_ratio = pa_has (parse->clause, PA_SLOT_RATIO, PA_SLOT_OFTEN, PA_SLOT_TIMES);
  query->operation = is_ratio ? PA_OPERATION_RATIO : PA_OPERATION_DIFFERENCE;
  query->is_ascending = FALSE;
  query->skip = 0;
  query->count = 2;
  pa_take (parse->clause, PA_SLOT_RATIO, PA_SLOT_DIFFERENCE, PA_SLOT_COMPARE);
  return TRUE;
}

/* Some functions have been chosen. This tells what is wanted of them, if anything. */
static gboolean
read_operation (PaParse *parse, gboolean has_measure, gboolean is_ranked)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  if (asks_for_sum (clause, query, is_ranked)) {
    query->operation = PA_OPERATION_SUM;
    pa_take (clause, PA_SLOT_SUM);
    return has_measure || is_ranked
           || (query->except->len == 0 && pa_has (clause, PA_SLOT_SHOW, PA_SLOT_ASK));
  }
  if (is_ranked && query->limits->len == 0
      && pa_has (clause, PA_SLOT_THAN, PA_SLOT_RATIO, PA_SLOT_DIFFERENCE, PA_SLOT_COMPARE)
      && query->count > 0)
    return read_first_two (parse);
  return asks_for_ranking (clause, query, has_measure);
}

/* "the highest total time of those with no self time": the measure that is tested does not rank. */
static void
rank_by_untested (PaQuery *query)
{
  if (query->limits->len == 1 && query->count > 0 && query->measure == PA_MEASURE_SELF
      && g_array_index (query->limits, PaLimit, 0).measure == PA_MEASURE_SELF
      && query->also & 1U << PA_MEASURE_TOTAL)
    query->measure = PA_MEASURE_TOTAL;
}

/* No measure answers "Which function calls the most functions?" or "Which function is called?". */
static gboolean
lacks_measure (PaClause clause)
{
  if (!pa_has (clause, PA_SLOT_FUNCTION)
      || pa_has (clause, PA_SLOTS_TIME, PA_SLOT_COUNT, PA_SLOT_OFTEN, PA_SLOT_MOST_OFTEN,
                 PA_SLOT_HOW_MANY, PA_SLOTS_AMOUNT, PA_SLOT_RECURSIVE, PA_SLOT_LEAF))
    return FALSE;
  const PaToken *many = pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many");
  if (pa_has (clause, PA_SLOTS_ORDER))
    return pa_has (clause, PA_SLOT_CALL)
           && (pa_count (clause, PA_SLOT_FUNCTION) > 1
               || (many
                   && pa_find_near (clause, many, 1, 0, PA_SLOT_MOST, PA_SLOT_LEAST,
                                    PA_SLOT_MORE)));
  return pa_has (clause, PA_SLOT_CALLED) && !pa_has (clause, PA_SLOT_PER, PA_SLOT_ALL) && !many;
}

gboolean
pa_parse_list (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  if (lacks_measure (clause))
    return FALSE;
  gboolean counts = counts_members (clause);
  query->set = read_set (parse);
  if (query->set == PA_SET_LINES || query->set == PA_SET_SITES)
    pa_clause_take_functions (clause, query->functions);
  read_owners (parse);
  pa_parse_interval (parse);
  read_share (parse);
  read_advice_as_rank (parse);
  pa_parse_limits (parse);
  gboolean has_measure = pa_parse_measures (parse, scope);
  gboolean is_ranked = pa_parse_range (parse);
  rank_by_untested (query);
  if (pa_has (clause, PA_SLOTS_SEEKING, PA_SLOT_FUNCTION, PA_SLOT_TOP, PA_SLOT_HOW_MANY,
              PA_SLOT_HOW_LONG))
    pa_take (clause, PA_SLOT_COLUMN);
  if (counts) {
    query->operation = PA_OPERATION_COUNT;
    query->count = 0;
    return query->cover > 0 || !pa_has (clause, PA_SLOT_NEED);
  }
  if (is_ranked || is_narrowed (query) || query->set != PA_SET_FUNCTIONS || query->limits->len > 0
      || query->cover > 0)
    return read_operation (parse, has_measure, is_ranked);
  return asks_for_members (clause, query) ? has_measure || query->count > 0 : read_run (parse);
}
