/* Answers the core's calls from the disk and from other programs. */
#include "cli/local.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "base/progress.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/meter.h"
#include "cli/source-files.h"
#include "collect/debug-info.h"
#include "collect/investigation.h"
#include "collect/perf-lines.h"
#include "collect/process.h"
#include "collect/sizes.h"
#include "core/open.h"
#include "source/tree.h"
#include "xml/files.h"

#include <unistd.h>

typedef struct {
  const PaOptions *options;
  PaJob *job;
  const PaRequest *request;
  const PaHost *host;
  const PaReport *so_far; /* of an investigation, while that is being judged */
  char *program;          /* the profiled one, once that is known; or NULL */
  PaSourceTree *tree;
  gboolean wants_lines; /* of a perf.data, which is then read twice */

  /* These follow from the program. */
  PaDebugInfo *info; /* or NULL, */
  GError *failure;   /* and then this may say why */
  PaSourceList *source;
} Local;

static void
close_source (Local *local)
{
  g_clear_pointer (&local->source, pa_source_list_free);
  g_clear_pointer (&local->info, pa_debug_info_free);
  g_clear_error (&local->failure);
}

static gboolean
check_spared (const Local *local, const char *path, GError **error)
{
  return (!path || pa_destination_check_spares (path, local->program, error))
         && pa_source_list_check_spared (local->source, path, error);
}

/* Fails where the advice or the saved report would take the place of the program or its source. */
static gboolean
open_source (Local *local, GError **error)
{
  close_source (local);
  local->info = local->program ? pa_debug_info_new (local->program, &local->failure) : NULL;
  local->source = pa_source_list_new (local->tree, local->program, local->info);
  return check_spared (local, local->options->output, error)
         && check_spared (local, local->options->save, error);
}

static gboolean
read_baseline (const Local *local, const char *path, PaReport *report, GError **error)
{
  if (!pa_report_read (report, path, local->program, error))
    return FALSE;
  if (local->options->diff && pa_file_identify (path) == PA_CONTENT_PERF_DATA)
    report->lines = pa_perf_read_lines (path);
  return !report->is_stale
         || pa_fail (error, PA_ERROR_COMPARE,
                     _ ("The baseline %s is older than %s, so its names would be wrong. Turn it "
                        "into text with its own build: profadvise --save FILE PROGRAM gmon.out"),
                     path, local->program);
}

static gboolean
read_file (const Local *local, const char *path, PaReport *report, GError **error)
{
  if (local->options->operands->len == 0 && isatty (STDIN_FILENO))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("Name a file with a profiler's report, or - to paste one here. To profile a "
                       "program: profadvise --run -- ./program"));
  if (!pa_report_read (report, path, local->program, error))
    return FALSE;
  if (local->wants_lines && pa_file_identify (path) == PA_CONTENT_PERF_DATA)
    report->lines = pa_perf_read_lines (path);
  return TRUE;
}

/* With the source, as the last word will be, but without the user's questions and gate. */
static PaResult *
judge (const PaReport *so_far, gpointer data)
{
  Local *local = data;
  PaRequest request = { .rules = local->request->rules,
                        .files = local->request->files,
                        .writer = pa_writer_find ("text", NULL) };
  local->so_far = so_far;
  PaResult *result = open_source (local, NULL) ? pa_core_run (&request, local->host) : NULL;
  local->so_far = NULL;
  pa_progress_report (PA_STEP_WAITING, 0);
  return result;
}

static gboolean
record (Local *local, PaReport *report, GPtrArray *notes, GError **error)
{
  const PaOptions *options = local->options;
  PaOrder order = { .arguments = options->operands,
                    .profiler = options->profiler,
                    .say = pa_console_say,
                    .notes = notes,
                    .exe = &local->program,
                    .masks_arguments = local->request->redact,
                    .limit = local->job->seconds,
                    .peek_after = local->job->seconds > 0 ? local->job->seconds / 2 : 1,
                    .target = (GPid)local->job->pid };
  pa_progress_report (PA_STEP_WAITING, 0);
  if (options->pid)
    return pa_record_process (report, &order, error);
  if (options->investigate)
    return pa_investigate (report, &order, judge, local, error);
  return options->sizes ? pa_record_sizes (report, &order, options->sizes, error)
                        : pa_record (report, &order, &(PaRecorded){ 0 }, error);
}

