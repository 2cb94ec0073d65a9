/* Gathers the groups of words and the clues that a question holds, and takes the intent whose cue
 * they satisfy best. */
#include "ask/question-intent.h"

#include "rules/glossary.h"
#include "study/run.h"

#include <math.h>

#define BLANKS " \t\r\n"
enum { MOST_TERMS = 4 };

/* Groups of words that have a meaning of their own. */
#define MEANING "meaning"
#define WHY "why"
#define FIT "fit"

static void
note (GHashTable *groups, const char *clue, gboolean holds)
{
  if (holds)
    g_hash_table_add (groups, (gpointer)clue);
}

static void
note_mention (const PaTopic *topic, const PaMention *mention, GHashTable *groups)
{
  for (guint i = 0; i < topic->profiles->len; i++)
    note (groups, PA_CLUE_ABSENT_NAME, !pa_mention_find_in (mention, topic->profiles->pdata[i]));
  if (!mention->function)
    return;
  const PaStudy *study = pa_analysis_get_study (topic->analysis, mention->profile);
  note (groups, PA_CLUE_NAMES, g_hash_table_contains (groups, PA_CLUE_NAME));
  note (groups, PA_CLUE_NAME, TRUE);
  note (groups, PA_CLUE_FOREIGN_NAME, !pa_study_is_users (study, mention->function));
  note (groups, PA_CLUE_STUB_NAME, pa_study_is_artefact (study, mention->function));
}

static void
note_clues (const PaTopic *topic, const PaQuestion *question, GHashTable *groups)
{
  for (guint i = 0; i < question->mentions->len; i++)
    note_mention (topic, &g_array_index (question->mentions, PaMention, i), groups);
  for (guint i = 0; i < topic->own->len; i++) {
    const PaProfile *profile = topic->own->pdata[i];
    note (groups, PA_CLUE_HEAP, profile->unit == PA_UNIT_BYTES);
    note (groups, PA_CLUE_NO_TIME, profile->total == 0 || profile->flags & PA_PROFILE_BROKEN_TIMER);
    note (groups, PA_CLUE_RUNS, profile->format->kind == PA_REPORT_DIFF);
    note (groups, PA_CLUE_CLOCK, pa_is_known (profile->times.real));
  }
  for (guint i = 1; i < topic->studies->len; i++)
    note (groups, PA_CLUE_RUNS,
          !pa_run_has_both (topic->studies->pdata[0], topic->studies->pdata[i]));
  /* "gprof" is a term too, but most questions that name it are about something else. */
  for (guint i = 0; i < question->terms->len; i++) {
    const PaTerm *term = question->terms->pdata[i];
    gboolean is_shown = term->is_symbol || term->rows || term->cells || term->text;
    note (groups, PA_CLUE_TERM,
          is_shown
              || (g_hash_table_contains (groups, MEANING) && !g_hash_table_contains (groups, WHY)));
  }
}

static void
note_slots (PaClause clause, GHashTable *groups)
{
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    for (const PaSense *sense = token->senses; sense; sense = sense->next)
      note (groups, pa_slot_get_name (sense->slot), sense->slot <= PA_LAST_WORD_SLOT);
  }
}

gboolean
pa_question_matches (const PaQuestion *question, const char *match)
{
  for (const char *at = match; *(at += strspn (at, BLANKS));) {
    gboolean is_negated = *at == '!';
    gboolean is_present = FALSE;
    do {
      at += strspn (at, "!|");
      g_autofree char *name = g_strndup (at, strcspn (at, BLANKS "|"));
      is_present |= question->groups && g_hash_table_contains (question->groups, name);
      at += strlen (name);
    } while (*at == '|');
    if (is_present == is_negated)
      return FALSE;
  }
  return TRUE;
}

/* The weight of its best <match>, plus that of each <boost> if there is one. */
static int
score_cue (const PaElement *cue, const PaQuestion *question)
{
  int best = 0;
  int boost = 0;
  for (const PaElement *match = cue->children; match; match = match->next) {
    if (!pa_question_matches (question, match->text))
      continue;
    int weight = (int)g_ascii_strtoll (pa_element_get (match, "weight"), NULL, 10);
    if (pa_element_is (match, "boost"))
      boost += weight;
    else
      best = MAX (best, weight);
  }
  return best > 0 ? best + boost : 0;
}

static void
choose_intent (const PaTopic *topic, PaQuestion *question)
{
  const GPtrArray *cues = pa_rule_set_get_elements (topic->analysis->rules, "cue");
  for (guint i = 0; i < cues->len; i++) {
    PaIntent intent = pa_cue_get_intent (cues->pdata[i]);
    int score =
        pa_element_get (cues->pdata[i], "intent") ? score_cue (cues->pdata[i], question) : 0;
    if (score >= PA_SCORE_WEAK && score > question->score) {
      question->score = score;
      question->intent = intent;
    }
  }
}

