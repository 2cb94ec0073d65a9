/* Properties that tell which memory a piece of code reaches, and how that moves. */
#include "source/access.h"

#include "lang/facts/code-getters.h"
#include "study/arguments.h"

static PaValue
get_root (const PaCall *call)
{
  return pa_call_give_code (call, pa_access_get_root (pa_call_get_code (call)));
}

static PaValue
get_seen_from (const PaCall *call)
{
  return pa_call_give_code (call, pa_study_find_passed (call->study, pa_call_get_code (call),
                                                        call->argument.piece->code));
}

static PaMotion
measure (const PaCall *call)
{
  return pa_access_measure (pa_call_get_index (call), pa_call_get_code (call),
                            call->argument.piece->code);
}

static PaValue
get_follows (const PaCall *call)
{
  PaMotion motion = measure (call);
  return pa_value_truth (motion.moves && !motion.is_irregular);
}

static PaValue
get_pitch (const PaCall *call)
{
  return pa_call_give_code (call, measure (call).pitch);
}

const PaProperty pa_access_facts[] = {
  { CODE, "root", CODE, "the variable that it starts from: `a` in `&a->b[i] + 1`",
    .get = get_root },
  { CODE, "seen_from", CODE,
    "the argument or object that it is reached through, in the function of a piece up its "
    "`call_sites`; unknown if each call makes it anew, or a recursion changes it",
    .get = get_seen_from, .argument = CODE },
  { CODE, "follows", PA_TYPE_TRUTH,
    "of an access to an array, whether it moves by equal steps as this variable counts",
    .get = get_follows, .argument = CODE },
  { CODE, "pitch", CODE,
    "what such a step passes over, unless it is one element: `w` in `a[i * w + j]`",
    .get = get_pitch, .argument = CODE },
  { 0 },
};
