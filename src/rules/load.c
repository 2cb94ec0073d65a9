/* Parts are read in order, so a name is known from its definition on, and a <use> reads a block in
 * its place. */
#include "rules/load.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "lang/expr-token.h"
#include "rules/example.h"
#include "rules/statement.h"
#include "xml/check.h"

/* These lists are searched for every element, so the commonest names come first. */
#define SENTENCES "message detail why try gain check fix cite severity"
#define CASE_PARTS "use choose " SENTENCES
#define BLOCK_PARTS "let param case " CASE_PARTS
#define RULE_PARTS "example " BLOCK_PARTS " title action explanation also"
#define PROGRAM_ATTRIBUTES "on for-each when severity rests-on voids supersedes limit"

enum { DEFAULT_LIMIT = 3, MOST_USES = 32 };

typedef struct {
  PaRule *rule;
  PaProgram *program;
  PaScope *scope;
  PaMistakes *mistakes;
  GHashTable *blocks;
  PaCase defaults;      /* from the rule's own attributes */
  gboolean is_thorough; /* it compiles each <let> and statement at once */
  int in_case;
  guint choice;
  guint n_choices;
  guint n_uses;
  guint block_depth;
  guint n_inherited; /* the parameters that an <also> has from above it */
} Loader;

static void load_parts (Loader *loader, const PaElement *parent, const char *allowed);

static const char *
keep_prose (const Loader *loader, const PaElement *element)
{
  g_autofree char *prose = pa_element_dup_prose (element);
  return pa_arena_copy (loader->scope->arena, pa_span (prose));
}

static PaVariable *
declare (Loader *loader, const PaElement *element, PaType type)
{
  const char *name = pa_element_require (element, "name", loader->mistakes);
  PaSpan text = pa_span (name ? name : "");
  PaToken token = pa_token_read (text);
  const PaVariable *namesake = pa_scope_find (loader->scope, text);
  if (name && (token.kind != PA_TOKEN_NAME || !pa_span_equal (&token.text, &text)))
    pa_mistakes_add (loader->mistakes, pa_spot_value (element, "name"), "%s",
                     _ ("a name is made of letters, digits and underscores"));
  else if (namesake && (!namesake->file || namesake->file == element->file))
    pa_mistakes_add (loader->mistakes, pa_spot_value (element, "name"),
                     _ ("\"%s\" is defined already in the rule %s"), name, loader->rule->id);
  PaVariable *variable = pa_scope_declare (loader->scope, text.start, type);
  variable->file = element->file;
  return variable;
}

/* A block that both a rule and its <also> use brings its parameters once. */
static gboolean
is_inherited (const Loader *loader, const PaElement *element)
{
  const char *name = pa_element_get (element, "name");
  for (guint i = 0; i < loader->n_inherited; i++) {
    const PaVariable *variable = g_ptr_array_index (loader->program->parameters, i);
    if (g_strcmp0 (variable->name, name) == 0)
      return loader->block_depth > 0;
  }
  return FALSE;
}

static void
load_param (Loader *loader, const PaElement *element)
{
  pa_element_check_attributes (element, "name value", loader->mistakes);
  if (is_inherited (loader, element))
    return;
  PaParameter parameter = { .value = pa_element_require (element, "value", loader->mistakes),
                            .description = keep_prose (loader, element) };
  PaType type = PA_TYPE_NONE;
  if (parameter.value
      && !pa_expr_parse_quantity (pa_span (parameter.value), &parameter.number, &type))
    pa_mistakes_add (loader->mistakes, pa_spot_value (element, "value"),
                     _ ("expected a number, with no unit or one of: %s"), PA_UNIT_SUFFIXES);
  PaVariable *variable = declare (loader, element, type);
  parameter.name = variable->name;
  g_array_append_val (loader->rule->parameters, parameter);
  g_ptr_array_add (loader->program->parameters, variable);
}

static void
load_let (Loader *loader, const PaElement *element)
{
  pa_element_check_attributes (element, "name as", loader->mistakes);
  PaVariable *variable = declare (loader, element, PA_TYPE_NONE);
  if (loader->is_thorough)
    pa_variable_define (variable, element, loader->scope);
  else
    variable->source = element;
}

static void
load_statement (Loader *loader, const PaElement *element, PaSaying saying)
{
  PaStatement statement = { .saying = saying,
                            .in_case = loader->in_case,
                            .choice = loader->choice,
                            .source = element,
                            .names = loader->scope->last };
  if (loader->is_thorough)
    pa_statement_compile (&statement, loader->scope);
  g_array_append_val (loader->program->statements, statement);
}

