/* Names the slots. */
#include "ask/question-slots.h"

static const char *const names[] = {
  NULL,       "filler",     "aside",      "ask",        "which",     "what",       "how",
  "who",      "where",      "how-many",   "how-long",   "and",       "or",         "than",
  "joint",    "with",       "agent",      "object",     "per",       "all",        "only",
  "both",     "pronoun",    "consume",    "ran",        "program",   "result",     "profiler",
  "function", "time",       "total",      "percent",    "to",        "need",       "ordinal-mark",
  "times",    "label",      "caller",     "callee",     "recursive", "leaf",       "library",
  "mine",     "kernel",     "user-space", "site",       "thread",    "counter",    "line",
  "setup",    "total-time", "self",       "inclusive",  "without",   "call",       "called",
  "count",    "often",      "per-call",   "average",    "sample",    "period",     "memory",
  "peak",     "metric",     "cache",      "access",     "miss",      "rate",       "unit",
  "slow",     "time-cost",  "hot",        "bottleneck", "fast",      "most",       "most-often",
  "least",    "more",       "less",       "top",        "last",      "following",  "after",
  "rank",     "except",     "test",       "cover",      "no",        "number",     "scale",
  "ordinal",  "factor",     "fraction",   "cores",      "sum",       "difference", "ratio",
  "compare",  "path",       "tree",       "show",       "suppose",   "improve",    "reduce",
  "remove",   "speedup",    "at-best",    "worth",      "parallel",  "serial",     "rest",
  "goal",     "why",        "mean",       "column",     "sign",      "blank",      "unmeasured",
};

G_STATIC_ASSERT (G_N_ELEMENTS (names) == PA_LAST_WORD_SLOT + 1);

const char *
pa_slot_get_name (PaWordSlot slot)
{
  return slot <= PA_LAST_WORD_SLOT ? names[slot] : NULL;
}

PaWordSlot
pa_slot_find (const char *name)
{
  for (PaWordSlot slot = PA_SLOT_FILLER; slot <= PA_LAST_WORD_SLOT; slot++) {
    if (g_str_equal (name, names[slot]))
      return slot;
  }
  return PA_SLOT_NONE;
}
