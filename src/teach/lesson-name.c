/* --explain: the page on a rule, a term or a symbol. */
#include "base/error.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "base/text.h"
#include "teach/lesson-build.h"

static void
add_prose (PaLesson *lesson, const PaElement *element)
{
  g_autofree char *prose = pa_element_dup_prose (element);
  pa_lesson_add (lesson, PA_BLOCK_PARAGRAPH, _ (prose));
}

static void
add_explanation (PaLesson *lesson, const PaElement *explanation)
{
  for (const PaElement *child = explanation->children; child; child = child->next) {
    gboolean is_before = pa_element_is (child, "before");
    if (pa_element_is (child, "p")) {
      add_prose (lesson, child);
    } else if (is_before || pa_element_is (child, "after")) {
      /* Translators: these stand over a piece of code, before and after it was improved. */
      pa_lesson_add (lesson, PA_BLOCK_PARAGRAPH, is_before ? _ ("Before:") : _ ("After:"));
      pa_lesson_take (lesson, PA_BLOCK_CODE, pa_element_dup_verbatim (child));
    }
  }
}

static void
add_parameters (PaLesson *lesson, const PaRule *rule)
{
  const PaParameter *parameters = (const PaParameter *)rule->parameters->data;
  pa_lesson_add (lesson, PA_BLOCK_HEADING, _ ("Settings"));
  for (guint i = 0; i < rule->parameters->len; i++) {
    const char *description = parameters[i].description;
    g_autofree char *setting = g_strdup_printf ("%s = %s", parameters[i].name, parameters[i].value);
    pa_lesson_take (lesson, PA_BLOCK_ITEM,
                    description && *description
                        ? g_strdup_printf (_ ("%s: %s"), setting, _ (description))
                        : g_strdup (setting));
  }
  if (rule->parameters->len > 0) {
    pa_lesson_add (lesson, PA_BLOCK_PARAGRAPH, _ ("To change a value:"));
    pa_lesson_take (lesson, PA_BLOCK_CODE,
                    g_strdup_printf ("profadvise --set '%s.%s=%s' FILE", rule->id,
                                     parameters[0].name, parameters[0].value));
  }
  pa_lesson_add (lesson, PA_BLOCK_PARAGRAPH, _ ("To turn the rule off:"));
  pa_lesson_take (lesson, PA_BLOCK_CODE,
                  g_strdup_printf ("profadvise --disable %s FILE", rule->id));
}

static PaLesson *
explain_rule (const PaRule *rule)
{
  PaLesson *lesson = pa_lesson_new (g_strdup_printf (_ ("%s: %s"), rule->id, _ (rule->title)));
  if (rule->explanation)
    add_explanation (lesson, rule->explanation);
  if (rule->action != rule->title) {
    pa_lesson_add (lesson, PA_BLOCK_HEADING, _ ("What to do"));
    pa_lesson_add (lesson, PA_BLOCK_PARAGRAPH, _ (rule->action));
  }
  add_parameters (lesson, rule);
  return lesson;
}

static void
add_term (PaLesson *lesson, const PaTerm *term)
{
  pa_lesson_take (lesson, PA_BLOCK_PARAGRAPH, pa_term_dup_summary (term));
  add_explanation (lesson, term->element);
}

/* One word can mean different things to different profilers. */
static PaLesson *
explain_term (const PaRuleSet *rules, const PaTerm *term, const char *name)
{
  PaLesson *lesson = pa_lesson_new (pa_text_dup_printable (name));
  add_term (lesson, term);
  const GPtrArray *terms = pa_rule_set_get_terms (rules);
  for (guint i = 0; i < terms->len; i++) {
    if (terms->pdata[i] != term && pa_term_has_name (terms->pdata[i], name))
      add_term (lesson, terms->pdata[i]);
  }
  return lesson;
}

static void
fail_for_name (const PaRuleSet *rules, const char *name, GError **error)
{
  g_autofree char *shown = pa_text_dup_printable (name);
  PaSpelling spelling = { .word = shown };
  const GPtrArray *all = pa_rule_set_get_rules (rules);
  for (guint i = 0; i < all->len; i++)
    pa_spelling_offer (&spelling, ((const PaRule *)all->pdata[i])->id);
  all = pa_rule_set_get_terms (rules);
  for (guint i = 0; i < all->len; i++)
    pa_spelling_offer (&spelling, ((const PaTerm *)all->pdata[i])->id);

  const PaTerm *part = pa_term_find_in_text (rules, shown, NULL);
  const char *suggestion = spelling.best || !part ? spelling.best : part->id;
  if (suggestion)
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("There is no rule or term '%s'. Did you mean %s?"), shown, suggestion);
  else
    g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
                 _ ("There is no rule or term '%s'. --list-rules names the rules, and --line "
                    "explains a line of a report."),
                 shown);
}

PaLesson *
pa_lesson_new_for_name (const PaRuleSet *rules, const char *name, GError **error)
{
  const PaRule *rule = pa_rule_set_find (rules, name, NULL);
  if (rule)
    return explain_rule (rule);
  const PaTerm *term = pa_term_find (rules, name, NULL);
  /* As a report prints it: "<cycle 1 as a whole>", "extra-heap(B)". */
  if (!term && (*name == '<' || g_str_has_suffix (name, "(B)")) && g_utf8_validate (name, -1, NULL))
    term = pa_term_find_in_text (rules, name, NULL);
  if (term)
    return explain_term (rules, term, name);
  fail_for_name (rules, name, error);
  return NULL;
}
