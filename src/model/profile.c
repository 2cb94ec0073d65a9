/* Builds a profile. */
#include "model/profile.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "model/name.h"

/* While a profile is read, so many of the first arcs into a function are found through its list.
 * Only the later ones need the table, and few functions have any. */
enum { LISTED_ARCS = 4, COUNT_BITS = 3 };

static guint
hash_arc (gconstpointer key)
{
  const PaArc *arc = key;
  return pa_hash_pointers (arc->caller, arc->callee);
}

static gboolean
equal_arcs (gconstpointer a, gconstpointer b)
{
  const PaArc *left = a;
  const PaArc *right = b;
  return left->caller == right->caller && left->callee == right->callee;
}

static guint
hash_position (gconstpointer key)
{
  const PaSourcePosition *position = key;
  return pa_hash_pointers (position->file, position->inlined_at) + position->line;
}

static gboolean
equal_positions (gconstpointer a, gconstpointer b)
{
  const PaSourcePosition *left = a;
  const PaSourcePosition *right = b;
  return left->file == right->file && left->line == right->line
         && left->inlined_at == right->inlined_at;
}

static void
clear_metric (gpointer data)
{
  PaMetric *metric = data;
  g_array_unref (metric->values);
  g_array_unref (metric->places);
}

PaProfile *
pa_profile_new (const PaCursor *cursor, PaPlace first, const PaFormat *format, PaUnit unit)
{
  PaProfile *profile = g_new (PaProfile, 1);
  *profile = (PaProfile){
    .input = pa_cursor_get_input (cursor),
    .view = pa_cursor_get_view (cursor),
    .format = format,
    .first = first,
    .last = first,
    .header_place = PA_NOWHERE,
    .cut_place = PA_NOWHERE,
    .unit = unit,
    .total = PA_UNKNOWN,
    .total_place = PA_NOWHERE,
    .absolute = PA_UNKNOWN,
    .absolute_unit = unit,
    .samples = PA_UNKNOWN,
    .period = PA_UNKNOWN,
    .samples_place = PA_NOWHERE,
    .lost_samples = PA_UNKNOWN,
    .lost_place = PA_NOWHERE,
    .times = pa_run_times_none (),
    .functions = g_ptr_array_new (),
    .ranking = g_ptr_array_new (),
    .arcs = g_ptr_array_new (),
    .cycles = g_ptr_array_new (),
    .threads = g_ptr_array_new (),
    .snapshots = g_ptr_array_new (),
    .metrics = g_ptr_array_new_with_free_func (clear_metric),
    .source_costs = g_array_new (FALSE, FALSE, sizeof (PaSourceCost)),
    .line_costs = g_array_new (FALSE, FALSE, sizeof (PaLineCost)),
    .breaks = g_array_new (FALSE, FALSE, sizeof (PaBreak)),
    .warnings = g_array_new (FALSE, FALSE, sizeof (PaWarning)),
    .arena = pa_arena_new (),
    .function_arena = pa_arena_new (),
    .arc_arena = pa_arena_new (),
    .top_arena = pa_arena_new (),
    .strings = g_hash_table_new (pa_span_hash, pa_span_equal),
    .positions = g_hash_table_new (hash_position, equal_positions),
    .function_table = g_hash_table_new (pa_span_hash, pa_span_equal),
    .arc_table = g_hash_table_new (hash_arc, equal_arcs),
  };
  return profile;
}

void
pa_profile_free (PaProfile *profile)
{
  if (!profile)
    return;
  g_ptr_array_unref (profile->functions);
  g_ptr_array_unref (profile->ranking);
  g_ptr_array_unref (profile->arcs);
  g_ptr_array_unref (profile->cycles);
  g_ptr_array_unref (profile->threads);
  g_ptr_array_unref (profile->snapshots);
  g_ptr_array_unref (profile->metrics);
  g_array_unref (profile->source_costs);
  g_array_unref (profile->line_costs);
  g_clear_pointer (&profile->instructions, g_ptr_array_unref);
  g_array_unref (profile->breaks);
  g_array_unref (profile->warnings);
  g_hash_table_unref (profile->strings);
  g_hash_table_unref (profile->positions);
  g_hash_table_unref (profile->function_table);
  g_clear_pointer (&profile->arc_table, g_hash_table_unref);
  g_clear_pointer (&profile->node_table, g_hash_table_unref);
  g_clear_pointer (&profile->cycle_table, g_hash_table_unref);
  pa_arena_free (profile->arena);
  pa_arena_free (profile->function_arena);
  pa_arena_free (profile->arc_arena);
  pa_arena_free (profile->top_arena);
  g_free (profile);
}

