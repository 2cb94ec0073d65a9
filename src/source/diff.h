/* A unified diff: the change under review. It borrows its input. */
#pragma once

#include "base/arena.h"
#include "input/citation.h"

typedef struct PaDiffFile PaDiffFile;
typedef struct PaDiffLine PaDiffLine;

typedef enum {
  PA_DIFF_HEADING = '@', /* starts a hunk; its text is the line that git takes for the function's */
  PA_DIFF_KEPT = ' ',
  PA_DIFF_REMOVED = '-',
  PA_DIFF_ADDED = '+',
} PaDiffSign;

struct PaDiffLine {
  const PaDiffFile *file;
  PaDiffSign sign;
  PaSpan text; /* without the sign */
  PaPlace place;
  guint old_number; /* in a version that lacks the line, that of the next one */
  guint new_number;

  /* For an added or removed line; see pa_diff_study_lines (). */
  const char *words;       /* as pa_words_dup () gives them */
  const PaDiffLine *other; /* the line that it replaces or became; or NULL */
  gboolean alters_code;    /* it is more than layout, a comment, a rename or a moved function */
};

struct PaDiffFile {
  const char *old_path; /* NULL for a new file */
  const char *new_path; /* NULL for a deleted one */
  GArray *lines;        /* of PaDiffLine; none for a binary file or a mere rename */

  /* Set by pa_diff_attach_source (). */
  const char *tree_path; /* where the source tree holds the new version; or NULL */
  PaInput *source;       /* that file */
  gboolean is_stale;     /* the tree holds another version */
};

typedef struct {
  const PaInput *input;
  GPtrArray *files;
  GHashTable *renames; /* from a function's new name to its old one, both unqualified */

  /*< private >*/
  PaArena *arena;
} PaDiff;

/* Text around the files' parts, such as a mail, is passed over. An empty input changes nothing. */
PaDiff *pa_diff_new (const PaInput *input, GError **error);
void pa_diff_free (PaDiff *diff);

/* The file whose new version the source tree has at PATH, or NULL. */
const PaDiffFile *pa_diff_find_in_tree (const PaDiff *diff, const char *path);

static inline const PaDiffLine *
pa_diff_file_get_line (const PaDiffFile *file, guint index)
{
  return &g_array_index (file->lines, PaDiffLine, index);
}

/* The line with SIGN and NUMBER, which is that in the new version unless it was removed; or NULL.
 */
const PaDiffLine *pa_diff_file_find (const PaDiffFile *file, PaDiffSign sign, guint number);
/* Where line NUMBER of the old version is in the new; for a removed one, where it would be. */
guint pa_diff_file_renumber (const PaDiffFile *file, guint number);
/* The line of the new version on which a review shows LINE: itself, what it became, or one beside
 * the gap that it left. 0 where the file has none. */
guint pa_diff_line_get_anchor (const PaDiffLine *line);
/* Marks what LINE does not share with its counterpart. Takes LABEL, which may be NULL. */
PaCitation pa_diff_cite (const PaDiff *diff, const PaDiffLine *line, char *label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaDiff, pa_diff_free)
