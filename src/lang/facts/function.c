/* Properties of functions and of the arcs between them. */
#include "lang/facts/tables.h"
#include "model/name.h"
#include "study/copies.h"
#include "study/group.h"
#include "study/path.h"

static PaValue
get_base_name (const PaCall *call)
{
  return pa_call_give_text (call, pa_name_dup_base (call->self.function->name));
}

static PaValue
get_parameters (const PaCall *call)
{
  return pa_call_give_texts (call, pa_name_dup_parameters (call->self.function->name));
}

static PaValue
get_lambda_home (const PaCall *call)
{
  g_autofree char *home = pa_name_dup_lambda_home (call->self.function->name);
  return pa_call_give_text (call, home ? pa_name_dup_short (home) : NULL);
}

static PaValue
get_copied_class (const PaCall *call)
{
  return pa_call_give_text (call, pa_function_dup_copied_class (call->self.function));
}

static PaValue
get_cost (const PaCall *call)
{
  return pa_value_number (pa_function_get_cost (call->self.function));
}

static PaValue
get_share (const PaCall *call)
{
  return pa_value_number (
      pa_profile_share (call->profile, pa_function_get_cost (call->self.function)));
}

static PaValue
get_self_share (const PaCall *call)
{
  return pa_value_number (pa_profile_share (call->profile, call->self.function->self));
}

static PaValue
get_all_calls (const PaCall *call)
{
  const PaFunction *function = call->self.function;
  return pa_value_number (pa_function_count_all_calls (function));
}

static PaValue
get_flag (const PaCall *call)
{
  return pa_value_truth ((call->self.function->flags & call->property->detail) != 0);
}

static PaValue
get_is_users (const PaCall *call)
{
  return pa_value_truth (pa_study_is_users (call->study, call->self.function));
}

static PaValue
get_owner (const PaCall *call)
{
  return pa_value_object (call->study, pa_study_get_owner (call->study, call->self.function));
}

static PaValue
get_group (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_study_get_function_group (call->study, call->self.function));
}

static PaValue
get_source_line (const PaCall *call)
{
  guint line = call->self.function->source_line;
  return pa_call_give_text (call, line > 0 && call->self.function->file
                                      ? g_strdup_printf ("%s:%u", call->self.function->file, line)
                                      : NULL);
}

static PaValue
get_cycle (const PaCall *call)
{
  guint number = call->self.function->cycle;
  return pa_value_object (call->study,
                          number > 0 ? pa_profile_find_cycle (call->profile, number) : NULL);
}

static PaValue
get_arcs (const PaCall *call)
{
  return pa_value_borrow_list (
      call->scratch, call->study,
      pa_study_get_arcs (call->study, call->self.function, (PaDirection)call->property->detail));
}

static PaValue
get_path (const PaCall *call)
{
  return pa_value_borrow_list (
      call->scratch, call->study,
      pa_study_get_path (call->study, call->self.function, (PaDirection)call->property->detail));
}

/* The addresses on a broken stack lie in no file, and nothing with a name stands above them. */
static PaValue
get_has_nameless_caller (const PaCall *call)
{
  const GPtrArray *path = pa_study_get_path (call->study, call->self.function, PA_TO_CALLERS);
  gboolean is_under_name = FALSE;
  for (guint i = 0; i + 1 < path->len; i++) {
    const PaFunction *caller = path->pdata[i];
    if (!(caller->flags & PA_FUNCTION_UNRESOLVED))
      is_under_name = TRUE;
    else if (is_under_name || (caller->object && *caller->object != '['))
      return pa_value_truth (TRUE);
  }
  return pa_value_truth (FALSE);
}

static PaValue
get_arc_line (const PaCall *call)
{
  return pa_value_line (call->study, pa_arc_get_place (call->self.arc));
}

static PaValue
get_arc_caller_line (const PaCall *call)
{
  const PaArc *arc = call->self.arc;
  return pa_value_line (call->study,
                        arc->caller_place != PA_NOWHERE ? arc->caller_place : arc->callee_place);
}

static PaValue
get_arc_share (const PaCall *call)
{
  return pa_value_number (pa_profile_share (call->profile, call->self.arc->cost));
}

#define FUNCTION PA_TYPE_FUNCTION
#define ARC PA_TYPE_ARC