GPtrArray *
pa_profile_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)pa_profile_free);
}

static PaSpan
copy_span (PaArena *arena, PaSpan text)
{
  const char *copy = pa_arena_copy (arena, text);
  return (PaSpan){ copy, copy + pa_span_length (text) };
}

const char *
pa_profile_intern (PaProfile *profile, PaSpan text)
{
  PaSpan *kept = g_hash_table_lookup (profile->strings, &text);
  if (!kept) {
    kept = pa_arena_new0 (profile->arena, PaSpan);
    *kept = copy_span (profile->arena, text);
    g_hash_table_add (profile->strings, kept);
  }
  return kept->start;
}

static const PaSourcePosition *
keep_position (PaProfile *profile, PaSpan file, guint line, const PaSourcePosition *inlined_at)
{
  PaSourcePosition wanted = { pa_profile_intern (profile, file), line, inlined_at };
  PaSourcePosition *kept = g_hash_table_lookup (profile->positions, &wanted);
  if (!kept) {
    kept = pa_arena_dup (profile->arena, &wanted, sizeof wanted);
    g_hash_table_add (profile->positions, kept);
  }
  return kept;
}

const PaSourcePosition *
pa_profile_intern_position (PaProfile *profile, PaSpan file, double line)
{
  if (pa_span_is_empty (file) || pa_span_has_prefix (file, "??")
      || !(line >= 1 && line <= G_MAXUINT))
    return NULL;
  return keep_position (profile, file, (guint)line, NULL);
}

const PaSourcePosition *
pa_profile_copy_position (PaProfile *profile, const PaSourcePosition *position)
{
  return position ? keep_position (profile, pa_span (position->file), position->line,
                                   pa_profile_copy_position (profile, position->inlined_at))
                  : NULL;
}

const PaSourcePosition *
pa_profile_parse_position (PaProfile *profile, PaSpan text)
{
  guint line;
  return pa_span_take_line_number (&text, &line) ? pa_profile_intern_position (profile, text, line)
                                                 : NULL;
}

static PaFunction *
new_function (PaProfile *profile, PaSpan symbol)
{
  /* A lookup reads the symbol and the function's first field, so they lie side by side. */
  PaSpan kept = copy_span (profile->function_arena, symbol);
  PaFunction *function = pa_arena_new0 (profile->function_arena, PaFunction);
  *function = (PaFunction){
    .symbol = kept,
    .index = profile->functions->len,
    .self = PA_UNKNOWN,
    .inclusive = PA_UNKNOWN,
    .calls = PA_UNKNOWN,
    .recursive_calls = PA_UNKNOWN,
    .place = PA_NOWHERE,
    .entry_place = PA_NOWHERE,
  };
  g_autofree char *demangled = pa_name_demangle (function->symbol.start);
  function->name =
      demangled ? pa_arena_copy (profile->arena, pa_span (demangled)) : function->symbol.start;
  if (pa_name_is_unresolved (function->name))
    function->flags |= PA_FUNCTION_UNRESOLVED;
  g_ptr_array_add (profile->functions, function);
  return function;
}

PaFunction *
pa_profile_find_function (const PaProfile *profile, PaSpan symbol)
{
  return g_hash_table_lookup (profile->function_table, &symbol);
}

PaFunction *
pa_profile_ensure_function (PaProfile *profile, PaSpan symbol)
{
  PaFunction *function = pa_profile_find_function (profile, symbol);
  if (!function) {
    function = new_function (profile, symbol);
    g_hash_table_add (profile->function_table, function);
  }
  return function;
}

PaFunction *
pa_profile_add_function (PaProfile *profile, PaSpan symbol)
{
  guint n_before = profile->functions->len;
  PaFunction *function = pa_profile_ensure_function (profile, symbol);
  return function->index == n_before ? function : new_function (profile, symbol);
}

