/* Reads one table of perf report or perf top, printed or copied from the screen.
 *
 *   # Samples: 3K of event 'cycles:u'
 *   # Event count (approx.): 337933790
 *   # Children      Self  Command  Shared Object  Symbol
 *   # ........  ........  .......  .............  ..........
 *       90.00%    10.00%  demo     demo           [.] main
 *               |
 *               ---main
 *                  solve
 *
 * The events of a group share the rows, and each is a profile. */
#include "formats/perf/perf-table.h"

#include "formats/perf/perf-chain.h"
#include "formats/perf/perf-describe.h"
#include "formats/perf/perf-event.h"
#include "formats/perf/perf-symbol.h"
#include "formats/perf/perf-wrap.h"
#include "formats/remark.h"

/* In percent: rows are missing where they stop at a large one with some of the total unseen, or at
 * any with much of it. */
#define LARGE_ROW 1.0
#define SOME_UNSEEN 10.0
#define MUCH_UNSEEN 30.0
#define ROUNDING 0.011
#define HALF_DIGIT 0.005

enum {
  MOST_REMARKS = 3, /* lines in a row that are not perf's */
  MOST_BLANK_LINES = 6,
  FEWEST_ROWS = 3, /* fewer without a title are a quotation */
};

/* The Children of a name in one thread, command or line. */
typedef struct {
  const PaFunction *function;
  guint keys; /* a hash */
  double children;
} Part;

typedef struct {
  const PaPerfLayout *layout;
  GPtrArray *profiles; /* one for each event */
  PaProfile *leader;
  PaChains *chains;
  GHashTable *threads; /* of the leader, by name */
  GHashTable *parts;   /* a set of Part */
  GPtrArray *tiny;     /* the function of each row that was rounded to 0.00% */
  gsize n_rows;
  guint n_figures; /* of the last row, as are the next two */
  gboolean has_privilege;
  double last_value;
  double seen;                         /* the sum of the leader's self costs */
  double counted[PA_PERF_MOST_EVENTS]; /* the sums of the Samples column */
  PaPerfColumn self_column;            /* one of counts, where -F left the shares out */
  double wholes[PA_PERF_MOST_EVENTS];  /* what those counts are parts of */
  gboolean is_closed;                  /* perf itself ended it */
  gboolean has_tip;                    /* and printed no further table */
  guint n_blanks;                      /* since the last line that was understood */
  guint n_remarks;
  gboolean has_caption;              /* the last remark ends in a colon */
  PaPlace damaged[MOST_REMARKS + 1]; /* those remarks that look like rows */
  guint n_damaged;
} Table;

/* A group's title adds its events up. perf samples clocks and cycles equally often, but a fault or
 * a miss only when there is one. */
static double
estimate_samples (const PaPerfPreamble *preamble)
{
  for (guint i = 0; preamble->n_events > 1 && preamble->events && preamble->events[i]; i++) {
    if (pa_perf_is_incident (pa_span (preamble->events[i])))
      return PA_UNKNOWN;
  }
  return preamble->samples > 0 ? ceil (preamble->samples / preamble->n_events) : PA_UNKNOWN;
}

static PaProfile *
new_profile (const PaCursor *cursor, const PaFormat *format, const PaPerfPreamble *preamble,
             guint event)
{
  PaProfile *profile = pa_profile_new (cursor, preamble->first, format, PA_UNIT_PERCENT);
  const PaPerfLayout *layout = &preamble->layout;
  profile->total = 100;
  profile->total_place = preamble->count_place;
  profile->header_place = preamble->header_place;
  profile->samples = estimate_samples (preamble);
  profile->samples_place = preamble->samples_place;
  profile->lost_samples = preamble->lost;
  profile->lost_place = preamble->lost_place;
  profile->dialect = pa_perf_dialect (event, preamble->n_events)
                     | (layout->n_columns > 0 ? PA_PERF_FOLLOWS_HEADER : 0);
  profile->flags = (preamble->are_samples_rounded ? PA_PROFILE_SAMPLES_ROUNDED : 0)
                   | (layout->lacks_functions ? PA_PROFILE_NOT_FUNCTIONS : 0);
  if (preamble->events)
    pa_perf_set_event (profile, pa_span (preamble->events[event]));
  /* The count is of CPU time, of which a latency is no share. */
  if (preamble->n_events == 1 && !layout->is_latency)
    pa_perf_set_event_count (profile, preamble->count);
  return profile;
}

