/* Keeps track of the mappings, since only their pages may be dropped without losing them. */
#include "input/mapping.h"

#include <sys/mman.h>
#include <unistd.h>

/* Below this, a copy costs less than a millisecond. */
#define LEAST_SIZE ((gsize)1 << 20)

static gboolean is_allowed;
static GSList *mappings; /* of PaSpan */

void
pa_mapping_allow (void)
{
  is_allowed = TRUE;
}

static void
unmap (gpointer data)
{
  PaSpan *mapping = data;
  mappings = g_slist_remove (mappings, mapping);
  munmap ((char *)mapping->start, pa_span_length (*mapping));
  g_free (mapping);
}

GBytes *
pa_mapping_new (int fd, gsize size)
{
  if (!is_allowed || size < LEAST_SIZE || lseek (fd, 0, SEEK_CUR) != 0)
    return NULL;
  const char *data = mmap (NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
  if (data == MAP_FAILED)
    return NULL;
  lseek (fd, 0, SEEK_END);
  PaSpan *mapping = g_new (PaSpan, 1);
  *mapping = (PaSpan){ data, data + size };
  mappings = g_slist_prepend (mappings, mapping);
  return g_bytes_new_with_free_func (data, size, unmap, mapping);
}

void
pa_mapping_release (PaSpan part)
{
  for (const GSList *link = mappings; link != NULL; link = link->next) {
    const PaSpan *mapping = link->data;
    gsize offset = GPOINTER_TO_SIZE (part.start) - GPOINTER_TO_SIZE (mapping->start);
    if (offset >= pa_span_length (*mapping))
      continue;
    gsize lead = offset % (gsize)sysconf (_SC_PAGESIZE);
    madvise ((char *)part.start - lead, lead + pa_span_length (part), MADV_DONTNEED);
  }
}
