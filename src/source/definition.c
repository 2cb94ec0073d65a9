/* Narrows the definitions of a name down, by each thing that the profile says of the function. */
#include "source/definition.h"

#include "model/name.h"
#include "source/declarator.h"
#include "source/fit.h"
#include "source/path.h"

typedef struct {
  const PaIndex *index;
  const PaWanted *wanted;
  GPtrArray *candidates;
} Search;

typedef gboolean (*Test) (const Search *search, const PaCode *definition);

/* Keeps those that pass TEST, and says whether any did. Where none does, it keeps them all. */
static gboolean
narrow (const Search *search, Test test)
{
  GPtrArray *candidates = search->candidates;
  guint count = 0;
  for (guint i = 0; i < candidates->len; i++) {
    if (test (search, candidates->pdata[i]))
      candidates->pdata[count++] = candidates->pdata[i];
  }
  if (count > 0)
    g_ptr_array_set_size (candidates, (int)count);
  return count > 0;
}

/* As in "PREFIX(scan)(const char *text)". */
static gboolean
has_made_name (const PaCode *definition)
{
  PaSpan rest = { pa_code_get_name (definition)->text.end, definition->text.end };
  return pa_span_has_prefix (pa_span_strip (rest), ")");
}

static void
add_namesakes (const Search *search, PaSpan name, gboolean is_part)
{
  const GPtrArray *namesakes = pa_index_find (search->index, PA_ENTRY_FUNCTION, name);
  for (guint i = 0; i < namesakes->len; i++) {
    const PaCode *definition = namesakes->pdata[i];
    if ((!is_part || has_made_name (definition))
        && (!definition->file->is_pasted
            || definition->file->input == search->wanted->profile->input))
      g_ptr_array_add (search->candidates, (gpointer)definition);
  }
}

/* A macro may have put something before the name, or after it. */
static void
add_made_namesakes (const Search *search)
{
  PaSpan name = pa_span (search->wanted->name);
  for (const char *at = name.start; search->candidates->len == 0 && (at = strchr (at, '_')); at++) {
    add_namesakes (search, (PaSpan){ at + 1, name.end }, TRUE);
    add_namesakes (search, (PaSpan){ name.start, at }, TRUE);
  }
}

static gboolean
has_whole_name (const Search *search, const PaCode *definition)
{
  g_autofree char *name = pa_code_dup_qualified_name (definition);
  g_autofree char *wanted = pa_wanted_dup_qualified_name (search->wanted);
  return g_str_equal (name, wanted);
}

static gboolean
is_in_file (const Search *search, const PaCode *definition)
{
  const char *file = search->wanted->function->file;
  return file && !definition->file->is_pasted && pa_path_names (file, definition->file->path);
}

/* The source may leave out a namespace that it is using, and a post the class around a method.
 * Debug information names an inlined function without its scope. */
static gboolean
has_name (const Search *search, const PaCode *definition)
{
  g_autofree char *name = pa_code_dup_qualified_name (definition);
  g_autofree char *tail = g_strconcat ("::", name, NULL);
  g_autofree char *wanted = pa_wanted_dup_qualified_name (search->wanted);
  gboolean is_placed = is_in_file (search, definition);
  if (!strchr (wanted, ':'))
    return !strchr (name, ':') || is_placed
           || search->wanted->function->flags & PA_FUNCTION_INLINED;
  return g_str_equal (name, wanted)
         || ((strchr (name, ':') || is_placed || definition->file->is_pasted)
             && g_str_has_suffix (wanted, tail));
}

static gboolean
has_line (const Search *search, const PaCode *definition)
{
  return pa_fit_has_line (search->wanted, definition);
}

static gboolean
has_inlined_line (const Search *search, const PaCode *definition)
{
  return pa_fit_has_inlined_line (search->index, search->wanted, definition);
}

static gboolean
has_parameter_count (const Search *search, const PaCode *definition)
{
  g_auto (GStrv) types = pa_name_dup_parameters (search->wanted->function->name);
  g_autoptr (GPtrArray) parameters = pa_code_dup_arguments (definition);
  return types && g_strv_length (types) == parameters->len;
}

static gboolean
has_parameter_types (const Search *search, const PaCode *definition)
{
  return pa_fit_has_parameter_types (search->index, search->wanted, definition);
}

static gboolean
has_constness (const Search *search, const PaCode *definition)
{
  const char *name = search->wanted->function->name;
  const PaCode *head = pa_code_find_around (pa_code_get_name (definition), "function_declarator");
  return strchr (name, '(')
         && pa_code_has_specifier (head, "const") == (strstr (name, ") const") != NULL);
}

/* What a generator reads, such as "lexer.in.cc", is not what is compiled. */
static gboolean
is_compiled (const Search *search G_GNUC_UNUSED, const PaCode *definition)
{
  return !strstr (pa_path_get_base (definition->file->path), ".in.");
}

