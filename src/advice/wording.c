/* Turns one match of a rule into a finding, by carrying out the rule's statements in order. */
#include "advice/wording.h"
#include "base/i18n.h"
#include "base/text.h"
#include "lang/facts/facts.h"
#include "study/edit.h"
#include "study/run.h"

enum { MOST_LINES_A_CITATION = 5 };

typedef struct {
  PaFinding *finding;
  PaMentions mentions;
  PaFrame *frame;
  gboolean has_severity;
} Wording;

static PaValue
read_special (const PaVariable *variable, PaFrame *frame)
{
  return variable ? pa_variable_evaluate (variable, frame) : pa_value_unknown ();
}

static PaValue
read_property (const Wording *wording, PaType type, PaValue value, const char *name)
{
  PaCall call = { .property = pa_property_find (type, name, NULL),
                  .self = value,
                  .study = value.study,
                  .scratch = wording->frame->scratch };
  if (!call.property || !value.object || !value.study)
    return pa_value_unknown ();
  call.profile = pa_study_get_profile (value.study);
  return call.property->get (&call);
}

static void
cite_code (PaFinding *finding, const PaCode *code, char *label)
{
  PaCitation citation = pa_code_cite (code, label);
  citation.is_change = code == finding->code;
  pa_citations_add (finding->citations, citation);
}

static void
cite_changed_line (PaFinding *finding, const PaDiff *diff, const PaDiffLine *line, char *label)
{
  if (line->other && line->sign == PA_DIFF_ADDED)
    pa_citations_add (finding->citations, pa_diff_cite (diff, line->other, NULL));
  pa_citations_add (finding->citations, pa_diff_cite (diff, line, label));
  finding->changed_line = finding->changed_line ? finding->changed_line : line;
}

/* The figure that ITEM has for CELL, where it may be added up from several rows. */
static double
read_sum (const Wording *wording, PaType type, PaValue item, PaCellKind cell)
{
  const char *name = type == PA_TYPE_ARC && cell == PA_CELL_CALLS          ? "count"
                     : type == PA_TYPE_SITE && cell == PA_CELL_INCLUSIVE   ? "bytes"
                     : type == PA_TYPE_SOURCE_COST && cell == PA_CELL_SELF ? "self"
                                                                           : NULL;
  return name ? read_property (wording, type, item, name).number : PA_UNKNOWN;
}

static gboolean
cite_item (const Wording *wording, const PaStatement *statement, PaValue item, gboolean is_labelled)
{
  PaType type = pa_type_get_item (statement->at->type);
  PaValue line = type == PA_TYPE_LINE ? item : read_property (wording, type, item, "line");
  if (!pa_value_is_known (type == PA_TYPE_CODE || type == PA_TYPE_EDIT ? item : line))
    return FALSE;
  char *label = NULL;
  if (is_labelled
      && !(label = pa_template_render (statement->text, wording->frame, &wording->mentions)))
    return FALSE;
  if (type == PA_TYPE_EDIT) {
    cite_changed_line (wording->finding, pa_study_get_diff (wording->frame->study),
                       ((const PaEdit *)item.object)->line, label);
    return TRUE;
  }
  if (type == PA_TYPE_CODE) {
    cite_code (wording->finding, item.piece->code, label);
    return TRUE;
  }
  PaValue named =
      type == PA_TYPE_FUNCTION
          ? item
          : read_property (wording, type, item, type == PA_TYPE_ARC ? "callee" : "function");
  PaRowRef row = { pa_study_get_profile (line.study), (PaPlace)line.number, statement->cell,
                   named.function };
  double whole = read_sum (wording, type, item, statement->cell);
  pa_citations_add (wording->finding->citations, pa_cite_row_of_sum (row, whole, label));
  return TRUE;
}

/* A list is cited item by item, with the label on the last. */
static gboolean
cite (const Wording *wording, const PaStatement *statement)
{
  PaValue at = pa_expr_evaluate (statement->at, wording->frame);
  if (!pa_type_is_list (statement->at->type))
    return cite_item (wording, statement, at, statement->text != NULL);
  guint count = MIN (pa_value_get_length (at), MOST_LINES_A_CITATION);
  gboolean cited = FALSE;
  for (guint i = 0; i < count; i++)
    cited |= cite_item (wording, statement, pa_value_get_item (at, i),
                        statement->text && i + 1 == count);
  return cited;
}

