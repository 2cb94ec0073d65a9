/* Takes a line of a raw callgrind file apart, and says what its cells are. */
#include "formats/callgrind/raw-line.h"

#include "formats/callgrind/callgrind.h"
#include "formats/listing.h"

const char *
pa_raw_read_hex (PaSpan text, double *count)
{
  enum { MOST_DIGITS = 16 };
  PaSpan token = pa_span_take_token (&text);
  if (!pa_span_take_prefix (&token, "0x") || pa_span_length (token) > MOST_DIGITS
      || !pa_span_is_hex (token))
    return NULL;
  for (*count = 0; token.start < token.end; token.start++)
    *count = *count * 16 + g_ascii_xdigit_value (*token.start);
  return token.end;
}

char
pa_raw_split (PaSpan text, PaSpan *key, PaSpan *value)
{
  const char *p = text.start;
  while (p < text.end && *p >= 'a' && *p <= 'z')
    p++;
  if (p == text.start || p == text.end || (*p != '=' && *p != ':'))
    return 0;
  *key = (PaSpan){ text.start, p };
  *value = pa_span_strip ((PaSpan){ p + 1, text.end });
  return *p;
}

gpointer
pa_raw_take_key (PaSpan *text)
{
  PaSpan rest = *text;
  if (!pa_span_take_prefix (&rest, "("))
    return NULL;
  guint64 number = 0;
  for (; rest.start < rest.end && pa_is_digit (*rest.start) && number < G_MAXUINT; rest.start++)
    number = number * 10 + (guint64)(*rest.start - '0');
  if (rest.start[-1] == '(' || !pa_span_take_prefix (&rest, ")") || number >= G_MAXUINT)
    return NULL;
  *text = pa_span_strip (rest);
  return GUINT_TO_POINTER ((guint)number + 1);
}

static void
describe_numbers (const PaProfile *profile, PaSpan text, guint n_positions, PaCellKind kind,
                  PaRow *row)
{
  guint first = n_positions + pa_callgrind_count_skipped (profile->dialect);
  for (guint i = 0; !pa_span_is_empty (text); i++) {
    PaSpan token = pa_span_take_token (&text);
    double value = PA_UNKNOWN;
    if (!pa_span_to_number (token, PA_NUMBER_POINT, &value))
      pa_raw_read_hex (token, &value);
    if (i < n_positions)
      pa_row_add_cell (row, i + 1 < n_positions ? PA_CELL_ADDRESS : PA_CELL_SOURCE, token,
                       PA_UNKNOWN);
    else if (i == first)
      pa_row_add_cell (row, kind, token, value * pa_raw_get_scale (profile));
    else
      pa_row_add_cell (row, PA_CELL_OTHER, token, value);
  }
}

static void
describe_calls (const PaProfile *profile, PaPlace place, PaSpan value, PaRow *row)
{
  PaSpan count = pa_span_take_token (&value);
  double number = PA_UNKNOWN;
  pa_raw_take_count (&(PaSpan){ count.start, count.end }, &number);
  row->kind = PA_ROW_CALLEE;
  pa_row_add_cell (row, PA_CELL_CALLS, count, number);
  pa_row_add_cell (row, PA_CELL_SOURCE, pa_span_strip (value), PA_UNKNOWN);
  pa_row_find_arc (row, profile, place);
}

static gboolean
follows_calls (PaPlace place, PaCursor *around)
{
  PaLine line;
  return pa_listing_read_previous (around, place, &line)
         && pa_span_has_prefix (pa_span_strip (line.text), "calls=");
}

void
pa_raw_describe (const PaProfile *profile, const PaLine *line, PaCursor *around, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  PaSpan key, value;
  if (!pa_span_is_empty (text) && pa_raw_starts_cost_line (*text.start)) {
    gboolean is_call = follows_calls (line->place, around);
    row->kind = is_call ? PA_ROW_CALLEE : PA_ROW_FUNCTION;
    describe_numbers (profile, text, profile->dialect & PA_RAW_POSITIONS_MASK,
                      is_call ? PA_CELL_INCLUSIVE : PA_CELL_SELF, row);
  } else if (!pa_raw_split (text, &key, &value)) {
    return;
  } else if (pa_span_is (key, "fn") || pa_span_is (key, "cfn")) {
    row->kind = pa_span_is (key, "fn") ? PA_ROW_FUNCTION : PA_ROW_CALLEE;
    pa_raw_take_key (&value);
    pa_callgrind_take_level (&value);
    pa_row_add_name (row, profile, value);
  } else if (pa_span_is (key, "calls")) {
    describe_calls (profile, line->place, value, row);
  } else if (pa_span_is (key, "summary") || pa_span_is (key, "totals")) {
    row->kind = PA_ROW_SUMMARY;
    describe_numbers (profile, value, 0, PA_CELL_TOTAL, row);
  } else if (pa_span_is (key, "events")) {
    row->kind = PA_ROW_HEADER;
    value = pa_callgrind_skip_events (profile, value);
    pa_row_add_cell (row, PA_CELL_EVENT, pa_span_take_token (&value), PA_UNKNOWN);
  }
}
