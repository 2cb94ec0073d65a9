/* What a profile says of a function whose definition is wanted. */
#pragma once

#include "model/profile.h"
#include "source/code.h"

typedef struct {
  const PaProfile *profile;
  const PaFunction *function;
  const GPtrArray *lines; /* of its const PaSourceCost; or NULL */
  GStrv parts;            /* of its name, at least one; for a lambda, of the function around it */
  const char *name;       /* the last of those */
  gboolean is_lambda;
} PaWanted;

PaWanted pa_wanted_make (const PaProfile *profile, const PaFunction *function,
                         const GPtrArray *lines);
void pa_wanted_clear (PaWanted *wanted);
/* Its parts, joined. */
char *pa_wanted_dup_qualified_name (const PaWanted *wanted);
/* Whether the profiled program is called as the file PATH or its folder is. */
gboolean pa_wanted_names_program (const PaWanted *wanted, const char *path);

/* A function's namespaces, classes and own name, without template arguments or a compiler's suffix.
 */
GStrv pa_definition_dup_name_parts (const PaFunction *function);

/* The last of those, by which it is called; empty for a function without a name. */
char *pa_function_dup_called_name (const PaFunction *function);
/* Whether CODE calls, defines or names something by that name. */
gboolean pa_code_names (const PaCode *code, const PaFunction *function);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PaWanted, pa_wanted_clear)
