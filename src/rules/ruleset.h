/* Everything that the rule files declare. */
#pragma once

#include "rules/family.h"
#include "rules/rule.h"

typedef struct PaRuleSet PaRuleSet;

PaRuleSet *pa_rule_set_new (void);
void pa_rule_set_free (PaRuleSet *set);

/* Adds a file, or every .xml file under a folder in the order of their paths. A repeated id
 * replaces the earlier one. Only a file that cannot be read fails here. */
gboolean pa_rule_set_add_path (PaRuleSet *set, const char *path, GError **error);
void pa_rule_set_add_text (PaRuleSet *set, const char *name, GBytes *text);
/* For one folder whose files have passed their checks before, as the installed ones have. They are
 * not checked again, are compiled only as they are needed, and are not parsed where PATH.cache
 * holds their trees. */
gboolean pa_rule_set_add_tested_folder (PaRuleSet *set, const char *path, GError **error);
/* Forgets the rules added so far, and keeps their families, blocks, cues and terms. */
void pa_rule_set_drop_rules (PaRuleSet *set);
/* Checks and compiles all that was added. The error lists every mistake. */
gboolean pa_rule_set_finish (PaRuleSet *set, GError **error);

/* The rest is for a finished set. Unknown names fail with a spelling suggestion. */
const GPtrArray *pa_rule_set_get_rules (const PaRuleSet *set);
const PaRule *pa_rule_set_find (const PaRuleSet *set, const char *id, GError **error);
gboolean pa_rule_set_disable (PaRuleSet *set, const char *id, GError **error);
/* ASSIGNMENT is ID.PARAM=VALUE. */
gboolean pa_rule_set_assign (PaRuleSet *set, const char *assignment, GError **error);

/* Fails where a rule that was taken as tested has turned out to have a mistake. */
gboolean pa_rule_set_is_sound (const PaRuleSet *set, GError **error);

const PaFamilies *pa_rule_set_get_families (const PaRuleSet *set);
/* The top-level elements with this name ("cue", "term") that are in force, in order. */
const GPtrArray *pa_rule_set_get_elements (const PaRuleSet *set, const char *name);
/* What pa_term_dup_names () gives, kept by SET, since a question tries every name many times. */
GStrv pa_rule_set_get_term_names (const PaRuleSet *set, const PaElement *term);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaRuleSet, pa_rule_set_free)
