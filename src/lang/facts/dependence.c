/* Properties of code about its values: where they are copied, what they hold and what changes them.
 */
#include "source/dependence.h"

#include "lang/facts/code-getters.h"
#include "source/copying.h"
#include "source/declarator.h"
#include "source/loop.h"
#include "source/storage.h"
#include "study/arguments.h"
#include "study/bodies.h"
#include "study/call-sites.h"

typedef enum { COPIES, LOOPED_CALLS } Kind;

static void
add_found (const PaCall *call, const PaCode *root, GPtrArray *found)
{
  for (const PaCode *code = root; code; code = pa_code_step (code, root)) {
    if (call->property->detail == COPIES
            ? pa_code_find_receiver (pa_call_get_index (call), code) != NULL
            : pa_code_is (code, "call_expression") && pa_code_get_loop (code))
      g_ptr_array_add (found, (gpointer)code);
  }
}

/* A caller that only loops may have no row in a sampled report. */
static PaValue
get_with_callers (const PaCall *call)
{
  GPtrArray *found = g_ptr_array_new ();
  g_autoptr (GPtrArray) functions =
      pa_call_get_index (call) ? pa_study_dup_worth_reading (call->study) : g_ptr_array_new ();
  for (guint i = 0; i < functions->len; i++) {
    const PaCode *body = pa_study_get_body (call->study, functions->pdata[i]);
    add_found (call, body, found);
    const GPtrArray *sites = body ? pa_study_get_call_sites (call->study, body) : NULL;
    for (guint s = 0; sites && s < sites->len; s++) {
      if (!pa_study_get_host (call->study, sites->pdata[s]))
        add_found (call, sites->pdata[s], found);
    }
  }
  return pa_call_give_found (call, found);
}

static PaValue
get_receiver (const PaCall *call)
{
  return pa_call_give_code (
      call, pa_code_find_receiver (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_scope (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  if (pa_code_is (code, "declaration"))
    return pa_call_give_code (call, code->parent);
  return pa_call_give_code (
      call, pa_code_find_around (code, "function_definition lambda_expression for_range_loop"));
}

static PaValue
get_written_type (const PaCall *call)
{
  return pa_call_give_code (call, pa_code_get (pa_call_get_code (call), "type"));
}

static PaValue
get_written_name (const PaCall *call)
{
  return pa_call_give_code (call, pa_code_get_declared (pa_call_get_code (call)));
}

static PaValue
get_held_types (const PaCall *call)
{
  g_auto (PaStorage) storage =
      pa_storage_measure (pa_call_get_index (call), pa_call_get_code (call), call->argument.text);
  return pa_call_give_codes (call, storage.types);
}

static PaValue
get_held_bytes (const PaCall *call)
{
  g_auto (PaStorage) storage =
      pa_storage_measure (pa_call_get_index (call), pa_call_get_code (call), call->argument.text);
  return pa_value_number (storage.bytes);
}

static PaValue
get_inputs (const PaCall *call)
{
  return pa_call_give_found (
      call, pa_code_dup_inputs (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_library_calls (const PaCall *call)
{
  return pa_call_give_found (
      call, pa_code_dup_library_calls (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_changes (const PaCall *call)
{
  return pa_call_give_found (call,
                             pa_code_dup_changes (pa_call_get_index (call), pa_call_get_code (call),
                                                  call->argument.piece->code));
}

static PaValue
get_changes_up_to (const PaCall *call)
{
  return pa_call_give_found (call, pa_study_dup_changes (call->study, pa_call_get_code (call),
                                                         call->argument.piece->code));
}

const PaProperty pa_dependence_facts[] = {
  { PA_TYPE_PROFILE, "copies", CODES,
    "all that has a `receiver`, in the code of `with_code` and in the calls of it",
    .get = get_with_callers, .detail = COPIES },
  { PA_TYPE_PROFILE, "looped_calls", CODES, "likewise all calls that have a `loop`",
    .get = get_with_callers, .detail = LOOPED_CALLS },
  { CODE, "receiver", CODE,
    "the parameter, range-for, declaration or function's result that takes a copy of it",
    .get = get_receiver },
  { CODE, "scope", CODE, "of a declaration, the block, loop or function in which it holds",
    .get = get_scope },
  { CODE, "written_type", CODE, "of a declaration, its type as it stands there",
    .get = get_written_type },
  { CODE, "written_name", CODE, "likewise its name, or those that it binds",
    .get = get_written_name },
  { CODE, "held_types", CODES,
    "of a declaration or a type, that type, its members' and so on; also the arguments of these "
    "templates",
    .get = get_held_types, .argument = PA_TYPE_TEXT },
  { CODE, "held_bytes", PA_TYPE_BYTES, "the least size of those, without what they point to",
    .get = get_held_bytes, .argument = PA_TYPE_TEXT },
  { CODE, "inputs", CODES, "the variables and members from outside that it or its callees use",
    .get = get_inputs },
  { CODE, "library_calls", CODES, "its and its callees' calls of what has no definition",
    .get = get_library_calls },
  { CODE, "changes_in", CODES,
    "what sets its `inputs` or the variable that it declares while the other runs, and the "
    "`library_calls` that are handed one",
    .get = get_changes, .argument = CODE },
  { CODE, "changes_up_to", CODES,
    "the same for a loop here or up its `call_sites`, through local variables and arguments, but "
    "for the counter of a nearer loop",
    .get = get_changes_up_to, .argument = CODE },
  { 0 },
};
