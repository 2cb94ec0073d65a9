/* The <answer> elements of the rule files, compiled. See docs/questions.md.
 *
 *   <answer id="count" takes="f:function">
 *     <say when="f.calls == 1" cell="calls">{f} is called once (line {f.row}).</say>
 *   </answer> */
#pragma once

#include "lang/template.h"
#include "rules/ruleset.h"

typedef enum {
  PA_DO_SAY,
  PA_DO_BREAK,
  PA_DO_CITE,
  PA_DO_IF,
  PA_DO_CHOOSE,
  PA_DO_USE,
  PA_DO_TABLE,
  PA_DO_COLUMN,
} PaInstructionKind;

enum { PA_MOST_ARGUMENTS = 4 };

typedef struct PaInstruction PaInstruction;

typedef struct {
  const PaElement *source; /* NULL once it is compiled */
  PaScope scope;
  const PaVariable *profile;
  const PaVariable *question;
  const PaVariable *parameters[PA_MOST_ARGUMENTS + 1]; /* ending in NULL */
  const PaInstruction *steps;
  gboolean is_active; /* it is being compiled or carried out */
} PaRoutine;

/* What a kind of step does not have is NULL. */
struct PaInstruction {
  PaInstructionKind kind;
  const PaElement *element;
  const PaExpr *when;
  const PaTemplate *text;
  PaCellKind cell;     /* to mark in the lines that it cites */
  const PaExpr *value; /* what is cited, a column's cell, a row's depth, or the profile of a use */
  const char *key;     /* of a column */
  gboolean has_share;  /* a column of costs shows those too */
  const PaExpr *items; /* of a for-each, with its variable */
  PaVariable *item;
  PaRoutine *routine;
  const PaExpr *arguments[PA_MOST_ARGUMENTS];
  const PaInstruction *children;
  const PaInstruction *next;
};

typedef struct PaScript PaScript;

PaScript *pa_script_new (const PaRuleSet *rules);
void pa_script_free (PaScript *script);

/* The answer with this ID, or the one that USE names, compiled. NULL where there is none, and once
 * the script has met a mistake. */
PaRoutine *pa_script_find (PaScript *script, const char *id);
PaRoutine *pa_script_follow (PaScript *script, const PaInstruction *use);
/* Fails with the mistakes that it has met. */
gboolean pa_script_finish (PaScript *script, GError **error);
/* Compiles every answer. The error lists every mistake. */
gboolean pa_script_check (const PaRuleSet *rules, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaScript, pa_script_free)
