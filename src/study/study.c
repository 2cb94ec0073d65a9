/* Keeps what the rules learn about one profile, each thing worked out once. */
#include "study/study.h"

#define LEAST_HOT_SHARE 0.01
enum { MOST_HOT = 500 };

struct PaStudy {
  const PaProfile *profile;
  const PaIndex *index;
  const PaDiff *diff;
  PaMembership *membership;
  PaTrust voided;
  gboolean is_earlier;
  struct PaRun *run;
  GHashTable *derived; /* by its PaDerivation */
};

PaStudy *
pa_study_new (const PaFamilies *families, const PaProfile *profile, const PaIndex *index)
{
  PaStudy *study = g_new0 (PaStudy, 1);
  study->profile = profile;
  study->index = index;
  study->membership = pa_membership_new (families, profile);
  study->derived = g_hash_table_new (NULL, NULL);
  return study;
}

static void
free_derived (gpointer derivation, gpointer value, gpointer data G_GNUC_UNUSED)
{
  ((const PaDerivation *)derivation)->free (value);
}

void
pa_study_free (PaStudy *study)
{
  g_hash_table_foreach (study->derived, free_derived, NULL);
  g_hash_table_unref (study->derived);
  pa_membership_free (study->membership);
  g_free (study);
}

gpointer
pa_study_derive (PaStudy *study, const PaDerivation *derivation)
{
  gpointer value = g_hash_table_lookup (study->derived, derivation);
  if (!value)
    g_hash_table_insert (study->derived, (gpointer)derivation, value = derivation->make (study));
  return value;
}

const PaProfile *
pa_study_get_profile (const PaStudy *study)
{
  return study->profile;
}

const PaIndex *
pa_study_get_index (const PaStudy *study)
{
  return study->index;
}

const PaDiff *
pa_study_get_diff (const PaStudy *study)
{
  return study->diff;
}

void
pa_study_set_diff (PaStudy *study, const PaDiff *diff)
{
  study->diff = diff;
}

const PaMembership *
pa_study_get_membership (const PaStudy *study)
{
  return study->membership;
}

PaRoles
pa_study_get_roles (const PaStudy *study, const PaFunction *function)
{
  return pa_membership_get_roles (study->membership, function);
}

gboolean
pa_study_is_users (const PaStudy *study, const PaFunction *function)
{
  return !(function->flags & (PA_FUNCTION_UNRESOLVED | PA_FUNCTION_KERNEL))
         && pa_profile_get_kind (pa_study_get_profile (study)) != PA_REPORT_CALLS
         && !(pa_study_get_roles (study, function) & ~PA_ROLE_ENTRY);
}

const PaFunction *
pa_study_find_entry (const PaStudy *study)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  const PaFunction *entry = NULL;
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    if (pa_study_get_roles (study, function) & PA_ROLE_ENTRY
        && (!entry || pa_function_get_cost (function) > pa_or_zero (pa_function_get_cost (entry))))
      entry = function;
  }
  return entry;
}

gboolean
pa_study_is_artefact (const PaStudy *study, const PaFunction *function)
{
  return (pa_study_get_roles (study, function) & (PA_ROLE_PROFILER | PA_ROLE_STARTUP)) != 0;
}

static int
compare_cost (gconstpointer a, gconstpointer b)
{
  double left = pa_function_get_cost (*(const PaFunction *const *)a);
  double right = pa_function_get_cost (*(const PaFunction *const *)b);
  return (left < right) - (left > right);
}

static gboolean
is_hot (const PaProfile *profile, double cost)
{
  return pa_profile_share (profile, cost) >= LEAST_HOT_SHARE;
}

static gpointer
find_hot (PaStudy *study)
{
  const PaProfile *profile = study->profile;
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  for (guint i = 0; i < profile->functions->len; i++) {
    PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (is_hot (profile, pa_function_get_cost (function)))
      g_ptr_array_add (candidates, function);
  }
  g_ptr_array_sort (candidates, compare_cost);

  /* A very deep stack must not crowd out the functions that do the work. */
  GPtrArray *hot = g_ptr_array_new ();
  for (guint i = 0; i < candidates->len; i++) {
    PaFunction *function = g_ptr_array_index (candidates, i);
    if (i < MOST_HOT || is_hot (profile, function->self))
      g_ptr_array_add (hot, function);
  }
  return hot;
}

const GPtrArray *
pa_study_get_hot (PaStudy *study)
{
  static const PaDerivation hot = { find_hot, (GDestroyNotify)g_ptr_array_unref };
  return pa_study_derive (study, &hot);
}

PaTrust
pa_study_get_voided (const PaStudy *study)
{
  return study->voided;
}

void
pa_study_void (PaStudy *study, PaTrust trust)
{
  study->voided |= trust;
}

void
pa_study_restore_trust (PaStudy *study)
{
  study->voided = 0;
}

struct PaRun *
pa_study_get_run (const PaStudy *study)
{
  return study->run;
}

void
pa_study_set_run (PaStudy *study, struct PaRun *run)
{
  study->run = run;
}

gboolean
pa_study_is_earlier (const PaStudy *study)
{
  return study->is_earlier;
}

void
pa_study_mark_earlier (PaStudy *study)
{
  study->is_earlier = TRUE;
}
