/* What perf's several outputs spell alike: symbols, objects, sources and the recording's command.
 */
#pragma once

#include "model/profile.h"

/* Cuts "(inlined)" off NAME, and gives the flag that it stood for. */
PaFunctionFlags pa_perf_take_inlined (PaSpan *name);

/* Whether OBJECT is spelt like a shared library or the kernel. */
gboolean pa_perf_is_system_object (PaSpan object);
/* Gives FUNCTION its object, without the folder, unless it has one. */
void pa_perf_set_object (PaProfile *profile, PaFunction *function, PaSpan object);

/* Whether TEXT is like "file.c:12", which "??:0" is not. */
gboolean pa_perf_is_source (PaSpan text);

/* The program is known as long as every row or sample has the first one's COMMAND. */
void pa_perf_note_command (PaProfile *profile, PaSpan command, gboolean is_first);

/* Sets the program and the options from a header's "perf record -g -- ./demo 3". */
void pa_perf_set_command_line (PaProfile *profile, const char *command_line);

/* The profile's function for the symbol in a row, or NULL. Of several, the one cited at PLACE. */
const PaFunction *pa_perf_find_function (const PaProfile *profile, PaSpan symbol, PaPlace place);
