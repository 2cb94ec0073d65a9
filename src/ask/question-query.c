/* Tells which kind of query a clause is, and has its slots filled. Word order differs between
 * languages and askers, so the kind follows from which slots have words. */
#include "ask/question-parse.h"

static PaCellKind
get_cell (PaClause clause, const PaToken *notation)
{
  const char *sign = pa_token_get_detail (pa_find (clause, PA_SLOT_SIGN), PA_SLOT_SIGN);
  if (notation ? pa_span_find (notation->span, "+") != NULL : g_strcmp0 (sign, "plus") == 0)
    return PA_CELL_RECURSIVE_CALLS;
  if (notation || sign)
    return PA_CELL_ALL_CALLS;
  return pa_has (clause, PA_SLOT_BLANK) ? PA_CELL_CALLS : PA_CELL_NONE;
}

/* "Why is f's self time not its total?" */
static gboolean
contrasts_self (PaClause clause)
{
  return pa_has (clause, PA_SLOT_WHY, PA_SLOT_DIFFERENCE) && pa_has (clause, PA_SLOT_SELF)
         && pa_has (clause, PA_SLOT_CALLEE, PA_SLOT_TOTAL, PA_SLOT_TOTAL_TIME, PA_SLOT_INCLUSIVE);
}

/* "f is 6% here and 95% there" */
static gboolean
sets_columns_apart (PaParse *parse, guint n_amounts)
{
  PaClause clause = parse->clause;
  if (n_amounts == 2 && !pa_has (clause, PA_SLOTS_CALLS) && pa_parse_quoted (parse) == 2)
    return TRUE;
  return contrasts_self (clause);
}

/* gprof's "cumulative" is a running sum, and not the time with callees that it is elsewhere. */
static gboolean
names_running_sum (const PaParse *parse)
{
  return pa_profile_is (pa_study_get_profile (parse->study), PA_TRAIT_ENTRIES)
         && pa_clause_find_detail (parse->clause, PA_SLOT_TOTAL_TIME, "cumulative")
         && !pa_has (parse->clause, PA_SLOT_CALLEE, PA_SLOT_INCLUSIVE, PA_SLOTS_ORDER);
}

static gboolean
asks_for_notation (PaParse *parse)
{
  PaClause clause = parse->clause;
  guint n_amounts = pa_count (clause, PA_SLOT_SHARE, PA_SLOT_SECONDS, PA_SLOT_NUMBER);
  if (pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_REDUCE, PA_SLOT_IMPROVE, PA_SLOT_SPEEDUP))
    return FALSE;
  if (pa_has (clause, PA_SLOT_NOTATION, PA_SLOT_LINE_NUMBER))
    return TRUE;
  /* "What does the 0.79 mean?" */
  if (n_amounts == 1 && pa_has (clause, PA_SLOT_MEAN)
      && pa_has_only (clause, PA_SLOT_MEAN, PA_SLOT_NUMBER, PA_SLOT_SHARE))
    return pa_find (clause, PA_SLOT_NUMBER, PA_SLOT_SHARE)->value > 0;
  if (pa_count (clause, PA_SLOT_NAME) != 1)
    return FALSE;
  if (names_running_sum (parse))
    return TRUE;
  if (pa_has (clause, PA_SLOT_SIGN, PA_SLOT_BLANK))
    return pa_has (clause, PA_SLOT_WHY, PA_SLOT_MEAN, PA_SLOT_WHAT);
  if (pa_has (clause, PA_SLOT_MEAN))
    return n_amounts > 0 || pa_has (clause, PA_SLOT_LINE, PA_SLOT_COLUMN);
  return sets_columns_apart (parse, n_amounts);
}

/* The answer explains a whole line, so any known word of the question may stand. */
static gboolean
read_notation (PaParse *parse)
{
  if (!asks_for_notation (parse))
    return FALSE;
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  const PaToken *line = pa_find (clause, PA_SLOT_LINE_NUMBER);
  const PaToken *notation = pa_find (clause, PA_SLOT_NOTATION);
  const PaToken *quoted = notation ? notation
                          : pa_has (clause, PA_SLOT_MEAN)
                              ? pa_find (clause, PA_SLOT_SHARE, PA_SLOT_NUMBER)
                              : NULL;
  query->operation = PA_OPERATION_NOTATION;
  query->line = line ? (guint)MIN (line->value, G_MAXINT) : 0;
  query->notation = quoted && !quoted->senses ? pa_span_dup (quoted->span) : NULL;
  query->cell = names_running_sum (parse) ? PA_CELL_CUMULATIVE : get_cell (clause, notation);
  query->also = contrasts_self (clause) ? 1U << PA_MEASURE_SELF | 1U << PA_MEASURE_TOTAL : 0;
  query->is_blank = pa_has (clause, PA_SLOT_BLANK);
  pa_clause_take_functions (clause, query->functions);
  for (PaToken *token = clause.first; token < clause.end; token++)
    token->is_used = token->slot != PA_SLOT_UNKNOWN;
  return TRUE;
}

