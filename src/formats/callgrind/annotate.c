/* Reads the listings of callgrind_annotate and cg_annotate:
 *
 *   Events shown:     Ir
 *   28,057,125 (100.0%)  PROGRAM TOTALS
 *   Ir                   file:function
 *   24,000,015 (85.54%)  < demo.c:costly (1x) [/src/demo]       with --tree
 *   24,969,084 (88.99%)  *  demo.c:mix [/src/demo]
 *   -- Auto-annotated source: demo.c
 *   17,161,089 (61.16%)      h = h * 31 + i;
 *
 * Since 3.21 cg_annotate lists all costs twice, by file and by function, in groups:
 *
 *   < 28,055,590 (99.5%, 99.5%)  demo.c:
 *     24,969,084 (88.6%)           mix */
#include "formats/callgrind/annotate-source.h"
#include "formats/listing.h"
#include "formats/reader.h"

#define TOTALS "PROGRAM TOTALS"

enum { FEWEST_DETACHED_ROWS = 3, MOST_LINES_WITHOUT_ROWS = 48, MOST_ASIDES = 4 };

typedef enum {
  PART_PREAMBLE,
  PART_TABLE,
  PART_SOURCE,
  PART_OTHER, /* the table's mirror image, or the closing sums */
} Part;

typedef struct {
  PaListing listing;
  PaCallgrind callgrind;
  PaAnnotatedSource source;
  PaAnnotatedRow totals; /* for its values alone: the events may be named only after it */
  GArray *entries;
  GString *joined; /* a wrapped row */
  Part part;
  const char *group; /* the file or function whose rows follow */
  double threshold;  /* the share that the rows were to cover */
  double estimate;   /* of the total */
  double sum;
  guint n_asides;
  gboolean may_have_parts; /* its first dump was not at the exit */
  gboolean is_summed;
  gboolean is_detached; /* prose lies between the total and the rows, so it vouches for none */
} Parser;

static gboolean
is_header (PaSpan text)
{
  return pa_span_has_suffix (text, " file:function") || pa_span_has_suffix (text, " function:file");
}

static gboolean
starts_listing (PaSpan text)
{
  return pa_span_has_prefix (text, "Profile data file '") || pa_span_has_prefix (text, "I1 cache:")
         || pa_span_has_prefix (text, "Profiled target:") || pa_span_is (text, "-- Metadata")
         || pa_span_has_prefix (text, "Events recorded:")
         || pa_span_has_prefix (text, "Events shown:")
         || (pa_is_digit (*text.start) && pa_span_find (text, TOTALS));
}

static gboolean
is_path (PaSpan file)
{
  return pa_span_is (file, "???")
         || (!pa_span_find (file, "://") && (pa_span_find (file, ".") || pa_span_find (file, "/")));
}

/* Without a header it takes a share or an object, beside a file, to make a row. */
static gboolean
is_unmistakable (PaSpan text)
{
  PaAnnotatedRow row;
  PaAnnotatedName name;
  return pa_annotated_row_parse (text, 0, &row) && !pa_annotated_row_is_source_call (&row)
         && pa_annotated_name_parse (row.rest, &name) && is_path (name.file)
         && !pa_span_find (name.file, " ") && !pa_span_is_empty (name.name)
         && !strchr ("0123456789 /", name.name.start[pa_span_has_prefix (name.name, "0x")])
         && (pa_is_known (row.share) || pa_span_has_prefix (name.object, "/"));
}

static gboolean
opens (PaSpan line)
{
  return starts_listing (line) || is_header (line)
         || (pa_is_digit (*line.start) && pa_span_find (line, ":") && is_unmistakable (line));
}

static void
set_events (Parser *parser, PaSpan names)
{
  if (parser->entries->len > 0 || pa_annotated_count_events (parser->listing.profile) > 0)
    return;
  pa_callgrind_set_events (&parser->callgrind, names);
  parser->listing.profile->dialect |= parser->callgrind.n_events;
}

