/* Reads pprof's list, which gives each line of a function its own cost and that with its callees:
 *
 *   Total: 3.18s
 *   ROUTINE ======================== main.render in /src/shop.go
 *         10ms      1.78s (flat, cum) 55.97% of Total
 *            .          .     14:	for i := 0; i < n; i++ {
 *         10ms      1.78s     15:		out += strconv.Itoa(i)
 *
 * gperftools prints the total only at its prompt, and names the unit in each function's sums:
 *
 *      2.0    8.0 Total MB (flat / cumulative) */
#include "formats/pprof/pprof-list.h"

#include "formats/pprof/pprof-kind.h"
#include "formats/pprof/pprof.h"

#define ROUTINE "ROUTINE ="

enum { MOST_PREAMBLE_LINES = 12 };

typedef struct {
  PaAmount self;
  PaAmount inclusive;
  PaAmount share; /* of a function's sums */
  PaAmount one;   /* of the unit that gperftools names there */
  double line;    /* 0 for those sums */
  PaSpan code;
} Row;

typedef struct {
  PaListing listing;
  PaFunction *function; /* that is being listed */
  const char *file;
  gboolean is_new;    /* no table gave its costs */
  double unlisted;    /* its cost that no line has had so far */
  GHashTable *listed; /* the last words of the listed functions' names */
  GHashTable *seen;   /* each listed function with its file and sums */
  gboolean is_repeat; /* gperftools lists a function for each mapping that holds it */
  GPtrArray *codes;   /* for each source cost from first_cost on, the text of its line */
  guint first_cost;
  gboolean has_unit;
} Lists;

static gboolean
parse_total (PaSpan text, PaAmount *total)
{
  return pa_span_take_prefix (&text, "Total:") && pa_span_take_amount (&text, TRUE, total)
         && pa_span_is_empty (text);
}

static gboolean
parse_routine (PaSpan text, PaSpan *name, PaSpan *file)
{
  if (!pa_span_has_prefix (text, ROUTINE))
    return FALSE;
  pa_span_take_token (&text);
  pa_span_take_token (&text);
  const char *in = pa_span_find (text, " in ");
  *name = pa_span_strip ((PaSpan){ text.start, in ? in : text.end });
  *file = pa_span_strip ((PaSpan){ in ? in + strlen (" in ") : text.end, text.end });
  return !pa_span_is_empty (*name);
}

static gboolean
starts_list (PaSpan text)
{
  PaAmount total;
  return pa_span_has_prefix (text, ROUTINE) || parse_total (text, &total);
}

static gboolean
opens (PaSpan line)
{
  return starts_list (line) || pa_pprof_opens_preamble (line);
}

/* Of its bare figures, gperftools gives one decimal only to megabytes. */
static gboolean
take_cost (PaSpan *text, PaAmount *cost)
{
  PaSpan rest = *text;
  *cost = (PaAmount){ .text = pa_span_take_token (&rest) };
  if (pa_span_is (cost->text, "."))
    *text = rest;
  else if (!pa_span_take_amount (text, FALSE, cost))
    return FALSE;
  if (!cost->has_unit && cost->step == 1.0 / 10)
    cost->value *= PA_PPROF_MEGABYTE;
  return TRUE;
}

static gboolean
parse_row (PaSpan text, Row *row)
{
  *row = (Row){ .share = { .text = { text.end, text.end }, .value = PA_UNKNOWN } };
  if (!take_cost (&text, &row->self) || !take_cost (&text, &row->inclusive))
    return FALSE;
  text = pa_span_strip (text);
  if (pa_span_take_prefix (&text, "(flat, cum)")) {
    pa_span_take_share (&text, &row->share);
    return TRUE;
  }
  if (pa_span_take_suffix (&text, "(flat / cumulative)")) {
    pa_amount_apply_unit (&row->one, pa_span_take_last_token (&text));
    return TRUE;
  }
  gboolean is_line = pa_span_take_number (&text, PA_NUMBER_INTEGER, &row->line)
                     && pa_span_take_prefix (&text, ":");
  row->code = text;
  return is_line && row->line >= 1 && row->line <= G_MAXINT;
}

static void
note_unit (Lists *lists, const PaAmount *amount)
{
  lists->has_unit |= amount->has_unit;
  if (amount->has_unit && lists->is_new)
    lists->listing.profile->unit = amount->unit;
}

