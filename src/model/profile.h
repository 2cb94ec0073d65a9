/* One report, whatever its format. A profile owns its functions, arcs, nodes and strings, and
 * borrows its input.
 *
 * A cost is in the profile's unit. Any number may be PA_UNKNOWN, any place PA_NOWHERE and any
 * string NULL, and they start so: what a report does not say is never zero. Counts are doubles
 * too, which are exact up to 9e15. */
#pragma once

#include "base/arena.h"
#include "base/quantity.h"
#include "input/cursor.h"
#include "model/counters.h"
#include "model/format.h"

typedef struct PaArc PaArc;
typedef struct PaNode PaNode;

/* A line of the profiled program's source. The profile keeps one copy of each, so that a tree of
 * millions of nodes pays a pointer for it. */
typedef struct PaSourcePosition {
  const char *file; /* as the report spells it */
  guint line;
  const struct PaSourcePosition *inlined_at; /* the call that the compiler replaced; or NULL */
} PaSourcePosition;

typedef enum {
  PA_FUNCTION_UNRESOLVED = 1 << 0,  /* an address, ??? or [unknown] */
  PA_FUNCTION_KERNEL = 1 << 1,      /* the report marks it so */
  PA_FUNCTION_INLINED = 1 << 2,     /* the report marks it so */
  PA_FUNCTION_SPONTANEOUS = 1 << 3, /* the report says that no caller was recorded */
  PA_FUNCTION_RECURSIVE = 1 << 4,   /* it calls itself, or is twice on one stack */
} PaFunctionFlags;

struct PaFunction {
  PaSpan symbol;    /* as the report spelt it; NUL-terminated. First, as the key of its table */
  const char *name; /* whole and demangled */
  const char *object;
  const char *file; /* source position, with source_line; 0 is no line */
  guint source_line;
  guint index; /* in the profile's functions */
  guint cycle; /* the number of its cycle, or 0 */
  PaFunctionFlags flags;
  double self;
  double inclusive;
  double calls; /* without the calls to itself */
  double recursive_calls;
  PaPlace place;       /* its flat row, else its primary row, else its costliest row */
  PaPlace entry_place; /* its primary row in a call graph */
  float row_cost;      /* see pa_function_offer_row () */
  guint32 caller_bits; /* private: a bit for each caller's index, to tell a new arc at once */
  PaArc *callers;      /* lists, whole and in input order once the profile is finished */
  PaArc *callees;
};

/* One for each pair of functions. A function's calls to itself are an arc too. */
struct PaArc {
  PaFunction *caller;
  PaArc *next_caller; /* in callee->callers */
  PaFunction *callee;
  PaArc *next_callee; /* in caller->callees */
  double count;
  double cost;          /* the part of the callee's inclusive cost that is due to this caller */
  PaPlace caller_place; /* a row that names the caller, with this arc's figures */
  PaPlace callee_place; /* the same for the callee */
  const PaSourcePosition *call_site; /* in the caller; see pa_arc_offer_call_site () */
  float site_cost;
};

/* Functions that call each other, which the profiler costs as one. */
typedef struct {
  guint number;
  double self;
  double inclusive;
  double calls; /* from outside */
  double inner_calls;
  PaPlace place;
} PaCycle;

typedef struct {
  const char *name;
  double cost;
  PaPlace place;
  PaNode *node; /* its part of the call tree, or NULL */
  /* In a backtrace: its frames as an inverted tree, and the lock that their arguments name. */
  PaNode *stack;
  const char *lock;
} PaThread;

/* The self cost of one source line, where the report goes down to lines. */
typedef struct {
  PaFunction *function;
  const char *file;
  guint line;
  double self;
  PaPlace place;
  const PaSourcePosition *inlined_at; /* as in a position */
  double callees; /* the cost of what the line calls, where no other row accounts for it; else 0 */
} PaSourceCost;

/* What one line costs in itself, or in its calls of one callee. */
typedef struct {
  const PaFunction *function;
  const PaFunction *callee; /* or NULL */
  const char *file;
  guint line;
  double cost;
  double calls;
} PaLineCost;

/* The heap at one moment, in bytes. */
typedef struct {
  guint number;
  double time; /* in the profile's time_unit */
  double total;
  double heap;
  double extra;
  double stacks;
  gboolean is_marked_peak;
  PaPlace place;
  PaPlace extra_place; /* the same as place, unless each figure has a line of its own */
  PaPlace stacks_place;
  PaNode *tree; /* inverted: the root's children called the allocator, and theirs called them */
} PaSnapshot;

/* A further figure that a report gives for each function: a callgrind event by its own name
 * ("D1mr"), or heaptrack's "allocations", "temporary" and "leaked". */
typedef struct {
  const char *name;
  double total;
  PaPlace place;
  GArray *values; /* of double, by function index; see pa_metric_get () */
  GArray *places; /* of PaPlace, likewise */
  PaNode *tree;   /* the figure by stack, inverted like a snapshot's tree; or NULL */
} PaMetric;

typedef struct {
  PaPlace place;
  const char *message;
} PaWarning;

