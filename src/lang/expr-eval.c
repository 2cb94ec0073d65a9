/* Evaluates typed expressions. Unknown spreads, except where the other operand settles the result:
 * "false and unknown" is false. The parser has bounded the depth. */
#include "lang/expr.h"

#include "study/run.h"

PaValue
pa_variable_evaluate (const PaVariable *variable, PaFrame *frame)
{
  PaSlot *slot = &frame->slots[variable->slot];
  if (variable->definition && (slot->item == 0 || (variable->varies && slot->item != frame->item)))
    *slot = (PaSlot){ pa_expr_evaluate (variable->definition, frame), frame->item };
  return slot->value;
}

/* Most operands are leaves, which need none of the room that pa_expr_evaluate () sets up. */
static inline PaValue
evaluate_operand (const PaExpr *expr, PaFrame *frame)
{
  if (expr->op == PA_OP_VARIABLE)
    return pa_variable_evaluate (expr->variable, frame);
  return expr->op == PA_OP_CONSTANT ? expr->constant : pa_expr_evaluate (expr, frame);
}

/* False and unknown are alike here, so "unknown and x" need not look at x. */
gboolean
pa_expr_holds (const PaExpr *condition, PaFrame *frame)
{
  if (!condition)
    return TRUE;
  if (condition->op == PA_OP_AND)
    return pa_expr_holds (condition->a, frame) && pa_expr_holds (condition->b, frame);
  if (condition->op == PA_OP_OR)
    return pa_expr_holds (condition->a, frame) || pa_expr_holds (condition->b, frame);
  return pa_value_is_true (pa_expr_evaluate (condition, frame));
}

/* In another report of the run, a family means that report's members, and a cost has its unit. */
static PaValue
read_abroad (const PaExpr *expr, PaCall *call)
{
  if (expr->b && expr->b->op == PA_OP_FAMILY)
    call->argument =
        pa_value_object (call->study, pa_study_get_family_group (call->study, expr->b->family));
  PaValue value = expr->property->get (call);
  if (expr->type == PA_TYPE_COST)
    value.study = call->study;
  return value;
}

static PaValue select_items (const PaExpr *expr, PaFrame *frame, PaListBuilder builder);

static PaValue
evaluate_owner (const PaExpr *expr, PaFrame *frame)
{
  if (expr->a->op != PA_OP_SELECT)
    return evaluate_operand (expr->a, frame);
  PaListBuilder builder = { .adds_up = expr->property->list_use == PA_USES_SUM };
  if (expr->property->list_use == PA_USES_HEAD) {
    double count = expr->b ? pa_or_zero (pa_expr_evaluate (expr->b, frame).number) : 1;
    builder.n_wanted = (guint)CLAMP (count, 0, G_MAXUINT);
  }
  return select_items (expr->a, frame, builder);
}

static PaValue
read_property (const PaExpr *expr, PaFrame *frame)
{
  PaCall call = { .property = expr->property,
                  .self = evaluate_owner (expr, frame),
                  .scratch = frame->scratch,
                  .context = frame->context };
  if (!pa_value_is_known (call.self))
    return pa_value_unknown ();
  if (expr->b && !pa_value_is_known (call.argument = pa_expr_evaluate (expr->b, frame)))
    return pa_value_unknown ();
  call.study = call.self.study ? call.self.study : frame->study;
  call.profile = pa_study_get_profile (call.study);
  return call.study != frame->study && pa_run_has_both (call.study, frame->study)
             ? read_abroad (expr, &call)
             : expr->property->get (&call);
}

/* DECISIVE is the truth that settles it: false for "and", true for "or". */
static PaValue
connect (const PaExpr *expr, PaFrame *frame, double decisive)
{
  PaValue a = pa_expr_evaluate (expr->a, frame);
  if (a.number == decisive)
    return a;
  PaValue b = pa_expr_evaluate (expr->b, frame);
  return b.number == decisive || pa_value_is_known (a) ? b : a;
}

static gboolean
are_equal (PaType type, PaValue a, PaValue b)
{
  if (type == PA_TYPE_CODE)
    return a.piece->code == b.piece->code;
  if (type == PA_TYPE_TEXT)
    return g_strcmp0 (a.text, b.text) == 0;
  return type > PA_TYPE_TEXT ? a.object == b.object : a.number == b.number;
}

