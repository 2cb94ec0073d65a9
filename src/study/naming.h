/* What a function is called in a sentence. */
#pragma once

#include "study/study.h"

/* Its short name, or more of it where another function of the user's has the same. */
char *pa_study_dup_name (PaStudy *study, const PaFunction *function);
