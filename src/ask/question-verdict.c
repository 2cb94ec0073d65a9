/* A question is a query if that uses up its words. If words are left that ask why, the cues tell
 * what is to be explained. A word that neither can account for declines it. */
#include "ask/question-verdict.h"

#include "ask/question-intent.h"
#include "ask/question-parse.h"

enum {
  MOST_CHATTER = 24, /* bytes of unknown words that a query in a post may have */
  SURE = 9,          /* the score from which a cue can win against a query */
};

/* No advice takes account of these. */
#define CONDITIONS PA_SLOT_EXCEPT, PA_SLOT_CORE_COUNT, PA_SLOT_SERIAL
#define WORKED_OUT PA_SLOT_MOST, PA_SLOT_LEAST, PA_SLOT_RATIO, PA_SLOT_MULTIPLE

typedef struct {
  const PaHearing *hearing;
  PaQuestion *question;
  PaClause clause;
} Case;

#define dup_words(case_, ...) \
  pa_clause_dup_words ((case_)->clause, (case_)->hearing->text, PA_ANY (__VA_ARGS__))

void
pa_question_decline (PaQuestion *question, const char *leftover)
{
  question->intent = PA_INTENT_UNKNOWN;
  question->score = 0;
  question->leftover = g_strdup (leftover);
}

void
pa_question_accept (PaQuestion *question, PaQuery *query)
{
  question->query = query;
  question->intent = PA_INTENT_UNKNOWN;
  question->score = PA_SCORE_PARSED;
}

/* "Why is normalize missing?" has a plain word for a name, which no report can vouch for. */
static void
name_the_missing (PaQuestion *question, PaClause clause)
{
  PaToken *word = pa_find (clause, PA_SLOT_UNKNOWN);
  if (!word || question->mentions->len > 0 || pa_count (clause, PA_SLOT_UNKNOWN) > 1)
    return;
  gboolean is_missed = question->intent == PA_INTENT_MISSING_FUNCTION
                       && pa_has (clause, PA_SLOT_RESULT, PA_SLOT_PROFILER, PA_SLOT_FUNCTION);
  gboolean is_counted = pa_find_near (clause, word, 1, 0, PA_SLOT_OFTEN)
                        && pa_find_near (clause, word, 0, 1, PA_SLOT_CALLED);
  if (!is_missed && !is_counted)
    return;
  g_autofree char *written = pa_span_dup (word->span);
  if (g_str_is_ascii (written)) {
    pa_mentions_add_copy (question->mentions, &(PaMention){ .written = written });
    word->slot = PA_SLOT_CUE;
    question->intent = PA_INTENT_MISSING_FUNCTION;
    question->score = PA_SCORE_PARSED;
  }
}

/* Chooses the report, and gives each name its function there. FALSE where one has none. */
static gboolean
bind_names (const Case *heard)
{
  PaQuestion *question = heard->question;
  PaClause clause = heard->clause;
  gboolean are_all_bound = TRUE;
  gboolean had_none = question->mentions->len == 0;
  for (PaToken *token = clause.first; had_none && token < clause.end; token++) {
    if (token->slot == PA_SLOT_NAME && (token->mention.function || question->terms->len == 0))
      pa_mentions_add_new (question->mentions, &token->mention);
  }
  pa_question_choose_profile (question, heard->hearing->topic, pa_has (clause, PA_SLOT_MEMORY));
  for (PaToken *token = clause.first; token < clause.end; token++) {
    token->function = pa_mention_find_in (&token->mention, question->profile);
    are_all_bound &= token->slot != PA_SLOT_NAME || token->function;
  }
  return are_all_bound;
}

/* A query that narrows nothing down says less than the answer on a heap or on two runs. */
static gboolean
is_plain (const PaQuery *query)
{
  return query->operation <= PA_OPERATION_FIGURE && query->measure == PA_MEASURE_UNSTATED
         && query->count <= 1 && query->skip == 0 && query->cover == 0 && !query->is_ascending
         && !query->unit && query->except->len == 0 && query->limits->len == 0
         && query->functions->len == 0;
}

/* "How can f be cheaper?" has the words of a query, but none that only a query would have. */
static gboolean
is_vague (const PaQuery *query, PaClause clause)
{
  if (query->functions->len > 1 || query->operation >= PA_OPERATION_PATH
      || pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_OFTEN, PA_SLOT_TOP,
                 PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_PATH, PA_SLOT_PERCENT, PA_SLOT_FUNCTION,
                 PA_SLOT_SELF, PA_SLOT_PER_CALL, PA_SLOT_POSITION)
      || query->except->len > 0 || pa_has (clause, PA_SLOT_BOTTLENECK))
    return FALSE;
  return pa_has (clause, PA_SLOT_HOW)
         || !pa_has (clause, PA_SLOT_WHICH, PA_SLOT_WHAT, PA_SLOT_WHO, PA_SLOT_MOST,
                     PA_SLOT_MOST_OFTEN);
}

