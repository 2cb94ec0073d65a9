/* Reads the names of events. */
#include "formats/perf/perf-event.h"

#define NANOSECOND 1e-9
#define MODIFIERS "ukhIGHpPSDWebRX"

PaSpan
pa_perf_get_core_kind (PaSpan event)
{
  static const char *const intel[] = { "cpu_core", "cpu_atom", "cpu_lowpower", NULL };
  const char *slash = pa_span_find (event, "/");
  PaSpan unit = { event.start, slash ? slash : event.start };
  gboolean is_core = pa_span_is_one_of (unit, intel) || pa_span_has_prefix (unit, "armv")
                     || pa_span_has_prefix (unit, "apple_");
  return is_core ? unit : pa_span ("");
}

/* Cuts off the "u" of "cycles:u" or "cpu/cycles/u", with the mark before it. */
static PaSpan
take_modifiers (PaSpan *event)
{
  const char *start = event->end;
  while (start > event->start && pa_is_one_of (start[-1], MODIFIERS))
    start--;
  if (start == event->start || !pa_is_one_of (start[-1], ":/"))
    return pa_span ("");
  PaSpan modifiers = { start, event->end };
  event->end = start - 1;
  return modifiers;
}

PaSpan
pa_perf_get_common_event (PaSpan event, GString *buffer)
{
  PaSpan kind = pa_perf_get_core_kind (event);
  if (pa_span_is_empty (kind))
    return event;
  PaSpan name = { kind.end + strlen ("/"), event.end };
  PaSpan modifiers = take_modifiers (&name);
  if (pa_span_is_empty (name))
    return event;
  g_string_truncate (buffer, 0);
  pa_span_append (buffer, name);
  g_string_append (buffer, pa_span_is_empty (modifiers) ? "" : ":");
  pa_span_append (buffer, modifiers);
  return pa_span (buffer->str);
}

gboolean
pa_perf_is_incident (PaSpan event)
{
  static const char *const words[] = { "miss",      "fault", "switch", "migration", "branch",
                                       "reference", "load",  "store",  "prefetch",  NULL };
  take_modifiers (&event);
  g_autofree char *name = g_ascii_strdown (event.start, (gssize)pa_span_length (event));
  gboolean is_tracepoint = strchr (name, ':') && !strchr (name, '/');
  return is_tracepoint || pa_span_holds_any (pa_span (name), words) || g_str_equal (name, "cs");
}

static gboolean
is_off_cpu (const char *event)
{
  return g_str_has_prefix (event, "offcpu-time");
}

void
pa_perf_set_event (PaProfile *profile, PaSpan event)
{
  if (pa_span_is_empty (event))
    return;
  profile->event = pa_profile_intern (profile, event);
  if (pa_perf_is_incident (event))
    profile->flags |= PA_PROFILE_INCIDENTS;
  if (is_off_cpu (profile->event))
    profile->flags |= PA_PROFILE_BLOCKED;
  PaSpan modifiers = take_modifiers (&event);
  if (pa_span_is_empty (modifiers))
    modifiers = take_modifiers (&event); /* of "cpu_core/cycles:u/" */
  if (pa_span_find (modifiers, "u") && !pa_span_find (modifiers, "k"))
    profile->flags |= PA_PROFILE_USER_ONLY;
}

void
pa_perf_set_event_count (PaProfile *profile, double count)
{
  if (!(count > 0))
    return;
  const char *event = profile->event ? profile->event : "";
  gboolean is_clock = g_str_has_prefix (event, "cpu-clock")
                      || g_str_has_prefix (event, "task-clock") || is_off_cpu (event);
  profile->absolute = is_clock ? count * NANOSECOND : count;
  profile->absolute_unit = is_clock ? PA_UNIT_SECONDS : PA_UNIT_EVENTS;
}
