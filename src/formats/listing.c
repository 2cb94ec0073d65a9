/* Goes through the rows of a pasted listing, and reads amounts with units. */
#include "formats/listing.h"

#include "formats/remark.h"

enum { MOST_STRAYS = 3, FEWEST_BARE_ROWS = 3, MOST_WRAPPED_LINES = 32, MOST_PROSE_LINES = 40 };

PaProfile *
pa_listing_new_profile (PaCursor *cursor, const PaFormat *format)
{
  PaLine line = { .place = 0 };
  if (pa_cursor_next (cursor, &line))
    pa_cursor_seek (cursor, line.place);
  return pa_profile_new (cursor, line.place, format, PA_UNIT_EVENTS);
}

static gboolean
is_ellipsis (const PaListing *listing, PaSpan text)
{
  gboolean is_dot_cell = listing->has_dot_cells && *text.start == '.'
                         && (text.start + 1 == text.end || pa_is_blank (text.start[1]));
  return !is_dot_cell && pa_is_ellipsis (text);
}

/* Each row has the rest of its line read again, so only a line of a short report is taken apart. */
PaSpan
pa_listing_get_first_row (PaSpan line, PaBreakFinder find_break)
{
  const gsize most_bytes = 4096;
  line = pa_span_strip (line);
  const char *next = find_break && pa_span_length (line) <= most_bytes ? find_break (line) : NULL;
  return next ? pa_span_strip ((PaSpan){ line.start, next }) : line;
}

static void
take_first_row (PaListing *listing)
{
  listing->text = pa_listing_get_first_row (listing->line.text, listing->find_break);
  PaSpan rest = pa_span_strip ((PaSpan){ listing->text.end, listing->line.text.end });
  if (!pa_span_is_empty (rest))
    pa_cursor_break_line (listing->cursor, rest.start);
}

gboolean
pa_listing_next (PaListing *listing)
{
  listing->follows_blank = listing->follows_ellipsis = FALSE;
  while (pa_cursor_next (listing->cursor, &listing->line)) {
    listing->text = pa_span_strip (listing->line.text);
    if (listing->find_break)
      take_first_row (listing);
    if (pa_span_is_empty (listing->text)) {
      listing->follows_blank = TRUE;
      continue;
    }
    if (!is_ellipsis (listing, listing->text))
      return TRUE;
    listing->follows_ellipsis = TRUE;
    if (listing->profile->n_rows > 0 && listing->n_strays == 0)
      pa_profile_mark_cut_off (listing->profile, listing->line.place);
  }
  listing->line.text = listing->text = pa_span ("");
  return FALSE;
}

void
pa_listing_unwrap (PaListing *listing, PaRowGoesOn goes_on, GString *buffer)
{
  g_string_truncate (buffer, 0);
  pa_span_append (buffer, listing->text);
  PaLine next;
  for (guint i = 0; i < MOST_WRAPPED_LINES && pa_cursor_next (listing->cursor, &next); i++) {
    PaSpan tail = pa_span_strip (next.text);
    if (pa_span_is_empty (tail) || pa_is_digit (*tail.start) || pa_is_ellipsis (tail)
        || !goes_on ((PaSpan){ buffer->str, buffer->str + buffer->len }, tail)) {
      pa_cursor_seek (listing->cursor, next.place);
      break;
    }
    g_string_append_c (buffer, ' ');
    pa_span_append (buffer, tail);
  }
  listing->line.text = listing->text = (PaSpan){ buffer->str, buffer->str + buffer->len };
}

gboolean
pa_listing_find (PaListing *listing, PaLineTest is_wanted, PaLineTest opens)
{
  listing->n_strays = MOST_STRAYS;
  for (guint i = 0; !is_wanted (listing->text); i++) {
    if (i == MOST_PROSE_LINES || opens (listing->text) || !pa_listing_next (listing))
      return FALSE;
  }
  return TRUE;
}

gboolean
pa_listing_skip_prose (PaListing *listing, PaLineTest is_wanted, PaLineTest opens)
{
  if (!pa_listing_find (listing, is_wanted, opens))
    return FALSE;
  pa_profile_resume (listing->profile, listing->line.place);
  listing->n_strays = 0;
  return TRUE;
}

void
pa_listing_keep (PaListing *listing)
{
  listing->profile->last = listing->line.place;
  listing->n_strays = 0;
}

