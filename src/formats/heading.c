/* Takes the nearest short line above a report for its heading:
 *
 *   ## After the rewrite          <- this one
 *   $ gprof -b ./solver
 *   ```
 *   Flat profile:
 */
#include "formats/heading.h"

#include "base/text.h"
#include "formats/prose.h"
#include "formats/readers.h"
#include "formats/times.h"

#define WIDEST_HEADING 160
#define WIDEST_TITLE 40
#define LONGEST_HEADING (4 * WIDEST_HEADING)
/* In lines that are not empty. A line that is marked as a heading reaches further. */
#define REACH 6
#define MARKED_REACH 30

/* A line above a report that could be its heading. */
typedef struct {
  char text[LONGEST_HEADING + 1];
  gsize distance;
} Candidate;

static gboolean
starts_with_letter (PaSpan text)
{
  return !pa_span_is_empty (text) && g_unichar_isalpha (g_utf8_get_char (text.start));
}

static gboolean
reads_as_words (PaSpan text)
{
  guint n_figures = 0;
  gboolean has_letter = FALSE;
  for (const char *p = text.start; p < text.end && !has_letter; p = g_utf8_next_char (p))
    has_letter = starts_with_letter ((PaSpan){ p, text.end });
  for (PaSpan token; !pa_span_is_empty (token = pa_span_take_token (&text));)
    n_figures += pa_is_digit (*token.start);
  return has_letter && n_figures < 3;
}

/* A command whose prompt was not copied: "gprof -b a.out gmon.out" */
static gboolean
is_bare_command (PaSpan text)
{
  PaSpan rest = text;
  PaSpan word = pa_span_take_token (&rest);
  for (const PaReader *const *reader = pa_readers; *reader; reader++) {
    if ((*reader)->format->tool && pa_span_is (word, (*reader)->format->tool))
      return pa_span_find (rest, " -") || pa_span_find (rest, "/") || pa_span_find (rest, ".out");
  }
  return FALSE;
}

/* What a web page puts around a block of code, and what callgrind puts above its total. */
static gboolean
is_chrome (PaSpan text)
{
  static const char *const words[] = {
    "copy",       "copy code", "copied",    "copied!",    "copy to clipboard",
    "code",       "raw",       "expand",    "details",    "text",
    "txt",        "plain",     "plaintext", "plain text", "bash",
    "sh",         "shell",     "console",   "c",          "cpp",
    "c++",        "go",        "复制",      "复制代码",   "複製",
    "登录后复制", "代码",      "代码解读",  "展开",       "コピー",
    "копировать",
  };
  static const char *const starts[] = { "![",
                                        "<img",
                                        "http://",
                                        "https://",
                                        "Run Code Online",
                                        "view plain",
                                        "Code: Select",
                                        "代码语言",
                                        ".. code",
                                        "Ir ",
                                        "Ir_",
                                        "-- Summary",
                                        "ROUTINE ",
                                        "Total: ",
                                        "[New Thread ",
                                        "[Thread 0x",
                                        NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (pa_span_length (text) == strlen (words[i])
        && g_ascii_strncasecmp (text.start, words[i], strlen (words[i])) == 0)
      return TRUE;
  }
  if (pa_span_has_any_prefix (text, starts))
    return TRUE;
  double line_number;
  pa_span_take_suffix (&text, ".");
  return pa_span_is (text, "Ir") || pa_span_to_number (text, PA_NUMBER_INTEGER, &line_number);
}

/* "==7== Command: cc", which has lost its first signs as if they marked a heading. */
static gboolean
is_valgrind_line (PaSpan text)
{
  double process;
  return pa_span_take_number (&text, PA_NUMBER_INTEGER, &process)
         && pa_span_has_prefix (text, "== ");
}

/* A line of strace's trace, or what is left of a tree of ms_print or a listing of perf annotate. */
static gboolean
is_tool_line (PaSpan text)
{
  static const char *const marks[] = {
    "+++ exited with ", "+++ killed by ", "--- SIG", "<unfinished ...>", "B) 0x",
    "B) in ",           " :   ",          NULL
  };
  const char *result = pa_span_find_last (text, " = ");
  PaSpan call = pa_span_strip ((PaSpan){ text.start, result ? result : text.start });
  return *text.start == ':' || pa_span_holds_any (text, marks)
         || (pa_span_has_suffix (call, ")") && !pa_span_find (call, " ("));
}

static PaSpan
trim_heading (PaSpan text)
{
  if (!pa_span_take_prefix (&text, "- "))
    pa_span_take_prefix (&text, "* ");
  while (pa_span_take_suffix (&text, ":") || pa_span_take_suffix (&text, "\xEF\xBC\x9A"))
    continue;
  return pa_span_strip (text);
}

