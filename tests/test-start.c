/* What makes the start short changes no result: the cache of parsed files, and compiling late. */
#include "base/paths.h"
#include "output/writer.h"
#include "rules/files.h"
#include "rules/mistake.h"
#include "rules/xml-cache.h"
#include "support-advice.h"
#include "support-cli.h"

#define REPORT "main;serve;log_line 600\nmain;serve 350\nmain;listen_for 50\n"

static void
assert_same_tree (const PaElement *got, const PaElement *want)
{
  for (; want; got = got->next, want = want->next) {
    g_assert_nonnull (got);
    g_assert_cmpstr (got->name, ==, want->name);
    g_assert_cmpstr (got->text, ==, want->text);
    g_assert_cmpuint (got->number, ==, want->number);
    g_assert_true (g_strv_equal (got->attributes, want->attributes));
    assert_same_tree (got->children, want->children);
  }
  g_assert_null (got);
}

static void
test_cache_holds_every_file (void)
{
  g_autoptr (PaXmlCache) cache = pa_xml_cache_open (test_build_path ("uninstalled/rules.cache"));
  g_autoptr (GPtrArray) paths = pa_rule_files_list (test_source_path ("rules"));
  g_assert_cmpuint (paths->len, >, 1);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (PaArena) arena = pa_arena_new ();
    g_autoptr (GBytes) text = pa_rule_file_read (paths->pdata[i], NULL);
    PaMistakes mistakes = { 0 };
    g_autoptr (PaXmlFile) parsed = pa_xml_file_parse (paths->pdata[i], text, arena, &mistakes);
    g_autoptr (PaXmlFile) cached = pa_xml_cache_find (cache, paths->pdata[i], text, arena);
    g_assert_nonnull (cached);
    assert_same_tree (pa_xml_file_get_root (cached), pa_xml_file_get_root (parsed));
  }
}

static gboolean
cache_has (const TestDesk *desk, const GString *content, gsize length, GBytes *text)
{
  g_autofree char *path = test_desk_dup_path (desk, "rules.cache");
  g_assert_true (g_file_set_contents_full (path, content->str, (gssize)length,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  g_autoptr (PaXmlCache) cache = pa_xml_cache_open (path);
  g_autoptr (PaArena) arena = pa_arena_new ();
  g_autoptr (PaXmlFile) file = pa_xml_cache_find (cache, "a.xml", text, arena);
  return file != NULL;
}

static void
test_cache_stale_or_damaged (void)
{
  static const char source[] = "<rules version='1'><a b='' c='5%'>text<d/></a></rules>";
  static const char change[] = "<rules version='1'><a b='' c='6%'>text<d/></a></rules>";
  g_autoptr (GBytes) text = g_bytes_new_static (source, strlen (source));
  g_autoptr (GBytes) edited = g_bytes_new_static (change, strlen (change));
  g_autoptr (PaArena) arena = pa_arena_new ();
  PaMistakes mistakes = { 0 };
  g_autoptr (PaXmlFile) file = pa_xml_file_parse ("a.xml", text, arena, &mistakes);
  g_autoptr (GString) content = g_string_new (NULL);
  pa_xml_cache_append (content, file, text);

  g_autoptr (TestDesk) desk = test_desk_new ();
  g_assert_true (cache_has (desk, content, content->len, text));
  g_assert_false (cache_has (desk, content, content->len, edited));
  for (gsize length = 0; length < content->len; length++)
    g_assert_false (cache_has (desk, content, length, text));
  for (gsize i = 0; i < content->len; i++) {
    if (content->str[i] != '\0')
      continue;
    content->str[i] = 'x';
    g_assert_false (cache_has (desk, content, content->len, text));
    content->str[i] = '\0';
  }
}

static PaRuleSet *
load_as_tested (const char *folder)
{
  g_autoptr (GError) error = NULL;
  PaRuleSet *rules = pa_rule_set_new ();
  if (pa_rule_set_add_tested_folder (rules, folder, &error))
    pa_rule_set_finish (rules, &error);
  g_assert_no_error (error);
  return rules;
}

static char *
dup_json (const PaRuleSet *rules, const char *report)
{
  g_autoptr (TestAdvice) advice = test_advise (rules, report);
  PaDocument document = { .rules = rules, .analysis = advice->analysis, .show_all = TRUE };
  GString *out = g_string_new (NULL);
  pa_writer_find ("json", NULL)->write (&document, out);
  return g_string_free (out, FALSE);
}

/* Each report gets a set of its own, in which nothing is compiled yet. */
static void
test_late_compiling (void)
{
  g_autofree char *rules_dir = pa_paths_dup_rules_dir ();
  const char *folder = test_source_path ("tests/gallery/reports");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name (dir));) {
    if (!g_str_has_suffix (name, ".txt") || strstr (name, "-fixed"))
      continue;
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *report = test_read_file (path);
    g_autoptr (PaRuleSet) late = load_as_tested (rules_dir);
    g_autofree char *got = dup_json (late, report);
    g_autofree char *want = dup_json (test_default_rules (), report);
    g_assert_cmpstr (got, ==, want);
    count++;
  }
  g_assert_cmpuint (count, >, 50);
}

