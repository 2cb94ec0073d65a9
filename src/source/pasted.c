/* Tells code from prose by its punctuation, since many posts have no fences: whatever is between
 * braces is code, and so is a line that ends as a statement does, or leads up to a brace. */
#include "source/pasted.h"

#include "formats/prose.h"
#include "source/token.h"

/* A post, not a log: the search must not slow a large profile down. */
enum { MOST_LINES = 20000, LONGEST_LINE = 1000, MOST_HEAD_LINES = 6 };

typedef struct {
  char *text; /* without its gutter and comments */
  gsize number;
  gboolean ends_code; /* it is a fence, or follows a report */
  gboolean is_code;
  int n_unclosed; /* braces that a snippet which ends here has left open */
} Line;

typedef struct {
  GArray *lines;
  int depth;
  gboolean is_foreign; /* the braces are those of another language */
  gboolean has_function;
} Post;

static Line *
get_line (const Post *post, guint index)
{
  return &g_array_index (post->lines, Line, index);
}

/* "12 | ", "12: " or "12  ". A number in the code is not followed by a word, nor one more than
 * LAST. */
static PaSpan
drop_gutter (PaSpan text, double *last)
{
  PaSpan rest = text;
  double number = 0;
  if (!pa_span_take_number (&rest, PA_NUMBER_INTEGER, &number)
      || (!pa_span_is_empty (rest) && !pa_is_one_of (*rest.start, " \t|:.")))
    return text;
  rest = pa_span_strip (rest);
  gboolean is_marked = pa_span_take_prefix (&rest, "|") || pa_span_take_prefix (&rest, "│")
                       || pa_span_take_prefix (&rest, ":") || pa_span_take_prefix (&rest, ". ");
  rest = pa_span_strip (rest);
  gboolean is_gutter =
      is_marked || number == *last + 1
      || (!pa_span_is_empty (rest) && (g_ascii_isalpha (*rest.start) || *rest.start == '#'));
  *last = number;
  return is_gutter ? rest : text;
}

/* Not a pattern of file names in a sentence. */
static gboolean
leaves_comment_open (PaSpan written)
{
  const char *opener = pa_span_find_last (written, "/*");
  PaSpan rest = { opener ? opener + strlen ("/*") : written.end, written.end };
  return opener && (pa_span_is_empty (rest) || pa_is_one_of (*rest.start, " \t*!<"))
         && !pa_span_find (rest, "*/");
}

/* TEXT may have lost a comment's mark at either end, which the line as WRITTEN still has. */
static char *
dup_without_comments (PaSpan text, PaSpan written, gboolean *is_in_comment)
{
  if (*is_in_comment || (pa_span_find (written, "/*") && !pa_span_find (text, "/*"))) {
    const char *closer = pa_span_find (text, "*/");
    text.start = closer ? closer + strlen ("*/") : text.end;
  }
  *is_in_comment =
      (*is_in_comment && !pa_span_find (written, "*/")) || leaves_comment_open (written);
  PaSpan code = { text.start, text.start };
  for (PaSpan token; !pa_span_is_empty (token = pa_token_take (&text));)
    code = (PaSpan){ pa_span_is_empty (code) ? token.start : code.start, token.end };
  return pa_span_is (code, "...") || pa_span_is (code, "…") ? g_strdup ("") : pa_span_dup (code);
}

static void
read_lines (const Post *post, const PaInput *input, const GPtrArray *profiles)
{
  g_autoptr (PaProse) prose = pa_prose_new (input, profiles);
  gboolean is_in_comment = FALSE;
  double gutter = 0;
  for (PaProseLine source; post->lines->len < MOST_LINES && pa_prose_next (prose, &source);) {
    Line line = { .number = pa_input_get_line_number (input, source.place) };
    PaSpan written = pa_input_get_line (input, source.place);
    written.end = written.start + MIN (pa_span_length (written), LONGEST_LINE);
    line.ends_code =
        source.follows_report || pa_span_find (written, "```") || pa_span_find (written, "~~~");
    is_in_comment &= !line.ends_code;
    /* To the prose, a directive is a heading. */
    gboolean is_macro = source.is_heading && pa_span_has_prefix (source.text, "define ");
    g_autofree char *text =
        dup_without_comments (drop_gutter (source.text, &gutter), written, &is_in_comment);
    line.text = g_strconcat (is_macro ? "#" : "", source.is_heading && !is_macro ? "" : text, NULL);
    g_array_append_val (post->lines, line);
  }
}

static int
count_braces (PaSpan text)
{
  int depth = 0;
  for (PaSpan token; !pa_span_is_empty (token = pa_token_take (&text));)
    depth += (*token.start == '{') - (*token.start == '}');
  return depth;
}

