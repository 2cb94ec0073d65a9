/* The terminal: how wide it is, whether it takes colour, and messages on standard error. */
#pragma once

#include <glib.h>

/* In columns. OUTPUT is the file of --output, or NULL. */
guint pa_console_get_width (const char *output);
/* WHEN is "auto", "always", "never", or NULL for the first. */
gboolean pa_console_uses_color (const char *when, const char *output);

/* Whether messages lose their home folders and keys from now on. */
void pa_console_set_masked (gboolean masked);
/* Writes "profadvise: " and the message, made printable, to standard error. */
void pa_console_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
