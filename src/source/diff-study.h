/* What is worked out once from a diff that has been read. */
#pragma once

#include "source/diff.h"

/* Pairs the changed lines, finds those that alter the code, and finds renamed functions. */
void pa_diff_study_lines (PaDiff *diff);
