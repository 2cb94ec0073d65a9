/* Tells the lines of "perf annotate" apart. */
#include "formats/perf/perf-annotate-line.h"

#include "formats/perf/perf-symbol.h"

#define TITLE "Source code & Disassembly of "

/* What stands between OPEN and the next CLOSE, or the end; empty without OPEN. */
static PaSpan
find_between (PaSpan text, const char *open, const char *close)
{
  const char *start = pa_span_find (text, open);
  PaSpan rest = { start ? start + strlen (open) : text.end, text.end };
  const char *end = pa_span_find (rest, close);
  return (PaSpan){ rest.start, end ? end : rest.end };
}

static PaAnnotateKind
parse_title (PaSpan text, PaAnnotateLine *line)
{
  line->is_local = !pa_span_find (text, " global ");
  if (pa_span_has_prefix (text, "Samples:")) {
    line->event = find_between (text, "of event '", "'");
    return pa_span_find (text, " Hz, ") ? PA_ANNOTATE_SCREEN_TITLE : PA_ANNOTATE_OTHER;
  }
  if (!pa_span_find (text, TITLE))
    return PA_ANNOTATE_OTHER;
  line->is_local &= pa_span_has_prefix (text, "Percent");
  line->event = find_between (text, " for ", " (");
  PaSpan count = find_between ((PaSpan){ line->event.end, text.end }, "(", " samples");
  pa_span_to_number (count, PA_NUMBER_INTEGER, &line->value);
  return PA_ANNOTATE_TITLE;
}

/* A group of events has a figure for each. Before version 5.9, a hot row starts with its line. */
static void
take_figures (PaSpan *text, PaAnnotateLine *line)
{
  PaSpan rest = *text, token = pa_span_take_token (&rest);
  if (!pa_is_digit (*text->start) && pa_perf_is_source (token)) {
    line->source = token;
    token = pa_span_take_token (&rest);
  }
  for (double value; pa_span_to_number (token, PA_NUMBER_POINT | PA_NUMBER_COMMA, &value);
       token = pa_span_take_token (&rest)) {
    if (!line->figure.start) {
      line->figure = token;
      line->value = value;
    }
    *text = pa_span_strip (rest);
  }
}

/* The screen draws jumps with arrows and lines, of which the cursor makes only "│" plain. */
static gboolean
is_drawing (char c)
{
  return (guchar)c >= 0x80 || c == '|' || pa_is_blank (c);
}

static PaSpan
skip_drawing (PaSpan text)
{
  while (!pa_span_is_empty (text) && is_drawing (*text.start))
    text.start++;
  while (!pa_span_is_empty (text) && is_drawing (text.end[-1]))
    text.end--;
  return text;
}

/* Takes "1223:", and the instruction's bytes if they follow. */
static gboolean
take_address (PaSpan *text, PaAnnotateLine *line)
{
  PaSpan rest = *text, token = pa_span_take_token (&rest);
  const char *colon = pa_span_find (token, ":");
  if (!colon || !pa_span_is_hex ((PaSpan){ token.start, colon }))
    return FALSE;
  line->address = (PaSpan){ token.start, colon };
  rest.start = colon + 1;
  do {
    *text = skip_drawing (rest);
    token = pa_span_take_token (&rest);
  } while (pa_span_length (token) == 2 && pa_span_is_hex (token));
  return TRUE;
}

/* Without a figure or an address, only its looks tell an instruction from a line of source. */
static gboolean
looks_like_instruction (PaSpan text)
{
  PaSpan mnemonic = pa_span_take_token (&text);
  text = pa_span_strip (text);
  if (pa_span_is_empty (mnemonic) || pa_span_find (text, ";") || pa_span_find (text, " = ")
      || !pa_span_consists_of (mnemonic, "abcdefghijklmnopqrstuvwxyz0123456789."))
    return FALSE;
  if (pa_span_is_empty (text))
    return pa_span_has_prefix (mnemonic, "ret") || pa_span_has_prefix (mnemonic, "nop");
  return pa_span_find (text, "%") || pa_span_find (text, ", [") || pa_is_digit (*text.start)
         || (pa_is_one_of (*text.start, "xw") && pa_span_find (text, ", "));
}

static void
parse_instruction (PaSpan text, PaAnnotateLine *line)
{
  const char *remark = pa_span_find_last (text, "// ");
  PaSpan source = { remark ? remark + strlen ("// ") : text.end, text.end };
  if (pa_perf_is_source (source))
    line->source = source;
  const char *comment = pa_span_find (text, " # ");
  line->text = pa_span_strip ((PaSpan){ text.start, comment  ? comment
                                                    : remark ? remark
                                                             : text.end });
}

/* "00000000000011f0 <sum_grid>:", or on the screen "sum_grid  /src/demo [Percent: local period]" */
static gboolean
parse_symbol (PaSpan text, PaAnnotateLine *line)
{
  const char *open = pa_span_find (text, " <");
  const char *path = line->has_bar ? NULL : pa_span_find (text, " /");
  PaSpan name = { text.start, path };
  if (open && pa_span_has_suffix (text, ">:") && line->has_bar
      && pa_span_is_hex (pa_span_take_last_token (&(PaSpan){ text.start, open })))
    name = (PaSpan){ open + strlen (" <"), text.end - strlen (">:") };
  else if (!path || !(pa_span_take_suffix (&name, "()") || pa_span_find (text, " [Percent: ")))
    return FALSE;
  line->text = pa_span_strip (name);
  return !pa_span_is_empty (line->text);
}

static PaAnnotateKind
parse_code (PaSpan text, PaAnnotateLine *line)
{
  gboolean has_figure = line->figure.start != NULL;
  line->has_bar = pa_span_take_prefix (&text, ":") || pa_span_take_prefix (&text, "|");
  if (has_figure && !line->has_bar && pa_perf_is_source (text)) {
    line->source = text;
    return PA_ANNOTATE_SUMMARY;
  }
  text = skip_drawing (text);
  if (!has_figure && parse_symbol (text, line))
    return PA_ANNOTATE_SYMBOL;
  gboolean has_address = take_address (&text, line);
  gboolean is_plain = !pa_span_is_empty (text) && g_ascii_islower (*text.start);
  if (is_plain
      && (looks_like_instruction (text) || (has_figure && (has_address || line->has_bar)))) {
    parse_instruction (text, line);
    return PA_ANNOTATE_INSTRUCTION;
  }
  if (!line->has_bar)
    return PA_ANNOTATE_OTHER;
  if (has_figure)
    return line->value > 0 ? PA_ANNOTATE_BROKEN : PA_ANNOTATE_FILLER;
  return pa_span_is_empty (text) || pa_span_has_suffix (text, "():") ? PA_ANNOTATE_FILLER
                                                                     : PA_ANNOTATE_SOURCE;
}

PaAnnotateLine
pa_annotate_line_parse (PaSpan text)
{
  PaAnnotateLine line = { .value = PA_UNKNOWN };
  if (pa_span_has_prefix (text, "Sorted summary for file "))
    line.kind = PA_ANNOTATE_SUMMARY_TITLE;
  else if (pa_span_consists_of (text, "-") || pa_span_is (skip_drawing (text), "Percent"))
    line.kind = PA_ANNOTATE_FILLER;
  else if (pa_is_one_of (*text.start, "PS"))
    line.kind = parse_title (text, &line);
  if (line.kind != PA_ANNOTATE_OTHER)
    return line;
  take_figures (&text, &line);
  line.kind = parse_code (text, &line);
  return line;
}
