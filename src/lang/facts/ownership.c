/* Properties that lead from a heap's stacks to the calls in the source, and on to what becomes of
 * the memory. */
#include "lang/facts/code-getters.h"
#include "source/fate.h"
#include "study/site-calls.h"

static PaValue
get_calls (const PaCall *call)
{
  return pa_call_give_found (call, pa_site_dup_calls (call->study, call->self.object));
}

typedef enum { HOLDER, IS_RETURNED, TAKERS, LOSSES } Outcome;

static PaValue
get_outcome (const PaCall *call)
{
  Outcome outcome = (Outcome)call->property->detail;
  const PaOwnership ownership = { pa_call_get_index (call),
                                  outcome == HOLDER ? "" : call->argument.text };
  g_autoptr (PaFate) fate = pa_fate_new (&ownership, pa_call_get_code (call));
  if (outcome == HOLDER)
    return pa_call_give_code (call, fate->holder);
  return outcome == IS_RETURNED
             ? pa_value_truth (fate->is_returned)
             : pa_call_give_codes (call, outcome == TAKERS ? fate->takers : fate->losses);
}

static PaValue
get_definitions (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return index ? pa_call_give_codes (call, pa_index_get_functions (index)) : pa_value_unknown ();
}

#define OUTCOME(outcome) .get = get_outcome, .detail = (outcome), .argument = PA_TYPE_TEXT

const PaProperty pa_ownership_facts[] = {
  { PA_TYPE_SITE, "calls", CODES,
    "those in the source that make up its largest stack, from the allocator outwards",
    .get = get_calls },
  { PA_TYPE_PROFILE, "definitions", CODES, "every function in the files that were read",
    .get = get_definitions },
  { CODE, "holder", CODE, "of a call, what its result is stored in", .get = get_outcome,
    .detail = HOLDER },
  { CODE, "takers", CODES,
    "where that pointer is freed, stored or passed on; calls of this shape only look at it",
    OUTCOME (TAKERS) },
  { CODE, "losses", CODES,
    "likewise, where a path loses it: a jump, an assignment, a `}`, the call", OUTCOME (LOSSES) },
  { CODE, "is_returned", PA_TYPE_TRUTH, "likewise, whether it goes into the function's result",
    OUTCOME (IS_RETURNED) },
  { 0 },
};
