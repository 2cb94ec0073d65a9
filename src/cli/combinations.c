/* The tables of options that exclude or need each other. A list of names is separated by blanks. */
#include "cli/combinations.h"

#include "base/fail.h"
#include "base/i18n.h"

#define ASKING "ask top by show tree what-if cores"

/* None of the first goes with any of the second. */
static const char *const conflicts[][2] = {
  { "run", "pid join elapsed" },
  { "pid", "elapsed sizes join" },
  { "join", "sizes" },
  { "sizes", "baseline elapsed" },
  { "summary", "join pid run baseline sizes elapsed save" },
  { "investigate", "sizes profiler" },
  { "redact", "no-redact" },
  { "grade", "key student" },
  { "summary teach line quiz explain", ASKING },
};

/* Each of the first needs one of the second, whose first is the one to suggest. */
static const char *const needs[][2] = {
  { "seed key student grade", "quiz" },
  { "diff", "baseline" },
  { "profiler", "run pid" },
  { "investigate", "run" },
  { "seconds", "pid run" },
};

/* The first of NAMES that was given, with its dashes; or NULL. */
static char *
dup_given (const PaOptions *options, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  for (GStrv name = list; *name; name++) {
    if (pa_options_has (options, *name))
      return g_strconcat ("--", *name, NULL);
  }
  return NULL;
}

static gboolean
fail_for_conflict (const char *one, const char *other, GError **error)
{
  return pa_fail (error, PA_ERROR_USAGE, _ ("--%s and --%s cannot be used together. Choose one."),
                  one + strlen ("--"), other + strlen ("--"));
}

static gboolean
fail_for_need (const char *option, const char *needed, GError **error)
{
  /* Translators: two options. */
  return pa_fail (error, PA_ERROR_USAGE, _ ("%s needs %s."), option, needed);
}

static gboolean
check_tables (const PaOptions *options, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (conflicts); i++) {
    g_autofree char *one = dup_given (options, conflicts[i][0]);
    g_autofree char *other = dup_given (options, conflicts[i][1]);
    if (one && other)
      return fail_for_conflict (one, other, error);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++) {
    g_autofree char *one = dup_given (options, needs[i][0]);
    g_autofree char *other = dup_given (options, needs[i][1]);
    g_autofree char *needed =
        g_strdup_printf ("--%.*s", (int)strcspn (needs[i][1], " "), needs[i][1]);
    if (one && !other)
      return fail_for_need (one, needed, error);
  }
  return TRUE;
}

static gboolean
check_operands (const PaOptions *options, GError **error)
{
  if (options->student && options->student[strspn (options->student, " \t")] == '\0')
    return fail_for_need ("--student", "NAME", error);
  if (options->operands->len > 0)
    return !options->pid || pa_fail (error, PA_ERROR_USAGE, _ ("--pid takes no FILE or program."));
  if (options->summary)
    return fail_for_need ("--summary", "FILE...", error);
  return !options->run
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("--run needs a program: profadvise --run -- ./program ARG..."));
}

static gboolean
check_color (const char *when, GError **error)
{
  static const char *const choices[] = { "auto", "always", "never", NULL };
  return !when || g_strv_contains (choices, when)
         || pa_fail_choice (error, "--color", when, "auto, always, never");
}

static gboolean
check_format (const PaOptions *options, const PaWriter *writer, GError **error)
{
  g_autofree char *format = g_strconcat ("--format ", writer->name, NULL);
  if (writer->needs_marks && !options->grade && !options->summary)
    return fail_for_need (format, "--summary | --grade", error);
  if (writer->needs_quiz && !options->quiz)
    return fail_for_need (format, "--quiz", error);
  if (writer->needs_quiz && (options->key || options->grade))
    return fail_for_conflict (format, options->key ? "--key" : "--grade", error);
  if (!writer->writes_lessons
      && (options->teach || options->quiz || options->line || options->explain))
    return pa_fail (error, PA_ERROR_USAGE,
                    _ ("The format %s holds only findings. Leave out --format."), writer->name);
  if (options->summary && !writer->write_summary)
    return pa_fail_choice (error, "--summary --format", writer->name, "text, markdown, csv");
  if (options->list_rules && !g_str_equal (writer->name, "text"))
    return pa_fail_choice (error, "--list-rules --format", writer->name, "text");
  return TRUE;
}

gboolean
pa_combinations_check (const PaOptions *options, const PaWriter *writer, GError **error)
{
  return check_color (options->color, error) && check_tables (options, error)
         && check_operands (options, error) && check_format (options, writer, error);
}