/* A report's own lines on either side of some that are not. */
typedef struct {
  PaPlace above;
  PaPlace below;
} PaBreak;

typedef enum {
  PA_PROFILE_CUT_OFF = 1 << 0,         /* rows were lost in pasting; see cut_place */
  PA_PROFILE_TOTAL_ESTIMATED = 1 << 1, /* worked out from the shares */
  PA_PROFILE_EXACT = 1 << 2,           /* costs are counted, not sampled */
  PA_PROFILE_STACKS = 1 << 3,          /* the tree under root holds the recorded stacks */
  PA_PROFILE_CALL_GRAPH = 1 << 4, /* the report has a part that shows callers, even an empty one */
  PA_PROFILE_PROPAGATED = 1 << 5, /* inclusive and arc costs are shared out by call count */
  PA_PROFILE_BROKEN_TIMER = 1 << 6,     /* times read inf or nan */
  PA_PROFILE_BY_LINE = 1 << 7,          /* rows are source lines */
  PA_PROFILE_WALL_CLOCK = 1 << 8,       /* waiting threads are sampled too */
  PA_PROFILE_PAGES = 1 << 9,            /* mapped pages, not heap blocks */
  PA_PROFILE_STALE = 1 << 10,           /* the program is newer than the profile */
  PA_PROFILE_SAMPLES_ROUNDED = 1 << 11, /* down, as perf's "3K" is */
  PA_PROFILE_BLOCKED = 1 << 12,   /* every figure is of being blocked, as in Go's mutex profile */
  PA_PROFILE_ALLOCATED = 1 << 13, /* bytes or objects ever allocated, not those held */
  PA_PROFILE_USER_ONLY = 1 << 14, /* the event leaves out the kernel */
  PA_PROFILE_NOT_FUNCTIONS = 1 << 15, /* rows are objects, commands or files */
  PA_PROFILE_FILTERED = 1 << 16,      /* it was told to hide rows */
  PA_PROFILE_INCIDENTS = 1 << 17,     /* the event is neither time nor work: faults, misses */
  PA_PROFILE_PRUNED = 1 << 18, /* small chains were hidden, so a stack may only seem to end */
} PaProfileFlags;

typedef struct PaProfile {
  const PaInput *input;
  PaView view;
  const PaFormat *format;
  PaProfileFlags flags;
  PaPlace first; /* the report's first and last lines */
  PaPlace last;
  GArray *breaks;       /* of PaBreak, in order: where other text interrupts it */
  PaPlace header_place; /* the first column header */
  PaPlace cut_place;
  gsize n_rows;        /* how many rows were understood; the view with most wins */
  const char *label;   /* the heading above it in the user's text */
  const char *program; /* the profiled command line */
  const char *options; /* the profiler's own */
  const char *event;

  PaUnit unit;
  double total;
  PaPlace total_place;
  double absolute; /* the total in absolute_unit, where unit is only percent or samples */
  PaUnit absolute_unit;
  double samples;
  double period; /* the cost of one sample */
  PaPlace samples_place;
  double lost_samples;
  PaPlace lost_place;
  PaRunTimes times;
  const char *time_unit; /* of the snapshots: "i", "ms" or "B" */

  GPtrArray *functions; /* in input order */
  GPtrArray *ranking;   /* those with a known self cost, most first; set when finished */
  GPtrArray *arcs;
  GPtrArray *cycles;
  GPtrArray *threads;
  GPtrArray *snapshots;
  GPtrArray *metrics;
  GArray *source_costs;
  GArray *line_costs; /* every line that ran in the costly functions, where the report has all */
  GPtrArray *instructions; /* of PaInstruction, in input order; NULL unless it is annotated code */
  GArray *warnings;
  PaNode *root; /* callers above callees; NULL without a tree */

  /* The reader's notes to itself, for describing a row later. */
  const struct PaReader *reader;
  guint dialect;
  PaCellKind columns[PA_MOST_CELLS];

  /*< private >*/
  PaArena *arena;
  /* These are kept apart, so that a pass over all of one kind reads memory in order. */
  PaArena *function_arena;
  PaArena *arc_arena;
  PaArena *top_arena; /* the children of roots */
  GHashTable *strings;
  GHashTable *positions;
  GHashTable *function_table;
  GHashTable *arc_table;
  GHashTable *node_table;
  GHashTable *cycle_table;
} PaProfile;

/* A profile of the text that CURSOR reads, starting at FIRST. */
PaProfile *pa_profile_new (const PaCursor *cursor, PaPlace first, const PaFormat *format,
                           PaUnit unit);
void pa_profile_free (PaProfile *profile);
/* An array that owns its profiles. */
GPtrArray *pa_profile_array_new (void);

static inline gboolean
pa_profile_is (const PaProfile *profile, PaTraits trait)
{
  return (profile->format->traits & trait) != 0;
}

static inline PaReportKind
pa_profile_get_kind (const PaProfile *profile)
{
  PaReportKind kind = profile->format->kind;
  return kind == PA_REPORT_TIME && profile->unit == PA_UNIT_BYTES ? PA_REPORT_HEAP : kind;
}

