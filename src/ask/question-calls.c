/* Reads questions on who calls whom: paths, trees, callers and callees. */
#include "ask/question-parse.h"
#include "study/leader.h"

typedef enum { NO_ROLE, CALLER, CALLEE } Role;

#define VERBS PA_SLOT_CALL, PA_SLOT_CALLED

static gboolean
is_marked (PaClause clause, PaClause names, PaWordSlot slot)
{
  const PaToken *before = names.first > clause.first ? names.first - 1 : NULL;
  const PaToken *after = names.end < clause.end ? names.end : NULL;
  if (pa_is (before, PA_SLOT_FUNCTION) && before > clause.first)
    before--;
  if (pa_is (after, PA_SLOT_FUNCTION) && after + 1 < clause.end)
    after++;
  const char *side = pa_token_get_detail (before, slot);
  return (side && !*side) || g_strcmp0 (pa_token_get_detail (after, slot), "after") == 0;
}

/* "by f" and "fが" call; "to f" and "fを" are called. With a passive verb, a subject is called. */
static Role
get_marked_role (PaClause clause, PaClause names)
{
  gboolean is_agent =
      is_marked (clause, names, PA_SLOT_AGENT) || is_marked (clause, names, PA_SLOT_PER);
  gboolean is_object = is_marked (clause, names, PA_SLOT_OBJECT);
  if (is_agent && is_object)
    return pa_has (clause, PA_SLOT_CALLED) ? CALLEE : CALLER;
  return is_agent ? CALLER : is_object ? CALLEE : NO_ROLE;
}

/* The role of the only names of a clause. */
static Role
get_role (PaClause clause, PaClause names)
{
  PaToken *seeker = pa_find (clause, PA_SLOTS_SEEKING);
  const PaToken *verb = pa_find (clause, VERBS);
  Role role = get_marked_role (clause, names);
  Role other = seeker ? get_marked_role (clause, pa_clause (seeker, seeker + 1)) : NO_ROLE;
  if (pa_find (clause, PA_SLOT_CALLER, PA_SLOT_CALLEE))
    return pa_find (clause, PA_SLOT_CALLEE) ? CALLER : CALLEE;
  if (other != NO_ROLE && (role == NO_ROLE || is_marked (clause, names, PA_SLOT_OBJECT)))
    return other == CALLER ? CALLEE : CALLER;
  if (role != NO_ROLE)
    return role;
  if (pa_has (clause, PA_SLOT_CALLED, PA_SLOT_WHERE) || !verb
      || (seeker && pa_find_near (clause, seeker, 0, 1, PA_SLOT_CONSUME)))
    return CALLEE;
  /* "f是谁调的" puts the callee first. */
  if (pa_is (seeker, PA_SLOT_WHO) && names.first < seeker && seeker < verb)
    return CALLEE;
  return names.first < verb ? CALLER : CALLEE;
}

/* Whether the FIRST names call the SECOND. Where grammar does not tell, the report does. */
static gboolean
calls_second (PaClause clause, PaClause first, PaClause second)
{
  Role role = get_marked_role (clause, first);
  Role other = get_marked_role (clause, second);
  gboolean is_forward =
      pa_function_find_arc (first.first->function, second.first->function) != NULL;
  gboolean is_backward =
      pa_function_find_arc (second.first->function, first.first->function) != NULL;
  gboolean is_passive = pa_has (clause, PA_SLOT_CALLED);
  gboolean is_plain = second.first == first.end + 1 && pa_is (first.end, PA_SLOT_CALL);
  if (role != other && (role == CALLER || other == CALLER) && pa_has (clause, PA_SLOTS_CALLS))
    return role == CALLER;
  if (is_forward != is_backward && !is_plain)
    return is_forward;
  return role != other ? other == CALLEE : !is_passive;
}

