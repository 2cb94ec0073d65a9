/* Tells a change of the code from one of its layout, names or order. A run is a stretch of removed
 * lines with the added ones that follow it. */
#include "source/diff-study.h"

#include "source/words.h"

/* How far a line's counterpart is looked for, which keeps the time linear. */
enum { FARTHEST_BYTES = 2048, FARTHEST_LINES = 64 };

#define LEAST_LIKENESS 0.5

typedef struct {
  PaDiffLine *start;
  PaDiffLine *end;
} Lines;

typedef struct {
  Lines removed;
  Lines added;
} Run;

static Lines
take_lines (Lines *rest, PaDiffSign sign)
{
  Lines lines = { rest->start, rest->start };
  while (lines.end < rest->end && lines.end->sign == sign)
    lines.end++;
  rest->start = lines.end;
  return lines;
}

static void
add_runs (GArray *runs, const PaDiffFile *file)
{
  if (file->lines->len == 0)
    return;
  PaDiffLine *first = &g_array_index (file->lines, PaDiffLine, 0);
  for (Lines rest = { first, first + file->lines->len }; rest.start < rest.end;) {
    Run run = { .removed = take_lines (&rest, PA_DIFF_REMOVED) };
    run.added = take_lines (&rest, PA_DIFF_ADDED);
    if (run.removed.start < run.added.end)
      g_array_append_val (runs, run);
    else
      rest.start++;
  }
}

/* A line alters nothing where its words stand in the other version too, however they are broken
 * into lines, and in the same order. */
static void
compare_layout (Lines lines, Lines others)
{
  g_autoptr (GString) all = g_string_new (" ");
  for (const PaDiffLine *other = others.start; other < others.end; other++)
    g_string_append (all, other->words + 1);
  const char *next = all->str;
  for (PaDiffLine *line = lines.start; line < lines.end; line++) {
    gsize length = strlen (line->words), left = all->len - (gsize)(next - all->str);
    const char *found =
        pa_span_find ((PaSpan){ next, next + MIN (left, FARTHEST_BYTES + length) }, line->words);
    line->alters_code = !found;
    next = found ? found + length - 1 : next;
  }
}

/* The part of the longer one that both have at their start and their end. */
static double
measure_likeness (const char *a, const char *b)
{
  gsize length_a = strlen (a), length_b = strlen (b), head = 0, tail = 0;
  while (a[head] && a[head] == b[head])
    head++;
  while (head + tail < MIN (length_a, length_b) && a[length_a - 1 - tail] == b[length_b - 1 - tail])
    tail++;
  return (double)(head + tail) / (double)MAX (length_a, length_b);
}

static void
pair (PaDiffLine *removed, PaDiffLine *added)
{
  removed->other = added;
  added->other = removed;
}

static void
pair_alike (Run run)
{
  gboolean is_alone = run.added.end - run.removed.start == 2;
  PaDiffLine *next = run.removed.start;
  for (PaDiffLine *line = run.added.start; line < run.added.end; line++) {
    PaDiffLine *best = NULL;
    double most = is_alone ? 0 : LEAST_LIKENESS;
    for (PaDiffLine *old = next; old < run.removed.end && old - next < FARTHEST_LINES; old++) {
      double likeness = pa_words_are_none (old->words) || pa_words_are_none (line->words)
                            ? 0
                            : measure_likeness (old->words, line->words);
      best = likeness > most ? old : best;
      most = MAX (most, likeness);
    }
    if (best) {
      pair (best, line);
      next = best + 1;
    }
  }
}

/* Whether the words of A and B differ in one name alone, which they then give. */
static gboolean
find_substitution (const char *a, const char *b, PaSpan *from, PaSpan *to)
{
  PaSpan rest_a = pa_span (a), rest_b = pa_span (b);
  *from = *to = pa_span ("");
  for (;;) {
    PaSpan old = pa_span_take_token (&rest_a), new = pa_span_take_token (&rest_b);
    if (pa_span_is_empty (old) || pa_span_is_empty (new))
      return pa_span_equal (&old, &new) && !pa_span_is_empty (*from);
    if (pa_span_equal (&old, &new))
      continue;
    if (!pa_span_is_empty (*from) && !(pa_span_equal (&old, from) && pa_span_equal (&new, to)))
      return FALSE;
    *from = old;
    *to = new;
  }
}

/* The functions whose first lines are among the removed or the added ones. */
typedef struct {
  GHashTable *removed;
  GHashTable *added;
} Heads;

static void
add_heads (GHashTable *heads, Lines lines)
{
  for (const PaDiffLine *line = lines.start; line < lines.end; line++) {
    PaSpan name = pa_line_get_defined_name (line->text);
    if (!pa_span_is_empty (name))
      g_hash_table_add (heads, pa_span_dup (name));
  }
}

