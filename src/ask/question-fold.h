/* Sentences and cues are compared folded: in lower case, without accents, with one space between
 * words and none between Chinese, Japanese or Korean letters, and with ^ and $ at the ends.
 * "¿Quién llama a draw_card?" becomes " ^ quien llama a draw_card $ ". */
#pragma once

#include "base/span.h"

/* Stands for a function's name, in a sentence and in a cue. */
#define PA_NAME_MARK '@'

gunichar pa_words_fold_letter (gunichar c);
/* Whether C is Chinese, Japanese or Korean. */
gboolean pa_words_is_wide (gunichar c);

char *pa_words_dup_folded (PaSpan text);
/* A cue, to look for in folded text. It matches whole words, except at an end that has a star. */
char *pa_words_dup_phrase (PaSpan text);
