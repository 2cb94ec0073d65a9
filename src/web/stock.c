/* A report that is waiting gets only the rules that it calls for, and one that calls for more gets
 * them all. */
#include "web/stock.h"

#include "ask/cue.h"

static void
add_files (PaRuleSet *rules, PaSpan files)
{
  for (const char *name = files.start; name < files.end;) {
    PaSpan text = pa_span (name + strlen (name) + 1);
    g_autoptr (GBytes) bytes = g_bytes_new_static (text.start, pa_span_length (text));
    pa_rule_set_add_text (rules, name, bytes);
    name = text.end + 1;
  }
}

const PaRuleSet *
pa_stock_get (PaStock *stock, PaNeeds needs, GError **error)
{
  if (stock->rules && (needs & ~stock->needs) == 0)
    return stock->rules;
  stock->needs = stock->rules ? PA_NEED_ALL : needs | PA_NEED_QUESTIONS;
  pa_stock_clear (stock);
  g_autoptr (PaRuleSet) rules = pa_rule_set_new (pa_cues_check);
  pa_rule_set_narrow (rules, stock->needs);
  add_files (rules, stock->files);
  if (pa_rule_set_finish (rules, error))
    stock->rules = g_steal_pointer (&rules);
  return stock->rules;
}

void
pa_stock_clear (PaStock *stock)
{
  g_clear_pointer (&stock->rules, pa_rule_set_free);
}
