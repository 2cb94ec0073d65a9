/* Makes one call tree, and arcs with costs, from the overlapping chains of perf report.
 *
 * A sample is printed under every function on its stack, and small branches are left out. So the
 * chains hold two kinds of fact, each a lower bound:
 *   - the stacks of a row's self cost, which no other row repeats, and so add up;
 *   - with a Children column, inclusive costs, which other rows repeat, and of which the largest
 *     is kept.
 * While the tree grows, a node's inclusive field sums the first kind and its self field the second.
 */
#include "formats/perf/perf-chain.h"
#include "formats/perf/perf-symbol.h"
#include "model/tree.h"

/* In percent. */
#define SLACK 0.5
#define NEARLY_ALL 90.0
#define MOST 75.0
#define ROUNDING 0.005

/* Chains that run to the callers can spell far more nodes than they have lines. */
enum { STEPS_PER_FRAME = 16, SPARE_STEPS = 1 << 20 };

typedef struct {
  gboolean is_called;
  gboolean is_root;
  gboolean is_nested; /* it stands twice in one chain */
  double in_heads;    /* the sum of its rows' values */
  double rooted;      /* the stacks of self costs that start at it */
  double self;        /* as the rows say */
  double inclusive;   /* likewise */
  double in_tree;     /* the sums of its callers' arcs, as the tree and the rows have them */
  double in_rows;
} Facts;

typedef struct {
  const PaChains *chains;
  PaProfile *profile;
  Facts *facts;
  gsize steps_left;
} Graph;

static Facts *
get_facts (const Graph *graph, const PaFunction *function)
{
  return &graph->facts[function->index];
}

static PaChainFrame *
get_frame (const Graph *graph, guint index)
{
  return pa_chains_get_frame (graph->chains, index);
}

static gboolean
has_link (const PaChainRow *row, const PaChainFrame *frame)
{
  return frame->parent != row->head || row->is_linked;
}

/* Of a first frame in chains that run to the callees: whether it starts the stack of a self cost.
 */
static gboolean
starts_stack (const Graph *graph, const PaChainRow *row, const PaChainFrame *top)
{
  return !graph->chains->has_children
         || (!row->is_linked && top->function != get_frame (graph, row->head)->function);
}

static void
gather_facts (Graph *graph, const PaChainRow *row)
{
  gboolean runs_to_callers = graph->chains->runs_to_callers;
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaChainFrame *frame = get_frame (graph, i);
    const PaFunction *above = get_frame (graph, frame->parent)->function;
    if (has_link (row, frame) && above != frame->function)
      get_facts (graph, runs_to_callers ? above : frame->function)->is_called = TRUE;
    else if (!has_link (row, frame) && !runs_to_callers && starts_stack (graph, row, frame))
      get_facts (graph, frame->function)->rooted += frame->value;
  }
}

static void
find_nesting (Graph *graph, const PaChainRow *row)
{
  const PaChainFrame *head = get_frame (graph, row->head);
  Facts *facts = get_facts (graph, head->function);
  g_autofree gboolean *is_within = g_new0 (gboolean, row->end - row->head);
  is_within[0] = row->is_linked;
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaChainFrame *frame = get_frame (graph, i);
    gboolean is_own = frame->function == head->function;
    facts->is_nested |= is_own && is_within[frame->parent - row->head];
    is_within[i - row->head] = is_own || is_within[frame->parent - row->head];
  }
  facts->in_heads += head->value;
}

/* Of a name's rows only the largest has counted so far. Chains show whether they overlap. */
static void
add_up_overloads (Graph *graph)
{
  for (guint i = 0; i < graph->chains->rows->len; i++)
    find_nesting (graph, pa_chains_get_row (graph->chains, i));
  for (guint i = 0; i < graph->profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (graph->profile->functions, i);
    if (!graph->facts[i].is_nested && graph->facts[i].in_heads > function->inclusive)
      function->inclusive = fmin (100, graph->facts[i].in_heads);
  }
}