/* "static const char *", on a line of its own above a function's name. */
static gboolean
is_result_type (PaSpan line, const char *below)
{
  const guint most_words = 4;
  guint count = 0;
  for (PaSpan token; !pa_span_is_empty (token = pa_token_take (&line));) {
    if (pa_is_name_char (*token.start) ? ++count > most_words
                                       : !pa_is_one_of (*token.start, "*&<>:")
                                             || (*token.start == ':' && pa_span_is_empty (line)))
      return FALSE;
  }
  const char *rest = below + strcspn (below, " (");
  return count > 0 && rest[strspn (rest, " ")] == '(';
}

/* The first of the lines that hold the head of the function or class whose brace is at BRACE. */
static guint
find_head (const Post *post, guint brace)
{
  guint first = brace;
  for (; first > 0 && brace - first < MOST_HEAD_LINES && !get_line (post, first)->ends_code;
       first--) {
    const char *below = get_line (post, first)->text;
    PaSpan line = pa_span (get_line (post, first - 1)->text);
    gboolean is_unclosed = pa_span_has_suffix (line, ",") || pa_span_has_suffix (line, "(");
    gboolean goes_on = pa_is_one_of (*below, "{:,")
                       || (is_unclosed && (pa_span_find (line, "(") || !strchr (below, '(')))
                       || pa_span_has_prefix (line, "template") || is_result_type (line, below);
    if (pa_span_is_empty (line) || get_line (post, first - 1)->ends_code || !goes_on)
      break;
  }
  return first;
}

/* C's advice would be wrong for Rust, Go, Java and their like. */
static gboolean
is_foreign (PaSpan head)
{
  static const char *const words[] = { "fn",  "pub",    "impl",    "func",  "function",
                                       "fun", "public", "private", "async", NULL };
  return pa_span_is_one_of (pa_token_take (&head), words) && !pa_span_has_prefix (head, ":");
}

static void
open_block (Post *post, guint brace)
{
  guint first = find_head (post, brace);
  post->is_foreign = is_foreign (pa_span (get_line (post, first)->text));
  for (guint i = first; i < brace; i++)
    get_line (post, i)->is_code = !post->is_foreign;
}

/* A sentence that ends in a brace or a semicolon has more plain words in a row than code has. */
static gboolean
is_sentence (PaSpan line)
{
  const guint most_words = 6;
  guint count = 0;
  for (PaSpan token; count <= most_words && !pa_span_is_empty (token = pa_token_take (&line));)
    count = *token.start == '`' ? most_words + 1 : pa_is_name_char (*token.start) ? count + 1 : 0;
  return count > most_words;
}

static void
end_code (Post *post, guint end)
{
  if (end > 0 && !post->is_foreign)
    get_line (post, end - 1)->n_unclosed = post->depth;
  post->depth = 0;
}

static void
judge_line (Post *post, guint index)
{
  Line *line = get_line (post, index);
  PaSpan text = pa_span (line->text);
  gboolean is_prose = is_sentence (text);
  if (line->ends_code || is_prose)
    end_code (post, index);
  int change = count_braces (text);
  gboolean is_whole = pa_span_has_suffix (text, ";")
                      || (pa_span_has_suffix (text, "}") && pa_span_find (text, ";"));
  if (post->depth == 0) {
    post->is_foreign = FALSE;
    if (is_prose
        || !(is_whole || (change > 0 && pa_span_has_suffix (text, "{"))
             || pa_span_has_prefix (text, "#define ")))
      return;
    if (pa_span_find (text, "{"))
      open_block (post, index);
  }
  line->is_code = !post->is_foreign;
  const char *brace = strchr (line->text, '{');
  if (line->is_code && brace)
    post->has_function |= pa_span_find ((PaSpan){ text.start, brace }, ")")
                          || (index > 0 && strchr (get_line (post, index - 1)->text, ')'));
  post->depth = MAX (0, post->depth + change);
}

/* Markup can put several lines of code on one of the input. */
static char *
join_code (const Post *post)
{
  GString *code = g_string_new (NULL);
  gsize number = 1;
  for (guint i = 0; i < post->lines->len; i++) {
    const Line *line = get_line (post, i);
    if (!line->is_code)
      continue;
    for (; number < line->number; number++)
      g_string_append_c (code, '\n');
    if (code->len > 0 && code->str[code->len - 1] != '\n')
      g_string_append_c (code, ' ');
    g_string_append (code, line->text);
    for (int brace = 0; brace < line->n_unclosed; brace++)
      g_string_append_c (code, '}');
  }
  return g_string_free (g_string_append_c (code, '\n'), FALSE);
}

static void
clear_line (gpointer line)
{
  g_free (((Line *)line)->text);
}

char *
pa_pasted_dup_code (const PaInput *input, const GPtrArray *profiles)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (lines, clear_line);
  Post post = { .lines = lines };
  read_lines (&post, input, profiles);
  for (guint i = 0; i < lines->len; i++)
    judge_line (&post, i);
  end_code (&post, lines->len);
  return post.has_function ? join_code (&post) : NULL;
}
