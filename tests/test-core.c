/* The core as a web page would use it, with every file in memory. */
#include "base/fail.h"
#include "core/core.h"
#include "support-advice.h"
#include "support-cli.h"

static const char *const texts[][2] = {
  { "before", "events: Ir\nfn=main\n1 1000\nfn=solve\n1 10000000\n" },
  { "after", "events: Ir\nfn=main\n1 1000\nfn=solve\n1 90000000\n" },
  { "stacks", "main;solve 700\nmain;solve;step 200\nmain;load 100\n" },
  { "latin", "events: Ir\nfn=r\xe9soudre\n1 90000000\n" },
  { "program", "\177ELF" },
};

static gboolean
read_report (gpointer data G_GNUC_UNUSED, const char *name, PaRole role G_GNUC_UNUSED,
             PaReport *report, GPtrArray *notes G_GNUC_UNUSED, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    if (g_str_equal (name, texts[i][0]))
      report->bytes = g_bytes_new_static (texts[i][1], strlen (texts[i][1]));
  }
  return report->bytes || pa_fail (error, PA_ERROR_INPUT, "no %s", name);
}

static gboolean
find_definitions (gpointer data G_GNUC_UNUSED, GPtrArray *definitions, GError **error G_GNUC_UNUSED)
{
  for (guint i = 0; i < definitions->len; i++) {
    PaDefinition *definition = definitions->pdata[i];
    definition->file = g_strdup_printf ("/build/%s.c", definition->name);
    definition->line = 12;
  }
  return TRUE;
}

static void
find_source_files (gpointer data G_GNUC_UNUSED, GPtrArray *files)
{
  for (guint i = 0; i < files->len; i++) {
    PaSourceFile *file = files->pdata[i];
    file->found = g_strconcat ("src", strrchr (file->path, '/'), NULL);
  }
}

static const PaHost bare_host = { .read_report = read_report };

static GPtrArray *
new_list (const char *words)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) items = g_strsplit (words, " ", -1);
  for (gsize i = 0; items[i]; i++)
    g_ptr_array_add (list, g_strdup (items[i]));
  return list;
}

static PaResult *
run (PaRequest request, const char *names, const PaHost *host)
{
  g_autoptr (GPtrArray) files = new_list (names);
  request.files = files;
  request.rules = request.rules ? request.rules : test_default_rules ();
  request.writer = pa_writer_find ("text", NULL);
  return pa_core_run (&request, host);
}

static void
test_bad_files (void)
{
  g_autoptr (PaResult) some = run ((PaRequest){ 0 }, "absent after program", &bare_host);
  assert_contains (some->text->str, "--> after:");
  g_assert_cmpuint (some->document.analysis->profiles->len, ==, 1);
  g_assert_cmpuint (some->failures->len, ==, 2);
  assert_contains (((GError *)some->failures->pdata[1])->message, "is a program");

  g_autoptr (PaResult) all = run ((PaRequest){ 0 }, "absent", &bare_host);
  g_assert_null (all->text);
  g_assert_cmpuint (all->failures->len, ==, 1);
}

static void
test_gate (void)
{
  g_autoptr (GPtrArray) baselines = new_list ("before");
  g_autoptr (GPtrArray) conditions = new_list ("regression");
  PaRequest request = { .baselines = baselines, .gate.conditions = conditions };
  g_autoptr (PaResult) slower = run (request, "after", &bare_host);
  g_autoptr (PaResult) same = run (request, "before", &bare_host);
  g_assert_true (slower->meets_gate);
  g_assert_false (same->meets_gate);
}

static void
test_rules_see_positions (void)
{
  g_autoptr (PaRuleSet) rules = test_rules_from_text (
      "<rule id='placed' for-each='f in profile.functions' severity='low'"
      " when=\"f.source == 'src/solve.c:12'\"><title>t</title><let name='subject'>f</let>"
      "<message>{f} is placed</message><try>t</try><cite at='f'/></rule>",
      NULL);
  g_assert_nonnull (rules);
  PaHost host = { read_report, find_definitions, .find_source_files = find_source_files };
  g_autoptr (PaResult) result = run ((PaRequest){ .rules = rules }, "after", &host);
  assert_contains (result->text->str, "solve is placed");
  assert_contains (result->text->str, "source: src/solve.c:12");
}

static void
test_encoding (void)
{
  g_autoptr (PaResult) result = run ((PaRequest){ .encoding = "KOI8-R" }, "latin", &bare_host);
  assert_contains (result->text->str, "rИsoudre");
}

static void
test_tasks (void)
{
  for (PaTask task = PA_TASK_ADVISE; task <= PA_TASK_EXPLAIN_NAME; task++) {
    PaRequest request = { .task = task, .name = "hotspot", .line = 1 };
    g_autoptr (PaResult) result = run (request, "stacks", &bare_host);
    g_assert_cmpuint (result->failures->len, ==, 0);
    assert_contains (result->text->str, task == PA_TASK_EXPLAIN_NAME ? "hotspot" : "solve");
    g_assert_true ((result->quiz != NULL) == (task == PA_TASK_QUIZ));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/core/bad-files", test_bad_files);
  g_test_add_func ("/core/gate", test_gate);
  g_test_add_func ("/core/rules-see-positions", test_rules_see_positions);
  g_test_add_func ("/core/encoding", test_encoding);
  g_test_add_func ("/core/tasks", test_tasks);
  return g_test_run ();
}
