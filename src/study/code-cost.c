/* Adds up a function's costs on some stretches of lines: a piece's own, and those of the callees
 * that were inlined in it. */
#include "study/code-cost.h"

#include "source/loop.h"
#include "source/path.h"

/* A loop's own lines cost at least this part of the inlined code that it runs many times. */
#define LEAST_OWN_PART 0.001

typedef struct {
  const char *path;
  guint first;
  guint last;
} Lines;

static void
add_lines (GArray *stretches, const PaCode *code)
{
  Lines lines = { code->file->path, code->line, pa_code_get_last_line (code) };
  g_array_append_val (stretches, lines);
}

/* Whether POSITION, or a call that it was inlined at, is in one of the STRETCHES. */
static gboolean
is_among (const GArray *stretches, const PaSourcePosition *position)
{
  for (; position && position->file; position = position->inlined_at) {
    for (guint i = 0; i < stretches->len; i++) {
      const Lines *lines = &g_array_index (stretches, Lines, i);
      if (position->line >= lines->first && position->line <= lines->last
          && pa_path_names (position->file, lines->path))
        return TRUE;
    }
  }
  return FALSE;
}

static double
sum_all_lines (const PaLocated *host, const GArray *stretches)
{
  double sum = 0;
  for (guint i = 0; i < host->all_lines->len; i++) {
    const PaLineCost *cost = host->all_lines->pdata[i];
    if (is_among (stretches, &(PaSourcePosition){ cost->file, cost->line, NULL }))
      sum += cost->cost;
  }
  /* A recursion through other functions counts its inner levels twice. */
  return fmin (sum, pa_function_get_cost (host->function));
}

/* An arc has one line, that of its costliest call. */
static double
sum_printed_lines (const PaLocated *host, const GArray *stretches)
{
  double sum = 0;
  for (guint i = 0; i < host->lines->len; i++) {
    const PaSourceCost *cost = host->lines->pdata[i];
    if (is_among (stretches, &(PaSourcePosition){ cost->file, cost->line, cost->inlined_at }))
      sum += cost->self;
  }
  for (const PaArc *arc = host->function->callees; arc; arc = arc->next_callee) {
    if (arc->callee != host->function && is_among (stretches, arc->call_site))
      sum += pa_or_zero (arc->cost);
  }
  return sum;
}

/* Where the definitions start that were inlined in ROOT's function, but outside ROOT. */
static GHashTable *
dup_inlined_elsewhere (const PaCode *root)
{
  GHashTable *starts = g_hash_table_new (NULL, NULL);
  const PaCode *body = pa_code_get_outermost (root);
  for (const PaCode *code = body; code; code = pa_code_step (code, body)) {
    if (code->called_at && !pa_code_contains (root, code))
      g_hash_table_add (starts, (gpointer)code->text.start);
  }
  return starts;
}

typedef enum { OWN_LINES, UNSHARED_LINES, ALL_LINES } Reach;

static double
measure (const PaLocated *host, const PaCode *root, Reach reach)
{
  g_autoptr (GHashTable) shared = reach == UNSHARED_LINES ? dup_inlined_elsewhere (root) : NULL;
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (Lines));
  add_lines (stretches, root);
  for (const PaCode *code = root; reach != OWN_LINES && (code = pa_code_step (code, root));) {
    if (code->called_at && !(shared && g_hash_table_contains (shared, code->text.start)))
      add_lines (stretches, code);
  }
  return host->all_lines->len > 0 ? sum_all_lines (host, stretches)
                                  : sum_printed_lines (host, stretches);
}

/* All copies of an inlined callee have the same lines, so a loop that hardly ran gets none of a
 * callee that is inlined elsewhere too. */
double
pa_study_get_code_cost (PaStudy *study, const PaCode *code)
{
  const PaLocated *host = pa_study_locate (study, pa_study_get_host (study, code));
  if (!host || host->lines->len + host->all_lines->len == 0 || code->file->is_pasted)
    return PA_UNKNOWN;
  double cost = measure (host, code, ALL_LINES);
  gboolean is_idle =
      pa_code_is_loop (code) && measure (host, code, OWN_LINES) < LEAST_OWN_PART * cost;
  return is_idle ? measure (host, code, UNSHARED_LINES) : cost;
}
