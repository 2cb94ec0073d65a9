/* Properties of a piece of code that its tree alone gives: its shape, its parts and its loops. */
#include "lang/facts/code-getters.h"
#include "source/declarator.h"
#include "source/loop.h"

static PaValue
get_text (const PaCall *call)
{
  return pa_call_give_text (call, pa_code_dup_text (pa_call_get_code (call)));
}

static PaValue
get_name (const PaCall *call)
{
  const PaCode *name = pa_code_get_name (pa_call_get_code (call));
  return pa_call_give_text (call, name ? pa_span_dup (name->text) : NULL);
}

static PaValue
get_position (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  if (code->file->is_stand_in)
    return pa_value_unknown ();
  g_autofree char *file = g_path_get_basename (pa_input_show_name (code->file->path));
  return pa_call_give_text (call, g_strdup_printf ("%s:%u", file, code->line));
}

static PaValue
match (const PaCall *call, const GArray *shapes, const PaCode *code)
{
  PaParts parts;
  if (!code->is_named || !pa_shape_matches_any (shapes, code, &parts))
    return pa_value_unknown ();
  PaPiece piece = { code, pa_arena_dup (call->scratch, &parts, sizeof parts) };
  return pa_value_object (call->study, pa_arena_dup (call->scratch, &piece, sizeof piece));
}

static PaValue
get_as (const PaCall *call)
{
  g_autoptr (GArray) shapes = pa_shape_dup_alternatives (call->argument.text);
  return match (call, shapes, pa_code_unwrap (pa_call_get_code (call)));
}

static PaValue
get_is (const PaCall *call)
{
  return pa_value_truth (pa_value_is_known (get_as (call)));
}

/* A node whose one child has all its text would be the same match twice. */
static gboolean
is_wrapper (const PaCode *code)
{
  return code->children && code->children->is_named && !code->children->next;
}

static PaValue
get_find (const PaCall *call)
{
  const PaCode *root = pa_call_get_code (call);
  g_autoptr (GArray) shapes = pa_shape_dup_alternatives (call->argument.text);
  PaListBuilder list = { 0 };
  for (const PaCode *code = root; code; code = pa_code_step (code, root)) {
    PaValue found = is_wrapper (code) ? pa_value_unknown () : match (call, shapes, code);
    if (pa_value_is_known (found))
      pa_list_builder_add (&list, found, 0);
  }
  return pa_list_builder_finish (&list, call->scratch);
}

static PaValue
get_has (const PaCall *call)
{
  g_autoptr (GArray) shapes = pa_shape_dup_alternatives (call->argument.text);
  const PaCode *root = pa_call_get_code (call);
  const PaCode *code = root;
  while (code && !pa_value_is_known (match (call, shapes, code)))
    code = pa_code_step (code, root);
  return pa_value_truth (code != NULL);
}

static PaValue
get_part (const PaCall *call)
{
  const PaParts *parts = call->self.piece->parts;
  return pa_call_give_code (call,
                            parts ? pa_parts_find (parts, pa_span (call->argument.text)) : NULL);
}

static PaValue
get_is_like (const PaCall *call)
{
  return pa_value_truth (pa_code_is_alike (pa_code_unwrap (pa_call_get_code (call)),
                                           pa_code_unwrap (call->argument.piece->code)));
}

static PaValue
get_mentions (const PaCall *call)
{
  const PaCode *root = pa_call_get_code (call);
  const PaCode *code = root;
  while (code && !(code->is_named && pa_code_is_alike (code, call->argument.piece->code)))
    code = pa_code_step (code, root);
  return pa_value_truth (code != NULL);
}

static PaValue
get_contains (const PaCall *call)
{
  return pa_value_truth (pa_code_contains (pa_call_get_code (call), call->argument.piece->code));
}

static PaValue
get_precedes (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  const PaCode *other = call->argument.piece->code;
  return pa_code_get_function (code) == pa_code_get_function (other)
             ? pa_value_truth (code->text.end <= other->text.start)
             : pa_value_unknown ();
}

typedef enum { LOOPS, CALLS, ASSIGNMENTS, DECLARATIONS, RETURNS, STATEMENTS } Kind;

