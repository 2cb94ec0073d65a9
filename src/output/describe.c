/* The words that every writer uses for profiles and findings. */
#include "output/describe.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/name.h"
#include "study/clock.h"
#include "study/leader.h"
#include "study/naming.h"

enum { MOST_COSTLIEST = 3, LEAST_FACTOR_SHOWN = 3, MOST_LABEL_CHARACTERS = 24 };

const char *
pa_describe_input (const PaInput *input)
{
  return pa_input_show_name (pa_input_get_name (input));
}

char *
pa_describe_place (const PaInput *input, PaPlace place)
{
  if (place == PA_NOWHERE)
    return g_strdup (pa_describe_input (input));
  return g_strdup_printf ("%s:%zu", pa_describe_input (input),
                          pa_input_get_line_number (input, place));
}

PaFigure
pa_describe_amount (const PaProfile *profile)
{
  PaFigure figure = pa_profile_figure (profile, profile->total);
  if (pa_profile_get_kind (profile) == PA_REPORT_THREADS)
    g_snprintf (figure.text, sizeof figure.text, _ ("threads: %s"),
                pa_figure_count (profile->total).text);
  return figure;
}

static char *
dup_kind (const PaProfile *profile)
{
  const char *tool = pa_format_get_tool (profile->format);
  const PaFormat *format = profile->format;
  if (format->title_with_callers && profile->flags & PA_PROFILE_CALL_GRAPH)
    return g_strdup (_ (format->title_with_callers));
  if (format->title)
    return g_strdup (_ (format->title));
  /* Translators: %s is a profiler, such as massif or perf. */
  return g_strdup_printf (profile->unit == PA_UNIT_BYTES ? _ ("%s heap profile") : _ ("%s profile"),
                          tool);
}

static char *
dup_total (const PaProfile *profile)
{
  gboolean is_relative = profile->unit == PA_UNIT_PERCENT;
  double total = is_relative ? profile->absolute : profile->total;
  PaUnit unit = is_relative ? profile->absolute_unit : profile->unit;
  if (!pa_is_known (total))
    return NULL;
  if (total == 0 && unit == PA_UNIT_SECONDS)
    return g_strdup (_ ("no time recorded"));

  PaFigure figure = pa_describe_amount (profile);
  if (profile->flags & PA_PROFILE_TOTAL_ESTIMATED)
    return g_strdup_printf (profile->flags & PA_PROFILE_CUT_OFF
                                ? _ ("about %s (estimated: the report is cut off)")
                                : _ ("about %s (estimated from the shares)"),
                            figure.text);
  if (pa_profile_get_kind (profile) == PA_REPORT_LEAKS)
    return total > 0 ? g_strdup_printf (_ ("%s not freed"), figure.text)
                     : g_strdup (_ ("every block was freed"));
  if (profile->flags & PA_PROFILE_ALLOCATED && unit == PA_UNIT_BYTES)
    return g_strdup_printf (_ ("%s allocated in all"), figure.text);
  return pa_profile_is (profile, PA_TRAIT_HEAP) && unit == PA_UNIT_BYTES
             ? g_strdup_printf (_ ("%s at the peak"), figure.text)
             : g_strdup (figure.text);
}

static char *
dup_samples (const PaProfile *profile)
{
  PaFigure figure = pa_figure_cost (round (profile->samples), PA_UNIT_SAMPLES);
  /* Translators: %s is "3,000 samples". */
  return profile->flags & PA_PROFILE_SAMPLES_ROUNDED
             ? g_strdup_printf (_ ("at least %s"), figure.text)
             : g_strdup (figure.text);
}

/* Takes FACT, which may be NULL. */
static void
append_fact (GString *out, char *fact)
{
  if (fact) {
    /* Translators: what stands between the items of "perf profile, 3.32 s, 332 samples". */
    g_string_append_printf (out, "%s%s", out->len > 0 ? _ (", ") : "", fact);
  }
  g_free (fact);
}

/* TOTAL, which may be NULL, says what it counts. */
static gboolean
is_event_news (const PaProfile *profile, const char *total)
{
  return profile->event && profile->unit != PA_UNIT_BYTES && !g_str_equal (profile->event, "Ir")
         && !(total && g_str_has_suffix (total, profile->event));
}

