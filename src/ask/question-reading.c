/* Reads the parts of a text in turn, each with what it takes over from those before. */
#include "ask/question-reading.h"

#include "ask/question-intent.h"
#include "ask/question-parts.h"
#include "ask/question-sequel.h"
#include "ask/question-tokens.h"
#include "ask/question-verdict.h"
#include "rules/glossary.h"

enum { MOST_TOKENS = 400 };

typedef struct {
  const PaSetting *setting;
  PaHearing hearing;
  GPtrArray *questions;
  GArray *subject;     /* of PaToken: the names that a pronoun would stand for */
  gboolean is_close;   /* they are from this text, or from a what-if */
  GArray *last_tokens; /* of the last query, before it used them */
} Reading;

static void
keep_copy (GArray **tokens, PaClause clause)
{
  g_array_unref (*tokens);
  *tokens = pa_clause_dup_tokens (clause);
}

static PaQuestion *
question_new (const Reading *reading, PaSpan text)
{
  return pa_question_new (reading->setting->topic,
                          pa_lexicon_get_language (reading->setting->lexicon), text);
}

static PaQuestion *
weigh (const Reading *reading, const PaPart *part, PaSpan text)
{
  PaClause clause = part->all;
  while (clause.first < clause.end && clause.first->span.start < text.start)
    clause.first++;
  while (clause.first < clause.end && clause.end[-1].span.end > text.end)
    clause.end--;
  g_autoptr (GArray) tokens = pa_clause_dup_tokens (clause);
  if (!pa_has (clause, PA_SLOT_NAME))
    pa_sequel_resolve (tokens, pa_clause_of (reading->subject), reading->is_close);
  PaQuestion *question = question_new (reading, part->text);
  pa_question_weigh (question, reading->setting->topic, reading->setting->lexicon,
                     pa_clause_of (tokens), text);
  return question;
}

/* "Why is that?" takes its meaning from the sentences next to it. */
static PaQuestion *
weigh_part (const Reading *reading, const PaPart *part)
{
  g_autoptr (PaQuestion) alone = weigh (reading, part, part->sentence);
  if (pa_span_length (part->sentence) == pa_span_length (part->text))
    return g_steal_pointer (&alone);
  g_autoptr (PaQuestion) wider = weigh (reading, part, part->text);
  gboolean is_vague =
      alone->score < PA_SCORE_CLEAR || pa_question_lacks_object (alone)
      || (alone->intent == PA_INTENT_MEMORY_PEAK && wider->intent == PA_INTENT_IS_LEAK)
      || (alone->intent == PA_INTENT_EXPLAIN_SYMBOL && wider->intent == PA_INTENT_EXPLAIN_TERM
          && part->remarked.first);
  return is_vague && wider->score >= alone->score ? g_steal_pointer (&wider)
                                                  : g_steal_pointer (&alone);
}

/* "Children or Self: which should I read for f?" */
static gboolean
applies_terms (const PaQuestion *earlier, const PaQuestion *question, PaClause clause)
{
  return earlier && earlier->intent == PA_INTENT_EXPLAIN_TERM && question->functions->len == 1
         && question->score < PA_SCORE_CLEAR && pa_has_only (clause, PA_SLOT_NAME, PA_SLOT_SHOW);
}

/* In "My code links badly, what can I do?" the remark says what is to be done about. */
static void
decline_strange_plea (const Reading *reading, const PaPart *part, PaQuestion *question)
{
  if (reading->setting->is_in_post || question->intent != PA_INTENT_WHAT_TO_OPTIMIZE
      || pa_has (pa_clause_of (part->tokens), PA_SLOTS_ANCHOR, PA_SLOT_IMPROVE, PA_SLOT_SLOW,
                 PA_SLOT_FAST)
      || pa_has (part->all, PA_SLOT_NAME))
    return;
  g_autofree char *unknown = pa_clause_dup_words (part->all, part->text, PA_ANY (PA_SLOT_UNKNOWN));
  if (unknown)
    pa_question_decline (question, unknown);
}

