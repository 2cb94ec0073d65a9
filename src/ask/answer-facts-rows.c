/* Properties of the glossary's terms, and of the rows that a question points at. */
#include "ask/answer-draft.h"
#include "ask/answer-facts.h"
#include "formats/scan.h"
#include "rules/glossary.h"

typedef struct {
  PaPlace place;
  PaRow row;
  const PaCell *cells[2]; /* that are meant; either may be NULL */
} Row;

static const PaRuleSet *
get_rules (const PaCall *call)
{
  return ((const PaDraft *)call->context)->analysis->rules;
}

static Row *
new_row (const PaCall *call, PaPlace place)
{
  Row *row = pa_arena_new0 (call->scratch, Row);
  row->place = place;
  pa_scan_describe_row (call->profile, place, &row->row);
  return row;
}

static gboolean
shows (const PaTerm *term, PaCellKind kind)
{
  return (term->cells & 1u << kind) != 0;
}

/* A share that stands beside its amount has a heading of its own, and is not what the term names.
 */
static gboolean
is_example (const PaTerm *term, const PaRow *row, const PaCell *cell)
{
  PaCellKind amount = cell->kind == PA_CELL_SELF_SHARE        ? PA_CELL_SELF
                      : cell->kind == PA_CELL_INCLUSIVE_SHARE ? PA_CELL_INCLUSIVE
                                                              : PA_CELL_NONE;
  return shows (term, cell->kind) && pa_is_known (cell->value)
         && cell == pa_row_get_cell (row, cell->kind)
         && !(shows (term, amount) && pa_row_get_cell (row, amount));
}

static PaValue
get_example (const PaCall *call)
{
  const PaTerm *term = call->self.object;
  PaPlace place = call->property->argument ? (PaPlace)call->argument.number
                                           : pa_term_locate (term, call->profile).place;
  Row *row = place != PA_NOWHERE ? new_row (call, place) : NULL;
  for (guint i = 0; row && i < row->row.n_cells; i++) {
    if (is_example (term, &row->row, &row->row.cells[i])
        && (!term->rows || term->rows & 1u << row->row.kind))
      row->cells[row->cells[0] != NULL] = &row->row.cells[i];
  }
  return pa_value_object (call->study, row);
}

static PaValue
get_summary (const PaCall *call)
{
  return pa_call_give_text (call, pa_term_dup_summary (call->self.object));
}

/* The PaCellKind of this name, or -1. */
static int
find_cell_kind (const char *name)
{
  g_auto (GStrv) names = g_strsplit (PA_CELL_NAMES, " ", -1);
  for (int i = 0; names[i]; i++) {
    if (g_str_equal (names[i], name))
      return i;
  }
  return -1;
}

static PaValue
get_shows (const PaCall *call)
{
  int kind = find_cell_kind (call->argument.text);
  return pa_value_truth (kind >= 0 && shows (call->self.object, (PaCellKind)kind));
}

static PaValue
get_symbol_term (const PaCall *call)
{
  return pa_value_object (call->study,
                          call->property->owner == PA_TYPE_TEXT
                              ? pa_term_find (get_rules (call), call->self.text, call->profile)
                              : pa_term_find_for_function (get_rules (call), call->self.function));
}

/* A term of the report's own format is the better one. Without a CELL it is a term for ROW. */
static const PaTerm *
find_term (const PaCall *call, const Row *row, PaCellKind cell)
{
  const GPtrArray *terms = pa_rule_set_get_terms (get_rules (call));
  const PaTerm *best = NULL;
  for (guint i = 0; i < terms->len; i++) {
    const PaTerm *term = terms->pdata[i];
    gboolean fits_row = !row || !term->rows || term->rows & 1u << row->row.kind;
    gboolean is_shown =
        cell != PA_CELL_NONE ? shows (term, cell)
        : row && term->text
            ? pa_span_find (pa_input_get_line (call->profile->input, row->place), term->text)
                  != NULL
            : row && term->rows && !term->cells;
    if (fits_row && is_shown && pa_term_fits (term, call->profile)
        && (!best || (term->formats && !best->formats)))
      best = term;
  }
  return best;
}

static PaValue
get_row_term (const PaCall *call)
{
  const Row *row = call->self.object;
  return pa_value_object (
      call->study, find_term (call, row, row->cells[0] ? row->cells[0]->kind : PA_CELL_NONE));
}

static PaValue
get_column_term (const PaCall *call)
{
  const PaQuery *query = ((const PaDraft *)call->context)->asking.query;
  return pa_value_object (call->study, find_term (call, NULL, query->cell));
}

