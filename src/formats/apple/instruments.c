/* Reads a call tree copied from Instruments. Tabs part the cells, until a paste loses them:
 *
 *   Running Time     Self (ms)   Symbol Name      Weight           Self Weight   Symbol Name
 *   812.0ms  41.2%   0,0         Main Thread 0x1a   2.45 s  49.7%  0 s           app (1234)
 *   790.0ms  40.1%   96,0         scan              2.45 s  49.7%  846.00 ms      scan
 *
 * Weights may also be cycles ("1.34 Kc") or, under "Bytes Used", bytes. */
#include "formats/apple/instruments-tree.h"

#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/reader.h"

static const PaFormat instruments_format = {
  .name = "instruments",
  .tool = "Instruments",
  .traits = PA_TRAIT_MACOS | PA_TRAIT_OUTLINE,
  .how_to_show_callers = N_ ("Copy the whole call tree, expanded and with its indentation."),
};

enum { SELF_IS_WEIGHT = 1 }; /* the dialect of "Running (Self)" */

/* A longer title comes before one that starts it. */
static const struct {
  const char *title;
  PaCellKind kind;
} titles[] = {
  { "Running Time", PA_CELL_INCLUSIVE },
  { "Running (Self)", PA_CELL_INCLUSIVE },
  { "Weight %", PA_CELL_OTHER },
  { "Weight", PA_CELL_INCLUSIVE },
  { "Bytes Used", PA_CELL_INCLUSIVE },
  { "Cycles", PA_CELL_INCLUSIVE },
  { "Self (ms)", PA_CELL_SELF },
  { "Self Weight %", PA_CELL_SELF_SHARE },
  { "Self Weight", PA_CELL_SELF },
  { "Self Bytes", PA_CELL_SELF },
  { "Self Cycles", PA_CELL_SELF },
  { "Self Count", PA_CELL_OTHER },
  { "Self %", PA_CELL_SELF_SHARE },
  { "Self", PA_CELL_SELF },
  { "# Self", PA_CELL_OTHER },
  { "# Samples", PA_CELL_SAMPLES },
  { "Count", PA_CELL_OTHER },
  { "Library", PA_CELL_OBJECT },
};

static const PaCellKind usual_columns[PA_MOST_CELLS] = { PA_CELL_INCLUSIVE, PA_CELL_SELF };

typedef struct {
  PaRow cells;
  PaAmount weight;
  PaAmount share;
  PaAmount self;
  PaSpan object;
  PaSpan name;
} Row;

static PaCellKind
take_title (PaSpan *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    if (pa_span_take_prefix (text, titles[i].title))
      return titles[i].kind;
  }
  return PA_CELL_NONE;
}

/* COLUMNS gets those before the name, and then PA_CELL_NONE. */
static gboolean
parse_header (PaSpan text, PaCellKind *columns)
{
  for (guint i = 0; i < PA_MOST_CELLS; i++) {
    text = pa_span_strip (text);
    columns[i] = take_title (&text);
    if (columns[i] == PA_CELL_NONE)
      return columns[0] == PA_CELL_INCLUSIVE && pa_span_has_prefix (text, "Symbol Name");
  }
  return FALSE;
}

static gboolean
take_self (PaSpan *text, Row *row)
{
  PaSpan rest = *text;
  PaSpan token = pa_span_take_token (&rest);
  if (pa_span_is (token, "-")) {
    row->self = (PaAmount){ token, 0, 0, row->weight.unit, TRUE };
    *text = rest;
    return TRUE;
  }
  /* A bare self cost is in milliseconds, and then "s" or "min" after it is a function. */
  gboolean is_old = !memchr (row->weight.text.start, ' ', pa_span_length (row->weight.text));
  if (!pa_span_take_amount (text, !is_old, &row->self))
    return FALSE;
  if (!row->self.has_unit && row->weight.unit == PA_UNIT_SECONDS)
    row->self.value /= 1000;
  return !row->self.has_unit || row->self.unit == row->weight.unit;
}

