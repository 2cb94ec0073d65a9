/* Compiles the expressions of a loaded rule, in three stages. Most rules do not apply to a given
 * profile and few of the others fire, so a rule that is known to be sound is compiled only as far
 * as it is needed. That keeps the start of the program short. */
#include "base/i18n.h"
#include "rules/program.h"

static const PaExpr *
compile_when (PaScope *scope, PaSource source)
{
  const char *text = source.element ? pa_element_get (source.element, "when") : NULL;
  scope->last = source.visible;
  return text ? pa_expr_parse_condition (scope, pa_spot_value (source.element, "when"),
                                         pa_span (text))
              : NULL;
}

static const PaVariable *
compile_special (PaProgram *program, const char *name, PaType type)
{
  program->scope.last = program->source.visible;
  PaVariable *variable = pa_scope_find (&program->scope, pa_span (name));
  if (!variable || !pa_variable_compile (variable, &program->scope))
    return NULL;
  if (variable->type != type)
    pa_scope_report_type (&program->scope, pa_spot_element (program->source.element), type,
                          variable->type);
  return variable;
}

static void
compile_loop (PaProgram *program)
{
  const PaElement *element = program->source.element;
  PaVariable *item = NULL;
  program->scope.last = program->item->previous;
  program->items = pa_expr_parse_loop (&program->scope, pa_spot_value (element, "for-each"),
                                       pa_span (pa_element_get (element, "for-each")), &item);
  program->item->type = item ? item->type : PA_TYPE_NONE;
}

/* In order, so that a long chain of names does not nest. */
static void
compile_variables (PaProgram *program)
{
  g_autoptr (GPtrArray) variables = g_ptr_array_new ();
  for (PaVariable *variable = program->source.visible; variable; variable = variable->previous)
    g_ptr_array_add (variables, variable);
  for (guint i = variables->len; i-- > 0;)
    pa_variable_compile (g_ptr_array_index (variables, i), &program->scope);
}

static void
compile_guard (PaProgram *program, PaStage stage)
{
  if (program->item)
    compile_loop (program);
  program->guard = pa_guard_new (&program->scope, program->source.element, program->source.visible);
  if (stage < PA_STAGE_WHOLE)
    return;
  compile_variables (program);
  if (program->guard)
    pa_guard_compile (program->guard, &program->scope, PA_GUARD_WHOLE);
}

static void
compile_cases (PaProgram *program)
{
  for (guint i = 0; i < program->cases->len; i++) {
    PaCase *verdict = &g_array_index (program->cases, PaCase, i);
    verdict->when = compile_when (&program->scope, verdict->source);
  }
  program->stake = compile_special (program, "stake", PA_TYPE_SHARE);
}

static void
compile_citation (PaScope *scope, const PaElement *element, PaStatement *statement)
{
  const char *at = pa_element_require (element, "at", scope->mistakes);
  PaSpot spot = pa_spot_value (element, "at");
  statement->at = at ? pa_expr_parse (scope, spot, pa_span (at)) : NULL;
  statement->cell =
      pa_element_choose (element, "cell", PA_CELL_NAMES, PA_CELL_NONE, scope->mistakes);

  PaType item = statement->at ? pa_type_get_item (statement->at->type) : PA_TYPE_LINE;
  if (item != PA_TYPE_LINE && !pa_property_find (item, "line", NULL))
    pa_scope_report_type (scope, spot, PA_TYPE_LINE, item);
}

static void
compile_statement (PaScope *scope, PaStatement *statement)
{
  const PaElement *element = statement->source.element;
  statement->when = compile_when (scope, statement->source);
  if (statement->saying == PA_SAY_CITE)
    compile_citation (scope, element, statement);
  if (statement->saying == PA_SAY_SEVERITY && pa_element_require (element, "is", scope->mistakes))
    statement->severity =
        pa_element_choose (element, "is", PA_SEVERITY_NAMES, PA_SEVERITY_NOTE, scope->mistakes);
  if (statement->saying < PA_SAY_CITE || (statement->saying == PA_SAY_CITE && *element->text))
    statement->text = pa_template_compile (scope, element);
}

static void
compile_wording (PaProgram *program)
{
  program->subject = compile_special (program, "subject", PA_TYPE_FUNCTION);
  program->related = compile_special (program, "related", PA_LIST_OF (PA_TYPE_FUNCTION));
  program->bound = compile_special (program, "bound", PA_TYPE_NUMBER);
  program->covers = compile_special (program, "covers", PA_TYPE_GROUP);
  for (guint i = 0; i < program->statements->len; i++)
    compile_statement (&program->scope, &g_array_index (program->statements, PaStatement, i));
}

gboolean
pa_program_compile (PaProgram *program, PaStage stage)
{
  if (program->stage < PA_STAGE_GUARD)
    compile_guard (program, stage);
  if (program->stage < PA_STAGE_CASES && stage >= PA_STAGE_CASES)
    compile_cases (program);
  if (program->stage < PA_STAGE_WHOLE && stage == PA_STAGE_WHOLE)
    compile_wording (program);
  program->stage = MAX (program->stage, stage);
  return program->scope.mistakes->count == 0;
}
