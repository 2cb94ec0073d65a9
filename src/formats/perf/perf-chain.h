/* The call chains under the rows of perf report, first as they are printed. */
#pragma once

#include "model/profile.h"

typedef enum {
  PA_CHAIN_BARS,   /* "|   |" */
  PA_CHAIN_TRUNK,  /* "---name" */
  PA_CHAIN_BRANCH, /* "|--12.50%--name", or "- 12.50% name" on the screen */
  PA_CHAIN_NAME,   /* goes on from the line above */
  PA_CHAIN_FIGURE, /* "12.50%", above the names of -g flat */
  PA_CHAIN_FOLDED, /* "12.50% a;b;c" */
} PaChainLineKind;

typedef struct {
  PaChainLineKind kind;
  gsize column;      /* where its own mark, figure or name starts */
  gsize n_bars;      /* before that */
  gboolean is_open;  /* a sibling follows */
  gboolean is_drawn; /* it has bars or dashes, so it is no prose */
  gboolean is_count;
  PaSpan figure;
  double value;
  PaSpan name;
} PaChainLine;

/* TEXT has its indentation, and is not blank. Any text parses, at worst as a name. */
void pa_chain_line_parse (PaSpan text, PaChainLine *line);

/* A frame's function under the name that its row has, or NULL. */
const PaFunction *pa_chain_find_function (const PaProfile *profile, PaSpan name);

/* A row is a head, followed by its frames in the order of their lines. */
typedef struct {
  PaFunction *function;
  PaPlace place;
  const PaSourcePosition *position; /* with -g srcline or address */
  double value;                     /* as printed, or unknown; later its share of the total */
  double below;                     /* the sum of the values right under it */
  guint parent;                     /* a head's is itself */
} PaChainFrame;

typedef struct {
  guint head;
  guint end; /* past its last frame */
  double self;
  double scale;       /* turns its chains' figures into latencies, or is unknown */
  gboolean is_linked; /* perf left out the row's own function, so the head stands for it */
} PaChainRow;

typedef struct {
  PaProfile *profile;
  GArray *frames;
  GArray *rows;
  gboolean has_children; /* the rows' values are inclusive */
  gboolean has_counts;
  gboolean is_scaled; /* by each row's self cost, so only the stacks of that hold */
  gboolean is_flat;
  gboolean is_fractal;
  gboolean runs_to_callers;

  /*< private >*/
  GArray *forks;
  PaChainLineKind last_kind;
  gboolean has_lines; /* under the current row */
  gboolean is_squeezed;
  gboolean is_unfolded;
  gsize row_column;
  double flat_value;
} PaChains;

PaChains *pa_chains_new (PaProfile *profile);
void pa_chains_free (PaChains *chains);
/* Gives the frames the functions of their rows, where perf cut off the names of either. */
void pa_chains_match_names (PaChains *chains);

/* CHILDREN is unknown without that column. For SCALE, see PaChainRow. */
void pa_chains_start_row (PaChains *chains, PaFunction *function, double self, double children,
                          double scale, const PaLine *line);
/* FALSE if LINE is no part of the current row's chains. */
gboolean pa_chains_add_line (PaChains *chains, const PaLine *line, gboolean follows_blank);

/* Finds out which way the chains run and what their figures mean, and makes each value a share of
 * the total. */
void pa_chains_interpret (PaChains *chains);

/* Gives the profile the arcs, the tree and the inclusive costs of interpreted chains. */
void pa_chains_build_graph (const PaChains *chains);

static inline PaChainFrame *
pa_chains_get_frame (const PaChains *chains, guint index)
{
  return &g_array_index (chains->frames, PaChainFrame, index);
}

static inline PaChainRow *
pa_chains_get_row (const PaChains *chains, guint index)
{
  return &g_array_index (chains->rows, PaChainRow, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaChains, pa_chains_free)
