/* Several runs in one command, and a process that runs already, with the real tools. A test is
 * skipped where its tool is missing. Only CPU time and counts decide a result, so that a busy
 * machine changes nothing. */
#include "advice/inquiry.h"
#include "support-advice.h"
#include "support-cli.h"

#define BUILD "cc -g -O1 -fno-inline -pthread slow.c -o slow && cc -g demo.c -o demo"
#define NEEDS_PERF " && perf record -q -N -e cpu-clock -o trial true"
#define NEEDS_STRACE " && strace -o /dev/null true"
#define NEEDS_VALGRIND " && valgrind --version"
#define NEEDS_GPROF " && cc -g -pg demo.c -o demo && gprof --version"
#define HEADLINES " | grep -E '^[a-z]+\\['"

static TestDesk *
new_desk (const char *needs)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  g_autofree char *temporary = test_desk_dup_path (desk, "tmp");
  g_autofree char *line = g_strconcat (BUILD, needs, NULL);
  desk->environment = g_environ_setenv (desk->environment, "TMPDIR", temporary, TRUE);
  test_desk_copy (desk, "cli/slow.c");
  test_desk_copy (desk, "cli/demo.c");
  test_desk_expect (desk, 0, "mkdir tmp && ln -s \"$(command -v profadvise)\" advise");
  return test_desk_can (desk, line) ? g_steal_pointer (&desk) : NULL;
}

typedef struct {
  const char *mode;
  const char *options;
  const char *needs;
  const char *rules; /* the first is found without the source, and the others with it */
  const char *function;
} Slowness;

static const Slowness slownesses[] = {
  /* strace slows it a hundredfold, and its first calls say as much as all. */
  { "reads", "--seconds 3", NEEDS_STRACE NEEDS_PERF, "small-io|transfer-per-item", "next_byte" },
  { "lock", "", NEEDS_PERF, "lock-contention", "add_scores" },
  { "faults", "", NEEDS_PERF, "page-faults", "draw_frame" },
  { "leak", "", NEEDS_VALGRIND, "memory-leak|lost-allocation", "format_reply" },
  { "quadratic", "", NEEDS_PERF NEEDS_VALGRIND, "calls-per-caller|linear-search", "is_known" },
};

static void
test_cause (gconstpointer data)
{
  const Slowness *slowness = data;
  g_autoptr (TestDesk) desk = new_desk (slowness->needs);
  if (!desk)
    return;
  g_autofree char *line =
      g_strconcat ("profadvise --run --investigate --save kept.txt ", slowness->options, " ./slow ",
                   slowness->mode, " >advice && cat advice", NULL);
  test_desk_expect (desk, 0, line);
  assert_contains (desk->err, "First a plain run");
  assert_lacks (desk->out, "partial-report");
  g_autofree char *pattern = g_strdup_printf ("\\A(.+\\n)+\\n\\w+\\[(%s)\\](.+\\n)*.*%s",
                                              slowness->rules, slowness->function);
  if (!g_regex_match_simple (pattern, desk->out, 0, 0))
    g_error ("the cause is not first:\n%s%s", desk->err, desk->out);

  test_desk_expect (desk, 0, "cat advice" HEADLINES);
  g_autofree char *headlines = g_strdup (desk->out);
  test_desk_expect (desk, 0, "profadvise --exe slow kept.txt" HEADLINES);
  g_assert_cmpstr (desk->out, ==, headlines);
  test_desk_expect (desk, 0, "rmdir tmp");
}

