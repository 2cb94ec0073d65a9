/* Reads the table of strace -c, whose columns -U can choose, and that of ltrace -c:
 *
 *   % time     seconds  usecs/call     calls    errors syscall
 *   ------ ----------- ----------- --------- --------- ----------------
 *    97.04    0.060200           1     31002     30000 openat
 *     2.96    0.001836           1      1002           close
 *   ------ ----------- ----------- --------- --------- ----------------
 *   100.00    0.062036           1     32029     30001 total
 *
 * No errors are a blank. ltrace and older versions of strace leave the total's usecs/call blank
 * too. A second table follows for the calls of 32-bit programs. */
#include "base/i18n.h"
#include "formats/listing.h"
#include "formats/reader.h"
#include "formats/remark.h"

static const char *const metrics[] = { "errors", NULL };

static const char *const columns[PA_N_CELL_KINDS] = {
  [PA_CELL_SELF_SHARE] = "% time",
  [PA_CELL_SELF] = "seconds",
  [PA_CELL_SELF_PER_CALL] = "usecs/call",
  [PA_CELL_CALLS] = "calls",
  [PA_CELL_COUNT] = "errors",
};

#define TRACER_FORMAT                                                                              \
  .name = "strace", .kind = PA_REPORT_CALLS, .columns = columns,                                   \
  .method = N_ ("The tracer stops the program at each call, and counts it. The counts are exact, " \
                "but the times are partly its own, and the program's own code is not seen."),      \
  .routine = N_ ("Look at the calls before the seconds, and set aside those that only wait. Ask "  \
                 "of each large count whether the work needs that many, and time the program "     \
                 "without the tracer.")

static const PaFormat strace_format = {
  TRACER_FORMAT,
  .tool = "strace",
  .traits = PA_TRAIT_TRACED | PA_TRAIT_SYSTEM_CALLS,
  .title = N_ ("strace's count of system calls"),
  .metrics = metrics,
  .terms = (const char *const[]){ "traced-time", "errors", NULL },
};

static const PaFormat ltrace_format = {
  TRACER_FORMAT,
  .tool = "ltrace",
  .traits = PA_TRAIT_TRACED,
  .title = N_ ("ltrace's count of library calls"),
  .terms = (const char *const[]){ "traced-time", NULL },
};

#define OTHER_MODE "System call usage summary for "
#define DECIMAL (PA_NUMBER_POINT | PA_NUMBER_COMMA)

/* The kinds of the columns, ending with PA_CELL_NONE. */
typedef PaCellKind Layout[PA_MOST_CELLS];

static const Layout usual_layout = { PA_CELL_SELF_SHARE, PA_CELL_SELF,  PA_CELL_SELF_PER_CALL,
                                     PA_CELL_CALLS,      PA_CELL_COUNT, PA_CELL_NAME };

static PaCellKind
find_column (PaSpan word)
{
  static const char *const names[] = { "syscall", "function", NULL };
  static const char *const others[] = { "shortest", "longest",  "wall-total", "wall-min",
                                        "wall-max", "wall-avg", NULL };
  if (pa_span_is (word, "time"))
    return PA_CELL_SELF_SHARE;
  for (PaCellKind kind = 0; kind < PA_CELL_OTHER; kind++) {
    if (columns[kind] && pa_span_is (word, columns[kind]))
      return kind;
  }
  return pa_span_is_one_of (word, names)    ? PA_CELL_NAME
         : pa_span_is_one_of (word, others) ? PA_CELL_OTHER
                                            : PA_CELL_NONE;
}

static gboolean
parse_header (PaSpan text, PaCellKind *layout)
{
  guint count = 0, n_names = 0;
  for (PaSpan word; !pa_span_is_empty (word = pa_span_take_token (&text));) {
    if (pa_span_is (word, "%") && count == 0)
      continue;
    if (pa_span_is (word, "%"))
      word = pa_span_take_token (&text);
    if (count == PA_MOST_CELLS - 1 || (layout[count] = find_column (word)) == PA_CELL_NONE)
      return FALSE;
    n_names += layout[count++] == PA_CELL_NAME ? 1 : 0;
  }
  layout[count] = PA_CELL_NONE;
  return n_names == 1 && count >= 2;
}

