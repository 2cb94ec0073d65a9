/* The one session of a worker, its catalogues and its progress. */
#include "web/entry.h"

#include "base/i18n.h"
#include "input/gzip.h"
#include "output/describe.h"
#include "web/session.h"

#include <stdio.h>

enum { PROGRESS_DELAY = G_USEC_PER_SEC / 10 };

static void
watch (PaStep step, double amount, gpointer data)
{
  gint64 now = g_get_monotonic_time (), *due = data;
  if (now < *due)
    return;
  *due = now + PROGRESS_DELAY;
  g_autofree char *text = pa_describe_progress (step, amount);
  printf ("%.3f %s\n", step == PA_STEP_SCANNING ? amount : -1, text);
  fflush (stdout);
}

static GBytes *
read_file (const char *path)
{
  char *data;
  gsize size;
  return g_file_get_contents (path, &data, &size, NULL) ? g_bytes_new_take (data, size) : NULL;
}

static GBytes *
unpack_catalogue (const char *path)
{
  g_autoptr (GBytes) packed = read_file (path);
  return packed ? pa_gzip_unpack (path, packed, NULL) : NULL;
}

const char *
pa_web_serve (const char *call)
{
  static PaSession *session;
  static char *reply;
  gint64 due = 0;
  if (!session) {
    pa_languages_read_with (unpack_catalogue);
    session = pa_session_new (PKGDATADIR "/examples",
                              pa_span_of_bytes (read_file (PKGDATADIR "/rule-files")));
  }
  g_free (reply);
  pa_progress_watch (watch, &due);
  reply = pa_session_serve (session, call);
  pa_progress_watch (NULL, NULL);
  return reply;
}
