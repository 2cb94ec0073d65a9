/* A function holds the lines on which it has cost, and the rest of the source's functions that
 * those are in. Where a report has no lines, the names must do. */
#include "study/suspects.h"

#include "model/files.h"
#include "source/path.h"
#include "source/words.h"
#include "study/bodies.h"

enum { MOST_SUSPECTS = 400 };

static char *
dup_source_name (const PaFunction *function)
{
  if (!function)
    return g_strdup ("");
  g_auto (PaWanted) wanted = pa_wanted_make (NULL, function, NULL);
  const char *dot = strrchr (wanted.name, '.');
  return g_strdup (dot ? dot + 1 : wanted.name);
}

gboolean
pa_change_is_named (const PaChange *function, PaSpan name)
{
  g_autofree char *before = dup_source_name (function->before);
  g_autofree char *after = dup_source_name (function->after);
  return !pa_span_is_empty (name) && (pa_span_is (name, before) || pa_span_is (name, after));
}

/* A replaced line is taken once, as the added one. */
static gboolean
is_worth_suspecting (const PaDiffLine *line)
{
  if (line->sign == PA_DIFF_ADDED)
    return line->alters_code || (line->other && line->other->alters_code);
  return line->alters_code && (!line->other || g_str_equal (line->other->words, line->words));
}

/* What was removed just above a function was no part of it. */
static PaSuspect
make_suspect (const PaLedger *ledger, const PaDiffLine *line)
{
  const PaCodeBlock *home =
      pa_blocks_find_function (pa_ledger_get_blocks (ledger, line->file), line->new_number);
  if (home && line->sign == PA_DIFF_REMOVED && home->first == line->new_number)
    home = NULL;
  return (PaSuspect){ line, line->new_number, home, FALSE };
}

/* Where the report lacks lines, the source shows what may have been inlined into BODY. */
static void
add_inlined (GHashTable *places, const PaLedger *ledger, const PaCode *body)
{
  const PaDiff *diff = pa_study_get_diff (pa_ledger_get_comparison (ledger)->after_study);
  for (const PaCode *code = body; code; code = pa_code_step (code, body)) {
    const PaCode *callee = code->inlined;
    const PaDiffFile *file = callee ? pa_diff_find_in_tree (diff, callee->file->path) : NULL;
    if (!file)
      continue;
    g_hash_table_add (places, (gpointer)file);
    g_hash_table_add (places,
                      (gpointer)pa_blocks_find_function (pa_ledger_get_blocks (ledger, file),
                                                         pa_code_get_last_line (callee)));
  }
}

/* The changed lines, the source's functions and the files in which FUNCTION has cost. */
static GHashTable *
collect_places (const PaLedger *ledger, const PaChange *function)
{
  const GPtrArray *entries = pa_ledger_get_places (ledger, function);
  GHashTable *places = g_hash_table_new (NULL, NULL);
  if (function->after && !pa_ledger_is_whole (ledger))
    add_inlined (places, ledger,
                 pa_study_get_body (function->comparison->after_study, function->after));
  for (guint i = 0; i < entries->len; i++) {
    const PaLedgerEntry *entry = entries->pdata[i];
    if (!entry->file)
      continue;
    const PaBlocks *blocks = pa_ledger_get_blocks (ledger, entry->file);
    gboolean is_gone = !entry->is_later && entry->changed && !entry->changed->other;
    g_hash_table_add (places, (gpointer)entry->file);
    g_hash_table_add (places, (gpointer)entry->changed);
    g_hash_table_add (places,
                      is_gone ? NULL : (gpointer)pa_blocks_find_function (blocks, entry->line));
  }
  g_hash_table_remove (places, NULL);
  return places;
}

