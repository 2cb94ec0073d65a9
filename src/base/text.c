/* Display width, safe printing, and the spaces between sentences. */
#include "base/text.h"

guint
pa_text_char_width (gunichar c)
{
  if (c < 0x80)
    return 1;
  if (g_unichar_iszerowidth (c))
    return 0;
  return g_unichar_iswide (c) ? 2 : 1;
}

/* An invalid byte reads as U+FFFD. */
static gunichar
take_char (PaSpan *text)
{
  if (g_ascii_isprint (*text->start))
    return (gunichar)*text->start++;
  gunichar c = g_utf8_get_char_validated (text->start, (gssize)pa_span_length (*text));
  gboolean is_valid = g_unichar_validate (c);
  text->start = is_valid ? g_utf8_next_char (text->start) : text->start + 1;
  return is_valid ? c : 0xfffd;
}

gsize
pa_text_width (PaSpan text)
{
  gsize width = 0;
  while (!pa_span_is_empty (text))
    width += pa_text_char_width (take_char (&text));
  return width;
}

gboolean
pa_text_char_steers (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

void
pa_text_append_printable (GString *out, PaSpan text)
{
  while (!pa_span_is_empty (text)) {
    if (g_ascii_isprint (*text.start)) {
      g_string_append_c (out, *text.start);
      text.start++;
      continue;
    }
    gunichar c = take_char (&text);
    if (c == '\t' || c == '\f')
      c = ' ';
    g_string_append_unichar (out, pa_text_char_steers (c) ? 0xfffd : c);
  }
}

char *
pa_text_dup_printable (const char *text)
{
  GString *out = g_string_new (NULL);
  pa_text_append_printable (out, pa_span (text));
  return g_string_free (out, FALSE);
}

void
pa_text_replace (GString *text, const char *part, const char *replacement)
{
  if (!strstr (text->str, part))
    return;
  g_auto (GStrv) pieces = g_strsplit (text->str, part, -1);
  g_autofree char *joined = g_strjoinv (replacement, pieces);
  g_string_assign (text, joined);
}

void
pa_text_break_log_marks (GString *text)
{
  pa_text_replace (text, "##[", "## [");
  pa_text_replace (text, "##vso[", "## vso[");
}

void
pa_text_break_log_commands (GString *text)
{
  pa_text_break_log_marks (text);
  g_autofree char *whole = g_strdup (text->str);
  const char *copied = whole;
  g_string_truncate (text, 0);
  for (const char *line = whole; line; line = strchr (line, '\n')) {
    while (g_unichar_isspace (g_utf8_get_char (line)))
      line = g_utf8_next_char (line);
    if (line[0] == ':' && line[1] == ':' && line[2] != ':') {
      g_string_append_c (g_string_append_len (text, copied, line + 1 - copied), ' ');
      copied = line + 1;
    }
  }
  g_string_append (text, copied);
}

void
pa_text_append_sentence (GString *out, const char *sentence)
{
  if (out->len > 0 && *sentence) {
    gunichar last = g_utf8_get_char (g_utf8_prev_char (out->str + out->len));
    if (!g_unichar_iswide (last) || !g_unichar_ispunct (last))
      g_string_append_c (out, ' ');
  }
  g_string_append (out, sentence);
}

gboolean
pa_text_char_is_unspaced (gunichar c)
{
  return g_unichar_iswide (c) && g_unichar_get_script (c) != G_UNICODE_SCRIPT_HANGUL;
}

char *
pa_text_close_gaps (char *text)
{
  char *to = text;
  gunichar last = 0;
  for (PaSpan rest = pa_span (text); !pa_span_is_empty (rest);) {
    const char *start = rest.start;
    gunichar c = take_char (&rest);
    PaSpan ahead = rest;
    if (c != ' ' || !pa_text_char_is_unspaced (last) || pa_span_is_empty (ahead)
        || !pa_text_char_is_unspaced (take_char (&ahead)))
      to = (char *)memmove (to, start, (gsize)(rest.start - start)) + (rest.start - start);
    last = c;
  }
  *to = '\0';
  return text;
}

int
pa_text_compare (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}
