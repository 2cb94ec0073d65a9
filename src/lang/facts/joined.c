/* Properties by which a rule reads the other reports of its run, and their findings. */
#include "lang/facts/tables.h"
#include "study/run.h"

static PaValue
get_others (const PaCall *call)
{
  const PaRun *run = pa_study_get_run (call->study);
  PaListBuilder builder = { 0 };
  for (guint i = 0; run && i < run->studies->len; i++) {
    PaStudy *other = run->studies->pdata[i];
    if (!pa_format_is_like (pa_study_get_profile (other)->format, call->profile->format))
      pa_list_builder_add (&builder, pa_value_object (other, pa_study_get_profile (other)), 0);
  }
  return pa_list_builder_finish (&builder, call->scratch);
}

static PaValue
get_findings (const PaCall *call)
{
  const PaRun *run = pa_study_get_run (call->study);
  PaListBuilder builder = { 0 };
  for (guint i = 0; run && i < run->found->len; i++) {
    const PaFound *found = run->found->pdata[i];
    pa_list_builder_add (&builder, pa_value_object (found->study, found), 0);
  }
  return pa_list_builder_finish (&builder, call->scratch);
}

static PaValue
get_found (const PaCall *call)
{
  const PaRun *run = pa_study_get_run (call->study);
  for (guint i = 0; run && i < run->found->len; i++) {
    const PaFound *found = run->found->pdata[i];
    if (found->study != call->study && g_str_equal (found->rule, call->argument.text))
      return pa_value_object (found->study, found);
  }
  return pa_value_unknown ();
}

static PaValue
get_namesake (const PaCall *call)
{
  return pa_value_object (call->study,
                          pa_study_find_namesake (call->study, call->argument.function));
}

static PaValue
get_group_like (const PaCall *call)
{
  const PaGroup *model = call->argument.group;
  if (model->family >= 0)
    return pa_value_object (call->study,
                            pa_study_get_family_group (call->study, (guint)model->family));
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  for (guint i = 0; i < model->members->len; i++) {
    const PaFunction *namesake = pa_study_find_namesake (call->study, model->members->pdata[i]);
    if (namesake)
      g_ptr_array_add (members, (gpointer)namesake);
  }
  return pa_value_object (call->study, pa_study_add_group (call->study, members));
}

static PaValue
get_called_as_often (const PaCall *call)
{
  return pa_call_give_list (call,
                            pa_study_dup_called_as_often (call->study, call->argument.number));
}

static PaValue
get_report (const PaCall *call)
{
  return pa_value_object (call->study, call->profile);
}

static PaValue
get_function (const PaCall *call)
{
  const PaFunction *function =
      G_STRUCT_MEMBER (const PaFunction *, call->self.object, call->property->detail);
  return pa_value_object (function ? pa_run_find_home (call->study, function) : NULL, function);
}

static PaValue
get_is_cause (const PaCall *call)
{
  return pa_value_truth (((const PaFound *)call->self.object)->is_cause);
}

PA_DEFINE_WORDS (get_severities, "note", "low", "medium", "high")

#define PROFILE PA_TYPE_PROFILE
#define FINDING PA_TYPE_FINDING
#define FUNCTION(member) .get = get_function, .detail = G_STRUCT_OFFSET (PaFound, member)

const PaProperty pa_joined_facts[] = {
  { PROFILE, "others", PA_LIST_OF (PROFILE),
    "the reports of other tools on the same program and workload", .get = get_others },
  { PROFILE, "findings", PA_LIST_OF (FINDING),
    "of it and its `others`. A rule sees those of a first round, and none without `others`",
    .get = get_findings },
  { PROFILE, "found", FINDING, "the first finding of this rule in one of its `others`",
    .get = get_found, .argument = PA_TYPE_TEXT },
  { PROFILE, "namesake", PA_TYPE_FUNCTION,
    "its own row for a function of another report, however that is spelt", .get = get_namesake,
    .argument = PA_TYPE_FUNCTION },
  { PROFILE, "group_like", PA_TYPE_GROUP,
    "its own members of a family, or its namesakes of another report's group",
    .get = get_group_like, .argument = PA_TYPE_GROUP },
  { PROFILE, "called_as_often", PA_LIST_OF (PA_TYPE_FUNCTION),
    "the user's functions with about this many calls, else with a whole fraction of them; the "
    "closest first",
    .get = get_called_as_often, .argument = PA_TYPE_NUMBER },
  { PA_TYPE_FUNCTION, "report", PROFILE, "that it is in", .get = get_report },
  { FINDING, "rule", PA_TYPE_TEXT, "its rule's id", PA_FIELD (PaFound, rule) },
  { FINDING, "severity", PA_TYPE_TEXT, "as in JSON: `high`", PA_FIELD (PaFound, severity),
    .get_words = get_severities },
  { FINDING, "is_cause", PA_TYPE_TRUTH, "its rule is about cost, and is not `general`",
    .get = get_is_cause },
  { FINDING, "report", PROFILE, "in which it was found", .get = get_report },
  { FINDING, "subject", PA_TYPE_FUNCTION, "what it is about", FUNCTION (subject) },
  { FINDING, "owner", PA_TYPE_FUNCTION, "the first of the user's functions that it names",
    FUNCTION (owner) },
  { FINDING, "line", PA_TYPE_LINE, "the first that it cites in its report",
    PA_FIELD (PaFound, place) },
  { 0 },
};
