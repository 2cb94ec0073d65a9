/* Sets the costs of two findings on one report against each other. */
#include "advice/superseding.h"

#include "rules/program.h"
#include "study/group.h"

/* How much of a finding's cost another must explain to replace it. */
#define EXPLAINED 0.5

static gboolean
names (const PaFinding *finding, const PaFunction *function)
{
  return finding->subject == function || g_ptr_array_find (finding->related, function, NULL)
         || (finding->covers && pa_group_has (finding->covers, function));
}

/* Whether the finding explains most of what the other says of its subject. A group's caller is
 * named, but the cost of its own code is another matter. */
static gboolean
explains_subject (const PaFinding *finding, const PaFinding *other)
{
  const PaFunction *function = other->subject;
  if (!finding->covers || finding->subject == function || finding->rule->kind != PA_KIND_COST
      || pa_group_has (finding->covers, function))
    return names (finding, function);

  PaStudy *study = finding->covers->study;
  PaGroup *alone = pa_study_get_function_group (study, function);
  double unexplained = pa_group_trace (alone)->cost - pa_group_get_overlap (finding->covers, alone);
  if (other->stake <= pa_profile_share (other->profile, function->self))
    return unexplained <= (1 - EXPLAINED) * function->self;
  return names (finding, function)
         || (!pa_study_is_users (study, function) && unexplained < (1 - EXPLAINED) * alone->cost);
}

static gboolean
can_supersede (const PaFinding *specific, const PaRule *general)
{
  return g_strv_contains ((const char *const *)specific->program->supersedes, general->id)
         || (general->is_general && !specific->rule->is_general
             && specific->rule->kind == PA_KIND_COST);
}

static gboolean
supersedes (const PaFinding *specific, const PaFinding *general)
{
  if (!can_supersede (specific, general->rule) || specific->stake < EXPLAINED * general->stake)
    return FALSE;
  gboolean is_named = !general->subject || explains_subject (specific, general);
  if (!specific->covers || !general->covers || !(pa_group_trace (general->covers)->cost > 0))
    return is_named;
  return (is_named && general->rule->is_general)
         || pa_group_get_overlap (specific->covers, general->covers)
                >= EXPLAINED * general->covers->cost;
}

/* The findings of one rule on one profile, which the engine adds together. */
typedef struct {
  guint first;
  guint end;
} Batch;

/* From each profile to an array of its batches. */
static GHashTable *
find_batches (const GPtrArray *findings, guint first)
{
  GHashTable *by_profile = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  for (Batch batch = { first, first }; batch.first < findings->len; batch.first = batch.end) {
    const PaFinding *head = findings->pdata[batch.first];
    for (; batch.end < findings->len; batch.end++) {
      const PaFinding *next = findings->pdata[batch.end];
      if (next->program != head->program || next->profile != head->profile)
        break;
    }
    if (!g_hash_table_contains (by_profile, head->profile))
      g_hash_table_insert (by_profile, (gpointer)head->profile,
                           g_array_new (FALSE, FALSE, sizeof (Batch)));
    g_array_append_val (g_hash_table_lookup (by_profile, head->profile), batch);
  }
  return by_profile;
}

/* Where each supersedes the other, the one with more at stake stays. */
static PaFinding *
find_successor (const GPtrArray *findings, const GArray *batches, guint index)
{
  const PaFinding *finding = findings->pdata[index];
  for (guint b = 0; b < batches->len; b++) {
    const Batch *batch = &g_array_index (batches, Batch, b);
    for (guint i = batch->first; i < batch->end; i++) {
      PaFinding *other = findings->pdata[i];
      if (!can_supersede (other, finding->rule))
        break;
      double lead = pa_or_zero (other->stake) - pa_or_zero (finding->stake);
      if (i != index && supersedes (other, finding)
          && (lead > 0 || (lead == 0 && i < index) || !supersedes (finding, other)))
        return other;
    }
  }
  return NULL;
}

/* The output of time (1) beside a report is another tool's evidence, so it stays cited. */
static void
hand_on_times (PaFinding *successor, const PaFinding *finding)
{
  const PaProfile *profile = finding->profile;
  if (finding->rule->kind != PA_KIND_COST || pa_profile_get_kind (profile) == PA_REPORT_COUNTERS)
    return;
  for (guint i = 0; i < finding->citations->len; i++) {
    PaCitation citation = g_array_index (finding->citations, PaCitation, i);
    if (citation.report != profile || !pa_run_times_has_place (&profile->times, citation.place))
      continue;
    citation.label = g_strdup (citation.label);
    pa_citations_add (successor->citations, citation);
  }
  if (successor->rule == finding->rule)
    successor->severity = MAX (successor->severity, finding->severity);
}

void
pa_findings_drop_superseded (GPtrArray *findings, guint first)
{
  g_autoptr (GHashTable) batches = find_batches (findings, first);
  g_autofree gboolean *is_dropped = g_new (gboolean, findings->len - first);
  for (guint i = first; i < findings->len; i++) {
    const PaFinding *finding = findings->pdata[i];
    PaFinding *successor =
        find_successor (findings, g_hash_table_lookup (batches, finding->profile), i);
    is_dropped[i - first] = successor != NULL;
    if (successor)
      hand_on_times (successor, finding);
  }
  guint kept = first;
  for (guint i = first; i < findings->len; i++) {
    PaFinding *finding = g_steal_pointer (&findings->pdata[i]);
    if (is_dropped[i - first])
      pa_finding_free (finding);
    else
      findings->pdata[kept++] = finding;
  }
  g_ptr_array_set_size (findings, (gint)kept);
}
