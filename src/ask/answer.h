/* Answers to the questions that come with a report. Texts hold input text unescaped. */
#pragma once

#include "advice/analysis.h"
#include "ask/answer-options.h"
#include "ask/answer-response.h"

/* Answers OPTIONS, then the strings in ASKED, and then the questions in the text around the
 * reports. Either may be NULL. The array owns its answers. It fails where an option names no
 * function of the reports, or an <answer> that is needed has a mistake. */
GPtrArray *pa_answers_new (const PaAnalysis *analysis, const GPtrArray *asked,
                           const PaQueryOptions *options, GError **error);
/* An answer is compiled only when a question needs it. This looks for the mistakes of all. */
gboolean pa_answers_check (const PaRuleSet *rules, GError **error);
