/* Asks for huge pages. */
#include "base/memory.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Advice on only a part of a mapping would split it, and realloc () could then no longer move it
 * without a copy. So the pages at both ends are included. */
void
pa_memory_expect_use (G_GNUC_UNUSED gpointer block, G_GNUC_UNUSED gsize size)
{
#ifdef MADV_HUGEPAGE
  if (size < PA_HUGE_PAGE_SIZE)
    return;
  gsize lead = GPOINTER_TO_SIZE (block) % (gsize)sysconf (_SC_PAGESIZE);
  madvise ((char *)block - lead, lead + size, MADV_HUGEPAGE);
#endif
}

/* A huge page takes less time than half of the small ones that it stands for. */
gpointer
pa_memory_try_new (gsize *size)
{
#ifdef MADV_HUGEPAGE
  if (*size >= PA_HUGE_PAGE_SIZE / 2 && *size < G_MAXSIZE / 2) {
    *size += -*size % PA_HUGE_PAGE_SIZE;
    gpointer block = aligned_alloc (PA_HUGE_PAGE_SIZE, *size);
    if (block)
      pa_memory_expect_use (block, *size);
    return block;
  }
#endif
  return g_try_malloc (*size);
}
