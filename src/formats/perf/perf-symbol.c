/* Small facts of perf's spelling, shared by its readers. */
#include "formats/perf/perf-symbol.h"

PaFunctionFlags
pa_perf_take_inlined (PaSpan *name)
{
  return pa_span_take_suffix (name, " (inlined)") ? PA_FUNCTION_INLINED : 0;
}

static gboolean
is_kernel_object (PaSpan object)
{
  return pa_span_has_prefix (object, "[kernel") || pa_span_has_prefix (object, "[guest.kernel")
         || pa_span_has_prefix (object, "vmlinux") || pa_span_has_suffix (object, ".ko");
}

gboolean
pa_perf_is_system_object (PaSpan object)
{
  return is_kernel_object (object) || pa_span_has_suffix (object, ".so")
         || pa_span_find (object, ".so.");
}

void
pa_perf_set_object (PaProfile *profile, PaFunction *function, PaSpan object)
{
  if (function->object || pa_span_is_empty (object))
    return;
  pa_span_take_suffix (&object, " (deleted)");
  const char *slash = pa_span_find_last (object, "/");
  if (slash && slash + 1 < object.end)
    object.start = slash + 1;
  function->object = pa_profile_intern (profile, object);
  if (is_kernel_object (object))
    function->flags |= PA_FUNCTION_KERNEL;
}

gboolean
pa_perf_is_source (PaSpan text)
{
  return pa_span_take_line_number (&text, NULL) && !pa_span_is_empty (text) && *text.start != '?';
}

void
pa_perf_note_command (PaProfile *profile, PaSpan command, gboolean is_first)
{
  if (is_first && !pa_span_is_empty (command))
    profile->program = pa_profile_intern (profile, command);
  else if (profile->program && !pa_span_is (command, profile->program))
    profile->program = NULL;
}

/* Without "--", only a path tells the program from an option's value. */
static const char *
find_program (PaSpan arguments)
{
  const char *dashes = pa_span_find (arguments, " -- ");
  if (dashes)
    return dashes + strlen (" -- ");
  PaSpan before = pa_span ("");
  for (PaSpan word; word = pa_span_take_token (&arguments), !pa_span_is_empty (word);
       before = word) {
    gboolean is_path = *word.start == '/' || pa_span_has_prefix (word, "./");
    if (is_path && !pa_span_is (before, "-o") && !pa_span_is (before, "--output"))
      return word.start;
  }
  return arguments.end;
}

void
pa_perf_set_command_line (PaProfile *profile, const char *command_line)
{
  const char *record = command_line ? strstr (command_line, " record ") : NULL;
  if (!record)
    return;
  PaSpan arguments = pa_span (record + strlen (" record"));
  const char *program = find_program (arguments);
  PaSpan options = pa_span_strip ((PaSpan){ arguments.start, program });
  pa_span_take_suffix (&options, "--");
  profile->options = pa_profile_intern (profile, pa_span_strip (options));
  if (program < arguments.end)
    profile->program = pa_profile_intern (profile, (PaSpan){ program, arguments.end });
}

const PaFunction *
pa_perf_find_function (const PaProfile *profile, PaSpan symbol, PaPlace place)
{
  const PaFunction *first = pa_profile_find_function (profile, symbol);
  if (!first || !(first->flags & PA_FUNCTION_UNRESOLVED))
    return first;
  for (guint i = first->index; i < profile->functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (function->place == place && pa_span_equal (&function->symbol, &symbol))
      return function;
  }
  return first;
}
