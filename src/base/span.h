/* A borrowed stretch of text, and the few scanners that every parser needs. Nothing here
 * allocates, except pa_span_dup () and pa_span_append (). A blank is a space, tab or form feed. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
  const char *start;
  const char *end; /* one past the last byte; not NUL-terminated */
} PaSpan;

static inline PaSpan
pa_span (const char *text)
{
  return (PaSpan){ text, text + strlen (text) };
}

static inline PaSpan
pa_span_of_bytes (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  return size > 0 ? (PaSpan){ data, data + size } : pa_span ("");
}

static inline gsize
pa_span_length (PaSpan span)
{
  return (gsize)(span.end - span.start);
}

static inline gboolean
pa_span_is_empty (PaSpan span)
{
  return span.start == span.end;
}

static inline gboolean
pa_is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\f';
}

static inline gboolean
pa_is_digit (char c)
{
  return c >= '0' && c <= '9';
}

static inline gboolean
pa_is_name_char (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

static inline gboolean
pa_is_one_of (char c, const char *set)
{
  return c != '\0' && strchr (set, c) != NULL;
}

static inline gboolean
pa_span_has_prefix (PaSpan span, const char *prefix)
{
  gsize length = strlen (prefix);
  return pa_span_length (span) >= length && memcmp (span.start, prefix, length) == 0;
}

static inline gboolean
pa_span_has_suffix (PaSpan span, const char *suffix)
{
  gsize length = strlen (suffix);
  return pa_span_length (span) >= length && memcmp (span.end - length, suffix, length) == 0;
}

static inline gboolean
pa_span_is (PaSpan span, const char *text)
{
  return pa_span_length (span) == strlen (text) && pa_span_has_prefix (span, text);
}

/* Whether SPAN is, starts with or holds one of WORDS, which ends with NULL. */
gboolean pa_span_is_one_of (PaSpan span, const char *const *words);
gboolean pa_span_has_any_prefix (PaSpan span, const char *const *words);
gboolean pa_span_holds_any (PaSpan span, const char *const *words);
/* Whether each byte of SPAN is in SET, as is true of an empty span. */
gboolean pa_span_consists_of (PaSpan span, const char *set);
/* Whether any byte of SPAN is in SET. */
gboolean pa_span_has_one_of (PaSpan span, const char *set);
/* One or more hexadecimal digits, without "0x". */
gboolean pa_span_is_hex (PaSpan span);

static inline PaSpan
pa_span_strip (PaSpan span)
{
  while (span.start < span.end && pa_is_blank (*span.start))
    span.start++;
  while (span.start < span.end && pa_is_blank (span.end[-1]))
    span.end--;
  return span;
}

/* The take functions cut what they match off SPAN, and leave it alone when they fail. */
static inline gboolean
pa_span_take_prefix (PaSpan *span, const char *prefix)
{
  if (!pa_span_has_prefix (*span, prefix))
    return FALSE;
  span->start += strlen (prefix);
  return TRUE;
}

static inline gboolean
pa_span_take_suffix (PaSpan *span, const char *suffix)
{
  if (!pa_span_has_suffix (*span, suffix))
    return FALSE;
  span->end -= strlen (suffix);
  return TRUE;
}

/* The same as pa_span_strip (), for where many blanks are likely at the start. */
static inline PaSpan
pa_span_strip_columns (PaSpan span)
{
  const guint64 spaces = G_GUINT64_CONSTANT (0x2020202020202020);
  for (guint64 word; pa_span_length (span) >= sizeof word; span.start += sizeof word) {
    memcpy (&word, span.start, sizeof word);
    if (word != spaces) {
      span.start += __builtin_ctzll (GUINT64_FROM_LE (word) ^ spaces) / 8;
      break;
    }
  }
  return pa_span_strip (span);
}

/* The first or last run of non-blanks; empty when there is none. */
PaSpan pa_span_take_token (PaSpan *span);
PaSpan pa_span_take_last_token (PaSpan *span);

typedef enum {
  PA_NUMBER_INTEGER = 0,
  PA_NUMBER_POINT = 1 << 0,    /* 1.5, 0. and .5 */
  PA_NUMBER_COMMA = 1 << 1,    /* 1,5 */
  PA_NUMBER_GROUPED = 1 << 2,  /* 1,500; wins over PA_NUMBER_COMMA before exactly three digits */
  PA_NUMBER_EXPONENT = 1 << 3, /* 9e-05 */
} PaNumberSyntax;

/* Reads an unsigned number at the very start of SPAN. One beyond 1e30 is not a number. */
gboolean pa_span_take_number (PaSpan *span, PaNumberSyntax syntax, double *value);
/* The same, where the number must be all of SPAN. */
gboolean pa_span_to_number (PaSpan span, PaNumberSyntax syntax, double *value);
/* Cuts the ":12" off "demo.c:12". LINE may be NULL. */
gboolean pa_span_take_line_number (PaSpan *span, guint *line);

/* Where NEEDLE first or last starts, or NULL. */
const char *pa_span_find (PaSpan span, const char *needle);
const char *pa_span_find_last (PaSpan span, const char *needle);

char *pa_span_dup (PaSpan span);

static inline void
pa_span_append (GString *out, PaSpan span)
{
  g_string_append_len (out, span.start, (gssize)pa_span_length (span));
}

/* For a GHashTable whose keys point to a PaSpan. */
guint pa_span_hash (gconstpointer span);
gboolean pa_span_equal (gconstpointer a, gconstpointer b);