static gboolean
is_of_kind (const PaCode *code, Kind kind)
{
  static const char *const kinds[] = { [CALLS] = "call_expression",
                                       [ASSIGNMENTS] = "assignment_expression update_expression",
                                       [DECLARATIONS] = "declaration",
                                       [RETURNS] = "return_statement",
                                       [STATEMENTS] =
                                           "expression_statement declaration return_statement" };
  return kind == LOOPS ? pa_code_is_loop (code) : pa_code_is_any (code, kinds[kind]);
}

static gpointer
new_table (PaStudy *study G_GNUC_UNUSED)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
}

static GPtrArray *
dup_all (const PaCode *root, Kind kind)
{
  GPtrArray *found = g_ptr_array_new ();
  for (const PaCode *code = root; code; code = pa_code_step (code, root)) {
    if (is_of_kind (code, kind) && (code != root || kind != LOOPS))
      g_ptr_array_add (found, (gpointer)code);
  }
  return found;
}

/* Rules ask for a function's loops at each of its pieces, so those are kept. */
static PaValue
get_all (const PaCall *call)
{
  static const PaDerivation by_function = { new_table, (GDestroyNotify)g_hash_table_unref };
  const PaCode *root = pa_call_get_code (call);
  Kind kind = (Kind)call->property->detail;
  if (kind != LOOPS || !pa_code_is (root, "function_definition"))
    return pa_call_give_found (call, dup_all (root, kind));
  GHashTable *kept = pa_study_derive (call->study, &by_function);
  if (!g_hash_table_contains (kept, root))
    g_hash_table_insert (kept, (gpointer)root, dup_all (root, kind));
  return pa_call_give_codes (call, g_hash_table_lookup (kept, root));
}

static PaValue
get_is_loop (const PaCall *call)
{
  return pa_value_truth (pa_code_is_loop (pa_call_get_code (call)));
}

static PaValue
get_loop (const PaCall *call)
{
  return pa_call_give_code (call, pa_code_get_loop (pa_call_get_code (call)));
}

static PaValue
get_depth (const PaCall *call)
{
  return pa_value_number (pa_code_count_loops (pa_call_get_code (call)));
}

/* The conditions of an "if", a "?" or a "switch" that stand between CODE and its loop. */
static PaValue
get_guards (const PaCall *call)
{
  g_autoptr (GPtrArray) guards = g_ptr_array_new ();
  for (const PaCode *code = pa_call_get_code (call), *outer;
       (outer = pa_code_get_outer (code)) && !pa_code_is_loop (outer); code = outer) {
    const PaCode *condition = pa_code_get (outer, "condition");
    if (condition && condition != code && !pa_code_is (outer, "do_statement"))
      g_ptr_array_add (guards, (gpointer)pa_code_unwrap (condition));
  }
  return pa_call_give_codes (call, guards);
}

static PaValue
get_field (const PaCall *call)
{
  const char *name = call->property->name;
  return pa_call_give_code (call, pa_code_unwrap (pa_code_get (pa_call_get_code (call), name)));
}

static PaValue
get_counter (const PaCall *call)
{
  return pa_call_give_code (call, pa_loop_get_counter (pa_call_get_code (call)));
}

static PaValue
get_range (const PaCall *call)
{
  return pa_call_give_code (call, pa_loop_get_range (pa_call_get_code (call)));
}

static PaValue
get_target (const PaCall *call)
{
  return pa_call_give_code (call, pa_code_get_target (pa_call_get_code (call)));
}

static PaValue
get_arguments (const PaCall *call)
{
  return pa_call_give_found (call, pa_code_dup_arguments (pa_call_get_code (call)));
}

static PaValue
get_outer (const PaCall *call)
{
  const PaCode *outer = pa_code_get_outer (pa_call_get_code (call));
  return pa_call_give_code (call, pa_code_is (outer, "argument_list") ? outer->parent : outer);
}

static PaValue
get_statement (const PaCall *call)
{
  const PaCode *code = pa_call_get_code (call);
  while (code && !pa_code_is (code, "declaration") && !g_str_has_suffix (code->kind, "_statement")
         && !pa_code_is_loop (code))
    code = code->parent;
  return pa_call_give_code (call, code);
}

