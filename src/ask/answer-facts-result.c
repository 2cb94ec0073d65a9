/* Properties of what a query comes to: its members, trees and gains. */
#include "ask/answer-draft.h"
#include "ask/answer-facts.h"
#include "ask/answer-figures.h"
#include "study/query-gain.h"
#include "study/query-metric.h"
#include "study/query-tree.h"
#include "study/site.h"

static PaDraft *
get_draft (const PaCall *call)
{
  return call->context;
}

static PaValue
get_tally_field (const PaCall *call)
{
  PaCall inner = *call;
  inner.self.object = get_draft (call)->tally;
  return inner.self.object ? pa_property_get_field (&inner) : pa_value_unknown ();
}

static PaMeasure
get_measure (const PaCall *call)
{
  return get_draft (call)->tally ? get_draft (call)->tally->measure : PA_MEASURE_SELF;
}

static PaValue
give_figure (const PaCall *call, PaMeasure measure, const char *metric, double value)
{
  static const PaType metric_types[] = { PA_TYPE_NUMBER, PA_TYPE_SHARE, PA_TYPE_BYTES,
                                         PA_TYPE_SECONDS };
  PaType type = pa_measure_is_cost (measure)             ? PA_TYPE_COST
                : measure == PA_MEASURE_SHARE_OF_CALLS   ? PA_TYPE_SHARE
                : measure == PA_MEASURE_METRIC && metric ? metric_types[pa_metric_get_kind (metric)]
                                                         : PA_TYPE_NUMBER;
  if (!pa_is_known (value))
    return pa_value_unknown ();
  return pa_call_give_text (call,
                            measure <= PA_MEASURE_CHILDREN
                                ? pa_draft_dup_amount (call->context, call->profile, value)
                                : pa_draft_dup_figure (call->context, call->profile, type, value));
}

static PaValue
get_figure (const PaCall *call)
{
  return give_figure (call, get_measure (call), get_draft (call)->asking.query->metric,
                      call->argument.number);
}

static PaValue
get_amount (const PaCall *call)
{
  return give_figure (call, PA_MEASURE_SELF, NULL, call->self.number);
}

static PaValue
get_metric_figure (const PaCall *call)
{
  const PaItem *item = call->self.object;
  return give_figure (call, PA_MEASURE_METRIC,
                      item->name ? item->name : get_draft (call)->asking.query->metric,
                      item->values[PA_MEASURE_METRIC]);
}

static PaValue
get_formula (const PaCall *call)
{
  const char *metric = get_draft (call)->asking.query->metric;
  return pa_call_give_text (call, metric ? pa_metric_dup_formula (call->profile, metric) : NULL);
}

static PaValue
get_item (const PaCall *call)
{
  const char *metric = get_draft (call)->asking.query->metric;
  return pa_value_object (call->study, call->property->owner == PA_TYPE_PROFILE
                                           ? pa_item_new_run (call->scratch, call->study, metric)
                                           : pa_item_new_function (call->scratch, call->study,
                                                                   call->self.function, metric));
}

static PaValue
get_arc_item (const PaCall *call)
{
  const PaArc *arc = call->self.arc;
  return pa_value_object (call->study,
                          pa_item_new_arc (call->scratch, call->profile, arc,
                                           call->property->detail ? arc->callee : arc->caller));
}

static PaValue
get_value (const PaCall *call)
{
  return pa_value_number (((const PaItem *)call->self.object)->values[get_measure (call)]);
}

static PaValue
get_is_near (const PaCall *call)
{
  return pa_value_truth (pa_item_is_near (call->profile, call->self.object, call->argument.object,
                                          get_measure (call)));
}

static PaValue
get_position (const PaCall *call)
{
  const PaSourcePosition *position = ((const PaItem *)call->self.object)->position;
  return pa_call_give_text (call, position && position->file
                                      ? g_strdup_printf ("%s:%u", position->file, position->line)
                                      : NULL);
}

static PaValue
get_item_rank (const PaCall *call)
{
  return pa_value_number (((const PaItem *)call->self.object)->rank);
}

static PaValue
get_item_depth (const PaCall *call)
{
  return pa_value_number (((const PaItem *)call->self.object)->depth);
}

static PaValue
get_is_repeat (const PaCall *call)
{
  return pa_value_truth (((const PaItem *)call->self.object)->is_repeat);
}

