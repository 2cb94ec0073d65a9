/* Properties of a loop: how it goes through its items, and how many rounds it makes. */
#include "lang/facts/code-getters.h"
#include "source/amount.h"
#include "source/walk.h"

static PaValue
get_link (const PaCall *call)
{
  return pa_call_give_code (call, pa_loop_get_link (pa_call_get_code (call)));
}

static PaValue
get_start (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_loop_get_start (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_tests (const PaCall *call)
{
  return pa_call_give_found (call, pa_loop_dup_tests (pa_call_get_code (call)));
}

static PaValue
get_work (const PaCall *call)
{
  return pa_call_give_found (call, pa_loop_dup_work (pa_call_get_code (call)));
}

static PaValue
get_key (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_get_key (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_varies_in (const PaCall *call)
{
  return pa_value_truth (pa_code_varies_in (pa_call_get_index (call), pa_call_get_code (call),
                                            call->argument.piece->code));
}

static PaValue
get_number (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (pa_code_evaluate (index, pa_call_get_code (call)));
}

static PaValue
get_rounds (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (pa_loop_count_rounds (index, pa_call_get_code (call)));
}

static PaValue
get_nesting (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (
      pa_code_count_long_loops (index, pa_call_get_code (call), call->argument.number));
}

const PaProperty pa_loop_facts[] = {
  { CODE, "link", CODE, "the one member that a loop follows from node to node", .get = get_link },
  { CODE, "start", CODE,
    "the `latest` of a loop's cursor or counter on entry; of a range-for, of its range",
    .get = get_start },
  { CODE, "tests", CODES,
    "a loop's condition and those of its `if` statements, in their and-ed and or-ed parts",
    .get = get_tests },
  { CODE, "work", CODES,
    "what a loop does on every round, other than to count, step and name values", .get = get_work },
  { CODE, "key", CODE,
    "of a comparison or a call, the variable operand that stays while its loop changes another",
    .get = get_key },
  { CODE, "varies_in", PA_TYPE_TRUTH, "whether each round of the loop gives it another value",
    .get = get_varies_in, .argument = CODE },
  { CODE, "number", PA_TYPE_NUMBER, "its value, if it is arithmetic on constants",
    .get = get_number },
  { CODE, "rounds", PA_TYPE_NUMBER,
    "of a loop, about the most that it makes, if constants fix that", .get = get_rounds },
  { CODE, "nesting", PA_TYPE_NUMBER,
    "how many loops it is or is in, but for those with fewer `rounds` than this",
    .get = get_nesting, .argument = PA_TYPE_NUMBER },
  { 0 },
};
