/* What a piece of code costs. */
#pragma once

#include "study/bodies.h"

/* What the profile charges to the lines of CODE, with the calls made there; unknown where it does
 * not go down to lines. Code that was inlined from a library is not in it. */
double pa_study_get_code_cost (PaStudy *study, const PaCode *code);
