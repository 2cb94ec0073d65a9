/* The readers of callgrind's raw files and annotated listings. */
#include "support-report.h"

static const char two_events[] = "positions: instr line\n"
                                 "events: Ir D1mr\n"
                                 "summary: 1000 50\n"
                                 "ob=(1) /bin/shop\n"
                                 "fl=(1) shop.c\n"
                                 "fn=(1) main\n"
                                 "0x10 3 100\n"
                                 "jcnd=1/2 +4 +9\n"
                                 "* *\n"
                                 "cfn=(2) sum\n"
                                 "calls=7 0x40 +17\n"
                                 "+2 +1 900 50\n"
                                 "fn=(2)\n"
                                 "fi=(2) vec.h\n"
                                 "0x40 90 500 45\n"
                                 "fe=(1)\n"
                                 "+1 -69 150\n"
                                 "+1 * 250 5\n"
                                 "totals: 1000 50\n";

static const char short_listing[] =
    "1,000 (100.0%) 40 (100.0%)  PROGRAM TOTALS\n"
    "Ir             D1mr         file:function\n"
    "  500 (50.00%) 30 (75.00%)  /usr/include/vec.h:Cart::sum(int) const\n"
    "  300 (30.00%)  0           shop.cc:Cart::sum(int) const [/bin/shop]\n"
    "  100 (10.00%)  .           shop.cc:tidy() [clone .part.0]\n"
    "   50 ( 5.00%) 10 (25.00%)  ???:operator delete[](void*) [/lib/libstdc++.so]\n";

static void
assert_hottest_line (const PaProfile *profile, guint index, const char *name, guint line,
                     double self)
{
  g_assert_cmpuint (profile->source_costs->len, >, index);
  const PaSourceCost *cost = &g_array_index (profile->source_costs, PaSourceCost, index);
  g_assert_cmpstr (cost->function->name, ==, name);
  g_assert_cmpuint (cost->line, ==, line);
  assert_close (cost->self, self);
}

static void
test_raw (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("callgrind/raw.out");
  const PaProfile *profile = report->profile;
  const PaFunction *mix = test_function (profile, "mix");
  const PaFunction *fib = test_function (profile, "fib");
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_EXACT | PA_PROFILE_CALL_GRAPH);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  assert_close (profile->total, 28057125);
  assert_close (mix->self, 24969084);
  assert_close (mix->calls, 500);
  g_assert_cmpuint (mix->source_line, ==, 6);
  g_assert_nonnull (pa_span_find (pa_input_get_line (report->input, mix->place), "mix"));
  assert_close (fib->calls, 1);
  assert_close (fib->recursive_calls, 8360);
  assert_close (fib->inclusive, 137953);
  assert_close (test_function (profile, "parse_expr")->inclusive, 2113900);
  assert_close (test_arc (profile, "parse_term", "mix")->count, 400);
  assert_close (test_arc (profile, "cheap", "mix")->cost, 3069);
  assert_hottest_line (profile, 0, "mix", 8, 17161089);
}

static void
test_events_and_inlining (void)
{
  g_autoptr (TestReport) report = test_report_from_text (two_events);
  const PaProfile *profile = report->profile;
  const PaFunction *sum = test_function (profile, "sum");
  g_assert_cmpstr (sum->file, ==, "shop.c");
  g_assert_cmpuint (sum->source_line, ==, 20);
  assert_close (pa_metric_get (pa_profile_find_metric (profile, "D1mr"), sum), 50);
  assert_close (test_function (profile, "main")->inclusive, 1000);
  assert_hottest_line (profile, 0, "sum", 90, 500);
  assert_hottest_line (profile, 1, "sum", 21, 400);

  PaRow row;
  pa_scan_describe_row (profile, pa_arc_get_place (sum->callers), &row);
  g_assert_true (row.function == sum);
  assert_close (pa_row_get_cell (&row, PA_CELL_CALLS)->value, 7);
}

