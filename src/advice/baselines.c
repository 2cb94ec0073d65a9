/* A file may hold the reports of many programs, and several baselines may be reruns of one. Each
 * later report is compared with the best match from each baseline, of those that match best. */
#include "advice/baselines.h"

#include "advice/likeness.h"
#include "advice/runs.h"
#include "formats/invocation.h"

/* How far from its own place a report is looked for, among those that its command leaves. */
enum { FARTHEST = 16 };

/* The reports of one input. Each array is of PaProfile, in input order. */
typedef struct {
  GPtrArray *profiles;
  GHashTable *by_command; /* of arrays */
  GHashTable *by_name;
} File;

typedef enum { OTHER_NAME, SAME_NAME, SAME_COMMAND } Identity;

typedef struct {
  const PaProfile *profile; /* or NULL */
  Identity identity;
  gboolean has_same_label;
  PaLikeness likeness;
  guint distance;
} Match;

static char *
dup_name (const PaProfile *profile)
{
  return pa_span_dup (pa_invocation_get_name (pa_span (profile->program ? profile->program : "")));
}

static void
add_under (GHashTable *table, const char *key, const PaProfile *profile)
{
  if (!g_hash_table_contains (table, key))
    g_hash_table_insert (table, g_strdup (key), g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (table, key), (gpointer)profile);
}

static GHashTable *
new_index (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

static void
clear_file (gpointer data)
{
  File *file = data;
  g_ptr_array_unref (file->profiles);
  g_hash_table_unref (file->by_command);
  g_hash_table_unref (file->by_name);
}

static GArray *
index_files (const PaAnalysis *analysis, guint first, guint end)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (File));
  g_array_set_clear_func (files, clear_file);
  for (guint i = first; i < end; i++) {
    if (pa_runs_starts_input (analysis, i))
      g_array_append_val (files, ((File){ g_ptr_array_new (), new_index (), new_index () }));
    const File *file = &g_array_index (files, File, files->len - 1);
    PaProfile *profile = analysis->profiles->pdata[i];
    g_autofree char *name = dup_name (profile);
    if (pa_runs_is_repeat (analysis, i) && (profile->flags & PA_PROFILE_CUT_OFF))
      continue;
    g_ptr_array_add (file->profiles, profile);
    if (profile->program) {
      add_under (file->by_command, profile->program, profile);
      add_under (file->by_name, name, profile);
    }
  }
  return files;
}

/* The reports of FILE that are as near to PROFILE as any, by command or else by name. */
static const GPtrArray *
find_namesakes (const File *file, const PaProfile *profile, Identity *identity)
{
  g_autofree char *name = dup_name (profile);
  const GPtrArray *by_name = g_hash_table_lookup (file->by_name, name);
  const GPtrArray *by_command =
      profile->program ? g_hash_table_lookup (file->by_command, profile->program) : NULL;
  *identity = by_command ? SAME_COMMAND : by_name ? SAME_NAME : OTHER_NAME;
  return by_command ? by_command : by_name ? by_name : file->profiles;
}

static gboolean
is_better (const Match *a, const Match *b)
{
  if (!b->profile || a->has_same_label != b->has_same_label)
    return !b->profile || a->has_same_label;
  return a->likeness != b->likeness ? a->likeness > b->likeness : a->distance < b->distance;
}

/* A baseline's report is not free for AFTER where the later file has a nearer namesake of it. */
static gboolean
is_counterpart (const PaAnalysis *analysis, const File *later, const PaProfile *after,
                const Match *match)
{
  Identity nearest;
  find_namesakes (later, match->profile, &nearest);
  return nearest <= match->identity
         && !pa_likeness_shows_two_programs (analysis, match->profile, after);
}

/* PLACE is that of AFTER among its namesakes, from the end: a baseline's last run is the one that
 * counts. Sets HAS_KIND where a report could be compared, were it of the same program. */
