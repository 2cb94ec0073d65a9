/* A candidate is close where about a third of the word, or less, must be edited. */
#include "base/spelling.h"

#include <string.h>

enum { LONGEST_WORD = 64 };

/* Edits between two words, where swapping two neighbours is one. */
static gsize
edit_distance (const char *a, gsize a_length, const char *b, gsize b_length)
{
  guint8 table[LONGEST_WORD + 1][LONGEST_WORD + 1];
  for (gsize i = 0; i <= a_length; i++) {
    for (gsize j = 0; j <= b_length; j++) {
      int edits = (int)(i + j);
      if (i > 0 && j > 0) {
        edits = MIN (table[i - 1][j], table[i][j - 1]) + 1;
        edits = MIN (edits, table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      }
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        edits = MIN (edits, table[i - 2][j - 2] + 1);
      table[i][j] = (guint8)edits;
    }
  }
  return table[a_length][b_length];
}

void
pa_spelling_offer (PaSpelling *spelling, const char *candidate)
{
  gsize length = strlen (spelling->word);
  gsize candidate_length = strlen (candidate);
  if (length > LONGEST_WORD || candidate_length > LONGEST_WORD)
    return;
  gsize distance = edit_distance (spelling->word, length, candidate, candidate_length);
  if (distance <= (length + 2) / 3 && (!spelling->best || distance < spelling->distance)) {
    spelling->best = candidate;
    spelling->distance = distance;
  }
}