/* Where the rows have counts and no shares, finds what the counts add up to. */
static void
find_wholes (Table *table, PaCursor *cursor, const PaPerfPreamble *preamble)
{
  const PaPerfLayout *layout = table->layout;
  if (layout->n_columns == 0 || pa_perf_has_column (layout, PA_PERF_SELF))
    return;
  gboolean has_period = pa_perf_has_column (layout, PA_PERF_PERIOD);
  table->self_column = has_period ? PA_PERF_PERIOD : PA_PERF_SAMPLES;
  PaPlace start = pa_cursor_tell (cursor);
  PaLine line;
  PaPerfRow row;
  while (pa_cursor_next (cursor, &line) && !pa_perf_is_preamble_line (pa_span_strip (line.text))) {
    if (!pa_perf_parse_row (pa_span_strip (line.text), layout, preamble->n_events, &row)
        || (pa_span_is_empty (row.privilege) && pa_perf_has_column (layout, PA_PERF_SYMBOL)))
      continue;
    for (guint event = 0; event < preamble->n_events; event++)
      table->wholes[event] += pa_perf_row_get_figure (&row, table->self_column, event);
  }
  if (preamble->n_events == 1)
    table->wholes[0] = fmax (table->wholes[0], has_period ? preamble->count : preamble->samples);
  pa_cursor_seek (cursor, start);
}

/* Unknown where the rows have only Children. */
static double
get_self (const Table *table, const PaPerfRow *row, guint event)
{
  double figure = pa_perf_row_get_figure (row, table->self_column, event);
  return table->self_column == PA_PERF_SELF ? pa_or_zero (figure)
                                            : 100 * pa_ratio (figure, table->wholes[event]);
}

static void
add_source_cost (PaProfile *profile, PaFunction *function, PaSpan source, double self,
                 PaPlace place)
{
  PaSourceCost cost = { .function = function, .self = self, .place = place };
  if (!pa_perf_is_source (source))
    return;
  pa_span_take_line_number (&source, &cost.line);
  cost.file = pa_profile_intern (profile, source);
  profile->flags |= PA_PROFILE_BY_LINE;
  g_array_append_val (profile->source_costs, cost);
  if (function->place == place) {
    function->file = cost.file;
    function->source_line = cost.line;
  }
}

static guint
hash_part (gconstpointer part)
{
  return g_direct_hash (((const Part *)part)->function) ^ ((const Part *)part)->keys;
}

static gboolean
is_same_part (gconstpointer a, gconstpointer b)
{
  const Part *left = a, *right = b;
  return left->function == right->function && left->keys == right->keys;
}

/* perf prints overloads under one name. One often calls the next, so only the largest counts.
 * The rows of other threads, and of other places where it was inlined, hold other samples. */
static void
add_children (Table *table, PaFunction *function, const PaPerfRow *row, double children)
{
  Part wanted = { function, 0, 0 };
  for (guint i = 0; i < row->n_fields; i++) {
    PaPerfColumn column = row->fields[i].column;
    if (column >= PA_PERF_COMMAND && column != PA_PERF_SYMBOL && column != PA_PERF_OBJECT)
      wanted.keys = 31 * wanted.keys + pa_span_hash (&row->fields[i].text);
  }
  Part *part = &wanted;
  if (!table->layout->is_hierarchy && !table->layout->lacks_functions
      && !(row->flags & PA_FUNCTION_INLINED)
      && !(part = g_hash_table_lookup (table->parts, &wanted)))
    g_hash_table_add (table->parts, part = g_memdup2 (&wanted, sizeof wanted));
  double growth = fmax (0, children - part->children);
  part->children += growth;
  function->inclusive =
      fmin (100, fmax (pa_or_zero (function->inclusive) + growth, function->self));
}

