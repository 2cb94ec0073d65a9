/* Splits a row of perf report into its columns, by tokens and never by position.
 *
 *       90.00%    10.00%  demo     libc.so.6  [.] malloc
 *   +   27,41%  [kernel]  [k] smaps_pte_range
 *    75.19% , 97   ,demo   ,[.] stir */
#include "formats/perf/perf-row.h"

#include "formats/perf/perf-symbol.h"
#include "formats/remark.h"

/* Children can pass 100% by a fault of perf's, and Self by rounding. */
#define LARGEST_PERCENT 1000

gboolean
pa_perf_take_percent (PaSpan *text, double *value)
{
  PaSpan rest = *text;
  double number = 0;
  if (!pa_span_take_number (&rest, PA_NUMBER_POINT | PA_NUMBER_COMMA, &number)
      || !pa_span_take_prefix (&rest, "%") || number > LARGEST_PERCENT)
    return FALSE;
  *text = rest;
  *value = number;
  return TRUE;
}

const char *
pa_perf_find_privilege (PaSpan text)
{
  for (const char *p = text.start; text.end - p > 3; p++) {
    if (*p == '[' && p[2] == ']' && pa_is_blank (p[3]) && p[1] && strchr (".kguH", p[1])
        && (p == text.start || !g_ascii_isalnum (p[-1])))
      return p;
  }
  return NULL;
}

gboolean
pa_perf_looks_like_row (PaSpan text)
{
  double value;
  gboolean has_privilege = pa_perf_find_privilege (text) != NULL;
  if (has_privilege && pa_span_find (text, "% "))
    return TRUE;
  pa_span_take_prefix (&text, "+");
  text = pa_span_strip (text);
  return pa_perf_take_percent (&text, &value) && pa_span_has_prefix (text, "  ");
}

PaSpan
pa_perf_strip_scroll_bar (PaSpan text)
{
  while (pa_span_take_suffix (&text, "▒") || pa_span_take_suffix (&text, "◆")
         || pa_span_take_suffix (&text, "│") || pa_span_take_suffix (&text, " "))
    continue;
  return text;
}

static void
add_field (PaPerfRow *row, PaPerfColumn column, guint event, PaSpan text, double value)
{
  if (row->n_fields < G_N_ELEMENTS (row->fields))
    row->fields[row->n_fields++] = (PaPerfField){ column, event, text, value };
}

static void
add_key (PaPerfRow *row, PaPerfColumn column, PaSpan text)
{
  text = pa_span_strip (text);
  if (column == PA_PERF_SYMBOL)
    row->flags |= pa_perf_take_inlined (&text);
  if (!pa_span_is_empty (text))
    add_field (row, column, 0, text, PA_UNKNOWN);
}

static gboolean
take_figure (PaSpan *text, char separator, PaPerfColumn column, guint event, PaPerfRow *row)
{
  PaSpan rest = pa_span_strip (*text);
  const char *start = rest.start;
  double value = PA_UNKNOWN;
  gboolean is_count = column == PA_PERF_SAMPLES || column == PA_PERF_PERIOD;
  gboolean is_read =
      is_count ? pa_span_take_number (&rest, PA_NUMBER_POINT, &value)
               : pa_perf_take_percent (&rest, &value)
                     || (separator && pa_span_take_number (&rest, PA_NUMBER_POINT, &value))
                     || (row->n_fields > 0 && pa_span_take_prefix (&rest, "N/A"));
  if (!is_read || row->n_fields >= PA_PERF_MOST_FIGURES
      || !(pa_span_is_empty (rest) || pa_is_blank (*rest.start) || *rest.start == separator))
    return FALSE;
  add_field (row, column, event, (PaSpan){ start, rest.start }, value);
  *text = pa_span_strip (rest);
  if (!pa_span_is_empty (*text) && *text->start == separator)
    text->start++;
  return TRUE;
}

static gboolean
take_figures (PaSpan *text, const PaPerfLayout *layout, guint n_events, PaPerfRow *row)
{
  const PaPerfColumn *columns = layout->columns + layout->n_leading;
  for (guint i = 0; i < layout->n_figures; i++) {
    for (guint event = 0; event < n_events; event++) {
      if (!take_figure (text, layout->separator, columns[i], event, row))
        return FALSE;
    }
    /* A group whose title is lost: only its leader is read. */
    while (i + 1 == layout->n_figures && columns[i] == PA_PERF_SELF
           && take_figure (text, '\0', PA_PERF_OTHER_FIGURE, 0, row))
      continue;
  }
  return TRUE;
}

/* Takes the figures, and the text before them into LEADING. */
static gboolean
find_figures (PaSpan *text, const PaPerfLayout *layout, guint n_events, PaSpan *leading,
              PaPerfRow *row)
{
  for (PaSpan rest = *text; !pa_span_is_empty (rest);) {
    if (layout->n_leading > 0)
      leading->end = pa_span_take_token (&rest).end;
    PaSpan after = rest;
    row->n_fields = 0;
    if (take_figures (&after, layout, n_events, row)) {
      *text = after;
      return TRUE;
    }
    if (layout->n_leading == 0)
      break;
  }
  return FALSE;
}