const PaProperty pa_function_facts[] = {
  { FUNCTION, "name", PA_TYPE_TEXT, "whole and demangled", PA_FIELD (PaFunction, name) },
  { FUNCTION, "base_name", PA_TYPE_TEXT, "as families match it", .get = get_base_name },
  { FUNCTION, "parameters", PA_LIST_OF (PA_TYPE_TEXT), "the types in its signature",
    .get = get_parameters },
  { FUNCTION, "lambda_home", PA_TYPE_TEXT,
    "the function that wrote the lambda in its template arguments", .get = get_lambda_home },
  { FUNCTION, "copied_class", PA_TYPE_TEXT, "the class whose copy constructor it is",
    .get = get_copied_class },
  { FUNCTION, "object", PA_TYPE_TEXT, "its executable or library", PA_FIELD (PaFunction, object) },
  { FUNCTION, "source", PA_TYPE_TEXT, "its source file and line", .get = get_source_line },
  { FUNCTION, "self", PA_TYPE_COST, "in its own code", PA_FIELD (PaFunction, self) },
  { FUNCTION, "self_share", PA_TYPE_SHARE, "`self` as a share", .get = get_self_share },
  { FUNCTION, "inclusive", PA_TYPE_COST, "with its callees", PA_FIELD (PaFunction, inclusive) },
  { FUNCTION, "cost", PA_TYPE_COST, "`inclusive` where known, else `self`", .get = get_cost },
  { FUNCTION, "share", PA_TYPE_SHARE, "`cost` as a share", .get = get_share },
  { FUNCTION, "calls", PA_TYPE_NUMBER, "from other functions", PA_FIELD (PaFunction, calls) },
  { FUNCTION, "recursive_calls", PA_TYPE_NUMBER, "to itself",
    PA_FIELD (PaFunction, recursive_calls) },
  { FUNCTION, "all_calls", PA_TYPE_NUMBER, "both kinds", .get = get_all_calls },
  { FUNCTION, "line", PA_TYPE_LINE, "its own row", PA_FIELD (PaFunction, place) },
  { FUNCTION, "entry_line", PA_TYPE_LINE, "its primary row in a call graph",
    PA_FIELD (PaFunction, entry_place) },
  { FUNCTION, "callers", PA_LIST_OF (ARC), "from other functions, costliest first", .get = get_arcs,
    .detail = PA_TO_CALLERS },
  { FUNCTION, "callees", PA_LIST_OF (ARC), "to other functions, costliest first", .get = get_arcs,
    .detail = PA_TO_CALLEES },
  { FUNCTION, "path", PA_LIST_OF (FUNCTION),
    "its costliest chain of callers, from the outermost down to itself", .get = get_path,
    .detail = PA_TO_CALLERS },
  { FUNCTION, "has_nameless_caller", PA_TYPE_TRUTH,
    "its `path` goes through code that lacks symbols, and is no broken stack",
    .get = get_has_nameless_caller },
  { FUNCTION, "descent", PA_LIST_OF (FUNCTION),
    "itself, its costliest callee, that one's, and so on", .get = get_path,
    .detail = PA_TO_CALLEES },
  { FUNCTION, "cycle", PA_TYPE_CYCLE, "the cycle that it is a member of", .get = get_cycle },
  { FUNCTION, "owner", FUNCTION, "itself if the user's, else the user's nearest caller",
    .get = get_owner },
  { FUNCTION, "group", PA_TYPE_GROUP, "a group of itself alone", .get = get_group },
  { FUNCTION, "is_users", PA_TYPE_TRUTH, "it has a name and no role, and is not the kernel's",
    .get = get_is_users },
  { FUNCTION, "is_library", PA_TYPE_TRUTH, "it has the role `library`", .get = pa_property_get_role,
    .detail = PA_ROLE_LIBRARY },
  { FUNCTION, "is_artefact", PA_TYPE_TRUTH, "it has the role `profiler` or `startup`",
    .get = pa_property_get_role, .detail = PA_ROLE_PROFILER | PA_ROLE_STARTUP },
  { FUNCTION, "is_unresolved", PA_TYPE_TRUTH, "it is only an address or `???`", .get = get_flag,
    .detail = PA_FUNCTION_UNRESOLVED },
  { FUNCTION, "is_inlined", PA_TYPE_TRUTH, "the report marks it as inlined", .get = get_flag,
    .detail = PA_FUNCTION_INLINED },
  { FUNCTION, "is_spontaneous", PA_TYPE_TRUTH, "the report says that no caller was recorded",
    .get = get_flag, .detail = PA_FUNCTION_SPONTANEOUS },
  { FUNCTION, "is_recursive", PA_TYPE_TRUTH, "it calls itself, or is twice on one stack",
    .get = get_flag, .detail = PA_FUNCTION_RECURSIVE },

  { ARC, "caller", FUNCTION, "who calls", PA_FIELD (PaArc, caller) },
  { ARC, "callee", FUNCTION, "who is called", PA_FIELD (PaArc, callee) },
  { ARC, "count", PA_TYPE_NUMBER, "how often", PA_FIELD (PaArc, count) },
  { ARC, "cost", PA_TYPE_COST, "the callee's inclusive cost that is due to this caller",
    PA_FIELD (PaArc, cost) },
  { ARC, "share", PA_TYPE_SHARE, "`cost` as a share", .get = get_arc_share },
  { ARC, "line", PA_TYPE_LINE, "its row, if possible one that names the callee",
    .get = get_arc_line },
  { ARC, "caller_line", PA_TYPE_LINE, "its row, if possible one that names the caller",
    .get = get_arc_caller_line },
  { 0 },
};
