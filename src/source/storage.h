/* What a variable holds in itself, and so what a copy of it costs. */
#pragma once

#include "source/index.h"

/* Whether the declared NAME is a pointer, a reference or an array parameter, also behind an alias.
 */
gboolean pa_variable_is_indirect (const PaIndex *index, const PaCode *name);

/* Whether it has one value for the whole run. */
gboolean pa_variable_is_constant (const PaIndex *index, const PaCode *name);

typedef struct {
  GPtrArray *types; /* its own type and those of its members, bases and items, but for numbers */
  double bytes;     /* at least; a type that was not read counts as nothing */
} PaStorage;

/* Of the variable that DECLARATION declares, of a function's result, or of a type. WRAPPERS names,
 * between spaces, the templates that hold their arguments in themselves, as a pair does. */
PaStorage pa_storage_measure (const PaIndex *index, const PaCode *declaration,
                              const char *wrappers);
void pa_storage_clear (PaStorage *storage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PaStorage, pa_storage_clear)
