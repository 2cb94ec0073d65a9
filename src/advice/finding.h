/* What a rule found. Its texts are in the current language, hold input text unescaped, and mark
 * nothing up. */
#pragma once

#include "formats/cite.h"
#include "lang/template.h"
#include "rules/rule.h"

typedef enum {
  PA_STATUS_NONE, /* there is no baseline, or the finding is the comparison */
  PA_STATUS_NEW,
  PA_STATUS_STILL_THERE,
  PA_STATUS_GONE,
} PaStatus;

typedef struct {
  const PaRule *rule;
  const PaProgram *program; /* the part of the rule that found it */
  guint in_case;            /* which of its cases held */
  PaSeverity severity;
  const PaProfile *profile;  /* for a comparison, the later run */
  const PaFunction *subject; /* or NULL */
  GPtrArray *related;        /* of const PaFunction */
  const PaFunction *culprit; /* the first of those that the user owns, or NULL */
  char *message;             /* the headline: no capital, no full stop */
  char *detail; /* further sentences on what was found; or NULL, as are why, gain and check */
  char *why;
  char *advice;
  char *gain;
  char *check;
  char *fix;                      /* the change, as a few lines of code; or NULL */
  const PaCode *code;             /* the piece to change, or NULL */
  const PaDiffLine *changed_line; /* the first that it cites, or NULL */
  double stake;                   /* the share of the profile that it is about, or unknown */
  double bound;                   /* the most that it can gain, as a factor, or unknown */
  PaTrust voids;
  struct PaGroup *covers; /* the functions whose cost it explains, or NULL; the study's */
  GArray *facts;          /* of PaFact */
  GArray *citations;      /* of PaCitation; at least one, the main one first */
  PaStatus status;

  /* Set by the core. */
  char *source_file; /* of the culprit, or NULL */
  guint source_line;
  gboolean is_at_function; /* that line is the culprit's own, for want of the line at fault */
  char *accepted;          /* the configuration's reason for accepting it, or NULL */
} PaFinding;

PaFinding *pa_finding_new (const PaRule *rule, const PaProfile *profile);
void pa_finding_free (PaFinding *finding);
/* The first line that DIFF alters in the code to change, else among the others that the finding
 * cites in that file. NULL where there is none, or no DIFF. */
const PaDiffLine *pa_finding_find_changed_code (const PaFinding *finding, const PaDiff *diff);
/* An array that owns its findings. */
GPtrArray *pa_findings_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaFinding, pa_finding_free)