/* The arcs between two lists of names. */
static void
read_pair (PaParse *parse, PaClause first, PaClause second)
{
  gboolean is_forward = calls_second (parse->clause, first, second);
  PaClause callers = is_forward ? first : second;
  PaClause callees = is_forward ? second : first;
  /* "How much of g's time is due to f?" is a share of g's. */
  gboolean is_of_callee =
      !is_forward && callees.end - callees.first == 1 && !pa_has (parse->clause, PA_SLOTS_CALLS);
  gboolean has_one_caller = callers.end - callers.first == 1 && !is_of_callee;
  PaClause many = has_one_caller ? callees : callers;
  PaClause one = has_one_caller ? callers : callees;
  parse->query->set = has_one_caller ? PA_SET_CALLEES : PA_SET_CALLERS;
  parse->query->operation = many.end - many.first > 1 ? PA_OPERATION_LIST : PA_OPERATION_FIGURE;
  pa_clause_take_functions ((PaClause){ one.first, one.first + 1 }, parse->query->functions);
  pa_clause_take_functions (many, parse->query->functions);
}

static gboolean
asks_for_cost (PaClause clause)
{
  return pa_has (clause, PA_SLOTS_TIME, PA_SLOT_HOT, PA_SLOT_MEMORY, PA_SLOT_SELF);
}

static void
read_arc_measure (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  gboolean is_for_each = pa_has (clause, PA_SLOT_PER_CALL, PA_SLOT_AVERAGE)
                         || (pa_has (clause, PA_SLOT_PER) && query->functions->len > 1);
  gboolean has_cost = asks_for_cost (clause) || scope != PA_MEASURE_UNSTATED;
  gboolean counts =
      pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_COUNT, PA_SLOT_MOST_OFTEN)
      || (pa_has (clause, VERBS)
          && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_PERCENT, PA_SLOT_MOST, PA_SLOT_LEAST,
                     PA_SLOT_MORE, PA_SLOT_LESS, PA_SLOT_PER, PA_SLOT_AVERAGE));
  pa_take (clause, VERBS, PA_SLOT_CALLER, PA_SLOT_CALLEE);
  if (!has_cost)
    pa_take (clause, PA_SLOT_AVERAGE);
  pa_parse_measures (parse, scope);
  /* Where calls are not counted, who calls most is told by the cost. */
  if (!pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_COUNT, PA_SLOT_HOW_MANY, PA_SLOT_PER)
      && !pa_study_find_most_called (parse->study)) {
    query->measure = has_cost || query->metric ? query->measure : PA_MEASURE_UNSTATED;
    return;
  }
  if (has_cost || !counts || query->metric)
    return;
  query->also &= ~(1U << PA_MEASURE_CALLS | 1U << PA_MEASURE_PER_CALL);
  query->measure = is_for_each                        ? PA_MEASURE_CALLS_PER_CALL
                   : pa_has (clause, PA_SLOT_PERCENT) ? PA_MEASURE_SHARE_OF_CALLS
                                                      : PA_MEASURE_CALLS;
}

/* "which function", "the functions", but not "the function f". */
static gboolean
has_other_function (PaClause clause, PaClause names)
{
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    const char *number = pa_token_get_detail (token, PA_SLOT_FUNCTION);
    gboolean is_beside = token + 1 == names.first || token == names.end;
    if (number
        && (*number || !is_beside
            || pa_find_near (clause, token, 1, 0, PA_SLOT_WHICH, PA_SLOT_WHAT, PA_SLOT_HOW_MANY,
                             PA_SLOT_ALL)))
      return TRUE;
  }
  return FALSE;
}

/* Whether it wants other functions than the one that it names. "How often is f called?" does not.
 */
static gboolean
seeks_others (PaClause clause, PaClause names)
{
  const PaToken *verb = pa_find (clause, VERBS);
  if (pa_find (clause, PA_SLOT_CALLER, PA_SLOT_CALLEE))
    return TRUE;
  if (!verb || names.end - names.first > 1
      || pa_has (clause, PA_SLOT_THAN, PA_SLOT_AFTER, PA_SLOT_RECURSIVE))
    return FALSE;
  if (pa_has (clause, PA_SLOT_WHO, PA_SLOT_WHERE, PA_SLOT_SITE)
      || has_other_function (clause, names))
    return TRUE;
  /* "How many calls are made by f?" */
  gboolean makes_calls =
      is_marked (clause, names, PA_SLOT_AGENT) && !is_marked (clause, names, PA_SLOT_OBJECT);
  if (pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_TOTAL))
    return makes_calls && pa_find_near (clause, verb, 1, 0, PA_SLOT_HOW_MANY);
  if (pa_is (verb, PA_SLOT_CALL) && pa_find_near (clause, verb, 1, 0, PA_SLOT_WHAT)
      && !pa_has (clause, PA_SLOTS_TIME))
    return TRUE;
  if (pa_has (clause, PA_SLOT_COUNT, PA_SLOT_PER_CALL, PA_SLOT_AVERAGE, PA_SLOT_PER,
              PA_SLOTS_AMOUNT))
    return FALSE;
  if (pa_has (clause, PA_SLOT_OFTEN, PA_SLOT_HOW_MANY)
      && !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT))
    return makes_calls;
  return pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT, PA_SLOT_REST, PA_SLOT_EXCEPT);
}

