/* The readers of massif, ms_print and heaptrack_print. */
#include "model/heap.h"
#include "support-report.h"

#define HEADER "n time(i) total(B) useful-heap(B) extra-heap(B) stacks(B)\n"
#define ROOT " (heap allocation functions) malloc/new/new[], --alloc-fns, etc.\n"
#define RAW_SNAPSHOT \
  "snapshot=4\ntime=9\nmem_heap_B=100\nmem_heap_extra_B=8\nmem_stacks_B=0\nheap_tree=peak\n"

/* The reference tree as "a(b c)", from its last row to its first. */
static void
assert_shape (const PaProfile *profile, const char *expected)
{
  g_autoptr (GString) shape = g_string_new (NULL);
  PaNode *tree = pa_heap_get_reference (profile)->tree;
  for (PaWalk walk = pa_walk_start (tree); walk.node; pa_walk_step (&walk)) {
    const PaNode *node = walk.node;
    if (node == tree)
      continue;
    if (walk.leaving)
      g_string_append_printf (shape, "%s%s", node->children ? ")" : "", node->next ? " " : "");
    else
      g_string_append_printf (shape, "%s%s", node->function ? node->function->name : "-",
                              node->children ? "(" : "");
  }
  g_assert_cmpstr (shape->str, ==, expected);
}

