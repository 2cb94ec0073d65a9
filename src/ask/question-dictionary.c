/* A trie of bytes, in which a space ends an atom and a star stands for the rest of one. A
 * question has a dozen of a language's thousands of words, so a phrase waits on a shelf until a
 * word that starts with the same two letters is looked up. */
#include "ask/question-dictionary.h"

#include "ask/question-fold.h"

enum { N_SHELVES = 1021 };

/* Short words are too like each other to be mended in every way. */
enum { SHORTEST_SWAPPED = 4, SHORTEST_CUT = 6, SHORTEST_REPLACED = 7, LONGEST_ENDING = 3 };

typedef struct Node {
  struct Node *child;
  struct Node *sibling;
  const PaSense *senses;
  char byte;
} Node;

typedef struct Entry {
  PaSpan phrase;
  PaSpan detail;
  PaWordSlot slot;
  struct Entry *earlier;
} Entry;

struct PaDictionary {
  PaArena *arena;
  Node root;
  Entry *shelves[N_SHELVES];
};

PaDictionary *
pa_dictionary_new (PaArena *arena)
{
  PaDictionary *dictionary = pa_arena_new0 (arena, PaDictionary);
  dictionary->arena = arena;
  return dictionary;
}

static Node *
find_child (const Node *node, char byte)
{
  Node *child = node->child;
  while (child && child->byte != byte)
    child = child->sibling;
  return child;
}

static Node *
ensure_child (PaDictionary *dictionary, Node *node, char byte)
{
  Node *child = find_child (node, byte);
  if (child)
    return child;
  child = pa_arena_new0 (dictionary->arena, Node);
  *child = (Node){ .sibling = node->child, .byte = byte };
  return node->child = child;
}

/* Of a phrase's senses, the one that was added last comes first. A shelf is entered from that one
 * on. */
static void
enter (PaDictionary *dictionary, const Entry *entry)
{
  Node *node = &dictionary->root;
  PaSpan phrase = entry->phrase;
  for (PaAtom atom; pa_atom_take (&phrase, &atom);) {
    if (*atom.word == '*')
      continue;
    for (const char *at = atom.word; *at; at++)
      node = ensure_child (dictionary, node, *at);
    gboolean is_stem = pa_span_has_prefix (phrase, "*") && !pa_atom_is_wide (&atom);
    node = ensure_child (dictionary, node, is_stem ? '*' : ' ');
  }
  const PaSense **link = &node->senses;
  while (*link)
    link = &((PaSense *)*link)->next;
  PaSense sense = { entry->slot, pa_arena_copy (dictionary->arena, entry->detail), NULL };
  *link = pa_arena_dup (dictionary->arena, &sense, sizeof sense);
}

/* Takes a letter off TEXT, and gives it folded; 0 where it starts with none. */
static gunichar
take_letter (PaSpan *text)
{
  if (text->start == text->end)
    return 0;
  if ((guchar)*text->start < 0x80)
    return g_ascii_isalpha (*text->start) ? (gunichar)*text->start++ | ' ' : 0;
  gunichar c = pa_words_fold_letter (g_utf8_get_char (text->start));
  text->start = g_utf8_next_char (text->start);
  return g_unichar_isalpha (c) ? c : 0;
}

/* A phrase that starts with no letter is on the first. */
static Entry **
get_shelf (PaDictionary *dictionary, PaSpan text)
{
  gunichar first = take_letter (&text);
  gunichar second = first && !pa_words_is_wide (first) ? take_letter (&text) : 0;
  return &dictionary->shelves[(first * 31 + (pa_words_is_wide (second) ? 0 : second)) % N_SHELVES];
}

void
pa_dictionary_add (PaDictionary *dictionary, PaSpan phrase, PaWordSlot slot, PaSpan detail)
{
  Entry **shelf = get_shelf (dictionary, phrase);
  *shelf =
      pa_arena_dup (dictionary->arena, &(Entry){ phrase, detail, slot, *shelf }, sizeof (Entry));
}

/* Enters the phrases that WORD can start: those with no letter, its first letter or its first two.
 */
static void
prepare (PaDictionary *dictionary, const char *word)
{
  PaSpan start = { word, word };
  for (guint i = 0; i <= 2; i++) {
    for (Entry *entry = g_steal_pointer (get_shelf (dictionary, start)); entry;
         entry = entry->earlier)
      enter (dictionary, entry);
    start.end = *start.end ? g_utf8_next_char (start.end) : start.end;
  }
}

