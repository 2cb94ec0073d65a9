/* Finds a language's cue words in folded text. A phrase is folded once a text may hold it. */
#include "ask/question-words.h"

#include "base/arena.h"

#define GAP "..."
#define MARKERS "marker"
#define FIRST_LANGUAGE "en"
enum { SCRIPT_WEIGHT = 5, SKETCH_ORDER = 14, WORD_BITS = 64 };

/* A part of a phrase, up to a gap or the end. */
typedef struct Part {
  const char *text;
  struct Part *after_gap;
} Part;

typedef struct Phrase {
  PaSpan source;
  gboolean starts_folded; /* folding keeps its first three bytes */
  const Part *parts;      /* NULL until it is folded */
  struct Phrase *next;
} Phrase;

typedef struct {
  const char *name;
  const char *source; /* NULL once it is read */
  Phrase *phrases;
} Group;

struct PaLexicon {
  const char *language;
  const char *scripts; /* ISO 15924 codes, or NULL for Latin */
  GArray *groups;
  GPtrArray *cues;

  PaVocabulary *vocabulary;
  PaArena *arena;
};

/* Folded text, with a bit for each run of three bytes in it. Nearly all of a language's thousands
 * of phrases have a run that the text lacks, and need no search. */
typedef struct {
  const char *text;
  guint64 runs[(1 << SKETCH_ORDER) / WORD_BITS];
} Sketch;

static gboolean
has_run (const char *at)
{
  return at[0] && at[1] && at[2];
}

static guint
hash_run (const char *at)
{
  guint32 run = (guint32)(guchar)at[0] << 16 | (guint32)(guchar)at[1] << 8 | (guchar)at[2];
  return run * 0x9E3779B1U >> (32 - SKETCH_ORDER);
}

static void
draw_sketch (Sketch *sketch, const char *folded)
{
  *sketch = (Sketch){ .text = folded };
  for (const char *at = folded; has_run (at); at++)
    sketch->runs[hash_run (at) / WORD_BITS] |= G_GUINT64_CONSTANT (1) << hash_run (at) % WORD_BITS;
}

static gboolean
holds_run (const Sketch *sketch, const char *at)
{
  guint hash = hash_run (at);
  return sketch->runs[hash / WORD_BITS] >> hash % WORD_BITS & 1;
}

static gboolean
may_hold (const Sketch *sketch, const char *text)
{
  for (const char *at = text; has_run (at); at++) {
    if (!holds_run (sketch, at))
      return FALSE;
  }
  return TRUE;
}

static PaSpan
strip_space (PaSpan text)
{
  while (!pa_span_is_empty (text) && g_ascii_isspace (*text.start))
    text.start++;
  while (!pa_span_is_empty (text) && g_ascii_isspace (text.end[-1]))
    text.end--;
  return text;
}

static Part *
read_phrase (PaSpan entry, PaArena *arena)
{
  Part *first = NULL;
  for (Part **link = &first;; link = &(*link)->after_gap) {
    const char *gap = pa_span_find (entry, GAP);
    g_autofree char *text =
        pa_words_dup_phrase (strip_space ((PaSpan){ entry.start, gap ? gap : entry.end }));
    *link = pa_arena_new0 (arena, Part);
    (*link)->text = pa_arena_copy (arena, pa_span (text));
    if (!gap)
      return first;
    entry.start = gap + strlen (GAP);
  }
}

/* Three small ASCII letters, or one of Han or Hangul. */
static gboolean
starts_folded (const char *at)
{
  return (g_ascii_islower (at[0]) && g_ascii_islower (at[1]) && g_ascii_islower (at[2]))
         || ((guchar)*at >= 0xE4 && (guchar)*at <= 0xED);
}

static Phrase *
get_phrases (PaLexicon *lexicon, Group *group)
{
  const char *list = g_steal_pointer (&group->source);
  Phrase **link = &group->phrases;
  for (PaSpan entry; list && pa_vocabulary_take_entry (&list, &entry); link = &(*link)->next) {
    *link = pa_arena_new0 (lexicon->arena, Phrase);
    **link = (Phrase){ .source = entry, .starts_folded = starts_folded (entry.start) };
  }
  return group->phrases;
}

static PaSpan
find_phrase (const Part *part, const Sketch *sketch)
{
  const char *start =
      *part->text && may_hold (sketch, part->text) ? strstr (sketch->text, part->text) : NULL;
  const char *at = start;
  for (; at && part->after_gap; part = part->after_gap) {
    /* Two words share the space between them. */
    at += strlen (part->text) - (gsize)g_str_has_suffix (part->text, " ");
    at = strstr (at, part->after_gap->text);
  }
  return at ? (PaSpan){ start, at + strlen (part->text) } : (PaSpan){ NULL, NULL };
}

/* Keeps the earliest phrase in FIRST, and returns how many there are. */
static guint
find_group (PaLexicon *lexicon, Group *group, const Sketch *sketch, PaSpan *first)
{
  guint count = 0;
  for (Phrase *phrase = get_phrases (lexicon, group); phrase; phrase = phrase->next) {
    if (phrase->starts_folded && !holds_run (sketch, phrase->source.start))
      continue;
    if (!phrase->parts)
      phrase->parts = read_phrase (phrase->source, lexicon->arena);
    PaSpan found = find_phrase (phrase->parts, sketch);
    if (found.start && (!first->start || found.start < first->start))
      *first = found;
    count += found.start != NULL;
  }
  return count;
}

