/* Reading a diff, and telling its changes of code from the rest. */
#include "source/blocks.h"
#include "source/diff-study.h"
#include "source/words.h"
#include "support-cli.h"

#define HEAD "--- a/f.c\n+++ b/f.c\n"

typedef struct {
  PaInput *input;
  PaDiff *diff;
  GError *error;
} Read;

static void
clear_read (Read *read)
{
  g_clear_pointer (&read->diff, pa_diff_free);
  g_clear_pointer (&read->input, pa_input_free);
  g_clear_error (&read->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Read, clear_read)

static Read
read_diff (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  Read read = { .input = pa_input_new ("x.diff", bytes, NULL) };
  read.diff = pa_diff_new (read.input, &read.error);
  if (read.diff)
    pa_diff_study_lines (read.diff);
  return read;
}

/* "old.c>new.c -3 +20; " for each file, with the lines that alter the code. */
static char *
dup_outline (const char *text)
{
  g_auto (Read) read = read_diff (text);
  g_assert_no_error (read.error);
  GString *out = g_string_new (NULL);
  for (guint i = 0; i < read.diff->files->len; i++) {
    const PaDiffFile *file = read.diff->files->pdata[i];
    g_string_append_printf (out, "%s>%s", file->old_path ? file->old_path : "",
                            file->new_path ? file->new_path : "");
    for (guint j = 0; j < file->lines->len; j++) {
      const PaDiffLine *line = pa_diff_file_get_line (file, j);
      if (line->alters_code)
        g_string_append_printf (out, " %c%u", line->sign,
                                line->sign == PA_DIFF_ADDED ? line->new_number : line->old_number);
    }
    g_string_append (out, "; ");
  }
  return g_string_free (out, FALSE);
}

static void
assert_outlines (const char *const (*cases)[2], gsize count)
{
  for (gsize i = 0; i < count; i++) {
    g_autofree char *outline = dup_outline (cases[i][0]);
    g_assert_cmpstr (outline, ==, cases[i][1]);
  }
}

static char *
dup_mail (void)
{
  char *text = NULL;
  g_assert_true (g_file_get_contents (test_source_path ("tests/fixtures/diffs/mail.patch"), &text,
                                      NULL, NULL));
  return text;
}

static void
test_mail (void)
{
  g_autofree char *text = dup_mail ();
  g_autoptr (GString) dos = g_string_new (text);
  g_string_replace (dos, "\n", "\r\n", 0);
  g_string_prepend (dos, "\xef\xbb\xbf");
  const char *files =
      ">added.c +1; café \"1\".c>café \"1\".c -2 +2; dos.c>dos.c -2 +2; gone.c> -1; "
      "logo.png>logo.png; pure.txt>moved.txt; old.c>src/new.c -3 -20 +19 +20; "
      "tool.sh>tool.sh; with blank.c>with blank.c +2; ";
  const char *const cases[][2] = { { text, files }, { dos->str, files } };
  assert_outlines (cases, G_N_ELEMENTS (cases));
}

static void
test_other_writers (void)
{
#define HUNK "@@ -2 +2 @@\n-a\n+b\n"
  static const char *const cases[][2] = {
    { "", "" },
    { "diff --git a/f.c b/f.c  \n--- a/f.c  \n+++ b/f.c  \n" HUNK, "f.c>f.c -2 +2; " },
    { "diff --git x/f.c x/f.c\n--- x/f.c\n+++ x/f.c\n" HUNK, "x/f.c>x/f.c -2 +2; " },
    { "diff --git i/f.c w/f.c\n--- i/f.c\n+++ w/f.c\n" HUNK, "f.c>f.c -2 +2; " },
    { "--- old/src/f.c\t2020-01-01\n+++ new/src/f.c\t2020-01-02\n" HUNK,
      "src/f.c>src/f.c -2 +2; " },
    { "--- src/f.c.orig\n+++ ./src/f.c\n" HUNK, "src/f.c>src/f.c -2 +2; " },
    { "--- /tmp/f.c\n+++ src/f.c\n" HUNK, "src/f.c>src/f.c -2 +2; " },
    { HEAD "@@ -1,2 +1,2 @@\n\n-a\n+b", "f.c>f.c -2 +2; " },
    { "\033[1m--- a/f.c\033[m\n\033[1m+++ b/f.c\033[m\n\033[36m@@ -2 +2 @@\033[m\n"
      "\033[31m-a\033[m\n\033[32m+\033[m\033[32mb\033[m\n",
      "f.c>f.c -2 +2; " },
  };
  assert_outlines (cases, G_N_ELEMENTS (cases));
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "int main (void);\n", "x.diff is not a unified diff" },
    { "2c2\n< a\n---\n> b\n", "is not a unified diff" },
    { HEAD "@@ -1,3 +1,3 @@\n-a\n+b\n", "x.diff:3: this part of the diff is cut off" },
    { HEAD "@@ -1,1 +1,2 @@\n-a\n-b\n+c\n", "x.diff:3: this part" },
    { HEAD "@@ -9 +9 @@\n-a\n+b\n" HUNK, "x.diff:6: this part" },
    { HEAD HUNK HEAD HUNK, "a merge or several commits" },
    { "diff --cc f.c\n" HEAD "@@@ -1 -1 +1 @@@\n", "a merge or several commits" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Read) read = read_diff (cases[i][0]);
    g_assert_null (read.diff);
    assert_contains (read.error->message, cases[i][1]);
  }
}