char *
pa_describe_profile (const PaProfile *profile)
{
  gboolean is_estimated = profile->flags & PA_PROFILE_TOTAL_ESTIMATED;
  GString *out = g_string_new (NULL);
  append_fact (out, dup_kind (profile));
  char *total = dup_total (profile);
  if (is_event_news (profile, total))
    append_fact (out, g_strdup (profile->event));
  append_fact (out, total);
  if (profile->samples > 0 && profile->unit != PA_UNIT_SAMPLES && !is_estimated)
    append_fact (out, dup_samples (profile));
  if (profile->flags & PA_PROFILE_CUT_OFF && !is_estimated)
    append_fact (out, g_strdup (_ ("cut off")));
  return g_string_free (out, FALSE);
}

static char *
dup_short_label (const char *label)
{
  if (!label || g_utf8_strlen (label, -1) <= MOST_LABEL_CHARACTERS)
    return g_strdup (label);
  g_autofree char *start = g_utf8_substring (label, 0, MOST_LABEL_CHARACTERS - 1);
  char *space = strrchr (start, ' ');
  if (space && space - start > MOST_LABEL_CHARACTERS / 2)
    *space = '\0';
  gsize length = strlen (start);
  while (length > 0 && strchr (" .,;:", start[length - 1]))
    length--;
  return g_strdup_printf ("%.*s…", (int)length, start);
}

static gboolean
is_from (const PaAnalysis *analysis, guint index, const PaInput *input)
{
  return index < analysis->profiles->len
         && ((const PaProfile *)analysis->profiles->pdata[index])->input == input;
}

/* Its number among the profiles of its input, which stand together, from 1; 0 where it is the only
 * one. */
static guint
number_in_input (const PaAnalysis *analysis, const PaProfile *profile)
{
  guint index = pa_analysis_get_index (analysis, profile), first = 0;
  for (guint last = index; first < last;) {
    guint middle = first + (last - first) / 2;
    if (is_from (analysis, middle, profile->input))
      last = middle;
    else
      first = middle + 1;
  }
  return first < index || is_from (analysis, index + 1, profile->input) ? index - first + 1 : 0;
}

char *
pa_describe_run (const PaAnalysis *analysis, const PaProfile *profile)
{
  guint number = number_in_input (analysis, profile);
  /* The line above a lone report is as often a web page's menu as a heading. */
  g_autofree char *label = number > 0 ? dup_short_label (profile->label) : NULL;
  GString *out = g_string_new (NULL);
  if (pa_analysis_get_index (analysis, profile) < analysis->n_baselines)
    append_fact (out, g_strdup (_ ("baseline")));
  if (number > 0)
    append_fact (out, g_strdup_printf (_ ("report %u"), number));
  if (label)
    /* Translators: a heading, in quotation marks. */
    append_fact (out, g_strdup_printf (_ ("\"%s\""), label));
  return g_string_free (out, out->len == 0);
}

char *
pa_describe_coverage (const PaProfile *profile)
{
  PaClock clock = pa_clock_read (profile);
  double real = clock.elapsed;
  double seen = pa_profile_is (profile, PA_TRAIT_HEAP | PA_TRAIT_TRACED) ? PA_UNKNOWN : clock.seen;
  if (pa_profile_get_kind (profile) == PA_REPORT_COUNTERS)
    return pa_is_known (real + clock.cpu)
               ? g_strdup_printf (_ ("The run took %s, and used %s of processor time."),
                                  pa_figure_seconds (real).text, pa_figure_seconds (clock.cpu).text)
               : NULL;
  if (!(real > 0))
    return NULL;
  if (!pa_is_known (seen))
    return g_strdup_printf (_ ("The run took %s."), pa_figure_seconds (real).text);
  /* Several threads use more time than passes on the clock. */
  if (seen > real)
    return g_strdup_printf (_ ("The run took %s, and the profile saw %s of processor time."),
                            pa_figure_seconds (real).text, pa_figure_seconds (seen).text);
  return g_strdup_printf (_ ("The run took %s, and the profile saw %s of that (%s)."),
                          pa_figure_seconds (real).text, pa_figure_seconds (seen).text,
                          pa_figure_share (seen / real).text);
}

