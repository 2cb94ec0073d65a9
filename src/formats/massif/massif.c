/* Reads the labels of massif's trees, and finishes a profile of either form. */
#include "formats/massif/massif.h"

#include "base/i18n.h"
#include "formats/stack-frame.h"

const PaFormat pa_massif_format = {
  .name = "massif",
  .tool = "massif",
  .traits = PA_TRAIT_HEAP | PA_TRAIT_SNAPSHOTS,
  .metrics = (const char *const[]){ PA_METRIC_CHARTED_PEAK, NULL },
  .columns =
      (const char *const[PA_N_CELL_KINDS]){
          [PA_CELL_INDEX] = "n",
          [PA_CELL_TIME] = "time",
          [PA_CELL_TOTAL] = "total",
          [PA_CELL_HEAP] = "useful-heap",
          [PA_CELL_HEAP_EXTRA] = "extra-heap",
          [PA_CELL_STACKS] = "stacks",
      },
};

#define PAGES_LABEL "(page allocation syscalls)"

/* A key of the table of labels. */
struct PaMassifLabel {
  PaSpan text;
  PaMassifFrame frame;
  guint row; /* in the last tree that had it */
};

PaMassifLabelKind
pa_massif_classify_label (PaSpan label)
{
  if (pa_span_has_prefix (label, "0x"))
    return PA_MASSIF_FRAME;
  if (pa_span_has_prefix (label, "in ") && pa_span_find (label, " place"))
    return PA_MASSIF_THRESHOLD;
  if (pa_span_has_prefix (label, "(heap allocation functions)")
      || pa_span_has_prefix (label, PAGES_LABEL))
    return PA_MASSIF_ROOT;
  return PA_MASSIF_UNKNOWN;
}

gboolean
pa_massif_label_is_whole (PaSpan label)
{
  PaStackFrame frame = pa_stack_frame_parse_valgrind (label);
  return pa_stack_frame_has_home (&frame) || pa_span_is (frame.name, "???");
}

static const PaFunction *
find_function_at (const PaProfile *profile, PaPlace place)
{
  for (guint i = profile->snapshots->len; i-- > 0;) {
    const PaSnapshot *snapshot = g_ptr_array_index (profile->snapshots, i);
    if (snapshot->place > place)
      continue;
    for (PaWalk walk = pa_walk_start (snapshot->tree); walk.node; pa_walk_step (&walk)) {
      if (walk.node->place == place)
        return walk.node->function;
    }
    break;
  }
  return NULL;
}

void
pa_massif_describe_label (const PaProfile *profile, PaSpan label, PaPlace place, PaRow *row)
{
  PaMassifLabelKind kind = pa_massif_classify_label (label);
  if (kind == PA_MASSIF_ROOT || kind == PA_MASSIF_THRESHOLD) {
    row->kind = kind == PA_MASSIF_ROOT ? PA_ROW_HEAP_ROOT : PA_ROW_THRESHOLD;
    pa_row_add_cell (row, PA_CELL_OTHER, label, PA_UNKNOWN);
    return;
  }
  PaStackFrame frame = pa_stack_frame_parse_valgrind (label);
  row->kind = PA_ROW_HEAP_SITE;
  row->function = find_function_at (profile, place);
  pa_stack_frame_describe (&frame, row);
}

void
pa_massif_init (PaMassif *massif, const PaCursor *cursor, PaPlace first)
{
  *massif = (PaMassif){
    .profile = pa_profile_new (cursor, first, &pa_massif_format, PA_UNIT_BYTES),
    .arena = pa_arena_new (),
    .labels = g_hash_table_new (pa_span_hash, pa_span_equal),
    .nameless = g_hash_table_new (NULL, NULL),
    .rows = g_ptr_array_new (),
    .earlier_rows = g_ptr_array_new (),
  };
}

void
pa_massif_clear (PaMassif *massif)
{
  g_clear_pointer (&massif->profile, pa_profile_free);
  g_clear_pointer (&massif->labels, g_hash_table_unref);
  g_clear_pointer (&massif->nameless, g_hash_table_unref);
  g_clear_pointer (&massif->rows, g_ptr_array_unref);
  g_clear_pointer (&massif->earlier_rows, g_ptr_array_unref);
  g_clear_pointer (&massif->arena, pa_arena_free);
}

static PaMassifLabel *
ensure_label (PaMassif *massif, PaSpan text)
{
  PaMassifLabel *label = g_hash_table_lookup (massif->labels, &text);
  if (!label) {
    const char *copy = pa_arena_copy (massif->arena, text);
    label = pa_arena_new0 (massif->arena, PaMassifLabel);
    label->text = (PaSpan){ copy, copy + pa_span_length (text) };
    g_hash_table_add (massif->labels, label);
  }
  return label;
}