static void
test_cut_and_repeated (void)
{
  g_autofree char *start = g_strndup (two_events, (gsize)(strstr (two_events, "fe=") - two_events));
  g_autofree char *text = g_strconcat (two_events, "\n", start, NULL);
  g_autoptr (TestReport) report = test_report_from_text (text);
  g_assert_cmpuint (report->profiles->len, ==, 2);
  const PaProfile *cut = g_ptr_array_index (report->profiles, 1);
  g_assert_false (report->profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_true (cut->flags & PA_PROFILE_CUT_OFF);
  assert_close (cut->total, 1000);
}

static void
test_xdebug (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("version: 1\ncreator: xdebug 3.2.0\ncmd: /www/index.php\n"
                             "positions: line\n\nevents: Time_(10ns) Memory_(bytes)\n\n"
                             "fl=(1) php:internal\nfn=(1) php::strlen\n4 100 -32\n\n"
                             "fl=(1)\nfn=(1)\n5 200 0\n\n"
                             "fl=(2) /www/index.php\nfn=(2) {main}\n1 700 64\n"
                             "cfl=(1)\ncfn=(1)\ncalls=1 0 0\n4 100 -32\n"
                             "cfl=(1)\ncfn=(1)\ncalls=1 0 0\n5 200 0\n\nsummary: 1500 4096\n");
  g_assert_cmpint (report->profile->unit, ==, PA_UNIT_SECONDS);
  assert_close (report->profile->total, 1e-5);
  assert_close (test_function (report->profile, "php::strlen")->self, 3e-6);
  assert_close (test_function (report->profile, "php::strlen")->calls, 2);
}

static void
test_annotated_source (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("callgrind/annotate.txt");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_EXACT);
  g_assert_cmpuint (profile->functions->len, ==, 3);
  g_assert_cmpstr (profile->program, ==, "./demo 1 18");
  g_assert_cmpuint (test_line (profile, test_function (profile, "mix")->place), ==, 26);
  g_assert_cmpuint (test_function (profile, "main")->source_line, ==, 19);
  assert_hottest_line (profile, 0, "mix", 8, 17161089);
  assert_hottest_line (profile, 2, "main", 24, 1800006);
}

static void
test_line_of_partly_listed_function (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("1,000  PROGRAM TOTALS\n"
                                                         "  800  a.c:scan\n"
                                                         "  195  a.c:fib'2\n"
                                                         "-- Auto-annotated source: a.c\n"
                                                         "-- line 40 ----\n"
                                                         "  200  int fib (int n) { return n; }\n");
  assert_hottest_line (report->profile, 0, "fib", 40, 200);
}

static void
test_file_that_ends_like_another (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("1,000  PROGRAM TOTALS\n"
                                                         "  600  data.c:load\n"
                                                         "  395  src/a.c:scan\n"
                                                         "-- Auto-annotated source: a.c\n"
                                                         "-- line 40 ----\n"
                                                         "  300  n += a[i];\n");
  assert_hottest_line (report->profile, 0, "scan", 40, 300);
}

static void
test_inclusive_tree (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("callgrind/annotate-tree.txt");
  const PaProfile *profile = report->profile;
  const PaArc *arc = test_arc (profile, "costly", "mix");
  g_assert_cmpuint (profile->ranking->len, ==, 0);
  assert_close (test_function (profile, "parse_expr")->inclusive, 2113900);
  assert_close (test_function (profile, "mix")->calls, 500);
  assert_close (arc->count, 1);
  assert_close (arc->cost, 24000015);

  PaRow row;
  pa_scan_describe_row (profile, arc->caller_place, &row);
  g_assert_cmpint (row.kind, ==, PA_ROW_CALLER);
  g_assert_true (row.function == arc->caller && row.entry == arc->callee);
}

static void
test_groups_count_once (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("callgrind/cg-annotate-new.txt");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_close (test_function (report->profile, "mix")->self, 24969084);
  g_assert_cmpstr (test_function (report->profile, "mix")->file, ==, "/src/demo/demo.c");
}

static void
test_names (void)
{
  g_autoptr (TestReport) report = test_report_from_text (short_listing);
  const PaFunction *sum = test_function (report->profile, "Cart::sum(int) const");
  assert_close (sum->self, 800);
  g_assert_cmpstr (sum->file, ==, "shop.cc");
  g_assert_null (test_function (report->profile, "tidy() [clone .part.0]")->file);
  g_assert_cmpstr (test_function (report->profile, "operator delete[](void*)")->object, ==,
                   "/lib/libstdc++.so");
  PaMetric *misses = pa_profile_find_metric (report->profile, "D1mr");
  assert_close (pa_metric_get (misses, sum), 30);
  assert_close (misses->total, 40);
}

