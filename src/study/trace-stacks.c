/* Traces a group through whole stacks. Nodes are numbered in preorder, so that a subtree is a range
 * and a member beneath another member is skipped by a comparison. */
#include "model/tree.h"
#include "study/trace.h"

/* Number 0 is the root, which has no function, so it also stands for none. */
typedef struct {
  const PaNode *node;
  guint end;      /* one past its subtree */
  guint owner;    /* the nearest node above it that is the user's */
  guint previous; /* node of the same function */
} Entry;

/* The call tree, indexed so that tracing a group visits only its own nodes. */
typedef struct {
  GArray *entries;
  guint *last; /* node of each function */
} Index;

static Entry *
get_entry (const Index *index, guint number)
{
  return &g_array_index (index->entries, Entry, number);
}

static void
add_entry (Index *index, const PaStudy *study, const PaNode *node, guint parent)
{
  Entry entry = { .node = node };
  if (index->entries->len > 0) {
    const Entry *above = get_entry (index, parent);
    entry.owner = above->node->function && pa_study_is_users (study, above->node->function)
                      ? parent
                      : above->owner;
  }
  if (node->function) {
    entry.previous = index->last[node->function->index];
    index->last[node->function->index] = index->entries->len;
  }
  /* Until the subtree is left, END holds the way back. */
  entry.end = parent;
  g_array_append_val (index->entries, entry);
}

static gpointer
new_index (PaStudy *study)
{
  const PaProfile *profile = pa_study_get_profile (study);
  Index *index = g_new (Index, 1);
  *index = (Index){ g_array_new (FALSE, FALSE, sizeof (Entry)),
                    g_new0 (guint, profile->functions->len + 1) };
  guint open = 0;
  for (PaWalk walk = pa_walk_start (profile->root); walk.node; pa_walk_step (&walk)) {
    if (walk.leaving) {
      Entry *entry = get_entry (index, open);
      open = entry->end;
      entry->end = index->entries->len;
    } else {
      add_entry (index, study, walk.node, open);
      open = index->entries->len - 1;
    }
  }
  return index;
}

static void
free_index (Index *index)
{
  g_array_unref (index->entries);
  g_free (index->last);
  g_free (index);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  guint left = *(const guint *)a;
  guint right = *(const guint *)b;
  return (left > right) - (left < right);
}

static void
blame (GHashTable *blames, const PaNode *node, double cost)
{
  if (node && node->function)
    pa_trace_add (blames, node->function, cost, PA_UNKNOWN, node->place);
}

void
pa_trace_stacks (PaTrace *trace)
{
  static const PaDerivation indexing = { new_index, (GDestroyNotify)free_index };
  const Index *index = pa_study_derive (trace->study, &indexing);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < trace->members->len; i++) {
    const PaFunction *member = g_ptr_array_index (trace->members, i);
    for (guint number = index->last[member->index]; number > 0;
         number = get_entry (index, number)->previous)
      g_array_append_val (numbers, number);
  }
  g_array_sort (numbers, compare_numbers);

  for (guint i = 0, covered = 0; i < numbers->len; i++) {
    if (g_array_index (numbers, guint, i) < covered)
      continue;
    const Entry *entry = get_entry (index, g_array_index (numbers, guint, i));
    double cost = pa_or_zero (entry->node->inclusive);
    covered = entry->end;
    blame (trace->entries, entry->node, cost);
    blame (trace->callers, entry->node->parent, cost);
    blame (trace->owners, get_entry (index, entry->owner)->node, cost);
  }
}
