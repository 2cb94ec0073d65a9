/* Carries out the steps of an <answer>. A line that a sentence or a table names is cited. */
#include "ask/answer-run.h"

#include "ask/answer-facts.h"
#include "ask/answer-figures.h"
#include "ask/answer-script.h"
#include "model/name.h"

/* Beyond the last two, a long table is the only place that has its functions and lines. */
enum { CITED_OF_FINDING = 2, MOST_RELATED = 100, MOST_CITED = 100 };

typedef struct {
  PaDraft *draft;
  PaFrame frame;
  const PaInstruction *step;  /* the sentence, citation or table that is being worded */
  const PaFunction *function; /* that it named last */
} Run;

static gboolean take_steps (Run *run, const PaInstruction *step, gboolean stops_at_first);

static Run
start_run (PaDraft *draft, const PaRoutine *routine, PaStudy *study)
{
  PaArena *arena = draft->asking.arena;
  PaSlot *slots = pa_arena_alloc (arena, routine->scope.n_slots * sizeof (PaSlot));
  slots[routine->profile->slot].value = pa_value_object (study, pa_study_get_profile (study));
  slots[routine->question->slot].value = pa_value_object (draft->asking.study, draft);
  return (Run){ .draft = draft, .frame = { study, arena, slots, 1, draft } };
}

static void
cite_line (const Run *run, PaValue line)
{
  PaAnswer *answer = run->draft->answer;
  if (run->step->kind == PA_DO_TABLE && answer->citations->len >= MOST_CITED)
    return;
  PaRowRef row = { pa_study_get_profile (line.study), (PaPlace)line.number, run->step->cell,
                   run->function };
  pa_citations_add (answer->citations, pa_cite_row (row, NULL));
  if (run->step->kind != PA_DO_TABLE)
    pa_citations_add (answer->quoted, pa_cite_row (row, NULL));
}

static char *
show_function (Run *run, const PaFunction *function)
{
  GPtrArray *related = run->draft->answer->related;
  run->function = function;
  if (related->len < MOST_RELATED && !g_ptr_array_find (related, function, NULL))
    g_ptr_array_add (related, (gpointer)function);
  return pa_name_dup_short (function->name);
}

static char *
show (PaType type, PaValue value, gpointer data)
{
  Run *run = data;
  const PaItem *item = value.object;
  if (type == PA_TYPE_LINE)
    cite_line (run, value);
  if (type == PA_TYPE_FUNCTION)
    return show_function (run, value.function);
  if (type == PA_TYPE_ITEM)
    return item->function ? show_function (run, item->function)
                          : g_strdup (item->name ? item->name : "?");
  return pa_type_is_number (type) ? pa_draft_dup_figure (
             run->draft, pa_study_get_profile (run->frame.study), type, value.number)
                                  : NULL;
}

static char *
render (Run *run, const PaTemplate *template)
{
  g_autoptr (GArray) facts = g_array_new (FALSE, FALSE, sizeof (PaFact));
  PaMentions mentions = {
    .profile = pa_study_get_profile (run->frame.study), .facts = facts, .show = show, .data = run
  };
  return pa_template_render (template, &run->frame, &mentions);
}

static gboolean
say (Run *run, const PaInstruction *step)
{
  g_autofree char *sentence = render (run, step->text);
  if (sentence)
    pa_response_say (run->draft->response, sentence, run->draft->separator);
  return sentence != NULL;
}

static gboolean
cite (Run *run, const PaInstruction *step)
{
  PaAnswer *answer = run->draft->answer;
  PaValue at = pa_expr_evaluate (step->value, &run->frame);
  gboolean is_list = pa_type_is_list (step->value->type);
  guint count = is_list ? pa_value_get_length (at) : (guint)pa_value_is_known (at);
  for (guint i = 0; i < count; i++) {
    PaValue item = is_list ? pa_value_get_item (at, i) : at;
    const PaFinding *finding = item.object;
    if (pa_type_get_item (step->value->type) == PA_TYPE_LINE) {
      cite_line (run, item);
    } else {
      pa_citations_add_copies (answer->citations, finding->citations, CITED_OF_FINDING);
      pa_citations_add_copies (answer->quoted, finding->citations, CITED_OF_FINDING);
    }
  }
  return count > 0;
}

