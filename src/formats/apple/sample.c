/* Reads the output of macOS sample, or either of its two useful parts alone:
 *
 *   Analysis of sampling app (pid 1) every 1 millisecond
 *   Call graph:
 *       825 Thread_123   DispatchQueue_1: com.apple.main-thread  (serial)
 *       + 825 main  (in app) + 41  [0x10384b549]  main.c:12
 *       +   618 scan  (in app) + 7,44,...  [0x1,0x2,...]
 *   Sort by top of stack, same collapsed (when >= 5):
 *           scan  (in app)        618 */
#include "base/i18n.h"
#include "formats/apple/outline.h"
#include "formats/listing.h"
#include "formats/reader.h"

static const PaFormat sample_format = {
  .name = "sample",
  .tool = "sample",
  .traits = PA_TRAIT_MACOS,
  .how_to_show_callers = N_ ("Copy the whole call tree, expanded and with its indentation."),
};

#define TITLE "Analysis of sampling "
#define TREE_TITLE "Call graph:"
#define OCCURRENCES_TITLE "Total number in stack"
#define TOPS_TITLE "Sort by top of stack"

enum { MOST_HEADER_LINES = 40 };
/* The two measures of depth. */
enum { COLUMN, MARKS };

typedef struct {
  gsize indents[2];
  PaAmount count;
  PaSpan name;
  PaSpan object;
  PaSpan address;
  PaSpan source;
} Row;

/* "name  (in object) + 41  [0x1]  file.c:12" */
static gboolean
parse_symbol (PaSpan text, Row *row)
{
  const char *in = pa_span_find_last (text, " (in ");
  const char *address = pa_span_find_last (text, " [0x");
  const char *end = in ? in : address;
  row->name = pa_span_strip ((PaSpan){ text.start, end ? end : text.end });
  const char *close = in ? pa_span_find ((PaSpan){ in, text.end }, ")") : NULL;
  if (close)
    row->object = (PaSpan){ in + strlen (" (in "), close };
  close = address ? pa_span_find ((PaSpan){ address, text.end }, "]") : NULL;
  if (close) {
    row->address = (PaSpan){ address + 1, close + 1 };
    row->source = pa_span_strip ((PaSpan){ close + 1, text.end });
  }
  return !pa_span_is_empty (row->name) && (in || pa_span_is (row->name, "???"));
}

static gboolean
is_thread (PaSpan name)
{
  return pa_span_take_prefix (&name, "Thread_") && !pa_span_find (name, " (in ");
}

static gboolean
is_mark (char c)
{
  return c == '+' || c == '!' || c == ':' || c == '|';
}

static gboolean
parse_frame (PaSpan line, Row *row)
{
  PaSpan text = line;
  gsize n_marks = 0;
  for (; text.start < text.end && (pa_is_blank (*text.start) || is_mark (*text.start));
       text.start++)
    n_marks += is_mark (*text.start);
  *row = (Row){ .indents = { (gsize)(text.start - line.start), n_marks } };
  row->count.text = pa_span_take_token (&text);
  if (!pa_span_to_number (row->count.text, PA_NUMBER_INTEGER, &row->count.value))
    return FALSE;
  row->name = pa_span_strip (text);
  /* A row that was shortened by hand is known by its marks. */
  return is_thread (row->name) || parse_symbol (row->name, row)
         || (n_marks > 0 && *pa_span_strip (line).start == '+' && !pa_span_is_empty (row->name));
}

static gboolean
parse_top (PaSpan text, Row *row)
{
  *row = (Row){ .count.text = pa_span_take_last_token (&text) };
  text = pa_span_strip (text);
  return pa_span_to_number (row->count.text, PA_NUMBER_INTEGER, &row->count.value)
         && (pa_span_has_suffix (text, ")") || pa_span_has_suffix (text, "]"))
         && parse_symbol (text, row);
}

