/* Has uchardet name an input's encoding and iconv convert it, and tells text from binary data. */
#include "input/decode.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <errno.h>
#include <uchardet.h>

/* How much of an input decides what it is. */
#define SAMPLE_SIZE (64 * 1024)
/* What is left of a character at the end of a cut file. */
#define LONGEST_CUT 2
#define STRIDE 128
#define REPLACEMENT "\xEF\xBF\xBD"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static PaSpan
get_sample (PaSpan data)
{
  return (PaSpan){ data.start, data.start + MIN (pa_span_length (data), SAMPLE_SIZE) };
}

/* Compilers turn this loop into a few vector instructions. */
static gboolean
is_ascii_stride (const char *p)
{
  guint8 highest = 0;
  for (int i = 0; i < STRIDE; i++)
    highest = MAX (highest, (guint8)(p[i] - 1));
  return highest < 0x7F;
}

/* Stops at a NUL too. */
static const char *
skip_ascii (const char *p, const char *end)
{
  while (end - p >= STRIDE && (signed char)*p > 0 && is_ascii_stride (p))
    p += STRIDE;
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

static gboolean
is_utf8 (PaSpan data)
{
  gsize n_wide = 0;
  return skip_utf8 (data.start, data.end, &n_wide) == data.end;
}

/* A translated gprof cuts its headings in the middle of a character, and so does head -c. */
static gboolean
is_damaged_utf8 (PaSpan data)
{
  gsize n_wide = 0, n_bad = 0;
  const char *p = data.start;
  for (; n_bad < SAMPLE_SIZE && (p = skip_utf8 (p, data.end, &n_wide)) < data.end; p++)
    n_bad += *p != '\0' && data.end - p > LONGEST_CUT;
  return n_wide >= n_bad || pa_span_has_prefix (data, BYTE_ORDER_MARK);
}

/* uchardet knows UTF-16 only by its byte order mark. A report is mostly ASCII, which has a zero in
 * every second byte. */
static const char *
detect_utf16 (PaSpan sample)
{
  gsize size = pa_span_length (sample), zeros[2] = { 0, 0 };
  for (gsize i = 0; i < size; i++)
    zeros[i % 2] += sample.start[i] == '\0';
  if (zeros[1] > size / 8 && zeros[0] <= zeros[1] / 8)
    return "UTF-16LE";
  return zeros[0] > size / 8 && zeros[1] <= zeros[0] / 8 ? "UTF-16BE" : NULL;
}

/* It is slow, so it gets only the lines that go beyond ASCII. */
static const char *
ask_uchardet (PaSpan data)
{
  uchardet_t detector = uchardet_new ();
  for (gsize n_fed = 0; n_fed < SAMPLE_SIZE && !pa_span_is_empty (data);) {
    PaSpan line = get_sample (data);
    const char *feed = memchr (line.start, '\n', pa_span_length (line));
    data.start = line.end = feed ? feed + 1 : line.end;
    if (skip_ascii (line.start, line.end) < line.end) {
      uchardet_handle_data (detector, line.start, pa_span_length (line));
      n_fed += pa_span_length (line);
    }
  }
  uchardet_data_end (detector);
  const char *name = g_intern_string (uchardet_get_charset (detector));
  uchardet_delete (detector);
  return name;
}

static gboolean
is_known (const char *encoding)
{
  GIConv converter = *encoding ? g_iconv_open ("UTF-8", encoding) : (GIConv)-1;
  return converter != (GIConv)-1 && g_iconv_close (converter) == 0;
}

static const char *
detect (PaSpan data)
{
  const char *name = detect_utf16 (get_sample (data));
  if (name || is_damaged_utf8 (data))
    return name ? name : "UTF-8";
  name = ask_uchardet (data);
  /* glibc's Shift JIS has a yen sign for the backslash. musl's has not, and no other name. */
  if (g_str_equal (name, "SHIFT_JIS") && is_known ("CP932"))
    name = "CP932";
  /* Here it is not UTF-8, but half of a short Chinese sentence can pass for that. */
  if (g_str_equal (name, "UTF-8"))
    name = "GB18030";
  return is_known (name) ? name : "UTF-8";
}

/* The bytes of one ASCII letter, not counting a byte order mark. */
static gsize
measure_unit (const char *encoding)
{
  gsize one = 0, two = 0;
  g_free (g_convert ("a", -1, encoding, "UTF-8", NULL, &one, NULL));
  g_free (g_convert ("aa", -1, encoding, "UTF-8", NULL, &two, NULL));
  return two > one ? two - one : 1;
}

/* Unlike g_convert (), this goes on after a bad character, and counts those. */
static GString *
convert (PaSpan data, const char *encoding, gsize *n_bad)
{
  gsize unit = measure_unit (encoding);
  GIConv converter = g_iconv_open ("UTF-8", encoding);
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
      ++*n_bad;
    }
  }
  g_iconv_close (converter);
  return out;
}

