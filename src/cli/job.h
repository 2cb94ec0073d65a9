/* One invocation of the program: what it was asked, and what it has loaded so far. */
#pragma once

#include "cli/options.h"
#include "cli/settings.h"
#include "output/writer.h"

typedef struct {
  const PaOptions *options;
  const PaWriter *writer;
  PaSettings *settings;   /* NULL for --help and --version */
  GPtrArray *files;       /* the FILEs, "-" where none was given; none with --run */
  char *program;          /* the profiled one, or NULL */
  const char *source_dir; /* or NULL */
  GArray *sizes;          /* of double, or NULL */
  double elapsed;         /* in seconds, or unknown */
  guint32 line;           /* of --line */
  guint32 seed;           /* of --seed */
  PaRuleSet *rules;       /* set by pa_job_load_rules () */
  PaAnalysis *analysis;   /* set by pa_job_analyse () */
  GPtrArray *inputs;      /* of PaInput, which the analysis borrows */
  GPtrArray *notes;       /* of strings, for the document */
  GPtrArray *failures;    /* of GError: those that let the rest go on, such as one bad FILE */
  GPtrArray *gate_hits;   /* of strings: why --fail-on was met */
  GString *out;           /* goes to standard output or --output, once the mode has succeeded */
} PaJob;

/* Borrows OPTIONS. Fails where their values make no sense. */
PaJob *pa_job_new (const PaOptions *options, GError **error);
void pa_job_free (PaJob *job);

gboolean pa_job_load_rules (PaJob *job, GError **error);
/* Reads the baselines and FILEs or runs the program, then applies the rules and the gate. */
gboolean pa_job_analyse (PaJob *job, GError **error);
/* Reads one FILE: its profiles, of which there is at least one. Their input joins job->inputs. */
GPtrArray *pa_job_read (PaJob *job, const char *path, GError **error);

/* The document as the options describe it, without answers or a lesson. */
PaDocument pa_job_get_document (const PaJob *job);
/* Writes DOCUMENT to job->out. */
void pa_job_write (PaJob *job, const PaDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaJob, pa_job_free)
