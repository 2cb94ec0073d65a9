/* A rule as the engine runs it. */
#pragma once

#include "lang/template.h"
#include "rules/rule.h"

/* What a rule runs on: a bit for each PaReportKind, then these, in the order of PA_TARGET_NAMES. */
typedef enum {
  PA_TARGET_ANY = 1 << PA_N_REPORT_KINDS,
  PA_TARGET_PAIR = PA_TARGET_ANY << 1,
  PA_TARGET_SERIES = PA_TARGET_ANY << 2,
} PaTarget;

#define PA_TARGET_NAMES PA_REPORT_KIND_NAMES " any pair series"

typedef struct {
  const char *name; /* by which an example can ask for it, or NULL */
  const PaExpr *when;
  PaSeverity severity;
  PaTrust rests_on;
  PaTrust voids;
} PaCase;

typedef enum {
  PA_SAY_MESSAGE,
  PA_SAY_DETAIL,
  PA_SAY_WHY,
  PA_SAY_TRY,
  PA_SAY_GAIN,
  PA_SAY_CHECK,
  PA_SAY_FIX,
  PA_SAY_CITE,
  PA_SAY_SEVERITY,
} PaSaying;

enum { PA_EVERY_CASE = -1 };

/* One thing that a finding says, if its conditions hold. */
typedef struct {
  PaSaying saying;
  int in_case;             /* an index, or PA_EVERY_CASE */
  guint choice;            /* shared by the alternatives of one <choose>; else 0 */
  const PaElement *source; /* until the fields below are compiled; then NULL */
  PaVariable *names;       /* the last that it can use */
  const PaExpr *when;
  const PaTemplate *text; /* NULL for a severity, and for a citation without a label */
  const PaExpr *at;
  PaCellKind cell;
  PaSeverity severity;
} PaStatement;

/* A <rule>, or one <also> in it. Any expression or variable may be NULL, except profile. */
struct PaProgram {
  PaProgram *next; /* the rule's next <also>, or NULL */
  const PaElement *element;
  PaScope *scope;
  PaTarget target;
  guint limit;
  GStrv supersedes;
  const PaVariable *profile;
  const PaVariable *runs; /* the pair or the series */
  PaVariable *item;
  const PaExpr *items;
  const PaExpr *when;
  GPtrArray *parameters; /* of PaVariable: the rule's, up to the last one of this program */
  GArray *cases;
  GArray *statements;
  PaTrust voids; /* by any case */

  /* The variables whose names mean something to the engine. */
  const PaVariable *subject;
  const PaVariable *related;
  const PaVariable *stake;
  const PaVariable *bound;
  const PaVariable *covers;
  const PaVariable *source;
};
