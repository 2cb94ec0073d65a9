/* The readers of leak reports, backtraces, uftrace, perf annotate and perf diff. */
#include "model/contrast.h"
#include "model/instruction.h"
#include "model/leaks.h"
#include "model/tree.h"
#include "support-advice.h"
#include "support-report.h"

static double
get_total (const PaProfile *profile, const char *metric)
{
  g_assert_nonnull (pa_profile_find_metric (profile, metric));
  return pa_profile_find_metric (profile, metric)->total;
}

static const char *
get_top (const PaProfile *profile)
{
  return ((const PaFunction *)profile->ranking->pdata[0])->name;
}

static gboolean
is_cut (const PaProfile *profile)
{
  return (profile->flags & PA_PROFILE_CUT_OFF) != 0;
}

static void
test_memcheck (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("checkers/memcheck.txt");
  const PaProfile *profile = report->profile;
  g_assert_cmpstr (profile->program, ==, "./postbox 20");
  g_assert_cmpfloat (profile->total, ==, 328079);
  g_assert_cmpfloat (get_total (profile, PA_METRIC_LOST), ==, 327680);
  g_assert_cmpfloat (get_total (profile, PA_METRIC_LOST "-blocks"), ==, 20);
  g_assert_cmpfloat (get_total (profile, PA_METRIC_REACHABLE), ==, 399);
  g_assert_cmpfloat (get_total (profile, PA_METRIC_MEMORY_ERRORS), ==, 1);
  g_assert_cmpstr (get_top (profile), ==, "read_letter");
  g_assert_null (pa_profile_find_function (profile, pa_span ("malloc")));
  g_assert_false (is_cut (profile));
}

#define LIST_HEAD                                                                             \
  "==7== 40 (16 direct, 24 indirect) bytes in 1 blocks are definitely lost in loss record 2 " \
  "of 2\n==7==    at 0x1: malloc (vg_replace_malloc.c:1)\n"                                   \
  "==7==    by 0x2: realloc (vg_replace_malloc.c:2)\n==7==    by 0x3: make_list (in\n/bin/a)\n"
#define LIST_NODES                                                          \
  "==7== 24 bytes in 3 blocks are indirectly lost in loss record 1 of 2\n"  \
  "==7==    at 0x1: malloc (vg_replace_malloc.c:1)\n==7==    by 0x4: push " \
  "(a.c:4)\n"
#define LIST_SUMMARY                                                      \
  "==7== LEAK SUMMARY:\n==7==    definitely lost: 16 bytes in 1 blocks\n" \
  "==7==    indirectly lost: 24 bytes in 3 blocks\n"

static void
test_indirect_bytes_count_once (void)
{
  const struct {
    const char *text;
    double head;
  } ways[] = {
    { LIST_HEAD, 40 },
    { LIST_NODES LIST_HEAD LIST_SUMMARY, 16 },
    { LIST_SUMMARY "\nThe stack is this:\n" LIST_HEAD "And again:\n" LIST_HEAD, 40 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++) {
    g_autoptr (TestReport) report = test_report_from_text (ways[i].text);
    g_assert_cmpuint (report->profiles->len, ==, 1);
    g_assert_cmpfloat (get_total (report->profile, PA_METRIC_LOST), ==, 40);
    g_assert_cmpfloat (test_function (report->profile, "make_list")->self, ==, ways[i].head);
    g_assert_cmpuint (report->profile->warnings->len, ==, 0);
  }
}

static void
test_damaged_leak_reports (void)
{
  g_autoptr (TestReport) cut = test_report_from_text (
      LIST_HEAD "==7== 4O bytes in 1 blocks are definitely lost in loss record 1 of 2\n"
                "==7==    definitely lost: 56 bytes in 2 blocks\n");
  g_assert_true (is_cut (cut->profile));
  g_assert_cmpuint (cut->profile->warnings->len, ==, 1);

  g_autoptr (TestReport) forked =
      test_report_from_text (LIST_SUMMARY "==8== All heap blocks were freed -- no leaks\n");
  g_assert_cmpuint (forked->profiles->len, ==, 2);

  g_autoptr (TestReport) quoted =
      test_report_from_text ("It says\ndefinitely lost: 16 bytes in 1 blocks\nWhy?\n");
  g_assert_null (quoted->profile);
}

static void
test_sanitizer_frames (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "Direct leak of 8 byte(s) in 1 object(s) allocated from:\n"
      "    #0 0x1 in operator new(unsigned long) (/bin/a+0x1) (BuildId: 12ab)\n"
      "    #1 0x2 in Pool::take(int, char const*) const /src/pool.cc:12:9\n"
      "    #2 0x3  (/lib/libc.so.6+0x27249)\n"
      "    #3 0x4 in _start (/bin/a+0x4)\n"
      "SUMMARY: AddressSanitizer: 8 byte(s) leaked in 1 allocation(s).\n");
  const PaFunction *site = test_function (report->profile, "Pool::take(int, char const*) const");
  g_assert_cmpstr (report->profile->format->tool, ==, "LeakSanitizer");
  g_assert_cmpfloat (site->self, ==, 8);
  g_assert_cmpuint (site->source_line, ==, 12);
  g_assert_cmpstr (test_function (report->profile, "???")->object, ==, "/lib/libc.so.6");
  g_assert_cmpstr (test_function (report->profile, "_start")->object, ==, "/bin/a");
}

