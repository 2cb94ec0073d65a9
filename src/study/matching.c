/* Matches the functions of two runs: by name and file, then by name, then by what is left of it. */
#include "study/matching.h"

#include "model/name.h"

enum { LEAST_TELLING_COST = 10000 };

typedef struct {
  guint number;
  const PaFunction *before; /* the first; or NULL */
  gboolean has_after;
} Match;

typedef struct {
  const PaProfile *before;
  const PaProfile *after;
  const PaDiff *diff;
  PaMatching result;
  GPtrArray *matches;  /* of Match */
  GHashTable *by_name; /* but for the matches of namesakes */
} Matcher;

static Match *
add_match (Matcher *matcher)
{
  Match *match = g_new (Match, 1);
  *match = (Match){ .number = ++matcher->result.n_matches };
  g_ptr_array_add (matcher->matches, match);
  return match;
}

static Match *
ensure_match (Matcher *matcher, const char *name)
{
  Match *match = g_hash_table_lookup (matcher->by_name, name);
  if (!match)
    g_hash_table_insert (matcher->by_name, (gpointer)name, match = add_match (matcher));
  return match;
}

static void
add_before (Matcher *matcher, Match *match, const PaFunction *function)
{
  matcher->result.before[function->index] = match->number;
  match->before = match->before ? match->before : function;
}

static void
add_after (Matcher *matcher, Match *match, const PaFunction *function)
{
  matcher->result.after[function->index] = match->number;
  match->has_after = TRUE;
}

static void
note_shared_names (const PaProfile *profile, GHashTable *names)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (function->file && pa_profile_find_function (profile, function->symbol) != function)
      g_hash_table_add (names, (gpointer)function->name);
  }
}

/* The two runs may be of different checkouts, so a file goes without its folders. */
static char *
dup_place (GHashTable *shared, const PaFunction *function)
{
  if (!function->file || !g_hash_table_contains (shared, function->name))
    return NULL;
  g_autofree char *file = g_path_get_basename (function->file);
  return g_strconcat (function->name, "\n", file, NULL);
}

/* Static functions of one name stay apart, where both runs have them in the same file. */
static void
match_namesakes (Matcher *matcher)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);
  note_shared_names (matcher->before, shared);
  note_shared_names (matcher->after, shared);
  if (g_hash_table_size (shared) == 0)
    return;
  g_autoptr (GHashTable) earlier = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < matcher->before->functions->len; i++) {
    PaFunction *function = matcher->before->functions->pdata[i];
    char *place = dup_place (shared, function);
    if (place)
      g_hash_table_insert (earlier, place, function);
  }
  for (guint i = 0; i < matcher->after->functions->len; i++) {
    const PaFunction *function = matcher->after->functions->pdata[i];
    g_autofree char *place = dup_place (shared, function);
    const PaFunction *old = place ? g_hash_table_lookup (earlier, place) : NULL;
    if (old && !matcher->result.before[old->index]) {
      Match *match = add_match (matcher);
      add_before (matcher, match, old);
      add_after (matcher, match, function);
    }
  }
}

static void
match_names (Matcher *matcher)
{
  for (guint i = 0; i < matcher->before->functions->len; i++) {
    const PaFunction *function = matcher->before->functions->pdata[i];
    if (!matcher->result.before[i])
      add_before (matcher, ensure_match (matcher, function->name), function);
  }
  for (guint i = 0; i < matcher->after->functions->len; i++) {
    const PaFunction *function = matcher->after->functions->pdata[i];
    Match *match = g_hash_table_lookup (matcher->by_name, function->name);
    if (match && !matcher->result.after[i])
      add_after (matcher, match, function);
  }
}

/* The base name that the diff says the function with BASE had before; or NULL. */
static char *
dup_old_name (const PaDiff *diff, const char *base)
{
  const char *last = base + strlen (base);
  while (last > base && pa_is_name_char (last[-1]))
    last--;
  const char *old = diff ? g_hash_table_lookup (diff->renames, last) : NULL;
  return old ? g_strdup_printf ("%.*s%s", (int)(last - base), base, old) : NULL;
}

/* Exact counts are a function's fingerprint, where they are too large to agree by chance. */
static char *
dup_figures (const PaProfile *after, const PaFunction *function)
{
  if (!(after->flags & PA_PROFILE_EXACT) || after->unit != PA_UNIT_EVENTS
      || !(function->self >= LEAST_TELLING_COST && function->calls > 0))
    return NULL;
  return g_strdup_printf ("%.0f %.0f", function->self, function->calls);
}

static Match *
find_gone (const Matcher *matcher, GHashTable *gone, const PaFunction *function)
{
  g_autofree char *base = pa_name_dup_base (function->name);
  g_autofree char *old_name = dup_old_name (matcher->diff, base);
  g_autofree char *figures = dup_figures (matcher->after, function);
  const char *keys[] = { base, old_name, figures };
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    Match *old = keys[i] ? g_hash_table_lookup (gone, keys[i]) : NULL;
    if (old && !old->has_after)
      return old;
  }
  return NULL;
}

/* A fix often changes a signature, the compiler renames its clones, and people rename functions. So
 * one whose name is new goes with the first that is gone and has its base name, old name or
 * figures. */
static void
match_renamed (Matcher *matcher)
{
  g_autoptr (GHashTable) gone = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = matcher->matches->len; i-- > 0;) {
    Match *match = matcher->matches->pdata[i];
    if (match->has_after)
      continue;
    char *figures = dup_figures (matcher->after, match->before);
    g_hash_table_insert (gone, pa_name_dup_base (match->before->name), match);
    if (figures)
      g_hash_table_insert (gone, figures, match);
  }
  for (guint i = 0; i < matcher->after->functions->len; i++) {
    const PaFunction *function = matcher->after->functions->pdata[i];
    if (matcher->result.after[i])
      continue;
    Match *old = find_gone (matcher, gone, function);
    if (old)
      g_hash_table_insert (matcher->by_name, (gpointer)function->name, old);
    add_after (matcher, ensure_match (matcher, function->name), function);
  }
}

PaMatching
pa_match_functions (const PaProfile *before, const PaProfile *after, const PaDiff *diff)
{
  g_autoptr (GPtrArray) matches = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  Matcher matcher = { .before = before,
                      .after = after,
                      .diff = diff,
                      .result = { .before = g_new0 (guint, before->functions->len),
                                  .after = g_new0 (guint, after->functions->len) },
                      .matches = matches,
                      .by_name = by_name };
  match_namesakes (&matcher);
  match_names (&matcher);
  match_renamed (&matcher);
  return matcher.result;
}

void
pa_matching_clear (PaMatching *matching)
{
  g_free (matching->before);
  g_free (matching->after);
}
