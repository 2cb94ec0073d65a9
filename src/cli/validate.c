/* Checks on the options' values, and on how they go together. */
#include "cli/validate.h"

#include "base/i18n.h"
#include "cli/destination.h"
#include "cli/fail.h"
#include "cli/report.h"

static gboolean
check_color (const char *when, GError **error)
{
  static const char *const choices[] = { "auto", "always", "never", NULL };
  return !when || g_strv_contains (choices, when)
         || pa_fail_choice (error, "--color", when, "auto, always, never");
}

static gboolean
check_combinations (const PaOptions *options, GError **error)
{
  static const char *const conflicts[][2] = {
    { "run", "sizes" },     { "run", "elapsed" },     { "sizes", "baseline" },
    { "sizes", "elapsed" }, { "summary", "run" },     { "summary", "baseline" },
    { "summary", "sizes" }, { "summary", "elapsed" }, { "summary", "save" },
    { "summary", "ask" },   { "teach", "ask" },       { "line", "ask" },
    { "quiz", "ask" },      { "explain", "ask" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (conflicts); i++) {
    if (pa_options_has (options, conflicts[i][0]) && pa_options_has (options, conflicts[i][1]))
      return pa_fail (error, PA_ERROR_USAGE,
                      _ ("--%s and --%s cannot be used together. Choose one."), conflicts[i][0],
                      conflicts[i][1]);
  }
  if (options->profiler && !options->run)
    /* Translators: two options. */
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), "--profiler", "--run");
  if (options->seed && !options->quiz)
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), "--seed", "--quiz");
  if (options->run && options->operands->len == 0)
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("--run needs a program: profadvise --run -- ./program ARG..."));
  return TRUE;
}

static gboolean
find_files (PaJob *job, GError **error)
{
  const GPtrArray *operands = job->options->operands;
  gboolean is_pair = !job->options->run && !job->options->exe && operands->len >= 2
                     && pa_report_is_gprof_pair (operands->pdata[0], operands->pdata[1]);
  job->program = g_strdup (is_pair ? operands->pdata[0] : job->options->exe);
  for (guint i = is_pair; i < operands->len && !job->options->run; i++)
    g_ptr_array_add (job->files, operands->pdata[i]);
  if (operands->len == 0)
    g_ptr_array_add (job->files, (gpointer) "-");

  if (job->program && !g_file_test (job->program, G_FILE_TEST_IS_REGULAR))
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s does not exist. Check the name."), job->program);
  if (job->source_dir && !g_file_test (job->source_dir, G_FILE_TEST_IS_DIR))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("%s is not a folder. Name the top of the source tree."), job->source_dir);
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
parse_whole (const char *option, const char *text, guint32 *value, GError **error)
{
  guint64 number = 0;
  if (text && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL))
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
  return parse_positive (number, &job->elapsed)
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--elapsed cannot be '%s'. Give the run's time in seconds, such as 12.5."),
                     text);
}

static gboolean
parse_sizes (PaJob *job, const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  gboolean differ = FALSE, are_numbers = TRUE;
  job->sizes = g_array_new (FALSE, FALSE, sizeof (double));
  for (gsize i = 0; items[i]; i++) {
    double size = 0;
    are_numbers &= parse_positive (pa_span (items[i]), &size);
    g_array_append_val (job->sizes, size);
    differ |= size != g_array_index (job->sizes, double, 0);
  }
  if (!are_numbers || !differ)
    return pa_fail (
        error, PA_ERROR_USAGE,
        _ ("--sizes cannot be '%s'. Give two or more different sizes, such as 1000,2000,4000."),
        text);
  return job->sizes->len == job->files->len
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--sizes needs one FILE for each size. Sizes: %u. Files: %u."),
                     job->sizes->len, job->files->len);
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
             && check_spares_all (path, options->rule_paths, error)
             && pa_destination_check_spares (path, options->check_rules, error)
             && pa_destination_check_spares (path, job->program, error)
             && pa_destination_check_spares (path, job->settings->path, error)
             && pa_destination_check_writable (path, error));
}

static gboolean
check_destinations (const PaJob *job, GError **error)
{
  const char *output = job->options->output, *save = job->options->save;
  g_autofree char *whole_output = output ? g_canonicalize_filename (output, NULL) : NULL;
  g_autofree char *whole_save = save ? g_canonicalize_filename (save, NULL) : NULL;
  if (save
      && (g_strcmp0 (whole_output, whole_save) == 0
          || (pa_destination_is_stdout (save) && pa_destination_is_stdout (output))))
    return pa_fail (
        error, PA_ERROR_USAGE,
        _ ("--save and the advice would go to the same place. Choose another name for one."));
  return check_destination (job, output, error) && check_destination (job, save, error);
}

gboolean
pa_job_validate (PaJob *job, GError **error)
{
  const PaOptions *options = job->options;
  if (!job->writer->write && !options->summary)
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), "--format csv", "--summary");
  if (!job->writer->writes_lessons
      && (options->teach || options->quiz || options->line || options->explain))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("The format %s holds only findings. Leave out --format."),
                    job->writer->name);
  return check_color (options->color, error) && check_combinations (options, error)
         && parse_whole ("--line", options->line, &job->line, error)
         && parse_whole ("--seed", options->seed, &job->seed, error) && find_files (job, error)
         && (!options->elapsed || parse_elapsed (job, options->elapsed, error))
         && (!options->sizes || parse_sizes (job, options->sizes, error))
         && check_destinations (job, error);
}
