/* Tells the marks and remarks of a report's author from the profiler's own text. */
#include "formats/remark.h"

enum { LONGEST_ELLIPSIS = 60 };

static gboolean
is_dots (PaSpan text)
{
  const char *p = text.start;
  while (p < text.end && (*p == '.' || *p == ':' || pa_is_blank (*p)))
    p++;
  return p == text.end;
}

/* "../lib/io.c:read" and "...Table::grow" are names. */
static gboolean
starts_with_dots (PaSpan text)
{
  static const char *const marks[] = { "..", ". .", "…", "⋮", "⋯", "。。", "···", "・・", NULL };
  if (!pa_span_has_any_prefix (text, marks))
    return FALSE;
  PaSpan word = pa_span_take_token (&text);
  return !pa_span_find (word, "/") && !pa_span_find (word, "::");
}

/* TEXT starts with a sign. */
G_GNUC_NO_INLINE static gboolean
marks_omission (PaSpan text)
{
  static const char *const asides[] = { "snip",      "SNIP",    "Snip",       "omitted",
                                        "truncated", "skipped", "more lines", "more rows",
                                        "...",       "…",       NULL };
  static const char *const words[] = { "省略",   "中略", "後略", "以下略",
                                       "（略）", "(略)", "생략", NULL };
  if (is_dots (text))
    return TRUE;
  if (pa_span_length (text) > LONGEST_ELLIPSIS || pa_span_has_suffix (text, "?"))
    return FALSE;
  gboolean is_bracketed = strchr ("[(<", *text.start) && strchr ("])>", text.end[-1])
                          && memchr (text.start, text.end[-1], pa_span_length (text) - 1) == NULL;
  if (pa_span_holds_any (text, words) || (is_bracketed && pa_span_holds_any (text, asides)))
    return TRUE;
  while (!pa_span_is_empty (text) && strchr ("[(<#/*- ", *text.start))
    text.start++;
  return starts_with_dots (text) || pa_span_has_prefix (text, "snip ");
}

gboolean
pa_is_ellipsis (PaSpan text)
{
  if (pa_span_is_empty (text) || g_ascii_isalnum (*text.start))
    return pa_span_is (text, "snip");
  /* A signed figure, or callgrind's "* 12", starts nearly every row of some reports. */
  if (pa_is_digit (text.end[-1])
      && (*text.start == '+' || *text.start == '-' || *text.start == '*'))
    return FALSE;
  return marks_omission (text);
}

PaSpan
pa_cut_remark (PaSpan name)
{
  static const char *const marks[] = { " <-", " <=", " <<<", " # ", " //", " /* ", " -->", NULL };
  if (pa_span_is_empty (name))
    return name;
  gboolean is_plain = (guchar)*name.start < PA_FIRST_BYTE_OF_SIGNS;
  for (const char *p = name.start + 1; p < name.end; p++) {
    PaSpan rest = { p, name.end };
    if (*p == ' ' ? pa_span_has_any_prefix (rest, marks)
                  : is_plain && (guchar)*p >= PA_FIRST_BYTE_OF_SIGNS
                        && (p[-1] == ' ' || pa_span_has_prefix (rest, "（")
                            || pa_span_has_prefix (rest, "←")))
      return pa_span_strip ((PaSpan){ name.start, p });
  }
  return name;
}
