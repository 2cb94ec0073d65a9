/* Which measurement a finding calls for is data:
 *
 *   <step id="leaks" profilers="memcheck" when="grows">
 *     <let name="grows">any(f.rule == 'heap-growth' for f in profile.findings)</let>
 *     <why>The heap keeps growing, so the next run shows whether its blocks are lost.</why>
 *   </step>
 */
#include "rules/step.h"

#include "base/i18n.h"
#include "xml/check.h"

PaInquiry *
pa_inquiry_load (const PaElement *step, PaScope scope)
{
  const char *profilers = pa_element_get (step, "profilers"), *when = pa_element_get (step, "when");
  const PaElement *why = pa_element_find_child (step, "why");
  pa_element_check_attributes (step, "id profilers when", scope.mistakes);
  pa_element_check_children (step, "let why", scope.mistakes);
  PaInquiry *inquiry = g_new0 (PaInquiry, 1);
  inquiry->id = pa_element_get (step, "id");
  inquiry->profilers = g_strsplit (profilers ? profilers : "", " ", -1);
  inquiry->profile = pa_scope_declare (&scope, "profile", PA_TYPE_PROFILE);
  for (const PaElement *part = step->children; part; part = part->next) {
    if (pa_element_is (part, "let"))
      pa_scope_add_let (&scope, part);
  }
  if (when)
    inquiry->when = pa_expr_parse_condition (&scope, pa_spot_value (step, "when"), pa_span (when));
  if (why)
    inquiry->why = pa_template_compile (&scope, why);
  else
    pa_mistakes_add (scope.mistakes, pa_spot_element (step), "%s", _ ("a step needs a <why>"));
  inquiry->n_slots = scope.n_slots;
  return inquiry;
}

void
pa_inquiry_free (PaInquiry *inquiry)
{
  g_strfreev (inquiry->profilers);
  g_free (inquiry);
}
