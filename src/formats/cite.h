/* Citations of the rows of a report. */
#pragma once

#include "input/citation.h"
#include "model/profile.h"

typedef struct {
  const PaProfile *profile;
  PaPlace place;
  PaCellKind cell;            /* the one to mark, if the row has it */
  const PaFunction *function; /* whose name to mark failing that, or NULL */
} PaRowRef;

/* The citation takes LABEL, which may be NULL. */
PaCitation pa_cite_row (PaRowRef ref, char *label);
/* The same where LABEL is about WHOLE, of which the row's cell may hold only a part. */
PaCitation pa_cite_row_of_sum (PaRowRef ref, double whole, char *label);