/* "Where does f spend its time?" and "the slowest function inside f". */
static gboolean
looks_inside (PaClause clause, PaClause names)
{
  return names.end - names.first == 1
         && !pa_has (clause, VERBS, PA_SLOT_THAN, PA_SLOT_AFTER, PA_SLOT_LINE, PA_SLOT_RANK,
                     PA_SLOT_HOW_MANY, PA_SLOT_PERCENT)
         && pa_has (clause, PA_SLOTS_TIME, PA_SLOT_HOT)
         && (pa_has (clause, PA_SLOT_WHERE)
             || (pa_has (clause, PA_SLOT_WHICH) && pa_has (clause, PA_SLOTS_ORDER)));
}

/* Whether it speaks of the calls of some function, and does not only count calls. */
static gboolean
relates_functions (PaClause clause)
{
  if (pa_find (clause, PA_SLOT_CALLER, PA_SLOT_CALLEE, PA_SLOT_PATH))
    return TRUE;
  return pa_has (clause, VERBS) && !pa_has (clause, PA_SLOT_COUNT, PA_SLOT_PER, PA_SLOT_PER_CALL)
         && (pa_has (clause, PA_SLOT_WHO)
             || (pa_count (clause, PA_SLOT_FUNCTION) > 1 && !pa_has (clause, PA_SLOT_OFTEN)));
}

/* "Who calls the slowest function?" describes its function. This makes that word its name. */
static PaToken *
name_described (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *order = pa_find (clause, PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_TOP, PA_SLOT_TIME_COST);
  if (!order && pa_has (clause, PA_SLOT_TIME))
    order = pa_find (clause, PA_SLOT_MOST);
  const PaFunction *function = pa_study_get_costliest (parse->study);
  if (!order && (order = pa_find (clause, PA_SLOT_MOST_OFTEN))
      && pa_find_near (clause, order, 0, 1, PA_SLOT_FUNCTION))
    function = pa_study_find_most_called (parse->study);
  else if (pa_has (clause, PA_SLOT_MOST_OFTEN))
    return NULL;
  if (!order || !function || !relates_functions (clause)
      || pa_has (clause, PA_SLOT_NAME, PA_SLOT_LEAST, PA_SLOT_POSITION, PA_SLOT_SELF,
                 PA_SLOT_MEMORY))
    return NULL;
  *order = (PaToken){ .span = order->span, .slot = PA_SLOT_NAME, .function = function };
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (pa_is (token, PA_SLOT_MOST, PA_SLOT_MORE, PA_SLOT_TIME))
      *token = (PaToken){ .span = token->span, .slot = PA_SLOT_FILLER };
  }
  return order;
}

/* "How much of f's time is in its children?" wants one figure for them all. */
static gboolean
asks_for_children (PaClause clause)
{
  return asks_for_cost (clause)
         && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_PERCENT, PA_SLOT_SELF)
         && (pa_has (clause, PA_SLOT_SELF) || !pa_has (clause, PA_SLOT_PER))
         && !pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_WHICH, PA_SLOT_WHERE, PA_SLOT_WHO, VERBS);
}

static void
read_children (PaParse *parse, PaMeasure scope)
{
  read_arc_measure (parse, scope);
  parse->query->operation = PA_OPERATION_FIGURE;
  parse->query->set = PA_SET_NAMED;
  parse->query->measure = PA_MEASURE_CHILDREN;
  parse->query->also |= 1U << PA_MEASURE_SELF | 1U << PA_MEASURE_TOTAL;
}

