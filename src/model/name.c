/* The forms of a function's name, each put together from its parts. */
#include "model/name.h"

#include "base/text.h"
#include "model/name-parts.h"

#define WIDEST_SHORT_NAME 60
#define LONGEST_WHOLE_LIST 28
#define ELLIPSIS "…"

static gboolean
is_address (PaSpan text)
{
  gboolean is_marked = pa_span_take_prefix (&text, "0x") || pa_span_take_prefix (&text, "0X");
  gboolean has_digit = FALSE;
  const char *p = text.start;
  for (; p < text.end && g_ascii_isxdigit (*p); p++)
    has_digit |= pa_is_digit (*p);
  if (p == text.start || (p < text.end && *p != ' ' && *p != '\''))
    return FALSE;
  return is_marked || pa_is_digit (*text.start) || (has_digit && p - text.start >= 12);
}

gboolean
pa_name_is_unresolved (const char *name)
{
  static const char *const marks[] = {
    "??",       "[unknown",    "<unknown",        "(unknown",  "<Unknown",
    "<static>", "<unresolved", "___lldb_unnamed", "[[unknown", "<unsymbolicated"
  };
  PaSpan text = pa_span (name);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (*name == *marks[i] && pa_span_has_prefix (text, marks[i]))
      return TRUE;
  /* Stack collapsers and pprof put the object in brackets where they have no symbol. */
  if (*name == '[' && pa_span_has_suffix (text, "]") && !strchr (name, ' '))
    return TRUE;
  return is_address (text);
}

/* Rust's _R symbols open their nested paths first, and then name the crate that defines them:
 * "alloc" in "_RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vec". */
static PaSpan
find_rust_crate (const char *name)
{
  const PaSpan none = { name, name };
  if (name[0] != '_' || name[1] != 'R')
    return none;
  const char *p = name + 2;
  for (char tag = 0; tag != 'C';) {
    tag = *p++;
    if (!tag || !strchr ("CIMNXY", tag) || (tag == 'N' && !g_ascii_isalpha (*p++)))
      return none;
    if (*p == 's' && strchr ("CMX", tag)) {
      if (!(p = strchr (p, '_')))
        return none;
      p++;
    }
  }
  char *start;
  guint64 length = g_ascii_strtoull (p, &start, 10);
  start += *start == '_';
  return length < strlen (start) ? (PaSpan){ start, start + length } : none;
}

void
pa_name_append_base (GString *out, const char *name)
{
  PaSpan crate = find_rust_crate (name);
  if (!pa_span_is_empty (crate)) {
    pa_span_append (out, crate);
    g_string_append (out, "::");
  }
  PaNameParts split;
  pa_name_split (pa_span (name), &split);
  for (guint i = 0; i < split.count; i++) {
    const PaNamePart *part = &split.parts[i];
    if (i > 0 && part->is_scoped)
      pa_span_append (out, pa_span ("::"));
    pa_span_append (out, part->is_lambda ? pa_span ("{lambda}") : part->word);
  }
  /* The body of a parallel region is a function of its own. */
  if (pa_span_find (split.suffix, "omp_"))
    pa_span_append (out, split.suffix);
}

char *
pa_name_dup_base (const char *name)
{
  GString *base = g_string_new (NULL);
  pa_name_append_base (base, name);
  return g_string_free (base, FALSE);
}

static void
append_short_part (GString *out, const PaNamePart *part)
{
  if (part->is_lambda)
    g_string_append (out, pa_span_is_empty (part->word) ? "{lambda" : "{lambda#");
  pa_span_append (out, part->word);
  if (part->is_lambda)
    g_string_append_c (out, '}');
  if (pa_span_is_empty (part->arguments))
    return;
  /* Java's Shop.<init> has no template. */
  if (pa_span_has_suffix (part->word, ".")) {
    pa_span_append (out, part->arguments);
    return;
  }
  if (pa_span_has_suffix (part->word, "<") || pa_span_has_suffix (part->word, ">"))
    g_string_append_c (out, ' ');
  g_string_append (out, *part->arguments.start == '[' ? "[" ELLIPSIS "]" : "<" ELLIPSIS ">");
}

/* Writes the name without the N_SKIPPED parts that follow the first N_KEPT. */
static void
write_short (GString *out, const PaNameParts *split, guint n_kept, guint n_skipped)
{
  g_string_truncate (out, 0);
  for (guint i = 0; i < split->count; i++) {
    if (i > 0 && split->parts[i].is_scoped)
      g_string_append (out, "::");
    if (i == n_kept && n_skipped > 0) {
      g_string_append (out, ELLIPSIS);
      i += n_skipped - 1;
    } else
      append_short_part (out, &split->parts[i]);
  }
  pa_span_append (out, split->suffix);
}

