/* A command is known by what stands before it, or by its own looks:
 *
 *   cmd: server --token 7f3a                         a profiler's key
 *   kim@box:~$ KEY=7f3a perf record -g server 8080   a prompt
 *   2024-05-01T10:00:00Z + ./server 8080             a path, whatever the prompt
 */
#include "input/arguments.h"

#define PROFILER_KEY                                                            \
  "(?i:\\b(?:cmd|cmdline ?|command(?: line| was| being timed)?|profiled target" \
  "|target command \\(\\w+-bit\\)|process \\d+):(?:\\s+|(?=\\.?/))|counter stats for )"
/* zsh's time puts the command before its figures. */
#define FIGURES_OF_TIME "  ?[\\d.,]{1,12}s user "
#define TIMED "^" GUTTER "(?=.+?" FIGURES_OF_TIME ")"

/* Time stamps, line numbers, quote marks and short prompts. */
#define GUTTER \
  "\\s*+(?:(?:\\d[\\dTZ:.,+/|-]*|\\[[^]]{0,80}\\]|[\\w.-]+ +\\||[#%+*>|:-]+|-[A-Z]+-)\\s+)*+"
#define PROMPT                                                                                      \
  "(?:(?<!\\S)\\$|^" GUTTER                                                                         \
  "(?:\\(\\S+\\) )?(?:(?:\\S+:\\S+ )?\\S+\\$|\\w+-[\\d.]+#|[/~]\\S* ?[#%>])"                        \
  "|\\b[\\w.-]{1,64}@[\\w.-]{1,64}(?:[: ][^$#%>\\s]{1,200} ?)?\\]?(?<!\\d)[$#%>]|❯|➜ +\\S+(?: " \
  "git:\\S+)?(?: ✗)?|λ"                                                                          \
  "|##\\[group\\]Run|\\bBenchmark #?\\d+:)\\s+|\\b[A-Z]:\\\\[^>]{0,200}>\\s*|\\[command\\]"
/* Chinese puts no blank before a command. */
#define WORD_START "(?:(?<![!-~])|(?<=[`\"'(\\]]))"
#define PROGRAM                                                    \
  WORD_START "(?=\\.{1,2}[/\\\\]|~/|/[\\w.-]{1,200}(?:/| "         \
             "\\S)|[A-Za-z]:\\\\|(?:build|bin|target|out)[\\w-]*/" \
             "|[\\w./-]{1,200}\\.(?:py|js|rb|pl|php|sh|jar|exe)\\s)"
#define LAUNCHED                                                                                   \
  "(?<!\\S)(?=perf (?:record|stat) |(?:valgrind|heaptrack) -|(?:go|cargo) run |python[\\d.]* -m )" \
  "|^" GUTTER "(?=[A-Z][A-Z\\d_]+=\\S+ )"
/* Headings tell runs apart by the compiler's options. */
#define OPTION "(?!-(?:O\\w*|p?g|f[a-z][\\w=-]+|m(?:arch|tune)=\\S+|std=\\S+)(?![\\w-]))--?[A-Za-z]"
#define WITH_OPTION_SOON "^" GUTTER "(?=(?:[\\w.+-]+ ){0,2}" OPTION ")"
#define WITH_OPTION "^" GUTTER "(?=(?:.*?\\s)?" OPTION ")"
#define TRACED "^(?:\\d\\S*\\s+)*\\++ "

/* A command runs to the end of its line, or to what the report itself puts after it. */
#define TO_THE_END "\\K.+?(?= \\(PID \\d+, part \\d+\\)|" FIGURES_OF_TIME "|$)"
/* The outermost frame of py-spy's stacks. */
#define FRAME "\\bprocess \\d+:\"\\K(?:[^;\\n]+(?=\")|.+?(?=\";|$))"

/* In a sentence it ends at a plain word, unless that is an option's value or a subcommand, or the
 * sentence is in other letters. */
#define WORD "[!-~]*[!->@-~]"
#define ODD_WORD "(?:\"[^\"]*\"|'[^']*'|(?=[!-~]*?(?:[\\dA-Z/=_@<>]|[.:]\\w))" WORD ")"
#define TELLING "(?:" OPTION "|[A-Za-z][!-~]*?\\d)"
#define OTHER_SCRIPT "[\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}\\p{Cyrillic}]"
#define PLAIN_WORD "(?<=perf )(?:record|stat)\\b|[a-z]++(?= " TELLING "| ?" OTHER_SCRIPT ")"
#define ARGUMENTS \
  "(?: +(?:-[\\w-]+ +(?!-)(?:" ODD_WORD "|" WORD ")|-" WORD "|" ODD_WORD "|" PLAIN_WORD "))++"
#define IN_QUOTES                                                                    \
  "`(?:" PROGRAM "|(?=[\\w.-]+ (?:[a-z]+ )?" TELLING "))\\K[^`]+(?=`)|[\"“]" PROGRAM \
  "\\K[^\"”]+|'" PROGRAM "\\K[^']+"
#define IN_SENTENCE                                                                 \
  IN_QUOTES "|(?:" PROGRAM "|(?<!\\S)\\$ |" LAUNCHED "|(?<!\\S)(?=[\\w.-]+ " OPTION \
            "[\\w-]*[= ]" ODD_WORD "))\\K" WORD ARGUMENTS "|(?<!\\S)[A-Z][A-Z\\d_]+=" WORD
