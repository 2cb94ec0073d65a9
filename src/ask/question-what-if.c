/* Reads what-ifs: what is changed, and whether the change or its outcome is sought. */
#include "ask/question-factor.h"

#include <math.h>

enum { REACH = 6 };

#define IN_PARALLEL PA_SLOT_PARALLEL, PA_SLOT_CORE_COUNT, PA_SLOT_SERIAL

static void
add_change (PaQuery *query, PaSpeedup change)
{
  g_array_append_val (query->changes, change);
}

static guint
count_lists (PaClause clause)
{
  guint count = 0;
  for (PaToken *name; (name = pa_find (clause, PA_SLOT_NAME)); count++)
    clause.first = pa_clause_get_names (clause, name).end;
  return count;
}

/* Gives one factor to all, or one to each name, or one to each list of them. */
static gboolean
change_named (PaParse *parse, PaSpeedup change, const GArray *factors)
{
  PaClause rest = parse->clause;
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();
  gboolean is_by_list = factors->len > 1 && factors->len == count_lists (rest);
  guint n_lists = 0;
  for (PaToken *name; (name = pa_find (rest, PA_SLOT_NAME)); n_lists++) {
    guint start = seen->len;
    pa_clause_take_functions (pa_clause_get_names (rest, name), seen);
    for (guint i = start; i < seen->len; i++) {
      guint index = MIN (is_by_list ? n_lists : i, factors->len - 1);
      change.function = seen->pdata[i];
      change.factor = factors->len > 0 ? g_array_index (factors, double, index) : change.factor;
      add_change (parse->query, change);
    }
  }
  return factors->len <= 1 || is_by_list || factors->len == seen->len;
}

/* "the slowest function", "the top two", "everything else". */
static gboolean
change_described (PaParse *parse, PaSpeedup change)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  PaToken *order = pa_find (clause, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_TOP, PA_SLOT_TIME_COST,
                            PA_SLOT_MOST_OFTEN, PA_SLOT_POSITION);
  if (query->except->len > 0 && !order) {
    change.part = PA_PART_REST;
  } else if (order || (pa_has (clause, PA_SLOT_FUNCTION) && pa_has (clause, PA_SLOT_MOST))) {
    query->measure = pa_has (clause, PA_SLOT_MOST_OFTEN) ? PA_MEASURE_CALLS : PA_MEASURE_UNSTATED;
    pa_parse_range (parse);
    query->is_ascending = FALSE;
    query->count = MAX (query->count, 1);
  } else if (pa_find (clause, PA_SLOT_LIBRARY, PA_SLOT_KERNEL)) {
    query->owners = pa_parse_owners (parse);
    query->count = G_MAXUINT;
  } else {
    return FALSE;
  }
  add_change (query, change);
  return TRUE;
}

/* "f is serial", "f cannot be parallelised". */
static PaToken *
find_serial (PaClause clause)
{
  PaToken *serial = pa_find (clause, PA_SLOT_SERIAL);
  PaToken *no = pa_find (clause, PA_SLOT_NO);
  return serial || !no || !pa_find_near (clause, no, 2, 2, PA_SLOT_PARALLEL) ? serial : no;
}

/* Leaves out what stays serial. Tells whether the clause names any. */
static gboolean
take_serial_part (PaParse *parse, PaToken *serial)
{
  PaToken *part = pa_find_near (parse->clause, serial, REACH, REACH, PA_SLOT_NAME, PA_SLOT_SETUP);
  /* "What is serial if only f is parallel?" */
  if (part && pa_find_near (parse->clause, part, 1, 1, PA_SLOT_PARALLEL) && ABS (part - serial) > 2)
    return FALSE;
  if (part && part->slot == PA_SLOT_NAME)
    pa_clause_take_functions (pa_clause_get_names (parse->clause, part), parse->query->except);
  else if (pa_token_use (part))
    parse->query->skips_setup = TRUE;
  return part != NULL;
}

static void
read_cores (PaParse *parse)
{
  PaToken *cores = pa_token_use (pa_find (parse->clause, PA_SLOT_CORE_COUNT));
  if (cores) {
    parse->query->cores = cores->value;
    pa_token_use (pa_find_near (parse->clause, cores, 1, 0, PA_SLOT_TEST)); /* "over 4 cores" */
  } else if (pa_has (parse->clause, PA_SLOT_AT_BEST)
             && parse->query->operation == PA_OPERATION_WHAT_IF) {
    parse->query->cores = (double)INFINITY;
  }
}

