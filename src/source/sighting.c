/* Goes from parenthesis to parenthesis, and looks back at the word before each. */
#include "source/sighting.h"

struct PaSightings {
  GPtrArray *all;
  GHashTable *by_name;
  guint8 endings[1 << 14]; /* by the last letters of a name: a test that most words fail */
};

static void
free_sighting (gpointer data)
{
  PaSighting *sighting = data;
  g_free ((char *)sighting->name.start);
  g_free (sighting->scope);
  g_ptr_array_unref (sighting->defining);
  g_ptr_array_unref (sighting->calling);
  g_free (sighting);
}

PaSightings *
pa_sightings_new (void)
{
  PaSightings *sightings = g_new0 (PaSightings, 1);
  sightings->all = g_ptr_array_new_with_free_func (free_sighting);
  sightings->by_name = g_hash_table_new (pa_span_hash, pa_span_equal);
  return sightings;
}

void
pa_sightings_free (PaSightings *sightings)
{
  g_hash_table_unref (sightings->by_name);
  g_ptr_array_unref (sightings->all);
  g_free (sightings);
}

const GPtrArray *
pa_sightings_get (const PaSightings *sightings)
{
  return sightings->all;
}

/* TEXT is not empty. */
static guint
get_ending (PaSpan text)
{
  char before = pa_span_length (text) > 1 && pa_is_name_char (text.end[-2]) ? text.end[-2] : 0;
  return (guint)(before & 0x7f) << 7 | (text.end[-1] & 0x7f);
}

void
pa_sightings_want (PaSightings *sightings, PaSpan name, const char *scope)
{
  PaSighting *sighting = g_hash_table_lookup (sightings->by_name, &name);
  if (sighting && g_strcmp0 (sighting->scope, scope) != 0)
    g_clear_pointer (&sighting->scope, g_free);
  if (sighting || pa_span_is_empty (name))
    return;
  sighting = g_new (PaSighting, 1);
  *sighting = (PaSighting){ pa_span (pa_span_dup (name)), g_strdup (scope), g_ptr_array_new (),
                            g_ptr_array_new () };
  g_hash_table_insert (sightings->by_name, &sighting->name, sighting);
  g_ptr_array_add (sightings->all, sighting);
  sightings->endings[get_ending (name)] = TRUE;
}

/* After a definition's parameters a brace comes before any semicolon, and no bracket closes. In old
 * C the parameters' declarations come first, and the brace is at the start of a line. */
static gboolean
may_define (PaSpan rest)
{
  const gsize most_bytes = 1000;
  gboolean is_old = FALSE;
  int depth = 0;
  for (const char *at = rest.start; at < rest.end && (gsize)(at - rest.start) < most_bytes; at++) {
    depth += (*at == '(') - (*at == ')');
    is_old |= depth == 0 && pa_is_name_char (*at);
    if (*at == '{' || *at == '}' || depth < 0 || (*at == ';' && (!is_old || at[-1] == ')')))
      return *at == '{' && depth == 0
             && (at[-1] == '\n' || !memchr (rest.start, ';', (gsize)(at - rest.start)));
  }
  return FALSE;
}

/* The word at the end of BEFORE, which may also be a macro's argument: "scan" in "PREFIX(scan)". */
static PaSighting *
find_sighting (const PaSightings *sightings, PaSpan before)
{
  while (before.end > before.start && g_ascii_isspace (before.end[-1]))
    before.end--;
  pa_span_take_suffix (&before, ")");
  if (pa_span_is_empty (before) || !sightings->endings[get_ending (before)])
    return NULL;
  PaSpan name = { before.end, before.end };
  while (name.start > before.start && pa_is_one_of (name.start[-1], "+-*/%<>=!&|^[]"))
    name.start--;
  while (name.start > before.start && pa_is_name_char (name.start[-1]))
    name.start--;
  return g_hash_table_lookup (sightings->by_name, &name);
}

static gboolean
has_room (const GPtrArray *paths, const char *path)
{
  return paths->len == 0
         || (paths->len <= PA_MOST_FILES_A_NAME && paths->pdata[paths->len - 1] != path);
}

void
pa_sightings_search (PaSightings *sightings, PaSpan text, const char *path)
{
  g_autoptr (GPtrArray) scopeless = g_ptr_array_new ();
  for (const char *at = text.start;
       at < text.end && (at = memchr (at, '(', (gsize)(text.end - at))); at++) {
    PaSighting *sighting = find_sighting (sightings, (PaSpan){ text.start, at });
    if (!sighting || !(has_room (sighting->defining, path) || has_room (sighting->calling, path)))
      continue;
    GPtrArray *paths =
        may_define ((PaSpan){ at, text.end }) ? sighting->defining : sighting->calling;
    if (!has_room (paths, path) || g_ptr_array_find (scopeless, paths, NULL))
      continue;
    if (paths == sighting->defining && sighting->scope && !pa_span_find (text, sighting->scope))
      g_ptr_array_add (scopeless, paths);
    else
      g_ptr_array_add (paths, (gpointer)path);
  }
}