/* A call of another function is no rename, so the old definition must go and the new one come. */
static gboolean
note_rename (PaDiff *diff, Heads heads, PaSpan from, PaSpan to)
{
  g_autofree char *old = pa_span_dup (from), *new = pa_span_dup (to);
  gboolean is_rename =
      g_hash_table_contains (heads.removed, old) && !g_hash_table_contains (heads.added, old)
      && g_hash_table_contains (heads.added, new) && !g_hash_table_contains (heads.removed, new);
  if (is_rename)
    g_hash_table_insert (diff->renames, pa_arena_copy (diff->arena, to),
                         pa_arena_copy (diff->arena, from));
  return is_rename;
}

static void
find_renames (PaDiff *diff, Heads heads, Lines added)
{
  for (PaDiffLine *line = added.start; line < added.end; line++) {
    PaDiffLine *old = (PaDiffLine *)line->other;
    PaSpan from, to;
    if (old && find_substitution (old->words, line->words, &from, &to)
        && note_rename (diff, heads, from, to))
      line->alters_code = old->alters_code = FALSE;
    else if (old)
      note_rename (diff, heads, pa_line_get_defined_name (old->text),
                   pa_line_get_defined_name (line->text));
  }
}

/* From words to a queue of the removed lines that have them, and have no counterpart yet. */
static GHashTable *
index_removed (const GArray *runs)
{
  GHashTable *table =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);
  for (guint i = 0; i < runs->len; i++) {
    Lines removed = g_array_index (runs, Run, i).removed;
    for (PaDiffLine *line = removed.start; line < removed.end; line++) {
      if (line->other || !line->alters_code)
        continue;
      if (!g_hash_table_contains (table, line->words))
        g_hash_table_insert (table, (gpointer)line->words, g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (table, line->words), line);
    }
  }
  return table;
}

/* Of a function that has moved, a line without a twin may have been changed from the one after the
 * last TWIN. */
static PaDiffLine *
find_successor (PaDiffLine *twin, const PaDiffLine *line)
{
  const GArray *lines = twin->file->lines;
  const PaDiffLine *end = pa_diff_file_get_line (twin->file, lines->len - 1) + 1;
  PaDiffLine *next = twin + 1;
  while (next < end && next->sign == PA_DIFF_REMOVED && pa_words_are_none (next->words))
    next++;
  return next < end && next->sign == PA_DIFF_REMOVED && !next->other
                 && measure_likeness (next->words, line->words) > LEAST_LIKENESS
             ? next
             : NULL;
}

/* A line that moves with its whole function does the same as before. One that moves alone may have
 * entered or left a loop. */
static void
find_moves (const PaDiff *diff, Heads heads, GHashTable *removed, Lines added)
{
  gboolean is_in_moved = FALSE;
  PaDiffLine *last = NULL;
  for (PaDiffLine *line = added.start; line < added.end; line++) {
    g_autofree char *name = pa_span_dup (pa_line_get_defined_name (line->text));
    if (*name)
      is_in_moved = g_hash_table_contains (heads.removed, name)
                    || g_hash_table_contains (diff->renames, name);
    if (line->other || !line->alters_code)
      continue;
    GQueue *twins = g_hash_table_lookup (removed, line->words);
    PaDiffLine *old = twins ? g_queue_pop_head (twins) : NULL;
    if (old && !old->other)
      line->alters_code = old->alters_code = !is_in_moved;
    else
      old = last && is_in_moved ? find_successor (last, line) : NULL;
    if (old)
      pair (last = old, line);
  }
}

static void
study_run (PaDiff *diff, Heads heads, Run run)
{
  for (PaDiffLine *line = run.removed.start; line < run.added.end; line++) {
    g_autofree char *words = pa_words_dup (line->text);
    line->words = pa_arena_copy (diff->arena, pa_span (words));
  }
  compare_layout (run.removed, run.added);
  compare_layout (run.added, run.removed);
  pair_alike (run);
  add_heads (heads.removed, run.removed);
  add_heads (heads.added, run.added);
}

void
pa_diff_study_lines (PaDiff *diff)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GHashTable) gone = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) come = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Heads heads = { gone, come };
  for (guint i = 0; i < diff->files->len; i++)
    add_runs (runs, diff->files->pdata[i]);
  for (guint i = 0; i < runs->len; i++)
    study_run (diff, heads, g_array_index (runs, Run, i));
  for (guint i = 0; i < runs->len; i++)
    find_renames (diff, heads, g_array_index (runs, Run, i).added);
  g_autoptr (GHashTable) removed = index_removed (runs);
  for (guint i = 0; i < runs->len; i++)
    find_moves (diff, heads, removed, g_array_index (runs, Run, i).added);
}
