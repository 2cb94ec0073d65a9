/* gprof's call graph. An entry has its callers above its primary row and its callees below:
 *
 *                   0.10    0.30       4/5         main [1]
 *   [2]    100.0    0.12    0.38       5+90    walk [2]
 *                   0.30    0.08     500/500       scan [3]
 *   -----------------------------------------------
 */
#include "formats/gprof/gprof-tables.h"

/* A callee's time is scaled up from one caller's part only if that part is most of it, or has
 * digits enough. */
#define LARGE_PART 0.5
#define SECONDS_WITH_DIGITS 0.1

PaGprofNode *
pa_gprof_graph_find (const PaGprofTables *tables, guint index)
{
  return index < tables->indexed_nodes->len ? tables->indexed_nodes->pdata[index] : NULL;
}

static void
give_index (PaGprofTables *tables, PaGprofNode *node, guint index)
{
  if (index >= tables->indexed_nodes->len)
    g_ptr_array_set_size (tables->indexed_nodes, (int)index + 1);
  tables->indexed_nodes->pdata[index] = node;
  node->id.index = index;
}

/* An excerpt may be of a large program, but a mistyped index must not take gigabytes. */
static gboolean
is_likely_index (const PaGprofTables *tables, guint index)
{
  enum { MOST_UNSEEN_ENTRIES = 1 << 18, SHORTEST_ENTRY = 32 };
  gsize size = pa_span_length (pa_input_get_text (tables->profile->input));
  return index <= MOST_UNSEEN_ENTRIES + size / SHORTEST_ENTRY;
}

static PaGprofNode *
new_node (PaGprofTables *tables, const PaGprofName *name, PaPlace place)
{
  PaGprofNode *node = pa_arena_new0 (tables->arena, PaGprofNode);
  *node = (PaGprofNode){
    .id = pa_gprof_identify (tables, name),
    .entry_place = PA_NOWHERE,
    .place = place,
    .self = PA_UNKNOWN,
    .children = PA_UNKNOWN,
    .share = PA_UNKNOWN,
    .calls = PA_UNKNOWN,
    .recursive_calls = PA_UNKNOWN,
  };
  if (node->id.function)
    pa_gprof_get_namesakes (tables, node->id.function)->node = node;
  g_ptr_array_add (tables->nodes, node);
  return node;
}

/* A row that was cut short has lost its index, and is known by its name alone. */
static PaGprofNode *
ensure_node (PaGprofTables *tables, const PaGprofName *name, PaPlace place)
{
  PaGprofNode *node = name->index ? pa_gprof_graph_find (tables, name->index) : NULL;
  if (node)
    return node;
  PaGprofName own = *name;
  own.index = is_likely_index (tables, name->index) ? name->index : 0;
  PaGprofName resolved = own;
  resolved.symbol = pa_gprof_resolve_symbol (tables, name->symbol);
  const PaGprofNamesakes *namesakes = pa_gprof_find_namesakes (tables, resolved.symbol);
  node = namesakes ? namesakes->node : NULL;
  /* Another index is another function, which keeps its own spelling. */
  if (!node || (own.index && node->id.index))
    node = new_node (tables, node ? &own : &resolved, place);
  if (own.index)
    give_index (tables, node, own.index);
  return node;
}

static PaGprofLink *
get_link (const PaGprofTables *tables, guint i)
{
  return g_ptr_array_index (tables->links, i);
}

gboolean
pa_gprof_graph_is_in_entry (const PaGprofTables *tables)
{
  return tables->entry || tables->is_spontaneous || tables->first_open_link < tables->links->len;
}

gboolean
pa_gprof_graph_has_row (const PaGprofTables *tables, const PaGprofRow *row)
{
  enum { MOST_LINKS = 1000 };
  const PaGprofNode *node = pa_gprof_graph_find (tables, row->name.index);
  if (!node || row->kind != PA_GPROF_ARC)
    return node && node->entry_place != PA_NOWHERE;
  /* Callers often repeat: main may call many functions once. */
  guint n_links = tables->entry ? MIN (tables->links->len, MOST_LINKS) : 0;
  for (guint i = 0; i < n_links; i++) {
    const PaGprofLink *link = get_link (tables, i);
    if (link->named == node && link->calls == row->calls.value
        && link->all_calls == row->all_calls.value && link->self == row->self.value * tables->scale)
      return TRUE;
  }
  return FALSE;
}

static void
close_links (PaGprofTables *tables, guint end, gboolean are_callers)
{
  for (; tables->first_open_link < end; tables->first_open_link++) {
    PaGprofLink *link = get_link (tables, tables->first_open_link);
    link->entry = tables->entry;
    link->is_caller = are_callers;
  }
}