static PaValue
get_cost_apart (const PaCall *call)
{
  return pa_value_number (
      pa_asking_get_cost_apart (&get_draft (call)->asking, call->self.function));
}

static PaValue
get_tree (const PaCall *call)
{
  PaDraft *draft = get_draft (call);
  const GPtrArray *named = draft->asking.query->functions;
  guint most = (guint)CLAMP (call->argument.number, 0, G_MAXUINT16);
  return pa_call_give_list (call, pa_query_dup_tree (call->scratch, call->study,
                                                     named->len > 0 ? named->pdata[0] : NULL, most,
                                                     &draft->is_tree_whole));
}

static PaValue
get_path (const PaCall *call)
{
  return pa_call_give_list (call, pa_query_dup_path (call->scratch, call->study,
                                                     call->argument.function, call->self.function));
}

static PaValue
get_gain (const PaCall *call)
{
  PaDraft *draft = get_draft (call);
  if (!draft->tally)
    return pa_value_unknown ();
  double cores = call->property->argument ? call->argument.number : draft->asking.query->cores;
  PaGain *gain = pa_gain_new (&draft->asking, draft->tally, call->property->detail != 0,
                              cores > 0 ? cores : INFINITY);
  g_ptr_array_add (draft->gains, gain);
  return pa_value_object (call->study, gain);
}

/* "1 / ((1 − 0.401) + 0.401 / 2)" */
static PaValue
get_arithmetic (const PaCall *call)
{
  const PaGain *gain = call->self.object;
  g_autoptr (GString) parts = g_string_new (NULL);
  for (guint i = 0; i < gain->terms->len; i++) {
    const PaGainTerm *term = gain->terms->pdata[i];
    if (isfinite (term->factor) && term->share > 0)
      g_string_append_printf (parts, " + %s / %s", pa_figure_digits (term->share, 3).text,
                              pa_figure_digits (term->factor, 3).text);
  }
  PaFigure share = pa_figure_digits (gain->share, gain->share > 0.99 ? 4 : 3);
  return pa_call_give_text (call, parts->len > 0
                                      ? g_strdup_printf ("1 / ((1 − %s)%s)", share.text, parts->str)
                                      : g_strdup_printf ("1 / (1 − %s)", share.text));
}

static PaValue
get_is_parallel (const PaCall *call)
{
  return pa_value_truth (((const PaGainTerm *)call->self.object)->change->is_parallel);
}

static PaValue
get_is_rest (const PaCall *call)
{
  const PaSpeedup *change = ((const PaGainTerm *)call->self.object)->change;
  return pa_value_truth (!change->function && change->part == PA_PART_REST);
}

#define Q PA_TYPE_QUESTION
#define ITEM PA_TYPE_ITEM
#define ITEMS PA_LIST_OF (PA_TYPE_ITEM)
#define GAIN PA_TYPE_GAIN
#define TERM PA_TYPE_GAIN_TERM
#define COST PA_TYPE_COST
#define NUMBER PA_TYPE_NUMBER
#define TEXT PA_TYPE_TEXT
#define TRUTH PA_TYPE_TRUTH
#define TALLY(member) .get = get_tally_field, .detail = G_STRUCT_OFFSET (PaTally, member)
#define VALUE(measure) PA_FIELD (PaItem, values[PA_MEASURE_##measure])

