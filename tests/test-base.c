/* Numbers, figures and text. */
#include "base/i18n.h"
#include "base/quantity.h"
#include "base/spelling.h"
#include "base/text.h"
#include "support.h"

static void
test_numbers (void)
{
  static const struct {
    const char *text;
    PaNumberSyntax syntax;
    double value;
    const char *rest;
  } cases[] = {
    { "2953023721 x", PA_NUMBER_INTEGER, 2953023721, " x" },
    { "0.44s", PA_NUMBER_POINT, 0.44, "s" },
    { "0. 1", PA_NUMBER_POINT, 0, " 1" },
    { "96,5", PA_NUMBER_COMMA, 96.5, "" },
    { "1,234,567B", PA_NUMBER_GROUPED, 1234567, "B" },
    { "1,2345", PA_NUMBER_GROUPED, 1, ",2345" },
    { "9e-05%", PA_NUMBER_EXPONENT, 9e-05, "%" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PaSpan span = pa_span (cases[i].text);
    double value = -1;
    g_assert_true (pa_span_take_number (&span, cases[i].syntax, &value));
    g_assert_cmpfloat (value, ==, cases[i].value);
    g_assert_cmpstr (span.start, ==, cases[i].rest);
  }
}

static void
test_overflow_is_no_number (void)
{
  g_autofree char *digits = g_strnfill (400, '9');
  double value = 0;
  g_assert_false (pa_span_to_number (pa_span (digits), PA_NUMBER_POINT, &value));
  g_assert_false (pa_span_to_number (pa_span ("."), PA_NUMBER_POINT, &value));
}

static void
assert_figure (PaFigure figure, const char *text)
{
  g_assert_cmpstr (figure.text, ==, text);
}

static void
test_figures (void)
{
  assert_figure (pa_figure_count (311102559), "311,102,559");
  assert_figure (pa_figure_count (-100), "-100");
  assert_figure (pa_figure_number (6.672), "6.7");
  assert_figure (pa_figure_number (9.96), "10");
  assert_figure (pa_figure_number (10682.3), "10,682");
  assert_figure (pa_figure_number (2556500), "2.6 million");
  assert_figure (pa_figure_share (0.186), "19%");
  assert_figure (pa_figure_share (0.9991), "99.9%");
  assert_figure (pa_figure_share (1), "100%");
  assert_figure (pa_figure_seconds (0.44), "0.44 s");
  assert_figure (pa_figure_seconds (0.018), "18 ms");
  assert_figure (pa_figure_seconds (6.2e-7), "620 ns");
  assert_figure (pa_figure_bytes (1624), "1,624 B");
  assert_figure (pa_figure_bytes (65536), "64 KiB");
  assert_figure (pa_figure_cost (PA_UNKNOWN, PA_UNIT_SAMPLES), "?");
  assert_figure (pa_figure_cost (1.02, PA_UNIT_SAMPLES), "1 sample");
  assert_figure (pa_figure_cost (1, PA_UNIT_EVENTS), "1 event");
  assert_figure (pa_figure_cost (1.5, PA_UNIT_EVENTS), "1.5 events");
}

static void
test_figures_in_other_languages (void)
{
  const PaLanguage *english = pa_language_set_current (pa_language_find ("de_AT.UTF-8"));
  assert_figure (pa_figure_bytes (5216), "5\u00a0216 B");
  pa_language_set_current (pa_language_find ("es"));
  assert_figure (pa_figure_number (2556500), "2\u00a0556\u00a0500");
  pa_language_set_current (pa_language_find ("zh-Hans"));
  assert_figure (pa_figure_number (311102559), "3.11 亿");
  pa_language_set_current (english);
}

static void
test_text (void)
{
  g_assert_cmpuint (pa_text_width (pa_span ("a函数é")), ==, 6);
  char spaced[] = "调用 f 495 万 次, 함수 호출";
  g_assert_cmpstr (pa_text_close_gaps (spaced), ==, "调用 f 495 万次, 함수 호출");
  g_autofree char *safe = pa_text_dup_printable ("a\x1b[2J\tb\xff");
  g_assert_cmpstr (safe, ==, "a\ufffd[2J b\ufffd");
}

static void
test_spelling (void)
{
  PaSpelling spelling = { .word = "shrae" };
  pa_spelling_offer (&spelling, "calls");
  g_assert_null (spelling.best);
  pa_spelling_offer (&spelling, "share");
  g_assert_cmpstr (spelling.best, ==, "share");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/base/numbers", test_numbers);
  g_test_add_func ("/base/overflow-is-no-number", test_overflow_is_no_number);
  g_test_add_func ("/base/figures", test_figures);
  g_test_add_func ("/base/figures-in-other-languages", test_figures_in_other_languages);
  g_test_add_func ("/base/text", test_text);
  g_test_add_func ("/base/spelling", test_spelling);
  return g_test_run ();
}
