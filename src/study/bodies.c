/* Copies definitions, and joins them at their calls. */
#include "study/bodies.h"

#include "source/locals.h"
#include "source/lookup.h"
#include "source/loop.h"
#include "study/inlining.h"

/* Rules compare the pieces of a body with each other, and its loops most of all, so its size is
 * bounded. */
enum { DEEPEST_INLINING = 6, MOST_NODES_A_BODY = 80000, NODES_A_LOOP = 400 };

typedef struct {
  PaArena *arena;
  GHashTable *bodies;    /* from a function to its body, or to NULL */
  GHashTable *functions; /* the reverse */
} Bodies;

static gpointer
new_bodies (PaStudy *study G_GNUC_UNUSED)
{
  Bodies *bodies = g_new (Bodies, 1);
  *bodies =
      (Bodies){ pa_arena_new (), g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
  return bodies;
}

static void
free_bodies (gpointer data)
{
  Bodies *bodies = data;
  g_hash_table_unref (bodies->bodies);
  g_hash_table_unref (bodies->functions);
  pa_arena_free (bodies->arena);
  g_free (bodies);
}

static Bodies *
get_bodies (PaStudy *study)
{
  static const PaDerivation bodies = { new_bodies, free_bodies };
  return pa_study_derive (study, &bodies);
}

/* The copy keeps the original's parent, through which names are looked up. A lambda becomes a
 * function without a name. */
static PaCode *
copy_definition (PaArena *arena, const PaCode *definition, guint *n_nodes)
{
  PaCode *root = pa_arena_dup (arena, definition, sizeof *definition);
  root->next = NULL;
  root->kind = "function_definition";
  for (const PaCode *code = root; code; code = pa_code_step_own (code, root)) {
    *n_nodes += pa_code_is_loop (code) ? NODES_A_LOOP : 0;
    for (const PaCode **link = &((PaCode *)code)->children; *link; (*n_nodes)++) {
      PaCode *child = pa_arena_dup (arena, *link, sizeof *child);
      child->parent = code;
      *link = child;
      link = &child->next;
    }
  }
  pa_code_bind_locals (root);
  return root;
}

static gboolean
is_too_deep (const PaCode *call, const PaCode *callee)
{
  guint depth = 0;
  for (const PaCode *outer = pa_code_get_function (call); outer;
       outer = pa_code_get_function (outer->called_at)) {
    if (outer->text.start == callee->text.start || ++depth > DEEPEST_INLINING)
      return TRUE;
  }
  return FALSE;
}

static gboolean
may_hold (PaStudy *study, const PaLocated *host, const PaCode *callee, GHashTable *answers)
{
  gpointer answer = NULL;
  if (!g_hash_table_lookup_extended (answers, callee, NULL, &answer))
    g_hash_table_insert (answers, (gpointer)callee,
                         answer = GINT_TO_POINTER (pa_study_may_hold (study, host, callee)));
  return answer != NULL;
}

/* The nearest callees come first, in case there is no room for all. */
static const PaCode *
make_body (PaStudy *study, const PaLocated *host)
{
  PaArena *arena = get_bodies (study)->arena;
  g_autoptr (GHashTable) answers = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();
  guint n_nodes = 0;
  g_ptr_array_add (copies, copy_definition (arena, host->definitions->pdata[0], &n_nodes));
  if (n_nodes > MOST_NODES_A_BODY)
    return NULL;
  for (guint i = 0; i < copies->len; i++) {
    for (const PaCode *code = copies->pdata[i]; code && n_nodes < MOST_NODES_A_BODY;
         code = pa_code_step_own (code, copies->pdata[i])) {
      const PaCode *callee = pa_lookup_callee (pa_study_get_index (study), code);
      if (!callee || is_too_deep (code, callee) || !may_hold (study, host, callee, answers))
        continue;
      PaCode *copy = copy_definition (arena, callee, &n_nodes);
      if (n_nodes > MOST_NODES_A_BODY)
        break;
      copy->called_at = code;
      ((PaCode *)code)->inlined = copy;
      g_ptr_array_add (copies, copy);
    }
  }
  return copies->pdata[0];
}

const PaCode *
pa_study_get_body (PaStudy *study, const PaFunction *function)
{
  const PaLocated *located = pa_study_locate (study, function);
  if (!located || located->search != PA_SEARCH_FOUND
      || pa_study_get_defined (study, located->definitions->pdata[0]) != function)
    return NULL;
  const Bodies *bodies = get_bodies (study);
  gpointer body = NULL;
  if (!g_hash_table_lookup_extended (bodies->bodies, function, NULL, &body)) {
    g_hash_table_insert (bodies->bodies, (gpointer)function,
                         body = (gpointer)make_body (study, located));
    if (body)
      g_hash_table_insert (bodies->functions, body, (gpointer)function);
  }
  return body;
}

const PaFunction *
pa_study_get_host (PaStudy *study, const PaCode *code)
{
  const PaCode *top = pa_code_get_outermost (code);
  const PaFunction *function = g_hash_table_lookup (get_bodies (study)->functions, top);
  return function ? function : pa_study_get_defined (study, top);
}
