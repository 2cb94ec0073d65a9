/* Which program a command line in the text runs or reports on. */
#pragma once

#include "model/profile.h"

/* The start of the command above each report, where --save keeps several. A profiler follows. */
#define PA_OWN_COMMAND "$ profadvise --profiler "
gboolean pa_invocation_is_own (PaSpan line);

/* The name of the program that COMMAND starts with, without its folder. */
PaSpan pa_invocation_get_name (PaSpan command);
/* The name of the first program in TEXT that is written as "./name"; else empty. */
PaSpan pa_invocation_find_local (PaSpan text);
/* Whether one of the words of TEXT is the program NAME, in any folder. */
gboolean pa_invocation_mentions (PaSpan text, PaSpan name);

/* The program and the arguments that a line of shell runs, alone or under a profiler: "./solver
 * big" of "perf record ./solver big >out; perf report". Empty where there is none. */
PaSpan pa_invocation_find (PaSpan line);

/* Gives the profiles that do not name their program the one in the profiler's command above them.
 */
void pa_invocation_name_programs (const PaInput *input, const GPtrArray *profiles);
