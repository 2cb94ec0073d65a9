/* The exercise of drawing a part of the call graph from its entries. */
#include "base/i18n.h"
#include "teach/quiz-topics.h"

enum { LEAST_NODES = 3, MOST_ARROWS = 8 };

/* Whether the caller's entry has a row for it. */
static gboolean
is_shown (const PaArc *arc)
{
  return arc->caller != arc->callee && arc->count > 0 && arc->callee_place != PA_NOWHERE
         && arc->caller->entry_place != PA_NOWHERE;
}

/* A function that calls one of NODES or is called by one, and is not among them; or NULL. */
static const PaFunction *
find_neighbour (const PaQuizDraft *draft, GPtrArray *nodes)
{
  for (guint i = 0; i < draft->shuffled->len; i++) {
    PaFunction *function = draft->shuffled->pdata[i];
    for (guint j = 0; j < nodes->len && !g_ptr_array_find (nodes, function, NULL); j++) {
      const PaArc *in = pa_function_find_arc (function, nodes->pdata[j]);
      const PaArc *out = pa_function_find_arc (nodes->pdata[j], function);
      if ((in && is_shown (in)) || (out && is_shown (out)))
        return function;
    }
  }
  return NULL;
}

/* The arcs among NODES; NULL where a student could not see them all. */
static GPtrArray *
collect_arcs (const GPtrArray *nodes)
{
  g_autoptr (GPtrArray) arcs = g_ptr_array_new ();
  for (guint from = 0; from < nodes->len; from++) {
    for (guint to = 0; to < nodes->len; to++) {
      PaArc *arc = pa_function_find_arc (nodes->pdata[from], nodes->pdata[to]);
      if (arc && from != to && !is_shown (arc))
        return NULL;
      if (arc && from != to)
        g_ptr_array_add (arcs, arc);
    }
  }
  return arcs->len <= MOST_ARROWS ? g_steal_pointer (&arcs) : NULL;
}

static void
add_arrow (PaQuizDraft *draft, PaExercise *exercise, GPtrArray *nodes, const PaArc *arc)
{
  guint from = 0, to = 0;
  g_ptr_array_find (nodes, arc->caller, &from);
  g_ptr_array_find (nodes, arc->callee, &to);
  exercise->arrows |= pa_arrow (from, to);
  pa_quiz_give (draft, exercise, arc->caller->entry_place);
  pa_quiz_give (draft, exercise, arc->callee_place);
  pa_lesson_cite (exercise->proof, draft->profile, arc->caller->entry_place, PA_CELL_NONE, NULL);
  pa_lesson_cite (exercise->proof, draft->profile, arc->callee_place, PA_CELL_NAME, NULL);
  /* Translators: two functions. */
  pa_exercise_explain (exercise,
                       g_strdup_printf (_ ("%s calls %s."), pa_lesson_name (arc->caller).text,
                                        pa_lesson_name (arc->callee).text));
}

static gboolean
ask_drawing (PaQuizDraft *draft, const PaFunction *function)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  for (; function && nodes->len < PA_MOST_NODES; function = find_neighbour (draft, nodes))
    g_ptr_array_add (nodes, (gpointer)function);
  pa_quiz_shuffle (nodes, draft->random);
  g_autoptr (GPtrArray) arcs = nodes->len >= LEAST_NODES ? collect_arcs (nodes) : NULL;
  if (!arcs)
    return FALSE;

  PaExercise *exercise =
      pa_quiz_add (draft, N_ ("Drawing the call graph"),
                   g_strdup (_ ("Draw the call graph of these functions, with an arrow from each "
                                "caller to each function that it calls.")));
  for (guint i = 0; i < nodes->len; i++)
    g_ptr_array_add (exercise->nodes, g_strdup (pa_lesson_name (nodes->pdata[i]).text));
  pa_exercise_explain (exercise, g_strdup (_ ("An entry's own row starts with its index, and the "
                                              "rows below it are its callees.")));
  for (guint i = 0; i < arcs->len; i++)
    add_arrow (draft, exercise, nodes, arcs->pdata[i]);
  return TRUE;
}

void
pa_quiz_ask_for_drawing (PaQuizDraft *draft)
{
  if (pa_profile_is (draft->profile, PA_TRAIT_ENTRIES)
      && !(pa_study_get_voided (draft->study) & PA_TRUST_CALLERS))
    pa_quiz_ask_once (draft, ask_drawing);
}