static char *
dup_costly (PaStudy *study, const PaCostly *costly, GArray *citations)
{
  const PaProfile *profile = pa_study_get_profile (study);
  double share = pa_profile_share (profile, costly->cost);
  PaFigure figure =
      pa_is_known (share) ? pa_figure_share (share) : pa_figure_cost (costly->cost, profile->unit);
  g_autofree char *name = pa_study_dup_name (study, costly->function);
  if (citations)
    pa_citations_add (citations,
                      pa_cite_row ((PaRowRef){ profile, costly->place, PA_CELL_NONE, NULL }, NULL));
  return g_strdup_printf ("%s (%s)", name, figure.text);
}

char *
pa_describe_costliest (const PaAnalysis *analysis, const PaProfile *profile, GArray *citations)
{
  PaStudy *study = pa_analysis_get_study (analysis, profile);
  if (pa_study_get_voided (study) & PA_TRUST_TIME
      || pa_profile_get_kind (profile) == PA_REPORT_THREADS)
    return NULL;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  gboolean are_owners;
  g_autoptr (GArray) costliest = pa_study_dup_costliest (study, MOST_COSTLIEST, &are_owners);
  for (guint i = 0; i < costliest->len; i++)
    g_ptr_array_add (items, dup_costly (study, &g_array_index (costliest, PaCostly, i), citations));
  if (items->len == 0)
    return NULL;
  g_autofree char *list = pa_dup_list (items);
  if (are_owners)
    /* Translators: %s is a list of functions, each with its share. */
    return g_strdup_printf (_ ("Of your functions, the most memory is allocated by %s."), list);
  if (pa_profile_get_kind (profile) == PA_REPORT_CALLS)
    /* Translators: a list of calls, each with its share, and strace or ltrace. */
    return g_strdup_printf (
        _ ("The most time is in %s, but %s does not see the program's own code."), list,
        profile->format->tool);
  /* Translators: %s is a list of functions, each with its share. */
  return g_strdup_printf (profile->unit == PA_UNIT_BYTES ? _ ("The most memory is allocated in %s.")
                                                         : _ ("The cost is highest in %s."),
                          list);
}

char *
pa_describe_progress (PaStep step, double amount)
{
  if (step == PA_STEP_READING)
    /* Translators: progress. %s is an amount, such as "120 MiB". */
    return g_strdup_printf (_ ("Reading: %s"), pa_figure_bytes (amount).text);
  if (step == PA_STEP_SCANNING)
    /* Translators: progress. %s is a percentage. */
    return g_strdup_printf (_ ("Finding reports: %s"), pa_figure_share (amount).text);
  /* Translators: progress. */
  return g_strdup (_ ("Applying the rules"));
}

char *
pa_describe_move (double before, double after, double noise)
{
  double ratio = pa_ratio (after, before);
  if (!pa_is_known (after - before) || after == before)
    return g_strdup ("");
  if (fabs (after - before) <= noise)
    return g_strdup (_ ("within noise"));
  if (!pa_is_known (ratio))
    return g_strdup (_ ("new"));
  if (ratio >= LEAST_FACTOR_SHOWN)
    return g_strdup_printf ("×%s", pa_figure_number (ratio).text);
  return g_strdup_printf ("%s%s", ratio > 1 ? "+" : "−", pa_figure_share (fabs (ratio - 1)).text);
}

char *
pa_describe_failure (const PaProfile *profile)
{
  g_autofree char *place = pa_describe_place (profile->input, profile->first);
  /* Translators: %s is a file and a line. */
  return g_strdup_printf (_ ("The program failed in the run at %s, so it may have done only a "
                             "part of its work. Fix that, and profile it again."),
                          place);
}

char *
pa_describe_warning (const PaProfile *profile, const PaWarning *warning)
{
  g_autofree char *place = pa_describe_place (profile->input, warning->place);
  return g_strdup_printf ("%s: %s", place, warning->message);
}

