/* A rule's own condition, as a list of parts that must all hold. */
#pragma once

#include "rules/expr.h"

typedef struct PaGuard {
  const PaExpr *expr; /* NULL until this part is compiled */
  PaSpot spot;
  PaSpan text;
  PaVariable *visible; /* the last name that it can use */
  struct PaGuard *next;
} PaGuard;

typedef enum {
  PA_GUARD_WHOLE,
  PA_GUARD_BY_PARTS,
  /* Also by the parts of a name's definition. In a loop, that would lose the name's kept value. */
  PA_GUARD_THROUGH_NAMES,
} PaGuardDepth;

/* From the "when" of ELEMENT; NULL where it has none. It lives in the scope's arena. */
PaGuard *pa_guard_new (PaScope *scope, const PaElement *element, PaVariable *visible);
/* Compiles GUARD, which may first hand all but the first of its parts to new links after it. */
void pa_guard_compile (PaGuard *guard, PaScope *scope, PaGuardDepth depth);
