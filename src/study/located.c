/* Searches for each function, and then judges the source as a whole. */
#include "study/located.h"

#include "source/path.h"

enum { MOST_READ = 80 };

/* Below this share a function that the source lacks says nothing about its callers. */
#define LEAST_MISSED_SHARE 0.05

typedef struct {
  GPtrArray *all;
  GHashTable *by_function;
  GHashTable *defined; /* from a definition to a function */
} Locations;

static void
add_worth_reading (PaStudy *study, GPtrArray *functions, const PaFunction *function)
{
  if (function && functions->len < MOST_READ && pa_study_is_users (study, function)
      && !g_ptr_array_find (functions, function, NULL))
    g_ptr_array_add (functions, (gpointer)function);
}

GPtrArray *
pa_study_dup_worth_reading (PaStudy *study)
{
  GPtrArray *functions = g_ptr_array_new ();
  const PaProfile *profile = pa_study_get_profile (study);
  const GPtrArray *hot = pa_study_get_hot (study);
  for (guint i = 0; i < profile->ranking->len && functions->len < MOST_READ / 4; i++)
    add_worth_reading (study, functions, profile->ranking->pdata[i]);
  add_worth_reading (study, functions, pa_profile_find_function (profile, pa_span ("main")));
  for (guint i = 0; i < hot->len; i++)
    add_worth_reading (study, functions, hot->pdata[i]);
  for (guint i = 0; i < functions->len && functions->len < MOST_READ; i++) {
    for (const PaArc *arc = ((const PaFunction *)functions->pdata[i])->callers;
         arc && functions->len < MOST_READ; arc = arc->next_caller)
      add_worth_reading (study, functions, arc->caller);
  }
  return functions;
}

static void
add_functions (PaStudy *study, const Locations *locations)
{
  g_autoptr (GPtrArray) functions = pa_study_dup_worth_reading (study);
  for (guint i = 0; i < functions->len; i++) {
    PaLocated *located = g_new (PaLocated, 1);
    *located = (PaLocated){ functions->pdata[i], PA_SEARCH_ABSENT, g_ptr_array_new (),
                            g_ptr_array_new (), g_ptr_array_new () };
    g_ptr_array_add (locations->all, located);
    g_hash_table_insert (locations->by_function, functions->pdata[i], located);
  }
}

static void
add_lines (const PaProfile *profile, const Locations *locations)
{
  const GArray *costs = profile->source_costs;
  for (guint i = 0; i < costs->len; i++) {
    const PaSourceCost *cost = &g_array_index (costs, PaSourceCost, i);
    const PaLocated *located = g_hash_table_lookup (locations->by_function, cost->function);
    if (located)
      g_ptr_array_add (located->lines, (gpointer)cost);
  }
  for (guint i = 0; i < profile->line_costs->len; i++) {
    const PaLineCost *cost = &g_array_index (profile->line_costs, PaLineCost, i);
    const PaLocated *located = g_hash_table_lookup (locations->by_function, cost->function);
    if (located)
      g_ptr_array_add (located->all_lines, (gpointer)cost);
  }
}

/* Whether no file has the name, nor pastes tokens together that might make it. */
static gboolean
is_nowhere (const PaIndex *index, const char *name)
{
  const GPtrArray *files = pa_index_get_files (index);
  for (guint i = 0; i < files->len; i++) {
    PaSpan text = ((const PaCodeFile *)files->pdata[i])->text;
    if (pa_span_find (text, name) || pa_span_find (text, "##"))
      return FALSE;
  }
  return TRUE;
}

/* Whether the profile has a function of the user's own that the whole source lacks. Compilers and
 * libraries add functions too, but with a scope, a reserved name, or a position elsewhere. */
static gboolean
is_gone (const PaIndex *index, const PaWanted *wanted, const PaCode *caller)
{
  const PaFunction *function = wanted->function;
  return pa_index_get_extent (index) == PA_EXTENT_WHOLE && !wanted->parts[1]
         && g_ascii_isalpha (*wanted->name) && !g_str_has_prefix (wanted->name, "operator")
         && (!function->file || pa_path_names (function->file, caller->file->path))
         && is_nowhere (index, wanted->name);
}

/* A function that was counted calling one that is gone has changed since. */
static void
doubt_callers (PaStudy *study, const Locations *locations, const PaFunction *function)
{
  const PaProfile *profile = pa_study_get_profile (study);
  if (!(pa_profile_share (profile, pa_function_get_cost (function)) >= LEAST_MISSED_SHARE))
    return;
  g_auto (PaWanted) wanted = pa_wanted_make (profile, function, NULL);
  for (const PaArc *arc = function->callers; arc; arc = arc->next_caller) {
    PaLocated *caller = g_hash_table_lookup (locations->by_function, arc->caller);
    if (caller && caller->search == PA_SEARCH_FOUND && arc->count > 0
        && g_strcmp0 (arc->caller->object, function->object) == 0
        && is_gone (pa_study_get_index (study), &wanted, caller->definitions->pdata[0]))
      caller->search = PA_SEARCH_MISMATCH;
  }
}

static void
locate_all (PaStudy *study, const Locations *locations)
{
  const GPtrArray *all = locations->all;
  for (guint i = 0; i < all->len; i++) {
    PaLocated *located = all->pdata[i];
    g_auto (PaWanted) wanted =
        pa_wanted_make (pa_study_get_profile (study), located->function, located->lines);
    located->search =
        pa_definition_find (pa_study_get_index (study), &wanted, located->definitions);
  }
  for (guint i = 0; i < all->len; i++) {
    const PaLocated *located = all->pdata[i];
    if (located->search == PA_SEARCH_ABSENT)
      doubt_callers (study, locations, located->function);
  }
  /* Of several instances of a template, the costliest stands for it. */
  for (guint i = all->len; i-- > 0;) {
    const PaLocated *located = all->pdata[i];
    if (located->search == PA_SEARCH_FOUND)
      g_hash_table_insert (locations->defined, located->definitions->pdata[0],
                           (gpointer)located->function);
  }
}

static void
free_located (gpointer data)
{
  PaLocated *located = data;
  g_ptr_array_unref (located->definitions);
  g_ptr_array_unref (located->lines);
  g_ptr_array_unref (located->all_lines);
  g_free (located);
}

static gpointer
new_locations (PaStudy *study)
{
  Locations *locations = g_new (Locations, 1);
  *locations = (Locations){ g_ptr_array_new_with_free_func (free_located),
                            g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
  const PaIndex *index = pa_study_get_index (study);
  if (index && pa_index_get_extent (index) >= PA_EXTENT_POST) {
    add_functions (study, locations);
    add_lines (pa_study_get_profile (study), locations);
    locate_all (study, locations);
  }
  return locations;
}

static void
free_locations (gpointer data)
{
  Locations *locations = data;
  g_ptr_array_unref (locations->all);
  g_hash_table_unref (locations->by_function);
  g_hash_table_unref (locations->defined);
  g_free (locations);
}

static const Locations *
get_locations (PaStudy *study)
{
  static const PaDerivation locations = { new_locations, free_locations };
  return pa_study_derive (study, &locations);
}

const GPtrArray *
pa_study_get_located (PaStudy *study)
{
  return get_locations (study)->all;
}

const PaLocated *
pa_study_locate (PaStudy *study, const PaFunction *function)
{
  return g_hash_table_lookup (get_locations (study)->by_function, function);
}

const PaFunction *
pa_study_get_defined (PaStudy *study, const PaCode *definition)
{
  return g_hash_table_lookup (get_locations (study)->defined, definition);
}
