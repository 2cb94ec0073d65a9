/* Sorts by input, tier, severity and stake. */
#include "advice/ranking.h"
#include "study/run.h"

/* What voids a run comes before what changed, and that before where the cost is; but a claim of
 * change has allowed for thin samples already. All of it comes before what concerns a run that a
 * later one has replaced. */
typedef enum {
  VOIDS_RUN,
  VERDICT,
  VOIDS,
  COMPARES,
  EXPLAINS,
  BYPASSED,
  EARLIER_COMPARES,
  EARLIER
} Tier;

/* Whether FOUND comes from another tool than FLAW, and is sure enough to be read before it. All
 * profiles of time share the flaws of the build. */
static gboolean
bypasses (const PaFound *found, const PaFinding *flaw)
{
  const PaProfile *report = pa_study_get_profile (found->study);
  PaSeverity severity = PA_SEVERITY_NOTE;
  pa_severity_parse (found->severity, &severity);
  if (report == flaw->profile)
    return found->is_cause && severity >= PA_SEVERITY_MEDIUM && found->place != PA_NOWHERE
           && pa_run_times_has_place (&report->times, found->place);
  if (flaw->voids == PA_TRUST_TIME)
    return (found->is_cause || found->owner) && severity >= PA_SEVERITY_LOW;
  return found->is_cause && severity >= PA_SEVERITY_MEDIUM
         && !(flaw->voids & PA_TRUST_BUILD && pa_profile_get_kind (report) == PA_REPORT_TIME);
}

static gboolean
is_bypassed (const PaFinding *finding, const PaAnalysis *analysis)
{
  const PaRun *run = pa_study_get_run (pa_analysis_get_study (analysis, finding->profile));
  for (guint i = 0; finding->voids && i < run->found->len; i++) {
    if (bypasses (run->found->pdata[i], finding))
      return TRUE;
  }
  return FALSE;
}

static Tier
get_tier (const PaFinding *finding, const PaAnalysis *analysis)
{
  gboolean compares = finding->rule->kind == PA_KIND_COMPARISON;
  if (pa_analysis_is_earlier (analysis, finding->profile))
    return compares ? EARLIER_COMPARES : EARLIER;
  if (is_bypassed (finding, analysis))
    return BYPASSED;
  if (finding->voids && finding->severity == PA_SEVERITY_HIGH)
    return finding->voids & PA_TRUST_COVERAGE ? VOIDS_RUN : VOIDS;
  if (compares)
    return pa_is_known (finding->stake) || finding->severity == PA_SEVERITY_HIGH ? VERDICT
                                                                                 : COMPARES;
  return EXPLAINS;
}

typedef struct {
  PaFinding *finding;
  guint input; /* counts the inputs, since each file's findings stay together */
  Tier tier;
} Rank;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Rank *left = a;
  const Rank *right = b;
  if (left->input != right->input)
    return left->input < right->input ? -1 : 1;
  if (left->tier != right->tier)
    return left->tier < right->tier ? -1 : 1;
  if (left->finding->severity != right->finding->severity)
    return left->finding->severity > right->finding->severity ? -1 : 1;
  /* A likely cause comes before a finding that only says where the cost is. */
  if (left->finding->severity >= PA_SEVERITY_MEDIUM
      && left->finding->rule->is_general != right->finding->rule->is_general)
    return left->finding->rule->is_general ? 1 : -1;
  double lead = pa_or_zero (left->finding->stake) - pa_or_zero (right->finding->stake);
  return (lead < 0) - (lead > 0);
}

static GHashTable *
number_inputs (const PaAnalysis *analysis)
{
  GHashTable *numbers = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < analysis->profiles->len && !pa_analysis_unites_inputs (analysis); i++) {
    const PaProfile *profile = g_ptr_array_index (analysis->profiles, i);
    g_hash_table_insert (numbers, (gpointer)profile->input, GUINT_TO_POINTER (i));
  }
  return numbers;
}

void
pa_findings_rank (GPtrArray *findings, const PaAnalysis *analysis)
{
  g_autoptr (GHashTable) inputs = number_inputs (analysis);
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (Rank));
  for (guint i = 0; i < findings->len; i++) {
    PaFinding *finding = g_ptr_array_index (findings, i);
    Rank rank = { finding, GPOINTER_TO_UINT (g_hash_table_lookup (inputs, finding->profile->input)),
                  get_tier (finding, analysis) };
    g_array_append_val (ranks, rank);
  }
  g_array_sort (ranks, compare_ranks);
  for (guint i = 0; i < findings->len; i++)
    g_ptr_array_index (findings, i) = g_array_index (ranks, Rank, i).finding;
}
