/* Finds where a token ends. One that is never closed ends with its line, or a comment with the
 * text. */
#include "source/token.h"

/* The first STOP or line end that no backslash escapes. */
static const char *
find_unescaped (PaSpan text, char stop)
{
  for (const char *at = text.start; at < text.end; at++) {
    if (*at == stop || *at == '\n')
      return at;
    if (*at == '\\' && at + 1 < text.end)
      at += pa_span_has_prefix ((PaSpan){ at + 1, text.end }, "\r\n") ? 2 : 1;
  }
  return text.end;
}

static const char *
find_after (PaSpan text, const char *closer)
{
  const char *end = pa_span_find (text, closer);
  return end ? end + strlen (closer) : text.end;
}

static void
skip_gaps (PaSpan *text)
{
  while (!pa_span_is_empty (*text)) {
    if (g_ascii_isspace (*text->start))
      text->start++;
    else if (pa_span_take_prefix (text, "/*"))
      text->start = find_after (*text, "*/");
    else if (pa_span_take_prefix (text, "//"))
      text->start = find_unescaped (*text, '\n');
    else
      break;
  }
}

static const char *
find_end (PaSpan text)
{
  char first = *text.start;
  PaSpan rest = { text.start + 1, text.end };
  if (first == '#')
    return find_unescaped (rest, '\n');
  if (pa_span_has_prefix (text, "R\"("))
    return find_after (rest, ")\"");
  if (first == '"' || first == '\'') {
    const char *end = find_unescaped (rest, first);
    return end + (end < text.end && *end == first);
  }
  while (pa_is_name_char (first) && rest.start < rest.end
         && (pa_is_name_char (*rest.start) || (pa_is_digit (first) && *rest.start == '\'')))
    rest.start++;
  return rest.start;
}

PaSpan
pa_token_take (PaSpan *text)
{
  skip_gaps (text);
  PaSpan token = { text->start, pa_span_is_empty (*text) ? text->start : find_end (*text) };
  text->start = token.end;
  return token;
}
