/* Cuts a condition at each "and". Most rules fail at their first part, and the others, with all the
 * names that they use, are then never compiled. */
#include "rules/guard.h"

#include "rules/expr-token.h"

PaGuard *
pa_guard_new (PaScope *scope, const PaElement *element, PaVariable *visible)
{
  const char *text = pa_element_get (element, "when");
  if (!text)
    return NULL;
  PaGuard *guard = pa_arena_new0 (scope->arena, PaGuard);
  *guard = (PaGuard){ NULL, pa_spot_value (element, "when"), pa_span (text), visible, NULL };
  return guard;
}

/* "or" and "if" bind less tightly than "and", so a text with either of them stays whole. */
static void
cut_after_first_part (PaGuard *guard, PaArena *arena)
{
  const char *joint = pa_token_find_outermost (guard->text, "and");
  if (!joint || pa_token_find_outermost (guard->text, "or")
      || pa_token_find_outermost (guard->text, "if"))
    return;
  PaGuard *rest = pa_arena_dup (arena, guard, sizeof *guard);
  rest->text.start = joint + strlen ("and");
  rest->spot.offset += rest->text.start - guard->text.start;
  guard->text.end = joint;
  guard->next = rest;
}

/* Where GUARD is just a name that is yet to be compiled, makes it that name's definition. */
static gboolean
open_name (PaGuard *guard, PaScope *scope)
{
  PaToken name = pa_token_read (guard->text);
  if (pa_token_read ((PaSpan){ name.text.end, guard->text.end }).kind != PA_TOKEN_END)
    return FALSE;
  scope->last = guard->visible;
  const PaVariable *variable = pa_scope_find (scope, name.text);
  if (!variable || !variable->pending)
    return FALSE;
  guard->spot = pa_spot_value (variable->pending, NULL);
  guard->text = pa_span (variable->pending->text);
  guard->visible = variable->previous;
  return TRUE;
}

void
pa_guard_compile (PaGuard *guard, PaScope *scope, PaGuardDepth depth)
{
  if (depth >= PA_GUARD_BY_PARTS)
    cut_after_first_part (guard, scope->arena);
  while (depth == PA_GUARD_THROUGH_NAMES && open_name (guard, scope))
    cut_after_first_part (guard, scope->arena);
  scope->last = guard->visible;
  guard->expr = pa_expr_parse_condition (scope, guard->spot, guard->text);
}