PaMassifFrame
pa_massif_read_frame (PaMassif *massif, PaSpan text)
{
  const GPtrArray *earlier = massif->earlier_rows;
  PaMassifLabel *label =
      massif->expected_row < earlier->len ? earlier->pdata[massif->expected_row] : NULL;
  if (!label || !pa_span_equal (&label->text, &text)) {
    label = ensure_label (massif, text);
    massif->expected_row = label->row;
  }
  massif->expected_row++;
  label->row = massif->rows->len;
  g_ptr_array_add (massif->rows, label);

  if (!label->frame.function) {
    PaStackFrame frame = pa_stack_frame_parse_valgrind (text);
    label->frame.function = pa_stack_frame_ensure_function (
        &frame, massif->profile, massif->nameless, &label->frame.position);
  }
  return label->frame;
}

PaNode *
pa_massif_add_node (PaProfile *profile, PaNode *parent, PaMassifFrame frame, double bytes,
                    PaPlace place)
{
  PaNode *node = pa_profile_add_node (profile, parent, frame.function, place);
  node->inclusive = bytes;
  node->call_site = frame.position;
  return node;
}

PaNode *
pa_massif_add_root (PaMassif *massif, PaSnapshot *snapshot, PaSpan label, double bytes,
                    PaPlace place)
{
  GPtrArray *spare = massif->earlier_rows;
  massif->earlier_rows = massif->rows;
  massif->rows = spare;
  g_ptr_array_set_size (spare, 0);
  massif->expected_row = 0;
  if (pa_span_has_prefix (label, PAGES_LABEL))
    massif->profile->flags |= PA_PROFILE_PAGES;
  snapshot->tree = pa_massif_add_node (massif->profile, NULL, (PaMassifFrame){ 0 }, bytes, place);
  return snapshot->tree;
}

PaSnapshot *
pa_massif_add_snapshot (PaMassif *massif, double number, PaPlace place)
{
  const PaSnapshot *previous = pa_heap_get_last (massif->profile);
  guint expected = previous ? previous->number + 1 : 0;
  PaSnapshot *snapshot = pa_profile_add_snapshot (massif->profile, place);
  snapshot->number = pa_is_known (number) ? (guint)MIN (number, G_MAXINT) : expected;
  if (number != expected)
    pa_profile_mark_cut_off (massif->profile, place);
  return snapshot;
}

void
pa_massif_set_options (PaMassif *massif, PaSpan options)
{
  massif->profile->options = pa_profile_intern (massif->profile, options);
  if (pa_span_find (options, "--pages-as-heap=yes"))
    massif->profile->flags |= PA_PROFILE_PAGES;
}

void
pa_massif_set_time_unit (PaMassif *massif, PaSpan unit)
{
  massif->profile->time_unit = pa_profile_intern (massif->profile, unit);
}

static void
check_snapshot (PaProfile *profile, const PaSnapshot *snapshot)
{
  double sum = snapshot->heap + snapshot->extra + snapshot->stacks;
  if (pa_is_known (sum) && sum != snapshot->total)
    pa_profile_warn (profile, snapshot->place, "%s",
                     _ ("the total of this snapshot is not the sum of its parts"));
}

/* Callers may hold less than their callee, when a stack ends early, but never more. */
static void
check_tree (PaProfile *profile, PaNode *tree)
{
  for (PaWalk walk = pa_walk_start (tree); walk.node; pa_walk_step (&walk)) {
    double callers = 0;
    for (const PaNode *node = walk.leaving ? NULL : walk.node->children; node; node = node->next)
      callers += node->inclusive;
    if (callers > walk.node->inclusive)
      pa_profile_warn (profile, walk.node->place, "%s",
                       _ ("the rows under this one hold more bytes than it does"));
  }
}

/* A function has a label for each of its call sites. The one on its own row is the one to show. */
static void
relocate_functions (PaProfile *profile)
{
  const PaSnapshot *reference = pa_heap_get_reference (profile);
  for (PaWalk walk = pa_walk_start (reference ? reference->tree : NULL); walk.node;
       pa_walk_step (&walk)) {
    if (walk.node->function && walk.node->function->place == walk.node->place)
      pa_function_set_position (walk.node->function, walk.node->call_site);
  }
}

void
pa_massif_finish (PaMassif *massif, GPtrArray *profiles)
{
  PaProfile *profile = g_steal_pointer (&massif->profile);
  for (guint i = 0; i < profile->snapshots->len; i++) {
    const PaSnapshot *snapshot = g_ptr_array_index (profile->snapshots, i);
    check_snapshot (profile, snapshot);
    if (!massif->trees_add_up)
      check_tree (profile, snapshot->tree);
  }
  pa_heap_sum (profile);
  relocate_functions (profile);
  g_ptr_array_add (profiles, profile);
}
