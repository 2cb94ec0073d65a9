/* Reads single lines of code, by their tokens. */
#include "source/words.h"

#include "base/quantity.h"
#include "source/token.h"

static const char *const keywords[] = {
  "if",    "for",  "while",   "switch",  "return",        "sizeof",   "else",
  "do",    "case", "catch",   "new",     "throw",         "func",     "elif",
  "match", "void", "defined", "alignas", "__attribute__", "decltype", NULL,
};

static gboolean
is_name (PaSpan token)
{
  return !pa_span_is_empty (token) && pa_is_name_char (*token.start) && !pa_is_digit (*token.start)
         && !pa_span_is_one_of (token, keywords);
}

/* Within a comment of several lines, or in a script. */
static gboolean
is_comment (PaSpan line)
{
  return pa_span_is (line, "*") || pa_span_has_prefix (line, "* ")
         || pa_span_has_prefix (line, "*/")
         || (pa_span_has_prefix (line, "# ") && !pa_span_find (line, "define "));
}

char *
pa_words_dup (PaSpan line)
{
  GString *words = g_string_new (" ");
  line = pa_span_strip (line);
  line.start = is_comment (line) ? line.end : line.start;
  pa_span_take_prefix (&line, "#");
  for (PaSpan token; !pa_span_is_empty (token = pa_token_take (&line));) {
    if (!pa_is_one_of (*token.start, "{}\\")) {
      pa_span_append (words, token);
      g_string_append_c (words, ' ');
    }
  }
  return g_string_free (words, FALSE);
}

gboolean
pa_words_hold (const char *words, PaSpan name, gboolean is_called)
{
  g_autofree char *wanted =
      g_strdup_printf (" %.*s %s", (int)pa_span_length (name), name.start, is_called ? "( " : "");
  return strstr (words, wanted) != NULL;
}

PaSpan
pa_words_take_call (PaSpan *words)
{
  PaSpan token = pa_span_take_token (words);
  while (!pa_span_is_empty (token)
         && !(is_name (token) && pa_span_has_prefix (pa_span_strip (*words), "(")))
    token = pa_span_take_token (words);
  return token;
}

PaSpan
pa_words_get_constant (const char *words)
{
  PaSpan rest = pa_span (words), none = { words, words };
  if (pa_span_take_prefix (&rest, " define "))
    return pa_span_take_token (&rest);
  rest.end = words + strcspn (words, "=[");
  PaSpan name = *rest.end ? pa_span_take_last_token (&rest) : none;
  return is_name (name) ? name : none;
}

gboolean
pa_words_start_loop (const char *words)
{
  return g_str_has_prefix (words, " for ") || g_str_has_prefix (words, " while ");
}

static double
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  return g_ascii_strtod (digits, NULL);
}

double
pa_words_count_rounds (const char *words)
{
  g_autoptr (GRegex) counting =
      g_regex_new ("^ for \\( (?:[\\w:]+ ){0,6}(\\w+) = (0|[1-9]\\d*) ; \\1 (<|< =|! =) "
                   "([1-9]\\d*)[uUlL]* ; (?:\\1 \\+ \\+|\\+ \\+ \\1) \\) ",
                   0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  if (!g_regex_match (counting, words, 0, &match))
    return PA_UNKNOWN;
  g_autofree char *test = g_match_info_fetch (match, 3);
  return fmax (fetch_number (match, 4) - fetch_number (match, 2) + g_str_equal (test, "< ="), 0);
}

/* Go puts a method's receiver before its name. */
static void
skip_receiver (PaSpan *line)
{
  const char *end = pa_span_has_prefix (*line, "func (") ? pa_span_find (*line, ")") : NULL;
  line->start = end ? end + 1 : line->start;
}

static gboolean
may_precede_name (PaSpan token)
{
  return is_name (token) || pa_span_is (token, "void") || pa_span_is (token, "func")
         || pa_is_one_of (*token.start, "*&:<>,~");
}

/* Unlike a call, it has a type before it or starts its line, and is no whole statement. */
PaSpan
pa_line_get_defined_name (PaSpan line)
{
  PaSpan none = { line.start, line.start }, name = none, token;
  gboolean is_typed = !pa_span_is_empty (line) && !pa_is_blank (*line.start);
  if (pa_span_has_suffix (pa_span_strip (line), ";") || is_comment (pa_span_strip (line)))
    return none;
  skip_receiver (&line);
  while (!pa_span_is_empty (token = pa_token_take (&line)) && may_precede_name (token)) {
    is_typed |= !pa_span_is_empty (name) && pa_is_name_char (*token.start)
                && !pa_is_one_of (*name.start, ":<>,");
    name = token;
  }
  return pa_span_is (token, "(") && is_typed && is_name (name) ? name : none;
}
