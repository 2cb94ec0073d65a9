/* The files and notes of a recording. */
#include "collect/recording.h"

#include "base/text.h"
#include "input/secrets.h"

#include <glib/gstdio.h>

static void
add_unless_empty (GPtrArray *paths, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf file;
  if (g_stat (path, &file) == 0 && file.st_size > 0)
    g_ptr_array_add (paths, g_steal_pointer (&path));
}

GPtrArray *
pa_recording_list (const PaRecording *recording, const char *prefix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open (recording->folder, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    if (g_str_has_prefix (name, prefix))
      add_unless_empty (paths, recording->folder, name);
  }
  g_ptr_array_sort (paths, pa_text_compare);
  return paths;
}

GPtrArray *
pa_recording_list_first (const PaRecording *recording, const char *prefix)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_strdup_printf ("%s.%d", prefix, (int)recording->ending.pid);
  add_unless_empty (paths, recording->folder, name);
  return paths;
}

void
pa_recording_write (const PaRecording *recording, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (recording->folder, name, NULL);
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* A server's address may hold a password, and the variable is the user's own anyway. */
void
pa_recording_show_part (const PaRecording *recording, const GPtrArray *command, guint n_words)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  for (guint i = 0; i < n_words; i++) {
    if (!g_str_has_prefix (command->pdata[i], PA_DEBUGINFOD_VARIABLE "="))
      g_ptr_array_add (shown, command->pdata[i]);
  }
  g_autofree char *line = pa_command_dup_line (shown);
  recording->say ("$ %s%s", line, n_words < command->len ? " " PA_MASK : "");
}

void
pa_recording_show (const PaRecording *recording, const GPtrArray *command)
{
  pa_recording_show_part (recording, command, command->len);
}

void
pa_recording_note (const PaRecording *recording, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (recording->notes, note, g_str_equal, NULL))
    g_ptr_array_add (recording->notes, g_steal_pointer (&note));
}
