/* Comparing runs with the rules that ship, and fitting growth. */
#include "advice/advise.h"
#include "base/error.h"
#include "study/growth.h"
#include "support-advice.h"

/* A flat profile of a program whose lookup() calls probe(); times are in samples. */
typedef struct {
  int probe;
  int lookup;
  int probe_calls;
  int lookup_calls;
  const char *above;
} Run;

static const char *
make_report (Run run)
{
  g_autofree char *text = g_strdup_printf (
      "%s\nFlat profile:\n\nEach sample counts as 0.01 seconds.\n"
      "  %%   cumulative   self              self     total\n time   seconds   seconds    calls   "
      "s/call   s/call  name\n"
      "%.2f %.2f %.2f %d 0.00 0.00 probe\n%.2f %.2f %.2f %d 0.00 0.00 lookup\n\n",
      run.above ? run.above : "", 100.0 * run.probe / (run.probe + run.lookup), run.probe / 100.0,
      run.probe / 100.0, run.probe_calls, 100.0 * run.lookup / (run.probe + run.lookup),
      (run.probe + run.lookup) / 100.0, run.lookup / 100.0, run.lookup_calls);
  return g_intern_string (text);
}

static TestAdvice *
compare (const Run *baselines, gsize n_baselines, Run after)
{
  TestAdvice *advice = test_advice_new (test_default_rules ());
  for (gsize i = 0; i < n_baselines; i++)
    test_advice_add_baseline (advice, make_report (baselines[i]));
  test_advice_add (advice, make_report (after));
  test_advice_run (advice);
  return advice;
}

static const char *
get_verdict (const TestAdvice *advice)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  for (guint i = 0; i < advice->analysis->findings->len; i++) {
    const PaFinding *finding = g_ptr_array_index (advice->analysis->findings, i);
    if (finding->rule->kind == PA_KIND_COMPARISON)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "", finding->rule->id);
  }
  return g_intern_string (ids->str);
}

typedef struct {
  const char *name;
  Run before;
  Run after;
  const char *verdict;
} Verdict;

#define SLOW_CLOCK "real 0m4.100s\nuser 0m4.000s\nsys 0m0.010s\n"
#define FAST_CLOCK "real 0m1.560s\nuser 0m1.500s\nsys 0m0.010s\n"

static const Verdict verdicts[] = {
  { "sampling-error", { 60, 40, 5000, 100, NULL }, { 72, 43, 5000, 100, NULL }, "within-noise" },
  { "busy-machine", { 600, 400, 5000, 100, NULL }, { 980, 660, 5000, 100, NULL }, "within-noise" },
  { "beyond-any-machine",
    { 600, 400, 5000, 100, NULL },
    { 1800, 1200, 5000, 100, NULL },
    "regression" },
  { "one-function-slower",
    { 600, 400, 5000, 100, NULL },
    { 1200, 400, 5000, 100, NULL },
    "regression" },
  { "counts-alone", { 60, 40, 5000, 100, NULL }, { 61, 40, 5500, 100, NULL }, "regression" },
  { "counts-fell", { 60, 40, 5000, 100, NULL }, { 58, 40, 4000, 100, NULL }, "improvement" },
  { "down-to-few-samples",
    { 100, 16, 5000, 100, NULL },
    { 11, 10, 500, 100, NULL },
    "improvement" },
  { "larger-input",
    { 60, 40, 5000, 100, NULL },
    { 240, 80, 20000, 200, NULL },
    "regression workload-changed" },
  { "more-work-in-less-time",
    { 600, 400, 5000, 100, NULL },
    { 120, 80, 10000, 200, NULL },
    "improvement workload-changed" },
  { "hidden-in-a-library",
    { 10, 7, 5000, 100, FAST_CLOCK },
    { 10, 8, 5000, 100, SLOW_CLOCK },
    "regression" },
  { "lost-to-other-programs",
    { 10, 7, 5000, 100, FAST_CLOCK },
    { 10, 8, 5000, 100, "real 0m4.100s\nuser 0m1.500s\nsys 0m0.010s\nqueued 0m2.500s\n" },
    "within-noise" },
  { "real-time-of-a-busy-machine",
    { 120, 30, 5000, 100, FAST_CLOCK },
    { 121, 30, 5000, 100, "real 0m4.100s\nuser 0m1.500s\nsys 0m0.010s\n" },
    "within-noise" },
  { "the-program-waits",
    { 120, 30, 5000, 100, FAST_CLOCK "queued 0m0.000s\n" },
    { 121, 30, 5000, 100, "real 0m4.100s\nuser 0m1.500s\nsys 0m0.010s\nqueued 0m0.010s\n" },
    "regression" },
  { "one-function-is-no-machine",
    { 980, 20, 5000, 100, NULL },
    { 1470, 20, 5000, 100, NULL },
    "regression" },
  { "more-but-cheaper-calls",
    { 60, 40, 5000, 100, NULL },
    { 58, 40, 50000, 100, NULL },
    "within-noise" },
  { "failed", { 600, 400, 5000, 100, NULL }, { 60, 40, 5000, 100, "exit\t3\n" }, "no-verdict" },
  { "same-clock",
    { 10, 7, 5000, 100, FAST_CLOCK },
    { 28, 12, 5000, 100, FAST_CLOCK },
    "within-noise" },
};

