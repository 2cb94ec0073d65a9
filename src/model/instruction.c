/* Reads from the text of instructions how they walk through memory. */
#include "model/instruction.h"

/* An inner loop's step is at most this many instructions from its access. */
enum { STEP_REACH = 10 };

PaInstruction *
pa_profile_add_instruction (PaProfile *profile, PaFunction *function, PaSpan text, PaPlace place)
{
  g_autoptr (GString) words = g_string_new (NULL);
  for (PaSpan word; !pa_span_is_empty (word = pa_span_take_token (&text));)
    pa_span_append (g_string_append (words, words->len > 0 ? " " : ""), word);
  GPtrArray *all = profile->instructions;
  PaInstruction *last = all->len > 0 ? all->pdata[all->len - 1] : NULL;
  PaInstruction *instruction = pa_arena_new0 (profile->arena, PaInstruction);
  *instruction = (PaInstruction){ .function = function,
                                  .text = pa_profile_intern (profile, pa_span (words->str)),
                                  .place = place,
                                  .source_place = PA_NOWHERE };
  if (last && last->function == function) {
    instruction->previous = last;
    last->next = instruction;
  }
  g_ptr_array_add (all, instruction);
  return instruction;
}

/* The register that starts at TEXT, without its "%". */
static PaSpan
read_register (const char *text)
{
  text += strspn (text, " ,%");
  const char *end = text;
  while (g_ascii_isalnum (*end))
    end++;
  return (PaSpan){ text, end };
}

/* The first register in "8(%rax,%rcx,4)" or "[x0, #8]"; empty where no memory is touched. */
static PaSpan
find_base (const PaInstruction *instruction)
{
  static const char *const fixed[] = { "rsp", "esp", "rip", "sp", "x29", NULL };
  const char *text = instruction->text, *open = strpbrk (text, "([<");
  if (!open || *open == '<' || g_str_has_prefix (text, "lea") || strstr (text, "nop")
      || g_str_has_prefix (text, "call") || g_str_has_prefix (text, "j"))
    return pa_span ("");
  PaSpan base = read_register (open + 1);
  gboolean is_local = pa_span_is (base, "rbp") && *base.end != ',' && strstr (text, "-0x");
  return is_local || pa_span_is_one_of (base, fixed) ? pa_span ("") : base;
}

/* x86 writes it last in objdump's usual syntax, which has a "%" before each register. */
static PaSpan
find_destination (const PaInstruction *instruction)
{
  const char *text = instruction->text;
  const char *start = strchr (text, '%') ? strrchr (text, ',') : strchr (text, ' ');
  return start && !g_str_has_suffix (text, ")") ? read_register (start) : pa_span ("");
}

gboolean
pa_instruction_uses_memory (const PaInstruction *instruction)
{
  return !pa_span_is_empty (find_base (instruction));
}

/* Unoptimised code loads each pointer from the stack into the same register just before. */
gboolean
pa_instruction_follows_link (const PaInstruction *instruction)
{
  PaSpan base = find_base (instruction), destination = find_destination (instruction);
  PaSpan set_before =
      instruction->previous ? find_destination (instruction->previous) : pa_span ("");
  static const char *const loads[] = { "mov ", "movq ", "ldr ", NULL };
  gboolean is_load = pa_span_has_any_prefix (pa_span (instruction->text), loads);
  return is_load && !pa_span_is_empty (base) && pa_span_equal (&base, &destination)
         && !pa_span_equal (&base, &set_before);
}

/* The constant that INSTRUCTION adds to the register POINTER; else unknown. */
static double
read_step (const PaInstruction *instruction, PaSpan pointer)
{
  const char *text = instruction->text, *constant = strpbrk (text, "$#");
  PaSpan destination = find_destination (instruction);
  if (!constant || !(g_str_has_prefix (text, "add") || g_str_has_prefix (text, "sub"))
      || !pa_span_equal (&destination, &pointer))
    return PA_UNKNOWN;
  double step = fabs ((double)(gint64)g_ascii_strtoull (constant + 1, NULL, 0));
  return strstr (text, "lsl #12") ? step * 0x1p12 : step;
}

double
pa_instruction_find_stride (const PaInstruction *instruction)
{
  PaSpan base = find_base (instruction);
  const PaInstruction *before = instruction, *after = instruction;
  double step = PA_UNKNOWN;
  for (int i = 0; i < STEP_REACH && !pa_span_is_empty (base) && !pa_is_known (step); i++) {
    if (after && (after = after->next))
      step = read_step (after, base);
    if (!pa_is_known (step) && before && (before = before->previous))
      step = read_step (before, base);
  }
  return step;
}