static void
test_wrapped_and_paged_backtraces (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "Thread 2 (Thread 0x7f (LWP 8) \"a\"):\n"
      "#0  futex_wait (private=0, \n"
      "--Type <RET> for more, q to quit, c to continue without paging--c\n"
      "    futex_word=0x68 <shelf+8>)\n"
      "    at futex.h:146\n"
      "#1  0x01 in rdlock (rwlock=rwlock@entry=0x60 <shelf>) at rw.c:3\n"
      "        text = 0x0 \"at noon\"\n"
      "---Type <return> to continue, or q <return> to quit---#2  0x02 in (anonymous "
      "namespace)::Job<void ()>::operator() (this=0x1, s=\"go (x=1) at once\") at job.cc:7\n"
      "\nThread 1 (LWP 7):\n#0  0x03 in poll () from /lib/libc.so.6\n"
      "(gdb) bt\n#0  0x04 in other ()\n#1  0x05 in main ()\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpfloat (profile->total, ==, 2);
  g_assert_cmpuint (profile->functions->len, ==, 4);
  g_assert_cmpstr (((const PaThread *)profile->threads->pdata[0])->lock, ==, "shelf");
  g_assert_cmpuint (test_function (profile, "futex_wait")->source_line, ==, 146);
  g_assert_cmpstr (test_function (profile, "(anonymous namespace)::Job<void ()>::operator()")->file,
                   ==, "job.cc");
  g_assert_false (is_cut (profile));
}

static void
test_mixed_processes (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "==6== Command: sh both.sh\n"
      "==7== HEAP SUMMARY:\n"
      "==8== HEAP SUMMARY:\n"
      "==7==     in use at exit: 16 bytes in 1 blocks\n"
      "==8==     in use at exit: 24 bytes in 1 blocks\n"
      "==7== 16 bytes in 1 blocks are definitely lost in loss record 1 of 1\n"
      "==8== 24 bytes in 1 blocks are definitely lost in loss record 1 of 1\n"
      "==8==    at 0x1: malloc (vg_replace_malloc.c:1)\n"
      "==7==    at 0x1: malloc (vg_replace_malloc.c:1)\n"
      "==8==    by 0x4: push (a.c:4)\n"
      "==7==    by 0x5: make_list (a.c:9)\n"
      "==8==    definitely lost: 24 bytes in 1 blocks\n"
      "==7==    definitely lost: 16 bytes in 1 blocks\n"
      "==7== ERROR SUMMARY: 1 errors from 1 contexts\n"
      "==8== ERROR SUMMARY: 1 errors from 1 contexts\n");
  g_assert_cmpuint (report->profiles->len, ==, 2);
  for (guint i = 0; i < 2; i++) {
    const PaProfile *profile = report->profiles->pdata[i];
    g_assert_cmpuint (profile->functions->len, ==, 1);
    g_assert_cmpfloat (test_function (profile, i ? "push" : "make_list")->self, ==, profile->total);
    g_assert_false (is_cut (profile));
    g_assert_null (profile->label);
  }
}

static void
test_lock_in_template (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "[New Thread 0x7f (LWP 8)]\n\nThread 1 (LWP 7):\n"
      "#0  __lll_lock_wait (futex=0x60 <fill<1, 2>(int, int)::shelf>, private=0) at l.c:4\n");
  g_assert_cmpstr (((const PaThread *)report->profile->threads->pdata[0])->lock, ==,
                   "fill<1, 2>(int, int)::shelf");
  g_assert_null (report->profile->label);
}

