/* Gathers the top-level elements of all rule files, and compiles them once all are known. */
#include "rules/ruleset.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "base/text.h"
#include "lang/expr-token.h"
#include "rules/complaint.h"
#include "rules/heading.h"
#include "rules/load.h"
#include "rules/step.h"
#include "xml/check.h"
#include "xml/files.h"
#include "xml/xml.h"

#define FORMAT_VERSION "1"
/* Room for the installed rules that most inputs call for. */
enum { USUAL_BYTES = 4 << 20 };

static const char *const declarations[] = { "family",  "block",     "rule", "cue",   "term",
                                            "heading", "complaint", "step", "answer" };
#define DECLARATIONS "family block rule cue term heading complaint step answer"

/* The elements of one name. */
typedef struct {
  GPtrArray *elements;
  GHashTable *indices; /* by id */
} Table;

struct PaRuleSet {
  PaArena *arena; /* holds the elements and the compiled rules */
  GPtrArray *files;
  Table tables[G_N_ELEMENTS (declarations)];
  GHashTable *dropped; /* the ids of rules that others may still name */
  PaNeeds needs;
  PaCueCheck check_cues;
  PaMistakes *mistakes;
  PaFamilies *families;
  GPtrArray *rules;
  GPtrArray *terms;
  GPtrArray *steps;
};

PaRuleSet *
pa_rule_set_new (PaCueCheck check_cues)
{
  PaRuleSet *set = g_new0 (PaRuleSet, 1);
  set->needs = PA_NEED_ALL;
  set->check_cues = check_cues;
  set->arena = pa_arena_new_sized (USUAL_BYTES);
  set->mistakes = pa_arena_new0 (set->arena, PaMistakes);
  set->files = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_xml_file_free);
  for (gsize i = 0; i < G_N_ELEMENTS (declarations); i++)
    set->tables[i] = (Table){ g_ptr_array_new (), g_hash_table_new (g_str_hash, g_str_equal) };
  set->dropped = g_hash_table_new (g_str_hash, g_str_equal);
  set->families = pa_families_new ();
  set->rules = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_rule_free);
  set->terms = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_term_free);
  set->steps = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_inquiry_free);
  return set;
}

void
pa_rule_set_free (PaRuleSet *set)
{
  pa_mistakes_propagate (set->mistakes, NULL);
  g_ptr_array_unref (set->rules);
  pa_families_free (set->families);
  g_hash_table_unref (set->dropped);
  for (gsize i = 0; i < G_N_ELEMENTS (declarations); i++) {
    g_ptr_array_unref (set->tables[i].elements);
    g_hash_table_unref (set->tables[i].indices);
  }
  g_ptr_array_unref (set->files);
  g_ptr_array_unref (set->terms);
  g_ptr_array_unref (set->steps);
  pa_arena_free (set->arena);
  g_free (set);
}

void
pa_rule_set_narrow (PaRuleSet *set, PaNeeds needs)
{
  set->needs = needs;
}

static const Table *
find_table (const PaRuleSet *set, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (declarations); i++) {
    if (g_str_equal (name, declarations[i]))
      return &set->tables[i];
  }
  return NULL;
}

const GPtrArray *
pa_rule_set_get_elements (const PaRuleSet *set, const char *name)
{
  return find_table (set, name)->elements;
}

