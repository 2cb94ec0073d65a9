/* Has each question answered, in its own language and in the reader's. */
#include "ask/answer.h"

#include "ask/answer-query.h"
#include "ask/answer-run.h"
#include "ask/answer-script.h"
#include "ask/question-post.h"
#include "base/i18n.h"
#include "study/query-gain.h"

static void
answer_free (PaAnswer *answer)
{
  g_free (answer->question);
  g_ptr_array_unref (answer->related);
  pa_response_free (answer->response);
  g_clear_pointer (&answer->translation, pa_response_free);
  g_array_unref (answer->citations);
  g_array_unref (answer->quoted);
  g_free (answer);
}

/* Replaces the answer's functions and citations. */
static PaResponse *
write_part (PaDraft draft, const char *id, const char *separator)
{
  g_ptr_array_set_size (draft.answer->related, 0);
  g_array_set_size (draft.answer->citations, 0);
  g_array_set_size (draft.answer->quoted, 0);
  draft.separator = separator;
  draft.response = pa_response_new ();
  pa_draft_write (&draft, id);
  pa_response_finish (draft.response);
  return draft.response;
}

static PaResponse *
write_response (const PaDraft *draft)
{
  /* Translators: separates the parts of a question as it was understood. */
  g_autoptr (PaResponse) reading = write_part (*draft, "understood", _ ("; "));
  PaResponse *response = write_part (*draft, "main", NULL);
  if (*reading->text) {
    response->understood = g_steal_pointer (&reading->text);
    response->heading = g_strdup_printf (_ ("Understood as: %s"), response->understood);
  }
  return response;
}

static void
write_responses (PaDraft *draft)
{
  PaAnswer *answer = draft->answer;
  const PaLanguage *asker = pa_language_find (answer->language);
  const PaLanguage *reader = pa_language_get_current ();
  gboolean is_bilingual = asker && asker != reader;
  draft->quotes_findings = !is_bilingual && pa_language_is_complete (reader);
  pa_language_set_current (is_bilingual ? asker : reader);
  answer->response = write_response (draft);
  pa_language_set_current (reader);
  if (is_bilingual)
    answer->translation = write_response (draft);
  if (answer->translation && g_str_equal (answer->translation->text, answer->response->text))
    g_clear_pointer (&answer->translation, pa_response_free);
}

static PaAnswer *
answer_new (PaDraft draft, const PaQuestion *question)
{
  PaAnswer *answer = draft.answer = g_new0 (PaAnswer, 1);
  answer->question = g_strdup (question->text);
  answer->language = question->language;
  answer->related = g_ptr_array_new ();
  answer->citations = pa_citations_new ();
  answer->quoted = pa_citations_new ();

  g_autoptr (PaArena) arena = pa_arena_new ();
  g_autoptr (GPtrArray) gains = g_ptr_array_new_with_free_func ((GDestroyNotify)pa_gain_free);
  draft.asking.arena = arena;
  draft.gains = gains;
  draft.question = question;
  draft.asking.study = pa_analysis_get_study (draft.analysis, question->profile);
  g_autoptr (PaQuery) query = pa_draft_dup_query (&draft);
  answer->profile = pa_study_get_profile (draft.asking.study);
  draft.asking.query = query;
  draft.asking.setup = pa_draft_read (&draft, "main", "setup", PA_TYPE_GROUP).group;
  draft.asking.wrappers = pa_draft_read (&draft, "main", "wrappers", PA_TYPE_GROUP).group;
  g_autoptr (PaTally) tally = draft.has_query ? pa_tally_new (&draft.asking) : NULL;
  draft.tally = tally;

  const char *intent = pa_draft_read (&draft, "main", "intent", PA_TYPE_TEXT).text;
  answer->intent = g_intern_string (intent ? intent : pa_intent_get_name (question->intent));
  write_responses (&draft);
  answer->subject = answer->related->len > 0 ? g_ptr_array_steal_index (answer->related, 0) : NULL;
  return answer;
}

static guint
hash_answer (gconstpointer data)
{
  const PaAnswer *answer = data;
  return g_direct_hash (answer->profile) ^ g_str_hash (answer->question);
}

static gboolean
is_same (gconstpointer a, gconstpointer b)
{
  const PaAnswer *first = a;
  const PaAnswer *second = b;
  return first->profile == second->profile
         && g_str_equal (first->response->text, second->response->text)
         && g_str_equal (first->question, second->question);
}

static gconstpointer
get_profile (gconstpointer finding)
{
  return ((const PaFinding *)finding)->profile;
}

static gconstpointer
get_later_input (gconstpointer comparison)
{
  return ((const PaComparison *)comparison)->after->input;
}

static GHashTable *
group_by (const GPtrArray *items, gconstpointer (*get_key) (gconstpointer item))
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < items->len; i++) {
    gconstpointer key = get_key (items->pdata[i]);
    if (!g_hash_table_contains (groups, key))
      g_hash_table_insert (groups, (gpointer)key, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (groups, key), items->pdata[i]);
  }
  return groups;
}

static void
answer_options (PaDraft blank, const GPtrArray *queries, GPtrArray *answers)
{
  blank.is_option = TRUE;
  for (guint i = 0; i < queries->len; i++) {
    const PaOptionQuery *asked = queries->pdata[i];
    PaQuestion question = { .text = asked->text,
                            .language = pa_language_get_code (pa_language_get_current ()),
                            .query = asked->query,
                            .profile = asked->profile };
    g_ptr_array_add (answers, answer_new (blank, &question));
  }
}

static void
answer_questions (PaDraft blank, const GPtrArray *questions, GPtrArray *answers)
{
  g_autoptr (GHashTable) given = g_hash_table_new (hash_answer, is_same);
  for (guint i = 0; i < questions->len; i++) {
    PaAnswer *answer = answer_new (blank, questions->pdata[i]);
    if (g_hash_table_contains (given, answer)) {
      answer_free (answer);
    } else {
      g_hash_table_add (given, answer);
      g_ptr_array_add (answers, answer);
    }
  }
}

GPtrArray *
pa_answers_new (const PaAnalysis *analysis, const GPtrArray *asked, const PaQueryOptions *options,
                GError **error)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func ((GDestroyNotify)answer_free);
  g_autoptr (GPtrArray) questions = pa_questions_new (analysis, asked);
  g_autoptr (GPtrArray) queries =
      pa_query_options_read (options ? options : &(PaQueryOptions){ 0 }, analysis, error);
  if (!queries || queries->len + questions->len == 0)
    return queries ? g_steal_pointer (&answers) : NULL;
  g_autoptr (PaScript) script = pa_script_new (analysis->rules);
  g_autoptr (GHashTable) findings = group_by (analysis->findings, get_profile);
  g_autoptr (GHashTable) comparisons = group_by (analysis->comparisons, get_later_input);
  PaDraft blank = {
    .analysis = analysis, .findings = findings, .comparisons = comparisons, .script = script
  };
  answer_options (blank, queries, answers);
  answer_questions (blank, questions, answers);
  return pa_script_finish (script, error) ? g_steal_pointer (&answers) : NULL;
}

gboolean
pa_answers_check (const PaRuleSet *rules, GError **error)
{
  return pa_script_check (rules, error);
}
