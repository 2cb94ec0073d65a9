/* The call chains of perf report. The fixtures are one recording of 129 samples, printed in each
 * way. */
#include "model/tree.h"
#include "support-report.h"

#define assert_percent(got, want) g_assert_cmpfloat_with_epsilon (got, want, 0.03)

static void
assert_arc (const PaProfile *profile, const char *caller, const char *callee, double cost)
{
  const PaArc *arc = test_arc (profile, caller, callee);
  g_assert_nonnull (arc);
  assert_percent (arc->cost, cost);
  g_assert_cmpuint (pa_arc_get_place (arc), !=, PA_NOWHERE);
}

static void
assert_recording (const PaProfile *profile)
{
  const double sample = 100.0 / 129;
  g_assert_cmpuint (profile->warnings->len, ==, 0);
  g_assert_cmpuint (profile->functions->len, ==, 7);
  g_assert_cmpuint (profile->flags, ==, PA_PROFILE_CALL_GRAPH | PA_PROFILE_STACKS);
  assert_percent (profile->root->inclusive, 100);
  assert_percent (test_function (profile, "stir")->self, 97 * sample);
  assert_percent (test_function (profile, "fire")->inclusive, 42 * sample);
  assert_percent (test_function (profile, "main")->inclusive, 111 * sample);
  assert_arc (profile, "glaze", "stir", 52 * sample);
  assert_arc (profile, "fire", "stir", 27 * sample);
  assert_arc (profile, "cool", "stir", 18 * sample);
  assert_arc (profile, "main", "fire", 42 * sample);
  assert_arc (profile, "fire", "fire", 0);
  g_assert_null (test_arc (profile, "stir", "glaze"));
}

static void
test_chains (gconstpointer name)
{
  g_autofree char *path = g_strdup_printf ("perf/%s.txt", (const char *)name);
  g_autoptr (TestReport) report = test_report_from_fixture (path);
  g_assert_cmpuint (report->profiles->len, ==, 1);
  assert_recording (report->profile);
}

