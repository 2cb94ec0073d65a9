/* Collects the members of each kind of set. */
#include "study/query-set.h"

#include "model/heap.h"
#include "study/cycle.h"
#include "study/path.h"
#include "study/query-metric.h"
#include "study/site.h"

static const PaProfile *
get_profile (const PaAsking *asking)
{
  return pa_study_get_profile (asking->study);
}

static gboolean
has (const GPtrArray *functions, const PaFunction *function)
{
  return g_ptr_array_find ((GPtrArray *)functions, function, NULL);
}

static PaOwners
get_owner (const PaStudy *study, const PaFunction *function)
{
  if (function->flags & PA_FUNCTION_KERNEL)
    return PA_OWNER_KERNEL;
  return pa_study_is_users (study, function) ? PA_OWNER_USER : PA_OWNER_LIBRARY;
}

static const char *
get_library (const PaFunction *function)
{
  const char *slash = function->object ? strrchr (function->object, '/') : NULL;
  return slash ? slash + 1 : function->object;
}

/* "libc" is libc.so.6 and libc-2.31.so, but not libcrypto.so. */
static gboolean
is_in_library (const PaFunction *function, const char *name)
{
  const char *own = get_library (function);
  if (own && g_str_has_prefix (own, "lib") && g_ascii_strncasecmp (name, "lib", 3) != 0)
    own += strlen ("lib");
  return own && g_ascii_strncasecmp (own, name, strlen (name)) == 0
         && !g_ascii_isalpha (own[strlen (name)]);
}

/* What only set-up calls is set-up too. */
static gboolean
is_setup (const PaAsking *asking, const PaFunction *function)
{
  if (!asking->query->skips_setup || !asking->setup)
    return FALSE;
  const PaArc *arc = function->callers;
  while (arc && pa_group_has (asking->setup, arc->caller))
    arc = arc->next_caller;
  return pa_group_has (asking->setup, function) || (function->callers && !arc);
}

static gboolean
passes (const PaAsking *asking, const PaFunction *function)
{
  const PaQuery *query = asking->query;
  return !has (query->except, function) && !is_setup (asking, function)
         && (!query->owners || query->owners & get_owner (asking->study, function))
         && (!query->library || is_in_library (function, query->library));
}

GPtrArray *
pa_asking_dup_excepted (const PaAsking *asking)
{
  GPtrArray *excepted = g_ptr_array_copy (asking->query->except, NULL, NULL);
  if (asking->query->skips_setup && asking->setup)
    g_ptr_array_extend (excepted, asking->setup->members, NULL, NULL);
  return excepted;
}

static void
add_function (const PaAsking *asking, GPtrArray *items, const PaFunction *function)
{
  if (passes (asking, function))
    g_ptr_array_add (items, pa_item_new_function (asking->arena, asking->study, function,
                                                  asking->query->metric));
}

static void
add_named (const PaAsking *asking, GPtrArray *items)
{
  for (guint i = 0; i < asking->query->functions->len; i++)
    add_function (asking, items, asking->query->functions->pdata[i]);
}

static gboolean
is_listed (const PaAsking *asking, const PaFunction *function)
{
  return !(pa_study_get_roles (asking->study, function) & PA_ROLE_PROFILER);
}

static void
add_functions (const PaAsking *asking, GPtrArray *items)
{
  const GPtrArray *functions = get_profile (asking)->functions;
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    if (is_listed (asking, function) && (asking->query->set != PA_SET_LEAVES || !function->callees))
      add_function (asking, items, function);
  }
}

static void
add_recursive (const PaAsking *asking, GPtrArray *items)
{
  const GPtrArray *all = get_profile (asking)->functions, *named = asking->query->functions;
  g_autoptr (GPtrArray) cycles = pa_study_find_cycles (asking->study, all);
  g_autoptr (GHashTable) in_cycle = g_hash_table_new (NULL, NULL);
  /* The arcs of different stacks can close a circle that no stack went round. */
  for (guint i = 0; i < cycles->len && !(get_profile (asking)->flags & PA_PROFILE_STACKS); i++) {
    const GPtrArray *members = ((const PaGroup *)cycles->pdata[i])->members;
    for (guint k = 0; k < members->len; k++)
      g_hash_table_add (in_cycle, members->pdata[k]);
  }
  for (guint i = 0; i < all->len; i++) {
    const PaFunction *function = all->pdata[i];
    if ((function->flags & PA_FUNCTION_RECURSIVE || function->recursive_calls > 0 || function->cycle
         || g_hash_table_contains (in_cycle, function))
        && !(function->flags & PA_FUNCTION_UNRESOLVED)
        && (named->len == 0 || has (named, function)))
      add_function (asking, items, function);
  }
}

static void
add_arcs (const PaAsking *asking, GPtrArray *items)
{
  const GPtrArray *named = asking->query->functions;
  PaDirection direction = asking->query->set == PA_SET_CALLERS ? PA_TO_CALLERS : PA_TO_CALLEES;
  const GPtrArray *arcs =
      named->len > 0 ? pa_study_get_arcs (asking->study, named->pdata[0], direction) : named;
  for (guint i = 0; i < arcs->len; i++) {
    const PaArc *arc = arcs->pdata[i];
    const PaFunction *far = direction == PA_TO_CALLERS ? arc->caller : arc->callee;
    if (passes (asking, far) && (named->len == 1 || has (named, far)))
      g_ptr_array_add (items, pa_item_new_arc (asking->arena, get_profile (asking), arc, far));
  }
}

