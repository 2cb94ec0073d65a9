/* Reads a file or a pipe into one buffer, or has it mapped. */
#include "base/error.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/progress.h"
#include "input/decode.h"
#include "input/input.h"
#include "input/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_CAPACITY (64 * 1024)

static GBytes *
fail (const char *name, int code, GError **error)
{
  if (code == EISDIR)
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT, _ ("%s is a directory. Name a file in it."),
                 name);
  else if (code == ENOENT)
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT, _ ("%s does not exist. Check the name."), name);
  else if (code == EACCES)
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT,
                 _ ("You may not read %s. Change its permissions, or give a copy."), name);
  else if (code == EFBIG)
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT,
                 _ ("%s is larger than the limit of %d GiB. Record a shorter run."), name,
                 PA_INPUT_MOST_GIB);
  else
    /* Translators: a file, and the system's reason. */
    g_set_error (error, PA_ERROR, PA_ERROR_INPUT, _ ("Cannot read %s: %s"), name,
                 g_strerror (code));
  return NULL;
}

/* Pages that were never filled cost nothing, and a large block moves without being copied, so
 * doubling the buffer keeps the memory in use at the size of the input. */
static GBytes *
read_all (int fd, const char *name, gsize capacity, GError **error)
{
  const guint64 most = (guint64)PA_INPUT_MOST_GIB << 30;
  g_autofree char *data = NULL;
  gsize size = 0;
  PaStep step = isatty (fd) ? PA_STEP_WAITING : PA_STEP_READING;

  for (;;) {
    pa_progress_report (step, (double)size);
    if (data == NULL || size == capacity) {
      if (size > most)
        return fail (name, EFBIG, error);
      /* A device can give bytes without end. */
      if (size > 0 && !pa_check_line_length (name, (PaSpan){ data, data + size }, error))
        return NULL;
      capacity = (gsize)MIN (MAX ((guint64)size * 2, capacity), MIN (most + 1, G_MAXSIZE));
      char *larger = capacity > size ? g_try_realloc (data, capacity) : NULL;
      if (larger == NULL)
        return fail (name, ENOMEM, error);
      data = larger;
      pa_memory_expect_use (data, capacity);
    }
    gssize count = read (fd, data + size, capacity - size);
    if (count == 0)
      return g_bytes_new_take (g_realloc (g_steal_pointer (&data), size), size);
    if (count > 0)
      size += (gsize)count;
    else if (errno != EINTR)
      return fail (name, errno, error);
  }
}

static GBytes *
read_descriptor (int fd, const char *name, GError **error)
{
  struct stat status;
  if (fstat (fd, &status) != 0)
    return fail (name, errno, error);
  if (S_ISDIR (status.st_mode))
    return fail (name, EISDIR, error);
  if (!S_ISREG (status.st_mode))
    return read_all (fd, name, FIRST_CAPACITY, error);
  if ((guint64)status.st_size > (guint64)PA_INPUT_MOST_GIB << 30)
    return fail (name, EFBIG, error);
  GBytes *mapped = pa_mapping_new (fd, (gsize)status.st_size);
  return mapped ? mapped : read_all (fd, name, (gsize)status.st_size + 1, error);
}

GBytes *
pa_input_read_bytes (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return read_descriptor (STDIN_FILENO, _ ("standard input"), error);

  g_autofree char *name = g_filename_display_name (path);
  int fd = open (path, O_RDONLY);
  if (fd < 0)
    return fail (name, errno, error);
  GBytes *bytes = read_descriptor (fd, name, error);
  close (fd);
  return bytes;
}
