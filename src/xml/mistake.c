/* Words a mistake as a compiler would:
 *
 *   mine.xml:7:19: "shar" is not a property of a function
 *       7 |     <case when="f.shar > 5%" severity="low">
 *         |                   ^
 *         did you mean "share"?
 *
 * libxml2 keeps no positions for attributes, so the source is scanned again for the caret. */
#include "xml/mistake.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

enum { MOST_SHOWN = 50, CONTEXT_BYTES = 70 };

static const char *
skip_past (const char *p, const char *end, const char *marker)
{
  const char *found = pa_span_find ((PaSpan){ p, end }, marker);
  return found ? found + strlen (marker) : end;
}

/* The source from the name in the element's start tag onwards. */
static PaSpan
find_tag (PaSpan source, const PaElement *element)
{
  PaSpan rest = source;
  for (guint seen = 0; !pa_span_is_empty (rest);) {
    rest.start = skip_past (rest.start, rest.end, "<");
    if (pa_span_has_prefix (rest, "!--"))
      rest.start = skip_past (rest.start, rest.end, "-->");
    else if (pa_span_has_prefix (rest, "!["))
      rest.start = skip_past (rest.start, rest.end, "]]>");
    else if (pa_span_has_prefix (rest, "?"))
      rest.start = skip_past (rest.start, rest.end, "?>");
    else if (!pa_span_has_prefix (rest, "/") && seen++ == element->number)
      break;
  }
  return rest;
}

/* Where the attribute's name stands in TAG; without one, where the tag's content starts. */
static const char *
find_in_tag (PaSpan tag, const char *attribute)
{
  for (const char *p = tag.start; p < tag.end; p++) {
    PaSpan rest = { p + 1, tag.end };
    if (*p == '>')
      return attribute ? tag.start : p + 1;
    if (*p == '"' || *p == '\'')
      p = skip_past (p + 1, tag.end, *p == '"' ? "\"" : "'") - 1;
    else if (attribute && g_ascii_isspace (*p) && pa_span_take_prefix (&rest, attribute)
             && pa_span_has_prefix (pa_span_strip (rest), "="))
      return p + 1;
  }
  return tag.start;
}

/* Moves over the source of COUNT decoded bytes. */
static const char *
skip_decoded (PaSpan rest, gssize count)
{
  for (; count > 0 && !pa_span_is_empty (rest); count--) {
    if (!pa_span_take_prefix (&rest, "\r\n"))
      rest.start = *rest.start == '&' ? skip_past (rest.start, rest.end, ";") : rest.start + 1;
  }
  return rest.start;
}

static gsize
find_spot (PaSpan source, PaSpot spot)
{
  PaSpan tag = find_tag (source, spot.element);
  const char *p =
      spot.attribute || spot.offset >= 0 ? find_in_tag (tag, spot.attribute) : tag.start;
  if (spot.offset >= 0 && p != tag.start) {
    while (spot.attribute && p < tag.end && p[-1] != '"' && p[-1] != '\'')
      p++;
    p = skip_decoded ((PaSpan){ p, tag.end }, spot.offset);
  }
  return (gsize)(p - source.start);
}

static gsize
count_lines (PaSpan text)
{
  gsize lines = 1;
  for (const char *p = text.start; p < text.end; p++)
    lines += *p == '\n';
  return lines;
}

void
pa_mistakes_add_in_source (PaMistakes *mistakes, const char *path, PaSpan source, gsize offset,
                           const char *message)
{
  mistakes->is_hidden = TRUE;
  if (++mistakes->count > MOST_SHOWN)
    return;
  const char *at = source.start + offset;
  PaSpan line = { at, at };
  while (line.start > source.start && line.start[-1] != '\n')
    line.start--;
  while (line.end < source.end && *line.end != '\n' && *line.end != '\r'
         && line.end - at < CONTEXT_BYTES)
    line.end++;
  gsize number = count_lines ((PaSpan){ source.start, at });
  g_autofree char *head = g_strdup_printf ("%s:%zu:%zu: %s", path, number,
                                           pa_text_width ((PaSpan){ line.start, at }) + 1, message);
  /* A block is checked again for each rule that uses it. */
  if (mistakes->text && strstr (mistakes->text->str, head)) {
    mistakes->count--;
    return;
  }
  mistakes->is_hidden = FALSE;
  if (at - line.start > CONTEXT_BYTES)
    line.start = at - CONTEXT_BYTES;

  GString *text = mistakes->text ? g_string_append_c (mistakes->text, '\n') : g_string_new (NULL);
  pa_text_append_printable (text, pa_span (head));
  g_string_append_printf (text, "\n%5zu | ", number);
  pa_text_append_printable (text, line);
  g_string_append_printf (text, "\n      | %*s^", (int)pa_text_width ((PaSpan){ line.start, at }),
                          "");
  mistakes->text = text;
}

void
pa_mistakes_add (PaMistakes *mistakes, PaSpot spot, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  const PaXmlFile *file = spot.element->file;
  PaSpan source = pa_span_of_bytes (file->source);
  gsize offset = mistakes->count < MOST_SHOWN ? find_spot (source, spot) : 0;
  pa_mistakes_add_in_source (mistakes, file->path, source, offset, message);
}

void
pa_mistakes_add_hint (PaMistakes *mistakes, const char *hint)
{
  if (!mistakes->is_hidden)
    pa_text_append_printable (g_string_append (mistakes->text, "\n      = "), pa_span (hint));
}

void
pa_mistakes_suggest (PaMistakes *mistakes, const char *suggestion)
{
  if (suggestion) {
    g_autofree char *hint = g_strdup_printf (_ ("did you mean \"%s\"?"), suggestion);
    pa_mistakes_add_hint (mistakes, hint);
  }
}

gboolean
pa_mistakes_propagate (PaMistakes *mistakes, GError **error)
{
  g_autoptr (GString) text = mistakes->text;
  guint count = mistakes->count;
  *mistakes = (PaMistakes){ 0 };
  if (count == 0)
    return TRUE;
  if (count > MOST_SHOWN)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Further mistakes, not shown: %u"),
                            count - MOST_SHOWN);
  g_set_error_literal (error, PA_ERROR, PA_ERROR_RULES, text->str);
  return FALSE;
}
