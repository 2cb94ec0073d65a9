/* A profile's functions as code. A function's body is a copy of its definition that leads on into
 * the callees whose cost the profile may have put into this function's. */
#pragma once

#include "study/located.h"

/* NULL where the function's source was not found, or is too large. */
const PaCode *pa_study_get_body (PaStudy *study, const PaFunction *function);
/* The function of the profile whose body holds CODE, or which it defines; or NULL. */
const PaFunction *pa_study_get_host (PaStudy *study, const PaCode *code);
