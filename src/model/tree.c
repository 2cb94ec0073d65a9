/* Builds call trees, and sums them by function. */
#include "model/tree.h"

#include "base/memory.h"

static guint
hash_node (gconstpointer key)
{
  const PaNode *node = key;
  return pa_hash_pointers (node->parent, node->function);
}

static gboolean
equal_nodes (gconstpointer a, gconstpointer b)
{
  const PaNode *left = a;
  const PaNode *right = b;
  return left->parent == right->parent && left->function == right->function;
}

PaNode *
pa_profile_ensure_root (PaProfile *profile)
{
  if (!profile->root)
    profile->root = pa_profile_add_node (profile, NULL, NULL, PA_NOWHERE);
  return profile->root;
}

PaNode *
pa_profile_add_node (PaProfile *profile, PaNode *parent, PaFunction *function, PaPlace place)
{
  PaArena *arena = parent && !parent->parent ? profile->top_arena : profile->arena;
  PaNode *node = pa_arena_new0 (arena, PaNode);
  node->function = function;
  node->parent = parent;
  node->place = place;
  if (parent) {
    node->next = parent->children;
    parent->children = node;
  }
  return node;
}

PaNode *
pa_profile_ensure_node (PaProfile *profile, PaNode *parent, PaFunction *function, PaPlace place)
{
  /* Most nodes have few children, and only the older ones of the others need the table. */
  enum { LISTED_CHILDREN = 8 };
  PaNode *child = parent->children;
  for (guint n = 1; child && child->function != function && n < LISTED_CHILDREN; n++)
    child = child->next;
  if (!child)
    return pa_profile_add_node (profile, parent, function, place);
  if (child->function == function) {
    __builtin_prefetch (child->children);
    return child;
  }

  if (!profile->node_table)
    profile->node_table = g_hash_table_new (hash_node, equal_nodes);
  PaNode wanted = { .function = function, .parent = parent };
  PaNode *node = g_hash_table_lookup (profile->node_table, &wanted);
  if (node)
    return node;
  g_hash_table_add (profile->node_table, child);
  return pa_profile_add_node (profile, parent, function, place);
}

void
pa_node_sum_inclusive (PaNode *root)
{
  for (PaWalk walk = pa_walk_start (root); walk.node; pa_walk_step (&walk)) {
    if (!walk.leaving)
      walk.node->inclusive = walk.node->self;
    else if (walk.node != root)
      walk.node->parent->inclusive += walk.node->inclusive;
  }
}

typedef struct {
  guint depth; /* how often the function is on the current stack */
  gboolean has_node;
  double self; /* these three of its costliest node */
  double inclusive;
  PaPlace place;
} Tally;

static gboolean
is_costlier (const PaNode *node, const Tally *tally)
{
  if (node->self != tally->self)
    return node->self > tally->self;
  if (node->inclusive != tally->inclusive)
    return node->inclusive > tally->inclusive;
  return node->place < tally->place;
}

static void
sum_arc (PaProfile *profile, const PaNode *node, double cost)
{
  if (!node->parent || !node->parent->function)
    return;
  PaArc *arc = pa_profile_ensure_arc (profile, node->parent->function, node->function);
  /* The rows of the node that brings most of the cost so far speak for the arc. */
  if (!(cost < arc->cost)) {
    arc->caller_place = node->parent->place;
    arc->callee_place = node->place;
  }
  pa_arc_offer_call_site (arc, node->call_site, cost);
  pa_accumulate (&arc->cost, cost);
}

static void
sum_node (PaProfile *profile, const PaNode *node, Tally *tally)
{
  PaFunction *function = node->function;
  gboolean is_outermost = tally->depth++ == 0;
  double cost = is_outermost ? node->inclusive : 0;
  if (!is_outermost)
    function->flags |= PA_FUNCTION_RECURSIVE;
  pa_accumulate (&function->self, node->self);
  pa_accumulate (&function->inclusive, cost);
  sum_arc (profile, node, cost);
  if (!tally->has_node || is_costlier (node, tally))
    *tally = (Tally){ tally->depth, TRUE, node->self, node->inclusive, node->place };
}

/* A large tree names functions all over the profile, so a second walk fetches them early. */
static inline void
scout_ahead (PaWalk *scout)
{
  if (!scout->node)
    return;
  pa_function_prefetch (scout->node->function);
  pa_walk_step (scout);
}

void
pa_profile_sum_tree (PaProfile *profile)
{
  enum { SCOUT_LEAD = 16 };
  g_autofree Tally *tallies = g_new0 (Tally, profile->functions->len + 1);
  PaWalk scout = pa_walk_start (profile->root);
  for (guint i = 0; i < SCOUT_LEAD; i++)
    scout_ahead (&scout);
  for (PaWalk walk = pa_walk_start (profile->root); walk.node; pa_walk_step (&walk)) {
    scout_ahead (&scout);
    if (!walk.node->function)
      continue;
    Tally *tally = &tallies[walk.node->function->index];
    if (walk.leaving)
      tally->depth--;
    else
      sum_node (profile, walk.node, tally);
  }
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (function->place == PA_NOWHERE && tallies[i].has_node)
      function->place = tallies[i].place;
  }
}

void
pa_node_vote_call_site (PaNode *node, const PaSourcePosition *site, double cost)
{
  node->inclusive += site == node->call_site ? cost : -cost;
  if (node->inclusive < 0) {
    node->call_site = site;
    node->inclusive = -node->inclusive;
  }
}

PaNode *
pa_profile_ensure_path (PaProfile *profile, const GArray *stack, double cost)
{
  PaNode *node = pa_profile_ensure_root (profile);
  const PaSourcePosition *call_site = NULL;
  for (guint i = stack->len; i-- > 0;) {
    const PaPathStep *step = &g_array_index (stack, PaPathStep, i);
    node = pa_profile_ensure_node (profile, node, step->function, step->place);
    pa_node_vote_call_site (node, call_site, cost);
    call_site = step->position;
  }
  return node;
}
