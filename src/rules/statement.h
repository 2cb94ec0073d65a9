/* What a rule says once it matches: its sentences, citations and severities. */
#pragma once

#include "rules/program.h"

/* The "when" of ELEMENT, or NULL. */
const PaExpr *pa_when_compile (PaScope *scope, const PaElement *element);

/* Leaves its source in place after a mistake. */
void pa_statement_compile (PaStatement *statement, PaScope *scope);
/* Compiles those of the program's statements that are not yet, which can add to its slots. FALSE
 * after a mistake, which its scope has. */
gboolean pa_statements_compile (const PaProgram *program);