static void
test_verdict (gconstpointer data)
{
  const Verdict *verdict = data;
  g_autoptr (TestAdvice) advice = compare (&verdict->before, 1, verdict->after);
  g_assert_cmpstr (get_verdict (advice), ==, verdict->verdict);
}

static void
test_spread_is_the_noise (void)
{
  const Run wide[] = { { 600, 400, 5000, 100, NULL }, { 1400, 400, 5000, 100, NULL } };
  const Run narrow[] = { { 600, 400, 5000, 100, NULL }, { 610, 400, 5000, 100, NULL } };
  g_autoptr (TestAdvice) noisy = compare (wide, 2, (Run){ 1200, 400, 5000, 100, NULL });
  g_autoptr (TestAdvice) quiet = compare (narrow, 2, (Run){ 900, 600, 5000, 100, NULL });
  g_assert_cmpstr (get_verdict (noisy), ==, "within-noise");
  g_assert_cmpstr (get_verdict (quiet), ==, "regression");
}

static void
test_profile_explains_the_clock (void)
{
  const Run before = { 100, 30, 5000000, 100, SLOW_CLOCK };
  g_autoptr (TestAdvice) advice = compare (
      &before, 1, (Run){ 6, 5, 5000, 100, "real 0m0.120s\nuser 0m0.110s\nsys 0m0.000s\n" });
  g_assert_true (g_str_has_prefix (test_finding_ids (advice), "improvement too-few-samples"));
  g_assert_cmpstr (test_finding (advice, "improvement")->subject->name, ==, "probe");
}

static void
test_statuses (void)
{
  const Run before = { 900, 100, 5000, 100, NULL };
  g_autoptr (TestAdvice) same = compare (&before, 1, before);
  g_assert_cmpint (test_finding (same, "hotspot")->status, ==, PA_STATUS_STILL_THERE);
  g_assert_cmpuint (same->analysis->gone->len, ==, 0);

  g_autoptr (TestAdvice) moved = compare (&before, 1, (Run){ 100, 900, 5000, 100, NULL });
  g_assert_cmpint (test_finding (moved, "hotspot")->status, ==, PA_STATUS_NEW);
  const PaFinding *gone = g_ptr_array_index (moved->analysis->gone, 0);
  g_assert_cmpstr (gone->subject->name, ==, "probe");
}

static void
test_headings (void)
{
  static const char *const cases[][3] = {
    { "First try", "Second try", "regression" },
    { "## After", "## Before", "improvement" },
    { "优化后", "优化前", "improvement" },
    { "New: with a hash table", "Second try", "improvement" },
    { "After a few days of work I got this table", "And then this one", "regression" },
    { "Newton's method", "Golden section", "regression" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text =
        g_strconcat (make_report ((Run){ 100, 90, 500, 100, cases[i][0] }),
                     make_report ((Run){ 900, 90, 5000, 100, cases[i][1] }), NULL);
    g_autoptr (TestAdvice) advice = test_advise (test_default_rules (), text);
    g_assert_cmpstr (get_verdict (advice), ==, cases[i][2]);
  }
}

static void
test_what_is_no_pair (void)
{
  const char *report = make_report ((Run){ 900, 90, 5000, 100, NULL });
  g_autofree char *twice = g_strconcat (report, report, NULL);
  g_autoptr (TestAdvice) repeated = test_advise (test_default_rules (), twice);
  g_assert_cmpuint (repeated->analysis->profiles->len, ==, 2);
  g_assert_cmpstr (test_finding_ids (repeated), ==, "hotspot");

  g_autoptr (GString) other = g_string_new (report);
  g_string_replace (other, "probe", "blur", 0);
  g_string_replace (other, "lookup", "sharpen", 0);
  g_autoptr (TestAdvice) unrelated =
      test_advise (test_default_rules (), g_string_prepend (other, report)->str);
  g_assert_cmpuint (unrelated->analysis->comparisons->len, ==, 0);

  g_autoptr (TestAdvice) files = test_advice_new (test_default_rules ());
  test_advice_add (files, report);
  test_advice_add (files, make_report ((Run){ 100, 90, 500, 100, NULL }));
  test_advice_run (files);
  g_assert_cmpuint (files->analysis->comparisons->len, ==, 0);
}

static void
test_parts_of_one_heap_profile_are_no_pair (void)
{
#define SNAPSHOT(number, bytes)                                                            \
  "  n        time(i)         total(B)   useful-heap(B) extra-heap(B)    stacks(B)\n"      \
  " " number " " number ",000 " bytes " " bytes " 0 0\n"                                   \
  "100.00% (" bytes "B) (heap allocation functions) malloc/new/new[], --alloc-fns, etc.\n" \
  "->100.00% (" bytes "B) 0x401234: load (app.c:12)\n"                                     \
  "  ->100.00% (" bytes "B) 0x401299: main (app.c:30)\n\n"
  g_autoptr (TestAdvice) advice =
      test_advise (test_default_rules (),
                   SNAPSHOT ("40", "9,000,000") "Earlier it was:\n\n" SNAPSHOT ("10", "1,000,000"));
  g_assert_cmpuint (advice->analysis->profiles->len, ==, 2);
  g_assert_cmpuint (advice->analysis->comparisons->len, ==, 0);
}

static void
test_unlike_formats_are_refused (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TestAdvice) advice = test_advice_new (test_default_rules ());
  test_advice_add_baseline (advice, "main;lookup;probe 90\nmain;lookup 10\nmain;other 3\n");
  test_advice_add (advice, make_report ((Run){ 100, 90, 500, 100, NULL }));
  g_assert_false (pa_analysis_run (advice->analysis, &error));
  g_assert_error (error, PA_ERROR, PA_ERROR_COMPARE);
}