static gboolean
read_recursion (PaParse *parse)
{
  PaClause clause = parse->clause;
  const PaToken *word = pa_find (clause, PA_SLOT_RECURSIVE, PA_SLOT_LEAF);
  gboolean has_entries = pa_profile_is (pa_study_get_profile (parse->study), PA_TRAIT_ENTRIES);
  /* gprof's cycles are recursion, and perf's are a counter. */
  gboolean is_counter =
      pa_is (word, PA_SLOT_METRIC) && (!has_entries || pa_has (clause, PA_SLOT_CONSUME));
  gboolean counts_calls = pa_has (clause, PA_SLOT_NAME)
                          && pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_COUNT, PA_SLOT_HOW_MANY,
                                     PA_SLOT_PER, PA_SLOT_PER_CALL);
  if (!word || is_counter || counts_calls)
    return FALSE;
  parse->query->set = pa_is (word, PA_SLOT_LEAF) ? PA_SET_LEAVES : PA_SET_RECURSIVE;
  pa_token_use (pa_find_near (clause, word, 0, 1, PA_SLOT_NUMBER)); /* <cycle 1> */
  pa_take (clause, PA_SLOT_RECURSIVE, PA_SLOT_LEAF, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_OFTEN);
  pa_clause_take_functions (clause, parse->query->functions);
  return TRUE;
}

/* "Is f the slowest?" is answered by which is. */
static gboolean
asks_whether_first (PaClause clause)
{
  return pa_count (clause, PA_SLOT_NAME) == 1
         && !pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_OFTEN, PA_SLOT_PERCENT,
                     PA_SLOT_AFTER, PA_SLOT_WHAT, PA_SLOT_LINE, PA_SLOT_SECONDS, PA_SLOT_SHARE,
                     PA_SLOT_NUMBER)
         && (pa_has (clause, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST, PA_SLOT_TOP,
                     PA_SLOT_POSITION, PA_SLOT_BOTTLENECK));
}

/* "the next slowest after f" and "the hottest line in f" are lists. */
static gboolean
is_about_names (PaClause clause)
{
  gboolean ranks_lines = pa_has (clause, PA_SLOT_LINE) && pa_has (clause, PA_SLOTS_ORDER)
                         && pa_count (clause, PA_SLOT_NAME) == 1;
  return pa_find (clause, PA_SLOT_NAME) && !pa_has (clause, PA_SLOT_AFTER) && !ranks_lines;
}

/* "How much faster would it be without f?" */
static void
read_without_as_removal (PaClause clause)
{
  PaToken *without = pa_find (clause, PA_SLOT_WITHOUT);
  gboolean asks_for_gain =
      pa_has (clause, PA_SLOT_SPEEDUP)
      || (pa_has (clause, PA_SLOT_FAST) && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_OFTEN));
  if (without && asks_for_gain && pa_count (clause, PA_SLOT_NAME) == 1
      && pa_find_near (clause, without, 2, 1, PA_SLOT_NAME)
      && !pa_has (clause, PA_SLOTS_AMOUNT, PA_SLOT_IMPROVE, PA_SLOT_PARALLEL, PA_SLOT_CORE_COUNT))
    *without = (PaToken){ .span = without->span, .slot = PA_SLOT_REMOVE };
}

static gboolean
read_query (PaParse *parse)
{
  if (read_notation (parse))
    return TRUE;
  PaMeasure scope = pa_parse_scope (parse);
  read_without_as_removal (parse->clause);
  pa_parse_except (parse);
  if (pa_parse_what_if (parse, scope))
    return parse->query->changes->len > 0;
  if (pa_parse_structure (parse))
    return TRUE;
  if (!read_recursion (parse)
      && (pa_parse_arcs (parse, scope) || pa_parse_yardstick (parse, scope)))
    return TRUE;
  if (asks_whether_first (parse->clause)) {
    PaToken *bottleneck = pa_find (parse->clause, PA_SLOT_BOTTLENECK);
    if (bottleneck)
      bottleneck->slot = PA_SLOT_HOT;
    pa_take (parse->clause, PA_SLOT_NAME);
  }
  return is_about_names (parse->clause) ? pa_parse_named (parse, scope)
                                        : pa_parse_list (parse, scope);
}

PaQuery *
pa_query_new_parsed (PaClause clause, PaStudy *study)
{
  g_autoptr (PaQuery) query = pa_query_new ();
  if (!read_query (&(PaParse){ clause, query, study }))
    return NULL;
  for (PaToken *name = clause.first; name < clause.end; name++)
    name->is_used |= name->function && g_ptr_array_find (query->functions, name->function, NULL);
  /* The "total time" of several functions is their sum, and does not take in their callees. */
  if (query->operation == PA_OPERATION_SUM && query->measure == PA_MEASURE_TOTAL
      && !pa_has (clause, PA_SLOT_INCLUSIVE, PA_SLOT_CALLEE))
    query->measure = PA_MEASURE_UNSTATED;
  return g_steal_pointer (&query);
}
