/* What a single line of a gprof report is, judged by its own text. */
#pragma once

#include "base/quantity.h"
#include "input/cursor.h"

typedef enum {
  PA_GPROF_BLANK,
  PA_GPROF_TEXT,    /* nothing that gprof is known to print */
  PA_GPROF_DAMAGED, /* starts like a row and does not go on like one */
  PA_GPROF_ELLIPSIS,
  PA_GPROF_RULE,
  PA_GPROF_INDEX_TITLE,
  PA_GPROF_INDEX, /* a row of the index by function name */

  /* What leads into a table. */
  PA_GPROF_TITLE,
  PA_GPROF_PERIOD,
  PA_GPROF_NO_TIME,
  PA_GPROF_GRANULARITY,
  PA_GPROF_HEADER, /* a line of column words that could head either table */
  PA_GPROF_FLAT_HEADER,
  PA_GPROF_GRAPH_HEADER,

  PA_GPROF_FLAT,

  /* The call graph's rows. */
  PA_GPROF_SPONTANEOUS,
  PA_GPROF_PRIMARY,
  PA_GPROF_ARC, /* a caller, a callee or a member of a cycle */
} PaGprofKind;

/* A number as printed. A blank cell has no text; its value is unknown, as is that of nan or inf. */
typedef struct {
  PaSpan text;
  double value;
} PaGprofFigure;

/* mix (demo.c:8 @ 11fd) <cycle 1> [4] */
typedef struct {
  PaSpan symbol; /* empty for a cycle as a whole */
  PaSpan source; /* demo.c:8 */
  PaSpan file;
  guint line;
  PaSpan address;
  PaSpan cycle_text;
  guint cycle;
  PaSpan index_text;
  guint index;          /* 0 for none */
  gboolean is_unlisted; /* (4): gprof was told to print no entry for it */
} PaGprofName;

typedef struct {
  PaGprofKind kind;
  PaSpan text;  /* the stripped line */
  PaSpan label; /* all that follows the figures */
  PaGprofName name;
  PaGprofFigure index;      /* the one that opens a primary row */
  PaGprofFigure share;      /* in percent; on the granularity line, that of one sample */
  PaGprofFigure cumulative; /* on the granularity line, the total */
  PaGprofFigure self;       /* on the period line, the period */
  PaGprofFigure children;
  PaGprofFigure calls;
  PaGprofFigure all_calls;
  PaGprofFigure recursive_calls;
  PaGprofFigure self_per_call;
  PaGprofFigure total_per_call;

  /* Of what leads into a table. */
  gboolean is_translated; /* recognised by its shape alone */
  gboolean counts_events; /* not seconds */
  gboolean is_in_thousands;
  double per_call_unit; /* 0.001 for ms/call; 0 where the line does not say */
} PaGprofRow;

static inline gboolean
pa_gprof_kind_leads_in (PaGprofKind kind)
{
  return kind >= PA_GPROF_TITLE && kind <= PA_GPROF_GRAPH_HEADER;
}

static inline gboolean
pa_gprof_kind_is_graph_row (PaGprofKind kind)
{
  return kind >= PA_GPROF_SPONTANEOUS;
}

static inline gboolean
pa_gprof_figure_is_blank (PaGprofFigure figure)
{
  return pa_span_is_empty (figure.text);
}

/* gprof-name.c */
void pa_gprof_parse_name (PaSpan label, PaGprofName *name);
/* Whether more brackets open in NAME than close, as when it was wrapped or cut short. */
gboolean pa_gprof_name_is_open (PaSpan name);

/* gprof-text.c */
/* For a line that is no row of figures. */
PaGprofKind pa_gprof_parse_text (PaGprofRow *row);

/* gprof-row.c */
/* IN_FLAT_TABLE lets a flat row do without decimal points, as a spreadsheet leaves it. */
void pa_gprof_parse_row (PaSpan text, gboolean in_flat_table, PaGprofRow *row);
/* Whether TEXT, which is no row, has two decimals where a row would. */
gboolean pa_gprof_has_figures (PaSpan text);
/* Half of its last digit: how far rounding may have moved it. */
double pa_gprof_figure_get_error (PaGprofFigure figure);

/* gprof-legend.c */
/* Whether TEXT starts one of the explanations that gprof prints without -b, or can be in one. */
gboolean pa_gprof_opens_legend (PaSpan text);
gboolean pa_gprof_continues_legend (PaSpan text);

/* gprof-reflow.c */
/* Whether TEXT holds a header and rows that lost the line breaks between them. */
gboolean pa_gprof_is_reflowed (PaSpan text);
/* Where the second of the lines that were run together in TEXT starts; NULL if it is only one. */
const char *pa_gprof_find_lost_break (PaSpan text);
/* The place at which the report starts in LINE, the last that CURSOR gave. */
PaPlace pa_gprof_skip_glued_prose (PaCursor *cursor, const PaLine *line);

/* gprof-lines.c */
/* Gives rows with their wrapped names put together again. */
typedef struct {
  PaCursor *cursor;
  GString *joined;
  gboolean in_flat_table;
  PaPlace place; /* the first and last lines of the row last given */
  PaPlace last;
  gsize n_passed;         /* bytes of lines that were gone over again for lost breaks */
  gboolean has_lost_rest; /* more rows follow on its line, and are not given */
} PaGprofLines;

PaGprofLines pa_gprof_lines_start (PaCursor *cursor);
void pa_gprof_lines_clear (PaGprofLines *lines);
/* Skips blank lines. ROW is valid until the next call, or until the cursor moves. */
gboolean pa_gprof_lines_next (PaGprofLines *lines, PaGprofRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PaGprofLines, pa_gprof_lines_clear)
