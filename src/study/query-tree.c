/* Grows a call tree from its costliest branch: out of the recorded stacks where the report has
 * them, else out of its arcs. A function's calls to itself are folded into it. */
#include "study/query-tree.h"

#include "model/tree.h"
#include "study/path.h"

typedef struct Branch {
  PaItem *item;     /* NULL for the root of all */
  GPtrArray *nodes; /* that it merges; NULL in a tree of arcs */
  GPtrArray *shown; /* its branches that were taken, in that order */
  struct Branch *parent;
} Branch;

typedef struct {
  PaArena *arena;
  PaStudy *study;
  GPtrArray *all;       /* owns the branches */
  GPtrArray *offered;   /* those that are not taken yet */
  GHashTable *expanded; /* the functions whose arcs were offered */
} Growth;

static void
free_branch (gpointer data)
{
  Branch *branch = data;
  g_clear_pointer (&branch->nodes, g_ptr_array_unref);
  g_ptr_array_unref (branch->shown);
  g_free (branch);
}

static Branch *
offer (Growth *growth, Branch *parent, PaItem *item)
{
  Branch *branch = g_new0 (Branch, 1);
  *branch = (Branch){ item, NULL, g_ptr_array_new (), parent };
  g_ptr_array_add (growth->all, branch);
  if (item) {
    item->depth = parent->item ? parent->item->depth + 1 : 0;
    g_ptr_array_add (growth->offered, branch);
  }
  return branch;
}

static void
merge_node (Growth *growth, Branch *parent, GHashTable *by_function, PaNode *node)
{
  Branch *branch = g_hash_table_lookup (by_function, node->function);
  if (!branch) {
    branch = offer (growth, parent, pa_item_new (growth->arena, NULL, node->place));
    branch->item->function = node->function;
    branch->nodes = g_ptr_array_new ();
    g_hash_table_insert (by_function, node->function, branch);
  }
  pa_accumulate (&branch->item->values[PA_MEASURE_TOTAL], node->inclusive);
  g_ptr_array_add (branch->nodes, node);
}

/* Offers the nearest frames below TOP that are WANTED, or else that are not the parent's own. */
static void
offer_frames (Growth *growth, Branch *parent, GHashTable *by_function, PaNode *top,
              const PaFunction *wanted)
{
  const PaFunction *own = parent->item ? parent->item->function : NULL;
  for (PaWalk walk = pa_walk_start (top); walk.node; pa_walk_step (&walk)) {
    const PaFunction *function = walk.node->function;
    if (walk.leaving || !function || function == own || (wanted && function != wanted))
      continue;
    merge_node (growth, parent, by_function, walk.node);
    walk.leaving = TRUE;
  }
}

static void
offer_arcs (Growth *growth, Branch *parent)
{
  const PaFunction *function = parent->item->function;
  const GPtrArray *arcs = pa_study_get_arcs (growth->study, function, PA_TO_CALLEES);
  parent->item->is_repeat = !g_hash_table_add (growth->expanded, (gpointer)function) && arcs->len;
  for (guint i = 0; i < arcs->len && !parent->item->is_repeat; i++) {
    const PaArc *arc = arcs->pdata[i];
    offer (growth, parent,
           pa_item_new_arc (growth->arena, pa_study_get_profile (growth->study), arc, arc->callee));
  }
}

static void
expand (Growth *growth, Branch *branch)
{
  g_autoptr (GHashTable) by_function = g_hash_table_new (NULL, NULL);
  if (!branch->nodes)
    offer_arcs (growth, branch);
  for (guint i = 0; branch->nodes && i < branch->nodes->len; i++)
    offer_frames (growth, branch, by_function, branch->nodes->pdata[i], NULL);
}

static PaItem *
new_top (PaArena *arena, PaStudy *study, const PaFunction *function)
{
  PaItem *item = pa_item_new_function (arena, study, function, NULL);
  item->place = pa_function_find_row (pa_study_get_profile (study), function, TRUE);
  item->values[PA_MEASURE_TOTAL] = pa_function_get_cost (function);
  return item;
}

