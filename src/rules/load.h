/* Checks and compiles one <rule>. */
#pragma once

#include "rules/needs.h"
#include "rules/program.h"

/* BLOCKS maps ids to <block> elements. SCOPE is empty, and its arena must outlive the rule. After a
 * mistake the rule may only be freed. An <also> for reports of no kind among NEEDS is left out,
 * and a rule of which no part is for them gives NULL. Only for all needs are
 * all expressions compiled at once. */
PaRule *pa_rule_load (const PaElement *element, PaScope scope, GHashTable *blocks, PaNeeds needs);
void pa_rule_free (PaRule *rule);
