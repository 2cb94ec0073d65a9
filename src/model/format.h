/* What a kind of report is like. Its reader says so once, and everything else asks here. */
#pragma once

#include "model/row.h"

typedef enum {
  /* How the profiler measures. */
  PA_TRAIT_HEAP = 1 << 0,            /* always the heap; pprof and Instruments only sometimes */
  PA_TRAIT_SNAPSHOTS = 1 << 1,       /* the heap at many moments, one of them marked as the peak */
  PA_TRAIT_INSTRUMENTED = 1 << 2,    /* the program is built with -pg, and counts its own calls */
  PA_TRAIT_EXECUTABLE_ONLY = 1 << 3, /* it sees no shared library */
  PA_TRAIT_UNWOUND = 1 << 4,         /* stacks are unwound while it samples, which can fail */
  PA_TRAIT_ROOTED = 1 << 5,          /* a whole stack starts at the process's entry */
  PA_TRAIT_SIMULATED = 1 << 6,       /* it counts events and calls on a simulated processor */
  PA_TRAIT_OWN_CLOCK = 1 << 7,       /* the report states the run's length itself */
  PA_TRAIT_MACOS = 1 << 8,           /* where Linux's tools are not to be had */
  PA_TRAIT_TRACED = 1 << 18, /* it stops the program at each call, so times are mostly its own */
  PA_TRAIT_SYSTEM_CALLS = 1 << 19, /* its functions are system calls */
  PA_TRAIT_POST_MORTEM = 1 << 21, /* often of a run that a signal ended, as its findings then say */

  /* How the report is laid out. */
  PA_TRAIT_ENTRIES = 1 << 9,       /* a flat table in hundredths, and call-graph entries with n/m */
  PA_TRAIT_CHAINS = 1 << 10,       /* rows of shares, with their call chains beneath them */
  PA_TRAIT_OUTLINE = 1 << 11,      /* one indented tree, whose rows have columns */
  PA_TRAIT_STACK_LIST = 1 << 12,   /* stacks, with no row for a function */
  PA_TRAIT_DISTANT_ARCS = 1 << 13, /* an arc's rows are far apart, or do not name the functions */
  PA_TRAIT_THRESHOLD = 1 << 14,    /* small functions can be left out without a word */
  PA_TRAIT_ADDRESS_ROWS = 1 << 15, /* code without a name has a row for each address */
  PA_TRAIT_FLAT_CUM = 1 << 16,     /* self and inclusive cost are called flat and cum */
  PA_TRAIT_ASIDE = 1 << 20, /* a report only where the text has no other, which else it adds to */

  /* Who uses it. */
  PA_TRAIT_OWN_RUNTIME = 1 << 17, /* mostly Go, for which -pg, perf and valgrind are no help */
} PaTraits;

/* What a report is about, which decides the rules that run on it. */
typedef enum {
  PA_REPORT_TIME, /* or of the heap, where the unit is bytes: see pa_profile_get_kind () */
  PA_REPORT_HEAP,
  PA_REPORT_COUNTERS, /* figures for a whole run */
  PA_REPORT_CALLS,    /* how often the kernel or a library was called */
  PA_REPORT_LEAKS,    /* the blocks that were not freed, and whether they can still be reached */
  PA_REPORT_THREADS,  /* the stack of each thread at one moment */
  PA_REPORT_DIFF,     /* two runs side by side */
  PA_REPORT_INSTRUCTIONS, /* the samples within a function or a few */
  PA_N_REPORT_KINDS
} PaReportKind;

/* As rule files name them, in the order of the enum. */
#define PA_REPORT_KIND_NAMES "time heap counters calls leaks threads diff instructions"

/* Sentences are in English; pass them to _(). Any but the name may be NULL. */
typedef struct {
  const char *name; /* as JSON spells it: "perf-report" */
  const char *tool; /* as a person says it: "perf" */
  PaReportKind kind;
  PaTraits traits;
  const char *title;              /* where "TOOL profile" is not what it is called */
  const char *title_with_callers; /* where that differs */
  const char *const *metrics;     /* the usual ones, ending in NULL */
  const char *const *columns;     /* as it prints them, by PaCellKind, with PA_N_CELL_KINDS items */
  const char *other_cell;         /* a sentence on what PA_CELL_OTHER means */
  const char *how_to_find_callers; /* a sentence, for a cost whose caller the report lacks */
  const char *how_to_show_callers; /* a sentence, for a report that has no callers at all */

  /* For the lesson, where the usual one on a profile of time or memory does not fit. */
  const char *method;       /* how it is made */
  const char *const *terms; /* the ids of its words, ending in NULL; the lesson is then brief */
  const char *routine;      /* how to go through one */
} PaFormat;

/* Whether their figures mean the same, as callgrind's and cachegrind's do. The name does not tell:
 * strace and ltrace share theirs. */
gboolean pa_format_is_like (const PaFormat *format, const PaFormat *other);
/* For a sentence, even where the report does not say who made it. */
const char *pa_format_get_tool (const PaFormat *format);
