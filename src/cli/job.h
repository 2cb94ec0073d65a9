/* One invocation of the program: its options and configuration, checked and made a request. */
#pragma once

#include "cli/options.h"
#include "cli/settings.h"
#include "core/request.h"

typedef struct {
  const PaOptions *options;
  PaSettings *settings;
  GPtrArray *files;  /* the FILEs, "-" where none was given; with --run, the program */
  char *program;     /* the profiled one, where the options name it; or NULL */
  PaInput *replies;  /* of --grade, or NULL */
  guint32 pid;       /* of --pid, or 0 */
  double seconds;    /* how long to watch it, or the limit of a run; 0 for none */
  PaRuleSet *rules;  /* NULL until they are loaded */
  PaRequest request; /* lacks the task and the rules */
} PaJob;

/* Borrows OPTIONS. Fails where their values make no sense, before anything is read or run. */
PaJob *pa_job_new (const PaOptions *options, GError **error);
void pa_job_free (PaJob *job);
/* Loads them the first time, and from then on gives the same. */
const PaRuleSet *pa_job_load_rules (PaJob *job, PaNeeds needs, GError **error);

/* Whether it sets or marks a class's sheets, which must come out the same each time. */
gboolean pa_job_is_for_class (const PaJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaJob, pa_job_free)
