/* Pairs profiles: with their neighbours in one text, or by size. */
#include "advice/runs.h"

#include "advice/likeness.h"
#include "base/error.h"
#include "base/i18n.h"

enum { FARTHEST_NEIGHBOUR = 8, TELLING_ROWS = 3 };

static const PaProfile *
get_profile (const PaAnalysis *analysis, guint index)
{
  return g_ptr_array_index (analysis->profiles, index);
}

static gboolean
is_same_figure (double a, double b)
{
  return a == b || (!pa_is_known (a) && !pa_is_known (b));
}

/* An author often shows the top of a report again, further down. */
static gboolean
repeats (const PaProfile *profile, const PaProfile *other)
{
  guint n_rows = MIN (profile->ranking->len, other->ranking->len);
  if (!pa_format_is_like (profile->format, other->format)
      || g_strcmp0 (profile->event, other->event) != 0
      || (profile->program && other->program && !g_str_equal (profile->program, other->program))
      || n_rows == 0 || profile->functions->len > other->functions->len
      || profile->arcs->len > other->arcs->len)
    return FALSE;
  for (guint i = 0; i < n_rows; i++) {
    const PaFunction *a = g_ptr_array_index (profile->ranking, i);
    const PaFunction *b = g_ptr_array_index (other->ranking, i);
    if (!g_str_equal (a->name, b->name) || a->self != b->self
        || !is_same_figure (a->calls, b->calls))
      return FALSE;
  }
  gboolean is_whole = profile->functions->len == other->functions->len
                      && is_same_figure (profile->total, other->total);
  return is_same_figure (profile->absolute, other->absolute)
         && (is_whole || (n_rows >= TELLING_ROWS && (profile->flags & PA_PROFILE_CUT_OFF)));
}

gboolean
pa_runs_is_repeat (const PaAnalysis *analysis, guint index)
{
  const PaProfile *profile = get_profile (analysis, index);
  for (guint i = index; i-- > 0 && index - i <= FARTHEST_NEIGHBOUR
                        && get_profile (analysis, i)->input == profile->input;) {
    if (repeats (profile, get_profile (analysis, i)))
      return TRUE;
  }
  return FALSE;
}

/* Parts of one heap profile look like two runs, so a report without its total is in no pair. */
static gboolean
is_same_program (const PaAnalysis *analysis, const PaProfile *a, const PaProfile *b)
{
  return pa_comparison_is_possible (a, b, NULL) && pa_obstacle_find (a) != PA_OBSTACLE_CUT
         && pa_obstacle_find (b) != PA_OBSTACLE_CUT
         && pa_likeness_shows_one_program (analysis, a, b);
}

static void
pair_chain (PaAnalysis *analysis, const GPtrArray *chain)
{
  guint last = chain->len - 1;
  const PaProfile *top = g_ptr_array_index (chain, 0);
  const PaProfile *bottom = g_ptr_array_index (chain, last);
  gboolean is_reversed = last > 0 && pa_likeness_is_later (analysis, top, bottom);
  for (guint i = 0; i < last; i++) {
    g_autoptr (GPtrArray) before = g_ptr_array_new ();
    PaStudy *earlier = pa_analysis_get_study (analysis, chain->pdata[is_reversed ? last - i : i]);
    PaStudy *later =
        pa_analysis_get_study (analysis, chain->pdata[is_reversed ? last - i - 1 : i + 1]);
    pa_study_mark_earlier (earlier);
    g_ptr_array_add (before, earlier);
    g_ptr_array_add (analysis->comparisons, pa_comparison_new (before, later));
  }
}

static GPtrArray *
ensure_chain (const PaAnalysis *analysis, GPtrArray *chains, const PaProfile *profile)
{
  for (guint i = chains->len; i-- > 0 && chains->len - i <= FARTHEST_NEIGHBOUR;) {
    GPtrArray *chain = g_ptr_array_index (chains, i);
    const PaProfile *previous = g_ptr_array_index (chain, chain->len - 1);
    if (previous->input == profile->input && is_same_program (analysis, previous, profile))
      return chain;
  }
  g_ptr_array_add (chains, g_ptr_array_new ());
  return g_ptr_array_index (chains, chains->len - 1);
}

void
pa_runs_pair_in_texts (PaAnalysis *analysis)
{
  g_autoptr (GPtrArray) chains = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < analysis->profiles->len; i++) {
    const PaProfile *profile = get_profile (analysis, i);
    if (!pa_runs_is_repeat (analysis, i))
      g_ptr_array_add (ensure_chain (analysis, chains, profile), (gpointer)profile);
  }
  for (guint i = 0; i < chains->len; i++)
    pair_chain (analysis, g_ptr_array_index (chains, i));
}

gboolean
pa_runs_check_comparable (const PaProfile *before, const PaProfile *after, GError **error)
{
  if (pa_comparison_is_possible (before, after, error))
    return TRUE;
  g_prefix_error (error, "%s, %s: ", pa_input_get_name (before->input),
                  pa_input_get_name (after->input));
  return FALSE;
}

gboolean
pa_runs_starts_input (const PaAnalysis *analysis, guint index)
{
  return index == 0
         || get_profile (analysis, index - 1)->input != get_profile (analysis, index)->input;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const PaSizedRun *left = a;
  const PaSizedRun *right = b;
  return (left->size > right->size) - (left->size < right->size);
}

/* One text may hold all the runs; else each file's first profile is its run. */
GArray *
pa_runs_order_by_size (const PaAnalysis *analysis, GError **error)
{
  const GArray *sizes = analysis->sizes;
  gboolean takes_all = analysis->profiles->len - analysis->n_baselines == sizes->len;
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (PaSizedRun));
  for (guint i = analysis->n_baselines; i < analysis->profiles->len; i++) {
    if (!takes_all && !pa_runs_starts_input (analysis, i))
      continue;
    if (!pa_runs_check_comparable (get_profile (analysis, analysis->n_baselines),
                                   get_profile (analysis, i), error))
      return NULL;
    PaSizedRun run = { runs->len < sizes->len ? g_array_index (sizes, double, runs->len) : 0,
                       g_ptr_array_index (analysis->studies, i) };
    g_array_append_val (runs, run);
  }
  if (runs->len != sizes->len || runs->len < 2) {
    g_set_error (error, PA_ERROR, PA_ERROR_COMPARE,
                 _ ("the number of sizes is %u and that of the reports %u; give one size for each "
                    "report, and at least two"),
                 sizes->len, runs->len);
    return NULL;
  }
  g_array_sort (runs, compare_sizes);
  for (guint i = 0; i + 1 < runs->len; i++)
    pa_study_mark_earlier (g_array_index (runs, PaSizedRun, i).study);
  return g_steal_pointer (&runs);
}
