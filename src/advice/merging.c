/* Costs cannot be set against each other across tools, so findings meet by the functions that they
 * name. A finding that names none of the user's may be about any of them. */
#include "advice/merging.h"

#include "base/i18n.h"
#include "base/text.h"
#include "rules/program.h"

/* How much of a general finding's stake a cause must have to replace it. */
#define EXPLAINED 0.5
/* The share of a report from which a function's row there bears a finding out. */
#define TELLING_SHARE 0.2
enum { MOST_LINES_TAKEN = 2 };

static GPtrArray *
get_findings (const PaAnalysis *analysis, const GPtrArray *findings, const PaStudy *study)
{
  return findings->pdata[pa_analysis_get_index (analysis, pa_study_get_profile (study))];
}

static PaPlace
find_own_place (const PaFinding *finding)
{
  for (guint i = 0; i < finding->citations->len; i++) {
    const PaCitation *citation = &g_array_index (finding->citations, PaCitation, i);
    if (citation->report == finding->profile)
      return citation->place;
  }
  return PA_NOWHERE;
}

static gboolean
is_cause (const PaFinding *finding)
{
  return finding->rule->kind == PA_KIND_COST && !finding->rule->is_general;
}

void
pa_merging_publish (const PaAnalysis *analysis, PaRun *run, const GPtrArray *findings)
{
  g_ptr_array_set_size (run->found, 0);
  for (guint s = 0; s < run->studies->len; s++) {
    const GPtrArray *own = get_findings (analysis, findings, run->studies->pdata[s]);
    for (guint i = 0; i < own->len; i++) {
      const PaFinding *finding = own->pdata[i];
      PaFound found = { finding->rule->id,      pa_severity_get_name (finding->severity),
                        run->studies->pdata[s], finding->subject,
                        finding->culprit,       find_own_place (finding),
                        is_cause (finding) };
      g_ptr_array_add (run->found, g_memdup2 (&found, sizeof found));
    }
  }
}

static gboolean
names (const PaFinding *finding, const PaFunction *function)
{
  gboolean is_named = pa_functions_are_namesakes (finding->subject, function);
  for (guint i = 0; i < finding->related->len && !is_named; i++)
    is_named = pa_functions_are_namesakes (finding->related->pdata[i], function);
  return is_named;
}

/* Each report keeps its own trust, but a flaw of the build is one for all. */
static gboolean
says_the_same (const PaFinding *a, const PaFinding *b)
{
  if (a->rule->kind != PA_KIND_COST || b->rule->kind != PA_KIND_COST)
    return a->rule == b->rule
           && (a->voids ? (a->voids & PA_TRUST_BUILD) != 0 : a->severity >= PA_SEVERITY_MEDIUM);
  if (a->rule->is_general && b->rule->is_general
      && pa_profile_get_kind (a->profile) == pa_profile_get_kind (b->profile))
    return pa_functions_are_namesakes (a->subject, b->subject)
           || (a->rule == b->rule && !a->subject && !b->subject);
  if (a->rule != b->rule)
    return FALSE;
  return !a->culprit || !b->culprit || pa_functions_are_namesakes (a->culprit, b->culprit)
         || (names (a, b->culprit) && (names (b, a->culprit) || names (a, b->subject)));
}

static gboolean
is_about_memory (const PaFinding *finding)
{
  return finding->profile->unit == PA_UNIT_BYTES;
}

/* What one part of a rule supersedes, they all do. */
static gboolean
lists (const PaRule *rule, const PaRule *other)
{
  for (const PaProgram *program = rule->program; program; program = program->next) {
    if (g_strv_contains ((const char *const *)program->supersedes, other->id))
      return TRUE;
  }
  return FALSE;
}

/* A finding that only says where the cost is yields to one that says more of that cost. */
static gboolean
explains (const PaFinding *specific, const PaFinding *general)
{
  PaReportKind kind = pa_profile_get_kind (specific->profile);
  if (!general->rule->is_general || specific->rule->kind != PA_KIND_COST)
    return FALSE;
  if (general->profile->functions->len == 0)
    return kind == PA_REPORT_TIME && general->severity == PA_SEVERITY_NOTE;
  return is_cause (specific) && is_about_memory (specific) == is_about_memory (general)
         && names (specific, general->subject)
         && !(kind == pa_profile_get_kind (general->profile)
              && specific->stake < EXPLAINED * general->stake);
}

static gboolean
supersedes (const PaFinding *specific, const PaFinding *general)
{
  gboolean is_as_sure = specific->severity >= MIN (general->severity, PA_SEVERITY_MEDIUM);
  return explains (specific, general)
         || (is_as_sure && lists (specific->rule, general->rule)
             && (!general->subject || names (specific, general->subject)
                 || names (specific, general->culprit)));
}

/* A share of the whole run means more than one of the executable, and that than instructions. */
static int
rate_view (const PaProfile *profile)
{
  return pa_profile_is (profile, PA_TRAIT_SIMULATED)         ? 0
         : pa_profile_is (profile, PA_TRAIT_EXECUTABLE_ONLY) ? 1
                                                             : 2;
}

