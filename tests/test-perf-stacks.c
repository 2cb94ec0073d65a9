/* perf script and folded stacks. */
#include "model/tree.h"
#include "support-report.h"

static void
test_script (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("perf/script.txt");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_CALL_GRAPH | PA_PROFILE_STACKS);
  g_assert_cmpstr (profile->program, ==, "kiln");
  g_assert_cmpstr (test_function (profile, "start_thread")->object, ==, "libc.so.6");
  assert_close (profile->total, 129);
  assert_close (pa_profile_seconds (profile, 129), 0.258517032);
  assert_close (test_function (profile, "stir")->self, 97);
  assert_close (test_function (profile, "fire")->inclusive, 42);
  assert_close (test_arc (profile, "glaze", "stir")->cost, 52);
  g_assert_cmpuint (profile->threads->len, ==, 2);
  assert_close (((PaThread *)g_ptr_array_index (profile->threads, 0))->cost, 18);

  PaRow row;
  pa_scan_describe_row (profile, profile->first, &row);
  assert_close (pa_row_get_cell (&row, PA_CELL_PERIOD)->value, 2004008);
  pa_scan_describe_row (profile, test_function (profile, "stir")->place, &row);
  g_assert_true (row.function == test_function (profile, "stir"));
  g_assert_true (pa_span_is (pa_row_get_cell (&row, PA_CELL_NAME)->text, "stir"));
}

static void
test_script_events (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "  Web Content 7/8 [001] 1.000001: 300 cycles:u:  4011a0 stir+0x7 (/src/kiln)\n"
      "  Web Content 7/8 [001] 1.000002:   5 page-faults:  ffffffffc0001000 fault ([ext4])\n"
      "  Web Content 7/8 [001] 1.000003: PERF_RECORD_LOST lost 9\n"
      "  Web Content 7/8 [001] 1.000004: 100 cycles:u:  4011f0 fire(int) (/src/kiln (deleted))\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  const PaProfile *cycles = report->profile;
  g_assert_cmpstr (cycles->event, ==, "cycles:u");
  g_assert_null (cycles->root);
  assert_close (cycles->lost_samples, 9);
  assert_close (test_function (cycles, "stir")->self, 1.5);
  g_assert_cmpstr (test_function (cycles, "fire(int)")->object, ==, "kiln");
  g_assert_cmpuint (test_function (g_ptr_array_index (report->profiles, 1), "fault")->flags, ==,
                    PA_FUNCTION_KERNEL);
}

static void
test_script_sources (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "kiln 7 1.1: 1 cycles:\n\t11a0 stir (/a)\n  kiln.c:4\n\t12f0 main (/a)\n  kiln.c:8\n\n"
      "kiln 7 1.2: 5 cycles:\n\t11a0 stir (/a)\n  kiln.c:4\n\t12ff main (/a)\n  kiln.c:9\n\n"
      "kiln 7 1.3: 1 cycles:\n\t11a0 stir (/a)\n  a[11a0]\n\t12f0 main (/a)\n  kiln.c:8\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpstr (test_function (profile, "stir")->file, ==, "kiln.c");
  g_assert_cmpuint (test_function (profile, "stir")->source_line, ==, 4);
  g_assert_cmpuint (test_arc (profile, "main", "stir")->call_site->line, ==, 9);
  g_assert_null (profile->root->children->call_site);
}

static void
test_script_many_events (void)
{
  const guint n_events = 300;
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < 2 * n_events; i++)
    g_string_append_printf (text, "kiln 7 1.5: 1 probe:e%u:\n\t11a0 stir (/a)\n\n", i % n_events);
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  g_assert_cmpuint (report->profiles->len, ==, n_events);
  assert_close (report->profile->total, 2);
}

