/* Makes arcs of pprof's entries. A call is printed twice, unless one of its ends has no entry. */
#include "formats/pprof/pprof-calls.h"

typedef struct {
  PaFunction *function;
  const PaSourcePosition *position;
} End;

typedef struct {
  End caller;
  End callee;
  gboolean names_caller;
  double cost;
  PaPlace place;
} Link;

struct PaPprofCalls {
  PaProfile *profile;
  GArray *links;
  guint first_link; /* of the entry being read */
  End entry;        /* once its row has come */
};

gboolean
pa_pprof_parse_call (PaSpan text, PaPprofCall *call)
{
  if (!pa_span_take_amount (&text, FALSE, &call->cost) || !pa_span_take_share (&text, &call->share)
      || !pa_span_is (pa_span_take_token (&text), "|"))
    return FALSE;
  call->frame = pa_pprof_parse_frame (text);
  return !pa_span_is_empty (call->frame.name);
}

gboolean
pa_pprof_is_rule (PaSpan text)
{
  return pa_span_has_prefix (text, "--") && pa_span_find (text, "--+--");
}

PaPprofCalls *
pa_pprof_calls_new (PaProfile *profile)
{
  PaPprofCalls *calls = g_new0 (PaPprofCalls, 1);
  calls->profile = profile;
  calls->links = g_array_new (FALSE, FALSE, sizeof (Link));
  return calls;
}

void
pa_pprof_calls_free (PaPprofCalls *calls)
{
  g_array_unref (calls->links);
  g_free (calls);
}

static End
read_end (PaProfile *profile, const PaPprofFrame *frame)
{
  return (End){ pa_pprof_ensure_function (profile, frame),
                pa_profile_parse_position (profile, frame->source) };
}

void
pa_pprof_calls_add (PaPprofCalls *calls, const PaPprofCall *call, PaPlace place)
{
  Link link = { .names_caller = !calls->entry.function, .cost = call->cost.value, .place = place };
  End named = read_end (calls->profile, &call->frame);
  link.caller = link.names_caller ? named : calls->entry;
  link.callee = link.names_caller ? calls->entry : named;
  g_array_append_val (calls->links, link);
}

/* Without the rule above it, a row may as well follow the last entry's callees as its own callers,
 * so those lines are dropped. */
void
pa_pprof_calls_add_row (PaPprofCalls *calls, const PaPprofFrame *frame)
{
  if (calls->entry.function)
    g_array_set_size (calls->links, calls->first_link);
  calls->entry = read_end (calls->profile, frame);
  for (; calls->first_link < calls->links->len; calls->first_link++)
    g_array_index (calls->links, Link, calls->first_link).callee = calls->entry;
}

void
pa_pprof_calls_end_entry (PaPprofCalls *calls)
{
  calls->first_link = calls->links->len;
  calls->entry = (End){ 0 };
}

/* A function without a row costs at least what one of its calls does. */
static void
note_end (PaFunction *function, const Link *link)
{
  if (!pa_is_known (function->self) && !(link->cost <= function->inclusive)) {
    function->inclusive = link->cost;
    function->place = link->place;
  }
}

static void
apply_link (PaProfile *profile, const Link *link)
{
  PaArc *arc = pa_profile_ensure_arc (profile, link->caller.function, link->callee.function);
  PaPlace *place = link->names_caller ? &arc->caller_place : &arc->callee_place;
  *place = MIN (*place, link->place);
  if (link->names_caller || arc->caller_place == PA_NOWHERE)
    pa_accumulate (&arc->cost, arc->caller == arc->callee ? 0 : link->cost);
  pa_arc_offer_call_site (arc, link->caller.position, link->cost);
  note_end (arc->caller, link);
  note_end (arc->callee, link);
  profile->flags |= PA_PROFILE_CALL_GRAPH;
}

static void
apply_links (const PaPprofCalls *calls, gboolean of_callers)
{
  for (guint i = 0; i < calls->links->len; i++) {
    const Link *link = &g_array_index (calls->links, Link, i);
    if (link->callee.function && link->names_caller == of_callers)
      apply_link (calls->profile, link);
  }
}

void
pa_pprof_calls_apply (PaPprofCalls *calls)
{
  apply_links (calls, TRUE);
  apply_links (calls, FALSE);
  /* With -lines, an arc adds up the calls of several rows, and can outweigh each of them. */
  for (guint i = 0; i < calls->profile->arcs->len; i++) {
    const PaArc *arc = g_ptr_array_index (calls->profile->arcs, i);
    double cost = fmin (arc->cost, calls->profile->total);
    arc->callee->inclusive = fmax (arc->callee->inclusive, cost);
    arc->caller->inclusive = fmax (arc->caller->inclusive, cost);
  }
}