/* Under their title, people drop the objects; the columns stay apart. */
static gboolean
parse_bare_top (PaSpan text, Row *row)
{
  *row = (Row){ .count.text = pa_span_take_last_token (&text) };
  row->name = pa_span_strip (text);
  return pa_span_has_suffix (text, "  ") && !pa_span_is_empty (row->name)
         && pa_span_to_number (row->count.text, PA_NUMBER_INTEGER, &row->count.value);
}

static gboolean
is_summary_title (PaSpan text)
{
  return pa_span_has_prefix (text, OCCURRENCES_TITLE) || pa_span_has_prefix (text, TOPS_TITLE);
}

static gboolean
is_title (PaSpan text)
{
  return is_summary_title (text) || pa_span_has_prefix (text, TITLE)
         || pa_span_is (text, TREE_TITLE);
}

/* Without a title, it takes more than "(in words)" to make a row. */
static gboolean
opens (PaSpan line)
{
  Row row;
  if (is_title (line))
    return TRUE;
  if ((pa_is_digit (*line.start) || is_mark (*line.start)) && parse_frame (line, &row))
    return is_thread (row.name)
           || (!pa_span_is_empty (row.object) && !pa_span_is_empty (row.address));
  return pa_is_digit (line.end[-1]) && parse_top (line, &row)
         && pa_span_has_suffix (row.object, ".dylib");
}

/* "app (pid 1) every 1 millisecond" gives the seconds between samples. */
static double
parse_interval (PaSpan title, PaSpan *number)
{
  const char *every = pa_span_find_last (title, " every ");
  double value;
  if (!every)
    return PA_UNKNOWN;
  title.start = every + strlen (" every ");
  *number = pa_span_take_token (&title);
  if (!pa_span_to_number (*number, PA_NUMBER_POINT, &value))
    return PA_UNKNOWN;
  return value * (pa_span_find (title, "micro") ? 1e-6 : 1e-3);
}

/* Reads up to the first row or the title of a table, and returns the interval. */
static double
read_header (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  double interval = PA_UNKNOWN;
  for (guint i = 0; i < MOST_HEADER_LINES && pa_listing_next (listing); i++) {
    PaSpan text = listing->text;
    PaSpan number;
    if (i == 0 && pa_span_take_prefix (&text, TITLE)) {
      const char *pid = pa_span_find (text, " (pid");
      profile->program = pa_profile_intern (profile, (PaSpan){ text.start, pid ? pid : text.end });
      profile->samples_place = listing->line.place;
      interval = parse_interval (text, &number);
    } else if (pa_span_is (text, TREE_TITLE)) {
      profile->header_place = listing->line.place;
      break;
    } else if (opens (text)) {
      pa_cursor_seek (listing->cursor, listing->line.place);
      break;
    }
  }
  return interval;
}

static PaFunction *
name_function (PaProfile *profile, const Row *row)
{
  PaFunction *function = pa_span_is (row->name, "???")
                             ? pa_profile_add_function (profile, row->name)
                             : pa_profile_ensure_function (profile, row->name);
  if (!function->object && !pa_span_is_empty (row->object))
    function->object = pa_profile_intern (profile, row->object);
  /* The line is that of a sample, not of the definition. */
  const char *colon = pa_span_find_last (row->source, ":");
  if (colon && !function->file && !pa_span_has_prefix (row->source, "<")
      && !pa_span_has_prefix (row->source, "/<"))
    function->file = pa_profile_intern (profile, (PaSpan){ row->source.start, colon });
  return function;
}

static void
add_frame (PaListing *listing, const Row *row, GArray *outline)
{
  PaOutlineRow entry = {
    .place = listing->line.place,
    .weight = row->count.value,
    .self = PA_UNKNOWN,
    .indents = { row->indents[COLUMN], row->indents[MARKS] },
  };
  if (is_thread (row->name)) {
    entry.thread = pa_profile_add_thread (listing->profile, row->name, entry.place);
    entry.thread->cost = entry.weight;
    /* A paste often strips its first line alone, and a thread is a root anyway. */
    entry.indents[COLUMN] = 0;
  } else {
    entry.function = name_function (listing->profile, row);
    entry.position = pa_profile_parse_position (listing->profile, row->source);
    entry.indents[COLUMN]++;
  }
  g_array_append_val (outline, entry);
  pa_listing_keep_row (listing);
}

