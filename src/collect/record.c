/* --run: runs a program under a profiler, in a temporary folder, and explains what went wrong. */
#include "collect/record.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "base/quantity.h"
#include "collect/attach.h"
#include "collect/census.h"
#include "collect/gprof.h"
#include "collect/profilers.h"
#include "collect/usage.h"
#include "core/wrong-file.h"
#include "input/input.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>

/* Of the processor time: past this, processes that were not profiled are worth a note. */
#define NOTABLE_SHARE 0.1

/* A path that cannot be taken for an option. Like a shell, it looks for a bare name in PATH. */
static char *
find_program (const char *name, GError **error)
{
  gboolean is_bare = !strchr (name, '/');
  g_autofree char *found = g_find_program_in_path (name);
  if (found)
    return is_bare || *name == '-' ? g_steal_pointer (&found) : g_strdup (name);

  if (!g_file_test (name, G_FILE_TEST_EXISTS))
    pa_fail (error, PA_ERROR_INPUT, _ ("%s does not exist. Check the name."), name);
  else if (is_bare && g_file_test (name, G_FILE_TEST_IS_REGULAR)
           && g_file_test (name, G_FILE_TEST_IS_EXECUTABLE))
    return g_strconcat ("./", name, NULL);
  else if (pa_wrong_file_check_source (name, error))
    pa_fail (error, PA_ERROR_INPUT, _ ("%s is not executable. Name the built program."), name);
  return NULL;
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    g_autofree char *file = g_build_filename (path, name, NULL);
    g_remove (file);
  }
  g_rmdir (path);
}

static gboolean
is_wrapper (const char *program)
{
  static const char *const launchers[] = {
    "sh",   "bash", "dash",   "ksh",   "zsh",    "env",     "nice",    "nohup",   "time", "timeout",
    "chrt", "make", "stdbuf", "xargs", "ionice", "numactl", "setarch", "taskset", NULL,
  };
  g_autofree char *name = g_path_get_basename (program);
  return pa_file_identify (program) != PA_CONTENT_PROGRAM || g_strv_contains (launchers, name);
}

typedef struct {
  const PaProfiler *profiler;
  const PaRecording *recording;
} Peek;

/* The program is held still, or a short one would end while the debugger starts. A wrapper's work
 * is that of the process furthest down. */
static void
peek (GPid pid, gpointer data)
{
  const Peek *order = data;
  g_autoptr (GArray) tree = pa_census_dup_tree (pid);
  GPid process = order->recording->is_wrapper ? g_array_index (tree, GPid, tree->len - 1) : pid;
  kill (process, SIGSTOP);
  order->profiler->peek (order->recording, process);
  kill (process, SIGCONT);
}

static gboolean
run_program (const PaProfiler *profiler, PaRecording *recording, const PaOrder *order,
             GError **error)
{
  g_autoptr (GPtrArray) command = profiler->new_prefix ? profiler->new_prefix (recording)
                                                       : g_ptr_array_new_with_free_func (g_free);
  pa_command_add (command, recording->program);
  guint n_public = command->len;
  for (guint i = 1; i < order->arguments->len; i++)
    pa_command_add (command, order->arguments->pdata[i]);

  if (profiler->remark && !order->is_repeat)
    recording->say ("%s", _ (profiler->remark));
  pa_recording_show_part (recording, command, order->masks_arguments ? n_public : command->len);
  PaLaunch launch = { .command = command,
                      .environment = recording->environment,
                      .input = order->input,
                      .is_observer = profiler->is_observer,
                      .limit = order->limit,
                      .peek = profiler->peek ? peek : NULL,
                      .peek_after = order->peek_after,
                      .data = &(Peek){ profiler, recording } };
  if (!pa_child_run (&launch, &recording->ending, error))
    return FALSE;
  /* Where the clock is not the program's, neither is the executable: both are the simulator's. */
  if (!recording->exe && profiler->correct_times)
    recording->exe = recording->ending.busiest;
  return TRUE;
}

static gboolean
fail_for_missing_gmon (const PaRecording *recording, GError **error)
{
  if (recording->ending.signal)
    return pa_fail (
        error, PA_ERROR_TOOL,
        _ ("%s was interrupted, and a program writes its gprof profile only when it ends "
           "normally. Let it finish, or use --profiler perf, which keeps what it saw."),
        recording->program);
  if (recording->is_wrapper)
    return pa_fail (error, PA_ERROR_TOOL,
                    _ ("%s was not seen to run a program that wrote a gprof profile. Build that "
                       "program with -pg and name it with --exe, or use --profiler perf."),
                    recording->program);
  return pa_fail (error, PA_ERROR_TOOL,
                  _ ("%s wrote no gprof profile. It must return from main or call exit, not "
                     "_exit or exec. Or use --profiler perf."),
                  recording->program);
}

