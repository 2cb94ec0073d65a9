/* Setting an error and returning FALSE, in one step. */
#include "base/fail.h"

#include "base/i18n.h"

gboolean
pa_fail (GError **error, PaError code, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (PA_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
pa_fail_choice (GError **error, const char *option, const char *value, const char *choices)
{
  /* Translators: an option, the value that it was given, and the values that it takes. */
  return pa_fail (error, PA_ERROR_USAGE, _ ("%s cannot be '%s'. Use one of: %s"), option, value,
                  choices);
}