static PaSpan
get_text (const GString *text)
{
  return (PaSpan){ text->str, text->str + text->len };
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

/* Makes each NUL a blank. iconv also lets through numbers that are no characters. */
static GBytes *
finish (GString *text)
{
  gsize n_wide = 0;
  const char *end = text->str + text->len;
  for (const char *p = text->str; (p = skip_utf8 (p, end, &n_wide)) < end; p++)
    text->str[p - text->str] = *p == '\0' ? ' ' : '?';
  return g_string_free_to_bytes (text);
}

/* The wrong encoding leaves many characters out, or with the wrong width even the line feeds. */
static gboolean
fits (PaSpan data, const char *encoding)
{
  gsize n_bad = 0, n_wide = 0;
  g_autoptr (GString) converted = convert (data, encoding, &n_bad);
  PaSpan text = get_text (converted);
  for (const char *p = text.start; (p = skip_utf8 (p, text.end, &n_wide)) < text.end;)
    p++;
  return n_bad * 4 <= n_wide && !is_binary (text)
         && (pa_span_find (text, "\n") || !pa_span_find (data, "\n"));
}

static gboolean
check_text (const char *name, PaSpan data, const char *encoding, GError **error)
{
  gsize n_bad = 0;
  g_autoptr (GString) sample = convert (get_sample (data), encoding, &n_bad);
  if (!is_binary (get_text (sample)))
    return TRUE;
  g_set_error (error, PA_ERROR, PA_ERROR_NOT_TEXT,
               _ ("%s is binary data, not text. Give the report that the profiler prints."), name);
  return FALSE;
}

gboolean
pa_check_encoding (const char *encoding, GError **error)
{
  if (is_known (encoding))
    return TRUE;
  g_autofree char *shown = pa_text_dup_printable (encoding);
  g_set_error (error, PA_ERROR, PA_ERROR_USAGE,
               _ ("There is no encoding '%s'. Give a name that iconv -l lists, such as GB18030, "
                  "CP932 or CP1252."),
               shown);
  return FALSE;
}

static gboolean
check_stated (const char *name, PaSpan data, const char *encoding, GError **error)
{
  if (!pa_check_encoding (encoding, error))
    return FALSE;
  if (fits (data, encoding))
    return TRUE;
  /* Translators: a file, and an encoding such as GB18030. */
  g_set_error (error, PA_ERROR, PA_ERROR_INPUT,
               _ ("%s is not text in the encoding %s. Name another with --encoding, or leave that "
                  "option out."),
               name, encoding);
  return FALSE;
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
pa_decode (const char *name, GBytes *bytes, const char *encoding, GError **error)
{
  PaSpan data = pa_span_of_bytes (bytes);
  gboolean is_ready = !encoding && is_utf8 (data);
  if (encoding && !check_stated (name, data, encoding, error))
    return NULL;
  if (!encoding)
    encoding = is_ready ? "UTF-8" : detect (data);
  if (!check_text (name, data, encoding, error))
    return NULL;

  gsize n_bad = 0;
  g_autoptr (GBytes) decoded =
      is_ready ? g_bytes_ref (bytes) : finish (convert (data, encoding, &n_bad));
  PaSpan text = pa_span_of_bytes (decoded);
  if (!pa_check_line_length (name, text, error))
    return NULL;
  return pa_span_take_prefix (&text, BYTE_ORDER_MARK)
             ? g_bytes_new_from_bytes (decoded, strlen (BYTE_ORDER_MARK), pa_span_length (text))
             : g_steal_pointer (&decoded);
}
