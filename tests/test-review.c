/* The formats for a code review: Markdown, SARIF, GitHub and GitLab. */
#include "source/parse.h"
#include "support-cli.h"

#define ADVISE "profadvise --no-default-rules --rules rules.xml "
#define ADVISE_ON_ALL ADVISE "--all --set costly.least=0.01% "
#define COMPARE "profadvise --config accept.ini --no-default-rules --baseline before.folded "
#define NASTY_FILE "a\n::error::b,\033[2J`|@c ##[d].txt"

static TestDesk *
new_desk (void)
{
  static const char *const fixtures[] = {
    "review/rules.xml",    "review/accept.ini",    "review/before.folded",
    "review/after.folded", "review/markup.folded", "review/pairs.c",
  };
  TestDesk *desk = test_desk_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    test_desk_copy (desk, fixtures[i]);
  g_autofree char *markup = test_desk_read (desk, "markup.folded");
  test_desk_write (desk, NASTY_FILE, markup);
  return desk;
}

static char *
dup_replaced (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* What the first group of each match holds. */
static GPtrArray *
find_all (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static guint
count (const char *text, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (text, pattern);
  return found->len;
}

/* Writes many.folded, with NUMBER functions of equal cost. */
static void
write_many (TestDesk *desk, guint number)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < number; i++)
    g_string_append_printf (text, "main;step_number_%u 1000\n", i);
  test_desk_write (desk, "many.folded", text->str);
}

static void
test_goldens (gconstpointer format)
{
  g_autoptr (TestDesk) desk = new_desk ();
  g_autofree char *line = g_strdup_printf (COMPARE "-f %s after.folded", (const char *)format);
  g_autofree char *golden = g_strdup_printf ("review/%s.golden", (const char *)format);
  test_desk_expect (desk, 0, line);
  g_autofree char *text = dup_replaced (desk->out, "^ {10}\"version\": .*\n", "");
  test_assert_golden (text, golden);
}

static void
test_verdict_comes_first (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "profadvise -f markdown --baseline before.folded after.folded");
  g_assert_true (g_regex_match_simple ("\\A### profadvise: 1.6 times slower", desk->out, 0, 0));
  test_desk_expect (desk, 0, ADVISE "--disable costly -f markdown after.folded");
  g_assert_true (g_str_has_prefix (desk->out, "### profadvise: Nothing to flag."));
  assert_contains (desk->out, "`lay_out` (59%)");
}

static void
test_earlier_run_raises_no_alarm (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0,
                    "(echo Before:; cat before.folded; printf '\\nAfter:\\n'; cat after.folded)"
                    " > both.txt;" ADVISE "-f github both.txt");
  assert_contains (
      desk->out,
      "::notice file=both.txt,line=2,title=profadvise%3A costly::In an earlier run: parse_row");
  test_desk_expect (desk, 0, ADVISE "-f markdown both.txt");
  assert_contains (desk->out, "medium: **2**\n");
  assert_contains (desk->out, "<summary>In an earlier run");
}

static void
test_markdown_keeps_text (void)
{
  static const char *const names[] = {
    "main;<script>alert(1)</script>",
    "tick`tock```boom",
    "`left|right`",
    "`@someone`",
    "`#123`",
    "`{brace}`",
    "`ns::smile::face`",
    "`[label](target)",
    "`error::boom`",
    "`*bold*_text_&amp`",
  };
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (
      desk, 0,
      ADVISE_ON_ALL
      "--no-redact -f markdown --ask '/close @all <b> #7 :tada: www.example.org' a?::*");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_contains (desk->out, names[i]);
  assert_lacks (desk->out, "\033");
  assert_lacks (desk->out, "##[");
  assert_lacks (desk->out, "\n::");

  g_autofree char *unfenced = dup_replaced (desk->out, "^(```+)text\n(?s:.*?)^\\1$", "");
  g_autofree char *prose = dup_replaced (unfenced, "(?<!`)(`+)(?!`).*?[^`]\\1(?!`)", "");
  g_autofree char *rest =
      dup_replaced (prose, "^#+ |^> |</?details>|</?summary>|\\*\\*[a-z0-9:]+\\*\\*", "");
  g_assert_cmpstr (strpbrk (rest, "<>`|@#{}[]*_&/"), ==, NULL);
  assert_lacks (rest, "::");
  assert_lacks (rest, "www.");
}

static void
test_markdown_table_keeps_its_cells (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0,
                    "sed 's/right 108/right 9000/' markup.folded > more.folded;" ADVISE
                    "-f markdown --baseline markup.folded more.folded");
  assert_contains (desk->out, "\n| `left\\|right` | 108 samples | 9,000 samples | ×83 |\n");
}

