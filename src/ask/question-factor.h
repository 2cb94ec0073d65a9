/* By how much a what-if changes something. A factor is how many times as fast that gets. */
#pragma once

#include "ask/question-parse.h"

#define PA_SLOTS_GAIN PA_SLOT_FAST, PA_SLOT_IMPROVE, PA_SLOT_SPEEDUP
#define PA_SLOTS_CUT PA_SLOT_REDUCE, PA_SLOT_REMOVE, PA_SLOT_LESS
#define PA_SLOTS_FACTOR PA_SLOT_MULTIPLE, PA_SLOT_SHARE

/* Makes a multiple of a bare number that is one, and uses the amounts that change nothing. */
void pa_parse_settle_amounts (PaParse *parse);

gboolean pa_token_is_factor (const PaToken *token);
/* "30% faster" is 1.3, "30% less time" 1 / 0.7, and "down to 30%" 1 / 0.3. */
double pa_clause_get_factor (PaClause clause, const PaToken *amount);
/* An array of them all, in order. A removal is INFINITY. */
GArray *pa_clause_take_factors (PaClause clause);

/* These set the factor of CHANGE where the clause gives the named function's new figure. */

/* "if f took 0.5 s", "from 2 s to 0.5 s". */
void pa_parse_new_time (PaParse *parse, PaSpeedup *change);
/* "if f were called 20 times", but not "20 times less". It is unknown without the old count. */
void pa_clause_take_new_count (PaClause clause, PaSpeedup *change);
