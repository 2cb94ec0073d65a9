/* Reading only the rule files that an input calls for changes nothing that is said. */
#include "ask/cue.h"
#include "base/paths.h"
#include "core/core.h"
#include "support-advice.h"
#include "support-cli.h"

static void
free_rules (gpointer rules)
{
  pa_rule_set_free (rules);
}

static PaRuleSet *
new_rules (PaNeeds needs)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *dir = pa_paths_dup_rules_dir ();
  PaRuleSet *rules = pa_rule_set_new (pa_cues_check);
  pa_rule_set_narrow (rules, needs);
  if (pa_rule_set_add_path (rules, dir, &error))
    pa_rule_set_finish (rules, &error);
  g_assert_no_error (error);
  return rules;
}

/* One need may bring a file in, and another an <also> in that file. */
static void
test_each_pair_loads (void)
{
  for (guint one = 1; one < PA_NEED_OTHER; one <<= 1) {
    for (guint other = 1; other <= MIN (one, PA_NEED_RUNS - 1); other <<= 1)
      pa_rule_set_free (new_rules (one | other));
  }
  g_autoptr (PaRuleSet) few = new_rules (1 << PA_REPORT_TIME);
  g_assert_nonnull (pa_rule_set_find (few, "hotspot", NULL));
  g_assert_null (pa_rule_set_find (few, "heap-growth", NULL));
}

/* DATA is a table of the sets loaded so far. */
static const PaRuleSet *
load_rules (gpointer data, PaNeeds needs, GError **error G_GNUC_UNUSED)
{
  if (!g_hash_table_contains (data, GUINT_TO_POINTER (needs)))
    g_hash_table_insert (data, GUINT_TO_POINTER (needs), new_rules (needs));
  return g_hash_table_lookup (data, GUINT_TO_POINTER (needs));
}

static gboolean
read_report (gpointer data G_GNUC_UNUSED, const char *name, PaRole role G_GNUC_UNUSED,
             PaReport *report, GPtrArray *notes G_GNUC_UNUSED, GError **error)
{
  report->bytes = pa_input_read_bytes (name, error);
  return report->bytes != NULL;
}

static guint
compare_under (const char *path, const PaHost *host)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint count = 0;
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    count += compare_under (child, host);
  }
  if (dir)
    return count;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_ptr_array_add (files, (gpointer)path);
  PaRequest request = { .files = files, .writer = pa_writer_find ("json", NULL) };
  g_autoptr (PaResult) narrow = pa_core_run (&request, host);
  request.rules = test_default_rules ();
  g_autoptr (PaResult) whole = pa_core_run (&request, host);
  g_assert_cmpstr (narrow->text ? narrow->text->str : NULL, ==,
                   whole->text ? whole->text->str : NULL);
  return whole->text != NULL;
}

static void
test_same_advice (void)
{
  g_autoptr (GHashTable) sets = g_hash_table_new_full (NULL, NULL, NULL, free_rules);
  PaHost host = { .read_report = read_report, .load_rules = load_rules, .data = sets };
  g_assert_cmpuint (compare_under (test_source_path ("tests/fixtures"), &host), >, 50);
  g_assert_cmpuint (compare_under (test_source_path ("tests/cases"), &host), >, 20);
  g_assert_cmpuint (g_hash_table_size (sets), >, 5);
}

static const PaRuleSet *
give_rules (gpointer rules, PaNeeds needs G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  return rules;
}

/* What a rule says is compiled when it matches, so that is when a mistake in it shows. */
static void
test_late_mistake (void)
{
  static const char text[] =
      "<rules version='1'><rule id='late' kind='trust' when='profile.functions.count > 0'>"
      "<title>Late</title><let name='count'>profile.functoins.count</let>"
      "<message>{count} functions</message><try>Nothing.</try></rule></rules>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (PaRuleSet) rules = pa_rule_set_new (NULL);
  pa_rule_set_narrow (rules, 1 << PA_REPORT_TIME);
  pa_rule_set_add_text (rules, "late.xml", bytes);
  g_assert_true (pa_rule_set_finish (rules, NULL));

  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_ptr_array_add (files, (gpointer)test_source_path ("tests/fixtures/review/after.folded"));
  PaRequest request = { .files = files, .writer = pa_writer_find ("text", NULL) };
  PaHost host = { .read_report = read_report, .load_rules = give_rules, .data = rules };
  for (int run = 0; run < 2; run++) {
    g_autoptr (PaResult) result = pa_core_run (&request, &host);
    g_assert_null (result->text);
    const GError *error = g_ptr_array_index (result->failures, 0);
    g_assert_nonnull (strstr (error->message, "functoins"));
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/needs/each-pair-loads", test_each_pair_loads);
  g_test_add_func ("/needs/same-advice", test_same_advice);
  g_test_add_func ("/needs/late-mistake", test_late_mistake);
  return g_test_run ();
}
