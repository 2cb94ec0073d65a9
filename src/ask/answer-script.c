/* Checks and compiles an <answer> when it is first carried out, since a question needs few of them.
 * Of those that it uses, only the parameters are read. */
#include "ask/answer-script.h"

#include "ask/answer-facts.h"
#include "base/i18n.h"
#include "xml/check.h"

#define STEPS "say break cite if choose use table let"

static const PaProperty *const fact_tables[] = {
  pa_answer_question_facts,
  pa_answer_result_facts,
  pa_answer_advice_facts,
  pa_answer_row_facts,
  NULL,
};

struct PaScript {
  PaArena *arena;
  GHashTable *elements; /* by id, as are the next */
  GHashTable *routines;
  gboolean is_checking; /* what an answer uses is compiled with it, which finds every circle */
  const PaFamilies *families;
  PaMistakes mistakes;
};

static const PaInstruction *load_steps (PaScript *script, PaScope *scope, const PaElement *parent);
static PaRoutine *declare (PaScript *script, const char *id);
static void compile (PaScript *script, PaRoutine *routine);

/* NULL where the attribute is absent. A TYPE of none takes any. */
static const PaExpr *
load_attribute (PaScope *scope, const PaElement *element, const char *name, PaType type)
{
  const char *text = pa_element_get (element, name);
  PaSpot spot = pa_spot_value (element, name);
  const PaExpr *expr = text ? pa_expr_parse (scope, spot, pa_span (text)) : NULL;
  if (expr && type != PA_TYPE_NONE && expr->type != type)
    pa_scope_report_type (scope, spot, type, expr->type);
  return expr;
}

static const PaExpr *
load_required (PaScope *scope, const PaElement *element, const char *name, PaType type)
{
  return pa_element_require (element, name, scope->mistakes)
             ? load_attribute (scope, element, name, type)
             : NULL;
}

static void
report_use (PaScript *script, const PaElement *use)
{
  pa_mistakes_add (&script->mistakes, pa_spot_value (use, "answer"),
                   _ ("there is no answer \"%s\", or it uses itself"),
                   pa_element_get (use, "answer"));
}

static void
load_use (PaScript *script, PaScope *scope, const PaElement *element, PaInstruction *step)
{
  g_autoptr (GString) allowed = g_string_new ("answer when for-each profile");
  const char *id = pa_element_require (element, "answer", scope->mistakes);
  step->routine = id ? declare (script, id) : NULL;
  if (id && (!step->routine || step->routine->is_active)) {
    report_use (script, element);
    return;
  }
  if (id && script->is_checking)
    compile (script, step->routine);
  for (guint i = 0; id && step->routine->parameters[i]; i++) {
    const PaVariable *parameter = step->routine->parameters[i];
    step->arguments[i] = load_required (scope, element, parameter->name, parameter->type);
    g_string_append_printf (allowed, " %s", parameter->name);
  }
  step->value = load_attribute (scope, element, "profile", PA_TYPE_PROFILE);
  pa_element_check_attributes (element, allowed->str, scope->mistakes);
}

static void
load_cite (PaScope *scope, const PaElement *element, PaInstruction *step)
{
  step->value = load_required (scope, element, "at", PA_TYPE_NONE);
  PaType type = step->value ? pa_type_get_item (step->value->type) : PA_TYPE_LINE;
  if (type != PA_TYPE_LINE && type != PA_TYPE_ADVICE)
    pa_scope_report_type (scope, pa_spot_value (element, "at"), PA_TYPE_LINE, type);
}

static void
load_column (PaScope *scope, const PaElement *element, PaInstruction *step)
{
  step->key = pa_element_require (element, "key", scope->mistakes);
  step->has_share = pa_element_choose (element, "share", "no yes", FALSE, scope->mistakes);
  step->value = load_required (scope, element, "value", PA_TYPE_NONE);
  PaType type = step->value ? step->value->type : PA_TYPE_TEXT;
  if (!pa_type_is_number (type) && type != PA_TYPE_LINE && type != PA_TYPE_TEXT
      && type != PA_TYPE_FUNCTION)
    pa_scope_report_type (scope, pa_spot_value (element, "value"), PA_TYPE_TEXT, type);
}

static void
load_details (PaScript *script, PaScope *scope, const PaElement *element, PaInstruction *step)
{
  if (step->kind == PA_DO_SAY || step->kind == PA_DO_COLUMN)
    step->text = pa_template_compile (scope, element);
  if (step->kind == PA_DO_USE)
    load_use (script, scope, element, step);
  else if (step->kind == PA_DO_CITE)
    load_cite (scope, element, step);
  else if (step->kind == PA_DO_COLUMN)
    load_column (scope, element, step);
  else if (step->kind == PA_DO_TABLE && pa_element_require (element, "for-each", scope->mistakes))
    step->value = load_attribute (scope, element, "depth", PA_TYPE_NUMBER);
  step->children = load_steps (script, scope, element);
}

/* In the order of PaInstructionKind. Those of a use depend on its answer. */
static const struct {
  const char *name;
  const char *attributes;
  const char *children;
} kinds[] = {
  { "say", "when cell", "" },
  { "break", "", "" },
  { "cite", "when at cell", "" },
  { "if", "when", STEPS },
  { "choose", "when", STEPS },
  { "use", NULL, "" },
  { "table", "for-each depth cell", "column" },
  { "column", "when key value share", "" },
};