/* Both QUERY and the cues account for the words. */
static gboolean
yields_to_cue (const Case *heard, const PaQuery *query)
{
  PaClause clause = heard->clause;
  int score = heard->question->score;
  switch (heard->question->intent) {
  case PA_INTENT_MEMORY_PEAK:
  case PA_INTENT_IS_LEAK:
    return score >= PA_SCORE_CLEAR && is_plain (query) && query->resource != PA_RESOURCE_TIME;
  case PA_INTENT_COMPARE:
    return query->changes->len == 0
           && (score >= SURE
               || (score > PA_SCORE_CLEAR
                   && !pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_NAME, PA_SLOT_MOST)));
  case PA_INTENT_EXPLAIN_TERM:
    /* "What is extra-heap?", "Is Ir the same as cycles?" */
    return query->metric && (heard->question->profile->unit == PA_UNIT_BYTES || score > SURE)
           && query->set == PA_SET_RUN
           && !pa_has (clause, PA_SLOT_MEMORY, PA_SLOT_HOW_MANY, PA_SLOT_PEAK, PA_SLOT_PERCENT,
                       PA_SLOT_UNIT);
  case PA_INTENT_UNKNOWN:
    return score >= PA_SCORE_CLEAR; /* a cue that declines */
  default:
    return score >= SURE && is_vague (query, clause);
  }
}

static char *
dup_unmet_conditions (const Case *heard)
{
  PaClause clause = heard->clause;
  const PaToken *place = pa_find (clause, PA_SLOT_POSITION);
  /* "How much faster would -O2 be?" wants a figure that no report has. */
  if (pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_SPEEDUP)
      && pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_WITH))
    return dup_words (heard, CONDITIONS, PA_SLOT_SUPPOSE, PA_SLOT_CUE, PA_SLOT_MULTIPLE);
  if (heard->question->intent == PA_INTENT_MEMORY_PEAK && !heard->hearing->is_lenient
      && heard->question->budget == 0)
    return dup_words (heard, CONDITIONS, PA_SLOT_AVERAGE, PA_SLOT_NUMBER, PA_SLOT_NO, PA_SLOT_LEAST,
                      PA_SLOT_LAST, PA_SLOT_PER, PA_SLOT_POSITION);
  /* "Does optimising f give 2x?" and "What is next once f is 10x faster?" turn on their factor. */
  if (!heard->hearing->is_lenient && pa_has (clause, PA_SLOT_NAME)
      && pa_has (clause, PA_SLOT_MULTIPLE)
      && !pa_has (clause, PA_SLOT_WHY, PA_SLOT_HOW, PA_SLOTS_CALLS))
    return dup_words (heard, CONDITIONS, PA_SLOT_MULTIPLE);
  PaToken *after = pa_find (clause, PA_SLOT_AFTER);
  if (!heard->hearing->is_lenient && heard->question->intent == PA_INTENT_WHAT_TO_OPTIMIZE && after
      && pa_find_near (clause, after, 0, 1, PA_SLOT_NAME))
    return pa_span_dup (after->span);
  /* "What should I not optimise?" */
  const PaToken *aim = pa_find (clause, PA_SLOT_IMPROVE, PA_SLOT_WORTH, PA_SLOT_BOTTLENECK);
  if (aim && pa_find_near (clause, aim, 3, 2, PA_SLOT_NO, PA_SLOT_LEAST, PA_SLOT_LAST))
    return dup_words (heard, PA_SLOT_NO, PA_SLOT_LEAST, PA_SLOT_LAST);
  if (place && place->value > 1 && !pa_has (clause, PA_SLOT_WHY))
    return pa_span_dup (place->span);
  return dup_words (heard, CONDITIONS);
}

/* A bare "what is" holds for any question, and explains nothing that is picked or worked out: "What
 * is the smallest snapshot?", "What is the time of f divided by its calls?". */
