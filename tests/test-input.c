/* Files, encodings, limits and line numbers. */
#include "base/error.h"
#include "input/decode.h"
#include "input/input.h"
#include "support.h"

#include <glib/gstdio.h>
#include <unistd.h>

static PaInput *
decode (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  return pa_input_new ("in.txt", bytes, error);
}

static void
assert_decodes (const char *data, gsize size, const char *want)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PaInput) input = decode (data, size, &error);
  g_assert_no_error (error);
  g_autofree char *got = pa_span_dup (pa_input_get_text (input));
  g_assert_cmpstr (got, ==, want);
}

#define ASSERT_DECODES(literal, want) assert_decodes (literal, sizeof (literal) - 1, want)

static void
test_encodings (void)
{
  const struct {
    const char *encoding, *text;
  } cases[] = {
    { "UTF-16", "优化前 Flat profile:\r\n" },
    { "UTF-16LE", "优化前 Flat profile:\n" },
    { "UTF-16BE", "Flat profile: größer\n" },
    { "UTF-32", "Flat profile:\n" },
    { "GB18030", "用gprof分析的结果如下：\n" },
    { "GB18030", "为什么这么慢？\nFlat profile:\n" },
    { "ISO-8859-1", "Größe für Übung 7\n" },
    { "ISO-8859-1", "a função principal\n" },
    { "CP932", "なぜこのプログラムは遅いのですか？\n" },
    { "CP932", "最適化の前の結果です C:\\app\n" },
    { "EUC-JP", "プロファイルの結果です\n" },
    { "CP950", "最佳化之前的結果\n" },
    { "CP949", "왜 이 함수가 이렇게 느린가요?\n" },
    { "CP1251", "Почему так медленно?\n" },
    { "KOI8-R", "Почему программа так медленно работает?\n" },
    { "ISO-8859-1", "déjà vu, été\n" },
    { "CP1252", "the “hot” loop\n" },
    { "ISO-8859-1", "1.0\u00A0\u00A0\u00A0\u00A0 f\n" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gsize size;
    g_autofree char *data =
        g_convert (cases[i].text, -1, cases[i].encoding, "UTF-8", NULL, &size, NULL);
    assert_decodes (data, size, cases[i].text);
  }
  ASSERT_DECODES ("\xEF\xBB\xBFrow\n", "row\n");
  ASSERT_DECODES ("\0\0\xFE\xFF\0\0\0x\0\0\0\n", "x\n");
  ASSERT_DECODES ("", "");
}

static void
test_damage (void)
{
  ASSERT_DECODES ("分析结果 \xE5 x\n", "分析结果 \uFFFD x\n");
  ASSERT_DECODES ("cut \xE5\x88", "cut \uFFFD\uFFFD");
  ASSERT_DECODES ("\xFF\xFEx\0\0\xD8y\0z", "x\uFFFDy");
  ASSERT_DECODES ("the program's output\0\0 and then a report\n",
                  "the program's output   and then a report\n");
}

static void
test_utf8_is_shared (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new ("größer\n", strlen ("größer\n"));
  g_autoptr (PaInput) input = pa_input_new ("in.txt", bytes, NULL);
  g_assert_true (pa_input_get_text (input).start == g_bytes_get_data (bytes, NULL));
}

static void
assert_refused (const char *data, gsize size, PaError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (decode (data, size, &error));
  g_assert_error (error, PA_ERROR, (int)code);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  char noise[4096] = { 0 };
  assert_refused (noise, sizeof noise, PA_ERROR_NOT_TEXT, "binary");
  for (gsize i = 0; i < sizeof noise; i++)
    noise[i] = (char)(i * 37);
  assert_refused (noise, sizeof noise, PA_ERROR_NOT_TEXT, "binary");

  gsize size = ((gsize)PA_LINE_MOST_MIB << 20) + 1;
  g_autofree char *line = g_strnfill (size, 'x');
  assert_refused (line, size, PA_ERROR_INPUT, "line longer");
}

static void
assert_unreadable (const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_assert_null (pa_input_read_bytes (path, &error));
  g_assert_error (error, PA_ERROR, PA_ERROR_INPUT);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_stated_encoding (void)
{
  const struct {
    const char *data, *encoding, *text, *cause;
  } cases[] = {
    { "\xBD\xE1\xB9\xFB\n", "gb18030", "结果\n", NULL },
    { "\xBA", "ISO-8859-16", "ș", NULL },
    /* Half of a surrogate pair costs two bytes, under any name of the encoding. */
    { "\x06\x52\x90\x67\x01\xDC\xD3\x7E\x9C\x67", "UTF16LE", "分析\uFFFD结果", NULL },
    { "分析结果 \xE5 x\n", "UTF-8", "分析结果 \uFFFD x\n", NULL },
    { "\xBD\xE1\xB9\xFB\n", "UTF-8", NULL, "in.txt is not text in the encoding UTF-8" },
    { "Flat profile:\n", "UTF-16", NULL, "is not text in the encoding UTF-16" },
    { "Flat profile:\n", "klingon", NULL, "There is no encoding 'klingon'" },
    { "Flat profile:\n", "", NULL, "There is no encoding" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i].data, strlen (cases[i].data));
    g_autoptr (PaInput) input =
        pa_input_new_in_encoding ("in.txt", bytes, cases[i].encoding, &error);
    if (cases[i].text)
      g_assert_true (pa_span_is (pa_input_get_text (input), cases[i].text));
    else
      g_assert_nonnull (strstr (error->message, cases[i].cause));
  }
}

static void
test_files (void)
{
  assert_unreadable (test_source_path ("tests"), "is a directory");
  assert_unreadable (test_source_path ("tests/absent.txt"), "does not exist");

  g_autofree char *path = NULL;
  int fd = g_file_open_tmp (NULL, &path, NULL);
  g_assert_cmpint (ftruncate (fd, ((off_t)PA_INPUT_MOST_GIB << 30) + 1), ==, 0);
  close (fd);
  assert_unreadable (path, "larger than the limit");
  g_unlink (path);
}

static void
test_line_numbers (void)
{
  const gsize count = 3000;
  g_autoptr (GString) text = g_string_new (NULL);
  for (gsize n = 1; n <= count; n++)
    g_string_append_printf (text, "%*zu%s", n % 500 == 0 ? 9000 : 1, n, n % 2 ? "\r\n" : "\n");
  g_autoptr (PaInput) input = decode (text->str, text->len, NULL);

  PaPlace place = 0, previous = PA_NOWHERE;
  for (gsize n = 1; n <= count; n++) {
    double value;
    g_assert_true (pa_span_to_number (pa_span_strip (pa_input_get_line (input, place)),
                                      PA_NUMBER_INTEGER, &value));
    g_assert_cmpfloat (value, ==, n);
    g_assert_cmpuint (pa_input_get_line_number (input, place), ==, n);
    g_assert_cmpuint (pa_input_find_line (input, n), ==, place);
    PaSpan line = pa_input_get_line (input, place);
    PaSpan from_end = pa_input_get_line (input, place + pa_span_length (line));
    g_assert_true (from_end.start == line.start && from_end.end == line.end);
    g_assert_cmpuint (pa_input_previous_line (input, place), ==, previous);
    previous = place;
    place = pa_input_next_line (input, place);
  }
  g_assert_cmpuint (place, ==, PA_NOWHERE);
  g_assert_cmpuint (pa_input_find_line (input, 0), ==, PA_NOWHERE);
  g_assert_cmpuint (pa_input_find_line (input, count + 1), ==, PA_NOWHERE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/input/encodings", test_encodings);
  g_test_add_func ("/input/stated-encoding", test_stated_encoding);
  g_test_add_func ("/input/damage", test_damage);
  g_test_add_func ("/input/utf8-is-shared", test_utf8_is_shared);
  g_test_add_func ("/input/refusals", test_refusals);
  g_test_add_func ("/input/files", test_files);
  g_test_add_func ("/input/line-numbers", test_line_numbers);
  return g_test_run ();
}