static void
load_choose (Loader *loader, const PaElement *element)
{
  pa_element_check_attributes (element, "", loader->mistakes);
  guint outer = loader->choice;
  loader->choice = ++loader->n_choices;
  load_parts (loader, element, SENTENCES);
  loader->choice = outer;
}

static PaCase
read_verdict (const Loader *loader, const PaElement *element, PaCase verdict)
{
  verdict.severity = pa_element_choose (element, "severity", PA_SEVERITY_NAMES,
                                        (int)verdict.severity, loader->mistakes);
  if (pa_element_get (element, "rests-on"))
    verdict.rests_on =
        pa_element_choose_many (element, "rests-on", PA_TRUST_NAMES, loader->mistakes);
  if (pa_element_get (element, "voids"))
    verdict.voids = pa_element_choose_many (element, "voids", PA_TRUST_NAMES, loader->mistakes);
  loader->program->voids |= verdict.voids;
  return verdict;
}

static void
load_case (Loader *loader, const PaElement *element)
{
  pa_element_check_attributes (element, "name when severity rests-on voids", loader->mistakes);
  PaCase verdict = read_verdict (loader, element, loader->defaults);
  verdict.name = pa_element_get (element, "name");
  verdict.when = pa_when_compile (loader->scope, element);
  loader->in_case = (int)loader->program->cases->len;
  g_array_append_val (loader->program->cases, verdict);
  load_parts (loader, element, CASE_PARTS);
  loader->in_case = PA_EVERY_CASE;
}

/* A name of the using file wins over the block's, so that a block can gain names without breaking
 * the rules that users have stored. */
static void
load_block (Loader *loader, const PaElement *use, const PaElement *block)
{
  PaScope *scope = loader->scope;
  const PaScope outer = *scope;
  loader->block_depth++;
  load_parts (loader, block, loader->in_case == PA_EVERY_CASE ? BLOCK_PARTS : CASE_PARTS);
  loader->block_depth--;
  for (const PaVariable *inner = scope->last; inner != outer.last; inner = inner->previous) {
    PaVariable *own = pa_scope_find (&outer, pa_span (inner->name));
    if (own && own->file == use->file) {
      /* The copy has other names before it. */
      if (own->source)
        pa_variable_define (own, own->source, scope);
      PaVariable *again = pa_arena_dup (scope->arena, own, sizeof *own);
      again->previous = scope->last;
      scope->last = again;
    }
  }
}

static void
load_use (Loader *loader, const PaElement *element)
{
  pa_element_check_attributes (element, "block", loader->mistakes);
  const char *id = pa_element_require (element, "block", loader->mistakes);
  const PaElement *block = id ? g_hash_table_lookup (loader->blocks, id) : NULL;
  if (block && ++loader->n_uses <= MOST_USES) {
    load_block (loader, element, block);
  } else if (block) {
    pa_mistakes_add (loader->mistakes, pa_spot_element (element),
                     _ ("a rule can use at most %d blocks, and a block cannot use itself"),
                     MOST_USES);
  } else if (id) {
    PaSpelling spelling = { .word = id };
    g_autofree const char **ids =
        (const char **)g_hash_table_get_keys_as_array (loader->blocks, NULL);
    for (const char **other = ids; *other; other++)
      pa_spelling_offer (&spelling, *other);
    pa_mistakes_add (loader->mistakes, pa_spot_value (element, "block"),
                     _ ("there is no block \"%s\""), id);
    pa_mistakes_suggest (loader->mistakes, spelling.best);
  }
}

static void
load_title (Loader *loader, const PaElement *element)
{
  loader->rule->title = keep_prose (loader, element);
}

static void
load_action (Loader *loader, const PaElement *element)
{
  loader->rule->action = keep_prose (loader, element);
}

static void
load_explanation (Loader *loader, const PaElement *element)
{
  pa_element_check_children (element, "p before after", loader->mistakes);
  loader->rule->explanation = element;
}