/* A function whose callers were all too small to print looks like a root, but finds no room. */
static void
choose_roots (Graph *graph)
{
  GPtrArray *functions = graph->profile->functions;
  double room = 100 + SLACK;
  for (guint i = 0; i < functions->len; i++)
    room -= graph->facts[i].rooted;
  /* Fractal shares leave out self costs, so they only serve where the stacks were not pasted. */
  if (graph->chains->is_fractal && room < 50)
    return;
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (functions, i);
    Facts *facts = &graph->facts[i];
    double growth = fmax (0, function->inclusive - facts->rooted);
    facts->is_root = !facts->is_called && growth <= room;
    room -= facts->is_root ? growth : 0;
  }
}

/* CALLER is the frame that calls FRAME, or NULL. perf prints the costliest call site first. */
static PaNode *
ensure_node (Graph *graph, PaNode *parent, const PaChainFrame *caller, const PaChainFrame *frame)
{
  PaNode *node = pa_profile_ensure_node (graph->profile, parent, frame->function, frame->place);
  if (caller && !node->call_site)
    node->call_site = caller->position;
  return node;
}

/* Adds the stacks of the row's self cost, or else the tree under its function. */
static void
add_downward (Graph *graph, const PaChainRow *row, gboolean wants_stacks)
{
  const PaChainFrame *head = get_frame (graph, row->head);
  if (row->end == row->head + 1 || !(wants_stacks || get_facts (graph, head->function)->is_root))
    return;
  g_autofree PaNode **nodes = g_new0 (PaNode *, row->end - row->head);
  nodes[0] = graph->profile->root;
  if (row->is_linked && !wants_stacks) {
    nodes[0] = ensure_node (graph, nodes[0], NULL, head);
    nodes[0]->self += head->value;
  }
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaChainFrame *frame = get_frame (graph, i);
    PaNode *parent = nodes[frame->parent - row->head];
    if (!parent || (frame->parent == row->head && starts_stack (graph, row, frame) != wants_stacks))
      continue;
    PaNode *node = nodes[i - row->head] =
        ensure_node (graph, parent, get_frame (graph, frame->parent), frame);
    *(wants_stacks ? &node->inclusive : &node->self) += frame->value;
  }
}

/* Adds the stack from the frame at INDEX down to the row's function. */
static void
add_reversed (Graph *graph, const PaChainRow *row, guint index, double value)
{
  const PaFunction *own = get_frame (graph, row->head)->function;
  PaNode *node = graph->profile->root;
  for (const PaChainFrame *caller = NULL; graph->steps_left > 0; graph->steps_left--) {
    const PaChainFrame *frame = get_frame (graph, index);
    node = ensure_node (graph, node, caller, frame);
    if (!graph->chains->has_children)
      node->inclusive += value;
    else if (frame->function == own)
      node->self += value;
    if (index == row->head || !has_link (row, frame))
      break;
    caller = frame;
    index = frame->parent;
  }
}

static void
add_upward (Graph *graph, const PaChainRow *row)
{
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaChainFrame *frame = get_frame (graph, i);
    double ending = frame->value - frame->below;
    gboolean is_last = i + 1 == row->end || get_frame (graph, i + 1)->parent != i;
    if ((is_last || ending > 4 * ROUNDING)
        && (!graph->chains->has_children || get_facts (graph, frame->function)->is_root))
      add_reversed (graph, row, i, ending);
  }
}

static void
settle_tree (PaNode *root)
{
  for (PaWalk walk = pa_walk_start (root); walk.node; pa_walk_step (&walk)) {
    PaNode *node = walk.node;
    if (!walk.leaving)
      continue;
    double below = 0;
    for (const PaNode *child = node->children; child; child = child->next)
      below += child->inclusive;
    node->inclusive = fmax (fmax (node->inclusive, node->self), below);
    node->self = node->inclusive - below;
  }
}

