/* Sums the stacks in a profile of its own, and prints that. formats/printed.c shows the layout. */
#include "formats/decoders/stacks.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "formats/decoders/decoder.h"
#include "formats/listing.h"
#include "formats/printed.h"
#include "formats/script.h"

enum { DEEPEST_INDENT = 24, FIGURE_WIDTH = 11 };

PaStackUnit
pa_stacks_find_unit (PaSpan name, PaUnit other)
{
  static const char *const times[] = { "seconds", "milliseconds", "microseconds", "nanoseconds" };
  static const double scales[] = { 1, 1e-3, 1e-6, 1e-9 };
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++) {
    if (pa_span_is (name, times[i]))
      return (PaStackUnit){ PA_UNIT_SECONDS, scales[i] };
  }
  return (PaStackUnit){ pa_span_is (name, "bytes") ? PA_UNIT_BYTES : other, 1 };
}

PaStacks *
pa_stacks_new (const PaFormat *format, PaUnit unit)
{
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  PaStacks *stacks = g_new0 (PaStacks, 1);
  stacks->input = pa_input_new ("", nothing, NULL);
  g_autoptr (PaCursor) cursor = pa_cursor_new (stacks->input, (PaView){ 0 }, 0);
  stacks->profile = pa_profile_new (cursor, 0, format, unit);
  stacks->functions = pa_script_table_new ();
  pa_profile_ensure_root (stacks->profile);
  return stacks;
}

void
pa_stacks_free (PaStacks *stacks)
{
  pa_profile_free (stacks->profile);
  pa_input_free (stacks->input);
  g_hash_table_unref (stacks->functions);
  g_free (stacks);
}

static PaSpan
intern_printable (PaProfile *profile, PaSpan text)
{
  g_autoptr (GString) printable = g_string_new (NULL);
  pa_append_printable (printable, text);
  return pa_span (pa_profile_intern (profile, pa_span (printable->str)));
}

static guint
to_line (gint64 line)
{
  return line > 0 && line <= G_MAXINT ? (guint)line : 0;
}

PaFunction *
pa_stacks_ensure_function (PaStacks *stacks, PaSpan name, PaSpan file, gint64 line)
{
  PaScriptName clean = { intern_printable (stacks->profile, name),
                         intern_printable (stacks->profile, file), to_line (line) };
  if (pa_span_is_empty (clean.name))
    clean.name = pa_span ("(anonymous)");
  PaFunction *function = pa_script_ensure_function (stacks->profile, stacks->functions, clean);
  function->name = clean.name.start;
  return function;
}

PaNode *
pa_stacks_add_thread (PaStacks *stacks, PaSpan name)
{
  PaProfile *profile = stacks->profile;
  /* The node's place is its thread's index. */
  PaNode *node = pa_profile_add_node (profile, profile->root, NULL, profile->threads->len);
  pa_profile_add_thread (profile, intern_printable (profile, name), PA_NOWHERE);
  return node;
}

PaNode *
pa_stacks_call (PaStacks *stacks, PaNode *caller, PaFunction *function, gint64 line, double cost)
{
  if (stacks->n_nodes > PA_STACKS_MOST_NODES)
    return caller;
  const PaNode *newest = caller->children;
  PaNode *node = pa_profile_ensure_node (stacks->profile, caller, function, PA_NOWHERE);
  const char *file = caller->function ? caller->function->file : NULL;
  stacks->n_nodes += caller->children != newest;
  if (file && line > 0)
    pa_node_vote_call_site (
        node, pa_profile_intern_position (stacks->profile, pa_span (file), to_line (line)), cost);
  return node;
}

void
pa_stacks_charge (PaStacks *stacks, PaNode *node, gint64 line, double cost)
{
  if (!(cost > 0) || !node->function)
    return;
  node->self += cost;
  PaSourceCost source = {
    .function = node->function, .file = node->function->file, .line = to_line (line), .self = cost
  };
  if (source.file && source.line > 0)
    g_array_append_val (stacks->profile->source_costs, source);
}

typedef struct {
  const PaProfile *profile;
  GString *out;
  const char *number; /* the format of a cost, */
  const char *unit;   /* and what follows it */
} Printer;

static gboolean
are_multiples (const PaProfile *profile, double step)
{
  for (PaWalk walk = pa_walk_start (profile->root); walk.node; pa_walk_step (&walk)) {
    if (!pa_is_multiple (walk.node->self, step)
        || (walk.node->self > 0 && walk.node->self < step / 2))
      return FALSE;
  }
  return TRUE;
}

