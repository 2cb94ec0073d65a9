/* Fuzzes one reader, so that the corpus stays with its format. FUZZ_READER starts with its place in
 * their table. The run fails if the reader took hardly any input for a report. */
#include "../support-describe.h"
#include "formats/readers.h"
#include "fuzz.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static const PaReader *reader;
static guint n_inputs;
static guint n_reports;

static void
check_reach (void)
{
  printf ("%s: %u of %u inputs held a report\n", g_getenv ("FUZZ_READER"), n_reports, n_inputs);
  fflush (stdout);
  if (n_reports < n_inputs / 20)
    _Exit (EXIT_FAILURE);
}

/* From the first line that it takes for the start of a report. */
static void
read_first (const PaInput *input, GPtrArray *profiles)
{
  g_autoptr (PaCursor) lines = pa_cursor_new (input, (PaView){ 0 }, 0);
  for (PaLine line; profiles->len == 0 && pa_cursor_next (lines, &line);) {
    PaSpan text = pa_span_strip (line.text);
    if (!pa_span_is_empty (text) && reader->opens (text)) {
      g_autoptr (PaCursor) cursor = pa_cursor_new (input, (PaView){ 0 }, line.place);
      reader->read (cursor, profiles);
    }
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (n_inputs++ == 0) {
    reader = pa_readers[g_ascii_strtoull (g_getenv ("FUZZ_READER"), NULL, 10)];
    atexit (check_reach);
  }
  /* Encodings and decoders are left to other targets, which saves most of the time. */
  g_autofree char *text = g_utf8_make_valid (size > 0 ? (const char *)data : "", (gssize)size);
  g_autoptr (PaInput) input = fuzz_input_new (text);
  g_autoptr (GPtrArray) profiles = pa_profile_array_new ();
  if (input)
    read_first (input, profiles);
  for (guint i = 0; i < profiles->len; i++) {
    ((PaProfile *)profiles->pdata[i])->reader = reader;
    pa_profile_finish (profiles->pdata[i]);
  }
  test_describe_all (profiles);
  n_reports += profiles->len > 0;
  return 0;
}