/* The low bits of caller_bits count the listed arcs. */
static guint
count_listed (const PaFunction *callee)
{
  return callee->caller_bits % (1U << COUNT_BITS);
}

static PaArc *
find_unfinished_arc (const PaProfile *profile, PaFunction *caller, PaFunction *callee)
{
  for (PaArc *arc = callee->callers; arc; arc = arc->next_caller) {
    if (arc->caller == caller)
      return arc;
  }
  return count_listed (callee) == LISTED_ARCS ? g_hash_table_lookup (
             profile->arc_table, &(PaArc){ .caller = caller, .callee = callee })
                                              : NULL;
}

static void
keep_arc (PaProfile *profile, PaArc *arc)
{
  g_ptr_array_add (profile->arcs, arc);
  if (count_listed (arc->callee) == LISTED_ARCS) {
    g_hash_table_add (profile->arc_table, arc);
    return;
  }
  arc->next_caller = arc->callee->callers;
  arc->callee->callers = arc;
  arc->callee->caller_bits++;
}

PaArc *
pa_profile_ensure_arc (PaProfile *profile, PaFunction *caller, PaFunction *callee)
{
  guint32 bit = 1U << (COUNT_BITS + caller->index % (32 - COUNT_BITS));
  PaArc *arc = callee->caller_bits & bit ? find_unfinished_arc (profile, caller, callee) : NULL;
  if (arc)
    return arc;
  callee->caller_bits |= bit;
  arc = pa_arena_new0 (profile->arc_arena, PaArc);
  *arc = (PaArc){
    .caller = caller,
    .callee = callee,
    .count = PA_UNKNOWN,
    .cost = PA_UNKNOWN,
    .caller_place = PA_NOWHERE,
    .callee_place = PA_NOWHERE,
  };
  if (caller == callee)
    caller->flags |= PA_FUNCTION_RECURSIVE;
  keep_arc (profile, arc);
  return arc;
}

PaCycle *
pa_profile_find_cycle (const PaProfile *profile, guint number)
{
  return profile->cycle_table
             ? g_hash_table_lookup (profile->cycle_table, GUINT_TO_POINTER (number))
             : NULL;
}

PaCycle *
pa_profile_ensure_cycle (PaProfile *profile, guint number)
{
  PaCycle *cycle = pa_profile_find_cycle (profile, number);
  if (cycle)
    return cycle;
  if (!profile->cycle_table)
    profile->cycle_table = g_hash_table_new (NULL, NULL);
  cycle = pa_arena_new0 (profile->arena, PaCycle);
  *cycle = (PaCycle){ number, PA_UNKNOWN, PA_UNKNOWN, PA_UNKNOWN, PA_UNKNOWN, PA_NOWHERE };
  g_hash_table_insert (profile->cycle_table, GUINT_TO_POINTER (number), cycle);
  g_ptr_array_add (profile->cycles, cycle);
  return cycle;
}

PaThread *
pa_profile_add_thread (PaProfile *profile, PaSpan name, PaPlace place)
{
  PaThread *thread = pa_arena_new0 (profile->arena, PaThread);
  *thread =
      (PaThread){ .name = pa_profile_intern (profile, name), .cost = PA_UNKNOWN, .place = place };
  g_ptr_array_add (profile->threads, thread);
  return thread;
}

PaSnapshot *
pa_profile_add_snapshot (PaProfile *profile, PaPlace place)
{
  PaSnapshot *snapshot = pa_arena_new0 (profile->arena, PaSnapshot);
  *snapshot = (PaSnapshot){
    .number = profile->snapshots->len,
    .time = PA_UNKNOWN,
    .total = PA_UNKNOWN,
    .heap = PA_UNKNOWN,
    .extra = PA_UNKNOWN,
    .stacks = PA_UNKNOWN,
    .place = place,
    .extra_place = place,
    .stacks_place = place,
  };
  g_ptr_array_add (profile->snapshots, snapshot);
  return snapshot;
}

void
pa_profile_warn (PaProfile *profile, PaPlace place, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  PaWarning warning = { place, pa_profile_intern (profile, pa_span (message)) };
  g_array_append_val (profile->warnings, warning);
}