static void
test_script_flat_fields (void)
{
  static const char *const samples[] = {
    "kiln 7 1.5: 1 cycles: 55bb11a0 stir+0x1 (/src/kiln) insn: 48 01 c8\n",
    "kiln 7 1.5: 1 cycles: 55bb11a0 stir ilen: 3 insn: 48 01 c8\n",
    "kiln 7 1.5: 1 cycles: 55bb11a0 stir+0x1 (/src/kiln) ABI:2    AX:0x0\n",
    "kiln 7 1.5: 1 cycles: 55bb11a0 stir+0x1 (/src/kiln) 0x55bb11a0/0x55bb1190/P/-/-/1\n",
    "kiln 7 1.5: 1 cycles: 7ffe8df4 [unknown] ([stack]) 55bb11a0 stir+0x1 (/src/kiln)\n",
    "kiln 7 1.5: 1 cycles: 1e05080021 |OP N/A|LVL N/A  0  55bb11a0 stir+0x1 (/src/kiln)\n",
    "kiln 7 K 1.5: 1 cycles: 55bb11a0 stir+0x1 (/src/kiln)\n",
    "kiln 7 1.5: 1 cycles: 55bb11a0 stir+0x1 (/src/kiln)\n|6        sum += i;\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *text = g_strconcat (samples[i], samples[i], samples[i], NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    assert_close (test_function (report->profile, "stir")->self, 3);
    g_assert_cmpstr (report->profile->program, ==, "kiln");
  }
}

static void
test_script_bare_samples (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("kiln 7 \n\t            11a0 stir\n\t            12ff main\n\n"
                             "[io] 2 8 \n\t            11f0 fire\n\t            12ff main\n\n"
                             "kiln 7 \n\n"
                             "kiln 7 \n\t            11a0 stir\n\t            12ff main\n\n"
                             "Run 2\n\n");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_close (test_function (report->profile, "stir")->self, 2);
  assert_close (test_function (report->profile, "fire")->self, 1);
  g_assert_cmpuint (test_line (report->profile, report->profile->last), ==, 13);

  g_autoptr (TestReport) years =
      test_report_from_text ("a\n\t2001 first\n\nb\n\t2002 second\n\nc\n\t2003 third\n");
  g_assert_null (years->profile);
}

static void
test_script_tail (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("\t11f0 fire (/a)\n\t12ff main (/a)\n\n"
                             "kiln 7 1.5: 1 cycles:\n\t11a0 stir (/a)\n\t12ff main (/a)\n\n"
                             "kiln 7 1.6: 1 cycles:\n\t11a0 stir (/a)\n\t12ff main (/a)\n");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_close (report->profile->total, 2);
}

static void
test_script_hybrid (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("kiln 7 1.1: 200 cpu_core/cycles/P: 4011a0 stir (/src/kiln)\n"
                             "kiln 7 1.2: 100 cpu_atom/cycles/P: 4011a0 stir (/src/kiln)\n"
                             "kiln 7 1.3: 600 cpu_atom/cycles/P: 4011f0 fire (/src/kiln)\n");
  g_assert_cmpuint (report->profiles->len, ==, 1);
  g_assert_cmpstr (report->profile->event, ==, "cycles:P");
  assert_close (test_function (report->profile, "stir")->self, 1);
}

static void
test_folded_command_line (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("process 7:\"python app.py --a=b\";main (a.py:1);stir (a.py:2) 9\n"
                             "process 7:\"python app.py --a=b\";main (a.py:1);fire (a.py:5) 2\n"
                             "process 7:\"python app.py --a=b\";main (a.py:1) 1\n");
  g_assert_cmpuint (report->profile->functions->len, ==, 3);
}

static void
test_folded_tasks (void)
{
  const char *const texts[] = {
    "thread (7): MainThread;main (a.py:1);stir (a.py:2) 9\n"
    "thread (8): Thread-1 (work);main (a.py:1);fire (a.py:5) 2\n"
    "thread (7): MainThread 4\n"
    "thread (7): MainThread;main (a.py:1) 1\n",

    "process 7:\"/bin/python a.py\";thread (0x7F): MainThread;main (a.py:1);stir (a.py:2) 9\n"
    "process 7:\"/bin/python a.py\";process 8:\"a.py\";thread (0x8F);main (a.py:1);fire (a.py:5) "
    "2\n"
    "process 7:\"/bin/python a.py\";thread (0x7F): MainThread 4\n"
    "process 7:\"/bin/python a.py\";thread (0x7F): MainThread;main (a.py:1) 1\n",

    "pool_1;[unknown];main;stir 9\npool_1;[unknown];main 3\npool_2;[unknown] 4\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_cmpuint (report->profiles->len, ==, 1);
    g_assert_cmpuint (report->profile->functions->len, ==, 3);
    assert_close (report->profile->total, 16);
    assert_close (test_function (report->profile, "main")->inclusive, 12);
  }
}

