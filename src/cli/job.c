/* Checks the options' values, and makes a request of them. */
#include "cli/job.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "cli/combinations.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/rule-choice.h"
#include "collect/convert.h"
#include "collect/sizes.h"
#include "core/signature.h"
#include "input/decode.h"

/* A seed that is not given is short enough to type again. */
enum { MOST_RANDOM_SEED = 9999 };
/* In seconds: how long --pid watches, and the limit of each run of --investigate. */
enum { WATCH_SECONDS = 5, RUN_SECONDS = 30 };

static gboolean
find_files (PaJob *job, GError **error)
{
  const GPtrArray *operands = job->options->operands;
  gboolean is_pair = !job->options->run && !job->options->exe && operands->len >= 2
                     && pa_file_identify (operands->pdata[0]) == PA_CONTENT_PROGRAM
                     && pa_file_identify (operands->pdata[1]) == PA_CONTENT_GMON;
  job->program = g_strdup (is_pair ? operands->pdata[0] : job->options->exe);
  for (guint i = is_pair; i < (job->options->run ? 1 : operands->len); i++)
    g_ptr_array_add (job->files, operands->pdata[i]);
  if (operands->len == 0)
    g_ptr_array_add (job->files, (gpointer)(job->options->pid ? job->options->pid : "-"));

  if (g_strcmp0 (job->options->diff, "-") == 0
      && g_ptr_array_find_with_equal_func (job->files, "-", g_str_equal, NULL))
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), "--diff -", "FILE");
  if (job->program && !g_file_test (job->program, G_FILE_TEST_IS_REGULAR))
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s does not exist. Check the name."), job->program);
  if (job->request.source_dir && !g_file_test (job->request.source_dir, G_FILE_TEST_IS_DIR))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("%s is not a folder. Name the top of the source tree."),
                    job->request.source_dir);
  if (job->files->len > 1 && (job->options->save || job->options->elapsed))
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s works on one FILE only."),
                    job->options->save ? "--save" : "--elapsed");
  return TRUE;
}

static gboolean
parse_positive (PaSpan text, double *value)
{
  return pa_span_to_number (pa_span_strip (text), PA_NUMBER_POINT | PA_NUMBER_EXPONENT, value)
         && *value > 0;
}

static gboolean
parse_whole (const char *option, const char *text, guint32 least, guint32 most, guint32 *value,
             GError **error)
{
  guint64 number = *value;
  if (text && !g_ascii_string_to_unsigned (text, 10, least, most, &number, NULL))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("%s cannot be '%s'. Give a whole number, such as 12."), option, text);
  *value = (guint32)number;
  return TRUE;
}

static gboolean
parse_elapsed (PaJob *job, const char *text, GError **error)
{
  PaSpan number = pa_span (text);
  pa_span_take_suffix (&number, "s");
  return parse_positive (number, &job->request.elapsed)
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--elapsed cannot be '%s'. Give the run's time in seconds, such as 12.5."),
                     text);
}

static gboolean
parse_seconds (PaJob *job, const char *text, GError **error)
{
  job->seconds = job->options->pid ? WATCH_SECONDS : job->options->investigate ? RUN_SECONDS : 0;
  return !text || parse_positive (pa_span (text), &job->seconds)
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--seconds cannot be '%s'. Give a time in seconds, such as 10."), text);
}

static gboolean
check_size_mark (const GPtrArray *arguments, GError **error)
{
  for (guint i = 0; i < arguments->len; i++) {
    if (strstr (arguments->pdata[i], PA_SIZE_MARK))
      return TRUE;
  }
  return pa_fail (error, PA_ERROR_USAGE,
                  _ ("--run --sizes puts each size in place of {}, as in: profadvise --run --sizes "
                     "1000,2000,4000 -- ./program {}"));
}

static gboolean
parse_sizes (PaJob *job, const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  gboolean differ = FALSE, are_numbers = TRUE;
  GArray *sizes = job->request.sizes = g_array_new (FALSE, FALSE, sizeof (double));
  for (gsize i = 0; items[i]; i++) {
    double size = 0;
    are_numbers &= parse_positive (pa_span (items[i]), &size);
    g_array_append_val (sizes, size);
    differ |= size != g_array_index (sizes, double, 0);
  }
  if (!are_numbers || !differ)
    return pa_fail (
        error, PA_ERROR_USAGE,
        _ ("--sizes cannot be '%s'. Give two or more different sizes, such as 1000,2000,4000."),
        text);
  if (job->options->run)
    return check_size_mark (job->options->operands, error);
  /* The analysis checks that one FILE holds all the runs. */
  return sizes->len == job->files->len || job->files->len == 1
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--sizes needs one FILE for each size. Sizes: %u. Files: %u."), sizes->len,
                     job->files->len);
}