static void
test_uftrace_overloads (void)
{
#define NESTED_ROWS                                  \
  "  Total time   Self time       Calls  Function\n" \
  "  ==========  ==========  ==========  ========\n" \
  "  290.000 ms   40.000 ms           3  invoke\n"   \
  "  100.000 ms   10.000 ms           1  main\n"     \
  "   50.000 ms   50.000 ms           9  stir\n"
  g_autoptr (TestReport) whole =
      test_report_from_text (NESTED_ROWS "    0.100 us    0.100 us           1  tidy\n");
  g_assert_false (is_cut (whole->profile));
  assert_close (whole->profile->total, 0.1000001);
  assert_close (test_function (whole->profile, "invoke")->inclusive, 0.1000001);

  g_autoptr (TestReport) top = test_report_from_text (NESTED_ROWS);
  g_assert_true (is_cut (top->profile));
}

static void
test_what_backtraces_are (void)
{
  g_autoptr (TestReport) crash =
      test_report_from_text ("Program received signal SIGSEGV, Segmentation fault.\n"
                             "#0  0x01 in parse () at a.c:3\n#1  0x02 in main () at a.c:9\n");
  g_assert_null (crash->profile);

#define LONE_WAIT                                                                           \
  "(gdb) bt\n#0  futex_wait () at f.h:1\n#1  __GI___lll_lock_wait (futex=0x60 <shelf>) at " \
  "l.c:4\n#2  0x02 in pay () at a.c:9\n"
  g_autoptr (TestReport) lone = test_report_from_text (LONE_WAIT);
  g_assert_cmpstr (((const PaThread *)lone->profile->threads->pdata[0])->lock, ==, "shelf");
  g_assert_true (lone->profile->flags & PA_PROFILE_FILTERED);
  g_autoptr (TestReport) again =
      test_report_from_text ("Thread 1 (LWP 8):\n#0  0x01 in a ()\n" LONE_WAIT);
  g_assert_cmpuint (again->profiles->len, ==, 1);

  g_autoptr (TestReport) twice = test_report_from_text (
      "Thread 2 (LWP 8):\n#0  0x01 in a ()\nThread 2 (LWP 8):\n#0  0x02 in b ()\n");
  g_assert_cmpuint (twice->profiles->len, ==, 2);
  g_assert_true (is_cut (twice->profile));
}

static void
test_uftrace (void)
{
  g_autoptr (TestReport) report = test_report_from_fixture ("checkers/uftrace.txt");
  const PaFunction *function = test_function (report->profile, "count_ways");
  g_assert_cmpstr (get_top (report->profile), ==, "count_ways");
  g_assert_cmpfloat (function->calls, ==, 392835);
  g_assert_true (function->flags & PA_FUNCTION_RECURSIVE);
  g_assert_cmpfloat_with_epsilon (report->profile->total, 0.052, 1e-4);
  g_assert_cmpfloat (function->inclusive, <=, report->profile->total);

  g_autoptr (TestReport) wide =
      test_report_from_text ("Total time   Total avg   Self time  Calls  Size  Function\n"
                             "  1.030  m    1.030  m    1.030  m      1    50  main\n"
                             "                                        4    16  exit\n"
                             "  1.0#0 us\n  1.000 us 1.000 us 1.000 us 1 16 puts\n");
  g_assert_cmpfloat (test_function (wide->profile, "main")->self, ==, 90);
  g_assert_cmpfloat (test_function (wide->profile, "exit")->calls, ==, 4);
  g_assert_cmpuint (wide->profile->warnings->len, ==, 1);
}