static PaQuestion *
read_tokens (Reading *reading, const PaPart *part, GArray *tokens)
{
  PaQuestion *question = weigh_part (reading, part);
  g_autoptr (GArray) unused = pa_clause_dup_tokens (pa_clause_of (tokens));
  pa_question_decide (question, &reading->hearing, pa_clause_of (tokens));
  decline_strange_plea (reading, part, question);
  if (applies_terms (pa_questions_get_last (reading->questions), question, pa_clause_of (unused))) {
    pa_question_accept (question, pa_query_new ());
    question->query->operation = PA_OPERATION_NOTATION;
    g_ptr_array_add (question->query->functions, question->functions->pdata[0]);
  }
  if (question->query)
    keep_copy (&reading->last_tokens, pa_clause_of (unused));
  return question;
}

/* Reads it with the earlier subject, if it seems to lack one and makes a query so. */
static PaQuestion *
read_question (Reading *reading, const PaPart *part, GArray *tokens)
{
  g_autoptr (GArray) supplied = pa_clause_dup_tokens (pa_clause_of (tokens));
  PaClause subject = pa_clause_of (reading->subject);
  if (pa_sequel_repeat (supplied, pa_clause_of (reading->last_tokens))
      || pa_sequel_resolve (supplied, subject, reading->is_close)
      || pa_sequel_supply (supplied, subject, reading->is_close)) {
    g_autoptr (PaQuestion) question = read_tokens (reading, part, supplied);
    if (question->query)
      return g_steal_pointer (&question);
  }
  return read_tokens (reading, part, tokens);
}

static void
turn_to (Reading *reading, PaClause subject)
{
  if (subject.first == subject.end)
    return;
  keep_copy (&reading->subject, subject);
  reading->is_close = TRUE;
}

static void
read_part (Reading *reading, const PaPart *part)
{
  PaQuestion *last = pa_questions_get_last (reading->questions);
  turn_to (reading, part->remarked);
  PaQuestion *open = last ? last : reading->setting->open;
  if (open && !part->is_separate && !part->remarked.first
      && pa_sequel_amend (open, pa_clause_of (part->tokens), reading->setting->topic))
    return;
  g_autoptr (GPtrArray) choices = pa_part_new_choices (part);
  for (guint i = 0; i < choices->len; i++) {
    PaQuestion *question = read_question (reading, part, choices->pdata[i]);
    g_autoptr (GArray) subject = pa_sequel_new_subject (question, reading->setting->topic);
    if (i + 1 == choices->len)
      turn_to (reading, pa_clause_of (subject));
    if (i == 0 && last && pa_sequel_replaces (last, question))
      g_ptr_array_remove (reading->questions, last);
    pa_questions_add (reading->questions, question);
  }
}

/* Beside a part that is understood, one with nothing left over is only talk: "Can anyone help?". So
 * is one that the cues barely match. */
static void
drop_talk (GPtrArray *questions)
{
  gboolean has_clear = pa_questions_get_score (questions) >= PA_SCORE_CLEAR;
  for (guint i = questions->len; has_clear && i-- > 0;) {
    const PaQuestion *question = questions->pdata[i];
    if (question->score < PA_SCORE_CLEAR && !question->leftover)
      g_ptr_array_remove_index (questions, i);
  }
}

static void
read_as_one (Reading *reading, PaClause clause, PaSpan text)
{
  g_autoptr (GArray) tokens = pa_clause_dup_tokens (clause);
  PaPart part = { clause, text, text, tokens, { NULL, NULL }, FALSE };
  g_autoptr (PaQuestion) question = read_tokens (reading, &part, tokens);
  if (!pa_question_is_declined (question) || reading->questions->len == 0) {
    g_ptr_array_set_size (reading->questions, 0);
    g_ptr_array_add (reading->questions, g_steal_pointer (&question));
  }
}