static void
add_element (PaRuleSet *set, const PaElement *element)
{
  const Table *table = find_table (set, element->name);
  const char *id = table ? pa_element_require (element, "id", set->mistakes) : NULL;
  if (!id)
    return;
  if (pa_element_is (element, "rule")
      && id[strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")] != '\0')
    pa_mistakes_add (set->mistakes, pa_spot_value (element, "id"), "%s",
                     _ ("a rule's id is made of letters, digits, hyphens and underscores"));
  gpointer index;
  if (g_hash_table_lookup_extended (table->indices, id, NULL, &index)) {
    table->elements->pdata[GPOINTER_TO_UINT (index)] = (gpointer)element;
  } else {
    g_hash_table_insert (table->indices, (gpointer)id, GUINT_TO_POINTER (table->elements->len));
    g_ptr_array_add (table->elements, (gpointer)element);
  }
}

/* Takes FILE, which is NULL where it did not parse. */
static void
add_file (PaRuleSet *set, PaXmlFile *file)
{
  if (!file)
    return;
  g_ptr_array_add (set->files, file);
  const PaElement *root = file->root;
  const char *version = pa_element_get (root, "version");
  if (!pa_element_is (root, "rules") || !version) {
    pa_mistakes_add (set->mistakes, pa_spot_element (root), "%s",
                     _ ("a rule file holds one <rules version=\"1\"> element"));
  } else if (!g_str_equal (version, FORMAT_VERSION)) {
    pa_mistakes_add (set->mistakes, pa_spot_value (root, "version"),
                     _ ("this profadvise reads rule files of version %s; a later version needs a "
                        "later profadvise"),
                     FORMAT_VERSION);
  } else {
    pa_element_check_attributes (root, "version for", set->mistakes);
    pa_element_choose_many (root, "for", PA_NEED_NAMES, set->mistakes);
    pa_element_check_children (root, DECLARATIONS, set->mistakes);
    for (const PaElement *element = root->children; element; element = element->next)
      add_element (set, element);
  }
}

static gboolean
is_needless (const PaRuleSet *set, GBytes *text)
{
  g_autoptr (PaXmlFile) head = pa_xml_file_parse_root (text, set->arena);
  PaMistakes mistakes = { 0 };
  PaNeeds uses = head ? pa_element_choose_many (head->root, "for", PA_NEED_NAMES, &mistakes) : 0;
  return pa_mistakes_propagate (&mistakes, NULL) && uses != 0 && !(uses & set->needs);
}

void
pa_rule_set_add_text (PaRuleSet *set, const char *name, GBytes *text)
{
  if (set->needs != PA_NEED_ALL && is_needless (set, text))
    return;
  /* The arena's huge pages cost less than keeping TEXT in small ones. */
  g_autoptr (GBytes) kept = g_bytes_new_static (pa_arena_copy (set->arena, pa_span_of_bytes (text)),
                                                g_bytes_get_size (text));
  const char *unwanted = set->needs == PA_NEED_ALL ? NULL : "example";
  add_file (set, pa_xml_file_parse (name, kept, unwanted, set->arena, set->mistakes));
}

gboolean
pa_rule_set_add_files (PaRuleSet *set, const GPtrArray *paths, PaRuleFileRead read, GError **error)
{
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (GBytes) text = read (paths->pdata[i], error);
    if (!text)
      return FALSE;
    pa_rule_set_add_text (set, paths->pdata[i], text);
  }
  return TRUE;
}

gboolean
pa_rule_set_add_path (PaRuleSet *set, const char *path, GError **error)
{
  g_autoptr (GPtrArray) paths = pa_rule_files_find (path, NULL, error);
  return paths && pa_rule_set_add_files (set, paths, pa_rule_file_read, error);
}

void
pa_rule_set_drop_rules (PaRuleSet *set)
{
  const Table *rules = find_table (set, "rule");
  for (guint i = 0; i < rules->elements->len; i++)
    g_hash_table_add (set->dropped, (gpointer)pa_element_get (rules->elements->pdata[i], "id"));
  g_ptr_array_set_size (rules->elements, 0);
  g_hash_table_remove_all (rules->indices);
}

static const char *
suggest_rule (const PaRuleSet *set, const char *id)
{
  const GPtrArray *rules = pa_rule_set_get_elements (set, "rule");
  PaSpelling spelling = { .word = id };
  for (guint i = 0; i < rules->len; i++)
    pa_spelling_offer (&spelling, pa_element_get (g_ptr_array_index (rules, i), "id"));
  return spelling.best;
}

static void
check_superseded (PaRuleSet *set, const PaProgram *program)
{
  PaSpot spot = pa_spot_value (program->element, "supersedes");
  for (char **id = program->supersedes; *id; spot.offset += (gssize)strlen (*id++) + 1) {
    if (**id && !g_hash_table_contains (find_table (set, "rule")->indices, *id)
        && !g_hash_table_contains (set->dropped, *id)) {
      pa_mistakes_add (set->mistakes, spot, _ ("there is no rule \"%s\""), *id);
      pa_mistakes_suggest (set->mistakes, suggest_rule (set, *id));
    }
  }
}

static void
compile_rules (PaRuleSet *set)
{
  g_autoptr (GHashTable) blocks = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *elements = pa_rule_set_get_elements (set, "block");
  for (guint i = 0; i < elements->len; i++) {
    PaElement *block = g_ptr_array_index (elements, i);
    pa_element_check_attributes (block, "id", set->mistakes);
    g_hash_table_insert (blocks, (gpointer)pa_element_get (block, "id"), block);
  }
  const PaScope scope = { .arena = set->arena,
                          .families = set->families,
                          .mistakes = set->mistakes };
  elements = pa_rule_set_get_elements (set, "rule");
  for (guint i = 0; i < elements->len; i++) {
    PaRule *rule = pa_rule_load (g_ptr_array_index (elements, i), scope, blocks, set->needs);
    if (!rule)
      continue;
    g_ptr_array_add (set->rules, rule);
    for (const PaProgram *program = rule->program; program && set->needs == PA_NEED_ALL;
         program = program->next)
      check_superseded (set, program);
  }
  elements = pa_rule_set_get_elements (set, "step");
  for (guint i = 0; i < elements->len; i++)
    g_ptr_array_add (set->steps, pa_inquiry_load (elements->pdata[i], scope));
}

gboolean
pa_rule_set_finish (PaRuleSet *set, GError **error)
{
  const GPtrArray *families = pa_rule_set_get_elements (set, "family");
  for (guint i = 0; i < families->len; i++)
    pa_families_add (set->families, g_ptr_array_index (families, i), set->mistakes);
  pa_families_finish (set->families, set->mistakes);
  compile_rules (set);
  const GPtrArray *headings = pa_rule_set_get_elements (set, "heading");
  for (guint i = 0; i < headings->len; i++)
    pa_heading_check (headings->pdata[i], set->mistakes);
  const GPtrArray *complaints = pa_rule_set_get_elements (set, "complaint");
  for (guint i = 0; i < complaints->len; i++)
    pa_complaint_check (complaints->pdata[i], set->mistakes);
  const GPtrArray *terms = pa_rule_set_get_elements (set, "term");
  for (guint i = 0; i < terms->len; i++)
    g_ptr_array_add (set->terms, pa_term_load (terms->pdata[i], set->mistakes));
  if (set->check_cues)
    set->check_cues (pa_rule_set_get_elements (set, "cue"), set->mistakes);
  return pa_rule_set_take_mistakes (set, error);
}

gboolean
pa_rule_set_take_mistakes (const PaRuleSet *set, GError **error)
{
  return pa_mistakes_propagate (set->mistakes, error);
}

const GPtrArray *
pa_rule_set_get_rules (const PaRuleSet *set)
{
  return set->rules;
}

const GPtrArray *
pa_rule_set_get_terms (const PaRuleSet *set)
{
  return set->terms;
}

const GPtrArray *
pa_rule_set_get_steps (const PaRuleSet *set)
{
  return set->steps;
}

const PaFamilies *
pa_rule_set_get_families (const PaRuleSet *set)
{
  return set->families;
}

static PaRule *
find_rule (const PaRuleSet *set, const char *id, GError **error)
{
  for (guint i = 0; i < set->rules->len; i++) {
    PaRule *rule = g_ptr_array_index (set->rules, i);
    if (g_str_equal (rule->id, id))
      return rule;
  }
  g_autofree char *name = pa_text_dup_printable (id);
  const char *suggestion = suggest_rule (set, id);
  if (suggestion)
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("there is no rule \"%s\"; did you mean \"%s\"?"), name, suggestion);
  else
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("there is no rule \"%s\"; --list-rules names them all"), name);
  return NULL;
}

