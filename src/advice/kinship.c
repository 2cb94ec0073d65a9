/* Weighs commands, functions, times and headings. Tools see different sides of a program, so much
 * that would tell two runs of one tool apart tells nothing here. */
#include "advice/kinship.h"

#include "advice/likeness.h"
#include "formats/invocation.h"
#include "rules/heading.h"
#include "study/clock.h"

/* Two measurements of one workload differ by less than this factor, or than these seconds. */
#define TIME_FACTOR 3
#define TIME_SLACK 0.3

typedef enum { UNKNOWN, EQUAL, DIFFERENT } Match;

/* A report that names its program with a folder or with arguments gives the whole command. */
static const char *
get_command (const PaWitness *witness)
{
  const char *stated = witness->profile->program;
  return stated && (strchr (stated, ' ') || g_str_has_prefix (stated, "./")) ? stated
                                                                             : witness->typed;
}

/* app-pg is app, built for a tool. */
static gboolean
is_build_of (const GPtrArray *headings, PaSpan build, PaSpan name)
{
  gsize length = pa_span_length (name);
  return pa_span_length (build) > length && memcmp (build.start, name.start, length) == 0
         && pa_is_one_of (build.start[length], "-_.")
         && pa_headings_find (headings, "build", (PaSpan){ build.start + length, build.end });
}

/* A launcher's command holds the name of the program that it starts. */
static Match
match_names (const GPtrArray *headings, const PaWitness *a, const PaWitness *b)
{
  const char *left = get_command (a) ? get_command (a) : a->profile->program;
  const char *right = get_command (b) ? get_command (b) : b->profile->program;
  if (!left || !right)
    return UNKNOWN;
  PaSpan one = pa_invocation_get_name (pa_span (left)),
         other = pa_invocation_get_name (pa_span (right));
  return pa_invocation_mentions (pa_span (left), other)
                 || pa_invocation_mentions (pa_span (right), one)
                 || is_build_of (headings, one, other) || is_build_of (headings, other, one)
             ? EQUAL
             : DIFFERENT;
}

/* Without quotes, which the shell takes away before a tool sees them. */
static char *
dup_arguments (const char *command)
{
  PaSpan rest = pa_span (command), local = pa_invocation_find_local (rest);
  PaSpan name = pa_invocation_get_name (rest);
  if (!pa_span_is_empty (local) && !pa_span_equal (&local, &name))
    rest.start = local.start;
  pa_span_take_token (&rest);
  GString *arguments = g_string_new (NULL);
  for (const char *p = rest.start; p < rest.end; p++) {
    if (!pa_is_one_of (*p, " \t'\"\\"))
      g_string_append_c (arguments, *p);
  }
  return g_string_free (arguments, FALSE);
}

/* What the shell expands cannot be compared. */
static gboolean
have_other_arguments (const PaWitness *a, const PaWitness *b)
{
  if (!get_command (a) || !get_command (b))
    return FALSE;
  g_autofree char *left = dup_arguments (get_command (a)), *right = dup_arguments (get_command (b));
  return !strpbrk (left, "$*~") && !strpbrk (right, "$*~") && !g_str_equal (left, right);
}

gboolean
pa_kinship_has_plain_times (const PaProfile *profile)
{
  return pa_is_known (profile->times.real)
         && (pa_profile_get_kind (profile) == PA_REPORT_COUNTERS
             || !pa_profile_is (profile, PA_TRAIT_INSTRUMENTED | PA_TRAIT_OWN_CLOCK));
}

/* A profile may see less than the whole run, but not more. */
static gboolean
outlasts (const PaProfile *profile, const PaProfile *timed)
{
  PaClock own = pa_clock_read (profile), other = pa_clock_read (timed);
  gboolean sees_cpu = pa_profile_get_kind (profile) == PA_REPORT_TIME
                      && !(profile->flags & (PA_PROFILE_WALL_CLOCK | PA_PROFILE_BLOCKED));
  double least = fmax (sees_cpu ? own.seen : 0, pa_kinship_has_plain_times (profile) ? own.cpu : 0);
  return pa_kinship_has_plain_times (timed) && least > TIME_FACTOR * other.cpu + TIME_SLACK;
}

/* The functions of a tally of calls are the kernel's or a library's. */
static gboolean
shows_own_code (const PaProfile *profile)
{
  return pa_profile_get_kind (profile) != PA_REPORT_CALLS;
}

PaKinship
pa_kinship_judge (const PaAnalysis *analysis, const PaWitness *a, const PaWitness *b)
{
  const GPtrArray *headings = pa_rule_set_get_elements (analysis->rules, "heading");
  const PaProfile *left = a->profile, *right = b->profile;
  if (a->is_recorded && b->is_recorded && g_str_equal (a->typed, b->typed))
    return PA_KINSHIP_SHOWN;
  gboolean is_typed_alike = a->typed && g_strcmp0 (a->typed, b->typed) == 0;
  Match names = is_typed_alike ? EQUAL : match_names (headings, a, b);
  PaLikeness likeness = shows_own_code (left) && shows_own_code (right)
                            ? pa_likeness_measure (analysis, left, right)
                            : PA_LIKENESS_UNTOLD;
  if (names == DIFFERENT)
    return likeness == PA_LIKENESS_MOST ? PA_KINSHIP_DOUBTFUL : PA_KINSHIP_OTHER_PROGRAM;
  if (likeness == PA_LIKENESS_NONE && pa_profile_get_kind (left) == pa_profile_get_kind (right)
      && pa_likeness_shares_nothing (analysis, left, right))
    return PA_KINSHIP_OTHER_FUNCTIONS;
  if (outlasts (left, right) || outlasts (right, left))
    return PA_KINSHIP_OTHER_TIMES;
  if (pa_headings_are_opposed (headings, left->label, right->label))
    return PA_KINSHIP_OTHER_VERSION;
  if (!is_typed_alike && have_other_arguments (a, b))
    return PA_KINSHIP_OTHER_ARGUMENTS;
  if (names == EQUAL || likeness >= PA_LIKENESS_SOME)
    return PA_KINSHIP_SHOWN;
  return likeness == PA_LIKENESS_NONE ? PA_KINSHIP_DOUBTFUL : PA_KINSHIP_UNTOLD;
}
