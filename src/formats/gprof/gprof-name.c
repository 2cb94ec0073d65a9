/* The end of a gprof row: a symbol, gprof's marks after it, and whatever a person added.
 *
 *   parse_term (demo.c:15 @ 12ee) <cycle 1> [12]   <-- look here
 */
#include "formats/gprof/gprof-syntax.h"
#include "formats/remark.h"

enum { LONGEST_CYCLE_MARK = 80, MOST_WORDS_IN_PLAIN_NAME = 5 };

/* Nearly every row ends in one, hence not the general scanner. */
static inline gboolean
to_count (PaSpan digits, guint *count)
{
  guint64 value = 0;
  const char *p = digits.start;
  for (; p < digits.end && pa_is_digit (*p) && value <= G_MAXINT; p++)
    value = value * 10 + (guint64)(*p - '0');
  if (p == digits.start || p < digits.end || value > G_MAXINT)
    return FALSE;
  *count = (guint)value;
  return TRUE;
}

static const char *
skip_digits_back (const char *start, const char *p)
{
  while (p > start && pa_is_digit (p[-1]))
    p--;
  return p;
}

/* The operators > and -> close nothing. */
static int
track_depth (int depth, char c)
{
  return MAX (depth + (c == '(' || c == '<') - (c == ')' || c == '>'), 0);
}

static inline gboolean
take_index (PaSpan *label, PaGprofName *name)
{
  if (pa_span_is_empty (*label) || (label->end[-1] != ']' && label->end[-1] != ')'))
    return FALSE;
  gboolean is_unlisted = label->end[-1] == ')';
  PaSpan digits = { skip_digits_back (label->start, label->end - 1), label->end - 1 };
  if (digits.start == label->start || digits.start[-1] != (is_unlisted ? '(' : '['))
    return FALSE;
  const char *open = digits.start - 1;
  if ((is_unlisted && open > label->start && !pa_is_blank (open[-1]))
      || !to_count (digits, &name->index))
    return FALSE;
  name->is_unlisted = is_unlisted;
  name->index_text = (PaSpan){ open, label->end };
  *label = pa_span_strip ((PaSpan){ label->start, open });
  return TRUE;
}

/* An index with a remark after it. One in a parameter list is the size of an array. */
static gboolean
take_inner_index (PaSpan *label, PaGprofName *name)
{
  if (!pa_span_find (*label, "]"))
    return FALSE;
  int depth = 0;
  for (const char *p = label->start; p < label->end; p++) {
    depth = track_depth (depth, *p);
    if (*p != ']' || depth > 0)
      continue;
    PaSpan head = { label->start, p + 1 };
    if (take_index (&head, name)) {
      *label = head;
      return TRUE;
    }
  }
  return FALSE;
}

/* In any language, the mark is some words and one number in angle brackets, after a blank. */
static void
take_cycle (PaSpan *label, PaGprofName *name)
{
  if (!pa_span_has_suffix (*label, ">"))
    return;
  PaSpan tail = { label->end - MIN (pa_span_length (*label), LONGEST_CYCLE_MARK), label->end };
  const char *open = pa_span_find_last (tail, "<");
  if (!open || (open > label->start && !pa_is_blank (open[-1])))
    return;
  PaSpan digits = { open, open };
  while (digits.start < label->end && !pa_is_digit (*digits.start))
    digits.start++;
  for (digits.end = digits.start; digits.end < label->end && pa_is_digit (*digits.end);)
    digits.end++;
  PaSpan mark = { open, label->end };
  if (!pa_span_find (mark, " ") || !to_count (digits, &name->cycle))
    return;
  name->cycle_text = mark;
  *label = pa_span_strip ((PaSpan){ label->start, open });
}

static gboolean
take_source (PaSpan *label, PaGprofName *name)
{
  if (pa_span_length (*label) < 2 || label->end[-1] != ')' || !g_ascii_isxdigit (label->end[-2]))
    return FALSE;
  const char *open = pa_span_find_last (*label, "(");
  if (!open || open == label->start || !pa_is_blank (open[-1]))
    return FALSE;
  PaSpan source = { open + 1, label->end - 1 };
  const char *at = pa_span_find_last (source, " @ ");
  source.end = at ? at : source.end;
  const char *colon = pa_span_find_last (source, ":");
  if (!colon || !to_count ((PaSpan){ colon + 1, source.end }, &name->line))
    return FALSE;
  name->source = source;
  name->file = (PaSpan){ source.start, colon };
  if (at)
    name->address = (PaSpan){ at + strlen (" @ "), label->end - 1 };
  *label = pa_span_strip ((PaSpan){ label->start, open });
  return TRUE;
}