/* Those without a description are as in study/query-list.h, query-item.h and query-gain.h. */
const PaProperty pa_answer_result_facts[] = {
  { Q, "members", ITEMS, TALLY (members) },
  { Q, "chosen", ITEMS, TALLY (chosen) },
  { Q, "ties", ITEMS, TALLY (ties) },
  { Q, "unmeasured", NUMBER, TALLY (n_unmeasured) },
  { Q, "sum", NUMBER, TALLY (sum) },
  { Q, "joint", COST, TALLY (joint) },
  { Q, "figure", TEXT, "a value by its measure, in words", .get = get_figure, .argument = NUMBER },
  { Q, "formula", TEXT, "of its metric", .get = get_formula },
  { Q, "tree", ITEMS, "so many rows of the call tree", .get = get_tree, .argument = NUMBER },
  { Q, "is_tree_whole", TRUTH, PA_FLAG (PaDraft, is_tree_whole) },
  { Q, "gain", GAIN, "with callees, unless it says otherwise", .get = get_gain, .detail = TRUE },
  { Q, "own_gain", GAIN, "without them", .get = get_gain },
  { Q, "gain_on", GAIN, "on so many cores", .get = get_gain, .detail = TRUE, .argument = NUMBER },

  { COST, "amount", TEXT, "with its share", .get = get_amount },
  { PA_TYPE_PROFILE, "item", ITEM, "the run's", .get = get_item },
  { PA_TYPE_FUNCTION, "item", ITEM, .get = get_item },
  { PA_TYPE_FUNCTION, "cost_apart", COST, .get = get_cost_apart },
  { PA_TYPE_FUNCTION, "path_from", ITEMS, .get = get_path, .argument = PA_TYPE_FUNCTION },
  { PA_TYPE_FUNCTION, "path_from_top", ITEMS, .get = get_path },
  { PA_TYPE_ARC, "caller_item", ITEM, .get = get_arc_item },
  { PA_TYPE_ARC, "callee_item", ITEM, .get = get_arc_item, .detail = TRUE },

  { ITEM, "function", PA_TYPE_FUNCTION, PA_FIELD (PaItem, function) },
  { ITEM, "arc", PA_TYPE_ARC, PA_FIELD (PaItem, arc) },
  { ITEM, "site", PA_TYPE_SITE, PA_FIELD (PaItem, site) },
  { ITEM, "name", TEXT, PA_FIELD (PaItem, name) },
  { ITEM, "position", TEXT, .get = get_position },
  { ITEM, "line", PA_TYPE_LINE, PA_FIELD (PaItem, place) },
  { ITEM, "rank", NUMBER, .get = get_item_rank },
  { ITEM, "depth", NUMBER, .get = get_item_depth },
  { ITEM, "is_repeat", TRUTH, .get = get_is_repeat },
  { ITEM, "value", NUMBER, "by the query's measure", .get = get_value },
  { ITEM, "is_near", TRUTH, .get = get_is_near, .argument = ITEM },
  { ITEM, "self", COST, VALUE (SELF) },
  { ITEM, "total", COST, VALUE (TOTAL) },
  { ITEM, "children", COST, VALUE (CHILDREN) },
  { ITEM, "calls", NUMBER, VALUE (CALLS) },
  { ITEM, "recursive_calls", NUMBER, VALUE (RECURSIVE_CALLS) },
  { ITEM, "self_per_call", COST, VALUE (SELF_PER_CALL) },
  { ITEM, "total_per_call", COST, VALUE (TOTAL_PER_CALL) },
  { ITEM, "calls_per_call", NUMBER, VALUE (CALLS_PER_CALL) },
  { ITEM, "share_of_calls", PA_TYPE_SHARE, VALUE (SHARE_OF_CALLS) },
  { ITEM, "samples", NUMBER, VALUE (SAMPLES) },
  { ITEM, "metric", NUMBER, VALUE (METRIC) },
  { ITEM, "rate", PA_TYPE_SHARE, "that, as a share", VALUE (METRIC) },
  { ITEM, "metric_figure", TEXT, "that in words", .get = get_metric_figure },

  { GAIN, "terms", PA_LIST_OF (TERM), PA_FIELD (PaGain, terms) },
  { GAIN, "share", PA_TYPE_SHARE, PA_FIELD (PaGain, share) },
  { GAIN, "factor", NUMBER, PA_FIELD (PaGain, factor) },
  { GAIN, "goal", NUMBER, PA_FIELD (PaGain, goal) },
  { GAIN, "needed", NUMBER, PA_FIELD (PaGain, needed) },
  { GAIN, "overlaps", TRUTH, PA_FLAG (PaGain, overlaps) },
  { GAIN, "arithmetic", TEXT, "Amdahl's law with its figures", .get = get_arithmetic },
  { TERM, "functions", PA_LIST_OF (PA_TYPE_FUNCTION), PA_FIELD (PaGainTerm, functions) },
  { TERM, "share", PA_TYPE_SHARE, PA_FIELD (PaGainTerm, share) },
  { TERM, "factor", NUMBER, "unknown where it is removed", PA_FIELD (PaGainTerm, factor) },
  { TERM, "has_callees", TRUTH, PA_FLAG (PaGainTerm, has_callees) },
  { TERM, "is_parallel", TRUTH, .get = get_is_parallel },
  { TERM, "is_rest", TRUTH, .get = get_is_rest },
  { 0 },
};