static gboolean
read_parallel (PaParse *parse, PaSpeedup change)
{
  PaClause clause = parse->clause;
  PaToken *serial = find_serial (clause);
  PaToken *share = pa_find (clause, PA_SLOT_SHARE);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (double));
  read_cores (parse);
  change.is_parallel = TRUE;
  if (serial && (take_serial_part (parse, serial) || share))
    pa_token_use (serial);
  if (pa_find (clause, PA_SLOT_NAME))
    return change_named (parse, change, none);
  /* "What share must be parallel?" */
  if (parse->query->operation == PA_OPERATION_NEEDED && parse->query->cores > 0)
    return FALSE;
  if (share && share->value <= 1) {
    change.part = PA_PART_SHARE;
    change.share = serial ? 1 - pa_token_use (share)->value : pa_token_use (share)->value;
  } else if (parse->query->skips_setup) {
    change.part = PA_PART_REST;
  } else if (change_described (parse, change)) {
    return TRUE;
  }
  add_change (parse->query, change);
  return TRUE;
}

/* Whether AMOUNT is what the whole run should come to, and not what is done to a function. */
static gboolean
is_goal (PaClause clause, const PaToken *amount)
{
  PaClause piece = pa_clause_get_piece (clause, amount);
  const PaToken *suppose = pa_find (piece, PA_SLOT_SUPPOSE);
  const PaToken *subject =
      pa_find_near (clause, amount, REACH, 2, PA_SLOT_NAME, PA_SLOT_PROGRAM, PA_SLOT_TOTAL,
                    PA_SLOT_TOTAL_TIME, PA_SLOT_PARALLEL, PA_SLOT_SERIAL);
  gboolean is_of_run = pa_is (subject, PA_SLOT_PROGRAM, PA_SLOT_TOTAL);
  gboolean is_asked = (pa_has (piece, PA_SLOTS_ASKING) || !pa_has (clause, PA_SLOTS_ASKING))
                      && (!suppose || suppose > amount);
  if (amount->slot == PA_SLOT_SHARE && pa_has (piece, PA_SLOT_PARALLEL, PA_SLOT_SERIAL))
    return FALSE;
  if (pa_count (clause, PA_SLOTS_AMOUNT) == 1 && pa_has (clause, PA_SLOT_NAME)
      && !pa_has (piece, PA_SLOT_NAME, PA_SLOT_PRONOUN, PA_SLOTS_ASKING)
      && pa_has (piece, PA_SLOT_PROGRAM, PA_SLOT_TOTAL_TIME))
    return TRUE;
  /* "Is a 3x speedup possible by optimising f?", "Can I reach 2x by optimising f?" */
  PaToken *means = pa_find_near (clause, amount, 0, REACH, PA_SLOT_IMPROVE, PA_SLOT_NAME);
  is_of_run |= pa_is (means, PA_SLOT_IMPROVE)
               && (pa_find_near (clause, amount, 0, 1, PA_SLOT_SPEEDUP)
                   || pa_find_near (clause, means, 2, 0, PA_SLOT_AGENT, PA_SLOT_ONLY)
                   || pa_find_near (clause, means, 0, 1, PA_SLOT_ONLY)
                   || pa_find_near (clause, amount, 1, 0, PA_SLOT_TO, PA_SLOT_PATH))
               && !pa_find_near (clause, amount, REACH, 0, PA_SLOT_NAME);
  /* "Can the program be twice as fast by optimising f?" */
  if (!pa_has (clause, PA_SLOT_NEED, PA_SLOT_GOAL))
    return is_of_run && is_asked
           && !pa_has (piece, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_WHAT, PA_SLOT_WHICH,
                       PA_SLOT_OFTEN);
  if (is_of_run || !pa_has (piece, PA_SLOT_NAME, PA_SLOT_FUNCTION))
    return !pa_has (clause, PA_SLOT_HOW_LONG);
  return is_asked && pa_has (piece, PA_SLOT_NEED, PA_SLOT_GOAL)
         && !pa_has (piece, PA_SLOT_HOW_LONG);
}