static const char *
choose_number_format (const PaProfile *profile)
{
  if (profile->unit != PA_UNIT_SECONDS)
    return are_multiples (profile, 1) ? "%.0f" : "%.3f";
  return are_multiples (profile, 1e-2)   ? "%.2f"
         : are_multiples (profile, 1e-3) ? "%.3f"
         : profile->total >= 0.1         ? "%.6f"
                                         : "%.9f";
}

static void
put_number (const Printer *printer, int width, const char *format, double value, const char *unit)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf (printer->out, " %*s%s", MAX (width - (int)strlen (unit), 0),
                          g_ascii_formatd (digits, sizeof digits, format, value), unit);
}

static void
put_cost (const Printer *printer, double cost)
{
  put_number (printer, FIGURE_WIDTH, printer->number, pa_or_zero (cost), printer->unit);
}

static void
put_cost_and_share (const Printer *printer, double cost)
{
  put_cost (printer, cost);
  put_number (printer, 6, "%.1f", 100 * pa_profile_share (printer->profile, pa_or_zero (cost)),
              "%");
}

static void
put_function (const Printer *printer, const PaFunction *function)
{
  g_string_append_printf (printer->out, "  %s", function->name);
  if (function->file)
    g_string_append_printf (printer->out, PA_PRINTED_AT "%s", function->file);
  if (function->file && function->source_line > 0)
    g_string_append_printf (printer->out, ":%u", function->source_line);
  g_string_append (printer->out, function->flags & PA_FUNCTION_INLINED ? " (inline)\n" : "\n");
}

static void
put_preamble (const Printer *printer)
{
  const PaProfile *profile = printer->profile;
  const char *const labels[] = { "File: ", "Type: " };
  const char *const texts[] = { profile->program, profile->event };
  g_string_append_printf (printer->out, "%s" PA_PRINTED_TITLE "\n", profile->format->name);
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++) {
    if (!texts[i] || !*texts[i])
      continue;
    g_string_append (printer->out, labels[i]);
    pa_append_printable (printer->out, pa_span (texts[i]));
    g_string_append_c (printer->out, '\n');
  }
  g_string_append (printer->out, "Total:");
  put_number (printer, 0, printer->number, profile->total, printer->unit);
  if (profile->samples > 0) {
    g_string_append (printer->out, " in");
    put_number (printer, 0, "%.0f", profile->samples, " samples");
  }
  g_string_append_c (printer->out, '\n');
}

static int
compare_functions (gconstpointer a, gconstpointer b)
{
  const PaFunction *left = *(const PaFunction *const *)a, *right = *(const PaFunction *const *)b;
  if (left->self != right->self)
    return left->self < right->self ? 1 : -1;
  return (left->inclusive < right->inclusive) - (left->inclusive > right->inclusive);
}

static gboolean
has_figures (const PaProfile *profile, const PaFunction *function)
{
  for (guint i = 0; i < profile->metrics->len; i++) {
    if (pa_metric_get (profile->metrics->pdata[i], function) > 0)
      return TRUE;
  }
  return function->inclusive > 0;
}

static void
put_functions (const Printer *printer)
{
  const PaProfile *profile = printer->profile;
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  for (guint i = 0; i < profile->functions->len; i++) {
    if (has_figures (profile, profile->functions->pdata[i]))
      g_ptr_array_add (rows, profile->functions->pdata[i]);
  }
  g_ptr_array_sort (rows, compare_functions);

  const char *const *columns = profile->format->columns;
  g_string_append_printf (printer->out, "\n %*s %6s %*s %6s", FIGURE_WIDTH, columns[PA_CELL_SELF],
                          columns[PA_CELL_SELF_SHARE], FIGURE_WIDTH, columns[PA_CELL_INCLUSIVE],
                          columns[PA_CELL_INCLUSIVE_SHARE]);
  for (guint k = 0; k < profile->metrics->len; k++)
    g_string_append_printf (printer->out, " %*s", FIGURE_WIDTH,
                            ((const PaMetric *)profile->metrics->pdata[k])->name);
  g_string_append (printer->out, "  " PA_PRINTED_FUNCTIONS "\n");
  for (guint i = 0; i < rows->len && printer->out->len <= PA_MOST_PRINTED; i++) {
    const PaFunction *function = rows->pdata[i];
    put_cost_and_share (printer, function->self);
    put_cost_and_share (printer, function->inclusive);
    for (guint k = 0; k < profile->metrics->len; k++)
      put_cost (printer, pa_metric_get (profile->metrics->pdata[k], function));
    put_function (printer, function);
  }
}

