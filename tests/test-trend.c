/* The shapes of heap curves. */
#include "study/trend.h"
#include "support-report.h"

/* SIZES are the totals of evenly spaced snapshots. The points' snapshots are gone on return. */
static PaTrend
measure (const char *sizes)
{
  g_auto (GStrv) words = g_strsplit (sizes, " ", -1);
  g_autoptr (GString) text =
      g_string_new ("n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)\n");
  for (guint i = 0; words[i]; i++)
    g_string_append_printf (text, "%u %u %s %s 0 0\n", i, i, words[i], words[i]);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  g_autoptr (GArray) series = pa_series_new_total (report->profile);
  return pa_trend_measure (series);
}

static void
test_shapes (void)
{
  static const struct {
    const char *sizes;
    const char *shape;
  } curves[] = {
    { "0 10 20 30 40 50 60 70 80 90 100", "growing" },
    { "0 60 64 68 72 76 80 84 88 92 96", "growing" },
    { "0 10 90 14 95 18 99 22 104 26 108 30 112 34 116 38 120 42 124 46 128", "growing" },
    { "0 10 90 10 90 10 90 10 90 10 90", "irregular" },
    { "0 40 70 90 97 99 100 100 100 100 100", "level" },
    { "0 98 99 98 99 98 99 98 99 98 99 98 99 98 99 95 96 97 98 99 100", "level" },
    { "0 10 10 100 10 10 10 10 10 10 10", "spike" },
    { "0 50 90 100 100 100 100 100 100 50 1", "released" },
    { "0 10 20 30 40 50 60 70 80 90 0", "released" },
    { "0 100", "unknown" },
    { "0 0 0 0", "unknown" },
  };
  static const char *const names[] = { PA_SHAPE_NAMES };
  for (guint i = 0; i < G_N_ELEMENTS (curves); i++) {
    g_test_message ("%s", curves[i].sizes);
    g_assert_cmpstr (names[measure (curves[i].sizes).shape], ==, curves[i].shape);
  }
}

static void
test_climb (void)
{
  PaTrend trend = measure ("0 10 20 30 40 50 60 70 80 90 100 0");
  assert_close (trend.start.bytes, 10);
  assert_close (trend.top.bytes, 100);
  assert_close (trend.top_at, 10.0 / 11);
  assert_close (trend.growth, 100);
  assert_close (trend.steadiness, 1);
}

static void
test_doublings (void)
{
  g_assert_cmpuint (measure ("0 100 110 130 170 250 410 410").n_doublings, ==, 4);
  g_assert_cmpuint (measure ("0 100 200 300 400 500").n_doublings, ==, 0);
}

static void
test_site_series (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("heap/low-peak.txt");
  g_autoptr (GArray) series =
      pa_series_new_site (report->profile, test_function (report->profile, "keep"));
  g_assert_cmpuint (series->len, ==, 2);
  assert_close (g_array_index (series, PaPoint, 0).bytes, 0);
  assert_close (g_array_index (series, PaPoint, 1).bytes, 36000);
  g_assert_cmpuint (test_line (report->profile, g_array_index (series, PaPoint, 1).place), ==, 58);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/trend/shapes", test_shapes);
  g_test_add_func ("/trend/climb", test_climb);
  g_test_add_func ("/trend/doublings", test_doublings);
  g_test_add_func ("/trend/site", test_site_series);
  return g_test_run ();
}