static void
end_routine (Lists *lists)
{
  PaProfile *profile = lists->listing.profile;
  if (lists->function && lists->unlisted > 0.05 * lists->function->inclusive && lists->is_new)
    pa_profile_mark_cut_off (profile, profile->last);
  lists->unlisted = 0;
}

static void
start_routine (Lists *lists, PaSpan name, PaSpan file)
{
  PaProfile *profile = lists->listing.profile;
  const char *dot = pa_span_find_last (name, ".");
  end_routine (lists);
  lists->function = pa_profile_ensure_function (profile, name);
  lists->is_new = lists->function->place == PA_NOWHERE;
  lists->is_repeat = FALSE;
  lists->file = pa_profile_intern (profile, file);
  if (!lists->function->file && !pa_span_is_empty (file))
    lists->function->file = lists->file;
  g_hash_table_add (lists->listed, pa_span_dup ((PaSpan){ dot ? dot + 1 : name.start, name.end }));
}

static void
add_sums (Lists *lists, const Row *row)
{
  PaProfile *profile = lists->listing.profile;
  note_unit (lists, &row->inclusive);
  note_unit (lists, &row->one);
  lists->is_repeat = !g_hash_table_add (
      lists->seen, g_strdup_printf ("%u %s %a %a", lists->function->index, lists->file,
                                    row->self.value, row->inclusive.value));
  if (!lists->is_new)
    return;
  lists->function->place = lists->listing.line.place;
  lists->function->self = row->self.value;
  lists->function->inclusive = row->inclusive.value;
  lists->function->entry_place = lists->listing.line.place;
  if (!pa_is_known (profile->total) && row->share.value > 0) {
    profile->total = row->inclusive.value / row->share.value;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  }
}

static void
add_line (Lists *lists, const Row *row)
{
  PaSourceCost cost = { .function = lists->function,
                        .file = lists->file,
                        .line = (guint)row->line,
                        .self = row->self.value,
                        .callees = MAX (row->inclusive.value - row->self.value, 0),
                        .place = lists->listing.line.place };
  if (lists->listing.profile->last == lists->function->entry_place)
    lists->unlisted = lists->function->inclusive;
  lists->unlisted -= row->inclusive.value;
  if (row->inclusive.value == 0 || lists->is_repeat)
    return;
  g_array_append_val (lists->listing.profile->source_costs, cost);
  g_ptr_array_add (lists->codes, pa_span_dup (row->code));
}

static gboolean
read_line (Lists *lists)
{
  PaListing *listing = &lists->listing;
  PaSpan name, file;
  Row row;
  if (parse_routine (listing->text, &name, &file))
    start_routine (lists, name, file);
  else if (lists->function && parse_row (listing->text, &row))
    (row.line > 0 ? add_line : add_sums) (lists, &row);
  else
    return lists->function && !opens (listing->text)
           && !pa_span_has_prefix (listing->text, "(pprof)")
           && pa_listing_pass (listing, pa_is_digit (*listing->text.start));
  pa_listing_keep_row (listing);
  return TRUE;
}

static gboolean
is_table (PaSpan text)
{
  return pa_span_has_prefix (text, "Showing nodes") || pa_span_find (text, "flat%")
         || pa_pprof_opens_preamble (text);
}

/* Moves on to the first ROUTINE of another list of the same profile. */
static gboolean
find_next_list (PaListing *listing)
{
  PaAmount total;
  pa_cursor_seek (listing->cursor, listing->profile->last);
  PaLine last;
  /* An ellipsis after the end does not cut the report off. */
  listing->n_strays = 1;
  if (!pa_cursor_next (listing->cursor, &last) || !pa_listing_next (listing)
      || !pa_listing_find (listing, starts_list, is_table))
    return FALSE;
  PaPlace first = listing->line.place;
  if (parse_total (listing->text, &total)
      && (!(fabs (total.value - listing->profile->total) <= total.step / 2)
          || !pa_listing_next (listing)))
    return FALSE;
  PaSpan name, file;
  if (!parse_routine (listing->text, &name, &file))
    return FALSE;
  /* A function that is listed again is of another run. */
  const PaFunction *function = pa_profile_find_function (listing->profile, name);
  if (function && function->entry_place != PA_NOWHERE && !listing->profile->arcs->len)
    return FALSE;
  pa_profile_resume (listing->profile, first);
  return TRUE;
}

