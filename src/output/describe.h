/* The words that every writer uses for profiles and findings. They are in the current language, and
 * hold input text unescaped. */
#pragma once

#include "advice/analysis.h"
#include "base/progress.h"

/* The name to show for an input: "standard input" for "-". */
const char *pa_describe_input (const PaInput *input);
/* "report.txt:24", or the name alone for PA_NOWHERE. */
char *pa_describe_place (const PaInput *input, PaPlace place);
/* Its total: "3.32 s". */
PaFigure pa_describe_amount (const PaProfile *profile);
/* "gprof call graph, about 40 s (estimated: the report is cut off)" */
char *pa_describe_profile (const PaProfile *profile);
/* What tells PROFILE from the others: "baseline", or "report 2" and its heading; or NULL. */
char *pa_describe_run (const PaAnalysis *analysis, const PaProfile *profile);
/* A sentence on how long the run took and how much of it the profile saw; NULL where unknown. */
char *pa_describe_coverage (const PaProfile *profile);

/* A sentence that names the costliest functions, whose rows it adds to CITATIONS unless that is
 * NULL. It is NULL where there are none, or a finding has voided the costs. */
char *pa_describe_costliest (const PaAnalysis *analysis, const PaProfile *profile,
                             GArray *citations);
/* "+19%", "×3.5", "new" or "within noise"; empty where nothing moved. */
char *pa_describe_move (double before, double after, double noise);
/* Sentences that say that the program failed in this run. */
char *pa_describe_failure (const PaProfile *profile);
/* "report.txt:90: " and its message. */
char *pa_describe_warning (const PaProfile *profile, const PaWarning *warning);
/* "Finding reports: 40%" */
char *pa_describe_progress (PaStep step, double amount);

/* What it means that there is no finding on PROFILES and their COMPARISONS. */
typedef struct {
  const char *text;
  gboolean is_good; /* else the reports leave room for doubt, which it says */
} PaSilence;

PaSilence pa_describe_silence (const PaAnalysis *analysis, const GPtrArray *profiles,
                               const GPtrArray *comparisons);

const char *pa_describe_severity (PaSeverity severity);
/* NULL for PA_STATUS_NONE. */
const char *pa_describe_status (PaStatus status);
/* "src/pool.c:12"; NULL where the finding has no source position. */
char *pa_describe_source (const PaFinding *finding);
/* The same, but NULL also where the finding quotes that line. */
char *pa_describe_unquoted_source (const PaFinding *finding);
/* SOURCE, one of those two, with the name of the finding's culprit. */
char *pa_describe_source_in_culprit (const PaFinding *finding, const char *source);

/* The labelled parts of a finding, in the order to show them; TEXT is NULL where it has none. */
typedef struct {
  const char *label; /* "why", "try", "fix", "gain" or "check" */
  const char *text;
  gboolean is_code;
} PaPart;

enum { PA_PART_WHY, PA_PART_TRY, PA_PART_FIX, PA_PART_GAIN, PA_PART_CHECK, PA_N_PARTS };

PaPart pa_describe_part (const PaFinding *finding, guint index);
