/* Everything that the rule files declare. */
#pragma once

#include "rules/needs.h"
#include "rules/rule.h"
#include "rules/term.h"
#include "study/family.h"

typedef struct PaRuleSet PaRuleSet;

/* Reports the mistakes in CUES, which only the reader of questions understands. */
typedef void (*PaCueCheck) (const GPtrArray *cues, PaMistakes *mistakes);

/* CHECK_CUES may be NULL. */
PaRuleSet *pa_rule_set_new (PaCueCheck check_cues);
void pa_rule_set_free (PaRuleSet *set);
/* From now on, a file that says what it is for is passed over unless that is among NEEDS.
 * Examples are left out, and what a rule says is compiled only when it matches. */
void pa_rule_set_narrow (PaRuleSet *set, PaNeeds needs);

/* Adds a file, or every .xml file under a folder in the order of their paths. A repeated id
 * replaces the earlier one. Only a file that cannot be read fails here. */
gboolean pa_rule_set_add_path (PaRuleSet *set, const char *path, GError **error);
/* The same for PATHS that were found already. */
typedef GBytes *(*PaRuleFileRead) (const char *path, GError **error);
gboolean pa_rule_set_add_files (PaRuleSet *set, const GPtrArray *paths, PaRuleFileRead read,
                                GError **error);
void pa_rule_set_add_text (PaRuleSet *set, const char *name, GBytes *text);
/* Forgets the rules added so far, and keeps their families, blocks, cues and terms. */
void pa_rule_set_drop_rules (PaRuleSet *set);
/* Checks and compiles all that was added. The error lists every mistake. */
gboolean pa_rule_set_finish (PaRuleSet *set, GError **error);
/* Fails with those that a narrowed set has shown since. Their rules have said nothing. */
gboolean pa_rule_set_take_mistakes (const PaRuleSet *set, GError **error);

/* The rest is for a finished set. Unknown names fail with a spelling suggestion. */
const GPtrArray *pa_rule_set_get_rules (const PaRuleSet *set);
const PaRule *pa_rule_set_find (const PaRuleSet *set, const char *id, GError **error);
gboolean pa_rule_set_disable (PaRuleSet *set, const char *id, GError **error);
/* ASSIGNMENT is ID.PARAM=VALUE. */
gboolean pa_rule_set_assign (PaRuleSet *set, const char *assignment, GError **error);

const PaFamilies *pa_rule_set_get_families (const PaRuleSet *set);
const GPtrArray *pa_rule_set_get_terms (const PaRuleSet *set);
/* Of PaInquiry, in order. */
const GPtrArray *pa_rule_set_get_steps (const PaRuleSet *set);
/* The top-level elements with this name ("cue", "heading") that are in force, in order. */
const GPtrArray *pa_rule_set_get_elements (const PaRuleSet *set, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaRuleSet, pa_rule_set_free)
