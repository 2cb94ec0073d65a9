/* Loops, and what they run over. Each function gives NULL where there is no such part. */
#pragma once

#include "source/code.h"

/* "do { } while (0)" is none. */
gboolean pa_code_is_loop (const PaCode *code);
/* The innermost loop that runs CODE on each round, also around an inlined call. */
const PaCode *pa_code_get_loop (const PaCode *code);

/* How many such loops there are. */
guint pa_code_count_loops (const PaCode *code);
/* The variable that LOOP moves on and tests. */
const PaCode *pa_loop_get_counter (const PaCode *loop);
/* What it runs over, or up to: "rows" in a range-for or in "it != rows.end ()", and "n" in "i < n".
 */
const PaCode *pa_loop_get_range (const PaCode *loop);

/* What CODE assigns to or counts on, if it is an assignment, "++" or "--". */
const PaCode *pa_code_get_target (const PaCode *code);
