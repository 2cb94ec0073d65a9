/* The modes that teach, and the quiz's dialogue. */
#include "cli/teaching.h"

#include "base/i18n.h"
#include "cli/destination.h"
#include "teach/quiz.h"

#include <stdio.h>
#include <unistd.h>

/* A seed that is not given is short enough to type again. */
enum { MOST_RANDOM_SEED = 9999 };

/* Takes LESSON, which is NULL where making it failed. */
static gboolean
write_lesson (PaJob *job, PaLesson *lesson)
{
  g_autoptr (PaLesson) owned = lesson;
  PaDocument document = pa_job_get_document (job);
  document.lesson = owned;
  if (owned)
    pa_job_write (job, &document);
  return owned != NULL;
}

gboolean
pa_job_explain_name (PaJob *job, GError **error)
{
  return write_lesson (job, pa_lesson_new_for_name (job->rules, job->options->explain, error));
}

gboolean
pa_job_explain_line (PaJob *job, GError **error)
{
  return write_lesson (job, pa_lesson_new_for_line (job->analysis, job->line, error));
}

gboolean
pa_job_teach (PaJob *job, GError **error G_GNUC_UNUSED)
{
  return write_lesson (job, pa_lesson_new_for_report (job->analysis));
}

static gboolean
show_text (const char *text, GError **error)
{
  return pa_destination_write (NULL, pa_span (text), error);
}

/* Shows one step of the dialogue at once, with a blank line after it, and takes LESSON. */
static gboolean
show (const PaJob *job, PaLesson *lesson, GError **error)
{
  g_autoptr (PaLesson) owned = lesson;
  g_autoptr (GString) out = g_string_new (NULL);
  PaDocument document = pa_job_get_document (job);
  document.lesson = owned;
  document.notes = NULL;
  job->writer->write (&document, out);
  return show_text (g_string_append_c (out, '\n')->str, error);
}

/* NULL where the student ends the quiz. */
static char *
read_reply (void)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int c = 0;
  while ((c = getchar ()) != EOF && c != '\n')
    g_string_append_c (line, (char)c);
  const char *reply = g_strstrip (line->str);
  gboolean ends = c == EOF || g_ascii_strcasecmp (reply, "q") == 0 || g_str_equal (reply, "quit");
  return ends ? NULL : g_strdup (reply);
}

typedef struct {
  PaReply reply; /* unclear for a skipped question */
  gboolean has_quit;
} Turn;

/* Asks until the reply is one that can be judged. */
static gboolean
take_turn (const PaExercise *exercise, Turn *turn, GError **error)
{
  for (;;) {
    if (!show_text ("> ", error))
      return FALSE;
    g_autofree char *reply = read_reply ();
    *turn = (Turn){ reply ? pa_exercise_check (exercise, reply) : PA_REPLY_UNCLEAR, !reply };
    if (!reply || !*reply || turn->reply != PA_REPLY_UNCLEAR)
      return show_text ("\n", error);
    g_autofree char *hint =
        g_strconcat (exercise->choices->len > 0 ? _ ("Reply with one of the choices, or q to stop.")
                                                : _ ("Reply with one number, or q to stop."),
                     "\n", NULL);
    if (!show_text (hint, error))
      return FALSE;
  }
}

static gboolean
converse (PaJob *job, const PaQuiz *quiz, GError **error)
{
  /* The report itself may have been typed in, up to an end of file. */
  clearerr (stdin);
  if (!show (job, pa_quiz_new_opening (quiz), error))
    return FALSE;
  guint n_right = 0, n_asked = 0;
  for (Turn turn = { 0 }; n_asked < quiz->exercises->len; n_asked++) {
    if (!show (job, pa_quiz_new_question (quiz, n_asked), error)
        || !take_turn (quiz->exercises->pdata[n_asked], &turn, error))
      return FALSE;
    if (turn.has_quit)
      break;
    n_right += turn.reply == PA_REPLY_RIGHT;
    if (!show (job, pa_quiz_new_verdict (quiz, n_asked, turn.reply), error))
      return FALSE;
  }
  return write_lesson (job, pa_quiz_new_score (quiz, n_right, n_asked));
}

gboolean
pa_job_quiz (PaJob *job, GError **error)
{
  guint32 seed =
      job->options->seed ? job->seed : (guint32)g_random_int_range (1, MOST_RANDOM_SEED + 1);
  g_autoptr (PaQuiz) quiz = pa_quiz_new (job->analysis, seed, error);
  if (!quiz)
    return FALSE;
  gboolean has_student = g_str_equal (job->writer->name, "text") && isatty (STDIN_FILENO)
                         && pa_destination_is_stdout (job->options->output)
                         && isatty (STDOUT_FILENO);
  return has_student ? converse (job, quiz, error)
                     : write_lesson (job, pa_quiz_new_worksheet (quiz));
}
