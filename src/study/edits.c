/* Follows each function's move up through its callers, until a changed line explains it. A function
 * that is called more has its cause further up, whatever changed in it. */
#include "study/edits.h"

#include "study/path.h"
#include "study/suspects.h"

/* Of all that moved one way: what is followed, and what is worth telling. */
#define LEAST_FOLLOWED 0.002
#define LEAST_SHARE 0.2
enum { MOST_FOLLOWED = 24, MOST_STEPS = 64, MOST_CALLERS = 16, MOST_LISTED = 100 };

static const PaFunction *
get_costlier (const PaMove *move, const PaChange *change)
{
  return move->is_rise ? change->after : change->before;
}

/* Without a function's calls to itself, whose cause is within it. */
static PaBoth
count_calls (const PaChange *change)
{
  return (PaBoth){ change->before ? change->before->calls : 0,
                   change->after ? change->after->calls : 0 };
}

static gboolean
is_called_more (const PaMove *move)
{
  double factor = pa_move_get_factor (move, count_calls (move->function));
  return !(move->function->before && move->function->after)
         || (factor > 1 && !(factor * factor < pa_move_get_factor (move, move->whole)));
}

static double
weigh_arc (const PaArc *arc, gboolean by_calls)
{
  return arc ? pa_or_zero (by_calls ? arc->count : arc->cost) : 0;
}

static PaMove
move_to_caller (const PaMove *move, const PaArc *arc)
{
  const PaChange *callee = move->function;
  const PaChange *caller = pa_comparison_find (callee->comparison, arc->caller);
  gboolean by_calls = pa_is_known (arc->count) && is_called_more (move);
  PaBoth whole = { weigh_arc (pa_change_find_arc (caller, callee, FALSE), by_calls)
                       * (by_calls ? 1 : callee->comparison->scale),
                   weigh_arc (pa_change_find_arc (caller, callee, TRUE), by_calls) };
  return (PaMove){ move->ledger, move->is_rise, caller, callee, by_calls, whole };
}

static gboolean
is_same_place (const PaEdit *a, const PaEdit *b)
{
  return a->line == b->line || (!pa_span_is_empty (a->home) && a->home.start == b->home.start);
}

/* The edits of one function are one, and the first with a firm link speaks for it. */
static void
add_edit (GPtrArray *edits, PaEdit edit)
{
  for (guint i = 0; i < edits->len && edit.link != PA_LINK_NONE; i++) {
    PaEdit *other = edits->pdata[i];
    if (is_same_place (other, &edit)) {
      double share = other->share + edit.share;
      *other = other->link == PA_LINK_NEAR && edit.share >= LEAST_SHARE ? edit : *other;
      other->share = share;
      return;
    }
  }
  if (edit.link != PA_LINK_NONE)
    g_ptr_array_add (edits, g_memdup2 (&edit, sizeof edit));
}

/* A part of one function's move, on its way up through the callers. */
typedef struct Step {
  PaMove move;
  double share;
  PaEdit reserve;           /* the edit to take if none is found further up */
  const struct Step *below; /* or NULL */
} Step;

static gboolean
has_passed (const Step *step, const PaChange *function)
{
  while (step && step->move.function != function)
    step = step->below;
  return step != NULL;
}

/* Shares STEP out among the callers that moved with it. FALSE where none did. */
static gboolean
step_up (const Step *step, GPtrArray *steps)
{
  const PaMove *move = &step->move;
  const PaComparison *comparison = move->function->comparison;
  const GPtrArray *arcs =
      pa_study_get_arcs (move->is_rise ? comparison->after_study : comparison->before_study,
                         get_costlier (move, move->function), PA_TO_CALLERS);
  guint first = steps->len;
  double sum = 0;
  for (guint i = 0; i < MIN (arcs->len, MOST_CALLERS); i++) {
    Step next = { move_to_caller (move, arcs->pdata[i]), 0, step->reserve, step };
    next.share = pa_move_measure (move, next.move.whole);
    if (next.share > 0 && !has_passed (step, next.move.function)) {
      g_ptr_array_add (steps, g_memdup2 (&next, sizeof next));
      sum += next.share;
    }
  }
  for (guint i = first; i < steps->len; i++)
    ((Step *)steps->pdata[i])->share *= step->share / sum;
  return steps->len > first;
}

