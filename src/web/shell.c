/* The frame: the bar, the form for the input, and the panes for what the core makes of it. */
#include "web/shell.h"

#include "base/i18n.h"
#include "output/html-page.h"
#include "source/path.h"
#include "web/examples.h"

/* frames.js fills the menu. */
static void
put_bar (PaHtml *html)
{
  pa_html_put (html,
               "<header id=\"bar\"><span class=\"brand\">%s</span>\n"
               "<span class=\"privacy\">%s</span>\n"
               "<select id=\"language\" aria-label=\"%s\"></select></header>\n",
               PACKAGE_NAME, _ ("Nothing leaves this device"), _ ("Language"));
}

/* Text to paste, and files to choose. SUFFIXES are those of the files that belong here, or "". */
static void
put_field (PaHtml *html, const char *id, const char *label, const char *hint, const char *suffixes)
{
  pa_html_put (html,
               "<div class=\"field\" id=\"%s-field\">\n<textarea aria-label=\"%s\" "
               "placeholder=\"%s\" wrap=\"off\" spellcheck=\"false\" autocapitalize=\"off\">"
               "</textarea>\n<div class=\"files\"><button type=\"button\" class=\"choose\">%s"
               "</button><input type=\"file\" accept=\"%s\" multiple hidden><ul></ul></div>\n"
               "</div>\n",
               id, label, hint, _ ("Choose files"), suffixes);
}

static void
put_optional_field (PaHtml *html, const char *id, const char *label, const char *hint,
                    const char *suffixes)
{
  pa_html_put (html, "<details><summary>%s</summary>\n", label);
  put_field (html, id, label, hint, suffixes);
  pa_html_put (html, "</details>\n");
}

static void
put_form (PaHtml *html)
{
  g_autofree char *suffixes = g_strjoinv (",", (GStrv)pa_path_code_suffixes);
  pa_html_put (html, "<form id=\"input\" class=\"card\">\n");
  put_field (html, "report", _ ("The report"),
             _ ("Paste a profiler's report here, or drop a file. Text around it does no harm."),
             "");
  put_optional_field (html, "source", _ ("Add the source code"),
                      _ ("Paste or drop C or C++ code, to be shown the line to change."), suffixes);
  put_optional_field (html, "earlier", _ ("Compare with an earlier run"),
                      _ ("Paste or drop the report from before your change."), "");
  pa_html_put (html,
               "<p class=\"actions\"><button class=\"primary\">%s</button> "
               "<button type=\"button\" id=\"clear\">%s</button></p>\n</form>\n",
               _ ("Get advice"), _ ("Clear all"));
}

static void
put_examples (PaHtml *html)
{
  const PaWebExample *example;
  pa_html_put (html, "<section id=\"examples\"><h2>%s</h2>\n<div>", _ ("Or open an example"));
  for (guint i = 0; (example = pa_web_example_get (i)); i++)
    pa_html_put (html, "<button value=\"%u\"><code>%s</code> %s</button>\n", i, example->tool,
                 _ (example->title));
  pa_html_put (html, "</div></section>\n");
}

static void
put_start (PaHtml *html)
{
  pa_html_put (html, "<main id=\"start\">\n<h1>%s</h1>\n<p class=\"lead\">%s</p>\n",
               _ ("Why is my program slow?"),
               _ ("Give a report from gprof, perf, Valgrind or another profiler. You get what is "
                  "wrong, what to try and how much it could gain, with the lines that show it."));
  pa_html_put (html, "<div class=\"failure\" role=\"alert\"></div>\n");
  put_form (html);
  put_examples (html);
  pa_html_put (html,
               "<footer class=\"remark\"><p>%s</p>\n<p>%s · <button id=\"show-licences\" "
               "class=\"link\">%s</button></p></footer>\n</main>\n",
               _ ("All the work is done in this page, which makes no request. Save it to use it "
                  "offline."),
               PACKAGE_STRING, _ ("Licences"));
}

static void
put_tabs (PaHtml *html)
{
  const char *const tabs[][2] = { { "advice", _ ("Advice") },
                                  { "pictures", _ ("Pictures") },
                                  { "lesson", _ ("Lesson") },
                                  { "quiz", _ ("Quiz") } };
  pa_html_put (html, "<div role=\"tablist\">");
  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    pa_html_put (html,
                 "<button role=\"tab\" id=\"%s-tab\" value=\"%s\" aria-controls=\"pane\">%s"
                 "</button>",
                 tabs[i][0], tabs[i][0], tabs[i][1]);
  pa_html_put (html, "</div>\n");
}

static void
put_panes (PaHtml *html)
{
  pa_html_put (html,
               "<div id=\"pane\" role=\"tabpanel\">\n<div class=\"failure\" role=\"alert\"></div>\n"
               "<form id=\"ask\"><input aria-label=\"%s\" placeholder=\"%s\" required "
               "autocomplete=\"off\"><button>%s</button></form>\n"
               "<div id=\"view\" tabindex=\"-1\" data-empty=\"%s\"></div></div>\n",
               _ ("Question"), _ ("Ask, for example: What should I optimize first?"), _ ("Ask"),
               _ ("This report has nothing to draw."));
  pa_html_put (html,
               "<div id=\"side\"><div id=\"lines\"></div>\n<div id=\"explanation\">"
               "<p id=\"meaning\" data-hint=\"%s\"></p><button id=\"close\" class=\"cross\" "
               "aria-label=\"%s\">×</button>\n<div id=\"row\" aria-live=\"polite\"></div></div>"
               "</div>\n",
               _ ("Select any figure or line to have it explained."), _ ("Close"));
}

static void
put_result (PaHtml *html)
{
  pa_html_put (html,
               "<main id=\"result\" hidden>\n<div id=\"top\"><div id=\"about\"></div>\n"
               "<p class=\"actions\"><button id=\"edit\">%s</button> "
               "<button id=\"copy\" data-done=\"%s\" aria-live=\"polite\">%s</button></p>\n",
               _ ("Change the input"), _ ("Copied"), _ ("Copy as Markdown"));
  put_tabs (html);
  pa_html_put (html, "</div>\n");
  put_panes (html);
  pa_html_put (html, "</main>\n");
}

/* What the script shows when the time comes. */
static void
put_reserves (PaHtml *html)
{
  pa_html_put (html,
               "<div id=\"busy\" hidden><span id=\"step\" role=\"status\"></span>"
               "<progress aria-labelledby=\"step\"></progress><button>%s</button></div>\n",
               _ ("Cancel"));
  pa_html_put (
      html,
      "<div id=\"words\" hidden data-close=\"%s\" data-remove=\"%s\" data-cancelled=\"%s\" "
      "data-unreadable=\"%s\" data-stopped=\"%s\" data-copy=\"%s\"></div>\n",
      _ ("Close"), _ ("Remove %s"), _ ("Cancelled. Your input is kept."),
      _ ("%s cannot be read. Choose it again; of a folder, choose the files."),
      _ ("The work stopped, probably for lack of memory. Give a smaller report, or use the "
         "profadvise command."),
      _ ("The browser did not allow copying. Copy this text yourself:"));
}

void
pa_shell_write (GString *out)
{
  PaHtml html = { .document = &(PaDocument){ 0 }, .out = out };
  put_bar (&html);
  put_start (&html);
  put_result (&html);
  put_reserves (&html);
}
