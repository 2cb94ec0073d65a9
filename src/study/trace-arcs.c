/* Traces a group through a call graph. An arc does not say who called its caller, so a function's
 * cost is taken to be due to its callers in proportion to their arcs. The group's ancestors are put
 * in order, callers first; a pass down finds how much of each runs beneath the group already, and a
 * pass up carries the rest to the user's code. An arc against that order closes a cycle, and is
 * left out. */
#include "study/trace.h"

typedef struct {
  const PaFunction *function;
  const PaArc *unvisited; /* its next caller, while ordering */
  guint position;         /* in the order, from 1; 0 until it has one */
  gboolean is_reached;    /* it is a member, or has one above it */
  gboolean is_looped;     /* a member that it leads to is also above it */
  double beneath;         /* the fraction of its cost that is in or beneath the group */
  double cost;            /* on its way up */
  double calls;
} Ancestor;

typedef struct {
  PaTrace *trace;
  PaArena *arena;
  Ancestor **ancestors; /* by the function's index; the study's, and all NULL between traces */
  GPtrArray *order;
} Tracer;

static Ancestor *
find (const Tracer *tracer, const PaFunction *function)
{
  return tracer->ancestors[function->index];
}

static gboolean
is_member (const Tracer *tracer, const PaFunction *function)
{
  return pa_members_include (tracer->trace->members, tracer->trace->set, function);
}

static void
visit (const Tracer *tracer, GPtrArray *stack, const PaFunction *function)
{
  Ancestor *ancestor = pa_arena_new0 (tracer->arena, Ancestor);
  *ancestor =
      (Ancestor){ .function = function, .unvisited = function->callers, .calls = PA_UNKNOWN };
  tracer->ancestors[function->index] = ancestor;
  ancestor->is_reached = is_member (tracer, function);
  g_ptr_array_add (stack, ancestor);
}

static void
order_ancestors (const Tracer *tracer, const PaFunction *member)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  if (!find (tracer, member))
    visit (tracer, stack, member);
  while (stack->len > 0) {
    Ancestor *top = g_ptr_array_index (stack, stack->len - 1);
    const PaArc *arc = top->unvisited;
    const Ancestor *caller = arc ? find (tracer, arc->caller) : NULL;
    if (caller) {
      top->unvisited = arc->next_caller;
      top->is_reached |= caller->position > 0 && caller->is_reached;
      top->is_looped |=
          caller->position > 0 ? caller->is_looped : is_member (tracer, caller->function);
    } else if (arc) {
      visit (tracer, stack, arc->caller);
    } else {
      g_ptr_array_add (tracer->order, g_ptr_array_steal_index (stack, stack->len - 1));
      top->position = tracer->order->len;
    }
  }
}

/* What the arcs into one function add up to. */
typedef struct {
  double cost;
  double count;
  double arcs;
} Inflow;

static gboolean
leads_up (const Tracer *tracer, const Ancestor *callee, const PaArc *arc)
{
  return find (tracer, arc->caller)->position < callee->position;
}

static void
add_to_inflow (Inflow *inflow, const PaArc *arc)
{
  inflow->cost += pa_or_zero (arc->cost);
  inflow->count += pa_or_zero (arc->count);
  inflow->arcs++;
}

static Inflow
sum_inflow (const Tracer *tracer, const Ancestor *callee)
{
  Inflow inflow = { 0 };
  for (const PaArc *arc = callee->function->callers; arc; arc = arc->next_caller) {
    if (leads_up (tracer, callee, arc))
      add_to_inflow (&inflow, arc);
  }
  return inflow;
}

static double
weigh (const PaArc *arc, Inflow inflow)
{
  if (inflow.cost > 0)
    return pa_or_zero (arc->cost) / inflow.cost;
  return inflow.count > 0 ? pa_or_zero (arc->count) / inflow.count : 1 / inflow.arcs;
}

static void
find_beneath (const Tracer *tracer, Ancestor *callee)
{
  if (!callee->is_reached)
    return;
  if (is_member (tracer, callee->function)) {
    callee->beneath = 1;
    return;
  }
  Inflow inflow = sum_inflow (tracer, callee);
  for (const PaArc *arc = callee->function->callers; arc; arc = arc->next_caller) {
    if (leads_up (tracer, callee, arc))
      callee->beneath += weigh (arc, inflow) * find (tracer, arc->caller)->beneath;
  }
}

/* Hands COST to the arc's caller, where it stays if that is the user's. */
static void
pass_to (const Tracer *tracer, const PaArc *arc, double cost, double calls)
{
  Ancestor *caller = find (tracer, arc->caller);
  if (is_member (tracer, arc->caller))
    return;
  if (pa_study_is_users (tracer->trace->study, arc->caller)) {
    pa_trace_add (tracer->trace->owners, arc->caller, cost, calls, arc->caller_place);
    return;
  }
  caller->cost += cost;
  if (pa_is_known (calls))
    pa_accumulate (&caller->calls, calls);
}

