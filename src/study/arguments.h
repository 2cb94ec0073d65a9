/* What some code works on, as a function up its likeliest calls sees it. */
#pragma once

#include "study/study.h"

/* The argument or object through which CODE is reached, in the function of PLACE. NULL where each
 * call makes it anew. */
const PaCode *pa_study_find_passed (PaStudy *study, const PaCode *code, const PaCode *place);

/* As pa_code_dup_changes (), for a LOOP that may be in a caller. Local variables lead on to what
 * they start as, and parameters to their arguments. The counter of a nearer loop is left out. */
GPtrArray *pa_study_dup_changes (PaStudy *study, const PaCode *code, const PaCode *loop);
