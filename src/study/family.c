/* Reads and indexes the families.
 *
 *   <family id="free">
 *     <names>free, operator delete*</names>
 *     <words>dealloc</words>
 *     <except family="kernel"/>
 *   </family>
 */
#include "study/family-private.h"

#include "base/i18n.h"
#include "base/spelling.h"
#include "base/text.h"
#include "study/symbol.h"
#include "xml/check.h"

static const char *const ASPECT_ELEMENTS[PA_N_ASPECTS] = { "names",       "full-names", "words",
                                                           "scope-words", "objects",    "files" };
static const char *const LINK_ELEMENTS[PA_N_LINK_KINDS] = { "include", "beneath", "only",
                                                            "except" };
static const char CHILDREN[] =
    "names full-names words scope-words objects files marked include beneath only except";

PaFamilies *
pa_families_new (void)
{
  PaFamilies *families = g_new0 (PaFamilies, 1);
  families->families = g_array_new (FALSE, FALSE, sizeof (PaFamily));
  families->numbers = g_hash_table_new (g_str_hash, g_str_equal);
  families->order = g_array_new (FALSE, FALSE, sizeof (guint));
  families->arena = pa_arena_new ();
  for (guint i = 0; i < PA_N_ASPECTS; i++)
    families->patterns[i] = pa_patterns_new ();
  return families;
}

void
pa_families_free (PaFamilies *families)
{
  if (!families)
    return;
  for (guint i = 0; i < families->families->len; i++)
    g_array_unref (pa_families_get (families, i)->links);
  for (guint i = 0; i < PA_N_ASPECTS; i++)
    pa_patterns_free (families->patterns[i]);
  g_array_unref (families->families);
  g_array_unref (families->order);
  g_hash_table_unref (families->numbers);
  pa_arena_free (families->arena);
  g_free (families);
}

guint
pa_families_get_count (const PaFamilies *families)
{
  return families->families->len;
}

gboolean
pa_families_find (const PaFamilies *families, const char *id, guint *family)
{
  gpointer number;
  if (!g_hash_table_lookup_extended (families->numbers, id, NULL, &number))
    return FALSE;
  if (family)
    *family = GPOINTER_TO_UINT (number);
  return TRUE;
}

const char *
pa_families_suggest (const PaFamilies *families, const char *id)
{
  PaSpelling spelling = { .word = id };
  for (guint i = 0; i < families->families->len; i++)
    pa_spelling_offer (&spelling, pa_families_get (families, i)->id);
  return spelling.best;
}

void
pa_families_add (PaFamilies *families, const PaElement *element, PaMistakes *mistakes)
{
  pa_element_check_attributes (element, "id role", mistakes);
  pa_element_check_children (element, CHILDREN, mistakes);
  const char *id = pa_element_require (element, "id", mistakes);
  if (!id)
    return;
  guint number = families->families->len;
  if (!pa_families_find (families, id, &number)) {
    PaFamily added = { .id = id, .links = g_array_new (FALSE, FALSE, sizeof (PaLink)) };
    g_array_append_val (families->families, added);
    g_hash_table_insert (families->numbers, (gpointer)id, GUINT_TO_POINTER (number));
  }
  PaFamily *family = pa_families_get (families, number);
  family->element = element;
  family->roles =
      pa_element_choose_many (element, "role", "library profiler startup entry", mistakes);
}

static PaSpot
get_spot_in_text (const PaElement *element, const char *position)
{
  return (PaSpot){ element, NULL, position - element->text };
}

/* A phrase is the pattern for a name's words from one of them on. */
static void
add_phrase (PaFamilies *families, PaAspect aspect, PaSpan phrase, guint number)
{
  g_autoptr (GString) words = g_string_new (NULL);
  pa_symbol_append_words (words, phrase);
  g_string_append_c (words, '*');
  const char *copy = pa_arena_copy (families->arena, pa_span (words->str));
  pa_patterns_add (families->patterns[aspect], pa_span (copy), number);
}

static gboolean
is_phrase (PaSpan text)
{
  for (const char *p = text.start; p < text.end; p++)
    if (g_ascii_ispunct (*p) && *p != '_')
      return FALSE;
  return strspn (text.start, "_") < pa_span_length (text);
}