static void
test_shortened_listings (void)
{
  g_autoptr (TestReport) bare = test_report_from_text ("600 (60.00%)  a.c:scan\n"
                                                       "200 (20.00%)  a.c:main\n"
                                                       "100 (10.00%)  ???:free\n");
  assert_close (bare->profile->total, 1000);
  g_assert_true (bare->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  g_autoptr (TestReport) unfiled = test_report_from_text ("1,000 (100.0%)  PROGRAM TOTALS\n\n"
                                                          "  700 (70.00%)  shop::scan'2\n");
  assert_close (test_function (unfiled->profile, "shop::scan")->self, 700);
}

static void
test_any_prefix (void)
{
  test_every_prefix (two_events);
  test_every_prefix (short_listing);
}

static void
test_hexadecimal (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "events: Ir\nfl=a.c\nfn=main\n0xc 0xff\ncfn=mix\ncalls=0x10 1\n+0x2 1\nfn=mix\n1 1\n");
  assert_close (report->profile->total, 256);
  assert_close (test_function (report->profile, "mix")->calls, 16);
  g_assert_cmpuint (test_arc (report->profile, "main", "mix")->call_site->line, ==, 14);
}

#define DUMP(thread)                                                                \
  "# callgrind format\nversion: 1\npid: 7\ncmd: ./a\npart: 1\nthread: " thread "\n" \
  "events: Ir\nsummary: 50\nfn=work\n1 50\ntotals: 50\n"

static void
test_threads (void)
{
  g_autoptr (TestReport) report = test_report_from_text (DUMP ("1") DUMP ("2") DUMP ("1"));
  g_assert_cmpuint (report->profiles->len, ==, 2);
  assert_close (report->profile->total, 100);
}

static void
test_total_of_last_dump (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("Profiled target: ./a\nTrigger: Client Request\n"
                             "100 PROGRAM TOTALS\nIr file:function\n"
                             "90 a.c:mix [/a]\n80 a.c:stir [/a]\n");
  g_assert_false (pa_is_known (report->profile->total));
  assert_close (test_function (report->profile, "mix")->self, 90);
  g_assert_cmpuint (report->profile->warnings->len, ==, 1);
}

#define BLANK_SOURCE                                                \
  "100 0 PROGRAM TOTALS\nIr Dr file:function\n100 0 a.c:mix [/a]\n" \
  "-- Auto-annotated source: a.c\n . . \n . .  void mix() {\n . .\n"

static void
test_blank_source_lines (void)
{
  g_autoptr (TestReport) whole = test_report_from_text (BLANK_SOURCE "100 0  x++;\n");
  g_assert_false (whole->profile->flags & PA_PROFILE_CUT_OFF);
  assert_hottest_line (whole->profile, 0, "mix", 4, 100);

  g_autoptr (TestReport) cut = test_report_from_text (BLANK_SOURCE "...\n100 0  x++;\n");
  g_assert_cmpuint (cut->profile->source_costs->len, ==, 0);
}

static void
test_source_without_table (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("  20 ( 2.00%)  mix (); stir ();\n"
                                                         " 500 (50.00%)  => a.c:mix (5x)\n"
                                                         " 300 (30.00%)  => a.c:stir (5x)\n"
                                                         " 100 (10.00%)  => ???:free (5x)\n");
  g_assert_cmpuint (report->profiles->len, ==, 0);
}

static void
test_included_units (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "cmd: ./a\nevents: Ir\n"
      "fl=./malloc/./malloc/arena.c\nfn=malloc\n1 10\n"
      "fl=./malloc/./malloc/malloc.c\nfn=malloc\n1 90\n"
      "fl=/build/glibc-2.31/malloc/arena.c\nfn=free\n1 20\n"
      "fl=/build/glibc-2.31/malloc/malloc.c\nfn=free\n1 50\n"
      "fl=./src/a.c\nfn=find\n1 3\nfl=./src/b.c\nfn=find\n1 300\nsummary: 473\n");
  assert_close (test_function (report->profile, "malloc")->self, 100);
  assert_close (test_function (report->profile, "free")->self, 70);
  assert_close (test_function (report->profile, "find")->self, 3);
}

