/* The rows of one gprof report, kept until all are read: only then can it be said which flat row
 * and which call-graph entry are one function. Times are in the profile's unit. */
#pragma once

#include "formats/gprof/gprof-syntax.h"
#include "model/profile.h"

/* Half of the last digit of the seconds that gprof prints. */
#define PA_GPROF_SECONDS_ERROR 0.005

/* What the rows have in common. */
typedef struct {
  PaFunction *function; /* the first of its name, until pa_gprof_match () */
  const char *file;
  guint line;
  guint index;
  guint cycle;
} PaGprofIdentity;

typedef struct PaGprofFlat PaGprofFlat;
struct PaGprofFlat {
  PaGprofIdentity id;
  PaPlace place;
  double self;
  double share; /* from 0 to 1 */
  double calls;
  double recursive_calls;
  double self_per_call; /* these three as printed, in the header's unit */
  double total_per_call;
  double per_call_error;
  PaGprofFlat *namesake; /* the next row with this name */
};

/* Whatever an index of the call graph stands for, with or without an entry of its own. */
typedef struct {
  PaGprofIdentity id;  /* no function for a cycle as a whole */
  PaPlace entry_place; /* its primary row */
  PaPlace place;       /* the row that gave its figures, else the first that names it */
  double self;
  double children;
  double share; /* of both, from 0 to 1, where it has an entry */
  double calls;
  double recursive_calls;
  double seen_part; /* how much of its time the row at place shows, from 0 to 1 */
  gboolean is_spontaneous;
} PaGprofNode;

/* A row above or below a primary row. */
typedef struct {
  PaGprofNode *named;
  PaGprofNode *entry; /* NULL where the primary row is lost */
  gboolean is_caller;
  gboolean is_unlisted;
  PaPlace place;
  double self;
  double children;
  double calls;
  double all_calls;
} PaGprofLink;

/* The rows that carry one name. */
typedef struct {
  PaGprofFlat *first_flat;
  PaGprofFlat *last_flat;
  PaGprofNode *node;
  gboolean is_taken; /* by a row, so that its namesakes need functions of their own */
} PaGprofNamesakes;

/* What rows say of the total: each has a time and its share, both rounded. */
typedef struct {
  double time;
  double share;
  double lowest;
  double highest;
} PaGprofEstimate;

typedef struct {
  PaProfile *profile;
  PaArena *arena;
  GArray *namesakes;    /* by the index of the first function of the name */
  double scale;         /* 1000 for columns in (K) */
  double per_call_unit; /* 0 while unknown */
  gboolean has_no_time;
  double stated_total; /* on the granularity line, with one sample's share */
  double sample_share;
  PaPlace granularity_place;

  GPtrArray *flats;
  gboolean has_flat; /* if only a header */
  gboolean flat_has_holes;

  gboolean flat_was_doubted;
  double cumulative; /* these two of the last row */
  double last_share;
  double share_error; /* of the sum of the shares */
  PaGprofEstimate flat_estimate;

  GPtrArray *nodes;
  GPtrArray *indexed_nodes; /* by index, with holes */
  GPtrArray *links;
  guint first_open_link; /* those from here on are in no entry yet */
  PaGprofNode *entry;    /* the one being read */
  gboolean is_spontaneous;
  gboolean has_unlisted;
  PaGprofEstimate graph_estimate;
} PaGprofTables;

/* gprof-match.c */
/* SYMBOL, or the one known symbol that it is a longer or shorter cut of. */
PaSpan pa_gprof_resolve_symbol (const PaGprofTables *tables, PaSpan symbol);
PaGprofIdentity pa_gprof_identify (PaGprofTables *tables, const PaGprofName *name);
PaGprofNamesakes *pa_gprof_get_namesakes (const PaGprofTables *tables, const PaFunction *first);
/* NULL where no row has had this symbol. */
const PaGprofNamesakes *pa_gprof_find_namesakes (const PaGprofTables *tables, PaSpan symbol);
/* Gives each flat row and node its own function. */
void pa_gprof_match (PaGprofTables *tables);

/* gprof-flat.c */
/* How much time lies between the row and the one before it; 0 where rounding explains it. */
double pa_gprof_flat_get_skipped (double cumulative_before, const PaGprofRow *row);
void pa_gprof_flat_add (PaGprofTables *tables, const PaGprofRow *row, PaPlace place);
/* After the graph's, since a flat row's figures come first. */
void pa_gprof_flat_apply (PaGprofTables *tables);

/* gprof-graph.c */
PaGprofNode *pa_gprof_graph_find (const PaGprofTables *tables, guint index);
gboolean pa_gprof_graph_is_in_entry (const PaGprofTables *tables);
/* Whether such a row was read before, as one that prose quotes has been. */
gboolean pa_gprof_graph_has_row (const PaGprofTables *tables, const PaGprofRow *row);
void pa_gprof_graph_add (PaGprofTables *tables, const PaGprofRow *row, PaPlace place);
void pa_gprof_graph_end_entry (PaGprofTables *tables);
void pa_gprof_graph_apply (PaGprofTables *tables);

/* gprof-total.c */
PaGprofEstimate pa_gprof_estimate_start (void);
void pa_gprof_estimate_add (PaGprofEstimate *estimate, double time, double error,
                            PaGprofFigure share);
/* Whether one total fits all the rows added. */
gboolean pa_gprof_estimate_is_consistent (const PaGprofEstimate *estimate);
void pa_gprof_set_total (PaGprofTables *tables);
/* Last of all: where rounded seconds would contradict their row's share, that gives the time. */
void pa_gprof_follow_shares (const PaGprofTables *tables);
