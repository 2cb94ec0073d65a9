/* What may be private in a text that has lost its markup: home folders, keys and commands'
 * arguments. */
#pragma once

#include "input/arguments.h"

/* What stands in place of arguments and keys. A home folder becomes "~". */
#define PA_MASK "***"

typedef struct {
  PaSpan part;
  const char *stand_in;
} PaSecret;

/* An array of PaSecret, in order and apart. They lie in TEXT, which must be valid UTF-8. */
GArray *pa_secrets_find (PaSpan text, PaTextKind kind);
/* TEXT with the stand-ins of its SECRETS. */
char *pa_secrets_dup_masked (const GArray *secrets, PaSpan text);
/* Where AT, in TEXT, is in that. Inside a secret, it is the start or the end of its stand-in. */
gsize pa_secrets_locate (const GArray *secrets, PaSpan text, const char *at, gboolean is_end);

/* Both steps, on any bytes. */
char *pa_secrets_dup_without (const char *text, PaTextKind kind);
