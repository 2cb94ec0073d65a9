/* One run of a program under one profiler. */
#pragma once

#include "collect/convert.h"
#include "collect/recording.h"

typedef struct {
  const GPtrArray *arguments; /* the program and its arguments */
  const char *profiler;       /* a name, or NULL for the best */
  PaSay say;
  GPtrArray *notes; /* gets what the reader of the advice should know */
  /* Holds the compiled program that does the work, if the user named it; else it gets that, where
   * it becomes known. */
  char **exe;

  /* The rest may be 0. */
  gboolean masks_arguments; /* in what is said */
  gboolean wants_counts;    /* the best profiler is one that counts calls */
  gboolean is_repeat;       /* the user has heard the profiler's remark */
  int input;                /* the descriptor of the program's standard input */
  double limit;             /* the seconds after which the run is ended */
  double peek_after;        /* the seconds after which a debugger looks at it */
  GPid target;              /* the program runs already, as this process, and is left running */
} PaOrder;

typedef struct {
  const char *profiler; /* that was used */
  PaEnding ending;
  gboolean was_stopped; /* by the user or a signal to profadvise, even where that made it fail */
} PaRecorded;

gboolean pa_record (PaReport *report, const PaOrder *order, PaRecorded *recorded, GError **error);
/* For a profiler that worked, and has nothing to report. */
gboolean pa_record_fail_for_nothing (const char *profiler, const char *program, GError **error);
