/* Properties of the question and its query. */
#include "ask/answer-draft.h"
#include "ask/answer-facts.h"
#include "ask/answer-figures.h"
#include "ask/answer-options.h"
#include "ask/question-intent.h"

static const PaDraft *
get_draft (const PaCall *call)
{
  return call->context;
}

static const PaQuery *
get_query (const PaCall *call)
{
  return get_draft (call)->asking.query;
}

/* Of an enum, as the property's words. */
static PaValue
read_word (const PaCall *call, gconstpointer owner)
{
  guint index = G_STRUCT_MEMBER (const guint, owner, call->property->detail);
  return pa_value_object (NULL, call->property->get_words ()[index]);
}

static PaValue
read_field (const PaCall *call, gconstpointer owner)
{
  PaCall inner = *call;
  inner.self.object = owner;
  if (call->property->get_words)
    return read_word (call, owner);
  return call->property->type == PA_TYPE_TRUTH ? pa_property_get_flag (&inner)
                                               : pa_property_get_field (&inner);
}

static PaValue
get_query_field (const PaCall *call)
{
  return read_field (call, get_query (call));
}

static PaValue
get_question_field (const PaCall *call)
{
  return read_field (call, get_draft (call)->question);
}

static PaValue
get_own_field (const PaCall *call)
{
  return read_field (call, call->self.object);
}

static PaValue
get_whole_number (const PaCall *call)
{
  return pa_value_number (G_STRUCT_MEMBER (const guint, get_query (call), call->property->detail));
}

static PaValue
get_intent (const PaCall *call)
{
  return pa_value_object (NULL, pa_intent_get_name (get_draft (call)->question->intent));
}

static PaValue
get_has_words (const PaCall *call)
{
  return pa_value_truth (pa_question_matches (get_draft (call)->question, call->argument.text));
}

static PaValue
get_measure (const PaCall *call)
{
  const PaTally *tally = get_draft (call)->tally;
  return pa_value_object (NULL, tally ? pa_answer_get_measures ()[tally->measure] : NULL);
}

static PaValue
get_wanted (const PaCall *call)
{
  const PaQuery *query = get_query (call);
  GPtrArray *words = g_ptr_array_new ();
  if (query->measure != PA_MEASURE_UNSTATED || query->also == 0
      || query->operation != PA_OPERATION_FIGURE || query->also & 1u << PA_MEASURE_UNSTATED)
    g_ptr_array_add (words, (gpointer)pa_answer_get_measures ()[query->measure]);
  for (guint i = 0; i < PA_N_MEASURES; i++) {
    if (query->also & 1u << i && i != query->measure)
      g_ptr_array_add (words, (gpointer)pa_answer_get_measures ()[i]);
  }
  return pa_call_give_list (call, words);
}

static PaValue
get_keeps (const PaCall *call)
{
  return pa_value_truth ((get_query (call)->owners & call->property->detail) != 0);
}

static PaValue
give_elements (const PaCall *call, GArray *array)
{
  GPtrArray *objects = g_ptr_array_new ();
  for (gsize i = 0; array && i < array->len; i++)
    g_ptr_array_add (objects, array->data + i * g_array_get_element_size (array));
  return pa_call_give_list (call, objects);
}

static PaValue
get_limits (const PaCall *call)
{
  return give_elements (call, get_query (call)->limits);
}

static PaValue
get_mentions (const PaCall *call)
{
  return give_elements (call, get_draft (call)->question->mentions);
}