static gboolean
calls_listed (const Lists *lists, const char *code)
{
  for (const char *open = code; (open = strchr (open, '(')); open++) {
    const char *start = open;
    while (start > code && pa_is_name_char (start[-1]))
      start--;
    g_autofree char *name = g_strndup (start, (gsize)(open - start));
    if (g_hash_table_contains (lists->listed, name))
      return TRUE;
  }
  return FALSE;
}

/* The cost beneath a line that calls a listed function shows in that function's own lines. */
static void
drop_listed_callees (const Lists *lists)
{
  for (guint i = 0; i < lists->codes->len; i++) {
    if (calls_listed (lists, lists->codes->pdata[i]))
      g_array_index (lists->listing.profile->source_costs, PaSourceCost, lists->first_cost + i)
          .callees = 0;
  }
}

/* From the listing's line on, which is a ROUTINE. Gives whether the costs had units. */
static gboolean
read_lists (const PaListing *listing)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) codes = g_ptr_array_new_with_free_func (g_free);
  Lists lists = { .listing = *listing,
                  .listed = listed,
                  .seen = seen,
                  .codes = codes,
                  .first_cost = listing->profile->source_costs->len };
  do {
    while (read_line (&lists) && pa_listing_next (&lists.listing))
      continue;
    end_routine (&lists);
  } while (lists.function && find_next_list (&lists.listing));
  drop_listed_callees (&lists);
  return lists.has_unit;
}

void
pa_pprof_add_lists (PaProfile *profile, PaCursor *cursor)
{
  PaListing listing = { .profile = profile, .cursor = cursor, .has_dot_cells = TRUE };
  if (find_next_list (&listing))
    read_lists (&listing);
}

static gboolean
read_preamble (PaListing *listing, PaAmount *total)
{
  for (guint i = 0; i < MOST_PREAMBLE_LINES && pa_listing_next (listing); i++) {
    if (pa_span_has_prefix (listing->text, ROUTINE))
      return TRUE;
    if (parse_total (listing->text, total)) {
      listing->profile->total = total->value;
      listing->profile->total_place = listing->line.place;
    } else if (!pa_pprof_read_preamble (listing->profile, listing->text)) {
      break;
    }
  }
  return FALSE;
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &pa_pprof_format);
  PaListing listing = { .profile = profile, .cursor = cursor, .has_dot_cells = TRUE };
  PaAmount total = { 0 };
  if (!read_preamble (&listing, &total))
    return;
  if (total.has_unit)
    profile->unit = total.unit;
  gboolean has_unit = read_lists (&listing) || total.has_unit;
  if (profile->n_rows < 2 || !(has_unit || pa_is_known (profile->total)))
    return;
  profile->flags |= PA_PROFILE_FILTERED;
  pa_pprof_settle_kind (profile, has_unit ? PA_PPROF_WITH_UNIT : PA_PPROF_COUNTS);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static const PaFunction *
find_function_at (const PaProfile *profile, PaPlace place)
{
  for (guint i = 0; i < profile->source_costs->len; i++) {
    if (g_array_index (profile->source_costs, PaSourceCost, i).place == place)
      return g_array_index (profile->source_costs, PaSourceCost, i).function;
  }
  for (guint i = 0; i < profile->functions->len; i++) {
    if (((const PaFunction *)profile->functions->pdata[i])->entry_place == place)
      return profile->functions->pdata[i];
  }
  return NULL;
}

void
pa_pprof_describe_list (const PaProfile *profile, const PaLine *line, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text), name, file;
  PaAmount total;
  Row parsed;
  if (parse_total (text, &total)) {
    row->kind = PA_ROW_SUMMARY;
    pa_row_add_cell (row, PA_CELL_TOTAL, total.text, total.value);
  } else if (parse_routine (text, &name, &file)) {
    row->kind = PA_ROW_FUNCTION;
    pa_row_add_name (row, profile, name);
  } else if (parse_row (text, &parsed)) {
    row->kind = parsed.line > 0 ? PA_ROW_SOURCE_LINE : PA_ROW_FUNCTION;
    row->function = find_function_at (profile, line->place);
    pa_row_add_cell (row, PA_CELL_SELF, parsed.self.text, parsed.self.value);
    pa_row_add_cell (row, PA_CELL_INCLUSIVE, parsed.inclusive.text, parsed.inclusive.value);
    pa_row_add_cell (row, PA_CELL_INCLUSIVE_SHARE, parsed.share.text, parsed.share.value);
  }
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  pa_pprof_describe_list (profile, line, row);
}

const PaReader pa_pprof_list_reader = { &pa_pprof_format, opens, read_report, describe };
