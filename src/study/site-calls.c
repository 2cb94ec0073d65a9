/* Finds each row's call by its line, or else by its callee's name. */
#include "study/site-calls.h"

#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/use.h"
#include "study/bodies.h"

enum { MOST_TAIL_CALLS = 3 };

static gboolean
is_call_of (const PaCode *code, const PaFunction *callee)
{
  if (pa_code_is (code, "new_expression"))
    return g_str_has_prefix (callee->name, "operator new");
  return pa_code_names (code, callee);
}

/* A function that ends in a call can be missing from the stack. */
static gboolean
leads_to (const PaIndex *index, const PaCode *call, const PaFunction *callee, guint depth)
{
  if (is_call_of (call, callee))
    return TRUE;
  const PaCode *body = depth < MOST_TAIL_CALLS ? pa_lookup_callee (index, call) : NULL;
  for (const PaCode *code = body; code; code = pa_code_step_own (code, body)) {
    if (pa_code_is (code, "call_expression") && pa_code_is (code->parent, "return_statement")
        && leads_to (index, code, callee, depth + 1))
      return TRUE;
  }
  return FALSE;
}

/* The allocator itself has no row. */
static gboolean
may_be_call (const PaIndex *index, const PaCode *code, const PaFunction *callee)
{
  if (!pa_code_is_any (code, "call_expression new_expression"))
    return FALSE;
  return callee ? leads_to (index, code, callee, 0) : !pa_lookup_callee (index, code);
}

static gboolean
gives_pointer (const PaIndex *index, const PaCode *call)
{
  const PaOwnership ownership = { index, "" };
  const PaCode *taker = pa_use_find_taker (&ownership, call);
  const PaCode *receiver = pa_code_is (taker, "return_statement")
                               ? pa_code_get_name (pa_code_get_function (call))
                               : pa_code_get_receiver (taker);
  return receiver && pa_use_can_leak (index, pa_lookup_declared (index, receiver));
}

/* The first call at the row's line that fits. Without a line, the only one that does. */
static const PaCode *
find_call (const PaIndex *index, const PaCode *body, const PaNode *row)
{
  guint line = row->call_site && !body->file->is_pasted ? row->call_site->line : 0;
  const PaFunction *callee = row->parent->function;
  const PaCode *found = NULL;
  for (const PaCode *code = body; code; code = pa_code_step_own (code, body)) {
    if (!may_be_call (index, code, callee) || (!line && !callee && !gives_pointer (index, code)))
      continue;
    if (code->line <= line && line <= pa_code_get_last_line (code))
      return code;
    if (!line && found)
      return NULL;
    found = line ? NULL : code;
  }
  return found;
}

static const PaNode *
find_largest_caller (const PaNode *row)
{
  const PaNode *largest = NULL;
  for (const PaNode *caller = row->children; caller; caller = caller->next) {
    if (caller->function && (!largest || caller->inclusive > largest->inclusive))
      largest = caller;
  }
  return largest;
}

/* The rows of the site's largest stack, from the allocator outwards. */
static GQueue
list_stack (const PaSite *site)
{
  GQueue stack = G_QUEUE_INIT;
  const PaNode *largest = NULL;
  for (guint i = 0; i < site->n_rows; i++) {
    if (!largest || site->rows[i]->inclusive > largest->inclusive)
      largest = site->rows[i];
  }
  for (const PaNode *row = largest; row && row->function; row = row->parent)
    g_queue_push_head (&stack, (gpointer)row);
  for (const PaNode *row = largest; row && (row = find_largest_caller (row));)
    g_queue_push_tail (&stack, (gpointer)row);
  return stack;
}

GPtrArray *
pa_site_dup_calls (PaStudy *study, const PaSite *site)
{
  g_auto (GQueue) stack = list_stack (site);
  GPtrArray *calls = g_ptr_array_new ();
  for (const GList *link = stack.head; link; link = link->next) {
    const PaNode *row = link->data;
    const PaCode *body = pa_study_get_body (study, row->function);
    const PaCode *code = body ? find_call (pa_study_get_index (study), body, row) : NULL;
    if (code)
      g_ptr_array_add (calls, (gpointer)code);
    else if (calls->len > 0)
      break;
  }
  return calls;
}