static void
test_squeezed_chains (void)
{
  g_autofree char *text = test_read_source ("tests/fixtures/perf/children-graph-caller.txt");
  g_autoptr (GRegex) blanks = g_regex_new ("^ +| +(?= )", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *squeezed = g_regex_replace_literal (blanks, text, -1, 0, "", 0, NULL);
  g_autoptr (TestReport) report = test_report_from_text (squeezed);
  assert_recording (report->profile);
}

static void
test_pruned_chains (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("# Children  Self  Symbol\n"
                                                         "  100.00%   0.00%  [.] main\n"
                                                         "            |\n"
                                                         "            ---main\n"
                                                         "               glaze\n"
                                                         "\n"
                                                         "   20.00%  20.00%  [.] stir\n"
                                                         "            |\n"
                                                         "            ---main\n"
                                                         "               glaze\n");
  assert_arc (report->profile, "main", "glaze", 100);
  g_assert_null (test_arc (report->profile, "glaze", "main"));
}

static void
test_indented_chains (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("    # Overhead  Symbol\n       100.00%  [.] stir\n    60.00% "
                             "stir;glaze\n    40.00% stir;fire\n");
  assert_arc (report->profile, "fire", "stir", 40);
}

static void
test_screen (void)
{
  g_autoptr (TestReport) report =
      test_report_from_text ("  Children      Self  Command  Shared Object  Symbol     ◆\n"
                             "-   99.00%     0.00%  kiln     kiln           [.] main   ▒\n"
                             "   - main                                                ▒\n"
                             "      - 70.00% glaze                                     ▒\n"
                             "           mix                                           ▒\n"
                             "         - stir                                          ▒\n"
                             "              40.00% malloc                              ▒\n"
                             "            + 20.00% free                                ▒\n"
                             "      + 29.00% fire                                      ▒\n"
                             "+   40.00%    40.00%  kiln     libc.so.6      [.] malloc ▒\n"
                             "Thanks\n");
  const PaProfile *profile = report->profile;
  assert_arc (profile, "mix", "stir", 70);
  assert_arc (profile, "stir", "free", 20);
  assert_arc (profile, "main", "fire", 29);
  const PaFunction *fire = test_function (profile, "fire");
  g_assert_false (pa_is_known (fire->self));
  assert_close (fire->inclusive, 29);
  g_assert_cmpuint (test_line (profile, fire->place), ==, 9);
  g_assert_cmpuint (profile->functions->len, ==, 7);
  g_assert_false (profile->flags & PA_PROFILE_STACKS);
}

/* The chain under "term" starts inside the recursion, where "expr" is paid for already. */
static void
test_mutual_recursion (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("# Children  Self  Command  Symbol\n"
                                                         "   100.00%     0.00%  kiln  [.] main\n"
                                                         "100.00% main;expr;term;expr;leaf\n"
                                                         "   100.00%     0.00%  kiln  [.] expr\n"
                                                         "100.00% expr;term;expr;leaf\n"
                                                         "   100.00%     0.00%  kiln  [.] term\n"
                                                         "100.00% term;expr;leaf\n"
                                                         "   100.00%   100.00%  kiln  [.] leaf\n"
                                                         "100.00% main;expr;term;expr;leaf\n");
  assert_arc (report->profile, "main", "expr", 100);
  assert_arc (report->profile, "term", "expr", 0);
  assert_arc (report->profile, "expr", "leaf", 100);
}

static void
test_long_names (void)
{
  g_autofree char *cut = g_strnfill (1023, 'k');
  g_autofree char *whole = g_strconcat (cut, "::copy", NULL);
  g_autofree char *text = g_strdup_printf ("# Children  Self  Command  Symbol\n"
                                           "   100.00%%     0.00%%  kiln  [.] main\n"
                                           "100.00%% main;%s;leaf\n"
                                           "   100.00%%    20.00%%  kiln  [.] %s\n"
                                           "80.00%% %s;leaf\n"
                                           "20.00%% main;%s\n",
                                           cut, whole, cut, cut);
  g_autoptr (TestReport) report = test_report_from_text (text);
  assert_arc (report->profile, "main", whole, 100);
  g_assert_null (test_arc (report->profile, whole, "main"));

  g_autofree char *two =
      g_strdup_printf ("%s     5.00%%     5.00%%  kiln  [.] %s::erase\n", text, cut);
  g_autoptr (TestReport) shared = test_report_from_text (two);
  g_assert_null (test_arc (shared->profile, "main", whole));
  g_assert_null (test_arc (shared->profile, whole, "main"));
}

static void
test_deep_chain (void)
{
  g_autoptr (GString) text =
      g_string_new ("# Overhead  Symbol\n 100.00%  [.] leaf\n      |\n      ---leaf\n");
  for (int i = 0; i < 200000; i++)
    g_string_append (text, i % 2 ? "         odd\n" : "         even\n");
  g_string_append (text, "         main\n");
  g_autoptr (TestReport) report = test_report_from_text (text->str);
  assert_arc (report->profile, "main", "odd", 100);
  assert_arc (report->profile, "even", "leaf", 100);
}

static void
test_call_sites (void)
{
  static const char *const reports[] = {
    "# Children  Self  Symbol\n"
    "   100.00%  0.00%  [.] main\n"
    "           |\n"
    "           |--70.00%--main kiln.c:9\n"
    "           |          stir kiln.c:4\n"
    "            --30.00%--main kiln.c:8\n"
    "                      stir kiln.c:4\n",
    "# Overhead  Symbol\n"
    "   100.00%  [.] stir\n"
    "           |\n"
    "           ---stir kiln.c:4\n"
    "              |--70.00%--main kiln.c:9\n"
    "               --30.00%--main kiln.c:8\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (reports); i++) {
    g_autoptr (TestReport) report = test_report_from_text (reports[i]);
    g_assert_cmpuint (test_arc (report->profile, "main", "stir")->call_site->line, ==, 9);
    g_assert_cmpuint (test_function (report->profile, "stir")->source_line, ==, 4);
  }
}

static void
test_latency_chains (void)
{
  g_autoptr (TestReport) report = test_report_from_text ("# Latency  Overhead  Symbol\n"
                                                         "   80.00%    10.00%  [.] stir\n"
                                                         "           |\n"
                                                         "           ---stir\n"
                                                         "              |--7.50%--glaze\n"
                                                         "               --2.50%--fire\n");
  assert_arc (report->profile, "glaze", "stir", 60);
}

int
main (int argc, char **argv)
{
  static const char *const modes[] = {
    "children-addr-callee",      "children-addr-caller",       "children-count-callee",
    "children-count-caller",     "children-flat-callee",       "children-flat-caller",
    "children-folded-callee",    "children-folded-caller",     "children-fractal-callee",
    "children-fractal-caller",   "children-graph-callee",      "children-graph-caller",
    "children-sym-callee",       "children-sym-caller",        "no-children-addr-callee",
    "no-children-addr-caller",   "no-children-count-callee",   "no-children-count-caller",
    "no-children-flat-callee",   "no-children-flat-caller",    "no-children-folded-callee",
    "no-children-folded-caller", "no-children-fractal-callee", "no-children-fractal-caller",
    "no-children-graph-callee",  "no-children-graph-caller",   "no-children-sym-callee",
  };
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_autofree char *path = g_strconcat ("/perf-chains/modes/", modes[i], NULL);
    g_test_add_data_func (path, modes[i], test_chains);
  }
  g_test_add_func ("/perf-chains/squeezed", test_squeezed_chains);
  g_test_add_func ("/perf-chains/pruned", test_pruned_chains);
  g_test_add_func ("/perf-chains/indented", test_indented_chains);
  g_test_add_func ("/perf-chains/screen", test_screen);
  g_test_add_func ("/perf-chains/mutual-recursion", test_mutual_recursion);
  g_test_add_func ("/perf-chains/long-names", test_long_names);
  g_test_add_func ("/perf-chains/deep", test_deep_chain);
  g_test_add_func ("/perf-chains/call-sites", test_call_sites);
  g_test_add_func ("/perf-chains/latency", test_latency_chains);
  return g_test_run ();
}
