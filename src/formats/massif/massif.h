/* Massif's two forms, the raw file and ms_print's, and what they share: the label of a tree row.
 *
 *   (heap allocation functions) malloc/new/new[], --alloc-fns, etc.
 *   0x1091A0: load_index (index.c:6)
 *   0x4E66623: Table::grow(int) (in /usr/lib/libtable.so.1)
 *   in 7 places, all below massif's threshold (1.00%) */
#pragma once

#include "formats/reader.h"
#include "model/heap.h"

extern const PaFormat pa_massif_format;

typedef enum {
  PA_MASSIF_UNKNOWN,
  PA_MASSIF_ROOT,
  PA_MASSIF_THRESHOLD,
  PA_MASSIF_FRAME,
} PaMassifLabelKind;

PaMassifLabelKind pa_massif_classify_label (PaSpan label);
/* Whether a frame's label has its end, the source position or object. */
gboolean pa_massif_label_is_whole (PaSpan label);
/* Sets the kind and function of ROW, and adds the label's cells. */
void pa_massif_describe_label (const PaProfile *profile, PaSpan label, PaPlace place, PaRow *row);

typedef struct PaMassifLabel PaMassifLabel;

/* A profile being read. */
typedef struct {
  PaProfile *profile;
  PaArena *arena;
  GHashTable *labels;      /* every snapshot repeats them, so each is parsed once */
  GHashTable *nameless;    /* see stack-frame.h */
  GPtrArray *rows;         /* the labels of the tree being read, in order */
  GPtrArray *earlier_rows; /* the same of the tree before it, which it mostly repeats */
  guint expected_row;      /* among those */
  gboolean trees_add_up;   /* the reader has seen that no rows hold more than the one above them */
} PaMassif;

void pa_massif_init (PaMassif *massif, const PaCursor *cursor, PaPlace first);
void pa_massif_clear (PaMassif *massif);

/* What a frame's label names. */
typedef struct {
  PaFunction *function;
  const PaSourcePosition *position;
} PaMassifFrame;

PaMassifFrame pa_massif_read_frame (PaMassif *massif, PaSpan label);
/* FRAME is empty for a threshold row. */
PaNode *pa_massif_add_node (PaProfile *profile, PaNode *parent, PaMassifFrame frame, double bytes,
                            PaPlace place);
/* Gives SNAPSHOT a tree with only its root. */
PaNode *pa_massif_add_root (PaMassif *massif, PaSnapshot *snapshot, PaSpan label, double bytes,
                            PaPlace place);
/* Adds a snapshot after the others, and notes a gap in their numbers. */
PaSnapshot *pa_massif_add_snapshot (PaMassif *massif, double number, PaPlace place);
void pa_massif_set_options (PaMassif *massif, PaSpan options);
void pa_massif_set_time_unit (PaMassif *massif, PaSpan unit);

/* Checks the sums, derives the costs and hands the profile over. */
void pa_massif_finish (PaMassif *massif, GPtrArray *profiles);