static gboolean
take_cell (PaSpan *text, PaCellKind kind, Row *row)
{
  PaAmount cell = { .value = PA_UNKNOWN };
  if (kind == PA_CELL_OBJECT) {
    cell.text = row->object = pa_span_take_token (text);
  } else if (kind == PA_CELL_SELF) {
    if (!take_self (text, row))
      return FALSE;
    cell = row->self;
  } else if (!pa_span_take_share (text, &cell) && !pa_span_take_amount (text, FALSE, &cell)) {
    return FALSE;
  }
  pa_row_add_cell (&row->cells, kind, cell.text, cell.value);
  if (kind == PA_CELL_SELF && pa_span_take_share (text, &cell))
    pa_row_add_cell (&row->cells, PA_CELL_SELF_SHARE, cell.text, cell.value);
  return TRUE;
}

static gboolean
parse_row (PaSpan text, const PaCellKind *columns, Row *row)
{
  PaAmount weight;
  if (!pa_span_take_amount (&text, TRUE, &weight) || !weight.has_unit)
    return FALSE;
  *row = (Row){ .weight = weight, .share.value = PA_UNKNOWN, .self.value = PA_UNKNOWN };
  pa_row_add_cell (&row->cells, PA_CELL_INCLUSIVE, weight.text, weight.value);
  if (pa_span_take_share (&text, &row->share))
    pa_row_add_cell (&row->cells, PA_CELL_INCLUSIVE_SHARE, row->share.text, row->share.value);
  for (guint i = 1; columns[i] != PA_CELL_NONE; i++) {
    if (!take_cell (&text, columns[i], row))
      return FALSE;
  }
  row->name = pa_span_strip (text);
  const char *tab = pa_span_find (row->name, "\t");
  if (tab)
    row->name = pa_span_strip ((PaSpan){ row->name.start, tab });
  return !pa_span_is_empty (row->name);
}

/* Without a header, only the very shape of Instruments' own rows will do. */
static gboolean
is_unmistakable (const Row *row)
{
  gboolean is_old = pa_span_has_suffix (row->weight.text, ".0ms")
                    || pa_span_has_suffix (row->weight.text, ",0ms");
  gboolean is_new = row->self.has_unit && pa_span_find (row->weight.text, " ");
  return (is_old || is_new) && row->weight.unit != PA_UNIT_BYTES && row->share.has_unit
         && fabs (row->share.step - 0.001) < 1e-6 && row->self.value <= row->weight.value * 1.01
         && !pa_is_digit (row->name.start[pa_span_has_prefix (row->name, "0x")]);
}

static gboolean
opens (PaSpan line)
{
  PaCellKind columns[PA_MOST_CELLS];
  Row row;
  if (pa_is_digit (*line.start))
    return parse_row (line, usual_columns, &row) && is_unmistakable (&row);
  return g_ascii_isupper (*line.start) && parse_header (line, columns);
}

/* "Main Thread 0x1a2b", but not "0x7fb2 0x10" or "f + 0x10". */
static gboolean
is_thread (PaSpan name)
{
  PaSpan number = pa_span_take_last_token (&name);
  name = pa_span_strip (name);
  return (pa_span_has_prefix (number, "0x") || pa_span_has_prefix (number, "(0x"))
         && !pa_span_is_empty (name) && !pa_span_has_prefix (name, "0x")
         && !pa_span_has_suffix (name, "+");
}

static gboolean
is_process (PaSpan name)
{
  PaSpan number = pa_span_take_last_token (&name);
  double id;
  return !pa_span_is_empty (name) && pa_span_take_prefix (&number, "(")
         && pa_span_take_suffix (&number, ")")
         && pa_span_to_number (number, PA_NUMBER_INTEGER, &id);
}

static void
name_row (PaProfile *profile, const Row *row, PaOutlineRow *entry)
{
  PaSpan name = row->name;
  if (is_thread (name)) {
    entry->thread = pa_profile_add_thread (profile, name, entry->place);
    entry->thread->cost = entry->weight;
  } else if (is_process (name)) {
    pa_span_take_last_token (&name);
    if (!profile->program)
      profile->program = pa_profile_intern (profile, pa_span_strip (name));
  } else {
    entry->function = pa_profile_ensure_function (profile, name);
    if (!pa_span_is_empty (row->object))
      entry->function->object = pa_profile_intern (profile, row->object);
  }
}