static void
assert_tool (const char *events, const char *object, const char *tool)
{
  g_autofree char *text = g_strdup_printf (
      "9 1 1 4 PROGRAM TOTALS\n%s file:function\n9 1 1 4 a.c:mix %s\n", events, object);
  g_autoptr (TestReport) report = test_report_from_text (text);
  g_assert_cmpstr (report->profile->format->tool, ==, tool);
}

static void
test_tool_by_events (void)
{
  assert_tool ("Ir I1mr ILmr Dr", "", "cachegrind");
  assert_tool ("Ir I1mr ILmr Dr", "[/a]", "callgrind");
  assert_tool ("Ir Dr Dw I1mr", "", "callgrind");
}

static void
test_heap_tree (void)
{
  g_autoptr (TestReport) raw = test_report_from_text (
      "positions: line\nevents: curB curBk totB totBk\nfl=(1) a.c\nfn=(1) main\n4\n"
      "cfn=(2) grab\ncalls=0 3\n4 0 0 9000 5\nfn=(2)\n3 0 0 9000 5\ntotals: 0 0 9000 5\n");
  g_autoptr (TestReport) listing = test_report_from_text (
      "0 0 9,000 5 PROGRAM TOTALS\ncurB curBk totB totBk file:function\n0 0 9,000 5 a.c:grab\n");
  const PaProfile *profiles[] = { raw->profile, listing->profile };
  for (gsize i = 0; i < G_N_ELEMENTS (profiles); i++) {
    const PaFunction *grab = test_function (profiles[i], "grab");
    g_assert_cmpint (profiles[i]->unit, ==, PA_UNIT_BYTES);
    g_assert_true (profiles[i]->flags & PA_PROFILE_ALLOCATED);
    assert_close (grab->self, 9000);
    assert_close (pa_metric_get (pa_profile_find_metric (profiles[i], "totBk"), grab), 5);
    g_assert_false (pa_is_known (grab->calls));

    PaRow row;
    pa_scan_describe_row (profiles[i], profiles[i]->total_place, &row);
    assert_close (pa_row_get_cell (&row, PA_CELL_TOTAL)->value, 9000);
  }
}

static void
test_trees_of_leaks_and_blocks (void)
{
  g_autoptr (TestReport) leaks =
      test_report_from_text ("events: RB PB IB DB RBk\nfn=grab\n3 10 0 0 7000 9000\n");
  assert_close (leaks->profile->total, 7000);
  g_autoptr (TestReport) blocks = test_report_from_text ("events: totBk\nfn=grab\n3 10\n");
  g_assert_true (blocks->profile->flags & PA_PROFILE_INCIDENTS);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/callgrind/raw", test_raw);
  g_test_add_func ("/callgrind/events-and-inlining", test_events_and_inlining);
  g_test_add_func ("/callgrind/cut-and-repeated", test_cut_and_repeated);
  g_test_add_func ("/callgrind/xdebug", test_xdebug);
  g_test_add_func ("/annotate/source", test_annotated_source);
  g_test_add_func ("/annotate/partly-listed", test_line_of_partly_listed_function);
  g_test_add_func ("/annotate/file-that-ends-like-another", test_file_that_ends_like_another);
  g_test_add_func ("/annotate/inclusive-tree", test_inclusive_tree);
  g_test_add_func ("/annotate/groups", test_groups_count_once);
  g_test_add_func ("/annotate/names", test_names);
  g_test_add_func ("/annotate/shortened", test_shortened_listings);
  g_test_add_func ("/callgrind/any-prefix", test_any_prefix);
  g_test_add_func ("/callgrind/hexadecimal", test_hexadecimal);
  g_test_add_func ("/callgrind/threads", test_threads);
  g_test_add_func ("/callgrind/total-of-last-dump", test_total_of_last_dump);
  g_test_add_func ("/callgrind/blank-source-lines", test_blank_source_lines);
  g_test_add_func ("/annotate/source-without-table", test_source_without_table);
  g_test_add_func ("/annotate/tool-by-events", test_tool_by_events);
  g_test_add_func ("/callgrind/included-units", test_included_units);
  g_test_add_func ("/callgrind/heap-tree", test_heap_tree);
  g_test_add_func ("/callgrind/trees-of-leaks-and-blocks", test_trees_of_leaks_and_blocks);
  return g_test_run ();
}