void
pa_listing_keep_row (PaListing *listing)
{
  if (listing->has_suspect)
    pa_profile_warn_unreadable (listing->profile, listing->suspect);
  listing->has_suspect = FALSE;
  pa_listing_keep (listing);
  listing->profile->n_rows++;
}

gboolean
pa_listing_pass (PaListing *listing, gboolean is_broken_row)
{
  if (is_broken_row && listing->follows_blank && listing->n_strays == 0) {
    listing->has_suspect = TRUE;
    listing->suspect = listing->line.place;
    listing->n_strays = MOST_STRAYS;
    return TRUE;
  }
  if (listing->follows_blank)
    return FALSE;
  if (is_broken_row && listing->n_strays == 0 && listing->profile->n_rows > 0) {
    pa_profile_warn_unreadable (listing->profile, listing->line.place);
    pa_listing_keep (listing);
    return TRUE;
  }
  return ++listing->n_strays <= MOST_STRAYS;
}

gboolean
pa_listing_read_previous (PaCursor *cursor, PaPlace place, PaLine *line)
{
  PaPlace previous = pa_input_previous_line (pa_cursor_get_input (cursor), place);
  if (previous == PA_NOWHERE)
    return FALSE;
  pa_cursor_seek (cursor, previous);
  return pa_cursor_next (cursor, line) && line->place == previous;
}

gboolean
pa_listing_has_column (const PaProfile *profile, PaCellKind kind)
{
  const PaCellKind *column = profile->columns;
  while (*column != PA_CELL_NONE && *column != kind)
    column++;
  return *column == kind;
}

gboolean
pa_listing_is_report (const PaListing *listing)
{
  const PaProfile *profile = listing->profile;
  gboolean is_headed = profile->header_place != PA_NOWHERE || profile->total_place != PA_NOWHERE;
  return profile->functions->len > 0 && (is_headed || profile->n_rows >= FEWEST_BARE_ROWS);
}

static const struct {
  const char *name;
  PaUnit unit;
  double scale;
} units[] = {
  { "ms", PA_UNIT_SECONDS, 1e-3 },   { "s", PA_UNIT_SECONDS, 1 },
  { "us", PA_UNIT_SECONDS, 1e-6 },   { "µs", PA_UNIT_SECONDS, 1e-6 },
  { "μs", PA_UNIT_SECONDS, 1e-6 },   { "ns", PA_UNIT_SECONDS, 1e-9 },
  { "min", PA_UNIT_SECONDS, 60 },    { "mins", PA_UNIT_SECONDS, 60 },
  { "h", PA_UNIT_SECONDS, 3600 },    { "hrs", PA_UNIT_SECONDS, 3600 },
  { "seconds", PA_UNIT_SECONDS, 1 }, { "cycles", PA_UNIT_EVENTS, 1 },
  { "Kc", PA_UNIT_EVENTS, 1e3 },     { "Mc", PA_UNIT_EVENTS, 1e6 },
  { "Gc", PA_UNIT_EVENTS, 1e9 },     { "Tc", PA_UNIT_EVENTS, 1e12 },
  { "objects", PA_UNIT_EVENTS, 1 },  { "samples", PA_UNIT_SAMPLES, 1 },
  { "B", PA_UNIT_BYTES, 1 },         { "Bytes", PA_UNIT_BYTES, 1 },
  { "Byte", PA_UNIT_BYTES, 1 },      { "kB", PA_UNIT_BYTES, 0x1p10 },
  { "KB", PA_UNIT_BYTES, 0x1p10 },   { "KiB", PA_UNIT_BYTES, 0x1p10 },
  { "MB", PA_UNIT_BYTES, 0x1p20 },   { "MiB", PA_UNIT_BYTES, 0x1p20 },
  { "GB", PA_UNIT_BYTES, 0x1p30 },   { "GiB", PA_UNIT_BYTES, 0x1p30 },
  { "TB", PA_UNIT_BYTES, 0x1p40 },   { "TiB", PA_UNIT_BYTES, 0x1p40 },
};

gboolean
pa_amount_apply_unit (PaAmount *amount, PaSpan word)
{
  if (pa_span_is_empty (word) || pa_is_digit (*word.start))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    if (pa_span_is (word, units[i].name)) {
      amount->text.end = word.end;
      amount->value *= units[i].scale;
      amount->step *= units[i].scale;
      amount->unit = units[i].unit;
      amount->has_unit = TRUE;
      return TRUE;
    }
  }
  return FALSE;
}

