/* Large blocks of memory, and addresses. */
#pragma once

#include <glib.h>

#define PA_HUGE_PAGE_SIZE ((gsize)2 << 20)

/* Says that a block will be filled soon. Where the system has huge pages, it then takes a page
 * fault for every 2 MiB instead of every 4 KiB, and reads from it miss the TLB far less. */
void pa_memory_expect_use (gpointer block, gsize size);

/* The same for a new block, for g_free (); NULL where there is no room. A large one starts at a
 * huge page, and SIZE is rounded up to end at one. */
gpointer pa_memory_try_new (gsize *size);

/* A hash of two addresses, which does not touch what they point to. */
static inline guint
pa_hash_pointers (gconstpointer a, gconstpointer b)
{
  return (guint)(GPOINTER_TO_SIZE (a) / sizeof a) * 2654435761U
         + (guint)(GPOINTER_TO_SIZE (b) / sizeof b);
}
