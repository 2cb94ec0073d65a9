/* Families of symbols, as rule files declare them, and which functions belong to them. */
#pragma once

#include "model/profile.h"
#include "xml/mistake.h"

/* What C may know of a family. A function with any role but the last is not the user's own. */
typedef enum {
  PA_ROLE_LIBRARY = 1 << 0,  /* a library, a language's runtime or the kernel */
  PA_ROLE_PROFILER = 1 << 1, /* the profiler's own code */
  PA_ROLE_STARTUP = 1 << 2,  /* start-up stubs and linker labels, which do no real work */
  PA_ROLE_ENTRY = 1 << 3,    /* where any program starts, so it tells no two apart */
} PaRoles;

typedef struct PaFamilies PaFamilies;

PaFamilies *pa_families_new (void);
void pa_families_free (PaFamilies *families);

/* Takes a <family>, which must outlive FAMILIES. A repeated id replaces the earlier one. */
void pa_families_add (PaFamilies *families, const PaElement *element, PaMistakes *mistakes);
/* Resolves the references between families and builds the index, after the last add. */
void pa_families_finish (PaFamilies *families, PaMistakes *mistakes);

/* Families are numbered from 0. */
guint pa_families_get_count (const PaFamilies *families);
gboolean pa_families_find (const PaFamilies *families, const char *id, guint *family);
/* The id that a misspelt ID may have meant, or NULL. */
const char *pa_families_suggest (const PaFamilies *families, const char *id);

/* Every function of one finished profile, classified once. It borrows both arguments. */
typedef struct PaMembership PaMembership;

PaMembership *pa_membership_new (const PaFamilies *families, const PaProfile *profile);
void pa_membership_free (PaMembership *membership);
gboolean pa_membership_has (const PaMembership *membership, const PaFunction *function,
                            guint family);
PaRoles pa_membership_get_roles (const PaMembership *membership, const PaFunction *function);
/* The family's functions in input order; NULL where it has none. */
GPtrArray *pa_membership_dup_members (const PaMembership *membership, guint family);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaFamilies, pa_families_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaMembership, pa_membership_free)
