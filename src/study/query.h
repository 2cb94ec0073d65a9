/* A question about one report, as data. A sentence or an option such as --top fills it in.
 *
 * Whatever is not stated is left as pa_query_new () sets it, and the answer then takes the usual
 * reading and says which. Functions are those of the profile that the query is put to. */
#pragma once

#include "model/profile.h"

typedef enum {
  PA_OPERATION_LIST,       /* the set, filtered, in order, within the range */
  PA_OPERATION_FIGURE,     /* the measures of each member; of PA_SET_RUN, the totals */
  PA_OPERATION_COUNT,      /* how many members the list would have */
  PA_OPERATION_SUM,        /* of the list */
  PA_OPERATION_COMPARE,    /* the members side by side: which is first in order, and by how much */
  PA_OPERATION_DIFFERENCE, /* these two are of the first two members */
  PA_OPERATION_RATIO,
  PA_OPERATION_PATH,     /* from functions[0] to functions[1]; with one, from the top to it */
  PA_OPERATION_TREE,     /* below functions[0], else from the top */
  PA_OPERATION_SHOW,     /* functions[0], with its callers, callees and hot lines */
  PA_OPERATION_WHAT_IF,  /* the changes, all at once */
  PA_OPERATION_NEEDED,   /* the factor (or the cores) that the changes need to reach the goal */
  PA_OPERATION_NOTATION, /* the line, else the row with the figures, else functions[0]'s rows */
} PaOperation;

typedef enum {
  PA_SET_FUNCTIONS, /* all of them */
  PA_SET_NAMED,     /* those in functions */
  PA_SET_RUN,       /* the program as a whole */
  /* The members of these two are arcs of functions[0], and are measured along them. Further
   * functions keep only the arcs to those: "how often does f call g" is the callees of f, g. */
  PA_SET_CALLERS,
  PA_SET_CALLEES,
  PA_SET_RECURSIVE, /* with functions: whether those are */
  PA_SET_LEAVES,    /* functions that call nothing */
  PA_SET_LIBRARIES, /* each object file */
  PA_SET_OWNERS,    /* the user's code, libraries and the kernel */
  PA_SET_SITES,     /* where the heap was allocated, at its peak */
  PA_SET_THREADS,
  PA_SET_LINES,    /* of the source; with functions, only theirs */
  PA_SET_COUNTERS, /* the report's named figures */
} PaSet;

typedef enum {
  PA_MEASURE_UNSTATED, /* cost, in whatever the report measures: time, bytes or events */
  PA_MEASURE_SELF,
  PA_MEASURE_TOTAL,    /* with callees */
  PA_MEASURE_CHILDREN, /* in callees alone */
  PA_MEASURE_CALLS,
  PA_MEASURE_ALL_CALLS,       /* with those to itself */
  PA_MEASURE_RECURSIVE_CALLS, /* only those */
  PA_MEASURE_PER_CALL,        /* with or without callees was not said */
  PA_MEASURE_SELF_PER_CALL,
  PA_MEASURE_TOTAL_PER_CALL,
  PA_MEASURE_CALLS_PER_CALL, /* of an arc, for each call of its caller */
  PA_MEASURE_SHARE_OF_CALLS, /* of an arc, among its callee's calls; else among all calls */
  PA_MEASURE_SAMPLES,
  PA_MEASURE_PERIOD, /* of the run: the time between samples, and their rate */
  PA_MEASURE_METRIC, /* the one that metric names */
  PA_N_MEASURES,
} PaMeasure;

/* What a cost was said to be of. A report that measures something else cannot tell. */
typedef enum { PA_RESOURCE_ANY, PA_RESOURCE_TIME, PA_RESOURCE_MEMORY } PaResource;

typedef enum {
  PA_OWNER_ANY = 0,
  PA_OWNER_USER = 1 << 0, /* "my code"; user space is this and the next */
  PA_OWNER_LIBRARY = 1 << 1,
  PA_OWNER_KERNEL = 1 << 2,
} PaOwners;

