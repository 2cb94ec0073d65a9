/* The table of modes, and the small ones themselves. */
#include "cli/modes.h"

#include "advice/examples.h"
#include "base/fail.h"
#include "base/i18n.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/dialogue.h"
#include "cli/exhaustion.h"
#include "cli/local.h"
#include "cli/rule-choice.h"
#include "output/wrap.h"

typedef struct {
  const char *option; /* the long option that chooses it */
  PaTask task;        /* for the core, unless the next is set */
  gboolean (*write) (const PaOptions *options, const PaRuleSet *rules, GString *out,
                     GError **error);
} Mode;

static gboolean
list_rules (const PaOptions *options G_GNUC_UNUSED, const PaRuleSet *set, GString *out,
            GError **error G_GNUC_UNUSED)
{
  const GPtrArray *rules = pa_rule_set_get_rules (set);
  int id_width = 0;
  for (guint i = 0; i < rules->len; i++)
    id_width = MAX (id_width, (int)strlen (((const PaRule *)rules->pdata[i])->id));

  for (guint i = 0; i < rules->len; i++) {
    const PaRule *rule = rules->pdata[i];
    g_autofree char *line = g_strdup_printf ("%-*s  %s %s", id_width, rule->id, _ (rule->title),
                                             rule->is_disabled ? _ ("(turned off)") : "");
    pa_wrap_append (out, line, 0, 0, G_MAXSIZE);
  }
  return TRUE;
}

static gboolean
check_rules (const PaOptions *options, const PaRuleSet *rules, GString *out, GError **error)
{
  const char *path = options->check_rules;
  PaExampleCount count = { 0 };
  if (!pa_answers_check (rules, error) || !pa_examples_check (rules, path, &count, error))
    return FALSE;
  g_autofree char *line = g_strdup_printf (_ ("%s: no mistakes. Rules: %u. Examples passed: %u."),
                                           path, count.rules, count.examples);
  pa_wrap_append (out, line, 0, 0, G_MAXSIZE);
  return TRUE;
}

static const Mode modes[] = {
  { "list-rules", .write = list_rules },       { "check-rules", .write = check_rules },
  { "explain", .task = PA_TASK_EXPLAIN_NAME }, { "line", .task = PA_TASK_EXPLAIN_LINE },
  { "teach", .task = PA_TASK_TEACH },          { "quiz", .task = PA_TASK_QUIZ },
  { "summary", .task = PA_TASK_SUMMARIZE },
};

static const Mode default_mode = { .task = PA_TASK_ADVISE };

static const Mode *
choose_mode (const PaOptions *options, GError **error)
{
  const Mode *chosen = &default_mode;
  for (const Mode *mode = modes; mode < modes + G_N_ELEMENTS (modes); mode++) {
    if (!pa_options_has (options, mode->option))
      continue;
    if (chosen->option) {
      pa_fail (error, PA_ERROR_USAGE, _ ("--%s and --%s cannot be used together. Choose one."),
               chosen->option, mode->option);
      return NULL;
    }
    chosen = mode;
  }
  return chosen;
}

static PaExitStatus
complain (const GError *error)
{
  pa_console_say ("%s", error->message);
  return PA_EXIT_ERROR;
}

static PaExitStatus
deliver (const PaOptions *options, const GString *text)
{
  g_autoptr (GError) error = NULL;
  return pa_destination_write (options->output, pa_span (text->str), &error) ? PA_EXIT_DONE
                                                                             : complain (error);
}

static PaExitStatus
conclude (const PaOptions *options, const PaResult *result)
{
  PaExitStatus status = result->text ? deliver (options, result->text) : PA_EXIT_ERROR;
  for (guint i = 0; i < result->failures->len; i++)
    status = complain (result->failures->pdata[i]);
  for (guint i = 0; i < result->remarks->len; i++)
    pa_console_say ("%s", (const char *)result->remarks->pdata[i]);
  return status == PA_EXIT_DONE && result->meets_gate ? PA_EXIT_GATE_MET : status;
}

static PaExitStatus
run_task (PaJob *job, PaTask task)
{
  PaRequest request = job->request;
  request.task = task;
  request.rules = job->rules;
  /* A quiz and a recording last long enough for a report to be written anew. */
  if (task != PA_TASK_QUIZ && !job->options->run && !job->options->pid)
    pa_exhaustion_guard_mappings ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PaResult) result = pa_local_run (job, &request, &error);
  if (!result)
    return complain (error);
  if (result->quiz && !pa_job_is_for_class (job)
      && pa_dialogue_is_possible (request.writer, job->options->output)
      && !pa_dialogue_hold (result, request.writer, &error))
    return complain (error);
  if (result->key && !pa_destination_write (job->options->key, pa_span (result->key->str), &error))
    return complain (error);
  return conclude (job->options, result);
}

static PaExitStatus
tell_about_program (const PaOptions *options)
{
  g_autoptr (GString) out = g_string_new (NULL);
  if (options->help)
    pa_options_append_help (out, pa_console_get_width (options->output));
  else
    g_string_append (out, PACKAGE_STRING "\n");
  return deliver (options, out);
}

PaExitStatus
pa_mode_run (const PaOptions *options)
{
  if (options->help || options->version)
    return tell_about_program (options);
  g_autoptr (GError) error = NULL;
  const Mode *mode = choose_mode (options, &error);
  g_autoptr (PaJob) job = mode ? pa_job_new (options, &error) : NULL;
  if (!job)
    return complain (error);
  /* Plain advice on files loads the rules once it knows which the reports call for. */
  gboolean can_wait = mode == &default_mode && !options->run && !job->pid
                      && pa_rule_choice_is_plain (options, job->settings);
  if (!can_wait && !pa_job_load_rules (job, PA_NEED_ALL, &error))
    return complain (error);
  if (!mode->write)
    return run_task (job, mode->task);
  g_autoptr (GString) out = g_string_new (NULL);
  return mode->write (options, job->rules, out, &error) ? deliver (options, out) : complain (error);
}