static PaFunction *
add_function (Table *table, const PaPerfRow *row, guint event, PaPlace place)
{
  PaProfile *profile = g_ptr_array_index (table->profiles, event);
  PaFunction *function = pa_profile_ensure_function (profile, pa_perf_row_get_name (row));
  double self = get_self (table, row, event);
  double children = pa_perf_row_get_figure (row, PA_PERF_CHILDREN, event);
  function->flags |= row->flags | (table->layout->lacks_functions ? PA_FUNCTION_UNRESOLVED : 0);
  if (pa_is_known (self))
    pa_accumulate (&function->self, self);
  if (pa_is_known (children))
    add_children (table, function, row, children);
  pa_function_offer_row (function, place, self);
  pa_perf_set_object (profile, function, pa_perf_row_get_key (row, PA_PERF_OBJECT));
  add_source_cost (profile, function, pa_perf_row_get_key (row, PA_PERF_SOURCE), self, place);
  table->counted[event] += pa_perf_row_get_figure (row, PA_PERF_SAMPLES, event);
  return function;
}

static void
add_to_thread (Table *table, PaSpan name, double self, PaPlace place)
{
  if (pa_span_is_empty (name))
    return;
  PaThread *thread = g_hash_table_lookup (table->threads, pa_profile_intern (table->leader, name));
  if (!thread) {
    thread = pa_profile_add_thread (table->leader, name, place);
    g_hash_table_insert (table->threads, (gpointer)thread->name, thread);
  }
  pa_accumulate (&thread->cost, self);
}

static double
get_sort_value (const Table *table, const PaPerfRow *row)
{
  double children = pa_perf_row_get_figure (row, PA_PERF_CHILDREN, 0);
  return pa_is_known (children) ? children : get_self (table, row, 0);
}

/* Chains show CPU time even under a row of latencies. */
static void
start_chains (Table *table, const PaPerfRow *row, PaFunction *function, const PaLine *line)
{
  double self = get_self (table, row, 0);
  double children = pa_perf_row_get_figure (row, PA_PERF_CHILDREN, 0);
  double scale = PA_UNKNOWN;
  if (table->layout->is_latency) {
    double cpu = pa_perf_row_get_figure (row, PA_PERF_CPU_SELF, 0);
    scale = pa_ratio (self, cpu);
    self = cpu;
    children =
        pa_is_known (children) ? pa_perf_row_get_figure (row, PA_PERF_OTHER_FIGURE, 0) : children;
  }
  pa_chains_start_row (table->chains, function, self, children, scale, line);
}

static void
add_row (Table *table, const PaPerfRow *row, const PaLine *line)
{
  double self = pa_or_zero (get_self (table, row, 0));
  PaFunction *function = add_function (table, row, 0, line->place);
  start_chains (table, row, function, line);
  for (guint event = 1; event < table->profiles->len; event++)
    add_function (table, row, event, line->place);
  add_to_thread (table, pa_perf_row_get_key (row, PA_PERF_THREAD), self, line->place);
  if (table->n_rows == 0 || self >= LARGE_ROW)
    pa_perf_note_command (table->leader, pa_perf_row_get_key (row, PA_PERF_COMMAND),
                          table->n_rows == 0);
  table->n_rows++;
  table->n_figures = row->n_figures;
  table->has_privilege = !pa_span_is_empty (row->privilege);
  table->last_value = get_sort_value (table, row);
  table->seen += self;
  if (table->last_value == 0 && pa_is_known (function->self))
    g_ptr_array_add (table->tiny, function);
}

/* After a gap, a row may be the top of another table, or one that the prose quotes. */
static gboolean
continues_table (const Table *table, const PaPerfRow *row)
{
  if (table->n_rows == 0 || (table->n_blanks == 0 && table->n_remarks == table->n_damaged))
    return TRUE;
  const PaFunction *known = pa_profile_find_function (table->leader, pa_perf_row_get_name (row));
  gboolean is_repeated = known && pa_is_known (known->self);
  gboolean rises = get_sort_value (table, row) > table->last_value + ROUNDING;
  if (row->n_figures != table->n_figures)
    return FALSE;
  gboolean fits = table->seen + pa_or_zero (get_self (table, row, 0)) < 101;
  if (table->n_remarks > table->n_damaged)
    return !rises && fits && !((is_repeated || table->has_caption) && table->n_blanks > 0);
  return !rises || (!is_repeated && fits);
}

/* Without "[.]", much that starts with a share would fit the columns. */
static gboolean
is_believable (const Table *table, const PaPerfRow *row)
{
  if (!pa_span_is_empty (row->privilege) || table->n_rows == 0)
    return TRUE;
  return !table->has_privilege && table->n_remarks == 0
         && !pa_span_find (pa_perf_row_get_name (row), ";")
         && (table->n_blanks == 0 || get_sort_value (table, row) <= table->last_value);
}