static PaToken *
find_goal (PaClause clause)
{
  for (PaToken *amount = clause.first; amount < clause.end; amount++) {
    if ((pa_token_is_factor (amount) || (amount->slot == PA_SLOT_SECONDS && amount->value > 0))
        && is_goal (clause, amount))
      return amount;
  }
  return NULL;
}

/* "to save 2 s" takes that off the total, and "to finish in 2 s" is the total. */
static double
get_goal_seconds (const PaParse *parse, const PaToken *goal)
{
  const PaProfile *profile = pa_study_get_profile (parse->study);
  gboolean is_saved = pa_find_near (parse->clause, goal, 1, 1, PA_SLOT_SPEEDUP, PA_SLOT_REDUCE)
                      && !pa_find_near (parse->clause, goal, 1, 1, PA_SLOT_TO, PA_SLOT_TEST);
  return is_saved ? pa_profile_seconds (profile, profile->total) - goal->value : goal->value;
}

static void
read_goal (PaParse *parse, PaToken *goal)
{
  PaClause clause = parse->clause;
  parse->query->operation = PA_OPERATION_NEEDED;
  parse->query->goal = goal->slot == PA_SLOT_SECONDS
                           ? (PaQuantity){ PA_AMOUNT_SECONDS, get_goal_seconds (parse, goal) }
                           : (PaQuantity){ PA_AMOUNT_NUMBER, pa_clause_get_factor (clause, goal) };
  PaToken *test = pa_find_near (clause, goal, 2, 1, PA_SLOT_TEST);
  /* "so that f is below 10%" sets no goal for the run. */
  if (goal->slot == PA_SLOT_SHARE
      && g_strcmp0 (pa_token_get_detail (test, PA_SLOT_TEST), "below") == 0)
    goal->slot = PA_SLOT_NUMBER;
  goal->is_used = goal->slot != PA_SLOT_NUMBER && parse->query->goal.value > 0;
  pa_token_use (test);
  pa_token_use (pa_find_near (clause, goal, 1, 0, PA_SLOT_PATH, PA_SLOT_COVER)); /* "reach" */
}

static gboolean
is_what_if (PaClause clause)
{
  gboolean supposes = pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_IMPROVE);
  if (pa_has (clause, PA_SLOT_WHY, PA_SLOT_MEAN)
      || (pa_has (clause, PA_SLOT_THAN) && !supposes && !pa_has (clause, PA_SLOT_NEED)))
    return FALSE;
  if (pa_has (clause, IN_PARALLEL, PA_SLOT_SPEEDUP, PA_SLOT_WORTH))
    return TRUE;
  if (pa_find (clause, PA_SLOT_REMOVE) && !pa_has (clause, PA_SLOT_HOW))
    return supposes
           || pa_has (clause, PA_SLOTS_TIME, PA_SLOT_HOW_MANY, PA_SLOT_WHAT, PA_SLOT_TOTAL);
  if (pa_find (clause, PA_SLOTS_FACTOR, PA_SLOT_NOTATION))
    return supposes || pa_has (clause, PA_SLOT_FAST, PA_SLOT_REDUCE);
  if (supposes && pa_has (clause, PA_SLOT_NAME) && pa_has (clause, PA_SLOT_NUMBER, PA_SLOT_SECONDS))
    return TRUE;
  if (pa_has (clause, PA_SLOT_SECONDS)
      && pa_has (clause, PA_SLOT_NEED, PA_SLOT_GOAL, PA_SLOT_REDUCE))
    return pa_has (clause, PA_SLOTS_GAIN, PA_SLOT_CORES);
  /* "How much faster at best?", "How much would optimising f give?" */
  if (pa_has (clause, PA_SLOT_AT_BEST))
    return pa_has (clause, PA_SLOT_IMPROVE, PA_SLOT_FAST);
  return pa_has (clause, PA_SLOT_IMPROVE)
         && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_OFTEN);
}