/* FALSE at the end of the input; otherwise the line after the tree is the current one. */
static gboolean
read_tree (PaListing *listing, GArray *outline)
{
  Row row;
  while (pa_listing_next (listing)) {
    if (parse_frame (listing->line.text, &row))
      add_frame (listing, &row, outline);
    else if (is_title (listing->text) || parse_top (listing->text, &row)
             || !pa_listing_pass (listing, pa_span_has_prefix (listing->text, "+ ")
                                               || pa_span_find (listing->text, " (in ")))
      return TRUE;
  }
  return FALSE;
}

/* Rows below a frame carry one more mark if that frame has a later sibling. So more marks mean a
 * child, fewer a sibling of an ancestor, and as many are settled by what the parent has left. */
static guint
find_parent_by_marks (const GArray *outline, guint index)
{
  const PaOutlineRow *row = pa_outline_row (outline, index);
  const PaOutlineRow *previous = pa_outline_row (outline, index - 1);
  if (row->thread)
    return PA_NO_PARENT;
  if (previous->thread || row->indents[MARKS] > previous->indents[MARKS])
    return index - 1;
  if (row->indents[MARKS] < previous->indents[MARKS]) {
    while (previous->parent != PA_NO_PARENT && previous->indents[MARKS] > row->indents[MARKS])
      previous = pa_outline_row (outline, previous->parent);
    return previous->parent;
  }
  const PaOutlineRow *parent =
      previous->parent == PA_NO_PARENT ? NULL : pa_outline_row (outline, previous->parent);
  gboolean is_sibling =
      row->weight > previous->weight || (parent && row->weight <= parent->weight - parent->below);
  return is_sibling ? previous->parent : index - 1;
}

static void
link_frames (GArray *outline)
{
  if (pa_outline_link (outline, COLUMN))
    return;
  pa_outline_unlink (outline);
  for (guint i = 1; i < outline->len; i++)
    pa_outline_attach (outline, i, find_parent_by_marks (outline, i));
}

/* Marks on the last row promise siblings that never came. What their parents have left over is
 * theirs, and no self cost. */
static void
note_lost_siblings (PaProfile *profile, GArray *outline)
{
  const PaOutlineRow *row = pa_outline_row (outline, outline->len - 1);
  if (row->indents[MARKS] > 0)
    pa_profile_mark_cut_off (profile, row->place);
  while (row->parent != PA_NO_PARENT) {
    PaOutlineRow *parent = pa_outline_row (outline, row->parent);
    if (profile->flags & PA_PROFILE_CUT_OFF)
      parent->self = 0;
    row = parent;
  }
}

static void
sum_tree (PaProfile *profile, GArray *outline)
{
  link_frames (outline);
  note_lost_siblings (profile, outline);
  pa_outline_plant (outline, profile);
  profile->total = profile->root->inclusive;
  profile->total_place = pa_outline_row (outline, 0)->place;
}

static gboolean
skip_occurrences (PaListing *listing)
{
  Row row;
  if (!pa_span_has_prefix (listing->text, OCCURRENCES_TITLE))
    return TRUE;
  while (pa_listing_next (listing)) {
    if (!parse_frame (listing->text, &row))
      return TRUE;
    pa_listing_keep (listing);
  }
  return FALSE;
}

/* A whole tree already holds these figures; they stand in for one that is cut or missing. */
static void
add_top (PaListing *listing, const Row *row, double *sum)
{
  PaProfile *profile = listing->profile;
  gboolean has_figures = profile->root && !(profile->flags & PA_PROFILE_CUT_OFF);
  pa_listing_keep_row (listing);
  *sum += row->count.value;
  if (profile->root && pa_span_is (row->name, "???"))
    return;
  PaFunction *function = name_function (profile, row);
  function->place = listing->line.place;
  if (!has_figures)
    function->self = row->count.value;
  if (function->inclusive < function->self)
    function->inclusive = function->self;
}

