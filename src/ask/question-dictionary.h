/* Phrases and the slots that they fill. */
#pragma once

#include "ask/question-atoms.h"
#include "base/arena.h"

typedef struct PaSense {
  PaWordSlot slot;
  const char *detail; /* what follows "=" in the vocabulary, or "" */
  const struct PaSense *next;
} PaSense;

typedef struct PaDictionary PaDictionary;

enum { PA_LONGEST_PHRASE = 12 }; /* in atoms */

/* It lives in ARENA. */
PaDictionary *pa_dictionary_new (PaArena *arena);
/* A star after a word of PHRASE lets that word go on. Both spans must outlive the dictionary. */
void pa_dictionary_add (PaDictionary *dictionary, PaSpan phrase, PaWordSlot slot, PaSpan detail);
/* Sets FOUND[n] to the senses of the phrase that is the first n + 1 of the COUNT ATOMS, or to NULL.
 * Of two such phrases, it takes the one that leaves less to its stars. */
void pa_dictionary_match (PaDictionary *dictionary, const PaAtom *atoms, guint count,
                          const PaSense *found[PA_LONGEST_PHRASE]);
/* The senses of one folded WORD, or NULL. */
const PaSense *pa_dictionary_find (PaDictionary *dictionary, const char *word);
/* Mends one slip of the fingers in ATOM, if that makes it a word of the dictionary. */
gboolean pa_dictionary_respell (PaDictionary *dictionary, PaAtom *atom);
