/* Compiles and fills in sentences. A placeholder is a name and properties, so that msgfmt can check
 * that a translation keeps it. */
#include "lang/template.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/name.h"
#include "study/naming.h"

typedef struct Placeholder {
  const char *name;
  const PaExpr *expr;
  const struct Placeholder *next;
} Placeholder;

struct PaTemplate {
  const PaElement *element;
  const Placeholder *placeholders;
};

/* Cuts the text before the next placeholder off REST, appending it to OUT if there is one, and then
 * the placeholder, whose name it gives. A lone brace stops it, and is left in REST. */
static gboolean
take_placeholder (PaSpan *rest, GString *out, PaSpan *name)
{
  for (;;) {
    const char *brace = rest->start + strcspn (rest->start, "{}");
    gboolean is_doubled = *brace && brace[1] == *brace;
    if (out)
      g_string_append_len (out, rest->start, brace - rest->start + is_doubled);
    rest->start = is_doubled ? brace + 2 : brace;
    if (!is_doubled)
      break;
  }
  if (*rest->start != '{')
    return FALSE;
  *name = (PaSpan){ rest->start + 1, rest->start + 1 };
  while (pa_is_name_char (*name->end) || *name->end == '.')
    name->end++;
  if (*name->end != '}')
    return FALSE;
  rest->start = name->end + 1;
  return TRUE;
}

static gboolean
can_show (PaType type)
{
  PaType item = pa_type_get_item (type);
  return pa_type_is_number (item) || item == PA_TYPE_LINE || item == PA_TYPE_TEXT
         || item == PA_TYPE_FUNCTION || item == PA_TYPE_CODE || item == PA_TYPE_OWN;
}

const PaTemplate *
pa_template_compile (PaScope *scope, const PaElement *element)
{
  PaTemplate *template = pa_arena_new0 (scope->arena, PaTemplate);
  template->element = element;
  PaSpan rest = pa_span (element->text);
  for (PaSpan name; take_placeholder (&rest, NULL, &name);) {
    PaSpot spot = { element, NULL, name.start - element->text };
    const PaExpr *expr = pa_expr_parse (scope, spot, name);
    if (expr && !can_show (expr->type))
      pa_mistakes_add (scope->mistakes, spot,
                       _ ("the type %s cannot stand in a sentence; use one of its properties"),
                       pa_type_get_name (expr->type));
    Placeholder *placeholder = pa_arena_new0 (scope->arena, Placeholder);
    *placeholder =
        (Placeholder){ pa_arena_copy (scope->arena, name), expr, template->placeholders };
    template->placeholders = placeholder;
  }
  if (!pa_span_is_empty (rest))
    pa_mistakes_add (scope->mistakes, (PaSpot){ element, NULL, rest.start - element->text }, "%s",
                     _ ("braces hold a name and its properties; define anything else with <let>, "
                        "and double a brace to show it"));
  return template;
}

void
pa_mentions_relate (const PaMentions *mentions, const PaFunction *function)
{
  if (function != mentions->subject && !g_ptr_array_find (mentions->related, function, NULL))
    g_ptr_array_add (mentions->related, (gpointer)function);
}

static void
add_fact (const PaMentions *mentions, const char *name, double value)
{
  for (guint i = 0; i < mentions->facts->len; i++) {
    if (g_str_equal (g_array_index (mentions->facts, PaFact, i).name, name))
      return;
  }
  PaFact fact = { name, value };
  g_array_append_val (mentions->facts, fact);
}

static PaFigure
show_number (PaType type, double number, const PaProfile *profile)
{
  switch (type) {
  case PA_TYPE_SHARE:
    return pa_figure_share (number);
  case PA_TYPE_COST:
    return pa_profile_figure (profile, number);
  case PA_TYPE_SECONDS:
    return pa_figure_seconds (number);
  case PA_TYPE_BYTES:
    return pa_figure_bytes (number);
  default:
    return pa_figure_number (number);
  }
}

