/* Masking: what is masked, what stays, and that no format lets a secret through. */
#include "input/secrets.h"
#include "output/writer.h"
#include "support-advice.h"
#include "support-cli.h"

/* The second is NULL for a text that stays as it is. */
typedef const char *const Case[2];

static void
check (const Case *cases, gsize count, PaTextKind kind)
{
  for (gsize i = 0; i < count; i++) {
    const char *want = cases[i][cases[i][1] != NULL];
    g_autofree char *got = pa_secrets_dup_without (cases[i][0], kind);
    if (!g_str_equal (got, want)) {
      g_test_message ("'%s' became '%s'", cases[i][0], got);
      g_test_fail ();
    }
  }
}

static void
test_homes (void)
{
  static Case cases[] = {
    { "f (in /home/kim/lib.so) /Users/jo.b/x.c:3 ../../home/kim/y.c",
      "f (in ~/lib.so) ~/x.c:3 ~/y.c" },
    { "C:\\Users\\Kim Lee\\a.c c:/users/kim/a.c c:\\\\USERS\\\\kim\\\\a.c",
      "~\\a.c ~/a.c ~\\\\a.c" },
    { "/mnt/c/Users/Kim Lee/a.c /c/Users/kim/a.c /var/home/金/a.c", "~/a.c ~/a.c ~/a.c" },
    { "\\\\wsl$\\Ubuntu\\home\\kim\\a.c", "~\\a.c" },
    { "/mnt/nfs/home/kim/a.c /home2/kim /u/kim/a.c ~kim/a.c", "~/a.c ~ ~/a.c ~/a.c" },
    { "-I/home/kim/include [32m/home/kim/a.c", "-I~/include [32m~/a.c" },
    { "file:///home/kim/a.js \\/home\\/kim\\/a.js", "file://~/a.js ~\\/a.js" },
    { "在/home/kim/a.c中", "在~/a.c中" },
    { "/home/kim is in /tmp/x", "~ is in /tmp/x" },
    { "process 12:\"python app.py s3\";run (app.py:1) 4",
      "process 12:\"python ***\";run (app.py:1) 4" },
    { "src/home/page.c:12 /srv/site/home/page.c:12 App\\Users\\Find", NULL },
    { "Run perf record -g ./program and valgrind --tool=massif ./program again.", NULL },
  };
  check (cases, G_N_ELEMENTS (cases), PA_TEXT_OURS);
}

static void
test_rows (void)
{
  static Case cases[] = {
    { "cmd: ./server --token s3", "cmd: ./server ***" },
    { "cmd: ./record s3", "cmd: ./record ***" },
    { "cmd: perf s3", "cmd: perf ***" },
    { "cmd: ./build/mode=fast/srv s3", "cmd: ./build/mode=fast/srv ***" },
    { "> Command:    /home/kim/server a\\ b", "> Command:    ~/server ***" },
    { "==71== Command: gcc -DKEY=s3 a.c", "==71== Command: gcc ***" },
    { "Profiled target:  ./a s3 (PID 7, part 1)", "Profiled target:  ./a *** (PID 7, part 1)" },
    { "Debuggee command was: ./a s3", "Debuggee command was: ./a ***" },
    { "# cmdline : /usr/bin/perf_5.15 record -F 99 -g prog -k s3 ",
      "# cmdline : /usr/bin/perf_5.15 record -F 99 -g prog *** " },
    { "\tCommand being timed: \"K=s3 ./a s3\"", "\tCommand being timed: \"K=*** ./a ***" },
    { "./a s3  0.50s user 0.01s system 99% cpu 0.512 total",
      "./a ***  0.50s user 0.01s system 99% cpu 0.512 total" },
    { "cmd: ./server", NULL },
    { "./server;main;cmd::run(int) const 12", NULL },
    { "# Overhead  Command  Shared Object  Symbol", NULL },
  };
  check (cases, G_N_ELEMENTS (cases), PA_TEXT_ROW);
}

