/* Names a format's profiler. */
#include "model/format.h"

#include "base/i18n.h"

const char *
pa_format_get_tool (const PaFormat *format)
{
  /* Translators: stands for a name such as "gprof" where the report does not say who made it. */
  return format->tool ? format->tool : _ ("the profiler");
}

gboolean
pa_format_is_like (const PaFormat *format, const PaFormat *other)
{
  return format == other || format->traits & other->traits & PA_TRAIT_SIMULATED;
}