void
pa_profile_warn_unreadable (PaProfile *profile, PaPlace place)
{
  pa_profile_warn (profile, place, "%s", _ ("this row could not be read, and is left out"));
}

void
pa_profile_resume (PaProfile *profile, PaPlace place)
{
  PaBreak pause = { profile->last, place };
  g_array_append_val (profile->breaks, pause);
  profile->last = place;
}

gboolean
pa_profile_has_line (const PaProfile *profile, gsize number)
{
  const PaInput *input = profile->input;
  for (guint i = 0; i < profile->breaks->len; i++) {
    const PaBreak *pause = &g_array_index (profile->breaks, PaBreak, i);
    if (number < pa_input_get_line_number (input, pause->below)
        && number > pa_input_get_line_number (input, pause->above))
      return FALSE;
  }
  return number >= pa_input_get_line_number (input, profile->first)
         && number <= pa_input_get_line_number (input, profile->last);
}

void
pa_profile_take_up (const PaProfile *profile, PaStretches *taken)
{
  PaPlace first = profile->first;
  for (guint i = 0; i < profile->breaks->len; i++) {
    const PaBreak *pause = &g_array_index (profile->breaks, PaBreak, i);
    pa_stretches_add (taken, (PaStretch){ first, pause->above });
    first = pause->below;
  }
  pa_stretches_add (taken, (PaStretch){ first, MAX (first, profile->last) });
}

void
pa_profile_mark_cut_off (PaProfile *profile, PaPlace place)
{
  if (!(profile->flags & PA_PROFILE_CUT_OFF))
    profile->cut_place = place;
  profile->flags |= PA_PROFILE_CUT_OFF;
}

static void
link_arcs (PaProfile *profile)
{
  for (guint i = 0; i < profile->functions->len; i++)
    ((PaFunction *)profile->functions->pdata[i])->callers = NULL;
  for (guint i = profile->arcs->len; i-- > 0;) {
    PaArc *arc = g_ptr_array_index (profile->arcs, i);
    arc->next_caller = arc->callee->callers;
    arc->callee->callers = arc;
    arc->next_callee = arc->caller->callees;
    arc->caller->callees = arc;
  }
}

/* Sorting these does not visit the functions, which lie far apart. */
typedef struct {
  double self;
  PaPlace place;
  PaFunction *function;
} Rank;

static int
compare_ranks (const void *a, const void *b)
{
  const Rank *left = a;
  const Rank *right = b;
  if (left->self != right->self)
    return left->self > right->self ? -1 : 1;
  if (left->place != right->place)
    return left->place < right->place ? -1 : 1;
  return left->function->index < right->function->index ? -1 : 1;
}

static void
rank_functions (PaProfile *profile)
{
  g_autofree Rank *ranks = g_new (Rank, profile->functions->len + 1);
  guint count = 0;
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (pa_is_known (function->self))
      ranks[count++] = (Rank){ function->self, function->place, function };
  }
  qsort (ranks, count, sizeof *ranks, compare_ranks);
  g_ptr_array_set_size (profile->ranking, (gint)count);
  for (guint i = 0; i < count; i++)
    profile->ranking->pdata[i] = ranks[i].function;
}

/* No report prints a share with more than four digits. A whole number may be a sum, and stays. */
static double
round_estimate (double total)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  if (total == round (total))
    return total;
  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.4g", total), NULL);
}

void
pa_profile_finish (PaProfile *profile)
{
  g_clear_pointer (&profile->arc_table, g_hash_table_unref);
  g_clear_pointer (&profile->node_table, g_hash_table_unref);
  link_arcs (profile);
  if (!pa_is_known (profile->total))
    profile->flags &= ~PA_PROFILE_TOTAL_ESTIMATED;
  if (profile->flags & PA_PROFILE_TOTAL_ESTIMATED && profile->snapshots->len == 0)
    profile->total = round_estimate (profile->total);
  rank_functions (profile);

  if (profile->unit == PA_UNIT_SAMPLES && !pa_is_known (profile->samples))
    profile->samples = profile->total;
  if (!pa_is_known (profile->samples))
    profile->samples = round (pa_ratio (profile->total, profile->period));
  if (!pa_is_known (profile->period))
    profile->period = pa_ratio (profile->total, profile->samples);
}