static void
add_term (PaQuestion *question, const PaTerm *term)
{
  if (!g_ptr_array_find (question->terms, term, NULL))
    g_ptr_array_add (question->terms, (gpointer)term);
}

/* Blanks a term's NAMES in TEXT, and tells whether CLAUSE has one of them. */
static gboolean
take_term (char *text, GStrv names, const char *clause)
{
  gboolean is_in_clause = FALSE;
  for (guint i = g_strv_length (names); i > 0; i--) {
    const char *name = names[i - 1];
    g_autofree char *folded = pa_words_dup_phrase (pa_span (name));
    is_in_clause |= strstr (clause, folded) != NULL;
    for (char *at = text; *name && (at = strstr (at, name)); at++)
      memset (at, '~', strlen (name));
  }
  return is_in_clause;
}

/* A name that no report has may be a term in code marks. */
static void
add_mentions (const PaTopic *topic, PaQuestion *question, PaClause clause)
{
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    const PaMention *mention = &token->mention;
    const PaTerm *term =
        mention->written && !mention->function
            ? pa_term_find (topic->analysis->rules, mention->written, topic->own->pdata[0])
            : NULL;
    if (term && !term->is_symbol)
      add_term (question, term);
    else if (mention->written)
      pa_mentions_add_new (question->mentions, mention);
  }
}

static void
add_terms (const PaTopic *topic, PaQuestion *question, const char *marked, const char *folded)
{
  g_autofree char *text = g_utf8_casefold (marked, -1);
  for (guint i = 0; i < MOST_TERMS; i++) {
    const PaTerm *term = pa_term_find_in_text (topic->analysis->rules, text, topic->own->pdata[0]);
    if (!term)
      return;
    if (take_term (text, term->names, folded))
      add_term (question, term);
  }
}

static void
append_unmarked (GString *out, PaSpan text)
{
  for (const char *at = text.start; at < text.end; at = g_utf8_next_char (at)) {
    PaSpan rest = { at, text.end };
    double number = 0;
    /* Folding would make the word "0" of 0.5. */
    if (pa_span_take_number (&rest, PA_NUMBER_POINT | PA_NUMBER_COMMA | PA_NUMBER_GROUPED, &number)
        && number > 0 && pa_is_digit (*at)) {
      g_string_append_printf (out, "%.0f", MAX (floor (number), 1));
      at = rest.start - 1;
    } else if (pa_words_fold_letter (g_utf8_get_char (at)) == PA_NAME_MARK) {
      g_string_append_c (out, ' ');
    } else {
      pa_span_append (out, (PaSpan){ at, g_utf8_next_char (at) });
    }
  }
}

/* TEXT with a mark for each name, and WITH_PRONOUNS for those that stand for one. */
static char *
dup_marked (PaClause clause, PaSpan text, gboolean with_pronouns)
{
  GString *out = g_string_new (NULL);
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    gboolean is_written = token->mention.span.start == token->span.start;
    if (token->slot != PA_SLOT_NAME || token->span.start < text.start || token->span.end > text.end
        || !(is_written || with_pronouns))
      continue;
    append_unmarked (out, (PaSpan){ text.start, token->span.start });
    g_string_append_c (out, PA_NAME_MARK);
    text.start = token->span.end;
  }
  append_unmarked (out, text);
  return g_string_free (out, FALSE);
}

void
pa_question_weigh (PaQuestion *question, const PaTopic *topic, PaLexicon *lexicon, PaClause clause,
                   PaSpan text)
{
  GHashTable *groups = question->groups;
  g_autofree char *marked = dup_marked (clause, text, FALSE);
  g_autofree char *resolved = dup_marked (clause, text, TRUE);
  g_autofree char *folded = pa_words_dup_folded (pa_span (marked));
  pa_lexicon_collect (lexicon, folded, groups);
  if (!g_str_equal (marked, resolved)) {
    g_autofree char *other = pa_words_dup_folded (pa_span (resolved));
    pa_lexicon_collect (lexicon, other, groups);
  }
  note_slots (clause, groups);
  add_mentions (topic, question, clause);
  add_terms (topic, question, marked, folded);
  note_clues (topic, question, groups);
  choose_intent (topic, question);
  const PaToken *size = pa_find (clause, PA_SLOT_BYTES);
  question->budget = size && g_hash_table_contains (groups, FIT) ? size->value : 0;
}

gboolean
pa_question_lacks_object (const PaQuestion *question)
{
  if (question->query)
    return FALSE;
  if (question->intent == PA_INTENT_EXPLAIN_TERM)
    return question->terms->len == 0 || question->score == PA_SCORE_CLEAR;
  return question->mentions->len == 0
         && (question->intent == PA_INTENT_EXPLAIN_SYMBOL
             || question->intent == PA_INTENT_MISSING_FUNCTION);
}