/* Two shares are Children and Self; three are Overhead, sys and usr, and four are all of them. */
static gboolean
guess_figures (PaSpan *text, guint n_events, PaPerfRow *row)
{
  while (take_figure (text, '\0', PA_PERF_OTHER_FIGURE, row->n_fields % n_events, row))
    continue;
  guint n_shares = row->n_fields / n_events;
  if (n_shares == 0 || row->n_fields % n_events != 0)
    return FALSE;
  gboolean has_children = n_shares % 2 == 0;
  for (guint event = 0; event < n_events; event++) {
    row->fields[event].column = has_children ? PA_PERF_CHILDREN : PA_PERF_SELF;
    if (has_children)
      row->fields[n_events + event].column = PA_PERF_SELF;
  }
  for (guint event = 0; event < n_events; event++)
    take_figure (text, '\0', PA_PERF_SAMPLES, event, row);
  return TRUE;
}

static const char *
find_gap (PaSpan text, char separator)
{
  for (const char *p = text.start; p < text.end; p++) {
    if (separator ? *p == separator : *p == '\t' || (*p == ' ' && p + 1 < text.end && p[1] == ' '))
      return p;
  }
  return NULL;
}

static PaSpan
take_first_key (PaSpan *text, char separator)
{
  *text = pa_span_strip (*text);
  const char *gap = find_gap (*text, separator);
  if (!gap)
    return pa_span_take_token (text);
  PaSpan key = { text->start, gap };
  text->start = gap + 1;
  return key;
}

/* A few objects have blanks: "[JIT] tid 42", "libdemo.so (deleted)". */
static PaSpan
take_last_key (PaSpan *text, char separator)
{
  *text = pa_span_strip (*text);
  const char *gap = separator ? pa_span_find_last (*text, (char[]){ separator, '\0' }) : NULL;
  if (gap) {
    PaSpan key = { gap + 1, text->end };
    text->end = gap;
    return key;
  }
  PaSpan key = pa_span_take_last_token (text);
  PaSpan rest = pa_span_strip (*text);
  if (pa_span_is (key, "(deleted)")) {
    key.start = pa_span_take_last_token (text).start;
  } else if (pa_span_take_suffix (&rest, "[JIT] tid")) {
    key.start = text->end = rest.end;
  }
  return key;
}

/* Only a command is likely to hold blanks, so it gets what the other keys leave. */
static void
split_keys (PaSpan text, const PaPerfColumn *columns, guint count, char separator, PaPerfRow *row)
{
  PaSpan keys[PA_MOST_CELLS];
  guint wide = 0;
  if (count == 0)
    return;
  while (wide + 1 < count && columns[wide] != PA_PERF_COMMAND && columns[wide] != PA_PERF_THREAD)
    wide++;
  for (guint i = 0; i < count; i++)
    wide = columns[i] == PA_PERF_SYMBOL ? i : wide;
  for (guint i = 0; i < wide; i++)
    keys[i] = take_first_key (&text, separator);
  for (guint i = count - 1; i > wide; i--)
    keys[i] = take_last_key (&text, separator);
  keys[wide] = text;
  for (guint i = 0; i < count; i++)
    add_key (row, columns[i], keys[i]);
}

/* No name holds two blanks together, so they end it; without them, the later keys are counted. */
static PaSpan
take_symbol (PaSpan *text, guint n_later, char separator)
{
  *text = pa_cut_remark (pa_span_strip (*text));
  PaSpan symbol = *text;
  const char *gap = separator ? NULL : find_gap (symbol, '\0');
  if (gap)
    symbol.end = gap;
  for (guint i = 0; !gap && i < n_later; i++) {
    PaSpan rest = symbol;
    take_last_key (&rest, separator);
    if (!pa_span_is_empty (pa_span_strip (rest)))
      symbol = rest;
  }
  text->start = separator && symbol.end < text->end ? symbol.end + 1 : symbol.end;
  pa_span_take_suffix (&symbol, " - -");
  return symbol;
}

/* With -v, an address and a letter stand before the privilege. */
static void
take_address (PaSpan *text)
{
  PaSpan rest = *text;
  if (pa_span_length (pa_span_take_last_token (&rest)) == 1
      && pa_span_has_prefix (pa_span_take_last_token (&rest), "0x"))
    *text = rest;
}

static void
guess_keys (PaSpan before, PaSpan after, PaPerfRow *row)
{
  PaSpan object = take_last_key (&before, '\0');
  add_key (row, PA_PERF_COMMAND, before);
  add_key (row, PA_PERF_OBJECT, object);
  add_key (row, PA_PERF_SYMBOL, take_symbol (&after, 0, '\0'));
  PaSpan later = pa_span_take_token (&after);
  if (pa_perf_is_source (later))
    add_key (row, PA_PERF_SOURCE, later);
  else if (pa_span_is_empty (object) && (pa_span_find (later, ".so") || pa_span_find (later, "[k")))
    add_key (row, PA_PERF_OBJECT, later);
}

