/* gprof reports after people have cut, retyped, wrapped and discussed them. */
#include "support-report.h"

#define HEADER "% cumulative self self total\ntime seconds seconds calls ms/call ms/call name\n"
#define GRAPH_HEADER "index % time self children called name\n"
#define RULE "-----\n"

#define SHADE "60.00 1.20 1.20 400 3.00 3.00 shade\n"
#define TRACE "30.00 1.80 0.60 20 30.00 90.00 trace\n"
#define MAIN "10.00 2.00 0.20 main\n"
#define ROWS SHADE TRACE MAIN

#define MAIN_ENTRY "<spontaneous>\n[1] 100.0 0.20 1.80 main [1]\n0.60 1.20 20/20 trace [2]\n"
#define TRACE_ENTRY \
  "0.60 1.20 20/20 main [1]\n[2] 90.0 0.60 1.20 20 trace [2]\n1.20 0.00 400/400 shade [3]\n"
#define SHADE_ENTRY "1.20 0.00 400/400 trace [2]\n[3] 60.0 1.20 0.00 400 shade [3]\n"
#define GRAPH GRAPH_HEADER MAIN_ENTRY RULE TRACE_ENTRY RULE SHADE_ENTRY RULE
#define PROSE                                                                                  \
  "That is the first table.\nIt has a row for each function.\nThe next has callers.\nWe need " \
  "those too.\nHere it is:\n"

typedef struct {
  const char *name;
  const char *text;
} Paste;

/* Each is the same whole run. */
static const Paste whole_runs[] = {
  { "headerless", "My numbers:\n" ROWS "Any idea?\n" },
  { "period-wrapped", "Each sample counts as 0.01 seconds\n.\n" HEADER ROWS },
  { "double-spaced", HEADER "\n" SHADE "\n" TRACE "\n" MAIN },
  { "bars-between", HEADER "|\n|||\n" SHADE "|\n|||\n|\n|||\n" TRACE "|\n|||\n" MAIN },
  { "fillers", HEADER SHADE TRACE "10.00 2.00 0.20 N/A --- - main\n" },
  { "decimal-commas", HEADER "60,00 1,20 1,20 400 3,00 3,00 shade\n30,00 1,80 0,60 20 30,00 90,00 "
                             "trace\n10,00 2,00 0,20 main\n" },
  { "spreadsheet",
    "% Time\tCumulative Seconds\tSelf Seconds\tCalls\tSelf ms/call\tTotal ms/call\tName\n"
    "60%\t1.2\t1.2\t400\t3\t3\tshade\n30%\t1.8\t0.6\t20\t30\t90\ttrace\n10%\t2\t0."
    "2\t\t\t\tmain\n" },
  { "chinese-header", "每个样本计为 0.01 秒。\n% 时间 累计秒数 自身秒数 调用次数 名称\n" ROWS },
  { "comment-lines", HEADER SHADE "^^^ this one surprised me\n" TRACE "（主函数）\n" MAIN },
  { "remarks", HEADER
    "60.00 1.20 1.20 400 3.00 3.00 shade  <-- hot\n30.00 1.80 0.60 20 30.00 90.00 trace←这里\n"
    "10.00 2.00 0.20 main Why is the first one so slow?\n" },
  { "name-on-next-line", HEADER "60.00 1.20 1.20 400 3.00 3.00\nshade\n" TRACE MAIN },
  { "graph-after-prose", HEADER ROWS PROSE GRAPH },
  { "graph-first", GRAPH PROSE HEADER ROWS },
  { "entries-one-by-one", HEADER ROWS PROSE GRAPH_HEADER MAIN_ENTRY PROSE GRAPH_HEADER TRACE_ENTRY
                              PROSE SHADE_ENTRY RULE },
  { "rows-quoted-after", HEADER ROWS "Look at this row:\n" SHADE "and these:\n" SHADE TRACE },
  { "rows-quoted-between", HEADER ROWS "Look at this row:\n" TRACE PROSE GRAPH },
  { "entry-quoted-after", GRAPH PROSE TRACE_ENTRY },
  { "rules-lost", GRAPH_HEADER MAIN_ENTRY TRACE_ENTRY SHADE_ENTRY },
  { "arc-quoted-after", GRAPH_HEADER MAIN_ENTRY RULE TRACE_ENTRY RULE SHADE_ENTRY
    "Note:\n0.60 1.20 20/20 trace [2]\n" },
  { "graph-remarks", GRAPH_HEADER MAIN_ENTRY RULE
    "0.60 1.20 20/20 main [1] // caller\n[2] 90.0 0.60 1.20 20 trace [2] <- itself\n"
    "below it,\nwhat it calls\n1.20 0 400/400 shade [3]\n" RULE SHADE_ENTRY },
};

