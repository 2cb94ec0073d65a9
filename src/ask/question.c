/* A question's life: made, put to one of the reports, and merged with its like. */
#include "ask/question.h"

#include "base/text.h"

PaQuestion *
pa_question_new (const PaTopic *topic, const char *language, PaSpan text)
{
  PaQuestion *question = g_new0 (PaQuestion, 1);
  question->text = pa_span_dup (pa_span_strip (text));
  question->language = language;
  question->profiles = g_ptr_array_ref (topic->profiles);
  question->groups = g_hash_table_new (g_str_hash, g_str_equal);
  question->mentions = pa_mentions_new ();
  question->functions = g_ptr_array_new ();
  question->terms = g_ptr_array_new ();
  return question;
}

void
pa_question_free (PaQuestion *question)
{
  g_free (question->text);
  g_clear_pointer (&question->query, pa_query_free);
  g_free (question->leftover);
  g_clear_pointer (&question->nearest, pa_query_free);
  g_ptr_array_unref (question->profiles);
  g_hash_table_unref (question->groups);
  g_array_unref (question->mentions);
  g_ptr_array_unref (question->functions);
  g_ptr_array_unref (question->terms);
  g_free (question);
}

GPtrArray *
pa_question_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)pa_question_free);
}

gboolean
pa_question_is_declined (const PaQuestion *question)
{
  return !question->query && question->intent == PA_INTENT_UNKNOWN;
}

/* In order: it measures what is asked about, it has the functions, it is no earlier run, and its
 * times can be trusted. */
static guint
rate_profile (const PaTopic *topic, const PaQuestion *question, const PaProfile *profile,
              gboolean wants_heap)
{
  const PaStudy *study = pa_analysis_get_study (topic->analysis, profile);
  gboolean wants_zero = question->intent == PA_INTENT_WHY_ZERO_TIME;
  gboolean is_void = (pa_study_get_voided (study) & PA_TRUST_TIME) != 0;
  guint rating = (profile->unit == PA_UNIT_BYTES) == wants_heap ? 1000 : 0;
  for (guint i = 0; i < question->mentions->len; i++)
    rating +=
        pa_mention_find_in (&g_array_index (question->mentions, PaMention, i), profile) ? 8 : 0;
  rating += is_void == wants_zero ? (wants_zero ? 4 : 1) : 0;
  return rating + (pa_study_is_earlier (study) ? 0 : 2);
}

void
pa_question_choose_profile (PaQuestion *question, const PaTopic *topic, gboolean wants_heap)
{
  guint best = 0;
  wants_heap |= question->intent == PA_INTENT_MEMORY_PEAK || question->intent == PA_INTENT_IS_LEAK;
  for (guint i = 0; i < topic->own->len; i++) {
    guint rating = rate_profile (topic, question, topic->own->pdata[i], wants_heap);
    if (i == 0 || rating > best) {
      best = rating;
      question->profile = topic->own->pdata[i];
    }
  }
  g_ptr_array_set_size (question->functions, 0);
  for (guint i = 0; i < question->mentions->len; i++) {
    const PaFunction *function =
        pa_mention_find_in (&g_array_index (question->mentions, PaMention, i), question->profile);
    if (function && !g_ptr_array_find (question->functions, function, NULL))
      g_ptr_array_add (question->functions, (gpointer)function);
  }
}

static gboolean
holds_all (GPtrArray *items, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++) {
    if (!g_ptr_array_find (items, others->pdata[i], NULL))
      return FALSE;
  }
  return TRUE;
}

/* Whether the answer to EARLIER can say all that one to LATER would. */
static gboolean
covers (gconstpointer earlier, gconstpointer later)
{
  const PaQuestion *a = earlier;
  const PaQuestion *b = later;
  if (a->query || b->query || a->intent != b->intent || a->intent == PA_INTENT_UNKNOWN)
    return FALSE;
  return a->intent == PA_INTENT_MISSING_FUNCTION || a->intent == PA_INTENT_EXPLAIN_TERM
         || holds_all (a->functions, b->functions);
}

static void
merge (PaQuestion *question, const PaQuestion *other)
{
  if (!strstr (question->text, other->text)) {
    g_autofree char *text = question->text;
    GString *joined = g_string_new (text);
    pa_text_append_sentence (joined, other->text);
    question->text = g_string_free (joined, FALSE);
  }
  question->budget = MAX (question->budget, other->budget);
  for (guint i = 0; i < other->mentions->len; i++)
    pa_mentions_add_new (question->mentions, &g_array_index (other->mentions, PaMention, i));
  for (guint i = 0; i < other->terms->len; i++) {
    if (!g_ptr_array_find (question->terms, other->terms->pdata[i], NULL))
      g_ptr_array_add (question->terms, other->terms->pdata[i]);
  }
}

void
pa_questions_add (GPtrArray *questions, PaQuestion *question)
{
  guint index = 0;
  if (g_ptr_array_find_with_equal_func (questions, question, covers, &index)) {
    merge (questions->pdata[index], question);
    pa_question_free (question);
  } else {
    g_ptr_array_add (questions, question);
  }
}

PaQuestion *
pa_questions_get_last (const GPtrArray *questions)
{
  return questions->len > 0 ? questions->pdata[questions->len - 1] : NULL;
}

int
pa_questions_get_score (const GPtrArray *questions)
{
  int score = 0;
  for (guint i = 0; i < questions->len; i++)
    score = MAX (score, ((const PaQuestion *)questions->pdata[i])->score);
  return score;
}