static void
accept_line (Table *table, PaPlace place)
{
  for (guint i = 0; i < table->n_damaged; i++)
    pa_profile_warn_unreadable (table->leader, table->damaged[i]);
  if (table->n_remarks > table->n_damaged && table->leader->n_rows > 0 && table->profiles->len == 1)
    pa_profile_resume (table->leader, place);
  table->n_blanks = table->n_remarks = table->n_damaged = 0;
  table->leader->n_rows++;
  table->leader->last = place;
}

static gboolean
read_odd_line (Table *table, PaSpan text, PaPlace place)
{
  gboolean is_adjacent = table->n_remarks == 0;
  if (pa_perf_is_preamble_line (text)) {
    /* Only perf itself goes on to the next event with a comment, two lines down. */
    table->is_closed =
        is_adjacent && table->n_blanks >= 2 && pa_span_has_prefix (text, "# Samples");
    return FALSE;
  }
  if (is_adjacent && pa_span_has_prefix (text, "# (")) {
    table->is_closed = table->has_tip = TRUE;
    table->leader->last = place;
    return FALSE;
  }
  if (is_adjacent && pa_is_ellipsis (text)) {
    pa_profile_mark_cut_off (table->leader, table->leader->last = place);
    return TRUE;
  }
  if (is_adjacent && (pa_span_is (text, "#") || pa_span_has_prefix (text, "no entry >=")))
    return ++table->n_blanks <= MOST_BLANK_LINES;
  if (pa_perf_looks_like_row (text) && is_adjacent && table->n_blanks == 0) {
    pa_profile_warn_unreadable (table->leader, table->leader->last = place);
    return TRUE;
  }
  if (pa_perf_looks_like_row (text))
    table->damaged[table->n_damaged++] = place;
  table->has_caption = pa_span_has_suffix (text, ":") || pa_span_has_suffix (text, "：");
  return ++table->n_remarks <= MOST_REMARKS;
}

/* FALSE where the table has ended. */
static gboolean
read_line (Table *table, const PaLine *line)
{
  PaSpan text = pa_span_strip (line->text);
  PaPerfRow row;
  if (pa_span_is_empty (text))
    return ++table->n_blanks <= MOST_BLANK_LINES;
  gboolean is_row = pa_perf_parse_row (text, table->layout, table->profiles->len, &row);
  if (is_row && is_believable (table, &row) && !pa_span_is_empty (pa_perf_row_get_name (&row))) {
    if (!continues_table (table, &row))
      return FALSE;
    add_row (table, &row, line);
  } else if (!(is_row && table->layout->is_hierarchy)
             && !(table->n_remarks < MOST_REMARKS && (table->n_remarks == 0 || *text.start == '|')
                  && pa_chains_add_line (table->chains, line, table->n_blanks > 0))) {
    return read_odd_line (table, text, line->place);
  }
  accept_line (table, line->place);
  return TRUE;
}

/* A long recording has thousands of rows of 0.00%, mostly addresses without a name, which can hold
 * a fifth of it. Where they can make up what is missing, they share it evenly. */
static void
restore_tiny_rows (Table *table)
{
  double unseen = 100 - table->seen;
  if (unseen < LARGE_ROW || unseen > HALF_DIGIT * table->tiny->len)
    return;
  for (guint i = 0; i < table->tiny->len; i++) {
    PaFunction *function = g_ptr_array_index (table->tiny, i);
    function->self += unseen / table->tiny->len;
    if (function->inclusive < function->self)
      function->inclusive = function->self;
  }
  table->seen = 100;
}

static void
check_coverage (const Table *table)
{
  PaProfile *profile = table->leader;
  double unseen = 100 - table->seen;
  if (table->self_column != PA_PERF_SELF && !(table->wholes[0] > 0))
    return;
  if (table->is_closed && unseen > SOME_UNSEEN)
    profile->flags |= PA_PROFILE_FILTERED;
  else if (unseen > (table->last_value >= LARGE_ROW ? SOME_UNSEEN : MUCH_UNSEEN))
    pa_profile_mark_cut_off (profile, profile->last);
}

