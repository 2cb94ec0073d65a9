/* Reads the reports in order. Each joins the run before it, unless that has the same tool's report
 * already, or something speaks against it. */
#include "advice/joining.h"

#include "advice/kinship.h"
#include "advice/runs.h"
#include "base/i18n.h"
#include "formats/invocation.h"
#include "formats/prose.h"
#include "formats/times.h"
#include "rules/heading.h"
#include "study/run.h"

/* With more lines of prose between two reports, their being neighbours says nothing. */
enum { NEAR_LINES = 12, MOST_PROSE_BYTES = 8192, MOST_REPORTS = 16 };

typedef struct {
  PaAnalysis *analysis;
  PaWitness *witnesses; /* one for each profile */
  GPtrArray *members;   /* the witnesses of the run that is being gathered */
  gboolean is_rerun;    /* it started because the one before it had the same tool's report */
  PaKinship weakest;    /* by which one of them joined */
} Joining;

static void
hear (PaWitness *witness, GString *prose, const PaProseLine *line)
{
  PaSpan typed = line->is_command ? pa_invocation_find (line->text) : pa_span ("");
  if (!pa_span_is_empty (typed)) {
    g_free (witness->typed);
    witness->typed = pa_span_dup (typed);
    witness->is_recorded = pa_invocation_is_own (line->text);
  }
  if (line->is_command || pa_span_is_empty (line->text) || pa_times_is_line (line->text))
    return;
  witness->n_lines++;
  if (prose->len < MOST_PROSE_BYTES)
    pa_span_append (g_string_append_c (prose, ' '), line->text);
}

/* PROFILES are all those of one input. */
static void
read_prose (const PaAnalysis *analysis, const GPtrArray *profiles, PaWitness *witnesses)
{
  const GPtrArray *headings = pa_rule_set_get_elements (analysis->rules, "heading");
  g_autoptr (PaProse) prose =
      pa_prose_new (((const PaProfile *)profiles->pdata[0])->input, profiles);
  PaProseLine line;
  gboolean has_line = pa_prose_next (prose, &line);
  for (guint i = 0; i < profiles->len; i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    for (; has_line && line.next_profile == i; has_line = pa_prose_next (prose, &line))
      hear (&witnesses[i], text, &line);
    witnesses[i].is_other = i > 0 && pa_headings_find (headings, "other", pa_span (text->str));
  }
}

static void
call_witnesses (const PaAnalysis *analysis, PaWitness *witnesses)
{
  g_autoptr (GPtrArray) together = g_ptr_array_new ();
  gboolean is_mixed = FALSE;
  for (guint i = 0; i < analysis->profiles->len; i++) {
    const PaProfile *profile = witnesses[i].profile = analysis->profiles->pdata[i];
    g_ptr_array_add (together, (gpointer)profile);
    PaWitness *first = &witnesses[i + 1 - together->len];
    is_mixed |=
        !pa_format_is_like (profile->format, ((const PaProfile *)together->pdata[0])->format);
    if (i + 1 < analysis->profiles->len && !pa_runs_starts_input (analysis, i + 1))
      continue;
    if (is_mixed || analysis->joins_inputs)
      read_prose (analysis, together, first);
    g_ptr_array_set_size (together, 0);
    is_mixed = FALSE;
  }
}

/* A sampler's times say what it missed. Its own rules then read them as if they stood beside it. */
static void
lend_times (PaRun *run)
{
  for (guint i = 0; i < run->studies->len; i++) {
    const PaProfile *profile = pa_study_get_profile (run->studies->pdata[i]);
    if (pa_kinship_has_plain_times (profile)
        && (!run->timed || pa_profile_get_kind (profile) == PA_REPORT_COUNTERS))
      run->timed = run->studies->pdata[i];
  }
  for (guint i = 0; run->timed && i < run->studies->len; i++) {
    PaProfile *profile = (PaProfile *)pa_study_get_profile (run->studies->pdata[i]);
    const PaRunTimes *lent = &pa_study_get_profile (run->timed)->times;
    if (pa_is_known (profile->times.real) || pa_profile_get_kind (profile) != PA_REPORT_TIME
        || pa_profile_is (profile, PA_TRAIT_SIMULATED))
      continue;
    profile->times.real = lent->real;
    profile->times.user = lent->user;
    profile->times.system = lent->system;
    profile->times.queued = lent->queued;
  }
}