static char *
dup_beyond_meaning (const Case *heard)
{
  PaClause clause = heard->clause;
  if (heard->question->intent == PA_INTENT_EXPLAIN_SYMBOL
      && heard->question->score <= PA_SCORE_CLEAR + 1)
    return dup_words (heard, WORKED_OUT, PA_SLOT_CUE, PA_SLOT_PER_CALL, PA_SLOT_AVERAGE,
                      PA_SLOT_EXCEPT, PA_SLOT_WITHOUT);
  if (heard->question->intent == PA_INTENT_EXPLAIN_SYMBOL
      || pa_has (clause, PA_SLOT_MEAN, PA_SLOT_WHY))
    return NULL;
  return pa_has (clause, PA_SLOT_COLUMN) ? dup_words (heard, WORKED_OUT)
                                         : dup_words (heard, WORKED_OUT, PA_SLOT_POSITION);
}

/* The words that the answer to the cue would pass over, or NULL. */
static char *
dup_unexplained (const Case *heard)
{
  const PaQuestion *question = heard->question;
  PaClause clause = heard->clause;
  gboolean is_advice =
      question->intent == PA_INTENT_WHAT_TO_OPTIMIZE || question->intent == PA_INTENT_MEMORY_PEAK;
  gboolean picks = pa_has (clause, PA_SLOT_WHICH) && !pa_has (clause, PA_SLOT_WHY);
  if (heard->hearing->is_lenient)
    return is_advice ? dup_unmet_conditions (heard) : NULL;
  if (pa_has (clause, PA_SLOT_UNKNOWN))
    return dup_words (heard, PA_SLOT_UNKNOWN);
  /* "Does self exclude the callees?" leaves nothing out. */
  if ((question->intent == PA_INTENT_EXPLAIN_TERM || question->intent == PA_INTENT_PERCENT_SUM)
      && pa_has (clause, PA_SLOT_EXCEPT)
      && !pa_has (clause, PA_SLOT_CALLEE, PA_SLOT_WHY, PA_SLOT_MEAN, PA_SLOT_SELF))
    return dup_words (heard, PA_SLOT_EXCEPT);
  switch (question->intent) {
  case PA_INTENT_EXPLAIN_SYMBOL:
  case PA_INTENT_EXPLAIN_TERM:
    return dup_beyond_meaning (heard);
  case PA_INTENT_TRUST:
  case PA_INTENT_MISSING_FUNCTION:
    /* A ranking with a negation in it misses no function. */
    return picks && question->mentions->len == 0
               ? dup_words (heard, PA_SLOT_MOST, PA_SLOT_MOST_OFTEN, PA_SLOT_LEAST)
               : NULL;
  case PA_INTENT_IS_LEAK:
    /* Its answer has the whole curve, and no stretch of it. */
    return pa_has (clause, PA_SLOT_HOW_MANY) ? dup_words (heard, PA_SLOT_NUMBER) : NULL;
  case PA_INTENT_COMPARE:
    /* Only a second run makes it sure. */
    return question->score < SURE ? dup_unmet_conditions (heard) : NULL;
  default:
    return is_advice ? dup_unmet_conditions (heard) : NULL;
  }
}

/* Whether the cues may have the question. QUERY is what its words came to, or NULL. */
static gboolean
has_cue (const Case *heard, const PaQuery *query)
{
  PaClause clause = heard->clause;
  const PaQuestion *question = heard->question;
  gboolean explains =
      question->intent == PA_INTENT_EXPLAIN_TERM || question->intent == PA_INTENT_EXPLAIN_SYMBOL;
  gboolean asks_why = pa_has (clause, PA_SLOT_WHY);
  if (question->score < PA_SCORE_CLEAR)
    return question->score >= PA_SCORE_WEAK && (!query || (asks_why && explains))
           && !heard->hearing->asides
           && (heard->hearing->is_lenient
               || !pa_has (clause, PA_SLOT_RECURSIVE, PA_SLOT_PARALLEL, PA_SLOT_PATH, PA_SLOT_CALL,
                           PA_SLOT_RANK, PA_SLOT_MULTIPLE));
  if (asks_why || pa_has (clause, PA_SLOT_MEAN))
    return TRUE;
  /* A figure is wanted, or what "runs first": no one word makes that a plea for advice. */
  gboolean wants_fact =
      (query && pa_has (clause, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG, PA_SLOT_OFTEN))
      || (pa_has (clause, PA_SLOT_POSITION, PA_SLOT_LAST)
          && pa_has (clause, PA_SLOT_CALL, PA_SLOT_CALLED, PA_SLOT_RAN)
          && question->intent != PA_INTENT_COMPARE);
  if (wants_fact && question->score < SURE)
    return FALSE;
  /* A query that fails still has words of terms, as "speedup" and "children" are. */
  if (query && query->changes->len > 0 && pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_HOW_MANY)
      && pa_has (clause, PA_SLOTS_AMOUNT, PA_SLOT_CORE_COUNT))
    return FALSE;
  gboolean supposes = pa_has (clause, PA_SLOT_SUPPOSE, PA_SLOT_SPEEDUP, PA_SLOT_PARALLEL)
                      && pa_has (clause, PA_SLOT_MULTIPLE, PA_SLOT_CORE_COUNT, PA_SLOT_NAME);
  gboolean ranks = query && pa_has (clause, PA_SLOT_FUNCTION, PA_SLOT_TOP)
                   && pa_has (clause, PA_SLOTS_ORDER, PA_SLOT_AVERAGE);
  gboolean measures = (pa_has (clause, PA_SLOT_PERCENT, PA_SLOT_HOW_MANY, PA_SLOT_HOW_LONG)
                       && pa_has (clause, PA_SLOT_CONSUME))
                      || (pa_has (clause, PA_SLOT_SHARE) && pa_has (clause, PA_SLOT_PROGRAM)
                          && !pa_has (clause, PA_SLOT_NAME));
  gboolean denies = query && pa_has (clause, PA_SLOT_NO) && pa_has (clause, PA_SLOTS_SEEKING)
                    && pa_has (clause, PA_SLOT_FUNCTION) && question->score < SURE;
  return !explains || !(supposes || ranks || measures || denies);
}