static void
read_list (PaParse *parse, Role role, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaQuery *query = parse->query;
  PaToken *how_many = pa_find (clause, PA_SLOT_HOW_MANY);
  gboolean counts =
      how_many && !asks_for_cost (clause)
      && pa_find_near (clause, how_many, 1, 1, PA_SLOT_FUNCTION, PA_SLOT_CALLER, PA_SLOT_CALLEE);
  gboolean is_one = pa_has (clause, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST, PA_SLOT_SLOW,
                            PA_SLOT_HOT, PA_SLOT_FAST)
                    && !pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many");
  query->set = role == CALLER ? PA_SET_CALLEES : PA_SET_CALLERS;
  gboolean adds_up =
      role == CALLER && how_many && pa_find_near (clause, how_many, 0, 1, PA_SLOT_CALL)
      && !pa_has (clause, PA_SLOT_PER, PA_SLOT_FUNCTION, PA_SLOTS_SEEKING, PA_SLOT_CALLEE);
  query->operation = counts ? PA_OPERATION_COUNT : adds_up ? PA_OPERATION_SUM : PA_OPERATION_LIST;
  pa_parse_quoted (parse);
  pa_parse_limits (parse);
  read_arc_measure (parse, scope);
  query->owners |= pa_parse_owners (parse);
  pa_parse_range (parse);
  query->count = query->count == 0 && is_one ? 1 : query->count;
  pa_take (clause, PA_SLOT_REST, PA_SLOT_SITE);
}

/* Whether the question is on what passes between NAMES and OTHER, and does not set them side by
 * side. */
static gboolean
are_related (PaClause clause, PaClause names, PaToken *other)
{
  if (pa_has (clause, PA_SLOT_THAN, PA_SLOT_RATIO, PA_SLOT_DIFFERENCE, PA_SLOT_COMPARE, PA_SLOT_SUM,
              PA_SLOT_WHY)
      || pa_has (pa_clause (names.end, other), PA_SLOT_AND, PA_SLOT_OR))
    return FALSE;
  const PaFunction *function = names.first->function;
  return pa_has (clause, PA_SLOTS_CALLS, PA_SLOT_CALLER, PA_SLOT_CALLEE)
         || (!pa_has (clause, PA_SLOTS_ORDER)
             && (pa_function_find_arc (function, other->function)
                 || pa_function_find_arc (other->function, function)));
}

/* "Which functions does f use?" */
static void
read_use_as_call (PaClause clause, const PaToken *name)
{
  PaToken *uses = pa_find_near (clause, name, 0, 1, PA_SLOT_CONSUME);
  if (uses && pa_clause_find_detail (clause, PA_SLOT_FUNCTION, "many") && !asks_for_cost (clause)
      && !pa_has (clause, VERBS, PA_SLOT_THAN))
    uses->slot = PA_SLOT_CALL;
}

static gboolean
read_neighbours (PaParse *parse, PaClause names, PaMeasure scope)
{
  PaClause clause = parse->clause;
  read_use_as_call (clause, names.first);
  gboolean has_callers = pa_find (clause, PA_SLOT_CALLER) != NULL;
  /* "Why is f called so often?" */
  if (pa_has (clause, PA_SLOTS_CALLS)
      && pa_has_only (clause, PA_SLOT_WHY, PA_SLOT_NAME, PA_SLOTS_CALLS, PA_SLOT_MULTIPLE,
                      PA_SLOT_MORE)
      && !asks_for_cost (clause) && names.end - names.first == 1
      && !pa_study_is_artefact (parse->study, names.first->function)
      && pa_take (clause, PA_SLOT_WHY)) {
    pa_take (clause, PA_SLOT_MULTIPLE, PA_SLOT_MORE);
    pa_clause_take_functions (names, parse->query->functions);
    read_list (parse, CALLEE, scope);
    return TRUE;
  }
  gboolean is_inside = !has_callers && looks_inside (clause, names);
  if (!is_inside && !seeks_others (clause, names))
    return FALSE;
  Role role = is_inside ? CALLER : get_role (clause, names);
  pa_clause_take_functions (pa_clause (names.first, names.first + 1), parse->query->functions);
  if (has_callers && pa_find (clause, PA_SLOT_CALLEE) && pa_has (clause, PA_SLOT_AND, PA_SLOT_OR)) {
    parse->query->operation = PA_OPERATION_SHOW;
    pa_take (clause, PA_SLOTS_CALLS, PA_SLOT_CALLER, PA_SLOT_CALLEE);
  } else if (role == CALLER && asks_for_children (clause)) {
    read_children (parse, scope);
  } else {
    read_list (parse, role, scope);
  }
  return TRUE;
}

