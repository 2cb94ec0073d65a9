/* Loads a <term>, and finds a line that shows it.
 *
 *   <term id="children" formats="gprof" row="primary" cell="children">
 *     <aliases>child, descendants</aliases>
 *     <summary>In gprof, children is ...</summary>
 *   </term> */
#include "rules/term.h"

#include "base/i18n.h"
#include "formats/readers.h"
#include "formats/scan.h"
#include "model/name.h"
#include "xml/check.h"

/* How far a report is searched for a line that shows a term. */
enum { MOST_FUNCTIONS = 50, MOST_LINES = 2000 };

/* In the order of PaRowKind and PaCellKind. */
#define ROW_NAMES                                                                                  \
  "other title header separator summary counter function primary caller callee spontaneous cycle " \
  "cycle-member source-line thread frame stack chart snapshot heap-root heap-site threshold"
#define CELL_NAMES PA_CELL_NAMES " other"

char *
pa_term_dup_summary (const PaTerm *term)
{
  g_autofree char *summary =
      pa_element_dup_prose (pa_element_find_child (term->element, "summary"));
  return g_strdup (_ (summary));
}

/* FIRST, unless it is NULL, and then the comma-separated items of the child with this NAME. */
static GStrv
dup_items (const PaElement *term, const char *name, const char *first)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const PaElement *child = pa_element_find_child (term, name);
  g_autofree char *text = child ? pa_element_dup_prose (child) : g_strdup ("");
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  if (first)
    g_strv_builder_add (builder, first);
  for (char **item = items; *item; item++) {
    if (*g_strstrip (*item))
      g_strv_builder_add (builder, *item);
  }
  return g_strv_builder_end (builder);
}

/* g_utf8_casefold () is slow, and most names are ASCII. */
char *
pa_term_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  return g_utf8_casefold (valid, -1);
}

static guint
choose_formats (const PaElement *element, PaMistakes *mistakes)
{
  g_autofree char *names = g_strjoinv (" ", (char **)pa_formats_get_names ());
  return pa_element_choose_many (element, "formats", names, mistakes);
}

PaTerm *
pa_term_load (const PaElement *element, PaMistakes *mistakes)
{
  pa_element_check_attributes (element, "id formats row cell text", mistakes);
  pa_element_check_children (element, "summary p aliases symbols", mistakes);
  PaTerm *term = g_new0 (PaTerm, 1);
  term->element = element;
  term->id = pa_element_get (element, "id");
  term->formats = choose_formats (element, mistakes);
  term->rows = pa_element_choose_many (element, "row", ROW_NAMES, mistakes);
  term->cells = pa_element_choose_many (element, "cell", CELL_NAMES, mistakes);
  term->text = pa_element_get (element, "text");
  if (!pa_element_find_child (element, "summary"))
    pa_mistakes_add (mistakes, pa_spot_element (element), "%s", _ ("a term needs a <summary>"));

  term->names = dup_items (element, "aliases", term->id);
  for (char **name = term->names; *name; name++) {
    g_autofree char *written = *name;
    *name = pa_term_fold (written);
  }
  term->is_symbol = pa_element_find_child (element, "symbols") != NULL;
  term->symbols = dup_items (element, "symbols", NULL);
  term->patterns = *term->symbols ? pa_patterns_new () : NULL;
  for (char **text = term->symbols; *text; text++)
    pa_patterns_add (term->patterns, pa_span (*text), 0);
  return term;
}

void
pa_term_free (PaTerm *term)
{
  g_clear_pointer (&term->patterns, pa_patterns_free);
  g_strfreev (term->symbols);
  g_strfreev (term->names);
  g_free (term);
}

gboolean
pa_term_fits (const PaTerm *term, const PaProfile *profile)
{
  const char *const *names = pa_formats_get_names ();
  for (guint i = 0; profile && term->formats && names[i]; i++) {
    if (g_str_equal (names[i], profile->format->name))
      return (term->formats & 1u << i) != 0;
  }
  return TRUE;
}

gboolean
pa_term_has_symbol (const PaTerm *term, const char *name)
{
  if (!term->patterns)
    return FALSE;
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *base = pa_name_dup_base (name);
  pa_patterns_match (term->patterns, pa_span (name), tags);
  pa_patterns_match (term->patterns, pa_span (base), tags);
  return tags->len > 0;
}

static PaRowRef
locate_symbol (const PaTerm *term, const PaProfile *profile)
{
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (function->place != PA_NOWHERE && pa_term_has_symbol (term, function->name))
      return (PaRowRef){ profile, function->place, PA_CELL_NAME, function };
  }
  return (PaRowRef){ .profile = profile, .place = PA_NOWHERE };
}

/* Fills in REF if the line at PLACE has the signs. */
static gboolean
try_line (const PaTerm *term, PaPlace place, PaRowRef *ref)
{
  const PaProfile *profile = ref->profile;
  if (place == PA_NOWHERE
      || (term->text && !pa_span_find (pa_input_get_line (profile->input, place), term->text)))
    return FALSE;
  PaRow row;
  pa_scan_describe_row (profile, place, &row);
  if (term->rows ? !(term->rows & 1u << row.kind) : term->cells && row.kind == PA_ROW_HEADER)
    return FALSE;
  guint i = 0;
  while (i < row.n_cells && !(term->cells & 1u << row.cells[i].kind))
    i++;
  if (term->cells && i == row.n_cells)
    return FALSE;
  ref->place = place;
  ref->cell = i < row.n_cells ? row.cells[i].kind : PA_CELL_NONE;
  return TRUE;
}

PaRowRef
pa_term_locate (const PaTerm *term, const PaProfile *profile)
{
  if (term->is_symbol)
    return locate_symbol (term, profile);
  PaRowRef ref = { .profile = profile, .place = PA_NOWHERE };
  if (!pa_term_fits (term, profile) || !(term->rows || term->cells || term->text))
    return ref;

  /* The costliest functions make the best examples. */
  for (guint i = 0; term->cells && i < MIN (profile->ranking->len, MOST_FUNCTIONS); i++) {
    const PaFunction *function = profile->ranking->pdata[i];
    if (try_line (term, function->place, &ref) || try_line (term, function->entry_place, &ref))
      return ref;
  }
  g_autoptr (PaCursor) cursor = pa_cursor_new (profile->input, profile->view, profile->first);
  PaLine line;
  for (guint i = 0; i < MOST_LINES && pa_cursor_next (cursor, &line); i++) {
    if (line.place > profile->last || try_line (term, line.place, &ref))
      break;
  }
  return ref;
}