/* Whether the byte at AT, which may be the end of LINE, belongs to a number. */
static gboolean
goes_on (PaSpan line, const char *at)
{
  if (at == line.end)
    return FALSE;
  return g_ascii_isdigit (*at) || *at == '.'
         || (*at == ',' && at + 1 < line.end && g_ascii_isdigit (at[1]));
}

/* Where FIGURE stands in LINE as a whole number, or NULL. */
static const char *
find_figure (PaSpan line, const char *figure)
{
  for (const char *at = pa_span_find (line, figure); at;
       at = pa_span_find ((PaSpan){ at + 1, line.end }, figure)) {
    if ((at == line.start
         || !(goes_on (line, at - 1) || g_ascii_isalpha (at[-1]) || at[-1] == '\''))
        && !goes_on (line, at + strlen (figure)))
      return at;
  }
  return NULL;
}

/* Of "n/m" and "n+m", the m is what needs explaining. */
static Row *
find_quoted (const PaCall *call, const char *figure, const PaFunction *function)
{
  const PaProfile *profile = call->profile;
  g_autoptr (PaCursor) cursor = pa_cursor_new (profile->input, profile->view, profile->first);
  for (PaLine line; pa_cursor_next (cursor, &line) && line.place <= profile->last;) {
    const char *at = find_figure (pa_input_get_line (profile->input, line.place), figure);
    Row *row = at ? new_row (call, line.place) : NULL;
    for (guint i = 0; row && i < row->row.n_cells; i++) {
      const PaCell *cell = &row->row.cells[i];
      if (cell->text.start < at + strlen (figure) && cell->text.end > at)
        row->cells[0] = cell;
    }
    if (row && row->cells[0] && (!function || function == row->row.function))
      return row;
  }
  return NULL;
}

static char *
dup_first_figure (const char *text)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("[0-9]+ *[/+] *[0-9]+(?![0-9.])|(?<![0-9A-Za-z_])[0-9]+[.,][0-9,]*[0-9]|^[0-9]+",
                   G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  if (!g_regex_match (pattern, text, 0, &match))
    return NULL;
  g_autofree char *written = g_match_info_fetch (match, 0);
  g_auto (GStrv) parts = g_strsplit (written, " ", -1);
  return g_strjoinv ("", parts);
}

static PaValue
get_asked_row (const PaCall *call)
{
  const PaDraft *draft = call->context;
  const PaQuery *query = draft->asking.query;
  PaPlace place =
      pa_profile_has_line (call->profile, query->line)
          ? MAX (pa_input_find_line (call->profile->input, query->line), call->profile->first)
          : PA_NOWHERE;
  Row *row = place != PA_NOWHERE ? new_row (call, place) : NULL;
  g_autofree char *figure =
      dup_first_figure (query->notation ? query->notation : draft->question->text);
  if (row)
    row->cells[0] = pa_row_get_cell (&row->row, query->cell);
  if (query->line == 0 && figure && query->functions->len > 0)
    row = find_quoted (call, figure, query->functions->pdata[0]);
  if (query->line == 0 && figure && !row)
    row = find_quoted (call, figure, NULL);
  return pa_value_object (call->study, row);
}

static PaValue
get_quoted (const PaCall *call)
{
  const PaCell *cell = ((const Row *)call->self.object)->cells[call->property->detail];
  if (!cell)
    return pa_value_unknown ();
  gboolean is_share = cell->kind == PA_CELL_SELF_SHARE || cell->kind == PA_CELL_INCLUSIVE_SHARE;
  return pa_call_give_text (
      call,
      g_strdup_printf (
          "%.*s%s", (int)pa_span_length (cell->text), cell->text.start,
          is_share && pa_is_known (cell->value) && !pa_span_find (cell->text, "%") ? "%" : ""));
}

static PaValue
get_cell_value (const PaCall *call)
{
  const PaCell *cell = ((const Row *)call->self.object)->cells[0];
  return pa_value_number (cell ? cell->value : PA_UNKNOWN);
}

static PaValue
get_row_at (const PaCall *call)
{
  return pa_value_object (call->study, new_row (call, (PaPlace)call->self.number));
}

static PaValue
get_is_header (const PaCall *call)
{
  return pa_value_truth (((const Row *)call->self.object)->row.kind == PA_ROW_HEADER);
}

static PaValue
get_cells (const PaCall *call)
{
  const Row *row = call->self.object;
  GPtrArray *rows = g_ptr_array_new ();
  for (guint i = 0; i < row->row.n_cells; i++) {
    Row *copy = pa_arena_dup (call->scratch, row, sizeof *row);
    copy->cells[0] = &row->row.cells[i];
    g_ptr_array_add (rows, copy);
  }
  return pa_call_give_list (call, rows);
}

