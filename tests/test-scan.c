/* Reports inside people's documents: markup, headings, run times and the prose around them. */
#include "formats/invocation.h"
#include "support-report.h"

#define HEADER                                            \
  "  %   cumulative   self              self     total\n" \
  " time   seconds   seconds    calls  ms/call  ms/call  name\n"
#define ROWS                                                                   \
  " 75.00      0.30     0.30      100     3.00     3.00  grow(vector<int>&)\n" \
  " 25.00      0.40     0.10                             copy_row\n"
#define REPORT "Flat profile:\n\nEach sample counts as 0.01 seconds.\n" HEADER ROWS

static const PaProfile *
nth (const TestReport *report, guint index)
{
  g_assert_cmpuint (index, <, report->profiles->len);
  return g_ptr_array_index (report->profiles, index);
}

static void
test_documents (void)
{
  const struct {
    gsize line; /* of the first row */
    const char *text;
  } cases[] = {
    { 1, "```  75.00 0.30 0.30 100 3.00 3.00 grow(vector<int>&)\n25.00 0.40 0.10 copy_row\n"
         "0.00 0.40 0.00 1 0.00 0.00 setup```\n" },
    { 3, "[quote]I get [code]" HEADER " [b]75.00[/b] 0.30 0.30 100 3.00 3.00 grow(vector<int>&)\n"
         "25.00 0.40 0.10 [color=red]copy_row[/color][/code] What now?[/quote]\n" },
    { 3, HEADER
      "**75.00** 0.30 0.30 100 3.00 3.00 `grow(vector<int>&)`\\\n25.00 0.40 0.10 copy\\_row\n" },
    { 3, "| % time | cumulative seconds | self seconds | calls | self ms/call | total ms/call | "
         "name |\n"
         "|---:|---:|---:|---:|---:|---:|:--|\n"
         "| 75.00 | 0.30 | 0.30 | 100 | 3.00 | 3.00 | `grow(vector<int>&)` |\n"
         "| 25.00 | 0.40 | 0.10 | N/A | --- | | **copy_row** |\n" },
    { 3,
      "> % time|cumulative seconds|self seconds|calls|self ms/call|total ms/call|name\n> "
      "-|-|-|-|-|-|-\n"
      "> 75.00|0.30|0.30|100|3.00|3.00|grow(vector\\<int\\>&)\n> 25.00|0.40|0.10||||copy_row\n" },
    { 5, "Flat profile:\n\n\\% time & cumulative seconds & self seconds & calls & ms/call & "
         "ms/call & name \\\\\n\\hline\n"
         "75.00 & 0.30 & 0.30 & 100 & 3.00 & 3.00 & grow(vector<int>\\&) \\\\ \\hline\n"
         "25.00 & 0.40 & 0.10 & & & & copy\\_row \\\\\n" },
    { 1, "<p>结果如下：</p><p>%&nbsp;cumulative self self total<br/>time seconds seconds calls "
         "ms/call ms/call "
         "name<br/>75.00&#160;0.30 0.30 100 3.00 3.00 grow(vector&amp;lt;int&amp;gt;&amp;amp;)<BR>"
         "25.00 0.40 0.10 copy_row</p><p>可以看出</p>\n" },
    { 2, "<table><tr><th>% time<th>cumulative seconds<th>self "
         "seconds<th>calls<th>ms/call<th>ms/call<th>name</tr>\n"
         "<tr><td>75.00</td><td>0.30</td><td>0.30</td><td>100</td><td>3.00</td><td>3.00</td>"
         "<td><code>grow(vector&lt;int&gt;&amp;)</code></td></tr>\n"
         "<tr>\n  <td>25.00</td>\n  <td>0.40</td>\n  <td>0.10</td>\n  <td></td>\n  "
         "<td>copy_row</td>\n</tr></table>\n" },
    { 4,
      "/*\n *  % cumulative self self total\n * time seconds seconds calls ms/call ms/call name\n"
      " * 75.00 0.30 0.30 100 3.00 3.00 grow(vector<int>&)\n * 25.00 0.40 0.10 copy_row\n */\nint "
      "main;\n" },
    { 3, HEADER "+75.00 0.30 0.30 100 3.00 3.00 grow(vector<int>&)\n+25.00 0.40 0.10 copy_row\n"
                "+ 0.00 0.40 0.00 1 0.00 0.00 setup\n" },
    { 3, "working 10%\rworking 99%\r" HEADER ROWS },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("document %zu", i);
    g_autoptr (TestReport) report = test_report_from_text (cases[i].text);
    g_assert_cmpuint (report->profiles->len, ==, 1);
    const PaFunction *grow = test_function (report->profile, "grow(vector<int>&)");
    assert_close (grow->self, 0.30);
    assert_close (grow->calls, 100);
    assert_close (test_function (report->profile, "copy_row")->self, 0.10);
    g_assert_cmpuint (test_line (report->profile, grow->place), ==, cases[i].line);
    g_assert_cmpuint (report->profile->warnings->len, ==, 0);
  }
}

