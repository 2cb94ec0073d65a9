/* The titles, column headers and rows of perf report and perf top. */
#pragma once

#include "model/profile.h"

enum { PA_PERF_MOST_EVENTS = 16, PA_PERF_MOST_FIGURES = 4 * PA_PERF_MOST_EVENTS };

/* What one line above the table states. Spans are empty and numbers unknown where it is silent. */
typedef struct {
  PaSpan event; /* of a group, "a, b" */
  PaSpan samples_text;
  PaSpan count_text;
  PaSpan lost_text;
  double samples; /* "3K" is 3,000 */
  double count;
  double lost;
} PaPerfTitle;

typedef enum {
  PA_PERF_SELF,
  PA_PERF_CHILDREN,
  PA_PERF_SAMPLES,
  PA_PERF_PERIOD,
  PA_PERF_CPU_SELF, /* beside a latency, which is then the self cost */
  PA_PERF_OTHER_FIGURE,
  PA_PERF_COMMAND, /* the first of the sort keys */
  PA_PERF_THREAD,
  PA_PERF_OBJECT,
  PA_PERF_SYMBOL,
  PA_PERF_SOURCE,
  PA_PERF_FILE,
  PA_PERF_OTHER_KEY,
} PaPerfColumn;

/* All zeroes is a table without a header. */
typedef struct {
  guint n_leading; /* the keys that -F put before the figures */
  guint n_figures; /* the columns of numbers, which stand together */
  guint n_columns;
  PaPerfColumn columns[PA_MOST_CELLS];
  PaSpan titles[PA_MOST_CELLS]; /* in the header's line */
  char separator;               /* of -t */
  gboolean is_hierarchy;
  gboolean is_latency;      /* shares are of the time by the clock */
  gboolean lacks_functions; /* rows are objects, commands or files */
} PaPerfLayout;

typedef struct {
  PaPerfColumn column;
  guint event; /* of a figure: its place in the group */
  PaSpan text;
  double value;
} PaPerfField;

typedef struct {
  PaSpan privilege; /* "[.]" */
  PaFunctionFlags flags;
  guint n_figures;
  guint n_fields;
  PaPerfField fields[PA_PERF_MOST_FIGURES + PA_MOST_CELLS];
} PaPerfRow;

/* Each TEXT is stripped. */
gboolean pa_perf_parse_title (PaSpan text, PaPerfTitle *title);
gboolean pa_perf_parse_header (PaSpan text, PaPerfLayout *layout);
gboolean pa_perf_has_column (const PaPerfLayout *layout, PaPerfColumn column);
/* Without a header, a row of a function needs its "[.]". N_EVENTS is 1 but for a group. */
gboolean pa_perf_parse_row (PaSpan text, const PaPerfLayout *layout, guint n_events,
                            PaPerfRow *row);

/* Unknown or empty where the row has no such column. */
double pa_perf_row_get_figure (const PaPerfRow *row, PaPerfColumn column, guint event);
PaSpan pa_perf_row_get_key (const PaPerfRow *row, PaPerfColumn column);
/* The symbol, else the finest key that the table was sorted by. */
PaSpan pa_perf_row_get_name (const PaPerfRow *row);

/* Cuts "12.50%" or "12,50%" off the very start of TEXT. */
gboolean pa_perf_take_percent (PaSpan *text, double *value);
/* Where "[.] " or its like starts, or NULL. */
const char *pa_perf_find_privilege (PaSpan text);
/* Whether TEXT was meant as a row, though it may be damaged. */
gboolean pa_perf_looks_like_row (PaSpan text);
/* TEXT without the scroll bar that a copied screen has at its right. */
PaSpan pa_perf_strip_scroll_bar (PaSpan text);