static PaValue
get_points_at (const PaCall *call)
{
  const PaCell *cell = ((const Row *)call->self.object)->cells[0];
  return pa_value_truth (cell && (int)cell->kind == find_cell_kind (call->argument.text));
}

static PaValue
get_arc (const PaCall *call)
{
  const PaRow *row = &((const Row *)call->self.object)->row;
  PaFunction *named = (PaFunction *)row->function, *entry = (PaFunction *)row->entry;
  if (!named || !entry)
    return pa_value_unknown ();
  return pa_value_object (call->study, row->kind == PA_ROW_CALLER
                                           ? pa_function_find_arc (named, entry)
                                           : pa_function_find_arc (entry, named));
}

static PaValue
get_cycle (const PaCall *call)
{
  const Row *row = call->self.object;
  const PaCell *cell = pa_row_get_cell (&row->row, PA_CELL_CYCLE);
  return pa_value_object (call->study,
                          cell && row->row.kind == PA_ROW_CYCLE
                              ? pa_profile_find_cycle (call->profile, (guint)cell->value)
                              : NULL);
}

/* "0.03 ms", as the reader finds it in the row. */
static PaValue
get_printed_per_call (const PaCall *call)
{
  static const char *const units[] = { "s", "ms", "µs", "ns" };
  const Row *row = new_row (call, pa_function_find_row (call->profile, call->self.function, FALSE));
  const PaCell *cell = pa_row_get_cell (&row->row, PA_CELL_INCLUSIVE_PER_CALL);
  double printed = 0;
  if (!cell || !pa_span_to_number (cell->text, PA_NUMBER_POINT | PA_NUMBER_COMMA, &printed))
    return pa_value_unknown ();
  double step = round (log10 (printed / cell->value) / 3);
  return pa_call_give_text (
      call, step >= 0 && step < (double)G_N_ELEMENTS (units) ? g_strdup_printf (
                "%.*s %s", (int)pa_span_length (cell->text), cell->text.start, units[(gsize)step])
                                                             : NULL);
}

#define TERM PA_TYPE_TERM
#define ROW PA_TYPE_ROW
#define TEXT PA_TYPE_TEXT
#define TRUTH PA_TYPE_TRUTH

const PaProperty pa_answer_row_facts[] = {
  { TERM, "id", TEXT, PA_FIELD (PaTerm, id) },
  { TERM, "summary", TEXT, .get = get_summary },
  { TERM, "is_symbol", TRUTH, PA_FLAG (PaTerm, is_symbol) },
  { TERM, "shows", TRUTH, "it names this cell", .get = get_shows, .argument = TEXT },
  { TERM, "example", ROW, "a row that shows it", .get = get_example },
  { TERM, "example_at", ROW, "this line as one", .get = get_example, .argument = PA_TYPE_LINE },
  { TEXT, "term", TERM, "of this name", .get = get_symbol_term },
  { PA_TYPE_FUNCTION, "term", TERM, "that explains its name", .get = get_symbol_term },
  { PA_TYPE_FUNCTION, "printed_per_call", TEXT, "with callees", .get = get_printed_per_call },
  { PA_TYPE_QUESTION, "column_term", TERM, "for the query's cell", .get = get_column_term },
  { PA_TYPE_QUESTION, "row", ROW, "its line, or that of a figure in it", .get = get_asked_row },

  { PA_TYPE_LINE, "row", ROW, .get = get_row_at },
  { ROW, "is_header", TRUTH, .get = get_is_header },
  { ROW, "line", PA_TYPE_LINE, PA_FIELD (Row, place) },
  { ROW, "function", PA_TYPE_FUNCTION, PA_FIELD (Row, row.function) },
  { ROW, "arc", PA_TYPE_ARC, "of a caller's or callee's row", .get = get_arc },
  { ROW, "cycle", PA_TYPE_CYCLE, "whose entry it is", .get = get_cycle },
  { ROW, "figure", TEXT, "the cell that is meant, as printed", .get = get_quoted },
  { ROW, "share", PA_TYPE_SHARE, "its value, where it is one", .get = get_cell_value },
  { ROW, "other_figure", TEXT, "a second one", .get = get_quoted, .detail = 1 },
  { ROW, "points_at", TRUTH, "that cell is of this kind", .get = get_points_at, .argument = TEXT },
  { ROW, "cells", PA_LIST_OF (ROW), "itself, with each cell meant in turn", .get = get_cells },
  { ROW, "term", TERM, "for the cell that is meant, else for the row", .get = get_row_term },
  { 0 },
};
