/* Folds constants, far enough to tell a loop over five items from one over a million. */
#include "source/amount.h"

#include "base/quantity.h"
#include "source/declarator.h"
#include "source/flow.h"
#include "source/lookup.h"
#include "source/loop.h"

/* Bounds the steps through operators and names, which may refer to each other. */
enum { MOST_STEPS = 8 };

typedef enum {
  EXACTLY,
  AT_MOST, /* then what is subtracted need not be known, and a loop's counter is its range */
} Precision;

static double evaluate (const PaIndex *index, const PaCode *code, Precision precision, guint steps);

/* Moves TEXT past the number that it starts with, and past its suffix. */
static double
take_number (char **text)
{
  const char *start = *text;
  double number = g_ascii_strtod (start, text);
  if (*text == start)
    return PA_UNKNOWN;
  *text += strspn (*text, "uUlLf");
  *text += strspn (*text, " \t");
  return number;
}

/* A literal, or the text of a macro, which the parser leaves whole: "(1u << 14)". */
static double
read_number (PaSpan span)
{
  g_autofree char *text = pa_span_dup (span);
  char *end = text + strspn (text, "( \t");
  double number = take_number (&end);
  gboolean is_shift = g_str_has_prefix (end, "<<");
  if (is_shift || *end == '*') {
    end += is_shift ? strlen ("<<") : strlen ("*");
    number *= is_shift ? exp2 (take_number (&end)) : take_number (&end);
  }
  end += strspn (end, ") \t\r");
  return !*end || g_str_has_prefix (end, "/*") || g_str_has_prefix (end, "//") ? number
                                                                               : PA_UNKNOWN;
}

static double
evaluate_operation (const PaIndex *index, const PaCode *code, Precision precision, guint steps)
{
  const PaCode *sign = pa_code_get (code, "operator");
  double left = evaluate (index, pa_code_get (code, "left"), precision, steps);
  double right = evaluate (index, pa_code_get (code, "right"), EXACTLY, steps);
  if (pa_code_is (sign, "-"))
    return left - (precision == AT_MOST ? pa_or_zero (right) : right);
  if (pa_code_is (sign, "+"))
    return left + right;
  if (pa_code_is (sign, "*"))
    return left * right;
  if (pa_code_is (sign, "/"))
    return left / right;
  return pa_code_is (sign, "<<") ? left * exp2 (right) : PA_UNKNOWN;
}

static const PaCode *
find_counting_loop (const PaCode *name)
{
  const PaCode *loop = pa_code_get_loop (name);
  for (; loop; loop = pa_code_get_loop (loop)) {
    const PaCode *counter = pa_loop_get_counter (loop);
    if (counter && pa_code_is_alike (counter, name))
      break;
  }
  return pa_code_is (loop, "for_statement") ? loop : NULL;
}

/* What NAME starts as, if nothing can change it afterwards. */
static const PaCode *
find_fixed_value (const PaIndex *index, const PaCode *name)
{
  const PaCode *declared = pa_lookup_declared (index, name);
  if (!declared)
    return pa_code_get (pa_index_find_only (index, PA_ENTRY_CONSTANT, name), "value");
  const PaCode *statement = pa_declarator_get_statement (declared);
  return pa_code_has_specifier (statement, "const") ? pa_lookup_initializer (declared) : NULL;
}

static double
count_items (const PaIndex *index, const PaCode *array, guint steps)
{
  const PaCode *name = array ? pa_lookup_declared (index, pa_code_find_given (index, array)) : NULL;
  if (!name || !pa_code_is (name->parent, "array_declarator"))
    return PA_UNKNOWN;
  const PaCode *size = pa_code_get (name->parent, "size");
  const PaCode *items = pa_lookup_initializer (name);
  if (size || !pa_code_is (items, "initializer_list"))
    return evaluate (index, size, EXACTLY, steps);
  guint count = 0;
  for (const PaCode *item = items->children; item; item = item->next)
    count += item->is_named;
  return count;
}

/* The first array that LOOP's counter is an index of. */
static const PaCode *
find_indexed (const PaCode *loop)
{
  const PaCode *counter = pa_loop_get_counter (loop);
  for (const PaCode *code = loop; code && counter; code = pa_code_step_own (code, loop)) {
    if (pa_code_is (code->parent, "subscript_argument_list") && pa_code_is_alike (code, counter))
      return pa_code_get (code->parent->parent, "argument");
  }
  return NULL;
}

/* A loop that counts down is bounded by where it starts. */
static double
find_limit (const PaIndex *index, const PaCode *loop, guint steps)
{
  const PaCode *update = pa_code_get (loop, "update");
  const PaCode *start = pa_code_get (loop, "initializer");
  if (pa_code_is (pa_code_get (update, "operator"), "++"))
    return evaluate (index, pa_loop_get_range (loop), AT_MOST, steps);
  if (!start || !pa_code_is (pa_code_get (update, "operator"), "--"))
    return PA_UNKNOWN;
  const PaCode *value = pa_code_is (start, "declaration")
                            ? pa_lookup_initializer (pa_code_get_name (start))
                            : pa_code_get (start, "right");
  return evaluate (index, value, AT_MOST, steps);
}

static double
count_rounds (const PaIndex *index, const PaCode *loop, guint steps)
{
  if (pa_code_is (loop, "for_range_loop"))
    return count_items (index, pa_loop_get_range (loop), steps);
  double limit = find_limit (index, loop, steps);
  return pa_is_known (limit) ? limit : count_items (index, find_indexed (loop), steps);
}

static double
evaluate (const PaIndex *index, const PaCode *code, Precision precision, guint steps)
{
  if (!code || ++steps > MOST_STEPS)
    return PA_UNKNOWN;
  code = pa_code_find_given (index, pa_code_unwrap (code));
  if (pa_code_is_any (code, "number_literal preproc_arg"))
    return read_number (code->text);
  if (pa_code_is (code, "binary_expression"))
    return evaluate_operation (index, code, precision, steps);
  if (!pa_code_is (code, "identifier"))
    return PA_UNKNOWN;
  const PaCode *loop = precision == AT_MOST ? find_counting_loop (code) : NULL;
  return loop ? count_rounds (index, loop, steps)
              : evaluate (index, find_fixed_value (index, code), EXACTLY, steps);
}

double
pa_code_evaluate (const PaIndex *index, const PaCode *code)
{
  return evaluate (index, code, EXACTLY, 0);
}

double
pa_loop_count_rounds (const PaIndex *index, const PaCode *loop)
{
  return pa_code_is_loop (loop) ? count_rounds (index, loop, 0) : PA_UNKNOWN;
}

guint
pa_code_count_long_loops (const PaIndex *index, const PaCode *code, double least_rounds)
{
  guint count = 0;
  for (; code; code = pa_code_get_loop (code))
    count += pa_code_is_loop (code) && !(count_rounds (index, code, 0) < least_rounds);
  return count;
}
