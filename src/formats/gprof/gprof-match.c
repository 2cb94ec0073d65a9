/* Decides which rows of a gprof report are one function. A name is not enough: static functions
 * share names, and so do the variants of a C++ constructor. */
#include "formats/gprof/gprof-tables.h"

/* Keeps the searches of a long report from taking quadratic time. */
enum { MOST_CANDIDATES = 256 };

static gboolean
is_cut_from (PaSpan part, PaSpan whole)
{
  gboolean is_marked = pa_span_take_suffix (&part, "...") || pa_span_take_suffix (&part, "…");
  gsize length = pa_span_length (part);
  return length > 0 && length < pa_span_length (whole)
         && memcmp (part.start, whole.start, length) == 0
         && (is_marked || pa_gprof_name_is_open (part));
}

/* A terminal or an author cuts a long name at another point in each row. */
static const PaFunction *
find_by_cut_name (const PaProfile *profile, PaSpan symbol)
{
  const PaFunction *found = NULL;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (!is_cut_from (symbol, function->symbol) && !is_cut_from (function->symbol, symbol))
      continue;
    if (found)
      return NULL;
    found = function;
  }
  return found;
}

PaSpan
pa_gprof_resolve_symbol (const PaGprofTables *tables, PaSpan symbol)
{
  if (pa_span_is_empty (symbol) || tables->profile->functions->len > MOST_CANDIDATES
      || pa_profile_find_function (tables->profile, symbol))
    return symbol;
  const PaFunction *function = find_by_cut_name (tables->profile, symbol);
  return function ? function->symbol : symbol;
}

PaGprofIdentity
pa_gprof_identify (PaGprofTables *tables, const PaGprofName *name)
{
  PaProfile *profile = tables->profile;
  PaGprofIdentity id = { .line = name->line, .index = name->index, .cycle = name->cycle };
  if (pa_span_is_empty (name->symbol))
    return id;
  id.function = pa_profile_ensure_function (profile, name->symbol);
  if (tables->namesakes->len < profile->functions->len)
    g_array_set_size (tables->namesakes, 2 * profile->functions->len);
  if (!pa_span_is_empty (name->file))
    id.file = pa_profile_intern (profile, name->file);
  if (!pa_span_is_empty (name->address))
    profile->flags |= PA_PROFILE_BY_LINE;
  return id;
}

PaGprofNamesakes *
pa_gprof_get_namesakes (const PaGprofTables *tables, const PaFunction *first)
{
  return &g_array_index (tables->namesakes, PaGprofNamesakes, first->index);
}

const PaGprofNamesakes *
pa_gprof_find_namesakes (const PaGprofTables *tables, PaSpan symbol)
{
  const PaFunction *first =
      pa_span_is_empty (symbol) ? NULL : pa_profile_find_function (tables->profile, symbol);
  return first ? pa_gprof_get_namesakes (tables, first) : NULL;
}

static void
give_own_function (PaGprofTables *tables, PaGprofIdentity *id)
{
  PaGprofNamesakes *namesakes = pa_gprof_get_namesakes (tables, id->function);
  if (namesakes->is_taken)
    id->function = pa_profile_add_function (tables->profile, id->function->symbol);
  namesakes->is_taken = TRUE;
}

static int
rate_match (const PaGprofNode *node, const PaGprofFlat *flat)
{
  enum { SAME_SELF = 1, SAME_CALLS = 2, SAME_FILE = 4, SAME_INDEX = 8 };
  return (flat->id.index == node->id.index ? SAME_INDEX : 0)
         + (flat->id.file == node->id.file ? SAME_FILE : 0)
         + (pa_or_zero (flat->calls) == pa_or_zero (node->calls) ? SAME_CALLS : 0)
         + (flat->self == node->self ? SAME_SELF : 0);
}

/* Takes the likeliest flat row off its list, so that no other node gets it. */
static PaGprofFlat *
take_flat (PaGprofNamesakes *namesakes, const PaGprofNode *node)
{
  PaGprofFlat **best = &namesakes->first_flat;
  if (!*best)
    return NULL;
  PaGprofFlat **link = &(*best)->namesake;
  for (guint n = 0; *link && n < MOST_CANDIDATES; link = &(*link)->namesake, n++) {
    if (rate_match (node, *link) > rate_match (node, *best))
      best = link;
  }
  PaGprofFlat *flat = *best;
  *best = flat->namesake;
  return flat;
}

static void
match_nodes (PaGprofTables *tables, gboolean with_calls)
{
  for (guint i = 0; i < tables->nodes->len; i++) {
    PaGprofNode *node = g_ptr_array_index (tables->nodes, i);
    if (!node->id.function || pa_is_known (node->calls) != with_calls)
      continue;
    const PaGprofFlat *flat = take_flat (pa_gprof_get_namesakes (tables, node->id.function), node);
    if (flat)
      node->id.function = flat->id.function;
    else
      give_own_function (tables, &node->id);
  }
}

void
pa_gprof_match (PaGprofTables *tables)
{
  /* The rows of one name are then the lines of one function. */
  if (tables->profile->flags & PA_PROFILE_BY_LINE)
    return;
  for (guint i = 0; i < tables->flats->len; i++) {
    PaGprofFlat *flat = g_ptr_array_index (tables->flats, i);
    give_own_function (tables, &flat->id);
  }
  /* A count tells namesakes apart best, so those that have one choose first. */
  match_nodes (tables, TRUE);
  match_nodes (tables, FALSE);
}