static PaItem *
add_cost (const PaAsking *asking, GPtrArray *items, const char *name, PaPlace place, double cost)
{
  PaItem *item = pa_item_new (asking->arena, name, place);
  item->values[PA_MEASURE_SELF] = cost;
  item->values[PA_MEASURE_SAMPLES] = round (pa_profile_samples (get_profile (asking), cost));
  g_ptr_array_add (items, item);
  return item;
}

static const char *
get_holder (const PaAsking *asking, const PaFunction *function)
{
  if (asking->query->set == PA_SET_LIBRARIES)
    return get_library (function);
  PaOwners owner = get_owner (asking->study, function);
  return owner == PA_OWNER_USER ? "user" : owner == PA_OWNER_KERNEL ? "kernel" : "library";
}

/* Each has the row of its costliest function. */
static void
add_holders (const PaAsking *asking, GPtrArray *items)
{
  const GPtrArray *ranking = get_profile (asking)->ranking;
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < ranking->len; i++) {
    const PaFunction *function = ranking->pdata[i];
    const char *name = passes (asking, function) ? get_holder (asking, function) : NULL;
    PaItem *item = name ? g_hash_table_lookup (by_name, name) : NULL;
    if (item) {
      item->values[PA_MEASURE_SELF] += function->self;
      item->values[PA_MEASURE_SAMPLES] +=
          round (pa_profile_samples (get_profile (asking), function->self));
    } else if (name) {
      g_hash_table_insert (by_name, (gpointer)name,
                           add_cost (asking, items, name, function->place, function->self));
    }
  }
}

static void
add_sites (const PaAsking *asking, GPtrArray *items)
{
  const PaSnapshot *snapshot = pa_heap_get_reference (get_profile (asking));
  if (!snapshot || !asking->wrappers || asking->query->metric) {
    add_functions (asking, items);
    return;
  }
  const PaSite *all = pa_site_new (asking->arena, snapshot->tree, snapshot->total);
  PaSiteStep step = asking->query->owners == PA_OWNER_USER ? PA_SITE_OWNERS : PA_SITE_PAST;
  g_autoptr (GPtrArray) parts =
      pa_site_dup_parts (asking->arena, pa_site_step (asking->arena, all, step, asking->wrappers));
  for (guint i = 0; i < parts->len; i++) {
    const PaSite *site = parts->pdata[i];
    const PaNode *node = site->holding.node;
    if (!site->function || !passes (asking, site->function))
      continue;
    PaItem *item = add_cost (asking, items, NULL, node->place, site->holding.bytes);
    item->function = site->function;
    item->site = site;
    item->position = node->call_site;
  }
}

static void
add_threads (const PaAsking *asking, GPtrArray *items)
{
  const GPtrArray *threads = get_profile (asking)->threads;
  for (guint i = 0; i < threads->len; i++) {
    const PaThread *thread = threads->pdata[i];
    add_cost (asking, items, thread->name, thread->place, thread->cost);
  }
}

static void
add_lines (const PaAsking *asking, GPtrArray *items)
{
  const GArray *costs = get_profile (asking)->source_costs;
  const GPtrArray *named = asking->query->functions;
  for (guint i = 0; i < costs->len; i++) {
    const PaSourceCost *cost = &g_array_index (costs, PaSourceCost, i);
    if ((cost->function && !passes (asking, cost->function))
        || (named->len > 0 && !has (named, cost->function)))
      continue;
    PaItem *item = add_cost (asking, items, NULL, cost->place, cost->self);
    item->function = cost->function;
    PaSourcePosition position = { cost->file, cost->line, NULL };
    item->position = pa_arena_dup (asking->arena, &position, sizeof position);
  }
}

static void
add_run (const PaAsking *asking, GPtrArray *items)
{
  g_ptr_array_add (items, pa_item_new_run (asking->arena, asking->study, asking->query->metric));
}

static void
add_counters (const PaAsking *asking, GPtrArray *items)
{
  g_autoptr (GPtrArray) names = pa_metrics_dup_names (get_profile (asking));
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (items, pa_item_new_run (asking->arena, asking->study, names->pdata[i]));
}

GPtrArray *
pa_asking_dup_members (const PaAsking *asking)
{
  static void (*const adders[]) (const PaAsking *asking, GPtrArray *items) = {
    [PA_SET_FUNCTIONS] = add_functions,
    [PA_SET_NAMED] = add_named,
    [PA_SET_RUN] = add_run,
    [PA_SET_CALLERS] = add_arcs,
    [PA_SET_CALLEES] = add_arcs,
    [PA_SET_RECURSIVE] = add_recursive,
    [PA_SET_LEAVES] = add_functions,
    [PA_SET_LIBRARIES] = add_holders,
    [PA_SET_OWNERS] = add_holders,
    [PA_SET_SITES] = add_sites,
    [PA_SET_THREADS] = add_threads,
    [PA_SET_LINES] = add_lines,
    [PA_SET_COUNTERS] = add_counters,
  };
  GPtrArray *items = g_ptr_array_new ();
  adders[asking->query->set](asking, items);
  return items;
}
