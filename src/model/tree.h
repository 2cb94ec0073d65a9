/* Call trees. They can be hundreds of thousands of frames deep, so nothing here recurses. */
#pragma once

#include "model/profile.h"

struct PaNode {
  PaFunction *function; /* NULL for a root, a process, a thread or a threshold row */
  PaNode *parent;
  PaNode *children; /* a list through next, the last added first */
  PaNode *next;
  double inclusive; /* both start at 0 */
  double self;
  PaPlace place;
  /* The call that links it to its parent, in whichever of the two is the caller. */
  const PaSourcePosition *call_site;
};

/* The profile's root, made on first use. */
PaNode *pa_profile_ensure_root (PaProfile *profile);
/* A new node; PARENT is NULL for the root of a snapshot's tree. */
PaNode *pa_profile_add_node (PaProfile *profile, PaNode *parent, PaFunction *function,
                             PaPlace place);
/* The child that an earlier call made for this function, else a new one: equal stacks add up. */
PaNode *pa_profile_ensure_node (PaProfile *profile, PaNode *parent, PaFunction *function,
                                PaPlace place);

/* Gives NODE the SITE of one more stack, of this COST. In the end it has the site that has most of
 * the cost, if there is one. Until the tree is summed, inclusive holds that site's lead. */
void pa_node_vote_call_site (PaNode *node, const PaSourcePosition *site, double cost);

typedef struct {
  PaFunction *function;
  const PaSourcePosition *position; /* within it, or NULL */
  PaPlace place;
} PaPathStep;

/* The node of a stack of PaPathStep, innermost first. Its COST is only a vote on the call sites. */
PaNode *pa_profile_ensure_path (PaProfile *profile, const GArray *stack, double cost);

/* Sets each node's inclusive cost from the self costs at and below it. */
void pa_node_sum_inclusive (PaNode *root);

/* Derives from the tree under the profile's root each function's self and inclusive cost, and the
 * arcs, counting a function once a stack. A function without a row gets its costliest node's. */
void pa_profile_sum_tree (PaProfile *profile);

/* Visits each node twice, entering before its children and leaving after them:
 *   for (PaWalk walk = pa_walk_start (root); walk.node; pa_walk_step (&walk))
 * Set leaving on a node just entered to skip its children and its own leaving. */
typedef struct {
  PaNode *root;
  PaNode *node;
  gboolean leaving;
} PaWalk;

static inline PaWalk
pa_walk_start (PaNode *root)
{
  return (PaWalk){ root, root, FALSE };
}

static inline void
pa_walk_step (PaWalk *walk)
{
  PaNode *node = walk->node;
  if (!walk->leaving) {
    /* Siblings lie far apart. */
    __builtin_prefetch (node->next);
    walk->leaving = !node->children;
    walk->node = node->children ? node->children : node;
  } else if (node == walk->root) {
    walk->node = NULL;
  } else {
    walk->leaving = !node->next;
    walk->node = node->next ? node->next : node->parent;
  }
}