/* A copy that lives as long as the profile; equal texts share one. */
const char *pa_profile_intern (PaProfile *profile, PaSpan text);
/* The same for a position; NULL where FILE or LINE is none. */
const PaSourcePosition *pa_profile_intern_position (PaProfile *profile, PaSpan file, double line);
/* The same for another's position, with those that it was inlined at. NULL gives NULL. */
const PaSourcePosition *pa_profile_copy_position (PaProfile *profile,
                                                  const PaSourcePosition *position);
/* The same from "demo.c:12". */
const PaSourcePosition *pa_profile_parse_position (PaProfile *profile, PaSpan text);

/* The function with this symbol: find gives NULL and ensure makes it. Add always makes a new one,
 * for two functions of one name; find keeps giving the first. */
PaFunction *pa_profile_find_function (const PaProfile *profile, PaSpan symbol);
PaFunction *pa_profile_ensure_function (PaProfile *profile, PaSpan symbol);
PaFunction *pa_profile_add_function (PaProfile *profile, PaSpan symbol);

PaArc *pa_profile_ensure_arc (PaProfile *profile, PaFunction *caller, PaFunction *callee);
PaCycle *pa_profile_find_cycle (const PaProfile *profile, guint number);
PaCycle *pa_profile_ensure_cycle (PaProfile *profile, guint number);
PaThread *pa_profile_add_thread (PaProfile *profile, PaSpan name, PaPlace place);
PaSnapshot *pa_profile_add_snapshot (PaProfile *profile, PaPlace place);
PaMetric *pa_profile_find_metric (const PaProfile *profile, const char *name);
PaMetric *pa_profile_ensure_metric (PaProfile *profile, const char *name);

/* Tells the user of a row that cannot be read, or of figures that do not add up. */
void pa_profile_warn (PaProfile *profile, PaPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void pa_profile_warn_unreadable (PaProfile *profile, PaPlace place);
void pa_profile_mark_cut_off (PaProfile *profile, PaPlace place);

/* The report goes on at PLACE, after lines that are not its own. */
void pa_profile_resume (PaProfile *profile, PaPlace place);
/* Whether line NUMBER is one of the report's own. */
gboolean pa_profile_has_line (const PaProfile *profile, gsize number);
/* Adds the report's own lines to TAKEN. */
void pa_profile_take_up (const PaProfile *profile, PaStretches *taken);

/* Ranks the functions, and works out the sample count from the period or the reverse. The scan
 * calls it, once the reader is done. */
void pa_profile_finish (PaProfile *profile);

/* COST as a fraction of the total. */
double pa_profile_share (const PaProfile *profile, double cost);
/* COST in seconds, where the report allows that. */
double pa_profile_seconds (const PaProfile *profile, double cost);
/* How many samples COST stands for. */
double pa_profile_samples (const PaProfile *profile, double cost);
/* The likely sampling error of COST, as a cost: the root of its samples, and 0 when counted. */
double pa_profile_error (const PaProfile *profile, double cost);

/* COST as an amount in UNIT, where the report has only shares but states its total; else as it is.
 */
double pa_profile_amount (const PaProfile *profile, double cost, PaUnit *unit);
/* That amount for a sentence, with the name of the event where it has a common one. */
PaFigure pa_profile_figure (const PaProfile *profile, double cost);
/* The same, with every digit of a number of events or samples. */
PaFigure pa_profile_figure_exactly (const PaProfile *profile, double cost);

/* Adds to a figure that may still be unknown. */
static inline void
pa_accumulate (double *sum, double amount)
{
  *sum = pa_or_zero (*sum) + amount;
}

/* For a loop that will soon write to FUNCTION, which may be NULL, and is unlikely to be cached. */
static inline void
pa_function_prefetch (const PaFunction *function)
{
  if (function) {
    __builtin_prefetch (&function->index);
    __builtin_prefetch (&function->callers);
  }
}

/* Makes PLACE the function's row if no costlier one was offered before. */
void pa_function_offer_row (PaFunction *function, PaPlace place, double cost);
/* POSITION may be NULL, which changes nothing. */
void pa_function_set_position (PaFunction *function, const PaSourcePosition *position);
/* Its inclusive cost where that is known, else its self cost. */
double pa_function_get_cost (const PaFunction *function);
/* Its calls, with those to itself. */
double pa_function_count_all_calls (const PaFunction *function);
/* In a finished profile; or NULL. */
PaArc *pa_function_find_arc (const PaFunction *caller, const PaFunction *callee);
/* Makes SITE, which may be NULL, the arc's if no costlier one was offered before. */
void pa_arc_offer_call_site (PaArc *arc, const PaSourcePosition *site, double cost);
/* Either row of the arc. */
PaPlace pa_arc_get_place (const PaArc *arc);

/* PLACE becomes the function's if AMOUNT is more than all before it together. */
void pa_metric_add (PaMetric *metric, const PaFunction *function, double amount, PaPlace place);
double pa_metric_get (const PaMetric *metric, const PaFunction *function);
PaPlace pa_metric_get_place (const PaMetric *metric, const PaFunction *function);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaProfile, pa_profile_free)