static void
test_other_lines (void)
{
  static Case cases[] = {
    { "$ KEY='s3 s4' time -p valgrind --tool=massif a s3",
      "$ KEY=*** time -p valgrind --tool=massif a ***" },
    { "KEY=s3 server", "KEY=*** server" },
    { "perf record -g -- a s3", "perf record -g -- a ***" },
    { "    --token s3", "    ***" },
    { "  malloc@plt 12% of it", NULL },
    { "Massif arguments:   --time-unit=B --depth=3", NULL },
    { "  %      cycles     cycles    calls     /call      /call   name", NULL },
    { "desc: --time-unit=B", NULL },
    { " %         the percentage of the total running time of the", NULL },
    { "time       program used by this function.", NULL },
    { "# To display the perf.data header info, please use --header/--header-only options.", NULL },
  };
  check (cases, G_N_ELEMENTS (cases), PA_TEXT_LINE);
}

static void
test_prompts (void)
{
  static const char *const clear[] = {
    "$ ",
    "bash-5.1$ ",
    "bash-5.1# ",
    "~/p$ ",
    "/app # ",
    "kim@box:~/shop$ ",
    "root@3f2a1:/app# ",
    "[kim@box shop]$ ",
    "kim@mac shop % ",
    "kim@box ~/shop> ",
    "(venv) kim@box:~$ ",
    "❯ ",
    "➜  shop ",
    "➜  shop git:(main) ✗ ",
    "PS C:\\w> ",
    "C:\\w>",
    "2024-05-01T10:00:00.1Z $ ",
    "2024-05-01T10:00:00.1Z ##[group]Run ",
    "[command]",
    "Benchmark 1: ",
    "mac:shop kim$ ",
  };
  static const char *const vague[] = { "",   "# ",          "% ",    "> ",
                                       "+ ", "10:00:01 + ", "[ci] ", "web_1  | " };
  static const char *const commands[] = { "./srv s3",    "srv --token s3", "python3 app.py s3",
                                          "/opt/srv s3", ".\\srv.exe s3",  "srv s3" };
  for (gsize i = 0; i < G_N_ELEMENTS (clear) + G_N_ELEMENTS (vague); i++) {
    gboolean is_clear = i < G_N_ELEMENTS (clear);
    for (gsize j = 0; j < G_N_ELEMENTS (commands) - !is_clear; j++) {
      g_autofree char *line =
          g_strconcat (is_clear ? clear[i] : vague[i - G_N_ELEMENTS (clear)], commands[j], NULL);
      for (PaTextKind kind = PA_TEXT_LINE; kind <= PA_TEXT_HEADING; kind++) {
        g_autofree char *got = pa_secrets_dup_without (line, kind);
        assert_lacks (got, "s3");
      }
    }
  }
}

static void
test_headings (void)
{
  static Case cases[] = {
    { "+ srv s3", "+ srv ***" },
    { "srv s3 s4 s5 -v", "srv ***" },
    { "Output of ./srv s3", "Output of ./srv ***" },
    { "After the fix", NULL },
    { "gcc -O2 -pg -march=native", NULL },
    { "-O3", NULL },
    { "Before/after, n = 1000", NULL },
  };
  check (cases, G_N_ELEMENTS (cases), PA_TEXT_HEADING);
}