/* Each run touches 96 MiB once, with 24,000 faults. */
static void
test_slow_faults (void)
{
  const struct {
    const char *user, *system, *elapsed, *profiler;
  } runs[] = {
    { "0.01", "0.04", "00.05", "massif" },
    { "0.01", "0.23", "00.24", "massif" },
    { "0.23", "0.01", "00.24", "perf" },
    { "0.01", "2.99", "03.00", "strace" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    g_autofree char *text = g_strdup_printf (
        "%suser %ssystem 0:%selapsed 100%%CPU (0avgtext+0avgdata 98304maxresident)k\n"
        "0inputs+0outputs (0major+24000minor)pagefaults 0swaps\n",
        runs[i].user, runs[i].system, runs[i].elapsed);
    g_autoptr (TestAdvice) advice = test_advise (test_default_rules (), text);
    g_autoptr (GPtrArray) taken = g_ptr_array_new ();
    g_autofree char *why = NULL;
    g_assert_cmpstr (pa_inquiry_choose (advice->analysis, taken, &why)->profilers[0], ==,
                     runs[i].profiler);
  }
}

static void
test_missing_tools (void)
{
  g_autoptr (TestDesk) desk = new_desk ("");
  if (!desk)
    return;
  test_desk_expect (desk, 0, "PATH=/absent ./advise --run --investigate ./demo spin 200000000");
  assert_contains (desk->out, "note: perf is not installed");
  assert_contains (desk->out, "[cpu-bound]");
  test_desk_write (desk, "refusing/perf", "#!/bin/sh\nexit 255\n");
  test_desk_expect (desk, 0,
                    "chmod +x refusing/perf;"
                    "PATH=$PWD/refusing ./advise --run --investigate ./demo spin 200000000");
  assert_contains (desk->out, "does not let perf profile");
}

static void
test_hang (void)
{
  g_autoptr (TestDesk) desk = new_desk (" && test -f /proc/thread-self/children");
  if (!desk)
    return;
  test_desk_expect (desk, 0, "PATH=/absent ./advise --run --investigate --seconds 0.5 ./demo hang");
  assert_contains (desk->out, "was ended after 0.5 s");
  test_desk_expect (desk, 0, "! test -f child || ! test -d /proc/$(cat child)");
}

static void
test_one_run (void)
{
  g_autoptr (TestDesk) desk = new_desk ("");
  if (!desk)
    return;
  test_desk_expect (desk, 0,
                    "profadvise --run --profiler time sh -c 'echo ran >>log' >out; cat log");
  g_assert_cmpstr (desk->out, ==, "ran\n");
}

static void
test_same_input (void)
{
  g_autoptr (TestDesk) desk = new_desk (NEEDS_GPROF);
  if (!desk)
    return;
  test_desk_expect (desk, 0,
                    "seq 30000 >input; cat input input input input >wanted;"
                    "{ cat input | profadvise --run --sizes 1,2 ./demo echo {} &&"
                    "  profadvise --run --sizes 1,2 ./demo echo {} <input; } 2>&1 >advice |"
                    "grep -v profadvise: | cmp - wanted");
  /* A pipe that never ends, and that the program does not read. */
  test_desk_expect (desk, 0, "yes | profadvise --run --sizes 1,2 ./demo spin {}");
}

static void
test_sizes (void)
{
  g_autoptr (TestDesk) desk = new_desk (NEEDS_GPROF);
  if (!desk)
    return;
  test_desk_expect (desk, 0,
                    "profadvise --run --sizes 200,400,800 --save kept.txt ./demo quadratic {}");
  assert_contains (desk->err, "$ ./demo quadratic 800\n");
  assert_contains (desk->out, "grows as n²");
  test_desk_expect (desk, 0, "profadvise --sizes 200,400,800 kept.txt");
  assert_contains (desk->out, "grows as n²");
  test_desk_expect (desk, 0, "profadvise --run --sizes 200,400,800 ./demo linear {}");
  assert_contains (desk->out, "no work that grows faster");
  test_desk_expect (desk, 2, "profadvise --run --sizes 200,400 ./demo fail {}");
  assert_contains (desk->err, "at size 200 failed");
  test_desk_expect (desk, 2, "profadvise --run --sizes 200,400 ./demo linear");
  assert_contains (desk->err, "in place of {}");
}

/* Starts PROGRAM as $p, does the WORK, prints the program's state, and ends it. */
#define BESIDE(program, work)                                                                    \
  program " >/dev/null 2>&1 & p=$!; until grep -q demo /proc/$p/comm; do sleep 0.05; done;" work \
          "; status=$?; grep -E '^(State|TracerPid)' /proc/$p/status; kill $p; exit $status"

static void
assert_is_running (const TestDesk *desk)
{
  g_assert_true (g_regex_match_simple ("State:\\s+[RS] .*\\nTracerPid:\\s+0\\n", desk->out, 0, 0));
}

static void
test_busy_process (void)
{
  g_autoptr (TestDesk) desk = new_desk (NEEDS_PERF);
  if (!desk)
    return;
  test_desk_expect (
      desk, 0, BESIDE ("./demo spin 90000000000", "profadvise -f json --pid $p --seconds 0.5"));
  assert_contains (desk->out, "\"name\": \"spin\"");
  assert_is_running (desk);
  test_desk_expect (
      desk, 2,
      BESIDE ("./demo spin 90000000000",
              "profadvise --pid $p --seconds 60 2>log & q=$!;"
              "until grep -qs 'sleep 60' log; do sleep 0.05; done; kill $q; wait $q"));
  assert_is_running (desk);
  test_desk_expect (desk, 0, "rmdir tmp");
}

static void
test_waiting_process (void)
{
  g_autoptr (TestDesk) desk = new_desk (
      " && { sleep 60 & gdb -nx -batch -ex bt -p $! >log 2>&1; kill $!; grep -q '^#0' log; }");
  if (!desk)
    return;
  test_desk_expect (
      desk, 0,
      BESIDE ("mkfifo silent; ./demo echo 0<>silent", "profadvise --pid $p --seconds 0.5"));
  assert_contains (desk->out, "backtraces");
  assert_lacks (desk->out, "partial-report");
  assert_is_running (desk);
}

static void
test_wrong_options (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  const char *const mistakes[][2] = {
    { "sh -c 'echo $$ >pid'; profadvise --pid $(cat pid)", "No program runs as process" },
    { "profadvise --pid 0", "--pid cannot be '0'" },
    { "profadvise --pid $$ report.txt", "takes no FILE" },
    { "profadvise --pid $$ --seconds soon", "--seconds cannot be 'soon'" },
    { "profadvise --investigate report.txt", "--investigate needs --run" },
    { "profadvise --run --investigate --profiler perf true", "cannot be used together" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    test_desk_expect (desk, 2, mistakes[i][0]);
    assert_contains (desk->err, mistakes[i][1]);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (slownesses); i++) {
    g_autofree char *name = g_strconcat ("/investigate/cause/", slownesses[i].mode, NULL);
    g_test_add_data_func (name, &slownesses[i], test_cause);
  }
  g_test_add_func ("/investigate/slow-faults", test_slow_faults);
  g_test_add_func ("/investigate/missing-tools", test_missing_tools);
  g_test_add_func ("/investigate/hang", test_hang);
  g_test_add_func ("/investigate/one-run", test_one_run);
  g_test_add_func ("/investigate/same-input", test_same_input);
  g_test_add_func ("/investigate/sizes", test_sizes);
  g_test_add_func ("/investigate/busy-process", test_busy_process);
  g_test_add_func ("/investigate/waiting-process", test_waiting_process);
  g_test_add_func ("/investigate/wrong-options", test_wrong_options);
  return g_test_run ();
}
