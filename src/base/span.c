/* Tokens, numbers and hashes over borrowed text. */
#include "base/span.h"

#include <math.h>

/* Far above any real count, and low enough that sums and products stay finite. */
#define LARGEST_NUMBER 1e30
enum { MOST_DECIMALS = 15, MOST_EXPONENT_DIGITS = 2 };

gboolean
pa_span_is_one_of (PaSpan span, const char *const *words)
{
  while (*words && !pa_span_is (span, *words))
    words++;
  return *words != NULL;
}

gboolean
pa_span_has_any_prefix (PaSpan span, const char *const *words)
{
  while (*words && !pa_span_has_prefix (span, *words))
    words++;
  return *words != NULL;
}

gboolean
pa_span_holds_any (PaSpan span, const char *const *words)
{
  while (*words && !pa_span_find (span, *words))
    words++;
  return *words != NULL;
}

gboolean
pa_span_consists_of (PaSpan span, const char *set)
{
  while (!pa_span_is_empty (span) && pa_is_one_of (*span.start, set))
    span.start++;
  return pa_span_is_empty (span);
}

gboolean
pa_span_has_one_of (PaSpan span, const char *set)
{
  for (; *set; set++) {
    if (memchr (span.start, *set, pa_span_length (span)))
      return TRUE;
  }
  return FALSE;
}

gboolean
pa_span_is_hex (PaSpan span)
{
  const char *p = span.start;
  while (p < span.end && g_ascii_isxdigit (*p))
    p++;
  return p == span.end && !pa_span_is_empty (span);
}

PaSpan
pa_span_take_token (PaSpan *span)
{
  const char *start = span->start;
  while (start < span->end && pa_is_blank (*start))
    start++;
  const char *end = start;
  while (end < span->end && !pa_is_blank (*end))
    end++;
  span->start = end;
  return (PaSpan){ start, end };
}

PaSpan
pa_span_take_last_token (PaSpan *span)
{
  const char *end = span->end;
  while (end > span->start && pa_is_blank (end[-1]))
    end--;
  const char *start = end;
  while (start > span->start && !pa_is_blank (start[-1]))
    start--;
  span->end = start;
  return (PaSpan){ start, end };
}

static gboolean
is_group (const char *p, const char *end)
{
  return end - p >= 4 && *p == ',' && pa_is_digit (p[1]) && pa_is_digit (p[2]) && pa_is_digit (p[3])
         && (end - p == 4 || !pa_is_digit (p[4]));
}

static const char *
read_whole_part (PaSpan span, PaNumberSyntax syntax, double *value)
{
  const char *p = span.start;
  double sum = 0;
  for (; p < span.end; p++) {
    if (pa_is_digit (*p))
      sum = sum * 10 + (*p - '0');
    else if (!(syntax & PA_NUMBER_GROUPED) || p == span.start || !is_group (p, span.end))
      break;
  }
  *value = sum;
  return p;
}

/* One division at the end gives the double nearest to the decimal. */
static const char *
read_fraction (const char *p, const char *end, double *value)
{
  double scale = 1;
  for (int decimals = 0; p < end && pa_is_digit (*p); p++, decimals++) {
    if (decimals < MOST_DECIMALS) {
      *value = *value * 10 + (*p - '0');
      scale *= 10;
    }
  }
  *value /= scale;
  return p;
}

static const char *
read_exponent (const char *start, const char *end, double *value)
{
  if (end - start < 3 || g_ascii_tolower (*start) != 'e' || (start[1] != '-' && start[1] != '+'))
    return start;
  double exponent = 0;
  const char *digits = start + 2;
  const char *p = read_whole_part ((PaSpan){ digits, end }, PA_NUMBER_INTEGER, &exponent);
  if (p == digits || p - digits > MOST_EXPONENT_DIGITS)
    return start;
  *value = start[1] == '-' ? *value / pow (10, exponent) : *value * pow (10, exponent);
  return p;
}

