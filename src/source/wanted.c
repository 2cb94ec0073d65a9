/* Brings a profile's names into the form that the source has. */
#include "source/wanted.h"

#include "model/name.h"
#include "source/declarator.h"
#include "source/path.h"

GStrv
pa_definition_dup_name_parts (const PaFunction *function)
{
  g_autofree char *base = pa_name_dup_base (function->name);
  g_autoptr (GString) name = g_string_new (base);
  g_string_replace (name, "(anonymous namespace)::", "", 0);
  /* The body of a parallel region stands in the function whose name it bears. */
  g_autofree char *tight = pa_name_dup_tight (pa_span (name->str));
  if (strstr (tight, "omp_"))
    tight[strcspn (tight, ".[")] = '\0';
  return g_strsplit (tight, "::", -1);
}

char *
pa_function_dup_called_name (const PaFunction *function)
{
  g_auto (GStrv) parts = pa_definition_dup_name_parts (function);
  return g_strdup (*parts ? parts[g_strv_length (parts) - 1] : "");
}

gboolean
pa_code_names (const PaCode *code, const PaFunction *function)
{
  const PaCode *name = pa_code_get_name (code);
  g_autofree char *called = name ? pa_function_dup_called_name (function) : NULL;
  return called && pa_span_is (name->text, called);
}

PaWanted
pa_wanted_make (const PaProfile *profile, const PaFunction *function, const GPtrArray *lines)
{
  g_auto (GStrv) all = pa_definition_dup_name_parts (function);
  GPtrArray *parts = g_ptr_array_new ();
  while (all[parts->len] && *all[parts->len] != '{')
    g_ptr_array_add (parts, g_strdup (all[parts->len]));
  gboolean is_lambda = all[parts->len] != NULL;
  if (parts->len == 0)
    g_ptr_array_add (parts, g_strdup (""));
  const char *name = parts->pdata[parts->len - 1];
  g_ptr_array_add (parts, NULL);
  return (PaWanted){ profile, function, lines, (GStrv)g_ptr_array_free (parts, FALSE),
                     name,    is_lambda };
}

void
pa_wanted_clear (PaWanted *wanted)
{
  g_clear_pointer (&wanted->parts, g_strfreev);
}

char *
pa_wanted_dup_qualified_name (const PaWanted *wanted)
{
  return g_strjoinv ("::", wanted->parts);
}

gboolean
pa_wanted_names_program (const PaWanted *wanted, const char *path)
{
  const char *program =
      wanted->function->object ? wanted->function->object : wanted->profile->program;
  if (!program)
    return FALSE;
  g_autofree char *command = g_strndup (program, strcspn (program, " "));
  g_autofree char *folder = g_path_get_dirname (path);
  PaSpan name = pa_path_get_stem (command);
  PaSpan stem = pa_path_get_stem (path);
  if (pa_span_is (stem, "main"))
    stem = pa_path_get_stem (folder);
  return !pa_span_is_empty (name) && pa_span_equal (&name, &stem);
}