/* Each loop has its access first. */
static void
test_strides (void)
{
  const struct {
    const char *rows;
    double stride;
  } loops[] = {
    { "9.00 : 10: movslq (%rax),%rcx\n90.00 : 13: add $0x4000,%rax\n", 0x4000 },
    { "9.00 : 10: 8b 08 mov (%rax),%ecx\na.c:9 90.00 : 13: 48 2d sub $0x200,%rax\n", 0x200 },
    { "9.00 : 10: mov (%rax),%ecx\n90.00 : 13: add $0xfffffffffffff000,%rax\n", 0x1000 },
    { "99.00 : 10: ldr d30, [x0]\n0.00 : 14: add x0, x0, #0x4, lsl #12\n", 0x4000 },
    { "99.00 : 10: mov (%rax),%ecx\n0.00 : 13: add $0x4000,%rdx\n", 0 },
    { "99.00 : 10: mov 0x8(%rsp),%ecx\n0.00 : 13: add $0x4000,%rsp\n", 0 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (loops); i++) {
    g_autofree char *text =
        g_strconcat ("Percent | Source code & Disassembly of a\n", loops[i].rows, NULL);
    g_autoptr (TestReport) report = test_report_from_text (text);
    g_assert_cmpuint (report->profile->instructions->len, ==, 2);
    double stride = pa_instruction_find_stride (report->profile->instructions->pdata[0]);
    g_assert_cmpfloat (pa_or_zero (stride), ==, loops[i].stride);
  }
}

static void
test_annotate_screen (void)
{
  g_autoptr (TestReport) report = test_report_from_text (
      "Samples: 3K of event 'cycles', 4000 Hz, Event count (approx.): 83550000\n"
      "sum_grid  /src/demo [Percent: local period]\n"
      "Percent│       nop\n"
      "  0.20 │20:┌─→movslq (%rax),%rcx     ▒\n"
      " 95.52 │   │  add    $0x4000,%rax    ▒\n"
      "       │   │sum += a[i][j];\n"
      "  4.28 │   ├──cmp    %rsi,%rax\n"
      "       │   └──jne    20\n");
  const GPtrArray *instructions = report->profile->instructions;
  g_assert_cmpstr (get_top (report->profile), ==, "sum_grid");
  g_assert_cmpuint (instructions->len, ==, 4);
  g_assert_cmpfloat (pa_instruction_find_stride (instructions->pdata[0]), ==, 0x4000);

  g_autoptr (TestReport) table =
      test_report_from_text ("12.5 | step 1\n30.0 | step 2\n57.5 | step 3\n");
  g_assert_null (table->profile);
}

static void
test_diff_with_blank_cells (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("# Baseline Base period Ratio Period Symbol\n"
                             "80.00% 800 0.250000 200 [.] solve\n0 N/A 200 [k] fresh\n"
                             "20.00% 200 [.] gone\n");
  const PaProfile *profile = report->profile;
  g_assert_cmpstr (profile->format->name, ==, "perf-diff");
  g_assert_cmpfloat (get_total (profile, PA_METRIC_LATER), ==, 40);
  g_assert_cmpfloat (test_function (profile, "fresh")->self, ==, 50);
  g_assert_cmpfloat (test_function (profile, "gone")->self, ==, 0);
}

static void
test_first_findings (void)
{
  static const char *const rows[][3] = {
    { "lsan.txt", "memory-leak", "read_letter" },
    { "gdb.txt", "deadlock", "transfer" },
    { "gdb-full.txt", "deadlock", "transfer" },
    { "annotate.txt", "cache-misses", "total_rain" },
    { "annotate-stdio2.txt", "cache-misses", "total_rain" },
    { "diff.txt", "improvement", "total_rain" },
    { "diff-ratio.txt", "improvement", "total_rain" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *path = g_strconcat ("tests/fixtures/checkers/", rows[i][0], NULL);
    g_autofree char *text = test_read_source (path);
    g_autoptr (TestAdvice) advice = test_advise (test_default_rules (), text);
    g_assert_cmpstr (test_finding_ids (advice), ==, rows[i][1]);
    g_assert_cmpstr (test_finding (advice, rows[i][1])->subject->name, ==, rows[i][2]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/leaks/memcheck", test_memcheck);
  g_test_add_func ("/leaks/indirect-bytes-count-once", test_indirect_bytes_count_once);
  g_test_add_func ("/leaks/damaged", test_damaged_leak_reports);
  g_test_add_func ("/leaks/sanitizer-frames", test_sanitizer_frames);
  g_test_add_func ("/backtraces/wrapped-and-paged", test_wrapped_and_paged_backtraces);
  g_test_add_func ("/backtraces/what-they-are", test_what_backtraces_are);
  g_test_add_func ("/uftrace/report", test_uftrace);
  g_test_add_func ("/leaks/mixed-processes", test_mixed_processes);
  g_test_add_func ("/backtraces/lock-in-template", test_lock_in_template);
  g_test_add_func ("/uftrace/overloads", test_uftrace_overloads);
  g_test_add_func ("/annotate/strides", test_strides);
  g_test_add_func ("/annotate/screen", test_annotate_screen);
  g_test_add_func ("/diff/blank-cells", test_diff_with_blank_cells);
  g_test_add_func ("/checkers/first-findings", test_first_findings);
  return g_test_run ();
}