static void
grow_tree (Graph *graph)
{
  const PaChains *chains = graph->chains;
  pa_profile_ensure_root (graph->profile);
  /* The trees from the roots go first, since their lines show the nodes' whole costs. */
  for (guint i = 0; i < chains->rows->len && !chains->runs_to_callers; i++)
    add_downward (graph, pa_chains_get_row (chains, i), FALSE);
  for (guint i = 0; i < chains->rows->len; i++) {
    if (chains->runs_to_callers)
      add_upward (graph, pa_chains_get_row (chains, i));
    else
      add_downward (graph, pa_chains_get_row (chains, i), TRUE);
  }
  settle_tree (graph->profile->root);
}

/* Takes the arcs from the tree, and gives how much of the rows' self costs the tree has in place.
 */
static double
sum_tree (Graph *graph)
{
  GPtrArray *functions = graph->profile->functions;
  for (guint i = 0; i < functions->len; i++) {
    PaFunction *function = g_ptr_array_index (functions, i);
    graph->facts[i].self = function->self;
    graph->facts[i].inclusive = function->inclusive;
    function->self = function->inclusive = PA_UNKNOWN;
  }
  pa_profile_sum_tree (graph->profile);
  double placed = 0;
  for (guint i = 0; i < functions->len; i++) {
    PaFunction *function = g_ptr_array_index (functions, i);
    const Facts *facts = &graph->facts[i];
    /* A row gives the cost of inlined code to the function around it. */
    double most = function->flags & PA_FUNCTION_INLINED ? 100 : pa_or_zero (facts->self);
    placed += fmin (pa_or_zero (function->self), most);
    function->self = facts->self;
    function->inclusive =
        pa_is_known (facts->inclusive) ? facts->inclusive : fmax (function->inclusive, facts->self);
  }
  return placed;
}

/* The most that the rows of any one function show of an arc. They hold no sample twice. */
typedef struct {
  const PaFunction *witness;
  double sum;
  double most;
  guint depth; /* how often the arc is on the current path */
} Evidence;

static Evidence *
ensure_evidence (Graph *graph, GHashTable *table, const PaChainFrame *frame)
{
  const PaChainFrame *above = get_frame (graph, frame->parent);
  const PaChainFrame *caller = graph->chains->runs_to_callers ? frame : above;
  const PaChainFrame *callee = graph->chains->runs_to_callers ? above : frame;
  PaArc *arc = pa_profile_ensure_arc (graph->profile, caller->function, callee->function);
  if (arc->callee_place == PA_NOWHERE) {
    arc->caller_place = caller->place;
    arc->callee_place = callee->place;
  }
  if (!arc->call_site)
    arc->call_site = caller->position;
  Evidence *evidence = g_hash_table_lookup (table, arc);
  if (!evidence) {
    evidence = g_new0 (Evidence, 1);
    g_hash_table_insert (table, arc, evidence);
  }
  return evidence;
}

static void
weigh_row (Graph *graph, GHashTable *table, const PaChainRow *row)
{
  const PaFunction *witness = get_frame (graph, row->head)->function;
  g_autofree Evidence **path = g_new0 (Evidence *, row->end - row->head);
  for (guint i = row->head + 1; i <= row->end; i++) {
    guint parent = i < row->end ? get_frame (graph, i)->parent : row->head;
    for (guint left = i - 1; left > parent; left = get_frame (graph, left)->parent) {
      if (path[left - row->head])
        path[left - row->head]->depth--;
    }
    if (i == row->end || !has_link (row, get_frame (graph, i)))
      continue;
    Evidence *evidence = path[i - row->head] = ensure_evidence (graph, table, get_frame (graph, i));
    if (evidence->witness != witness)
      evidence->sum = 0;
    evidence->witness = witness;
    evidence->sum += evidence->depth++ == 0 ? get_frame (graph, i)->value : 0;
    evidence->most = fmax (evidence->most, evidence->sum);
  }
}

