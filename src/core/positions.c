/* Gives functions and findings their source positions, with paths that a code review can match. */
#include "core/positions.h"

#include "model/files.h"
#include "model/name.h"
#include "source/path.h"
#include "study/group.h"

/* Reading debug information takes time for each function, and no advice is about the cheapest. */
enum { MOST_FUNCTIONS_LOOKED_UP = 1000 };

/* Callgrind files a function under the first line of its code, which may be an inlined one. */
static gboolean
is_users_path (const char *path)
{
  return path && !g_str_has_prefix (path, "??") && !pa_path_is_systems (path);
}

static gboolean
has_tail (const char *path, const char *tail)
{
  gsize length = strlen (path), tail_length = strlen (tail);
  return g_str_has_suffix (path, tail)
         && (length == tail_length || path[length - tail_length - 1] == '/');
}

static int
compare_by_cost (gconstpointer a, gconstpointer b)
{
  double left = pa_or_zero (pa_function_get_cost (*(PaFunction *const *)a));
  double right = pa_or_zero (pa_function_get_cost (*(PaFunction *const *)b));
  return (left < right) - (left > right);
}

static void
free_definition (gpointer data)
{
  g_free (((PaDefinition *)data)->file);
  g_free (data);
}

static void
want_definitions (const PaProfile *profile, GHashTable *by_name, GPtrArray *definitions)
{
  g_autoptr (GPtrArray) functions = g_ptr_array_new ();
  g_ptr_array_extend (functions, profile->functions, NULL, NULL);
  g_ptr_array_sort (functions, compare_by_cost);
  for (guint i = 0; i < MIN (functions->len, MOST_FUNCTIONS_LOOKED_UP); i++) {
    const char *name = ((const PaFunction *)functions->pdata[i])->name;
    if (g_hash_table_contains (by_name, name))
      continue;
    PaDefinition *definition = g_new0 (PaDefinition, 1);
    definition->name = name;
    g_ptr_array_add (definitions, definition);
    g_hash_table_insert (by_name, (gpointer)name, definition);
  }
}

/* A report's line is nearer to the cost, but the program knows the file's folder. */
static void
apply_definitions (PaProfile *profile, GHashTable *by_name)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = profile->functions->pdata[i];
    const PaDefinition *known = g_hash_table_lookup (by_name, function->name);
    if (!known || !known->file)
      continue;
    if (function->source_line == 0 || !is_users_path (function->file))
      function->source_line = known->line;
    else if (!has_tail (known->file, function->file))
      continue;
    function->file = pa_profile_intern (profile, pa_span (known->file));
  }
  for (guint i = 0; i < profile->source_costs->len; i++) {
    PaSourceCost *cost = &g_array_index (profile->source_costs, PaSourceCost, i);
    const PaDefinition *known =
        cost->function ? g_hash_table_lookup (by_name, cost->function->name) : NULL;
    if (known && known->file && cost->file && has_tail (known->file, cost->file))
      cost->file = pa_profile_intern (profile, pa_span (known->file));
  }
}

static gboolean
find_definitions (const GPtrArray *profiles, const PaHost *host, GError **error)
{
  g_autoptr (GPtrArray) definitions = g_ptr_array_new_with_free_func (free_definition);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < profiles->len; i++)
    want_definitions (profiles->pdata[i], by_name, definitions);
  if (!host->find_definitions (host->data, definitions, error))
    return FALSE;
  for (guint i = 0; i < profiles->len; i++)
    apply_definitions (profiles->pdata[i], by_name);
  return TRUE;
}

typedef struct {
  GPtrArray *list; /* of PaSourceFile */
  GHashTable *by_path;
  PaSourceFile *last; /* mostly the next too */
} Files;

static const char *
want_file (const char *path, guint line, gpointer data)
{
  Files *files = data;
  PaSourceFile *file = files->last && files->last->path == path
                           ? files->last
                           : g_hash_table_lookup (files->by_path, path);
  if (!file) {
    file = g_new0 (PaSourceFile, 1);
    file->path = path;
    g_ptr_array_add (files->list, file);
    g_hash_table_insert (files->by_path, (gpointer)path, file);
  }
  file->last_line = MAX (file->last_line, line);
  files->last = file;
  return NULL;
}

