/* The terminal. */
#include "cli/console.h"

#include "base/text.h"
#include "cli/destination.h"
#include "core/request.h"
#include "input/secrets.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Prose is hard to read in longer lines, and quoted rows are useless in shorter ones. */
enum { LEAST_WIDTH = 40, MOST_WIDTH = 120 };

static gboolean is_masked;

static gboolean
is_terminal (const char *output)
{
  return pa_destination_is_stdout (output) && isatty (STDOUT_FILENO);
}

guint
pa_console_get_width (const char *output)
{
  const char *columns = g_getenv ("COLUMNS");
  guint64 width = PA_DEFAULT_WIDTH;
  struct winsize size;
  if (columns && g_ascii_string_to_unsigned (columns, 10, 1, G_MAXUINT, &width, NULL))
    return MAX ((guint)width, LEAST_WIDTH);
  if (is_terminal (output) && ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return CLAMP (size.ws_col, LEAST_WIDTH, MOST_WIDTH);
  return PA_DEFAULT_WIDTH;
}

gboolean
pa_console_uses_color (const char *when, const char *output)
{
  if (when && !g_str_equal (when, "auto"))
    return g_str_equal (when, "always");
  const char *no_color = g_getenv ("NO_COLOR");
  return (!no_color || !*no_color) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0
         && is_terminal (output);
}

void
pa_console_set_masked (gboolean masked)
{
  is_masked = masked;
}

void
pa_console_say (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *shown =
      is_masked ? pa_secrets_dup_without (message, PA_TEXT_OURS) : g_strdup (message);
  g_autoptr (GString) out = g_string_new ("profadvise: ");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (shown), "\n", -1);
  for (gsize i = 0; lines[i]; i++) {
    pa_text_append_printable (out, pa_span (lines[i]));
    g_string_append_c (out, '\n');
  }
  pa_text_break_log_commands (out);
  fputs (out->str, stderr);
}
