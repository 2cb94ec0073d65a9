/* Finds the arguments of the commands in a text that has lost its markup. */
#pragma once

#include "base/span.h"

/* The more freely a kind of text is written, the less it takes to count as a command. */
typedef enum {
  PA_TEXT_OURS,     /* advice, whose own commands stay */
  PA_TEXT_ROW,      /* a line that a reader understood */
  PA_TEXT_LINE,     /* any other line in or beside a report */
  PA_TEXT_HEADING,  /* the line above a report */
  PA_TEXT_SENTENCE, /* a question, which goes on after the command */
  PA_TEXT_CODE,     /* C or C++, which has no commands; not for pa_arguments_find () */
} PaTextKind;

/* Appends to FOUND, an array of PaSpan, the arguments and the values of variables in their order.
 * TEXT must be valid UTF-8. Where it is in doubt, it finds too much. */
void pa_arguments_find (PaSpan text, PaTextKind kind, GArray *found);

/* An array of PaSpan. Where REGEX cannot cope with TEXT, all the rest of that is a match. */
GArray *pa_matches_new (const GRegex *regex, PaSpan text);