static void
test_folded_numbered (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("f0;f1;g1 10\nf0;f1;g2 20\nf0;f1;g3 30\n");
  assert_close (test_function (report->profile, "f1")->inclusive, 60);
}

static void
test_script_fields (void)
{
  static const char *const samples[] = {
    "kiln 7 1.5: cycles:\n\t11a0 stir (inlined)\n\t12ff main (/src/kiln)\n\n",
    "kiln 7 U 1.5: cycles:\n\t11a0 stir (/a)\n\t12ff main (/a)\n ilen: 2 insn: 75 d8\n",
    "kiln 7 1.5: cycles:\n\t11a0 stir (/a)\n\t12ff main (/a)\n\nPERF_RECORD_FINISHED_ROUND\n",
    "kiln 7 cycles:\n\t11a0 stir\n\t12ff main\n\n",
    "kiln\n\t11a0 stir (/src/kiln)\n  kiln.c:4\n\t12ff main (/src/kiln)\n  kiln.c:8\n\n",
    "\n\t11a0 stir (/src/kiln)\n\t12ff main (/src/kiln)\n\n",
    "kiln 7 1.5: 1 cycles:\n11a0 stir+0x1 (/src/kiln)\n12ff main+0x2 (/src/kiln)\n",
    "kiln 7 [000] 1.5: sched:sched_switch: prev_pid=7\n\t11a0 stir (/a)\n\t12ff main (/a)\n\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    g_autofree char *text = g_strconcat (samples[i], samples[i], samples[i], NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    g_assert_cmpuint (report->profiles->len, ==, 1);
    g_assert_cmpuint (report->profile->warnings->len, ==, 0);
    assert_close (test_arc (report->profile, "main", "stir")->cost, 3);
  }
}

static void
test_script_unknowns (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "kiln 7 1.5: cycles:\n\t11 [unknown] (/a.so)\n\t22 [unknown] (/b.so)\n\n"
      "kiln 7 1.6: cycles:\n\t33 [unknown] (/a.so)\n\tgarbled line\n\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpuint (profile->functions->len, ==, 2);
  g_assert_cmpuint (test_function (profile, "[unknown]")->flags, ==, PA_FUNCTION_UNRESOLVED);
  g_assert_cmpuint (profile->warnings->len, ==, 1);
}

static void
test_folded (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("idle 1\n"
                             "kiln;_start;main<00000000000012bf>;sum<[u8; 32]>(int, char) 2.5\n"
                             "kiln;_start;main;read_[k] 3\n"
                             "kiln;_start;main;get_[i] 4\n"
                             "kiln;_start;main;oops 4x\n"
                             "kiln;_start;main;read_[k] 9\n"
                             "That is all 3\n");
  const PaProfile *profile = report->profile;
  assert_close (profile->total, 19.5);
  assert_close (test_function (profile, "main")->inclusive, 18.5);
  assert_close (test_function (profile, "sum<[u8; 32]>(int, char)")->self, 2.5);
  g_assert_null (pa_profile_find_function (profile, pa_span ("kiln")));
  g_assert_cmpuint (test_function (profile, "get")->flags, ==, PA_FUNCTION_INLINED);
  g_assert_cmpuint (profile->warnings->len, ==, 1);
  const PaFunction *read = test_function (profile, "read");
  g_assert_cmpuint (read->flags, ==, PA_FUNCTION_KERNEL);
  g_assert_cmpuint (test_line (profile, read->place), ==, 6);

  PaRow row;
  pa_scan_describe_row (profile, read->place, &row);
  g_assert_true (row.function == read);
  assert_close (pa_row_get_cell (&row, PA_CELL_SELF)->value, 9);
}

/* Unsorted, as py-spy writes them, with one function under two callers. */
static void
test_folded_tree (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("run (a.py:1);load (a.py:10);scan (a.py:30) 2\n"
                             "run (a.py:2);save (a.py:20);scan (a.py:30) 3\n"
                             "run (a.py:1);load (a.py:11);scan (a.py:31) 7\n"
                             "run (a.py:1);load (a.py:12) 1\n"
                             "run (a.py:1);load (a.py:13);scan (a.py:30) 4\n");
  const PaNode *run = report->profile->root->children;
  const PaNode *save = run->children, *load = save->next, *scan = load->children;
  g_assert_true (!run->next && !load->next && !scan->next && !scan->children);
  g_assert_null (run->call_site);
  assert_close (run->inclusive, 17);
  assert_close (save->children->self, 3);
  g_assert_cmpuint (save->call_site->line, ==, 2);
  assert_close (load->self, 1);
  assert_close (scan->inclusive, 13);
  g_assert_cmpuint (scan->call_site->line, ==, 11);
  g_assert_cmpuint (test_line (report->profile, scan->place), ==, 3);
}

