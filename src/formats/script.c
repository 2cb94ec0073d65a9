/* Names a script's function by its own name and its file's. */
#include "formats/script.h"

void
pa_script_name_locate (PaScriptName *name, PaSpan position)
{
  name->file = position;
  name->line = 0;
  pa_span_take_line_number (&name->file, &name->line);
}

GHashTable *
pa_script_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static gboolean
is_anonymous (PaSpan name)
{
  return pa_span_is (name, "(anonymous)")
         || (pa_span_has_prefix (name, "<") && pa_span_has_suffix (name, ">")
             && !pa_span_find (name, " "));
}

/* A name with a package or a namespace is whole without its file. */
static char *
dup_symbol (PaScriptName name)
{
  GString *symbol = g_string_new (NULL);
  const char *base = name.file.end;
  while (base > name.file.start && !pa_is_one_of (base[-1], "/\\"))
    base--;
  pa_span_append (symbol, name.name);
  if (base < name.file.end && !pa_span_find (name.name, ".") && !pa_span_find (name.name, "::"))
    g_string_append_printf (symbol, is_anonymous (name.name) ? " %.*s" : " (%.*s)",
                            (int)(name.file.end - base), base);
  return g_string_free (symbol, FALSE);
}

static PaFunction *
add_function (PaProfile *profile, PaScriptName name)
{
  g_autofree char *symbol = dup_symbol (name);
  PaFunction *function = pa_profile_add_function (profile, pa_span (symbol));
  if (!is_anonymous (name.name) && !pa_span_is (name.name, symbol))
    function->name = pa_profile_intern (profile, name.name);
  if (!pa_span_is_empty (name.file))
    function->file = pa_profile_intern (profile, name.file);
  function->source_line = name.line;
  return function;
}

PaFunction *
pa_script_ensure_function (PaProfile *profile, GHashTable *table, PaScriptName name)
{
  g_autofree char *key =
      g_strdup_printf ("%.*s\n%.*s\n%u", (int)pa_span_length (name.name), name.name.start,
                       (int)pa_span_length (name.file), name.file.start, name.line);
  PaFunction *function = g_hash_table_lookup (table, key);
  if (!function) {
    function = add_function (profile, name);
    g_hash_table_insert (table, g_steal_pointer (&key), function);
  }
  return function;
}

const PaFunction *
pa_script_find_function (const PaProfile *profile, PaScriptName name)
{
  g_autofree char *symbol = dup_symbol (name);
  const PaFunction *first = pa_profile_find_function (profile, pa_span (symbol));
  for (guint i = first ? first->index : G_MAXUINT; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (function->source_line == name.line && pa_span_is (function->symbol, symbol))
      return function;
  }
  return first;
}