static void
test_questions (void)
{
  static Case cases[] = {
    { "Why is ./srv --token secret -n 5 so slow?", "Why is ./srv *** so slow?" },
    { "Why is srv --token=s3 slow?", "Why is srv *** slow?" },
    { "Why is `./srv secret` slow?", "Why is `./srv ***` slow?" },
    { "What is slow in ./srv s3?", "What is slow in ./srv ***?" },
    { "为什么./srv s3 这么慢？", "为什么./srv *** 这么慢？" },
    { "Why is /home/kim/shop slow?", "Why is ~/shop slow?" },
    { "Why is ./srv login s3 so slow?", "Why is ./srv *** so slow?" },
    { "Why is \"./srv login secret\" slow?", "Why is \"./srv ***\" slow?" },
    { "Why is `srv s3` slow?", "Why is `srv ***` slow?" },
    { "为什么 ./srv secret 这么慢？", "为什么 ./srv *** 这么慢？" },
    { "I ran perf record -g srv s3 and it is slow", "I ran perf record -g srv *** and it is slow" },
    { "Why is python3 -m app s3 slow?", "Why is python3 *** slow?" },
    { "With DB_PW=s3 it is slow", "With DB_PW=*** it is slow" },
    { "My password is s3cret, and my API key: secret.",
      "My password is ***, and my API key: ***." },
    { "Is Xk29fQm9ZZa81bQp slow?", "Is *** slow?" },
    { "Is 123e4567-e89b-12d3-a456-426614174000 slow?", "Is *** slow?" },
    { "Which token is slowest, Token::next or sha256_update_avx2?", NULL },
    { "Why is `parse` slower than `draw` at 0x00007f3a9b2c4d10?", NULL },
    { "What does --threshold mean, and does -O2 help?", NULL },
  };
  check (cases, G_N_ELEMENTS (cases), PA_TEXT_SENTENCE);
}

static void
test_keys (void)
{
  static Case anywhere[] = {
    { "at postgres://kim:s3@db/shop", "at postgres://***@db/shop" },
    { "GET /a?access_token=s3&page=2", "GET /a?access_token=***&page=2" },
    { "Unknown option: --api-key=s3.", "Unknown option: --api-key=***." },
    { "srv --db-password secret in /home/kim", "srv --db-password *** in ~" },
    { "Bearer s3s3s3s3s3", "Bearer ***" },
    { "ghp_"
      "madeUp0madeUp0madeUp0 and glpat-"
      "madeUp0madeUp0madeUp0",
      "*** and ***" },
    { "if (token==end) max_tokens=5; next_token: 3 calls", NULL },
    { "sk-learn-benchmark-of-everything.txt", NULL },
  };
  check (anywhere, G_N_ELEMENTS (anywhere), PA_TEXT_OURS);
  static Case frames[] = {
    { "#3  log_in (who=0x5a10 <name> \"kim\", n=2, word=\"s\\\"3\") at a.c:7",
      "#3  log_in (who=0x5a10 <name> \"***\", n=2, word=\"***\") at a.c:7" },
    { "Thread 3 (Thread 0x7f (LWP 9) \"tellers\"):", NULL },
  };
  check (frames, G_N_ELEMENTS (frames), PA_TEXT_ROW);
  static Case code[] = {
    { "token=get (\"https://kim:s3@db/\");", "token=get (\"https://***@db/\");" },
  };
  check (code, G_N_ELEMENTS (code), PA_TEXT_CODE);
}

#define STACKS "main;solve 9000\nmain;parse 900\nmain;draw 100\n"
#define FLAT                                                      \
  "Flat profile:\n\nEach sample counts as 0.01 seconds.\n"        \
  "  %   cumulative   self              self     total\n"         \
  " time   seconds   seconds    calls  ms/call  ms/call  name\n"  \
  " 90.00      9.00     9.00     1000     9.00     9.00  solve\n" \
  " 10.00     10.00     1.00     1000     1.00     1.00  parse\n"
#define GRAPH                                           \
  "index % time    self  children    called     name\n" \
  "[1]     90.0    9.00    0.00    1000         solve [1]\n"
#define RAW                                                                                  \
  "cmd: ./srv --token SECRET\nevents: Ir\nfl=/home/SECRET/a.c\nfn=main\n1 100\nfn=solve\n2 " \
  "90000000\n"

