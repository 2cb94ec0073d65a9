/* Chooses the findings that a change is answerable for. */
#include "output/news.h"

gboolean
pa_news_is_wanted (const PaDocument *document)
{
  return document->analysis->n_baselines > 0 && !document->show_all;
}

const PaFinding *
pa_news_find_verdict (const PaAnalysis *analysis, const PaProfile *profile)
{
  for (guint i = 0; i < analysis->findings->len; i++) {
    const PaFinding *finding = analysis->findings->pdata[i];
    if (finding->profile == profile && finding->rule->kind == PA_KIND_COMPARISON)
      return finding;
  }
  return NULL;
}

/* A regression says where the cost went, so a rule that says no more than that adds nothing. A
 * cause in the changed lines counts even where the baseline had its like. */
static gboolean
is_cost_news (const PaAnalysis *analysis, const PaVerdict *verdict, const PaFinding *finding)
{
  if (verdict->outcome != PA_OUTCOME_WORSE)
    return finding->status == PA_STATUS_NEW;
  return !finding->rule->is_general
         && (finding->status == PA_STATUS_NEW
             || (finding->fix && pa_finding_find_changed_code (finding, analysis->diff)));
}

gboolean
pa_news_holds (const PaAnalysis *analysis, const PaFinding *finding)
{
  const PaVerdict *verdict = pa_analysis_find_verdict (analysis, finding->profile);
  if (pa_analysis_is_earlier (analysis, finding->profile))
    return FALSE;
  if (!verdict)
    return TRUE;
  if (finding->rule->kind == PA_KIND_COST)
    return is_cost_news (analysis, verdict, finding);
  if (finding->status != PA_STATUS_NONE || pa_news_is_none (verdict))
    return finding->status == PA_STATUS_NEW;
  return finding->severity >= PA_SEVERITY_MEDIUM
         || finding == pa_news_find_verdict (analysis, finding->profile);
}

static const PaDiffLine *
get_line (const PaAnalysis *analysis, const PaFinding *finding)
{
  return finding->changed_line ? finding->changed_line
                               : pa_finding_find_changed_code (finding, analysis->diff);
}

gboolean
pa_news_is_repeat (const PaAnalysis *analysis, const PaFinding *finding)
{
  const PaDiffLine *line = get_line (analysis, finding);
  for (guint i = 0; line && analysis->findings->pdata[i] != finding; i++) {
    const PaFinding *other = analysis->findings->pdata[i];
    if (other->rule == finding->rule && !other->accepted && get_line (analysis, other) == line
        && pa_news_holds (analysis, other))
      return TRUE;
  }
  return FALSE;
}
