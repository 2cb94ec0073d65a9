/* The table of options, its parser and its help. GOptionContext is not used, because it words its
 * errors and help in the C library's locale and not in the language of --lang. */
#include "cli/options.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "output/wrap.h"
#include "output/writer.h"

#include <getopt.h>

typedef enum {
  HEADING, /* no option: the title of a group in the help */
  FLAG,
  TEXT, /* the last one given counts */
  LIST,
} Kind;

typedef struct {
  const char *name;
  Kind kind;
  gsize offset;
  const char *value_name;
  const char *description;
  char letter;
} Option;

#define GROUP(title)               \
  {                                \
    "", HEADING, 0, NULL, title, 0 \
  }
#define OPTION(name, kind, field, value_name, description)              \
  {                                                                     \
    name, kind, offsetof (PaOptions, field), value_name, description, 0 \
  }
#define LETTERED(letter, name, kind, field, value_name, description)         \
  {                                                                          \
    name, kind, offsetof (PaOptions, field), value_name, description, letter \
  }

static const Option table[] = {
  GROUP (N_ ("Input:")),
  OPTION ("encoding", TEXT, encoding, "NAME",
          N_ ("the input's encoding, where the guess is wrong")),
  OPTION ("join", FLAG, join, NULL, N_ ("the FILEs are of one program and workload: join them")),

  GROUP (N_ ("Output:")),
  LETTERED ('f', "format", TEXT, format, "NAME", N_ ("the output format (see below)")),
  LETTERED ('o', "output", TEXT, output, "FILE", N_ ("write to this file")),
  OPTION ("lang", TEXT, language, "CODE", N_ ("the language of the advice (see below)")),
  OPTION ("all", FLAG, show_all, NULL, N_ ("show every finding, not only the first five")),
  OPTION ("summary", FLAG, summary, NULL, N_ ("a row for each FILE, and a count for each rule")),
  OPTION ("color", TEXT, color, "WHEN", N_ ("auto, always or never")),

  GROUP (N_ ("Questions:")),
  OPTION ("ask", LIST, asked, "QUESTION", N_ ("answer this question about the report")),
  OPTION ("top", TEXT, top, "N", N_ ("a table of the first N functions")),
  OPTION ("by", TEXT, by, "MEASURE", N_ ("order it by self, total, calls, per-call or library")),
  OPTION ("show", LIST, shown, "FUNCTION",
          N_ ("one function, with its callers, callees and hot lines")),
  OPTION ("tree", FLAG, tree, NULL,
          N_ ("the hot part of the call tree; with --show, below that function")),
  OPTION ("what-if", LIST, what_if, "FUNCTION=FACTOR",
          N_ ("the run's time if FUNCTION were that many times as fast")),
  OPTION ("cores", TEXT, cores, "N", N_ ("with --what-if FUNCTION: if that ran on N cores")),

  GROUP (N_ ("Learning:")),
  OPTION ("teach", FLAG, teach, NULL, N_ ("a lesson on how to read this report")),
  OPTION ("line", TEXT, line, "N", N_ ("explain this line of the report")),
  OPTION ("explain", TEXT, explain, "NAME", N_ ("explain a rule, a term or a strange symbol")),
  OPTION ("quiz", FLAG, quiz, NULL,
          N_ ("exercises on this report; a worksheet if not on a terminal")),
  OPTION ("seed", TEXT, seed, "N", N_ ("set the same exercises each time")),
  OPTION ("key", TEXT, key, "FILE", N_ ("write the answer key here, and not on the sheet")),
  OPTION ("student", TEXT, student, "NAME", N_ ("set this student's own sheet")),
  OPTION ("grade", TEXT, grade, "FILE", N_ ("mark a class's replies, given as CSV")),

  GROUP (N_ ("Profiling a program:")),
  OPTION ("run", FLAG, run, NULL, N_ ("profile PROGRAM, then advise")),
  OPTION ("investigate", FLAG, investigate, NULL,
          N_ ("with --run: run it again with other tools until the cause is named")),
  OPTION ("pid", TEXT, pid, "PID", N_ ("profile this running process, then advise")),
  OPTION ("seconds", TEXT, seconds, "N",
          N_ ("how long --pid watches, or the longest that a run may take")),
  OPTION ("profiler", TEXT, profiler, "NAME",
          N_ ("gprof, perf, callgrind, massif, strace and more; by default the best that works")),
  OPTION ("save", TEXT, save, "FILE", N_ ("keep the profiler's report, for a later --baseline")),
  OPTION ("exe", TEXT, exe, "PROGRAM",
          N_ ("the profiled program, for gmon.out and to find its source")),
  OPTION ("elapsed", TEXT, elapsed, "SECONDS",
          N_ ("how long the run took, to judge how much the profile saw")),

  GROUP (N_ ("Comparing runs:")),
  OPTION ("baseline", LIST, baselines, "FILE",
          N_ ("compare with this earlier profile; repeat it for reruns")),
  OPTION ("sizes", TEXT, sizes, "N,N,...",
          N_ ("the FILEs are runs at these input sizes: say how cost grows")),

  GROUP (N_ ("Code review:")),
  OPTION ("diff", TEXT, diff, "FILE", N_ ("the change since the baseline, as git diff writes it")),
  OPTION ("fail-on", LIST, fail_on, "WHAT",
          N_ ("exit with 1 on a finding of this severity or rule, or a new one")),
  OPTION ("source-dir", TEXT, source_dir, "DIR",
          N_ ("read the hot code from this folder, the top of the source tree")),
  OPTION ("redact", FLAG, redact, NULL,
          N_ ("mask home folders and the profiled command's arguments")),
  OPTION ("no-redact", FLAG, no_redact, NULL,
          N_ ("mask nothing; by default all formats but text and json do")),
  OPTION ("config", TEXT, config, "FILE", N_ ("read this file in place of .profadvise")),

  GROUP (N_ ("Rules:")),
  OPTION ("rules", LIST, rule_paths, "PATH", N_ ("also load this rule file or folder")),
  OPTION ("no-default-rules", FLAG, no_default_rules, NULL,
          N_ ("load only the rules that you name")),
  OPTION ("disable", LIST, disabled, "ID", N_ ("turn a rule off")),
  OPTION ("set", LIST, assignments, "ID.PARAM=VALUE", N_ ("change a rule's threshold")),
  OPTION ("list-rules", FLAG, list_rules, NULL, N_ ("list the rules")),
  OPTION ("check-rules", TEXT, check_rules, "PATH", N_ ("check rule files and run their examples")),

  GROUP (N_ ("About:")),
  LETTERED ('h', "help", FLAG, help, NULL, N_ ("show this help")),
  OPTION ("version", FLAG, version, NULL, N_ ("show the version")),
};

