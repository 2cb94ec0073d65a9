/* Tells folded stacks from other lines that end in a number. */
#pragma once

#include "formats/perf/folded-line.h"

gboolean pa_folded_opens (PaSpan line);
/* The first line of the report that the cursor's next line opens, or PA_NOWHERE. */
PaPlace pa_folded_find_start (PaCursor *cursor, PaFoldedDialect *dialect);