/* FALSE for a line that the preamble cannot hold. */
static gboolean
read_field (Parser *parser, PaSpan text)
{
  PaProfile *profile = parser->listing.profile;
  if (pa_span_has_prefix (text, "Command:") || pa_span_has_prefix (text, "Data file:"))
    profile->format = &pa_cachegrind_format;
  if (pa_span_take_prefix (&text, "Events shown:")) {
    set_events (parser, text);
  } else if (pa_span_take_prefix (&text, "Profiled target:")
             || pa_span_take_prefix (&text, "Command:")) {
    const char *pid = pa_span_find_last (text, " (PID ");
    text.end = pid ? pid : text.end;
    profile->program = pa_profile_intern (profile, pa_span_strip (text));
  } else if (pa_span_take_prefix (&text, "Trigger:")) {
    parser->may_have_parts = !pa_span_is (pa_span_strip (text), "Program termination");
  } else if (pa_span_take_prefix (&text, "Thresholds:")) {
    pa_span_to_number (pa_span_take_token (&text), PA_NUMBER_POINT, &parser->threshold);
  }
  return pa_span_find (parser->listing.text, ":") || pa_span_has_prefix (text, "-- ");
}

static void
read_header (Parser *parser, PaSpan text)
{
  PaProfile *profile = parser->listing.profile;
  if (pa_span_is (pa_span_take_last_token (&text), "function:file"))
    profile->dialect |= PA_ANNOTATED_BY_FUNCTION;
  set_events (parser, text);
  for (guint i = 1; i < parser->callgrind.n_events && i < parser->totals.n_cells; i++) {
    parser->callgrind.metrics[i]->total = parser->totals.values[i];
    parser->callgrind.metrics[i]->place = profile->total_place;
  }
  profile->header_place = parser->listing.line.place;
  parser->is_detached = FALSE;
  parser->part = PART_TABLE;
}

static void
add_entry (Parser *parser, const PaAnnotatedRow *row, const PaAnnotatedName *name)
{
  PaProfile *profile = parser->listing.profile;
  const char *object =
      pa_span_is_empty (name->object) ? NULL : pa_profile_intern (profile, name->object);
  const char *file = pa_span_is_empty (name->file) ? NULL : pa_profile_intern (profile, name->file);
  PaAnnotatedEntry entry = {
    .mark = name->mark,
    .level = pa_callgrind_ensure_level (&parser->callgrind, name->name, object, file, FALSE),
    .file = file,
    .cost = row->values[0],
    .calls = name->calls,
    .place = parser->listing.line.place,
  };
  g_array_append_val (parser->entries, entry);
  if (!pa_is_known (parser->estimate) && row->share >= 0.01)
    parser->estimate = entry.cost / row->share;
  if (pa_marks_call (name->mark))
    return;
  pa_callgrind_add_costs (&parser->callgrind, entry.level.function, row->values, entry.place);
  pa_function_offer_row (entry.level.function, entry.place, entry.cost);
  parser->sum += entry.cost;
}

/* People drop the files from a listing to make it shorter. They also quote annotated source. */
static gboolean
is_bare_function (const Parser *parser, const PaAnnotatedRow *row, PaSpan name)
{
  const PaProfile *profile = parser->listing.profile;
  gboolean has_header = profile->header_place != PA_NOWHERE;
  if (pa_span_is_empty (name) || strchr (";{", name.end[-1]) || *name.start == '}')
    return FALSE;
  if (pa_is_known (row->share))
    return has_header || (profile->total_place != PA_NOWHERE && !parser->is_detached);
  return has_header && !parser->listing.follows_blank && !pa_span_is (name, TOTALS)
         && (!pa_span_find (name, " ") || pa_span_has_suffix (name, ")"));
}

static gboolean
read_table_row (Parser *parser, const PaAnnotatedRow *row)
{
  PaProfile *profile = parser->listing.profile;
  gboolean is_by_function = profile->dialect & PA_ANNOTATED_BY_FUNCTION;
  PaSpan rest = row->rest;
  PaAnnotatedName name = { .calls = PA_UNKNOWN };
  if (row->mark && pa_span_take_suffix (&rest, ":")) {
    parser->group = pa_profile_intern (profile, rest);
    profile->format = &pa_cachegrind_format;
    return TRUE;
  }
  if (row->mark || !parser->group) {
    if (!pa_annotated_name_parse_in (profile, rest, &name)
        && !is_bare_function (parser, row, name.name))
      return FALSE;
  } else {
    name.name = is_by_function ? pa_span (parser->group) : rest;
    name.file = is_by_function ? rest : pa_span (parser->group);
  }
  if (pa_span_is_empty (name.name) || (pa_marks_call (name.mark) != pa_is_known (name.calls)))
    return FALSE;
  add_entry (parser, row, &name);
  return TRUE;
}

