/* What a review has to say. With a baseline, that is only what the change did, unless all is asked
 * for. */
#pragma once

#include "output/document.h"

gboolean pa_news_is_wanted (const PaDocument *document);
/* Whether FINDING tells of the change. It may be an accepted one. */
gboolean pa_news_holds (const PaAnalysis *analysis, const PaFinding *finding);
/* Whether an earlier finding says the same of the same changed line, for another benchmark. */
gboolean pa_news_is_repeat (const PaAnalysis *analysis, const PaFinding *finding);
/* The finding that words the verdict on PROFILE, or NULL. */
const PaFinding *pa_news_find_verdict (const PaAnalysis *analysis, const PaProfile *profile);

/* Whether the later run could be judged, and is neither better nor perhaps worse. */
static inline gboolean
pa_news_is_none (const PaVerdict *verdict)
{
  return verdict->outcome == PA_OUTCOME_SAME
         || (verdict->outcome == PA_OUTCOME_MACHINE && !pa_verdict_is_doubtful_rise (verdict));
}