typedef enum {
  PA_TEST_ABOVE,
  PA_TEST_AT_LEAST,
  PA_TEST_EQUAL,
  PA_TEST_AT_MOST,
  PA_TEST_BELOW,
} PaTest;

typedef enum {
  PA_AMOUNT_NUMBER, /* calls, samples, a factor */
  PA_AMOUNT_SHARE,  /* 5% is 0.05 */
  PA_AMOUNT_SECONDS,
  PA_AMOUNT_BYTES,
} PaQuantityKind;

typedef struct {
  PaQuantityKind kind;
  double value;
} PaQuantity;

/* "above 5%", "called once". A cost whose measure is unstated is tested by the query's. */
typedef struct {
  PaMeasure measure;
  PaTest test;
  PaQuantity amount;
} PaLimit;

/* What a change is made to, where it has no function. */
typedef enum {
  PA_PART_LIST,  /* the query's own list: "the slowest function", "the top two" */
  PA_PART_REST,  /* all but the query's except: "f stays serial, the rest runs on 8 cores" */
  PA_PART_SHARE, /* share: "if 80% were parallel" */
} PaWorkPart;

/* One term of a what-if. */
typedef struct {
  const PaFunction *function; /* or NULL */
  PaWorkPart part;
  double share;
  PaMeasure measure; /* SELF, TOTAL or UNSTATED; CALLS where it is called less often */
  double factor; /* twice as fast is 2; 30% less time is 1 / 0.7; removed, or "at most", INFINITY */
  gboolean is_parallel; /* the factor is the query's cores instead */
} PaSpeedup;

typedef struct {
  PaOperation operation;
  PaSet set;
  GPtrArray *functions; /* of const PaFunction, in the order of the question */

  GPtrArray *except;    /* of const PaFunction */
  gboolean skips_setup; /* "ignoring the initialisation" */
  GArray *limits;       /* of PaLimit; all must hold */
  PaOwners owners;
  char *library; /* a part of an object file's name: "libc" */

  PaMeasure measure; /* by which it is ordered */
  guint also;        /* further ones that are wanted, each as 1 << measure */
  PaResource resource;
  /* A metric or counter as the report spells it ("D1mr", "allocations"), or one of: instructions,
   * cycles, ipc, cache-misses, branch-misses, page-faults, context-switches, leaked, heap-extra,
   * useful-heap, final-heap, stacks, snapshots; LEVEL[-read|-write]-misses and
   * LEVEL[-read|-write]-miss-rate where LEVEL is d1, i1, ll, cache or branch. */
  char *metric;
  char *unit; /* to give amounts in: ns us ms s min h B KB MB GB KiB MiB GiB; or NULL */

  gboolean is_ascending; /* the least first; "the last" is this with a count of 1 */
  guint skip;            /* "the second" skips 1 and counts 1 */
  guint count;           /* 0 is not stated, and G_MAXUINT all */
  double cover;          /* as many as make up this share; 0 is not stated */

  GArray *changes; /* of PaSpeedup */
  double cores;    /* 0 is not stated; INFINITY is any number */
  PaQuantity goal; /* for the run: a NUMBER is a factor, and SECONDS the time */

  guint line;        /* of the input; 0 is not stated */
  char *notation;    /* as the question quotes it: "2500000/2530000", "1+3", "6.09%"; or NULL */
  PaCellKind cell;   /* the column that is asked about; RECURSIVE_CALLS is +, ALL_CALLS is / */
  gboolean is_blank; /* it asks why that cell is empty */
} PaQuery;

/* All is zero or empty. The query owns its arrays and strings. */
PaQuery *pa_query_new (void);
PaQuery *pa_query_copy (const PaQuery *query);
void pa_query_free (PaQuery *query);

static inline gboolean
pa_query_is_on_arcs (const PaQuery *query)
{
  return query->set == PA_SET_CALLERS || query->set == PA_SET_CALLEES;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaQuery, pa_query_free)
