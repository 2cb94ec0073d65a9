/* Finds the items for which a rule's conditions hold. Only those with most at stake are worded. */
#include "advice/engine.h"

#include "advice/superseding.h"
#include "advice/wording.h"
#include "base/progress.h"
#include "rules/statement.h"
#include "study/group.h"
#include "study/run.h"

typedef struct {
  PaValue item;
  int in_case;
  double stake;
} Match;

static void
bind_item (const PaProgram *program, PaFrame *frame, PaValue item)
{
  frame->item++;
  if (program->item)
    frame->slots[program->item->slot].value = item;
}

static int
find_case (const PaProgram *program, PaFrame *frame)
{
  if (!pa_expr_holds (program->when, frame))
    return -1;
  for (guint i = 0; i < program->cases->len; i++) {
    const PaCase *candidate = &g_array_index (program->cases, PaCase, i);
    if (!(candidate->rests_on & pa_study_get_voided (frame->study))
        && pa_expr_holds (candidate->when, frame))
      return (int)i;
  }
  return -1;
}

/* An earlier case is the stronger evidence where the stakes are equal. */
static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Match *left = a;
  const Match *right = b;
  if (left->stake != right->stake)
    return left->stake > right->stake ? -1 : 1;
  return left->in_case - right->in_case;
}

static GArray *
find_matches (const PaProgram *program, PaFrame *frame)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (Match));
  PaValue items = program->items ? pa_expr_evaluate (program->items, frame) : pa_value_unknown ();
  guint count = program->items ? pa_value_get_length (items) : 1;
  for (guint i = 0; i < count; i++) {
    Match match = { .item = pa_value_visit_item (items, i) };
    bind_item (program, frame, match.item);
    match.in_case = find_case (program, frame);
    if (match.in_case >= 0) {
      match.stake =
          program->stake ? pa_or_zero (pa_variable_evaluate (program->stake, frame).number) : 0;
      g_array_append_val (matches, match);
    }
  }
  g_array_sort (matches, compare_matches);
  return matches;
}

static gboolean
repeats_subject (const GPtrArray *findings, guint first, const PaFinding *finding)
{
  for (guint i = first; i < findings->len && finding->subject; i++) {
    const PaFinding *other = g_ptr_array_index (findings, i);
    /* One piece of code can be inlined into several functions. */
    gboolean is_same_code =
        other->code && finding->code && other->code->text.start == finding->code->text.start;
    if (other->subject == finding->subject || is_same_code)
      return TRUE;
  }
  return FALSE;
}

static PaFrame
make_frame (const PaRule *rule, const PaProgram *program, PaValue runs, PaStudy *study,
            PaArena *scratch)
{
  PaFrame frame = { study, scratch,
                    pa_arena_alloc (scratch, program->scope->n_slots * sizeof (PaSlot)), 1, NULL };
  frame.slots[program->profile->slot].value = pa_value_object (study, pa_study_get_profile (study));
  if (program->runs)
    frame.slots[program->runs->slot].value = runs;
  for (guint i = 0; i < program->parameters->len; i++) {
    const PaVariable *variable = g_ptr_array_index (program->parameters, i);
    frame.slots[variable->slot].value =
        pa_value_number (g_array_index (rule->parameters, PaParameter, i).number);
  }
  return frame;
}

static gboolean
prepare_wording (const PaProgram *program, PaFrame *frame)
{
  gsize used = program->scope->n_slots * sizeof (PaSlot);
  if (!pa_statements_compile (program))
    return FALSE;
  PaSlot *slots = pa_arena_alloc (frame->scratch, program->scope->n_slots * sizeof (PaSlot));
  frame->slots = memcpy (slots, frame->slots, used);
  return TRUE;
}

static void
run_rule (const PaRule *rule, const PaProgram *program, PaValue runs, PaStudy *study,
          GPtrArray *findings)
{
  g_autoptr (PaArena) scratch = pa_arena_new ();
  PaFrame frame = make_frame (rule, program, runs, study, scratch);
  g_autoptr (GArray) matches = find_matches (program, &frame);
  if (matches->len == 0 || !prepare_wording (program, &frame))
    return;

  guint first = findings->len;
  for (guint i = 0; i < matches->len && findings->len - first < program->limit; i++) {
    const Match *match = &g_array_index (matches, Match, i);
    bind_item (program, &frame, match->item);
    g_autoptr (PaFinding) finding = pa_finding_word (rule, program, match->in_case, &frame);
    if (finding && !repeats_subject (findings, first, finding)) {
      pa_study_void (study, finding->voids);
      g_ptr_array_add (findings, g_steal_pointer (&finding));
    }
  }
}

typedef enum { VOIDS_TIME, VOIDS_OTHER, VOIDS_NOTHING, N_ROUNDS } Round;

static Round
get_round (const PaProgram *program)
{
  if (program->voids & PA_TRUST_TIME)
    return VOIDS_TIME;
  return program->voids ? VOIDS_OTHER : VOIDS_NOTHING;
}

void
pa_engine_run_several (const PaRuleSet *rules, PaTarget target, PaValue runs, PaStudy *study,
                       GPtrArray *findings)
{
  const GPtrArray *all = pa_rule_set_get_rules (rules);
  guint first = findings->len;
  for (Round round = 0; round < N_ROUNDS; round++) {
    pa_progress_report (PA_STEP_JUDGING, 0);
    for (guint i = 0; i < all->len; i++) {
      const PaRule *rule = g_ptr_array_index (all, i);
      for (const PaProgram *program = rule->program; program; program = program->next) {
        if (!rule->is_disabled && program->target & target && get_round (program) == round)
          run_rule (rule, program, runs, study, findings);
      }
    }
  }
  pa_findings_drop_superseded (findings, first);
}

void
pa_engine_run_profile (const PaRuleSet *rules, PaStudy *study, GPtrArray *findings)
{
  PaTarget target = PA_TARGET_ANY | 1 << pa_profile_get_kind (pa_study_get_profile (study));
  pa_study_share_empty_group (study, !pa_run_is_shared (study));
  pa_engine_run_several (rules, target, pa_value_unknown (), study, findings);
  pa_study_share_empty_group (study, FALSE);
}