gboolean
pa_record_fail_for_nothing (const char *profiler, const char *program, GError **error)
{
  return pa_fail (
      error, PA_ERROR_NO_REPORT,
      /* Translators: a profiler, and a program. */
      _ ("%s saw nothing of %s: the run was very short, or it did nothing that this tool "
         "measures."),
      profiler, program);
}

static gboolean
fail_for_missing_data (const PaProfiler *profiler, const PaRecording *recording, GError **error)
{
  if (profiler == &pa_gprof_profiler)
    return fail_for_missing_gmon (recording, error);
  if (recording->target || profiler->peek)
    return pa_record_fail_for_nothing (profiler->name, recording->program, error);
  /* Translators: a profiler, and a program. */
  return pa_fail (
      error, PA_ERROR_TOOL,
      _ ("%s wrote no profile of %s. See its message above, or choose another --profiler."),
      profiler->name, recording->program);
}

static void
note_ending (const PaProfiler *profiler, const PaRecording *recording)
{
  const PaEnding *ending = &recording->ending;
  if (ending->was_cut)
    pa_recording_note (recording,
                       /* Translators: a profiler, and a time such as "30 s". */
                       _ ("The run with %s was ended after %s, so its figures cover only the "
                          "start. --seconds sets that limit."),
                       profiler->name, pa_figure_seconds (recording->limit).text);
  else if (ending->signal)
    pa_recording_note (recording, "%s",
                       _ ("The run was interrupted, so the profile covers only its start."));
  else if (ending->exit_status != 0)
    pa_recording_note (
        recording,
        _ ("%s exited with status %d. If it failed, this is not a profile of its usual work."),
        recording->program, ending->exit_status);
  if (!profiler->is_observer && !profiler->sees_children && !recording->is_wrapper
      && ending->share_of_others >= NOTABLE_SHARE)
    pa_recording_note (recording,
                       /* Translators: a program, and a profiler. */
                       _ ("%s started other processes, whose work is not in this %s profile. "
                          "--profiler perf sees them all."),
                       recording->program, profiler->name);
}

/* Puts the times, as bash prints them, and a failure above the report, where --save keeps them. How
 * a run ended says nothing of a peek into its middle. */
static void
add_preface (PaReport *report, const PaProfiler *profiler, const PaEnding *ending)
{
  GString *text = g_string_new (NULL);
  if (profiler->correct_times && ending->real > 0)
    pa_usage_append_times (text, ending);
  if (ending->signal && !profiler->peek)
    g_string_append_printf (text, "signal\t%d\n", ending->signal);
  else if (ending->exit_status != 0 && !profiler->peek)
    g_string_append_printf (text, "exit\t%d\n", ending->exit_status);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  pa_span_append (text, pa_span_of_bytes (report->bytes));
  g_bytes_unref (report->bytes);
  report->bytes = g_string_free_to_bytes (text);
}

/* The folder is gone by the time that the advice is read. */
static void
forget_folder (PaReport *report, const char *folder)
{
  g_autofree char *prefix = g_strconcat (folder, "/", NULL);
  GString *command = g_string_new (report->command);
  g_string_replace (command, prefix, "", 0);
  g_free (report->command);
  report->command = g_string_free (command, FALSE);
}

static gboolean
make_report (PaReport *report, const PaProfiler *profiler, PaRecording *recording,
             const GPtrArray *data, GError **error)
{
  g_autoptr (GPtrArray) command =
      profiler->new_report_command ? profiler->new_report_command (recording, data) : NULL;
  if (command) {
    pa_recording_show (recording, command);
    pa_report_capture (report, command, error);
  } else {
    report->bytes = pa_input_read_bytes (data->pdata[0], error);
    report->command = g_strdup (profiler->printer);
  }
  if (!report->bytes)
    return FALSE;
  if (command && profiler->read_lines)
    report->lines = profiler->read_lines (data->pdata[0]);
  if (profiler->correct_times && !recording->target)
    profiler->correct_times (recording, data);
  add_preface (report, profiler, &recording->ending);
  forget_folder (report, recording->folder);
  return TRUE;
}

