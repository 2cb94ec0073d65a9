/* A quiz as Moodle XML, for a question bank's import:
 *
 *   <question type="numerical">
 *     <name><text>03 Amdahl's law</text></name>
 *     <questiontext format="html"><text>&lt;pre&gt;...</text></questiontext>
 *     <answer fraction="100"><text>1.52</text><tolerance>0.024</tolerance></answer>
 *
 * Each <text> holds HTML, so input is escaped twice. A drawing becomes a choice of several arrows.
 */
#include "output/writers.h"

#include "base/i18n.h"
#include "output/table.h"

typedef struct {
  const PaDocument *document;
  GString *out;
  PaHtml html; /* for the next <text> */
} Writer;

/* Takes what is in the writer's HTML. */
static void
put_text (Writer *writer)
{
  g_autofree char *escaped = g_markup_escape_text (writer->html.out->str, -1);
  g_string_append_printf (writer->out, "<text>%s</text>", escaped);
  g_string_truncate (writer->html.out, 0);
}

static void
put_element (Writer *writer, const char *name)
{
  g_string_append_printf (writer->out, "    <%s format=\"html\">", name);
  put_text (writer);
  g_string_append_printf (writer->out, "</%s>\n", name);
}

static void
put_excerpt (Writer *writer, const GArray *citations)
{
  if (citations->len == 0)
    return;
  g_autofree char *lines = pa_page_dup_plain_excerpt (writer->document, citations, FALSE);
  g_autofree char *escaped = g_markup_escape_text (lines, -1);
  g_string_append_printf (writer->html.out, "<pre>%s</pre>\n", escaped);
}

static void
put_number (Writer *writer, const char *before, const char *format, double number,
            const char *after)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf (writer->out, "%s%s%s", before,
                          g_ascii_formatd (text, sizeof text, format, number), after);
}

/* The importer takes only the fractions of its own list, which has 1/n to five decimals. */
static void
put_choice (Writer *writer, double fraction)
{
  put_number (writer, "    <answer fraction=\"", "%.7g", round (fraction * 1e7) / 1e5,
              "\" format=\"html\">");
  put_text (writer);
  g_string_append (writer->out, "</answer>\n");
}

static void
put_choices (Writer *writer, const PaExercise *exercise)
{
  for (guint i = 0; i < exercise->choices->len; i++) {
    pa_html_put (&writer->html, "%s", (const char *)exercise->choices->pdata[i]);
    put_choice (writer, i == exercise->right_choice);
  }
}

/* Each arrow is offered both ways, and a wrong one costs what a right one earns. */
static void
put_arrows (Writer *writer, const PaExercise *exercise)
{
  const GPtrArray *nodes = exercise->nodes;
  guint count = 0;
  for (PaArrows rest = exercise->arrows; rest; rest >>= 1)
    count += rest & 1;
  for (guint from = 0; from < nodes->len; from++) {
    for (guint to = 0; to < nodes->len; to++) {
      if (!(exercise->arrows & (pa_arrow (from, to) | pa_arrow (to, from))))
        continue;
      pa_html_put (&writer->html, "%s → %s", (const char *)nodes->pdata[from],
                   (const char *)nodes->pdata[to]);
      put_choice (writer, (exercise->arrows & pa_arrow (from, to) ? 1.0 : -1.0) / count);
    }
  }
}

/* A unit that is listed may be typed, and need not be. */
static void
put_value (Writer *writer, const PaExercise *exercise)
{
  double unit = pa_exercise_get_unit_value (exercise->unit), value = exercise->value / unit;
  put_number (writer, "    <answer fraction=\"100\"><text>", value < 1000 ? "%.4g" : "%.15g", value,
              "</text>");
  put_number (writer, "<tolerance>", "%.6g", exercise->tolerance / unit, "</tolerance></answer>\n");
  if (*exercise->unit)
    g_string_append_printf (writer->out,
                            "    <units><unit><multiplier>1</multiplier>"
                            "<unit_name>%s</unit_name></unit></units>\n",
                            exercise->unit);
}

static void
put_question (Writer *writer, const PaExercise *exercise, guint number)
{
  gboolean has_items = pa_exercise_get_items (exercise)->len > 0;
  g_autofree char *name = g_markup_printf_escaped ("%02u %s", number, _ (exercise->topic));
  g_string_append_printf (writer->out,
                          "  <question type=\"%s\">\n    <name><text>%s</text></name>\n",
                          has_items ? "multichoice" : "numerical", name);
  put_excerpt (writer, exercise->given);
  if (exercise->table)
    pa_html_put_table (&writer->html, exercise->table);
  pa_html_put_paragraphs (&writer->html, exercise->question);
  put_element (writer, "questiontext");
  put_excerpt (writer, exercise->proof);
  pa_html_put_paragraphs (&writer->html, exercise->explanation);
  put_element (writer, "generalfeedback");
  g_string_append (writer->out, "    <defaultgrade>1</defaultgrade>\n");
  if (has_items)
    g_string_append_printf (writer->out,
                            "    <single>%s</single>\n    <shuffleanswers>true</shuffleanswers>\n",
                            exercise->arrows ? "false" : "true");
  (exercise->arrows ? put_arrows : has_items ? put_choices : put_value) (writer, exercise);
  g_string_append (writer->out, "  </question>\n");
}

void
pa_write_moodle (const PaDocument *document, GString *out)
{
  g_autoptr (GString) html = g_string_new (NULL);
  Writer writer = { document, out, { .document = document, .out = html, .is_worksheet = TRUE } };
  g_string_append (out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
  for (guint i = 0; i < document->quiz->exercises->len; i++)
    put_question (&writer, document->quiz->exercises->pdata[i], i + 1);
  g_string_append (out, "</quiz>\n");
}
