/* Finds the cell to point at in a row. */
#include "formats/cite.h"

#include "base/i18n.h"
#include "formats/scan.h"

/* Formats differ in which of a cost and its share they print. */
static PaCellKind
get_stand_in (PaCellKind kind)
{
  switch (kind) {
  case PA_CELL_SELF:
    return PA_CELL_SELF_SHARE;
  case PA_CELL_SELF_SHARE:
    return PA_CELL_SELF;
  case PA_CELL_INCLUSIVE:
    return PA_CELL_INCLUSIVE_SHARE;
  case PA_CELL_INCLUSIVE_SHARE:
    return PA_CELL_INCLUSIVE;
  case PA_CELL_TOTAL:
    return PA_CELL_CUMULATIVE;
  case PA_CELL_SAMPLES:
    return PA_CELL_PERIOD;
  default:
    return PA_CELL_NONE;
  }
}

/* A line of time (1) may hold several figures, and a citation does not say which it means. */
static PaSpan
span_figures (const PaRow *row, PaSpan line)
{
  PaCellKind kind = pa_row_get_cell (row, PA_CELL_TIME) ? PA_CELL_TIME : PA_CELL_COUNT;
  PaSpan all = { line.end, line.start };
  for (guint i = 0; i < row->n_cells; i++) {
    if (row->cells[i].kind == kind)
      all = (PaSpan){ MIN (all.start, row->cells[i].text.start), row->cells[i].text.end };
  }
  return (PaSpan){ MIN (all.start, all.end), all.end };
}

static PaSpan
find_mark (PaRowRef ref, const PaRow *row)
{
  PaSpan line = pa_input_get_line (ref.profile->input, ref.place);
  const PaFunction *function = ref.function;

  /* The figures on a line that holds a whole stack are its last frame's. */
  gboolean is_own_row = !function || row->kind != PA_ROW_STACK || row->function == function;
  const PaCell *cell = pa_row_get_cell (row, ref.cell);
  if (!cell)
    cell = pa_row_get_cell (row, get_stand_in (ref.cell));
  if (!cell && function)
    cell = pa_row_get_cell (row, PA_CELL_NAME);
  if (!cell && row->kind == PA_ROW_COUNTER)
    return span_figures (row, line);
  if (cell && is_own_row)
    return cell->text;

  const char *name = function ? pa_span_find (line, function->symbol.start) : NULL;
  if (name)
    return (PaSpan){ name, name + pa_span_length (function->symbol) };
  return (PaSpan){ line.start, line.start };
}

/* In a call tree a function has a row under each of its callers. */
static gboolean
shows_only_part (PaRowRef ref, const PaRow *row)
{
  const double most = 0.9;
  if (row->kind != PA_ROW_FRAME || !ref.function || ref.place != ref.function->place)
    return FALSE;
  double whole = ref.cell == PA_CELL_SELF ? ref.function->self : ref.function->inclusive;
  return (ref.cell == PA_CELL_SELF || ref.cell == PA_CELL_INCLUSIVE)
         && pa_row_get_value (row, ref.cell) < most * whole;
}

/* A listing of exact counts has a row for each file that a function's code was inlined from. */
static gboolean
is_summed_from_rows (PaRowRef ref, const PaRow *row)
{
  const double most = 0.995;
  return ref.profile->flags & PA_PROFILE_EXACT && row->kind == PA_ROW_FUNCTION && row->function
         && ref.function == row->function
         && pa_row_get_value (row, PA_CELL_SELF) < most * row->function->self;
}

PaCitation
pa_cite_row (PaRowRef ref, char *label)
{
  return pa_cite_row_of_sum (ref, PA_UNKNOWN, label);
}

PaCitation
pa_cite_row_of_sum (PaRowRef ref, double whole, char *label)
{
  const double most = 0.95;
  PaCitation citation = {
    .input = ref.profile->input, .place = ref.place, .label = label, .report = ref.profile
  };
  if (ref.place == PA_NOWHERE)
    return citation;
  PaRow row;
  pa_scan_describe_row (ref.profile, ref.place, &row);
  citation.mark = find_mark (ref, &row);
  gboolean is_part = label && pa_row_get_value (&row, ref.cell) < most * whole;
  if (!is_part && !shows_only_part (ref, &row) && !is_summed_from_rows (ref, &row))
    return citation;
  if (!label) {
    /* Translators: a label under a quoted line. */
    citation.label = g_strdup (_ ("one of this function's rows, which are added up"));
  } else if (is_part || ref.cell == PA_CELL_SELF || ref.cell == PA_CELL_INCLUSIVE) {
    /* Translators: %s is a label under a quoted line, such as "40% in its own code". */
    citation.label = g_strdup_printf (_ ("%s, over this row and others"), label);
    g_free (label);
  }
  return citation;
}