static gboolean
is_rule (PaSpan text)
{
  return pa_span_has_prefix (text, "---") && pa_span_consists_of (text, "- \t");
}

static gboolean
parse_cell (PaCell *cell)
{
  cell->value = PA_UNKNOWN;
  switch (cell->kind) {
  case PA_CELL_NAME:
    return g_ascii_isalpha (*cell->text.start) || *cell->text.start == '_';
  case PA_CELL_SELF_SHARE:
    /* Older versions divide by a total of zero. */
    if (!pa_span_to_number (cell->text, DECIMAL, &cell->value))
      return pa_span_has_suffix (cell->text, "nan");
    cell->value /= 100;
    return TRUE;
  case PA_CELL_SELF:
  case PA_CELL_OTHER:
    return pa_span_to_number (cell->text, DECIMAL, &cell->value);
  default:
    if (!pa_span_to_number (cell->text, PA_NUMBER_INTEGER, &cell->value))
      return FALSE;
    cell->value /= cell->kind == PA_CELL_SELF_PER_CALL ? 1e6 : 1;
    return TRUE;
  }
}

/* BLANKS has a bit for each kind of column that the row leaves empty. */
static gboolean
parse_cells (PaSpan text, const PaCellKind *layout, guint64 blanks, PaRow *row)
{
  PaCell *last = NULL;
  row->n_cells = 0;
  for (; *layout != PA_CELL_NONE; layout++) {
    if (blanks & G_GUINT64_CONSTANT (1) << *layout)
      continue;
    last = &row->cells[row->n_cells++];
    *last = (PaCell){ .kind = *layout, .text = pa_span_take_token (&text) };
    if (pa_span_is_empty (last->text) || !parse_cell (last))
      return FALSE;
  }
  if (!last || last->kind != PA_CELL_NAME)
    return pa_span_is_empty (text);
  /* Under ltrace -C a name has spaces. Other words after a name are a person's remark. */
  PaSpan name = pa_cut_remark ((PaSpan){ last->text.start, text.end });
  if (pa_span_find (last->text, "::") || pa_span_find (last->text, "(")
      || pa_span_is (last->text, "operator"))
    last->text = name;
  return TRUE;
}

static gboolean
is_total (const PaRow *row)
{
  return pa_span_is (pa_row_get_cell (row, PA_CELL_NAME)->text, "total");
}

/* Two whole numbers in the total are the time a call and the calls, or the calls and the errors. */
static gboolean
has_true_average (const PaRow *row)
{
  double average = pa_row_get_value (row, PA_CELL_SELF) / pa_row_get_value (row, PA_CELL_CALLS);
  return !(fabs (average - pa_row_get_value (row, PA_CELL_SELF_PER_CALL)) > 1.5e-6);
}

static gboolean
parse_row (PaSpan text, const PaCellKind *layout, PaRow *row)
{
  const guint64 errors = G_GUINT64_CONSTANT (1) << PA_CELL_COUNT;
  const guint64 average = G_GUINT64_CONSTANT (1) << PA_CELL_SELF_PER_CALL;
  if (parse_cells (text, layout, 0, row)
      || (parse_cells (text, layout, errors, row) && (!is_total (row) || has_true_average (row))))
    return TRUE;
  return (parse_cells (text, layout, average, row)
          || parse_cells (text, layout, average | errors, row))
         && is_total (row);
}