static void
put_lines (const Printer *printer)
{
  const GArray *costs = printer->profile->source_costs;
  const char *const *columns = printer->profile->format->columns;
  if (costs->len > 0)
    g_string_append_printf (printer->out, "\n %*s %6s %6s  " PA_PRINTED_LINES "\n", FIGURE_WIDTH,
                            columns[PA_CELL_SELF], columns[PA_CELL_SELF_SHARE], "line");
  for (guint i = 0; i < costs->len; i++) {
    const PaSourceCost *cost = &g_array_index (costs, PaSourceCost, i);
    put_cost_and_share (printer, cost->self);
    put_number (printer, 6, "%.0f", cost->line, "");
    put_function (printer, cost->function);
  }
}

typedef struct {
  const PaNode *node;
  guint depth;
} Visit;

static int
compare_visits (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
  double left = ((const Visit *)a)->node->inclusive, right = ((const Visit *)b)->node->inclusive;
  return (left > right) - (left < right);
}

/* The costliest comes last, and so is visited first. */
static void
push_children (GArray *visits, Visit parent)
{
  guint first = visits->len;
  for (const PaNode *child = parent.node->children; child; child = child->next) {
    Visit visit = { child, parent.depth + 1 };
    if (child->inclusive > 0)
      g_array_append_val (visits, visit);
  }
  if (visits->len > first + 1)
    g_qsort_with_data (&g_array_index (visits, Visit, first), (int)(visits->len - first),
                       sizeof (Visit), compare_visits, NULL);
}

static void
put_node (const Printer *printer, Visit visit)
{
  const PaNode *node = visit.node;
  put_cost (printer, node->inclusive);
  put_cost (printer, node->self);
  put_number (printer, 5, "%.0f", visit.depth, "");
  if (node->call_site)
    put_number (printer, 6, "%.0f", node->call_site->line, "");
  else
    g_string_append_printf (printer->out, " %6s", "-");
  g_string_append_printf (printer->out, "%*s", (int)MIN (visit.depth - 1, DEEPEST_INDENT), "");
  if (node->function)
    put_function (printer, node->function);
  else
    g_string_append_printf (
        printer->out, "  " PA_PRINTED_THREAD " %s\n",
        ((const PaThread *)printer->profile->threads->pdata[node->place])->name);
}

static void
put_tree (const Printer *printer)
{
  const char *const *columns = printer->profile->format->columns;
  g_string_append_printf (printer->out, "\n %*s %*s depth   from  " PA_PRINTED_TREE "\n",
                          FIGURE_WIDTH, columns[PA_CELL_INCLUSIVE], FIGURE_WIDTH,
                          columns[PA_CELL_SELF]);
  g_autoptr (GArray) visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  push_children (visits, (Visit){ printer->profile->root, 0 });
  while (visits->len > 0 && printer->out->len <= PA_MOST_PRINTED) {
    Visit visit = g_array_index (visits, Visit, visits->len - 1);
    g_array_set_size (visits, visits->len - 1);
    put_node (printer, visit);
    push_children (visits, visit);
  }
}

gboolean
pa_stacks_print (PaStacks *stacks, const char *name, GString *out, GError **error)
{
  PaProfile *profile = stacks->profile;
  pa_node_sum_inclusive (profile->root);
  pa_profile_sum_tree (profile);
  profile->total = profile->root->inclusive;
  if (!(profile->total > 0 && profile->total < 1e24))
    return pa_fail (error, PA_ERROR_NO_REPORT,
                    _ ("The %s profile in %s holds no samples. Record a longer run, or one that "
                       "does what this kind of profile measures."),
                    profile->format->name, name);
  pa_listing_merge_lines (profile);

  Printer printer = { profile, out, choose_number_format (profile),
                      profile->unit == PA_UNIT_SECONDS ? "s"
                      : profile->unit == PA_UNIT_BYTES ? "B"
                                                       : "" };
  if (stacks->n_nodes <= PA_STACKS_MOST_NODES) {
    put_preamble (&printer);
    put_functions (&printer);
    put_lines (&printer);
    put_tree (&printer);
  }
  return (stacks->n_nodes <= PA_STACKS_MOST_NODES && out->len <= PA_MOST_PRINTED)
         || pa_decoder_fail_size (name, error);
}
