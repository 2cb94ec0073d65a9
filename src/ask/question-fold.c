/* Brings sentences and cues into the form in which they are compared. */
#include "ask/question-fold.h"

enum { FIRST_EAST_ASIAN = 0x2E80 };

typedef enum { BREAK, SPACED, UNSPACED, SIGN } Kind;

gboolean
pa_words_is_wide (gunichar c)
{
  return c >= FIRST_EAST_ASIAN;
}

static Kind
get_kind (gunichar c)
{
  if (c == PA_NAME_MARK || c == '%' || c == ',' || c == '^' || c == '$')
    return SIGN;
  if (c != '_' && !(c < 0x80 ? g_ascii_isalnum (c) : g_unichar_isalnum (c)))
    return BREAK;
  return pa_words_is_wide (c) ? UNSPACED : SPACED;
}

/* Kana and Hangul keep their marks, which make other letters of them. */
gunichar
pa_words_fold_letter (gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  if (c < 0x80)
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
  if (c >= FIRST_EAST_ASIAN && c < 0xFF00)
    return c;
  g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  return g_unichar_tolower (parts[0]);
}

/* Appends the words with no space at either end. ANCHORS lets ^ and $ through. */
static void
append_folded (GString *out, PaSpan text, gboolean anchors)
{
  Kind last = BREAK;
  gboolean is_broken = FALSE;
  for (const char *at = text.start; at < text.end; at = g_utf8_next_char (at)) {
    gunichar c = pa_words_fold_letter (g_utf8_get_char (at));
    Kind kind = !anchors && (c == '^' || c == '$') ? BREAK : get_kind (c);
    if (kind == BREAK) {
      is_broken |= c < 0x80 || !g_unichar_ismark (c);
      continue;
    }
    if (last != BREAK && (kind != last || kind == SIGN || (kind == SPACED && is_broken)))
      g_string_append_c (out, ' ');
    if (c < 0x80)
      g_string_append_c (out, (char)c);
    else
      g_string_append_unichar (out, c);
    last = kind;
    is_broken = FALSE;
  }
}

char *
pa_words_dup_folded (PaSpan text)
{
  GString *out = g_string_new (" ^ ");
  append_folded (out, text, FALSE);
  return g_string_free (g_string_append (out, " $ "), FALSE);
}

static gboolean
is_unspaced (const char *letter)
{
  return get_kind (g_utf8_get_char (letter)) == UNSPACED;
}

char *
pa_words_dup_phrase (PaSpan text)
{
  gboolean is_open_before = pa_span_take_prefix (&text, "*");
  gboolean is_open_after = pa_span_take_suffix (&text, "*");
  GString *out = g_string_new (" ");
  append_folded (out, text, TRUE);
  gboolean is_empty = out->len == 1;
  if (!is_empty && !is_open_after && !is_unspaced (g_utf8_prev_char (out->str + out->len)))
    g_string_append_c (out, ' ');
  if (is_empty || is_open_before || is_unspaced (out->str + 1))
    g_string_erase (out, 0, 1);
  return g_string_free (out, FALSE);
}