static void
test_whole_report (gconstpointer name)
{
  g_autoptr (TestReport) report = test_report_from_fixture (name);
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  g_assert_false (profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_cmpstr (profile->program, ==, "./heap");
  g_assert_cmpstr (profile->time_unit, ==, "B");
  g_assert_cmpuint (profile->snapshots->len, ==, 15);
  g_assert_cmpuint (pa_heap_get_marked (profile)->number, ==, 7);
  assert_close (profile->total, 782320);
  assert_shape (profile,
                "- grow(main) xalloc(new_node(main) load_names(main) load_index(main main))");

  const PaFunction *site = test_function (profile, "xalloc");
  assert_close (site->self, 472000);
  g_assert_cmpstr (site->file, ==, "heap.c");
  g_assert_cmpuint (site->source_line, ==, 4);
  g_assert_false (pa_is_known (test_function (profile, "load_index")->self));
  assert_close (test_function (profile, "main")->inclusive, 734144);
  assert_close (test_arc (profile, "load_index", "xalloc")->cost, 300000);

  PaRow row;
  pa_scan_describe_row (profile, site->place, &row);
  g_assert_cmpint (row.kind, ==, PA_ROW_HEAP_SITE);
  g_assert_true (row.function == site);
  assert_close (pa_row_get_cell (&row, PA_CELL_INCLUSIVE)->value, 472000);
  g_assert_true (pa_span_is (pa_row_get_cell (&row, PA_CELL_SOURCE)->text, "heap.c:4"));
}

static void
test_missed_peak (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("heap/low-peak.txt");
  g_assert_cmpuint (pa_heap_get_marked (report->profile)->number, ==, 2);
  g_assert_cmpuint (pa_heap_get_reference (report->profile)->number, ==, 12);
  g_assert_cmpuint (pa_heap_get_largest (report->profile)->number, ==, 15);
  assert_close (test_function (report->profile, "keep")->self, 36000);
}

static void
test_tree_without_spacers (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("50.00% (100B)" ROOT "->30.00% (60B) 0x1: a (f.c:1)\n"
                             "| ->20.00% (40B) 0x2: b (f.c:2)\n"
                             "| | ->20.00% (40B) 0x3: c (f.c:3)\n"
                             "| ->10.00% (20B) 0x4: d (f.c:4)\n"
                             "| ->10.00% (20B) 0x5: e (f.c:5)\n"
                             "->20.00% (40B) 0x6: f (f.c:6)\n"
                             "->20.00% (40B) 0x7: g (f.c:7)\n");
  assert_shape (report->profile, "f(g) a(d(e) b(c))");
  assert_close (report->profile->total, 200);
  g_assert_true (report->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
}

static void
test_labels (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("100.00% (100B)" ROOT "->50.00% (50B) 0x1: ??? (in /lib/a.so)\n"
                             "| ->50.00% (50B) 0x2: (below main) (libc-start.c:3)\n"
                             "|\n"
                             "->30.00% (30B) 0x3: (within /opt/my (old)/b.so)\n"
                             "|\n"
                             "->20.00% (20B) 0x4: load(char const*,\n"
                             "int) (in /bin/demo)\n");
  assert_shape (report->profile, "load(char const*, int) ??? ?\?\?((below main))");
  const PaFunction *second = g_ptr_array_index (report->profile->ranking, 1);
  assert_close (second->self, 30);
  g_assert_cmpstr (second->object, ==, "/opt/my (old)/b.so");
}

static void
test_rows_alone (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("11 1,204 984 516 56 412\n"
                                                         "12 1,871 5,432 516 56 4,860\n"
                                                         "13 2,440 2,720 1,024 8 1,688\n");
  assert_close (report->profile->total, 5432);
  g_assert_true (report->profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_null (pa_heap_get_reference (report->profile));
}

static void
test_not_reports (void)
{
  static const char *const texts[] = {
    "1 2 3 4 5 6\n2 3 4 5 6 7\n3 4 5 6 7 8\n",
    "0 0 0 0 0 0\n1 0 0 0 0 0\n2 0 0 0 0 0\n",
    "Command: ls\nKB\ndesc: a thing\ncmd: ls\ntime=4\n",
    "Look at\n->30.00% (60B) 0x1: a (f.c:1)\nin there.\n",
    "total runtime: 0.31s.\nin all\n",
  };
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_null (report->profile);
  }
}

static void
test_two_reports (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      HEADER "40 10 108 100 8 0\nAnd after the change:\n" HEADER "62 20 58 50 8 0\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  assert_close (((PaProfile *)report->profiles->pdata[1])->total, 58);
}

static void
test_warnings (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text (HEADER "0 0 0 0 0 0\n1 10 1O8 100 8 0\n2 20 109 100 8 0\n");
  const GArray *warnings = report->profile->warnings;
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_cmpuint (test_line (report->profile, g_array_index (warnings, PaWarning, 0).place), ==,
                    3);
  g_assert_cmpuint (test_line (report->profile, g_array_index (warnings, PaWarning, 1).place), ==,
                    4);
}

static void
test_raw_tail (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("  n0: 7 0x9: lost (f.c:9)\n" RAW_SNAPSHOT
                                                         "n2: 100" ROOT " n0: 60 0x1: a (f.c:1)\n");
  assert_close (report->profile->total, 108);
  assert_shape (report->profile, "a");
  g_assert_true (report->profile->flags & PA_PROFILE_CUT_OFF);
}

static void
test_time_in_seconds (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "time_unit: s\nsnapshot=0\ntime=0.457\nmem_heap_B=100\nheap_tree=empty\n");
  g_assert_cmpuint (report->profile->warnings->len, ==, 0);
  assert_close (((const PaSnapshot *)report->profile->snapshots->pdata[0])->time, 0.457);
}

/* Each level also has a leaf, which makes 200,000 stacks of 100,000 frames on average. */
static void
test_deep_tree (void)
{
  enum { DEPTH = 200000 };
  g_autoptr (GString) text = g_string_new (RAW_SNAPSHOT);
  g_string_append_printf (text, "n1: %d" ROOT, DEPTH);
  for (int i = DEPTH; i > 0; i--)
    g_string_append_printf (text, "n%d: %d 0x1: f%d (f.c:1)\n", i > 1, i, i % 7);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  assert_close (report->profile->root->inclusive, DEPTH);
  g_assert_cmpuint (report->profile->ranking->len, ==, 1);
}

static void
test_heaptrack (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("heap/heaptrack.txt");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  assert_close (profile->total, 806950);
  assert_close (profile->times.real, 0.31);

  const PaFunction *site = test_function (profile, "xalloc");
  assert_close (site->self, 472000);
  g_assert_cmpstr (site->object, ==, "/src/demo/heap");
  assert_close (test_arc (profile, "load_index", "xalloc")->cost, 300000);
  assert_close (pa_metric_get (pa_profile_find_metric (profile, "allocations"), site), 5003);
  assert_close (pa_profile_find_metric (profile, "leaked")->total, 124000);
  const PaMetric *temporary = pa_profile_find_metric (profile, "temporary");
  PaHolding holding = pa_heap_hold_at_site (temporary->tree, site);
  assert_close (holding.bytes, 2000);
  g_assert_true (holding.node->children->function == test_function (profile, "scratch"));
  assert_close (holding.node->children->inclusive, 2000);

  PaRow row;
  pa_scan_describe_row (profile, site->place, &row);
  g_assert_true (row.function == site);
  assert_close (pa_row_get_cell (&row, PA_CELL_SELF)->value, 472000);
}

static void
test_any_prefix (gconstpointer name)
{
  g_autoptr (TestReport) whole = test_report_from_fixture (name);
  PaSpan text = pa_input_get_text (whole->input);
  for (gsize length = 1; length < pa_span_length (text); length += 3) {
    g_autofree char *prefix = g_strndup (text.start, length);
    g_autoptr (TestReport) report = test_report_from_text (prefix);
    g_assert_cmpuint (report->profiles->len, <=, 1);
  }
}

static void
test_remarks_on_rows (void)
{
  g_autoptr (TestReport) printed = test_report_from_text (
      HEADER "3 9 108 100 8 0   <- cache filled\n"
             "92.59% (100B)" ROOT "->92.59% (100B) 0x1: fill(int) (a.cc:7) this one (I think)\n");
  assert_close (printed->profile->total, 108);
  g_assert_cmpuint (test_function (printed->profile, "fill(int)")->source_line, ==, 7);

  g_autoptr (TestReport) raw = test_report_from_text (
      "snapshot=4\ntime=9\nmem_heap_B=100  <- here\nmem_heap_extra_B=8\nmem_stacks_B=0\n");
  assert_close (raw->profile->total, 108);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/massif/raw", "heap/raw.out", test_whole_report);
  g_test_add_data_func ("/massif/print", "heap/print.txt", test_whole_report);
  g_test_add_data_func ("/massif/squeezed", "heap/print-collapsed.txt", test_whole_report);
  g_test_add_func ("/massif/missed-peak", test_missed_peak);
  g_test_add_func ("/massif/no-spacers", test_tree_without_spacers);
  g_test_add_func ("/massif/labels", test_labels);
  g_test_add_func ("/massif/rows-alone", test_rows_alone);
  g_test_add_func ("/massif/not-reports", test_not_reports);
  g_test_add_func ("/massif/two-reports", test_two_reports);
  g_test_add_func ("/massif/warnings", test_warnings);
  g_test_add_func ("/massif/raw-tail", test_raw_tail);
  g_test_add_func ("/massif/time-in-seconds", test_time_in_seconds);
  g_test_add_func ("/massif/deep", test_deep_tree);
  g_test_add_data_func ("/massif/prefix/raw", "heap/raw.out", test_any_prefix);
  g_test_add_data_func ("/massif/prefix/print", "heap/print.txt", test_any_prefix);
  g_test_add_func ("/heaptrack/whole", test_heaptrack);
  g_test_add_data_func ("/heaptrack/prefix", "heap/heaptrack.txt", test_any_prefix);
  g_test_add_func ("/massif/remarks-on-rows", test_remarks_on_rows);
  return g_test_run ();
}