static gboolean
say (const Wording *wording, const PaStatement *statement)
{
  PaFinding *finding = wording->finding;
  char **fields[] = {
    [PA_SAY_MESSAGE] = &finding->message, [PA_SAY_DETAIL] = &finding->detail,
    [PA_SAY_WHY] = &finding->why,         [PA_SAY_TRY] = &finding->advice,
    [PA_SAY_GAIN] = &finding->gain,       [PA_SAY_CHECK] = &finding->check,
  };
  char **field = fields[statement->saying];
  if (statement->saying == PA_SAY_MESSAGE && *field)
    return FALSE;
  g_autofree char *sentence =
      pa_template_render (statement->text, wording->frame, &wording->mentions);
  if (!sentence)
    return FALSE;
  g_autofree char *before = *field;
  g_autoptr (GString) text = g_string_new (before);
  pa_text_append_sentence (text, sentence);
  *field = g_strdup (text->str);
  return TRUE;
}

static gboolean
show_fix (const Wording *wording, const PaStatement *statement)
{
  if (wording->finding->fix)
    return FALSE;
  wording->finding->fix =
      pa_template_render_code (statement->text, wording->frame, &wording->mentions);
  return wording->finding->fix != NULL;
}

static gboolean
carry_out (Wording *wording, const PaStatement *statement)
{
  if (!pa_expr_holds (statement->when, wording->frame))
    return FALSE;
  if (statement->saying == PA_SAY_CITE)
    return cite (wording, statement);
  if (statement->saying == PA_SAY_FIX)
    return show_fix (wording, statement);
  if (statement->saying != PA_SAY_SEVERITY)
    return say (wording, statement);
  if (!wording->has_severity)
    wording->finding->severity = statement->severity;
  wording->has_severity = TRUE;
  return TRUE;
}

/* It may be one that only another report of the run shows. */
static void
find_culprit (PaFinding *finding, PaStudy *study)
{
  for (guint i = 0; i <= finding->related->len && !finding->culprit; i++) {
    const PaFunction *function =
        i == 0 ? finding->subject : g_ptr_array_index (finding->related, i - 1);
    const PaStudy *home = function ? pa_run_find_home (study, function) : NULL;
    if (home && pa_study_is_users (home, function))
      finding->culprit = function;
  }
}

static gboolean
cites_report (const PaFinding *finding)
{
  for (guint i = 0; i < finding->citations->len; i++) {
    if (g_array_index (finding->citations, PaCitation, i).report)
      return TRUE;
  }
  return FALSE;
}

/* Every finding has advice and a line, even where all of the rule's own were left out. */
static void
complete (PaFinding *finding, PaStudy *study)
{
  if (!finding->advice)
    finding->advice = g_strdup (pa_translate (finding->rule->action));
  const PaFunction *subject = finding->subject;
  if (!cites_report (finding) && subject && pa_run_find_home (study, subject) == study)
    pa_citations_add (
        finding->citations,
        pa_cite_row ((PaRowRef){ finding->profile, subject->place, PA_CELL_NAME, subject }, NULL));
  if (!cites_report (finding))
    pa_citations_add (
        finding->citations,
        pa_cite_row ((PaRowRef){ .profile = finding->profile, .place = finding->profile->first },
                     NULL));
  if (finding->code)
    cite_code (finding, finding->code, NULL);
}

static PaFinding *
start_finding (const PaRule *rule, const PaProgram *program, const PaCase *verdict, PaFrame *frame)
{
  PaFinding *finding = pa_finding_new (rule, pa_study_get_profile (frame->study));
  finding->program = program;
  finding->severity = verdict->severity;
  finding->voids = verdict->voids;
  finding->subject = read_special (program->subject, frame).function;
  finding->covers = read_special (program->covers, frame).group;
  finding->stake = read_special (program->stake, frame).number;
  const PaPiece *source = read_special (program->source, frame).piece;
  finding->code = source ? source->code : NULL;
  finding->bound = read_special (program->bound, frame).number;
  return finding;
}

PaFinding *
pa_finding_word (const PaRule *rule, const PaProgram *program, int in_case, PaFrame *frame)
{
  g_autoptr (PaFinding) finding =
      start_finding (rule, program, &g_array_index (program->cases, PaCase, in_case), frame);
  Wording wording = { finding,
                      { finding->profile, finding->subject, finding->related, finding->facts, NULL,
                        NULL },
                      frame,
                      FALSE };
  PaValue related = read_special (program->related, frame);
  for (guint i = 0; i < pa_value_get_length (related); i++)
    pa_mentions_relate (&wording.mentions, pa_value_get_item (related, i).function);
  guint chosen = 0;
  for (guint i = 0; i < program->statements->len; i++) {
    const PaStatement *statement = &g_array_index (program->statements, PaStatement, i);
    gboolean is_in_case = statement->in_case == PA_EVERY_CASE || statement->in_case == in_case;
    if (is_in_case && (statement->choice == 0 || statement->choice != chosen)
        && carry_out (&wording, statement))
      chosen = statement->choice;
  }
  if (!finding->message)
    return NULL;
  finding->in_case = (guint)in_case;
  find_culprit (finding, frame->study);
  complete (finding, frame->study);
  return g_steal_pointer (&finding);
}