/* Without a header, only the six decimals tell a row from other tables' rows. */
static gboolean
is_usual_row (PaSpan text)
{
  const gssize n_decimals = 6;
  PaRow row;
  if (!pa_is_digit (*text.start) || !parse_row (text, usual_layout, &row))
    return FALSE;
  PaSpan seconds = pa_row_get_cell (&row, PA_CELL_SELF)->text;
  return seconds.end - seconds.start > n_decimals + 1 && !pa_is_digit (seconds.end[-n_decimals - 1])
         && pa_row_get_value (&row, PA_CELL_SELF_SHARE) <= 1;
}

static gboolean
opens (PaSpan line)
{
  Layout layout;
  if (pa_is_digit (*line.start))
    return is_usual_row (line);
  return pa_is_one_of (*line.start, "%tscuelw") && parse_header (line, layout);
}

static void
add_figure (double *sum, double amount)
{
  if (pa_is_known (amount))
    pa_accumulate (sum, amount);
}

static void
add_function (PaProfile *profile, const PaRow *row, PaPlace place)
{
  PaFunction *function =
      pa_profile_ensure_function (profile, pa_row_get_cell (row, PA_CELL_NAME)->text);
  add_figure (&function->self, pa_row_get_value (row, PA_CELL_SELF));
  add_figure (&function->calls, pa_row_get_value (row, PA_CELL_CALLS));
  pa_function_offer_row (function, place, pa_row_get_value (row, PA_CELL_CALLS));
  if (pa_listing_has_column (profile, PA_CELL_COUNT))
    pa_metric_add (pa_profile_ensure_metric (profile, "errors"), function,
                   pa_or_zero (pa_row_get_value (row, PA_CELL_COUNT)), place);
}

static void
add_total (PaProfile *profile, const PaRow *row, PaPlace place)
{
  add_figure (&profile->total, pa_row_get_value (row, PA_CELL_SELF));
  if (profile->total_place == PA_NOWHERE)
    profile->total_place = place;
  if (pa_listing_has_column (profile, PA_CELL_COUNT)) {
    PaMetric *errors = pa_profile_ensure_metric (profile, "errors");
    pa_accumulate (&errors->total, pa_or_zero (pa_row_get_value (row, PA_CELL_COUNT)));
    errors->place = profile->total_place;
  }
}

/* Gives the total that the largest share implies. */
static double
read_rows (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  double largest_share = 0, estimate = PA_UNKNOWN;
  Layout other;
  PaRow row;
  while (pa_listing_next (listing)) {
    if (is_rule (listing->text)) {
      pa_listing_keep (listing);
    } else if (!parse_row (listing->text, profile->columns, &row)) {
      if (parse_header (listing->text, other)
          || !pa_listing_pass (listing, pa_is_digit (*listing->text.start)))
        break;
    } else if (is_total (&row)) {
      add_total (profile, &row, listing->line.place);
      pa_listing_keep_row (listing);
      break;
    } else {
      add_function (profile, &row, listing->line.place);
      pa_listing_keep_row (listing);
      if (pa_row_get_value (&row, PA_CELL_SELF_SHARE) > largest_share) {
        largest_share = pa_row_get_value (&row, PA_CELL_SELF_SHARE);
        estimate = pa_row_get_value (&row, PA_CELL_SELF) / largest_share;
      }
    }
  }
  return estimate;
}

static gboolean
read_header (PaListing *listing)
{
  Layout layout;
  if (!pa_listing_next (listing))
    return FALSE;
  if (!parse_header (listing->text, layout)) {
    pa_cursor_seek (listing->cursor, listing->line.place);
    return TRUE;
  }
  PaProfile *profile = listing->profile;
  memcpy (profile->columns, layout, sizeof layout);
  if (profile->header_place == PA_NOWHERE)
    profile->header_place = listing->line.place;
  if (pa_span_has_suffix (listing->text, "function"))
    profile->format = &ltrace_format;
  pa_listing_keep (listing);
  return TRUE;
}

/* An author often shows the total under the few rows that matter. */
static gboolean
lacks_rows (const PaProfile *profile)
{
  const double rounding = 1e-6, slack = 0.02;
  double shown = 0;
  for (guint i = 0; i < profile->functions->len; i++)
    shown += ((const PaFunction *)profile->functions->pdata[i])->self + rounding;
  return shown < (1 - slack) * profile->total;
}