/* One Ctrl-C only ends the run, of which a report is still made. */
static gboolean
check_ending (PaRecording *recording, GError **error)
{
  PaEnding *ending = &recording->ending;
  int caught = pa_child_get_caught_signal ();
  if (caught == SIGINT && ending->signal != SIGKILL) {
    ending->signal = SIGINT;
    pa_child_forget_signal ();
    return TRUE;
  }
  if (ending->was_cut) {
    ending->signal = SIGTERM;
    return TRUE;
  }
  /* Translators: a program, the number of a signal, and its name. */
  return !ending->signal
         || pa_fail (
             error, PA_ERROR_TOOL,
             _ ("%s crashed or was killed (signal %d, %s), so there is no profile of a whole run. "
                "Fix that first: a build with -g -fsanitize=address often shows the cause."),
             recording->program, ending->signal, g_strsignal (ending->signal));
}

static gboolean
record_in_folder (PaReport *report, PaRecording *recording, const PaOrder *order,
                  PaRecorded *recorded, GError **error)
{
  const PaProfiler *profiler =
      pa_profiler_choose (order->profiler, order->wants_counts, recording, error);
  if (!profiler
      || !(order->target ? pa_attach (profiler, recording, error)
                         : run_program (profiler, recording, order, error))
      || !check_ending (recording, error))
    return FALSE;
  recorded->profiler = profiler->name;
  recorded->was_stopped = recording->ending.signal == SIGINT;
  g_autoptr (GPtrArray) data = profiler->find_data (recording);
  if (data->len == 0)
    return fail_for_missing_data (profiler, recording, error);
  if (!profiler->peek)
    note_ending (profiler, recording);
  return make_report (report, profiler, recording, data, error);
}

/* Whatever a signal made fail, the cause is the signal. */
static gboolean
record_until_stopped (PaReport *report, PaRecording *recording, const PaOrder *order,
                      PaRecorded *recorded, GError **error)
{
  pa_child_catch_signals ();
  gboolean ok = record_in_folder (report, recording, order, recorded, error);
  recorded->ending = recording->ending;
  remove_folder (recording->folder);
  pa_child_release_signals ();
  if (!pa_child_get_caught_signal ())
    return ok;
  recorded->was_stopped = TRUE;
  pa_child_forget_signal ();
  g_clear_error (error);
  return pa_fail (error, PA_ERROR_TOOL, _ ("The run was stopped before a report was made."));
}

/* Absolute, since the program may change its folder. */
static char *
make_folder (GError **error)
{
  g_autofree char *made = g_build_filename (g_get_tmp_dir (), "profadvise-XXXXXX", NULL);
  if (g_mkdtemp (made))
    return g_canonicalize_filename (made, NULL);
  pa_fail (error, PA_ERROR_OUTPUT, _ ("Cannot write %s: %s. Choose another place."), "$TMPDIR",
           g_strerror (errno));
  return NULL;
}

gboolean
pa_record (PaReport *report, const PaOrder *order, PaRecorded *recorded, GError **error)
{
  char **exe = order->exe;
  const char *name = order->arguments->pdata[0];
  *recorded = (PaRecorded){ 0 };
  g_autofree char *program = order->target ? g_strdup (name) : find_program (name, error);
  g_autofree char *folder = program ? make_folder (error) : NULL;
  if (!folder)
    return FALSE;
  /* Under any profiler, this keeps a gmon.out out of the user's folder. */
  g_autofree char *gmon = g_build_filename (folder, PA_GMON_NAME, NULL);
  g_autofree char *line = g_strdelimit (pa_command_dup_line (order->arguments), "\r\n", ' ');
  PaRecording recording = {
    .say = order->say,
    .notes = order->notes,
    .program = program,
    .line = line,
    .is_wrapper = is_wrapper (program),
    .exe = *exe || is_wrapper (program) ? *exe : program,
    .folder = folder,
    .target = order->target,
    .limit = order->limit,
    .environment = g_environ_setenv (g_get_environ (), "GMON_OUT_PREFIX", gmon, TRUE),
  };
  gboolean ok = record_until_stopped (report, &recording, order, recorded, error);
  g_strfreev (recording.environment);
  if (!*exe && recording.exe && g_file_test (recording.exe, G_FILE_TEST_IS_REGULAR))
    *exe = g_strdup (recording.exe);
  return ok;
}
