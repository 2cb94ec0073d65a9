/* The grammar of gprof's rows. Blanks only separate cells, so a row is told by its run of numbers:
 *
 *    60.10  0.30  0.30  500  0.60  0.75  scan       flat: three decimals, then perhaps the calls
 *   [2]  100.0  0.12  0.38  5+90  walk [2]          primary
 *               0.10  0.30   4/5      main [1]      caller or callee
 *               0.03  0.00   420      eval [7]      member of a cycle
 *                             90      walk [2]      call to itself, or within a cycle
 */
#include "formats/gprof/gprof-syntax.h"

enum { MOST_NUMBERS = 6, LONGEST_FILLER = 12 };

typedef enum {
  SHAPE_NONE,
  SHAPE_DECIMAL,
  SHAPE_INTEGER,
  SHAPE_FRACTION, /* 4/5 */
  SHAPE_SUM,      /* 5+90 */
  SHAPE_FILLER,   /* what people type into a blank cell */
} Shape;

typedef struct {
  Shape shape;
  PaGprofFigure first;
  PaGprofFigure second;
} Number;

static const PaGprofFigure blank = { { NULL, NULL }, PA_UNKNOWN };

double
pa_gprof_figure_get_error (PaGprofFigure figure)
{
  double error = 0.5;
  const char *p = figure.text.start;
  while (p < figure.text.end && *p != '.' && *p != ',')
    p++;
  for (; p < figure.text.end; p++) {
    if (pa_is_digit (*p))
      error /= 10;
  }
  return error;
}

/* Gives the end of the word, or NULL. */
static const char *
read_word_number (PaSpan rest, Number *number)
{
  static const char *const broken[] = { "nan", "-nan", "inf", "-inf", "NaN", "Inf", NULL };
  static const char *const fillers[] = { "-",   "--", "---", "----", "N/A",
                                         "n/a", "NA", "–",   "—",    NULL };
  char initial = *rest.start;
  if (initial != 'n' && initial != 'N' && initial != 'i' && initial != 'I' && initial != '-'
      && initial != *"—")
    return NULL;
  PaSpan head = { rest.start, rest.start + MIN (pa_span_length (rest), LONGEST_FILLER) };
  PaSpan token = pa_span_take_token (&head);
  gboolean is_broken = pa_span_is_one_of (token, broken);
  /* At the end of the line it is a function: nan and inf are fine names. */
  if (token.end == rest.end || !(is_broken || pa_span_is_one_of (token, fillers)))
    return NULL;
  number->first = is_broken ? (PaGprofFigure){ token, PA_UNKNOWN } : blank;
  number->shape = is_broken ? SHAPE_DECIMAL : SHAPE_FILLER;
  return token.end;
}

/* Commas group the digits of a count, as in 1,500, or are a decimal mark, as in 0,125 and 1,50. */
static Shape
read_retyped_figure (PaSpan rest, PaGprofFigure *figure)
{
  enum { GROUP = sizeof ",000" - 1 };
  const char *start = rest.start;
  PaNumberSyntax grouping = *start == '0' ? PA_NUMBER_INTEGER : PA_NUMBER_GROUPED;
  if (!pa_span_take_number (&rest, PA_NUMBER_POINT | PA_NUMBER_COMMA | grouping, &figure->value))
    return SHAPE_NONE;
  figure->text = (PaSpan){ start, rest.start };
  gboolean is_grouped =
      grouping && pa_span_length (figure->text) > GROUP && rest.start[-GROUP] == ',';
  gboolean has_mark = pa_span_find (figure->text, ",") || pa_span_find (figure->text, ".");
  return has_mark && !is_grouped ? SHAPE_DECIMAL : SHAPE_INTEGER;
}

/* Reads what gprof itself prints in whole numbers, since most of a report's bytes are these. Leaves
 * what goes on with a comma, or with too many digits, to read_retyped_figure (). */
static inline Shape
read_plain_figure (PaSpan text, PaGprofFigure *figure)
{
  enum { MOST_DIGITS = 15 };
  gint64 digits = 0;
  gint64 divisor = 1;
  const char *end = text.start + MIN (pa_span_length (text), MOST_DIGITS);
  const char *p = text.start;
  for (guint digit; p < end && (digit = (guchar)*p - (guint)'0') <= 9; p++)
    digits = digits * 10 + digit;
  if (p + 1 < end && *p == '.' && pa_is_digit (p[1])) {
    for (p++; p < end && pa_is_digit (*p); p++, divisor *= 10)
      digits = digits * 10 + (*p - '0');
  }
  if (p < text.end && (p == end || *p == ','))
    return SHAPE_NONE;
  *figure = (PaGprofFigure){ { text.start, p }, (double)digits / (double)divisor };
  return divisor > 1 ? SHAPE_DECIMAL : SHAPE_INTEGER;
}

/* TEXT starts with a digit. */
static inline Shape
read_figure (PaSpan text, PaGprofFigure *figure)
{
  Shape shape = read_plain_figure (text, figure);
  return shape != SHAPE_NONE ? shape : read_retyped_figure (text, figure);
}