static PaRun *
add_run (PaAnalysis *analysis, const PaWitness *const *members, guint count)
{
  PaRun *run = pa_run_new ();
  g_ptr_array_add (analysis->runs, run);
  for (guint i = 0; i < count; i++)
    pa_run_add (run, pa_analysis_get_study (analysis, members[i]->profile));
  return run;
}

static void
note (const Joining *joining, const char *format, const char *first, const char *second)
{
  g_autofree char *text = g_strdup_printf (format, first, second);
  if (!g_ptr_array_find_with_equal_func (joining->analysis->notes, text, g_str_equal, NULL))
    g_ptr_array_add (joining->analysis->notes, g_steal_pointer (&text));
}

static const PaProfile *
get_member (const Joining *joining, guint index)
{
  return ((const PaWitness *)joining->members->pdata[index])->profile;
}

static void
close_run (Joining *joining)
{
  GPtrArray *members = joining->members;
  if (members->len == 0)
    return;
  PaRun *run = add_run (joining->analysis, (const PaWitness **)members->pdata, members->len);
  if (pa_run_is_shared (run->studies->pdata[0]) && joining->weakest > PA_KINSHIP_OTHER_ARGUMENTS)
    lend_times (run);
  g_ptr_array_set_size (members, 0);
  joining->weakest = PA_KINSHIP_SHOWN;
}

/* In "A before, A after, B before, B after", the two in the middle are only neighbours. */
static void
dissolve_run (Joining *joining)
{
  for (guint i = 0; i < joining->members->len; i++)
    add_run (joining->analysis, (const PaWitness **)&joining->members->pdata[i], 1);
  g_ptr_array_set_size (joining->members, 0);
}

/* The member that measures the same with the same tool, or -1. */
static int
find_rival (const Joining *joining, const PaProfile *profile)
{
  for (guint i = 0; i < joining->members->len; i++) {
    const PaProfile *member = get_member (joining, i);
    if (pa_format_is_like (member->format, profile->format)
        && g_strcmp0 (member->event, profile->event) == 0 && member->unit == profile->unit)
      return (int)i;
  }
  return -1;
}

static void
tell_conflict (const Joining *joining, PaKinship kinship, const PaProfile *a, const PaProfile *b)
{
  static const char *const sentences[] = {
    /* Translators: two files, here and in the next four. */
    [PA_KINSHIP_OTHER_PROGRAM] = N_ ("%s and %s name different programs, so they were not joined."),
    [PA_KINSHIP_OTHER_FUNCTIONS] =
        N_ ("%s and %s have none of your functions in common, so they were not joined."),
    [PA_KINSHIP_OTHER_TIMES] =
        N_ ("The CPU times in %s and %s are too far apart for one workload, so they were not "
            "joined."),
    [PA_KINSHIP_OTHER_VERSION] =
        N_ ("The headings of %s and %s say before and after, so they were not joined."),
    [PA_KINSHIP_OTHER_ARGUMENTS] =
        N_ ("In %s and %s the program has different arguments, so their figures may not fit "
            "together."),
  };
  if (kinship < G_N_ELEMENTS (sentences))
    note (joining, _ (sentences[kinship]), pa_input_show_name (pa_input_get_name (a->input)),
          pa_input_show_name (pa_input_get_name (b->input)));
}

/* A conflict with any member counts, and else the best agreement. */
static PaKinship
judge (const Joining *joining, const PaWitness *witness)
{
  PaKinship best = PA_KINSHIP_OTHER_PROGRAM, worst = PA_KINSHIP_SHOWN;
  for (guint i = 0; i < joining->members->len; i++) {
    const PaWitness *member = joining->members->pdata[i];
    gboolean is_further_event =
        pa_format_is_like (member->profile->format, witness->profile->format);
    PaKinship kinship = is_further_event ? PA_KINSHIP_UNTOLD
                                         : pa_kinship_judge (joining->analysis, member, witness);
    if (joining->analysis->joins_inputs && kinship < worst)
      tell_conflict (joining, kinship, member->profile, witness->profile);
    best = MAX (best, kinship);
    worst = MIN (worst, kinship);
  }
  return worst < PA_KINSHIP_DOUBTFUL ? worst : best;
}

