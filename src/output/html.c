/* The HTML writer: one page that needs nothing else. Its policy lets it fetch nothing, and run only
 * its own script. */
#include "output/writers.h"

#include "base/i18n.h"
#include "base/text.h"
#include "output/describe.h"
#include "output/svg.h"

enum { MOST_HEADERS = 4, MOST_PICTURED = 3, SHA256_BYTES = 32 };

static char *
dup_digest (const unsigned char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[SHA256_BYTES];
  gsize length = sizeof digest;
  g_checksum_update (checksum, text, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

static char *
dup_title (const PaDocument *document)
{
  const PaAnalysis *analysis = document->analysis;
  if (document->lesson && document->lesson->title)
    return g_strdup (document->lesson->title);
  if (!analysis || analysis->profiles->len == 0)
    return g_strdup (PACKAGE_NAME);
  const PaProfile *first = analysis->profiles->pdata[analysis->n_baselines];
  const PaProfile *last = analysis->profiles->pdata[analysis->profiles->len - 1];
  g_autofree char *name = g_path_get_basename (pa_describe_input (first->input));
  return g_strconcat (name, first->input == last->input ? NULL : ", …", NULL);
}

static void
put_head (PaHtml *html, const char *title)
{
  g_autofree char *style = dup_digest (pa_html_css);
  g_autofree char *script = dup_digest (pa_html_js);
  pa_html_put (html, "<!DOCTYPE html>\n<html");
  pa_html_put_language (html, pa_language_get_code (pa_language_get_current ()));
  pa_html_put (html,
               ">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
               "style-src 'sha256-%s'; script-src 'sha256-%s'; base-uri 'none'; "
               "form-action 'none'\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<title>%s · %s</title>\n",
               style, script, title, PACKAGE_NAME);
  g_string_append_printf (html->out, "<style>%s</style>\n</head>\n", (const char *)pa_html_css);
}

static void
put_profile (PaHtml *html, const PaProfile *profile)
{
  g_autofree char *origin = pa_html_dup_origin (html, profile);
  g_autofree char *description = pa_describe_profile (profile);
  g_autofree char *coverage = pa_describe_coverage (profile);
  const char *command = pa_input_get_command (profile->input);
  pa_html_put (html, "<p>");
  if (html->document->analysis->profiles->len > 1 || html->document->lesson)
    pa_html_put (html, "<b>%s</b> ", origin);
  pa_html_put (html, "%s</p>\n", description);
  pa_html_put_paragraphs (html, coverage);
  if (command)
    pa_html_put_remark (html, g_strdup_printf (_ ("The quoted lines come from: %s"), command));
}

static void
put_header (PaHtml *html, const char *title)
{
  const PaAnalysis *analysis = html->document->analysis;
  guint count = analysis ? analysis->profiles->len : 0;
  pa_html_put (html, "<header>\n<nav><span class=\"brand\">%s</span>", PACKAGE_NAME);
  if (analysis && !html->is_worksheet)
    pa_html_put (html, " <a href=\"#report\">%s</a>", _ ("The report"));
  pa_html_put (html, "</nav>\n<h1>%s</h1>\n", title);
  for (guint i = 0; i < MIN (count, MOST_HEADERS); i++)
    put_profile (html, analysis->profiles->pdata[i]);
  if (count > MOST_HEADERS)
    pa_html_put_remark (html, g_strdup_printf (_ ("Reports left out: %u."), count - MOST_HEADERS));
  pa_html_put (html, "</header>\n");
}

/* An earlier run is seen in its comparison only. */
static GPtrArray *
select_pictured (const PaAnalysis *analysis)
{
  GPtrArray *studies = g_ptr_array_new ();
  for (guint i = analysis->n_baselines; i < analysis->profiles->len; i++) {
    PaStudy *study = pa_analysis_get_study (analysis, analysis->profiles->pdata[i]);
    if (!pa_study_is_earlier (study) && studies->len < MOST_PICTURED)
      g_ptr_array_add (studies, study);
  }
  return studies;
}

static void
put_small_pictures (PaHtml *html, const GPtrArray *studies)
{
  const GPtrArray *comparisons = html->document->analysis->comparisons;
  pa_html_put (html, "<aside>");
  for (guint i = 0; i < MIN (comparisons->len, MOST_PICTURED); i++)
    pa_svg_put_comparison (html, comparisons->pdata[i]);
  for (guint i = 0; i < studies->len; i++) {
    pa_svg_put_heap (html, studies->pdata[i]);
    pa_svg_put_bars (html, studies->pdata[i]);
  }
  pa_html_put (html, "</aside>\n");
}

/* Against a baseline, the picture of the change takes the place of the run's own. */
static gboolean
put_change (PaHtml *html, const PaStudy *study)
{
  const PaVerdict *verdict =
      pa_analysis_find_verdict (html->document->analysis, pa_study_get_profile (study));
  if (!verdict || !verdict->comparison->has_baseline)
    return FALSE;
  gboolean is_drawn = pa_svg_put_change_graph (html, verdict);
  pa_html_put_changed_lines (html, verdict);
  return is_drawn;
}

static void
put_wide_pictures (PaHtml *html, const GPtrArray *studies)
{
  for (guint i = 0; i < studies->len && html->out->len < PA_HTML_ROOM_FOR_PICTURES; i++) {
    if (!put_change (html, studies->pdata[i]) && !pa_svg_put_flame_graph (html, studies->pdata[i]))
      pa_svg_put_call_graph (html, studies->pdata[i]);
  }
}

static void
put_main (PaHtml *html, gboolean is_whole)
{
  const PaDocument *document = html->document;
  pa_html_put (html, "<main>\n<div class=\"columns\">\n<div>\n");
  pa_html_put_answers (html);
  if (document->lesson)
    pa_html_put_lesson (html);
  else if (document->analysis)
    pa_html_put_findings (html);
  pa_html_put_notes (html);
  pa_html_put (html, "</div>\n");

  gboolean shows_data = is_whole && document->analysis && !html->is_worksheet;
  g_autoptr (GPtrArray) studies = shows_data ? select_pictured (document->analysis) : NULL;
  if (studies)
    put_small_pictures (html, studies);
  pa_html_put (html, "</div>\n");
  if (studies) {
    put_wide_pictures (html, studies);
    pa_html_put_reports (html);
  }
  pa_html_put (html, "</main>\n");
}

static void
write_body (const PaDocument *document, gboolean is_whole, GString *out)
{
  g_autoptr (GHashTable) targets = pa_html_targets_new ();
  g_autofree char *title = dup_title (document);
  g_autoptr (PaPlan) plan = document->analysis ? pa_plan_new (document) : NULL;
  PaHtml html = { document, plan, out, document->lesson && document->lesson->is_worksheet,
                  targets };
  put_header (&html, title);
  put_main (&html, is_whole);
}

void
pa_write_html_words (const PaDocument *document, GString *out)
{
  write_body (document, FALSE, out);
}

void
pa_write_html_body (const PaDocument *document, GString *out)
{
  write_body (document, TRUE, out);
}

void
pa_write_html (const PaDocument *document, GString *out)
{
  g_autofree char *title = dup_title (document);
  PaHtml html = { .document = document, .out = out };
  put_head (&html, title);
  pa_html_put (&html, "<body>\n");
  pa_write_html_body (document, out);
  /* The page may be printed into a CI log. A browser shows these as they were. */
  pa_text_replace (out, "##[", "##&#91;");
  pa_text_replace (out, "##vso[", "##vso&#91;");
  pa_text_replace (out, "\n::", "\n&#58;:");
  g_string_append_printf (out, "<script>%s</script>\n</body>\n</html>\n", (const char *)pa_html_js);
}
