/* The tables of perf report and perf top. */
#include "model/tree.h"
#include "support-report.h"

static void
test_title (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "# captured on    : Mon Jan  1 00:00:00 2024\n"
      "# cmdline : /usr/bin/perf record -F 99 -o ./out -- ./kiln 3\n"
      "# Total Lost Samples: 17\n"
      "# Samples: 3K of event 'cpu-clock:u'\n"
      "# Event count (approx.): 750000000\n"
      "# Overhead  Command      Shared Object      Symbol\n"
      "    50.00%  Web Content  libkiln.so         [.] Kiln::operator[](int, char) (inlined)\n"
      "    30.00%  Web Content  [kernel.kallsyms]  [k] clear_page\n"
      "    15.00%  kiln         [JIT] tid 42       [.] 0x00007f0000001187\n"
      "     5.00%  kiln         [kernel.kallsyms]  [k] clear_page\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpstr (profile->event, ==, "cpu-clock:u");
  g_assert_cmpstr (profile->program, ==, "./kiln 3");
  g_assert_cmpstr (profile->options, ==, "-F 99 -o ./out");
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_SAMPLES_ROUNDED | PA_PROFILE_USER_ONLY);
  assert_close (profile->samples, 3000);
  assert_close (profile->lost_samples, 17);
  assert_close (pa_profile_seconds (profile, 50), 0.375);
  g_assert_cmpuint (test_line (profile, profile->samples_place), ==, 4);
  const PaFunction *top = test_function (profile, "Kiln::operator[](int, char)");
  g_assert_cmpstr (top->object, ==, "libkiln.so");
  g_assert_cmpuint (top->flags, ==, PA_FUNCTION_INLINED);
  g_assert_cmpstr (test_function (profile, "0x00007f0000001187")->object, ==, "[JIT] tid 42");
  const PaFunction *clear = test_function (profile, "clear_page");
  g_assert_cmpuint (clear->flags, ==, PA_FUNCTION_KERNEL);
  assert_close (clear->self, 35);
  g_assert_cmpuint (test_line (profile, clear->place), ==, 8);
}

/* In each, "stir" of libkiln.so has 62.5% of its own. */
static void
test_layouts (void)
{
  static const char *const texts[] = {
    "# Overhead  Symbol  Shared Object\n 62.50%  [.] stir   libkiln.so\n",
    "# Overhead Symbol Shared Object\n62.50% [.] stir libkiln.so\n",
    "# Children,Self,Samples,Shared Object,Symbol\n 70.00% , 62.50% , 5 ,libkiln.so ,[.] stir\n",
    "# Overhead  sys  usr  Period  Shared Object  Symbol\n 62.50%  0.00%  62.50%  99  libkiln.so  "
    "[.] stir\n",
    "# Overhead  Shared Object  Symbol  IPC   [IPC Coverage]\n 62.50%  libkiln.so  [.] stir   -    "
    "  -\n",
    "# Overhead  Shared Object  Symbol\n 62.50%  /usr/lib/libkiln.so  0x1162  B [.] stir\n",
    "Overhead  Command  Pid  Tid  Shared Object  Symbol\n62.50%  kiln  7  8  /lib/libkiln.so  "
    "stir\n",
    "PerfTop: 9 irqs/sec [1000Hz cycles]\n samples  pcnt function  DSO\n _______ ____\n 5.00 62.5% "
    "stir  libkiln.so\n",
    "Samples: 8 of event 'cycles', 4000 Hz\n+  62,50%  libkiln.so  [.] stir      ▒\n",
    "  62.50%  kiln  libkiln.so  [.] stir <-- why?\n  9.00%  kiln  kiln  [.] a\n  1.00%  kiln  "
    "kiln  [.] b\n",
    "90.00% 62.50% kiln libkiln.so [.] stir\n9.00% 9.00% kiln kiln [.] a\n1.00% 1.00% kiln kiln "
    "[.] b\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_test_message ("%s", texts[i]);
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_cmpuint (report->profiles->len, ==, 1);
    g_assert_cmpuint (report->profile->warnings->len, ==, 0);
    assert_close (test_function (report->profile, "stir")->self, 62.5);
    g_assert_cmpstr (test_function (report->profile, "stir")->object, ==, "libkiln.so");
  }
}

