/* Splits and describes a row of callgrind_annotate or cg_annotate:
 *
 *   24,969,084 (88.58%)  0  .  src/f.c:scan [/usr/bin/demo]
 *    2,113,900  >   demo.c:parse (20x) [/usr/bin/demo]
 *   < 28,055,590 (99.5%, 99.5%)  /src/demo.c: */
#include "formats/callgrind/annotate-row.h"

#include "formats/listing.h"
#include "formats/remark.h"

/* "( 6.39%)", "(99.5%, 99.5%)" or "(n/a)" */
static gboolean
take_share (PaSpan *text, PaSpan *share_text, double *share)
{
  PaSpan rest = pa_span_strip (*text);
  if (pa_span_take_prefix (&rest, "(n/a")) {
    *share = PA_UNKNOWN;
  } else {
    if (!pa_span_take_prefix (&rest, "("))
      return FALSE;
    rest = pa_span_strip (rest);
    share_text->start = rest.start;
    if (!pa_span_take_number (&rest, PA_NUMBER_POINT, share) || !pa_span_take_prefix (&rest, "%"))
      return FALSE;
    share_text->end = rest.start;
    *share /= 100;
  }
  const char *close = pa_span_find (rest, ")");
  text->start = close ? close + 1 : rest.end;
  return TRUE;
}

static gboolean
take_cell (PaSpan *text, PaAnnotatedRow *row)
{
  PaSpan rest = *text;
  PaSpan count = pa_span_take_token (&rest);
  double value = 0;
  if (!pa_span_is (count, ".") && !pa_span_to_number (count, PA_NUMBER_GROUPED, &value))
    return FALSE;
  PaSpan share_text = { 0 };
  double share;
  if (take_share (&rest, &share_text, &share) && row->n_cells == 0) {
    row->share_text = share_text;
    row->share = share;
  }
  row->counts[row->n_cells] = count;
  row->values[row->n_cells++] = value;
  *text = rest;
  return TRUE;
}

gboolean
pa_annotated_row_parse (PaSpan text, guint dialect, PaAnnotatedRow *row)
{
  guint n_events = dialect & PA_ANNOTATED_EVENTS_MASK;
  text = pa_span_strip (text);
  row->mark = pa_span_has_prefix (text, "<") || pa_span_has_prefix (text, ">") ? *text.start++ : 0;
  for (guint i = pa_callgrind_count_skipped (dialect); i > 0; i--) {
    row->n_cells = 0;
    take_cell (&text, row);
  }
  row->n_cells = 0;
  row->share_text = (PaSpan){ 0 };
  row->share = PA_UNKNOWN;
  while (row->n_cells < (n_events ? n_events : PA_MOST_EVENTS) && take_cell (&text, row))
    continue;
  row->rest = pa_span_strip (text);
  return row->n_cells >= MAX (n_events, 1);
}

/* The first colon that is neither half of "::" nor a drive's. */
static const char *
find_colon (PaSpan text)
{
  for (const char *p = text.start; p < text.end; p++) {
    if (*p != ':')
      continue;
    gboolean has_next = p + 1 < text.end;
    if (has_next && p[1] == ':')
      p++;
    else if (!(has_next && p == text.start + 1 && p[1] == '\\'))
      return p;
  }
  return NULL;
}

/* A name can end in brackets of its own: "f [clone .part.0]", "g[abi:cxx11]". A wrapped row ends
 * in a part of its object. */
static void
take_object (PaSpan *text, PaAnnotatedName *name)
{
  const char *open = pa_span_find_last (*text, " [");
  PaSpan object = { open ? open + 2 : text->end, text->end };
  if (!open || pa_span_has_prefix (object, "clone "))
    return;
  if (pa_span_take_suffix (&object, "]"))
    name->object = object;
  else if (!pa_span_has_prefix (object, "/") && !pa_span_has_prefix (object, "."))
    return;
  *text = pa_span_strip ((PaSpan){ text->start, open });
}

static void
take_calls (PaSpan *text, PaAnnotatedName *name)
{
  PaSpan rest = *text;
  PaSpan count = pa_span_take_last_token (&rest);
  if (pa_span_take_prefix (&count, "(") && pa_span_take_suffix (&count, "x)")
      && pa_span_to_number (count, PA_NUMBER_GROUPED, &name->calls)) {
    name->calls_text = count;
    *text = pa_span_strip (rest);
  }
}