/* A listing that is cut at a threshold can show what a function calls, and not who calls it. */
static double
sum_outflow (const PaFunction *caller)
{
  double cost = 0;
  for (const PaArc *arc = caller->callees; arc; arc = arc->next_callee) {
    if (arc->callee != caller)
      cost += pa_or_zero (arc->cost);
  }
  return cost;
}

/* The cost of a member that no arc accounts for. Only gprof's inclusive costs leave out the callees
 * that have no arc, so only there can they be added up. */
static double
get_uncalled_cost (const Tracer *tracer, const PaFunction *member, Inflow inflow)
{
  const PaProfile *profile = pa_study_get_profile (tracer->trace->study);
  /* Sampled chains drop their small branches, whose cost may be in another member's already. */
  if (profile->arcs->len > 0 && !(profile->flags & (PA_PROFILE_PROPAGATED | PA_PROFILE_EXACT)))
    return 0;
  if (inflow.arcs == 0 && !pa_is_known (member->inclusive))
    return pa_or_zero (member->self) + sum_outflow (member);
  gboolean adds_up = (profile->flags & PA_PROFILE_PROPAGATED) && profile->arcs->len > 0;
  return fmax (0,
               pa_or_zero (adds_up ? pa_function_get_cost (member) : member->self) - inflow.cost);
}

/* The part of their cost that the arcs from the member's own recursion may keep. In an exact
 * profile they can repeat what an outer call has, so that the arcs add up to more than the member.
 */
static double
get_looped_part (const Tracer *tracer, const PaFunction *member)
{
  double looped = 0, room = member->inclusive;
  for (const PaArc *arc = member->callers; arc; arc = arc->next_caller) {
    const Ancestor *caller = find (tracer, arc->caller);
    double cost = pa_or_zero (arc->cost) * (1 - caller->beneath);
    looped += caller->is_looped ? cost : 0;
    room -= caller->is_looped ? 0 : cost;
  }
  return looped > 0 && room < looped ? fmax (0, room) / looped : 1;
}

static void
enter_member (const Tracer *tracer, const PaFunction *member)
{
  Inflow inflow = { 0 };
  double looped_part = get_looped_part (tracer, member);
  gboolean has_inner_caller = FALSE;
  for (const PaArc *arc = member->callers; arc; arc = arc->next_caller) {
    if (arc->caller == member)
      continue;
    add_to_inflow (&inflow, arc);
    double outside = 1 - find (tracer, arc->caller)->beneath;
    has_inner_caller |= outside < 0.5;
    if (outside < 1e-9)
      continue;
    double cost = pa_or_zero (arc->cost) * outside;
    cost *= find (tracer, arc->caller)->is_looped ? looped_part : 1;
    pa_trace_add (tracer->trace->entries, member, cost, arc->count * outside, member->place);
    pa_trace_add (tracer->trace->callers, arc->caller, cost, arc->count * outside,
                  arc->caller_place);
    pass_to (tracer, arc, cost, arc->count * outside);
  }
  if (!has_inner_caller)
    pa_trace_add (tracer->trace->entries, member, get_uncalled_cost (tracer, member, inflow),
                  inflow.arcs > 0 ? PA_UNKNOWN : member->calls, member->place);
}

static void
pass_up (const Tracer *tracer, const Ancestor *callee)
{
  if (callee->cost == 0 && !pa_is_known (callee->calls))
    return;
  Inflow inflow = sum_inflow (tracer, callee);
  for (const PaArc *arc = callee->function->callers; arc; arc = arc->next_caller) {
    if (!leads_up (tracer, callee, arc))
      continue;
    /* What came through the group was taken off on the way in. */
    double part = weigh (arc, inflow) * (1 - find (tracer, arc->caller)->beneath)
                  / fmax (1 - callee->beneath, 1e-9);
    if (part > 0)
      pass_to (tracer, arc, callee->cost * part, callee->calls * part);
  }
}

static gpointer
new_ancestors (PaStudy *study)
{
  return g_new0 (Ancestor *, pa_study_get_profile (study)->functions->len + 1);
}

void
pa_trace_arcs (PaTrace *trace)
{
  static const PaDerivation table = { new_ancestors, g_free };
  g_autoptr (PaArena) arena = pa_arena_new ();
  Ancestor **ancestors = pa_study_derive (trace->study, &table);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  const Tracer tracer = { trace, arena, ancestors, order };

  for (guint i = 0; i < trace->members->len; i++)
    order_ancestors (&tracer, g_ptr_array_index (trace->members, i));
  for (guint i = 0; i < order->len; i++)
    find_beneath (&tracer, g_ptr_array_index (order, i));
  for (guint i = 0; i < order->len; i++) {
    const Ancestor *ancestor = g_ptr_array_index (order, i);
    trace->outside += pa_or_zero (ancestor->function->self) * (1 - ancestor->beneath);
  }
  for (guint i = 0; i < trace->members->len; i++)
    enter_member (&tracer, g_ptr_array_index (trace->members, i));
  for (guint i = order->len; i-- > 0;)
    pass_up (&tracer, g_ptr_array_index (order, i));
  for (guint i = 0; i < order->len; i++)
    ancestors[((const Ancestor *)order->pdata[i])->function->index] = NULL;
}