static gboolean
carry_out (Run *run, PaRoutine *routine)
{
  routine->is_active = TRUE;
  gboolean has_said = take_steps (run, routine->steps, FALSE);
  routine->is_active = FALSE;
  return has_said;
}

/* As with a sentence, an argument that is unknown leaves the step out. */
static gboolean
use (Run *run, const PaInstruction *step)
{
  PaStudy *study =
      step->value ? pa_expr_evaluate (step->value, &run->frame).study : run->frame.study;
  if (!study || !pa_script_follow (run->draft->script, step))
    return FALSE;
  Run inner = start_run (run->draft, step->routine, study);
  for (guint i = 0; step->routine->parameters[i]; i++) {
    PaValue argument = pa_expr_evaluate (step->arguments[i], &run->frame);
    if (!pa_value_is_known (argument))
      return FALSE;
    inner.frame.slots[step->routine->parameters[i]->slot].value = argument;
  }
  return carry_out (&inner, step->routine);
}

static void
bind (Run *run, const PaInstruction *step, PaValue items, guint index)
{
  run->frame.slots[step->item->slot].value = pa_value_get_item (items, index);
}

static gboolean
use_for_each (Run *run, const PaInstruction *step)
{
  PaValue items = pa_expr_evaluate (step->items, &run->frame);
  gboolean has_said = FALSE;
  for (guint i = 0; i < pa_value_get_length (items); i++) {
    bind (run, step, items, i);
    has_said |= pa_expr_holds (step->when, &run->frame) && use (run, step);
  }
  return has_said;
}

/* A column is shown if one row has its value and meets its condition. */
static gboolean
is_filled (Run *run, const PaInstruction *table, const PaInstruction *column, PaValue items)
{
  for (guint i = 0; i < pa_value_get_length (items); i++) {
    bind (run, table, items, i);
    if (pa_expr_holds (column->when, &run->frame)
        && pa_value_is_known (pa_expr_evaluate (column->value, &run->frame)))
      return TRUE;
  }
  return FALSE;
}

static PaDatum
make_datum (const PaInstruction *column, PaValue value)
{
  PaDatum datum = { g_strdup (column->key), NULL, value.number };
  if (column->value->type == PA_TYPE_LINE && pa_value_is_known (value))
    datum.number = (double)pa_input_get_line_number (pa_study_get_profile (value.study)->input,
                                                     (PaPlace)value.number);
  else if (value.object)
    datum.text =
        g_strdup (column->value->type == PA_TYPE_FUNCTION ? value.function->name : value.text);
  return datum;
}

static char *
dup_cell (Run *run, const PaInstruction *column, PaValue value)
{
  const PaProfile *profile = pa_study_get_profile (run->frame.study);
  if (!pa_value_is_known (value))
    return g_strdup ("–");
  if (column->has_share && column->value->type == PA_TYPE_COST)
    return pa_draft_dup_amount (run->draft, profile, value.number);
  return pa_template_show_item (column->value->type, value,
                                &(PaMentions){ .profile = profile, .show = show, .data = run });
}

static GArray *
add_row (Run *run, const GPtrArray *columns, PaPassage *passage)
{
  GArray *record = pa_passage_add_record (passage);
  g_auto (GStrv) cells = g_new0 (char *, columns->len + 1);
  for (guint i = 0; i < columns->len; i++) {
    const PaInstruction *column = columns->pdata[i];
    PaValue value = pa_expr_evaluate (column->value, &run->frame);
    PaDatum datum = make_datum (column, value);
    g_array_append_val (record, datum);
    cells[i] = dup_cell (run, column, value);
  }
  pa_table_add_row (passage->table, (const char *const *)cells);
  return record;
}

