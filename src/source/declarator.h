/* What a declaration or a call names. A declared thing is known by the node of its name. */
#pragma once

#include "source/code.h"

/* The name within DECLARATOR, such as "rows" in "*rows[8] = {}"; or NULL. */
const PaCode *pa_declarator_get_name (const PaCode *declarator);
/* The same for the first declarator of STATEMENT. */
const PaCode *pa_code_get_declared (const PaCode *statement);
/* The declaration, parameter, range-for or function that declares NAME; NULL where it is a use. */
const PaCode *pa_declarator_get_statement (const PaCode *name);
/* Whether NAME is declared through a declarator of this kind, such as "pointer_declarator". */
gboolean pa_declarator_has (const PaCode *name, const char *kind);

/* Whether nothing can be stored in the declared NAME, nor through it. "const char *p" can be set.
 */
gboolean pa_declarator_is_const (const PaCode *name);
/* Whether nothing can be stored through it. Through "const char **p" something can. */
gboolean pa_declarator_is_read_only (const PaCode *name);

/* The last part of what CODE calls, defines or names: "find" in "this->map.find<int>(key)". */
const PaCode *pa_code_get_name (const PaCode *code);
/* The same for a call; NULL for anything else. */
const PaCode *pa_code_get_called_name (const PaCode *code);
/* Of a call its arguments, and of a function its parameters. The caller frees the array. */
GPtrArray *pa_code_dup_arguments (const PaCode *code);
/* NAME without spaces, since "operator ()" is "operator()". */
char *pa_name_dup_tight (PaSpan name);
/* The same for a node, of which that of a conversion holds the parentheses too. */
char *pa_code_dup_tight_name (const PaCode *name);
/* A function's or a member's name with its classes and namespaces, and no template arguments. */
char *pa_code_dup_qualified_name (const PaCode *code);

/* Whether a declaration or a definition has a word such as "static". "const" finds "constexpr". */
gboolean pa_code_has_specifier (const PaCode *statement, const char *word);
