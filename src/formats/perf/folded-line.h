/* The lines of folded stacks. */
#pragma once

#include "formats/script.h"

typedef enum {
  PA_FOLDED_LEADS_WITH_PROCESS = 1 << 0,
  PA_FOLDED_HAS_TWO_VALUES = 1 << 1,    /* a differential file: before, then after */
  PA_FOLDED_ENDS_IN_SEMICOLON = 1 << 2, /* heaptrack's, which count allocations or bytes */
} PaFoldedDialect;

typedef struct {
  PaSpan frames;
  PaSpan figure;
  double value;
} PaFoldedStack;

/* A semicolon before a blank belongs to the name, as in Rust's "[u8; 32]". */
static inline PaSpan
pa_folded_take_frame (PaSpan *frames)
{
  PaSpan frame = *frames;
  const char *p = frames->start;
  while ((p = memchr (p, ';', (gsize)(frames->end - p))) && p + 1 < frames->end && p[1] == ' ')
    p++;
  frame.end = p ? p : frames->end;
  frames->start = p ? p + 1 : frames->end;
  return frame;
}

gboolean pa_folded_split_stack (PaSpan text, PaFoldedStack *stack);
gboolean pa_folded_has_many_frames (PaSpan frames);
/* Cuts off gperftools' "<address>" and the flame graph tools' "_[k]". */
PaFunctionFlags pa_folded_take_markers (PaSpan *name);
/* py-spy's first frames: process 7:"python app.py --size=3", and thread (7): MainThread. */
gboolean pa_folded_is_task (PaSpan frame);
/* Whether FRAME is empty, a number or a statement. */
gboolean pa_folded_is_foreign (PaSpan frame);
/* Reads the next line that is not empty, stripped. Gives how many lines it moved, or 0 at the end.
 */
int pa_folded_next_line (PaCursor *cursor, PaLine *line);
/* py-spy's "scan (shop.py:12)" has the line that was running. */
gboolean pa_folded_parse_script_frame (PaSpan frame, PaScriptName *name, guint *line);
/* A lone frame could be any sentence that ends in a number, so it must look like a symbol. */
gboolean pa_folded_parse_line (PaSpan text, PaFoldedDialect dialect, PaFoldedStack *stack);
/* py-spy's samples from before the interpreter had a stack. */
gboolean pa_folded_is_empty_stack (PaSpan text);
