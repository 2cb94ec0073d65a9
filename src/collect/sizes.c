/* The profiler that the first run chooses makes the others too, so that they can be compared. */
#include "collect/sizes.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "collect/transcript.h"

static GPtrArray *
fill_in (const GPtrArray *arguments, const char *size)
{
  GPtrArray *filled = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < arguments->len; i++) {
    GString *word = g_string_new (arguments->pdata[i]);
    g_string_replace (word, PA_SIZE_MARK, size, 0);
    g_ptr_array_add (filled, g_string_free (word, FALSE));
  }
  return filled;
}

gboolean
pa_record_sizes (PaReport *report, const PaOrder *order, const char *sizes, GError **error)
{
  g_autoptr (PaTranscript) transcript = pa_transcript_new ();
  g_auto (GStrv) words = g_strsplit (sizes, ",", -1);
  PaOrder run = *order;
  run.wants_counts = TRUE;
  for (char **size = words; *size; size++) {
    g_autoptr (GPtrArray) arguments = fill_in (order->arguments, g_strstrip (*size));
    PaRecorded recorded;
    run.arguments = arguments;
    if (!pa_transcript_record (transcript, run, &recorded, error))
      return FALSE;
    if (recorded.was_stopped || recorded.ending.exit_status != 0)
      return pa_fail (error, PA_ERROR_TOOL,
                      _ ("The run at size %s failed or was interrupted, so its cost shows no "
                         "growth. Give sizes at which the program ends normally."),
                      *size);
    run.profiler = recorded.profiler;
    run.is_repeat = TRUE;
  }
  pa_transcript_get_report (transcript, report);
  return TRUE;
}