gboolean
pa_annotated_name_parse (PaSpan text, PaAnnotatedName *name)
{
  *name = (PaAnnotatedName){ .calls = PA_UNKNOWN };
  if (pa_span_take_prefix (&text, "=> "))
    name->mark = '>';
  else if (pa_span_length (text) > 1 && strchr ("<>*", *text.start) && text.start[1] == ' ')
    name->mark = *text.start++;
  text = pa_cut_remark (pa_span_strip (text));
  take_object (&text, name);
  take_calls (&text, name);
  const char *colon = find_colon (text);
  name->name = text;
  if (!colon)
    return FALSE;
  name->file = (PaSpan){ text.start, colon };
  name->name.start = colon + 1;
  return TRUE;
}

/* Swaps the halves of "function:file", whose function may hold colons of its own. */
gboolean
pa_annotated_name_parse_in (const PaProfile *profile, PaSpan text, PaAnnotatedName *name)
{
  if (!pa_annotated_name_parse (text, name))
    return FALSE;
  if (profile->dialect & PA_ANNOTATED_BY_FUNCTION) {
    const char *colon = pa_span_find_last (text, ":");
    name->name = (PaSpan){ text.start, colon };
    name->file = (PaSpan){ colon + 1, text.end };
  }
  return TRUE;
}

static void
describe_cells (const PaAnnotatedRow *parsed, PaCellKind kind, PaRow *row)
{
  pa_row_add_cell (row, kind, parsed->counts[0], parsed->values[0]);
  pa_row_add_cell (row, kind == PA_CELL_SELF ? PA_CELL_SELF_SHARE : PA_CELL_INCLUSIVE_SHARE,
                   parsed->share_text, parsed->share);
  /* Room is left for the cells of the name. */
  for (guint i = 1; i < parsed->n_cells && row->n_cells < PA_MOST_CELLS - 4; i++)
    pa_row_add_cell (row, PA_CELL_OTHER, parsed->counts[i], parsed->values[i]);
}

/* Of the functions named like FIRST, the one in FILE, or else FIRST. */
static const PaFunction *
find_namesake (const PaProfile *profile, const PaFunction *first, PaSpan file)
{
  for (guint i = first->index; i < profile->functions->len; i++) {
    const PaFunction *function = g_ptr_array_index (profile->functions, i);
    if (function->file && pa_span_is (file, function->file)
        && pa_span_is (function->symbol, first->symbol.start))
      return function;
  }
  return first;
}

static void
describe_row (const PaProfile *profile, PaPlace place, const PaAnnotatedRow *parsed, PaRow *row)
{
  PaAnnotatedName name;
  pa_annotated_name_parse_in (profile, parsed->rest, &name);
  pa_callgrind_take_level (&name.name);
  if (!pa_profile_find_function (profile, name.name)) {
    row->kind = PA_ROW_FUNCTION;
    describe_cells (parsed, PA_CELL_SELF, row);
    pa_row_add_cell (row, PA_CELL_SOURCE, parsed->rest, PA_UNKNOWN);
    return;
  }
  gboolean is_call = pa_marks_call (name.mark);
  row->kind = !is_call ? PA_ROW_FUNCTION : name.mark == '<' ? PA_ROW_CALLER : PA_ROW_CALLEE;
  describe_cells (
      parsed,
      is_call || profile->dialect & PA_ANNOTATED_INCLUSIVE ? PA_CELL_INCLUSIVE : PA_CELL_SELF, row);
  if (!(profile->dialect & PA_ANNOTATED_BY_FUNCTION))
    pa_row_add_cell (row, PA_CELL_SOURCE, name.file, PA_UNKNOWN);
  pa_row_add_name (row, profile, name.name);
  row->function = find_namesake (profile, row->function, name.file);
  pa_row_add_cell (row, PA_CELL_CALLS, name.calls_text, name.calls);
  pa_row_add_cell (row, PA_CELL_OBJECT, name.object, PA_UNKNOWN);
  if (is_call)
    pa_row_find_arc (row, profile, place);
}

void
pa_annotated_describe (const PaProfile *profile, const PaLine *line, PaCursor *around G_GNUC_UNUSED,
                       PaRow *row)
{
  PaAnnotatedRow parsed;
  if (line->place == profile->header_place) {
    row->kind = PA_ROW_HEADER;
  } else if (pa_annotated_is_rule (pa_span_strip (line->text))) {
    row->kind = PA_ROW_SEPARATOR;
  } else if (!pa_annotated_row_parse (line->text, profile->dialect, &parsed)) {
    return;
  } else if (line->place == profile->total_place) {
    row->kind = PA_ROW_SUMMARY;
    describe_cells (&parsed, PA_CELL_TOTAL, row);
  } else {
    describe_row (profile, line->place, &parsed, row);
  }
}