static void
test_parts_in_different_views (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "1.   % cumulative self self total\n2.  time seconds seconds calls ms/call ms/call name\n"
      "3.  75.00 0.30 0.30 100 3.00 3.00 grow\n4.  25.00 0.40 0.10 main\n\nSo grow is hot.\n\n"
      "But who calls it?\n\nThe graph tells:\n\nindex % time self children called name\n"
      "        0.30 0.00 100/100 main [1]\n[2] 75.0 0.30 0.00 100 grow [2]\n");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_close (test_arc (report->profile, "main", "grow")->count, 100);
}

/* Sorted stacks start alike, here with what could be the marks of a mail, a diff or a comment. */
static void
test_names_are_not_a_gutter (void)
{
  const char *const starts[] = { "main;run<pair<int, vector<int> > >::go", "Job<set<int> >::go",
                                 "<module>", "/usr/bin/demo" };
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    for (guint n = 0; n < 4; n++)
      g_string_append_printf (text, "%s;step_%u%s 5\n", starts[i], n, n % 2 ? ";read" : "");
    g_autoptr (TestReport) report = test_report_from_text (text->str);
    const char *semicolon = strchr (starts[i], ';');
    assert_close (test_function (report->profile, semicolon ? semicolon + 1 : starts[i])->inclusive,
                  20);
  }
}

/* The first stacks, which share a likely gutter, are more than the scan compares readings on. */
static void
test_long_common_start (void)
{
  const guint n_alike = 10000;
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint n = 0; n < n_alike; n++)
    g_string_append_printf (text, "pool: - worker;run;step_%u%s 1\n", n, n % 2 ? ";read" : "");
  for (guint n = 0; n < 100; n++)
    g_string_append_printf (text, "demo;main;load_%u%s 1\n", n, n % 2 ? ";read" : "");
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_close (report->profile->total, n_alike + 100.0);
}

static void
test_notebook (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("  \"text\": [\n   \"  % cumulative self self total\\n\",\n"
                             "   \" time seconds seconds calls ms/call ms/call name\\n\",\n"
                             "   \" 75.00 0.30 0.30 100 3.00 3.00 grow\\r\\n\",\n   \" 25.00 0.40 "
                             "0.10\\tmain\"\n  ]\n },\n");
  assert_close (test_function (report->profile, "grow")->self, 0.30);
  assert_close (test_function (report->profile, "main")->self, 0.10);
}

