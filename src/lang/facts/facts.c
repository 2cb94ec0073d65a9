/* Looks properties up in their tables. */
#include "lang/facts/facts.h"

#include "base/spelling.h"
#include "lang/facts/tables.h"

const PaProperty *const pa_fact_tables[] = {
  pa_profile_facts,    pa_thread_facts,
  pa_contrast_facts,   pa_instruction_facts,
  pa_format_facts,     pa_function_facts,
  pa_call_facts,       pa_group_facts,
  pa_cause_facts,      pa_trust_facts,
  pa_counter_facts,    pa_heap_facts,
  pa_runs_facts,       pa_edit_facts,
  pa_joined_facts,     pa_body_facts,
  pa_code_facts,       pa_declaration_facts,
  pa_dependence_facts, pa_search_facts,
  pa_flow_facts,       pa_loop_facts,
  pa_access_facts,     pa_ownership_facts,
  pa_basic_facts,      NULL,
};

static gboolean
applies_to (const PaProperty *property, PaType owner)
{
  if (property->owner == owner || property->owner == PA_TYPE_ANY)
    return TRUE;
  if (pa_type_is_list (property->owner) != pa_type_is_list (owner))
    return FALSE;
  PaType wanted = pa_type_get_item (property->owner);
  return wanted == PA_TYPE_ANY
         || (wanted == PA_TYPE_ANY_NUMBER && pa_type_is_number (pa_type_get_item (owner)));
}

/* The properties of this name, in the order of the tables. The index lasts as long as they do. */
static const GSList *
find_namesakes (const char *name)
{
  static GHashTable *index;
  if (!index) {
    index = g_hash_table_new (g_str_hash, g_str_equal);
    for (const PaProperty *const *table = pa_fact_tables; *table; table++) {
      for (const PaProperty *property = *table; property->name; property++)
        g_hash_table_insert (
            index, (gpointer)property->name,
            g_slist_append (g_hash_table_lookup (index, property->name), (gpointer)property));
    }
  }
  return g_hash_table_lookup (index, name);
}

static const char *
suggest (PaType owner, const char *name)
{
  PaSpelling spelling = { .word = name };
  for (const PaProperty *const *table = pa_fact_tables; *table; table++) {
    for (const PaProperty *property = *table; property->name; property++) {
      if (applies_to (property, owner))
        pa_spelling_offer (&spelling, property->name);
    }
  }
  return spelling.best;
}

const PaProperty *
pa_property_find (PaType owner, const char *name, const char **suggestion)
{
  for (const GSList *link = find_namesakes (name); link; link = link->next) {
    if (applies_to (link->data, owner))
      return link->data;
  }
  if (suggestion)
    *suggestion = suggest (owner, name);
  return NULL;
}