static const Paste no_reports[] = {
  { "one-row", "It said\n" SHADE "and I stopped.\n" },
  { "two-rows", "It said\n" SHADE TRACE "and I stopped.\n" },
  { "primary-row", "It said\n[2] 90.0 0.60 1.20 20 trace [2]\nand I stopped.\n" },
  { "header-explained", HEADER "The first column is a share.\n" },
  { "rows-left-out", "Each sample counts as 0.01 seconds.\n" HEADER "...\n" },
  { "rows-unreadable", "Each sample counts as 0.01 seconds.\n" HEADER "row one: " SHADE },
  { "period-quoted", "What does \"Each sample counts as 0.01 seconds\" mean?\n" },
  { "measurements", "x y z\n1.00 2.50 0.75 north\n2.00 3.10 0.20 south\n3.00 4.70 0.90 east\n" },
  { "zeros", "0.00 0.00 0.00 sda\n0.00 0.00 0.00 sdb\n0.00 0.00 0.00 sdc\n" },
  { "other-columns",
    "calls self seconds cumulative seconds function\n4 0.50 0.90 load\n2 0.10 0.40 parse\n" },
  { "ruby", HEADER
    "60.00 1.20 1.20 400 3.00 3.00 Array#each\n40.00 2.00 0.80 1 800.00 2000.00 Object#run\n" },
};

static void
test_whole_run (gconstpointer text)
{
  g_autoptr (TestReport) report = test_report_from_text (text);
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  g_assert_false (profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (profile->total, 2.0);
  g_assert_cmpuint (profile->functions->len, ==, 3);
  assert_close (test_function (profile, "shade")->calls, 400.0);
  assert_close (test_function (profile, "trace")->inclusive, 1.8);
  assert_close (test_function (profile, "main")->self, 0.2);
  gboolean has_graph = strstr (text, GRAPH_HEADER) != NULL;
  g_assert_cmpuint (profile->arcs->len, ==, has_graph ? 2 : 0);
}

static void
test_no_report (gconstpointer text)
{
  g_autoptr (TestReport) report = test_report_from_text (text);
  g_assert_null (report->profile);
}

static guint
count_reports (const char *text)
{
  g_autoptr (TestReport) report = test_report_from_text (text);
  return report->profiles->len;
}

static void
test_several_runs (void)
{
  g_assert_cmpuint (count_reports (HEADER ROWS HEADER ROWS), ==, 2);
  g_assert_cmpuint (count_reports (HEADER "100.00 0.50 0.50 9 55.56 55.56 other\n"
                                          "Then:\n" GRAPH),
                    ==, 2);
  g_assert_cmpuint (count_reports (GRAPH "Then:\n" HEADER "100.00 0.50 0.50 9 55.56 55.56 other\n"),
                    ==, 2);
  g_assert_cmpuint (count_reports (ROWS ROWS), ==, 2);
  g_assert_cmpuint (count_reports (HEADER ROWS "After:\n" ROWS), ==, 2);
  g_assert_cmpuint (count_reports (GRAPH "Again:\n" GRAPH), ==, 2);
  g_assert_cmpuint (count_reports (HEADER ROWS GRAPH HEADER ROWS GRAPH), ==, 2);
  g_assert_cmpuint (count_reports (HEADER "100.00 0.50 0.50 90 5.56 5.56 shade\n" PROSE GRAPH), ==,
                    2);
}

static void
test_other_tool_between_tables (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      HEADER ROWS
      "desc: (none)\ncmd: ./render\ntime_unit: i\n#-----------\nsnapshot=0\n#-----------\ntime=0\n"
      "mem_heap_B=100\nmem_heap_extra_B=0\nmem_stacks_B=0\nheap_tree=empty\n" GRAPH);
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpuint (report->profile->arcs->len, ==, 2);
  const PaProfile *between = g_ptr_array_index (report->profiles, 1);
  g_assert_cmpstr (between->format->name, ==, "massif");
}