static PaValue
find_item (const PaExpr *expr, PaFrame *frame)
{
  PaValue item = pa_expr_evaluate (expr->a, frame);
  if (!pa_value_is_known (item))
    return item;
  /* The function may be of another run than the rule's own. */
  if (expr->b->op == PA_OP_FAMILY)
    return pa_value_truth (
        pa_membership_has (pa_study_get_membership (item.study), item.function, expr->b->family));

  PaValue container = pa_expr_evaluate (expr->b, frame);
  if (!pa_value_is_known (container))
    return container;
  if (expr->b->type == PA_TYPE_GROUP)
    return pa_value_truth (pa_group_has (container.group, item.function));
  for (guint i = 0; i < pa_value_get_length (container); i++) {
    if (are_equal (expr->a->type, item, pa_value_get_item (container, i)))
      return pa_value_truth (TRUE);
  }
  return pa_value_truth (FALSE);
}

static PaValue
operate (const PaExpr *expr, PaFrame *frame)
{
  PaValue a = evaluate_operand (expr->a, frame);
  PaValue b = pa_value_is_known (a) ? evaluate_operand (expr->b, frame) : a;
  if (!pa_value_is_known (b))
    return pa_value_unknown ();
  switch (expr->op) {
  case PA_OP_EQUAL:
    return pa_value_truth (are_equal (expr->a->type, a, b));
  case PA_OP_UNEQUAL:
    return pa_value_truth (!are_equal (expr->a->type, a, b));
  case PA_OP_LESS:
    return pa_value_truth (a.number < b.number);
  case PA_OP_LESS_EQUAL:
    return pa_value_truth (a.number <= b.number);
  case PA_OP_GREATER:
    return pa_value_truth (a.number > b.number);
  case PA_OP_GREATER_EQUAL:
    return pa_value_truth (a.number >= b.number);
  case PA_OP_ADD:
    return pa_value_number (a.number + b.number);
  case PA_OP_SUBTRACT:
    return pa_value_number (a.number - b.number);
  case PA_OP_MULTIPLY:
    return pa_value_number (a.number * b.number);
  default:
    return pa_value_number (pa_ratio (a.number, b.number));
  }
}

static void
add_known (PaListBuilder *builder, PaValue item, double key)
{
  if (pa_value_is_known (item))
    pa_list_builder_add (builder, item, key);
}

static PaValue
make_list (const PaExpr *expr, PaFrame *frame)
{
  PaListBuilder builder = { 0 };
  for (double key = 0; expr; expr = expr->a)
    add_known (&builder, pa_expr_evaluate (expr->b, frame), key++);
  return pa_list_builder_finish (&builder, frame->scratch);
}

static PaValue
select_items (const PaExpr *expr, PaFrame *frame, PaListBuilder builder)
{
  PaValue list = pa_expr_evaluate (expr->b, frame);
  for (guint i = 0; i < pa_value_get_length (list); i++) {
    frame->slots[expr->variable->slot].value = pa_value_visit_item (list, i);
    if (!pa_expr_holds (expr->c, frame))
      continue;
    PaValue item = evaluate_operand (expr->a, frame);
    /* An unknown truth stays, so that all() does not pass over it. */
    if (expr->a->type == PA_TYPE_TRUTH)
      item = pa_value_truth (pa_value_is_true (item));
    add_known (&builder, item, expr->d ? pa_expr_evaluate (expr->d, frame).number : 0);
  }
  return pa_list_builder_finish (&builder, frame->scratch);
}

static PaValue
fall_back (const PaExpr *expr, PaFrame *frame)
{
  PaValue value = pa_expr_evaluate (expr->a, frame);
  return pa_value_is_known (value) ? value : pa_expr_evaluate (expr->b, frame);
}

PaValue
pa_expr_evaluate (const PaExpr *expr, PaFrame *frame)
{
  switch (expr->op) {
  case PA_OP_CONSTANT:
    return expr->constant;
  case PA_OP_VARIABLE:
    return pa_variable_evaluate (expr->variable, frame);
  case PA_OP_FAMILY:
    return pa_value_object (frame->study, pa_study_get_family_group (frame->study, expr->family));
  case PA_OP_PROPERTY:
    return read_property (expr, frame);
  case PA_OP_KNOWN:
    return pa_value_truth (pa_value_is_known (pa_expr_evaluate (expr->a, frame)));
  case PA_OP_NOT:
    return pa_value_number (1 - pa_expr_evaluate (expr->a, frame).number);
  case PA_OP_AND:
    return connect (expr, frame, 0);
  case PA_OP_OR:
    return connect (expr, frame, 1);
  case PA_OP_IN:
    return find_item (expr, frame);
  case PA_OP_FALLBACK:
    return fall_back (expr, frame);
  case PA_OP_IF:
    return pa_expr_evaluate (pa_expr_holds (expr->a, frame) ? expr->b : expr->c, frame);
  case PA_OP_LIST:
    return make_list (expr, frame);
  case PA_OP_SELECT:
    return select_items (expr, frame, (PaListBuilder){ 0 });
  default:
    return operate (expr, frame);
  }
}