/* Under --join the user vouches for them, unless they plainly conflict. */
static gboolean
admit (Joining *joining, const PaWitness *witness)
{
  const PaProfile *last = get_member (joining, joining->members->len - 1);
  gboolean is_vouched = joining->analysis->joins_inputs;
  if (joining->members->len == MOST_REPORTS || (witness->is_other && !is_vouched))
    return FALSE;
  PaKinship kinship = judge (joining, witness);
  PaKinship least = is_vouched                       ? PA_KINSHIP_OTHER_ARGUMENTS
                    : witness->n_lines <= NEAR_LINES ? PA_KINSHIP_UNTOLD
                                                     : PA_KINSHIP_SHOWN;
  if (kinship < least)
    return FALSE;
  if (kinship < PA_KINSHIP_SHOWN && !is_vouched
      && !pa_format_is_like (last->format, witness->profile->format))
    /* Translators: two profilers. */
    note (
        joining,
        _ ("The reports of %s and %s stand together, and were taken to be of one program. If they "
           "are not, give them as separate files."),
        pa_format_get_tool (last->format), pa_format_get_tool (witness->profile->format));
  joining->weakest = MIN (joining->weakest, kinship);
  return TRUE;
}

static gboolean
starts_afresh (const PaAnalysis *analysis, guint index)
{
  return pa_runs_starts_input (analysis, index)
         && (!analysis->joins_inputs || index <= analysis->n_baselines);
}

static void
take (Joining *joining, guint index)
{
  PaWitness *witness = &joining->witnesses[index];
  gboolean is_fresh = starts_afresh (joining->analysis, index) || joining->members->len == 0;
  int rival = is_fresh ? -1 : find_rival (joining, witness->profile);
  if (rival >= 0 && get_member (joining, (guint)rival)->input != witness->profile->input)
    note (joining,
          /* Translators: two files. */
          _ ("%s and %s are from the same tool, so they were not joined. To compare them, use "
             "--baseline."),
          pa_input_show_name (pa_input_get_name (get_member (joining, (guint)rival)->input)),
          pa_input_show_name (pa_input_get_name (witness->profile->input)));
  if (rival > 0 && joining->is_rerun)
    dissolve_run (joining);
  if (is_fresh || rival >= 0 || !admit (joining, witness)) {
    close_run (joining);
    joining->is_rerun = rival >= 0;
  }
  g_ptr_array_add (joining->members, witness);
}

void
pa_joining_make_runs (PaAnalysis *analysis)
{
  g_autofree PaWitness *witnesses = g_new0 (PaWitness, analysis->profiles->len);
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  Joining joining = { analysis, witnesses, members, FALSE, PA_KINSHIP_SHOWN };
  call_witnesses (analysis, witnesses);
  for (guint i = 0; i < analysis->profiles->len; i++) {
    if (pa_runs_is_repeat (analysis, i))
      add_run (analysis, &(const PaWitness *){ &witnesses[i] }, 1);
    else
      take (&joining, i);
  }
  close_run (&joining);
  for (guint i = 0; i < analysis->profiles->len; i++)
    g_free (witnesses[i].typed);
}

void
pa_joining_mark_earlier (const PaAnalysis *analysis)
{
  for (guint i = analysis->n_baselines; i < analysis->studies->len; i++) {
    const PaStudy *study = analysis->studies->pdata[i];
    if (pa_study_is_earlier (study) && pa_run_is_shared (study))
      for (guint j = 0; j < pa_study_get_run (study)->studies->len; j++)
        pa_study_mark_earlier (pa_study_get_run (study)->studies->pdata[j]);
  }
}
