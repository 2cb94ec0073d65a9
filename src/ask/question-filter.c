/* Reads which members a question keeps: what it leaves out, their owners, and its limits. */
#include "ask/question-parse.h"

enum { REACH = 3 };

#define EXCEPTED PA_SLOT_NAME, PA_SLOT_SETUP, PA_SLOTS_OWNER
#define ALL_OWNERS (PA_OWNER_USER | PA_OWNER_LIBRARY | PA_OWNER_KERNEL)

static PaOwners
get_owner (const PaToken *token)
{
  return pa_is (token, PA_SLOT_MINE)         ? PA_OWNER_USER
         : pa_is (token, PA_SLOT_LIBRARY)    ? PA_OWNER_LIBRARY
         : pa_is (token, PA_SLOT_KERNEL)     ? PA_OWNER_KERNEL
         : pa_is (token, PA_SLOT_USER_SPACE) ? PA_OWNER_USER | PA_OWNER_LIBRARY
                                             : PA_OWNER_ANY;
}

static void
leave_out (PaParse *parse, PaToken *token)
{
  PaQuery *query = parse->query;
  if (token->slot == PA_SLOT_NAME)
    pa_clause_take_functions (pa_clause_get_names (parse->clause, token), query->except);
  else if (get_owner (token) != PA_OWNER_ANY)
    query->owners = (query->owners ? query->owners : ALL_OWNERS) & ~get_owner (token);
  else
    query->skips_setup = TRUE;
  pa_token_use (token);
}

/* "not spent in f" and "not from f", but not "how much of g is not spent in f". */
static gboolean
denies_place (PaClause clause, PaToken *mark)
{
  return pa_find_near (clause, mark, 0, 1, PA_SLOT_CONSUME, PA_SLOT_AGENT, PA_SLOT_MEMORY)
         && pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_HOW_LONG, PA_SLOT_HOW_MANY)
         && !pa_find (clause, PA_SLOT_CALLEE) && !pa_has (clause, PA_SLOT_WHY, PA_SLOTS_CALLS)
         && !pa_has (pa_clause (clause.first, mark), PA_SLOT_NAME);
}

/* "The time outside libc" is more than that outside all libraries. */
static gboolean
adds_up_other_libraries (PaClause clause, const PaToken *token)
{
  const char *library = pa_token_get_detail (token, PA_SLOT_LIBRARY);
  return library && *library && !pa_has (clause, PA_SLOTS_ORDER);
}

/* What MARK leaves out. The vocabulary says on which side of it that stands. */
static PaToken *
find_excepted (PaClause clause, PaToken *mark)
{
  const char *side = pa_token_get_detail (mark, PA_SLOT_EXCEPT);
  side = side ? side : pa_token_get_detail (mark, PA_SLOT_WITHOUT);
  side = pa_is (mark, PA_SLOT_REMOVE) ? "both" : side;
  if (!side && denies_place (clause, mark))
    return pa_find_near (clause, mark, 0, REACH, EXCEPTED);
  /* "not my code" */
  if (!side)
    return pa_find_near (clause, mark, 0, 2, PA_SLOTS_OWNER);
  PaToken *next =
      g_str_equal (side, "after") ? NULL : pa_find_near (clause, mark, 0, REACH, EXCEPTED);
  return next || !*side ? next : pa_find_near (clause, mark, REACH, 0, EXCEPTED);
}

static gboolean
is_filtered (const PaQuery *query)
{
  return query->except->len > 0 || query->skips_setup || query->owners != PA_OWNER_ANY;
}

void
pa_parse_except (PaParse *parse)
{
  PaClause clause = parse->clause;
  /* "If f were gone, which would be the slowest?" */
  gboolean ranks = pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT, PA_SLOT_WHO)
                   && pa_has (clause, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_TOP, PA_SLOT_MOST)
                   && !pa_has (clause, PA_SLOT_SPEEDUP, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG);
  for (PaToken *mark = clause.first; mark < clause.end; mark++) {
    if (mark->is_used || pa_find_near (clause, mark, 0, 1, PA_SLOT_RECURSIVE)
        || !(pa_is (mark, PA_SLOT_EXCEPT, PA_SLOT_WITHOUT, PA_SLOT_NO)
             || (ranks && pa_is (mark, PA_SLOT_REMOVE))))
      continue;
    for (PaToken *token = find_excepted (clause, mark);
         token && !adds_up_other_libraries (clause, token);) {
      leave_out (parse, token);
      pa_token_use (mark);
      const PaToken *joint = pa_find_near (clause, token, 0, 2, PA_SLOT_AND, PA_SLOT_OR);
      token = pa_find_near (clause, joint ? joint : token, 0, 1, PA_SLOT_SETUP, PA_SLOTS_OWNER);
    }
    /* "除了f以外" marks it on both sides. */
    if (is_filtered (parse->query)
        && g_strcmp0 (pa_token_get_detail (mark, PA_SLOT_EXCEPT), "after") == 0)
      pa_token_use (mark);
  }
  if (is_filtered (parse->query)
      && !pa_has (clause, PA_SLOT_PARALLEL, PA_SLOT_CORE_COUNT, PA_SLOT_MULTIPLE))
    pa_take (clause, PA_SLOT_REST, PA_SLOT_SUPPOSE, PA_SLOT_AFTER);
}

