/* What a teacher can tell a student whose submission is of no use. The student may not have this
 * program, so the steps use the profiler alone. A line that starts with a blank is a command. */
#pragma once

#include "advice/analysis.h"

/* For a file that gave no report; NULL where that is not the student's doing. */
const char *pa_feedback_get_for_failure (const GError *failure);
/* NULL where PROFILE can be worked with, and no report beside it has a warning. */
char *pa_feedback_dup_for_report (const PaAnalysis *analysis, const PaProfile *profile);