static gboolean
is_heading (PaSpan text)
{
  return pa_span_length (text) <= LONGEST_HEADING && pa_text_width (text) <= WIDEST_HEADING
         && reads_as_words (text) && !is_bare_command (text) && !pa_times_is_line (text)
         && !is_tool_line (text) && !strchr (";{}", text.end[-1]) && !pa_span_find (text, "     ");
}

static gboolean
is_sentence (PaSpan text)
{
  gunichar last = g_utf8_get_char (g_utf8_prev_char (text.end));
  return pa_text_width (text) > WIDEST_TITLE
         || g_utf8_strchr (".?!\u3002\uFF1F\uFF01", -1, last) != NULL;
}

static void
offer (Candidate *candidate, PaSpan text)
{
  *candidate = (Candidate){ 0 };
  memcpy (candidate->text, text.start, pa_span_length (text));
}

/* A paste can lose the line break after a report: "[16] solveBefore the fix". */
static void
offer_glued_heading (const PaProfile *above, Candidate *candidate)
{
  g_autoptr (PaCursor) cursor = pa_cursor_new (above->input, above->view, above->last);
  PaLine line;
  const char *index = pa_cursor_next (cursor, &line) ? pa_span_find_last (line.text, "] ") : NULL;
  if (index == NULL || line.text.end - index > 2 * LONGEST_HEADING)
    return;

  for (PaSpan name = { index + 2, line.text.end }; name.end > name.start; name.end--) {
    if (pa_profile_find_function (above, name) == NULL)
      continue;
    PaSpan text = trim_heading ((PaSpan){ name.end, line.text.end });
    if (starts_with_letter (text) && !g_ascii_islower (*text.start) && is_heading (text))
      offer (candidate, text);
    return;
  }
}

static const char *
intern (PaProfile *profile, const Candidate *candidate, gsize reach)
{
  gboolean is_usable = candidate->text[0] != '\0' && candidate->distance <= reach;
  return is_usable ? pa_profile_intern (profile, pa_span (candidate->text)) : NULL;
}

/* A sentence is worth having only where it tells one report from another. */
static void
read_line (const PaProseLine *line, gboolean is_alone, Candidate *nearest, Candidate *marked)
{
  PaSpan text = trim_heading (line->text);
  if (pa_span_is_empty (text) || is_valgrind_line (text) || pa_times_is_line (text)
      || (!line->is_heading && is_chrome (text)))
    return;
  nearest->distance++;
  marked->distance++;
  if (!line->is_heading && is_sentence (text) && (is_alone || line->is_in_break))
    return;
  if (!line->is_command && is_heading (text)) {
    offer (nearest, text);
    if (line->is_heading)
      offer (marked, text);
  }
}

/* A line that stands above two reports, such as "Output:", does not tell them apart. Where each
 * report has a section of its own, its heading says more than a sentence in it. */
static void
replace_repeated_labels (const GPtrArray *profiles, const char *const *marked)
{
  const char *previous = NULL;
  for (guint i = 0; i < profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (profiles, i);
    const PaProfile *next = i + 1 < profiles->len ? g_ptr_array_index (profiles, i + 1) : NULL;
    const char *label = profile->label;
    gboolean has_section =
        (i == 0 || marked[i - 1] != NULL) && (next == NULL || marked[i + 1] != NULL);
    if (marked[i] != NULL
        && (label == NULL || (has_section && is_sentence (pa_span (label)))
            || g_strcmp0 (label, previous) == 0
            || (next != NULL && g_strcmp0 (label, next->label) == 0)))
      profile->label = marked[i];
    previous = label;
  }
}

void
pa_heading_label_profiles (const PaInput *input, const GPtrArray *profiles)
{
  g_autofree const char **marked_labels = g_new0 (const char *, profiles->len);
  g_autoptr (PaProse) prose = pa_prose_new (input, profiles);
  PaProseLine line;
  gboolean has_line = pa_prose_next (prose, &line);

  for (guint i = 0; i < profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (profiles, i);
    const PaProfile *above = i > 0 ? g_ptr_array_index (profiles, i - 1) : NULL;
    Candidate nearest = { 0 }, marked = { 0 };
    if (above != NULL && above->last < profile->first)
      offer_glued_heading (above, &nearest);
    for (gboolean is_first = TRUE; has_line && line.next_profile == i; is_first = FALSE) {
      if (line.follows_report && !is_first)
        nearest = marked = (Candidate){ 0 };
      read_line (&line, profiles->len == 1, &nearest, &marked);
      has_line = pa_prose_next (prose, &line);
    }

    marked_labels[i] = intern (profile, &marked, MARKED_REACH);
    if (profile->label == NULL)
      profile->label = intern (profile, &nearest, REACH);
  }
  replace_repeated_labels (profiles, marked_labels);
}
