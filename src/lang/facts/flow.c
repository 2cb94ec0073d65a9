/* Properties of code that tell where a value comes from, and what can run after what. */
#include "source/flow.h"

#include "lang/facts/code-getters.h"

static PaValue
get_given (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_find_given (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_parameter (const PaCall *call)
{
  return pa_call_give_code (
      call, pa_code_find_parameter (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_latest (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_find_value (pa_call_get_index (call), pa_call_get_code (call),
                                                pa_call_get_code (call)));
}

static PaValue
get_makers (const PaCall *call)
{
  return pa_call_give_found (
      call, pa_code_dup_makers (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_can_follow (const PaCall *call)
{
  return pa_value_truth (pa_code_can_follow (pa_call_get_code (call), call->argument.piece->code));
}

static PaValue
get_is_conditional (const PaCall *call)
{
  return pa_value_truth (pa_code_is_conditional (pa_call_get_code (call)));
}

const PaProperty pa_flow_facts[] = {
  { CODE, "given", CODE, "for a parameter of inlined code, the caller's argument; else itself",
    .get = get_given },
  { CODE, "parameter", CODE, "of an argument, the name by which the callee takes it",
    .get = get_parameter },
  { CODE, "latest", CODE, "what a variable was last set to, through plain copies; else itself",
    .get = get_latest },
  { CODE, "makers", CODES,
    "itself, and the assignments and callees' results that go into it, nearest first",
    .get = get_makers },
  { CODE, "can_follow", PA_TYPE_TRUTH,
    "whether it can run after the other, in one pass through their function", .get = get_can_follow,
    .argument = CODE },
  { CODE, "is_conditional", PA_TYPE_TRUTH,
    "it is in a branch of an `if`, a `?` or a `switch`, also around an inlined call",
    .get = get_is_conditional },
  { 0 },
};
