/* The steps that fill a query from a clause. Each uses up the tokens that it accounts for. */
#pragma once

#include "ask/question-clause.h"
#include "study/query.h"

typedef struct {
  PaClause clause;
  PaQuery *query;
  PaStudy *study; /* of the report that is asked */
} PaParse;

#define PA_SLOTS_ORDER                                                                      \
  PA_SLOT_SLOW, PA_SLOT_HOT, PA_SLOT_FAST, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST, \
      PA_SLOT_MORE, PA_SLOT_LESS, PA_SLOT_TOP, PA_SLOT_LAST, PA_SLOT_RANK
#define PA_SLOTS_CALLS \
  PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_COUNT, PA_SLOT_OFTEN, PA_SLOT_MOST_OFTEN
#define PA_SLOTS_TIME \
  PA_SLOT_TIME, PA_SLOT_TIME_COST, PA_SLOT_TOTAL_TIME, PA_SLOT_HOW_LONG, PA_SLOT_SLOW, PA_SLOT_FAST
#define PA_SLOTS_OWNER PA_SLOT_MINE, PA_SLOT_LIBRARY, PA_SLOT_KERNEL, PA_SLOT_USER_SPACE

/* question-measure.c */

/* SELF, TOTAL or UNSTATED. Where both are wanted, the second goes into the query's also. */
PaMeasure pa_parse_scope (PaParse *parse);
/* The measures, the resource and the unit. Tells whether the clause names any measure. */
gboolean pa_parse_measures (PaParse *parse, PaMeasure scope);

/* Whether AMOUNT only repeats a figure that the report has for a named function. */
gboolean pa_parse_is_quoted (const PaParse *parse, const PaToken *amount);
/* Uses all such amounts, and tells how many there are. */
guint pa_parse_quoted (PaParse *parse);

/* question-filter.c */

void pa_parse_except (PaParse *parse);
/* The owners that the clause names, and its library. */
PaOwners pa_parse_owners (PaParse *parse);
void pa_parse_interval (PaParse *parse);
void pa_parse_limits (PaParse *parse);

/* question-range.c: the order, and which places in it. Tells whether the clause ranks anything. */
gboolean pa_parse_range (PaParse *parse);

/* These tell whether the clause is of their kind. */

/* question-calls.c */
gboolean pa_parse_structure (PaParse *parse);
gboolean pa_parse_arcs (PaParse *parse, PaMeasure scope);
/* question-what-if.c */
gboolean pa_parse_what_if (PaParse *parse, PaMeasure scope);

/* question-named.c: "slower than f", "called more often than f". */
gboolean pa_parse_yardstick (PaParse *parse, PaMeasure scope);

/* The last two kinds take any clause, and tell whether it asks something. */

gboolean pa_parse_named (PaParse *parse, PaMeasure scope);
gboolean pa_parse_list (PaParse *parse, PaMeasure scope);

/* question-query.c: all of it. NULL where CLAUSE asks nothing that a query can. */
PaQuery *pa_query_new_parsed (PaClause clause, PaStudy *study);
