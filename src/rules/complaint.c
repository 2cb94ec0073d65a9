/* Finds a profiler's own message in a text. The messages are data:
 *
 *   <complaint id="gprof-no-symbols">
 *     <says>gprof: file * has no symbols</says>
 *     <why>The program was stripped.</why>
 *     <try>Link it without -s:</try>
 *     <run>cc -pg program.c</run>
 *   </complaint>
 */
#include "rules/complaint.h"

#include "base/i18n.h"
#include "base/text.h"
#include "xml/check.h"

/* A message is a short line, near the end of whatever the program itself printed. */
enum { LONGEST_LINE = 400, MOST_BYTES_SEARCHED = 256 * 1024 };

void
pa_complaint_check (const PaElement *complaint, PaMistakes *mistakes)
{
  pa_element_check_attributes (complaint, "id fallback", mistakes);
  pa_element_choose (complaint, "fallback", "no yes", 0, mistakes);
  pa_element_check_children (complaint, "says why try run", mistakes);
  if (!pa_element_find_child (complaint, "says") || !pa_element_find_child (complaint, "why")
      || !pa_element_find_child (complaint, "try"))
    pa_mistakes_add (mistakes, pa_spot_element (complaint), "%s",
                     _ ("a complaint needs <says>, <why> and <try>"));
}

typedef struct {
  const PaElement *complaint;
  GPatternSpec *pattern;
} Saying;

static void
clear_saying (gpointer data)
{
  g_pattern_spec_free (((Saying *)data)->pattern);
}

static void
add_sayings (GArray *sayings, const PaElement *complaint)
{
  for (const PaElement *child = complaint->children; child; child = child->next) {
    if (!pa_element_is (child, "says"))
      continue;
    g_autofree char *words = pa_element_dup_prose (child);
    g_autofree char *glob =
        *words == '^' ? g_strconcat (words + 1, "*", NULL) : g_strconcat ("*", words, "*", NULL);
    Saying saying = { complaint, g_pattern_spec_new (glob) };
    g_array_append_val (sayings, saying);
  }
}

static const PaElement *
match_line (const GArray *sayings, PaSpan line)
{
  g_autofree char *text = g_utf8_make_valid (line.start, (gssize)pa_span_length (line));
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  for (guint i = 0; i < sayings->len; i++) {
    const Saying *saying = &g_array_index (sayings, Saying, i);
    if (g_pattern_match_string (saying->pattern, plain))
      return saying->complaint;
  }
  return NULL;
}

/* The first message is the cause of the rest. A fallback counts only where there is no other. */
static const PaElement *
find_complaint (const GArray *sayings, PaSpan text, PaSpan *found)
{
  const PaElement *fallback = NULL;
  while (!pa_span_is_empty (text)) {
    const char *end = pa_span_find (text, "\n");
    PaSpan line = { text.start, end ? end : text.end };
    text.start = end ? end + 1 : text.end;
    pa_span_take_suffix (&line, "\r");
    line = pa_span_strip (line);
    const PaElement *complaint =
        pa_span_length (line) <= LONGEST_LINE ? match_line (sayings, line) : NULL;
    if (!complaint)
      continue;
    *found = line;
    if (g_strcmp0 (pa_element_get (complaint, "fallback"), "yes") != 0)
      return complaint;
    fallback = complaint;
  }
  return fallback;
}

static void
append_sentences (GString *out, const PaElement *complaint, const char *name)
{
  g_autofree char *prose = pa_element_dup_prose (pa_element_find_child (complaint, name));
  pa_text_append_sentence (out, _ (prose));
}

static char *
dup_explanation (const PaElement *complaint)
{
  GString *out = g_string_new (NULL);
  append_sentences (out, complaint, "why");
  append_sentences (out, complaint, "try");
  const PaElement *run = pa_element_find_child (complaint, "run");
  g_autofree char *commands = run ? pa_element_dup_verbatim (run) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (commands), "\n", -1);
  for (gsize i = 0; lines[i]; i++)
    g_string_append_printf (out, "\n  %s", lines[i]);
  return g_string_free (out, FALSE);
}

static PaSpan
get_searched_end (PaSpan text)
{
  return (PaSpan){ text.end - MIN (pa_span_length (text), MOST_BYTES_SEARCHED), text.end };
}

char *
pa_complaints_dup_explanation (const GPtrArray *complaints, PaSpan text, PaSpan *line)
{
  g_autoptr (GArray) sayings = g_array_new (FALSE, FALSE, sizeof (Saying));
  g_array_set_clear_func (sayings, clear_saying);
  for (guint i = 0; i < complaints->len; i++)
    add_sayings (sayings, complaints->pdata[i]);
  const PaElement *complaint = find_complaint (sayings, get_searched_end (text), line);
  /* The first line of a long text may say what it is. */
  text.end = pa_span_find (text, "\n");
  if (!complaint && text.end)
    complaint = find_complaint (sayings, get_searched_end (text), line);
  return complaint ? dup_explanation (complaint) : NULL;
}