static void
test_cut_table (void)
{
  g_autoptr (TestReport) head = test_report_from_text (HEADER SHADE TRACE);
  g_assert_true (head->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  g_assert_cmpuint (test_line (head->profile, head->profile->cut_place), ==, 4);
  assert_close (head->profile->total, 2.0);
  g_assert_false (pa_is_known (head->profile->samples));

  g_autoptr (TestReport) fine =
      test_report_from_text (HEADER "50.00 0.10 0.10 poll\n2.00 0.10 0.00 tick\n");
  g_assert_cmpfloat_with_epsilon (fine->profile->total, 0.2, 0.01);

  g_autoptr (TestReport) middle = test_report_from_text (HEADER SHADE "[...]\n" MAIN);
  g_assert_false (middle->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  g_assert_cmpuint (test_line (middle->profile, middle->profile->cut_place), ==, 4);
  g_assert_cmpuint (middle->profile->warnings->len, ==, 0);
  assert_close (middle->profile->total, 2.0);

  g_autoptr (TestReport) stated = test_report_from_text (
      HEADER SHADE
      "granularity: each sample hit covers 2 byte(s) for 0.50% of 2.00 seconds\n" GRAPH);
  g_assert_false (stated->profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  g_assert_cmpuint (test_line (stated->profile, stated->profile->total_place), ==, 4);
  assert_close (stated->profile->period, 0.01);
}

static void
test_one_entry (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("0.60 1.20 20/20 main [1]\n[2] 45.0 0.60 1.20 20 trace [2]\n1.20 0.00 "
                             "400/800 shade [3]\n0.00 0.00 1/900 clamp [7]\n");
  const PaProfile *profile = report->profile;
  g_assert_true (profile->flags & PA_PROFILE_CUT_OFF);
  assert_close (profile->total, 4.0);
  assert_close (test_function (profile, "shade")->self, 2.4);
  assert_close (test_function (profile, "shade")->calls, 800.0);
  assert_close (test_function (profile, "clamp")->calls, 900.0);
  g_assert_false (pa_is_known (test_function (profile, "clamp")->self));
  g_assert_false (pa_is_known (test_function (profile, "main")->self));
}

static void
test_mistyped_index (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "[1] 100.0 0.10 0.90 main [1]\n0.90 0.00 20/20 trace [2000000000]\n-----\n"
      "0.90 0.00 20/20 main [1]\n[2000000000] 90.0 0.90 0.00 20 trace [2000000000]\n-----\n");
  g_assert_cmpuint (report->profile->functions->len, ==, 2);
  g_assert_cmpuint (report->profile->arcs->len, ==, 1);
  assert_close (test_function (report->profile, "trace")->self, 0.9);
}

static void
assert_warns_once (const char *text, gsize line)
{
  g_autoptr (TestReport) report = test_report_from_text (text);
  GArray *warnings = report->profile->warnings;
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpuint (test_line (report->profile, g_array_index (warnings, PaWarning, 0).place), ==,
                    line);
}

static void
test_warnings (void)
{
  assert_warns_once (HEADER SHADE "30.00 1.80 0.6O 20 30.00 90.00 trace\n" MAIN, 4);
  assert_warns_once (HEADER SHADE "3O.00 1.80 0.60 20 30.00 90.00 trace\n" MAIN, 4);
  assert_warns_once (HEADER SHADE TRACE "10.00 2.0", 5);
  assert_warns_once (HEADER SHADE MAIN, 4);
  assert_warns_once (HEADER SHADE "5.00 1.80 0.60 20 30.00 90.00 trace\n" MAIN, 4);
  assert_warns_once (GRAPH "[4] 0.0 0.00\n", 13);
}

static void
test_wrapped_names (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      HEADER
      "40.00 0.80 0.80 8 100.00 100.00 Grid<std::pair<int,\nint> >::at(unsigned\nlong)\nconst\n"
      "30.00 1.40 0.60 6 100.00 100.00 double const&\npick<double>(double const&)\n"
      "20.00 1.80 0.40 4 100.00 100.00 load(std::vector<int, std::alloc\nator<int> >&)\n"
      "10.00 2.00 0.20 2 100.00 100.00 save(std::vector<int, std::al\nThanks\n" GRAPH_HEADER
      "0.80 0.00 8/8 main [1]\n[2] 40.0 0.80 0.00 8 Grid<std::pair<int, int>\n>::at(unsigned long) "
      "const\n[2]\n");
  const PaProfile *profile = report->profile;
  const PaFunction *at =
      test_function (profile, "Grid<std::pair<int, int> >::at(unsigned long) const");
  g_assert_cmpuint (test_line (profile, at->place), ==, 3);
  g_assert_cmpuint (test_line (profile, at->entry_place), ==, 15);
  assert_close (test_function (profile, "double const& pick<double>(double const&)")->self, 0.6);
  assert_close (test_function (profile, "load(std::vector<int, std::allocator<int> >&)")->self,
                0.4);
  assert_close (test_function (profile, "save(std::vector<int, std::al")->self, 0.2);
}

static void
test_cut_names (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      HEADER "75.00 0.75 0.75 3 250.00 250.00 merge(std::vector<in...\n"
             "25.00 1.00 0.25 1 250.00 1000.00 order(std::list<long, st\n" GRAPH_HEADER
             "[2] 100.0 0.25 0.75 1 order(std::list<long, std::allocat\n"
             "0.75 0.00 3/3 merge(std::vector<int>&) [3]\n" RULE
             "0.75 0.00 3/3 order(std::list<long\n"
             "[3] 75.0 0.75 0.00 3 merge(std::vector<int>&) [3]\n");
  g_assert_cmpuint (report->profile->functions->len, ==, 2);
  g_assert_cmpuint (report->profile->arcs->len, ==, 1);
  assert_close (
      test_arc (report->profile, "order(std::list<long, st", "merge(std::vector<in...")->count,
      3.0);
}