static gboolean
fits (const GString *text)
{
  return text->len <= WIDEST_SHORT_NAME
         || pa_text_width ((PaSpan){ text->str, text->str + text->len }) <= WIDEST_SHORT_NAME;
}

/* Keeps both ends, at most half the width each. */
static void
cut_middle (GString *text)
{
  const char *head = text->str, *tail = text->str + text->len;
  gsize half = (WIDEST_SHORT_NAME - 1) / 2;
  for (const char *next; (next = g_utf8_find_next_char (head, tail))
                         && pa_text_width ((PaSpan){ text->str, next }) <= half
                         && next - text->str < 4 * WIDEST_SHORT_NAME;)
    head = next;
  const char *end = tail;
  for (const char *previous; (previous = g_utf8_find_prev_char (head, tail))
                             && pa_text_width ((PaSpan){ previous, end }) <= half
                             && end - previous < 4 * WIDEST_SHORT_NAME;)
    tail = previous;
  gssize position = head - text->str;
  g_string_erase (text, position, tail - head);
  g_string_insert (text, position, ELLIPSIS);
}

/* A Go function is known by its package, without the host and folders before that. */
static void
drop_import_path (PaSpan *word)
{
  const char *slash = pa_span_find_last (*word, "/");
  if (slash && pa_span_find ((PaSpan){ word->start, slash }, ".")
      && pa_span_find ((PaSpan){ slash, word->end }, ".") && !pa_span_find (*word, " ")
      && !pa_span_find (*word, ":"))
    word->start = slash + 1;
}

/* A procedure of a Fortran module is written as debuggers do: "field::relax". */
static void
split_fortran_module (PaNameParts *split)
{
  /* What gfortran, IBM, Intel and flang put before, between and after the two names. */
  static const char *const spellings[][3] = {
    { "__", "_MOD_", "" }, { "__", "_NMOD_", "" }, { "", "_mp_", "_" }, { "_QM", "P", "" }
  };
  for (gsize i = 0; split->count == 1 && i < G_N_ELEMENTS (spellings); i++) {
    PaSpan word = split->parts[0].word;
    if (!pa_span_take_prefix (&word, spellings[i][0])
        || !pa_span_take_suffix (&word, spellings[i][2]))
      continue;
    const char *mark = pa_span_find (word, spellings[i][1]);
    if (!mark || mark == word.start || mark + strlen (spellings[i][1]) == word.end)
      continue;
    split->parts[split->count++] = split->parts[0];
    split->parts[0].word = (PaSpan){ word.start, mark };
    split->parts[1].word = (PaSpan){ mark + strlen (spellings[i][1]), word.end };
    split->parts[1].is_scoped = TRUE;
  }
}

static void
split_for_display (const char *name, PaNameParts *split)
{
  pa_name_split (pa_span (name), split);
  split_fortran_module (split);
  if (split->count > 1 && split->parts[split->count - 2].is_lambda
      && pa_span_is (split->parts[split->count - 1].word, "operator()"))
    split->count--;
  drop_import_path (&split->parts[0].word);
}

static char *
dup_fitted (const PaNameParts *split)
{
  GString *out = g_string_new (NULL);
  write_short (out, split, 0, 0);
  /* The outermost scope says whose code it is, so the inner ones go first. */
  for (guint skipped = 1; !fits (out) && skipped + 2 < split->count; skipped++)
    write_short (out, split, 1, skipped);
  if (!fits (out) && split->count > 2)
    write_short (out, split, 0, split->count - 2);
  if (!fits (out) && split->count > 2)
    write_short (out, split, 1, split->count - 2);
  if (!fits (out))
    cut_middle (out);
  return g_string_free (out, FALSE);
}

char *
pa_name_dup_short (const char *name)
{
  PaNameParts split;
  split_for_display (name, &split);
  return dup_fitted (&split);
}

/* Where a part's lists differ from those of other names, or NULL. */
typedef struct {
  const char *in_arguments;
  const char *in_parameters;
} Difference;

/* Moves AT on to where LIST and OTHER part. A list that a report leaves out differs from none. */
static gboolean
find_difference (PaSpan list, PaSpan other, const char **at)
{
  const char *p = list.start;
  for (; p < list.end && other.start < other.end && *p == *other.start; p++)
    other.start++;
  if (p == list.end || other.start == other.end)
    return FALSE;
  *at = *at && *at > p ? *at : p;
  return TRUE;
}

static void
note_first_difference (const PaNameParts *split, const char *name, Difference *differences)
{
  PaNameParts other;
  split_for_display (name, &other);
  for (guint i = 0; i < split->count && split->count == other.count; i++) {
    const PaNamePart *part = &split->parts[i];
    if (!part->is_lambda
        && (find_difference (part->arguments, other.parts[i].arguments,
                             &differences[i].in_arguments)
            || find_difference (part->parameters, other.parts[i].parameters,
                                &differences[i].in_parameters)))
      return;
  }
}