PaOwners
pa_parse_owners (PaParse *parse)
{
  PaOwners owners = PA_OWNER_ANY;
  for (PaToken *token; (token = pa_find (parse->clause, PA_SLOTS_OWNER));) {
    const char *library = pa_token_get_detail (pa_token_use (token), PA_SLOT_LIBRARY);
    if (library && *library && !parse->query->library)
      parse->query->library =
          g_str_equal (library, "*") ? pa_span_dup (token->span) : g_strdup (library);
    owners |= get_owner (token);
  }
  return owners;
}

static PaQuantity
get_quantity (const PaToken *amount)
{
  PaQuantityKind kind = amount->slot == PA_SLOT_SHARE     ? PA_AMOUNT_SHARE
                        : amount->slot == PA_SLOT_SECONDS ? PA_AMOUNT_SECONDS
                        : amount->slot == PA_SLOT_BYTES   ? PA_AMOUNT_BYTES
                                                          : PA_AMOUNT_NUMBER;
  return (PaQuantity){ kind, amount->value };
}

/* FALSE where AMOUNT has no word of a test next to it. */
static gboolean
take_test (PaClause clause, PaToken *amount, PaTest *test)
{
  static const char *const names[] = { "above", "at-least", "equal", "at-most", "below" };
  /* "nonzero" is both. */
  PaToken *word =
      pa_is (amount, PA_SLOT_TEST) ? amount : pa_find_near (clause, amount, 2, 1, PA_SLOT_TEST);
  if (!word && pa_find_near (clause, amount, 1, 0, PA_SLOT_THAN)) {
    word = pa_token_use (
        pa_find_near (clause, amount, 2 * REACH, 0, PA_SLOT_MORE, PA_SLOT_LESS, PA_SLOT_SLOW));
    *test = pa_is (word, PA_SLOT_LESS) ? PA_TEST_BELOW : PA_TEST_ABOVE;
    return word != NULL;
  }
  for (*test = PA_TEST_ABOVE; word && *test <= PA_TEST_BELOW; ++*test) {
    if (g_str_equal (pa_token_get_detail (word, PA_SLOT_TEST), names[*test]))
      return pa_token_use (word) != NULL;
  }
  return FALSE;
}

/* The nearest word for a measure, used or not: one clause may rank by one and test another. */
static const PaToken *
find_tested (PaClause clause, const PaToken *amount)
{
  PaClause piece = pa_clause_get_piece (clause, amount);
  const PaWordSlot *measures = PA_ANY (PA_SLOTS_CALLS, PA_SLOT_RAN, PA_SLOT_SELF, PA_SLOT_INCLUSIVE,
                                       PA_SLOT_TOTAL_TIME, PA_SLOT_TIME, PA_SLOT_PER_CALL);
  for (gssize step = 1; step <= REACH; step++) {
    if (step < piece.end - amount && pa_token_is (amount + step, measures))
      return amount + step;
    if (step <= amount - piece.first && pa_token_is (amount - step, measures))
      return amount - step;
  }
  return NULL;
}

static PaMeasure
get_tested_cost (PaClause clause, const PaToken *word)
{
  if (pa_has (clause, PA_SLOT_PER_CALL, PA_SLOT_AVERAGE, PA_SLOT_CALLEE))
    return PA_MEASURE_UNSTATED;
  return pa_is (word, PA_SLOT_SELF)                            ? PA_MEASURE_SELF
         : pa_is (word, PA_SLOT_INCLUSIVE, PA_SLOT_TOTAL_TIME) ? PA_MEASURE_TOTAL
                                                               : PA_MEASURE_UNSTATED;
}

