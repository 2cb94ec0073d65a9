/* A bump allocator whose blocks double in size after the first few, so that a small arena, or a
 * small overflow of a sized one, stays cheap. */
#include "base/arena.h"

#include "base/memory.h"

enum { SMALL_BLOCK = 1024, N_SMALL_BLOCKS = 8, LARGEST_BLOCK = 16 * 1024 * 1024, ALIGNMENT = 8 };

struct PaArena {
  GSList *blocks;
  char *next;
  gsize left;
  gsize block_size;
  guint n_blocks;
};

PaArena *
pa_arena_new_sized (gsize size)
{
  PaArena *arena = g_new0 (PaArena, 1);
  arena->block_size = size;
  return arena;
}

PaArena *
pa_arena_new (void)
{
  return pa_arena_new_sized (SMALL_BLOCK);
}

void
pa_arena_free (PaArena *arena)
{
  g_slist_free_full (arena->blocks, g_free);
  g_free (arena);
}

/* A block is not cleared as a whole, since the pages of its unused end then cost nothing. */
static void
add_block (PaArena *arena, gsize size)
{
  arena->left = MAX (size, arena->block_size);
  arena->next = pa_memory_try_new (&arena->left);
  if (!arena->next)
    arena->next = g_malloc (arena->left);
  arena->blocks = g_slist_prepend (arena->blocks, arena->next);
  gsize next = arena->block_size * 2;
  arena->block_size = ++arena->n_blocks < N_SMALL_BLOCKS ? SMALL_BLOCK : MIN (next, LARGEST_BLOCK);
}

static inline char *
take (PaArena *arena, gsize size)
{
  size = (MAX (size, 1) + ALIGNMENT - 1) & ~(gsize)(ALIGNMENT - 1);
  if (size > arena->left)
    add_block (arena, size);
  char *memory = arena->next;
  arena->next += size;
  arena->left -= size;
  return memory;
}

gpointer
pa_arena_alloc (PaArena *arena, gsize size)
{
  return memset (take (arena, size), 0, size);
}

gpointer
pa_arena_dup (PaArena *arena, gconstpointer object, gsize size)
{
  return memcpy (take (arena, size), object, size);
}

char *
pa_arena_copy (PaArena *arena, PaSpan text)
{
  gsize length = pa_span_length (text);
  char *copy = take (arena, length + 1);
  copy[length] = '\0';
  return length > 0 ? memcpy (copy, text.start, length) : copy;
}