static void
split_around_symbol (PaSpan text, const char *privilege, const PaPerfColumn *columns, guint count,
                     char separator, PaPerfRow *row)
{
  PaSpan before = pa_span_strip ((PaSpan){ text.start, privilege });
  PaSpan after = { privilege + strlen ("[.]"), text.end };
  row->privilege = (PaSpan){ privilege, after.start };
  if (privilege[1] == 'k' || privilege[1] == 'g')
    row->flags |= PA_FUNCTION_KERNEL;
  take_address (&before);
  guint symbol = 0;
  while (symbol < count && columns[symbol] != PA_PERF_SYMBOL)
    symbol++;
  if (symbol == count) {
    guess_keys (before, after, row);
    return;
  }
  guint n_later = count - symbol - 1;
  if (!pa_span_is_empty (before) && before.end[-1] == separator)
    before.end--;
  split_keys (before, columns, symbol, separator, row);
  add_key (row, PA_PERF_SYMBOL, take_symbol (&after, n_later, separator));
  split_keys (after, columns + symbol + 1, n_later, separator, row);
}

/* TEXT holds COUNT of the layout's columns, from FIRST on. */
static void
add_keys (PaSpan text, const PaPerfLayout *layout, guint first, guint count, PaPerfRow *row)
{
  const char *privilege = pa_perf_find_privilege (text);
  if (privilege) {
    split_around_symbol (text, privilege, layout->columns + first, layout->is_hierarchy ? 0 : count,
                         layout->separator, row);
  } else if (layout->is_hierarchy) {
    add_key (row, PA_PERF_OTHER_KEY, text);
  } else if (layout->n_columns == 0 && layout->lacks_functions) {
    PaSpan object = take_last_key (&text, '\0');
    add_key (row, PA_PERF_COMMAND, text);
    add_key (row, PA_PERF_OBJECT, object);
  } else {
    split_keys (text, layout->columns + first, count, layout->separator, row);
  }
}

/* perf diff puts a signed change after the first share. */
static gboolean
starts_with_change (PaSpan text)
{
  double value;
  return (pa_span_take_prefix (&text, "+") || pa_span_take_prefix (&text, "-"))
         && pa_perf_take_percent (&text, &value);
}

gboolean
pa_perf_parse_row (PaSpan text, const PaPerfLayout *layout, guint n_events, PaPerfRow *row)
{
  row->flags = 0;
  row->n_fields = 0;
  row->privilege = (PaSpan){ text.start, text.start };
  if (pa_span_has_prefix (text, "+") || pa_span_has_prefix (text, "-"))
    text.start++; /* the screen's sign of a folded or open row */
  PaSpan leading = { text.start, text.start };
  if (!(layout->n_columns > 0 ? find_figures (&text, layout, n_events, &leading, row)
                              : guess_figures (&text, n_events, row))
      || starts_with_change (text))
    return FALSE;
  row->n_figures = row->n_fields;
  guint first_later = layout->n_leading + layout->n_figures;
  if (layout->n_leading > 0)
    add_keys (leading, layout, 0, layout->n_leading, row);
  add_keys (pa_perf_strip_scroll_bar (text), layout, first_later, layout->n_columns - first_later,
            row);
  if (!pa_span_is_empty (row->privilege))
    return !pa_span_is_empty (pa_perf_row_get_key (row, PA_PERF_SYMBOL));
  guint n_keys = row->n_fields - row->n_figures;
  return n_keys > 0
         && (layout->n_columns == 0 || layout->is_hierarchy
             || n_keys == layout->n_columns - layout->n_figures);
}

static const PaPerfField *
find_field (const PaPerfRow *row, PaPerfColumn column, guint event)
{
  for (guint i = 0; i < row->n_fields; i++) {
    if (row->fields[i].column == column && row->fields[i].event == event)
      return &row->fields[i];
  }
  return NULL;
}

double
pa_perf_row_get_figure (const PaPerfRow *row, PaPerfColumn column, guint event)
{
  const PaPerfField *field = find_field (row, column, event);
  return field ? field->value : PA_UNKNOWN;
}

PaSpan
pa_perf_row_get_key (const PaPerfRow *row, PaPerfColumn column)
{
  const PaPerfField *field = find_field (row, column, 0);
  return field ? field->text : pa_span ("");
}

PaSpan
pa_perf_row_get_name (const PaPerfRow *row)
{
  static const PaPerfColumn finest_first[] = { PA_PERF_SYMBOL, PA_PERF_SOURCE,  PA_PERF_FILE,
                                               PA_PERF_OBJECT, PA_PERF_COMMAND, PA_PERF_THREAD };
  PaSpan name = pa_span ("");
  for (gsize i = 0; i < G_N_ELEMENTS (finest_first) && pa_span_is_empty (name); i++)
    name = pa_perf_row_get_key (row, finest_first[i]);
  return name;
}