void
pa_gprof_graph_end_entry (PaGprofTables *tables)
{
  if (!tables->entry && tables->first_open_link < tables->links->len)
    pa_profile_mark_cut_off (tables->profile, get_link (tables, tables->first_open_link)->place);
  close_links (tables, tables->links->len, FALSE);
  tables->entry = NULL;
}

static gboolean
could_call (const PaGprofLink *link, const PaGprofNode *callee)
{
  if (!pa_is_known (link->all_calls))
    return !pa_is_known (link->self) && (link->named == callee || callee->id.cycle);
  return link->named != callee && (link->all_calls == callee->calls || callee->id.cycle);
}

/* Where the rule between two entries is lost, the callers of the second are the last rows whose
 * counts make up its own. */
static guint
find_first_caller (const PaGprofTables *tables, const PaGprofNode *callee)
{
  double missing = callee->id.function ? callee->calls + pa_or_zero (callee->recursive_calls) : 0;
  guint first = tables->links->len;
  while (missing > 0 && first > tables->first_open_link
         && could_call (get_link (tables, first - 1), callee))
    missing -= get_link (tables, --first)->calls;
  return first;
}

static void
add_primary (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  PaGprofName name = row->name;
  if (!name.index && row->index.value <= G_MAXINT && pa_span_has_suffix (row->index.text, "]"))
    name.index = (guint)row->index.value;
  PaGprofNode *node = ensure_node (tables, &name, place);
  /* Entries come in the order of their indices. */
  const PaGprofNode *next = pa_gprof_graph_find (tables, name.index + 1);
  if (next)
    __builtin_prefetch (&next->entry_place);
  if (node->entry_place == PA_NOWHERE) {
    node->place = node->entry_place = place;
    node->self = row->self.value * tables->scale;
    node->children = row->children.value * tables->scale;
    node->share = row->share.value / 100;
    node->calls = row->calls.value;
    node->recursive_calls = row->recursive_calls.value;
    node->is_spontaneous = tables->is_spontaneous;
    pa_gprof_estimate_add (&tables->graph_estimate, node->self + node->children,
                           2 * pa_gprof_figure_get_error (row->self) * tables->scale, row->share);
  }
  if (!pa_is_known (node->self))
    tables->profile->flags |= PA_PROFILE_BROKEN_TIMER;
  if (tables->entry)
    close_links (tables, find_first_caller (tables, node), FALSE);
  tables->entry = node;
  tables->is_spontaneous = FALSE;
  close_links (tables, tables->links->len, TRUE);
}

static void
add_link (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  PaGprofLink link = {
    .named = ensure_node (tables, &row->name, place),
    .is_unlisted = row->name.is_unlisted,
    .place = place,
    .self = row->self.value * tables->scale,
    .children = row->children.value * tables->scale,
    .calls = row->calls.value,
    .all_calls = row->all_calls.value,
  };
  tables->has_unlisted |= link.is_unlisted;
  g_ptr_array_add (tables->links, pa_arena_dup (tables->arena, &link, sizeof link));
}

void
pa_gprof_graph_add (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  tables->profile->flags |= PA_PROFILE_CALL_GRAPH | PA_PROFILE_PROPAGATED;
  if (row->kind == PA_GPROF_PRIMARY) {
    add_primary (tables, row, place);
  } else if (row->kind == PA_GPROF_ARC) {
    add_link (tables, row, place);
  } else {
    pa_gprof_graph_end_entry (tables);
    tables->is_spontaneous = TRUE;
  }
}

/* A callee row shows a part of the callee's figures, and a member row all of them. A row that
 * enters a cycle shows the whole cycle's, which are no one function's. */
static void
learn_from_link (const PaGprofTables *tables, const PaGprofLink *link)
{
  PaGprofNode *node = link->named;
  gboolean is_member = !link->entry->id.function;
  if (link->is_caller || (node->id.cycle && !is_member))
    return;
  double part = is_member ? 1 : pa_ratio (link->calls, link->all_calls);
  if (!(part > node->seen_part) || part > 1)
    return;
  node->seen_part = part;
  node->place = link->place;
  node->calls = is_member ? link->calls : link->all_calls;
  if (part >= LARGE_PART || link->self + link->children >= SECONDS_WITH_DIGITS * tables->scale) {
    node->self = link->self / part;
    node->children = link->children / part;
  }
}

