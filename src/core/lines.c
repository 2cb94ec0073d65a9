/* Adds up weights by line, and scales them to a profile's costs. */
#include "core/lines.h"

#include "model/files.h"

/* Where more of a function's cost has no line, the rest would mislead. */
#define MOST_UNKNOWN_SHARE 0.5

typedef struct {
  const char *function; /* all strings are interned */
  const char *callee;
  const PaSourcePosition *position;
  double weight;
} Line;

struct PaLines {
  PaArena *arena;
  GStringChunk *strings;
  GHashTable *table;
  GPtrArray *list;
};

static guint
hash_line (gconstpointer key)
{
  const Line *line = key;
  guint hash = g_direct_hash (line->function) ^ g_direct_hash (line->callee);
  for (const PaSourcePosition *at = line->position; at; at = at->inlined_at)
    hash = hash * 31 + at->line;
  return hash;
}

static gboolean
equal_lines (gconstpointer a, gconstpointer b)
{
  const Line *left = a, *right = b;
  const PaSourcePosition *p = left->position, *q = right->position;
  for (; p && q && p->line == q->line && g_str_equal (p->file, q->file); p = p->inlined_at)
    q = q->inlined_at;
  return !p && !q && left->function == right->function && left->callee == right->callee;
}

PaLines *
pa_lines_new (void)
{
  PaLines *lines = g_new (PaLines, 1);
  *lines = (PaLines){ pa_arena_new (), g_string_chunk_new (4096),
                      g_hash_table_new (hash_line, equal_lines), g_ptr_array_new () };
  return lines;
}

void
pa_lines_free (PaLines *lines)
{
  g_ptr_array_unref (lines->list);
  g_hash_table_unref (lines->table);
  g_string_chunk_free (lines->strings);
  pa_arena_free (lines->arena);
  g_free (lines);
}

static const char *
intern (PaLines *lines, const char *text)
{
  return text ? g_string_chunk_insert_const (lines->strings, text) : NULL;
}

static const PaSourcePosition *
copy_position (PaLines *lines, const PaSourcePosition *position)
{
  if (!position)
    return NULL;
  PaSourcePosition copy = { intern (lines, position->file), position->line,
                            copy_position (lines, position->inlined_at) };
  return pa_arena_dup (lines->arena, &copy, sizeof copy);
}

void
pa_lines_add (PaLines *lines, const char *function, const char *callee,
              const PaSourcePosition *position, double weight)
{
  while (position && pa_path_is_systems (position->file))
    position = position->inlined_at;
  Line wanted = { intern (lines, function), intern (lines, callee), position, 0 };
  Line *line = g_hash_table_lookup (lines->table, &wanted);
  if (!line) {
    wanted.position = copy_position (lines, position);
    line = pa_arena_dup (lines->arena, &wanted, sizeof wanted);
    g_hash_table_add (lines->table, line);
    g_ptr_array_add (lines->list, line);
  }
  line->weight += weight;
}

typedef struct {
  double all;
  double unknown;
} Weight;

static Weight *
weigh_functions (const PaLines *lines, const PaProfile *profile)
{
  Weight *weights = g_new0 (Weight, profile->functions->len + 1);
  for (guint i = 0; i < lines->list->len; i++) {
    const Line *line = lines->list->pdata[i];
    const PaFunction *function = pa_profile_find_function (profile, pa_span (line->function));
    if (function && !line->callee) {
      weights[function->index].all += line->weight;
      weights[function->index].unknown += line->position ? 0 : line->weight;
    }
  }
  return weights;
}

static void
add_cost (PaProfile *profile, PaFunction *function, const Line *line, Weight weight)
{
  if (!(function->self > 0 && weight.unknown < MOST_UNKNOWN_SHARE * weight.all))
    return;
  const PaSourcePosition *position = pa_profile_copy_position (profile, line->position);
  PaSourceCost cost = { function,
                        position->file,
                        position->line,
                        function->self * line->weight / weight.all,
                        PA_NOWHERE,
                        position->inlined_at,
                        0 };
  g_array_append_val (profile->source_costs, cost);
}

static void
offer_call_site (PaProfile *profile, PaFunction *caller, const Line *line)
{
  PaFunction *callee = pa_profile_find_function (profile, pa_span (line->callee));
  PaArc *arc = callee ? pa_function_find_arc (caller, callee) : NULL;
  if (arc)
    pa_arc_offer_call_site (arc, pa_profile_copy_position (profile, line->position), line->weight);
}

static int
compare_by_weight (gconstpointer a, gconstpointer b)
{
  double left = (*(const Line *const *)a)->weight, right = (*(const Line *const *)b)->weight;
  return (left < right) - (left > right);
}

void
pa_lines_apply (const PaLines *lines, PaProfile *profile)
{
  g_autofree Weight *weights = weigh_functions (lines, profile);
  g_autoptr (GPtrArray) ranking = g_ptr_array_copy (lines->list, NULL, NULL);
  g_ptr_array_sort (ranking, compare_by_weight);
  for (guint i = 0; i < ranking->len; i++) {
    const Line *line = ranking->pdata[i];
    PaFunction *function = pa_profile_find_function (profile, pa_span (line->function));
    if (function && line->position && line->callee)
      offer_call_site (profile, function, line);
    else if (function && line->position)
      add_cost (profile, function, line, weights[function->index]);
  }
}
