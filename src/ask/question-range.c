/* Reads the order of a ranking, and which places in it a question wants. */
#include "ask/question-parse.h"
#include "study/query-list.h"

#include <math.h>

enum { REACH = 3, SEVERAL = 5, LONGEST_LIST = 50, MOST_PLACES = 100000 };

static gboolean
is_place (const PaToken *token)
{
  return token && token->value >= 1 && token->value <= MOST_PLACES
         && token->value == floor (token->value);
}

/* "the functions, slowest first" gives the order of all, and no place. */
static void
read_direction (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *place = pa_find (clause, PA_SLOT_POSITION);
  if (place && place->value == 1 && pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many")
      && pa_find_near (clause, place, REACH, 0, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST)) {
    pa_token_use (place);
    parse->query->count = G_MAXUINT;
  }
}

/* "the second", "the 2nd and 3rd" and "the first three". */
static gboolean
read_places (PaParse *parse)
{
  PaQuery *query = parse->query;
  guint first = G_MAXUINT;
  guint last = 0;
  for (PaToken *place; is_place (place = pa_find (parse->clause, PA_SLOT_POSITION));) {
    if (pa_find_near (parse->clause, place, 0, 1, PA_SLOT_COLUMN))
      return FALSE;
    first = MIN (first, (guint)place->value);
    last = MAX (last, (guint)pa_token_use (place)->value);
  }
  if (last > 0) {
    pa_take (parse->clause, PA_SLOT_SITE); /* "in second place" */
    query->skip = first - 1;
    query->count = last - query->skip;
  }
  return last > 0;
}

/* "except the top two", "after the top three". */
static gboolean
read_skipped (PaParse *parse)
{
  PaToken *top = pa_find (parse->clause, PA_SLOT_TOP);
  PaToken *number = top ? pa_find_near (parse->clause, top, 0, 1, PA_SLOT_NUMBER) : NULL;
  gboolean is_one =
      top && !number
      && !pa_clause_find_detail (pa_clause (top, parse->clause.end), PA_SLOT_FUNCTION, "many");
  if (!(is_one || is_place (number))
      || !pa_token_use (pa_find_near (parse->clause, top, 1, 0, PA_SLOT_EXCEPT, PA_SLOT_AFTER)))
    return FALSE;
  parse->query->skip = number ? (guint)pa_token_use (number)->value : 1;
  pa_take (parse->clause, PA_SLOT_REST);
  return TRUE;
}

/* "the least called of those above 5%", "Which in the cycle takes longer?" */
static gboolean
picks_one (const PaParse *parse)
{
  PaClause clause = parse->clause;
  if (parse->query->count > 0 || parse->query->cover > 0 || pa_has (clause, PA_SLOT_RANK))
    return FALSE;
  if (parse->query->set == PA_SET_RECURSIVE || parse->query->set == PA_SET_LEAVES)
    return pa_find (clause, PA_SLOTS_ORDER) && parse->query->limits->len == 0;
  return parse->query->limits->len > 0
         && pa_find (clause, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST);
}

/* "Among the top five, which is called most?" and "Which of the top five ..." take two queries. */
static gboolean
ranks_within_top (PaClause clause, PaToken *number)
{
  PaToken *which = pa_clause_find_detail (pa_clause (clause.first, number), PA_SLOT_WHICH, "one")
                       ? number
                       : pa_find (pa_clause (number, clause.end), PA_SLOT_WHICH);
  return which && pa_has (clause, PA_SLOT_TOP)
         && pa_has (pa_clause (which, clause.end), PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST);
}

static void
read_count (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *number = pa_find (clause, PA_SLOT_NUMBER);
  while (number && number->slot != PA_SLOT_NUMBER)
    number = pa_find (pa_clause (number + 1, clause.end), PA_SLOT_NUMBER);
  gboolean is_several = pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many")
                        && !pa_clause_find_detail (clause, PA_SLOT_WHICH, "one");
  if (number && ranks_within_top (clause, number))
    return;
  /* "Which of the two ...?" */
  if (number && pa_clause_find_detail (clause, PA_SLOT_WHICH, "one") == number - 1)
    pa_token_use (number);
  else if (is_place (number)
           && (number->value <= LONGEST_LIST || pa_find_near (clause, number, 1, 0, PA_SLOT_TOP)))
    parse->query->count = (guint)pa_token_use (number)->value;
  else if (picks_one (parse))
    parse->query->count = 1;
  else if (parse->query->count > 0 || parse->query->limits->len > 0)
    return;
  else if ((pa_has (clause, PA_SLOT_RANK) && !pa_has (clause, PA_SLOT_WHICH))
           || (pa_has (clause, PA_SLOT_ALL, PA_SLOT_PER) && pa_has (clause, PA_SLOT_FUNCTION)
               && !pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_WHICH, PA_SLOT_WHAT)))
    parse->query->count = G_MAXUINT;
  else if (is_several && parse->query->set == PA_SET_FUNCTIONS && pa_has (clause, PA_SLOTS_ORDER)
           && !pa_has (clause, PA_SLOT_FAST))
    parse->query->count = SEVERAL;
}