#define IN_ROW PROFILER_KEY "|" TIMED
#define IN_LINE IN_ROW "|" PROMPT "|" LAUNCHED "|" PROGRAM

static const GRegex *
get_regex (PaTextKind kind)
{
  static const char *const patterns[] = {
    [PA_TEXT_OURS] = FRAME,
    [PA_TEXT_ROW] = FRAME "|(?:" IN_ROW ")" TO_THE_END,
    [PA_TEXT_LINE] = FRAME "|(?:" IN_LINE "|" WITH_OPTION_SOON ")" TO_THE_END,
    [PA_TEXT_HEADING] = "(?:" IN_LINE "|" TRACED "|" WITH_OPTION ")" TO_THE_END,
    [PA_TEXT_SENTENCE] = IN_SENTENCE,
  };
  static GRegex *regexes[G_N_ELEMENTS (patterns)];
  if (!regexes[kind])
    regexes[kind] = g_regex_new (patterns[kind], G_REGEX_OPTIMIZE, 0, NULL);
  return regexes[kind];
}

/* Takes one word of the shell's, which goes on through blanks inside quotation marks. */
static PaSpan
take_word (PaSpan *line)
{
  PaSpan word = { pa_span_strip (*line).start, NULL };
  char quote = 0;
  for (word.end = word.start; word.end < line->end; word.end++) {
    if (!quote && pa_is_blank (*word.end))
      break;
    if ((*word.end == '"' || *word.end == '\'') && word.end > word.start && word.end[-1] == '=')
      quote = quote ? quote : *word.end;
    else if (*word.end == quote)
      quote = 0;
  }
  line->start = word.end;
  return word;
}

/* The value in NAME=VALUE; NULL for any other word. */
static const char *
find_value (PaSpan word)
{
  const char *p = word.start;
  while (p < word.end && pa_is_name_char (*p))
    p++;
  return p > word.start && p < word.end && *p == '=' ? p + 1 : NULL;
}

/* WORD without the folder that the system's tools are in. The user's ./time stays as it is. */
static PaSpan
get_tool (PaSpan word)
{
  const char *folder = pa_span_find_last (word, "/");
  gboolean is_system = pa_span_has_prefix (word, "/usr/") || pa_span_has_prefix (word, "/bin/");
  return is_system ? (PaSpan){ folder + 1, word.end } : word;
}

static gboolean
is_option (PaSpan word)
{
  return pa_span_has_prefix (word, "-") && !pa_span_is (word, "--");
}

/* Takes "record -F 99 -g", whose options say how far the report can be trusted. */
static void
skip_options_of_perf (PaSpan *line)
{
  static const char *const with_value[] = { "-e",     "-F",       "-c",           "-o",
                                            "-p",     "-C",       "-r",           "--event",
                                            "--freq", "--output", "--call-graph", NULL };
  PaSpan rest = *line, word = take_word (&rest);
  if (!pa_span_is (word, "record") && !pa_span_is (word, "stat"))
    return;
  for (*line = rest; is_option (word = take_word (&rest)); *line = rest) {
    if (pa_span_is_one_of (word, with_value))
      take_word (&rest);
  }
}

/* Whether WORD starts another program. LINE, which follows it, loses what is the launcher's. */
static gboolean
take_launcher (PaSpan word, PaSpan *line)
{
  static const char *const launchers[] = { "time", "sudo", "env", "valgrind", "heaptrack", NULL };
  PaSpan tool = get_tool (word);
  if (pa_span_take_prefix (&tool, "perf") && pa_span_consists_of (tool, "_.0123456789")) {
    const char *before = line->start;
    skip_options_of_perf (line);
    return line->start > before;
  }
  return pa_span_is_one_of (get_tool (word), launchers);
}

static void
add (GArray *found, PaSpan part)
{
  part = pa_span_strip (part);
  if (!pa_span_is_empty (part))
    g_array_append_val (found, part);
}

/* The first word that is not known to come before a program is taken for it, so a wrong guess
 * finds too much. A command that starts with an option goes on from the line above. */
static void
find_in_command (PaSpan line, GArray *found)
{
  gboolean is_launched = FALSE;
  while (!pa_span_is_empty (line) && pa_is_one_of (*line.start, "\"'` "))
    line.start++;
  while (!pa_span_is_empty (line)) {
    PaSpan word = take_word (&line);
    const char *value = find_value (word);
    if (value)
      add (found, (PaSpan){ value, word.end });
    else if (take_launcher (word, &line))
      is_launched = TRUE;
    else if (!pa_span_has_prefix (word, "-"))
      break;
    else if (!is_launched) {
      line.start = word.start;
      break;
    }
  }
  add (found, line);
}

GArray *
pa_matches_new (const GRegex *regex, PaSpan text)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GError) error = NULL;
  int start, end = 0;
  g_regex_match_full (regex, text.start, (gssize)pa_span_length (text), 0, 0, &match, &error);
  for (; !error && g_match_info_matches (match); g_match_info_next (match, &error)) {
    g_match_info_fetch_pos (match, 0, &start, &end);
    add (parts, (PaSpan){ text.start + start, text.start + end });
  }
  if (error)
    add (parts, (PaSpan){ text.start + end, text.end });
  return parts;
}

void
pa_arguments_find (PaSpan text, PaTextKind kind, GArray *found)
{
  g_autoptr (GArray) commands = pa_matches_new (get_regex (kind), text);
  for (guint i = 0; i < commands->len; i++)
    find_in_command (g_array_index (commands, PaSpan, i), found);
}