static void
read_parts (Reading *reading, PaClause clause, PaSpan text)
{
  g_autoptr (GArray) parts = pa_parts_new (clause, text);
  for (guint i = 0; i < parts->len; i++)
    read_part (reading, &g_array_index (parts, PaPart, i));
  /* "It adds up to 130%?? Is gprof buggy?" has its cue across two parts. */
  if (parts->len != 1 && pa_questions_get_score (reading->questions) < PA_SCORE_CLEAR)
    read_as_one (reading, clause, text);
  drop_talk (reading->questions);
}

static gboolean
is_on_subject (const PaSetting *setting, PaClause clause, const char *text)
{
  return setting->is_in_post || pa_has (clause, PA_SLOTS_ANCHOR)
         || pa_term_find_in_text (setting->topic->analysis->rules, text,
                                  setting->topic->own->pdata[0]);
}

static GArray *
subject_new (const PaSetting *setting, const PaTokens *earlier)
{
  if (setting->previous)
    return pa_sequel_new_subject (setting->previous, setting->topic);
  PaClause clause = earlier ? pa_clause_of (earlier->tokens) : (PaClause){ NULL, NULL };
  PaClause name = { NULL, NULL };
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (token->slot == PA_SLOT_NAME && (token->mention.function || !name.first))
      name = (PaClause){ token, token + 1 };
  }
  return pa_clause_dup_tokens (name);
}

static void
read_all (Reading *reading, PaTokens *tokens, const char *text)
{
  PaClause all = pa_clause_of (tokens->tokens);
  gboolean is_anchored = is_on_subject (reading->setting, all, text);
  g_autofree char *asides =
      is_anchored ? NULL : pa_clause_dup_words (all, pa_span (text), PA_ANY (PA_SLOT_ASIDE));
  g_autofree char *unknown = NULL;
  /* "My kitchen tap has a leak, where do I start?" holds a question that could be answered. */
  if (is_anchored || pa_has (all, PA_SLOT_RESULT))
    pa_tokens_excuse_letters (tokens);
  else
    unknown = pa_clause_dup_words (all, pa_span (text), PA_ANY (PA_SLOT_UNKNOWN));
  pa_tokens_drop_fillers (tokens);
  reading->hearing =
      (PaHearing){ reading->setting->topic, pa_span (text), reading->setting->is_in_post, asides };
  if (!unknown && tokens->tokens->len <= MOST_TOKENS) {
    read_parts (reading, pa_clause_of (tokens->tokens), pa_span (text));
    return;
  }
  PaQuestion *question = question_new (reading, pa_span (text));
  g_autofree char *folded = pa_words_dup_folded (pa_span (text));
  pa_lexicon_collect (reading->setting->lexicon, folded, question->groups);
  pa_question_choose_profile (question, reading->setting->topic, FALSE);
  pa_question_decline (question, unknown);
  g_ptr_array_add (reading->questions, question);
}

static GPtrArray *
read_text (const PaSetting *setting, const char *text, PaTokens *tokens, const PaTokens *earlier)
{
  const PaQuery *previous = setting->previous ? setting->previous->query : NULL;
  Reading reading = { .setting = setting,
                      .questions = pa_question_array_new (),
                      .subject = subject_new (setting, earlier),
                      .is_close = previous && previous->changes->len > 0,
                      .last_tokens = g_array_new (FALSE, FALSE, sizeof (PaToken)) };
  read_all (&reading, tokens, text);
  g_array_unref (reading.subject);
  g_array_unref (reading.last_tokens);
  return reading.questions;
}

/* "f calls g", "g is called from f", "slower than f". */
static gboolean
is_related_to_name (PaClause clause, const PaToken *word)
{
  gboolean has_verb = pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED);
  return !pa_token_is_idle (word)
         && (pa_find_near (clause, word, 1, 1, PA_SLOT_CALL)
             || pa_find_near (clause, word, 0, 1, PA_SLOT_CALLED)
             || pa_find_near (clause, word, 1, 0, PA_SLOT_THAN)
             || (has_verb && pa_find_near (clause, word, 1, 0, PA_SLOT_AGENT, PA_SLOT_OBJECT)));
}

