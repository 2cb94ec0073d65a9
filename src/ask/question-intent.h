/* Weighs the cues in a piece of text, to tell what it wants explained. */
#pragma once

#include "ask/question-clause.h"
#include "ask/question.h"

/* The score of a query, one that needs no help from the neighbouring sentences, and the least that
 * counts at all. */
enum { PA_SCORE_PARSED = 10, PA_SCORE_CLEAR = 5, PA_SCORE_WEAK = 3 };

/* Sets the groups, intent, score, mentions, terms and budget of a new QUESTION from TEXT, whose
 * tokens are in CLAUSE. */
void pa_question_weigh (PaQuestion *question, const PaTopic *topic, PaLexicon *lexicon,
                        PaClause clause, PaSpan text);
/* Whether every term of MATCH holds, as in a cue: "which fast|slow !make". */
gboolean pa_question_matches (const PaQuestion *question, const char *match);
/* "What does this mean?" does not say what it is about. */
gboolean pa_question_lacks_object (const PaQuestion *question);