/* No system call has such a name. */
static gboolean
is_library_call (const PaFunction *function)
{
  static const char *const names[] = { "str*",  "memc*",     "memset",  "memmove", "*alloc",
                                       "free",  "*printf*",  "*scanf*", "*putc",   "*puts",
                                       "*getc", "fgets",     "fread",   "fwrite",  "fflush",
                                       "fopen", "pthread_*", "__*",     "_Z*",     "*::*" };
  g_autofree char *name = pa_span_dup (function->symbol);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_pattern_match_simple (names[i], name))
      return TRUE;
  }
  return FALSE;
}

/* Only the header says which tracer it was; without it, the names do. */
static void
identify_tracer (PaProfile *profile)
{
  GPtrArray *functions = profile->functions;
  for (guint i = 0; profile->header_place == PA_NOWHERE && i < functions->len; i++) {
    if (is_library_call (functions->pdata[i]))
      profile->format = &ltrace_format;
  }
  for (guint i = 0; profile->format == &strace_format && i < functions->len; i++)
    ((PaFunction *)functions->pdata[i])->flags |= PA_FUNCTION_KERNEL;
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &strace_format);
  PaListing listing = { .profile = profile, .cursor = cursor };
  memcpy (profile->columns, usual_layout, sizeof usual_layout);
  profile->unit = profile->absolute_unit = PA_UNIT_SECONDS;
  double estimate = read_header (&listing) ? read_rows (&listing) : PA_UNKNOWN;
  if (profile->total_place == PA_NOWHERE) {
    profile->total = estimate;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
    pa_profile_mark_cut_off (profile, profile->last);
  } else {
    while (pa_listing_next (&listing) && pa_span_has_prefix (listing.text, OTHER_MODE)
           && read_header (&listing))
      read_rows (&listing);
    if (lacks_rows (profile))
      pa_profile_mark_cut_off (profile, profile->first);
  }
  identify_tracer (profile);
  if (pa_listing_is_report (&listing))
    g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static const char *
get_meaning (const PaProfile *profile, PaCellKind kind)
{
  switch (kind) {
  case PA_CELL_SELF_SHARE:
    return N_ ("Its share of the time in these calls, and not of the whole run.");
  case PA_CELL_SELF:
    return pa_profile_is (profile, PA_TRAIT_SYSTEM_CALLS)
               ? N_ ("The kernel's CPU time in these calls, or with -w their real time. Tracing "
                     "adds to both.")
               : N_ ("The real time in these calls, which for short ones is mostly the tracer's.");
  case PA_CELL_SELF_PER_CALL:
    return N_ ("The same for an average call, in microseconds.");
  case PA_CELL_CALLS:
    return N_ ("The number of calls, which is exact.");
  case PA_CELL_COUNT:
    return N_ ("How many of the calls returned an error.");
  default:
    return NULL;
  }
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  Layout layout;
  if (!parse_row (text, profile->columns, row)) {
    row->n_cells = 0;
    row->kind = is_rule (text)                ? PA_ROW_SEPARATOR
                : parse_header (text, layout) ? PA_ROW_HEADER
                                              : PA_ROW_OTHER;
    return;
  }
  row->kind = is_total (row) ? PA_ROW_SUMMARY : PA_ROW_FUNCTION;
  row->function = pa_profile_find_function (profile, pa_row_get_cell (row, PA_CELL_NAME)->text);
  for (guint i = 0; i < row->n_cells; i++) {
    row->cells[i].meaning = get_meaning (profile, row->cells[i].kind);
    if (row->kind == PA_ROW_SUMMARY && row->cells[i].kind == PA_CELL_SELF)
      row->cells[i].kind = PA_CELL_TOTAL;
  }
}

const PaReader pa_strace_reader = { &strace_format, opens, read_report, describe };
