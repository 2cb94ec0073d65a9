/* A comment that stays within a service's limit, and the parts that every kind of comment has. An
 * item is put together, and then kept whole or not at all. */
#pragma once

#include "output/markdown-builder.h"
#include "output/plan.h"

/* With another bullet, what follows a finding does not join the list of its parts. */
#define PA_COMMENT_FOOT_ITEM "+ "

typedef struct {
  const PaDocument *document;
  PaMarkdown markdown; /* holds the item that is being written */
  GString *out;        /* the items that fitted */
  gsize reserved;      /* bytes that are held back for what comes last */
  guint left_out;
} PaComment;

/* Moves the item to the comment if it fits. END follows it. */
void pa_comment_keep (PaComment *comment, const char *end);
void pa_comment_end_list (PaComment *comment);
/* Says how much was left out, if anything. */
void pa_comment_finish (PaComment *comment);

void pa_comment_put_markup (PaComment *comment, const char *markup);
void pa_comment_put_prose (PaComment *comment, const char *text);
void pa_comment_put_code (PaComment *comment, const char *text);
void pa_comment_put_excerpt (PaComment *comment, const GArray *citations, gboolean with_location);
void pa_comment_put_headline (PaComment *comment, const PaFinding *finding);
/* "**high** · `hotspot` · new · `src/pool.c:12`" */
void pa_comment_put_tags (PaComment *comment, const PaFinding *finding, gboolean has_excerpt);
void pa_comment_put_detail (PaComment *comment, const PaFinding *finding);
/* The part of pa_describe_part () with that INDEX, as an item of a list. */
void pa_comment_put_part (PaComment *comment, const PaFinding *finding, guint index);

/* IS_VERDICT where it has had its heading already. */
void pa_comment_keep_finding (PaComment *comment, const PaFinding *finding, gboolean is_verdict);
/* Shows the findings before FULL_END in full, and the rest in a line each. */
void pa_comment_keep_fold (PaComment *comment, const char *title, const GPtrArray *findings,
                           guint full_end);
void pa_comment_keep_remark (PaComment *comment, const char *label, const char *text);
void pa_comment_keep_warnings (PaComment *comment, const PaPlan *plan);

/* The names that are set as code. A name such as "free" may be an ordinary word in a sentence,
 * though seldom in a headline, so it is among them only WITH_WORDS. */
GPtrArray *pa_comment_collect_names (const PaFunction *subject, const GPtrArray *related,
                                     gboolean with_words);
