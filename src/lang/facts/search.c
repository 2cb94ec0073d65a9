/* Properties that search all the costly code, or each piece of a list. */
#include "lang/facts/code-getters.h"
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
    inner.property = find_row (pa_flow_facts, CODE, call->property->name);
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
get_classes (const PaCall *call)
{
  const PaIndex *index = pa_call_get_index (call);
  return index ? pa_call_give_codes (
             call, pa_index_find (index, PA_ENTRY_CLASS, pa_span (call->argument.text)))
               : pa_value_unknown ();
}

const PaProperty pa_search_facts[] = {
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
  { 0 },
};