static void
sum_table (Parser *parser)
{
  PaProfile *profile = parser->listing.profile;
  if (parser->is_summed)
    return;
  parser->is_summed = TRUE;
  if (!pa_is_known (profile->total)) {
    profile->total = parser->estimate;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
  }
  if (pa_annotate_sum (parser->entries, parser->may_have_parts, profile))
    profile->dialect |= PA_ANNOTATED_INCLUSIVE;
  else if (parser->threshold > 50 && parser->sum < (parser->threshold - 2) / 100 * profile->total)
    pa_profile_mark_cut_off (profile, profile->last);
}

static gboolean
take_source_title (PaSpan *text)
{
  return pa_span_take_prefix (text, "-- Auto-annotated source:")
         || pa_span_take_prefix (text, "-- User-annotated source:")
         || pa_span_take_prefix (text, "-- Annotated source file:");
}

static void
read_title (Parser *parser, PaSpan text)
{
  double line;
  if (pa_span_take_prefix (&text, "-- line ")) {
    if (pa_span_take_number (&text, PA_NUMBER_INTEGER, &line))
      parser->source.line = (guint)fmin (line, G_MAXINT);
    return;
  }
  sum_table (parser);
  parser->part = take_source_title (&text) ? PART_SOURCE : PART_OTHER;
  parser->listing.has_dot_cells = parser->part == PART_SOURCE;
  if (parser->part == PART_SOURCE)
    pa_annotated_source_start (&parser->source, parser->entries, pa_span_strip (text));
}

/* After the table, a few lines of words stand between any two runs of rows. */
static gboolean
read_after_table (Parser *parser, const PaAnnotatedRow *row)
{
  PaListing *listing = &parser->listing;
  if (listing->follows_ellipsis)
    parser->source.line = 0;
  if (!row)
    return *listing->text.start == '@' || ++parser->n_asides <= MOST_ASIDES;
  if (pa_span_is (row->rest, "events annotated"))
    parser->part = PART_OTHER;
  else if (parser->part == PART_SOURCE)
    pa_annotated_source_add (&parser->source, row, listing->line.place);
  else if (parser->n_asides > 2)
    return FALSE;
  parser->n_asides = 0;
  pa_listing_keep_row (listing);
  return TRUE;
}

static gboolean
read_in_table (Parser *parser, const PaAnnotatedRow *row)
{
  PaListing *listing = &parser->listing;
  if (row && !pa_annotated_row_is_source_call (row) && read_table_row (parser, row)) {
    pa_listing_keep_row (listing);
    return TRUE;
  }
  gboolean is_broken = pa_is_digit (*listing->text.start);
  return !is_header (listing->text) && pa_listing_pass (listing, is_broken);
}

static gboolean
read_preamble (Parser *parser, const PaAnnotatedRow *row)
{
  PaListing *listing = &parser->listing;
  PaProfile *profile = listing->profile;
  if (is_header (listing->text)) {
    read_header (parser, listing->text);
  } else if (!row) {
    parser->is_detached |=
        profile->total_place != PA_NOWHERE && !pa_span_has_prefix (listing->text, "-- ");
    if (read_field (parser, listing->text) || ++parser->n_asides <= MOST_ASIDES)
      return TRUE;
    if (profile->total_place == PA_NOWHERE || !pa_listing_skip_prose (listing, is_header, opens))
      return FALSE;
    read_header (parser, listing->text);
  } else if (pa_span_has_prefix (row->rest, TOTALS)) {
    if (profile->total_place != PA_NOWHERE)
      return FALSE;
    pa_callgrind_add_totals (&parser->callgrind, row->values, listing->line.place);
    parser->totals = *row;
    pa_listing_keep (listing);
  } else {
    parser->part = PART_TABLE;
    return read_in_table (parser, row);
  }
  return TRUE;
}

/* A whole row ends in its object, where the listing has them. */
static gboolean
may_be_wrapped (const Parser *parser, PaSpan text)
{
  return parser->part <= PART_TABLE && pa_is_digit (*text.start) && !pa_span_has_suffix (text, "]")
         && !pa_span_has_suffix (text, TOTALS);
}

