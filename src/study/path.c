/* Sorts a function's arcs and follows the costliest, each once and on first use. */
#include "study/path.h"

enum { LONGEST_PATH = 64 };

typedef enum { LIST_OF_ARCS, LIST_OF_STEPS } ListKind;

static gpointer
new_lists (PaStudy *study G_GNUC_UNUSED)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static GHashTable *
get_lists (PaStudy *study)
{
  static const PaDerivation lists = { new_lists, (GDestroyNotify)g_hash_table_unref };
  return pa_study_derive (study, &lists);
}

/* Each of a function's four lists goes by the address of one of its bytes. */
static gpointer
get_key (const PaFunction *function, ListKind kind, PaDirection direction)
{
  return (char *)function + (kind == LIST_OF_STEPS ? 2 : 0) + (direction == PA_TO_CALLERS);
}

static double
get_rank (const PaArc *arc)
{
  return arc->cost > 0 ? arc->cost : -1 / (1 + pa_or_zero (arc->count));
}

static int
compare_arcs (gconstpointer a, gconstpointer b)
{
  double left = get_rank (*(const PaArc *const *)a);
  double right = get_rank (*(const PaArc *const *)b);
  return (left < right) - (left > right);
}

static GPtrArray *
sort_arcs (const PaFunction *function, PaDirection direction)
{
  gboolean is_up = direction == PA_TO_CALLERS;
  GPtrArray *arcs = g_ptr_array_new ();
  for (PaArc *arc = is_up ? function->callers : function->callees; arc;
       arc = is_up ? arc->next_caller : arc->next_callee) {
    if (arc->caller != arc->callee)
      g_ptr_array_add (arcs, arc);
  }
  g_ptr_array_sort (arcs, compare_arcs);
  return arcs;
}

const GPtrArray *
pa_study_get_arcs (PaStudy *study, const PaFunction *function, PaDirection direction)
{
  gpointer key = get_key (function, LIST_OF_ARCS, direction);
  GPtrArray *arcs = g_hash_table_lookup (get_lists (study), key);
  if (!arcs)
    g_hash_table_insert (get_lists (study), key, arcs = sort_arcs (function, direction));
  return arcs;
}

static const PaFunction *
find_next (const GPtrArray *arcs, PaDirection direction, GPtrArray *path)
{
  for (guint i = 0; i < arcs->len; i++) {
    const PaArc *arc = g_ptr_array_index (arcs, i);
    const PaFunction *other = direction == PA_TO_CALLERS ? arc->caller : arc->callee;
    if (!g_ptr_array_find (path, other, NULL))
      return other;
  }
  return NULL;
}

static GPtrArray *
follow (PaStudy *study, const PaFunction *function, PaDirection direction)
{
  GPtrArray *path = g_ptr_array_new ();
  while (function && path->len < LONGEST_PATH) {
    g_ptr_array_insert (path, direction == PA_TO_CALLERS ? 0 : -1, (gpointer)function);
    function = find_next (pa_study_get_arcs (study, function, direction), direction, path);
  }
  return path;
}

const GPtrArray *
pa_study_get_path (PaStudy *study, const PaFunction *function, PaDirection direction)
{
  gpointer key = get_key (function, LIST_OF_STEPS, direction);
  GPtrArray *path = g_hash_table_lookup (get_lists (study), key);
  if (!path)
    g_hash_table_insert (get_lists (study), key, path = follow (study, function, direction));
  return path;
}
