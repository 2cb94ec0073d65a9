/* pprof's frames, and its preamble:
 *
 *   File: shop
 *   Type: cpu
 *   Active filters:
 *      focus=drain */
#include "formats/pprof/pprof.h"

#include "base/i18n.h"
#include "formats/remark.h"
#include "model/heap.h"

const PaFormat pa_pprof_format = {
  .name = "pprof",
  .tool = "pprof",
  .traits = PA_TRAIT_FLAT_CUM | PA_TRAIT_OWN_RUNTIME,
  .metrics = (const char *const[]){ PA_METRIC_ALLOCATED, PA_METRIC_HELD, NULL },
  .columns =
      (const char *const[PA_N_CELL_KINDS]){
          [PA_CELL_SELF] = "flat",
          [PA_CELL_SELF_SHARE] = "flat%",
          [PA_CELL_CUMULATIVE] = "sum%",
          [PA_CELL_INCLUSIVE] = "cum",
          [PA_CELL_INCLUSIVE_SHARE] = "cum%",
      },
  .how_to_find_callers = N_ ("To see who causes it, print the profile with go tool pprof -tree."),
  .how_to_show_callers =
      N_ ("Print the profile with go tool pprof -tree, which shows the callers."),
};

gboolean
pa_pprof_is_file (PaSpan text)
{
  static const char *const extensions[] = { ".go", ".s",   ".S",   ".c",  ".cc", ".cpp",
                                            ".h",  ".hpp", ".tcc", ".rs", NULL };
  const char *dot = pa_span_find_last (text, ".");
  return dot && !pa_span_find (text, " ")
         && pa_span_is_one_of ((PaSpan){ dot, text.end }, extensions);
}

static gboolean
is_source (PaSpan word)
{
  return pa_span_take_line_number (&word, NULL) || pa_span_has_prefix (word, "/")
         || pa_pprof_is_file (word);
}

static gboolean
is_address (PaSpan word)
{
  gboolean is_marked = pa_span_take_prefix (&word, "0x");
  return (is_marked || pa_span_length (word) == 16)
         && pa_span_consists_of (word, "0123456789abcdef");
}

PaPprofFrame
pa_pprof_parse_frame (PaSpan text)
{
  text = pa_cut_remark (pa_span_strip (text));
  PaPprofFrame frame = { .is_inlined = pa_span_take_suffix (&text, " (inline)") };
  pa_span_take_suffix (&text, " (partial-inline)");
  frame.name = pa_span_strip (text);

  PaSpan rest = frame.name;
  PaSpan word = pa_span_take_last_token (&rest);
  if (!pa_span_is_empty (rest) && is_source (word)) {
    frame.source = word;
    frame.name = pa_span_strip (rest);
  }
  rest = frame.name;
  word = pa_span_take_token (&rest);
  if (!pa_span_is_empty (rest) && is_address (word)) {
    frame.address = word;
    frame.name = pa_span_strip (rest);
  }
  return frame;
}

PaFunction *
pa_pprof_ensure_function (PaProfile *profile, const PaPprofFrame *frame)
{
  PaFunction *function = pa_profile_ensure_function (profile, frame->name);
  PaSpan file = frame->source;
  pa_span_take_line_number (&file, NULL);
  if (frame->is_inlined)
    function->flags |= PA_FUNCTION_INLINED;
  if (pa_span_has_prefix (frame->name, "[") && pa_span_has_suffix (frame->name, "]"))
    function->flags |= PA_FUNCTION_UNRESOLVED;
  /* The line is that of a sample, not of the definition. */
  if (!function->file && !pa_span_is_empty (file))
    function->file = pa_profile_intern (profile, file);
  return function;
}

void
pa_pprof_describe_frame (const PaProfile *profile, const PaPprofFrame *frame, PaRow *row)
{
  pa_row_add_cell (row, PA_CELL_ADDRESS, frame->address, PA_UNKNOWN);
  pa_row_add_name (row, profile, frame->name);
  pa_row_add_cell (row, PA_CELL_SOURCE, frame->source, PA_UNKNOWN);
}

gboolean
pa_pprof_opens_preamble (PaSpan text)
{
  return pa_span_has_prefix (text, "File: ") || pa_span_has_prefix (text, "Type: ");
}

gboolean
pa_pprof_read_preamble (PaProfile *profile, PaSpan text)
{
  static const char *const filters[] = { "Active fil", "focus=",    "ignore=",    "hide=", "show=",
                                         "show_from=", "tagfocus=", "tagignore=", NULL };
  static const char *const others[] = { "Build ID",    "Time: ",  "Duration: ", "Dropped ",
                                        "Showing top", "(pprof)", "Entering ",  "Doc: ",
                                        "-----",       NULL };
  if (pa_span_take_prefix (&text, "File: "))
    profile->program = pa_profile_intern (profile, text);
  else if (pa_span_take_prefix (&text, "Type: "))
    profile->event = pa_profile_intern (profile, pa_span_take_token (&text));
  else if (pa_span_has_any_prefix (text, filters))
    profile->flags |= PA_PROFILE_FILTERED;
  else
    return pa_span_has_any_prefix (text, others);
  return TRUE;
}
