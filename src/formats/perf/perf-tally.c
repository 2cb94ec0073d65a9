/* Builds a call tree from samples. Until it is finished, costs are sums of periods. */
#include "formats/perf/perf-tally.h"

#include "formats/perf/perf-event.h"
#include "formats/perf/perf-symbol.h"
#include "model/tree.h"

struct PaPerfTally {
  PaProfile *profile;
  GHashTable *threads;  /* by the interned id */
  GHashTable *unknowns; /* the function "[unknown]" of each interned object */
  gboolean has_frames;
  gboolean has_periods;
  GArray *stack; /* of the open sample, as are the next two */
  double weight;
  PaPlace place;
};

PaPerfTally *
pa_perf_tally_new (PaProfile *profile)
{
  PaPerfTally *tally = g_new0 (PaPerfTally, 1);
  tally->profile = profile;
  tally->threads = g_hash_table_new (NULL, NULL);
  tally->unknowns = g_hash_table_new (NULL, NULL);
  tally->stack = g_array_new (FALSE, FALSE, sizeof (PaPathStep));
  profile->total = 0;
  return tally;
}

void
pa_perf_tally_free (PaPerfTally *tally)
{
  pa_profile_free (tally->profile);
  g_hash_table_unref (tally->threads);
  g_hash_table_unref (tally->unknowns);
  g_array_unref (tally->stack);
  g_free (tally);
}

PaProfile *
pa_perf_tally_get_profile (const PaPerfTally *tally)
{
  return tally->profile;
}

static void
add_to_thread (PaPerfTally *tally, const PaPerfSample *sample)
{
  if (pa_span_is_empty (sample->thread))
    return;
  const char *key = pa_profile_intern (tally->profile, sample->thread);
  PaThread *thread = g_hash_table_lookup (tally->threads, key);
  if (!thread) {
    g_autofree char *command = pa_span_dup (sample->command);
    g_autofree char *name = g_strjoin (" ", command, key, NULL);
    thread = pa_profile_add_thread (tally->profile, pa_span_strip (pa_span (name)), tally->place);
    g_hash_table_insert (tally->threads, (gpointer)key, thread);
  }
  pa_accumulate (&thread->cost, tally->weight);
}

void
pa_perf_tally_open (PaPerfTally *tally, const PaPerfSample *sample, PaPlace place)
{
  double period = 1;
  tally->has_periods |= pa_span_to_number (sample->period, PA_NUMBER_INTEGER, &period);
  tally->weight = MAX (period, 1);
  tally->place = place;
  pa_perf_note_command (tally->profile, sample->command, tally->profile->total == 0);
  add_to_thread (tally, sample);
}

static PaFunction *
ensure_unknown (PaPerfTally *tally, PaSpan object)
{
  const char *key = pa_profile_intern (tally->profile, object);
  PaFunction *function = g_hash_table_lookup (tally->unknowns, key);
  if (!function) {
    function = pa_profile_add_function (tally->profile, pa_span ("[unknown]"));
    g_hash_table_insert (tally->unknowns, (gpointer)key, function);
  }
  return function;
}

void
pa_perf_tally_add_frame (PaPerfTally *tally, const PaPerfFrame *parsed, PaPlace place)
{
  PaFunction *function = pa_span_is (parsed->name, "[unknown]")
                             ? ensure_unknown (tally, parsed->object)
                             : pa_profile_ensure_function (tally->profile, parsed->name);
  pa_perf_set_object (tally->profile, function, parsed->object);
  if (parsed->is_inlined)
    function->flags |= PA_FUNCTION_INLINED;
  /* A module has a name of its own, but lies in the kernel's half of the addresses. */
  if (pa_span_length (parsed->address) == 16 && pa_span_has_prefix (parsed->address, "ffff")
      && !(function->flags & PA_FUNCTION_UNRESOLVED))
    function->flags |= PA_FUNCTION_KERNEL;
  PaPathStep frame = { function, NULL, place };
  g_array_append_val (tally->stack, frame);
  tally->has_frames = TRUE;
}

void
pa_perf_tally_add_source (PaPerfTally *tally, PaSpan source)
{
  if (tally->stack->len == 0)
    return;
  PaPathStep *frame = &g_array_index (tally->stack, PaPathStep, tally->stack->len - 1);
  frame->position = pa_profile_parse_position (tally->profile, source);
  if (!frame->function->file)
    pa_function_set_position (frame->function, frame->position);
}

void
pa_perf_tally_close (PaPerfTally *tally)
{
  if (tally->stack->len == 0) {
    PaPathStep frame = { ensure_unknown (tally, pa_span ("[unknown]")), NULL, tally->place };
    g_array_append_val (tally->stack, frame);
  }
  PaNode *leaf = pa_profile_ensure_path (tally->profile, tally->stack, tally->weight);
  /* A node with a self cost is cited where it is the leaf. */
  if (leaf->self == 0)
    leaf->place = g_array_index (tally->stack, PaPathStep, 0).place;
  leaf->self += tally->weight;
  tally->profile->n_rows += tally->stack->len + 1;
  tally->profile->total++;
  g_array_set_size (tally->stack, 0);
}

static void
turn_periods_into_samples (PaProfile *profile, double periods)
{
  for (PaWalk walk = pa_walk_start (profile->root); walk.node; pa_walk_step (&walk)) {
    if (!walk.leaving) {
      walk.node->self = walk.node->self * profile->total / periods;
      walk.node->inclusive = walk.node->inclusive * profile->total / periods;
    }
  }
  for (guint i = 0; i < profile->threads->len; i++) {
    PaThread *thread = g_ptr_array_index (profile->threads, i);
    thread->cost = thread->cost * profile->total / periods;
  }
}

static void
drop_tree (PaProfile *profile)
{
  profile->root = NULL;
  for (guint i = 0; i < profile->functions->len; i++)
    ((PaFunction *)g_ptr_array_index (profile->functions, i))->inclusive = PA_UNKNOWN;
}

PaProfile *
pa_perf_tally_finish (PaPerfTally *tally, gboolean has_stacks)
{
  if (!tally->has_frames)
    return NULL;
  PaProfile *profile = g_steal_pointer (&tally->profile);
  pa_node_sum_inclusive (profile->root);
  if (tally->has_periods)
    pa_perf_set_event_count (profile, profile->root->inclusive);
  turn_periods_into_samples (profile, profile->root->inclusive);
  pa_profile_sum_tree (profile);
  if (has_stacks)
    profile->flags |= PA_PROFILE_STACKS | PA_PROFILE_CALL_GRAPH;
  else
    drop_tree (profile);
  return profile;
}