static void
test_markdown_lesson (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "profadvise -f markdown --explain calls-per-caller");
  g_assert_true (g_str_has_prefix (desk->out, "# "));
  g_assert_cmpuint (count (desk->out, "^(```text)$"), >, 0);
  test_desk_expect (desk, 0, "profadvise -f markdown --teach markup.folded");
  g_assert_cmpuint (count (desk->out, "^(## )"), >, 1);
  test_desk_expect (desk, 2, "profadvise -f sarif --teach markup.folded");
}

static void
test_markdown_limit (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  write_many (desk, 900);
  test_desk_expect (desk, 0, ADVISE_ON_ALL "-f markdown many.folded");
  g_assert_cmpuint (strlen (desk->out), <, 65536);
  g_assert_cmpuint (count (desk->out, "(<details>)"), ==, count (desk->out, "(</details>)"));
  g_autoptr (GPtrArray) left_out = find_all (desk->out, "^Items left out.*: (\\d+)\\.");
  g_assert_cmpuint (left_out->len, ==, 1);
  guint items = count (desk->out, "^(\\*\\*medium)") + count (desk->out, "^(\\+ `many.folded`)");
  g_assert_cmpuint (items + g_ascii_strtoull (left_out->pdata[0], NULL, 10), ==, 900 + 1);

  write_many (desk, 9);
  test_desk_expect (desk, 0, ADVISE "--set costly.least=1% -f markdown many.folded");
  g_assert_cmpuint (count (desk->out, "^(```text)$"), ==, 5);
  assert_contains (desk->out, "<summary>More findings (4)</summary>");
}

static void
test_github_keeps_text (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, ADVISE_ON_ALL "-f github a?::*");
  g_assert_cmpuint (count (desk->out, "^(::warning) file=[^:,]+,line=\\d+,title=[^:,]+::"), ==, 10);
  g_assert_cmpuint (count (desk->out, "(\n)"), ==, 11);
  assert_contains (desk->out, "\nItems left out to fit the service's limit: 2.");
  assert_lacks (desk->out, "##[");
  assert_lacks (desk->out, "\033");

  test_desk_expect (desk, 0,
                    "sed -i '$s/99/9999/' markup.folded;" ADVISE "-f github markup.folded");
  assert_contains (desk->out, "::fifty%250Apercent takes 90%25%0A");
}

static void
test_github_cuts_long_messages (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0,
                    "sed -i \"s/Speed up/$(printf %05000d 0)/\" rules.xml;" ADVISE
                    "-f github after.folded");
  g_autoptr (GPtrArray) messages = find_all (desk->out, "costly::(.*…)$");
  g_assert_cmpuint (messages->len, ==, 2);
  g_autofree char *message = g_uri_unescape_string (messages->pdata[0], NULL);
  g_assert_cmpint (g_utf8_strlen (message, -1), ==, 4096);
}

static void
test_json_formats_keep_text (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, ADVISE_ON_ALL "-f sarif a?::*");
  assert_contains (desk->out, "\"{{brace}} takes");
  assert_contains (desk->out, "\"uri\": \"a%0A%3A%3Aerror%3A%3Ab%2C%1B%5B2J%60%7C%40c%20%23%23");
  assert_contains (desk->out, "[label] (target)");
  g_assert_cmpuint (count (desk->out, "(\\]\\()"), ==, count (desk->out, "(:\\d+\\]\\(1\\))"));
  assert_lacks (desk->out, "##[");
  test_desk_expect (desk, 0, ADVISE_ON_ALL "-f gitlab a?::*");
  assert_contains (desk->out, "\"{brace} takes");
  assert_contains (desk->out, "\"path\": \"a\\n::error::b,\\u001b[2J");
  assert_lacks (desk->out, "##[");
}

static void
test_fingerprints (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_write (desk, "1.folded", "main;load 900\nmain;save(int) 800\nmain;save(long) 700\n");
  test_desk_write (desk, "2.folded",
                   "main;save(int) 990\nmain;save(long) 710\nmain;load.part.0 600\n");
  test_desk_expect (desk, 0, ADVISE "-f gitlab 1.folded");
  g_autoptr (GPtrArray) first = find_all (desk->out, "\"fingerprint\": \"(\\w+)\"");
  test_desk_expect (desk, 0, ADVISE "-f sarif 2.folded");
  g_autoptr (GPtrArray) second = find_all (desk->out, "LineHash\": \"(\\w+)\"");
  g_assert_cmpuint (first->len, ==, 3);
  g_assert_cmpuint (second->len, ==, 3);
  for (guint i = 0; i < 3; i++) {
    g_assert_cmpstr (first->pdata[i], ==, second->pdata[(i + 2) % 3]);
    g_assert_cmpstr (first->pdata[i], !=, first->pdata[(i + 1) % 3]);
  }
}