static int
compare_witnesses (gconstpointer a, gconstpointer b, gpointer graph)
{
  guint left = get_frame (graph, ((const PaChainRow *)a)->head)->function->index;
  guint right = get_frame (graph, ((const PaChainRow *)b)->head)->function->index;
  return (left > right) - (left < right);
}

static double
get_surplus (GHashTable *table, const PaArc *arc)
{
  const Evidence *evidence = g_hash_table_lookup (table, arc);
  return evidence && arc->caller != arc->callee ? fmax (0, evidence->most - arc->cost) : 0;
}

/* Raises each arc to what the rows show, as far as its callee's cost allows: a chain that starts
 * in the middle of a recursion shows calls whose cost an outer caller has already. */
static void
raise_arcs (Graph *graph, GHashTable *table)
{
  GPtrArray *arcs = graph->profile->arcs;
  for (guint i = 0; i < arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (arcs, i);
    arc->cost = pa_or_zero (arc->cost);
    get_facts (graph, arc->callee)->in_tree += arc->cost;
    get_facts (graph, arc->callee)->in_rows += get_surplus (table, arc);
  }
  for (guint i = 0; i < arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (arcs, i);
    const Facts *facts = get_facts (graph, arc->callee);
    double whole = pa_is_known (facts->inclusive) ? facts->inclusive
                                                  : fmin (100, facts->in_tree + facts->in_rows);
    double room = whole - facts->in_tree;
    if (room >= 0)
      arc->cost += get_surplus (table, arc) * fmin (1, pa_ratio (room, facts->in_rows));
    else
      arc->cost *= whole / facts->in_tree;
    arc->callee->inclusive = whole;
  }
}

static void
weigh_arcs (Graph *graph)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) rows = g_array_copy (graph->chains->rows);
  g_array_sort_with_data (rows, compare_witnesses, graph);
  for (guint i = 0; i < rows->len; i++)
    weigh_row (graph, table, &g_array_index (rows, PaChainRow, i));
  raise_arcs (graph, table);
}

/* A function without a row is cited at its costliest frame. Its source is that of its first. */
static void
place_functions (Graph *graph)
{
  for (guint i = 0; i < graph->chains->frames->len; i++) {
    const PaChainFrame *frame = get_frame (graph, i);
    if (!frame->function->file)
      pa_function_set_position (frame->function, frame->position);
    if (pa_is_known (frame->function->self))
      continue;
    pa_function_offer_row (frame->function, frame->place, frame->value);
    frame->function->inclusive = fmax (frame->function->inclusive, frame->value);
  }
}

void
pa_chains_build_graph (const PaChains *chains)
{
  PaProfile *profile = chains->profile;
  g_autofree Facts *facts = g_new0 (Facts, profile->functions->len);
  Graph graph = { chains, profile, facts,
                  (gsize)chains->frames->len * STEPS_PER_FRAME + SPARE_STEPS };
  for (guint i = 0; i < chains->rows->len; i++)
    gather_facts (&graph, pa_chains_get_row (chains, i));
  gboolean has_totals = chains->has_children && !chains->is_scaled;
  if (has_totals) {
    add_up_overloads (&graph);
    choose_roots (&graph);
  }
  grow_tree (&graph);
  double placed = sum_tree (&graph);
  if (has_totals)
    weigh_arcs (&graph);
  place_functions (&graph);

  profile->flags |= PA_PROFILE_CALL_GRAPH;
  if (placed >= NEARLY_ALL && graph.steps_left > 0)
    profile->flags |= PA_PROFILE_STACKS;
  /* Only the Children column still shows where the stacks of hidden chains start. */
  if (placed < MOST && !has_totals)
    profile->flags |= PA_PROFILE_PRUNED;
  if (!profile->root->children)
    profile->root = NULL;
}
