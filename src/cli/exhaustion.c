/* GLib aborts when an allocation fails, and has no hook for that but its log. Where even the log's
 * message cannot be allocated it aborts directly, which leaves only errno to tell the cause. */
#include "cli/exhaustion.h"

#include "base/i18n.h"
#include "input/mapping.h"

#include <errno.h>
#include <libxml/xmlmemory.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static char words_on_memory[512], words_on_file[512];
static int exit_status;

static G_GNUC_NORETURN void
give_up (const char *last_words)
{
  G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, last_words, strlen (last_words));
  _exit (exit_status);
}

static void
on_fatal_log (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (strstr (message, "allocat") || strstr (message, "would overflow"))
    give_up (words_on_memory);
  g_log_default_handler (domain, level, message, data);
}

static void
on_abort (int number)
{
  /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): POSIX lets a handler read errno. */
  if (errno == ENOMEM)
    give_up (words_on_memory);
  signal (number, SIG_DFL);
  raise (number);
}

void
pa_exhaustion_guard (int status)
{
  exit_status = status;
  g_snprintf (words_on_memory, sizeof words_on_memory, "profadvise: %s\n",
              _ ("There is not enough memory for this input. Give a smaller report, such as that "
                 "of a shorter run, or allow more memory."));
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_log, NULL);
  signal (SIGABRT, on_abort);
  signal (SIGTRAP, on_abort);
  /* libxml2 would blame the rule file. */
  xmlMemSetup (g_free, g_malloc, g_realloc, g_strdup);
}

static void
on_lost_page (int number G_GNUC_UNUSED)
{
  give_up (words_on_file);
}

void
pa_exhaustion_guard_mappings (void)
{
  g_snprintf (words_on_file, sizeof words_on_file, "profadvise: %s\n",
              _ ("A file was cut short or went away while it was being read. Wait until it is "
                 "complete, and try again."));
  signal (SIGBUS, on_lost_page);
  pa_mapping_allow ();
}