static void
test_names_are_not_markup (void)
{
  const char *const names[] = {
    "vector<b>::size()",
    "draw(list<table>, span<a>)",
    "main(int, char**, char **)",
    "f(char **a, char **b)",
    "operator|(A, B)",
    "operator[](int)",
    "swap(K&, K&)",
    "`anonymous namespace'::run",
    "App\\Cache\\_load",
    "<T as Trait>::poll",
    "Map<i, Box<p> >::get",
    "inlined_[i]",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *text =
        g_strconcat (REPORT "  0.00 0.40 0.00 1 0.00 0.00  ", names[i], "\n", NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    assert_close (test_function (report->profile, names[i])->calls, 1);
  }
}

static void
test_cells_lie_in_the_source (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "&gt; % cumulative self self total\n&gt; time seconds seconds calls ms/call ms/call name\n"
      "&gt; | 100.00 | 0.30 |\u00A0<b>0.30</b> | 100 | 3.00 | 3.00 | <i>vector&lt;int&gt;</i> |\n");
  PaRow row;
  pa_scan_describe_row (report->profile, test_function (report->profile, "vector<int>")->place,
                        &row);
  PaSpan self = pa_row_get_cell (&row, PA_CELL_SELF)->text;
  g_assert_true (pa_span_is ((PaSpan){ self.start - 3, self.end + 4 }, "<b>0.30</b>"));
  g_assert_true (pa_span_is (pa_row_get_cell (&row, PA_CELL_NAME)->text, "vector&lt;int&gt;"));
}

static void
test_headings (void)
{
  const struct {
    const char *text, *first, *second;
  } cases[] = {
    { "# Results\n## Before\n```\n$ gprof a.out\n" REPORT "```\n**After:**\n\n```text\n" REPORT,
      "Before", "After" },
    { "==> old.txt <==\n" REPORT "\n==> new.txt <==\n" REPORT, "old.txt", "new.txt" },
    { "<h2>优化前</h2>\n<pre>" REPORT "</pre><p>优化后：</p><pre>" REPORT, "优化前", "优化后" },
    { "## -O0\nOutput:\n" REPORT "\n## -O2\nOutput:\n" REPORT, "-O0", "-O2" },
    { "First\nann@box:~$ time ./a\nreal 0m1.0s\nuser 0m1.0s\nsys 0m0.0s\n" REPORT REPORT, "First",
      NULL },
    { REPORT
      "\nIndex by function name\n\n [1] grow(vector<int>&) [2] copy_rowWith a cache\n" REPORT,
      NULL, "With a cache" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TestReport) report = test_report_from_text (cases[i].text);
    g_assert_cmpstr (nth (report, 0)->label, ==, cases[i].first);
    g_assert_cmpstr (nth (report, 1)->label, ==, cases[i].second);
  }
  g_autoptr (TestReport) alone = test_report_from_text ("It is slow.\n\n" REPORT);
  g_assert_null (alone->profile->label);
}

static void
test_time_styles (void)
{
  const char *const styles[] = {
    "real\t1m1.500s\nuser\t0m2.250s\nsys\t0m0.750s\n",
    "> real 1m1,500s\n> user 0m2,250s\n> sys 0m0,750s\n",
    "real 61.50\nuser 2.25\nsys 0.75\n",
    "2.25user 0.75system 1:01.50elapsed 4%CPU (0avgtext+0avgdata 3412maxresident)k\n",
    "./solver 12  2.25s user 0.75s system 4% cpu 1:01.50 total\n",
    "       61.50 real         2.25 user         0.75 sys\n",
    "\tUser time (seconds): 2.25\n\tSystem time (seconds): 0.75\n\tPercent of CPU this job got: "
    "4%\n"
    "\tElapsed (wall clock) time (h:mm:ss or m:ss): 1:01.50\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autofree char *text = g_strconcat (styles[i], REPORT, NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    assert_close (report->profile->times.real, 61.5);
    assert_close (report->profile->times.user, 2.25);
    assert_close (report->profile->times.system, 0.75);
  }
}

