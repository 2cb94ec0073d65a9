/* Gathers the profiles, applies the rules and the gate, does the task, and has it written. */
#include "core/core.h"

#include "advice/advise.h"
#include "advice/reading.h"
#include "base/i18n.h"
#include "core/gather.h"
#include "core/needs.h"
#include "core/positions.h"
#include "output/plan.h"
#include "rules/program.h"

static gboolean
judges_series (const PaRule *rule)
{
  return !rule->is_disabled && rule->program->target == PA_TARGET_SERIES;
}

/* --sizes asks a question, which gets an answer even where no rule objects. */
static void
note_plain_growth (const PaAnalysis *analysis, GPtrArray *notes)
{
  const GPtrArray *rules = pa_rule_set_get_rules (analysis->rules), *findings = analysis->findings;
  gboolean was_judged = FALSE;
  for (guint i = 0; i < rules->len; i++)
    was_judged |= judges_series (rules->pdata[i]);
  for (guint i = 0; i < findings->len; i++) {
    if (judges_series (((const PaFinding *)findings->pdata[i])->rule))
      return;
  }
  if (was_judged)
    g_ptr_array_add (notes,
                     g_strdup (_ ("These runs show no work that grows faster than the input.")));
}

static void
note_stale_files (const PaDiff *diff, GPtrArray *notes)
{
  for (guint i = 0; diff && i < diff->files->len; i++) {
    const PaDiffFile *file = diff->files->pdata[i];
    if (file->is_stale) {
      g_ptr_array_add (
          notes,
          g_strdup_printf (_ ("The source tree does not hold the version of %s that the diff leads "
                              "to, so its changed lines were not used. Check out that version."),
                           file->new_path));
      return;
    }
  }
}

/* A recording has had its own note. */
static void
note_failures (const PaAnalysis *analysis, GPtrArray *notes)
{
  for (guint i = analysis->n_baselines; i < analysis->profiles->len; i++) {
    const PaProfile *profile = analysis->profiles->pdata[i];
    if (pa_plan_lacks_failure (analysis, profile) && !pa_input_get_command (profile->input))
      g_ptr_array_add (notes, pa_describe_failure (profile));
  }
}

/* The gate's remarks quote findings, which takes the analysis to mask. */
static void
apply_gate (const PaRequest *request, PaResult *result)
{
  GError *doubt = NULL;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  if (!pa_gate_apply (&request->gate, result->analysis, result->notes, remarks, &result->meets_gate,
                      &doubt))
    g_ptr_array_add (result->failures, doubt);
  g_autoptr (PaMask) mask =
      request->redact && remarks->len > 0 ? pa_mask_new (result->analysis, NULL) : NULL;
  for (guint i = 0; i < remarks->len; i++)
    g_ptr_array_add (result->remarks, pa_mask_dup_text (mask, remarks->pdata[i]));
}

/* Leaves the analysis of FILES in the result. */
static gboolean
analyse (const PaRequest *request, const PaHost *host, const GPtrArray *files, PaResult *result,
         GError **error)
{
  PaGathering gathering = { request, host, result->inputs, result->notes, result->failures };
  PaAnalysis *analysis = result->analysis = pa_analysis_new (request->rules);
  analysis->sizes = request->sizes ? g_array_ref (request->sizes) : NULL;
  analysis->joins_inputs = request->joins;
  if (!pa_gather (&gathering, files, analysis, error))
    return FALSE;
  g_autoptr (GError) unplaced = NULL;
  pa_positions_assign (analysis->profiles, host, &unplaced);
  const PaSourceFiles *source =
      host->list_source ? host->list_source (host->data, result->notes) : NULL;
  if (!analysis->rules)
    analysis->rules = host->load_rules (
        host->data, pa_needs_find (request, analysis->profiles, source != NULL), error);
  if (!analysis->rules)
    return FALSE;
  pa_analysis_read_source (analysis, source);
  note_stale_files (analysis->diff, result->notes);
  if (!pa_analysis_run (analysis, error) || !pa_rule_set_take_mistakes (analysis->rules, error))
    return FALSE;

  g_ptr_array_extend_and_steal (result->notes, g_ptr_array_ref (analysis->notes));
  apply_gate (request, result);
  if (request->sizes)
    note_plain_growth (analysis, result->notes);
  if (pa_positions_derive (analysis->findings, host) && unplaced)
    g_ptr_array_add (result->notes, g_strdup (unplaced->message));
  note_failures (analysis, result->notes);
  g_clear_pointer (&result->tree_paths, g_hash_table_unref);
  result->tree_paths = pa_positions_locate_inputs (analysis, host);
  return TRUE;
}

/* Only one file is held at a time, so a class of any size fits in memory. */
static void
add_row (const PaRequest *request, const PaHost *host, char *name, PaSummary *summary,
         PaResult *result)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_ptr_array_add (alone, name);
  if (analyse (request, host, alone, result, &failure)) {
    pa_summary_add (summary, result->analysis);
  } else {
    pa_summary_add_failure (summary, name, failure);
    g_ptr_array_add (result->failures, g_steal_pointer (&failure));
  }
  g_clear_pointer (&result->analysis, pa_analysis_free);
  g_ptr_array_set_size (result->inputs, 0);
}

static PaLesson *
new_marks (const PaRequest *request, PaResult *result, GError **error)
{
  result->marks = pa_marks_new (result->analysis, request->seed, request->replies, error);
  if (!result->marks)
    return NULL;
  pa_marks_doubt (result->marks, result->notes);
  return pa_marks_new_lesson (result->marks);
}

