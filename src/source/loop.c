/* Reads a loop's head. */
#include "source/loop.h"

#include "source/declarator.h"

gboolean
pa_code_is_loop (const PaCode *code)
{
  if (!pa_code_is (code, "do_statement"))
    return pa_code_is (code, "for_statement") || pa_code_is (code, "for_range_loop")
           || pa_code_is (code, "while_statement");
  const PaCode *condition = pa_code_unwrap (pa_code_get (code, "condition"));
  return condition && !pa_span_is (condition->text, "0") && !pa_code_is (condition, "false");
}

const PaCode *
pa_code_get_loop (const PaCode *code)
{
  for (const PaCode *outer; (outer = pa_code_get_outer (code)); code = outer) {
    if (pa_code_is_loop (outer) && !pa_code_has_field (code, "initializer")
        && !pa_code_has_field (code, "right"))
      return outer;
  }
  return NULL;
}

guint
pa_code_count_loops (const PaCode *code)
{
  guint count = 0;
  while ((code = pa_code_get_loop (code)))
    count++;
  return count;
}

const PaCode *
pa_code_get_target (const PaCode *code)
{
  if (pa_code_is (code, "assignment_expression"))
    return pa_code_unwrap (pa_code_get (code, "left"));
  return pa_code_is (code, "update_expression") ? pa_code_unwrap (pa_code_get (code, "argument"))
                                                : NULL;
}

/* The first that is set in PART and, unless that is NULL, named in CONDITION. */
static const PaCode *
find_moved (const PaCode *part, const PaCode *condition)
{
  for (const PaCode *code = part; code; code = pa_code_step_own (code, part)) {
    const PaCode *target = pa_code_get_target (code);
    if (target && (!condition || pa_code_mentions (condition, target)))
      return target;
  }
  return NULL;
}

const PaCode *
pa_loop_get_counter (const PaCode *loop)
{
  if (!pa_code_is_loop (loop))
    return NULL;
  if (pa_code_is (loop, "for_range_loop"))
    return pa_code_get_name (loop);
  const PaCode *condition = pa_code_get (loop, "condition");
  const PaCode *update = pa_code_get (loop, "update");
  const PaCode *counter = find_moved (update, condition);
  if (!counter)
    counter = find_moved (update, NULL);
  if (!counter && condition)
    counter = find_moved (condition, NULL);
  return counter || !condition ? counter : find_moved (pa_code_get (loop, "body"), condition);
}

static const PaCode *
find_bound (const PaCode *condition, const PaCode *counter)
{
  for (const PaCode *code = condition; code; code = pa_code_step_own (code, condition)) {
    if (!pa_code_is_any (pa_code_get (code, "operator"), "< <= > >= !="))
      continue;
    const PaCode *left = pa_code_get (code, "left");
    const PaCode *right = pa_code_get (code, "right");
    if (left && right && pa_code_mentions (left, counter) != pa_code_mentions (right, counter))
      return pa_code_unwrap (pa_code_mentions (left, counter) ? right : left);
  }
  return NULL;
}

const PaCode *
pa_loop_get_range (const PaCode *loop)
{
  if (pa_code_is (loop, "for_range_loop"))
    return pa_code_get (loop, "right");
  const PaCode *counter = pa_loop_get_counter (loop);
  const PaCode *bound = counter ? find_bound (pa_code_get (loop, "condition"), counter) : NULL;
  /* A bound that an object gives, such as its size or its end, stands for that object. */
  const PaCode *callee = pa_code_get (bound, "function");
  return pa_code_is (callee, "field_expression") ? pa_code_get (callee, "argument") : bound;
}