/* How many places the last of FUNCTIONS is down the query's ranking; 0 where it lacks one. */
static guint
find_last_place (const PaParse *parse, const GPtrArray *functions)
{
  g_autoptr (PaQuery) all = pa_query_copy (parse->query);
  all->count = G_MAXUINT;
  g_autoptr (GPtrArray) ranking = pa_query_dup_functions (parse->study, all);
  guint place = 0;
  for (guint i = 0, index = 0; i < functions->len; i++) {
    if (!g_ptr_array_find (ranking, functions->pdata[i], &index))
      return 0;
    place = MAX (place, index + 1);
  }
  return place;
}

/* "the next slowest after f". With "the second", f only says which the first is. */
static gboolean
read_following (PaParse *parse, gboolean has_places)
{
  PaToken *after = pa_find (parse->clause, PA_SLOT_AFTER);
  PaToken *name = after ? pa_find_near (parse->clause, after, 2, 2, PA_SLOT_NAME) : NULL;
  g_autoptr (GPtrArray) functions = g_ptr_array_new ();
  if (!pa_take (parse->clause, PA_SLOT_FOLLOWING) && !name)
    return FALSE;
  if (name)
    pa_clause_take_functions (pa_clause_get_names (parse->clause, name), functions);
  /* "After fixing f, what is next?" has left the first out already. */
  guint place = name ? find_last_place (parse, functions) : parse->query->except->len == 0;
  if (name && (has_places || place > 0))
    pa_token_use (after);
  parse->query->skip = has_places ? parse->query->skip : place;
  parse->query->count = MAX (parse->query->count, 1);
  return TRUE;
}

static void
read_order (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  gboolean is_fast = pa_has (clause, PA_SLOT_FAST);
  gboolean is_least = pa_find (clause, PA_SLOT_LEAST, PA_SLOT_LESS, PA_SLOT_LAST) != NULL;
  const PaToken *first = pa_find (clause, PA_SLOT_SLOW, PA_SLOT_FAST, PA_SLOT_MOST, PA_SLOT_LEAST);
  /* "from slowest to fastest" */
  if (pa_has (clause, PA_SLOT_RANK, PA_SLOT_TO) && first
      && ((is_fast && pa_has (clause, PA_SLOT_SLOW))
          || (is_least && pa_has (clause, PA_SLOT_MOST))))
    query->is_ascending = pa_is (first, PA_SLOT_FAST, PA_SLOT_LEAST);
  else
    query->is_ascending = is_fast != is_least;
  /* With no measure, the least is the fastest of some rivals. */
  if (query->is_ascending && !is_fast && query->measure == PA_MEASURE_UNSTATED
      && query->set == PA_SET_FUNCTIONS
      && pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_LAST, PA_SLOT_SLOW))
    query->measure = PA_MEASURE_SELF;
  query->count = pa_has (clause, PA_SLOT_LAST) ? 1 : query->count;
}

/* "Which runs first?" is about the order in time, which no report has. */
static gboolean
is_about_sequence (PaClause clause)
{
  const PaToken *place = pa_find (clause, PA_SLOT_POSITION, PA_SLOT_LAST);
  return place && pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_RAN, PA_SLOT_PEAK)
         && pa_count (clause, PA_SLOTS_ORDER, PA_SLOT_POSITION) == 1
         && !pa_has (clause, PA_SLOT_TIME, PA_SLOT_COUNT, PA_SLOT_SELF, PA_SLOT_NUMBER,
                     PA_SLOT_MEMORY)
         && !pa_clause_find_detail (clause, PA_SLOT_AGENT, "");
}

gboolean
pa_parse_range (PaParse *parse)
{
  if (is_about_sequence (parse->clause))
    return FALSE;
  read_order (parse);
  read_direction (parse);
  gboolean has_places = read_places (parse);
  if (!read_skipped (parse))
    read_count (parse);
  gboolean is_following = read_following (parse, has_places);
  return pa_take (parse->clause, PA_SLOTS_ORDER) || has_places || is_following;
}
