/* Reads a language's words into dictionaries. The installed slots are most of them, so their files
 * are named for the loader of rules to pass over, and are parsed only here. */
#include "ask/question-vocabulary.h"

#include "base/paths.h"
#include "xml/files.h"
#include "xml/xml.h"

#define BLANKS " \t\r\n"
#define CUE_SIGNS BLANKS ".@,"

struct PaVocabulary {
  const char *language;
  const GPtrArray *elements;
  PaVocabulary *lender;
  PaArena *arena;
  PaDictionary *slots;
  PaDictionary *cues;
  gboolean has_fillers;
};

/* These groups tell posts apart or rule a reading out. A word that only they have stays unknown. */
static const char *const outer_groups[] = { "marker", "chrome",    "sidebar", "article",
                                            "reply",  "statement", "idiom",   "repeated",
                                            "device", "hardware",  NULL };

gboolean
pa_vocabulary_take_entry (const char **list, PaSpan *entry)
{
  *list += strspn (*list, BLANKS ",");
  *entry = (PaSpan){ *list, *list + strcspn (*list, ",") };
  *list = entry->end;
  while (!pa_span_is_empty (*entry) && g_ascii_isspace (entry->end[-1]))
    entry->end--;
  return !pa_span_is_empty (*entry);
}

static void
add_slot (PaVocabulary *vocabulary, PaWordSlot slot, const char *list)
{
  vocabulary->has_fillers |= slot == PA_SLOT_FILLER;
  for (PaSpan entry; slot != PA_SLOT_NONE && pa_vocabulary_take_entry (&list, &entry);) {
    const char *sign =
        memchr (entry.start, '=', pa_span_length (entry)) ? pa_span_find_last (entry, "=") : NULL;
    PaSpan detail = { sign && sign > entry.start ? sign + 1 : entry.end, entry.end };
    entry.end = pa_span_is_empty (detail) ? entry.end : sign;
    pa_dictionary_add (vocabulary->slots, entry, slot, detail);
  }
}

static void
add_cue_words (PaVocabulary *vocabulary, PaSpan entry)
{
  for (const char *at = entry.start; at < entry.end; at++) {
    PaSpan word = { at, at + strcspn (at, CUE_SIGNS) };
    /* The "o" of "i o" is no word. */
    if (pa_span_length (word) > 1)
      pa_dictionary_add (vocabulary->cues, word, PA_SLOT_CUE, pa_span (""));
    at = word.end;
  }
}

static void
add_group (PaVocabulary *vocabulary, const char *name, const char *list)
{
  /* A factor's word must say how large it is. */
  PaWordSlot slot = g_str_equal (name, "factor") ? PA_SLOT_NONE : pa_slot_find (name);
  if (g_strv_contains (outer_groups, name))
    return;
  for (PaSpan entry; pa_vocabulary_take_entry (&list, &entry);) {
    add_cue_words (vocabulary, entry);
    if (slot != PA_SLOT_NONE && !pa_span_find (entry, "...") && !pa_span_find (entry, "@"))
      pa_dictionary_add (vocabulary->cues, entry, slot, pa_span (""));
  }
}

static void
add_slots (PaVocabulary *vocabulary, const PaElement *cue)
{
  for (const PaElement *child = cue->children; child; child = child->next) {
    if (pa_element_get (child, "name"))
      add_slot (vocabulary, pa_slot_find (pa_element_get (child, "name")), child->text);
  }
}

/* A language that a user has added has no such file. */
static void
add_installed (PaVocabulary *vocabulary)
{
  g_autofree char *rules = pa_paths_dup_rules_dir ();
  g_autofree char *name =
      g_strdelimit (g_strconcat (vocabulary->language, ".slots", NULL), "/", '_');
  g_autofree char *path = g_build_filename (rules, "questions", name, NULL);
  g_autoptr (GBytes) text = pa_rule_file_read (path, NULL);
  PaMistakes mistakes = { 0 };
  g_autoptr (PaXmlFile) file =
      text ? pa_xml_file_parse (path, text, NULL, vocabulary->arena, &mistakes) : NULL;
  pa_mistakes_propagate (&mistakes, NULL);
  for (const PaElement *cue = file ? file->root->children : NULL; cue; cue = cue->next)
    add_slots (vocabulary, cue);
}

PaVocabulary *
pa_vocabulary_new (const char *language, const GPtrArray *cues, PaVocabulary *lender,
                   PaArena *arena)
{
  PaVocabulary vocabulary = {
    .language = language, .elements = cues, .lender = lender, .arena = arena
  };
  return pa_arena_dup (arena, &vocabulary, sizeof vocabulary);
}

PaDictionary *
pa_vocabulary_get_slots (PaVocabulary *vocabulary)
{
  if (vocabulary->slots)
    return vocabulary->slots;
  vocabulary->slots = pa_dictionary_new (vocabulary->arena);
  add_installed (vocabulary);
  for (guint i = 0; i < vocabulary->elements->len; i++)
    add_slots (vocabulary, vocabulary->elements->pdata[i]);
  return vocabulary->slots;
}

PaDictionary *
pa_vocabulary_get_cues (PaVocabulary *vocabulary)
{
  if (vocabulary->cues)
    return vocabulary->cues;
  vocabulary->cues = pa_dictionary_new (vocabulary->arena);
  for (guint i = 0; i < vocabulary->elements->len; i++) {
    const PaElement *cue = vocabulary->elements->pdata[i];
    for (const PaElement *child = cue->children; child; child = child->next) {
      if (pa_element_get (child, "group"))
        add_group (vocabulary, pa_element_get (child, "group"), child->text);
    }
  }
  return vocabulary->cues;
}

PaVocabulary *
pa_vocabulary_get_lender (const PaVocabulary *vocabulary)
{
  return vocabulary->lender;
}

gboolean
pa_vocabulary_has_fillers (PaVocabulary *vocabulary)
{
  pa_vocabulary_get_slots (vocabulary);
  return vocabulary->has_fillers;
}
