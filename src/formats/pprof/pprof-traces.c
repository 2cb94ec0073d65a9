/* Reads pprof's -traces, which are the recorded stacks, the innermost frame first:
 *
 *   Duration: 3.97s, Total samples = 2.45s (61.75%)
 *   -----------+-------------------------------------------------------
 *        bytes:  256kB                  a label
 *        430ms   runtime.memmove
 *                main.shift
 *   -----------+------------------------------------------------------- */
#include "formats/pprof/pprof-kind.h"
#include "formats/pprof/pprof.h"
#include "model/tree.h"

#define TOTAL "Total samples = "

enum { MOST_HEADER_LINES = 16 };

typedef struct {
  PaListing listing;
  GArray *frames; /* of the trace being read */
  double cost;
  double stated_total;
  gboolean has_unit;
} Traces;

static gboolean
is_rule (PaSpan text)
{
  return pa_span_has_prefix (text, "-----------+--");
}

static gboolean
opens (PaSpan line)
{
  return is_rule (line) || pa_pprof_opens_preamble (line);
}

static gboolean
parse_total (PaSpan text, PaAmount *total)
{
  const char *mark = pa_span_find (text, TOTAL);
  text.start = mark ? mark + strlen (TOTAL) : text.end;
  return pa_span_take_amount (&text, FALSE, total);
}

static gboolean
read_header (Traces *traces)
{
  PaListing *listing = &traces->listing;
  PaProfile *profile = listing->profile;
  PaAmount total;
  for (guint i = 0; i < MOST_HEADER_LINES && pa_listing_next (listing); i++) {
    if (is_rule (listing->text))
      return TRUE;
    if (!pa_pprof_read_preamble (profile, listing->text))
      break;
    if (parse_total (listing->text, &total)) {
      traces->stated_total = total.value;
      profile->total_place = listing->line.place;
    }
  }
  return FALSE;
}

/* The stack of a trace that did not end has lost its outer frames, but its cost is right. */
static void
end_trace (Traces *traces)
{
  PaNode *node = pa_profile_ensure_path (traces->listing.profile, traces->frames, traces->cost);
  if (traces->frames->len > 0) {
    node->place = node->self < traces->cost ? g_array_index (traces->frames, PaPathStep, 0).place
                                            : node->place;
    node->self += traces->cost;
  }
  g_array_set_size (traces->frames, 0);
}

static void
add_frame (Traces *traces, PaSpan text)
{
  PaProfile *profile = traces->listing.profile;
  PaPprofFrame parsed = pa_pprof_parse_frame (text);
  PaPathStep frame = { pa_pprof_ensure_function (profile, &parsed),
                       pa_profile_parse_position (profile, parsed.source),
                       traces->listing.line.place };
  g_array_append_val (traces->frames, frame);
  pa_listing_keep_row (&traces->listing);
}

static gboolean
start_trace (Traces *traces, PaSpan text)
{
  PaAmount cost;
  if (!pa_span_take_amount (&text, FALSE, &cost) || pa_span_is_empty (text)
      || pa_span_find (text, "|"))
    return FALSE;
  traces->cost = cost.value;
  traces->has_unit |= cost.has_unit;
  if (cost.has_unit)
    traces->listing.profile->unit = cost.unit;
  add_frame (traces, text);
  return TRUE;
}

static gboolean
is_label (PaSpan text)
{
  return pa_span_has_suffix (pa_span_take_token (&text), ":") && !pa_span_is_empty (text);
}

/* A name has blanks only among its brackets, unlike a sentence. */
static gboolean
is_frame (const PaListing *listing)
{
  PaSpan name = pa_pprof_parse_frame (listing->text).name;
  PaSpan first = pa_span_take_token (&name);
  return !listing->follows_blank && !pa_span_is (first, "(pprof)")
         && (pa_span_is_empty (name) || pa_span_find (first, "[") || pa_span_find (first, "(")
             || pa_span_find (first, "<") || pa_span_find (name, "::")
             || pa_span_is (first, "operator"));
}

/* FALSE where the traces have ended. */
static gboolean
read_line (Traces *traces)
{
  PaListing *listing = &traces->listing;
  if (is_rule (listing->text)) {
    end_trace (traces);
    pa_listing_keep (listing);
  } else if (traces->frames->len == 0) {
    return !opens (listing->text) && !listing->follows_blank
           && (start_trace (traces, listing->text) || is_label (listing->text));
  } else if (is_frame (listing)) {
    add_frame (traces, listing->text);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
settle (Traces *traces)
{
  PaProfile *profile = traces->listing.profile;
  if (traces->frames->len > 0)
    pa_profile_mark_cut_off (profile, profile->last);
  end_trace (traces);
  pa_node_sum_inclusive (profile->root);
  pa_profile_sum_tree (profile);
  profile->flags |= PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH;
  profile->total = fmax (profile->root->inclusive, traces->stated_total);
  if (profile->root->inclusive < 0.98 * profile->total && !(profile->flags & PA_PROFILE_FILTERED))
    pa_profile_mark_cut_off (profile, profile->last);
  pa_pprof_settle_kind (profile, traces->has_unit ? PA_PPROF_WITH_UNIT : PA_PPROF_COUNTS);
}

static void
read_report (PaCursor *cursor, GPtrArray *profiles)
{
  enum { FEWEST_FRAMES = 3 };
  g_autoptr (PaProfile) profile = pa_listing_new_profile (cursor, &pa_pprof_format);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (PaPathStep));
  Traces traces = { .listing = { .profile = profile, .cursor = cursor }, .frames = frames };
  if (!read_header (&traces))
    return;
  while (pa_listing_next (&traces.listing) && read_line (&traces))
    continue;
  if (profile->n_rows < FEWEST_FRAMES)
    return;
  settle (&traces);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

static void
describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED, PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  PaAmount cost;
  if (is_rule (text)) {
    row->kind = PA_ROW_SEPARATOR;
  } else if (line->place == profile->total_place && parse_total (text, &cost)) {
    row->kind = PA_ROW_SUMMARY;
    pa_row_add_cell (row, PA_CELL_TOTAL, cost.text, cost.value);
  } else if (!pa_span_is_empty (text) && !is_label (text)) {
    row->kind = PA_ROW_FRAME;
    if (pa_span_take_amount (&text, FALSE, &cost))
      pa_row_add_cell (row, PA_CELL_SELF, cost.text, cost.value);
    PaPprofFrame frame = pa_pprof_parse_frame (text);
    pa_pprof_describe_frame (profile, &frame, row);
  }
}

const PaReader pa_pprof_traces_reader = { &pa_pprof_format, opens, read_report, describe };
