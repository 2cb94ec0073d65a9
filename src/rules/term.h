/* The glossary: the profilers' terms, and symbols that need explaining. */
#pragma once

#include "rules/finding.h"
#include "rules/ruleset.h"

/* A <term>, which belongs to its rule set. */
typedef PaElement PaTerm;

void pa_term_check (const PaTerm *term, PaMistakes *mistakes);

/* The finders give NULL where nothing fits. Where a word has several meanings, they take the one
 * for the format of PROFILE, which may be NULL. */

/* NAME is an id or an alias in any letter case, or a symbol. */
const PaTerm *pa_term_find (const PaRuleSet *rules, const char *name, const PaProfile *profile);
/* The term with the longest id or alias that stands in TEXT as a word. Terms of other formats than
 * PROFILE's are left out. */
const PaTerm *pa_term_find_in_text (const PaRuleSet *rules, const char *text,
                                    const PaProfile *profile);
/* All such terms. */
GPtrArray *pa_term_find_all_in_text (const PaRuleSet *rules, const char *text,
                                     const PaProfile *profile);
const PaTerm *pa_term_find_for_function (const PaRuleSet *rules, const PaFunction *function);

const char *pa_term_get_id (const PaTerm *term);
/* Its id and then its aliases, with their letter case folded. */
GStrv pa_term_dup_names (const PaTerm *term);
gboolean pa_term_has_name (const PaRuleSet *rules, const PaTerm *term, const char *name);
/* Whether it explains a function's name. Such a summary starts "This is", so name the function
 * before it. */
gboolean pa_term_is_symbol (const PaTerm *term);
/* One or two sentences in the current language. */
char *pa_term_dup_summary (const PaTerm *term);

/* A line of PROFILE that shows the term, without a label; its place is PA_NOWHERE where none
 * does. */
PaCitation pa_term_locate (const PaTerm *term, const PaProfile *profile);
