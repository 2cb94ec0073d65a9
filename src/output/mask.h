/* Keeps home folders, keys and commands' arguments out of a document's texts. Each writer passes
 * all that it prints through one, so the reports are read and judged as they are. */
#pragma once

#include "ask/answer.h"

typedef struct PaMask PaMask;

/* Either may be NULL. */
PaMask *pa_mask_new (const PaAnalysis *analysis, const GPtrArray *answers);
void pa_mask_free (PaMask *mask);

/* TEXT as it may be shown; a plain copy where MASK is NULL, and NULL for NULL. Quoted lines go
 * through PaShownLine instead. */
char *pa_mask_dup_text (const PaMask *mask, const char *text);
/* The same, and it cannot steer a terminal. TEXT is not NULL. */
char *pa_mask_dup_printable (const PaMask *mask, const char *text);
/* As the first, for lines of C or C++, in which only strings and comments can hold a path. */
char *pa_mask_dup_code (const PaMask *mask, const char *code);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaMask, pa_mask_free)