/* A retyped table may have the unit in each cell. Set apart and last, it would be a name. */
static const char *
skip_unit (PaSpan rest)
{
  static const char *const units[] = { "%", "s", "ms", "us", "ns", "秒", NULL };
  gboolean is_apart = pa_span_has_prefix (rest, " ");
  if (pa_span_length (rest) <= (gsize)is_apart || pa_is_blank (rest.start[is_apart]))
    return rest.start;
  PaSpan head = { rest.start, rest.start + MIN (pa_span_length (rest), LONGEST_FILLER) };
  PaSpan token = pa_span_take_token (&head);
  gboolean ends_row = token.end == rest.end || pa_span_has_prefix (head, " [");
  return !(is_apart && ends_row) && pa_span_is_one_of (token, units) ? token.end : rest.start;
}

/* TEXT starts with a digit. Gives the end of the number, or NULL. */
static inline const char *
read_digits (PaSpan text, Number *number)
{
  if ((number->shape = read_figure (text, &number->first)) == SHAPE_NONE)
    return NULL;
  text.start = number->first.text.end;
  if (pa_span_length (text) >= 2 && *text.start == ' '
      && (text.start[1] == ' ' || pa_is_digit (text.start[1])))
    return text.start;
  if (number->shape == SHAPE_INTEGER && !pa_span_is_empty (text)
      && (*text.start == '/' || *text.start == '+')) {
    number->shape = *text.start++ == '/' ? SHAPE_FRACTION : SHAPE_SUM;
    if (pa_span_is_empty (text) || !pa_is_digit (*text.start)
        || read_figure (text, &number->second) != SHAPE_INTEGER)
      return NULL;
    text.start = number->second.text.end;
  } else {
    text.start = skip_unit (text);
  }
  return pa_span_is_empty (text) || pa_is_blank (*text.start) ? text.start : NULL;
}

/* TEXT is stripped, before and after. */
static guint
take_numbers (PaSpan *text, Number *numbers)
{
  PaSpan rest = *text;
  guint n = 0;
  for (; n < MOST_NUMBERS && !pa_span_is_empty (rest); n++) {
    Number *number = &numbers[n];
    number->second = blank;
    const char *end =
        pa_is_digit (*rest.start) ? read_digits (rest, number) : read_word_number (rest, number);
    if (!end)
      break;
    rest.start = pa_span_strip_columns ((PaSpan){ end, rest.end }).start;
  }
  *text = rest;
  return n;
}