static void
test_what_alters_code (void)
{
  static const char *const cases[][2] = {
    { HEAD "@@ -1,2 +1,5 @@\n-if(a) f(b,\n-  c); // x\n+/* Why.\n+ * So. */\n+if (a) {\n+\tf (b, "
           "c);\n+}\n",
      "f.c>f.c; " },
    { HEAD "@@ -1,2 +1,2 @@\n-a=1;\n-b=2;\n+a = 1;\n+b = 3;\n", "f.c>f.c -2 +2; " },
    { HEAD "@@ -1,2 +1,2 @@\n-int old (void) {\n-  old ();\n+int now (void) {\n+  now ();\n",
      "f.c>f.c; " },
    { HEAD "@@ -1 +1 @@\n-  old ();\n+  now ();\n", "f.c>f.c -1 +1; " },
    { HEAD "@@ -1,2 +1,2 @@\n-n = size ();\n while (a)\n+  n = size ();\n", "f.c>f.c -1 +2; " },
    { HEAD "@@ -1,3 +0,0 @@\n-int f (void) {\n-  g ();\n-  h (1);\n"
           "--- /dev/null\n+++ b/g.c\n@@ -0,0 +1,3 @@\n+int f (void) {\n+  g ();\n+  h (2);\n",
      "f.c>f.c -3; >g.c +3; " },
  };
  assert_outlines (cases, G_N_ELEMENTS (cases));
}

static void
test_line_numbers (void)
{
  g_auto (Read) read = read_diff (HEAD "@@ -2,3 +2,2 @@\n a\n-b\n c\n@@ -6,0 +6,2 @@\n+d\n+e\n"
                                       "@@ -9,2 +10 @@\n f\n-g\n");
  const PaDiffFile *file = read.diff->files->pdata[0];
  static const guint numbers[][2] = { { 1, 1 }, { 4, 3 }, { 6, 5 }, { 7, 8 }, { 9, 10 } };
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_assert_cmpuint (pa_diff_file_renumber (file, numbers[i][0]), ==, numbers[i][1]);
  g_assert_cmpuint (pa_diff_line_get_anchor (pa_diff_file_find (file, PA_DIFF_REMOVED, 3)), ==, 3);
  /* The file's last line was removed. */
  g_assert_cmpuint (pa_diff_line_get_anchor (pa_diff_file_find (file, PA_DIFF_REMOVED, 10)), ==,
                    10);
}

static void
test_blocks (void)
{
  g_auto (Read) read = read_diff (
      HEAD "@@ -10,11 +10,12 @@ int Table::find (int key,\n   while (a)\n     {\n #if X\n"
           "       for (;;)\n+        g ();\n     }\n done:\n   h ();\n }\n int size;\n"
           " func (t *T) Next() {\n   i++\n");
  g_autoptr (PaBlocks) blocks = pa_blocks_new (read.diff->files->pdata[0]);
  g_assert_true (pa_span_is (pa_blocks_find_function (blocks, 17)->name, "find"));
  g_assert_null (pa_blocks_find_function (blocks, 19));
  g_assert_true (pa_span_is (pa_blocks_find_function (blocks, 21)->name, "Next"));
  g_assert_cmpuint (pa_blocks_find_loop (blocks, 14, FALSE)->first, ==, 13);
  g_assert_cmpuint (pa_blocks_find_loop (blocks, 14, TRUE)->last, ==, 15);
  g_assert_null (pa_blocks_find_loop (blocks, 17, TRUE));
}

/* A colon alone is a part of a statement, and no label. */
static void
test_block_with_a_colon (void)
{
  g_auto (Read) read = read_diff (HEAD "@@ -1,4 +1,5 @@\n int f (void) {\n   while (a)\n"
                                       "     b = c ? d\n+      :\n }\n");
  g_autoptr (PaBlocks) blocks = pa_blocks_new (read.diff->files->pdata[0]);
  g_assert_cmpuint (pa_blocks_find_loop (blocks, 3, FALSE)->last, ==, 4);
}

static void
test_rounds (void)
{
  static const struct {
    const char *line;
    double rounds; /* or -1 */
  } cases[] = {
    { "for (std::size_t i = 2; i < 10u; ++i) {", 8 },
    { "for(i=1;i<=10;i++)", 10 },
    { "for (i = 0; i < 10; i += 2)", -1 },
    { "for (i = 0; i < 10 && more; i++)", -1 },
    { "for (i = 0; j < 10; i++)", -1 },
    { "for (i = 0; i < 010; i++)", -1 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = pa_words_dup (pa_span (cases[i].line));
    double rounds = pa_words_count_rounds (words);
    g_assert_cmpfloat (rounds >= 0 ? rounds : -1, ==, cases[i].rounds);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/diff/mail", test_mail);
  g_test_add_func ("/diff/other-writers", test_other_writers);
  g_test_add_func ("/diff/errors", test_errors);
  g_test_add_func ("/diff/what-alters-code", test_what_alters_code);
  g_test_add_func ("/diff/line-numbers", test_line_numbers);
  g_test_add_func ("/diff/blocks", test_blocks);
  g_test_add_func ("/diff/block-with-a-colon", test_block_with_a_colon);
  g_test_add_func ("/diff/rounds", test_rounds);
  return g_test_run ();
}