/* REST follows a blank. */
static gboolean
opens_remark (PaSpan rest)
{
  static const char *const marks[] = { "#",  "//", "/*", "<-", "<=", "<<<",
                                       "--", "- ", "; ", "=>", "***" };
  if (!strchr ("#/<-;=*", *rest.start))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++) {
    if (pa_span_has_prefix (rest, marks[i]))
      return TRUE;
  }
  return FALSE;
}

/* REST follows a closing parenthesis outside all brackets. */
static gboolean
opens_prose (PaSpan rest)
{
  rest = pa_span_strip (rest);
  if (pa_span_take_prefix (&rest, "const") || pa_span_take_prefix (&rest, "volatile"))
    return FALSE;
  /* A return type such as decltype (x) has the name and its parameters still to come. */
  return !pa_span_is_empty (rest) && g_ascii_isalpha (*rest.start) && !pa_span_find (rest, "::")
         && !pa_span_find (rest, ">(");
}

static const char *
find_remark (PaSpan label)
{
  int depth = 0;
  const char *last_close = NULL;
  for (const char *p = label.start + 1; p < label.end; p++) {
    if (g_ascii_isalnum (*p) || *p == ':')
      continue;
    if ((guchar)*p >= PA_FIRST_BYTE_OF_SIGNS && depth == 0
        && (guchar)*label.start < PA_FIRST_BYTE_OF_SIGNS)
      return p;
    if (pa_is_blank (p[-1]) && !pa_is_blank (*p) && depth == 0
        && opens_remark ((PaSpan){ p, label.end }))
      return p;
    depth = track_depth (depth, *p);
    if (*p == ')' && depth == 0 && !last_close)
      last_close = p + 1;
  }
  return last_close && *label.start != '(' && opens_prose ((PaSpan){ last_close, label.end })
             ? last_close
             : label.end;
}

/* Few names hold a blank and no bracket: "global constructors keyed to main" is the longest. */
static PaSpan
cut_sentence (PaSpan label)
{
  PaSpan rest = label;
  PaSpan first = pa_span_take_token (&rest);
  if (pa_span_is_empty (rest) || pa_span_find (first, "(") || pa_span_find (first, "<"))
    return label;
  gboolean is_set_apart = pa_is_blank (rest.start[1]) || rest.start[1] == '(';
  gboolean is_return_type =
      pa_span_find (rest, "::") || pa_span_find (rest, "(*") || pa_span_is (first, "decltype");
  if (is_set_apart && !is_return_type)
    return first;
  if (pa_span_find (rest, "(") || pa_span_find (rest, "<"))
    return label;
  guint n_words = 1;
  while (!pa_span_is_empty (pa_span_take_token (&rest)))
    n_words++;
  gboolean ends_sentence = strchr ("?!", label.end[-1]) || (label.end[-1] == '.' && n_words > 2);
  return n_words > MOST_WORDS_IN_PLAIN_NAME || ends_sentence ? first : label;
}

void
pa_gprof_parse_name (PaSpan label, PaGprofName *name)
{
  gboolean is_indexed = take_index (&label, name) || take_inner_index (&label, name);
  if (!is_indexed && !pa_span_is_empty (label))
    label = pa_span_strip ((PaSpan){ label.start, find_remark (label) });
  take_cycle (&label, name);
  gboolean has_source = take_source (&label, name);
  name->symbol = is_indexed || has_source ? label : cut_sentence (label);
}

/* The operators < and << open nothing. */
gboolean
pa_gprof_name_is_open (PaSpan name)
{
  static const gint8 rounds[256] = { ['('] = 1, ['['] = 1, [')'] = -1, [']'] = -1 };
  static const gint8 angles[256] = { ['<'] = 1, ['>'] = -1 };
  int round = 0;
  int angle = 0;
  for (const char *p = name.start; p < name.end; p++) {
    round += rounds[(guchar)*p];
    angle += angles[(guchar)*p];
  }
  return round > 0 || (angle > 0 && !pa_span_find (name, "operator<"));
}
