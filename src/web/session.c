/* The table of calls, and what lasts between them. */
#include "web/session.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "output/writers.h"
#include "web/examples.h"
#include "web/folder.h"
#include "web/sheet.h"
#include "web/shell.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

struct PaSession {
  char *examples;
  PaStock stock;
  PaResult *opened; /* or NULL */
  PaSheet *sheet;   /* or NULL */
};

/* A call that is being served. */
typedef struct {
  const json_t *arguments;
  json_t *reply;
  GString *text;
} Call;

static const PaWriter words_writer = { .name = "html", .write = pa_write_html_words };
static const PaWriter body_writer = { .name = "html", .write = pa_write_html_body };

static void
close_files (PaSession *session)
{
  g_clear_pointer (&session->sheet, pa_sheet_free);
  g_clear_pointer (&session->opened, pa_result_free);
}

PaSession *
pa_session_new (const char *examples, PaSpan rules)
{
  PaSession *session = g_new0 (PaSession, 1);
  session->examples = g_strdup (examples);
  session->stock.files = rules;
  return session;
}

void
pa_session_free (PaSession *session)
{
  close_files (session);
  pa_stock_clear (&session->stock);
  g_free (session->examples);
  g_free (session);
}

static guint32
get_number (const Call *call, const char *key)
{
  return (guint32)json_integer_value (json_object_get (call->arguments, key));
}

static const char *
get_string (const Call *call, const char *key)
{
  return json_string_value (json_object_get (call->arguments, key));
}

/* The strings are the call's. */
static GPtrArray *
new_strings (const Call *call, const char *key)
{
  const json_t *array = json_object_get (call->arguments, key);
  GPtrArray *strings = g_ptr_array_new ();
  for (gsize i = 0; json_is_string (json_array_get (array, i)); i++)
    g_ptr_array_add (strings, (gpointer)json_string_value (json_array_get (array, i)));
  return strings;
}

static json_t *
new_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  return json_string (valid);
}

static void
add_failure (Call *call, const GError *failure)
{
  json_array_append_new (json_object_get (call->reply, "failures"), new_text (failure->message));
}

static void
add_result (Call *call, const PaResult *result)
{
  if (result->text)
    g_string_append (call->text, result->text->str);
  for (guint i = 0; i < result->failures->len; i++)
    add_failure (call, result->failures->pdata[i]);
}

/* Only a mistake in the script leads here, so it is not translated. */
static gboolean
refuse (GError **error)
{
  return pa_fail (error, PA_ERROR_USAGE, "The page made a call that cannot be served.");
}

static gboolean
serve_frame (PaSession *session G_GNUC_UNUSED, Call *call, GError **error G_GNUC_UNUSED)
{
  pa_shell_write (call->text);
  return TRUE;
}

static gboolean
add_example_file (const PaSession *session, const char *field, const char *file, json_t *files,
                  GError **error)
{
  if (!file)
    return TRUE;
  g_autofree char *path = g_build_filename (session->examples, file, NULL);
  g_autofree char *name = g_path_get_basename (file), *text = NULL;
  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;
  json_array_append_new (files,
                         json_pack ("{ss ss ss}", "field", field, "name", name, "text", text));
  return TRUE;
}

static gboolean
serve_example (PaSession *session, Call *call, GError **error)
{
  const PaWebExample *example = pa_web_example_get (get_number (call, "index"));
  if (!example)
    return refuse (error);
  json_t *files = json_array ();
  json_object_set_new (call->reply, "files", files);
  return add_example_file (session, "report", example->report, files, error)
         && add_example_file (session, "source", example->source, files, error)
         && add_example_file (session, "earlier", example->earlier, files, error);
}

static gboolean
serve_load (PaSession *session, Call *call G_GNUC_UNUSED, GError **error)
{
  return session->stock.rules || pa_stock_get (&session->stock, PA_NEED_ALL, error);
}

static gboolean
serve_open (PaSession *session, Call *call, GError **error)
{
  g_autoptr (GPtrArray) reports = new_strings (call, "reports");
  g_autoptr (GPtrArray) sources = new_strings (call, "sources");
  g_autoptr (GPtrArray) earlier = new_strings (call, "earlier");
  g_autoptr (GPtrArray) questions = new_strings (call, "questions");
  close_files (session);
  if (reports->len == 0)
    return refuse (error);
  PaRequest request = {
    .files = reports, .baselines = earlier, .questions = questions, .writer = &words_writer
  };
  g_autoptr (PaResult) result = pa_folder_run (&request, sources, &session->stock);
  add_result (call, result);
  session->opened = result->text ? g_steal_pointer (&result) : NULL;
  return TRUE;
}

