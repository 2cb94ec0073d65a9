/* Matches the names in perf report's chains with those of its rows, where either are cut off. */
#include "formats/perf/perf-chain.h"

/* A chain cuts a name off after this many bytes, and a row does not. */
enum { LONGEST_NAME = 1023 };

static PaFunction *
get_function (const PaChains *chains, const PaChainRow *row)
{
  return pa_chains_get_frame (chains, row->head)->function;
}

/* The function that is named by at most WIDTH bytes of NAME, or NULL. */
static PaFunction *
find_by_start (const PaChains *chains, PaSpan name, gsize width)
{
  name.end = name.start + MIN (width, pa_span_length (name));
  return pa_profile_find_function (chains->profile, pa_span_strip (name));
}

/* The function that the chains have for the row's, if they cut its name off; else NULL. */
static const PaFunction *
find_cut_function (const PaChains *chains, const PaChainRow *row)
{
  PaSpan name = get_function (chains, row)->symbol;
  return pa_span_length (name) > LONGEST_NAME ? find_by_start (chains, name, LONGEST_NAME) : NULL;
}

/* A cut name that fits several rows is known only where it starts a chain under one of them. */
static void
restore_long_names (PaChains *chains)
{
  g_autoptr (GHashTable) wholes = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainRow *row = pa_chains_get_row (chains, i);
    const PaFunction *cut = find_cut_function (chains, row);
    if (!cut)
      continue;
    PaFunction *whole = get_function (chains, row);
    gpointer earlier = whole;
    gboolean is_shared =
        g_hash_table_lookup_extended (wholes, cut, NULL, &earlier) && earlier != whole;
    g_hash_table_insert (wholes, (gpointer)cut, is_shared ? NULL : whole);
    for (guint j = row->head + 1; j < row->end; j++) {
      PaChainFrame *frame = pa_chains_get_frame (chains, j);
      if (frame->parent == row->head && frame->function == cut)
        frame->function = whole;
    }
  }
  for (guint i = 0; i < chains->frames->len; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    PaFunction *whole = g_hash_table_lookup (wholes, frame->function);
    frame->function = whole ? whole : frame->function;
  }
}

/* The function in the row's chains whose name starts with the row's, unless they have that too. */
static const PaFunction *
find_whole_function (const PaChains *chains, const PaChainRow *row)
{
  const PaFunction *own = get_function (chains, row), *whole = NULL;
  for (guint i = row->head + 1; i < row->end; i++) {
    const PaFunction *function = pa_chains_get_frame (chains, i)->function;
    if (function == own)
      return NULL;
    if (!whole && pa_span_has_prefix (function->symbol, own->symbol.start))
      whole = function;
  }
  return whole;
}

static gsize
measure_longest_name (const PaChains *chains)
{
  gsize width = 0;
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainFrame *head = pa_chains_get_frame (chains, pa_chains_get_row (chains, i)->head);
    width = MAX (width, pa_span_length (head->function->symbol));
  }
  return width;
}

/* Whether -w cut the rows' names at WIDTH. One longer name may be a coincidence. */
static gboolean
are_rows_cut (const PaChains *chains, gsize width)
{
  const PaFunction *first = NULL;
  for (guint i = 0; i < chains->rows->len; i++) {
    const PaChainRow *row = pa_chains_get_row (chains, i);
    if (pa_span_length (get_function (chains, row)->symbol) < width)
      continue;
    const PaFunction *whole = find_whole_function (chains, row);
    if (whole && first && whole != first)
      return TRUE;
    first = first ? first : whole;
  }
  return FALSE;
}

/* One cut name stands for many functions, so the chains must do with it too. */
static void
cut_names_like_rows (PaChains *chains, gsize width)
{
  for (guint i = 0; i < chains->frames->len; i++) {
    PaChainFrame *frame = pa_chains_get_frame (chains, i);
    PaFunction *cut = find_by_start (chains, frame->function->symbol, width);
    frame->function = cut ? cut : frame->function;
  }
}

void
pa_chains_match_names (PaChains *chains)
{
  gsize width = measure_longest_name (chains);
  if (width > LONGEST_NAME)
    restore_long_names (chains);
  else if (are_rows_cut (chains, width))
    cut_names_like_rows (chains, width);
}
