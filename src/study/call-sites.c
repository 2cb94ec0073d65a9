/* Finds calls by name. The report's line, or a lookup of the callee, tells namesakes apart. */
#include "study/call-sites.h"

#include "source/declarator.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "source/path.h"
#include "study/path.h"

enum { FARTHEST_REPEATER = 8, MOST_CALL_SITES = 16 };

/* The C library's strlen runs as __strlen_avx2, and its sscanf as __isoc99_sscanf. */
static gboolean
is_variant (const char *symbol, PaSpan name)
{
  if (*symbol != '_')
    return FALSE;
  g_auto (GStrv) words = g_strsplit (symbol, "_", -1);
  g_autofree char *word = pa_span_dup (name);
  return g_strv_contains ((const char *const *)words, word);
}

static gboolean
is_call_of (const PaCode *code, const char *symbol)
{
  const PaCode *name = pa_code_get_called_name (code);
  return name && (pa_span_is (name->text, symbol) || is_variant (symbol, name->text));
}

static gboolean
is_at (const PaCode *call, const PaSourcePosition *position)
{
  return position && !call->file->is_pasted && position->line >= call->line
         && position->line <= pa_code_get_last_line (call)
         && pa_path_names (position->file, call->file->path);
}

const PaCode *
pa_study_find_call_site (PaStudy *study, const PaArc *arc)
{
  const PaCode *body = pa_study_get_body (study, arc->caller);
  g_autofree char *symbol = body ? pa_function_dup_called_name (arc->callee) : NULL;
  const PaCode *best = NULL;
  int most = -1;
  for (const PaCode *code = body; code; code = pa_code_step (code, body)) {
    if (!is_call_of (code, symbol))
      continue;
    if (is_at (code, arc->call_site))
      return code;
    int loops = (int)pa_code_count_loops (code);
    if (loops >= most)
      best = loops > most ? code : NULL;
    most = MAX (most, loops);
  }
  return best;
}

static void
add_calls (PaStudy *study, const PaCode *caller, const PaCode *body, GPtrArray *sites)
{
  const PaCode *name = pa_code_get_name (body);
  for (const PaCode *code = caller; code && sites->len < MOST_CALL_SITES;
       code = pa_code_step (code, caller)) {
    const PaCode *called = pa_code_get_called_name (code);
    if (!called || !pa_span_equal (&called->text, &name->text))
      continue;
    const PaCode *callee = pa_lookup_callee (pa_study_get_index (study), code);
    if (!callee || callee->text.start == body->text.start)
      g_ptr_array_add (sites, (gpointer)code);
  }
}

static int
compare_by_loop (gconstpointer a, gconstpointer b)
{
  return (pa_code_get_loop (*(const PaCode *const *)b) != NULL)
         - (pa_code_get_loop (*(const PaCode *const *)a) != NULL);
}

/* Of one caller's calls, those in a loop come first. */
static void
add_shown_calls (PaStudy *study, const PaFunction *function, const PaCode *body, GPtrArray *sites)
{
  const GPtrArray *arcs = pa_study_get_arcs (study, function, PA_TO_CALLERS);
  for (guint i = 0; i < MIN (arcs->len, MOST_CALL_SITES); i++) {
    GPtrArray *calls = g_ptr_array_new ();
    add_calls (study, pa_study_get_body (study, ((const PaArc *)arcs->pdata[i])->caller), body,
               calls);
    g_ptr_array_sort (calls, compare_by_loop);
    g_ptr_array_extend_and_steal (sites, calls);
  }
}

static void
add_written_calls (PaStudy *study, const PaCode *body, GPtrArray *sites)
{
  const GPtrArray *definitions = pa_index_get_functions (pa_study_get_index (study));
  g_autofree char *name = pa_span_dup (pa_code_get_name (body)->text);
  for (guint i = 0; i < definitions->len && sites->len < MOST_CALL_SITES; i++) {
    const PaCode *definition = definitions->pdata[i];
    if (definition->text.start != body->text.start && pa_span_find (definition->text, name))
      add_calls (study, definition, body, sites);
  }
  g_ptr_array_sort (sites, compare_by_loop);
}

static gpointer
new_table (PaStudy *study G_GNUC_UNUSED)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
}

const GPtrArray *
pa_study_get_call_sites (PaStudy *study, const PaCode *code)
{
  static const PaDerivation by_body = { new_table, (GDestroyNotify)g_hash_table_unref };
  GHashTable *table = pa_study_derive (study, &by_body);
  const PaCode *body = pa_code_get_outermost (code);
  GPtrArray *sites = g_hash_table_lookup (table, body);
  if (sites)
    return sites;
  g_hash_table_insert (table, (gpointer)body, sites = g_ptr_array_new ());
  const PaFunction *function = pa_study_get_host (study, code);
  if (!pa_code_get_name (body))
    return sites;
  if (function && function->callers)
    add_shown_calls (study, function, body, sites);
  else
    add_written_calls (study, body, sites);
  return sites;
}

const PaCode *
pa_study_find_repeater (PaStudy *study, const PaCode *code)
{
  for (guint i = 0; i < FARTHEST_REPEATER && code; i++) {
    const PaCode *loop = pa_code_get_loop (code);
    if (loop)
      return loop;
    const GPtrArray *sites = pa_study_get_call_sites (study, code);
    code = sites->len > 0 ? sites->pdata[0] : NULL;
  }
  return NULL;
}
