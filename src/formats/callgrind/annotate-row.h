/* One row of callgrind_annotate or cg_annotate. */
#pragma once

#include "formats/callgrind/callgrind.h"
#include "input/cursor.h"

/* The profile's dialect is its number of events, and these flags. */
enum {
  PA_ANNOTATED_EVENTS_MASK = 0xff,
  PA_ANNOTATED_INCLUSIVE = 0x100,
  PA_ANNOTATED_BY_FUNCTION = 0x200
};

static inline guint
pa_annotated_count_events (const PaProfile *profile)
{
  return profile->dialect & PA_ANNOTATED_EVENTS_MASK;
}

static inline gboolean
pa_annotated_is_rule (PaSpan text)
{
  return pa_span_has_prefix (text, "----");
}

/* "24,969,084 (88.58%)  1,040 ( 2.10%)  the rest", with a cell for each event. */
typedef struct {
  char mark; /* before the cells, in cg_annotate since 3.21; or 0 */
  guint n_cells;
  PaSpan counts[PA_MOST_EVENTS];
  double values[PA_MOST_EVENTS];
  PaSpan share_text; /* of the first event */
  double share;
  PaSpan rest;
} PaAnnotatedRow;

/* Takes a cell for each event of DIALECT, or where it has none as many as there are. */
gboolean pa_annotated_row_parse (PaSpan text, guint dialect, PaAnnotatedRow *row);

/* "=> demo.c:mix (500x)" stands in annotated source, under the line that makes the calls. */
static inline gboolean
pa_annotated_row_is_source_call (const PaAnnotatedRow *row)
{
  return pa_span_has_prefix (row->rest, "=> ");
}

/* "< demo.c:solve (1,234x) [/usr/bin/demo]" */
typedef struct {
  char mark; /* '<' for a caller, '>' for a callee, '*' or 0 for the function itself */
  PaSpan file;
  PaSpan name;
  PaSpan object;
  PaSpan calls_text;
  double calls;
} PaAnnotatedName;

static inline gboolean
pa_marks_call (char mark)
{
  return mark == '<' || mark == '>';
}

/* FALSE where no colon parts a file from a function; the name is then all of the text. */
gboolean pa_annotated_name_parse (PaSpan text, PaAnnotatedName *name);
/* The same in PROFILE's listing, which may put the function before the file. */
gboolean pa_annotated_name_parse_in (const PaProfile *profile, PaSpan text, PaAnnotatedName *name);

void pa_annotated_describe (const PaProfile *profile, const PaLine *line, PaCursor *around,
                            PaRow *row);
