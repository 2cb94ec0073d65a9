/* The table of output formats. */
#include "output/writer.h"

#include "base/fail.h"
#include "output/writers.h"

static const PaWriter writers[] = {
  { .name = "text",
    .write = pa_write_text,
    .write_summary = pa_write_text_summary,
    .writes_lessons = TRUE },
  { .name = "json", .write = pa_write_json, .writes_lessons = TRUE },
  { .name = "markdown",
    .write = pa_write_markdown,
    .write_summary = pa_write_markdown_summary,
    .writes_lessons = TRUE,
    .is_posted = TRUE },
  { .name = "sarif", .write = pa_write_sarif, .is_posted = TRUE },
  { .name = "github", .write = pa_write_github, .is_posted = TRUE },
  { .name = "gitlab", .write = pa_write_gitlab, .lacks_notes = TRUE, .is_posted = TRUE },
  { .name = "csv",
    .write = pa_write_csv_marks,
    .write_summary = pa_write_csv_summary,
    .writes_lessons = TRUE,
    .needs_marks = TRUE,
    .lacks_notes = TRUE,
    .is_posted = TRUE },
  { .name = "html", .write = pa_write_html, .writes_lessons = TRUE, .is_posted = TRUE },
  { .name = "moodle",
    .write = pa_write_moodle,
    .writes_lessons = TRUE,
    .needs_quiz = TRUE,
    .is_posted = TRUE },
};

char *
pa_writers_dup_names (void)
{
  GString *names = g_string_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", writers[i].name);
  return g_string_free (names, FALSE);
}

const PaWriter *
pa_writer_find (const char *name, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++) {
    if (g_str_equal (name, writers[i].name))
      return &writers[i];
  }
  g_autofree char *names = pa_writers_dup_names ();
  pa_fail_choice (error, "--format", name, names);
  return NULL;
}

void
pa_writer_write (const PaWriter *writer, const PaDocument *document, GString *out)
{
  g_autoptr (PaMask) mask =
      document->redact ? pa_mask_new (document->analysis, document->answers) : NULL;
  PaDocument masked = *document;
  masked.mask = mask;
  writer->write (&masked, out);
}
