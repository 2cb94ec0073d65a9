/* Collects a decoded profile's stacks, and prints them as the text that formats/printed.c reads. */
#pragma once

#include "model/tree.h"

/* The most frames in a decoded call tree. */
#define PA_STACKS_MOST_NODES 2000000

typedef struct {
  /* The decoder sets its event, program, samples and metrics. */
  PaProfile *profile;

  /*< private >*/
  PaInput *input;
  GHashTable *functions;
  gsize n_nodes;
} PaStacks;

typedef struct {
  PaUnit unit;
  double scale; /* what one of them is worth in that */
} PaStackUnit;

/* For a NAME such as "milliseconds" or "bytes"; any other counts in OTHER. */
PaStackUnit pa_stacks_find_unit (PaSpan name, PaUnit other);

PaStacks *pa_stacks_new (const PaFormat *format, PaUnit unit);
void pa_stacks_free (PaStacks *stacks);

/* NAME and FILE may be any bytes, and FILE empty. LINE is that of the definition, or 0. */
PaFunction *pa_stacks_ensure_function (PaStacks *stacks, PaSpan name, PaSpan file, gint64 line);
/* The node under which a thread's stacks go. */
PaNode *pa_stacks_add_thread (PaStacks *stacks, PaSpan name);
/* The node of FUNCTION beneath CALLER, which calls it in LINE, or 0, for a stack of this COST. */
PaNode *pa_stacks_call (PaStacks *stacks, PaNode *caller, PaFunction *function, gint64 line,
                        double cost);
/* Adds COST to the own cost of NODE, and to that of LINE in its function unless that is 0. */
void pa_stacks_charge (PaStacks *stacks, PaNode *node, gint64 line, double cost);

/* Fails where there is no cost at all, or beyond the limits. NAME is the input's. */
gboolean pa_stacks_print (PaStacks *stacks, const char *name, GString *out, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaStacks, pa_stacks_free)
