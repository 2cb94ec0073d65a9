/* Reads headings, keys and comments:
 *
 *   # A comment; one may start with a semicolon too.
 *   [group]
 *   key = value
 */
#include "cli/ini.h"

#include "base/fail.h"
#include "base/i18n.h"

static void
clear_line (gpointer data)
{
  PaIniLine *line = data;
  g_free (line->group);
  g_free (line->key);
  g_free (line->value);
}

static PaSpan
cut_comment (PaSpan text)
{
  for (const char *p = text.start; p < text.end; p++) {
    if (*p == '#' && (p == text.start || pa_is_blank (p[-1])))
      return pa_span_strip ((PaSpan){ text.start, p });
  }
  return text;
}

char *
pa_ini_dup_uncommented (const char *value)
{
  return pa_span_dup (cut_comment (pa_span (value)));
}

gboolean
pa_ini_blame (gsize line, GError **error)
{
  /* Translators: comes before a mistake in the configuration. */
  g_prefix_error (error, _ ("line %u: "), (guint)line);
  return FALSE;
}

static gboolean
parse_heading (PaSpan text, PaIniLine *line)
{
  if (!pa_span_has_suffix (text, "]"))
    text = cut_comment (text);
  if (pa_span_take_prefix (&text, "[") && pa_span_take_suffix (&text, "]"))
    line->group = pa_span_dup (pa_span_strip (text));
  return line->group != NULL;
}

static gboolean
parse_pair (PaSpan text, PaIniLine *line)
{
  const char *equals = pa_span_find (text, "=");
  if (!equals || equals == text.start)
    return FALSE;
  line->key = pa_span_dup (pa_span_strip ((PaSpan){ text.start, equals }));
  line->value = pa_span_dup (pa_span_strip ((PaSpan){ equals + 1, text.end }));
  return TRUE;
}

/* A line that is not understood is not quoted: the file may be anything. */
GArray *
pa_ini_parse (const PaInput *input, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (PaIniLine));
  g_array_set_clear_func (lines, clear_line);
  g_autofree char *whole = pa_span_dup (pa_input_get_text (input));
  g_auto (GStrv) texts = g_regex_split_simple ("\\r*\\n|\\r", whole, G_REGEX_RAW, 0);
  for (gsize number = 1; texts[number - 1]; number++) {
    PaSpan text = pa_span_strip (pa_span (texts[number - 1]));
    PaIniLine line = { .line = number };
    if (pa_span_is_empty (text) || pa_is_one_of (*text.start, "#;"))
      continue;
    if (!parse_heading (text, &line) && !(lines->len > 0 && parse_pair (text, &line))) {
      pa_fail (error, PA_ERROR_USAGE,
               _ ("Write lines of KEY=VALUE under a heading such as [profadvise]."));
      pa_ini_blame (number, error);
      return NULL;
    }
    g_array_append_val (lines, line);
  }
  return g_steal_pointer (&lines);
}