/* What getopt_long () returns for an operand, and for the first row of the table. */
enum { OPERAND = 1, FIRST_ROW = 256 };

#define FIELD(Type, options, option) G_STRUCT_MEMBER (Type, options, (option)->offset)

static const Option *
find_by_code (int code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (table) && code != 0; i++) {
    if (code == FIRST_ROW + (int)i || code == table[i].letter)
      return &table[i];
  }
  return NULL;
}

static void
store (PaOptions *options, const Option *option, char *value)
{
  if (option->kind == FLAG)
    FIELD (gboolean, options, option) = TRUE;
  else if (option->kind == TEXT)
    FIELD (const char *, options, option) = value;
  else
    g_ptr_array_add (FIELD (GPtrArray *, options, option), value);
}

/* The first word that getopt_long () refused. */
typedef struct {
  char *word;
  const Option *option; /* where it names one, which then lacks or must not have a value */
} Refusal;

static void
note_refusal (Refusal *refusal, const char *word)
{
  if (refusal->word)
    return;
  refusal->option = find_by_code (optopt);
  if (optopt > 0 && optopt < FIRST_ROW)
    refusal->word = g_strdup_printf ("-%c", optopt);
  else
    refusal->word = g_strndup (word, strcspn (word, "="));
}

static gboolean
fail_for_refusal (const Refusal *refusal, GError **error)
{
  const Option *option = refusal->option;
  if (option && option->kind == FLAG)
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s takes no value."), refusal->word);
  if (option)
    return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs a value: --%s %s"), refusal->word,
                    option->name, option->value_name);

  PaSpelling spelling = { .word = refusal->word + strspn (refusal->word, "-") };
  for (gsize i = 0; i < G_N_ELEMENTS (table) && strlen (spelling.word) > 1; i++)
    pa_spelling_offer (&spelling, table[i].name);
  if (spelling.best)
    return pa_fail (error, PA_ERROR_USAGE, _ ("There is no option %s. Did you mean --%s?"),
                    refusal->word, spelling.best);
  return pa_fail (error, PA_ERROR_USAGE, _ ("There is no option %s. See profadvise --help."),
                  refusal->word);
}

static void
describe_for_getopt (struct option *longs, GString *letters)
{
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++) {
    gboolean has_value = table[i].kind != FLAG;
    if (table[i].kind != HEADING)
      *longs++ = (struct option){ table[i].name, has_value, NULL, FIRST_ROW + (int)i };
    if (table[i].letter)
      g_string_append_printf (letters, "%c%s", table[i].letter, has_value ? ":" : "");
  }
}

