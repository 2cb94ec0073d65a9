/* What all properties and their getters share. */
#include "lang/property.h"

PaType
pa_property_get_type (const PaProperty *property, PaType owner)
{
  PaType item = pa_type_get_item (property->type);
  if (item != PA_TYPE_ANY && item != PA_TYPE_ANY_NUMBER)
    return property->type;
  return pa_type_is_list (property->type) ? owner : pa_type_get_item (owner);
}

PaValue
pa_property_get_field (const PaCall *call)
{
  gconstpointer field = (const char *)call->self.object + call->property->detail;
  PaType type = call->property->type;
  if (pa_type_is_number (type))
    return pa_value_number (*(const double *)field);
  if (type == PA_TYPE_LINE)
    return pa_value_line (call->study, *(const PaPlace *)field);
  if (pa_type_is_list (type))
    return pa_value_borrow_list (call->scratch, call->study, *(const GPtrArray *const *)field);
  return pa_value_object (call->study, *(const gconstpointer *)field);
}

PaValue
pa_property_get_role (const PaCall *call)
{
  return pa_value_truth (
      (pa_study_get_roles (call->study, call->self.function) & call->property->detail) != 0);
}

PaValue
pa_property_get_trait (const PaCall *call)
{
  return pa_value_truth (pa_profile_is (call->profile, (PaTraits)call->property->detail));
}

PaValue
pa_call_give_text (const PaCall *call, char *text)
{
  g_autofree char *taken = text;
  return pa_value_object (NULL, taken ? pa_arena_copy (call->scratch, pa_span (taken)) : NULL);
}

PaValue
pa_call_give_texts (const PaCall *call, GStrv texts)
{
  PaListBuilder list = { 0 };
  for (char **text = texts; text && *text; text++)
    pa_list_builder_add (&list, pa_call_give_text (call, *text), 0);
  g_free (texts);
  return pa_list_builder_finish (&list, call->scratch);
}

PaValue
pa_call_give_list (const PaCall *call, GPtrArray *objects)
{
  PaListBuilder list = { 0 };
  for (guint i = 0; i < objects->len; i++)
    pa_list_builder_add (&list, pa_value_object (call->study, objects->pdata[i]), 0);
  g_ptr_array_unref (objects);
  return pa_list_builder_finish (&list, call->scratch);
}