/* A line to change says most, then a function of the user's, then the stronger evidence. */
static int
compare_worth (gconstpointer a, gconstpointer b)
{
  const PaFinding *left = *(const PaFinding *const *)a, *right = *(const PaFinding *const *)b;
  if (!left->code != !right->code)
    return left->code ? -1 : 1;
  if (!left->culprit != !right->culprit)
    return left->culprit ? -1 : 1;
  if (left->severity != right->severity)
    return left->severity > right->severity ? -1 : 1;
  if (!left->subject != !right->subject)
    return left->subject ? -1 : 1;
  return rate_view (right->profile) - rate_view (left->profile);
}

static guint
count_lines (const PaFinding *finding, const PaProfile *report)
{
  guint count = 0;
  for (guint i = 0; i < finding->citations->len; i++)
    count += g_array_index (finding->citations, PaCitation, i).report == report;
  return count;
}

static void
take_lines (PaFinding *keeper, const PaFinding *other)
{
  for (guint i = 0; i < other->citations->len; i++) {
    PaCitation citation = g_array_index (other->citations, PaCitation, i);
    if (!citation.report || count_lines (keeper, citation.report) >= MOST_LINES_TAKEN)
      continue;
    citation.label = g_strdup (citation.label);
    pa_citations_add (keeper->citations, citation);
  }
}

/* Its numbers and functions come along with its headline. */
static void
take_message (PaFinding *keeper, const PaFinding *other)
{
  const char *tool = pa_format_get_tool (other->profile->format);
  /* Translators: a profiler, and the headline of a finding. */
  g_autofree char *sentence =
      g_strdup_printf (_ ("This fits %s's report: %s."), tool, other->message);
  g_autofree char *before = keeper->detail;
  GString *detail = g_string_new (before);
  pa_text_append_sentence (detail, sentence);
  keeper->detail = g_string_free (detail, FALSE);
  for (guint i = 0; i < other->facts->len; i++) {
    PaFact fact = g_array_index (other->facts, PaFact, i);
    g_autofree char *name = g_strconcat (other->profile->format->name, ".", fact.name, NULL);
    fact.name = g_intern_string (name);
    g_array_append_val (keeper->facts, fact);
  }
  const PaFunction *functions[] = { other->subject, other->culprit };
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++) {
    if (functions[i] && !names (keeper, functions[i]))
      g_ptr_array_add (keeper->related, (gpointer)functions[i]);
  }
}

/* Two profiles of one kind would only say the same twice. */
static void
absorb (PaFinding *keeper, const PaFinding *other)
{
  take_lines (keeper, other);
  if (!other->rule->is_general
      && pa_profile_get_kind (keeper->profile) != pa_profile_get_kind (other->profile))
    take_message (keeper, other);
  if (keeper->rule == other->rule)
    keeper->severity = MAX (keeper->severity, other->severity);
}

typedef gboolean (*Relation) (const PaFinding *keeper, const PaFinding *other);

static PaFinding *
find_keeper (Relation relation, const GPtrArray *all, const PaFinding *other)
{
  for (guint i = 0; i < all->len; i++) {
    PaFinding *keeper = all->pdata[i];
    if (!pa_format_is_like (keeper->profile->format, other->profile->format)
        && relation (keeper, other))
      return keeper;
  }
  return NULL;
}

/* ALL is ordered by worth, and the least goes first, so that its lines are handed on. */
static void
absorb_by (Relation relation, GPtrArray *all, GPtrArray *dropped)
{
  for (guint i = all->len; i-- > 0;) {
    PaFinding *keeper = find_keeper (relation, all, all->pdata[i]);
    if (keeper) {
      absorb (keeper, all->pdata[i]);
      g_ptr_array_add (dropped, g_ptr_array_remove_index (all, i));
    }
  }
}

/* A tool whose own rules were silent may still show the function's cost. */
static void
cite_witness (PaFinding *finding, PaStudy *study)
{
  const PaProfile *report = pa_study_get_profile (study);
  if (!finding->subject || finding->rule->kind != PA_KIND_COST
      || pa_format_is_like (report->format, finding->profile->format)
      || count_lines (finding, report) > 0
      || is_about_memory (finding) != (report->unit == PA_UNIT_BYTES)
      || pa_study_get_voided (study) & PA_TRUST_TIME)
    return;
  const PaFunction *function = pa_study_find_namesake (study, finding->subject);
  if (function && pa_profile_share (report, pa_function_get_cost (function)) >= TELLING_SHARE)
    pa_citations_add (
        finding->citations,
        pa_cite_row ((PaRowRef){ report, function->place, PA_CELL_NAME, function }, NULL));
}

void
pa_merging_merge (const PaAnalysis *analysis, const PaRun *run, const GPtrArray *findings)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) dropped = g_ptr_array_new ();
  for (guint i = 0; i < run->studies->len; i++)
    g_ptr_array_extend (all, get_findings (analysis, findings, run->studies->pdata[i]), NULL, NULL);
  g_ptr_array_sort (all, compare_worth);
  absorb_by (says_the_same, all, dropped);
  absorb_by (supersedes, all, dropped);
  for (guint i = 0; i < all->len; i++) {
    for (guint s = 0; s < run->studies->len; s++)
      cite_witness (all->pdata[i], run->studies->pdata[s]);
  }
  for (guint i = 0; i < dropped->len; i++) {
    PaFinding *finding = dropped->pdata[i];
    g_ptr_array_remove (findings->pdata[pa_analysis_get_index (analysis, finding->profile)],
                        finding);
  }
}
