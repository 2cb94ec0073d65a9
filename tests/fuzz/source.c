/* Fuzzes the reading of code, as a file and as a post: parsing, lookups, loops and shapes, and
 * then the rules, on a profile in which its first functions are hot. */
#include "advice/advise.h"
#include "advice/reading.h"
#include "formats/scan.h"
#include "fuzz.h"
#include "source/change.h"
#include "source/declarator.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "source/shape.h"
#include "source/sources.h"
#include "support.h"

static GBytes *
read_file (gpointer bytes, const char *path, char **name)
{
  if (name)
    *name = g_strdup (path);
  return g_bytes_ref (bytes);
}

static void
examine (const PaIndex *index, const PaCode *code)
{
  PaParts parts;
  pa_shape_matches ("$p = $p.$next or $f(..., $_) or for (...; $i < $n; ...) $_", code, &parts);
  pa_lookup_class (index, pa_lookup_type (index, code));
  pa_lookup_initializer (pa_lookup_declared (index, code));
  pa_lookup_callee (index, code);
  const PaCode *range = pa_loop_get_range (code);
  if (range)
    pa_code_changes_in (index, range, code, PA_CHANGE_PASSED);
  g_free (pa_code_dup_qualified_name (code));
  PaCitation citation = pa_code_cite (code, NULL);
  if (citation.mark.start > citation.mark.end)
    g_error ("a citation ends before it starts");
}

static void
examine_all (const PaIndex *index)
{
  const GPtrArray *functions = pa_index_get_functions (index);
  for (guint i = 0; i < functions->len; i++) {
    const PaCode *function = functions->pdata[i];
    g_free (pa_code_dup_text (function));
    for (const PaCode *code = function; code; code = pa_code_step (code, function))
      examine (index, code);
  }
}

/* Each function calls the one before it a thousand times as often as it is called itself. */
static void
advise (const GPtrArray *functions, const PaSourceFiles *files)
{
  enum { MOST_FUNCTIONS = 3 };
  g_autoptr (GString) text = g_string_new ("events: Ir\n");
  g_autofree char *callee = NULL;
  guint calls = 1000 * 1000;
  for (guint i = 0; i < MIN (functions->len, MOST_FUNCTIONS); i++) {
    char *name = pa_code_dup_qualified_name (functions->pdata[i]);
    g_string_append_printf (text, "fn=%s\n0 900000000\n", name ? name : "main");
    if (callee) {
      g_string_append_printf (text, "cfn=%s\ncalls=%u 0\n0 %u00000000\n", callee, calls, 9 * i);
      calls /= 1000;
    }
    g_free (callee);
    callee = name;
  }
  g_autoptr (PaInput) input = fuzz_input_new (text->str);
  if (!input)
    return;
  g_autoptr (PaAnalysis) analysis = pa_analysis_new (fuzz_get_rules ());
  pa_analysis_add (analysis, pa_scan (input));
  pa_analysis_read_source (analysis, files);
  pa_analysis_run (analysis, NULL);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const PaProfile profile;
  static const PaFunction entry = { .name = "main" };
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (PaInput) input = pa_input_new ("post", bytes, NULL);
  g_autoptr (GPtrArray) profiles = g_ptr_array_new ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (PaWanted));
  g_auto (PaWanted) wanted = pa_wanted_make (&profile, &entry, NULL);
  g_autoptr (PaSources) sources = pa_sources_new ();
  g_ptr_array_add (paths, (gpointer)(size % 2 ? "a.c" : "a.cc"));
  g_array_append_val (all, wanted);
  PaSourceFiles files = { paths, read_file, bytes };
  pa_sources_add_tree (sources, &files, all);
  advise (pa_index_get_functions (pa_sources_get_index (sources)), &files);
  /* Each parse takes as long as the rules do. */
  if (input && size % 3 == 0)
    pa_sources_add_post (sources, input, profiles);
  examine_all (pa_sources_get_index (sources));
  return 0;
}
