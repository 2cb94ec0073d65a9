/* One profile seen through the rule files: whose code each function is, and what can be trusted. */
#pragma once

#include "source/diff.h"
#include "source/index.h"
#include "study/family.h"
#include "study/trust.h"

typedef struct PaStudy PaStudy;

/* Borrows its arguments. INDEX is of the program's source, and may be NULL. */
PaStudy *pa_study_new (const PaFamilies *families, const PaProfile *profile, const PaIndex *index);
void pa_study_free (PaStudy *study);

const PaProfile *pa_study_get_profile (const PaStudy *study);
const PaIndex *pa_study_get_index (const PaStudy *study);
const PaMembership *pa_study_get_membership (const PaStudy *study);

/* The change that led to the profiled version, or NULL. It is borrowed. */
const PaDiff *pa_study_get_diff (const PaStudy *study);
void pa_study_set_diff (PaStudy *study, const PaDiff *diff);

/* Something that is worked out from a study once, on first use, and freed with it. */
typedef struct {
  gpointer (*make) (PaStudy *study);
  GDestroyNotify free;
} PaDerivation;

gpointer pa_study_derive (PaStudy *study, const PaDerivation *derivation);

PaRoles pa_study_get_roles (const PaStudy *study, const PaFunction *function);
/* Whether it has a name, no role other than entry, and is not the kernel's. */
gboolean pa_study_is_users (const PaStudy *study, const PaFunction *function);
/* Whether it is the profiler's own code or a start-up stub, whose figures are not the program's. */
gboolean pa_study_is_artefact (const PaStudy *study, const PaFunction *function);

/* The costliest function with the role entry, or NULL. */
const PaFunction *pa_study_find_entry (const PaStudy *study);

/* The costliest functions with their callees, which are the only likely subjects of a finding. */
const GPtrArray *pa_study_get_hot (PaStudy *study);

/* What the trust findings have voided. */
PaTrust pa_study_get_voided (const PaStudy *study);
void pa_study_void (PaStudy *study, PaTrust trust);
/* Before the rules run on it again. */
void pa_study_restore_trust (PaStudy *study);

/* NULL until pa_run_add (). */
struct PaRun *pa_study_get_run (const PaStudy *study);
void pa_study_set_run (PaStudy *study, struct PaRun *run);

/* Whether a later run of the same program is among the profiles, which makes this one history. */
gboolean pa_study_is_earlier (const PaStudy *study);
void pa_study_mark_earlier (PaStudy *study);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaStudy, pa_study_free)
