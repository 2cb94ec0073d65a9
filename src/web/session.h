/* What the page asks of the core. A call is a JSON object, whose "call" is one of these:
 *
 *   frame                                what the page holds before there is a report
 *   load                                 compiles the rules, unless a report came first
 *   example  index                       its files, each with a field, a name and a text
 *   open     reports, sources, earlier   analyses these files of the working folder, and advises in
 *                                        words alone; it takes questions too
 *   advise   questions, format           the advice with its pictures and the report's lines; or as
 *                                        "markdown" or "json"
 *   teach                                the lesson
 *   explain  report, line, offset        one row, by the three numbers in the id of its line
 *   quiz     seed                        the exercises
 *   mark     index, reply                the verdict on one of them, and the score
 *
 * Each may name a "language", which is otherwise English. The reply has "text", which is HTML
 * unless a format was named, and a list of "failures". */
#pragma once

#include "base/span.h"

typedef struct PaSession PaSession;

/* EXAMPLES is the folder that holds them. RULES are the files of stock.h, and must outlive it. */
PaSession *pa_session_new (const char *examples, PaSpan rules);
void pa_session_free (PaSession *session);

/* Gives the reply to CALL, as JSON. */
char *pa_session_serve (PaSession *session, const char *call);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaSession, pa_session_free)