static const char *
get_found (const char *path, guint line G_GNUC_UNUSED, gpointer by_path)
{
  return ((const PaSourceFile *)g_hash_table_lookup (by_path, path))->found;
}

static void
free_file (gpointer data)
{
  g_free (((PaSourceFile *)data)->found);
  g_free (data);
}

static gboolean
is_any_found (const GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++) {
    if (((const PaSourceFile *)files->pdata[i])->found)
      return TRUE;
  }
  return FALSE;
}

static void
find_files (PaProfile *profile, const PaHost *host)
{
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (free_file);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  pa_profile_visit_files (profile, want_file, &(Files){ list, by_path, NULL });
  host->find_source_files (host->data, list);
  if (is_any_found (list))
    pa_profile_visit_files (profile, get_found, by_path);
}

gboolean
pa_positions_assign (const GPtrArray *profiles, const PaHost *host, GError **error)
{
  gboolean ok = !host->find_definitions || find_definitions (profiles, host, error);
  for (guint i = 0; i < profiles->len && host->find_source_files; i++)
    find_files (profiles->pdata[i], host);
  return ok;
}

/* For code that was inlined, that of the call in the function itself. */
static PaSourcePosition
get_own_position (const PaSourceCost *cost)
{
  PaSourcePosition position = { cost->file, cost->line, cost->inlined_at };
  while (position.inlined_at)
    position = *position.inlined_at;
  return position;
}

/* The file that the culprit is written in, or NULL. One that is filed under a header and has lines
 * in a unit only starts with inlined code, unless it is a template that was handed those lines. */
static const char *
find_own_file (const PaFinding *finding)
{
  const PaFunction *culprit = finding->culprit;
  if (!is_users_path (culprit->file))
    return NULL;
  g_autofree char *name = pa_name_dup_short (culprit->name);
  if (pa_path_is_unit (culprit->file) || strchr (name, '<'))
    return culprit->file;
  const GArray *costs = finding->profile->source_costs;
  for (guint i = 0; i < costs->len; i++) {
    const PaSourceCost *cost = &g_array_index (costs, PaSourceCost, i);
    if (cost->function == culprit && is_users_path (cost->file) && pa_path_is_unit (cost->file))
      return cost->file;
  }
  return culprit->file;
}

/* The line of the culprit that the finding cites first, else its costliest. */
static const PaSourceCost *
find_source_cost (const PaFinding *finding)
{
  const GArray *costs = finding->profile->source_costs;
  PaPlace cited = finding->citations->len > 0
                      ? g_array_index (finding->citations, PaCitation, 0).place
                      : PA_NOWHERE;
  const char *own_file = find_own_file (finding);
  const PaSourceCost *best = NULL;
  for (guint i = 0; i < costs->len; i++) {
    const PaSourceCost *cost = &g_array_index (costs, PaSourceCost, i);
    if (cost->function != finding->culprit || cost->line == 0 || !is_users_path (cost->file))
      continue;
    /* A line in another file was inlined from there, perhaps from a library's header. */
    const char *file = get_own_position (cost).file;
    gboolean is_own = !own_file || g_str_equal (file, own_file);
    if (cost->place == cited && (is_own || g_str_equal (file, finding->culprit->file)))
      return cost;
    if (!is_own)
      continue;
    /* Without the function's own file, a minor line may be one that was inlined too. */
    if (!own_file && cost->self < finding->culprit->self / 4)
      continue;
    best = !best || cost->self > best->self ? cost : best;
  }
  return best;
}

/* Where the report has no line for the function, or no source is read to find the call in. */
static gboolean
is_placed_by_calls (const PaFinding *finding)
{
  return finding->culprit->source_line == 0
         || pa_profile_is (finding->profile, PA_TRAIT_OWN_RUNTIME);
}

