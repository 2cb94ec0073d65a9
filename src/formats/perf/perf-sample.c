/* Splits the lines of perf script into their fields. */
#include "formats/perf/perf-sample.h"

#include "formats/perf/perf-symbol.h"

enum {
  FEWEST_ADDRESS_DIGITS = 6, /* of a whole address, and not an offset in its object */
  MOST_ADDRESS_DIGITS = 16,
  MOST_LEADING_WORDS = 9, /* a command's few words, thread, cpu, flags, time and period */
  LONGEST_BARE_SAMPLE = 48,
  LONGEST_COMMAND = 15,
};

static gboolean
is_integer (PaSpan word)
{
  double value;
  return pa_span_to_number (word, PA_NUMBER_INTEGER, &value);
}

static gboolean
is_time (PaSpan word)
{
  double value;
  return pa_span_take_suffix (&word, ":") && pa_span_to_number (word, PA_NUMBER_POINT, &value)
         && !is_integer (word);
}

static gboolean
is_event (PaSpan word)
{
  return pa_span_length (word) > 2 && word.end[-1] == ':' && g_ascii_isalpha (*word.start);
}

static gboolean
is_cpu (PaSpan word)
{
  return pa_span_take_prefix (&word, "[") && pa_span_take_suffix (&word, "]")
         && (pa_span_take_prefix (&word, "-"), is_integer (word));
}

/* "12", "12/13", or -1 for a thread that has exited. */
static gboolean
is_thread (PaSpan word)
{
  for (const char *p = word.start; p < word.end; p++) {
    if (!pa_is_digit (*p) && *p != '/' && *p != '-')
      return FALSE;
  }
  return !pa_span_is_empty (word) && pa_is_digit (word.end[-1]);
}

static PaSpan
take_last_if (PaSpan *text, gboolean (*fits) (PaSpan word))
{
  PaSpan rest = *text;
  PaSpan word = pa_span_take_last_token (&rest);
  if (!fits (word))
    return (PaSpan){ text->end, text->end };
  *text = rest;
  return word;
}

static PaSpan
take_first_if (PaSpan *text, gboolean (*fits) (PaSpan word))
{
  PaSpan rest = *text;
  PaSpan word = pa_span_take_token (&rest);
  if (!fits (word))
    return (PaSpan){ text->start, text->start };
  *text = rest;
  return word;
}

/* What -F +misc puts between the task and the time: "U" for user space. */
static gboolean
is_mode (PaSpan word)
{
  return !pa_span_is_empty (word) && pa_span_consists_of (word, "KUHGgMESp");
}

static void
split_task (PaSpan text, PaPerfSample *sample)
{
  PaSpan task = text;
  take_last_if (&task, is_mode);
  sample->cpu = take_last_if (&task, is_cpu);
  sample->thread = take_last_if (&task, is_thread);
  gboolean is_numbered = !pa_span_is_empty (sample->cpu) || !pa_span_is_empty (sample->thread);
  sample->command = pa_span_strip (is_numbered ? task : text);
}

static void
split_after_time (PaSpan text, PaPerfSample *sample)
{
  PaPerfFrame frame;
  PaSpan rest = text;
  sample->period = take_first_if (&rest, is_integer);
  sample->event = take_first_if (&rest, is_event);
  rest = pa_span_strip (rest);
  /* Without an event, the number may be the frame's address. */
  if (pa_span_is_empty (sample->event) && !pa_span_is_empty (rest)
      && !pa_perf_parse_frame (rest, &frame)) {
    sample->period.end = sample->period.start;
    rest = pa_span_strip (text);
  }
  sample->rest = rest;
}

/* Without a time, one number before the event is taken for the thread. */
static gboolean
split_before_event (PaSpan text, PaPerfSample *sample)
{
  PaSpan task = text;
  PaSpan period = take_last_if (&task, is_integer);
  split_task (task, sample);
  if (pa_span_is_empty (sample->thread) && pa_span_is_empty (sample->cpu))
    split_task (text, sample);
  else
    sample->period = period;
  return !pa_span_is_empty (sample->thread) || !pa_span_is_empty (sample->cpu);
}

