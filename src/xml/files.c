/* Finds rule files, and reads them within a limit. */
#include "xml/files.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/text.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

enum { LARGEST_FILE_MIB = 4, DEEPEST_FOLDER = 8 };

static gboolean
fail_to_read (const char *path, int problem, GError **error)
{
  g_autofree char *name = pa_text_dup_printable (path);
  return pa_fail (error, PA_ERROR_RULES, _ ("cannot read the rules in %s: %s; check the path"),
                  name, g_strerror (problem));
}

/* Reads in steps, and not by the file's size, so that a pipe works and a device ends. */
GBytes *
pa_rule_file_read (const char *path, GError **error)
{
  enum { STEP = 1 << 16 };
  g_autoptr (GByteArray) data = g_byte_array_new ();
  FILE *stream = fopen (path, "rb");
  int problem = stream ? 0 : errno;
  for (gsize n = STEP; stream && n == STEP && data->len <= LARGEST_FILE_MIB << 20;) {
    guint length = data->len;
    n = fread (g_byte_array_set_size (data, length + STEP)->data + length, 1, STEP, stream);
    g_byte_array_set_size (data, length + (guint)n);
  }
  if (stream) {
    problem = ferror (stream) ? errno : 0;
    fclose (stream);
  }

  if (problem != 0) {
    fail_to_read (path, problem, error);
    return NULL;
  }
  if (data->len > LARGEST_FILE_MIB << 20) {
    g_autofree char *name = pa_text_dup_printable (path);
    g_set_error (error, PA_ERROR, PA_ERROR_RULES,
                 _ ("%s is larger than %d MiB, the limit for a rule file; split it"), name,
                 LARGEST_FILE_MIB);
    return NULL;
  }
  gsize size = 0;
  guint8 *bytes = g_byte_array_steal (data, &size);
  return g_bytes_new_take (g_realloc (bytes, size), size);
}

gboolean
pa_fence_check (const char *fence, const char *path, GError **error)
{
  g_autofree char *resolved = fence ? pa_paths_dup_resolved (path) : NULL;
  if (!fence || g_str_equal (fence, "/") || g_str_equal (resolved, fence)
      || pa_paths_skip_folder (resolved, fence))
    return TRUE;
  return pa_fail (error, PA_ERROR_USAGE,
                  _ ("%s leads out of the working folder, which a configuration may do only if you "
                     "name it. If you trust it, add: --config .profadvise"),
                  path);
}

/* A pipe or a device may never end, so only the user can name one. */
static gboolean
check_regular (const char *path, GError **error)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) || !g_file_test (path, G_FILE_TEST_EXISTS)
         || pa_fail (error, PA_ERROR_RULES,
                     _ ("%s is not a regular file. Remove it, or name it with --rules."), path);
}

typedef struct {
  const char *fence;
  GHashTable *seen; /* folders, by device and inode: links can lead to one in very many ways */
  GPtrArray *paths;
} Walk;

static gboolean list_folder (Walk *walk, const char *path, guint depth, GError **error);

static gboolean
list_entry (Walk *walk, const char *path, guint depth, GError **error)
{
  struct stat status;
  mode_t mode = stat (path, &status) == 0 ? status.st_mode : 0;
  gboolean is_folder = S_ISDIR (mode);
  if (!is_folder && !g_str_has_suffix (path, ".xml"))
    return TRUE;
  if (!pa_fence_check (walk->fence, path, error))
    return FALSE;
  if (is_folder)
    return depth >= DEEPEST_FOLDER || list_folder (walk, path, depth, error);
  g_ptr_array_add (walk->paths, g_strdup (path));
  return S_ISREG (mode) || check_regular (path, error);
}

/* In order, so that the name under which a linked folder is found does not depend on the disk. */
static gboolean
list_folder (Walk *walk, const char *path, guint depth, GError **error)
{
  struct stat status;
  if (stat (path, &status) == 0
      && !g_hash_table_add (walk->seen, g_strdup_printf ("%ju %ju", (uintmax_t)status.st_dev,
                                                         (uintmax_t)status.st_ino)))
    return TRUE;
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  if (!dir && depth == 0)
    return fail_to_read (path, errno, error);
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    if (*name != '.')
      g_ptr_array_add (entries, g_build_filename (path, name, NULL));
  }
  g_ptr_array_sort (entries, pa_text_compare);
  for (guint i = 0; i < entries->len; i++) {
    if (!list_entry (walk, entries->pdata[i], depth + 1, error))
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
pa_rule_files_find (const char *path, const char *fence, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!pa_fence_check (fence, path, error))
    return NULL;
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    g_ptr_array_add (paths, g_strdup (path));
  else if (!list_folder (&(Walk){ fence, seen, paths }, path, 0, error))
    return NULL;
  g_ptr_array_sort (paths, pa_text_compare);
  return g_steal_pointer (&paths);
}

/* A text in UTF-16 starts with its byte order mark. */
GBytes *
pa_rule_file_read_warily (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = check_regular (path, error) ? pa_rule_file_read (path, error) : NULL;
  if (!bytes)
    return NULL;
  PaSpan text = pa_span_of_bytes (bytes);
  if (pa_span_find (text, "<rules") || pa_span_has_prefix (text, "\xff\xfe<")
      || pa_span_has_prefix (text, "\xfe\xff"))
    return g_steal_pointer (&bytes);
  pa_fail (error, PA_ERROR_RULES, "%s: %s", path,
           _ ("a rule file holds one <rules version=\"1\"> element"));
  return NULL;
}
