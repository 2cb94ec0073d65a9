/* The gate: which findings are accepted, and which of the rest fail the check. */
#pragma once

#include "core/accept.h"

/* It owns nothing, and any of it may be NULL. */
typedef struct {
  const GPtrArray *conditions;  /* of strings: a severity, a rule, or "new" */
  gboolean is_standing;         /* they are the configuration's, and serve all kinds of runs */
  const GPtrArray *acceptances; /* of PaAcceptance */
  const char *path;             /* of the configuration */
} PaGate;

/* Fails where the gate names no known severity or rule. */
gboolean pa_gate_check (const PaGate *gate, const PaRuleSet *rules, gboolean has_baseline,
                        GError **error);

/* Marks the accepted findings. Adds to NOTES what did nothing, and to REMARKS why the gate is met,
 * or what it lets pass in doubt. It never clears IS_MET. Fails where it has a baseline and cannot
 * judge. */
gboolean pa_gate_apply (const PaGate *gate, PaAnalysis *analysis, GPtrArray *notes,
                        GPtrArray *remarks, gboolean *is_met, GError **error);
