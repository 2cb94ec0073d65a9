/* What is shown of an analysis, and in which order. Text, Markdown and HTML only lay it out. */
#pragma once

#include "output/describe.h"
#include "output/document.h"

/* So many findings are shown in full without --all. */
enum { PA_MOST_IN_FULL = 5 };

/* Where one profile's cost is. */
typedef struct {
  char *text;
  GArray *citations;
} PaOverview;

typedef struct {
  const PaProfile *profile;
  const PaWarning *warning;
} PaNotice;

/* The arrays of pointers borrow their items from the analysis. */
typedef struct {
  GPtrArray *baselines; /* of PaProfile, as are the next */
  GPtrArray *profiles;
  GPtrArray *comparisons; /* whose later run is among those */
  GPtrArray *findings;    /* those that are not accepted, the most important first */
  guint n_in_full;
  PaSilence silence; /* its text is NULL where there are findings */
  GPtrArray *accepted;
  GPtrArray *gone;
  GArray *overviews; /* of PaOverview; only where no finding says where the cost is */
  GArray *warnings;  /* of PaNotice */
  guint n_warnings_shown;
} PaPlan;

/* One plan for the whole analysis. */
PaPlan *pa_plan_new (const PaDocument *document);
void pa_plan_free (PaPlan *plan);
/* An array with a plan for each group of profiles that is advised on together: those of one FILE,
 * of --join, or the runs at several sizes. */
GPtrArray *pa_plans_new (const PaDocument *document);

/* Whether FINDING is about a run that a later one in the same text has replaced. */
gboolean pa_plan_is_history (const PaAnalysis *analysis, const PaFinding *finding);
/* Whether the program failed in this run, and neither a verdict nor a finding tells of it. */
gboolean pa_plan_lacks_failure (const PaAnalysis *analysis, const PaProfile *profile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaPlan, pa_plan_free)
