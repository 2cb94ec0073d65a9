/* Compiles a rule's statements, which can wait until it matches, as few rules do. */
#include "rules/statement.h"

#include "lang/facts/facts.h"
#include "xml/check.h"

const PaExpr *
pa_when_compile (PaScope *scope, const PaElement *element)
{
  const char *text = pa_element_get (element, "when");
  return text ? pa_expr_parse_condition (scope, pa_spot_value (element, "when"), pa_span (text))
              : NULL;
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
  if (item != PA_TYPE_LINE && item != PA_TYPE_CODE && item != PA_TYPE_EDIT
      && !pa_property_find (item, "line", NULL))
    pa_scope_report_type (scope, spot, PA_TYPE_LINE, item);
}

void
pa_statement_compile (PaStatement *statement, PaScope *scope)
{
  const PaElement *element = statement->source;
  PaSaying saying = statement->saying;
  guint n_mistakes = scope->mistakes->count;
  pa_element_check_attributes (element,
                               saying == PA_SAY_CITE       ? "when at cell"
                               : saying == PA_SAY_SEVERITY ? "when is"
                                                           : "when",
                               scope->mistakes);
  pa_element_check_children (element, "", scope->mistakes);
  scope->last = statement->names;
  statement->when = pa_when_compile (scope, element);
  if (saying == PA_SAY_CITE)
    compile_citation (scope, element, statement);
  if (saying == PA_SAY_SEVERITY && pa_element_require (element, "is", scope->mistakes))
    statement->severity =
        pa_element_choose (element, "is", PA_SEVERITY_NAMES, PA_SEVERITY_NOTE, scope->mistakes);
  if (saying < PA_SAY_CITE || (saying == PA_SAY_CITE && *element->text))
    statement->text = pa_template_compile (scope, element);
  if (scope->mistakes->count == n_mistakes)
    statement->source = NULL;
}

gboolean
pa_statements_compile (const PaProgram *program)
{
  for (guint i = 0; i < program->statements->len && program->scope->mistakes->count == 0; i++) {
    PaStatement *statement = &g_array_index (program->statements, PaStatement, i);
    if (statement->source)
      pa_statement_compile (statement, program->scope);
  }
  return program->scope->mistakes->count == 0;
}