static const char *
find_doubt (const PaAnalysis *analysis, const PaProfile *profile)
{
  PaTrust voided = pa_study_get_voided (pa_analysis_get_study (analysis, profile));
  PaReportKind kind = pa_profile_get_kind (profile);
  if (voided & PA_TRUST_TIME || profile->flags & (PA_PROFILE_BROKEN_TIMER | PA_PROFILE_STALE)
      || (profile->total == 0 && kind != PA_REPORT_LEAKS && kind != PA_REPORT_CALLS))
    return _ ("Nothing was found, but this report's costs cannot be trusted.");
  if (profile->flags & PA_PROFILE_CUT_OFF)
    return _ ("Nothing was found in the part that is there, but the report is cut off.");
  if (!pa_is_known (profile->total) && pa_profile_is (profile, PA_TRAIT_FLAT_CUM))
    return _ ("This report has no total, so it cannot be judged. Put the output of pprof --text "
              "above it.");
  if (profile->warnings->len > 0)
    return _ ("Nothing was found in what could be read, but see the warnings.");
  return voided ? _ ("Nothing was found, but this report may not show the program as it is.")
                : NULL;
}

/* The rule that would have told of it is disabled, or its finding accepted. */
static const char *
find_untold_change (const PaAnalysis *analysis, const GPtrArray *comparisons)
{
  for (guint i = 0; i < comparisons->len; i++) {
    if (pa_analysis_get_verdict (analysis, comparisons->pdata[i])->outcome != PA_OUTCOME_SAME)
      return _ ("No verdict on the two runs: the rule that gives it is disabled or accepted.");
  }
  return NULL;
}

PaSilence
pa_describe_silence (const PaAnalysis *analysis, const GPtrArray *profiles,
                     const GPtrArray *comparisons)
{
  const char *doubt = find_untold_change (analysis, comparisons);
  for (guint i = 0; i < profiles->len && !doubt; i++)
    doubt = find_doubt (analysis, profiles->pdata[i]);
  return (PaSilence){ doubt ? doubt : _ ("Nothing to flag."), !doubt };
}

const char *
pa_describe_severity (PaSeverity severity)
{
  static const char *const names[] = {
    /* Translators: this and the next three say how severe a finding is. */
    [PA_SEVERITY_NOTE] = N_ ("note"),
    [PA_SEVERITY_LOW] = N_ ("low"),
    [PA_SEVERITY_MEDIUM] = N_ ("medium"),
    [PA_SEVERITY_HIGH] = N_ ("high"),
  };
  return _ (names[severity]);
}

const char *
pa_describe_status (PaStatus status)
{
  static const char *const names[] = {
    /* Translators: this and the next two compare a finding with the baseline. */
    [PA_STATUS_NEW] = N_ ("new"),
    [PA_STATUS_STILL_THERE] = N_ ("still there"),
    [PA_STATUS_GONE] = N_ ("gone"),
  };
  return names[status] ? _ (names[status]) : NULL;
}

char *
pa_describe_source (const PaFinding *finding)
{
  if (!finding->source_file || finding->source_line == 0)
    return g_strdup (finding->source_file);
  return g_strdup_printf ("%s:%u", pa_input_show_name (finding->source_file), finding->source_line);
}

char *
pa_describe_unquoted_source (const PaFinding *finding)
{
  return pa_citations_find_change (finding->citations) ? NULL : pa_describe_source (finding);
}

char *
pa_describe_source_in_culprit (const PaFinding *finding, const char *source)
{
  g_autofree char *name = pa_name_dup_short (finding->culprit->name);
  if (!finding->is_at_function || finding->source_line == 0)
    return g_strdup_printf ("%s (%s)", source, name);
  /* Translators: a file and a line, and a function. */
  return g_strdup_printf (_ ("%s (where %s begins)"), source, name);
}

PaPart
pa_describe_part (const PaFinding *finding, guint index)
{
  const PaPart parts[PA_N_PARTS] = {
    /* Translators: this and the next four are labels: why it happens, what to try, a few lines of
     * code that show the change, how much that could gain, and how to check. */
    { .label = _ ("why"), .text = finding->why },
    { .label = _ ("try"), .text = finding->advice },
    { .label = _ ("fix"), .text = finding->fix, .is_code = TRUE },
    { .label = _ ("gain"), .text = finding->gain },
    { .label = _ ("check"), .text = finding->check },
  };
  return parts[index];
}
