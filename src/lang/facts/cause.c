/* Properties that say whose work a library function does. */
#include "study/cause.h"
#include "lang/facts/tables.h"
#include "study/copies.h"
#include "study/path.h"

static PaValue
get_drivers (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_group_find_drivers (call->self.group, call->argument.group));
}

static PaValue
get_above (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_group_find_above (call->self.group, call->argument.group));
}

static PaValue
get_orphans (const PaCall *call)
{
  return pa_value_object (call->study, pa_group_find_orphans (call->self.group));
}

static PaValue
get_lead (const PaCall *call)
{
  return pa_value_object (call->study, pa_group_get_lead (call->self.group));
}

static PaValue
get_owner (const PaCall *call)
{
  return pa_value_object (call->study, pa_group_get_owner (call->self.group));
}

static PaValue
get_owner_part (const PaCall *call)
{
  return pa_value_number (pa_group_get_owner_part (call->self.group));
}

static PaValue
get_asleep (const PaCall *call)
{
  return pa_value_number (pa_group_get_asleep (call->self.group, call->argument.group));
}

static PaValue
get_owner_calling (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_group_find_owner_calling (call->self.group, call->argument.function));
}

static PaValue
get_parameter_copies (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_study_find_parameter_copies (call->study, call->self.function));
}

static PaValue
get_calls_to (const PaCall *call)
{
  const GPtrArray *arcs = pa_study_get_arcs (call->study, call->self.function, PA_TO_CALLEES);
  PaListBuilder list = { 0 };
  for (guint i = 0; i < arcs->len; i++) {
    const PaArc *arc = g_ptr_array_index (arcs, i);
    if (pa_group_has (call->argument.group, arc->callee))
      pa_list_builder_add (&list, pa_value_object (call->study, arc), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_value_types (const PaCall *call)
{
  return pa_call_give_texts (call, pa_function_dup_value_types (call->self.function));
}

#define GROUP PA_TYPE_GROUP
#define FUNCTION PA_TYPE_FUNCTION

const PaProperty pa_cause_facts[] = {
  { GROUP, "lead", FUNCTION, "the named member with most `self`, if that is a tenth of `cost`",
    .get = get_lead },
  { GROUP, "owner", FUNCTION, "the first of `owners`, if a fifth of `cost` is due to it",
    .get = get_owner },
  { GROUP, "owner_part", PA_TYPE_SHARE, "the part of `cost` that is due to the first of `owners`",
    .get = get_owner_part },
  { GROUP, "owner_calling", PA_TYPE_BLAME,
    "the first of its three costliest `owners` that calls the function", .get = get_owner_calling,
    .argument = FUNCTION },
  { GROUP, "drivers", GROUP,
    "its library members that mostly run the user's code outside the other group, as `for_each` "
    "does",
    .get = get_drivers, .argument = GROUP },
  { GROUP, "above", GROUP,
    "its library members that cost as much as the other group, in a list of inclusive costs alone",
    .get = get_above, .argument = GROUP },
  { GROUP, "orphans", GROUP, "its members with some `self` and no caller in the report",
    .get = get_orphans },
  { GROUP, "asleep", PA_TYPE_SHARE,
    "the time outside it in which threads sleep in the other group while some work",
    .get = get_asleep, .argument = GROUP },
  { FUNCTION, "calls_to", PA_LIST_OF (PA_TYPE_ARC), "its `callees` that lead into the group",
    .get = get_calls_to, .argument = GROUP },
  { FUNCTION, "value_types", PA_LIST_OF (PA_TYPE_TEXT),
    "the base names of the types that it takes by value: `std::vector`", .get = get_value_types },
  { FUNCTION, "parameter_copies", GROUP,
    "the copy constructors of its parameters that its costliest caller calls as often as it",
    .get = get_parameter_copies },
  { 0 },
};
