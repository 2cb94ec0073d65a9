/* One line of a printed call stack, as Valgrind, the sanitizers and gdb write it:
 *
 *   0x1091A0: load_index (index.c:6)
 *   0x559e14e2d18b in load_index(int) /src/index.c:6:12
 *   0x000055555555 in load_index (path=0x0) at index.c:6 */
#pragma once

#include "model/profile.h"

/* Parts of the line; any may be empty. */
typedef struct {
  PaSpan address;
  PaSpan name;
  PaSpan arguments;
  PaSpan object;
  PaSpan source; /* "file:line" */
} PaStackFrame;

/* TEXT is the line from the address on, or from the name where it has none. */
PaStackFrame pa_stack_frame_parse_valgrind (PaSpan text);
PaStackFrame pa_stack_frame_parse_sanitizer (PaSpan text);
PaStackFrame pa_stack_frame_parse_gdb (PaSpan text);

/* Takes the "#12" that a frame starts with, and the blanks after it. */
gboolean pa_stack_frame_take_number (PaSpan *text, double *number);

/* Whether it has its end, the source position or the object. */
gboolean pa_stack_frame_has_home (const PaStackFrame *frame);

/* Sets POSITION to the frame's, or NULL. Frames without a name are a function for each address,
 * which NAMELESS keeps; make that with g_hash_table_new (NULL, NULL). */
PaFunction *pa_stack_frame_ensure_function (const PaStackFrame *frame, PaProfile *profile,
                                            GHashTable *nameless,
                                            const PaSourcePosition **position);
/* A node under PARENT with that function and position. */
PaNode *pa_stack_frame_add_node (const PaStackFrame *frame, PaProfile *profile, PaNode *parent,
                                 PaPlace place, GHashTable *nameless);

/* Adds the cells of the frame to ROW. */
void pa_stack_frame_describe (const PaStackFrame *frame, PaRow *row);
