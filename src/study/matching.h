/* Which functions of two runs are the same. */
#pragma once

#include "model/profile.h"
#include "source/diff.h"

/* Each function is in one match, which may hold several of a run, or none of the other. */
typedef struct {
  guint n_matches;
  guint *before; /* by a function's index, the number of its match, from 1 */
  guint *after;
} PaMatching;

/* DIFF tells of functions that were renamed, and may be NULL. */
PaMatching pa_match_functions (const PaProfile *before, const PaProfile *after, const PaDiff *diff);
void pa_matching_clear (PaMatching *matching);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PaMatching, pa_matching_clear)