/* gprof leaves out the entry of a function that has neither calls nor time. */
static void
learn_of_lost_entries (PaGprofTables *tables)
{
  gboolean has_lost = FALSE;
  for (guint i = 0; i < tables->nodes->len; i++)
    has_lost |= ((const PaGprofNode *)tables->nodes->pdata[i])->entry_place == PA_NOWHERE;
  for (guint i = 0; has_lost && i < tables->links->len; i++) {
    const PaGprofLink *link = get_link (tables, i);
    if (!link->entry || link->named->entry_place != PA_NOWHERE)
      continue;
    learn_from_link (tables, link);
    gboolean had_entry = link->is_caller ? link->self + link->children > 0 : link->calls > 0;
    if (had_entry && !link->is_unlisted && !(tables->profile->flags & PA_PROFILE_BY_LINE))
      pa_profile_mark_cut_off (tables->profile, link->place);
  }
}

static void
apply_cycle (PaProfile *profile, const PaGprofNode *node)
{
  PaCycle *cycle = pa_profile_ensure_cycle (profile, node->id.cycle);
  cycle->self = node->self;
  cycle->inclusive = node->self + node->children;
  cycle->calls = node->calls;
  cycle->inner_calls = node->recursive_calls;
  cycle->place = node->place;
}

static void
apply_node (const PaProfile *profile, const PaGprofNode *node)
{
  PaFunction *function = node->id.function;
  if (profile->flags & PA_PROFILE_BY_LINE) {
    if (node->entry_place != PA_NOWHERE)
      pa_accumulate (&function->self, node->self);
  } else {
    function->self = node->self;
    function->inclusive = node->self + node->children;
  }
  if (pa_is_known (node->calls) || function->entry_place == PA_NOWHERE) {
    function->calls = node->calls;
    function->entry_place = node->entry_place;
    function->file = node->id.file;
    function->source_line = node->id.line;
  }
  if (node->recursive_calls > 0) {
    function->recursive_calls = node->recursive_calls;
    function->flags |= PA_FUNCTION_RECURSIVE;
  }
  if (node->is_spontaneous && !(profile->flags & PA_PROFILE_BY_LINE))
    function->flags |= PA_FUNCTION_SPONTANEOUS;
  function->cycle = MAX (function->cycle, node->id.cycle);
  pa_function_offer_row (function, node->place, node->self);
}

/* Each arc is printed twice, once in either entry; by line, it is printed so for each call site. */
static void
apply_link (PaProfile *profile, const PaGprofLink *link)
{
  const PaGprofIdentity *from = &(link->is_caller ? link->named : link->entry)->id;
  PaFunction *caller = from->function;
  PaFunction *callee = (link->is_caller ? link->entry : link->named)->id.function;
  if (!caller || !callee)
    return;
  PaArc *arc = pa_profile_ensure_arc (profile, caller, callee);
  PaPlace *place = link->is_caller ? &arc->caller_place : &arc->callee_place;
  *place = MIN (*place, link->place);
  if (!(profile->flags & PA_PROFILE_BY_LINE)) {
    arc->count = link->calls;
    arc->cost = link->self + link->children;
  } else if (link->is_caller || link->named->entry_place == PA_NOWHERE) {
    pa_accumulate (&arc->count, link->calls);
    if (from->file)
      pa_arc_offer_call_site (
          arc, pa_profile_intern_position (profile, pa_span (from->file), from->line), link->calls);
    if (caller == callee)
      callee->calls = MAX (callee->calls - link->calls, 0);
  }
  if (caller == callee)
    callee->recursive_calls = arc->count;
}

/* The rows of an entry name functions all over the profile, and a caller's row repeats an arc that
 * may be anywhere. Fetching those some rows ahead lets the waits overlap. */
static void
prefetch_links (const PaGprofTables *tables, guint i)
{
  const guint lead = 4;
  if (i + 4 * lead >= tables->links->len)
    return;
  __builtin_prefetch (get_link (tables, i + 4 * lead)->named);
  pa_function_prefetch (get_link (tables, i + 3 * lead)->named->id.function);
  for (guint depth = 0; depth < 3; depth++) {
    const PaGprofNode *entry = get_link (tables, i + (3 - depth) * lead)->entry;
    const PaArc *arc = entry && entry->id.function ? entry->id.function->callers : NULL;
    for (guint n = 0; arc && n < depth; n++)
      arc = arc->next_caller;
    __builtin_prefetch (arc);
  }
}

void
pa_gprof_graph_apply (PaGprofTables *tables)
{
  learn_of_lost_entries (tables);
  pa_gprof_match (tables);
  for (guint i = 0; i < tables->nodes->len; i++) {
    const PaGprofNode *node = g_ptr_array_index (tables->nodes, i);
    if (node->id.function)
      apply_node (tables->profile, node);
    else if (node->id.cycle)
      apply_cycle (tables->profile, node);
  }
  for (guint i = 0; i < tables->links->len; i++) {
    prefetch_links (tables, i);
    if (get_link (tables, i)->entry)
      apply_link (tables->profile, get_link (tables, i));
  }
}
