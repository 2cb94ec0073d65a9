/* What one line of a report holds. It is worked out again when the line is cited or explained. */
#pragma once

#include "base/quantity.h"
#include "base/span.h"

typedef enum {
  PA_CELL_NONE,
  PA_CELL_NAME,
  PA_CELL_SELF,
  PA_CELL_SELF_SHARE,
  PA_CELL_INCLUSIVE,
  PA_CELL_INCLUSIVE_SHARE,
  PA_CELL_CHILDREN,        /* inclusive less self */
  PA_CELL_CUMULATIVE,      /* the running sum of a table's rows */
  PA_CELL_CALLS,           /* of a function, or along an arc: the n of n/m and n+m */
  PA_CELL_ALL_CALLS,       /* the m of n/m */
  PA_CELL_RECURSIVE_CALLS, /* the m of n+m */
  PA_CELL_SELF_PER_CALL,
  PA_CELL_INCLUSIVE_PER_CALL,
  PA_CELL_INDEX, /* of a call-graph entry or a snapshot */
  PA_CELL_CYCLE,
  PA_CELL_TOTAL, /* of the profile or a snapshot */
  PA_CELL_PERIOD,
  PA_CELL_SAMPLES,
  PA_CELL_EVENT,
  PA_CELL_COMMAND,
  PA_CELL_OBJECT,
  PA_CELL_PRIVILEGE, /* perf's [.] and [k] */
  PA_CELL_ADDRESS,
  PA_CELL_SOURCE,
  PA_CELL_TIME, /* of a snapshot or a sample */
  PA_CELL_HEAP,
  PA_CELL_HEAP_EXTRA,
  PA_CELL_STACKS,
  PA_CELL_ALLOCATED, /* bytes, freed or not */
  PA_CELL_HELD,
  PA_CELL_COUNT, /* the figure of a counter, or the failed calls of a function */
  PA_CELL_OTHER,
} PaCellKind;

enum { PA_N_CELL_KINDS = PA_CELL_OTHER + 1 };

/* As rule files name them, in the order of the enum and without the last. */
#define PA_CELL_NAMES                                                                        \
  "none name self self-share inclusive inclusive-share children cumulative calls all-calls " \
  "recursive-calls self-per-call inclusive-per-call index cycle total period samples event " \
  "command object privilege address source time heap heap-extra stacks allocated held count"

typedef enum {
  PA_ROW_OTHER, /* prose, a blank line, or nothing that the reader knows */
  PA_ROW_TITLE,
  PA_ROW_HEADER,
  PA_ROW_SEPARATOR,
  PA_ROW_SUMMARY,  /* states a period, a sample count or a total */
  PA_ROW_COUNTER,  /* states a time or a count of the whole run */
  PA_ROW_FUNCTION, /* in a flat table */
  PA_ROW_PRIMARY,  /* the function that a call-graph entry is about */
  PA_ROW_CALLER,
  PA_ROW_CALLEE,
  PA_ROW_SPONTANEOUS,
  PA_ROW_CYCLE,
  PA_ROW_CYCLE_MEMBER,
  PA_ROW_SOURCE_LINE,
  PA_ROW_THREAD,
  PA_ROW_FRAME, /* in a call tree or a call chain */
  PA_ROW_STACK, /* a whole stack on one line */
  PA_ROW_CHART,
  PA_ROW_SNAPSHOT,
  PA_ROW_HEAP_ROOT,
  PA_ROW_HEAP_SITE,
  PA_ROW_THRESHOLD, /* "in 7 places, all below the threshold" */
} PaRowKind;

typedef struct {
  PaCellKind kind;
  PaSpan text;
  double value;        /* in the profile's unit, a share as a fraction; unknown for words */
  const char *meaning; /* a sentence in English, where the kind does not tell it; else NULL */
} PaCell;

enum { PA_MOST_CELLS = 16 };

typedef struct PaFunction PaFunction;

typedef struct {
  PaRowKind kind;
  const PaFunction *function; /* the one that the row names, or NULL */
  const PaFunction *entry;    /* for a caller or callee row, whose entry it is in */
  const char *introduction; /* a sentence in English, where the kind does not tell it; else NULL */
  guint n_cells;
  PaCell cells[PA_MOST_CELLS]; /* from left to right */
} PaRow;

static inline void
pa_row_add_told_cell (PaRow *row, PaCellKind kind, PaSpan text, double value, const char *meaning)
{
  if (row->n_cells < PA_MOST_CELLS && !pa_span_is_empty (text))
    row->cells[row->n_cells++] = (PaCell){ kind, text, value, meaning };
}

static inline void
pa_row_add_cell (PaRow *row, PaCellKind kind, PaSpan text, double value)
{
  pa_row_add_told_cell (row, kind, text, value, NULL);
}

/* For a reader that did not add the cells from left to right. */
void pa_row_sort_cells (PaRow *row);

/* The first cell of this kind, or NULL. */
static inline const PaCell *
pa_row_get_cell (const PaRow *row, PaCellKind kind)
{
  for (guint i = 0; i < row->n_cells; i++) {
    if (row->cells[i].kind == kind)
      return &row->cells[i];
  }
  return NULL;
}

/* Unknown where the row has no such cell. */
static inline double
pa_row_get_value (const PaRow *row, PaCellKind kind)
{
  const PaCell *cell = pa_row_get_cell (row, kind);
  return cell ? cell->value : PA_UNKNOWN;
}