/* "Which function in my ledger importer is slowest?" */
static gboolean
is_chatter (const Case *heard, const char *leftover)
{
  g_autofree char *unknown = dup_words (heard, PA_SLOT_UNKNOWN, PA_SLOT_CUE);
  return heard->hearing->is_lenient && pa_has (heard->clause, PA_SLOTS_ANCHOR)
         && g_strcmp0 (unknown, leftover) == 0 && strlen (leftover) <= MOST_CHATTER;
}

/* Every name is in the report. */
static void
decide_bound (const Case *heard)
{
  const PaHearing *hearing = heard->hearing;
  PaQuestion *question = heard->question;
  g_autofree char *unexplained = dup_unexplained (heard);
  g_autofree char *unknown = dup_words (heard, PA_SLOT_UNKNOWN);
  g_autoptr (PaQuery) query = pa_query_new_parsed (
      heard->clause, pa_analysis_get_study (hearing->topic->analysis, question->profile));
  g_autofree char *leftover = hearing->asides
                                  ? g_strdup (hearing->asides)
                                  : pa_clause_dup_leftover (heard->clause, hearing->text);
  gboolean is_explained = !unexplained && has_cue (heard, query);
  gboolean is_whole = query && (!leftover || (!is_explained && is_chatter (heard, leftover)));
  if (is_whole && !yields_to_cue (heard, query)) {
    pa_question_accept (question, g_steal_pointer (&query));
  } else if (!is_explained && !is_whole) {
    pa_question_decline (question, unknown ? unknown : query ? leftover : unexplained);
    /* With a strange word and none for a function, nothing may be near. */
    if (!unknown || pa_has (heard->clause, PA_SLOT_NAME, PA_SLOT_FUNCTION))
      question->nearest = g_steal_pointer (&query);
  }
}

/* Whatever else is asked of a function that is not there, the answer is why it is not. */
static void
decide_unbound (const Case *heard)
{
  PaQuestion *question = heard->question;
  g_autofree char *unexplained = dup_unexplained (heard);
  gboolean wants_figure =
      (question->intent == PA_INTENT_COMPARE && pa_has (heard->clause, PA_SLOT_SUPPOSE))
      || (question->intent == PA_INTENT_EXPLAIN_SYMBOL
          && pa_has (heard->clause, PA_SLOT_OFTEN, PA_SLOT_COUNT)
          && !pa_has (heard->clause, PA_SLOT_MEAN));
  if (question->score >= PA_SCORE_CLEAR && !unexplained && !wants_figure && has_cue (heard, NULL))
    return;
  if (question->mentions->len > 0 && !pa_has (heard->clause, PA_SLOT_UNKNOWN)) {
    question->intent = PA_INTENT_MISSING_FUNCTION;
    question->score = PA_SCORE_CLEAR;
  } else if (unexplained || !has_cue (heard, NULL)) {
    pa_question_decline (question, unexplained);
  }
}

void
pa_question_decide (PaQuestion *question, const PaHearing *hearing, PaClause clause)
{
  const Case heard = { hearing, question, clause };
  name_the_missing (question, clause);
  if (bind_names (&heard))
    decide_bound (&heard);
  else
    decide_unbound (&heard);
}
