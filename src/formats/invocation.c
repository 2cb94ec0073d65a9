/* Reads the program's name from commands, also where a sentence quotes them:
 *
 *   $ perf record -g ./solver big.txt
 *   `gprof -b solver gmon.out` prints:
 */
#include "formats/invocation.h"

#include "formats/prose.h"

/* In lines that are not empty. */
#define REACH 8
/* The kernel cuts a process's name to this length. */
#define LONGEST_PROCESS_NAME 15

static PaSpan
take_word (PaSpan *text)
{
  PaSpan word = pa_span_take_token (text);
  while (word.start < word.end && strchr ("`\"'(", *word.start))
    word.start++;
  while (word.start < word.end && strchr ("`\"'),;:.", word.end[-1]))
    word.end--;
  return word;
}

static PaSpan
get_base_name (PaSpan path)
{
  PaSpan name = { path.end, path.end };
  while (name.start > path.start && name.start[-1] != '/' && name.start[-1] != '\\')
    name.start--;
  pa_span_take_suffix (&name, ".exe");
  return name;
}

PaSpan
pa_invocation_get_name (PaSpan command)
{
  return get_base_name (take_word (&command));
}

static gboolean
is_data_file (PaSpan word)
{
  return pa_span_find (word, "gmon") || pa_span_find (word, ".data") || pa_span_find (word, ".out.")
         || pa_span_has_suffix (word, ".txt");
}

PaSpan
pa_invocation_find_local (PaSpan text)
{
  while (!pa_span_is_empty (text = pa_span_strip (text))) {
    PaSpan word = take_word (&text);
    if (pa_span_has_prefix (word, "./") && !is_data_file (word))
      return get_base_name (word);
  }
  return text;
}

static gboolean
skip_past (PaSpan *text, PaSpan name)
{
  while (!pa_span_is_empty (*text = pa_span_strip (*text))) {
    PaSpan word = get_base_name (take_word (text));
    if (pa_span_length (name) == LONGEST_PROCESS_NAME)
      word.end = word.start + MIN (pa_span_length (word), LONGEST_PROCESS_NAME);
    if (pa_span_equal (&word, &name))
      return TRUE;
  }
  return FALSE;
}

gboolean
pa_invocation_mentions (PaSpan text, PaSpan name)
{
  return skip_past (&text, name);
}

/* Cuts off the first command of a line, up to any redirection. */
static PaSpan
take_command (PaSpan *line)
{
  PaSpan command = { line->start, line->start };
  while (command.end < line->end && !pa_is_one_of (*command.end, ";|&<>#`"))
    command.end++;
  for (line->start = command.end; line->start < line->end;) {
    if (pa_is_one_of (*line->start++, ";|&"))
      break;
  }
  if (command.end < line->end && *command.end == '>')
    pa_span_take_suffix (&command, " 2");
  return pa_span_strip (command);
}

/* Cuts off a tool's name where that runs a program, which "perf report" does not. */
static gboolean
take_tool (PaSpan *command, PaSpan name)
{
  static const char *const tools[] = { "strace", "ltrace", "valgrind", "heaptrack", NULL };
  static const char *const suites[] = { "perf", "uftrace", NULL };
  static const char *const verbs[] = { "record", "stat", NULL };
  return pa_span_is_one_of (name, tools)
         || (pa_span_is_one_of (name, suites)
             && pa_span_is_one_of (pa_span_take_token (command), verbs));
}

/* From the first operand on. A process that runs already has none, and a number is an option's. */
static PaSpan
skip_options (PaSpan command)
{
  static const char *const with_value[] = { "-o",           "-e",      "-F",       "-r", "-C", "-S",
                                            "-I",           "-x",      "-u",       "-m", "-s", "-l",
                                            "--call-graph", "--event", "--output", NULL };
  for (PaSpan word; !pa_span_is_empty (word = pa_span_take_token (&command));) {
    if (!pa_span_has_prefix (word, "-") && !pa_span_consists_of (word, "0123456789"))
      return (PaSpan){ word.start, command.end };
    if (pa_span_has_prefix (word, "-p") || pa_span_has_prefix (word, "--pid")
        || (!pa_span_has_prefix (word, "--") && pa_span_has_suffix (word, "p")))
      break;
    if (pa_span_is_one_of (word, with_value))
      pa_span_take_token (&command);
  }
  return (PaSpan){ command.end, command.end };
}

static PaSpan
find_invocation (PaSpan command)
{
  static const char *const launchers[] = { "sudo", "env", "time", NULL };
  for (PaSpan word; !pa_span_is_empty (word = pa_span_take_token (&command));) {
    if (take_tool (&command, get_base_name (word)))
      return skip_options (command);
    if (pa_span_has_prefix (word, "./"))
      return (PaSpan){ word.start, command.end };
    if (!pa_span_is_one_of (get_base_name (word), launchers) && !pa_span_has_prefix (word, "-")
        && !pa_span_find (word, "="))
      break;
  }
  return (PaSpan){ command.end, command.end };
}

static PaSpan
skip_prompt (PaSpan line)
{
  for (const char *p = line.start; p + 1 < line.end && !pa_span_has_prefix (line, "./"); p++) {
    if (pa_is_one_of (*p, "$%#>") && p[1] == ' ')
      return pa_span_strip ((PaSpan){ p + 1, line.end });
  }
  return line;
}

gboolean
pa_invocation_is_own (PaSpan line)
{
  return pa_span_has_prefix (line, PA_OWN_COMMAND);
}

PaSpan
pa_invocation_find (PaSpan line)
{
  /* The commands that --save writes hold nothing else. */
  const char *start = pa_span_find (line, " --run -- "), *process = pa_span_find (line, " --pid ");
  if (pa_invocation_is_own (line) && (start || process))
    return (PaSpan){ start ? start + strlen (" --run -- ") : process + 1, line.end };
  PaSpan found = { line.end, line.end };
  line = skip_prompt (line);
  while (pa_span_is_empty (found) && !pa_span_is_empty (line))
    found = find_invocation (take_command (&line));
  return found;
}

/* A profiler whose data lies apart from the program takes that as its first operand. */
static PaSpan
find_program (const PaProseLine *line, const PaProfile *profile)
{
  PaSpan rest = line->text, none = { rest.end, rest.end }, word;
  if (!profile->format->tool || !skip_past (&rest, pa_span (profile->format->tool)))
    return none;
  if (!pa_profile_is (profile, PA_TRAIT_INSTRUMENTED))
    return pa_invocation_find_local (rest);
  do
    word = take_word (&rest);
  while (pa_span_has_prefix (word, "-"));
  gboolean is_command =
      line->is_command || pa_span_has_prefix (word, "./") || is_data_file (take_word (&rest));
  return is_command && !is_data_file (word) && !pa_span_consists_of (word, "|>")
             ? get_base_name (word)
             : none;
}

void
pa_invocation_name_programs (const PaInput *input, const GPtrArray *profiles)
{
  g_autoptr (PaProse) prose = pa_prose_new (input, profiles);
  PaProseLine line;
  gboolean has_line = pa_prose_next (prose, &line);
  for (guint i = 0; i < profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (profiles, i);
    const char *nearest = NULL;
    gsize distance = 0;
    for (; has_line && line.next_profile == i; has_line = pa_prose_next (prose, &line)) {
      PaSpan name = find_program (&line, profile);
      distance += !pa_span_is_empty (line.text);
      if (!pa_span_is_empty (name)) {
        nearest = pa_profile_intern (profile, name);
        distance = 0;
      }
    }
    if (!profile->program && distance <= REACH)
      profile->program = nearest;
  }
}
