/* Recognises an input's encoding, and tells text from binary data. */
#include "input/decode.h"

#include "base/error.h"
#include "base/i18n.h"
#include "input/charset.h"
#include "input/input.h"

#include <errno.h>

/* How much of the start decides between text, wide text and binary data. */
#define SAMPLE_SIZE (64 * 1024)
#define REPLACEMENT "\xEF\xBF\xBD"

static PaSpan
get_sample (PaSpan data)
{
  return (PaSpan){ data.start, data.start + MIN (pa_span_length (data), SAMPLE_SIZE) };
}

/* Stops at a NUL too. */
static const char *
skip_ascii (const char *p, const char *end)
{
  for (guint64 word; end - p >= 8; p += 8) {
    memcpy (&word, p, 8);
    if ((word | (word - 0x0101010101010101u)) & 0x8080808080808080u)
      break;
  }
  while (p < end && (signed char)*p > 0)
    p++;
  return p;
}

/* The first NUL or byte that is not UTF-8, or END. Counts the other characters beyond ASCII. */
static const char *
skip_utf8 (const char *p, const char *end, gsize *n_wide)
{
  while ((p = skip_ascii (p, end)) < end) {
    if (*p == '\0' || !g_unichar_validate (g_utf8_get_char_validated (p, end - p)))
      break;
    p = g_utf8_next_char (p);
    ++*n_wide;
  }
  return p;
}

static const char *
guess_wide_encoding (PaSpan data)
{
  if (pa_span_length (data) >= 4 && memcmp (data.start, "\xFF\xFE\0\0", 4) == 0)
    return "UTF-32LE";
  if (pa_span_length (data) >= 4 && memcmp (data.start, "\0\0\xFE\xFF", 4) == 0)
    return "UTF-32BE";
  if (pa_span_has_prefix (data, "\xFF\xFE"))
    return "UTF-16LE";
  if (pa_span_has_prefix (data, "\xFE\xFF"))
    return "UTF-16BE";

  /* A report is mostly ASCII, which has a zero in every second byte. */
  gsize size = pa_span_length (get_sample (data)), zeros[2] = { 0, 0 };
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += data.start[i] == '\0';
  if (zeros[1] > size / 8 && zeros[0] <= zeros[1] / 8)
    return "UTF-16LE";
  if (zeros[0] > size / 8 && zeros[1] <= zeros[0] / 8)
    return "UTF-16BE";
  return NULL;
}

/* A run of NULs counts once: a crash or a rotated log leaves one in good text. */
static gboolean
is_binary (PaSpan data)
{
  gsize n_odd = 0, n_text = 0;
  PaSpan sample = get_sample (data);
  for (const char *p = sample.start; p < sample.end; p++) {
    if (*p == '\0')
      n_odd += p == sample.start || p[-1] != '\0';
    else if ((guchar)*p < ' ' && strchr ("\a\b\t\n\v\f\r\033", *p) == NULL)
      n_odd++;
    else
      n_text++;
  }
  return n_odd * 25 > n_text;
}

/* Whether the bytes at P are the start of a character that a cut line lost the rest of. */
static gboolean
is_cut_character (const char *p, const char *end)
{
  if ((guchar)*p < 0xE0 || (guchar)*p > 0xF4)
    return FALSE;
  return end - p == 1 || (((guchar)p[1] & 0xC0) == 0x80 && (end - p == 2 || p[2] == '\n'));
}

static gboolean
is_mostly_utf8 (PaSpan data)
{
  gsize n_wide = 0, n_bad = 0;
  for (const char *p = data.start; (p = skip_utf8 (p, data.end, &n_wide)) < data.end; p++) {
    if (is_cut_character (p, data.end))
      p += data.end - p > 1;
    else
      n_bad += *p != '\0';
  }
  return n_wide >= n_bad;
}

/* Makes each NUL a blank, and each byte that is not UTF-8 a replacement character. */
static GBytes *
repair (PaSpan data)
{
  GString *out = g_string_sized_new (pa_span_length (data));
  gsize n_wide = 0;
  for (const char *p = data.start; p < data.end; p++) {
    const char *good = p;
    p = skip_utf8 (p, data.end, &n_wide);
    g_string_append_len (out, good, p - good);
    if (p == data.end)
      break;
    g_string_append (out, *p == '\0' ? " " : REPLACEMENT);
  }
  return g_string_free_to_bytes (out);
}

/* Unlike g_convert (), this goes on after a bad character, which is UNIT bytes long. */
static GBytes *
convert (PaSpan data, const char *encoding, gsize unit)
{
  GIConv converter = g_iconv_open ("UTF-8", encoding);
  if (converter == (GIConv)-1)
    return repair (data);

  GString *out = g_string_sized_new (pa_span_length (data) / unit);
  char *in = (char *)data.start;
  for (gsize left = pa_span_length (data); left >= unit;) {
    char chunk[16 * 1024], *end = chunk;
    gsize room = sizeof chunk;
    gboolean failed = g_iconv (converter, &in, &left, &end, &room) == (gsize)-1 && errno != E2BIG;
    g_string_append_len (out, chunk, end - chunk);
    if (failed && left >= unit) {
      g_string_append (out, REPLACEMENT);
      in += unit;
      left -= unit;
    }
  }
  g_iconv_close (converter);
  return g_string_free_to_bytes (out);
}

static gboolean
is_utf8 (PaSpan data)
{
  gsize n_wide = 0;
  return skip_utf8 (data.start, data.end, &n_wide) == data.end;
}

static GBytes *
decode_narrow (GBytes *bytes)
{
  PaSpan data = pa_span_of_bytes (bytes);
  gboolean has_mark = pa_span_take_prefix (&data, "\xEF\xBB\xBF");
  if (is_utf8 (data))
    return has_mark ? g_bytes_new_from_bytes (bytes, 3, pa_span_length (data))
                    : g_bytes_ref (bytes);
  if (has_mark || is_mostly_utf8 (data))
    return repair (data);

  g_autoptr (GBytes) text = convert (data, pa_charset_guess (data), 1);
  return is_utf8 (pa_span_of_bytes (text)) ? g_steal_pointer (&text)
                                           : repair (pa_span_of_bytes (text));
}

gboolean
pa_check_line_length (const char *name, PaSpan text, GError **error)
{
  const gsize most = (gsize)PA_LINE_MOST_MIB << 20;
  while (pa_span_length (text) > most) {
    const char *end = text.start + most;
    while (end > text.start && *end != '\n')
      end--;
    if (*end != '\n') {
      g_set_error (error, PA_ERROR, PA_ERROR_INPUT,
                   _ ("%s has a line longer than the limit of %d MiB. Give a report as text, with "
                      "its line breaks."),
                   name, PA_LINE_MOST_MIB);
      return FALSE;
    }
    text.start = end + 1;
  }
  return TRUE;
}

GBytes *
pa_decode (const char *name, GBytes *bytes, GError **error)
{
  const char *wide = guess_wide_encoding (pa_span_of_bytes (bytes));
  g_autoptr (GBytes) narrow = wide == NULL ? g_bytes_ref (bytes)
                                           : convert (pa_span_of_bytes (bytes), wide,
                                                      g_str_has_prefix (wide, "UTF-32") ? 4 : 2);
  if (is_binary (pa_span_of_bytes (narrow))) {
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT,
                 _ ("%s is binary data, not text. Give the report that the profiler prints."),
                 name);
    return NULL;
  }
  if (!pa_check_line_length (name, pa_span_of_bytes (narrow), error))
    return NULL;
  return decode_narrow (narrow);
}