static void
test_folded_differential (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("Run 1\nmain;a 1 10\nmain;a;b 2 20\nmain;c 3 30\n\nFigure 2\n");
  assert_close (report->profile->total, 60);
  assert_close (test_function (report->profile, "b")->self, 20);
}

static void
test_deep_stacks (void)
{
  g_autoptr (GString) folded = g_string_new ("main");
  g_autoptr (GString) script =
      g_string_new ("kiln 7 1.5: cycles:\n\t1 f (/a)\n\nkiln 7 1.6: cycles:\n");
  for (int i = 0; i < 200000; i++) {
    g_string_append (folded, ";f");
    g_string_append (script, "\t1 f (/a)\n");
  }
  g_autoptr (TestReport) first = test_report_from_text (g_string_append (folded, " 2\n")->str);
  g_autoptr (TestReport) second = test_report_from_text (script->str);
  assert_close (test_function (first->profile, "f")->inclusive, 2);
  assert_close (test_function (second->profile, "f")->inclusive, 2);
}

static void
test_lookalikes (void)
{
  static const char *const texts[] = {
    "a = 1; b = 2\nc = 3; d = 4\na = 5; f = 6\n",
    "x=1;y=2;exit 1\nx=1;exit 2\nx=1;z=3;exit 3\n",
    "mov eax, 1 ; step 1\nmov ebx, 2 ; step 2\nmov eax, 1 ; step 3\n",
    "country;city;street\nDE;Bonn;Ring 12\nDE;Kiel;Markt 3\nDE;Ulm;Hafen 7\n",
    "DE;Bonn;Ring 12\nDE;Kiel;Markt 3\nDE;Ulm;Hafen 7\n",
    "2024-01-01;job_a;took 12\n2024-01-01;job_b;x;took 3\n2024-01-01;job_c;took 7\n",
    "INFO;db_pool;opened connection 1\nINFO;db_pool;opened connection 2\nINFO;db_pool;closed "
    "connection 1\n",
    "main;solve 12\n",
    "bash-12 [000] .... 1.5: sched_switch: a=1\nbash-12 [000] .... 1.6: sched_switch: a=2\n"
    "bash-12 [000] .... 1.7: sched_switch: a=3\n",
    "worker 1 12.5: error: bad file (missing)\nworker 1 12.6: error: bad file (missing)\n"
    "worker 1 12.7: error: bad file (missing)\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_test_message ("%s", texts[i]);
    g_autoptr (TestReport) report = test_report_from_text (texts[i]);
    g_assert_null (report->profile);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/perf-stacks/script", test_script);
  g_test_add_func ("/perf-stacks/script-events", test_script_events);
  g_test_add_func ("/perf-stacks/script-fields", test_script_fields);
  g_test_add_func ("/perf-stacks/script-flat-fields", test_script_flat_fields);
  g_test_add_func ("/perf-stacks/script-bare-samples", test_script_bare_samples);
  g_test_add_func ("/perf-stacks/script-tail", test_script_tail);
  g_test_add_func ("/perf-stacks/script-hybrid", test_script_hybrid);
  g_test_add_func ("/perf-stacks/script-sources", test_script_sources);
  g_test_add_func ("/perf-stacks/script-many-events", test_script_many_events);
  g_test_add_func ("/perf-stacks/script-unknowns", test_script_unknowns);
  g_test_add_func ("/perf-stacks/folded", test_folded);
  g_test_add_func ("/perf-stacks/folded-tree", test_folded_tree);
  g_test_add_func ("/perf-stacks/folded-command-line", test_folded_command_line);
  g_test_add_func ("/perf-stacks/folded-tasks", test_folded_tasks);
  g_test_add_func ("/perf-stacks/folded-numbered", test_folded_numbered);
  g_test_add_func ("/perf-stacks/folded-differential", test_folded_differential);
  g_test_add_func ("/perf-stacks/deep-stacks", test_deep_stacks);
  g_test_add_func ("/perf-stacks/lookalikes", test_lookalikes);
  return g_test_run ();
}
