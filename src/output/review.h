/* What the formats for code review services share: where a finding goes, what identifies it, and
 * its plain text. */
#pragma once

#include "output/document.h"

typedef struct {
  const PaFinding *finding;
  gboolean is_history;
  gboolean is_news;    /* it tells of the change since a baseline */
  PaSeverity severity; /* the finding's, but a note where it is history */
  char *path;          /* as pa_review_dup_path () gives it */
  gsize line;
  const PaCitation *citation; /* of that line; NULL where it is in source that was not read */
  char *fingerprint; /* the same in a new run of the profiler, and unique in the document */
} PaRemark;

/* An array of PaRemark, the most important first: one for each finding that is not accepted and,
 * with a baseline, is news. An improvement, or a rise that the machine may explain, is among them
 * only WITH_NOTICES, since code scanning would keep it open as an alert. */
GArray *pa_remarks_new (const PaDocument *document, gboolean with_notices);

/* The path of INPUT from the top of the source tree, without "./". The services take no path
 * outside the tree, so such a file has its last name alone, and standard input is "stdin". */
char *pa_review_dup_path (const PaDocument *document, const PaInput *input);

/* These texts are printable, and masked already. */

/* One line: the headline, which says so where it is history, what to try, and the fix. */
char *pa_review_dup_line (const PaDocument *document, const PaRemark *remark);
/* The headline, then what was found and the other parts, each from a new line. */
char *pa_review_dup_text (const PaDocument *document, const PaRemark *remark);
/* The cited line, cut to a readable length, and its label. */
char *pa_review_dup_quote (const PaDocument *document, const PaCitation *citation);

/* Ends TEXT with "…" where it has more characters than MOST. */
void pa_review_cut (GString *text, glong most);
/* The sentence that says how many items did not fit. */
char *pa_review_dup_left_out (guint count);