/* A repository may hold many programs, each with its main. */
static gboolean
may_be_defined_in (const PaLedger *ledger, const PaChange *change, const PaDiffFile *file)
{
  const PaFunction *function = pa_change_get_function (change);
  const PaCode *body = pa_study_get_body (pa_change_get_study (change), function);
  if (body)
    return g_strcmp0 (body->file->path, file->tree_path) == 0;
  if (function->file && !pa_path_is_systems (function->file))
    return pa_ledger_find_file (ledger, change) == file;
  return !file->is_stale && pa_ledger_get_places (ledger, change)->len == 0
         && !(pa_study_get_roles (pa_change_get_study (change), function) & PA_ROLE_ENTRY)
         && pa_study_is_users (pa_change_get_study (change), function);
}

static void
add_suspects (GArray *suspects, const PaLedger *ledger, const PaChange *function,
              const PaDiffFile *file, GHashTable *places)
{
  gboolean has_cost = g_hash_table_contains (places, file);
  if (!has_cost && !may_be_defined_in (ledger, function, file))
    return;
  gboolean trusts_names = !has_cost || !file->source || !pa_ledger_is_whole (ledger);
  PaSuspect last = { 0 };
  for (guint i = 0; i < file->lines->len && suspects->len < MOST_SUSPECTS; i++) {
    const PaDiffLine *line = pa_diff_file_get_line (file, i);
    if (!is_worth_suspecting (line))
      continue;
    PaSuspect suspect = make_suspect (ledger, line);
    suspect.is_own = suspect.home == last.home
                         ? last.is_own
                         : suspect.home && pa_change_is_named (function, suspect.home->name);
    if ((suspect.is_own && trusts_names) || g_hash_table_contains (places, suspect.home)
        || g_hash_table_contains (places, line) || g_hash_table_contains (places, line->other))
      g_array_append_val (suspects, suspect);
    last = suspect;
  }
}

GArray *
pa_suspects_new (const PaLedger *ledger, const PaChange *function)
{
  const GPtrArray *files = pa_study_get_diff (function->comparison->after_study)->files;
  g_autoptr (GHashTable) places = collect_places (ledger, function);
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (PaSuspect));
  for (guint i = 0; i < files->len; i++) {
    const PaDiffFile *file = files->pdata[i];
    if (file->new_path)
      add_suspects (suspects, ledger, function, file, places);
  }
  return suspects;
}

/* The names in BODY that are no local variable's. */
static GHashTable *
collect_names (const PaCode *body)
{
  GHashTable *names = g_hash_table_new (pa_span_hash, pa_span_equal);
  for (const PaCode *code = body; code; code = pa_code_step (code, body)) {
    if (pa_code_is (code, "identifier") && !code->local)
      g_hash_table_add (names, (gpointer)&code->text);
  }
  return names;
}

static void
add_constants (GArray *suspects, const PaLedger *ledger, const PaDiffFile *file, GHashTable *names)
{
  for (guint i = 0; i < file->lines->len; i++) {
    const PaDiffLine *line = pa_diff_file_get_line (file, i);
    if (line->sign != PA_DIFF_ADDED || !line->other || !is_worth_suspecting (line))
      continue;
    PaSpan name = pa_words_get_constant (line->words);
    PaSuspect suspect = make_suspect (ledger, line);
    if (!suspect.home && g_hash_table_contains (names, &name))
      g_array_append_val (suspects, suspect);
  }
}

/* Another unit's constant of the same name is not the one that it uses. */
GArray *
pa_suspects_new_constants (const PaLedger *ledger, const PaChange *function)
{
  PaStudy *study = function->comparison->after_study;
  const GPtrArray *files = pa_study_get_diff (study)->files;
  const PaCode *body = function->after ? pa_study_get_body (study, function->after) : NULL;
  g_autoptr (GHashTable) names = collect_names (body);
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (PaSuspect));
  for (guint i = 0; i < files->len && body; i++) {
    const PaDiffFile *file = files->pdata[i];
    if (file->source
        && (!pa_path_is_unit (file->tree_path) || g_str_equal (file->tree_path, body->file->path)))
      add_constants (suspects, ledger, file, names);
  }
  return suspects;
}