static guint
find_named (PaLexicon *lexicon, const char *name, const Sketch *sketch, PaSpan *first)
{
  guint count = 0;
  for (guint i = 0; i < lexicon->groups->len; i++) {
    Group *group = &g_array_index (lexicon->groups, Group, i);
    if (*group->name == *name && g_str_equal (group->name, name))
      count += find_group (lexicon, group, sketch, first);
  }
  return count;
}

PaSpan
pa_lexicon_find (PaLexicon *lexicon, const char *group, const char *folded)
{
  Sketch sketch;
  draw_sketch (&sketch, folded);
  PaSpan first = { NULL, NULL };
  find_named (lexicon, group, &sketch, &first);
  return first;
}

void
pa_lexicon_collect (PaLexicon *lexicon, const char *folded, GHashTable *groups)
{
  Sketch sketch;
  draw_sketch (&sketch, folded);
  for (guint i = 0; i < lexicon->groups->len; i++) {
    Group *group = &g_array_index (lexicon->groups, Group, i);
    PaSpan first = { NULL, NULL };
    if (!g_str_equal (group->name, MARKERS) && find_group (lexicon, group, &sketch, &first) > 0)
      g_hash_table_add (groups, (gpointer)group->name);
  }
}

gboolean
pa_lexicon_knows (PaLexicon *lexicon, const char *word)
{
  g_autofree char *folded = pa_words_dup_phrase (pa_span (word));
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  pa_lexicon_collect (lexicon, folded, groups);
  return g_hash_table_size (groups) > 0;
}

static guint
count_letters (const char *scripts, const char *folded)
{
  guint count = 0;
  for (const char *at = folded; *at; at = g_utf8_next_char (at)) {
    if ((guchar)*at < 0x80)
      continue;
    guint32 tag = g_unicode_script_to_iso15924 (g_unichar_get_script (g_utf8_get_char (at)));
    const char code[] = { (char)(tag >> 24), (char)(tag >> 16), (char)(tag >> 8), (char)tag, 0 };
    count += tag != 0 && strstr (scripts, code);
  }
  return count;
}

static guint
rate (PaLexicon *lexicon, const Sketch *sketch)
{
  guint rating =
      lexicon->scripts ? SCRIPT_WEIGHT * count_letters (lexicon->scripts, sketch->text) : 0;
  PaSpan first = { NULL, NULL };
  if (!lexicon->scripts || rating > 0)
    rating += find_named (lexicon, MARKERS, sketch, &first);
  return rating;
}

guint
pa_lexicon_rate (PaLexicon *lexicon, const char *folded)
{
  Sketch sketch;
  draw_sketch (&sketch, folded);
  return rate (lexicon, &sketch);
}

PaLexicon *
pa_lexicons_choose (const GPtrArray *lexicons, const char *folded, guint *rating)
{
  Sketch sketch;
  draw_sketch (&sketch, folded);
  PaLexicon *best = lexicons->pdata[0];
  *rating = 0;
  for (guint i = 0; i < lexicons->len; i++) {
    guint other = rate (lexicons->pdata[i], &sketch);
    if (other > *rating) {
      *rating = other;
      best = lexicons->pdata[i];
    }
  }
  return best;
}

gboolean
pa_lexicon_has_script (const PaLexicon *lexicon)
{
  return lexicon->scripts != NULL;
}

const char *
pa_lexicon_get_language (const PaLexicon *lexicon)
{
  return lexicon->language;
}

PaVocabulary *
pa_lexicon_get_vocabulary (const PaLexicon *lexicon)
{
  return lexicon->vocabulary;
}

static void
free_lexicon (PaLexicon *lexicon)
{
  g_ptr_array_unref (lexicon->cues);
  pa_arena_free (lexicon->arena);
  g_array_unref (lexicon->groups);
  g_free (lexicon);
}

static PaLexicon *
ensure_lexicon (GPtrArray *lexicons, const char *language)
{
  for (guint i = 0; i < lexicons->len; i++) {
    if (g_str_equal (pa_lexicon_get_language (lexicons->pdata[i]), language))
      return lexicons->pdata[i];
  }
  PaLexicon *lexicon = g_new0 (PaLexicon, 1);
  lexicon->language = language;
  lexicon->groups = g_array_new (FALSE, FALSE, sizeof (Group));
  lexicon->cues = g_ptr_array_new ();
  lexicon->arena = pa_arena_new ();
  PaVocabulary *lender = lexicons->len > 0 ? pa_lexicon_get_vocabulary (lexicons->pdata[0]) : NULL;
  lexicon->vocabulary = pa_vocabulary_new (language, lexicon->cues, lender, lexicon->arena);
  g_ptr_array_add (lexicons, lexicon);
  return lexicon;
}

static void
add_cue (PaLexicon *lexicon, const PaElement *cue)
{
  if (pa_element_get (cue, "script"))
    lexicon->scripts = pa_element_get (cue, "script");
  g_ptr_array_add (lexicon->cues, (gpointer)cue);
  for (const PaElement *words = cue->children; words; words = words->next) {
    Group group = { pa_element_get (words, "group"), words->text, NULL };
    if (group.name)
      g_array_append_val (lexicon->groups, group);
  }
}

GPtrArray *
pa_lexicons_new (const PaRuleSet *rules)
{
  GPtrArray *lexicons = g_ptr_array_new_with_free_func ((GDestroyNotify)free_lexicon);
  const GPtrArray *cues = pa_rule_set_get_elements (rules, "cue");
  ensure_lexicon (lexicons, FIRST_LANGUAGE);
  for (guint i = 0; i < cues->len; i++) {
    const char *language = pa_element_get (cues->pdata[i], "language");
    if (language)
      add_cue (ensure_lexicon (lexicons, language), cues->pdata[i]);
  }
  return lexicons;
}
