/* Whether an expression changes while some code runs. This reads names alone; dependence.h also
 * follows pointers and callees. */
#pragma once

#include "source/index.h"

typedef enum {
  PA_CHANGE_PASSED,   /* it is handed to a call that might change it */
  PA_CHANGE_CONTENTS, /* something is stored in it or through it */
  PA_CHANGE_VALUE,    /* a variable or member in it is set or declared */
} PaCodeChange;

/* Whether LEAST or more can happen to EXPRESSION while SCOPE runs. What a callee
 * does to a global is not seen, unless it is inlined. */
gboolean pa_code_changes_in (const PaIndex *index, const PaCode *expression, const PaCode *scope,
                             PaCodeChange least);