/* A sentence has room for an expression, not for a whole loop. */
static char *
show_code (const PaCode *code)
{
  const glong most_characters = 70;
  g_autofree char *text = pa_code_dup_text (code);
  if (g_utf8_strlen (text, -1) <= most_characters)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, most_characters - 1) = '\0';
  return g_strconcat (text, "…", NULL);
}

static const PaProfile *
get_home (PaValue number, const PaMentions *mentions)
{
  return number.study ? pa_study_get_profile (number.study) : mentions->profile;
}

char *
pa_template_show_item (PaType type, PaValue value, const PaMentions *mentions)
{
  char *own = mentions->show ? mentions->show (type, value, mentions->data) : NULL;
  if (own)
    return own;
  if (type == PA_TYPE_TEXT)
    return g_strdup (value.text);
  if (type == PA_TYPE_CODE)
    return show_code (value.piece->code);
  if (type == PA_TYPE_LINE)
    return g_strdup_printf ("%zu",
                            pa_input_get_line_number (pa_study_get_profile (value.study)->input,
                                                      (PaPlace)value.number));
  if (type != PA_TYPE_FUNCTION)
    return g_strdup (show_number (type, value.number, get_home (value, mentions)).text);
  pa_mentions_relate (mentions, value.function);
  return value.study ? pa_study_dup_name (value.study, value.function)
                     : pa_name_dup_short (value.function->name);
}

static char *
show (const Placeholder *placeholder, PaFrame *frame, const PaMentions *mentions)
{
  PaType type = placeholder->expr->type;
  PaValue value = pa_expr_evaluate (placeholder->expr, frame);
  PaUnit unit = mentions->profile->unit;
  if (pa_type_is_number (type))
    add_fact (mentions, placeholder->name,
              type == PA_TYPE_COST
                  ? pa_profile_amount (get_home (value, mentions), value.number, &unit)
                  : value.number);
  if (!pa_type_is_list (type))
    return pa_template_show_item (type, value, mentions);

  /* A library's overloads and instances of a template have one short name. */
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < pa_value_get_length (value); i++) {
    g_autofree char *item =
        pa_template_show_item (pa_type_get_item (type), pa_value_get_item (value, i), mentions);
    if (pa_type_get_item (type) != PA_TYPE_FUNCTION
        || !g_ptr_array_find_with_equal_func (items, item, g_str_equal, NULL))
      g_ptr_array_add (items, g_steal_pointer (&item));
  }
  return pa_dup_list (items);
}

static gboolean
is_complete (const PaTemplate *template, PaFrame *frame)
{
  for (const Placeholder *placeholder = template->placeholders; placeholder;
       placeholder = placeholder->next) {
    PaValue value = pa_expr_evaluate (placeholder->expr, frame);
    if (!pa_value_is_known (value)
        || (pa_type_is_list (placeholder->expr->type) && pa_value_get_length (value) == 0))
      return FALSE;
  }
  return TRUE;
}

static char *
fill_in (const PaTemplate *template, const char *text, PaFrame *frame, const PaMentions *mentions)
{
  g_autoptr (GString) out = g_string_new (NULL);
  PaSpan rest = pa_span (text);
  for (PaSpan name; take_placeholder (&rest, out, &name);) {
    const Placeholder *placeholder = template->placeholders;
    while (placeholder && !pa_span_is (name, placeholder->name))
      placeholder = placeholder->next;
    g_autofree char *value = placeholder ? show (placeholder, frame, mentions) : pa_span_dup (name);
    g_string_append (out, value);
  }
  return g_strconcat (out->str, rest.start, NULL);
}

char *
pa_template_render (const PaTemplate *template, PaFrame *frame, const PaMentions *mentions)
{
  if (!is_complete (template, frame))
    return NULL;
  g_autofree char *english = pa_element_dup_prose (template->element);
  return pa_text_close_gaps (fill_in (template, pa_translate (english), frame, mentions));
}

char *
pa_template_render_code (const PaTemplate *template, PaFrame *frame, const PaMentions *mentions)
{
  g_autofree char *code = pa_element_dup_verbatim (template->element);
  return is_complete (template, frame) ? fill_in (template, code, frame, mentions) : NULL;
}
