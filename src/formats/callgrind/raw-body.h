/* The body of a raw callgrind file: blocks of cost lines, and the lines that say whose they are. */
#pragma once

#include "formats/callgrind/callgrind.h"

typedef struct {
  PaCallgrind callgrind;
  guint n_columns;             /* before the first cost: positions, and events that are left out */
  guint line_column;           /* among those, or G_MAXUINT */
  double sums[PA_MOST_EVENTS]; /* of the blocks that have ended */

  /*< private >*/
  GHashTable *objects, *files; /* interned names by number */
  GHashTable *levels;          /* by number; see pack_level () */
  PaPlace place;               /* of the line being read */
  const char *object, *own_file, *file, *callee_object, *callee_file;
  PaLevel level, callee;
  const char *block_object, *block_file; /* as they were at fn= */
  guint block_line;                      /* the first with a cost in that file */
  double line;
  double n_calls; /* known between calls= and its cost line */
  PaPlace calls_place;
  const PaSourcePosition *call_site; /* the last one */
  double block[PA_MOST_EVENTS];      /* of the lines since fn= */
  GArray *block_lines;               /* likewise; it never shrinks */
  guint n_block_lines;
  double block_calls; /* the cost of the calls among them */
} PaRawBody;

void pa_raw_body_init (PaRawBody *body, PaProfile *profile);
/* Takes the names after "positions:". */
void pa_raw_body_set_positions (PaRawBody *body, PaSpan names);
/* Ends the last block, and frees what the body holds. */
void pa_raw_body_finish (PaRawBody *body);

/* Each gives FALSE where the line cannot be read. */
gboolean pa_raw_body_read_context (PaRawBody *body, PaSpan key, PaSpan value, PaPlace place);
gboolean pa_raw_body_read_costs (PaRawBody *body, PaSpan text, PaPlace place);
/* Adds a summary that can be read to the totals. */
void pa_raw_body_read_summary (PaRawBody *body, PaSpan text, PaPlace place);
