/* Compares lines, parameters and neighbours. */
#include "source/fit.h"

#include "model/name.h"
#include "source/declarator.h"
#include "source/lookup.h"

enum { MOST_REACHED = 40, MOST_NEIGHBOURS = 32 };

/* A few lines without code may be the compiler's slip, but not a tenth of them. */
#define LEAST_STRAY_SHARE 0.1

/* Those of the function's own file, each once. */
static GHashTable *
dup_line_numbers (const PaWanted *wanted)
{
  GHashTable *numbers = g_hash_table_new (NULL, NULL);
  for (guint i = 0; wanted->lines && i < wanted->lines->len; i++) {
    const PaSourceCost *cost = wanted->lines->pdata[i];
    if (cost->line > 0 && g_strcmp0 (cost->file, wanted->function->file) == 0)
      g_hash_table_add (numbers, GUINT_TO_POINTER (cost->line));
  }
  if (wanted->function->source_line > 0)
    g_hash_table_add (numbers, GUINT_TO_POINTER (wanted->function->source_line));
  return numbers;
}

static gboolean
holds_any (const PaCode *definition, GHashTable *numbers)
{
  for (guint line = pa_code_get_last_line (definition); line >= definition->line; line--) {
    if (g_hash_table_contains (numbers, GUINT_TO_POINTER (line)))
      return TRUE;
  }
  return FALSE;
}

gboolean
pa_fit_has_line (const PaWanted *wanted, const PaCode *definition)
{
  g_autoptr (GHashTable) numbers = dup_line_numbers (wanted);
  return g_hash_table_size (numbers) == 0 || holds_any (definition, numbers);
}

gboolean
pa_fit_has_inlined_line (const PaIndex *index, const PaWanted *wanted, const PaCode *definition)
{
  g_autoptr (GHashTable) numbers = dup_line_numbers (wanted);
  g_autoptr (GPtrArray) reached = pa_lookup_dup_reached (index, definition, MOST_REACHED);
  for (guint i = 0; i < reached->len; i++) {
    const PaCode *callee = reached->pdata[i];
    if (callee->file == definition->file && holds_any (callee, numbers))
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_code (const PaInput *input, guint number)
{
  PaPlace place = pa_input_find_line (input, number);
  PaSpan line =
      place == PA_NOWHERE ? pa_span ("") : pa_span_strip (pa_input_get_line (input, place));
  return !pa_span_is_empty (line) && !pa_span_has_prefix (line, "//") && *line.start != '#'
         && !(pa_span_has_prefix (line, "/*") && pa_span_find (line, "*/") == line.end - 2);
}

gboolean
pa_fit_is_shifted (const PaWanted *wanted, const PaCode *definition)
{
  g_autoptr (GHashTable) numbers = dup_line_numbers (wanted);
  guint strays = 0;
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, numbers);
  for (gpointer number; g_hash_table_iter_next (&iter, &number, NULL);)
    strays += !has_code (definition->file->input, GPOINTER_TO_UINT (number));
  return strays > 0 && strays >= LEAST_STRAY_SHARE * g_hash_table_size (numbers);
}

/* The profile has "std::vector<int, std::allocator<int> > const&" for "const Row &". */
static gboolean
is_type_of (const PaIndex *index, const char *given, const PaCode *parameter)
{
  const PaCode *type = pa_lookup_type (index, parameter);
  const PaCode *name = pa_code_get_name (type);
  const PaCode *variable = pa_code_get_name (parameter);
  g_autofree char *word = type ? pa_span_dup ((name ? name : type)->text) : NULL;
  g_autofree char *outer = g_strndup (given, strcspn (given, "<"));
  gboolean is_pointer = variable
                        && (pa_declarator_has (variable, "pointer_declarator")
                            || pa_declarator_has (variable, "array_declarator"));
  return word && strstr (outer, g_str_equal (word, "size_t") ? "long" : word)
         && (!variable || is_pointer == g_str_has_suffix (given, "*"));
}

gboolean
pa_fit_has_parameter_types (const PaIndex *index, const PaWanted *wanted, const PaCode *definition)
{
  g_auto (GStrv) types = pa_name_dup_parameters (wanted->function->name);
  g_autoptr (GPtrArray) parameters = pa_code_dup_arguments (definition);
  guint count = 0;
  while (types && types[count] && count < parameters->len
         && is_type_of (index, types[count], parameters->pdata[count]))
    count++;
  return types && !types[count] && count == parameters->len;
}

/* The names that it calls, itself or through what may have been inlined. */
static GHashTable *
dup_called_names (const PaIndex *index, const PaCode *definition)
{
  GHashTable *names = g_hash_table_new (pa_span_hash, pa_span_equal);
  g_autoptr (GPtrArray) reached = pa_lookup_dup_reached (index, definition, MOST_REACHED);
  for (guint i = 0; i < reached->len; i++) {
    for (const PaCode *code = reached->pdata[i]; code;
         code = pa_code_step_own (code, reached->pdata[i])) {
      const PaCode *name = pa_code_get_called_name (code);
      if (name)
        g_hash_table_add (names, (gpointer)&name->text);
    }
  }
  return names;
}

static gboolean
is_called (GHashTable *names, const PaFunction *function)
{
  g_auto (PaWanted) callee = pa_wanted_make (NULL, function, NULL);
  PaSpan name = pa_span (callee.name);
  return g_hash_table_contains (names, &name);
}

/* NULL unless it is the only one of its name. */
static const PaCode *
find_only (const PaIndex *index, const PaFunction *function)
{
  g_auto (PaWanted) wanted = pa_wanted_make (NULL, function, NULL);
  const GPtrArray *namesakes = pa_index_find (index, PA_ENTRY_FUNCTION, pa_span (wanted.name));
  return namesakes->len == 1 && !pa_index_is_crowded (index, wanted.name) ? namesakes->pdata[0]
                                                                          : NULL;
}

static gboolean
calls (const PaIndex *index, const PaCode *caller, const PaCode *definition)
{
  const PaCode *code = caller;
  while (code && pa_lookup_callee (index, code) != definition)
    code = pa_code_step_own (code, caller);
  return code != NULL;
}

static guint
count_arcs (const PaIndex *index, const PaFunction *function, const PaCode *definition)
{
  g_autoptr (GHashTable) names = dup_called_names (index, definition);
  guint count = 0, seen = 0;
  for (const PaArc *arc = function->callees; arc && seen++ < MOST_NEIGHBOURS;
       arc = arc->next_callee)
    count += arc->callee != function && is_called (names, arc->callee);
  seen = 0;
  for (const PaArc *arc = function->callers; arc && seen++ < MOST_NEIGHBOURS;
       arc = arc->next_caller)
    count += calls (index, find_only (index, arc->caller), definition);
  return count;
}

guint
pa_fit_count_signs (const PaIndex *index, const PaWanted *wanted, const PaCode *definition)
{
  const GPtrArray *ranking = wanted->profile->ranking;
  guint count = count_arcs (index, wanted->function, definition)
                + (guint)pa_wanted_names_program (wanted, definition->file->path);
  for (guint i = 0; i < MIN (ranking->len, MOST_NEIGHBOURS); i++) {
    const PaCode *neighbour = find_only (index, ranking->pdata[i]);
    count += neighbour && neighbour->file == definition->file;
  }
  return count;
}
