/* Properties that say how far a report can be trusted. */
#include "base/i18n.h"
#include "lang/facts/tables.h"
#include "study/clock.h"
#include "study/reach.h"
#include "study/whole.h"

static PaValue
get_clock (const PaCall *call)
{
  PaClock clock = pa_clock_read (call->profile);
  return pa_value_number (G_STRUCT_MEMBER (double, &clock, call->property->detail));
}

static PaValue
get_whole (const PaCall *call)
{
  const PaProfile *profile = call->profile;
  if (profile->flags & PA_PROFILE_BLOCKED)
    /* Translators: ends "40% of". */
    return pa_value_object (NULL, _ ("the time spent blocked"));
  if (profile->flags & PA_PROFILE_INCIDENTS && profile->event) {
    /* Translators: ends "40% of"; %s is an event, such as page-faults. */
    return pa_call_give_text (call, g_strdup_printf (_ ("the %s events"), profile->event));
  }
  if (!pa_study_is_partial (call->study) && !(profile->flags & PA_PROFILE_INCIDENTS))
    /* Translators: ends "40% of". */
    return pa_value_object (NULL, _ ("the run"));
  /* Translators: ends "40% of"; %s is a profiler. */
  return pa_call_give_text (
      call, g_strdup_printf (_ ("what %s saw"), pa_format_get_tool (profile->format)));
}

static PaValue
get_has_exact_counts (const PaCall *call)
{
  return pa_value_truth (
      !(pa_study_get_voided (call->study) & (PA_TRUST_COUNTS | PA_TRUST_EXACTNESS)));
}

static PaValue
get_calls_beneath (const PaCall *call)
{
  return pa_value_number (pa_count_calls_beneath (call->self.group->members));
}

#define PROFILE PA_TYPE_PROFILE
#define CLOCK(member) .get = get_clock, .detail = G_STRUCT_OFFSET (PaClock, member)

const PaProperty pa_trust_facts[] = {
  { PROFILE, "cpu_time", PA_TYPE_SECONDS, "`user_time` and `system_time`", CLOCK (cpu) },
  { PROFILE, "elapsed_time", PA_TYPE_SECONDS, "`real_time` less `queued_time`", CLOCK (elapsed) },
  { PROFILE, "run_time", PA_TYPE_SECONDS, "`elapsed_time`, or `cpu_time` where that is more",
    CLOCK (length) },
  { PROFILE, "waiting_time", PA_TYPE_SECONDS, "the part of `run_time` without the CPU",
    CLOCK (waiting) },
  { PROFILE, "coverage", PA_TYPE_SHARE, "the part of `run_time` that the profiler saw",
    CLOCK (coverage) },
  { PROFILE, "whole", PA_TYPE_TEXT,
    "what a share is of, for a sentence: \"the run\", or \"what gprof saw\"", .get = get_whole },
  { PROFILE, "trusts_exactness", PA_TYPE_TRUTH, "no finding voids `counts` or `exactness`",
    .get = get_has_exact_counts },
  { PA_TYPE_GROUP, "calls_beneath", PA_TYPE_NUMBER,
    "made by its members, and by all that they lead to", .get = get_calls_beneath },
  { 0 },
};
