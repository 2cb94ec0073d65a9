/* One function or arc of a profile. */
#include "model/profile.h"

void
pa_function_offer_row (PaFunction *function, PaPlace place, double cost)
{
  if (function->place == PA_NOWHERE || (float)cost > function->row_cost) {
    function->place = place;
    function->row_cost = (float)pa_or_zero (cost);
  }
}

void
pa_function_set_position (PaFunction *function, const PaSourcePosition *position)
{
  if (position) {
    function->file = position->file;
    function->source_line = position->line;
  }
}

double
pa_function_get_cost (const PaFunction *function)
{
  return pa_is_known (function->inclusive) ? function->inclusive : function->self;
}

double
pa_function_count_all_calls (const PaFunction *function)
{
  return function->calls + pa_or_zero (function->recursive_calls);
}

/* The arc is in both lists, so the shorter will do. */
PaArc *
pa_function_find_arc (const PaFunction *caller, const PaFunction *callee)
{
  for (PaArc *out = caller->callees, *in = callee->callers; out && in;
       out = out->next_callee, in = in->next_caller) {
    if (out->callee == callee || in->caller == caller)
      return out->callee == callee ? out : in;
  }
  return NULL;
}

void
pa_arc_offer_call_site (PaArc *arc, const PaSourcePosition *site, double cost)
{
  if (site && (!arc->call_site || (float)cost > arc->site_cost)) {
    arc->call_site = site;
    arc->site_cost = (float)pa_or_zero (cost);
  }
}

PaPlace
pa_arc_get_place (const PaArc *arc)
{
  return arc->callee_place != PA_NOWHERE ? arc->callee_place : arc->caller_place;
}
