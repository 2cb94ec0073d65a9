/* The readers of Instruments and of sample. */
#include "formats/cite.h"
#include "model/tree.h"
#include "support-report.h"

#define NEW_HEADER "Weight\tSelf Weight\t\tSymbol Name\n"

static const char deep_copy[] = NEW_HEADER "1.50 s  100.0%\t0 s\t \tshop (412)\n"
                                           "1.40 s   93.3%\t0 s\t \t Main Thread  0x1a2b\n"
                                           "1.40 s   93.3%\t100.00 ms\t \t  main\n"
                                           "900.00 ms   60.0%\t500.00 ms\t \t   walk(Node*)\n"
                                           "400.00 ms   26.6%\t400.00 ms\t \t    walk(Node*)\n"
                                           "400.00 ms   26.6%\t400.00 ms\t \t   -[Cart sum:]\n"
                                           "100.00 ms    6.6%\t0 s\t \t start_wqthread  0x1a2c\n"
                                           "100.00 ms    6.6%\t100.00 ms\t \t  poll\n";

static const char sampled[] =
    "Analysis of sampling shop (pid 7) every 2 milliseconds\n"
    "Process:         shop [7]\n"
    "\n"
    "Call graph:\n"
    "    100 Thread_11   DispatchQueue_1: com.apple.main-thread  (serial)\n"
    "    + 100 main  (in shop) + 41  [0x1049]  shop.c:12\n"
    "    +   70 scan(int, char)  (in shop) + 7,44,...  [0x1,0x2,...]\n"
    "    +   ! 30 strlen  (in libsystem_c.dylib) + 8  [0x7f10]\n"
    "    +   25 strlen  (in libsystem_c.dylib) + 8  [0x7f10]\n"
    "    100 Thread_12: worker\n"
    "      100 ???  (in shop)  load address 0x1000 + 0x20  [0x1020]\n"
    "        100 __psynch_cvwait  (in libsystem_kernel.dylib) + 10  [0x7f20]\n"
    "\n"
    "Total number in stack (recursive counted multiple, when >=5):\n"
    "        6       strlen  (in libsystem_c.dylib) + 0  [0x7f08]\n"
    "\n"
    "Sort by top of stack, same collapsed (when >= 5):\n"
    "        __psynch_cvwait  (in libsystem_kernel.dylib)        100\n"
    "        strlen  (in libsystem_c.dylib)        55\n"
    "        scan(int, char)  (in shop)        40\n";

static TestReport *
read_squeezed (const char *text)
{
  g_autoptr (GRegex) blanks = g_regex_new ("[ \t]+", 0, 0, NULL);
  g_autofree char *squeezed = g_regex_replace_literal (blanks, text, -1, 0, " ", 0, NULL);
  return test_report_from_text (squeezed);
}

static void
check_deep_copy (const PaProfile *profile)
{
  const PaFunction *walk = test_function (profile, "walk(Node*)");
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH);
  g_assert_cmpuint (profile->functions->len, ==, 4);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  g_assert_cmpstr (profile->program, ==, "shop");
  assert_close (profile->total, 1.5);
  assert_close (profile->samples, 1500);
  assert_close (walk->self, 0.9);
  assert_close (walk->inclusive, 0.9);
  g_assert_cmpuint (test_line (profile, walk->place), ==, 5);
  assert_close (test_arc (profile, "main", "-[Cart sum:]")->cost, 0.4);
  g_assert_cmpuint (profile->threads->len, ==, 2);
  const PaThread *worker = g_ptr_array_index (profile->threads, 1);
  assert_close (worker->cost, 0.1);
  g_assert_cmpstr (worker->node->children->function->name, ==, "poll");
}

static void
test_deep_copy (void)
{
  g_autoptr (TestReport) report = test_report_from_text (deep_copy);
  g_autoptr (TestReport) squeezed = read_squeezed (deep_copy);
  check_deep_copy (report->profile);
  check_deep_copy (squeezed->profile);

  PaRow row;
  pa_scan_describe_row (report->profile, test_function (report->profile, "main")->place, &row);
  g_assert_cmpint (row.kind, ==, PA_ROW_FRAME);
  g_assert_cmpstr (row.function->name, ==, "main");
  g_assert_true (pa_span_is (pa_row_get_cell (&row, PA_CELL_SELF)->text, "100.00 ms"));
  assert_close (pa_row_get_cell (&row, PA_CELL_INCLUSIVE_SHARE)->value, 0.933);
}

static void
test_folded_rows_claim_no_calls (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("Running Time Self (ms) Symbol Name\n"
                                                         "1000.0ms 99.0% 0,0 Main Thread 0x51\n"
                                                         "800.0ms 79.2% 600,0 solve\n"
                                                         "200.0ms 19.8% 200,0 min\n"
                                                         "10.0ms 0.9% 0,0 thread_start 0x52\n");
  g_assert_cmpuint (report->profile->flags, ==, 0);
  g_assert_cmpuint (report->profile->arcs->len, ==, 0);
  assert_close (report->profile->total, 1.01);
  assert_close (test_function (report->profile, "solve")->inclusive, 0.8);
  assert_close (test_function (report->profile, "min")->self, 0.2);
}

static void
test_inverted (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text (NEW_HEADER "60.00 ms  60.0%\t60.00 ms\t \tmemmove\n"
                                        "60.00 ms  60.0%\t0 s\t \t grow\n"
                                        "40.00 ms  40.0%\t40.00 ms\t \tgrow\n");
  assert_close (test_arc (report->profile, "grow", "memmove")->cost, 0.06);
  g_assert_null (test_arc (report->profile, "memmove", "grow"));
  assert_close (test_function (report->profile, "grow")->self, 0.04);
  assert_close (test_function (report->profile, "grow")->inclusive, 0.1);
  g_assert_false (report->profile->flags & PA_PROFILE_STACKS);
}