static void
read_list (PaFamilies *families, guint number, const PaElement *list, PaAspect aspect,
           PaMistakes *mistakes)
{
  gboolean has_words = aspect == PA_ASPECT_WORD || aspect == PA_ASPECT_SCOPE_WORD;
  pa_element_check_attributes (list, "", mistakes);
  pa_element_check_children (list, "", mistakes);
  for (const char *p = list->text; *(p += strspn (p, ", \t\f\r\n"));) {
    PaSpan item = { p, p + strcspn (p, has_words ? ", \t\r\n" : ",\r\n") };
    p = item.end;
    if (!has_words)
      pa_patterns_add (families->patterns[aspect], pa_span_strip (item), number);
    else if (is_phrase (item))
      add_phrase (families, aspect, item, number);
    else
      pa_mistakes_add (mistakes, get_spot_in_text (list, item.start),
                       _ ("a word holds only letters, digits and _; put a pattern in <names>"));
  }
}

static void
read_link (PaFamilies *families, PaFamily *family, const PaElement *element, PaLinkKind kind,
           PaMistakes *mistakes)
{
  pa_element_check_attributes (element, "family", mistakes);
  pa_element_check_children (element, "", mistakes);
  const char *id = pa_element_require (element, "family", mistakes);
  if (!id)
    return;
  PaLink link = { .kind = kind, .element = element };
  if (pa_families_find (families, id, &link.family)) {
    g_array_append_val (family->links, link);
    return;
  }
  pa_mistakes_add (mistakes, pa_spot_value (element, "family"), _ ("there is no family \"%s\""),
                   id);
  pa_mistakes_suggest (mistakes, pa_families_suggest (families, id));
}

static guint
read_marks (const PaElement *element, PaMistakes *mistakes)
{
  pa_element_check_attributes (element, "as", mistakes);
  pa_element_check_children (element, "", mistakes);
  pa_element_require (element, "as", mistakes);
  return pa_element_choose_many (element, "as", "kernel inlined unresolved instrumented", mistakes);
}

static void
read_family (PaFamilies *families, guint number, PaMistakes *mistakes)
{
  PaFamily *family = pa_families_get (families, number);
  const char *stray = family->element->text + strspn (family->element->text, " \t\r\n");
  if (*stray)
    pa_mistakes_add (mistakes, pa_spot_element (family->element),
                     _ ("a family's symbols belong inside <names>"));
  for (const PaElement *child = family->element->children; child; child = child->next) {
    for (PaAspect aspect = 0; aspect < PA_N_ASPECTS; aspect++)
      if (pa_element_is (child, ASPECT_ELEMENTS[aspect]))
        read_list (families, number, child, aspect, mistakes);
    for (PaLinkKind kind = 0; kind < PA_N_LINK_KINDS; kind++)
      if (pa_element_is (child, LINK_ELEMENTS[kind]))
        read_link (families, family, child, kind, mistakes);
    if (pa_element_is (child, "marked"))
      family->marks |= read_marks (child, mistakes);
  }
}

typedef struct {
  enum { UNSEEN, OPEN, ORDERED } state;
  guint next_link;
  guint parent;
} Visit;

/* Depth first, where each visit remembers the one to go back to. */
static void
order_from (PaFamilies *families, guint root, Visit *visits, PaMistakes *mistakes)
{
  for (guint number = root; visits[root].state != ORDERED;) {
    const PaFamily *family = pa_families_get (families, number);
    Visit *visit = &visits[number];
    visit->state = OPEN;
    if (visit->next_link == family->links->len) {
      visit->state = ORDERED;
      g_array_append_val (families->order, number);
      number = visit->parent;
      continue;
    }
    const PaLink *link = &g_array_index (family->links, PaLink, visit->next_link++);
    if (visits[link->family].state == OPEN) {
      pa_mistakes_add (mistakes, pa_spot_value (link->element, "family"),
                       _ ("the family \"%s\" is defined in terms of itself"), family->id);
    } else if (visits[link->family].state == UNSEEN) {
      visits[link->family].parent = number;
      number = link->family;
    }
  }
}

void
pa_families_finish (PaFamilies *families, PaMistakes *mistakes)
{
  guint count = families->families->len;
  for (guint i = 0; i < count; i++)
    read_family (families, i, mistakes);
  g_autofree Visit *visits = g_new0 (Visit, count);
  for (guint i = 0; i < count; i++)
    order_from (families, i, visits, mistakes);
}