typedef struct {
  const PaAtom *atoms;
  guint count;
  const PaSense **found;
  gsize spelt[PA_LONGEST_PHRASE]; /* how many bytes of each find were spelt out */
} Search;

static void search_atom (Search *search, const Node *node, guint index, gsize spelt);

/* NODE, which may be NULL, ends the atom at INDEX. */
static void
reach (Search *search, const Node *node, guint index, gsize spelt)
{
  if (node && node->senses && spelt > search->spelt[index]) {
    search->found[index] = node->senses;
    search->spelt[index] = spelt;
  }
  if (node && index + 1 < search->count)
    search_atom (search, node, index + 1, spelt);
}

static void
search_atom (Search *search, const Node *node, guint index, gsize spelt)
{
  const char *at = search->atoms[index].word;
  if (!*at || *at == '*')
    return;
  while (*at && (node = find_child (node, *at++)))
    reach (search, find_child (node, '*'), index, ++spelt);
  if (node)
    reach (search, find_child (node, ' '), index, spelt + 1);
}

void
pa_dictionary_match (PaDictionary *dictionary, const PaAtom *atoms, guint count,
                     const PaSense *found[PA_LONGEST_PHRASE])
{
  Search search = { atoms, MIN (count, PA_LONGEST_PHRASE), found, { 0 } };
  for (guint i = 0; i < PA_LONGEST_PHRASE; i++)
    found[i] = NULL;
  prepare (dictionary, atoms->word);
  search_atom (&search, &dictionary->root, 0, 0);
}

/* SPELT is set to how much of WORD no star stood for. */
static const PaSense *
find_word (PaDictionary *dictionary, const char *word, gsize *spelt)
{
  const PaSense *found = NULL;
  PaAtom atom = { .slot = PA_SLOT_NONE };
  g_strlcpy (atom.word, word, sizeof atom.word);
  Search search = { &atom, 1, &found, { 0 } };
  prepare (dictionary, atom.word);
  search_atom (&search, &dictionary->root, 0, 0);
  *spelt = search.spelt[0];
  return found;
}

const PaSense *
pa_dictionary_find (PaDictionary *dictionary, const char *word)
{
  gsize spelt = 0;
  return find_word (dictionary, word, &spelt);
}

/* Puts MIDDLE in place of LENGTH bytes at OFFSET, if the dictionary has the result. */
static gboolean
try_edit (PaDictionary *dictionary, PaAtom *atom, gsize offset, gsize length, const char *middle)
{
  char word[PA_LONGEST_ATOM];
  g_strlcpy (word, atom->word, offset + 1);
  g_strlcat (word, middle, sizeof word);
  g_strlcat (word, atom->word + offset + length, sizeof word);
  gsize spelt = 0;
  const PaSense *senses = find_word (dictionary, word, &spelt);
  /* One letter makes some stem of most long words, and "malloc" is no slip for a count of them. */
  if (!senses || senses->slot == PA_SLOT_ASIDE
      || (senses->slot == PA_SLOT_METRIC && !atom->word[offset])
      || spelt + LONGEST_ENDING < strlen (word))
    return FALSE;
  g_strlcpy (atom->word, word, sizeof atom->word);
  return TRUE;
}

static gboolean
try_letters (PaDictionary *dictionary, PaAtom *atom, gsize length)
{
  for (gsize i = 1; i + length <= strlen (atom->word); i++) {
    for (char letter[] = "a"; *letter <= 'z'; ++*letter) {
      if (try_edit (dictionary, atom, i, length, letter))
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
pa_dictionary_respell (PaDictionary *dictionary, PaAtom *atom)
{
  gsize length = strlen (atom->word);
  if (length < SHORTEST_SWAPPED || !g_str_is_ascii (atom->word))
    return FALSE;
  /* A last letter is cut only if it is doubled or an ending, since printf is no slip for "print".
   */
  for (gsize i = 1; i < length; i++) {
    const char swapped[] = { atom->word[i], atom->word[i - 1], '\0' };
    if (try_edit (dictionary, atom, i - 1, 2, swapped)
        || (length >= SHORTEST_CUT
            && (i + 1 < length || swapped[0] == swapped[1] || strchr ("sr", swapped[0]))
            && try_edit (dictionary, atom, i, 1, "")))
      return TRUE;
  }
  return (length > SHORTEST_SWAPPED && try_letters (dictionary, atom, 0))
         || (length >= SHORTEST_REPLACED && try_letters (dictionary, atom, 1));
}
