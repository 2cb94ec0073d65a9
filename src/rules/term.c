/* Checks and looks up <term> elements. They are few, so each is tried in turn.
 *
 *   <term id="children" formats="gprof" row="primary" cell="children">
 *     <aliases>child, descendants</aliases>
 *     <summary>In gprof, children is ...</summary>
 *   </term> */
#include "rules/term.h"

#include "base/i18n.h"
#include "formats/scan.h"
#include "model/name.h"
#include "rules/pattern.h"

/* How far a report is searched for a line that shows a term. */
enum { MOST_FUNCTIONS = 50, MOST_LINES = 2000 };

/* In the order of PaRowKind and PaCellKind. */
#define ROW_NAMES                                                                          \
  "other title header separator summary function primary caller callee spontaneous cycle " \
  "cycle-member thread frame stack chart snapshot heap-root heap-site threshold"
#define CELL_NAMES PA_CELL_NAMES " other"

static const PaElement *
find_child (const PaTerm *term, const char *name)
{
  const PaElement *child = term->children;
  while (child && !pa_element_is (child, name))
    child = child->next;
  return child;
}

static guint
choose_formats (const PaTerm *term, PaMistakes *mistakes)
{
  g_autoptr (GString) names = g_string_new (NULL);
  for (PaFormat format = 0; format < PA_N_FORMATS; format++)
    g_string_append_printf (names, format > 0 ? " %s" : "%s", pa_format_get_name (format));
  return pa_element_choose_many (term, "formats", names->str, mistakes);
}

void
pa_term_check (const PaTerm *term, PaMistakes *mistakes)
{
  pa_element_check_attributes (term, "id formats row cell text", mistakes);
  pa_element_check_children (term, "summary p aliases symbols", mistakes);
  choose_formats (term, mistakes);
  pa_element_choose_many (term, "row", ROW_NAMES, mistakes);
  pa_element_choose_many (term, "cell", CELL_NAMES, mistakes);
  if (!find_child (term, "summary"))
    pa_mistakes_add (mistakes, pa_spot_element (term), "%s", _ ("a term needs a <summary>"));
}

/* A checked term has no mistakes to collect. */
static gboolean
fits_format (const PaTerm *term, const PaProfile *profile)
{
  PaMistakes none = { 0 };
  guint formats = choose_formats (term, &none);
  return !profile || formats == 0 || formats & 1u << profile->format;
}

const char *
pa_term_get_id (const PaTerm *term)
{
  return pa_element_get (term, "id");
}

gboolean
pa_term_is_symbol (const PaTerm *term)
{
  return find_child (term, "symbols") != NULL;
}

char *
pa_term_dup_summary (const PaTerm *term)
{
  g_autofree char *summary = pa_element_dup_prose (find_child (term, "summary"));
  return g_strdup (_ (summary));
}

/* FIRST, unless it is NULL, and then the comma-separated items of the child with this NAME. */
static GStrv
dup_items (const PaTerm *term, const char *name, const char *first)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const PaElement *child = find_child (term, name);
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
static char *
dup_folded (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  return g_utf8_casefold (valid, -1);
}

GStrv
pa_term_dup_names (const PaTerm *term)
{
  GStrv names = dup_items (term, "aliases", pa_term_get_id (term));
  for (char **name = names; *name; name++) {
    g_autofree char *written = *name;
    *name = dup_folded (written);
  }
  return names;
}

/* A term's symbols, ready to be matched. */
typedef struct {
  GStrv texts;
  PaPatterns *patterns;
} Symbols;

static Symbols
read_symbols (const PaTerm *term)
{
  Symbols symbols = { dup_items (term, "symbols", NULL), pa_patterns_new () };
  for (char **text = symbols.texts; *text; text++)
    pa_patterns_add (symbols.patterns, pa_span (*text), 0);
  return symbols;
}

