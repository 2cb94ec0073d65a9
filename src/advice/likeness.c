/* Weighs the names of two reports' programs against the code that they share. A name alone proves
 * little: two exercises are both a.out, and one program is built as ./old and ./new. */
#include "advice/likeness.h"

#include "formats/invocation.h"
#include "rules/heading.h"
#include "study/run.h"

#define SOME 0.3
#define MOST 0.6
/* With fewer functions, a renaming can leave two runs with none in common. */
enum { TELLING_FUNCTIONS = 3 };

/* A report's own functions, and the fractions of them and of their cost that another has too. */
typedef struct {
  guint n_functions;
  double shared;
  double shared_cost;
} Overlap;

static Overlap
measure_overlap (const PaAnalysis *analysis, const PaProfile *profile, const PaProfile *other)
{
  const PaStudy *study = pa_analysis_get_study (analysis, profile);
  guint count[2] = { 0, 0 };
  double cost[2] = { 0, 0 };
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (!pa_study_is_users (study, function)
        || pa_study_get_roles (study, function) & PA_ROLE_ENTRY)
      continue;
    gboolean is_shared =
        pa_format_is_like (profile->format, other->format)
            ? pa_profile_find_function (other, function->symbol) != NULL
            : pa_study_find_namesake (pa_analysis_get_study (analysis, other), function) != NULL;
    count[is_shared]++;
    cost[is_shared] += pa_or_zero (function->self);
  }
  return (Overlap){ count[TRUE] + count[FALSE], pa_ratio (count[TRUE], count[TRUE] + count[FALSE]),
                    pa_ratio (cost[TRUE], cost[TRUE] + cost[FALSE]) };
}

static PaLikeness
grade (Overlap a, Overlap b)
{
  if (a.n_functions == 0 || b.n_functions == 0)
    return PA_LIKENESS_UNTOLD;
  if (fmin (a.shared, b.shared) > MOST || (a.shared_cost > MOST && b.shared_cost > MOST))
    return PA_LIKENESS_MOST;
  /* One helper of a common name, such as swap, may be chance. */
  gboolean are_several = a.shared * a.n_functions > 1.5 || fmax (a.shared, b.shared) >= 0.5;
  if ((are_several && fmax (a.shared, b.shared) >= SOME)
      || fmax (a.shared_cost, b.shared_cost) > SOME)
    return PA_LIKENESS_SOME;
  return a.shared > 0 ? PA_LIKENESS_FEW : PA_LIKENESS_NONE;
}

PaLikeness
pa_likeness_measure (const PaAnalysis *analysis, const PaProfile *a, const PaProfile *b)
{
  return grade (measure_overlap (analysis, a, b), measure_overlap (analysis, b, a));
}

gboolean
pa_likeness_shares_nothing (const PaAnalysis *analysis, const PaProfile *a, const PaProfile *b)
{
  Overlap left = measure_overlap (analysis, a, b), right = measure_overlap (analysis, b, a);
  return grade (left, right) == PA_LIKENESS_NONE
         && MIN (left.n_functions, right.n_functions) >= TELLING_FUNCTIONS - 1;
}

gboolean
pa_likeness_is_later (const PaAnalysis *analysis, const PaProfile *first, const PaProfile *second)
{
  return pa_headings_are_reversed (pa_rule_set_get_elements (analysis->rules, "heading"),
                                   first->label, second->label);
}

typedef enum { NAMES_UNKNOWN, NAMES_EQUAL, NAMES_DIFFER } Names;

static Names
compare_names (const PaProfile *a, const PaProfile *b)
{
  if (!a->program || !b->program)
    return NAMES_UNKNOWN;
  PaSpan left = pa_invocation_get_name (pa_span (a->program));
  PaSpan right = pa_invocation_get_name (pa_span (b->program));
  return pa_span_equal (&left, &right) ? NAMES_EQUAL : NAMES_DIFFER;
}

gboolean
pa_likeness_shows_one_program (const PaAnalysis *analysis, const PaProfile *a, const PaProfile *b)
{
  Overlap left = measure_overlap (analysis, a, b), right = measure_overlap (analysis, b, a);
  PaLikeness likeness = grade (left, right);
  Names names = compare_names (a, b);
  if (likeness == PA_LIKENESS_NONE || likeness == PA_LIKENESS_MOST)
    return likeness == PA_LIKENESS_MOST;
  if (pa_likeness_is_later (analysis, a, b) || pa_likeness_is_later (analysis, b, a))
    return TRUE;
  if (likeness != PA_LIKENESS_UNTOLD)
    return likeness == PA_LIKENESS_SOME && names != NAMES_DIFFER;
  /* Without the program's functions, only the command shows that the workload was the same. */
  if (pa_profile_get_kind (a) == PA_REPORT_COUNTERS || pa_profile_get_kind (a) == PA_REPORT_CALLS)
    return names == NAMES_EQUAL && g_str_equal (a->program, b->program);
  return names == NAMES_EQUAL
         || (names == NAMES_UNKNOWN && left.n_functions + right.n_functions == 0
             && a->functions->len > 0 && b->functions->len > 0);
}

gboolean
pa_likeness_shows_two_programs (const PaAnalysis *analysis, const PaProfile *a, const PaProfile *b)
{
  Overlap left = measure_overlap (analysis, a, b), right = measure_overlap (analysis, b, a);
  PaLikeness likeness = grade (left, right);
  Names names = compare_names (a, b);
  if (names == NAMES_DIFFER)
    return likeness == PA_LIKENESS_NONE || likeness == PA_LIKENESS_FEW;
  return names == NAMES_UNKNOWN && likeness == PA_LIKENESS_NONE
         && MIN (left.n_functions, right.n_functions) >= TELLING_FUNCTIONS;
}
