/* Whole stacks with their costs, from which a call tree is built at once. On a large report that is
 * faster than finding each stack's nodes in a growing tree, whose siblings lie far apart. */
#pragma once

#include "model/profile.h"

typedef struct PaStackList PaStackList;

PaStackList *pa_stack_list_new (void);
void pa_stack_list_free (PaStackList *list);

/* A stack's frames come outermost first. POSITION is the line that was running, or NULL. */
void pa_stack_list_add_frame (PaStackList *list, const PaFunction *function,
                              const PaSourcePosition *position);
void pa_stack_list_end_stack (PaStackList *list, double cost, PaPlace place);

/* Makes the tree under the profile's root, with its inclusive costs. A node has the place and the
 * call site of its costliest stack. The list cannot be used afterwards. */
void pa_stack_list_build_tree (PaStackList *list, PaProfile *profile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaStackList, pa_stack_list_free)
