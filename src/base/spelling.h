/* Finds the likely meaning of a misspelt word. */
#pragma once

#include <glib.h>

/* Set WORD, offer each candidate, and read BEST, which stays NULL when none is close. */
typedef struct {
  const char *word;
  const char *best;
  gsize distance;
} PaSpelling;

void pa_spelling_offer (PaSpelling *spelling, const char *candidate);
