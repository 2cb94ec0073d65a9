/* Properties of heap snapshots, of the sites in their trees, and of trends. */
#include "lang/facts/tables.h"
#include "study/site.h"

typedef enum { LARGEST, MARKED, REFERENCE, LAST } Pick;
typedef enum { HEAP, STACKS } Curve;

static PaValue
get_snapshot (const PaCall *call)
{
  static const PaSnapshot *(*const pickers[]) (const PaProfile *) = {
    [LARGEST] = pa_heap_get_largest,
    [MARKED] = pa_heap_get_marked,
    [REFERENCE] = pa_heap_get_reference,
    [LAST] = pa_heap_get_last,
  };
  return pa_value_object (call->study, pickers[call->property->detail](call->profile));
}

static PaValue
keep_trend (const PaCall *call, const GArray *series)
{
  PaTrend *trend = pa_arena_new0 (call->scratch, PaTrend);
  *trend = pa_trend_measure (series);
  return pa_value_object (call->study, trend);
}

static PaValue
get_profile_trend (const PaCall *call)
{
  g_autoptr (GArray) series = call->property->detail == HEAP ? pa_series_new_heap (call->profile)
                                                             : pa_series_new_stacks (call->profile);
  return keep_trend (call, series);
}

static PaValue
get_traffic (const PaCall *call)
{
  const PaSnapshot *last = pa_heap_get_last (call->profile);
  gboolean counts_bytes = g_strcmp0 (call->profile->time_unit, "B") == 0;
  return pa_value_number (last && counts_bytes ? last->time : PA_UNKNOWN);
}

static PaValue
get_number (const PaCall *call)
{
  const PaSnapshot *snapshot = call->self.object;
  return pa_value_number (snapshot->number);
}

static PaValue
get_is_marked (const PaCall *call)
{
  const PaSnapshot *snapshot = call->self.object;
  return pa_value_truth (snapshot->is_marked_peak);
}

static PaValue
get_snapshot_tree (const PaCall *call)
{
  const PaSnapshot *snapshot = call->self.object;
  return pa_value_object (call->study,
                          pa_site_new (call->scratch, snapshot->tree, snapshot->total));
}

static PaValue
get_metric_tree (const PaCall *call)
{
  const PaMetric *metric = call->self.object;
  return pa_value_object (call->study, pa_site_new (call->scratch, metric->tree, metric->total));
}

static PaValue
get_step (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_site_step (call->scratch, call->self.object,
                                        (PaSiteStep)call->property->detail, call->argument.group));
}

