/* What some code works on, as a function up its likeliest calls sees it. */
#pragma once

#include "study/study.h"

/* The argument or object through which CODE is reached, in the function of PLACE. NULL where each
 * call makes it anew. */
const PaCode *pa_study_find_passed (PaStudy *study, const PaCode *code, const PaCode *place);
