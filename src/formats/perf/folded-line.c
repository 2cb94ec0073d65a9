/* Takes a line of folded stacks apart. */
#include "formats/perf/folded-line.h"

#include "formats/perf/perf-symbol.h"

enum { MOST_BLANK_LINES = 1, ADDRESS_DIGITS = 16 };

gboolean
pa_folded_split_stack (PaSpan text, PaFoldedStack *stack)
{
  stack->figure = pa_span_take_last_token (&text);
  stack->frames = pa_span_strip (text);
  return pa_span_to_number (stack->figure, PA_NUMBER_POINT | PA_NUMBER_EXPONENT, &stack->value)
         && !pa_span_is_empty (stack->frames);
}

static gboolean
parse_stack (PaSpan text, PaFoldedDialect dialect, PaFoldedStack *stack)
{
  PaFoldedStack earlier;
  if (!pa_folded_split_stack (text, stack))
    return FALSE;
  if ((dialect & PA_FOLDED_HAS_TWO_VALUES) && pa_folded_split_stack (stack->frames, &earlier))
    stack->frames = earlier.frames;
  return TRUE;
}

gboolean
pa_folded_has_many_frames (PaSpan frames)
{
  pa_folded_take_frame (&frames);
  return !pa_span_is_empty (frames);
}

PaFunctionFlags
pa_folded_take_markers (PaSpan *name)
{
  gsize length = pa_span_length (*name);
  const char *end = name->end;
  if (length > ADDRESS_DIGITS + 2 && end[-1] == '>' && end[-ADDRESS_DIGITS - 2] == '<'
      && pa_span_is_hex ((PaSpan){ end - ADDRESS_DIGITS - 1, end - 1 })) {
    name->end -= ADDRESS_DIGITS + 2;
  } else if (length > 4 && end[-1] == ']' && end[-3] == '[' && end[-4] == '_') {
    name->end -= 4;
    return end[-2] == 'k' ? PA_FUNCTION_KERNEL : end[-2] == 'i' ? PA_FUNCTION_INLINED : 0;
  }
  return pa_span_take_suffix (name, "[inline]") ? PA_FUNCTION_INLINED : pa_perf_take_inlined (name);
}

gboolean
pa_folded_is_task (PaSpan frame)
{
  if (pa_span_take_prefix (&frame, "thread ("))
    return !pa_span_is_empty (frame) && pa_is_digit (*frame.start);
  return pa_span_has_prefix (frame, "process ") && pa_span_find (frame, ":\"");
}

gboolean
pa_folded_is_foreign (PaSpan frame)
{
  if (pa_folded_is_task (frame))
    return FALSE;
  if (pa_span_is_empty (frame) || *frame.start == '"' || pa_span_find (frame, "\t"))
    return TRUE;
  if (pa_is_digit (*frame.start))
    return !pa_span_has_prefix (frame, "0x")
           && !(pa_span_length (frame) > 8 && pa_span_is_hex (frame));
  if (pa_span_find (frame, "; ") && !pa_span_has_one_of (frame, "["))
    return TRUE;
  return pa_span_has_one_of (frame, "=") && !pa_span_has_one_of (frame, "<[")
         && !pa_span_find (frame, "operator");
}

int
pa_folded_next_line (PaCursor *cursor, PaLine *line)
{
  for (int blanks = 0; blanks <= MOST_BLANK_LINES && pa_cursor_next (cursor, line); blanks++) {
    line->text = pa_span_strip (line->text);
    if (!pa_span_is_empty (line->text))
      return blanks + 1;
  }
  return 0;
}

gboolean
pa_folded_parse_script_frame (PaSpan frame, PaScriptName *name, guint *line)
{
  const char *open = pa_span_take_suffix (&frame, ")") ? pa_span_find (frame, " (") : NULL;
  if (!open)
    return FALSE;
  name->name = (PaSpan){ frame.start, open };
  pa_script_name_locate (name, (PaSpan){ open + strlen (" ("), frame.end });
  *line = name->line;
  name->line = 0;
  return pa_span_has_suffix (name->file, ".py") || pa_span_has_prefix (name->file, "<frozen ")
         || (pa_span_has_prefix (name->file, "<") && *line > 0);
}

/* No name of Python's has a blank, so what stands before one is a gutter. */
static gboolean
has_gutter (PaSpan frames)
{
  PaScriptName name;
  guint line;
  return pa_folded_parse_script_frame (pa_folded_take_frame (&frames), &name, &line)
         && pa_span_has_one_of (name.name, " ");
}

gboolean
pa_folded_parse_line (PaSpan text, PaFoldedDialect dialect, PaFoldedStack *stack)
{
  if (!parse_stack (text, dialect, stack) || has_gutter (stack->frames))
    return FALSE;
  PaSpan frames = stack->frames;
  return pa_folded_has_many_frames (frames) || pa_folded_is_task (frames)
         || (!pa_folded_is_foreign (frames) && !strchr (":;", frames.end[-1])
             && (guchar)*frames.start < 0x80
             && (!pa_span_has_one_of (frames, " ")
                 || pa_span_has_one_of ((PaSpan){ frames.end - 1, frames.end }, ")]>")));
}

gboolean
pa_folded_is_empty_stack (PaSpan text)
{
  return pa_span_consists_of (text, "0123456789");
}
