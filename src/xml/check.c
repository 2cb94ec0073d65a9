/* Looks names up among those that are allowed, and suggests one where that fails. */
#include "xml/check.h"

#include "base/i18n.h"
#include "base/spelling.h"

static int
find_choice (const char *choices, PaSpan word)
{
  for (int i = 0; *choices; i++) {
    const char *at = word.start;
    for (; at < word.end && *choices == *at && *at != ' '; at++)
      choices++;
    if (at == word.end && (*choices == ' ' || *choices == '\0'))
      return i;
    while (*choices && *choices++ != ' ')
      continue;
  }
  return -1;
}

static void
suggest_choice (PaMistakes *mistakes, const char *word, const char *choices)
{
  g_auto (GStrv) names = g_strsplit (choices, " ", -1);
  PaSpelling spelling = { .word = word };
  for (char **name = names; *name; name++)
    pa_spelling_offer (&spelling, *name);
  pa_mistakes_suggest (mistakes, spelling.best);
  if (!spelling.best && *choices) {
    g_autofree char *list = g_strjoinv (", ", names);
    g_autofree char *hint = g_strdup_printf (_ ("use one of: %s"), list);
    pa_mistakes_add_hint (mistakes, hint);
  }
}

void
pa_element_check_attributes (const PaElement *element, const char *allowed, PaMistakes *mistakes)
{
  for (const char *const *name = element->attributes; *name; name += 2) {
    if (find_choice (allowed, pa_span (*name)) < 0) {
      pa_mistakes_add (mistakes, (PaSpot){ element, *name, -1 }, _ ("<%s> has no attribute \"%s\""),
                       element->name, *name);
      suggest_choice (mistakes, *name, allowed);
    }
  }
}

void
pa_element_check_children (const PaElement *element, const char *allowed, PaMistakes *mistakes)
{
  for (const PaElement *child = element->children; child; child = child->next) {
    if (find_choice (allowed, pa_span (child->name)) < 0) {
      pa_mistakes_add (mistakes, pa_spot_element (child), _ ("<%s> cannot stand inside <%s>"),
                       child->name, element->name);
      suggest_choice (mistakes, child->name, allowed);
    }
  }
}

const char *
pa_element_require (const PaElement *element, const char *attribute, PaMistakes *mistakes)
{
  const char *value = pa_element_get (element, attribute);
  if (value && *value)
    return value;
  pa_mistakes_add (mistakes, pa_spot_element (element), _ ("<%s> needs the attribute \"%s\""),
                   element->name, attribute);
  return NULL;
}

static int
choose (PaSpot spot, PaSpan word, const char *choices, PaMistakes *mistakes)
{
  int choice = find_choice (choices, word);
  if (choice < 0) {
    g_autofree char *text = pa_span_dup (word);
    pa_mistakes_add (mistakes, spot, _ ("\"%s\" is not a value of \"%s\""), text, spot.attribute);
    suggest_choice (mistakes, text, choices);
  }
  return choice;
}

int
pa_element_choose (const PaElement *element, const char *attribute, const char *choices,
                   int fallback, PaMistakes *mistakes)
{
  const char *value = pa_element_get (element, attribute);
  int choice =
      value ? choose (pa_spot_value (element, attribute), pa_span (value), choices, mistakes) : -1;
  return choice < 0 ? fallback : choice;
}

guint
pa_element_choose_many (const PaElement *element, const char *attribute, const char *choices,
                        PaMistakes *mistakes)
{
  const char *value = pa_element_get (element, attribute);
  PaSpan rest = pa_span (value ? value : "");
  guint chosen = 0;
  for (PaSpan word; !pa_span_is_empty (word = pa_span_take_token (&rest));) {
    int choice =
        choose ((PaSpot){ element, attribute, word.start - value }, word, choices, mistakes);
    if (choice >= 0)
      chosen |= 1U << choice;
  }
  return chosen;
}
