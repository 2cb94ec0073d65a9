/* Walks over what the author wrote around the reports. */
#include "formats/prose.h"

#define LONGEST_PROMPT 100

struct PaProse {
  PaCursor *cursor;
  const GPtrArray *profiles;
  PaStretches *taken;
  guint next_profile;
  PaPlace reports_end; /* the last line of those before next_profile */
};

PaProse *
pa_prose_new (const PaInput *input, const GPtrArray *profiles)
{
  PaProse *prose = g_new0 (PaProse, 1);
  prose->cursor = pa_cursor_new (input, (PaView){ 0 }, 0);
  prose->profiles = profiles;
  prose->taken = pa_stretches_new ();
  for (guint i = 0; i < profiles->len; i++)
    pa_profile_take_up (g_ptr_array_index (profiles, i), prose->taken);
  pa_cursor_hide (prose->cursor, prose->taken);
  return prose;
}

void
pa_prose_free (PaProse *prose)
{
  if (prose == NULL)
    return;
  pa_cursor_free (prose->cursor);
  pa_stretches_free (prose->taken);
  g_free (prose);
}

static void
pass_reports (PaProse *prose, PaPlace place)
{
  for (; prose->next_profile < prose->profiles->len; prose->next_profile++) {
    const PaProfile *profile = g_ptr_array_index (prose->profiles, prose->next_profile);
    if (place < profile->first)
      return;
    prose->reports_end = MAX (prose->reports_end, profile->last);
  }
}

/* The line last read, in the view of the report after it or else of the one before it. */
static PaSpan
strip_gutter (PaProse *prose, PaSpan text)
{
  for (guint back = 0; back <= MIN (prose->next_profile, 1); back++) {
    if (prose->next_profile - back == prose->profiles->len)
      continue;
    const PaProfile *profile = g_ptr_array_index (prose->profiles, prose->next_profile - back);
    PaSpan rest = pa_cursor_get_displayed (prose->cursor);
    if (profile->view.n_marks > 0 && pa_view_strip (&profile->view, &rest))
      return pa_cursor_unframe (prose->cursor, &profile->view, rest);
  }
  return text;
}

static PaSpan
trim_signs (PaSpan text, const char *signs)
{
  while (text.start < text.end && strchr (signs, *text.start) != NULL)
    text.start++;
  while (text.start < text.end && strchr (signs, text.end[-1]) != NULL)
    text.end--;
  return pa_span_strip (text);
}

/* "## Before", "==> before.txt <==", "--- Before ---" */
static gboolean
take_heading_marks (PaSpan *text)
{
  if (pa_span_has_prefix (*text, "==> ") && pa_span_has_suffix (*text, " <=="))
    *text = trim_signs (trim_signs (*text, "="), "<>");
  else if (pa_span_has_prefix (*text, "#") && !pa_span_has_prefix (*text, "#include"))
    *text = trim_signs (*text, "#");
  else if (pa_span_has_prefix (*text, "==") || pa_span_has_prefix (*text, "***")
           || (pa_span_has_prefix (*text, "--") && pa_span_has_suffix (*text, "--")))
    *text = trim_signs (*text, "=*-");
  else
    return FALSE;
  return !pa_span_is_empty (*text);
}

static gboolean
is_html_heading (const PaInput *input, PaPlace place)
{
  PaSpan rest = pa_input_get_text (input);
  rest.start += place;
  while (rest.start < rest.end && pa_is_blank (*rest.start))
    rest.start++;
  return (pa_span_take_prefix (&rest, "<h") || pa_span_take_prefix (&rest, "<H"))
         && !pa_span_is_empty (rest) && pa_is_digit (*rest.start);
}

/* "$ make", "ann@box:~/src$ make", "[ann@box src]# make", "C:\src> make" */
static gboolean
is_command (PaSpan text)
{
  static const char *const starts[] = { "$ ",      "% ",           "./",           "PS ",
                                        "(pprof)", "\xE2\x9E\x9C", "\xE2\x9D\xAF", NULL };
  if (pa_span_has_any_prefix (text, starts))
    return TRUE;
  text.end = text.start + MIN (pa_span_length (text), LONGEST_PROMPT);
  gboolean has_place = FALSE;
  for (const char *p = text.start; p < text.end; p++) {
    has_place |= *p == '@' || *p == '~' || *p == '\\';
    if (*p == '$' && p + 1 < text.end && p[1] == ' ')
      return TRUE;
    if (has_place && strchr ("$#%>", *p) != NULL)
      return TRUE;
  }
  return FALSE;
}

gboolean
pa_prose_next (PaProse *prose, PaProseLine *line)
{
  PaLine source;
  PaPlace expected = pa_cursor_tell (prose->cursor);
  if (!pa_cursor_next (prose->cursor, &source))
    return FALSE;
  pass_reports (prose, source.place);

  PaSpan text = pa_span_strip (strip_gutter (prose, source.text));
  while (pa_span_take_prefix (&text, ">"))
    text = pa_span_strip (text);
  *line = (PaProseLine){ .place = source.place, .next_profile = prose->next_profile };
  line->follows_report = source.place > expected;
  line->is_in_break = source.place < prose->reports_end;
  line->is_command = is_command (text);
  line->is_heading = take_heading_marks (&text)
                     || is_html_heading (pa_cursor_get_input (prose->cursor), source.place);
  line->text = text;
  return TRUE;
}
