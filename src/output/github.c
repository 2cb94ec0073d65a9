/* The writer of annotations for GitHub Actions, a line for each remark and note:
 *
 *   ::warning file=src/pool.c,line=12,title=profadvise%3A hotspot::pool_put takes…%0Awhy: …
 */
#include "output/writers.h"

#include "base/text.h"
#include "output/describe.h"
#include "output/review.h"

/* GitHub drops whatever goes beyond these. */
enum { MOST_OF_A_LEVEL = 10, MOST_CHARACTERS = 4096 };

typedef enum { NOTICE, WARNING, ERROR, N_LEVELS } Level;

static const char *const level_names[] = { "notice", "warning", "error" };

static Level
get_level (PaSeverity severity)
{
  return severity == PA_SEVERITY_HIGH ? ERROR : severity == PA_SEVERITY_MEDIUM ? WARNING : NOTICE;
}

static void
append_escaped (GString *out, const char *text, const char *special)
{
  for (; *text; text++) {
    if (strchr (special, *text))
      g_string_append_printf (out, "%%%02X", (guint)*text);
    else
      g_string_append_c (out, *text);
  }
}

static void
append_value (GString *out, const char *value)
{
  g_autofree char *printable = pa_text_dup_printable (value);
  append_escaped (out, printable, "%:,");
}

/* MESSAGE is masked already. */
static void
append_message (GString *out, GString *message)
{
  pa_text_break_log_marks (message);
  pa_review_cut (message, MOST_CHARACTERS);
  g_string_append (out, "::");
  append_escaped (out, message->str, "%\n");
  g_string_append_c (out, '\n');
}

static void
append_citation (GString *message, const PaDocument *document, const PaCitation *citation)
{
  g_autofree char *place = pa_describe_place (citation->input, citation->place);
  g_autofree char *shown = pa_mask_dup_printable (document->mask, place);
  g_autofree char *quote = pa_review_dup_quote (document, citation);
  g_string_append_printf (message, "\n%s: %s", shown, quote);
}

static void
append_annotation (GString *out, const PaDocument *document, const PaRemark *remark)
{
  const PaFinding *finding = remark->finding;
  const char *status = pa_describe_status (finding->status);
  g_autofree char *title = status ? g_strdup_printf (PACKAGE ": %s (%s)", finding->rule->id, status)
                                  : g_strdup_printf (PACKAGE ": %s", finding->rule->id);
  g_string_append_printf (out, "::%s file=", level_names[get_level (remark->severity)]);
  append_value (out, remark->path);
  g_string_append_printf (out, ",line=%" G_GSIZE_FORMAT ",title=", remark->line);
  append_value (out, title);

  g_autofree char *text = pa_review_dup_text (document, remark);
  g_autoptr (GString) message = g_string_new (text);
  for (guint i = 0; i < finding->citations->len; i++)
    append_citation (message, document, &g_array_index (finding->citations, PaCitation, i));
  append_message (out, message);
}

static void
append_note (GString *out, const PaDocument *document, const char *note)
{
  g_autofree char *shown = pa_mask_dup_printable (document->mask, note);
  g_autoptr (GString) message = g_string_new (shown);
  g_string_append (out, "::notice title=" PACKAGE);
  append_message (out, message);
}

/* The notes get their places first, since one may say that the program failed. */
void
pa_write_github (const PaDocument *document, GString *out)
{
  g_autoptr (GArray) remarks = pa_remarks_new (document, TRUE);
  guint n_notes = document->notes ? document->notes->len : 0;
  guint counts[N_LEVELS] = { [NOTICE] = MIN (n_notes, MOST_OF_A_LEVEL) };
  guint n_notes_shown = counts[NOTICE], left_out = n_notes - n_notes_shown;
  for (guint i = 0; i < remarks->len; i++) {
    const PaRemark *remark = &g_array_index (remarks, PaRemark, i);
    if (counts[get_level (remark->severity)]++ < MOST_OF_A_LEVEL)
      append_annotation (out, document, remark);
    else
      left_out++;
  }
  for (guint i = 0; i < n_notes_shown; i++)
    append_note (out, document, document->notes->pdata[i]);
  if (left_out > 0) {
    g_autofree char *text = pa_review_dup_left_out (left_out);
    g_string_append_printf (out, "%s\n", text);
  }
  pa_text_break_log_marks (out);
}