/* "If f were gone, what would the share of g be?" changes only f. */
static gboolean
asks_about_another (PaClause clause)
{
  PaToken *suppose = pa_find (clause, PA_SLOT_SUPPOSE);
  PaToken *name = suppose ? pa_find (pa_clause (suppose, clause.end), PA_SLOT_NAME) : NULL;
  PaToken *asking = name ? pa_find (pa_clause (name, clause.end), PA_SLOTS_ASKING) : NULL;
  if (!asking)
    return FALSE;
  PaClause rest = { asking, clause.end };
  const PaToken *other = pa_find (rest, PA_SLOT_NAME);
  return other && other->function != name->function
         && !pa_has (rest, PA_SLOTS_FACTOR, PA_SLOT_REMOVE, PA_SLOT_IMPROVE);
}

static gboolean
read_changes (PaParse *parse, PaSpeedup change)
{
  PaClause clause = parse->clause;
  pa_clause_take_new_count (clause, &change);
  if (isnan (change.factor) || asks_about_another (clause))
    return FALSE;
  if (pa_has (clause, IN_PARALLEL, PA_SLOT_CORES))
    return read_parallel (parse, change);
  g_autoptr (GArray) factors = pa_clause_take_factors (clause);
  if (factors->len == 0)
    pa_parse_new_time (parse, &change);
  if (pa_find (clause, PA_SLOT_NAME))
    return change_named (parse, change, factors);
  change.factor = factors->len > 0 ? g_array_index (factors, double, 0) : change.factor;
  return factors->len <= 1 && change_described (parse, change);
}

/* What is changed of a function. "The total time" is the outcome here, and not a measure. */
static PaMeasure
get_changed_measure (const PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  if (pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_COUNT)
      && !pa_has (clause, PA_SLOT_PER, PA_SLOT_PER_CALL, PA_SLOT_MOST, IN_PARALLEL))
    return PA_MEASURE_CALLS;
  gboolean is_stated = pa_has (clause, PA_SLOT_SELF, PA_SLOT_INCLUSIVE, PA_SLOT_CALLEE);
  return is_stated && !parse->query->also ? scope : PA_MEASURE_UNSTATED;
}

/* The answer has the factor, the new total and the saving, in whatever words they were asked. */
static void
read_outcome (PaParse *parse)
{
  PaClause clause = parse->clause;
  if (pa_take (clause, PA_SLOT_MEMORY, PA_SLOT_PEAK))
    parse->query->resource = PA_RESOURCE_MEMORY;
  parse->query->unit =
      g_strdup (pa_token_get_detail (pa_find (clause, PA_SLOT_UNIT), PA_SLOT_UNIT));
  PaToken *order = pa_find (clause, PA_SLOT_SLOW);
  pa_take (clause, PA_SLOTS_GAIN, PA_SLOTS_CUT, PA_SLOTS_CALLS, PA_SLOT_SLOW, PA_SLOT_MORE,
           PA_SLOT_MOST, PA_SLOT_LEAST, PA_SLOT_SUPPOSE, PA_SLOT_REMOVE, PA_SLOT_AT_BEST,
           PA_SLOT_WORTH, PA_SLOT_PARALLEL, PA_SLOT_CORES, PA_SLOT_REST, PA_SLOT_GOAL,
           PA_SLOT_PER_CALL, PA_SLOT_AVERAGE, PA_SLOT_TIME_COST, PA_SLOT_UNIT, PA_SLOT_AFTER,
           PA_SLOT_SUM, PA_SLOT_MINE, PA_SLOT_RATIO, PA_SLOT_COMPARE);
  /* It does not have which function "would be the slowest". */
  if (pa_is (order, PA_SLOT_MOST)
      && !pa_has (pa_clause (order, order + MIN (clause.end - order, 3)), PA_SLOT_NAME))
    order->is_used = FALSE;
}

gboolean
pa_parse_what_if (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  if (!is_what_if (clause))
    return FALSE;
  PaSpeedup change = { .measure = get_changed_measure (parse, scope), .factor = (double)INFINITY };
  parse->query->operation = PA_OPERATION_WHAT_IF;
  parse->query->also = 0;
  pa_parse_settle_amounts (parse);
  PaToken *goal = find_goal (clause);
  if (goal)
    read_goal (parse, goal);
  if (read_changes (parse, change))
    read_outcome (parse);
  else
    g_array_set_size (parse->query->changes, 0);
  return TRUE;
}