static PaValue
get_parts (const PaCall *call)
{
  g_autoptr (GPtrArray) parts = pa_site_dup_parts (call->scratch, call->self.object);
  PaListBuilder list = { 0 };
  for (guint i = 0; i < parts->len; i++) {
    const PaSite *part = g_ptr_array_index (parts, i);
    pa_list_builder_add (&list, pa_value_object (call->study, part), part->holding.bytes);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_route (const PaCall *call)
{
  return pa_call_give_list (call, pa_site_dup_route (call->self.object));
}

static PaValue
get_beneath (const PaCall *call)
{
  const PaSite *site = call->self.object;
  PaNode *row = pa_site_find_beneath (site, call->argument.group, call->property->detail != 0);
  return pa_value_object (call->study, pa_site_new_row (call->scratch, site, row));
}

static PaValue
get_moved (const PaCall *call)
{
  const PaSnapshot *snapshot = call->argument.object;
  return pa_value_object (call->study, pa_site_move (call->scratch, call->self.object,
                                                     snapshot->tree, snapshot->total));
}

static PaValue
get_gain (const PaCall *call)
{
  const PaSite *site = call->self.object;
  const PaSite *before = get_moved (call).object;
  return pa_value_number (before ? site->holding.bytes - before->holding.bytes : PA_UNKNOWN);
}

static PaValue
get_site_trend (const PaCall *call)
{
  g_autoptr (GArray) series = pa_site_new_series (call->self.object, call->profile);
  return keep_trend (call, series);
}

static PaValue
get_site_share (const PaCall *call)
{
  const PaSite *site = call->self.object;
  return pa_value_number (pa_ratio (site->holding.bytes, site->total));
}

static PaValue
get_site_line (const PaCall *call)
{
  const PaNode *row = ((const PaSite *)call->self.object)->holding.node;
  return pa_value_line (call->study, row ? row->place : PA_NOWHERE);
}

static PaValue
get_head_line (const PaCall *call)
{
  const PaNode *row = ((const PaSite *)call->self.object)->holding.node;
  while (row && row->function)
    row = row->parent;
  return pa_value_line (call->study, row ? row->place : PA_NOWHERE);
}

static PaValue
get_site_depth (const PaCall *call)
{
  const PaNode *row = ((const PaSite *)call->self.object)->holding.node;
  double depth = row ? 0 : PA_UNKNOWN;
  for (; row && row->parent; row = row->parent)
    depth++;
  return pa_value_number (depth);
}

PA_DEFINE_WORDS (get_shapes, PA_SHAPE_NAMES)
PA_DEFINE_WORDS (get_time_units, "i", "ms", "B")

static PaValue
get_shape (const PaCall *call)
{
  return pa_value_object (NULL, get_shapes ()[((const PaTrend *)call->self.object)->shape]);
}

static PaValue
get_trend_count (const PaCall *call)
{
  return pa_value_number (G_STRUCT_MEMBER (guint, call->self.object, call->property->detail));
}

static PaValue
get_climb_trees (const PaCall *call)
{
  const PaTrend *trend = call->self.object;
  const GPtrArray *snapshots = call->profile->snapshots;
  PaListBuilder list = { 0 };
  for (guint i = 0; trend->start.snapshot && i < snapshots->len; i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (snapshots, i);
    if (snapshot->tree && snapshot->number >= trend->start.snapshot->number
        && snapshot->number <= trend->top.snapshot->number)
      pa_list_builder_add (&list, pa_value_object (call->study, snapshot), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_point (const PaCall *call)
{
  const PaPoint *point = G_STRUCT_MEMBER_P (call->self.object, call->property->detail);
  return pa_value_object (call->study, point->snapshot ? point : NULL);
}

#define PROFILE PA_TYPE_PROFILE
#define SNAPSHOT PA_TYPE_SNAPSHOT
#define SITE PA_TYPE_SITE
#define TREND PA_TYPE_TREND
#define POINT PA_TYPE_POINT
#define BYTES PA_TYPE_BYTES
#define PICK(pick) .get = get_snapshot, .detail = (pick)
#define STEP(step) .get = get_step, .detail = (step), .argument = PA_TYPE_GROUP
#define COUNT(member) .get = get_trend_count, .detail = G_STRUCT_OFFSET (PaTrend, member)
#define AT(member) .get = get_point, .detail = G_STRUCT_OFFSET (PaTrend, member)

const PaProperty pa_heap_facts[] = {
  { PROFILE, "snapshots", PA_LIST_OF (SNAPSHOT), "in order of time; heaptrack has one, its peak",
    PA_FIELD (PaProfile, snapshots) },
  { PROFILE, "largest", SNAPSHOT, "the largest snapshot", PICK (LARGEST) },
  { PROFILE, "marked", SNAPSHOT, "the one that the profiler marks as the peak", PICK (MARKED) },
  { PROFILE, "reference", SNAPSHOT, "the largest with a tree, which functions' costs are from",
    PICK (REFERENCE) },
  { PROFILE, "final", SNAPSHOT, "the last snapshot", PICK (LAST) },
  { PROFILE, "time_unit", PA_TYPE_TEXT, "of the snapshots: `i`, `ms` or `B`",
    PA_FIELD (PaProfile, time_unit), .get_words = get_time_units },
  { PROFILE, "traffic", BYTES, "all allocated plus all freed, where that is the snapshots' clock",
    .get = get_traffic },
  { PROFILE, "heap_trend", TREND, "of the heap with its overhead", .get = get_profile_trend,
    .detail = HEAP },
  { PROFILE, "stack_trend", TREND, "of the stacks", .get = get_profile_trend, .detail = STACKS },
  { PA_TYPE_METRIC, "tree", SITE, "all of heaptrack's backtraces for it", .get = get_metric_tree },

  { SNAPSHOT, "number", PA_TYPE_NUMBER, "as in the report", .get = get_number },
  { SNAPSHOT, "time", PA_TYPE_NUMBER, "in the profile's `time_unit`", PA_FIELD (PaSnapshot, time) },
  { SNAPSHOT, "total", BYTES, "heap, overhead and stacks", PA_FIELD (PaSnapshot, total) },
  { SNAPSHOT, "heap", BYTES, "what the program asked for", PA_FIELD (PaSnapshot, heap) },
  { SNAPSHOT, "extra", BYTES, "block headers and padding", PA_FIELD (PaSnapshot, extra) },
  { SNAPSHOT, "stacks", BYTES, "0 where they were not measured", PA_FIELD (PaSnapshot, stacks) },
  { SNAPSHOT, "is_marked", PA_TYPE_TRUTH, "as the peak", .get = get_is_marked },
  { SNAPSHOT, "tree", SITE, "all of its heap, if it is a detailed one", .get = get_snapshot_tree },
  { SNAPSHOT, "line", PA_TYPE_LINE, "its row", PA_FIELD (PaSnapshot, place) },
  { SNAPSHOT, "extra_line", PA_TYPE_LINE, "states `extra`", PA_FIELD (PaSnapshot, extra_place) },
  { SNAPSHOT, "stacks_line", PA_TYPE_LINE, "states `stacks`", PA_FIELD (PaSnapshot, stacks_place) },

  { SITE, "bytes", BYTES, "what its rows hold together", PA_FIELD (PaSite, holding.bytes) },
  { SITE, "amount", PA_TYPE_NUMBER, "the same, in the tree of a metric that counts",
    PA_FIELD (PaSite, holding.bytes) },
  { SITE, "share", PA_TYPE_SHARE, "of its snapshot's or metric's total", .get = get_site_share },
  { SITE, "function", PA_TYPE_FUNCTION, "of its largest row", PA_FIELD (PaSite, function) },
  { SITE, "line", PA_TYPE_LINE, "its largest row", .get = get_site_line },
  { SITE, "head_line", PA_TYPE_LINE, "heads the stack of that row: a loss record, a thread",
    .get = get_head_line },
  { SITE, "depth", PA_TYPE_NUMBER, "of that row; 1 called the allocator", .get = get_site_depth },
  { SITE, "parts", PA_LIST_OF (SITE), "its rows by function, largest first", .get = get_parts },
  { SITE, "route", PA_LIST_OF (PA_TYPE_FUNCTION),
    "its callers outwards, for as long as one has 80% of its bytes", .get = get_route },
  { SITE, "past", SITE,
    "from its rows outwards, the first frames outside the group; failing those, the user's last",
    STEP (PA_SITE_PAST) },
  { SITE, "owners", SITE, "likewise, the first frames outside the group that are the user's",
    STEP (PA_SITE_OWNERS) },
  { SITE, "nearest", SITE, "likewise, the first frames that are in the group",
    STEP (PA_SITE_NEAREST) },
  { SITE, "stranded", SITE, "the last frames of the stacks that never leave the group",
    STEP (PA_SITE_STRANDED) },
  { SITE, "only", SITE, "its rows that are in the group", STEP (PA_SITE_ONLY) },
  { SITE, "via", SITE, "its rows that allocate through a member of the group", STEP (PA_SITE_VIA) },
  { SITE, "avoiding", SITE, "its rows that do not", STEP (PA_SITE_AVOIDING) },
  { SITE, "innermost", SITE,
    "the member nearest to the allocator that its largest row goes through", .get = get_beneath,
    .detail = TRUE, .argument = PA_TYPE_GROUP },
  { SITE, "outermost", SITE, "likewise, the member nearest to the row", .get = get_beneath,
    .detail = FALSE, .argument = PA_TYPE_GROUP },
  { SITE, "at", SITE, "the same site in another snapshot", .get = get_moved, .argument = SNAPSHOT },
  { SITE, "gain_since", BYTES, "how much more it holds than in another snapshot", .get = get_gain,
    .argument = SNAPSHOT },
  { SITE, "trend", TREND, "over the snapshots that have a tree", .get = get_site_trend },

  { TREND, "shape", PA_TYPE_TEXT,
    "`growing`, `spike`, `released`, `level`, `irregular` or `unknown`", .get = get_shape,
    .get_words = get_shapes },
  { TREND, "points", PA_TYPE_NUMBER, "how many snapshots it is made of", COUNT (n_points) },
  { TREND, "peak", POINT, "the highest point", AT (peak) },
  { TREND, "after_peak", POINT, "the next point", AT (after_peak) },
  { TREND, "drop", BYTES, "from `peak` to `after_peak`", PA_FIELD (PaTrend, drop) },
  { TREND, "final", POINT, "the last point", AT (last) },
  { TREND, "typical", POINT, "the median over time", AT (typical) },
  { TREND, "filled", POINT, "the first point within a tenth of the peak", AT (filled) },
  { TREND, "filled_at", PA_TYPE_SHARE, "how far into the run that is",
    PA_FIELD (PaTrend, filled_at) },
  { TREND, "time_full", PA_TYPE_SHARE, "how much of the run is within a tenth of the peak",
    PA_FIELD (PaTrend, time_full) },
  { TREND, "time_high", PA_TYPE_SHARE, "how much is nearer to the peak than to `typical`",
    PA_FIELD (PaTrend, time_high) },
  { TREND, "top", POINT, "the highest point in the last third, where the climb ends", AT (top) },
  { TREND, "top_at", PA_TYPE_SHARE, "how far into the run that is", PA_FIELD (PaTrend, top_at) },
  { TREND, "start", POINT,
    "on the curve's floor, a tenth into the climb, or where a late one begins", AT (start) },
  { TREND, "onset", PA_TYPE_SHARE,
    "how far into the run a late climb begins; unknown for any other", PA_FIELD (PaTrend, onset) },
  { TREND, "rise", BYTES, "from `start` to `top`", PA_FIELD (PaTrend, rise) },
  { TREND, "trees", PA_LIST_OF (SNAPSHOT), "the snapshots from `start` to `top` that have a tree",
    .get = get_climb_trees },
  { TREND, "growth", BYTES, "what the floor would gain over the climb, at its later pace",
    PA_FIELD (PaTrend, growth) },
  { TREND, "steadiness", PA_TYPE_SHARE, "the slowest stretch of the later climb against the mean",
    PA_FIELD (PaTrend, steadiness) },
  { TREND, "rises", PA_TYPE_NUMBER, "how often the floor rises in the later climb",
    COUNT (n_rises) },
  { TREND, "last_step", BYTES, "by how much the peak beat the record before it",
    PA_FIELD (PaTrend, last_step) },
  { TREND, "doublings", PA_TYPE_NUMBER,
    "records in a row up to the peak that each gained 1.5 to 2 times as much as the one before",
    COUNT (n_doublings) },

  { POINT, "bytes", BYTES, "the trend's value there", PA_FIELD (PaPoint, bytes) },
  { POINT, "snapshot", SNAPSHOT, "that it is from", PA_FIELD (PaPoint, snapshot) },
  { POINT, "line", PA_TYPE_LINE, "the row that shows it", PA_FIELD (PaPoint, place) },
  { 0 },
};
