/* The readers of what perf prints, and of the folded stacks that are made from it. */
#pragma once

#include "formats/reader.h"

extern const PaReader pa_perf_report_reader;
extern const PaReader pa_perf_script_reader;
extern const PaReader pa_folded_reader;

/* An unfinished profile without samples, where that is all that perf report printed; else NULL. */
PaProfile *pa_perf_read_empty_report (const PaInput *input);