static void
add_row (PaListing *listing, const Row *row, GArray *outline)
{
  PaSpan line = listing->line.text;
  const char *indent = row->name.start;
  while (indent[-1] == ' ')
    indent--;
  PaOutlineRow entry = {
    .place = listing->line.place,
    .weight = row->weight.value,
    .self = listing->profile->dialect == SELF_IS_WEIGHT ? row->weight.value : row->self.value,
    .step = row->weight.step,
    .indents = { (gsize)(row->name.start - indent) },
  };
  /* Where tabs became blanks up to a tab stop, the name's column is what counts. A gap of one
   * blank is a squeezed row, whose column means nothing. */
  if (indent[-1] != '\t' && entry.indents[0] > 1)
    entry.indents[1] = (gsize)g_utf8_strlen (line.start, row->name.start - line.start);
  name_row (listing->profile, row, &entry);
  g_array_append_val (outline, entry);
  pa_listing_keep_row (listing);
}

/* HEAVIEST gets the figures of the heaviest row, whose spans are no longer valid. */
static void
read_rows (PaListing *listing, GArray *outline, Row *heaviest)
{
  PaProfile *profile = listing->profile;
  PaCellKind columns[PA_MOST_CELLS];
  Row row;
  while (pa_listing_next (listing) && !parse_header (listing->text, columns)) {
    if (parse_row (listing->text, profile->columns, &row)
        && (outline->len == 0 || row.weight.unit == profile->unit)) {
      profile->unit = profile->absolute_unit = row.weight.unit;
      if (outline->len == 0 || row.weight.value > heaviest->weight.value)
        *heaviest = row;
      add_row (listing, &row, outline);
    } else if (!pa_listing_pass (listing, pa_is_digit (*listing->text.start)
                                              && pa_span_find (listing->text, "%"))) {
      break;
    }
  }
}

/* A copy may hold one branch alone, or damaged indentation make a row count twice. A share then
 * tells the whole. Shares are truncated, and some versions print 0.0% for no reason. */
static void
set_total (PaProfile *profile, const GArray *outline, double covered, const Row *heaviest)
{
  double share = heaviest->share.value, weight = heaviest->weight.value;
  profile->total = covered;
  profile->total_place = pa_outline_row (outline, 0)->place;
  if (!(share >= 0.01)
      || (weight / (share + 0.001) <= covered * 1.01 && covered <= weight / share * 1.1))
    return;
  profile->total = weight / share;
  profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  if (covered < 0.9 * profile->total)
    pa_profile_mark_cut_off (profile, profile->last);
}

/* Time Profiler samples every millisecond, or ten times as often on request. */
static double
find_period (const GArray *outline)
{
  double period = 1e-3;
  for (guint i = 0; i < outline->len; i++) {
    double weight = pa_outline_row (outline, i)->weight;
    if (!pa_is_multiple (weight, 1e-4))
      return PA_UNKNOWN;
    if (!pa_is_multiple (weight, 1e-3))
      period = 1e-4;
  }
  return period;
}

static void
read_header (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  if (!pa_listing_next (listing))
    return;
  if (parse_header (listing->text, profile->columns)) {
    profile->header_place = listing->line.place;
    profile->dialect = pa_span_has_prefix (listing->text, "Running (Self)") ? SELF_IS_WEIGHT : 0;
  } else {
    memcpy (profile->columns, usual_columns, sizeof usual_columns);
    pa_cursor_seek (listing->cursor, listing->line.place);
  }
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &instruments_format);
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (PaOutlineRow));
  PaListing listing = { .profile = profile, .cursor = cursor };
  Row heaviest = { 0 };
  read_header (&listing);
  read_rows (&listing, outline, &heaviest);
  if (!pa_listing_is_report (&listing))
    return;
  set_total (profile, outline, pa_instruments_sum (outline, profile), &heaviest);
  if (profile->unit == PA_UNIT_SECONDS)
    profile->period = find_period (outline);
  else if (profile->unit == PA_UNIT_BYTES)
    profile->flags |= PA_PROFILE_EXACT;
  else
    profile->event = "cycles";
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  Row parsed;
  if (line->place == profile->header_place) {
    row->kind = PA_ROW_HEADER;
  } else if (parse_row (line->text, profile->columns, &parsed)) {
    *row = parsed.cells;
    pa_row_add_name (row, profile, parsed.name);
    row->kind = row->function ? PA_ROW_FRAME : PA_ROW_THREAD;
  }
}

const PaReader pa_instruments_reader = { &instruments_format, opens, read_report, describe };
