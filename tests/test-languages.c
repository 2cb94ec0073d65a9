/* The text reports of Python, Go and Java. */
#include "support-cli.h"
#include "support-report.h"

#define HEADER "   ncalls  tottime  percall  cumtime  percall filename:lineno(function)\n"
#define SAMPLE(frames) "jdk.ExecutionSample {\n  stackTrace = [\n" frames "  ]\n}\n\n"

static void
test_cprofile_callers (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("languages/cprofile-callers.txt");
  const PaProfile *profile = report->profile;
  const PaFunction *exec = test_function (profile, "{built-in method builtins.exec}");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_false (profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (profile->total, 0.266);
  assert_close (exec->calls, 1);
  assert_close (exec->recursive_calls, 4);
  assert_close (test_function (profile, "best")->inclusive, 0.26);
  g_assert_cmpuint (test_function (profile, "best")->source_line, ==, 14);
  assert_close (test_arc (profile, "best", "{built-in method builtins.sorted}")->count, 5000);
}

static void
test_cprofile_callees (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("languages/cprofile-callees.txt");
  g_assert_true (report->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  assert_close (test_function (report->profile, "best")->self, 0.015);
  assert_close (test_arc (report->profile, "<module> orders.py", "main")->cost, 0.261);
}

static void
test_cprofile_mutual_recursion (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "Function            was called by...\n"
      "                        ncalls  tottime  cumtime\n"
      "a.py:1(visit)       <-       1    0.100    1.000  a.py:9(main)\n"
      "                          50/2    0.500    0.800  a.py:5(visit_list)\n"
      "a.py:5(visit_list)  <-    20/1    0.400    0.900  a.py:1(visit)\n");
  assert_close (report->profile->total, 1);
  assert_close (test_function (report->profile, "visit")->inclusive, 1);
}

static void
test_cprofile_rows (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("  90 function calls in 3.000 CPU seconds\n\n" HEADER
                             "  2  1.000  0.500  1.000  0.500 C:\\My (old) code\\a.py:3(__init__)\n"
                             "  1  0.500  0.500  0.500  0.500 C:\\My (old) code\\a.py:9(__init__)\n"
                             "  1  0.250  0.250  oops\n"
                             "  0  0.000         0.000        profile:0(profiler)\n"
                             "  4  0.200  0.050  0.200  0.050 {method 'sort' of\n"
                             "'list' objects}\n"
                             "  5  0.100  0.020  0.100  0.020 :0(append)  <-- this one\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->functions->len, ==, 5);
  g_assert_cmpuint (profile->warnings->len, ==, 1);
  g_assert_true (profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_cmpstr (test_function (profile, "__init__")->file, ==, "C:\\My (old) code\\a.py");
  assert_close (test_function (profile, "{method 'sort' of 'list' objects}")->calls, 4);
  assert_close (test_function (profile, "append")->self, 0.1);
}

/* Its times vary as much as sampled ones. */
static void
test_cprofile_noise (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  test_desk_write (desk, "a.txt",
                   "1 function calls in 1.000 seconds\n" HEADER
                   "1 1.000 1.000 1.000 1.000 a.py:1(scan)\n");
  test_desk_expect (desk, 0,
                    "sed s/1.000/1.080/g a.txt | profadvise --baseline a.txt --fail-on regression");
  test_desk_expect (desk, 1,
                    "sed s/1.000/3.000/g a.txt | profadvise --baseline a.txt --fail-on regression");
}

static void
test_py_spy_stacks (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("languages/py-spy.folded");
  const PaSourceCost *line = &g_array_index (report->profile->source_costs, PaSourceCost, 0);
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_true (line->function == test_function (report->profile, "unique"));
  g_assert_cmpuint (line->line, ==, 11);
  assert_close (line->self, 212);

  g_autoptr (TestReport) gap = test_report_from_text (
      "run (a.py:1);scan (a.py:5) 3\n 2\nrun (a.py:1);scan (a.py:6) 4\nrun (a.py:2) 1\n");
  assert_close (test_function (gap->profile, "scan")->self, 7);
}

static void
test_pprof_list (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("languages/pprof-list.txt");
  const GArray *lines = report->profile->source_costs;
  assert_close (report->profile->total, 0.86);
  assert_close (test_function (report->profile, "main.label")->inclusive, 0.5);
  g_assert_cmpuint (lines->len, ==, 2);
  assert_close (g_array_index (lines, PaSourceCost, 0).callees, 0.5);
  assert_close (g_array_index (lines, PaSourceCost, 1).callees, 0);
}

static void
test_pprof_session (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("(pprof) top\n"
                             "Showing nodes accounting for 2s, 100% of 2s total\n"
                             "  flat  flat%   sum%  cum   cum%\n"
                             " 1.50s 75.00% 75.00% 1.50s 75.00%  main.scan\n"
                             " 0.50s 25.00%   100%    2s   100%  main.main\n"
                             "(pprof) list scan\nTotal: 2s\n"
                             "ROUTINE ======================== main.scan in a.go\n"
                             " 1.50s 1.50s (flat, cum) 75.00% of Total\n"
                             "     .     .   4:func scan() {\n"
                             " 1.50s 1.50s   5:\tn += a[i]\n"
                             "(pprof) list scan\nTotal: 900ms\n"
                             "ROUTINE ======================== main.scan in a.go\n"
                             " 400ms 400ms (flat, cum) 44.44% of Total\n"
                             " 100ms 100ms   5:\tn += a[i]\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpuint (report->profile->source_costs->len, ==, 1);
  assert_close (test_function (report->profile, "main.scan")->self, 1.5);
  g_assert_true (((const PaProfile *)report->profiles->pdata[1])->flags & PA_PROFILE_CUT_OFF);
}

/* gperftools 2.10 gives no total, and lists each function twice. */
static void
test_pprof_list_in_megabytes (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("languages/gperftools-list.txt");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpint (report->profile->unit, ==, PA_UNIT_BYTES);
  g_assert_false (pa_is_known (report->profile->total));
  g_assert_false (report->profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (test_function (report->profile, "fill_blocks")->self, 6 << 20);
  g_assert_cmpuint (report->profile->source_costs->len, ==, 3);
  assert_close (g_array_index (report->profile->source_costs, PaSourceCost, 0).self, 6 << 20);

  g_autoptr (TestReport) bytes =
      test_report_from_text ("ROUTINE ====================== fill_blocks in keep.c\n"
                             "6291456 6291456 Total B (flat / cumulative)\n"
                             "6291456 6291456   10:     blocks[i] = malloc (1 << 20);\n");
  g_assert_cmpint (bytes->profile->unit, ==, PA_UNIT_BYTES);
  assert_close (test_function (bytes->profile, "fill_blocks")->self, 6 << 20);
}

#define SAMPLE_AT(time)                        \
  "jdk.ExecutionSample {\n  startTime = " time \
  "\n  stackTrace = [\n    a.Shop.scan() line: 3\n  ]\n}\n\n"

static void
test_jfr_with_prose (void)
{
  static const struct {
    const char *text;
    guint n_profiles;
  } cases[] = {
    { SAMPLE_AT ("10:15:59.990") "Here it gets slow.\n" SAMPLE_AT ("10:16:00.010"), 1 },
    { SAMPLE_AT ("10:15:59.990") "...\n" SAMPLE_AT ("10:17:00.010"), 1 },
    { SAMPLE_AT ("10:15:59.990") "jdk.ThreadDump {\n  result = \"a\nb\"\n}\n" SAMPLE_AT (
          "10:17:00.010"),
      1 },
    { SAMPLE_AT ("10:15:59.990") "After:\n" SAMPLE_AT ("10:17:00.010"), 2 },
    { SAMPLE_AT ("10:15:59.990") "...\nBefore:\n" SAMPLE_AT ("10:15:58.000"), 2 },
    { SAMPLE ("    a.Shop.scan() line: 3\n") "After:\n" SAMPLE ("    a.Shop.scan() line: 3\n"), 2 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TestReport) report = test_report_from_text (cases[i].text);
    g_assert_cmpuint (report->profiles->len, ==, cases[i].n_profiles);
    assert_close (report->profile->total, 2.0 / cases[i].n_profiles);
  }
}

static void
test_jfr_in_two_blocks (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "```\n" SAMPLE ("    a.Shop.scan() line: 3\n") "```\nAfter:\n```\n" SAMPLE (
          "    a.Shop.find() line: 3\n") "```\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpstr (((const PaProfile *)report->profiles->pdata[1])->label, ==, "After");
}

static void
test_jfr (void)
{
  g_autoptr (TestReport) mixed = test_report_from_fixture ("languages/jfr-mixed.txt");
  g_assert_cmpuint (mixed->profiles->len, ==, 1);
  g_assert_false (mixed->profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (mixed->profile->total, 14);

  g_autoptr (TestReport) cut = test_report_from_text (
      SAMPLE ("    a.Shop$Cart.add(int, long) line: 7 bci: 3\n    a.Shop.run() line: 2\n    ...\n")
          SAMPLE ("    a.Shop.<init>()\n    ?? line: 4\n") "jdk.ExecutionSample {\n  stackTrace = "
                                                           "[\n    a.Shop.run() line: 3\n");
  assert_close (cut->profile->total, 3);
  g_assert_true (cut->profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_cmpuint (cut->profile->warnings->len, ==, 1);
  g_assert_cmpstr (test_function (cut->profile, "a.Shop$Cart.add(int, long)")->file, ==,
                   "a/Shop.java");
  g_assert_cmpuint (
      test_arc (cut->profile, "a.Shop.run()", "a.Shop$Cart.add(int, long)")->call_site->line, ==,
      2);
}

/* No advice, lesson or answer sends such a user to the tools of C. */
static void
test_own_tools (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  g_autofree char *line = g_strdup_printf (
      "cd '%s' && set -- languages/* decoders/*.pb* decoders/node* decoders/py-spy* && "
      "profadvise --all --ask 'What should I optimize?' --ask 'Can I trust this?' \"$@\" && "
      "profadvise --teach \"$@\"",
      test_source_path ("tests/fixtures"));
  test_desk_expect (desk, 0, line);
  assert_contains (desk->out, "strings.Builder");
  const char *const words[] = { " -pg",        "gprof", "valgrind", "callgrind",
                                "perf record", "std::", "-O2" };
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    assert_lacks (desk->out, words[i]);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cprofile/callers", test_cprofile_callers);
  g_test_add_func ("/cprofile/callees", test_cprofile_callees);
  g_test_add_func ("/cprofile/mutual-recursion", test_cprofile_mutual_recursion);
  g_test_add_func ("/cprofile/rows", test_cprofile_rows);
  g_test_add_func ("/cprofile/noise", test_cprofile_noise);
  g_test_add_func ("/py-spy", test_py_spy_stacks);
  g_test_add_func ("/pprof/list", test_pprof_list);
  g_test_add_func ("/pprof/session", test_pprof_session);
  g_test_add_func ("/pprof/list-in-megabytes", test_pprof_list_in_megabytes);
  g_test_add_func ("/jfr", test_jfr);
  g_test_add_func ("/jfr-in-two-blocks", test_jfr_in_two_blocks);
  g_test_add_func ("/jfr-with-prose", test_jfr_with_prose);
  g_test_add_func ("/own-tools", test_own_tools);
  return g_test_run ();
}