static PaTable *
start_table (Run *run, const GPtrArray *columns)
{
  g_auto (GStrv) titles = g_new0 (char *, columns->len + 1);
  g_autofree char *alignment = g_strnfill (columns->len, 'r');
  for (guint i = 0; i < columns->len; i++) {
    const PaInstruction *column = columns->pdata[i];
    char *title = render (run, column->text);
    titles[i] = title ? title : g_strdup (column->key);
    if (column->value->type >= PA_TYPE_TEXT)
      alignment[i] = 'l';
  }
  return pa_table_new ((const char *const *)titles, alignment);
}

static gboolean
tabulate (Run *run, const PaInstruction *step)
{
  PaValue items = pa_expr_evaluate (step->items, &run->frame);
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();
  g_autoptr (GArray) depths = g_array_new (FALSE, FALSE, sizeof (guint));
  for (const PaInstruction *column = step->children; column; column = column->next) {
    if (is_filled (run, step, column, items))
      g_ptr_array_add (columns, (gpointer)column);
  }
  if (columns->len == 0)
    return FALSE;
  PaPassage *passage = pa_response_add_table (run->draft->response, start_table (run, columns));
  for (guint i = 0; i < pa_value_get_length (items); i++) {
    bind (run, step, items, i);
    GArray *record = add_row (run, columns, passage);
    if (!step->value)
      continue;
    guint depth = (guint)fmin (fmax (pa_expr_evaluate (step->value, &run->frame).number, 0), i);
    g_array_append_val (depths, depth);
    g_array_append_vals (record, &(PaDatum){ g_strdup ("depth"), NULL, depth }, 1);
  }
  if (step->value)
    pa_passage_draw_tree (passage, depths);
  return TRUE;
}

/* Whether a <choose> stops at it: an <if> holds, or another step said something. */
static gboolean
take_step (Run *run, const PaInstruction *step)
{
  run->step = step;
  run->function = NULL;
  if (step->kind == PA_DO_USE && step->items)
    return use_for_each (run, step);
  if (!pa_expr_holds (step->when, &run->frame))
    return FALSE;
  switch (step->kind) {
  case PA_DO_SAY:
    return say (run, step);
  case PA_DO_CITE:
    return cite (run, step);
  case PA_DO_USE:
    return use (run, step);
  case PA_DO_TABLE:
    return tabulate (run, step);
  case PA_DO_CHOOSE:
    return take_steps (run, step->children, TRUE);
  case PA_DO_IF:
    take_steps (run, step->children, FALSE);
    return TRUE;
  default:
    pa_response_end_paragraph (run->draft->response);
    return FALSE;
  }
}

static gboolean
take_steps (Run *run, const PaInstruction *step, gboolean stops_at_first)
{
  gboolean has_said = FALSE;
  for (; step && !(has_said && stops_at_first); step = step->next)
    has_said |= take_step (run, step);
  return has_said;
}

void
pa_draft_write (PaDraft *draft, const char *id)
{
  PaRoutine *routine = pa_script_find (draft->script, id);
  if (!routine || routine->parameters[0])
    return;
  Run run = start_run (draft, routine, draft->asking.study);
  carry_out (&run, routine);
}

PaValue
pa_draft_read (PaDraft *draft, const char *id, const char *name, PaType type)
{
  const PaRoutine *routine = pa_script_find (draft->script, id);
  const PaVariable *variable = routine ? pa_scope_find (&routine->scope, pa_span (name)) : NULL;
  if (!variable || variable->type != type || routine->parameters[0])
    return pa_value_unknown ();
  Run run = start_run (draft, routine, draft->asking.study);
  return pa_variable_evaluate (variable, &run.frame);
}
