/* Turns the amounts of a what-if into factors, by the words around them. */
#include "ask/question-factor.h"

#include <math.h>

enum { REACH = 6 };

gboolean
pa_token_is_factor (const PaToken *token)
{
  return !token->is_used
         && (token->slot == PA_SLOT_MULTIPLE || token->slot == PA_SLOT_SHARE
             || (token->slot == PA_SLOT_NOTATION && token->value < 1));
}

/* "half as often" and "a third as long" multiply, where "a third longer" adds. */
static gboolean
multiplies (const PaToken *amount, const PaToken *way)
{
  const double half = 0.5;
  if (amount->slot != PA_SLOT_MULTIPLE || way != amount + 1 || pa_is (way, PA_SLOTS_CUT))
    return FALSE;
  gboolean is_marked = FALSE;
  for (const PaSense *sense = way->senses; sense; sense = sense->next)
    is_marked |= g_strcmp0 (sense->detail, "as") == 0;
  return amount->value == half || is_marked;
}

double
pa_clause_get_factor (PaClause clause, const PaToken *amount)
{
  const PaToken *way =
      pa_find_near (clause, amount, 1, 2, PA_SLOT_FAST, PA_SLOT_SLOW, PA_SLOTS_CUT);
  way = way ? way : pa_find_near (clause, amount, 0, 1, PA_SLOT_MORE);
  way = way ? way : pa_find_near (clause, amount, REACH, REACH, PA_SLOT_REDUCE);
  way = way ? way : pa_find_near (clause, amount, REACH, REACH, PA_SLOTS_GAIN, PA_SLOTS_CUT);
  gboolean is_slower = pa_is (way, PA_SLOT_SLOW, PA_SLOT_MORE) && !pa_is (way, PA_SLOT_FAST);
  gboolean is_level = !way || pa_find_near (clause, amount, 1, 0, PA_SLOT_TO);
  double value = amount->value;
  if (amount->slot == PA_SLOT_MULTIPLE && value >= 1) {
    /* "快一倍" is faster by as much again. */
    value = value == 1 && way ? 2 : value;
    return is_slower ? 1 / value : value;
  }
  if (multiplies (amount, way) && pa_is (way, PA_SLOT_SLOW, PA_SLOT_MORE, PA_SLOT_FAST))
    return is_slower ? 1 / value : value;
  if (is_slower)
    return 1 / (1 + value);
  if (value < 1 && (is_level || (amount->slot != PA_SLOT_SHARE && !pa_is (way, PA_SLOTS_CUT))))
    return 1 / value;
  return pa_is (way, PA_SLOTS_CUT) ? (value <= 1 ? 1 / (1 - value) : PA_UNKNOWN) : 1 + value;
}

/* "speed f up by 3" has no word for times. */
static void
read_bare_factor (PaClause clause)
{
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (token->slot == PA_SLOT_NUMBER && token->value > 1 && !pa_has (clause, PA_SLOTS_FACTOR)
        && pa_find_near (clause, token, 3, 0, PA_SLOT_IMPROVE, PA_SLOT_SPEEDUP)
        && !pa_find_near (clause, token, 1, 2, PA_SLOT_TOP, PA_SLOT_FUNCTION, PA_SLOT_SLOW,
                          PA_SLOT_HOT, PA_SLOT_MOST))
      token->slot = PA_SLOT_MULTIPLE;
  }
}

/* "f takes 68%, so what is the bound?" changes nothing by 68%, and "if f took 0 s" is that bound.
 */
static void
take_idle_amounts (PaParse *parse)
{
  for (PaToken *token = parse->clause.first; token < parse->clause.end; token++) {
    gboolean is_change = token->slot == PA_SLOT_MULTIPLE
                         || pa_find_near (parse->clause, token, 3, 1, PA_SLOT_FAST, PA_SLOT_SLOW,
                                          PA_SLOT_IMPROVE, PA_SLOTS_CUT, PA_SLOT_PARALLEL,
                                          PA_SLOT_SERIAL, PA_SLOT_NEED, PA_SLOT_GOAL);
    token->is_used |=
        (!is_change && pa_parse_is_quoted (parse, token))
        || (pa_is (token, PA_SLOT_NUMBER, PA_SLOT_SECONDS) && !token->senses && token->value == 0);
  }
}

void
pa_parse_settle_amounts (PaParse *parse)
{
  read_bare_factor (parse->clause);
  take_idle_amounts (parse);
}

GArray *
pa_clause_take_factors (PaClause clause)
{
  GArray *factors = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean has_amount = pa_find (clause, PA_SLOTS_FACTOR) != NULL;
  for (PaToken *token = clause.first; token < clause.end; token++) {
    /* "remove half of its calls" is one change. */
    gboolean is_removal =
        pa_is (token, PA_SLOT_REMOVE) && !(has_amount && pa_count (clause, PA_SLOT_NAME) < 2);
    double factor = pa_token_is_factor (token) ? pa_clause_get_factor (clause, token)
                    : is_removal               ? (double)INFINITY
                                               : PA_UNKNOWN;
    if (factor > 0
        && !(isinf (factor) && factors->len > 0
             && isinf (g_array_index (factors, double, factors->len - 1)))) {
      g_array_append_val (factors, factor);
      token->is_used = pa_token_is_factor (token);
    }
  }
  return factors;
}

void
pa_parse_new_time (PaParse *parse, PaSpeedup *change)
{
  PaClause clause = parse->clause;
  const PaToken *name = pa_find (clause, PA_SLOT_NAME);
  PaToken *first = pa_find (clause, PA_SLOT_SECONDS);
  if (!first || pa_count (clause, PA_SLOT_NAME) != 1 || !name
      || pa_has (clause, PA_SLOT_PER_CALL, PA_SLOT_PER, PA_SLOT_TEST))
    return;
  PaToken *second = pa_find (pa_clause (first + 1, clause.end), PA_SLOT_SECONDS);
  PaToken *last = second ? second : first;
  double cost =
      change->measure == PA_MEASURE_TOTAL ? name->function->inclusive : name->function->self;
  double before =
      second ? first->value : pa_profile_seconds (pa_study_get_profile (parse->study), cost);
  gboolean is_cut = pa_has (clause, PA_SLOTS_CUT, PA_SLOT_FAST) && !second
                    && !pa_find_near (clause, last, 1, 1, PA_SLOT_TO);
  double after = is_cut ? before - last->value : last->value;
  if (!(before > 0 && after > 0))
    return;
  change->factor = before / after;
  change->measure = change->measure == PA_MEASURE_TOTAL ? PA_MEASURE_TOTAL : PA_MEASURE_SELF;
  first->is_used = last->is_used = TRUE;
}

void
pa_clause_take_new_count (PaClause clause, PaSpeedup *change)
{
  const PaToken *name = pa_find (clause, PA_SLOT_NAME);
  PaToken *count = pa_find (clause, PA_SLOT_MULTIPLE);
  if (!name || !count || count->value < 1 || !pa_find_near (clause, count, 2, 2, PA_SLOT_CALLED)
      || pa_find_near (clause, count, 3, 1, PA_SLOTS_GAIN, PA_SLOTS_CUT, PA_SLOT_SLOW, PA_SLOT_MORE,
                       PA_SLOT_COUNT))
    return;
  change->factor = pa_count (clause, PA_SLOT_NAME, PA_SLOT_MULTIPLE) == 2
                       ? name->function->calls / count->value
                       : PA_UNKNOWN;
  pa_token_use (count);
}