static gboolean
is_in_word (char c)
{
  return pa_is_name_char (c) || (guchar)c >= 0x80;
}

/* Of a long list only the word at AT is kept. */
static void
append_list (GString *out, PaSpan list, const char *at)
{
  if (pa_span_length (list) <= LONGEST_WHOLE_LIST) {
    pa_span_append (out, list);
    return;
  }
  const char *last = list.end - 1;
  PaSpan word = { CLAMP (at, list.start + 1, last), CLAMP (at + 1, list.start + 1, last) };
  while (word.start > list.start + 1 && is_in_word (word.start[-1]))
    word.start--;
  while (word.end < last && is_in_word (*word.end))
    word.end++;
  g_string_append_c (out, *list.start);
  g_string_append (out, word.start > list.start + 1 ? ELLIPSIS : "");
  pa_span_append (out, word);
  g_string_append (out, word.end < last ? ELLIPSIS : "");
  g_string_append_c (out, *list.start == '(' ? ')' : *list.start == '[' ? ']' : '>');
}

char *
pa_name_dup_distinct (const char *name, const GPtrArray *namesakes)
{
  PaNameParts split;
  Difference differences[PA_MOST_NAME_PARTS] = { 0 };
  split_for_display (name, &split);
  for (guint i = 0; i < namesakes->len; i++)
    note_first_difference (&split, g_ptr_array_index (namesakes, i), differences);

  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < split.count; i++) {
    PaNamePart *part = &split.parts[i];
    PaSpan arguments = part->arguments;
    if (!differences[i].in_arguments && !differences[i].in_parameters)
      continue;
    GString *word = g_string_new (NULL);
    part->arguments.end = differences[i].in_arguments ? arguments.start : arguments.end;
    append_short_part (word, part);
    if (differences[i].in_arguments)
      append_list (word, arguments, differences[i].in_arguments);
    if (differences[i].in_parameters)
      append_list (word, part->parameters, differences[i].in_parameters);
    part->word = pa_span (word->str);
    part->arguments.end = arguments.start;
    g_ptr_array_add (words, g_string_free (word, FALSE));
  }
  return dup_fitted (&split);
}

static gboolean
is_closed (PaSpan list)
{
  gssize depth = 0;
  for (const char *p = list.start; p < list.end; p++)
    depth += (*p == '(') - (*p == ')');
  return depth == 0 && pa_span_has_suffix (list, ")");
}

GStrv
pa_name_dup_parameters (const char *name)
{
  PaNameParts split;
  pa_name_split (pa_span (name), &split);
  PaSpan list = split.parts[split.count - 1].parameters;
  if (pa_span_is_empty (list))
    return NULL;
  gboolean is_whole = is_closed (list);
  list = (PaSpan){ list.start + 1, is_whole ? list.end - 1 : list.end };
  GPtrArray *types = g_ptr_array_new ();
  while (!pa_span_is_empty (list)) {
    PaSpan type = pa_name_take_item (&list);
    /* The last type of a name that was cut short may have lost its & or *. */
    if (!pa_span_is (type, "void") && (is_whole || !pa_span_is_empty (list)))
      g_ptr_array_add (types, pa_span_dup (type));
  }
  g_ptr_array_add (types, NULL);
  return (GStrv)g_ptr_array_free (types, FALSE);
}

static const char *
find_first_lambda (PaSpan text)
{
  static const char *const marks[] = { "::{lambda", "::<lambda", "::'lambda", "::$_" };
  const char *first = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    const char *found = pa_span_find (text, marks[i]);
    if (found && (!first || found < first))
      first = found;
  }
  return first;
}

/* Walks back to the bracket or comma before the argument that TEXT ends in. */
static const char *
find_argument_start (PaSpan text)
{
  gsize depth = 0;
  const char *p = text.end;
  for (; p > text.start; p--)
    if (p[-1] == ')' || p[-1] == '>')
      depth++;
    else if (depth == 0 && (p[-1] == '(' || p[-1] == '<' || p[-1] == ','))
      break;
    else if (p[-1] == '(' || p[-1] == '<')
      depth--;
  return p;
}

char *
pa_name_dup_lambda_home (const char *name)
{
  PaNameParts split;
  pa_name_split (pa_span (name), &split);
  for (guint i = 0; i < split.count; i++) {
    PaSpan home = split.parts[i].arguments;
    home.end = find_first_lambda (home);
    if (!home.end)
      continue;
    home.start = find_argument_start (home);
    return pa_span_dup (pa_span_strip (home));
  }
  return NULL;
}