static void
add_limit (PaParse *parse, PaToken *amount, PaTest test)
{
  gboolean is_count = amount->slot == PA_SLOT_NUMBER || amount->slot == PA_SLOT_MULTIPLE;
  gboolean counts_calls =
      is_count && !pa_has (parse->clause, PA_SLOT_SAMPLE, PA_SLOT_METRIC, PA_SLOT_MISS);
  const PaToken *tested = find_tested (parse->clause, amount);
  PaMeasure cost = get_tested_cost (parse->clause, tested);
  gboolean is_no_time = amount->value == 0 && tested && !pa_is (tested, PA_SLOTS_CALLS, PA_SLOT_RAN)
                        && !pa_is (amount, PA_SLOT_CALLED);
  PaLimit limit = { counts_calls ? PA_MEASURE_CALLS : cost, test,
                    get_quantity (pa_token_use (amount)) };
  /* "0.00" is a time, as the report prints it. */
  if (counts_calls && (is_no_time || !pa_has (parse->clause, PA_SLOTS_CALLS))) {
    amount->is_used = amount->value == 0;
    limit = (PaLimit){ cost, test, { PA_AMOUNT_SHARE, 0 } };
  }
  /* "1回しか呼ばれていない" denies nothing. */
  if (pa_find_near (parse->clause, amount, 0, 1, PA_SLOT_ONLY))
    pa_take (parse->clause, PA_SLOT_NO);
  if (amount->is_used)
    g_array_append_val (parse->query->limits, limit);
}

/* "called once" and "with 0 seconds" need no word for their test. */
static gboolean
is_exact_limit (PaClause clause, const PaToken *amount)
{
  if (amount->slot == PA_SLOT_NUMBER && amount->value > 0)
    return amount + 1 < clause.end && pa_is (amount + 1, PA_SLOT_CALL)
           && !pa_has (clause, PA_SLOTS_ORDER);
  return amount->value == 0
         || (amount->slot == PA_SLOT_MULTIPLE && pa_has (clause, PA_SLOTS_CALLS, PA_SLOT_RAN));
}

/* "between 2% and 10%", "from 10 ms to 50 ms", "2%-10%": only a joint stands between the two. */
void
pa_parse_interval (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *low = pa_find (clause, PA_SLOTS_AMOUNT);
  PaToken *high = low ? pa_find_near (clause, low, 0, 2, PA_SLOTS_AMOUNT) : NULL;
  if (!high || low->senses || high->senses || pa_has (clause, PA_SLOT_TEST, PA_SLOTS_ORDER)
      || (high > low + 1 && !pa_is (low + 1, PA_SLOT_AND, PA_SLOT_TO, PA_SLOT_AGENT)))
    return;
  gboolean are_calls = high->slot == PA_SLOT_NUMBER || high->slot == PA_SLOT_MULTIPLE;
  gboolean are_alike = low->slot == high->slot || (are_calls && low->slot == PA_SLOT_NUMBER);
  if (!are_alike || low->value >= high->value || (are_calls && !pa_has (clause, PA_SLOTS_CALLS)))
    return;
  add_limit (parse, low, PA_TEST_AT_LEAST);
  add_limit (parse, high, PA_TEST_AT_MOST);
}

void
pa_parse_limits (PaParse *parse)
{
  PaClause clause = parse->clause;
  for (PaToken *amount = clause.first; amount < clause.end; amount++) {
    PaTest test = PA_TEST_EQUAL;
    if (amount->is_used || !pa_is (amount, PA_SLOTS_AMOUNT)
        || (pa_token_is_idle (amount)
            && !pa_find_near (clause, amount, 1, 0, PA_SLOT_TEST, PA_SLOT_ONLY)))
      continue;
    /* "more than half" */
    if (amount->slot == PA_SLOT_MULTIPLE && amount->value < 1 && amount->value > 0)
      amount->slot = PA_SLOT_SHARE;
    if (take_test (clause, amount, &test)) {
      add_limit (parse, amount, test);
    } else if (amount->slot == PA_SLOT_MULTIPLE && amount->value != 0
               && !pa_has (clause, PA_SLOTS_CALLS)) {
      PaLimit limit = { PA_MEASURE_CALLS, PA_TEST_EQUAL, get_quantity (amount) };
      if (is_exact_limit (clause, amount) && pa_has (clause, PA_SLOT_FUNCTION, PA_SLOTS_SEEKING)
          && pa_token_use (amount))
        g_array_append_val (parse->query->limits, limit);
    } else if (is_exact_limit (clause, amount)) {
      add_limit (parse, amount, PA_TEST_EQUAL);
    }
  }
}
