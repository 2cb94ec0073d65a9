/* Goes from parameters to arguments, and from members to objects, one call at a time. */
#include "study/arguments.h"

#include "source/access.h"
#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "study/call-sites.h"

enum { MOST_STEPS = 12 };

static const PaCode *
find_call (PaStudy *study, const PaCode *function)
{
  if (function->called_at)
    return function->called_at;
  const GPtrArray *sites = pa_study_get_call_sites (study, function);
  return sites->len > 0 ? sites->pdata[0] : NULL;
}

/* One step towards the caller. It gives CODE itself where that outlives every call. */
static const PaCode *
step_out (PaStudy *study, const PaCode *code)
{
  const PaCode *root = pa_access_get_root (code);
  const PaCode *function = pa_code_get_function (root);
  const PaCode *name = pa_lookup_declared (pa_study_get_index (study), root);
  const PaCode *statement = pa_declarator_get_statement (name);
  const PaCode *site = function ? find_call (study, function) : NULL;
  if (pa_code_is (root, "this") || pa_code_is (statement, "field_declaration")) {
    const PaCode *object = pa_code_get (pa_code_get (site, "function"), "argument");
    return object ? object : code;
  }
  if (!statement || !pa_code_get_function (statement)
      || pa_code_find_child (statement, "storage_class_specifier"))
    return pa_code_is (root, "call_expression") ? NULL : code;
  if (pa_code_is (statement->parent, "parameter_list"))
    return pa_code_unwrap (pa_code_find_counterpart (statement, function, site));
  const PaCode *value = pa_code_find_value (pa_study_get_index (study), root, root);
  gboolean is_alias = pa_declarator_has (name, "pointer_declarator")
                      || pa_declarator_has (name, "reference_declarator");
  return is_alias && value != root ? value : NULL;
}

const PaCode *
pa_study_find_passed (PaStudy *study, const PaCode *code, const PaCode *place)
{
  const PaCode *home = pa_code_get_function (place);
  for (guint i = 0; i < MOST_STEPS && code && pa_code_get_function (code) != home; i++)
    code = step_out (study, code);
  return code;
}
