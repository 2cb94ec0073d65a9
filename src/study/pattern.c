/* A pattern without a star is in a hash table. Any other hangs in a trie, under the text before
 * its first star or, failing that, under the text after its last, read backwards. One with a star
 * at both ends is tried on the texts that have both the first two and the last two bytes of the
 * text after its first star. */
#include "study/pattern.h"

#include "base/arena.h"

enum { N_LOOSE_LISTS = 32 };

typedef struct Entry Entry;
struct Entry {
  PaSpan pattern; /* first, as the key of the table */
  guint tag;
  Entry *next;
  /* For a pattern with stars: */
  gsize head_length; /* before the first */
  PaSpan middle;     /* after the first, up to and with the last */
  gsize tail_length; /* after the last */
};

typedef struct Node Node;
struct Node {
  const char *label; /* within a pattern; its further bytes lie in the trie's direction */
  guint length;
  char byte;      /* the label's first */
  Node *children; /* a list through next */
  Node *next;
  Entry *entries;
};

typedef struct {
  Node *children[256]; /* the top level is the widest, so it is a table */
  gssize step;         /* -1 where it reads backwards */
} Trie;

struct PaPatterns {
  PaArena *arena;
  GHashTable *exact;
  guint64 exact_shapes[256]; /* spares most look-ups; see get_shape () */
  Trie heads;
  Trie tails;
  Entry *loose[N_LOOSE_LISTS];
  guint n_loose;
  /* A list has a bit for the opening pairs of bytes of its patterns, and one for the closing. */
  guint64 first_bytes[256]; /* the bits of the pairs that start with this byte */
  guint64 second_bytes[256];
  guint64 unpaired; /* those of patterns without a pair, such as "*.*" */
};

PaPatterns *
pa_patterns_new (void)
{
  PaPatterns *patterns = g_new0 (PaPatterns, 1);
  patterns->arena = pa_arena_new ();
  patterns->exact = g_hash_table_new (pa_span_hash, pa_span_equal);
  patterns->heads.step = 1;
  patterns->tails.step = -1;
  return patterns;
}

void
pa_patterns_free (PaPatterns *patterns)
{
  g_hash_table_unref (patterns->exact);
  pa_arena_free (patterns->arena);
  g_free (patterns);
}

static const char *
get_origin (const Trie *trie, PaSpan text)
{
  return trie->step < 0 ? text.end - 1 : text.start;
}

/* How many of the LEFT bytes from AT on agree with the node's label. The first is known to. */
static guint
measure_shared (const Trie *trie, const Node *node, const char *at, gsize left)
{
  guint most = (guint)MIN (node->length, left);
  guint shared = 1;
  while (shared < most && node->label[shared * trie->step] == at[shared * trie->step])
    shared++;
  return shared;
}

static Node *
find_sibling (Node *node, char byte)
{
  while (node && node->byte != byte)
    node = node->next;
  return node;
}

/* Cuts the node's label to LENGTH, and moves the rest to a new child. */
static void
split_node (const Trie *trie, Node *node, guint length, PaArena *arena)
{
  Node *rest = pa_arena_new0 (arena, Node);
  const char *label = node->label + length * trie->step;
  *rest = (Node){ label, node->length - length, *label, node->children, NULL, node->entries };
  *node = (Node){ node->label, length, node->byte, rest, node->next, NULL };
}

/* KEY is not empty. */
static Node *
ensure_node (Trie *trie, PaSpan key, PaArena *arena)
{
  const char *at = get_origin (trie, key);
  Node **siblings = &trie->children[(guchar)*at];
  for (guint left = (guint)pa_span_length (key);;) {
    Node *node = find_sibling (*siblings, *at);
    if (!node) {
      node = pa_arena_new0 (arena, Node);
      *node = (Node){ .label = at, .length = left, .byte = *at, .next = *siblings };
      return *siblings = node;
    }
    guint shared = measure_shared (trie, node, at, left);
    if (shared < node->length)
      split_node (trie, node, shared, arena);
    if (shared == left)
      return node;
    left -= shared;
    at += shared * trie->step;
    siblings = &node->children;
  }
}

/* Under a text's first byte, one bit stands for its length and its middle byte. */
static guint64
get_shape (PaSpan text)
{
  gsize length = pa_span_length (text);
  return G_GUINT64_CONSTANT (1) << (length * 7 + (guchar)text.start[length / 2]) % 64;
}

/* Cuts off the text before the next star, and the star, which must be there. */
static PaSpan
take_literal (PaSpan *pattern)
{
  PaSpan literal = { pattern->start, pattern->start };
  while (*literal.end != '*')
    literal.end++;
  pattern->start = literal.end + 1;
  return literal;
}

static void
note_pair (PaPatterns *patterns, const char *pair, guint64 bit)
{
  patterns->first_bytes[(guchar)pair[0]] |= bit;
  patterns->second_bytes[(guchar)pair[1]] |= bit;
}

/* The list for a pattern with a star at both ends, and MIDDLE after the first. */
static Entry **
choose_loose_list (PaPatterns *patterns, PaSpan middle)
{
  guint list = patterns->n_loose++ % N_LOOSE_LISTS;
  guint64 opening = G_GUINT64_CONSTANT (1) << list, closing = opening << N_LOOSE_LISTS;
  PaSpan literal = pa_span_is_empty (middle) ? middle : take_literal (&middle);
  if (pa_span_length (literal) < 2) {
    patterns->unpaired |= opening | closing;
  } else {
    note_pair (patterns, literal.start, opening);
    note_pair (patterns, literal.end - 2, closing);
  }
  return &patterns->loose[list];
}

