/* Text as a person sees it. All of it is UTF-8. */
#pragma once

#include "base/span.h"

/* Columns on a terminal: 2 for a Chinese character, 0 for a combining mark. */
guint pa_text_char_width (gunichar c);
gsize pa_text_width (PaSpan text);
/* Whether C is Chinese or Japanese, whose words have no spaces between them. */
gboolean pa_text_char_is_unspaced (gunichar c);

/* Whether C steers a terminal or the direction of text, or ends a line in JavaScript. */
gboolean pa_text_char_steers (gunichar c);
/* Appends TEXT so that it cannot steer a terminal: a tab or form feed becomes a space, and any
 * other control character, direction override or invalid byte becomes U+FFFD. */
void pa_text_append_printable (GString *out, PaSpan text);
char *pa_text_dup_printable (const char *text);

/* Unlike g_string_replace (), this takes no longer for many matches. */
void pa_text_replace (GString *text, const char *part, const char *replacement);

/* A CI runner obeys "##[" and "##vso[" anywhere in a job's log. This puts a space into each. */
void pa_text_break_log_marks (GString *text);
/* The same, and for a line that starts with just two colons, which GitHub's obeys too. */
void pa_text_break_log_commands (GString *text);

/* Appends a sentence, after a space unless OUT is empty or ends in full-width punctuation. */
void pa_text_append_sentence (GString *out, const char *sentence);
/* Removes each space between two Chinese or Japanese characters, and returns TEXT. A translation
 * puts one after a figure, which may itself end in such a character: "495 万 次". */
char *pa_text_close_gaps (char *text);
/* For sorting an array of strings, by their bytes. */
int pa_text_compare (gconstpointer a, gconstpointer b);
