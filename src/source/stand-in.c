/* Compares functions by their own names alone, as a post may leave out their classes. */
#include "source/stand-in.h"

#include "source/declarator.h"

static void
add_called_names (GHashTable *names, const PaCode *definition)
{
  const PaCode *own = pa_code_get_name (definition);
  for (const PaCode *code = definition; code; code = pa_code_step_own (code, definition)) {
    const PaCode *name = pa_code_get_called_name (code);
    if (name && !pa_span_equal (&name->text, &own->text))
      g_hash_table_add (names, pa_span_dup (name->text));
  }
}

static GHashTable *
dup_placed_names (const GPtrArray *definitions, const PaProfile *profile)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (names, g_strdup ("main"));
  for (guint i = 0; i < profile->functions->len; i++) {
    g_auto (PaWanted) row = pa_wanted_make (profile, profile->functions->pdata[i], NULL);
    g_hash_table_add (names, g_strdup (row.name));
  }
  for (guint i = 0; i < definitions->len; i++)
    add_called_names (names, definitions->pdata[i]);
  return names;
}

char *
pa_stand_in_dup_text (const PaIndex *index, const PaWanted *wanted)
{
  if (wanted->is_lambda
      || pa_index_find (index, PA_ENTRY_FUNCTION, pa_span (wanted->name))->len > 0)
    return NULL;
  const GPtrArray *definitions = pa_index_get_functions (index);
  g_autoptr (GHashTable) placed = dup_placed_names (definitions, wanted->profile);
  g_autoptr (GString) calls = g_string_new (NULL);
  for (guint i = 0; i < definitions->len; i++) {
    const PaCode *definition = definitions->pdata[i];
    g_autofree char *name = pa_code_dup_qualified_name (definition);
    if (definition->file->input == wanted->profile->input
        && g_hash_table_add (placed, pa_span_dup (pa_code_get_name (definition)->text)))
      g_string_append_printf (calls, "%s (); ", name);
  }
  g_autofree char *name = pa_wanted_dup_qualified_name (wanted);
  return calls->len > 0 ? g_strdup_printf ("void %s () { %s}", name, calls->str) : NULL;
}