/* Puts what is printed for a JSON or binary profile in its place. */
static gboolean
print_report (const Local *local, PaReport *report, const char *name, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (PaInput) input =
      pa_report_open (report, name, local->options->encoding, &damage, error);
  if (!input)
    return FALSE;
  if (damage)
    return pa_fail (error, PA_ERROR_INPUT, "%s", damage->message);
  if (!pa_input_get_command (input))
    return pa_fail (
        error, PA_ERROR_USAGE,
        _ ("--save keeps the report of --run or of a binary profile. This input is text already."));
  PaSpan text = pa_input_get_text (input);
  g_bytes_unref (report->bytes);
  report->bytes = g_bytes_new (text.start, pa_span_length (text));
  report->command = g_strdup (pa_input_get_command (input));
  return TRUE;
}

/* A saved report is cited by its new name, under which the lines can be looked up. */
static gboolean
save_report (const Local *local, PaReport *report, const char *name, GError **error)
{
  const char *path = local->options->save;
  if (!report->command && !print_report (local, report, name, error))
    return FALSE;
  g_free (report->name);
  report->name = g_strdup (path);
  return pa_destination_write (path, pa_span_of_bytes (report->bytes), error);
}

static gboolean
read_report (gpointer data, const char *name, PaRole role, PaReport *report, GPtrArray *notes,
             GError **error)
{
  Local *local = data;
  const PaOptions *options = local->options;
  if (role == PA_ROLE_BASELINE)
    return read_baseline (local, name, report, error);
  if (local->so_far) {
    report->bytes = g_bytes_ref (local->so_far->bytes);
    return TRUE;
  }
  return (options->run || options->pid
              ? record (local, report, notes, error) && open_source (local, error)
              : read_file (local, name, report, error))
         && (!options->save || save_report (local, report, name, error));
}

static GBytes *
read_diff (gpointer data G_GNUC_UNUSED, const char *name, GError **error)
{
  return pa_input_read_bytes (name, error);
}

static gboolean
find_definitions (gpointer data, GPtrArray *definitions, GError **error)
{
  const Local *local = data;
  if (local->info)
    pa_debug_info_define (local->info, definitions);
  return !local->failure
         /* Translators: a program, and the reason as a sentence. */
         || pa_fail (error, PA_ERROR_TOOL, _ ("Source positions could not be read from %s. %s"),
                     local->program, local->failure->message);
}

static void
find_source_files (gpointer data, GPtrArray *files)
{
  pa_source_tree_find (((Local *)data)->tree, files);
}

static char *
locate_input (gpointer data, const char *name)
{
  return pa_source_tree_dup_inner_path (((Local *)data)->tree, name);
}

static gboolean
lacks_line (gpointer data, const char *path, guint line)
{
  return pa_source_tree_lacks_line (((Local *)data)->tree, path, line);
}

/* A checkout's configuration cannot have the folders around it listed. */
static gboolean
may_search (const PaJob *job)
{
  const PaSettings *settings = job->settings;
  return job->options->source_dir
         || (settings->source_dir && pa_fence_check (settings->fence, settings->source_dir, NULL));
}

static const PaSourceFiles *
list_source (gpointer data, GPtrArray *notes)
{
  return pa_source_list_get_files (((Local *)data)->source, notes);
}

static const PaRuleSet *
load_rules (gpointer data, PaNeeds needs, GError **error)
{
  return pa_job_load_rules (((Local *)data)->job, needs, error);
}

PaResult *
pa_local_run (PaJob *job, const PaRequest *request, GError **error)
{
  G_GNUC_UNUSED g_autoptr (PaMeter) meter = pa_meter_new_on_terminal ();
  g_autoptr (PaSourceTree) tree = pa_source_tree_new (request->source_dir, may_search (job));
  Local local = { .options = job->options,
                  .job = job,
                  .request = request,
                  .program = g_strdup (job->program),
                  .tree = tree,
                  .wants_lines = job->program || job->options->diff || may_search (job) };
  gboolean may_have_program = job->program || job->options->run || job->pid;
  PaHost host = { .read_report = read_report,
                  .find_definitions = may_have_program ? find_definitions : NULL,
                  .find_source_files = find_source_files,
                  .list_source = list_source,
                  .data = &local,
                  .read_diff = read_diff,
                  .locate_input = locate_input,
                  .lacks_line = lacks_line,
                  .load_rules = load_rules };
  local.host = &host;
  PaResult *result = open_source (&local, error) ? pa_core_run (request, &host) : NULL;
  close_source (&local);
  g_free (local.program);
  return result;
}