static double
find_step (PaSpan number)
{
  double step = 1;
  for (const char *p = number.end; p > number.start; p--) {
    if (!pa_is_digit (p[-1]))
      return p[-1] == ',' && number.end - p == 3 ? 1 : step;
    step /= 10;
  }
  return 1;
}

gboolean
pa_span_take_amount (PaSpan *span, gboolean may_be_apart, PaAmount *amount)
{
  PaSpan rest = *span;
  PaSpan token = pa_span_take_token (&rest);
  const char *start = token.start;
  double value;
  if (!pa_span_take_number (&token, PA_NUMBER_POINT | PA_NUMBER_COMMA | PA_NUMBER_GROUPED, &value))
    return FALSE;
  PaSpan number = { start, token.start };
  *amount = (PaAmount){ number, value, find_step (number), PA_UNIT_EVENTS, FALSE };
  if (!pa_span_is_empty (token) && !pa_amount_apply_unit (amount, token))
    return FALSE;
  if (pa_span_is_empty (token) && may_be_apart && pa_span_has_prefix (rest, " "))
    pa_amount_apply_unit (amount, pa_span_take_token (&rest));
  span->start = amount->text.end;
  return TRUE;
}

gboolean
pa_span_take_share (PaSpan *span, PaAmount *share)
{
  PaSpan rest = *span;
  PaSpan token = pa_span_take_token (&rest);
  PaSpan number = token;
  double value;
  if (!pa_span_take_suffix (&number, "%")
      || !pa_span_to_number (number, PA_NUMBER_POINT | PA_NUMBER_COMMA | PA_NUMBER_EXPONENT,
                             &value))
    return FALSE;
  *share = (PaAmount){ token, value / 100, find_step (number) / 100, PA_UNIT_PERCENT, TRUE };
  *span = rest;
  return TRUE;
}

gboolean
pa_is_multiple (double value, double step)
{
  return fabs (value / step - round (value / step)) < 1e-3;
}

void
pa_row_add_name (PaRow *row, const PaProfile *profile, PaSpan name)
{
  pa_row_add_cell (row, PA_CELL_NAME, name, PA_UNKNOWN);
  row->function = pa_profile_find_function (profile, name);
}

void
pa_row_find_arc (PaRow *row, const PaProfile *profile, PaPlace place)
{
  for (guint i = 0; i < profile->arcs->len && !row->entry; i++) {
    const PaArc *arc = g_ptr_array_index (profile->arcs, i);
    if (arc->caller_place != place && arc->callee_place != place)
      continue;
    gboolean names_caller = arc->caller_place == place;
    row->kind = names_caller ? PA_ROW_CALLER : PA_ROW_CALLEE;
    row->function = names_caller ? arc->caller : arc->callee;
    row->entry = names_caller ? arc->callee : arc->caller;
  }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const PaSourceCost *left = a;
  const PaSourceCost *right = b;
  if (left->function != right->function)
    return left->function->index < right->function->index ? -1 : 1;
  if (left->line != right->line)
    return left->line < right->line ? -1 : 1;
  return left->file == right->file ? 0 : strcmp (left->file, right->file);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  const PaSourceCost *left = a;
  const PaSourceCost *right = b;
  return (left->self < right->self) - (left->self > right->self);
}

void
pa_listing_merge_lines (PaProfile *profile)
{
  GArray *costs = profile->source_costs;
  guint n_kept = 0;
  g_array_sort (costs, compare_lines);
  for (guint i = 0; i < costs->len;) {
    PaSourceCost line = g_array_index (costs, PaSourceCost, i);
    double sum = 0;
    for (; i < costs->len && compare_lines (&line, &g_array_index (costs, PaSourceCost, i)) == 0;
         i++) {
      const PaSourceCost *part = &g_array_index (costs, PaSourceCost, i);
      sum += part->self;
      line = part->self > line.self ? *part : line;
    }
    line.self = sum;
    if (pa_profile_share (profile, sum) >= PA_LEAST_LINE_SHARE)
      g_array_index (costs, PaSourceCost, n_kept++) = line;
  }
  g_array_set_size (costs, n_kept);
  g_array_sort (costs, compare_costs);
}
