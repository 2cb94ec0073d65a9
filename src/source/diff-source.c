/* Finds a changed file by its path, and checks that it is the version which the diff leads to. */
#include "source/diff-source.h"

#include "source/path.h"
#include "source/words.h"

enum { MOST_FILES_READ = 1000 };

/* Blanks do not count, since git diff -w hides changes in them. */
static gboolean
shows_line (const PaInput *source, const PaDiffLine *line)
{
  PaPlace place = pa_input_find_line (source, line->new_number);
  if (place == PA_NOWHERE)
    return FALSE;
  PaSpan shown = line->text;
  pa_span_take_prefix (&shown, "\xef\xbb\xbf");
  g_autofree char *ours = pa_words_dup (pa_input_get_line (source, place));
  g_autofree char *theirs = pa_words_dup (shown);
  return g_str_equal (ours, theirs) || !g_str_is_ascii (ours);
}

static gboolean
is_new_version (const PaInput *source, const PaDiffFile *file)
{
  for (guint i = 0; i < file->lines->len; i++) {
    const PaDiffLine *line = pa_diff_file_get_line (file, i);
    if ((line->sign == PA_DIFF_KEPT || line->sign == PA_DIFF_ADDED) && !shows_line (source, line))
      return FALSE;
  }
  return TRUE;
}

static void
try_path (PaDiff *diff, PaDiffFile *file, const PaSourceFiles *tree, const char *path)
{
  g_autoptr (GBytes) bytes = tree->read (tree->data, path, NULL);
  g_autoptr (PaInput) source = bytes ? pa_input_new (path, bytes, NULL) : NULL;
  if (!source)
    return;
  file->is_stale = !is_new_version (source, file);
  if (!file->is_stale) {
    file->source = g_steal_pointer (&source);
    file->tree_path = pa_arena_copy (diff->arena, pa_span (path));
  }
}

/* The tree may start above or below the top of the repository. */
static void
attach_file (PaDiff *diff, PaDiffFile *file, const PaSourceFiles *tree)
{
  guint index;
  if (g_ptr_array_find_with_equal_func ((GPtrArray *)tree->paths, file->new_path, g_str_equal,
                                        &index)) {
    try_path (diff, file, tree, tree->paths->pdata[index]);
    return;
  }
  for (guint i = 0; i < tree->paths->len && !file->source; i++) {
    const char *path = tree->paths->pdata[i];
    if (pa_path_names (path, file->new_path) || pa_path_names (file->new_path, path))
      try_path (diff, file, tree, path);
  }
}

void
pa_diff_attach_source (PaDiff *diff, const PaSourceFiles *tree)
{
  for (guint i = 0; i < MIN (diff->files->len, MOST_FILES_READ); i++) {
    PaDiffFile *file = diff->files->pdata[i];
    if (file->new_path && file->lines->len > 0)
      attach_file (diff, file, tree);
  }
}
