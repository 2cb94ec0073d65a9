/* The families as family.c indexes them for membership.c. */
#pragma once

#include "study/family.h"
#include "study/pattern.h"

/* What a list of patterns is matched against. */
typedef enum {
  PA_ASPECT_NAME,
  PA_ASPECT_FULL_NAME,
  PA_ASPECT_WORD,
  PA_ASPECT_SCOPE_WORD,
  PA_ASPECT_OBJECT,
  PA_ASPECT_FILE,
  PA_N_ASPECTS,
} PaAspect;

/* What a report itself says of a function. */
typedef enum {
  PA_MARK_KERNEL,
  PA_MARK_INLINED,
  PA_MARK_UNRESOLVED,
  PA_MARK_INSTRUMENTED,
} PaMark;

/* In the order in which they apply. */
typedef enum {
  PA_LINK_INCLUDE,
  PA_LINK_BENEATH,
  PA_LINK_ONLY,
  PA_LINK_EXCEPT,
  PA_N_LINK_KINDS,
} PaLinkKind;

typedef struct {
  PaLinkKind kind;
  guint family;
  const PaElement *element;
} PaLink;

typedef struct {
  const char *id;
  const PaElement *element;
  PaRoles roles;
  guint marks; /* bit n for the nth PaMark */
  GArray *links;
} PaFamily;

struct PaFamilies {
  GArray *families;                   /* of PaFamily */
  GHashTable *numbers;                /* by id */
  GArray *order;                      /* of guint: each family after those that it links to */
  PaPatterns *patterns[PA_N_ASPECTS]; /* tagged with their family's number */
  PaArena *arena;
};

static inline PaFamily *
pa_families_get (const PaFamilies *families, guint family)
{
  return &g_array_index (families->families, PaFamily, family);
}