gboolean
pa_span_take_number (PaSpan *span, PaNumberSyntax syntax, double *value)
{
  double number = 0;
  const char *p = read_whole_part (*span, syntax, &number);
  gboolean has_whole = p > span->start;
  if (p < span->end) {
    gboolean digit_follows = p + 1 < span->end && pa_is_digit (p[1]);
    if ((*p == '.' && (syntax & PA_NUMBER_POINT) && (has_whole || digit_follows))
        || (*p == ',' && (syntax & PA_NUMBER_COMMA) && has_whole && digit_follows))
      p = read_fraction (p + 1, span->end, &number);
  }
  if (p == span->start)
    return FALSE;
  if (syntax & PA_NUMBER_EXPONENT)
    p = read_exponent (p, span->end, &number);
  if (!(number <= LARGEST_NUMBER))
    return FALSE;
  span->start = p;
  *value = number;
  return TRUE;
}

gboolean
pa_span_to_number (PaSpan span, PaNumberSyntax syntax, double *value)
{
  double number = 0;
  if (!pa_span_take_number (&span, syntax, &number) || !pa_span_is_empty (span))
    return FALSE;
  *value = number;
  return TRUE;
}

gboolean
pa_span_take_line_number (PaSpan *span, guint *line)
{
  PaSpan digits = { span->end, span->end };
  double number;
  while (digits.start > span->start && pa_is_digit (digits.start[-1]))
    digits.start--;
  if (digits.start == span->start || digits.start[-1] != ':'
      || !pa_span_to_number (digits, PA_NUMBER_INTEGER, &number) || number > G_MAXUINT)
    return FALSE;
  span->end = digits.start - 1;
  if (line)
    *line = (guint)number;
  return TRUE;
}

const char *
pa_span_find (PaSpan span, const char *needle)
{
  if (pa_span_is_empty (span))
    return NULL;
  /* memchr () is many times faster than memmem (), and most texts lack even the first byte. */
  if (*needle && !(span.start = memchr (span.start, *needle, pa_span_length (span))))
    return NULL;
  return memmem (span.start, pa_span_length (span), needle, strlen (needle));
}

const char *
pa_span_find_last (PaSpan span, const char *needle)
{
  gsize length = strlen (needle);
  for (gsize end = pa_span_length (span); end >= length && end > 0; end--) {
    const char *p = span.start + end - length;
    if (*p == *needle && memcmp (p, needle, length) == 0)
      return p;
  }
  return NULL;
}

char *
pa_span_dup (PaSpan span)
{
  return pa_span_is_empty (span) ? g_strdup ("") : g_strndup (span.start, pa_span_length (span));
}

/* Eight bytes a step: C++ names run to thousands of bytes, and g_str_hash () takes one. */
guint
pa_span_hash (gconstpointer span)
{
  const guint64 multiplier = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  PaSpan rest = *(const PaSpan *)span;
  guint64 hash = pa_span_length (rest);
  guint64 word = 0;
  for (; pa_span_length (rest) > sizeof word; rest.start += sizeof word) {
    memcpy (&word, rest.start, sizeof word);
    hash = (hash ^ word) * multiplier;
    hash ^= hash >> 32;
  }
  if (pa_span_length (*(const PaSpan *)span) >= sizeof word) {
    memcpy (&word, rest.end - sizeof word, sizeof word);
  } else {
    for (; rest.start < rest.end; rest.start++)
      word = word << 8 | (guchar)*rest.start;
  }
  return (guint)((hash ^ word) * multiplier >> 32);
}

gboolean
pa_span_equal (gconstpointer a, gconstpointer b)
{
  const PaSpan *left = a;
  const PaSpan *right = b;
  gsize length = pa_span_length (*left);
  return length == pa_span_length (*right)
         && (length == 0 || memcmp (left->start, right->start, length) == 0);
}
