/* The figures of answers, the options that ask without a sentence, and how answers are written. */
#include "advice/advise.h"
#include "ask/answer.h"
#include "ask/cue.h"
#include "base/paths.h"
#include "formats/scan.h"
#include "support-cli.h"

static PaRuleSet *rules;

/* ASKED is a question, or options that are separated by spaces. */
static GPtrArray *
dup_answers (const PaAnalysis *analysis, const char *asked)
{
  g_auto (GStrv) words = g_strsplit (asked, " ", -1);
  g_autoptr (GPtrArray) questions = g_ptr_array_new ();
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  g_autoptr (GPtrArray) what_if = g_ptr_array_new ();
  PaQueryOptions options = { .shown = shown, .what_if = what_if };
  for (char **word = words; *word; word++) {
    options.tree |= g_str_equal (*word, "--tree");
    options.top = g_str_equal (*word, "--top") ? word[1] : options.top;
    options.by = g_str_equal (*word, "--by") ? word[1] : options.by;
    options.cores = g_str_equal (*word, "--cores") ? word[1] : options.cores;
    if (g_str_equal (*word, "--show") || g_str_equal (*word, "--what-if"))
      g_ptr_array_add (g_str_equal (*word, "--show") ? shown : what_if, word[1]);
  }
  if (*asked != '-')
    g_ptr_array_add (questions, (gpointer)asked);
  return pa_answers_new (analysis, questions, &options, NULL);
}

static gboolean
cites_first (const PaAnswer *answer, const char *line)
{
  return answer->citations->len > 0
         && pa_citation_get_line_number (&g_array_index (answer->citations, PaCitation, 0))
                == g_ascii_strtoull (line, NULL, 10);
}

/* Goes on after a failure, to list every answer that is wrong. */
static void
check_row (const PaAnalysis *analysis, const char *line)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  g_autoptr (GPtrArray) answers = dup_answers (analysis, row[0]);
  g_assert_cmpuint (answers->len, >, 0);
  const PaAnswer *answer = answers->pdata[0];
  const char *text = answer->response->text, *rest = text;
  for (char **part = row + 1; *part; part++) {
    const char *found = strstr (rest, *part);
    rest = found ? found + strlen (*part) : rest;
    if (**part == '@'   ? !cites_first (answer, *part + 1)
        : **part == '!' ? strstr (text, *part + 1) != NULL
                        : !found) {
      g_test_message ("\"%s\" fails on \"%s\": %s", row[0], *part, text);
      g_test_fail ();
    }
  }
}

/* SECTION is "REPORT]" and its lines. */
static void
check_section (const char *section)
{
  g_auto (GStrv) lines = g_strsplit (section, "\n", -1);
  g_autofree char *path =
      g_strdup_printf ("tests/fixtures/%.*s", (int)strcspn (section, "]"), section);
  char *text = test_read_source (path);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (PaInput) input = pa_input_new ("report.txt", bytes, NULL);
  g_autoptr (PaAnalysis) analysis = pa_analysis_new (rules);
  pa_analysis_add (analysis, pa_scan (input));
  g_assert_true (pa_analysis_run (analysis, NULL));
  for (char **line = lines + 1; *line && **line; line++)
    check_row (analysis, *line);
}

static void
test_figures (void)
{
  g_autofree char *table = test_read_source ("tests/fixtures/questions/answers.tsv");
  g_auto (GStrv) sections = g_strsplit (table, "\n[", -1);
  g_assert_cmpuint (g_strv_length (sections), >, 1);
  for (char **section = sections + 1; *section; section++)
    check_section (*section);
}

static TestDesk *
new_desk (void)
{
  TestDesk *desk = test_desk_new ();
  test_desk_copy (desk, "questions/calls.txt");
  return desk;
}