static void
divide_at_stars (Entry *entry)
{
  PaSpan pattern = entry->pattern;
  entry->middle = (PaSpan){ pa_span_find (pattern, "*") + 1, pa_span_find_last (pattern, "*") + 1 };
  entry->head_length = (gsize)(entry->middle.start - 1 - pattern.start);
  entry->tail_length = (gsize)(pattern.end - entry->middle.end);
}

void
pa_patterns_add (PaPatterns *patterns, PaSpan pattern, guint tag)
{
  Entry *entry = pa_arena_new0 (patterns->arena, Entry);
  *entry = (Entry){ .pattern = pattern, .tag = tag };
  if (!memchr (pattern.start, '*', pa_span_length (pattern))) {
    entry->next = g_hash_table_lookup (patterns->exact, entry);
    g_hash_table_add (patterns->exact, entry);
    patterns->exact_shapes[(guchar)*pattern.start] |= get_shape (pattern);
    return;
  }
  divide_at_stars (entry);
  PaSpan head = { pattern.start, pattern.start + entry->head_length };
  PaSpan tail = { entry->middle.end, pattern.end };
  Entry **list;
  if (!pa_span_is_empty (head))
    list = &ensure_node (&patterns->heads, head, patterns->arena)->entries;
  else if (!pa_span_is_empty (tail))
    list = &ensure_node (&patterns->tails, tail, patterns->arena)->entries;
  else
    list = choose_loose_list (patterns, entry->middle);
  entry->next = *list;
  *list = entry;
}

/* Cuts TEXT after the first LITERAL in it. */
static gboolean
skip_past (PaSpan *text, PaSpan literal)
{
  gsize length = pa_span_length (literal);
  if (length == 0)
    return TRUE;
  while (pa_span_length (*text) >= length) {
    const char *found = memchr (text->start, *literal.start, pa_span_length (*text) - length + 1);
    if (!found)
      break;
    gboolean is_match = memcmp (found, literal.start, length) == 0;
    text->start = found + (is_match ? length : 1);
    if (is_match)
      return TRUE;
  }
  return FALSE;
}

/* The entry's head is known to match. */
static gboolean
matches_rest (const Entry *entry, PaSpan text)
{
  gsize tail = entry->tail_length;
  if (pa_span_length (text) < entry->head_length + tail)
    return FALSE;
  if (tail > 0
      && (text.end[-1] != entry->pattern.end[-1]
          || memcmp (text.end - tail, entry->middle.end, tail) != 0))
    return FALSE;
  text = (PaSpan){ text.start + entry->head_length, text.end - tail };
  for (PaSpan middle = entry->middle; !pa_span_is_empty (middle);) {
    /* Most texts fail here, before the literal has been measured. */
    if (*middle.start != '*' && !memchr (text.start, *middle.start, pa_span_length (text)))
      return FALSE;
    if (!skip_past (&text, take_literal (&middle)))
      return FALSE;
  }
  return TRUE;
}

static void
match_entries (const Entry *entry, PaSpan text, GArray *tags)
{
  for (; entry; entry = entry->next)
    if (matches_rest (entry, text))
      g_array_append_val (tags, entry->tag);
}

static inline void
match_trie (const Trie *trie, PaSpan text, GArray *tags)
{
  const char *at = get_origin (trie, text);
  gsize left = pa_span_length (text);
  for (const Node *node = trie->children[(guchar)*at];
       node && measure_shared (trie, node, at, left) == node->length;
       node = find_sibling (node->children, *at)) {
    if (node->entries)
      match_entries (node->entries, text, tags);
    if (left == node->length)
      return;
    left -= node->length;
    at += node->length * trie->step;
  }
}

static void
match_exact (const PaPatterns *patterns, PaSpan text, GArray *tags)
{
  if (!(patterns->exact_shapes[(guchar)*text.start] & get_shape (text)))
    return;
  const Entry *entry = g_hash_table_lookup (patterns->exact, &text);
  for (; entry; entry = entry->next)
    g_array_append_val (tags, entry->tag);
}

static void
match_loose (const PaPatterns *patterns, PaSpan text, GArray *tags)
{
  guint64 found = patterns->unpaired, begun = 0;
  for (const char *p = text.start; p < text.end; p++) {
    found |= begun & patterns->second_bytes[(guchar)*p];
    begun = patterns->first_bytes[(guchar)*p];
  }
  for (guint64 lists = found & found >> N_LOOSE_LISTS; lists; lists &= lists - 1)
    match_entries (patterns->loose[__builtin_ctzll (lists)], text, tags);
}

void
pa_patterns_match_heads (const PaPatterns *patterns, PaSpan text, GArray *tags)
{
  match_trie (&patterns->heads, text, tags);
}

void
pa_patterns_match (const PaPatterns *patterns, PaSpan text, GArray *tags)
{
  if (pa_span_is_empty (text))
    return;
  match_exact (patterns, text, tags);
  match_trie (&patterns->heads, text, tags);
  match_trie (&patterns->tails, text, tags);
  if (patterns->n_loose > 0)
    match_loose (patterns, text, tags);
}