static PaLesson *
new_lesson (const PaRequest *request, PaResult *result, GError **error)
{
  if (request->task == PA_TASK_TEACH)
    return pa_lesson_new_for_report (result->analysis);
  if (request->task == PA_TASK_EXPLAIN_LINE)
    return pa_lesson_new_for_line (result->analysis, request->line, error);
  if (request->replies)
    return new_marks (request, result, error);
  result->quiz = pa_quiz_new_for_student (result->analysis, request->seed, request->student, error);
  PaSheetParts key = request->wants_key_apart || request->student ? 0 : PA_SHEET_KEY;
  return result->quiz ? pa_quiz_new_worksheet (result->quiz, PA_SHEET_QUESTIONS | key) : NULL;
}

static gboolean
use_analysis (const PaRequest *request, PaResult *result, GError **error)
{
  if (request->task == PA_TASK_ADVISE)
    result->answers =
        pa_answers_new (result->analysis, request->questions, &request->queries, error);
  else
    result->lesson = new_lesson (request, result, error);
  return result->answers || result->lesson;
}

static gboolean
do_task (const PaRequest *request, const PaHost *host, PaResult *result, GError **error)
{
  if (request->task == PA_TASK_EXPLAIN_NAME) {
    result->lesson = pa_lesson_new_for_name (request->rules, request->name, error);
    return result->lesson != NULL;
  }
  gboolean has_baseline = request->baselines && request->baselines->len > 0;
  if (!pa_gate_check (&request->gate, request->rules, has_baseline, error))
    return FALSE;
  if (request->task == PA_TASK_SUMMARIZE) {
    result->summary = pa_summary_new ();
    result->summary->redact = request->redact;
    for (guint i = 0; i < request->files->len; i++)
      add_row (request, host, request->files->pdata[i], result->summary, result);
    return TRUE;
  }
  return analyse (request, host, request->files, result, error)
         && use_analysis (request, result, error);
}

static void
render_key (const PaWriter *writer, PaResult *result)
{
  g_autoptr (PaLesson) key = pa_quiz_new_worksheet (result->quiz, PA_SHEET_KEY);
  PaDocument document = result->document;
  document.lesson = key;
  result->key = g_string_new (NULL);
  pa_writer_write (writer, &document, result->key);
}

static gpointer
copy_note (gconstpointer note, gpointer data G_GNUC_UNUSED)
{
  return g_strdup (note);
}

static void
render (const PaRequest *request, PaResult *result)
{
  result->document = (PaDocument){
    .analysis = result->analysis,
    .answers = result->answers,
    .lesson = result->lesson,
    .quiz = result->quiz,
    .marks = result->marks,
    .notes = result->notes,
    .tree_paths = result->tree_paths,
    .width = request->width > 0 ? request->width : PA_DEFAULT_WIDTH,
    .is_asked = pa_request_asks (request),
    .show_all = request->show_all,
    .use_color = request->use_color,
    .redact = request->redact,
  };
  result->text = g_string_new (NULL);
  if (result->summary)
    request->writer->write_summary (&result->document, result->summary, result->text);
  else
    pa_writer_write (request->writer, &result->document, result->text);
  if (request->writer->lacks_notes && !result->summary)
    g_ptr_array_extend (result->remarks, result->notes, copy_note, NULL);
  if (result->quiz && request->wants_key_apart)
    render_key (request->writer, result);
}

static PaResult *
new_result (void)
{
  PaResult *result = g_new0 (PaResult, 1);
  result->failures = g_ptr_array_new_with_free_func ((GDestroyNotify)g_error_free);
  result->remarks = g_ptr_array_new_with_free_func (g_free);
  result->inputs = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_input_free);
  result->notes = g_ptr_array_new_with_free_func (g_free);
  return result;
}

PaResult *
pa_core_run (const PaRequest *request, const PaHost *host)
{
  PaResult *result = new_result ();
  GError *error = NULL;
  if (do_task (request, host, result, &error))
    render (request, result);
  else
    g_ptr_array_add (result->failures, error);
  return result;
}

PaResult *
pa_core_follow_up (const PaRequest *request, const PaResult *first)
{
  PaResult *result = new_result ();
  GError *error = NULL;
  result->analysis = first->analysis;
  result->tree_paths = first->tree_paths ? g_hash_table_ref (first->tree_paths) : NULL;
  g_ptr_array_extend (result->notes, first->notes, copy_note, NULL);
  if (use_analysis (request, result, &error))
    render (request, result);
  else
    g_ptr_array_add (result->failures, error);
  result->analysis = NULL;
  return result;
}

void
pa_result_free (PaResult *result)
{
  if (result->text)
    g_string_free (result->text, TRUE);
  if (result->key)
    g_string_free (result->key, TRUE);
  g_clear_pointer (&result->marks, pa_marks_free);
  g_clear_pointer (&result->summary, pa_summary_free);
  g_clear_pointer (&result->lesson, pa_lesson_free);
  g_clear_pointer (&result->quiz, pa_quiz_free);
  g_clear_pointer (&result->answers, g_ptr_array_unref);
  g_clear_pointer (&result->analysis, pa_analysis_free);
  g_clear_pointer (&result->tree_paths, g_hash_table_unref);
  g_ptr_array_unref (result->notes);
  g_ptr_array_unref (result->inputs);
  g_ptr_array_unref (result->remarks);
  g_ptr_array_unref (result->failures);
  g_free (result);
}
