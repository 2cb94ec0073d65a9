/* Properties that lead from the profile to the code, and back. */
#include "lang/facts/code-getters.h"
#include "source/declarator.h"
#include "study/call-sites.h"
#include "study/code-cost.h"

static PaValue
get_has_source (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_truth (index && pa_index_get_functions (index)->len > 0);
}

static PaValue
get_read (const PaCall *call)
{
  PaListBuilder list = { 0 };
  const GPtrArray *all = pa_study_get_located (call->study);
  for (guint i = 0; i < all->len; i++) {
    const PaFunction *function = ((const PaLocated *)all->pdata[i])->function;
    if (pa_study_get_body (call->study, function))
      pa_list_builder_add (&list, pa_value_object (call->study, function), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_body (const PaCall *call)
{
  return pa_call_give_code (call, pa_study_get_body (call->study, call->self.function));
}

/* In the order of PaSearch. */
PA_DEFINE_WORDS (get_searches, "found", "absent", "ambiguous", "mismatch", "implicit")

static PaValue
get_search (const PaCall *call)
{
  const PaLocated *located = pa_study_locate (call->study, call->self.function);
  return pa_value_object (NULL, get_searches ()[located ? located->search : PA_SEARCH_ABSENT]);
}

static PaValue
get_definitions (const PaCall *call)
{
  const PaLocated *located = pa_study_locate (call->study, call->self.function);
  return located ? pa_call_give_codes (call, located->definitions) : pa_value_unknown ();
}

/* In the order of PaExtent. */
PA_DEFINE_WORDS (get_extents, "none", "unparsed", "post", "part", "whole")

static PaValue
get_extent (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_object (NULL,
                          get_extents ()[index ? pa_index_get_extent (index) : PA_EXTENT_NONE]);
}

static PaValue
get_host (const PaCall *call)
{
  return pa_value_object (call->study, pa_study_get_host (call->study, pa_call_get_code (call)));
}

static PaValue
get_cost (const PaCall *call)
{
  return pa_value_number (pa_study_get_code_cost (call->study, pa_call_get_code (call)));
}

static PaValue
get_call_sites (const PaCall *call)
{
  return pa_call_give_codes (call, pa_study_get_call_sites (call->study, pa_call_get_code (call)));
}

static PaValue
get_repeater (const PaCall *call)
{
  return pa_call_give_code (call, pa_study_find_repeater (call->study, pa_call_get_code (call)));
}

static PaValue
get_arc (const PaCall *call)
{
  const PaFunction *host = pa_study_get_host (call->study, pa_call_get_code (call));
  const PaCode *name = pa_code_get_name (pa_call_get_code (call));
  const PaArc *arc = host && name ? host->callees : NULL;
  while (arc && !pa_code_names (name, arc->callee))
    arc = arc->next_callee;
  return pa_value_object (call->study, arc);
}

static PaValue
get_self_calls (const PaCall *call)
{
  const PaCode *root = pa_call_get_code (call);
  const PaCode *own = pa_code_get_name (pa_code_get_function (root));
  g_autoptr (GPtrArray) calls = g_ptr_array_new ();
  for (const PaCode *code = root; own && code; code = pa_code_step (code, root)) {
    const PaCode *name = pa_code_get_called_name (code);
    if (name && pa_span_equal (&name->text, &own->text))
      g_ptr_array_add (calls, (gpointer)code);
  }
  return pa_call_give_codes (call, calls);
}

const PaProperty pa_body_facts[] = {
  { PA_TYPE_PROFILE, "has_source", PA_TYPE_TRUTH, "some of the program's source was read",
    .get = get_has_source },
  { PA_TYPE_PROFILE, "source_read", PA_TYPE_TEXT,
    "`none`, the code in a `post`, `part` or the `whole` of a tree; `unparsed` where this build "
    "has no parser",
    .get = get_extent, .get_words = get_extents },
  { PA_TYPE_PROFILE, "with_code", PA_LIST_OF (PA_TYPE_FUNCTION),
    "the user's costly functions and their callers, where their source was found",
    .get = get_read },
  { PA_TYPE_FUNCTION, "code", CODE,
    "its definition, which leads on into the callees that may have been inlined", .get = get_body },
  { PA_TYPE_FUNCTION, "code_search", PA_TYPE_TEXT,
    "`found`, `absent`, `ambiguous`, a `mismatch` with the profile's lines or calls, or `implicit` "
    "for a member that the compiler may have written",
    .get = get_search, .get_words = get_searches },
  { PA_TYPE_FUNCTION, "definitions", CODES,
    "those that the search was left with; unknown where it was not searched for",
    .get = get_definitions },
  { CODE, "function", PA_TYPE_FUNCTION, "of the profile, whose cost holds its own",
    .get = get_host },
  { CODE, "cost", PA_TYPE_COST,
    "of its lines and their calls, where the report goes down to lines; without code inlined from "
    "a library",
    .get = get_cost },
  { CODE, "arc", PA_TYPE_ARC, "of a call, the profile's arc to a function of that name",
    .get = get_arc },
  { CODE, "call_sites", CODES, "the calls of its function, the costliest caller's first",
    .get = get_call_sites },
  { CODE, "repeater", CODE, "the nearest loop that runs it, here or up those calls",
    .get = get_repeater },
  { CODE, "self_calls", CODES, "the calls in it of the name of the function that it is in",
    .get = get_self_calls },
  { 0 },
};