gboolean
pa_parse_arcs (PaParse *parse, PaMeasure scope)
{
  PaClause clause = parse->clause;
  PaToken *name = pa_find (clause, PA_SLOT_NAME);
  if (!name && !(name = name_described (parse)))
    return FALSE;
  PaClause names = pa_clause_get_names (clause, name);
  PaToken *other = pa_find (pa_clause (names.end, clause.end), PA_SLOT_NAME);
  gboolean calls_itself = other && pa_has (pa_clause (names.end, other), PA_SLOT_CALL)
                          && !pa_has (pa_clause (names.end, other), PA_SLOTS_BREAK, PA_SLOT_AND);
  if (!other || (other->function == name->function && !calls_itself))
    return read_neighbours (parse, names, scope);
  if (other->function == name->function) {
    *other = (PaToken){ .span = other->span, .slot = PA_SLOT_RECURSIVE };
    return FALSE;
  }
  if (!are_related (clause, names, other))
    return FALSE;
  read_pair (parse, names, pa_clause_get_names (clause, other));
  read_arc_measure (parse, scope);
  if (parse->query->operation == PA_OPERATION_LIST)
    pa_parse_range (parse);
  return TRUE;
}

static gboolean
read_path (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *first = pa_find (clause, PA_SLOT_NAME);
  if (!first)
    first = name_described (parse);
  PaToken *second = first ? pa_find (pa_clause (first + 1, clause.end), PA_SLOT_NAME) : NULL;
  /* "How is f reached from main?" */
  if (second && get_marked_role (clause, (PaClause){ second, second + 1 }) == CALLER
      && get_marked_role (clause, (PaClause){ first, first + 1 }) != CALLER)
    pa_clause_take_functions ((PaClause){ second, second + 1 }, parse->query->functions);
  pa_clause_take_functions ((PaClause){ clause.first, second ? second + 1 : clause.end },
                            parse->query->functions);
  gboolean is_hot = pa_take (clause, PA_SLOT_HOT, PA_SLOT_SLOW, PA_SLOT_MOST, PA_SLOT_TIME_COST);
  if (!first && !is_hot && !pa_has (clause, PA_SLOT_ASK))
    return FALSE;
  parse->query->operation = first ? PA_OPERATION_PATH : PA_OPERATION_TREE;
  return TRUE;
}

/* With a question of another kind, the call graph is only where to look. */
static gboolean
read_tree (PaParse *parse)
{
  PaClause clause = parse->clause;
  PaToken *name = pa_find (clause, PA_SLOT_NAME);
  if (!pa_take (clause, PA_SLOT_TREE)
      || pa_has (clause, PA_SLOT_MEAN, PA_SLOT_WHICH, PA_SLOT_WHO, PA_SLOT_OFTEN, PA_SLOT_HOW_MANY,
                 PA_SLOT_HOW_LONG, PA_SLOTS_ORDER, PA_SLOT_CALLER, PA_SLOT_INCLUSIVE,
                 PA_SLOT_TOTAL_TIME))
    return FALSE;
  parse->query->operation = PA_OPERATION_TREE;
  if (name)
    pa_clause_take_functions (pa_clause (name, name + 1), parse->query->functions);
  return TRUE;
}

gboolean
pa_parse_structure (PaParse *parse)
{
  PaClause clause = parse->clause;
  gboolean is_path = pa_find (clause, PA_SLOT_PATH)
                     && !pa_has (clause, PA_SLOT_SITE, PA_SLOT_MEMORY, PA_SLOT_PEAK)
                     && !(pa_has (clause, PA_SLOT_HOW_MANY) && pa_has (clause, PA_SLOT_CONSUME)
                          && pa_count (clause, PA_SLOT_NAME) == 1);
  if (!(is_path ? read_path (parse) : read_tree (parse)))
    return FALSE;
  pa_take (clause, PA_SLOT_PATH, PA_SLOT_TREE, PA_SLOTS_CALLS, PA_SLOT_SHOW, PA_SLOT_CALLEE,
           PA_SLOT_GOAL);
  return TRUE;
}