static gboolean
are_times (const Number *numbers, guint n, gboolean may_be_whole)
{
  for (guint i = 0; i < n; i++) {
    if (numbers[i].shape != SHAPE_DECIMAL && !(may_be_whole && numbers[i].shape == SHAPE_INTEGER))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_calls (const Number *number, PaGprofRow *row)
{
  row->calls = number->first;
  if (number->shape == SHAPE_FRACTION)
    row->all_calls = number->second;
  else
    row->recursive_calls = number->second;
  return number->shape != SHAPE_DECIMAL;
}

static PaGprofKind
read_flat (const Number *numbers, guint n, PaGprofRow *row)
{
  row->share = numbers[0].first;
  row->cumulative = numbers[1].first;
  row->self = numbers[2].first;
  if (n > 3 && (numbers[3].shape == SHAPE_FRACTION || !read_calls (&numbers[3], row)))
    return PA_GPROF_DAMAGED;
  if (n > 4)
    row->self_per_call = numbers[4].first;
  if (n > 5)
    row->total_per_call = numbers[5].first;
  return PA_GPROF_FLAT;
}

static PaGprofKind
read_primary (const Number *numbers, guint n, PaGprofRow *row)
{
  if (n == 0 || (n < 3 && numbers[0].shape != SHAPE_DECIMAL))
    return PA_GPROF_INDEX;
  if (n < 3 || n > 4 || !are_times (numbers, 3, TRUE) || (n == 4 && !read_calls (&numbers[3], row)))
    return PA_GPROF_DAMAGED;
  row->share = numbers[0].first;
  row->self = numbers[1].first;
  row->children = numbers[2].first;
  return PA_GPROF_PRIMARY;
}

static PaGprofKind
read_unindexed (const Number *numbers, guint n, gboolean in_flat_table, PaGprofRow *row)
{
  if (n >= 3
      && are_times (numbers, 3, in_flat_table && (n > 3 || !pa_span_has_suffix (row->label, "]"))))
    return read_flat (numbers, n, row);
  if (n == 3 && are_times (numbers, 2, pa_span_has_suffix (row->label, "]"))
      && numbers[2].shape != SHAPE_DECIMAL && numbers[2].shape != SHAPE_FILLER) {
    row->self = numbers[0].first;
    row->children = numbers[1].first;
    read_calls (&numbers[2], row);
    return PA_GPROF_ARC;
  }
  if (n == 1 && numbers[0].shape != SHAPE_FILLER && read_calls (&numbers[0], row))
    return PA_GPROF_ARC;
  gboolean goes_on = n >= 2 || pa_span_is_empty (row->label) || pa_is_digit (*row->label.start);
  return n > 0 && numbers[0].shape == SHAPE_DECIMAL && goes_on ? PA_GPROF_DAMAGED : PA_GPROF_TEXT;
}

/* From entry 10000 on, gprof has no room for the closing bracket. */
static gboolean
take_leading_index (PaSpan *span, PaGprofFigure *index)
{
  PaSpan rest = { span->start + 1, span->end };
  if ((*span->start != '[' && *span->start != '(')
      || !pa_span_take_number (&rest, PA_NUMBER_INTEGER, &index->value))
    return FALSE;
  if (!pa_span_take_prefix (&rest, "]"))
    pa_span_take_prefix (&rest, ")");
  index->text = (PaSpan){ span->start, rest.start };
  *span = pa_span_strip (rest);
  return TRUE;
}

/* Left-over figures would otherwise pass for a name. */
static gboolean
can_start_name (PaSpan label)
{
  return pa_span_is_empty (label) || g_ascii_isalpha (*label.start)
         || pa_span_has_prefix (label, "0x") || !strchr ("0123456789%|/+-=,", *label.start);
}

static PaGprofKind
read_label (PaGprofKind kind, PaGprofRow *row)
{
  gboolean has_times = !pa_gprof_figure_is_blank (row->self);
  if (!can_start_name (row->label))
    return has_times ? PA_GPROF_DAMAGED : PA_GPROF_TEXT;
  pa_gprof_parse_name (row->label, &row->name);
  if (kind == PA_GPROF_ARC && !has_times
      && (row->name.index == 0 || pa_span_is_empty (row->name.symbol)))
    return PA_GPROF_TEXT;
  return kind;
}

static void
clear_row (PaSpan text, PaGprofRow *row)
{
  row->text = row->label = text;
  row->name = (PaGprofName){ 0 };
  row->index = row->share = row->cumulative = row->self = row->children = blank;
  row->calls = row->all_calls = row->recursive_calls = blank;
  row->self_per_call = row->total_per_call = blank;
  row->is_translated = row->counts_events = row->is_in_thousands = FALSE;
  row->per_call_unit = 0;
}

static PaGprofKind
read_figures (gboolean in_flat_table, PaGprofRow *row)
{
  gboolean is_indexed = take_leading_index (&row->label, &row->index);
  Number numbers[MOST_NUMBERS];
  guint n = take_numbers (&row->label, numbers);
  PaGprofKind kind =
      is_indexed ? read_primary (numbers, n, row) : read_unindexed (numbers, n, in_flat_table, row);
  return kind >= PA_GPROF_FLAT ? read_label (kind, row) : kind;
}

/* A flat row that its author marked, or retyped with the name first:
 *
 *   -> 60.10  0.30  0.30  500  0.60  0.75  scan
 *   scan  60.10  0.30  0.30  500  0.60  0.75 */
static PaGprofKind
read_edited_flat (PaGprofRow *row)
{
  PaSpan name = row->text, rest = row->text;
  while (!pa_span_is_empty (rest) && strchr ("-=>*! ", *rest.start))
    rest.start++;
  gboolean is_marked =
      rest.start > name.start && !pa_span_is_empty (rest) && pa_is_digit (*rest.start);
  for (PaSpan head = name; !is_marked;) {
    PaSpan token = pa_span_take_last_token (&head);
    if (pa_span_is_empty (token) || !pa_is_digit (*token.start))
      break;
    rest.start = name.end = token.start;
  }
  Number numbers[MOST_NUMBERS];
  guint n = take_numbers (&rest, numbers);
  if (n < 3 || !are_times (numbers, 3, FALSE) || is_marked == pa_span_is_empty (rest))
    return PA_GPROF_TEXT;
  row->label = is_marked ? rest : pa_span_strip (name);
  PaGprofKind kind = read_flat (numbers, n, row);
  return kind == PA_GPROF_FLAT ? read_label (kind, row) : kind;
}

void
pa_gprof_parse_row (PaSpan text, gboolean in_flat_table, PaGprofRow *row)
{
  clear_row (pa_span_strip (text), row);
  row->kind = pa_span_is_empty (row->text) ? PA_GPROF_BLANK : read_figures (in_flat_table, row);
  if (row->kind == PA_GPROF_TEXT)
    row->kind = pa_gprof_parse_text (row);
  if (row->kind == PA_GPROF_TEXT && in_flat_table)
    row->kind = read_edited_flat (row);
}

gboolean
pa_gprof_has_figures (PaSpan text)
{
  guint n_decimals = 0;
  for (guint i = 0; i < MOST_NUMBERS; i++) {
    PaSpan token = pa_span_take_token (&text);
    double value = 0;
    n_decimals += pa_span_to_number (token, PA_NUMBER_POINT, &value) && pa_span_find (token, ".");
  }
  return n_decimals >= 2;
}
