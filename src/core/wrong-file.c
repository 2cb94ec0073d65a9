/* Errors for a file that is no report. */
#include "core/wrong-file.h"

#include "base/command.h"
#include "base/fail.h"
#include "base/i18n.h"
#include "input/input.h"

#include <string.h>

#define THEN_RUN "\n  profadvise --run -- ./program"

/* In the commands, FILE stands for the path. */
static const struct {
  const char *suffixes;
  const char *commands;
} languages[] = {
  { ".c", "cc -O2 -g FILE -o program" THEN_RUN },
  { ".cc .cpp .cxx .c++ .C", "c++ -O2 -g FILE -o program" THEN_RUN },
  { ".f .f90 .f95 .F .F90", "gfortran -O2 -g FILE -o program" THEN_RUN },
  { ".rs", "rustc -O -g FILE -o program" THEN_RUN },
  { ".go", "go build -o program FILE" THEN_RUN },
  { ".py", "python3 -m cProfile FILE | profadvise" },
  { ".js .mjs .cjs",
    "node --cpu-prof --cpu-prof-name=run.cpuprofile FILE\n  profadvise run.cpuprofile" },
  { ".java", "java -XX:StartFlightRecording=filename=run.jfr,settings=profile FILE\n"
             "  jfr print --events ExecutionSample --stack-depth 64 run.jfr | profadvise" },
};

/* MESSAGE has one %s, for the path. */
static gboolean
fail_with_commands (PaError code, const char *message, const char *commands, const char *path,
                    GError **error)
{
  g_autofree char *quoted =
      g_str_equal (path, "-") ? g_strdup ("FILE") : pa_command_dup_quoted_path (path);
  g_autofree char *sentence = g_strdup_printf (message, pa_input_show_name (path));
  g_autoptr (GString) lines = g_string_new (commands);
  g_string_replace (lines, "FILE", quoted, 0);
  return pa_fail (error, code, "%s\n  %s", sentence, lines->str);
}

static gboolean
has_suffix_among (const char *path, const char *suffixes)
{
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);
  const char *suffix = strrchr (path, '.');
  return suffix && g_strv_contains ((const char *const *)list, suffix);
}

gboolean
pa_wrong_file_check_source (const char *path, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++) {
    if (has_suffix_among (path, languages[i].suffixes))
      return fail_with_commands (PA_ERROR_PROGRAM,
                                 _ ("%s is source code, not a profiler's report. To profile it:"),
                                 languages[i].commands, path, error);
  }
  return TRUE;
}

gboolean
pa_wrong_file_fail_program (const char *path, GError **error)
{
  gboolean is_bare = !strchr (path, '/') && *path != '-' && *path != '@';
  return fail_with_commands (
      PA_ERROR_PROGRAM, _ ("%s is a program, not a profiler's report. To profile it:"),
      is_bare ? "profadvise --run -- ./FILE" : "profadvise --run -- FILE", path, error);
}

gboolean
pa_wrong_file_fail_unreadable (const char *commands, const char *path, GError **error)
{
  return fail_with_commands (PA_ERROR_NOT_TEXT,
                             _ ("%s is not text. This command makes a report of it:"), commands,
                             path, error);
}

gboolean
pa_wrong_file_fail_packed (const char *commands, const char *path, GError **error)
{
  return fail_with_commands (PA_ERROR_NOT_TEXT, _ ("%s is compressed. To unpack it:"), commands,
                             path, error);
}

gboolean
pa_wrong_file_check_folder (const char *path, GError **error)
{
  if (has_suffix_among (path, ".er .er/"))
    return pa_wrong_file_fail_unreadable (
        "gprofng display text -functions -callers-callees FILE | profadvise", path, error);
  if (has_suffix_among (path, ".trace .trace/"))
    return pa_fail (error, PA_ERROR_NO_REPORT,
                    _ ("%s is an Instruments trace. Open it, select the call tree, choose Edit > "
                       "Deep Copy, and paste that into a text file."),
                    path);
  return TRUE;
}

gboolean
pa_wrong_file_fail_text (const char *path, gboolean is_empty, GError **error)
{
  const char *message =
      is_empty ? _ ("%s is empty. Give a profiler's report, or make one:")
               : _ ("No profiler report was found in %s. Give the output of a profiler such as "
                    "gprof, perf, valgrind, pprof or cProfile, or of strace -c, time or gdb, or "
                    "make a report:");
  return fail_with_commands (is_empty ? PA_ERROR_EMPTY : PA_ERROR_NO_REPORT, message,
                             "profadvise --run -- ./program", path, error);
}