/* What changed in a function that is called more is kept in reserve: in a cycle, it may be the
 * cause of those calls. A function of one run alone may have been inlined in the other. */
static void
take_step (Step *step, GPtrArray *steps, GPtrArray *edits)
{
  const PaChange *function = step->move.function;
  PaEdit edit = pa_edit_find (&step->move);
  gboolean is_found = edit.link != PA_LINK_NONE && !is_called_more (&step->move);
  if (edit.link != PA_LINK_NONE && !is_found && step->reserve.link == PA_LINK_NONE) {
    step->reserve = edit;
    step->reserve.link = function->before && function->after ? PA_LINK_NEAR : edit.link;
  }
  if (!is_found && step_up (step, steps))
    return;
  if (!is_found || (edit.link == PA_LINK_NEAR && step->reserve.link > PA_LINK_NEAR))
    edit = step->reserve;
  edit.share = step->share;
  add_edit (edits, edit);
}

static void
trace_move (GPtrArray *edits, PaMove move, double share)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (steps, g_memdup2 (&(Step){ .move = move, .share = share }, sizeof (Step)));
  for (guint i = 0, n_taken = 0; i < steps->len && n_taken < MOST_STEPS; i++) {
    if (((const Step *)steps->pdata[i])->share >= LEAST_FOLLOWED) {
      take_step (steps->pdata[i], steps, edits);
      n_taken++;
    }
  }
}

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  double lead = (*(const PaEdit *const *)a)->share - (*(const PaEdit *const *)b)->share;
  return (lead < 0) - (lead > 0);
}

static PaMove
start_move (const PaLedger *ledger, gboolean is_rise, const PaChange *change)
{
  return (PaMove){ ledger, is_rise, change, .whole = { change->self_before, change->self_after } };
}

static double
measure_clear_move (const PaMove *move)
{
  double size = pa_move_measure (move, move->whole);
  return size > move->function->noise && pa_change_is_sure (move->function) ? size : 0;
}

static void
trace_all (GPtrArray *edits, const PaLedger *ledger, gboolean is_rise)
{
  const GPtrArray *changes = pa_ledger_get_comparison (ledger)->changes;
  double sum = 0;
  for (guint i = 0; i < changes->len; i++) {
    PaMove move = start_move (ledger, is_rise, changes->pdata[i]);
    sum += measure_clear_move (&move);
  }
  for (guint i = 0, n_followed = 0; i < changes->len && n_followed < MOST_FOLLOWED; i++) {
    PaMove move = start_move (ledger, is_rise, changes->pdata[i]);
    double share = pa_ratio (measure_clear_move (&move), sum);
    if (share >= LEAST_FOLLOWED) {
      trace_move (edits, move, share);
      n_followed++;
    }
  }
}

GPtrArray *
pa_edits_new (const PaLedger *ledger, gboolean is_rise, const PaChange *decider)
{
  GPtrArray *edits = g_ptr_array_new_with_free_func (g_free);
  if (decider) {
    PaMove move = start_move (ledger, is_rise, decider);
    move.whole = measure_clear_move (&move) > 0 ? move.whole : count_calls (decider);
    trace_move (edits, move, 1);
  } else {
    trace_all (edits, ledger, is_rise);
  }
  g_ptr_array_sort (edits, compare_shares);
  while (edits->len > 0 && ((const PaEdit *)edits->pdata[edits->len - 1])->share < LEAST_SHARE)
    g_ptr_array_remove_index (edits, edits->len - 1);
  return edits;
}

GPtrArray *
pa_edits_list_functions (const PaLedger *ledger)
{
  const PaComparison *comparison = pa_ledger_get_comparison (ledger);
  const GPtrArray *ranking = comparison->after->ranking;
  GPtrArray *functions = g_ptr_array_new ();
  for (guint i = 0; i < MIN (ranking->len, MOST_LISTED); i++) {
    const PaChange *change = pa_comparison_find (comparison, ranking->pdata[i]);
    g_autoptr (GArray) suspects = pa_suspects_new (ledger, change);
    if (suspects->len > 0)
      g_ptr_array_add (functions, (gpointer)change);
  }
  return functions;
}