/* A Samples column is more exact than the title's "3K", and than its sum for a group. */
static void
count_samples (const Table *table, guint event)
{
  PaProfile *profile = g_ptr_array_index (table->profiles, event);
  double counted = table->counted[event];
  if (!(counted > 0) || (profile->samples < 1000 && table->profiles->len == 1))
    return;
  gboolean is_whole =
      table->seen > 99.5
      || (100 - table->seen <= HALF_DIGIT * (double)table->n_rows && !(counted < profile->samples));
  profile->samples = is_whole ? counted : round (pa_ratio (100 * counted, table->seen));
  profile->flags &= ~(PaProfileFlags)PA_PROFILE_SAMPLES_ROUNDED;
}

static void
finish_chains (const Table *table)
{
  PaChains *chains = table->chains;
  if (chains->profile != table->leader || chains->frames->len == table->n_rows)
    return;
  pa_chains_interpret (chains);
  pa_chains_build_graph (chains);
  table->leader->dialect |= chains->is_fractal ? PA_PERF_FRACTAL : 0;
}

static void
finish_table (Table *table, const PaPerfPreamble *preamble)
{
  finish_chains (table);
  restore_tiny_rows (table);
  check_coverage (table);
  const PaProfile *leader = table->leader;
  for (guint i = 0; i < table->profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (table->profiles, i);
    profile->last = leader->last;
    profile->n_rows = leader->n_rows;
    profile->flags |= leader->flags & PA_PROFILE_FILTERED;
    count_samples (table, i);
    if (leader->flags & PA_PROFILE_CUT_OFF)
      pa_profile_mark_cut_off (profile, leader->cut_place);
    if (leader->program)
      profile->program = pa_profile_intern (profile, pa_span (leader->program));
    pa_perf_set_command_line (profile, preamble->command_line);
  }
}

static gboolean
is_report (const Table *table, const PaPerfPreamble *preamble)
{
  gboolean is_titled = preamble->header_place != PA_NOWHERE || preamble->events
                       || pa_is_known (preamble->samples) || pa_is_known (preamble->count);
  if (is_titled)
    return table->n_rows > 0;
  return table->chains->frames->len >= FEWEST_ROWS && table->leader->warnings->len < table->n_rows;
}

/* Chains can be weighed only under a function's own share of the CPU time. */
static gboolean
has_usable_chains (const PaPerfLayout *layout)
{
  PaPerfColumn share = layout->is_latency ? PA_PERF_CPU_SELF : PA_PERF_SELF;
  return !layout->lacks_functions && (layout->n_columns == 0 || pa_perf_has_column (layout, share));
}

static void
read_rows (Table *table, PaCursor *cursor)
{
  PaLine line;
  g_autoptr (GString) joined = g_string_new (NULL);
  while (pa_cursor_next (cursor, &line)) {
    pa_perf_unwrap_row (cursor, &line, joined);
    if (!read_line (table, &line))
      break;
  }
}

GPtrArray *
pa_perf_read_table (PaCursor *cursor, const PaFormat *format, const PaPerfPreamble *preamble,
                    gboolean *is_last)
{
  g_autoptr (GPtrArray) profiles = pa_profile_array_new ();
  for (guint event = 0; event < preamble->n_events; event++)
    g_ptr_array_add (profiles, new_profile (cursor, format, preamble, event));
  PaProfile *leader = g_ptr_array_index (profiles, 0);
  g_autoptr (PaProfile) discard =
      has_usable_chains (&preamble->layout) ? NULL : new_profile (cursor, format, preamble, 0);
  g_autoptr (PaChains) chains = pa_chains_new (discard ? discard : leader);
  g_autoptr (GHashTable) threads = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) parts = g_hash_table_new_full (hash_part, is_same_part, g_free, NULL);
  g_autoptr (GPtrArray) tiny = g_ptr_array_new ();
  Table table = {
    .layout = &preamble->layout,
    .profiles = profiles,
    .leader = leader,
    .chains = chains,
    .threads = threads,
    .parts = parts,
    .tiny = tiny,
    .self_column = PA_PERF_SELF,
  };
  find_wholes (&table, cursor, preamble);
  read_rows (&table, cursor);
  if (!is_report (&table, preamble))
    return NULL;
  finish_table (&table, preamble);
  *is_last = table.has_tip;
  return g_steal_pointer (&profiles);
}