static PaInstruction *
load_step (PaScript *script, PaScope *scope, const PaElement *element, PaInstructionKind kind)
{
  PaInstruction *step = pa_arena_new0 (scope->arena, PaInstruction);
  PaVariable *outer = scope->last;
  const char *loop = pa_element_get (element, "for-each");
  if (kinds[kind].attributes)
    pa_element_check_attributes (element, kinds[kind].attributes, scope->mistakes);
  pa_element_check_children (element, kinds[kind].children, scope->mistakes);
  step->kind = kind;
  step->element = element;
  if (loop)
    step->items = pa_expr_parse_loop (scope, pa_spot_value (element, "for-each"), pa_span (loop),
                                      &step->item);
  step->when = load_attribute (scope, element, "when", PA_TYPE_TRUTH);
  step->cell = pa_element_choose (element, "cell", PA_CELL_NAMES, PA_CELL_NONE, scope->mistakes);
  load_details (script, scope, element, step);
  scope->last = outer;
  return step;
}

static const PaInstruction *
load_steps (PaScript *script, PaScope *scope, const PaElement *parent)
{
  const PaInstruction *first = NULL, **link = &first;
  for (const PaElement *child = parent->children; child; child = child->next) {
    if (pa_element_is (child, "let"))
      pa_scope_add_let (scope, child);
    for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
      PaInstruction *step =
          pa_element_is (child, kinds[kind].name) ? load_step (script, scope, child, kind) : NULL;
      if (step) {
        *link = step;
        link = &step->next;
      }
    }
  }
  return first;
}

/* takes="f:function rows:[item]" */
static void
load_parameters (PaScope *scope, const PaElement *element, PaRoutine *routine)
{
  const char *takes = pa_element_get (element, "takes");
  g_auto (GStrv) words = g_strsplit (takes ? takes : "", " ", PA_MOST_ARGUMENTS);
  for (guint i = 0; words[i]; i++) {
    const char *colon = strchr (words[i], ':');
    PaType type = colon ? pa_answer_type_find (colon + 1) : PA_TYPE_NONE;
    if (type == PA_TYPE_NONE) {
      pa_mistakes_add (scope->mistakes, pa_spot_value (element, "takes"), "%s",
                       _ ("expected up to four of NAME:TYPE"));
      return;
    }
    routine->parameters[i] =
        pa_scope_declare (scope, pa_arena_copy (scope->arena, (PaSpan){ words[i], colon }), type);
  }
}

/* NULL where there is no such answer. */
static PaRoutine *
declare (PaScript *script, const char *id)
{
  const PaElement *element = g_hash_table_lookup (script->elements, id);
  PaRoutine *routine = g_hash_table_lookup (script->routines, id);
  if (routine || !element)
    return routine;
  routine = pa_arena_new0 (script->arena, PaRoutine);
  g_hash_table_insert (script->routines, (gpointer)id, routine);
  routine->source = element;
  routine->scope = (PaScope){ .arena = script->arena,
                              .families = script->families,
                              .mistakes = &script->mistakes,
                              .own_facts = fact_tables };
  routine->profile = pa_scope_declare (&routine->scope, "profile", PA_TYPE_PROFILE);
  routine->question = pa_scope_declare (&routine->scope, "q", PA_TYPE_QUESTION);
  load_parameters (&routine->scope, element, routine);
  return routine;
}

static void
compile (PaScript *script, PaRoutine *routine)
{
  const PaElement *element = g_steal_pointer (&routine->source);
  if (!element)
    return;
  pa_element_check_attributes (element, "id takes", &script->mistakes);
  pa_element_check_children (element, STEPS, &script->mistakes);
  routine->is_active = TRUE;
  routine->steps = load_steps (script, &routine->scope, element);
  routine->is_active = FALSE;
}

PaScript *
pa_script_new (const PaRuleSet *rules)
{
  const GPtrArray *elements = pa_rule_set_get_elements (rules, "answer");
  PaScript *script = g_new0 (PaScript, 1);
  script->arena = pa_arena_new ();
  script->elements = g_hash_table_new (g_str_hash, g_str_equal);
  script->routines = g_hash_table_new (g_str_hash, g_str_equal);
  script->families = pa_rule_set_get_families (rules);
  for (guint i = 0; i < elements->len; i++)
    g_hash_table_insert (script->elements, (gpointer)pa_element_get (elements->pdata[i], "id"),
                         elements->pdata[i]);
  return script;
}

void
pa_script_free (PaScript *script)
{
  g_hash_table_unref (script->routines);
  g_hash_table_unref (script->elements);
  pa_arena_free (script->arena);
  g_free (script);
}

PaRoutine *
pa_script_find (PaScript *script, const char *id)
{
  PaRoutine *routine = declare (script, id);
  if (routine)
    compile (script, routine);
  return script->mistakes.count == 0 ? routine : NULL;
}

PaRoutine *
pa_script_follow (PaScript *script, const PaInstruction *use)
{
  if (use->routine->is_active)
    report_use (script, use->element);
  compile (script, use->routine);
  return script->mistakes.count == 0 ? use->routine : NULL;
}

gboolean
pa_script_finish (PaScript *script, GError **error)
{
  return pa_mistakes_propagate (&script->mistakes, error);
}

gboolean
pa_script_check (const PaRuleSet *rules, GError **error)
{
  const GPtrArray *elements = pa_rule_set_get_elements (rules, "answer");
  g_autoptr (PaScript) script = pa_script_new (rules);
  script->is_checking = TRUE;
  for (guint i = 0; i < elements->len; i++)
    pa_script_find (script, pa_element_get (elements->pdata[i], "id"));
  return pa_script_finish (script, error);
}