static void
test_time_owners (void)
{
  g_autoptr (TestReport) before =
      test_report_from_text ("real 9.0\n" REPORT "\nreal 4.0\n" REPORT REPORT);
  assert_close (nth (before, 0)->times.real, 9);
  assert_close (nth (before, 1)->times.real, 4);
  g_assert_cmpuint (test_line (before->profile, nth (before, 1)->times.real_place), ==, 10);
  g_assert_false (pa_is_known (nth (before, 2)->times.real));

  g_autoptr (TestReport) after =
      test_report_from_text (REPORT "\nreal 9.0\n" REPORT "\nreal 4.0\n");
  assert_close (nth (after, 0)->times.real, 9);
  assert_close (nth (after, 1)->times.real, 4);

  static const struct {
    const char *command;
    gboolean is_tool;
  } timed[] = {
    { "$ time make", TRUE },
    { "$ make clean;time make -j2", TRUE },
    { "$ /usr/bin/time -p /usr/bin/g++-12 a.cc", TRUE },
    { "Command being timed: \"valgrind ./demo\"", TRUE },
    { "$ time makeindex", FALSE },
    { "$ time gccgo-bench", FALSE },
    { "$ time ./make", FALSE },
    { "$ ./runtime make", FALSE },
    { "Command being timed: \"stracer\"", FALSE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (timed); i++) {
    g_autofree char *text = g_strconcat (timed[i].command, "\nreal 9.0\n" REPORT, NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    g_assert_cmpint (pa_is_known (report->profile->times.real), ==, !timed[i].is_tool);
  }
}

static void
test_prose (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("## Help\n```\n" REPORT "```\n<p>Why <b>so</b> slow?</p>\n> Thanks\n");
  g_autoptr (PaProse) prose = pa_prose_new (report->input, report->profiles);
  g_autoptr (GString) seen = g_string_new (NULL);
  for (PaProseLine line; pa_prose_next (prose, &line);) {
    if (!pa_span_is_empty (line.text))
      g_string_append_printf (seen, "%zu:%.*s|", test_line (report->profile, line.place),
                              (int)pa_span_length (line.text), line.text.start);
  }
  g_assert_cmpstr (seen->str, ==, "1:Help|11:Why so slow?|12:Thanks|");
}

static void
test_many_reports (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (text, "\n## Step %u\n%s", i, REPORT);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  g_assert_cmpuint (report->profiles->len, ==, 1000);
  g_assert_cmpstr (nth (report, 999)->label, ==, "Step 999");
}

static void
test_other_tables (void)
{
  const char *const texts[] = {
    "| n | old | new | ratio | kernel |\n|--|--|--|--|--|\n| 1 | 0.52 | 0.31 | 1.68 | add |\n"
    "| 2 | 1.90 | 0.20 | 9.50 | mul |\n| 3 | 0.75 | 0.70 | 1.07 | div |\n",
    "12:00:01 INFO 0.52 0.48 0.40 load\n12:00:02 INFO 0.61 0.49 0.40 load\n12:00:03 INFO 0.70 0.51 "
    "0.41 load\n",
    "1 for (i = 0;i < 10\n2 x = y;return 1\n3 }\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_null (report->profile);
  }
}

static void
test_invocation_after_options (void)
{
  static const char *const lines[] = {
    "$ perf record -c 10000 ./solver 12",
    "$ perf record --event cycles --freq 99 --output a.data ./solver 12",
    "$ strace -c ./solver 12",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autofree char *found = pa_span_dup (pa_invocation_find (pa_span (lines[i])));
    g_assert_cmpstr (found, ==, "./solver 12");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scan/documents", test_documents);
  g_test_add_func ("/scan/parts-in-different-views", test_parts_in_different_views);
  g_test_add_func ("/scan/names-are-not-a-gutter", test_names_are_not_a_gutter);
  g_test_add_func ("/scan/long-common-start", test_long_common_start);
  g_test_add_func ("/scan/notebook", test_notebook);
  g_test_add_func ("/scan/names-are-not-markup", test_names_are_not_markup);
  g_test_add_func ("/scan/cells-lie-in-the-source", test_cells_lie_in_the_source);
  g_test_add_func ("/scan/headings", test_headings);
  g_test_add_func ("/scan/time-styles", test_time_styles);
  g_test_add_func ("/scan/time-owners", test_time_owners);
  g_test_add_func ("/scan/prose", test_prose);
  g_test_add_func ("/scan/many-reports", test_many_reports);
  g_test_add_func ("/scan/other-tables", test_other_tables);
  g_test_add_func ("/scan/invocation-after-options", test_invocation_after_options);
  return g_test_run ();
}
