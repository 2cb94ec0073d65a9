/* Reads "before" and "after" from the headings that an author gave to runs. The words are data:
 *
 *   <heading id="earlier-en" means="earlier">before, original, old</heading>
 */
#include "rules/heading.h"

#include "xml/check.h"

#define MEANINGS "earlier later other build"
/* Past this length a heading is a sentence, where "after" may mean anything. */
enum { LONGEST_PLAIN_HEADING = 20 };

void
pa_heading_check (const PaElement *heading, PaMistakes *mistakes)
{
  pa_element_check_attributes (heading, "id means", mistakes);
  if (pa_element_require (heading, "means", mistakes))
    pa_element_choose (heading, "means", MEANINGS, 0, mistakes);
}

/* In scripts without spaces, any position is the edge of a word. */
static gboolean
joins_words (gunichar c)
{
  return g_unichar_isalnum (c) && !g_unichar_iswide (c);
}

static const char *
find_word (const char *text, const char *word)
{
  for (const char *at = text; *word && (at = strstr (at, word)); at++) {
    const char *end = at + strlen (word);
    gboolean starts = at == text || !joins_words (g_utf8_get_char (g_utf8_prev_char (at)))
                      || !joins_words (g_utf8_get_char (at));
    if (starts
        && !(joins_words (g_utf8_get_char (g_utf8_prev_char (end)))
             && joins_words (g_utf8_get_char (end))))
      return at;
  }
  return NULL;
}

typedef struct {
  const char *start;
  gsize length;
  int direction; /* -1 for earlier, 1 for later */
} Hit;

static gboolean
means (const PaElement *heading, const char *meaning)
{
  return g_str_equal (pa_element_get (heading, "means"), meaning);
}

static void
search (const char *text, const PaElement *heading, Hit *best)
{
  g_autofree char *prose = pa_element_dup_prose (heading);
  g_autofree char *folded = g_utf8_casefold (prose, -1);
  g_auto (GStrv) words = g_strsplit (folded, ",", -1);
  for (char **word = words; *word; word++) {
    const char *at = find_word (text, g_strstrip (*word));
    if (at
        && (!best->start || at < best->start
            || (at == best->start && strlen (*word) > best->length)))
      *best = (Hit){ at, strlen (*word), means (heading, "later") ? 1 : -1 };
  }
}

/* From -2, surely earlier, to 2, surely later, by the first such word in LABEL. */
static int
rate (const GPtrArray *headings, const char *label)
{
  g_autofree char *text = g_utf8_casefold (label ? label : "", -1);
  Hit hit = { 0 };
  for (guint i = 0; i < headings->len && *text; i++) {
    if (means (headings->pdata[i], "earlier") || means (headings->pdata[i], "later"))
      search (text, headings->pdata[i], &hit);
  }
  if (!hit.start)
    return 0;
  gunichar next = g_utf8_get_char (pa_span_strip (pa_span (hit.start + hit.length)).start);
  gboolean stands_alone = hit.start == text && g_unichar_ispunct (next) && next != ',';
  return stands_alone || g_utf8_strlen (text, -1) <= LONGEST_PLAIN_HEADING ? 2 * hit.direction
                                                                           : hit.direction;
}

gboolean
pa_headings_are_reversed (const GPtrArray *headings, const char *first, const char *last)
{
  return rate (headings, first) - rate (headings, last) >= 2;
}

gboolean
pa_headings_are_opposed (const GPtrArray *headings, const char *a, const char *b)
{
  return rate (headings, a) * rate (headings, b) <= -2;
}

gboolean
pa_headings_find (const GPtrArray *headings, const char *meaning, PaSpan text)
{
  g_autofree char *valid = g_utf8_make_valid (text.start, (gssize)pa_span_length (text));
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  Hit hit = { 0 };
  for (guint i = 0; i < headings->len && *folded; i++) {
    if (means (headings->pdata[i], meaning))
      search (folded, headings->pdata[i], &hit);
  }
  return hit.start != NULL;
}