/* Every writer on TEXT, in which PART is replaced. */
static void
assert_keeps_secret (const char *text, const char *part, const char *replacement)
{
  static const char *const formats[] = { "text",  "json",   "markdown", "html",
                                         "sarif", "github", "gitlab" };
  g_autoptr (GString) pasted = g_string_new (text);
  g_string_replace (pasted, part, replacement, 0);
  g_autoptr (TestAdvice) advice = test_advise (test_default_rules (), pasted->str);
  g_autoptr (GPtrArray) answers = pa_answers_new (advice->analysis, NULL, NULL, NULL);
  PaDocument document = {
    .analysis = advice->analysis, .answers = answers, .width = 200, .redact = TRUE
  };
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (GString) out = g_string_new (NULL);
    pa_writer_write (pa_writer_find (formats[i], NULL), &document, out);
    assert_contains (out->str, "solve");
    assert_lacks (out->str, "SECR");
    assert_lacks (out->str, "CRET");
  }
}

static void
test_markup (void)
{
  static Case pastes[] = {
    { " ", "\u00A0" },
    { " ", "&nbsp;" },
    { "\n", "\r" },
    { "\n", "<br>" },
    { "cmd:", "**cmd:**" },
    { "cmd:", "<b title=\"SECRET\">cmd:</b>" },
    { "cmd:", "\033]0;./srv SECRET\a\033[1mcmd:\033[0m" },
    { "/home/", "\033[32m/home/\033[1m" },
    { "/", "&#47;" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (pastes); i++)
    assert_keeps_secret (RAW, pastes[i][0], pastes[i][1]);
}

static void
test_around_reports (void)
{
  assert_keeps_secret ("# ./a SECRET 1\n" FLAT "\n# ./srv --token SECRET 2\n" FLAT, "\n", "\n");
  assert_keeps_secret (FLAT "\n% ./srv SECRET\n" GRAPH, "\n", "\n");
  assert_keeps_secret (FLAT "\nWhy is ./srv --token SECRET so slow?\n", "\n", "\n");
  assert_keeps_secret (FLAT "\n./a SECRET  9.9s user 30.0s system 99% cpu 40.0 total\n", "\n",
                       "\n");
  assert_keeps_secret (
      STACKS, "solve",
      "solve_with_a_name_that_goes_on_and_on (/home/SECRET/a_project/of/some/size/a.py:3)");
  assert_keeps_secret (
      STACKS, "main",
      "process 7:\"python app.py --and-a-long-option its-long-value --token SECRET\";main");
}

static void
test_rest_of_paste (void)
{
  const char *post = "My key is SECRET.\n\n" FLAT "\nIt is SECRET.\n\n" GRAPH "\nSo SECRET.\n";
  assert_keeps_secret (post, "\n", "\n");
  assert_keeps_secret (post, "\n", "<br>");
  assert_keeps_secret ("My key is SECRET. " FLAT "So SECRET.", "\n", " ");
}

/* The desk is the home folder, and the profile names a source file in it. */
static TestDesk *
new_desk (void)
{
  TestDesk *desk = test_desk_new ();
  g_autofree char *report = g_strdup_printf (
      "version: 1\ncreator: callgrind-3.19.0\ncmd: /home/kimlee/shop --token hunter2\n"
      "events: Ir\nsummary: 900000000\n\nfl=%s/src/shop.c\nfn=price\n12 500000000\n\n"
      "fl=/home/kimlee/lib/tax.c\nfn=tax\n7 400000000\n",
      desk->path);
  test_desk_write (desk, "report", report);
  test_desk_write (desk, "table",
                   "Each sample counts as 0.01 seconds.\n"
                   " 90.00  9.00  9.00  900  10.00  10.00  price (/home/kimlee/shop.c:12)\n"
                   " 10.00 10.00  1.00  100  10.00  10.00  tax (/home/kimlee/lib/tax.c:7)\n");
  test_desk_write (desk, "accept.ini", "[accept hotspot absent]\nreason=none\n");
  return desk;
}

static void
assert_no_secret (const TestDesk *desk)
{
  assert_lacks (desk->out, "hunter2");
  assert_lacks (desk->out, "kimlee");
  assert_lacks (desk->out, strrchr (desk->path, '/'));
}

static void
test_every_format (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  g_autofree char *names = pa_writers_dup_names ();
  g_auto (GStrv) formats = g_strsplit (names, ", ", -1);
  for (gsize i = 0; formats[i]; i++) {
    const PaWriter *writer = pa_writer_find (formats[i], NULL);
    const char *task = writer->needs_marks ? "--summary ~/report"
                       : writer->needs_quiz
                           ? "--quiz ~/table"
                           : "--all --ask 'why is /home/kimlee/shop slow?' ~/report";
    g_autofree char *line =
        g_strdup_printf ("profadvise --redact --config ~/accept.ini -f %s %s", formats[i], task);
    test_desk_expect (desk, 0, line);
    assert_contains (desk->out, "price");
    assert_no_secret (desk);
  }
}

static void
test_lessons_and_failures (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "profadvise --line 3 report");
  assert_contains (desk->out, "hunter2");
  test_desk_expect (desk, 0, "profadvise --redact --line 3 report");
  assert_contains (desk->out, "cmd: ~/shop ***");
  assert_no_secret (desk);
  test_desk_copy (desk, "heap/raw.out");
  test_desk_expect (desk, 0,
                    "sed \"s/^cmd:.*/cmd: shop\\&nbsp;<b>hunter2<\\/b> $(seq -s ' ' 200)/\" raw.out"
                    " | profadvise --redact --line 2");
  assert_contains (desk->out, "- shop ***: ");
  assert_no_secret (desk);
  test_desk_expect (desk, 2, "profadvise --redact --summary ~/report ~/absent");
  assert_contains (desk->out, "~/absent");
  assert_no_secret (desk);
}

