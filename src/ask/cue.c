/* Checks the cues of rule files. Their words are read only once there is a question. */
#include "ask/cue.h"

#include "ask/question-slots.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "xml/check.h"

#define SEPARATORS " \t\r\n|!"

static const char *const intent_names[PA_N_INTENTS] = {
  "unknown",     "what-to-optimize", "fastest",      "slowest",        "most-called",
  "call-count",  "callers",          "callees",      "total-time",     "time-mismatch",
  "percent-sum", "why-zero-time",    "explain-term", "explain-symbol", "missing-function",
  "trust",       "compare",          "memory-peak",  "is-leak",
};

static const char *const clues[] = {
  PA_CLUE_NAME, PA_CLUE_NAMES, PA_CLUE_FOREIGN_NAME, PA_CLUE_STUB_NAME, PA_CLUE_ABSENT_NAME,
  PA_CLUE_TERM, PA_CLUE_HEAP,  PA_CLUE_NO_TIME,      PA_CLUE_CLOCK,     PA_CLUE_RUNS,
};

const char *
pa_intent_get_name (PaIntent intent)
{
  return intent_names[intent];
}

PaIntent
pa_cue_get_intent (const PaElement *cue)
{
  const char *name = pa_element_get (cue, "intent");
  for (PaIntent intent = PA_INTENT_UNKNOWN; name && intent < PA_N_INTENTS; intent++) {
    if (g_str_equal (name, intent_names[intent]))
      return intent;
  }
  return PA_INTENT_UNKNOWN;
}

static void
check_slot (const PaElement *slot, PaMistakes *mistakes)
{
  g_autoptr (GString) choices = g_string_new (pa_slot_get_name (PA_SLOT_FILLER));
  for (PaWordSlot other = PA_SLOT_FILLER + 1; other <= PA_LAST_WORD_SLOT; other++)
    g_string_append_printf (choices, " %s", pa_slot_get_name (other));
  pa_element_check_attributes (slot, "name", mistakes);
  if (pa_element_require (slot, "name", mistakes))
    pa_element_choose (slot, "name", choices->str, 0, mistakes);
}

static void
check_language (const PaElement *cue, GHashTable *groups, PaMistakes *mistakes)
{
  pa_element_check_attributes (cue, "id language script", mistakes);
  pa_element_check_children (cue, "words slot", mistakes);
  pa_element_require (cue, "language", mistakes);
  for (const PaElement *words = cue->children; words; words = words->next) {
    if (pa_element_is (words, "slot")) {
      check_slot (words, mistakes);
      continue;
    }
    pa_element_check_attributes (words, "group", mistakes);
    const char *group = pa_element_require (words, "group", mistakes);
    if (group)
      g_hash_table_add (groups, (gpointer)group);
  }
}

static void
report_group (PaSpot spot, const char *name, GHashTable *groups, PaMistakes *mistakes)
{
  PaSpelling spelling = { .word = name };
  GHashTableIter iter;
  gpointer group;
  for (g_hash_table_iter_init (&iter, groups); g_hash_table_iter_next (&iter, &group, NULL);)
    pa_spelling_offer (&spelling, group);
  pa_mistakes_add (mistakes, spot, _ ("no cue has a group of words \"%s\""), name);
  pa_mistakes_suggest (mistakes, spelling.best);
}

static void
check_match (const PaElement *match, GHashTable *groups, PaMistakes *mistakes)
{
  pa_element_check_attributes (match, "weight", mistakes);
  const char *weight = pa_element_require (match, "weight", mistakes);
  if (weight && !g_ascii_string_to_signed (weight, 10, -99, 99, NULL, NULL))
    pa_mistakes_add (mistakes, pa_spot_value (match, "weight"), "%s",
                     _ ("a weight is a whole number from -99 to 99"));

  for (const char *at = match->text; *(at += strspn (at, SEPARATORS));) {
    g_autofree char *name = g_strndup (at, strcspn (at, SEPARATORS));
    if (!g_hash_table_contains (groups, name))
      report_group ((PaSpot){ match, NULL, at - match->text }, name, groups, mistakes);
    at += strlen (name);
  }
}

static void
check_intent (const PaElement *cue, GHashTable *groups, PaMistakes *mistakes)
{
  pa_element_check_attributes (cue, "id intent", mistakes);
  pa_element_check_children (cue, "match boost", mistakes);
  if (pa_cue_get_intent (cue) == PA_INTENT_UNKNOWN) {
    g_autoptr (GString) choices = g_string_new (intent_names[0]);
    for (PaIntent intent = 1; intent < PA_N_INTENTS; intent++)
      g_string_append_printf (choices, " %s", intent_names[intent]);
    pa_element_choose (cue, "intent", choices->str, 0, mistakes);
  }
  for (const PaElement *match = cue->children; match; match = match->next)
    check_match (match, groups, mistakes);
}

void
pa_cues_check (const GPtrArray *cues, PaMistakes *mistakes)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    g_hash_table_add (groups, (gpointer)clues[i]);
  for (PaWordSlot slot = PA_SLOT_FILLER; slot <= PA_LAST_WORD_SLOT; slot++)
    g_hash_table_add (groups, (gpointer)pa_slot_get_name (slot));
  for (guint i = 0; i < cues->len; i++) {
    if (!pa_element_get (cues->pdata[i], "intent"))
      check_language (cues->pdata[i], groups, mistakes);
  }
  for (guint i = 0; i < cues->len; i++) {
    if (pa_element_get (cues->pdata[i], "intent"))
      check_intent (cues->pdata[i], groups, mistakes);
  }
}
