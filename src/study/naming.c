/* Tells the user's overloads and instances of a template apart. Those of a library keep one name,
 * since advice is about the template. */
#include "study/naming.h"

#include "model/name.h"
#include "study/run.h"

/* Masking knows a name with a path or a string in it only by its short form. */
static gboolean
may_have_namesakes (const PaStudy *study, const PaFunction *function)
{
  return pa_study_is_users (study, function) && strpbrk (function->name, "<([")
         && !strpbrk (function->name, "/\\\"");
}

/* From a short name to the whole ones. In a large profile, only of those that advice may name. */
static gpointer
index_names (PaStudy *study)
{
  enum { MOST_INDEXED = 1000 };
  const GPtrArray *all = pa_study_get_profile (study)->functions;
  const GPtrArray *functions = all->len <= MOST_INDEXED ? all : pa_study_get_hot (study);
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (functions, i);
    if (!may_have_namesakes (study, function))
      continue;
    g_autofree char *shown = pa_name_dup_short (function->name);
    GPtrArray *names = g_hash_table_lookup (index, shown);
    if (!names) {
      names = g_ptr_array_new ();
      g_hash_table_insert (index, g_steal_pointer (&shown), names);
    }
    g_ptr_array_add (names, (gpointer)function->name);
  }
  return index;
}

char *
pa_study_dup_name (PaStudy *study, const PaFunction *function)
{
  static const PaDerivation index = { index_names, (GDestroyNotify)g_hash_table_unref };
  g_autofree char *shown = pa_name_dup_short (function->name);
  gboolean is_own = pa_run_find_home (study, function) == study;
  const GPtrArray *namesakes = is_own && may_have_namesakes (study, function)
                                   ? g_hash_table_lookup (pa_study_derive (study, &index), shown)
                                   : NULL;
  return namesakes ? pa_name_dup_distinct (function->name, namesakes) : g_steal_pointer (&shown);
}