static void
test_group (void)
{
  static const char rows[] = "  60.00%  10.00%  kiln  [.] stir\n"
                             "  30.00%  85.00%  kiln  [.] glaze\n"
                             "  10.00%   5.00%  kiln  [.] fire\n";
  g_autofree char *titled =
      g_strconcat ("# Samples: 200 of events 'anon group { cycles, cache-misses }'\n"
                   "# Overhead  Shared Object  Symbol\n",
                   rows, NULL);
  const char *texts[] = { titled, rows };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_cmpuint (report->profiles->len, ==, 2);
    const PaProfile *second = g_ptr_array_index (report->profiles, 1);
    g_assert_cmpstr (second->event, ==, i == 0 ? "cache-misses" : NULL);
    assert_close (test_function (report->profile, "glaze")->self, 30);
    assert_close (test_function (second, "glaze")->self, 85);
    PaRow row;
    pa_scan_describe_row (second, test_function (second, "glaze")->place, &row);
    assert_close (pa_row_get_cell (&row, PA_CELL_SELF_SHARE)->value, 0.85);
  }
}

static void
test_sources_and_threads (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("# Overhead      Pid:Command  Symbol    Source:Line\n"
                             "    50.00%       41:kiln     [.] stir  kiln.c:4\n"
                             "    30.00%       42:kiln     [.] stir  kiln.c:5\n"
                             "    20.00%       41:kiln     [.] fire  ??:0\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->source_costs->len, ==, 2);
  const PaSourceCost *cost = &g_array_index (profile->source_costs, PaSourceCost, 1);
  g_assert_cmpuint (cost->line, ==, 5);
  assert_close (cost->self, 30);
  assert_close (cost->function->self, 80);
  g_assert_cmpuint (cost->function->source_line, ==, 4);
  g_assert_cmpuint (profile->threads->len, ==, 2);
  assert_close (((PaThread *)g_ptr_array_index (profile->threads, 0))->cost, 70);
}

static void
test_cut_off (void)
{
  static const struct {
    const char *ending;
    gboolean is_cut;
  } cases[] = {
    { "", TRUE },
    { "  0.10%  [.] c\n ...\n", TRUE },
    { "  0.10%  [.] c\n", FALSE },
    { " 30.00%  [.] c\n", FALSE },
    { "\n\n#\n# (Tip: none)\n#\n", FALSE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text =
        g_strconcat ("# Overhead  Symbol\n 40.00%  [.] a\n 30.00%  [.] b\n", cases[i].ending, NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    g_assert_cmpint (!!(report->profile->flags & PA_PROFILE_CUT_OFF), ==, cases[i].is_cut);
  }
}

static void
test_remarks_and_damage (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "# Overhead  Symbol\n 40.00%  [.] a\nThis one is new:\n 30.00%  [.] b\n 2x.00%  [.] c\n"
      "  5.00%  [.] d\n\n50% of it is gone now:\n\n 60.00%  [.] b\n 20.00%  [.] a\n 10.00%  [.] "
      "d\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->functions->len, ==, 3);
  g_assert_cmpuint (profile->warnings->len, ==, 1);
  g_assert_cmpuint (test_line (profile, g_array_index (profile->warnings, PaWarning, 0).place), ==,
                    5);
}

static void
test_wrapped (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "# Overhead  Symbol\n 40.00%  [.] std::map<int,\nKi\nln>::find\n 30.00%  [k]\nclear_page\n"
      " 20.00%  [.] Kiln::operator<\n 10.00%  [.] Kiln::operator<<\nAny ideas?\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  assert_close (test_function (profile, "clear_page")->self, 30);
  assert_close (test_function (profile, "Kiln::operator<<")->self, 10);
  const PaFunction *find = test_function (profile, "std::map<int, Kiln>::find");
  PaRow row;
  pa_scan_describe_row (profile, find->place, &row);
  g_assert_true (row.function == find);
}

/* A line with markup is gone once the next is read, which tells whether it was a row. */
static void
test_row_with_markup_above (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("71.20%  cats&amp;dogs  demo\n"
                                                         "was the share before &amp; after\n"
                                                         "# Overhead  Symbol\n"
                                                         "  100.00%  [.] stir\n");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpuint (test_line (report->profile, report->profile->first), ==, 3);
}

static void
test_nameless_events (void)
{
  test_every_prefix ("# Total Lost Samples: 0\n# Samples: 9 of event 'cpu_core/'\n"
                     "  100.00%  [.] stir\n# (Tip: none)\n");
  g_autoptr (TestReport) report =
      test_report_from_text ("# Samples: 9 of events '{ cpu_core/cycles/, , faults }'\n"
                             "  100.00% 100.00% 100.00%  [.] stir\n");
  g_assert_cmpuint (report->profiles->len, ==, 3);
}

static void
test_no_report (void)
{
  static const char *const texts[] = {
    "I saw\n 40.00%  kiln  [.] a\n 30.00%  kiln  [.] b\nand wondered.\n",
    " 40.00%  apples\n 30.00%  pears\n 30.00%  plums\n",
    "Samples: 12\n 40.00% apples\n 30.00% pears\n 30.00% plums\n",
    "# Samples: 0  of event 'cycles'\n# Overhead  Command  Symbol\n#\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_null (report->profile);
  }
}

static void
test_describe (void)
{
  static const struct {
    gsize line;
    PaRowKind kind;
    PaCellKind cell;
    const char *text;
  } cases[] = {
    { 6, PA_ROW_SUMMARY, PA_CELL_SAMPLES, "129" },
    { 6, PA_ROW_SUMMARY, PA_CELL_EVENT, "cpu-clock" },
    { 7, PA_ROW_SUMMARY, PA_CELL_TOTAL, "258517032" },
    { 9, PA_ROW_HEADER, PA_CELL_OBJECT, "Shared Object" },
    { 12, PA_ROW_FUNCTION, PA_CELL_INCLUSIVE_SHARE, "86.05%" },
    { 12, PA_ROW_FUNCTION, PA_CELL_SELF_SHARE, "0.00%" },
    { 12, PA_ROW_FUNCTION, PA_CELL_COMMAND, "kiln" },
    { 12, PA_ROW_FUNCTION, PA_CELL_PRIVILEGE, "[.]" },
    { 15, PA_ROW_FRAME, PA_CELL_NAME, "main" },
    { 17, PA_ROW_FRAME, PA_CELL_INCLUSIVE_SHARE, "53.49%" },
  };
  g_autoptr (TestReport) report = test_report_from_fixture ("perf/children-graph-caller.txt");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    PaRow row;
    pa_scan_describe_row (report->profile, pa_input_find_line (report->input, cases[i].line), &row);
    g_assert_cmpint (row.kind, ==, cases[i].kind);
    g_autofree char *text = pa_span_dup (pa_row_get_cell (&row, cases[i].cell)->text);
    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

static void
test_missing_rows (void)
{
  static const char rows[] = "# Overhead  Symbol\n 0.90%  [.] a\n 0.80%  [.] b\n";
  g_autofree char *closed = g_strconcat (rows, "\n\n#\n# (Tip: none)\n#\n", NULL);
  g_autoptr (TestReport) cut = test_report_from_text (rows);
  g_autoptr (TestReport) filtered = test_report_from_text (closed);
  g_assert_cmpuint (cut->profile->flags, ==, PA_PROFILE_CUT_OFF);
  g_assert_cmpuint (filtered->profile->flags, ==, PA_PROFILE_FILTERED);
}

static void
test_fields (void)
{
  static const char *const tables[] = {
    "# Samples  Symbol\n  30  [.] stir\n  10  [.] fire\n",
    "# Samples: 40 of event 'cycles'\n# Samples  Symbol\n  30  [.] stir\n",
    "# Period  Command  Symbol\n  3000  kiln  [.] stir\n  1000  kiln  [.] fire\n",
    "# Symbol  Overhead\n  [.] fire  25.00%\n  [.] stir  75.00%\n",
    "# Command  Samples  Overhead  Symbol\n  kiln 2  30  75.00%  [.] stir\n",
    "# Latency  Overhead  Symbol\n  75.00%  10.00%  [.] stir\n  25.00%  90.00%  [.] fire\n",
    "# Overhead  Latency  Symbol\n  90.00%  25.00%  [.] fire\n  10.00%  75.00%  [.] stir\n",
    "# Children  Latency  Self  Latency  Symbol\n  20.00%  80.00%  10.00%  75.00%  [.] stir\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autoptr (TestReport) report = test_report_from_text (tables[i]);
    const PaFunction *stir = test_function (report->profile, "stir");
    PaRow row;
    assert_close (stir->self, 75);
    pa_scan_describe_row (report->profile, stir->place, &row);
    g_assert_true (row.function == stir);
    test_every_prefix (tables[i]);
  }
}

static void
test_only_children (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("# Children  Symbol\n 100.00%  [.] main\n  75.00%  [.] stir\n");
  assert_close (test_function (report->profile, "main")->inclusive, 100);
  g_assert_cmpuint (report->profile->ranking->len, ==, 0);
  g_assert_cmpuint (report->profile->flags, ==, 0);
}

static void
test_objects (void)
{
  static const char *const tables[] = {
    "# Overhead  Shared Object\n 70.00%  kiln\n      |\n      ---stir\n\n 30.00%  libc.so.6\n",
    "# Overhead  Command\n 70.00%  kiln\n 30.00%  sh\n",
    "# Overhead  Source File\n 70.00%  kiln\n 30.00%  glaze.c\n",
    " 70.00%  kiln\n 20.00%  libz.so.1\n 10.00%  [vdso]\n",
    (" 100.00%  70.00%  Web Content  kiln\n 20.00%  20.00%  sh  dash\n"
     " 10.00%  10.00%  sh  [kernel.kallsyms]\n"),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autoptr (TestReport) report = test_report_from_text (tables[i]);
    const PaFunction *kiln = test_function (report->profile, "kiln");
    g_assert_cmpuint (report->profile->flags, ==, PA_PROFILE_NOT_FUNCTIONS);
    g_assert_cmpuint (kiln->flags, ==, PA_FUNCTION_UNRESOLVED);
    assert_close (kiln->self, 70);
    g_assert_null (pa_profile_find_function (report->profile, pa_span ("stir")));
    test_every_prefix (tables[i]);
  }
}

static void
test_events (void)
{
  static const struct {
    const char *name;
    PaProfileFlags flags;
  } events[] = {
    { "cycles:ppp", 0 },
    { "cpu-clock:uk", 0 },
    { "cpu/event=0x3c/", 0 },
    { "cycles:Pu", PA_PROFILE_USER_ONLY },
    { "cpu_core/cycles/u", PA_PROFILE_USER_ONLY },
    { "cpu_core/cycles:u/", PA_PROFILE_USER_ONLY },
    { "page-faults:u", PA_PROFILE_USER_ONLY | PA_PROFILE_INCIDENTS },
    { "LLC-load-misses", PA_PROFILE_INCIDENTS },
    { "syscalls:sys_enter_read", PA_PROFILE_INCIDENTS },
    { "offcpu-time", PA_PROFILE_BLOCKED },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (events); i++) {
    g_autofree char *text =
        g_strdup_printf ("# Samples: 9 of event '%s'\n 100.00%%  [.] stir\n", events[i].name);
    g_autoptr (TestReport) report = test_report_from_text (text);
    g_assert_cmpuint (report->profile->flags, ==, events[i].flags);
  }
}

static void
test_group_samples (void)
{
  g_autoptr (TestReport) uneven =
      test_report_from_text ("# Samples: 200 of events 'cpu-clock, page-faults'\n"
                             "# Overhead  Symbol\n 100.00%  100.00%  [.] stir\n");
  g_autoptr (TestReport) counted =
      test_report_from_text ("# Samples: 200 of events 'cpu-clock, page-faults'\n"
                             "# Overhead  Samples  Symbol\n 100.00%  100.00%  194  6  [.] stir\n");
  g_assert_false (pa_is_known (uneven->profile->samples));
  assert_close (counted->profile->samples, 194);
  assert_close (((const PaProfile *)g_ptr_array_index (counted->profiles, 1))->samples, 6);
}

static void
test_tiny_rows (void)
{
  g_autoptr (GString) text =
      g_string_new ("# Samples: 50K of event 'cycles'\n"
                    "# Overhead  Samples  Symbol\n 80.00%  40000  [.] stir\n");
  for (guint i = 0; i < 10000; i++)
    g_string_append_printf (text, "  0.00%%  1  [.] 0x%016x\n", i + 1);
  g_string_append (text, "\n\n#\n# (Tip: none)\n#\n");
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  g_assert_cmpuint (report->profile->flags, ==, 0);
  assert_close (report->profile->samples, 50000);
  assert_close (test_function (report->profile, "stir")->self, 80);
  assert_close (test_function (report->profile, "0x0000000000000001")->self, 0.002);
}

static void
test_rounded_rows (void)
{
  g_autoptr (GString) text =
      g_string_new ("# Samples: 2K of event 'cycles'\n# Overhead  Samples  Symbol\n");
  for (guint i = 0; i < 2300; i++)
    g_string_append_printf (text, "  0.04%%  1  [.] f%u\n", i);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  assert_close (report->profile->samples, 2300);
}

static void
test_overloads (void)
{
  g_autoptr (TestReport) nested = test_report_from_text ("# Children  Self  Command  Symbol\n"
                                                         " 40.00%  1.00%  kiln  [.] Kiln::fire\n"
                                                         " 39.00%  9.00%  kiln  [.] Kiln::fire\n"
                                                         " 20.00%  5.00%  pool  [.] Kiln::fire\n");
  assert_close (test_function (nested->profile, "Kiln::fire")->self, 15);
  assert_close (test_function (nested->profile, "Kiln::fire")->inclusive, 60);

  g_autoptr (TestReport) apart = test_report_from_text ("# Children  Self  Symbol\n"
                                                        " 100.00%  0.00%  [.] main\n"
                                                        "      |\n"
                                                        "      ---main\n"
                                                        "         |--60.00%--fire\n"
                                                        "         |          stir\n"
                                                        "          --40.00%--fire\n"
                                                        "                    stir\n\n"
                                                        " 100.00%  100.00%  [.] stir\n"
                                                        "  60.00%  0.00%  [.] fire\n"
                                                        "  40.00%  0.00%  [.] fire\n");
  assert_close (test_function (apart->profile, "fire")->inclusive, 100);

  g_autoptr (TestReport) chained = test_report_from_text ("# Children  Self  Symbol\n"
                                                          " 40.00%  0.00%  [.] fire\n"
                                                          "      |\n"
                                                          "      ---fire\n"
                                                          "         fire\n"
                                                          "         stir\n\n"
                                                          " 40.00%  0.00%  [.] fire\n"
                                                          " 40.00%  40.00%  [.] stir\n");
  assert_close (test_function (chained->profile, "fire")->inclusive, 40);
}

static void
test_names_of_v8 (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("# Overhead  Symbol\n"
                             " 100.00%  [.] JS:*stir /src/kiln.js:4:15\n"
                             "      |\n"
                             "      ---JS:*stir /src/kiln.js:4:15\n"
                             "         JS:~ /src/kiln.js:1:1 kiln.js:9\n"
                             "         node::Start node.cc:7\n");
  g_assert_cmpuint (report->profile->functions->len, ==, 3);
  assert_close (
      test_arc (report->profile, "JS:~ /src/kiln.js:1:1", "JS:*stir /src/kiln.js:4:15")->cost, 100);
  assert_close (test_arc (report->profile, "node::Start", "JS:~ /src/kiln.js:1:1")->cost, 100);
}

#define HYBRID_TABLE(event, count, rows)                                     \
  "# Samples: 50 of event '" event "'\n# Event count (approx.): " count "\n" \
  "# Overhead  Pid:Command  Symbol  Source:Line\n" rows "\n\n"
#define ROW(name, caller) \
  " 100.00%  7:kiln  [.] " name "  kiln.c:4\n      |\n      ---" name "\n         " caller "\n"

static void
test_hybrid (void)
{
  static const char text[] = HYBRID_TABLE ("cpu_atom/cycles/P", "1000", ROW ("stir", "fire"))
      HYBRID_TABLE ("cpu_atom/instructions/", "500", ROW ("stir", "fire"))
          HYBRID_TABLE ("cpu_core/cycles/P", "3000", ROW ("stir", "glaze"))
              HYBRID_TABLE ("cpu_core/instructions/", "500", ROW ("mix", "glaze"));
  g_autoptr (TestReport) report = test_report_from_text (text);
  const PaProfile *cycles = report->profile;
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpstr (cycles->event, ==, "cycles:P");
  g_assert_true (cycles->flags & PA_PROFILE_STACKS);
  assert_close (cycles->absolute, 4000);
  assert_close (cycles->samples, 100);
  assert_close (cycles->root->inclusive, 100);
  assert_close (test_arc (cycles, "glaze", "stir")->cost, 75);
  g_assert_cmpuint (pa_arc_get_place (test_arc (cycles, "glaze", "stir")), !=, PA_NOWHERE);
  assert_close (((const PaThread *)g_ptr_array_index (cycles->threads, 0))->cost, 100);
  assert_close (g_array_index (cycles->source_costs, PaSourceCost, 0).self, 100);
  g_assert_cmpuint (test_line (cycles, test_function (cycles, "stir")->place), ==, 22);
  assert_close (test_function (g_ptr_array_index (report->profiles, 1), "mix")->self, 50);
}

static void
test_hybrid_runs (void)
{
  static const char run[] = HYBRID_TABLE ("armv8_cortex_a53/cycles/", "1", ROW ("stir", "fire"))
      HYBRID_TABLE ("armv8_cortex_a72/cycles/", "3", ROW ("stir", "fire"));
  g_autofree char *text = g_strconcat (run, run, NULL);
  g_autoptr (TestReport) report = test_report_from_text (text);
  g_assert_cmpuint (report->profiles->len, ==, 2);
  g_assert_cmpstr (report->profile->event, ==, "cycles");
  test_every_prefix (run);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/perf-report/title", test_title);
  g_test_add_func ("/perf-report/layouts", test_layouts);
  g_test_add_func ("/perf-report/group", test_group);
  g_test_add_func ("/perf-report/sources-and-threads", test_sources_and_threads);
  g_test_add_func ("/perf-report/cut-off", test_cut_off);
  g_test_add_func ("/perf-report/remarks-and-damage", test_remarks_and_damage);
  g_test_add_func ("/perf-report/wrapped", test_wrapped);
  g_test_add_func ("/perf-report/row-with-markup-above", test_row_with_markup_above);
  g_test_add_func ("/perf-report/nameless-events", test_nameless_events);
  g_test_add_func ("/perf-report/no-report", test_no_report);
  g_test_add_func ("/perf-report/describe", test_describe);
  g_test_add_func ("/perf-report/missing-rows", test_missing_rows);
  g_test_add_func ("/perf-report/fields", test_fields);
  g_test_add_func ("/perf-report/only-children", test_only_children);
  g_test_add_func ("/perf-report/objects", test_objects);
  g_test_add_func ("/perf-report/events", test_events);
  g_test_add_func ("/perf-report/group-samples", test_group_samples);
  g_test_add_func ("/perf-report/tiny-rows", test_tiny_rows);
  g_test_add_func ("/perf-report/rounded-rows", test_rounded_rows);
  g_test_add_func ("/perf-report/overloads", test_overloads);
  g_test_add_func ("/perf-report/names-of-v8", test_names_of_v8);
  g_test_add_func ("/perf-report/hybrid", test_hybrid);
  g_test_add_func ("/perf-report/hybrid-runs", test_hybrid_runs);
  return g_test_run ();
}