static PaValue
get_profiles (const PaCall *call)
{
  const GPtrArray *profiles = get_draft (call)->question->profiles;
  PaListBuilder list = { 0 };
  for (guint i = 0; profiles && i < profiles->len; i++) {
    PaStudy *study = pa_analysis_get_study (get_draft (call)->analysis, profiles->pdata[i]);
    pa_list_builder_add (&list, pa_value_object (study, profiles->pdata[i]), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_pairs (const PaCall *call)
{
  const PaDraft *draft = get_draft (call);
  const GPtrArray *comparisons = g_hash_table_lookup (draft->comparisons, call->profile->input);
  PaListBuilder list = { 0 };
  for (guint i = 0; comparisons && i < comparisons->len; i++) {
    const PaComparison *comparison = comparisons->pdata[i];
    const PaVerdict *verdict = pa_analysis_get_verdict (draft->analysis, comparison);
    pa_list_builder_add (&list, pa_value_object (comparison->after_study, verdict), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_report (const PaCall *call)
{
  const PaInput *input = call->profile->input;
  if (get_draft (call)->analysis->profiles->len == 1)
    return pa_value_unknown ();
  return pa_call_give_text (
      call, g_strdup_printf ("%s:%zu", pa_input_get_name (input),
                             pa_input_get_line_number (input, call->profile->first)));
}

/* A path or an argument would get past the masking once it is split into words. */
static PaValue
get_leftover (const PaCall *call)
{
  const PaQuestion *question = get_draft (call)->question;
  return pa_value_object (NULL, strpbrk (question->text, "/\\=") ? NULL : question->leftover);
}

static PaValue
get_option (const PaCall *call)
{
  const PaQuestion *question = get_draft (call)->question;
  return pa_call_give_text (
      call, pa_query_dup_option (question->nearest ? question->nearest : get_query (call)));
}

static PaValue
get_has_named (const PaCall *call)
{
  return pa_value_truth (
      g_ptr_array_find (get_draft (call)->answer->related, call->argument.function, NULL));
}

static PaValue
get_first_quoted (const PaCall *call)
{
  const GArray *quoted = get_draft (call)->answer->quoted;
  for (guint i = 0; i < quoted->len; i++) {
    const PaCitation *citation = &g_array_index (quoted, PaCitation, i);
    if (citation->report == call->profile)
      return pa_value_line (call->study, citation->place);
  }
  return pa_value_unknown ();
}

static char *
dup_quantity (const PaCall *call, PaQuantity quantity)
{
  static const PaType types[] = { PA_TYPE_NUMBER, PA_TYPE_SHARE, PA_TYPE_SECONDS, PA_TYPE_BYTES };
  return pa_draft_dup_figure (call->context, call->profile, types[quantity.kind], quantity.value);
}

static PaValue
get_test (const PaCall *call)
{
  static const char *const signs[] = { ">", "≥", "=", "≤", "<" };
  const PaLimit *limit = call->self.object;
  g_autofree char *amount = dup_quantity (call, limit->amount);
  return pa_call_give_text (call, g_strdup_printf ("%s %s", signs[limit->test], amount));
}

static PaValue
get_mentioned (const PaCall *call)
{
  const PaMention *mention = call->self.object;
  if (!mention->function)
    return pa_value_unknown ();
  PaStudy *study = pa_analysis_get_study (get_draft (call)->analysis, mention->profile);
  return pa_value_object (study, call->property->type == PA_TYPE_PROFILE
                                     ? (gconstpointer)mention->profile
                                     : mention->function);
}

PA_DEFINE_WORDS (get_operations, "list", "figure", "count", "sum", "compare", "difference", "ratio",
                 "path", "tree", "show", "what-if", "needed", "notation")
PA_DEFINE_WORDS (get_sets, "functions", "named", "run", "callers", "callees", "recursive", "leaves",
                 "libraries", "owners", "sites", "threads", "lines", "counters")
PA_DEFINE_WORDS (get_resources, "any", "time", "memory")

#define Q PA_TYPE_QUESTION
#define NUMBER PA_TYPE_NUMBER
#define TEXT PA_TYPE_TEXT
#define TRUTH PA_TYPE_TRUTH
#define FUNCTIONS PA_LIST_OF (PA_TYPE_FUNCTION)
#define QUERY(member) .get = get_query_field, .detail = G_STRUCT_OFFSET (PaQuery, member)
#define WHOLE(member) .get = get_whole_number, .detail = G_STRUCT_OFFSET (PaQuery, member)
#define QUESTION(member) .get = get_question_field, .detail = G_STRUCT_OFFSET (PaQuestion, member)
#define MEASURES .get_words = pa_answer_get_measures

/* Those without a description are as in study/query.h, question.h and answer-draft.h. */
const PaProperty pa_answer_question_facts[] = {
  { Q, "operation", TEXT, QUERY (operation), .get_words = get_operations },
  { Q, "set", TEXT, QUERY (set), .get_words = get_sets },
  { Q, "functions", FUNCTIONS, QUERY (functions) },
  { Q, "except", FUNCTIONS, QUERY (except) },
  { Q, "skips_setup", TRUTH, QUERY (skips_setup) },
  { Q, "limits", PA_LIST_OF (PA_TYPE_LIMIT), .get = get_limits },
  { Q, "keeps_user", TRUTH, .get = get_keeps, .detail = PA_OWNER_USER },
  { Q, "keeps_libraries", TRUTH, .get = get_keeps, .detail = PA_OWNER_LIBRARY },
  { Q, "keeps_kernel", TRUTH, .get = get_keeps, .detail = PA_OWNER_KERNEL },
  { Q, "library", TEXT, QUERY (library) },
  { Q, "stated", TEXT, "the measure that it names", QUERY (measure), MEASURES },
  { Q, "measure", TEXT, "that, or the usual one", .get = get_measure, MEASURES },
  { Q, "wanted", PA_LIST_OF (TEXT), "all measures that it names", .get = get_wanted },
  { Q, "resource", TEXT, QUERY (resource), .get_words = get_resources },
  { Q, "metric", TEXT, QUERY (metric) },
  { Q, "unit", TEXT, QUERY (unit) },
  { Q, "is_ascending", TRUTH, QUERY (is_ascending) },
  { Q, "skip", NUMBER, WHOLE (skip) },
  { Q, "count", NUMBER, WHOLE (count) },
  { Q, "cover", PA_TYPE_SHARE, QUERY (cover) },
  { Q, "cores", NUMBER, "unknown for any number", QUERY (cores) },
  { Q, "line", NUMBER, WHOLE (line) },
  { Q, "notation", TEXT, QUERY (notation) },
  { Q, "is_blank", TRUTH, QUERY (is_blank) },

  { Q, "intent", TEXT, .get = get_intent },
  { Q, "leftover", TEXT, .get = get_leftover },
  { Q, "option", TEXT, "the nearest one to a declined question", .get = get_option },
  { Q, "budget", PA_TYPE_BYTES, QUESTION (budget) },
  { Q, "has_words", TRUTH, "as a cue's <match> asks", .get = get_has_words, .argument = TEXT },
  { Q, "terms", PA_LIST_OF (PA_TYPE_TERM), QUESTION (terms) },
  { Q, "mentions", PA_LIST_OF (PA_TYPE_MENTION), .get = get_mentions },
  { Q, "profiles", PA_LIST_OF (PA_TYPE_PROFILE), .get = get_profiles },
  { Q, "pairs", PA_LIST_OF (PA_TYPE_PAIR), "whose later run is in its input", .get = get_pairs },
  { Q, "report", TEXT, "its file and line, where there are several", .get = get_report },

  { Q, "has_query", TRUTH, PA_FLAG (PaDraft, has_query) },
  { Q, "is_guess", TRUTH, PA_FLAG (PaDraft, is_guess) },
  { Q, "is_option", TRUTH, PA_FLAG (PaDraft, is_option) },
  { Q, "quotes_findings", TRUTH, PA_FLAG (PaDraft, quotes_findings) },
  { Q, "has_shares", TRUTH, PA_FLAG (PaDraft, has_shares) },
  { Q, "quoted", PA_TYPE_LINE, "the first of its report so far", .get = get_first_quoted },
  { Q, "has_named", TRUTH, "the answer names the function so far", .get = get_has_named,
    .argument = PA_TYPE_FUNCTION },

  { PA_TYPE_LIMIT, "measure", TEXT, .get = get_own_field,
    .detail = G_STRUCT_OFFSET (PaLimit, measure), MEASURES },
  { PA_TYPE_LIMIT, "test", TEXT, "\"> 5%\"", .get = get_test },
  { PA_TYPE_MENTION, "written", TEXT, PA_FIELD (PaMention, written) },
  { PA_TYPE_MENTION, "function", PA_TYPE_FUNCTION, .get = get_mentioned },
  { PA_TYPE_MENTION, "profile", PA_TYPE_PROFILE, .get = get_mentioned },
  { 0 },
};