/* The culprit's costliest call into what the finding is about; else, for a culprit that is placed
 * by its calls, the one with most of its cost. Or NULL. */
static const PaArc *
find_blamed_call (const PaFinding *finding)
{
  const PaFunction *culprit = finding->culprit;
  if (culprit == finding->subject)
    return NULL;
  gboolean covers_callees = finding->covers && !pa_group_has (finding->covers, culprit);
  const PaArc *best = NULL;
  gboolean is_best_covered = FALSE;
  for (const PaArc *arc = culprit->callees; arc; arc = arc->next_callee) {
    gboolean is_covered = covers_callees && pa_group_has (finding->covers, arc->callee);
    if (!best || (is_covered == is_best_covered ? arc->cost > best->cost : is_covered)) {
      best = arc;
      is_best_covered = is_covered;
    }
  }
  gboolean has_most = best && best->cost > culprit->inclusive / 2;
  return is_best_covered || (has_most && is_placed_by_calls (finding)) ? best : NULL;
}

static void
derive_position (PaFinding *finding)
{
  const PaFunction *culprit = finding->culprit;
  const PaArc *call = find_blamed_call (finding);
  const PaSourcePosition *site = call ? call->call_site : NULL;
  PaSourcePosition position = { culprit->file, culprit->source_line, NULL };
  /* In a heap or a script's stacks, a function's line is that of its call. */
  finding->is_at_function =
      culprit != finding->subject
      && pa_profile_is (finding->profile,
                        PA_TRAIT_SIMULATED | PA_TRAIT_INSTRUMENTED | PA_TRAIT_UNWOUND);
  /* A call that was inlined from another file leaves only the function to point at. */
  if (site && site->line > 0 && !site->inlined_at && is_users_path (site->file)
      && (g_strcmp0 (site->file, culprit->file) == 0 || is_placed_by_calls (finding))) {
    position = *site;
    finding->is_at_function = FALSE;
  } else if (!site || position.line == 0) {
    const PaSourceCost *cost = find_source_cost (finding);
    position = cost ? get_own_position (cost) : position;
    finding->is_at_function &= !cost;
  }
  if (is_users_path (position.file)) {
    finding->source_file = g_strdup (position.file);
    finding->source_line = position.line;
  }
}

gboolean
pa_positions_derive (const GPtrArray *findings, const PaHost *host)
{
  gboolean has_culprit = FALSE;
  for (guint i = 0; i < findings->len; i++) {
    PaFinding *finding = findings->pdata[i];
    if (finding->changed_line) {
      finding->source_file = g_strdup (finding->changed_line->file->new_path);
      finding->source_line = pa_diff_line_get_anchor (finding->changed_line);
    } else if (finding->code) {
      finding->source_file = g_strdup (finding->code->file->path);
      finding->source_line = finding->code->line;
    } else if (finding->culprit) {
      derive_position (finding);
    }
    if (finding->source_file && !finding->code && host->lacks_line
        && host->lacks_line (host->data, finding->source_file, finding->source_line))
      finding->source_line = 0;
    has_culprit |= finding->culprit != NULL;
  }
  return has_culprit;
}

static void
locate_input (GHashTable *paths, const PaHost *host, const PaInput *input)
{
  if (host->locate_input && !g_hash_table_contains (paths, input))
    g_hash_table_insert (paths, (gpointer)input,
                         host->locate_input (host->data, pa_input_get_name (input)));
}

GHashTable *
pa_positions_locate_inputs (const PaAnalysis *analysis, const PaHost *host)
{
  GHashTable *paths = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < analysis->profiles->len; i++)
    locate_input (paths, host, ((const PaProfile *)analysis->profiles->pdata[i])->input);
  for (guint i = 0; i < analysis->findings->len; i++) {
    const GArray *citations = ((const PaFinding *)analysis->findings->pdata[i])->citations;
    for (guint j = 0; j < citations->len; j++)
      locate_input (paths, host, g_array_index (citations, PaCitation, j).input);
  }
  return paths;
}
