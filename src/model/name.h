/* What can be read from a function's name alone. */
#pragma once

#include "base/span.h"

/* The readable form of a mangled C++ or Rust symbol; NULL for any other, and for a C++ symbol
 * of over 1,024 bytes or one that could expand beyond reason. */
char *pa_name_demangle (const char *symbol);

/* An address, ???, [unknown] and the like. */
gboolean pa_name_is_unresolved (const char *name);

/* Appends the name that families match: "std::vector::push_back" for
 * "void std::vector<int>::push_back(int const&) [clone .part.0]", and "free" for
 * "free@@GLIBC_2.2.5". */
void pa_name_append_base (GString *out, const char *name);
char *pa_name_dup_base (const char *name);

/* For display: "std::map<…>::find", without return type or parameters, in at most 60 columns. */
char *pa_name_dup_short (const char *name);
/* The short name, with the template arguments or parameters that tell it from NAMESAKES, which are
 * whole names with the same short one: "sort<int>", "add(double)". */
char *pa_name_dup_distinct (const char *name, const GPtrArray *namesakes);

/* Each parameter's type as written, or NULL where the name has no parameter list. A type that
 * the profiler cut short is left out. */
GStrv pa_name_dup_parameters (const char *name);

/* The first template argument that is a lambda, as the name of the function that wrote it; or NULL.
 */
char *pa_name_dup_lambda_home (const char *name);