/* Whether WORD stands where a name would: in a list of names, in relation to one, or as all that
 * the question could be about. */
static gboolean
stands_as_name (PaClause clause, PaToken *word, guint n_names)
{
  PaClause names = pa_clause_get_names (clause, word);
  guint n_others = pa_count (clause, PA_SLOT_NAME, PA_SLOT_PROGRAM, PA_SLOT_WHICH)
                   - (pa_is (word, PA_SLOT_PROGRAM) ? 1 : 0);
  return names.end - names.first > 1 || (n_names > 1 && is_related_to_name (clause, word))
         || (word > clause.first && n_others == 0);
}

/* Whether an ordinary word of CLAUSE, which one of MENTIONS takes for a function of the user's, is
 * likely to be that. */
static gboolean
has_likely_name (const PaTopic *topic, PaClause clause, const GArray *mentions)
{
  PaToken *word = clause.first;
  for (guint i = 0; i < mentions->len; i++) {
    const PaMention *mention = &g_array_index (mentions, PaMention, i);
    while (word < clause.end && word->span.start < mention->span.start)
      word++;
    if (word < clause.end && word->span.end == mention->span.end && word->slot != PA_SLOT_NAME
        && mention->function
        && pa_study_is_users (pa_analysis_get_study (topic->analysis, mention->profile),
                              mention->function)
        && stands_as_name (clause, word, mentions->len))
      return TRUE;
  }
  return FALSE;
}

/* How well a text was understood: a query counts for more than an intent. */
static int
rate (const GPtrArray *questions)
{
  int sum = 0;
  for (guint i = 0; i < questions->len; i++) {
    const PaQuestion *question = questions->pdata[i];
    sum += question->query ? PA_SCORE_PARSED : MIN (question->score, PA_SCORE_PARSED - 1);
  }
  return sum;
}

static guint
count_declined (const GPtrArray *questions)
{
  guint count = 0;
  for (guint i = 0; i < questions->len; i++)
    count += pa_question_is_declined (questions->pdata[i]) ? 1 : 0;
  return count;
}

/* In "How often is compare called?" an ordinary word is a name, so that is tried too. */
GPtrArray *
pa_setting_read (const PaSetting *setting, const char *text)
{
  g_autoptr (PaTokens) earlier =
      setting->earlier ? pa_tokens_new (setting->topic, setting->lexicon, setting->earlier, FALSE)
                       : NULL;
  g_autoptr (PaTokens) tokens = pa_tokens_new (setting->topic, setting->lexicon, text, FALSE);
  g_autoptr (PaTokens) eager = pa_tokens_new (setting->topic, setting->lexicon, text, TRUE);
  gboolean is_likely =
      has_likely_name (setting->topic, pa_clause_of (tokens->tokens), eager->mentions);
  g_autoptr (GPtrArray) questions = read_text (setting, text, tokens, earlier);
  if (eager->mentions->len == tokens->mentions->len)
    return g_steal_pointer (&questions);
  g_autoptr (GPtrArray) others = read_text (setting, text, eager, earlier);
  gboolean is_better = is_likely ? rate (others) >= rate (questions)
                                 : count_declined (others) < count_declined (questions);
  return is_better ? g_steal_pointer (&others) : g_steal_pointer (&questions);
}

gboolean
pa_setting_supposes (const PaSetting *setting, const char *text)
{
  g_autoptr (PaTokens) tokens = pa_tokens_new (setting->topic, setting->lexicon, text, FALSE);
  PaClause clause = pa_clause_of (tokens->tokens);
  return pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_SERIAL)
         && pa_has (clause, PA_SLOT_MULTIPLE, PA_SLOT_SHARE, PA_SLOT_PARALLEL, PA_SLOT_SERIAL,
                    PA_SLOT_CORE_COUNT, PA_SLOT_REMOVE)
         && !pa_has (clause, PA_SLOT_UNKNOWN);
}