const PaRule *
pa_rule_set_find (const PaRuleSet *set, const char *id, GError **error)
{
  return find_rule (set, id, error);
}

gboolean
pa_rule_set_disable (PaRuleSet *set, const char *id, GError **error)
{
  PaRule *rule = find_rule (set, id, error);
  if (rule)
    rule->is_disabled = TRUE;
  return rule != NULL;
}

static gboolean
assign (PaRuleSet *set, PaRule *rule, guint index, const char *value, GError **error)
{
  PaParameter *parameter = &g_array_index (rule->parameters, PaParameter, index);
  const PaProgram *program = rule->program;
  while (index >= program->parameters->len)
    program = program->next;
  const PaVariable *variable = g_ptr_array_index (program->parameters, index);
  double number = 0;
  PaType type = PA_TYPE_NONE;
  if (!pa_expr_parse_quantity (pa_span (value), &number, &type)
      || (type != variable->type && number != 0)) {
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE, _ ("%s.%s takes a value such as %s, not \"%s\""),
                 rule->id, parameter->name, parameter->value, value);
    return FALSE;
  }
  parameter->number = number;
  parameter->value = pa_arena_copy (set->arena, pa_span (value));
  return TRUE;
}

gboolean
pa_rule_set_assign (PaRuleSet *set, const char *assignment, GError **error)
{
  g_autofree char *id = pa_text_dup_printable (assignment);
  char *name = strchr (id, '.');
  char *value = name ? strchr (name, '=') : NULL;
  if (!value) {
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("cannot set \"%s\"; write it as RULE.PARAMETER=VALUE"), id);
    return FALSE;
  }
  *name++ = *value++ = '\0';
  PaRule *rule = find_rule (set, id, error);
  if (!rule)
    return FALSE;

  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < rule->parameters->len; i++) {
    const char *other = g_array_index (rule->parameters, PaParameter, i).name;
    if (g_str_equal (other, name))
      return assign (set, rule, i, value, error);
    g_ptr_array_add (names, (gpointer)other);
  }
  g_autofree char *list = pa_dup_list (names);
  if (names->len > 0)
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("the rule %s has no parameter \"%s\"; it has %s"), id, name, list);
  else
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("the rule %s has no parameters; --disable turns it off"), id);
  return FALSE;
}
