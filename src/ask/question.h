/* What one question asks, and of which report. */
#pragma once

#include "ask/cue.h"
#include "ask/question-names.h"
#include "study/query.h"

/* What the questions of one input are about. */
typedef struct {
  const PaAnalysis *analysis;
  GPtrArray *own;      /* the input's profiles */
  GPtrArray *profiles; /* the same, and then the baselines */
  GPtrArray *studies;  /* of those */
} PaTopic;

typedef struct {
  char *text; /* as it was written */
  const char *language;
  PaQuery *query;           /* owned; NULL where the intent says what to explain */
  PaIntent intent;          /* without a query, unknown declines the question */
  char *leftover;           /* the words for which it was declined, as written; or NULL */
  PaQuery *nearest;         /* owned; what the rest of a declined question came to; or NULL */
  int score;                /* of the cue that gave the intent */
  double budget;            /* bytes that something should fit in, or 0 */
  GHashTable *groups;       /* the set of the groups, slots and clues that its words are in */
  const PaProfile *profile; /* the one that can best answer it */
  GPtrArray *profiles;      /* the baselines and all others in that input */
  GArray *mentions;         /* of PaMention */
  GPtrArray *functions;     /* those of the mentions that the profile has */
  GPtrArray *terms;         /* of the glossary, that it mentions */
} PaQuestion;

/* One that is declined, and has no profile yet. */
PaQuestion *pa_question_new (const PaTopic *topic, const char *language, PaSpan text);
void pa_question_free (PaQuestion *question);
/* An array that owns its questions. */
GPtrArray *pa_question_array_new (void);

gboolean pa_question_is_declined (const PaQuestion *question);
/* The last of QUESTIONS, or NULL. */
PaQuestion *pa_questions_get_last (const GPtrArray *questions);
/* The highest of their scores. */
int pa_questions_get_score (const GPtrArray *questions);
/* Sets the profile and the functions, by the intent and the mentions. */
void pa_question_choose_profile (PaQuestion *question, const PaTopic *topic, gboolean wants_heap);
/* Adds QUESTION, which it takes, to QUESTIONS, or merges it into one whose answer covers it. */
void pa_questions_add (GPtrArray *questions, PaQuestion *question);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaQuestion, pa_question_free)
