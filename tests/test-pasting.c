/* Two properties of every report among the fixtures: pasting it changes nothing, and any prefix of
 * it is handled. The choices come from a fixed seed. */
#include "support-describe.h"
#include "support-report.h"

#define SEED 20240506
#define N_STACKED 6
#define N_PREFIXES 24

/* In a template, @ is the line, $N its number, $L the same left-aligned and $R right-aligned. */
static const char *const gutters[] = {
  "> @",
  "> > @  ",
  ">>@",
  "$N. @",
  "$R\t@",
  "$R  @",
  "$N:@",
  "$N @",
  "$L@",
  "$R │ @",
  "notes.txt:$N:@",
  "// @",
  "# @",
  " * @",
  "| @",
  "+@",
  "web_1  | @",
  "[build] @",
  "remote: @",
  "#7 1.$N @",
  "[   12.$N] @",
  "2024-05-06T07:08:09.$NZ @",
  "May  6 07:08:09 box job[41]: @",
  "test\tRun it\t2024-05-06 07:08:09,$N INFO @",
};

/* Those with a tag also escape the line. */
static const char *const wrappers[] = {
  "@\r",
  "\033[1;32m@\033[0m",
  "@<br>",
  "<p>@</p>",
  "<span class=\"line\"><span>@</span></span>",
  "<li><div class=\"code\">@</div></li>",
  "<tr><td class=\"number\"></td><td>@</td></tr>",
};

static char *
paste (const char *text, const char *template)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *out = g_string_new (NULL);
  for (guint n = 1; lines[n - 1] != NULL; n++) {
    g_autoptr (GString) line = g_string_new (lines[n - 1]);
    if (strchr (template, '<') != NULL) {
      g_string_replace (line, "&", "&amp;", 0);
      g_string_replace (line, "<", "&lt;", 0);
      g_string_replace (line, ">", "&gt;", 0);
      g_string_replace (line, "  ", "&nbsp;\u00A0", 0);
    }
    for (const char *p = template; *p != '\0'; p++) {
      if (*p == '@')
        g_string_append (out, line->str);
      else if (*p != '$')
        g_string_append_c (out, *p);
      else if (*++p == 'L')
        g_string_append_printf (out, "%-6u", n);
      else
        g_string_append_printf (out, "%*u", *p == 'R' ? 6 : 1, n);
    }
    g_string_append_c (out, '\n');
  }
  return g_string_free (out, FALSE);
}

static char *
dup_meaning (const char *text)
{
  g_autoptr (TestReport) report = test_report_from_text (text);
  GString *out = g_string_new (NULL);
  for (guint i = 0; i < report->profiles->len; i++) {
    const PaProfile *profile = g_ptr_array_index (report->profiles, i);
    g_string_append_printf (out, "%s %g, %u arcs, %u warnings\n", profile->format->name,
                            profile->total, profile->arcs->len, profile->warnings->len);
    for (guint k = 0; k < profile->functions->len; k++) {
      const PaFunction *function = g_ptr_array_index (profile->functions, k);
      g_string_append_printf (out, "%zu: %s %g %g %g\n", test_line (profile, function->place),
                              function->name, function->self, function->inclusive, function->calls);
    }
  }
  return g_string_free (out, FALSE);
}

static void
check_paste (const char *text, const char *want, const char *gutter, const char *wrapper)
{
  g_autofree char *inner = paste (text, gutter);
  g_autofree char *outer = paste (inner, wrapper);
  g_autofree char *got = dup_meaning (outer);
  if (!g_str_equal (got, want)) {
    g_autofree char *way = g_strconcat (gutter, " in ", wrapper, NULL);
    g_autofree char *shown = g_strescape (way, NULL);
    g_test_message ("differs when pasted as %s", shown);
    g_test_fail ();
  }
}

static void
test_pasting (gconstpointer path)
{
  g_autofree char *text = test_read_file (path);
  g_autofree char *want = dup_meaning (text);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED + g_str_hash (text));
  g_assert_cmpstr (want, !=, "");

  for (gsize i = 0; i < G_N_ELEMENTS (gutters); i++)
    check_paste (text, want, gutters[i], "@");
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
    check_paste (text, want, "@", wrappers[i]);
  for (guint i = 0; i < N_STACKED; i++) {
    const char *gutter = gutters[g_rand_int (random) % G_N_ELEMENTS (gutters)];
    check_paste (text, want, gutter, wrappers[g_rand_int (random) % G_N_ELEMENTS (wrappers)]);
  }
}

/* With -m thorough, every prefix is tried. */
static void
test_prefixes (gconstpointer path)
{
  g_autofree char *text = test_read_file (path);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED + g_str_hash (text));
  gsize size = strlen (text);
  guint32 stride = g_test_thorough () ? 1 : (guint32)(2 * size / N_PREFIXES + 1);
  for (gsize length = 0; length < size; length += 1 + g_rand_int (random) % stride) {
    g_autofree char *prefix = g_strndup (text, length);
    g_autoptr (TestReport) report = test_report_from_text (prefix);
    test_describe_all (report->profiles);
  }
}

static void
add_folder (const char *folder)
{
  const char *top = test_source_path ("tests/fixtures");
  g_autofree char *dir_path = g_build_filename (top, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (dir_path, 0, NULL);
  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *pasting = g_strdup_printf ("/pasting/%s/%s", folder, name);
    g_autofree char *prefixes = g_strdup_printf ("/prefixes/%s/%s", folder, name);
    g_test_add_data_func_full (pasting, g_build_filename (dir_path, name, NULL), test_pasting,
                               g_free);
    g_test_add_data_func_full (prefixes, g_build_filename (dir_path, name, NULL), test_prefixes,
                               g_free);
  }
}

int
main (int argc, char **argv)
{
  const char *const folders[] = { "gprof",     "heap",     "perf",     "callgrind",
                                  "languages", "counters", "checkers", "tables" };
  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    add_folder (folders[i]);
  return g_test_run ();
}