static PaValue
get_definition (const PaCall *call)
{
  return pa_call_give_code (call, pa_code_get_function (pa_call_get_code (call)));
}

static PaValue
get_inlined_at (const PaCall *call)
{
  const PaCode *function = pa_code_get_function (pa_call_get_code (call));
  return pa_call_give_code (call, function ? function->called_at : NULL);
}

#define ALL(kind) .get = get_all, .detail = (kind)
#define SHAPE .argument = PA_TYPE_TEXT

const PaProperty pa_code_facts[] = {
  { CODE, "text", PA_TYPE_TEXT, "on one line, without comments", .get = get_text },
  { CODE, "name", PA_TYPE_TEXT, "the last part of what it calls, declares or names",
    .get = get_name },
  { CODE, "position", PA_TYPE_TEXT, "its file and line", .get = get_position },

  { CODE, "find", CODES, "all in it that has this shape, inlined code too", .get = get_find,
    SHAPE },
  { CODE, "has", PA_TYPE_TRUTH, "whether `find` would find any", .get = get_has, SHAPE },
  { CODE, "as", CODE, "itself, if all of it has this shape", .get = get_as, SHAPE },
  { CODE, "is", PA_TYPE_TRUTH, "whether all of it has this shape", .get = get_is, SHAPE },
  { CODE, "part", CODE, "what `$name` stood for in the shape by which it was found",
    .get = get_part, .argument = PA_TYPE_TEXT },
  { CODE, "is_like", PA_TYPE_TRUTH, "whether both have the same tokens", .get = get_is_like,
    .argument = CODE },
  { CODE, "mentions", PA_TYPE_TRUTH, "whether something in it is like the other",
    .get = get_mentions, .argument = CODE },
  { CODE, "contains", PA_TYPE_TRUTH, "whether that very piece runs as a part of it",
    .get = get_contains, .argument = CODE },
  { CODE, "precedes", PA_TYPE_TRUTH, "whether it stands before the other, in one function",
    .get = get_precedes, .argument = CODE },

  { CODE, "loops", CODES, "those within it, in the order written", ALL (LOOPS) },
  { CODE, "calls", CODES, "likewise its calls", ALL (CALLS) },
  { CODE, "assignments", CODES, "likewise, with `++` and `--`", ALL (ASSIGNMENTS) },
  { CODE, "declarations", CODES, "likewise, of local variables", ALL (DECLARATIONS) },
  { CODE, "returns", CODES, "likewise its `return` statements", ALL (RETURNS) },
  { CODE, "statements", CODES, "likewise those that hold no other", ALL (STATEMENTS) },

  { CODE, "outer", CODE, "what it is a direct part of; for an argument, the call",
    .get = get_outer },
  { CODE, "statement", CODE, "the one that it is in", .get = get_statement },
  { CODE, "definition", CODE, "the function that it is written in", .get = get_definition },
  { CODE, "inlined_at", CODE, "the call of that function, if it was inlined",
    .get = get_inlined_at },
  { CODE, "loop", CODE, "the innermost loop that runs it, also around an inlined call",
    .get = get_loop },
  { CODE, "depth", PA_TYPE_NUMBER, "how many such loops there are", .get = get_depth },
  { CODE, "guards", CODES, "the conditions on which it runs, within that loop; innermost first",
    .get = get_guards },

  { CODE, "is_loop", PA_TYPE_TRUTH, "a `for`, `while` or `do`", .get = get_is_loop },

  { CODE, "condition", CODE, "of a loop or an `if`", .get = get_field },
  { CODE, "update", CODE, "of a `for`", .get = get_field },
  { CODE, "body", CODE, "of a loop or a function", .get = get_field },
  { CODE, "counter", CODE, "the variable that a loop moves on", .get = get_counter },
  { CODE, "range", CODE, "what a loop runs over or up to: `v` in `i < v.size()`, `n` in `i < n`",
    .get = get_range },
  { CODE, "target", CODE, "what an assignment sets", .get = get_target },
  { CODE, "arguments", CODES, "of a call; of a function, its parameters", .get = get_arguments },
  { 0 },
};