static void
clear_symbols (Symbols *symbols)
{
  pa_patterns_free (symbols->patterns);
  g_strfreev (symbols->texts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Symbols, clear_symbols)

static gboolean
has_symbol (const Symbols *symbols, const char *name)
{
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *base = pa_name_dup_base (name);
  pa_patterns_match (symbols->patterns, pa_span (name), tags);
  pa_patterns_match (symbols->patterns, pa_span (base), tags);
  return tags->len > 0;
}

static const PaTerm *
find_symbol (const PaRuleSet *rules, const char *name)
{
  const GPtrArray *terms = pa_rule_set_get_elements (rules, "term");
  for (guint i = 0; i < terms->len; i++) {
    if (!pa_term_is_symbol (terms->pdata[i]))
      continue;
    g_auto (Symbols) symbols = read_symbols (terms->pdata[i]);
    if (has_symbol (&symbols, name))
      return terms->pdata[i];
  }
  return NULL;
}

const PaTerm *
pa_term_find_for_function (const PaRuleSet *rules, const PaFunction *function)
{
  return find_symbol (rules, function->name);
}

typedef gboolean (*NameTest) (const char *text, const char *name);

/* The length of the longest of the term's names that passes TEST, or 0. */
static gsize
measure_names (const PaRuleSet *rules, const PaTerm *term, const char *folded, NameTest test)
{
  gsize longest = 0;
  for (char *const *name = pa_rule_set_get_term_names (rules, term); *name; name++) {
    if (strchr (folded, **name) && test (folded, *name))
      longest = MAX (longest, strlen (*name));
  }
  return longest;
}

static const PaTerm *
find_named (const PaRuleSet *rules, const char *text, const PaProfile *profile, NameTest test)
{
  const GPtrArray *terms = pa_rule_set_get_elements (rules, "term");
  g_autofree char *folded = dup_folded (text);
  const PaTerm *best = NULL;
  gsize longest = 0;
  for (guint i = 0; i < terms->len; i++) {
    gsize length = measure_names (rules, terms->pdata[i], folded, test);
    if (length > longest && fits_format (terms->pdata[i], profile)) {
      best = terms->pdata[i];
      longest = length;
    }
  }
  return best;
}

static gboolean
is_name (const char *text, const char *name)
{
  return g_str_equal (text, name);
}

gboolean
pa_term_has_name (const PaRuleSet *rules, const PaTerm *term, const char *name)
{
  g_autofree char *folded = dup_folded (name);
  return measure_names (rules, term, folded, is_name) > 0;
}

const PaTerm *
pa_term_find (const PaRuleSet *rules, const char *name, const PaProfile *profile)
{
  const PaTerm *term = find_named (rules, name, profile, is_name);
  if (!term && profile)
    term = find_named (rules, name, NULL, is_name);
  return term ? term : find_symbol (rules, name);
}

/* Wide scripts set no spaces around a word, so they never continue one. */
static gboolean
is_word_character (const char *at)
{
  gunichar c = g_utf8_get_char (at);
  return c == '_' || (g_unichar_isalnum (c) && !g_unichar_iswide (c));
}

static gboolean
splits_word (const char *text, const char *at)
{
  return at > text && is_word_character (at) && is_word_character (g_utf8_prev_char (at));
}

static gboolean
has_word (const char *text, const char *word)
{
  for (const char *at = text; *word && (at = strstr (at, word)); at++) {
    if (!splits_word (text, at) && !splits_word (text, at + strlen (word)))
      return TRUE;
  }
  return FALSE;
}

const PaTerm *
pa_term_find_in_text (const PaRuleSet *rules, const char *text, const PaProfile *profile)
{
  return find_named (rules, text, profile, has_word);
}

GPtrArray *
pa_term_find_all_in_text (const PaRuleSet *rules, const char *text, const PaProfile *profile)
{
  const GPtrArray *terms = pa_rule_set_get_elements (rules, "term");
  g_autofree char *folded = dup_folded (text);
  GPtrArray *found = g_ptr_array_new ();
  for (guint i = 0; i < terms->len; i++) {
    if (measure_names (rules, terms->pdata[i], folded, has_word) > 0
        && fits_format (terms->pdata[i], profile))
      g_ptr_array_add (found, terms->pdata[i]);
  }
  return found;
}

static PaCitation
locate_symbol (const PaTerm *term, const PaProfile *profile)
{
  g_auto (Symbols) symbols = read_symbols (term);
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (function->place != PA_NOWHERE && has_symbol (&symbols, function->name))
      return (PaCitation){ profile, function->place, PA_CELL_NAME, function, NULL };
  }
  return (PaCitation){ .profile = profile, .place = PA_NOWHERE };
}

/* What a line must have to show a term. An empty set of kinds asks for nothing. */
typedef struct {
  guint rows;
  guint cells;
  const char *text;
} Signs;

/* Fills in CITATION if the line at PLACE has the signs. */
static gboolean
try_line (const Signs *signs, PaPlace place, PaCitation *citation)
{
  const PaProfile *profile = citation->profile;
  if (place == PA_NOWHERE
      || (signs->text && !pa_span_find (pa_input_get_line (profile->input, place), signs->text)))
    return FALSE;
  PaRow row;
  pa_scan_describe_row (profile, place, &row);
  if (signs->rows ? !(signs->rows & 1u << row.kind) : signs->cells && row.kind == PA_ROW_HEADER)
    return FALSE;
  guint i = 0;
  while (i < row.n_cells && !(signs->cells & 1u << row.cells[i].kind))
    i++;
  if (signs->cells && i == row.n_cells)
    return FALSE;
  citation->place = place;
  citation->cell = i < row.n_cells ? row.cells[i].kind : PA_CELL_NONE;
  return TRUE;
}

PaCitation
pa_term_locate (const PaTerm *term, const PaProfile *profile)
{
  if (pa_term_is_symbol (term))
    return locate_symbol (term, profile);
  PaMistakes none = { 0 };
  Signs signs = { pa_element_choose_many (term, "row", ROW_NAMES, &none),
                  pa_element_choose_many (term, "cell", CELL_NAMES, &none),
                  pa_element_get (term, "text") };
  PaCitation citation = { .profile = profile, .place = PA_NOWHERE };
  if (!fits_format (term, profile) || !(signs.rows || signs.cells || signs.text))
    return citation;

  /* The costliest functions make the best examples. */
  for (guint i = 0; signs.cells && i < MIN (profile->ranking->len, MOST_FUNCTIONS); i++) {
    const PaFunction *function = profile->ranking->pdata[i];
    if (try_line (&signs, function->place, &citation)
        || try_line (&signs, function->entry_place, &citation))
      return citation;
  }
  g_autoptr (PaCursor) cursor = pa_cursor_new (profile->input, profile->view, profile->first);
  PaLine line;
  for (guint i = 0; i < MOST_LINES && pa_cursor_next (cursor, &line); i++) {
    if (line.place > profile->last || try_line (&signs, line.place, &citation))
      break;
  }
  return citation;
}