static PaResult *
follow_up (const PaSession *session, PaRequest request)
{
  request.rules = session->stock.rules;
  request.writer = request.writer ? request.writer : &body_writer;
  request.redact = request.writer->is_posted;
  return pa_core_follow_up (&request, session->opened);
}

static gboolean
serve_advise (PaSession *session, Call *call, GError **error)
{
  const char *format = get_string (call, "format");
  if (format && !g_str_equal (format, "markdown") && !g_str_equal (format, "json"))
    return refuse (error);
  const PaWriter *writer = format ? pa_writer_find (format, NULL) : NULL;
  g_autoptr (GPtrArray) questions = new_strings (call, "questions");
  g_autoptr (PaResult) result =
      follow_up (session, (PaRequest){ .questions = questions, .writer = writer });
  add_result (call, result);
  return TRUE;
}

static gboolean
serve_teach (PaSession *session, Call *call, GError **error G_GNUC_UNUSED)
{
  g_autoptr (PaResult) result = follow_up (session, (PaRequest){ .task = PA_TASK_TEACH });
  add_result (call, result);
  return TRUE;
}

static gboolean
serve_explain (PaSession *session, Call *call, GError **error)
{
  const PaDocument *document = &session->opened->document;
  const GPtrArray *profiles = document->analysis->profiles;
  guint index = get_number (call, "report") - 1;
  const PaProfile *profile = index < profiles->len ? profiles->pdata[index] : NULL;
  PaPlace line =
      profile ? pa_input_find_line (profile->input, get_number (call, "line")) : PA_NOWHERE;
  guint32 offset = get_number (call, "offset");
  if (line == PA_NOWHERE || offset > pa_span_length (pa_input_get_line (profile->input, line)))
    return refuse (error);
  g_autoptr (PaLesson) lesson =
      pa_lesson_new_for_place (document->analysis, profile, line + offset);
  pa_web_write_lesson (document, lesson, call->text);
  return TRUE;
}

static gboolean
serve_quiz (PaSession *session, Call *call, GError **error G_GNUC_UNUSED)
{
  g_autoptr (PaResult) result =
      follow_up (session, (PaRequest){ .task = PA_TASK_QUIZ, .seed = get_number (call, "seed") });
  g_clear_pointer (&session->sheet, pa_sheet_free);
  if (!result->quiz) {
    add_result (call, result);
    return TRUE;
  }
  session->sheet = pa_sheet_new (g_steal_pointer (&result));
  pa_sheet_write (session->sheet, call->text);
  return TRUE;
}

static gboolean
serve_mark (PaSession *session, Call *call, GError **error)
{
  const char *reply = get_string (call, "reply");
  guint index = get_number (call, "index");
  if (!session->sheet || !reply || index >= pa_sheet_get_length (session->sheet))
    return refuse (error);
  if (pa_sheet_mark (session->sheet, index, reply, call->text)) {
    g_autofree char *score = pa_sheet_dup_score (session->sheet);
    json_object_set_new (call->reply, "score", new_text (score));
  }
  return TRUE;
}

static const struct {
  const char *name;
  gboolean (*serve) (PaSession *session, Call *call, GError **error);
  gboolean needs_files;
} servers[] = {
  { "frame", serve_frame, FALSE },     { "load", serve_load, FALSE },
  { "example", serve_example, FALSE }, { "open", serve_open, FALSE },
  { "advise", serve_advise, TRUE },    { "teach", serve_teach, TRUE },
  { "explain", serve_explain, TRUE },  { "quiz", serve_quiz, TRUE },
  { "mark", serve_mark, TRUE },
};

static gboolean
serve (PaSession *session, Call *call, GError **error)
{
  const char *code = get_string (call, "language");
  const PaLanguage *language = pa_language_find (code ? code : "en");
  if (!language)
    return refuse (error);
  pa_language_set_current (language);
  for (gsize i = 0; i < G_N_ELEMENTS (servers); i++) {
    if (g_strcmp0 (get_string (call, "call"), servers[i].name) == 0
        && (session->opened || !servers[i].needs_files))
      return servers[i].serve (session, call, error);
  }
  return refuse (error);
}

char *
pa_session_serve (PaSession *session, const char *text)
{
  g_autoptr (json_t) arguments = json_loads (text, 0, NULL);
  g_autoptr (json_t) reply = json_pack ("{s[]}", "failures");
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  Call call = { arguments, reply, out };
  if (!serve (session, &call, &error))
    add_failure (&call, error);
  json_object_set_new (reply, "text", new_text (out->str));
  return json_dumps (reply, JSON_COMPACT);
}