static void
test_other_units (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text (NEW_HEADER "2.00 Gc  100.0%\t-\t \tmain\n"
                                        "2.00 Gc  100.0%\t2.00 Gc\t \t spin\n"
                                        "Bytes Used\tCount\t\tSymbol Name\n"
                                        "   3.00 MB  100.0%\t56\t \tload\n"
                                        "   2.00 MB   66.6%\t50\t \t malloc\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpint (report->profile->unit, ==, PA_UNIT_EVENTS);
  assert_close (test_function (report->profile, "spin")->self, 2e9);
  const PaProfile *heap = g_ptr_array_index (report->profiles, 1);
  g_assert_cmpint (heap->unit, ==, PA_UNIT_BYTES);
  assert_close (test_function (heap, "load")->self, 1 << 20);
}

static void
test_one_branch (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("250.0ms  25.0%\t50,0\t \t   draw\n"
                                                         "200.0ms  20.0%\t120,0\t \t    fill\n"
                                                         "80.0ms  8.0%\tx\t \t     bad\n"
                                                         "80.0ms  8.0%\t80,0\t \t     blend\n");
  assert_close (report->profile->total, 1);
  g_assert_true (report->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  g_assert_cmpuint (report->profile->warnings->len, ==, 1);
  PaPlace place = g_array_index (report->profile->warnings, PaWarning, 0).place;
  g_assert_cmpuint (test_line (report->profile, place), ==, 3);
}

static void
check_sampled (const PaProfile *profile)
{
  g_assert_cmpuint (profile->flags, ==,
                    PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH | PA_PROFILE_WALL_CLOCK);
  g_assert_cmpuint (profile->threads->len, ==, 2);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  assert_close (profile->total, 200);
  assert_close (pa_profile_seconds (profile, 50), 0.1);
  assert_close (test_function (profile, "main")->self, 5);
  assert_close (test_function (profile, "strlen")->self, 55);
  assert_close (test_arc (profile, "main", "strlen")->cost, 25);
  assert_close (test_arc (profile, "scan(int, char)", "strlen")->cost, 30);
  g_assert_cmpstr (test_function (profile, "strlen")->object, ==, "libsystem_c.dylib");
  g_assert_cmpstr (test_function (profile, "main")->file, ==, "shop.c");
  g_assert_cmpuint (test_line (profile, test_function (profile, "strlen")->place), ==, 19);
}

static void
test_sample (void)
{
  g_autoptr (TestReport) report = test_report_from_text (sampled);
  g_autoptr (TestReport) squeezed = read_squeezed (sampled);
  g_assert_cmpuint (report->profiles->len, ==, 1);
  check_sampled (report->profile);
  check_sampled (squeezed->profile);
}

static void
test_top_of_stack_alone (void)
{
  g_autoptr (TestReport) report = test_report_from_text (strstr (sampled, "Sort by"));
  assert_close (report->profile->total, 195);
  g_assert_true (report->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  assert_close (test_function (report->profile, "scan(int, char)")->self, 40);
}

static void
test_lost_siblings_are_no_self_cost (void)
{
  g_autofree char *text = g_strndup (sampled, (gsize)(strstr (sampled, "    +   25") - sampled));
  g_autoptr (TestReport) report = test_report_from_text (text);
  g_assert_true (report->profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (test_function (report->profile, "main")->self, 0);
  assert_close (test_function (report->profile, "strlen")->self, 30);
}

static void
test_very_deep (void)
{
  g_autoptr (GString) text = g_string_new (NEW_HEADER);
  for (guint i = 1; i < 200000; i++)
    g_string_append (text, "5.00 ms 100.0% 0 s descend\n");
  g_string_append (text, "5.00 ms 100.0% 5.00 ms leaf\n");
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  assert_close (test_function (report->profile, "descend")->inclusive, 0.005);
  g_assert_nonnull (test_arc (report->profile, "descend", "leaf"));
}

static void
test_any_prefix (void)
{
  test_every_prefix (deep_copy);
  test_every_prefix (sampled);
}

static void
test_indented_process (void)
{
  g_autoptr (GString) text = g_string_new (deep_copy);
  g_string_replace (text, "shop (412)", " shop (412)", 1);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  assert_close (report->profile->total, 1.5);
}

static void
test_cite_part (void)
{
  g_autoptr (TestReport) report = test_report_from_text (deep_copy);
  const char *const cases[][2] = { { "walk(Node*)", "hot, over this row and others" },
                                   { "poll", "hot" } };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const PaFunction *function = test_function (report->profile, cases[i][0]);
    PaRowRef ref = { report->profile, function->place, PA_CELL_SELF, function };
    g_autofree char *label = pa_cite_row (ref, g_strdup ("hot")).label;
    g_assert_cmpstr (label, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/instruments/deep-copy", test_deep_copy);
  g_test_add_func ("/instruments/folded-rows", test_folded_rows_claim_no_calls);
  g_test_add_func ("/instruments/inverted", test_inverted);
  g_test_add_func ("/instruments/other-units", test_other_units);
  g_test_add_func ("/instruments/one-branch", test_one_branch);
  g_test_add_func ("/instruments/very-deep", test_very_deep);
  g_test_add_func ("/sample/whole", test_sample);
  g_test_add_func ("/sample/top-of-stack", test_top_of_stack_alone);
  g_test_add_func ("/sample/lost-siblings", test_lost_siblings_are_no_self_cost);
  g_test_add_func ("/apple/any-prefix", test_any_prefix);
  g_test_add_func ("/instruments/indented-process", test_indented_process);
  g_test_add_func ("/instruments/cite-part", test_cite_part);
  return g_test_run ();
}
