/* All the words that one language's questions may hold. Each dictionary is made on first use. */
#pragma once

#include "ask/question-dictionary.h"

typedef struct PaVocabulary PaVocabulary;

/* From the installed LANGUAGE.slots and the <cue> elements in CUES. It lives in ARENA, and borrows
 * the other arguments. LENDER is English, whose words every other language knows too; or NULL. */
PaVocabulary *pa_vocabulary_new (const char *language, const GPtrArray *cues, PaVocabulary *lender,
                                 PaArena *arena);

/* Takes the first entry off a LIST of words, in which commas part them. FALSE where it has none. */
gboolean pa_vocabulary_take_entry (const char **list, PaSpan *entry);

PaDictionary *pa_vocabulary_get_slots (PaVocabulary *vocabulary);
/* The words of the cues. They fill the slot that has their group's name, if there is one. */
PaDictionary *pa_vocabulary_get_cues (PaVocabulary *vocabulary);
PaVocabulary *pa_vocabulary_get_lender (const PaVocabulary *vocabulary);
/* Without fillers, as in a language that a user has added, an unknown word is no sign of anything.
 */
gboolean pa_vocabulary_has_fillers (PaVocabulary *vocabulary);