static void
test_shares_are_scaled_by_the_event_count (void)
{
#define PERF(count, first, second)                                                         \
  "# Samples: 4K of event 'cpu-clock'\n# Event count (approx.): " count                    \
  "\n# Overhead  Command  Shared Object  Symbol\n" first "%  app  app  [.] probe\n" second \
  "%  app  app  [.] lookup\n"
  g_autoptr (TestAdvice) advice = test_advice_new (test_default_rules ());
  test_advice_add_baseline (advice, PERF ("4000000000", "87.50", "12.50"));
  test_advice_add (advice, PERF ("1000000000", "50.00", "50.00"));
  test_advice_run (advice);
  const PaFinding *finding = test_finding (advice, "improvement");
  assert_close (test_fact (finding, "pair.total_before"), 4);
  assert_close (test_fact (finding, "mover.self_before"), 3.5);
  g_assert_false (test_finding_names (finding, "lookup"));
}

static void
test_growth (void)
{
  static const struct {
    PaSizedValue points[3];
    PaOrder order;
  } cases[] = {
    { { { 1000, 3010, 0 }, { 2000, 6010, 0 }, { 4000, 12010, 0 } }, PA_ORDER_AT_MOST_LINEAR },
    { { { 1000, 8700, 0 }, { 2000, 19400, 0 }, { 4000, 42800, 0 } }, PA_ORDER_N_LOG_N },
    { { { 1000, 499500, 0 }, { 2000, 1999000, 0 }, { 4000, 7998000, 0 } }, PA_ORDER_QUADRATIC },
    { { { 100, 1e6, 0 }, { 200, 8e6, 0 }, { 400, 64e6, 0 } }, PA_ORDER_CUBIC },
    { { { 20, 21891, 0 }, { 25, 242785, 0 }, { 30, 2692537, 0 } }, PA_ORDER_EXPONENTIAL },
    { { { 1000, 31623, 0 }, { 2000, 89443, 0 }, { 4000, 252982, 0 } }, PA_ORDER_UNCLEAR },
    /* Three samples against nineteen could be linear. */
    { { { 1000, 0.03, 0.58 }, { 2000, 0.08, 0.35 }, { 4000, 0.19, 0.23 } },
      PA_ORDER_AT_MOST_LINEAR },
    { { { 1000, 0.5, 0.14 }, { 2000, 2.1, 0.07 }, { 4000, 8.2, 0.03 } }, PA_ORDER_QUADRATIC },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PaGrowth growth;
    g_assert_true (pa_growth_fit (cases[i].points, 3, &growth));
    g_assert_cmpint (growth.order, ==, cases[i].order);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    g_autofree char *path = g_strconcat ("/runs/verdict/", verdicts[i].name, NULL);
    g_test_add_data_func (path, &verdicts[i], test_verdict);
  }
  g_test_add_func ("/runs/spread-is-the-noise", test_spread_is_the_noise);
  g_test_add_func ("/runs/profile-explains-the-clock", test_profile_explains_the_clock);
  g_test_add_func ("/runs/statuses", test_statuses);
  g_test_add_func ("/runs/headings", test_headings);
  g_test_add_func ("/runs/what-is-no-pair", test_what_is_no_pair);
  g_test_add_func ("/runs/parts-of-a-heap-profile", test_parts_of_one_heap_profile_are_no_pair);
  g_test_add_func ("/runs/unlike-formats-are-refused", test_unlike_formats_are_refused);
  g_test_add_func ("/runs/shares-are-scaled", test_shares_are_scaled_by_the_event_count);
  g_test_add_func ("/runs/growth", test_growth);
  return g_test_run ();
}