/* Reads on after a refusal, since a later --lang decides how it is worded. */
static void
read_arguments (PaOptions *options, int argc, char **argv, Refusal *refusal)
{
  struct option longs[G_N_ELEMENTS (table) + 1] = { 0 };
  g_autoptr (GString) letters = g_string_new ("-:");
  describe_for_getopt (longs, letters);

  optind = 0;
  /* Whatever follows the program of --run is the program's own. */
  while (!options->run || options->operands->len == 0) {
    int code = getopt_long (argc, argv, letters->str, longs, NULL);
    if (code == -1)
      break;
    if (code == OPERAND)
      g_ptr_array_add (options->operands, optarg);
    else if (find_by_code (code))
      store (options, find_by_code (code), optarg);
    else
      note_refusal (refusal, argv[optind - 1]);
  }
  for (int i = optind; i < argc; i++)
    g_ptr_array_add (options->operands, argv[i]);
}

static char *
dup_language_codes (void)
{
  g_auto (GStrv) codes = pa_languages_dup_codes ();
  return g_strjoinv (", ", codes);
}

static gboolean
choose_language (const char *code, GError **error)
{
  const PaLanguage *asked = code ? pa_language_find (code) : NULL;
  pa_language_set_current (asked ? asked : pa_language_from_environment ());
  if (asked || !code)
    return TRUE;
  g_autofree char *codes = dup_language_codes ();
  return pa_fail_choice (error, "--lang", code, codes);
}

PaOptions *
pa_options_parse (int argc, char **argv, GError **error)
{
  g_autoptr (PaOptions) options = g_new0 (PaOptions, 1);
  options->operands = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++) {
    if (table[i].kind == LIST)
      FIELD (GPtrArray *, options, &table[i]) = g_ptr_array_new ();
  }

  Refusal refusal = { 0 };
  read_arguments (options, argc, argv, &refusal);
  gboolean ok = choose_language (options->language, error)
                && (!refusal.word || fail_for_refusal (&refusal, error));
  g_free (refusal.word);
  return ok ? g_steal_pointer (&options) : NULL;
}

void
pa_options_free (PaOptions *options)
{
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++) {
    if (table[i].kind == LIST)
      g_ptr_array_unref (FIELD (GPtrArray *, options, &table[i]));
  }
  g_ptr_array_unref (options->operands);
  g_free (options);
}

gboolean
pa_options_has (const PaOptions *options, const char *name)
{
  for (const Option *option = table; option < table + G_N_ELEMENTS (table); option++) {
    if (!g_str_equal (option->name, name))
      continue;
    if (option->kind == LIST)
      return FIELD (GPtrArray *, options, option)->len > 0;
    return option->kind == FLAG ? FIELD (gboolean, options, option)
                                : FIELD (const char *, options, option) != NULL;
  }
  g_return_val_if_reached (FALSE);
}

static void
append_option_help (GString *out, const Option *option, guint width)
{
  enum { COLUMN = 28 };
  g_autofree char *letter = option->letter ? g_strdup_printf ("-%c,", option->letter) : NULL;
  g_autofree char *names = g_strdup_printf ("  %-3s --%s %s", letter ? letter : "", option->name,
                                            option->value_name ? option->value_name : "");
  if (strlen (names) < COLUMN - 1)
    g_string_append_printf (out, "%-*s", COLUMN, names);
  else
    g_string_append_printf (out, "%s\n%*s", names, COLUMN, "");
  pa_wrap_append (out, _ (option->description), COLUMN, COLUMN, width);
}

static void
append_paragraph (GString *out, const char *text, guint width)
{
  g_string_append_c (out, '\n');
  pa_wrap_append (out, text, 0, 0, width);
}

void
pa_options_append_help (GString *out, guint width)
{
  g_string_append_printf (out,
                          "%s\n  profadvise [OPTION...] [FILE...]\n"
                          "  profadvise [OPTION...] --run -- PROGRAM [ARG...]\n",
                          _ ("Usage:"));
  append_paragraph (out,
                    _ ("Finds profiler reports in any text and says what is slow, why, and what to "
                       "try. With no FILE, or with -, it reads standard input."),
                    width);
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++) {
    if (table[i].kind == HEADING)
      append_paragraph (out, _ (table[i].description), width);
    else
      append_option_help (out, &table[i], width);
  }

  g_autofree char *formats = pa_writers_dup_names ();
  g_autofree char *languages = dup_language_codes ();
  g_autofree char *lists =
      g_strdup_printf (_ ("Output formats: %s\nLanguages: %s"), formats, languages);
  append_paragraph (out, lists, width);
  append_paragraph (out, _ ("Exit status: 0 when done, 1 when --fail-on was met, 2 on any error."),
                    width);
}
