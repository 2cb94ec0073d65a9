/* An example holds its reports, or takes an earlier example's and changes them:
 *
 *   <example name="base" fires="yes" severity="high">…<fact name="bound" value="2.5"/></example>
 *   <example like="base" fires="no"><change from="9.00" to="0.01"/></example>
 *   <example fires="no"><baseline>…</baseline><report>…</report></example>
 */
#include "rules/example.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "lang/expr-token.h"
#include "rules/rule.h"
#include "xml/check.h"

/* The earlier example that EXAMPLE is like, or NULL. */
static const PaElement *
find_model (const PaElement *rule, const PaElement *example, PaSpelling *spelling)
{
  spelling->word = pa_element_get (example, "like");
  for (const PaElement *other = rule->children; spelling->word && other != example;
       other = other->next) {
    const char *name = pa_element_is (other, "example") ? pa_element_get (other, "name") : NULL;
    if (name && g_str_equal (name, spelling->word))
      return other;
  }
  for (const PaElement *other = rule->children; spelling->word && other != example;
       other = other->next) {
    if (pa_element_is (other, "example") && pa_element_get (other, "name"))
      pa_spelling_offer (spelling, pa_element_get (other, "name"));
  }
  return NULL;
}

static void
check_fact (const PaElement *fact, PaMistakes *mistakes)
{
  pa_element_check_attributes (fact, "name value", mistakes);
  pa_element_require (fact, "name", mistakes);
  const char *value = pa_element_require (fact, "value", mistakes);
  double number = 0;
  PaType type = PA_TYPE_NONE;
  if (value && !g_str_equal (value, "unknown")
      && !pa_expr_parse_quantity (pa_span (value), &number, &type))
    pa_mistakes_add (mistakes, pa_spot_value (fact, "value"),
                     _ ("expected a number, with no unit or one of: %s"), PA_UNIT_SUFFIXES);
}

static void
check_change (const PaElement *change, PaMistakes *mistakes)
{
  pa_element_check_attributes (change, "from to in", mistakes);
  pa_element_require (change, "from", mistakes);
  pa_element_choose (change, "in", "baseline report", 0, mistakes);
}

void
pa_example_check (const PaElement *rule, const PaElement *example, PaMistakes *mistakes)
{
  /* Only a finding has a case, a severity, a text and facts. */
  gboolean fires = !pa_element_require (example, "fires", mistakes)
                   || pa_element_choose (example, "fires", "no yes", TRUE, mistakes);
  pa_element_check_attributes (
      example,
      fires ? "name like sizes stale parser fires subject case severity says lacks points-at"
            : "name like sizes stale fires subject",
      mistakes);
  pa_element_check_children (example,
                             fires ? "baseline report source diff change fact"
                                   : "baseline report source diff change",
                             mistakes);
  pa_element_choose (example, "severity", PA_SEVERITY_NAMES, 0, mistakes);
  pa_element_choose (example, "stale", "no yes", 0, mistakes);
  PaSpelling spelling = { 0 };
  if (!find_model (rule, example, &spelling) && spelling.word) {
    pa_mistakes_add (mistakes, pa_spot_value (example, "like"),
                     _ ("no earlier example of this rule is named \"%s\""), spelling.word);
    pa_mistakes_suggest (mistakes, spelling.best);
  }
  for (const PaElement *part = example->children; part; part = part->next) {
    if (pa_element_is (part, "fact"))
      check_fact (part, mistakes);
    else if (pa_element_is (part, "change"))
      check_change (part, mistakes);
  }
}

static void
add_report (PaExampleInput *input, const PaElement *element)
{
  PaExampleReport report = { pa_element_dup_verbatim (element), pa_element_is (element, "baseline"),
                             !pa_element_is (element, "source") ? NULL
                             : pa_element_get (element, "file") ? pa_element_get (element, "file")
                                                                : "example.cc",
                             pa_element_is (element, "diff") };
  g_array_append_val (input->reports, report);
}

static void
apply_change (const PaExampleInput *input, const PaElement *change, PaMistakes *mistakes)
{
  const char *to = pa_element_get (change, "to");
  const char *in = pa_element_get (change, "in");
  guint count = 0;
  for (guint i = 0; i < input->reports->len; i++) {
    PaExampleReport *report = &g_array_index (input->reports, PaExampleReport, i);
    if (in && report->is_baseline != g_str_equal (in, "baseline"))
      continue;
    g_autofree char *before = report->text;
    GString *text = g_string_new (before);
    count += g_string_replace (text, pa_element_get (change, "from"), to ? to : "", 0);
    report->text = g_string_free (text, FALSE);
  }
  if (count == 0)
    pa_mistakes_add (mistakes, pa_spot_value (change, "from"), "%s",
                     _ ("the example has no such text"));
}

static GArray *
read_sizes (const char *text)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (double));
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  for (char **word = words; *word; word++) {
    double size = g_ascii_strtod (*word, NULL);
    g_array_append_val (sizes, size);
  }
  return sizes;
}

static void
apply_example (PaExampleInput *input, const PaElement *example, PaMistakes *mistakes)
{
  if (!pa_element_get (example, "like") && !pa_element_find_child (example, "baseline")
      && !pa_element_find_child (example, "report"))
    add_report (input, example);
  for (const PaElement *part = example->children; part; part = part->next) {
    if (pa_element_is (part, "change"))
      apply_change (input, part, mistakes);
    else if (!pa_element_is (part, "fact"))
      add_report (input, part);
  }
  input->is_stale |= g_strcmp0 (pa_element_get (example, "stale"), "yes") == 0;
  if (pa_element_get (example, "sizes")) {
    g_clear_pointer (&input->sizes, g_array_unref);
    input->sizes = read_sizes (pa_element_get (example, "sizes"));
  }
}

static void
clear_report (gpointer report)
{
  g_free (((PaExampleReport *)report)->text);
}

PaExampleInput
pa_example_read (const PaElement *rule, const PaElement *example, PaMistakes *mistakes)
{
  g_autoptr (GPtrArray) chain = g_ptr_array_new ();
  for (; example; example = find_model (rule, example, &(PaSpelling){ 0 }))
    g_ptr_array_add (chain, (gpointer)example);
  PaExampleInput input = { g_array_new (FALSE, FALSE, sizeof (PaExampleReport)), NULL, FALSE };
  g_array_set_clear_func (input.reports, clear_report);
  for (guint i = chain->len; i-- > 0;)
    apply_example (&input, chain->pdata[i], mistakes);
  return input;
}

void
pa_example_input_clear (PaExampleInput *input)
{
  g_array_unref (input->reports);
  g_clear_pointer (&input->sizes, g_array_unref);
}