static gboolean
check_spares_all (const char *path, const GPtrArray *inputs, GError **error)
{
  for (guint i = 0; i < inputs->len; i++) {
    if (!pa_destination_check_spares (path, inputs->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_destination (const PaJob *job, const char *path, GError **error)
{
  const PaOptions *options = job->options;
  return !path
         || (check_spares_all (path, options->operands, error)
             && check_spares_all (path, job->files, error)
             && check_spares_all (path, options->baselines, error)
             && pa_destination_check_spares (path, options->diff, error)
             && pa_destination_check_spares (path, job->program, error)
             && pa_destination_check_spares (path, options->grade, error)
             && pa_destination_check_spares (path, job->settings->path, error)
             && pa_destination_check_writable (path, error));
}

static gboolean
check_destinations (const PaJob *job, GError **error)
{
  const char *output = job->options->output, *save = job->options->save;
  if (save && pa_destination_is_same (save, output))
    return pa_fail (
        error, PA_ERROR_USAGE,
        _ ("--save and the advice would go to the same place. Choose another name for one."));
  const char *key = job->options->key;
  if (key && (pa_destination_is_same (key, output) || (save && pa_destination_is_same (key, save))))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("--key needs a file of its own. Choose another name."));
  return check_destination (job, output, error) && check_destination (job, save, error)
         && check_destination (job, key, error);
}

static gboolean
read_replies (PaJob *job, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pa_input_read_bytes (path, error);
  if (!bytes)
    return FALSE;
  if (pa_signature_identify (pa_span_of_bytes (bytes)) != PA_CONTENT_TEXT)
    return pa_fail (error, PA_ERROR_INPUT,
                    _ ("%s is not a CSV file. Open it in the spreadsheet, and save it as CSV."),
                    path);
  job->replies = pa_input_new_in_encoding (path, bytes, job->options->encoding, error);
  job->request.replies = job->replies;
  return job->replies != NULL;
}

static gboolean
validate (PaJob *job, GError **error)
{
  const PaOptions *options = job->options;
  PaRequest *request = &job->request;
  return pa_combinations_check (options, request->writer, error)
         && pa_query_options_check (&request->queries, error)
         && (!options->encoding || pa_check_encoding (options->encoding, error))
         && parse_whole ("--line", options->line, 0, G_MAXUINT32, &request->line, error)
         && parse_whole ("--seed", options->seed, 0, G_MAXUINT32, &request->seed, error)
         && find_files (job, error)
         && (!options->elapsed || parse_elapsed (job, options->elapsed, error))
         && parse_whole ("--pid", options->pid, 1, G_MAXINT32, &job->pid, error)
         && parse_seconds (job, options->seconds, error)
         && (!options->sizes || parse_sizes (job, options->sizes, error))
         && check_destinations (job, error)
         && (!options->grade || read_replies (job, options->grade, error));
}

/* The command line replaces the configuration's conditions, so that one run can be gated less. */
static PaGate
get_gate (const PaOptions *options, const PaSettings *settings)
{
  gboolean is_standing = options->fail_on->len == 0;
  return (PaGate){ .conditions = is_standing ? settings->fail_on : options->fail_on,
                   .is_standing = is_standing,
                   .acceptances = settings->acceptances,
                   .path = settings->path };
}

gboolean
pa_job_is_for_class (const PaJob *job)
{
  return job->options->key || job->options->student || job->options->grade;
}

static gboolean
redacts (const PaOptions *options, const PaWriter *writer)
{
  return options->redact || (writer->is_posted && !options->no_redact);
}

static PaRequest
get_request (const PaJob *job, const PaWriter *writer)
{
  const PaOptions *options = job->options;
  return (PaRequest){
    .gate = get_gate (options, job->settings),
    .files = job->files,
    .baselines = options->baselines,
    .diff = options->diff,
    .encoding = options->encoding,
    .joins = options->join,
    .questions = options->asked,
    .queries = { options->top, options->by, options->shown, options->tree, options->what_if,
                 options->cores },
    .name = options->explain,
    .seed = options->quiz && !pa_job_is_for_class (job)
                ? (guint32)g_random_int_range (1, MOST_RANDOM_SEED + 1)
                : 0,
    .student = options->student,
    .wants_key_apart = options->key != NULL,
    .writer = writer,
    .source_dir = options->source_dir ? options->source_dir : job->settings->source_dir,
    .width = pa_console_get_width (options->output),
    .show_all = options->show_all,
    .use_color = pa_console_uses_color (options->color, options->output),
    .redact = redacts (options, writer),
  };
}

PaJob *
pa_job_new (const PaOptions *options, GError **error)
{
  g_autoptr (PaJob) job = g_new0 (PaJob, 1);
  job->options = options;
  job->files = g_ptr_array_new ();
  const PaWriter *writer = pa_writer_find (options->format ? options->format : "text", error);
  if (!writer)
    return NULL;
  pa_console_set_masked (redacts (options, writer));
  job->settings = pa_settings_load (options->config, error);
  if (!job->settings)
    return NULL;
  for (guint i = 0; i < job->settings->warnings->len; i++)
    pa_console_say ("%s", (const char *)job->settings->warnings->pdata[i]);
  job->request = get_request (job, writer);
  return validate (job, error) ? g_steal_pointer (&job) : NULL;
}

const PaRuleSet *
pa_job_load_rules (PaJob *job, PaNeeds needs, GError **error)
{
  if (!job->rules)
    job->rules = pa_rule_choice_load (job->options, job->settings, needs, error);
  return job->rules;
}

void
pa_job_free (PaJob *job)
{
  g_clear_pointer (&job->rules, pa_rule_set_free);
  g_clear_pointer (&job->request.sizes, g_array_unref);
  g_clear_pointer (&job->replies, pa_input_free);
  g_clear_pointer (&job->settings, pa_settings_free);
  g_ptr_array_unref (job->files);
  g_free (job->program);
  g_free (job);
}
