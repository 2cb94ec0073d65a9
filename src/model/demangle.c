/* Mangled symbols to readable ones.
 *
 *   _ZN5Graph4walkEi@plt                             Graph::walk(int)@plt
 *   _ZN4core3ptr9drop$LT$T$GT$17h0123456789abcdefE   core::ptr::drop<T>
 */
#include "model/name.h"

#include <stdlib.h>

/* The C++ runtime's demangler recurses as deep as a symbol nests, which its length bounds. Each
 * back-reference can also double the result, so that a short symbol may stand for gigabytes. A
 * symbol past one of these limits stays mangled. */
#define LONGEST_SYMBOL 1024
#define LONGEST_NAME (64 * 1024)
#define LONGEST_ESTIMATE (16.0 * 1024 * 1024)

#define RUST_HASH_LENGTH 17

char *__cxa_demangle (const char *mangled, char *buffer, size_t *length, int *status);

/* Cuts "5Graph" off SYMBOL. */
static gboolean
take_identifier (PaSpan *symbol, PaSpan *identifier)
{
  PaSpan rest = *symbol;
  double length;
  if (!pa_span_take_number (&rest, PA_NUMBER_INTEGER, &length)
      || length > (double)pa_span_length (rest))
    return FALSE;
  *identifier = (PaSpan){ rest.start, rest.start + (gsize)length };
  symbol->start = identifier->end;
  return TRUE;
}

static gboolean
is_rust_hash (PaSpan word)
{
  return pa_span_length (word) == RUST_HASH_LENGTH && pa_span_take_prefix (&word, "h")
         && pa_span_is_hex (word);
}

static gboolean
take_rust_escape (PaSpan *text, GString *out)
{
  static const char *const escapes[][2] = {
    { "$LT$", "<" }, { "$GT$", ">" }, { "$LP$", "(" }, { "$RP$", ")" }, { "$RF$", "&" },
    { "$BP$", "*" }, { "$SP$", "@" }, { "$C$", "," },  { "..", "::" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (escapes); i++)
    if (pa_span_take_prefix (text, escapes[i][0])) {
      g_string_append (out, escapes[i][1]);
      return TRUE;
    }
  const char *p = text->start;
  if (pa_span_length (*text) < 5 || !pa_span_has_prefix (*text, "$u") || p[4] != '$'
      || !g_ascii_isxdigit (p[2]) || !g_ascii_isxdigit (p[3]))
    return FALSE;
  char c = (char)(g_ascii_xdigit_value (p[2]) * 16 + g_ascii_xdigit_value (p[3]));
  g_string_append_c (out, g_ascii_isprint (c) ? c : '?');
  text->start += 5;
  return TRUE;
}

static char *
dup_rust_unescaped (PaSpan text)
{
  GString *out = g_string_new (NULL);
  while (!pa_span_is_empty (text)) {
    gboolean starts_word = out->len == 0 || out->str[out->len - 1] == ':';
    if (starts_word && pa_span_has_prefix (text, "_$"))
      text.start++;
    if (!take_rust_escape (&text, out))
      g_string_append_c (out, *text.start++);
  }
  return g_string_free (out, FALSE);
}

/* Rust's legacy scheme is a C++ nested name whose last word is a hash. */
static char *
demangle_rust (PaSpan symbol)
{
  if (!pa_span_take_prefix (&symbol, "_ZN") || !pa_span_find (symbol, "17h"))
    return NULL;
  g_autoptr (GString) path = g_string_new (NULL);
  PaSpan word;
  while (take_identifier (&symbol, &word)) {
    if (path->len > 0 && is_rust_hash (word) && pa_span_has_prefix (symbol, "E"))
      return dup_rust_unescaped (pa_span (path->str));
    g_string_append (path, path->len > 0 ? "::" : "");
    pa_span_append (path, word);
  }
  return NULL;
}

/* What a C++ demangler leaves of a Rust symbol: escapes, and the hash. */
static char *
tidy_rust (PaSpan name)
{
  if (pa_span_length (name) > RUST_HASH_LENGTH + 2) {
    PaSpan path = { name.start, name.end - RUST_HASH_LENGTH };
    if (is_rust_hash ((PaSpan){ path.end, name.end }) && pa_span_take_suffix (&path, "::"))
      return dup_rust_unescaped (path);
  }
  gboolean has_escapes =
      strchr (name.start, '$') && (strstr (name.start, "$LT$") || strstr (name.start, "$u7b$"));
  return has_escapes ? dup_rust_unescaped (name) : NULL;
}

/* Cuts "S_", "S1A_" or "T0_" off SYMBOL. */
static gboolean
take_back_reference (PaSpan *symbol)
{
  if (*symbol->start != 'S' && *symbol->start != 'T')
    return FALSE;
  const char *p = symbol->start + 1;
  while (p < symbol->end && p < symbol->start + 3 && (pa_is_digit (*p) || g_ascii_isupper (*p)))
    p++;
  if (p == symbol->end || *p != '_')
    return FALSE;
  symbol->start = p + 1;
  return TRUE;
}

/* A back-reference stands for at most the longest type before it, and types get longer only where
 * a list ends (E) or a member pointer starts (M). So each of those multiplies the result by the
 * references before it, at most. */
static double
estimate_length (PaSpan symbol)
{
  double estimate = (double)pa_span_length (symbol);
  guint references = 0;
  while (!pa_span_is_empty (symbol)) {
    PaSpan identifier;
    if (take_back_reference (&symbol))
      references++;
    else if (!take_identifier (&symbol, &identifier) && strchr ("EM", *symbol.start++)) {
      estimate *= MAX (references, 1);
      references = 0;
    }
  }
  return estimate * MAX (references, 1);
}

static char *
demangle_cxx (PaSpan symbol)
{
  const char *version = memchr (symbol.start, '@', pa_span_length (symbol));
  symbol.end = version ? version : symbol.end;
  if (pa_span_length (symbol) > LONGEST_SYMBOL || estimate_length (symbol) > LONGEST_ESTIMATE)
    return NULL;
  g_autofree char *bare = pa_span_dup (symbol);
  char *readable = __cxa_demangle (bare, NULL, NULL, NULL);
  char *name =
      readable && strlen (readable) <= LONGEST_NAME ? g_strconcat (readable, version, NULL) : NULL;
  free (readable);
  return name;
}

char *
pa_name_demangle (const char *symbol)
{
  PaSpan text = pa_span (symbol);
  if (pa_span_has_prefix (text, "__Z"))
    text.start++;
  if (!pa_span_has_prefix (text, "_Z"))
    return tidy_rust (pa_span (symbol));
  char *name = demangle_rust (text);
  return name ? name : demangle_cxx (text);
}