static void
test_formats (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_expect (desk, 0, "profadvise calls.txt --top 1");
  assert_contains (desk->out, "Understood as: functions; own cost");
  assert_contains (desk->out, "bubble_sort  3 s (60%)");
  assert_contains (desk->out, " (--all).");
  assert_lacks (desk->out, "= try");
  test_desk_expect (desk, 0, "profadvise calls.txt --top 1 --all");
  assert_contains (desk->out, "= try");
  test_desk_expect (desk, 0, "profadvise calls.txt --top 1 --tree -f markdown");
  assert_contains (desk->out, "| `bubble_sort` | 3 s (60%) |");
  assert_contains (desk->out, "\n│ └ swap_items");
  test_desk_expect (desk, 0, "profadvise calls.txt --tree -f html");
  assert_contains (desk->out, "<td>│ └ swap_items</td>");
  test_desk_expect (desk, 0, "profadvise calls.txt --tree -f json | tr -d ' \\n'");
  assert_contains (desk->out, "\"understood\":\"calltree\"");
  assert_contains (desk->out, "{\"function\":\"swap_items\",\"total\":1,\"calls\":4000000,"
                              "\"line\":23,\"depth\":2}");
}

static void
test_bad_options (void)
{
  static const char *const cases[][2] = {
    { "--top 0", "whole number" },
    { "--by size", "per-call" },
    { "--what-if bubble_sort", "such as parse=2" },
    { "--what-if bubble_sort=-1", "such as parse=2" },
    { "--what-if bubble_sort --cores many", "whole number" },
    { "--show buble_sort", "Did you mean bubble_sort?" },
    { "--what-if nothing_like_it=2", "no function 'nothing_like_it'" },
    { "--tree --teach", "cannot be used together" },
  };
  g_autoptr (TestDesk) desk = new_desk ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *line = g_strconcat ("profadvise calls.txt ", cases[i][0], NULL);
    test_desk_expect (desk, 2, line);
    assert_contains (desk->err, cases[i][1]);
  }
}

static void
test_counters (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_write (desk, "stat.txt",
                   " Performance counter stats for './sort':\n\n"
                   "     8,000,000,000      cycles\n"
                   "     2,000,000,000      instructions\n\n"
                   "       5.200000000 seconds time elapsed\n\n");
  test_desk_expect (desk, 0, "profadvise stat.txt --ask 'What is the IPC?'");
  assert_contains (desk->out, "ipc: 0.25");
  test_desk_expect (desk, 0, "profadvise --join stat.txt calls.txt --ask 'Which is called most?'");
  assert_contains (desk->out, "swap_items is called most");
}

static void
test_replaced_answer (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_write (desk, "own.xml",
                   "<rules version='1'><answer id='costliest' takes='f:function'>"
                   "<say>Blame {f}, for {f.self_share}.</say></answer></rules>");
  test_desk_expect (desk, 0, "profadvise --rules own.xml --ask 'Which is slowest?' calls.txt");
  assert_contains (desk->out, "Blame bubble_sort, for 60%.");
  test_desk_write (desk, "own.xml",
                   "<rules version='1'><answer id='a'><use answer='a'/><say>{q.sise}</say>"
                   "</answer></rules>");
  test_desk_expect (desk, 2, "profadvise --check-rules own.xml");
  assert_contains (desk->err, "uses itself");
  assert_contains (desk->err, "no property \"sise\"");
}

/* Both are compiled before either leads to the other. */
static void
test_circle_of_answers (void)
{
  g_autoptr (TestDesk) desk = new_desk ();
  test_desk_write (desk, "own.xml",
                   "<rules version='1'><answer id='main'><use answer='a' n='0'/>"
                   "<use answer='b' n='0'/><use answer='a' n='1'/></answer>"
                   "<answer id='a' takes='n:number'><use when='n > 0' answer='b' n='n'/></answer>"
                   "<answer id='b' takes='n:number'><use when='n > 0' answer='a' n='n'/></answer>"
                   "</rules>");
  test_desk_expect (desk, 2, "profadvise --rules own.xml --top 1 calls.txt");
  assert_contains (desk->err, "uses itself");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_autofree char *folder = pa_paths_dup_rules_dir ();
  g_autoptr (PaRuleSet) set = pa_rule_set_new (pa_cues_check);
  g_assert_true (pa_rule_set_add_path (set, folder, NULL) && pa_rule_set_finish (set, NULL));
  rules = set;
  g_test_add_func ("/answers/figures", test_figures);
  g_test_add_func ("/answers/formats", test_formats);
  g_test_add_func ("/answers/bad-options", test_bad_options);
  g_test_add_func ("/answers/counters", test_counters);
  g_test_add_func ("/answers/replaced", test_replaced_answer);
  g_test_add_func ("/answers/circle", test_circle_of_answers);
  return g_test_run ();
}
