/* Many patterns, matched against a text at once. In a pattern, * stands for any text. */
#pragma once

#include "base/span.h"

typedef struct PaPatterns PaPatterns;

PaPatterns *pa_patterns_new (void);
void pa_patterns_free (PaPatterns *patterns);

/* PATTERN is borrowed, and not empty. */
void pa_patterns_add (PaPatterns *patterns, PaSpan pattern, guint tag);
/* Appends to TAGS, an array of guint, the tag of each pattern that matches all of TEXT. */
void pa_patterns_match (const PaPatterns *patterns, PaSpan text, GArray *tags);
/* The same, where all patterns have a star and do not start with one. TEXT is not empty. */
void pa_patterns_match_heads (const PaPatterns *patterns, PaSpan text, GArray *tags);