static gboolean
goes_on (PaSpan text, PaSpan tail)
{
  PaAnnotatedRow row;
  if (pa_span_has_suffix (text, "]") || pa_annotated_is_rule (tail)
      || pa_annotated_row_parse (tail, 0, &row) || !pa_annotated_row_parse (text, 0, &row))
    return FALSE;
  if (pa_span_is_empty (row.rest))
    return pa_span_find (pa_span_take_token (&tail), ":") != NULL;
  return pa_span_has_suffix (text, ",")
         || (pa_span_has_suffix (tail, "]") && pa_span_find (tail, "[/"));
}

/* FALSE where the listing has ended. */
static gboolean
read_line (Parser *parser)
{
  if (may_be_wrapped (parser, parser->listing.text))
    pa_listing_unwrap (&parser->listing, goes_on, parser->joined);
  PaSpan text = parser->listing.text;
  PaAnnotatedRow cells;
  const PaAnnotatedRow *row =
      pa_annotated_row_parse (text, parser->listing.profile->dialect, &cells) ? &cells : NULL;
  if (pa_annotated_is_rule (text))
    return TRUE;
  if (parser->part == PART_PREAMBLE)
    return read_preamble (parser, row);
  if (starts_listing (text) && (!row || pa_span_has_prefix (row->rest, TOTALS)))
    return FALSE;
  if (pa_span_has_prefix (text, "-- ") && parser->entries->len > 0) {
    read_title (parser, text);
    parser->n_asides = 0;
    return TRUE;
  }
  return parser->part == PART_TABLE ? read_in_table (parser, row) : read_after_table (parser, row);
}

static gboolean
is_later_title (PaSpan text)
{
  return pa_span_is (text, "-- Function:file summary") || take_source_title (&text);
}

/* Authors comment on the table before they show the parts after it. */
static gboolean
find_later_part (Parser *parser)
{
  return parser->entries->len > 0 && pa_listing_skip_prose (&parser->listing, is_later_title, opens)
         && read_line (parser);
}

/* Cachegrind puts the misses after each kind of access. Callgrind starts with Ir Dr Dw, and only it
 * names objects and calls. */
static gboolean
is_cachegrinds (const PaProfile *profile)
{
  const PaMetric *const *metrics = (const PaMetric *const *)profile->metrics->pdata;
  for (guint i = 0; i < profile->functions->len; i++) {
    if (((const PaFunction *)g_ptr_array_index (profile->functions, i))->object)
      return FALSE;
  }
  return profile->arcs->len == 0 && profile->metrics->len >= 3
         && g_str_equal (metrics[0]->name, "I1mr") && g_str_equal (metrics[2]->name, "Dr");
}

static PaProfile *
read_profile (PaCursor *cursor, guint dialect)
{
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &pa_callgrind_format);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (PaAnnotatedEntry));
  g_autoptr (GString) joined = g_string_new (NULL);
  Parser parser = { .listing = { .profile = profile, .cursor = cursor },
                    .callgrind = { .profile = profile },
                    .source = { .profile = profile },
                    .entries = entries,
                    .joined = joined,
                    .estimate = PA_UNKNOWN };
  profile->dialect = dialect;
  for (guint n_lines = 0;
       pa_listing_next (&parser.listing) && (read_line (&parser) || find_later_part (&parser));
       n_lines++) {
    if (entries->len == 0 && n_lines > MOST_LINES_WITHOUT_ROWS)
      break;
  }
  pa_callgrind_clear (&parser.callgrind);
  pa_annotated_source_finish (&parser.source);
  if (!pa_listing_is_report (&parser.listing)
      || (parser.is_detached && entries->len < FEWEST_DETACHED_ROWS))
    return NULL;
  sum_table (&parser);
  if (is_cachegrinds (profile))
    profile->format = &pa_cachegrind_format;
  pa_listing_merge_lines (profile);
  profile->flags |= PA_PROFILE_EXACT;
  return g_steal_pointer (&profile);
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  pa_callgrind_read (cursor, read_profile, profiles);
}

const PaReader pa_annotate_reader = { &pa_callgrind_format, opens, read_report,
                                      pa_annotated_describe };
