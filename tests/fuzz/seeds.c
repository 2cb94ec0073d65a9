/* usage: make-seeds FILE...
 * Copies the reports in the files into a folder for each reader, seeds/PLACE-FORMAT, and fails for
 * a reader that gets none. A JSON or binary profile gives the text that its decoder prints. */
#include "core/open.h"
#include "formats/readers.h"
#include "formats/scan.h"

#include <stdlib.h>

static char *
dup_folder (const PaReader *reader)
{
  guint place = 0;
  while (pa_readers[place] != reader)
    place++;
  return g_strdup_printf ("seeds/%02u-%s", place, reader->format->name);
}

static void
keep_report (const PaProfile *profile)
{
  PaSpan text = pa_input_get_text (profile->input);
  text.start += profile->first;
  g_autofree char *folder = dup_folder (profile->reader);
  g_autofree char *path = g_strdup_printf ("%s/%08x", folder, pa_span_hash (&text));
  g_mkdir_with_parents (folder, 0777);
  g_file_set_contents (path, text.start, (gssize)pa_span_length (text), NULL);
}

static void
keep_reports (const char *path)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GBytes) bytes = pa_input_read_bytes (path, NULL);
  g_autoptr (PaInput) input =
      bytes ? pa_report_open (&(PaReport){ .bytes = bytes }, path, NULL, &damage, NULL) : NULL;
  g_autoptr (GPtrArray) profiles = input ? pa_scan (input) : NULL;
  for (guint i = 0; profiles && i < profiles->len; i++)
    keep_report (profiles->pdata[i]);
}

int
main (int argc, char **argv)
{
  int status = EXIT_SUCCESS;
  for (int i = 1; i < argc; i++)
    keep_reports (argv[i]);
  for (const PaReader *const *reader = pa_readers; *reader; reader++) {
    g_autofree char *folder = dup_folder (*reader);
    if (!g_file_test (folder, G_FILE_TEST_IS_DIR)) {
      g_printerr ("%s is empty: add a report of this reader to tests/fixtures\n", folder);
      status = EXIT_FAILURE;
    }
  }
  return status;
}