gboolean
pa_perf_parse_sample (PaSpan text, PaPerfSample *sample)
{
  PaSpan none = { text.start, text.start };
  PaSpan rest = text;
  *sample = (PaPerfSample){ none, none, none, none, none, none, none };
  for (int i = 0; i < MOST_LEADING_WORDS && !pa_span_is_empty (rest); i++) {
    PaSpan word = pa_span_take_token (&rest);
    PaSpan before = { text.start, word.start };
    if (is_time (word)) {
      sample->time = (PaSpan){ word.start, word.end - 1 };
      split_task (before, sample);
      split_after_time (rest, sample);
      pa_span_take_suffix (&sample->event, ":");
      return TRUE;
    }
    if (is_event (word) && split_before_event (before, sample)) {
      sample->event = (PaSpan){ word.start, word.end - 1 };
      sample->rest = pa_span_strip (rest);
      return TRUE;
    }
  }
  return FALSE;
}

/* A thread may call itself "[io]" or "(sd-pam)", but a fence or a rule has no letter. */
static gboolean
is_command (PaSpan text)
{
  const char *p = text.start;
  while (p < text.end && !g_ascii_isalnum (*p) && (guchar)*p < 0x80)
    p++;
  return p == text.start || (p < text.end && pa_span_length (text) <= LONGEST_COMMAND);
}

gboolean
pa_perf_parse_bare_sample (PaSpan text, PaPerfSample *sample)
{
  PaSpan none = { text.start, text.start };
  *sample = (PaPerfSample){ none, none, none, none, none, none, none };
  sample->event = take_last_if (&text, is_event);
  pa_span_take_suffix (&sample->event, ":");
  split_task (text, sample);
  return pa_span_length (text) <= LONGEST_BARE_SAMPLE && is_command (sample->command);
}

static const char *const trailer_labels[] = { " ilen: ", " insn: ", " ABI:", " IPC: " };

gboolean
pa_perf_is_trailer (PaSpan text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (trailer_labels); i++) {
    if (pa_span_has_prefix (text, trailer_labels[i] + strlen (" ")))
      return TRUE;
  }
  return FALSE;
}

/* -F can put further fields after a frame, with a label or, after its object, without one. */
static PaSpan
cut_trailer (PaSpan text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (trailer_labels); i++) {
    const char *label = pa_span_find (text, trailer_labels[i]);
    text.end = label ? label : text.end;
  }
  text = pa_span_strip (text);
  const char *object = pa_span_find_last (text, " (/");
  object = object ? object : pa_span_find_last (text, " ([");
  const char *close = object ? pa_span_find ((PaSpan){ object, text.end }, ") ") : NULL;
  if (close && !pa_span_has_suffix (text, ")"))
    text.end = close + strlen (")");
  return text;
}

PaSpan
pa_perf_skip_to_frame (PaSpan rest)
{
  PaSpan frame = cut_trailer (rest);
  PaSpan words = frame;
  if (!pa_span_is_hex (pa_span_take_token (&words)))
    return rest;
  for (PaSpan word; word = pa_span_take_token (&words), !pa_span_is_empty (words);) {
    gboolean is_address = pa_span_length (word) >= FEWEST_ADDRESS_DIGITS && pa_span_is_hex (word);
    if (is_address && !pa_span_has_prefix (pa_span_strip (words), "("))
      frame.start = word.start;
  }
  return frame;
}

/* A parameter list ends in a parenthesis too, but has no blank before it. */
static PaSpan
take_object (PaSpan *text)
{
  PaSpan rest = *text;
  if (!pa_span_take_suffix (&rest, ")"))
    return (PaSpan){ text->end, text->end };
  int depth = 1;
  const char *p = rest.end;
  while (p > rest.start && depth > 0) {
    p--;
    depth += (*p == ')') - (*p == '(');
  }
  if (depth > 0 || (p > rest.start && p[-1] != ' '))
    return (PaSpan){ text->end, text->end };
  text->end = p;
  return (PaSpan){ p + 1, rest.end };
}

static void
take_offset (PaSpan *name)
{
  const char *p = name->end;
  while (p > name->start && g_ascii_isxdigit (p[-1]))
    p--;
  if (p - name->start > 3 && memcmp (p - 3, "+0x", 3) == 0)
    name->end = p - 3;
}

gboolean
pa_perf_parse_frame (PaSpan text, PaPerfFrame *frame)
{
  frame->address = pa_span_take_token (&text);
  if (pa_span_length (frame->address) > MOST_ADDRESS_DIGITS || !pa_span_is_hex (frame->address))
    return FALSE;
  text = pa_span_strip (text);
  frame->object = take_object (&text);
  frame->is_inlined = pa_span_is (frame->object, "inlined");
  if (frame->is_inlined)
    frame->object.end = frame->object.start;
  frame->name = pa_span_strip (text);
  take_offset (&frame->name);
  if (pa_span_is_empty (frame->name) && !pa_span_is_empty (frame->object))
    frame->name = frame->address;
  return !pa_span_is_empty (frame->name);
}