static PaRuleSet *
load_guard_as_tested (const TestDesk *desk, const char *guard)
{
  g_autofree char *text =
      g_strdup_printf ("<rules version='1'>\n<rule id='r' when='%s'>\n"
                       "<let name='either'>false and true or true</let>\n"
                       "<let name='both'>either and any(n > 1 for n in [1, 2])</let>\n"
                       "<title>t</title><message>m</message><try>t</try>"
                       "</rule></rules>",
                       guard);
  test_desk_write (desk, "r.xml", text);
  return load_as_tested (desk->path);
}

static void
test_guard_parts (void)
{
  static const char *const cases[][2] = {
    { "true and true and true", "r" },
    { "true and true and false", "" },
    { "false and false or true", "r" },
    { "true or true and false", "r" },
    { "if false and true then false else true and true", "r" },
    { "not false and not (true and false)", "r" },
    { "(1 / 0 > 1) and true", "" },
    { "both and either and both", "r" },
    { "both and not either", "" },
  };
  g_autoptr (TestDesk) desk = test_desk_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (PaRuleSet) rules = load_guard_as_tested (desk, cases[i][0]);
    g_autoptr (TestAdvice) advice = test_advise (rules, REPORT);
    g_assert_cmpstr (test_finding_ids (advice), ==, cases[i][1]);
  }
}

/* As when someone edits an installed file. */
static void
test_late_mistake (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  g_autoptr (PaRuleSet) rules = load_guard_as_tested (desk, "true and eihter");
  g_autoptr (TestAdvice) advice = test_advice_new (rules);
  test_advice_add (advice, REPORT);
  g_autoptr (GError) error = NULL;
  g_assert_false (pa_analysis_run (advice->analysis, &error));
  assert_contains (error->message, "r.xml:2:29: \"eihter\" is not defined");
}

static void
test_own_block_is_checked (void)
{
  g_autoptr (TestDesk) desk = test_desk_new ();
  test_desk_write (desk, "mine.xml",
                   "<rules version='1'><block id='cause-gain'>"
                   "<gain when='ownr.known'>much</gain></block></rules>");
  test_desk_write (desk, "run.txt", REPORT);
  test_desk_expect (desk, 2, "profadvise --rules mine.xml run.txt");
  assert_contains (desk->err, "did you mean \"owner\"?");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/start/cache/every-file", test_cache_holds_every_file);
  g_test_add_func ("/start/cache/stale-or-damaged", test_cache_stale_or_damaged);
  g_test_add_func ("/start/late/same-advice", test_late_compiling);
  g_test_add_func ("/start/late/guard-parts", test_guard_parts);
  g_test_add_func ("/start/late/mistake", test_late_mistake);
  g_test_add_func ("/start/late/own-block", test_own_block_is_checked);
  return g_test_run ();
}
