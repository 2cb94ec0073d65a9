/* Properties with which a rule goes through the pieces of all costly code, and judges each: how
 * long a loop is, how it goes through its items, and where a value comes from. */
#include "lang/facts/code-getters.h"
#include "source/amount.h"
#include "source/flow.h"
#include "source/walk.h"
#include "study/bodies.h"

static const PaProperty *
find_row (const PaProperty *table, PaType owner, const char *name)
{
  while (table->name && !(table->owner == owner && g_str_equal (table->name, name)))
    table++;
  return table->name ? table : NULL;
}

/* Joins the lists that the property of the same name gives for each piece of code. */
static PaValue
join_each (const PaCall *call, PaValue codes)
{
  PaListBuilder list = { 0 };
  PaCall inner = *call;
  inner.property = find_row (pa_code_facts, CODE, call->property->name);
  if (!inner.property)
    inner.property = find_row (pa_candidate_facts, CODE, call->property->name);
  for (guint c = 0; c < pa_value_get_length (codes); c++) {
    inner.self = pa_value_get_item (codes, c);
    inner.study = inner.self.study;
    PaValue found = pa_value_is_known (inner.self) ? inner.property->get (&inner) : inner.self;
    for (guint i = 0; i < pa_value_get_length (found); i++)
      pa_list_builder_add (&list, pa_value_get_item (found, i), 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_of_each (const PaCall *call)
{
  return join_each (call, call->self);
}

static PaValue
search_everywhere (const PaCall *call)
{
  PaValue functions = find_row (pa_body_facts, PA_TYPE_PROFILE, "with_code")->get (call);
  g_autoptr (GPtrArray) bodies = g_ptr_array_new ();
  for (guint i = 0; i < pa_value_get_length (functions); i++)
    g_ptr_array_add (bodies, (gpointer)pa_study_get_body (
                                 call->study, pa_value_get_item (functions, i).function));
  return join_each (call, pa_call_give_codes (call, bodies));
}

/* A search of all the code is made once, however many rules and pieces ask for it. */
typedef struct {
  PaArena *arena;
  GHashTable *lists; /* of PaList, by the property's name and argument */
} Searches;

static gpointer
new_searches (PaStudy *study G_GNUC_UNUSED)
{
  Searches *searches = g_new (Searches, 1);
  *searches =
      (Searches){ pa_arena_new (), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return searches;
}

static void
free_searches (gpointer data)
{
  Searches *searches = data;
  g_hash_table_unref (searches->lists);
  pa_arena_free (searches->arena);
  g_free (searches);
}

static PaValue
get_everywhere (const PaCall *call)
{
  static const PaDerivation derivation = { new_searches, free_searches };
  const Searches *searches = pa_study_derive (call->study, &derivation);
  g_autofree char *key = g_strjoin (" ", call->property->name, call->argument.text, NULL);
  const PaList *list = g_hash_table_lookup (searches->lists, key);
  if (!list) {
    /* The parts of a match point into its shape. */
    PaCall lasting = *call;
    lasting.scratch = searches->arena;
    if (call->argument.text)
      lasting.argument.text = pa_arena_copy (searches->arena, pa_span (call->argument.text));
    list = search_everywhere (&lasting).list;
    g_hash_table_insert (searches->lists, g_steal_pointer (&key), (gpointer)list);
  }
  return pa_value_object (NULL, list);
}

static PaValue
get_given (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_find_given (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_parameter (const PaCall *call)
{
  return pa_call_give_code (
      call, pa_code_find_parameter (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_latest (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_find_value (pa_call_get_index (call), pa_call_get_code (call),
                                                pa_call_get_code (call)));
}

static PaValue
get_makers (const PaCall *call)
{
  return pa_call_give_found (
      call, pa_code_dup_makers (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_can_follow (const PaCall *call)
{
  return pa_value_truth (pa_code_can_follow (pa_call_get_code (call), call->argument.piece->code));
}

static PaValue
get_is_conditional (const PaCall *call)
{
  return pa_value_truth (pa_code_is_conditional (pa_call_get_code (call)));
}

static PaValue
get_classes (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return index ? pa_call_give_codes (
             call, pa_index_find (index, PA_ENTRY_CLASS, pa_span (call->argument.text)))
               : pa_value_unknown ();
}

static PaValue
get_link (const PaCall *call)
{
  return pa_call_give_code (call, pa_loop_get_link (pa_call_get_code (call)));
}

static PaValue
get_start (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_loop_get_start (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_tests (const PaCall *call)
{
  return pa_call_give_found (call, pa_loop_dup_tests (pa_call_get_code (call)));
}

static PaValue
get_work (const PaCall *call)
{
  return pa_call_give_found (call, pa_loop_dup_work (pa_call_get_code (call)));
}

static PaValue
get_key (const PaCall *call)
{
  return pa_call_give_code (call,
                            pa_code_get_key (pa_call_get_index (call), pa_call_get_code (call)));
}

static PaValue
get_varies_in (const PaCall *call)
{
  return pa_value_truth (pa_code_varies_in (pa_call_get_index (call), pa_call_get_code (call),
                                            call->argument.piece->code));
}

static PaValue
get_number (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (pa_code_evaluate (index, pa_call_get_code (call)));
}

static PaValue
get_rounds (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (pa_loop_count_rounds (index, pa_call_get_code (call)));
}

static PaValue
get_nesting (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return pa_value_number (
      pa_code_count_long_loops (index, pa_call_get_code (call), call->argument.number));
}

const PaProperty pa_candidate_facts[] = {
  { PA_TYPE_PROFILE, "find", CODES, "all that has this shape, in the code of `with_code`",
    .get = get_everywhere, .argument = PA_TYPE_TEXT },
  { PA_TYPE_PROFILE, "loops", CODES, "likewise all loops", .get = get_everywhere },
  { PA_TYPE_PROFILE, "calls", CODES, "likewise all calls", .get = get_everywhere },
  { PA_TYPE_PROFILE, "classes", CODES,
    "the definitions of the classes of this name, in the files that were read", .get = get_classes,
    .argument = PA_TYPE_TEXT },
  { CODES, "arguments", CODES, "those of each, in one list", .get = get_of_each },
  { CODES, "makers", CODES, "likewise", .get = get_of_each },
  { CODES, "calls", CODES, "likewise", .get = get_of_each },
  { CODES, "find", CODES, "likewise", .get = get_of_each, .argument = PA_TYPE_TEXT },
  { CODE, "given", CODE, "for a parameter of inlined code, the caller's argument; else itself",
    .get = get_given },
  { CODE, "parameter", CODE, "of an argument, the name by which the callee takes it",
    .get = get_parameter },
  { CODE, "latest", CODE, "what a variable was last set to, through plain copies; else itself",
    .get = get_latest },
  { CODE, "makers", CODES,
    "itself, and the assignments and callees' results that go into it, nearest first",
    .get = get_makers },
  { CODE, "can_follow", PA_TYPE_TRUTH,
    "whether it can run after the other, in one pass through their function", .get = get_can_follow,
    .argument = CODE },
  { CODE, "is_conditional", PA_TYPE_TRUTH,
    "it is in a branch of an `if`, a `?` or a `switch`, also around an inlined call",
    .get = get_is_conditional },
  { CODE, "link", CODE, "the one member that a loop follows from node to node", .get = get_link },
  { CODE, "start", CODE,
    "the `latest` of a loop's cursor or counter on entry; of a range-for, of its range",
    .get = get_start },
  { CODE, "tests", CODES,
    "a loop's condition and those of its `if` statements, in their and-ed and or-ed parts",
    .get = get_tests },
  { CODE, "work", CODES,
    "what a loop does on every round, other than to count, step and name values", .get = get_work },
  { CODE, "key", CODE,
    "of a comparison or a call, the variable operand that stays while its loop changes another",
    .get = get_key },
  { CODE, "varies_in", PA_TYPE_TRUTH, "whether each round of the loop gives it another value",
    .get = get_varies_in, .argument = CODE },
  { CODE, "number", PA_TYPE_NUMBER, "its value, if it is arithmetic on constants",
    .get = get_number },
  { CODE, "rounds", PA_TYPE_NUMBER,
    "of a loop, about the most that it makes, if constants fix that", .get = get_rounds },
  { CODE, "nesting", PA_TYPE_NUMBER,
    "how many loops it is or is in, but for those with fewer `rounds` than this",
    .get = get_nesting, .argument = PA_TYPE_NUMBER },
  { 0 },
};
