/* Grows the tree row by row: from both runs' stacks, else from their arcs, else from their rows. */
#include "study/change-tree.h"

#define LEAST_SHARE 0.001
enum { MOST_NODES = 8000, MOST_DEPTH = 64 };

/* Of a node, for as long as the tree grows. */
typedef struct {
  PaChangeNode shown;
  const PaNode *stacks[2]; /* by is_later; either may be NULL */
  guint depth;
} Node;

typedef struct {
  const PaComparison *comparison;
  PaChangeTree *tree;
  double least; /* cost of a node */
} Grower;

static double
get_shown (const Grower *grower, PaBoth both)
{
  return grower->tree->is_later ? both.after : both.before;
}

static const PaFunction *
get_function (const PaChange *change, gboolean is_later)
{
  return !change ? NULL : is_later ? change->after : change->before;
}

static void
add_node (const Grower *grower, Node *parent, Node model, double width)
{
  if (!(width >= grower->least) || grower->tree->nodes->len >= MOST_NODES)
    return;
  Node *node = g_memdup2 (&model, sizeof model);
  node->shown.node = (PaNode){
    .function = (PaFunction *)get_function (model.shown.change, grower->tree->is_later),
    .parent = &parent->shown.node,
    .next = parent->shown.node.children,
    .inclusive = width,
    .place = PA_NOWHERE,
  };
  node->depth = parent->depth + 1;
  parent->shown.node.children = &node->shown.node;
  g_ptr_array_add (grower->tree->nodes, node);
}

static const PaNode *
find_child (const Grower *grower, const PaNode *parent, const PaChange *change)
{
  const PaNode *child = parent ? parent->children : NULL;
  while (child && pa_comparison_find (grower->comparison, child->function) != change)
    child = child->next;
  return child;
}

static void
add_stacks (const Grower *grower, Node *parent)
{
  static const PaNode absent;
  gboolean is_later = grower->tree->is_later;
  double scale = grower->comparison->scale;
  for (const PaNode *child = parent->stacks[is_later]->children; child; child = child->next) {
    if (child->inclusive * (is_later ? 1 : scale) < grower->least)
      continue;
    Node node = { .shown.change = pa_comparison_find (grower->comparison, child->function) };
    node.stacks[is_later] = child;
    node.stacks[!is_later] = find_child (grower, parent->stacks[!is_later], node.shown.change);
    const PaNode *before = node.stacks[FALSE] ? node.stacks[FALSE] : &absent;
    const PaNode *after = node.stacks[TRUE] ? node.stacks[TRUE] : &absent;
    node.shown.cost = (PaBoth){ before->inclusive * scale, after->inclusive };
    node.shown.self = (PaBoth){ before->self * scale, after->self };
    add_node (grower, parent, node, get_shown (grower, node.shown.cost));
  }
}

static Node
make_function_node (const PaChange *change, PaBoth cost)
{
  return (Node){ .shown = {
                     .change = change,
                     .cost = cost,
                     .self = { change->self_before, change->self_after },
                 } };
}

static double
get_arc_cost (const PaChange *caller, const PaChange *callee, gboolean is_later)
{
  const PaArc *arc = pa_change_find_arc (caller, callee, is_later);
  return arc ? pa_or_zero (arc->cost) * (is_later ? 1 : caller->comparison->scale) : 0;
}

static gboolean
is_above (const PaNode *node, const PaFunction *function)
{
  while (node && node->function != function)
    node = node->parent;
  return node != NULL;
}

/* What moved beneath a function that many call did not do so at a place where it costs the same. */
static gboolean
is_spared (const Grower *grower, const PaChangeNode *node)
{
  return fabs (node->cost.after - node->cost.before) < grower->least
         && fabs (pa_change_get_cost_after (node->change)
                  - pa_change_get_cost_before (node->change))
                >= grower->least;
}

/* A function's cost at one place is shared out among its callees as its whole cost is. */
static void
add_arcs (const Grower *grower, Node *parent)
{
  const PaNode *place = &parent->shown.node;
  const PaChange *caller = parent->shown.change;
  double whole = pa_or_zero (place->function->self);
  for (const PaArc *arc = place->function->callees; arc; arc = arc->next_callee)
    whole += is_above (place, arc->callee) ? 0 : pa_or_zero (arc->cost);
  for (const PaArc *arc = place->function->callees; arc; arc = arc->next_callee) {
    double width = place->inclusive * pa_ratio (arc->cost, whole);
    if (!(width >= grower->least) || is_above (place, arc->callee))
      continue;
    const PaChange *callee = pa_comparison_find (grower->comparison, arc->callee);
    PaBoth cost = { get_arc_cost (caller, callee, FALSE), get_arc_cost (caller, callee, TRUE) };
    cost = is_spared (grower, &parent->shown) ? (PaBoth){ width, width } : cost;
    add_node (grower, parent, make_function_node (callee, cost), width);
  }
}

/* The runtime's way to main is the same in every program, so it is left out where main has all. */
static void
add_tops (const Grower *grower, Node *root, const PaStudy *study)
{
  const PaProfile *profile = pa_study_get_profile (study);
  const PaFunction *entry = pa_study_find_entry (study);
  gboolean is_flat = grower->tree->kind == PA_TREE_FLAT;
  if (is_flat || !entry || !(pa_profile_share (profile, entry->inclusive) > 0.9))
    entry = NULL;
  for (guint i = 0; i < grower->comparison->changes->len; i++) {
    const PaChange *change = grower->comparison->changes->pdata[i];
    const PaFunction *function = get_function (change, grower->tree->is_later);
    if (!function || (entry ? function != entry : !is_flat && function->callers))
      continue;
    PaBoth cost = { pa_change_get_cost_before (change), pa_change_get_cost_after (change) };
    cost = is_flat ? (PaBoth){ change->self_before, change->self_after } : cost;
    add_node (grower, root, make_function_node (change, cost), get_shown (grower, cost));
  }
}

PaChangeTree *
pa_change_tree_new (const PaComparison *comparison)
{
  const PaProfile *before = comparison->before, *after = comparison->after;
  PaChangeTree *tree = g_new (PaChangeTree, 1);
  *tree = (PaChangeTree){ before->root && after->root                     ? PA_TREE_OF_STACKS
                          : before->arcs->len > 0 && after->arcs->len > 0 ? PA_TREE_OF_ARCS
                                                                          : PA_TREE_FLAT,
                          !(comparison->rise < 0), g_ptr_array_new_with_free_func (g_free) };
  Node *root = g_new (Node, 1);
  *root = (Node){ .shown.cost = { comparison->total_before, comparison->total_after },
                  .stacks = { before->root, after->root } };
  Grower grower = { comparison, tree, 0 };
  root->shown.node.inclusive = pa_or_zero (get_shown (&grower, root->shown.cost));
  grower.least = LEAST_SHARE * root->shown.node.inclusive;
  g_ptr_array_add (tree->nodes, root);
  for (guint i = 0; i < tree->nodes->len && grower.least > 0; i++) {
    Node *node = tree->nodes->pdata[i];
    if (tree->kind == PA_TREE_OF_STACKS && node->depth < MOST_DEPTH)
      add_stacks (&grower, node);
    else if (node == root)
      add_tops (&grower, root, tree->is_later ? comparison->after_study : comparison->before_study);
    else if (tree->kind == PA_TREE_OF_ARCS && node->depth < MOST_DEPTH)
      add_arcs (&grower, node);
  }
  return tree;
}

void
pa_change_tree_free (PaChangeTree *tree)
{
  g_ptr_array_unref (tree->nodes);
  g_free (tree);
}