static void
load_part (Loader *loader, const PaElement *element)
{
  static const char *const sayings[] = { "message", "detail", "why",  "try",     "gain",
                                         "check",   "fix",    "cite", "severity" };
  static const struct {
    const char *name;
    void (*load) (Loader *loader, const PaElement *element);
  } parts[] = {
    { "let", load_let },       { "param", load_param },
    { "case", load_case },     { "choose", load_choose },
    { "use", load_use },       { "title", load_title },
    { "action", load_action }, { "explanation", load_explanation },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (pa_element_is (element, parts[i].name)) {
      parts[i].load (loader, element);
      return;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (sayings); i++) {
    if (pa_element_is (element, sayings[i]))
      load_statement (loader, element, (PaSaying)i);
  }
}

static void
load_parts (Loader *loader, const PaElement *parent, const char *allowed)
{
  pa_element_check_children (parent, allowed, loader->mistakes);
  for (const PaElement *child = parent->children; child; child = child->next)
    load_part (loader, child);
}

static PaTarget
read_target (const PaElement *program, PaMistakes *mistakes)
{
  return pa_element_get (program, "on")
             ? pa_element_choose_many (program, "on", PA_TARGET_NAMES, mistakes)
             : 1 << PA_REPORT_TIME;
}

static void
load_head (Loader *loader, const PaElement *element)
{
  PaProgram *program = loader->program;
  program->target = read_target (element, loader->mistakes);
  PaCase defaults = { .severity = PA_SEVERITY_MEDIUM,
                      .rests_on = loader->rule->kind == PA_KIND_COST ? PA_TRUST_TIME : 0 };
  loader->defaults = read_verdict (loader, element, defaults);

  const char *supersedes = pa_element_get (element, "supersedes");
  program->supersedes = g_strsplit (supersedes ? supersedes : "", " ", -1);
  const char *limit_text = pa_element_get (element, "limit");
  guint64 limit = DEFAULT_LIMIT;
  if (limit_text && !g_ascii_string_to_unsigned (limit_text, 10, 1, G_MAXUINT16, &limit, NULL))
    pa_mistakes_add (loader->mistakes, pa_spot_value (element, "limit"),
                     _ ("expected a whole number from 1 to %d"), G_MAXUINT16);
  program->limit = (guint)limit;

  program->profile = pa_scope_declare (loader->scope, "profile", PA_TYPE_PROFILE);
  if (program->target & PA_TARGET_PAIR)
    program->runs = pa_scope_declare (loader->scope, "pair", PA_TYPE_PAIR);
  if (program->target & PA_TARGET_SERIES)
    program->runs = pa_scope_declare (loader->scope, "series", PA_TYPE_SERIES);

  const char *loop = pa_element_get (element, "for-each");
  if (!loop)
    return;
  program->items = pa_expr_parse_loop (loader->scope, pa_spot_value (element, "for-each"),
                                       pa_span (loop), &program->item);
  /* After a mistake the name is still known, so that its uses are not reported too. */
  if (!program->item)
    program->item = pa_scope_declare (
        loader->scope, pa_arena_copy (loader->scope->arena, pa_token_read (pa_span (loop)).text),
        PA_TYPE_NONE);
  program->item->varies = TRUE;
  program->item->file = element->file;
}

static const PaVariable *
find_special (const Loader *loader, const char *name, PaType type)
{
  const PaVariable *variable = pa_scope_resolve (loader->scope, pa_span (name));
  if (variable && variable->type != type && variable->type != PA_TYPE_NONE)
    pa_scope_report_type (loader->scope, pa_spot_element (loader->program->element), type,
                          variable->type);
  return variable;
}

/* The rule's own condition can use every name. */
static void
load_tail (const Loader *loader, const PaElement *element)
{
  PaProgram *program = loader->program;
  program->element = element;
  program->when = pa_when_compile (loader->scope, element);
  program->stake = find_special (loader, "stake", PA_TYPE_SHARE);
  program->subject = find_special (loader, "subject", PA_TYPE_FUNCTION);
  program->related = find_special (loader, "related", PA_LIST_OF (PA_TYPE_FUNCTION));
  program->bound = find_special (loader, "bound", PA_TYPE_NUMBER);
  program->covers = find_special (loader, "covers", PA_TYPE_GROUP);
  /* A rule may use this name for anything else. */
  const PaVariable *source = pa_scope_resolve (loader->scope, pa_span ("source"));
  program->source = source && source->type == PA_TYPE_CODE ? source : NULL;
  if (program->cases->len == 0)
    g_array_append_val (program->cases, loader->defaults);
}

static gboolean
case_says (const PaProgram *program, int in_case, PaSaying saying)
{
  for (guint i = 0; i < program->statements->len; i++) {
    const PaStatement *statement = &g_array_index (program->statements, PaStatement, i);
    if (statement->saying == saying
        && (statement->in_case == in_case || statement->in_case == PA_EVERY_CASE))
      return TRUE;
  }
  return FALSE;
}

static void
check_complete (const Loader *loader, const PaElement *element)
{
  const char *missing = loader->rule->title ? NULL : "title";
  for (int i = 0; i < (int)loader->program->cases->len && !missing; i++) {
    if (!case_says (loader->program, i, PA_SAY_MESSAGE))
      missing = "message";
    else if (!case_says (loader->program, i, PA_SAY_TRY) && !loader->rule->action)
      missing = "try";
  }
  if (missing)
    pa_mistakes_add (loader->mistakes, pa_spot_element (element),
                     _ ("the rule %s needs a <%s>, for all its cases"), loader->rule->id, missing);
}

static void
inherit_parameters (Loader *loader, const PaProgram *above)
{
  for (; loader->n_inherited < above->parameters->len; loader->n_inherited++) {
    const PaVariable *model = g_ptr_array_index (above->parameters, loader->n_inherited);
    PaVariable *variable = pa_scope_declare (loader->scope, model->name, model->type);
    variable->file = model->file;
    g_ptr_array_add (loader->program->parameters, variable);
  }
}

/* ELEMENT is the rule, or an <also> that comes after the program ABOVE. */
static PaProgram *
load_program (Loader loader, const PaElement *element, const PaProgram *above)
{
  loader.scope = pa_arena_dup (loader.scope->arena, loader.scope, sizeof (PaScope));
  loader.program = g_new0 (PaProgram, 1);
  loader.program->scope = loader.scope;
  loader.program->parameters = g_ptr_array_new ();
  loader.program->cases = g_array_new (FALSE, FALSE, sizeof (PaCase));
  loader.program->statements = g_array_new (FALSE, FALSE, sizeof (PaStatement));
  load_head (&loader, element);
  if (above)
    inherit_parameters (&loader, above);
  load_parts (&loader, element, above ? BLOCK_PARTS : RULE_PARTS);
  load_tail (&loader, element);
  if (loader.mistakes->count == 0)
    check_complete (&loader, element);
  return loader.program;
}

static PaRule *
new_rule (const PaElement *element, PaMistakes *mistakes)
{
  pa_element_check_attributes (element, "id kind general " PROGRAM_ATTRIBUTES, mistakes);
  PaRule *rule = g_new0 (PaRule, 1);
  rule->id = pa_element_get (element, "id");
  rule->kind = pa_element_choose (element, "kind", PA_KIND_NAMES, PA_KIND_COST, mistakes);
  rule->is_general = pa_element_choose (element, "general", "no yes", FALSE, mistakes);
  rule->element = element;
  rule->parameters = g_array_new (FALSE, FALSE, sizeof (PaParameter));
  return rule;
}

static gboolean
is_called_for (const PaElement *program, PaNeeds needs, PaMistakes *mistakes)
{
  guint targets = read_target (program, mistakes);
  return targets == 0 || targets >= PA_TARGET_ANY || targets & needs;
}

/* Whether an <also> from PART on is called for. Each has the parameters of those above it, so they
 * are then needed too. */
static gboolean
is_needed (const PaElement *part, PaNeeds needs, PaMistakes *mistakes)
{
  for (; part; part = part->next) {
    if (pa_element_is (part, "also") && is_called_for (part, needs, mistakes))
      return TRUE;
  }
  return FALSE;
}

PaRule *
pa_rule_load (const PaElement *element, PaScope scope, GHashTable *blocks, PaNeeds needs)
{
  if (needs != PA_NEED_ALL && !is_called_for (element, needs, scope.mistakes)
      && !is_needed (element->children, needs, scope.mistakes))
    return NULL;
  PaRule *rule = new_rule (element, scope.mistakes);
  const Loader loader = { .rule = rule,
                          .scope = &scope,
                          .mistakes = scope.mistakes,
                          .blocks = blocks,
                          .is_thorough = needs == PA_NEED_ALL,
                          .in_case = PA_EVERY_CASE };
  PaProgram *last = rule->program = load_program (loader, element, NULL);
  for (const PaElement *part = element->children; part; part = part->next) {
    if (pa_element_is (part, "example")) {
      pa_example_check (element, part, scope.mistakes);
    } else if (pa_element_is (part, "also") && is_needed (part, needs, scope.mistakes)) {
      pa_element_check_attributes (part, PROGRAM_ATTRIBUTES, scope.mistakes);
      pa_element_require (part, "on", scope.mistakes);
      last->next = load_program (loader, part, last);
      last = last->next;
    }
  }
  if (!rule->action)
    rule->action = rule->title;
  return rule;
}

void
pa_rule_free (PaRule *rule)
{
  for (PaProgram *program = rule->program, *next; program; program = next) {
    next = program->next;
    g_strfreev (program->supersedes);
    g_ptr_array_unref (program->parameters);
    g_array_unref (program->cases);
    g_array_unref (program->statements);
    g_free (program);
  }
  g_array_unref (rule->parameters);
  g_free (rule);
}
