/* The slots: what a word can mean to a query. Each language's words for them are in
 * rules/questions/, and docs/writing-rules.md says what each is for. */
#pragma once

#include <glib.h>

typedef enum {
  PA_SLOT_NONE,

  /* Words that a query need not use: they ask, join, or say what any answer gives. */
  PA_SLOT_FILLER,
  PA_SLOT_ASIDE,
  PA_SLOT_ASK,
  PA_SLOT_WHICH,
  PA_SLOT_WHAT,
  PA_SLOT_HOW,
  PA_SLOT_WHO,
  PA_SLOT_WHERE,
  PA_SLOT_HOW_MANY,
  PA_SLOT_HOW_LONG,
  PA_SLOT_AND,
  PA_SLOT_OR,
  PA_SLOT_THAN,
  PA_SLOT_JOINT,
  PA_SLOT_WITH,
  PA_SLOT_AGENT,
  PA_SLOT_OBJECT,
  PA_SLOT_PER,
  PA_SLOT_ALL,
  PA_SLOT_ONLY,
  PA_SLOT_BOTH,
  PA_SLOT_PRONOUN,
  PA_SLOT_CONSUME,
  PA_SLOT_RAN,
  PA_SLOT_PROGRAM,
  PA_SLOT_RESULT,
  PA_SLOT_PROFILER,
  PA_SLOT_FUNCTION,
  PA_SLOT_TIME,
  PA_SLOT_TOTAL,
  PA_SLOT_PERCENT,
  PA_SLOT_TO,
  PA_SLOT_NEED,
  PA_SLOT_ORDINAL_MARK,
  PA_SLOT_TIMES,
  PA_SLOT_LABEL,

  /* What is asked about. */
  PA_SLOT_CALLER,
  PA_SLOT_CALLEE,
  PA_SLOT_RECURSIVE,
  PA_SLOT_LEAF,
  PA_SLOT_LIBRARY,
  PA_SLOT_MINE,
  PA_SLOT_KERNEL,
  PA_SLOT_USER_SPACE,
  PA_SLOT_SITE,
  PA_SLOT_THREAD,
  PA_SLOT_COUNTER,
  PA_SLOT_LINE,
  PA_SLOT_SETUP,

  /* By which measure. */
  PA_SLOT_TOTAL_TIME,
  PA_SLOT_SELF,
  PA_SLOT_INCLUSIVE,
  PA_SLOT_WITHOUT,
  PA_SLOT_CALL,
  PA_SLOT_CALLED,
  PA_SLOT_COUNT,
  PA_SLOT_OFTEN,
  PA_SLOT_PER_CALL,
  PA_SLOT_AVERAGE,
  PA_SLOT_SAMPLE,
  PA_SLOT_PERIOD,
  PA_SLOT_MEMORY,
  PA_SLOT_PEAK,
  PA_SLOT_METRIC,
  PA_SLOT_CACHE,
  PA_SLOT_ACCESS,
  PA_SLOT_MISS,
  PA_SLOT_RATE,
  PA_SLOT_UNIT,

  /* In which order, and which of them. */
  PA_SLOT_SLOW,
  PA_SLOT_TIME_COST,
  PA_SLOT_HOT,
  PA_SLOT_BOTTLENECK,
  PA_SLOT_FAST,
  PA_SLOT_MOST,
  PA_SLOT_MOST_OFTEN,
  PA_SLOT_LEAST,
  PA_SLOT_MORE,
  PA_SLOT_LESS,
  PA_SLOT_TOP,
  PA_SLOT_LAST,
  PA_SLOT_FOLLOWING,
  PA_SLOT_AFTER,
  PA_SLOT_RANK,
  PA_SLOT_EXCEPT,
  PA_SLOT_TEST,
  PA_SLOT_COVER,
  PA_SLOT_NO,

  /* The parts of amounts. */
  PA_SLOT_NUMBER,
  PA_SLOT_SCALE,
  PA_SLOT_ORDINAL,
  PA_SLOT_FACTOR,
  PA_SLOT_FRACTION,
  PA_SLOT_CORES,

  /* What to work out. */
  PA_SLOT_SUM,
  PA_SLOT_DIFFERENCE,
  PA_SLOT_RATIO,
  PA_SLOT_COMPARE,
  PA_SLOT_PATH,
  PA_SLOT_TREE,
  PA_SLOT_SHOW,

  /* What-ifs. */
  PA_SLOT_SUPPOSE,
  PA_SLOT_IMPROVE,
  PA_SLOT_REDUCE,
  PA_SLOT_REMOVE,
  PA_SLOT_SPEEDUP,
  PA_SLOT_AT_BEST,
  PA_SLOT_WORTH,
  PA_SLOT_PARALLEL,
  PA_SLOT_SERIAL,
  PA_SLOT_REST,
  PA_SLOT_GOAL,

  /* What wants explaining. */
  PA_SLOT_WHY,
  PA_SLOT_MEAN,
  PA_SLOT_COLUMN,
  PA_SLOT_SIGN,
  PA_SLOT_BLANK,

  PA_SLOT_UNMEASURED, /* what no profile has, in words that would fill other slots */

  /* No vocabulary has the rest. */
  PA_SLOT_UNKNOWN,
  PA_SLOT_CUE,  /* a word that only cues or the glossary know */
  PA_SLOT_NAME, /* of a function */
  PA_SLOT_COMMA,
  PA_SLOT_STOP,     /* the end of a sentence, or the label of the next question */
  PA_SLOT_SHARE,    /* 5% */
  PA_SLOT_SECONDS,  /* 20 ms */
  PA_SLOT_BYTES,    /* 64 KB */
  PA_SLOT_MULTIPLE, /* twice, 3x, 1000 times, half */
  PA_SLOT_CORE_COUNT,
  PA_SLOT_POSITION, /* second, 3rd */
  PA_SLOT_LINE_NUMBER,
  PA_SLOT_NOTATION, /* 24000/44400, 1+3 */
} PaWordSlot;

#define PA_LAST_IDLE_SLOT PA_SLOT_LABEL
#define PA_LAST_WORD_SLOT PA_SLOT_UNMEASURED

/* As the vocabulary spells it; NULL for one that has no words. */
const char *pa_slot_get_name (PaWordSlot slot);
/* PA_SLOT_NONE for an unknown NAME. */
PaWordSlot pa_slot_find (const char *name);
