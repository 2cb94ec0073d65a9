/* What the readers of callgrind's raw files and of its annotated listings share. */
#pragma once

#include "model/profile.h"

extern const PaFormat pa_callgrind_format;
extern const PaFormat pa_cachegrind_format;

/* Events beyond these are left out. */
enum { PA_MOST_EVENTS = 32 };

/* Callgrind calls a function f where it is entered, and f'2 within a call of itself. */
typedef struct {
  PaFunction *function;
  gboolean is_inner;
} PaLevel;

/* The profile's dialect holds, from this bit on, how many events at the start are left out. */
enum { PA_SKIPPED_SHIFT = 16 };

static inline guint
pa_callgrind_count_skipped (guint dialect)
{
  return dialect >> PA_SKIPPED_SHIFT;
}

/* The first event is the profile's cost and the others are its metrics. */
typedef struct {
  PaProfile *profile;
  guint n_events;
  PaMetric *metrics[PA_MOST_EVENTS]; /* by event; the first is NULL */
  GHashTable *namesakes;             /* functions of one name in other places; made on first use */
} PaCallgrind;

void pa_callgrind_clear (PaCallgrind *callgrind);

/* NAMES are parted by blanks. */
void pa_callgrind_set_events (PaCallgrind *callgrind, PaSpan names);
/* TEXT, which has a word for each event, from the first that is not left out. */
PaSpan pa_callgrind_skip_events (const PaProfile *profile, PaSpan text);
/* Reads a report with READ, whose profile starts with DIALECT and is NULL for no report. Where a
 * later event is the better cost, the report is read again without those before it. */
typedef PaProfile *(*PaCallgrindRead) (PaCursor *cursor, guint dialect);
void pa_callgrind_read (PaCursor *cursor, PaCallgrindRead read, GPtrArray *profiles);
/* Adds to the totals one value for each event. */
void pa_callgrind_add_totals (PaCallgrind *callgrind, const double *values, PaPlace place);
/* Adds to the function's self cost and metrics. */
void pa_callgrind_add_costs (PaCallgrind *callgrind, PaFunction *function, const double *values,
                             PaPlace place);

/* Cuts '2, and the callers that --separate-callers appends, off NAME. TRUE for an inner level. */
gboolean pa_callgrind_take_level (PaSpan *name);
/* OBJECT and FILE are interned, or NULL where unknown. Functions of one name that differ in either
 * stay apart. Unless the function STARTS_THERE, FILE may be one that code was inlined from. */
PaLevel pa_callgrind_ensure_level (PaCallgrind *callgrind, PaSpan name, const char *object,
                                   const char *file, gboolean starts_there);

/* Takes the interned FILE as the function's own. Unless IS_SURE, code may have been inlined from
 * it, so it is taken only if it is no header and nothing better is known. */
void pa_callgrind_offer_file (PaFunction *function, const char *file, gboolean is_sure);

/* Adds to the arc. What an inner level costs is part of an outer call already, and left out. */
PaArc *pa_callgrind_add_arc (PaProfile *profile, PaFunction *caller, PaLevel callee, double count,
                             double cost);
/* Adds to the callee's count of calls. */
void pa_callgrind_count_calls (const PaFunction *caller, PaFunction *callee, double count);
