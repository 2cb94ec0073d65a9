/* The calls that the page makes, served natively. tests/web/ has the page itself. */
#include "support-cli.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "web/examples.h"
#include "web/session.h"
#include "xml/files.h"

#include <glib/gstdio.h>
#include <jansson.h>

typedef struct {
  TestDesk *desk;
  GString *rules;
  PaSession *session;
  json_t *reply; /* the last */
} Page;

static GString *
join_rules (void)
{
  GString *rules = g_string_new (NULL);
  g_autofree char *folder = pa_paths_dup_rules_dir ();
  g_autoptr (GPtrArray) paths = pa_rule_files_find (folder, NULL, NULL);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *text = NULL;
    g_assert_true (g_file_get_contents (paths->pdata[i], &text, NULL, NULL));
    g_string_append_c (g_string_append (rules, paths->pdata[i]), '\0');
    g_string_append_c (g_string_append (rules, text), '\0');
  }
  return rules;
}

static void
set_up (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  page->desk = test_desk_new ();
  const GString *rules = page->rules = join_rules ();
  page->session = pa_session_new (test_source_path ("docs/examples"),
                                  (PaSpan){ rules->str, rules->str + rules->len });
  g_assert_cmpint (g_chdir (page->desk->path), ==, 0);
  g_autofree char *report = test_read_source ("docs/examples/orders/gprof.txt");
  test_desk_write (page->desk, "report.txt", report);
}

static void
tear_down (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  g_assert_cmpint (g_chdir (test_build_path (".")), ==, 0);
  pa_language_set_current (pa_language_find ("en"));
  json_decref (page->reply);
  pa_session_free (page->session);
  g_string_free (page->rules, TRUE);
  test_desk_free (page->desk);
}

static const char *
get (const Page *page, const char *key)
{
  return json_string_value (json_object_get (page->reply, key));
}

static const char *
get_failure (const Page *page)
{
  return json_string_value (json_array_get (json_object_get (page->reply, "failures"), 0));
}

/* JSON has ' in place of ". Gives the reply's text. */
static const char *
call (Page *page, const char *json)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autofree char *reply = pa_session_serve (page->session, text);
  json_decref (page->reply);
  page->reply = json_loads (reply, 0, NULL);
  return get (page, "text");
}

#define OPEN "{'call': 'open', 'reports': ['report.txt']}"

static void
test_follow_ups (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  assert_contains (call (page, OPEN), "id=\"f1\"");
  test_desk_expect (page->desk, 0, "profadvise -f json --ask 'who calls append?' report.txt");
  test_desk_write (page->desk, "report.txt", "It is not read again.");
  assert_contains (call (page, "{'call': 'teach'}"), "id=\"lesson\"");
  assert_contains (call (page, "{'call': 'explain', 'report': 1, 'line': 7}"), "add_interest");
  g_assert_cmpstr (
      call (page, "{'call': 'advise', 'format': 'json', 'questions': ['who calls append?']}"), ==,
      page->desk->out);
}

static void
test_marking (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  call (page, OPEN);
  assert_lacks (call (page, "{'call': 'quiz', 'seed': 1}"), "data-tip");
  assert_contains (call (page, "{'call': 'mark', 'index': 0, 'reply': '?'}"), "Reply with");
  g_assert_null (get (page, "score"));
  for (guint i = 0; i < 2; i++) {
    assert_contains (call (page, "{'call': 'mark', 'index': 0, 'reply': ''}"), "The answer is");
    g_assert_cmpstr (get (page, "score"), ==, "Score: 0 of 1");
  }
}

static void
test_other_source (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  test_desk_write (page->desk, "main.py", "pass\n");
  assert_contains (
      call (page, "{'call': 'open', 'reports': ['report.txt'], 'sources': ['main.py']}"),
      "main.py was not read");
}

static void
test_examples (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  for (guint i = 0; pa_web_example_get (i); i++) {
    g_autofree char *json = g_strdup_printf ("{'call': 'example', 'index': %u}", i);
    call (page, json);
    g_assert_null (get_failure (page));
    g_assert_cmpuint (json_array_size (json_object_get (page->reply, "files")), >, 0);
  }
}

static void
test_language (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  assert_contains (call (page, "{'call': 'frame', 'language': 'es'}"), "Idioma");
  assert_contains (call (page, "{'call': 'frame'}"), "Language");
}

/* The first report gets few rules, and the second then calls for all. */
static void
test_rules_as_needed (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *heap = test_read_source ("docs/examples/massif.txt");
  test_desk_write (page->desk, "heap.txt", heap);
  g_autofree char *advice = g_strdup (call (page, OPEN));
  g_autofree char *lesson = g_strdup (call (page, "{'call': 'teach'}"));
  call (page, "{'call': 'load'}");
  g_assert_cmpstr (call (page, "{'call': 'teach'}"), ==, lesson);
  assert_contains (call (page, "{'call': 'open', 'reports': ['heap.txt']}"), "heap-growth");
  g_assert_cmpstr (call (page, OPEN), ==, advice);
  g_assert_cmpstr (call (page, "{'call': 'teach'}"), ==, lesson);
}

static void
test_bad_calls (Page *page, gconstpointer data G_GNUC_UNUSED)
{
  static const char *const calls[] = {
    "",
    "{'call': 'frame', 'language': 'tlh'}",
    "{'call': 'example', 'index': 99}",
    "{'call': 'advise', 'format': 'csv'}",
    "{'call': 'explain', 'report': 0, 'line': 7}",
    "{'call': 'explain', 'report': 1, 'line': 999}",
    "{'call': 'explain', 'report': 1, 'line': 7, 'offset': 999}",
    "{'call': 'mark', 'index': 0, 'reply': 'a'}",
    "{'call': 'open'}",
    "{'call': 'teach'}",
  };
  call (page, OPEN);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++) {
    g_assert_cmpstr (call (page, calls[i]), ==, "");
    assert_contains (get_failure (page), "cannot be served");
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/web/follow-ups", Page, NULL, set_up, test_follow_ups, tear_down);
  g_test_add ("/web/marking", Page, NULL, set_up, test_marking, tear_down);
  g_test_add ("/web/other-source", Page, NULL, set_up, test_other_source, tear_down);
  g_test_add ("/web/examples", Page, NULL, set_up, test_examples, tear_down);
  g_test_add ("/web/language", Page, NULL, set_up, test_language, tear_down);
  g_test_add ("/web/rules-as-needed", Page, NULL, set_up, test_rules_as_needed, tear_down);
  g_test_add ("/web/bad-calls", Page, NULL, set_up, test_bad_calls, tear_down);
  return g_test_run ();
}