static void
test_report_is_the_fallback (void)
{
  static const char *const cases[][2] = {
    { "./after.folded", "file=after.folded,line=3," },
    { "< after.folded", "file=stdin,line=3," },
    { "\"$PWD/sub/after.folded\"", "file=sub/after.folded,line=3," },
    { "--source-dir sub sub/after.folded", "file=after.folded,line=3," },
    { "--source-dir sub before.folded", "file=before.folded,line=2," },
  };
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "mkdir sub; cp after.folded sub");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat (ADVISE "-f github ", cases[i][0], NULL);
    test_desk_expect (desk, 0, line);
    assert_contains (desk->out, cases[i][1]);
  }
}

/* Line 6 is the costliest of the caller's own. */
static void
test_position_of_the_call (void)
{
  static const char *const cases[][2] = {
    { "", "source: shift.c:4 (shift)" },
    { "fi=/usr/include/text.h\\n", "source: shift.c:3 (where shift begins)" },
  };
  g_autoptr (TestDesk) desk = new_desk ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line =
        g_strconcat ("printf 'events: Ir\\nfl=shift.c\\nfn=shift\\n3 10\\n6 9000\\n", cases[i][0],
                     "cfl=???\\ncfn=strlen\\ncalls=9000 0\\n4 90000000\\n"
                     "fl=???\\nfn=strlen\\n0 90000000\\n' >calls.out && profadvise calls.out",
                     NULL);
    test_desk_expect (desk, 0, line);
    assert_contains (desk->out, cases[i][1]);
  }
}

/* The finding rests on call counts, so the machine's speed does not matter. It belongs on the
 * call in the loop. */
static void
test_gmon_to_source_line (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  if (!test_desk_can (desk, pa_code_can_parse () ? "true" : "false")
      || !test_desk_can (
          desk,
          WITH_LIBDW ("mkdir src build && mv pairs.c src && cd build"
                      " && cc -g -pg -DSPAN=50000 ../src/pairs.c -o pairs && gprof --version")))
    return;
  test_desk_expect (desk, 0,
                    "cd build && ./pairs && profadvise -f sarif --source-dir .. pairs gmon.out");
  g_autofree char *dense = dup_replaced (desk->out, "\\s", "");
  g_autoptr (GPtrArray) places =
      find_all (dense, "\"ruleId\":\"calls-per-caller\".*?\"uri\":(.*?\"startLine\":\\d+).*?"
                       "\"uri\":\"build/gmon.out\"");
  g_assert_cmpuint (places->len, ==, 1);
  g_assert_cmpstr (places->pdata[0], ==, "\"src/pairs.c\"},\"region\":{\"startLine\":19");
}

static void
test_gate_on_exact_counts (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  if (!test_desk_can (
          desk, WITH_LIBDW ("cc -g -DSPAN=500 pairs.c -o old && cc -g -DSPAN=600 pairs.c -o new"
                            " && valgrind --tool=none ./old")))
    return;
#define GATE "profadvise -f markdown --baseline base.txt --fail-on regression --fail-on new "
#define RUN "--run --profiler callgrind "
  test_desk_expect (desk, 0, "profadvise --save base.txt " RUN "./old");
  test_desk_expect (desk, 0, GATE RUN "./old");
  test_desk_expect (desk, 0, GATE RUN "./old");
  assert_contains (desk->out, "### profadvise: no change");
  test_desk_expect (desk, 1, GATE RUN "./new");
  assert_contains (desk->err, "--fail-on new was met by high[regression]");
  assert_contains (desk->out, "`regression` · new · `pairs.c:");
  assert_contains (desk->out, "| +20% | 100,000 → 120,000 |");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/review/golden/markdown", "markdown", test_goldens);
  g_test_add_data_func ("/review/golden/sarif", "sarif", test_goldens);
  g_test_add_data_func ("/review/golden/github", "github", test_goldens);
  g_test_add_data_func ("/review/golden/gitlab", "gitlab", test_goldens);
  g_test_add_func ("/review/verdict-comes-first", test_verdict_comes_first);
  g_test_add_func ("/review/earlier-run-raises-no-alarm", test_earlier_run_raises_no_alarm);
  g_test_add_func ("/review/markdown-keeps-text", test_markdown_keeps_text);
  g_test_add_func ("/review/markdown-table-keeps-its-cells", test_markdown_table_keeps_its_cells);
  g_test_add_func ("/review/markdown-lesson", test_markdown_lesson);
  g_test_add_func ("/review/markdown-limit", test_markdown_limit);
  g_test_add_func ("/review/github-keeps-text", test_github_keeps_text);
  g_test_add_func ("/review/github-cuts-long-messages", test_github_cuts_long_messages);
  g_test_add_func ("/review/json-formats-keep-text", test_json_formats_keep_text);
  g_test_add_func ("/review/fingerprints", test_fingerprints);
  g_test_add_func ("/review/report-is-the-fallback", test_report_is_the_fallback);
  g_test_add_func ("/review/position-of-the-call", test_position_of_the_call);
  g_test_add_func ("/review/gmon-to-source-line", test_gmon_to_source_line);
  g_test_add_func ("/review/gate-on-exact-counts", test_gate_on_exact_counts);
  return g_test_run ();
}