static void
test_answers (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (
      desk, 0,
      "profadvise -f markdown --ask 'What does hunter2 mean?' --ask 'Who calls price?' report");
  assert_contains (desk->out, "Who calls price?");
  assert_no_secret (desk);
  test_desk_expect (desk, 0,
                    "profadvise -f markdown --ask 'Top function of srv --token kimlee?' table");
  assert_contains (desk->out, "not understood");
  assert_no_secret (desk);
}

static void
test_standard_error (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "profadvise -f sarif --run --profiler time -- true 'a\nhunter2' 2>&1");
  assert_contains (desk->out, "true ***\n");
  assert_no_secret (desk);
  test_desk_expect (desk, 0, "profadvise --run --profiler time -- true hunter2 2>&1");
  assert_contains (desk->out, "true hunter2\n");
  test_desk_expect (desk, 2, "profadvise -f github ~/absent 2>&1");
  assert_contains (desk->out, "~/absent");
  test_desk_expect (desk, 2,
                    "echo 'valgrind: Unknown option: --token=hunter2' | profadvise -f html 2>&1");
  assert_contains (desk->out, "--token=***");
}

static void
test_source_positions_survive (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0,
                    "mkdir src; seq 20 >src/shop.c; profadvise --redact -f github ~/report");
  assert_contains (desk->out, "file=src/shop.c,line=12,");
  assert_contains (desk->out, "file=report,line=");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/redact/homes", test_homes);
  g_test_add_func ("/redact/rows", test_rows);
  g_test_add_func ("/redact/other-lines", test_other_lines);
  g_test_add_func ("/redact/prompts", test_prompts);
  g_test_add_func ("/redact/headings", test_headings);
  g_test_add_func ("/redact/questions", test_questions);
  g_test_add_func ("/redact/keys", test_keys);
  g_test_add_func ("/redact/answers", test_answers);
  g_test_add_func ("/redact/standard-error", test_standard_error);
  g_test_add_func ("/redact/markup", test_markup);
  g_test_add_func ("/redact/around-reports", test_around_reports);
  g_test_add_func ("/redact/rest-of-paste", test_rest_of_paste);
  g_test_add_func ("/redact/every-format", test_every_format);
  g_test_add_func ("/redact/lessons-and-failures", test_lessons_and_failures);
  g_test_add_func ("/redact/source-positions-survive", test_source_positions_survive);
  return g_test_run ();
}
