/* Follows values backwards, through variables, inlined parameters and the results of calls. */
#include "source/flow.h"

#include "source/declarator.h"
#include "source/lookup.h"
#include "source/loop.h"

enum { MOST_COPIES = 6, MOST_MAKERS = 24 };

const PaCode *
pa_code_get_receiver (const PaCode *code)
{
  return pa_code_is (code, "init_declarator") ? pa_declarator_get_name (code)
                                              : pa_code_get_target (code);
}

const PaCode *
pa_code_get_received (const PaCode *code)
{
  if (pa_code_is (code, "init_declarator"))
    return pa_code_unwrap (pa_code_get (code, "value"));
  return pa_code_is (pa_code_get (code, "operator"), "=")
             ? pa_code_unwrap (pa_code_get (code, "right"))
             : NULL;
}

const PaCode *
pa_code_find_counterpart (const PaCode *item, const PaCode *from, const PaCode *to)
{
  g_autoptr (GPtrArray) these = pa_code_dup_arguments (from);
  g_autoptr (GPtrArray) those = pa_code_dup_arguments (to);
  guint place;
  return g_ptr_array_find (these, item, &place) && place < those->len ? those->pdata[place] : NULL;
}

const PaCode *
pa_code_find_argument (const PaIndex *index, const PaCode *name)
{
  const PaCode *function = pa_code_get_function (name);
  if (!function || !function->called_at || !pa_code_is (name, "identifier"))
    return NULL;
  const PaCode *declared = pa_lookup_declared (index, name);
  const PaCode *parameter = pa_declarator_get_statement (declared);
  return pa_code_unwrap (pa_code_find_counterpart (parameter, function, function->called_at));
}

const PaCode *
pa_code_find_given (const PaIndex *index, const PaCode *code)
{
  for (const PaCode *argument; (argument = pa_code_find_argument (index, code));)
    code = argument;
  return code;
}

const PaCode *
pa_code_find_parameter (const PaIndex *index, const PaCode *argument)
{
  const PaCode *call =
      pa_code_is (argument->parent, "argument_list") ? argument->parent->parent : NULL;
  const PaCode *parameter =
      pa_code_find_counterpart (argument, call, pa_lookup_callee (index, call));
  return parameter ? pa_code_get_name (parameter) : NULL;
}

/* What sets NAME before PLACE, in the order written, from the last that ignores its old value. */
static GPtrArray *
dup_settings (const PaCode *name, const PaCode *place)
{
  GPtrArray *settings = g_ptr_array_new ();
  const PaCode *function = pa_code_get_function (place);
  for (const PaCode *code = function; code && code->text.start < place->text.start;
       code = pa_code_step_own (code, function)) {
    const PaCode *receiver = pa_code_get_receiver (code);
    if (!receiver || code->text.end > place->text.start || !pa_code_is_alike (receiver, name))
      continue;
    if (pa_code_get_received (code))
      g_ptr_array_set_size (settings, 0);
    g_ptr_array_add (settings, (gpointer)code);
  }
  return settings;
}

const PaCode *
pa_code_find_value (const PaIndex *index, const PaCode *code, const PaCode *place)
{
  for (guint i = 0; i < MOST_COPIES && pa_code_is (code, "identifier"); i++) {
    g_autoptr (GPtrArray) settings = dup_settings (code, place);
    const PaCode *value = settings->len > 0 ? pa_code_get_received (settings->pdata[0])
                                            : pa_code_find_argument (index, code);
    if (!value)
      break;
    place = code = value;
  }
  return code;
}

static void
add_maker (GPtrArray *makers, const PaCode *code)
{
  if (code && makers->len < MOST_MAKERS && !g_ptr_array_find (makers, code, NULL))
    g_ptr_array_add (makers, (gpointer)code);
}

static void
add_settings (GPtrArray *makers, const PaCode *name)
{
  g_autoptr (GPtrArray) settings = dup_settings (name, name);
  for (guint i = settings->len; i-- > 0;) {
    const PaCode *value = pa_code_get_received (settings->pdata[i]);
    add_maker (makers, value ? value : settings->pdata[i]);
  }
}

static void
add_results (GPtrArray *makers, const PaCode *function)
{
  for (const PaCode *code = function; code; code = pa_code_step_own (code, function)) {
    if (pa_code_is (code, "return_statement"))
      add_maker (makers, pa_code_unwrap (pa_code_get_first (code)));
  }
}

GPtrArray *
pa_code_dup_makers (const PaIndex *index, const PaCode *root)
{
  GPtrArray *makers = g_ptr_array_new ();
  add_maker (makers, root);
  for (guint i = 0; i < makers->len; i++) {
    for (const PaCode *code = makers->pdata[i]; code;
         code = pa_code_step_own (code, makers->pdata[i])) {
      if (pa_code_is (code, "identifier"))
        add_settings (makers, code);
      else
        add_results (makers, code->inlined ? code->inlined : pa_lookup_callee (index, code));
    }
  }
  return makers;
}

gboolean
pa_code_can_follow (const PaCode *later, const PaCode *earlier)
{
  if (pa_code_get_function (later) != pa_code_get_function (earlier)
      || later->text.start < earlier->text.end)
    return FALSE;
  for (; !pa_code_contains (earlier->parent, later); earlier = earlier->parent) {
    if (pa_code_ends_in (earlier->parent, "return_statement"))
      return FALSE;
  }
  return !pa_code_has_field (earlier, "consequence") && !pa_code_is (earlier, "case_statement");
}

gboolean
pa_code_is_conditional (const PaCode *code)
{
  while (code && !pa_code_has_field (code, "consequence")
         && !pa_code_has_field (code, "alternative") && !pa_code_is (code, "case_statement"))
    code = pa_code_get_outer (code);
  return code != NULL;
}