static Match
find_match (const PaAnalysis *analysis, const File *baseline, const File *later,
            const PaProfile *after, guint place, gboolean *has_kind)
{
  Match best = { 0 }, match;
  const GPtrArray *candidates = find_namesakes (baseline, after, &match.identity);
  place = MIN (place, candidates->len - 1);
  for (guint i = place - MIN (place, FARTHEST); i < MIN (candidates->len, place + FARTHEST); i++) {
    match.profile = candidates->pdata[candidates->len - 1 - i];
    if (!pa_comparison_is_possible (match.profile, after, NULL))
      continue;
    *has_kind = TRUE;
    match.has_same_label = after->label && g_strcmp0 (after->label, match.profile->label) == 0;
    match.likeness = pa_likeness_measure (analysis, match.profile, after);
    match.distance = MAX (i, place) - MIN (i, place);
    if (is_better (&match, &best) && is_counterpart (analysis, later, after, &match))
      best = match;
  }
  return best;
}

/* Of PaStudy. HAS_KIND has an item for each baseline. */
static GPtrArray *
find_counterparts (const PaAnalysis *analysis, const GArray *baselines, const File *later,
                   const PaProfile *after, guint place, gboolean *has_kind)
{
  GPtrArray *studies = g_ptr_array_new ();
  Identity nearest = OTHER_NAME;
  for (guint i = 0; i < baselines->len; i++) {
    Match match = find_match (analysis, &g_array_index (baselines, File, i), later, after, place,
                              &has_kind[i]);
    if (!match.profile || match.identity < nearest)
      continue;
    if (match.identity > nearest)
      g_ptr_array_set_size (studies, 0);
    nearest = match.identity;
    g_ptr_array_add (studies, pa_analysis_get_study (analysis, match.profile));
  }
  return studies;
}

/* For each report of FILE, how many with the same command follow it. */
static guint *
count_followers (const File *file)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  guint *places = g_new (guint, file->profiles->len);
  for (guint i = file->profiles->len; i-- > 0;) {
    const char *command = ((const PaProfile *)file->profiles->pdata[i])->program;
    places[i] = GPOINTER_TO_UINT (g_hash_table_lookup (seen, command ? command : ""));
    g_hash_table_insert (seen, (gpointer)(command ? command : ""),
                         GUINT_TO_POINTER (places[i] + 1));
  }
  return places;
}

/* Two runs of one command that have one counterpart are a run and its successor. */
static void
mark_replaced (const PaAnalysis *analysis, GHashTable *latest, const PaComparison *comparison)
{
  const PaProfile *run = comparison->after;
  const PaProfile *other = g_hash_table_lookup (latest, comparison->before);
  if (other && g_strcmp0 (other->program, run->program) == 0
      && pa_likeness_shows_one_program (analysis, other, run)) {
    gboolean is_reversed = pa_likeness_is_later (analysis, other, run);
    pa_study_mark_earlier (pa_analysis_get_study (analysis, is_reversed ? run : other));
    run = is_reversed ? other : run;
  }
  g_hash_table_insert (latest, (gpointer)comparison->before, (gpointer)run);
}

static gboolean
pair_file (PaAnalysis *analysis, const GArray *baselines, const File *later, GError **error)
{
  g_autofree gboolean *has_kind = g_new0 (gboolean, baselines->len);
  g_autofree guint *places = count_followers (later);
  g_autoptr (GHashTable) latest = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < later->profiles->len; i++) {
    PaProfile *after = later->profiles->pdata[i];
    g_autoptr (GPtrArray) studies =
        find_counterparts (analysis, baselines, later, after, places[i], has_kind);
    if (studies->len == 0) {
      g_ptr_array_add (analysis->unpaired, after);
      continue;
    }
    PaComparison *comparison = pa_comparison_new (studies, pa_analysis_get_study (analysis, after));
    comparison->has_baseline = TRUE;
    g_ptr_array_add (analysis->comparisons, comparison);
    mark_replaced (analysis, latest, comparison);
  }
  for (guint i = 0; i < baselines->len; i++) {
    const PaProfile *first = g_array_index (baselines, File, i).profiles->pdata[0];
    if (!has_kind[i] && !pa_runs_check_comparable (first, later->profiles->pdata[0], error))
      return FALSE;
  }
  return TRUE;
}

gboolean
pa_baselines_pair (PaAnalysis *analysis, GError **error)
{
  g_autoptr (GArray) baselines = index_files (analysis, 0, analysis->n_baselines);
  g_autoptr (GArray) files = index_files (analysis, analysis->n_baselines, analysis->profiles->len);
  for (guint i = 0; i < files->len; i++) {
    if (!pair_file (analysis, baselines, &g_array_index (files, File, i), error))
      return FALSE;
  }
  return TRUE;
}