static void
test_odd_names (void)
{
  static const char *const names[] = {
    "global constructors keyed to main",
    "operator>>(Reader&, int (&) [3])",
    "Heap::operator->() const",
    "bool operator< <int>(Key<int> const&, Key<int> const&)",
    "void (anonymous namespace)::sweep<1>(int)",
    "main::{lambda(int)#2}::operator()(int) const",
    "fold(int) [clone .part.0]",
    "label[abi:cxx11](int)",
    "operator new(unsigned long)",
    "non-virtual thunk to Shape::area()",
    "größe",
    "decltype (auto) apply<Job>(Job&&)",
  };
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *text =
        g_strconcat (HEADER "100.00 1.00 1.00 1,500 0.67 0.67 ", names[i], "\nThanks\n", NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    assert_close (test_function (report->profile, names[i])->calls, 1500.0);
  }
}

static void
test_extent (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "It took 0.5 seconds.\n" HEADER ROWS
      "% the percentage of the total running time of the\ntime program used by this function.\n"
      "Which function is called most?\n[1] https://example.org/\n");
  g_assert_cmpuint (test_line (report->profile, report->profile->first), ==, 2);
  g_assert_cmpuint (test_line (report->profile, report->profile->last), ==, 8);
  g_assert_false (pa_is_known (report->profile->period));

  g_autoptr (TestReport) indexed = test_report_from_text (
      GRAPH "Index by function name\n[1] main [3] shade\n[2] trace\nWhat now?\n");
  g_assert_cmpuint (test_line (indexed->profile, indexed->profile->last), ==, 15);
}

/* A function's calls are right or unknown, wherever the text ends. */
static void
test_cut_anywhere (void)
{
  const char *text = HEADER ROWS GRAPH;
  for (gsize length = 1; length <= strlen (text); length++) {
    g_autofree char *prefix = g_strndup (text, length);
    g_autoptr (TestReport) report = test_report_from_text (prefix);
    g_assert_cmpuint (report->profiles->len, <=, 1);
    const PaFunction *shade =
        report->profile ? pa_profile_find_function (report->profile, pa_span ("shade")) : NULL;
    g_assert_true (shade ? shade->calls == 400 : length < strlen (HEADER SHADE));
  }
}

static void
add_pastes (const char *group, const Paste *pastes, gsize n_pastes, GTestDataFunc test)
{
  for (gsize i = 0; i < n_pastes; i++) {
    g_autofree char *path = g_strdup_printf ("/gprof/%s/%s", group, pastes[i].name);
    g_test_add_data_func (path, pastes[i].text, test);
  }
}

static TestReport *
read_one_line (guint n_rows)
{
  g_autoptr (GString) text =
      g_string_new ("% cumulative self self total time seconds seconds calls "
                    "ms/call ms/call name 100.00 1.00 1.00 5 200.00 200.00 mix");
  for (guint i = 1; i < n_rows; i++)
    g_string_append_printf (text, " 0.00 1.00 0.00 1000 0.00 0.00 function_%u", i);
  return test_report_from_text (text->str);
}

static void
test_long_lost_breaks (void)
{
  g_autoptr (TestReport) whole = read_one_line (850);
  g_assert_cmpuint (whole->profile->functions->len, ==, 850);

  g_autoptr (TestReport) top = read_one_line (9000);
  assert_close (test_function (top->profile, "mix")->self, 1);
  g_assert_true (top->profile->flags & PA_PROFILE_CUT_OFF);
  g_assert_cmpuint (top->profile->warnings->len, ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_pastes ("whole", whole_runs, G_N_ELEMENTS (whole_runs), test_whole_run);
  add_pastes ("no-report", no_reports, G_N_ELEMENTS (no_reports), test_no_report);
  g_test_add_func ("/gprof/several-runs", test_several_runs);
  g_test_add_func ("/gprof/other-tool-between-tables", test_other_tool_between_tables);
  g_test_add_func ("/gprof/cut-table", test_cut_table);
  g_test_add_func ("/gprof/one-entry", test_one_entry);
  g_test_add_func ("/gprof/mistyped-index", test_mistyped_index);
  g_test_add_func ("/gprof/warnings", test_warnings);
  g_test_add_func ("/gprof/wrapped-names", test_wrapped_names);
  g_test_add_func ("/gprof/cut-names", test_cut_names);
  g_test_add_func ("/gprof/odd-names", test_odd_names);
  g_test_add_func ("/gprof/extent", test_extent);
  g_test_add_func ("/gprof/cut-anywhere", test_cut_anywhere);
  g_test_add_func ("/gprof-pasted/long-lost-breaks", test_long_lost_breaks);
  return g_test_run ();
}
