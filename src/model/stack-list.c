/* All stacks start at the root, and each node deals its own out to its children. */
#include "model/stack-list.h"

#include "model/tree.h"

typedef struct Stack {
  double cost;
  PaPlace place;
  guint at; /* the first frame that has no node yet */
  guint end;
  struct Stack *next; /* through the same node */
} Stack;

struct PaStackList {
  GArray *stacks;
  GArray *functions;    /* of guint: each frame's, by its index */
  GPtrArray *positions; /* each frame's, up to the last that has one */
};

/* A node, and the stacks through it in input order. */
typedef struct {
  PaNode *node;
  Stack *first;
  Stack *last;
  double greatest_cost;
} Pile;

typedef struct {
  const PaStackList *list;
  PaProfile *profile;
  Pile *piles; /* that are still to be dealt out; a stack is in at most one */
  guint n_piles;
  guint *latest_pile; /* by function; it may since have become another's */
} Dealer;

PaStackList *
pa_stack_list_new (void)
{
  PaStackList *list = g_new (PaStackList, 1);
  *list = (PaStackList){ g_array_new (FALSE, FALSE, sizeof (Stack)),
                         g_array_new (FALSE, FALSE, sizeof (guint)), g_ptr_array_new () };
  return list;
}

void
pa_stack_list_free (PaStackList *list)
{
  g_array_unref (list->stacks);
  g_array_unref (list->functions);
  g_ptr_array_unref (list->positions);
  g_free (list);
}

void
pa_stack_list_add_frame (PaStackList *list, const PaFunction *function,
                         const PaSourcePosition *position)
{
  if (position) {
    g_ptr_array_set_size (list->positions, (gint)list->functions->len);
    g_ptr_array_add (list->positions, (gpointer)position);
  }
  g_array_append_val (list->functions, function->index);
}

void
pa_stack_list_end_stack (PaStackList *list, double cost, PaPlace place)
{
  guint count = list->stacks->len;
  guint start = count > 0 ? g_array_index (list->stacks, Stack, count - 1).end : 0;
  Stack stack = { cost, place, start, list->functions->len, NULL };
  g_array_append_val (list->stacks, stack);
}

/* The pile of PARENT's child for the stack's next frame. */
static Pile *
ensure_pile (Dealer *dealer, PaNode *parent, const Stack *stack)
{
  guint index = g_array_index (dealer->list->functions, guint, stack->at);
  PaFunction *function = dealer->profile->functions->pdata[index];
  guint *latest = &dealer->latest_pile[index];
  const PaNode *node = *latest < dealer->n_piles ? dealer->piles[*latest].node : NULL;
  if (!node || node->parent != parent || node->function != function) {
    *latest = dealer->n_piles++;
    dealer->piles[*latest] =
        (Pile){ .node = pa_profile_add_node (dealer->profile, parent, function, stack->place) };
  }
  return &dealer->piles[*latest];
}

static void
deal (Dealer *dealer, PaNode *parent, Stack *stack)
{
  parent->inclusive += stack->cost;
  if (stack->at == stack->end) {
    parent->self += stack->cost;
    return;
  }
  Pile *pile = ensure_pile (dealer, parent, stack);
  if (stack->cost > pile->greatest_cost) {
    const GPtrArray *positions = dealer->list->positions;
    gboolean has_site = parent->function && stack->at <= positions->len;
    pile->greatest_cost = stack->cost;
    pile->node->place = stack->place;
    pile->node->call_site = has_site ? positions->pdata[stack->at - 1] : NULL;
  }
  stack->at++;
  stack->next = NULL;
  *(pile->last ? &pile->last->next : &pile->first) = stack;
  pile->last = stack;
}

void
pa_stack_list_build_tree (PaStackList *list, PaProfile *profile)
{
  g_autofree Pile *piles = g_new (Pile, list->stacks->len + 1);
  g_autofree guint *latest_pile = g_new0 (guint, profile->functions->len + 1);
  Dealer dealer = { list, profile, piles, 0, latest_pile };
  PaNode *root = pa_profile_ensure_root (profile);
  for (guint i = 0; i < list->stacks->len; i++)
    deal (&dealer, root, &g_array_index (list->stacks, Stack, i));
  while (dealer.n_piles > 0) {
    Pile pile = piles[--dealer.n_piles];
    for (Stack *stack = pile.first, *next; stack; stack = next) {
      next = stack->next;
      deal (&dealer, pile.node, stack);
    }
  }
}
