/* A rule as the engine runs it. */
#pragma once

#include "rules/guard.h"
#include "rules/template.h"

/* What a rule runs on, in the order of PA_TARGET_NAMES. */
typedef enum {
  PA_TARGET_TIME,
  PA_TARGET_HEAP,
  PA_TARGET_ANY,
  PA_TARGET_PAIR,
  PA_TARGET_SERIES
} PaTarget;

#define PA_TARGET_NAMES "time heap any pair series"

/* An element whose expressions are yet to be compiled, and the last name that they can use. */
typedef struct {
  const PaElement *element;
  PaVariable *visible;
} PaSource;

typedef struct {
  PaSource source;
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
  PA_SAY_CITE,
  PA_SAY_SEVERITY,
} PaSaying;

enum { PA_EVERY_CASE = -1 };

/* One thing that a finding says, if its conditions hold. */
typedef struct {
  PaSource source;
  PaSaying saying;
  int in_case;  /* an index, or PA_EVERY_CASE */
  guint choice; /* shared by the alternatives of one <choose>; else 0 */
  const PaExpr *when;
  const PaTemplate *text; /* NULL for a severity, and for a citation without a label */
  const PaExpr *at;
  PaCellKind cell;
  PaSeverity severity;
} PaStatement;

typedef enum { PA_STAGE_OUTLINE, PA_STAGE_GUARD, PA_STAGE_CASES, PA_STAGE_WHOLE } PaStage;

/* Any expression or variable may be NULL, except profile. */
struct PaProgram {
  PaSource source;
  PaScope scope;
  PaStage stage;
  gboolean is_tested; /* its own file, and that of each block that it uses */
  PaTarget target;
  guint limit;
  GStrv supersedes;
  const PaVariable *profile;
  const PaVariable *runs; /* the pair or the series */
  PaVariable *item;
  const PaExpr *items;
  PaGuard *guard;
  GPtrArray *parameters; /* of PaVariable, as in the rule */
  GArray *cases;
  GArray *statements;
  PaTrust voids; /* by any case */

  /* The variables whose names mean something to the engine. */
  const PaVariable *subject;
  const PaVariable *related;
  const PaVariable *stake;
  const PaVariable *bound;
  const PaVariable *covers;
};

/* Reads the outline. BLOCKS maps ids to <block> elements. The rule's scope starts as a copy of
 * EMPTY, whose arena, families and mistakes must outlive the rule. */
PaRule *pa_rule_load (const PaElement *element, const PaScope *empty, GHashTable *blocks);
/* Compiles up to STAGE, if it is not there yet. After any mistake it fails, and nothing may run. */
gboolean pa_program_compile (PaProgram *program, PaStage stage);
void pa_rule_free (PaRule *rule);
