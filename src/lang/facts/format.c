/* Properties that a profile has from its format. */
#include "base/i18n.h"
#include "formats/readers.h"
#include "lang/facts/tables.h"

static PaValue
get_format (const PaCall *call)
{
  return pa_value_object (NULL, call->profile->format->name);
}

static const char *const *
get_kinds (void)
{
  static GStrv names;
  if (!names)
    names = g_strsplit (PA_REPORT_KIND_NAMES, " ", -1);
  return (const char *const *)names;
}

static PaValue
get_kind (const PaCall *call)
{
  return pa_value_object (NULL, get_kinds ()[pa_profile_get_kind (call->profile)]);
}

static PaValue
get_tool (const PaCall *call)
{
  return pa_value_object (NULL, pa_format_get_tool (call->profile->format));
}

static PaValue
get_sentence (const PaCall *call)
{
  const char *sentence =
      G_STRUCT_MEMBER (const char *, call->profile->format, call->property->detail);
  return pa_value_object (NULL, sentence ? _ (sentence) : NULL);
}

static PaValue
get_has_rooted_stacks (const PaCall *call)
{
  return pa_value_truth (pa_profile_is (call->profile, PA_TRAIT_ROOTED)
                         && !(call->profile->flags & PA_PROFILE_PRUNED));
}

#define PROFILE PA_TYPE_PROFILE
#define TRAIT(trait) .get = pa_property_get_trait, .detail = (trait)
#define SENTENCE(member) .get = get_sentence, .detail = G_STRUCT_OFFSET (PaFormat, member)

const PaProperty pa_format_facts[] = {
  { PROFILE, "format", PA_TYPE_TEXT, "as in JSON: `perf-report`", .get = get_format,
    .get_words = pa_formats_get_names },
  { PROFILE, "kind", PA_TYPE_TEXT, "what it is about, as in a rule's `on`: `heap`", .get = get_kind,
    .get_words = get_kinds },
  { PROFILE, "tool", PA_TYPE_TEXT, "the profiler's name, for a sentence", .get = get_tool },
  { PROFILE, "has_snapshots", PA_TYPE_TRUTH, "it shows the heap at many moments, as massif does",
    TRAIT (PA_TRAIT_SNAPSHOTS) },
  { PROFILE, "is_instrumented", PA_TYPE_TRUTH,
    "the program was built with `-pg`, and counted its own calls", TRAIT (PA_TRAIT_INSTRUMENTED) },
  { PROFILE, "sees_executable_only", PA_TYPE_TRUTH, "the profiler sees no shared library",
    TRAIT (PA_TRAIT_EXECUTABLE_ONLY) },
  { PROFILE, "is_unwound", PA_TYPE_TRUTH, "stacks were unwound while sampling, which can fail",
    TRAIT (PA_TRAIT_UNWOUND) },
  { PROFILE, "has_rooted_stacks", PA_TYPE_TRUTH, "a whole stack starts at the process's entry",
    .get = get_has_rooted_stacks },
  { PROFILE, "is_simulated", PA_TYPE_TRUTH,
    "events and calls were counted on a simulated processor, as callgrind does",
    TRAIT (PA_TRAIT_SIMULATED) },
  { PROFILE, "is_traced", PA_TYPE_TRUTH,
    "the program was stopped at each call, so its times are mostly the tracer's",
    TRAIT (PA_TRAIT_TRACED) },
  { PROFILE, "has_system_calls", PA_TYPE_TRUTH, "its functions are system calls, as strace's are",
    TRAIT (PA_TRAIT_SYSTEM_CALLS) },
  { PROFILE, "is_from_macos", PA_TYPE_TRUTH, "Linux's tools are not to be had",
    TRAIT (PA_TRAIT_MACOS) },
  { PROFILE, "has_address_rows", PA_TYPE_TRUTH, "code without a name has a row for each address",
    TRAIT (PA_TRAIT_ADDRESS_ROWS) },
  { PROFILE, "has_flat_cum", PA_TYPE_TRUTH, "it is laid out as pprof does",
    TRAIT (PA_TRAIT_FLAT_CUM) },
  { PROFILE, "method", PA_TYPE_TEXT, "sentences on how it is made, where it is no usual profile",
    SENTENCE (method) },
  { PROFILE, "how_to_find_callers", PA_TYPE_TEXT,
    "a sentence, for a cost whose caller the report lacks", SENTENCE (how_to_find_callers) },
  { PROFILE, "how_to_show_callers", PA_TYPE_TEXT, "a sentence, for a report without any callers",
    SENTENCE (how_to_show_callers) },
  { 0 },
};
