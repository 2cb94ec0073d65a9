/* The commands tell the reader of a saved text which reports are of one program and workload:
 *
 *   $ profadvise --profiler strace --run -- ./solver big.txt
 *   % time     seconds  usecs/call     calls    errors syscall
 */
#include "collect/transcript.h"

#include "collect/replay.h"
#include "formats/invocation.h"
#include "formats/scan.h"

struct PaTranscript {
  GString *text;
  GPtrArray *printers; /* the tools that printed it, each once */
  PaReplay *replay;
};

PaTranscript *
pa_transcript_new (void)
{
  PaTranscript *transcript = g_new (PaTranscript, 1);
  *transcript =
      (PaTranscript){ g_string_new (NULL), pa_command_new (NULL, NULL), pa_replay_new () };
  return transcript;
}

void
pa_transcript_free (PaTranscript *transcript)
{
  g_string_free (transcript->text, TRUE);
  g_ptr_array_unref (transcript->printers);
  pa_replay_free (transcript->replay);
  g_free (transcript);
}

static gboolean
has_rows (const PaReport *report)
{
  g_autoptr (PaInput) input = pa_input_new ("", report->bytes, NULL);
  g_autoptr (GPtrArray) profiles = input ? pa_scan (input) : NULL;
  const PaProfile *first = profiles && profiles->len > 0 ? profiles->pdata[0] : NULL;
  return first && first->n_rows > 0
         && (!pa_profile_is (first, PA_TRAIT_ASIDE) || pa_run_times_has_counters (&first->times));
}

static void
append_command (GString *text, const PaOrder *order, const char *profiler)
{
  g_autofree char *program = g_strdelimit (pa_command_dup_line (order->arguments), "\r\n", ' ');
  g_string_append_printf (text, "%s" PA_OWN_COMMAND "%s ", text->len > 0 ? "\n" : "", profiler);
  if (order->target)
    g_string_append_printf (text, "--pid %d\n", order->target);
  else
    g_string_append_printf (text, "--run -- %s\n", program);
}

gboolean
pa_transcript_record (PaTranscript *transcript, PaOrder order, PaRecorded *recorded, GError **error)
{
  g_auto (PaReport) report = { 0 };
  *recorded = (PaRecorded){ 0 };
  if (!order.target && (order.input = pa_replay_start (transcript->replay, error)) < 0)
    return FALSE;
  gboolean ok = pa_record (&report, &order, recorded, error);
  pa_replay_stop (transcript->replay);
  if (!ok)
    return FALSE;
  if (!has_rows (&report))
    return pa_record_fail_for_nothing (recorded->profiler, order.arguments->pdata[0], error);
  append_command (transcript->text, &order, recorded->profiler);
  pa_span_append (transcript->text, pa_span_of_bytes (report.bytes));
  report.command[strcspn (report.command, " ")] = '\0';
  if (!g_ptr_array_find_with_equal_func (transcript->printers, report.command, g_str_equal, NULL))
    pa_command_add (transcript->printers, report.command);
  return TRUE;
}

void
pa_transcript_get_report (const PaTranscript *transcript, PaReport *report)
{
  report->bytes = g_bytes_new (transcript->text->str, transcript->text->len);
  report->command = g_strjoinv (", ", (char **)transcript->printers->pdata);
}