/* Gives how much speaks for those that it keeps. */
static guint
keep_likeliest (const Search *search)
{
  GPtrArray *candidates = search->candidates;
  guint most = 0, count = 0;
  for (guint i = 0; i < candidates->len; i++) {
    guint signs = pa_fit_count_signs (search->index, search->wanted, candidates->pdata[i]);
    count = signs > most ? 0 : count;
    most = MAX (most, signs);
    if (signs == most)
      candidates->pdata[count++] = candidates->pdata[i];
  }
  g_ptr_array_set_size (candidates, (int)count);
  return most;
}

/* A post may show versions of a function that were never profiled, so no sign chooses among them.
 */
static PaSearch
choose (const Search *search, gboolean is_placed)
{
  static const Test tests[] = { has_whole_name, has_parameter_count, has_parameter_types,
                                has_constness, is_compiled };
  for (gsize i = 0; i < G_N_ELEMENTS (tests) && search->candidates->len > 1; i++)
    narrow (search, tests[i]);
  const PaWanted *wanted = search->wanted;
  gboolean may_have_rival =
      !is_placed && !wanted->parts[1] && pa_index_is_crowded (search->index, wanted->name);
  if (search->candidates->len == 1 && !may_have_rival)
    return PA_SEARCH_FOUND;
  if (((const PaCode *)search->candidates->pdata[0])->file->is_pasted)
    return PA_SEARCH_AMBIGUOUS;
  return keep_likeliest (search) > 0 && search->candidates->len == 1 ? PA_SEARCH_FOUND
                                                                     : PA_SEARCH_AMBIGUOUS;
}

static void
replace_by_lambdas (GPtrArray *candidates)
{
  guint count = candidates->len;
  for (guint i = 0; i < count; i++) {
    const PaCode *home = candidates->pdata[i];
    for (const PaCode *code = home; code; code = pa_code_step_own (code, home)) {
      if (pa_code_is (code, "lambda_expression"))
        g_ptr_array_add (candidates, (gpointer)code);
    }
  }
  g_ptr_array_remove_range (candidates, 0, count);
}

/* Callgrind may file a function under a header from which its first line was inlined. */
static gboolean
is_elsewhere (const Search *search)
{
  const char *file = search->wanted->function->file;
  return file && pa_path_is_unit (file) && pa_index_get_extent (search->index) != PA_EXTENT_POST;
}

static PaSearch
find (const Search *search)
{
  const PaWanted *wanted = search->wanted;
  add_namesakes (search, pa_span (wanted->name), FALSE);
  add_made_namesakes (search);
  if (!narrow (search, has_name))
    return pa_index_is_crowded (search->index, wanted->name) && !wanted->function->file
                   && !wanted->parts[1]
               ? PA_SEARCH_AMBIGUOUS
               : PA_SEARCH_ABSENT;
  if (wanted->is_lambda)
    replace_by_lambdas (search->candidates);
  gboolean is_placed = narrow (search, is_in_file);
  if (search->candidates->len == 0 || (!is_placed && is_elsewhere (search)))
    return PA_SEARCH_ABSENT;
  if (is_placed && !narrow (search, has_line) && !narrow (search, has_inlined_line))
    return PA_SEARCH_MISMATCH;
  PaSearch result = choose (search, is_placed);
  return result == PA_SEARCH_FOUND && is_placed
                 && pa_fit_is_shifted (wanted, search->candidates->pdata[0])
             ? PA_SEARCH_MISMATCH
             : result;
}

static gboolean
can_be_implicit (const PaWanted *wanted)
{
  guint count = g_strv_length (wanted->parts);
  return count > 1 && !wanted->is_lambda
         && (g_str_equal (wanted->name, wanted->parts[count - 2]) || *wanted->name == '~'
             || g_str_equal (wanted->name, "operator="));
}

/* The one constructor that a class has written out need not be the one that copies it. */
static gboolean
is_other_member (const Search *search, const PaCode *definition)
{
  const PaWanted *wanted = search->wanted;
  g_auto (GStrv) types = pa_name_dup_parameters (wanted->function->name);
  if (!types || !has_parameter_count (search, definition))
    return types != NULL;
  return *types && !types[1] && strstr (*types, wanted->name)
         && !has_parameter_types (search, definition);
}

PaSearch
pa_definition_find (const PaIndex *index, const PaWanted *wanted, GPtrArray *definitions)
{
  const Search search = { index, wanted, definitions };
  PaSearch result = find (&search);
  if (can_be_implicit (wanted)
      && (result == PA_SEARCH_ABSENT || result == PA_SEARCH_MISMATCH
          || is_other_member (&search, definitions->pdata[0])))
    result = PA_SEARCH_IMPLICIT;
  if (result == PA_SEARCH_ABSENT || result == PA_SEARCH_IMPLICIT)
    g_ptr_array_set_size (definitions, 0);
  return result;
}