static void
read_tops (PaListing *listing)
{
  PaProfile *profile = listing->profile;
  double sum = 0;
  Row row;
  gboolean is_titled = pa_span_has_prefix (listing->text, TOPS_TITLE);
  if (!is_titled)
    pa_cursor_seek (listing->cursor, listing->line.place);
  else if (profile->header_place == PA_NOWHERE)
    profile->header_place = listing->line.place;
  while (pa_listing_next (listing) && !is_title (listing->text)) {
    if (parse_top (listing->text, &row)
        || (is_titled && !listing->follows_blank && parse_bare_top (listing->text, &row)))
      add_top (listing, &row, &sum);
    else if (!pa_listing_pass (listing, pa_span_find (listing->text, " (in ") != NULL))
      break;
  }
  /* Functions with few samples are not listed. */
  if (!(sum <= profile->total)) {
    profile->total = sum;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  }
}

/* Authors comment on the tree before they show the tables after it. */
static gboolean
find_summary (PaListing *listing)
{
  return is_summary_title (listing->text)
         || pa_listing_skip_prose (listing, is_summary_title, opens);
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &sample_format);
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (PaOutlineRow));
  PaListing listing = { .profile = profile, .cursor = cursor };
  double interval = read_header (&listing);
  gboolean has_more = read_tree (&listing, outline);
  if (outline->len > 0 && (profile->threads->len > 0 || pa_listing_is_report (&listing)))
    sum_tree (profile, outline);
  if (has_more && (outline->len == 0 || find_summary (&listing)) && skip_occurrences (&listing)
      && (outline->len == 0
          || (find_summary (&listing) && pa_span_has_prefix (listing.text, TOPS_TITLE))))
    read_tops (&listing);
  if (!pa_listing_is_report (&listing))
    return;
  profile->unit = PA_UNIT_SAMPLES;
  profile->absolute = profile->total * interval;
  profile->absolute_unit = pa_is_known (interval) ? PA_UNIT_SECONDS : PA_UNIT_SAMPLES;
  profile->flags |= PA_PROFILE_WALL_CLOCK;
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe_symbol (const PaProfile *profile, const Row *parsed, PaRow *row)
{
  pa_row_add_name (row, profile, parsed->name);
  pa_row_add_cell (row, PA_CELL_OBJECT, parsed->object, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_ADDRESS, parsed->address, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_SOURCE, parsed->source, PA_UNKNOWN);
}

/* The table of occurrences has rows like frames, though outside the tree. */
static gboolean
is_in_tree (const PaProfile *profile, PaPlace place)
{
  const PaNode *last = profile->root;
  while (last && last->children)
    last = last->children;
  return last && place <= last->place;
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  PaSpan number = { 0 };
  Row parsed;
  if (line->place == profile->samples_place) {
    row->kind = PA_ROW_SUMMARY;
    parse_interval (text, &number);
    pa_row_add_cell (row, PA_CELL_PERIOD, number, 1);
  } else if (is_title (text)) {
    row->kind = PA_ROW_TITLE;
  } else if (is_in_tree (profile, line->place) && parse_frame (text, &parsed)) {
    row->kind = is_thread (parsed.name) ? PA_ROW_THREAD : PA_ROW_FRAME;
    pa_row_add_cell (row, PA_CELL_INCLUSIVE, parsed.count.text, parsed.count.value);
    describe_symbol (profile, &parsed, row);
  } else if (parse_top (text, &parsed) || parse_bare_top (text, &parsed)) {
    row->kind = PA_ROW_FUNCTION;
    describe_symbol (profile, &parsed, row);
    pa_row_add_cell (row, PA_CELL_SELF, parsed.count.text, parsed.count.value);
  }
}

const PaReader pa_sample_reader = { &sample_format, opens, read_report, describe };
