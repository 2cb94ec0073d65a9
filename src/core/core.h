/* The whole job in one call: a request in, a document out. It starts no process and prints
 * nothing, and reaches reports and source files only through the host. */
#pragma once

#include "core/host.h"
#include "core/request.h"

typedef struct {
  GString *text;       /* the document as the writer rendered it; NULL where none could be made */
  GString *key;        /* the quiz's, where it was wanted apart; else NULL */
  PaDocument document; /* borrows from the rest */
  GPtrArray *failures; /* of GError. With a text, they let the rest go on, as one bad file does */
  GPtrArray *remarks;  /* of strings, for the log: those of the gate, and notes that TEXT has no
                          place for */
  gboolean meets_gate;
  PaQuiz *quiz; /* for a front end that would ask it in place of the worksheet; or NULL */

  /*< private >*/
  GPtrArray *inputs;
  GPtrArray *notes;
  GHashTable *tree_paths;
  PaAnalysis *analysis;
  GPtrArray *answers;
  PaLesson *lesson;
  PaMarks *marks;
  PaSummary *summary;
} PaResult;

/* The request's rules must outlive the result. Texts are in the current language. */
PaResult *pa_core_run (const PaRequest *request, const PaHost *host);
/* Advises, teaches or sets a quiz on what FIRST has analysed, without reading it again. FIRST must
 * outlive the result. */
PaResult *pa_core_follow_up (const PaRequest *request, const PaResult *first);
void pa_result_free (PaResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaResult, pa_result_free)
