/* What people type into a report that they paste. */
#pragma once

#include "base/span.h"

/* Arrows, dashes and the scripts of East Asia start here in UTF-8; accented letters and Go's dot
 * lie below. */
enum { PA_FIRST_BYTE_OF_SIGNS = 0xe2 };

/* Whether a stripped line stands for rows that were left out: "...", "[snip]", "(中略)". */
gboolean pa_is_ellipsis (PaSpan text);

/* NAME without the remark after it: "scan  <-- here", "scan // hot", "scan（热点）". */
PaSpan pa_cut_remark (PaSpan name);