static void
offer_tops (Growth *growth, Branch *top, const PaFunction *root)
{
  const PaProfile *profile = pa_study_get_profile (growth->study);
  g_autoptr (GHashTable) by_function = g_hash_table_new (NULL, NULL);
  if (profile->flags & PA_PROFILE_STACKS && profile->root)
    offer_frames (growth, top, by_function, profile->root, root);
  gboolean has_frames = growth->offered->len > 0;
  for (guint i = 0; !has_frames && i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (root
            ? function == root
            : function->callees && !pa_study_get_arcs (growth->study, function, PA_TO_CALLERS)->len)
      offer (growth, top, new_top (growth->arena, growth->study, function));
  }
}

static gboolean
outweighs (const Branch *a, const Branch *b)
{
  const double *left = a->item->values, *right = b->item->values;
  double lead = pa_or_zero (left[PA_MEASURE_TOTAL]) - pa_or_zero (right[PA_MEASURE_TOTAL]);
  if (lead == 0)
    lead = (double)b->item->depth - a->item->depth;
  return lead != 0 ? lead > 0 : left[PA_MEASURE_CALLS] > right[PA_MEASURE_CALLS];
}

static Branch *
take_costliest (GPtrArray *offered)
{
  guint best = 0;
  for (guint i = 1; i < offered->len; i++)
    best = outweighs (offered->pdata[i], offered->pdata[best]) ? i : best;
  return g_ptr_array_steal_index (offered, best);
}

static GPtrArray *
flatten (Branch *top)
{
  GPtrArray *items = g_ptr_array_new ();
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  for (g_ptr_array_add (stack, top); stack->len > 0;) {
    const Branch *branch = g_ptr_array_steal_index (stack, stack->len - 1);
    if (branch->item)
      g_ptr_array_add (items, branch->item);
    for (guint i = branch->shown->len; i > 0; i--)
      g_ptr_array_add (stack, branch->shown->pdata[i - 1]);
  }
  return items;
}

GPtrArray *
pa_query_dup_tree (PaArena *arena, PaStudy *study, const PaFunction *root, guint most,
                   gboolean *is_whole)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (free_branch);
  g_autoptr (GPtrArray) offered = g_ptr_array_new ();
  g_autoptr (GHashTable) expanded = g_hash_table_new (NULL, NULL);
  Growth growth = { arena, study, all, offered, expanded };
  Branch *top = offer (&growth, NULL, NULL);
  offer_tops (&growth, top, root);
  for (guint i = 0; i < most && offered->len > 0; i++) {
    Branch *branch = take_costliest (offered);
    g_ptr_array_add (branch->parent->shown, branch);
    expand (&growth, branch);
  }
  *is_whole = offered->len == 0;
  return flatten (top);
}

typedef struct {
  const PaFunction *function;
  guint n_tried; /* of its callers */
} Step;

static const PaArc *
get_tried (PaStudy *study, const Step *step)
{
  return pa_study_get_arcs (study, step->function, PA_TO_CALLERS)->pdata[step->n_tried - 1];
}

/* Climbs from the first of STEPS, and backs out of callers that do not lead to FROM. */
static void
climb (PaStudy *study, GArray *steps, const PaFunction *from)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  while (steps->len > 0) {
    Step *step = &g_array_index (steps, Step, steps->len - 1);
    guint n_callers = pa_study_get_arcs (study, step->function, PA_TO_CALLERS)->len;
    g_hash_table_add (seen, (gpointer)step->function);
    if (from ? step->function == from : step->n_tried == n_callers)
      return;
    if (step->n_tried++ == n_callers)
      g_array_set_size (steps, steps->len - 1);
    else if (!g_hash_table_contains (seen, get_tried (study, step)->caller))
      g_array_append_vals (steps, &(Step){ get_tried (study, step)->caller, 0 }, 1);
  }
}

GPtrArray *
pa_query_dup_path (PaArena *arena, PaStudy *study, const PaFunction *from, const PaFunction *to)
{
  GPtrArray *items = g_ptr_array_new ();
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_append_vals (steps, &(Step){ to, 0 }, 1);
  climb (study, steps, from);
  for (guint i = steps->len; i > 0 && steps->len > 1; i--) {
    const Step *step = &g_array_index (steps, Step, i - 1);
    PaItem *item = i == steps->len ? new_top (arena, study, step->function)
                                   : pa_item_new_arc (arena, pa_study_get_profile (study),
                                                      get_tried (study, step), step->function);
    item->depth = items->len;
    g_ptr_array_add (items, item);
  }
  return items;
}
