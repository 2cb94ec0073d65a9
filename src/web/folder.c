/* Answers the core's calls from the working folder. */
#include "web/folder.h"

#include "base/i18n.h"
#include "base/text.h"
#include "core/signature.h"
#include "core/wrong-file.h"
#include "source/path.h"

typedef struct {
  const GPtrArray *sources;
  GPtrArray *code; /* those of them that can be parsed */
  PaSourceFiles files;
  PaSourceTree *tree;
  PaStock *stock;
} Folder;

/* No profiler can be run here to print a recording. */
static gboolean
check_printed (GBytes *bytes, const char *name, GError **error)
{
  PaContent content = pa_signature_identify (pa_span_of_bytes (bytes));
  if (content == PA_CONTENT_GMON)
    return pa_wrong_file_fail_unreadable ("gprof ./program FILE > report.txt", name, error);
  return content != PA_CONTENT_PERF_DATA
         || pa_wrong_file_fail_unreadable ("perf script -i FILE > report.txt", name, error);
}

static gboolean
read_report (gpointer data G_GNUC_UNUSED, const char *name, PaRole role G_GNUC_UNUSED,
             PaReport *report, GPtrArray *notes G_GNUC_UNUSED, GError **error)
{
  g_autofree char *path = g_build_filename (".", name, NULL);
  report->bytes = pa_input_read_bytes (path, error);
  return report->bytes && check_printed (report->bytes, name, error);
}

static GBytes *
read_source (gpointer data G_GNUC_UNUSED, const char *path, char **name)
{
  GBytes *bytes = pa_input_read_bytes (path, NULL);
  if (bytes && name)
    *name = g_strdup (path);
  return bytes;
}

static void
find_source_files (gpointer data, GPtrArray *files)
{
  pa_source_tree_find (((Folder *)data)->tree, files);
}

static const PaSourceFiles *
list_source (gpointer data, GPtrArray *notes)
{
  const Folder *folder = data;
  for (guint i = 0; i < folder->sources->len; i++) {
    const char *name = folder->sources->pdata[i];
    if (!pa_path_is_code (name))
      g_ptr_array_add (notes, g_strdup_printf (_ ("%s was not read: source code must be C or C++, "
                                                  "with a name such as main.c or main.cpp."),
                                               name));
  }
  return folder->code->len > 0 ? &folder->files : NULL;
}

static const PaRuleSet *
load_rules (gpointer data, PaNeeds needs, GError **error)
{
  return pa_stock_get (((Folder *)data)->stock, needs, error);
}

PaResult *
pa_folder_run (const PaRequest *request, const GPtrArray *sources, PaStock *stock)
{
  g_autoptr (GPtrArray) code = g_ptr_array_new ();
  for (guint i = 0; i < sources->len; i++) {
    if (pa_path_is_code (sources->pdata[i]))
      g_ptr_array_add (code, sources->pdata[i]);
  }
  g_ptr_array_sort (code, pa_text_compare);
  g_autoptr (PaSourceTree) tree = pa_source_tree_new (NULL, code->len > 0);
  Folder folder = { sources, code, { .paths = code, .read = read_source }, tree, stock };
  PaHost host = { .read_report = read_report,
                  .find_source_files = find_source_files,
                  .list_source = list_source,
                  .load_rules = load_rules,
                  .data = &folder };
  return pa_core_run (request, &host);
}
