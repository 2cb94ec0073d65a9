/* Each step looks at a few tokens around one word. A macro is known by its capitals. */
#include "source/simplify.h"

#include "source/branches.h"
#include "source/token.h"

/* The farthest that a step looks ahead, in tokens. */
enum { REACH = 120 };

typedef struct {
  const char *text;
  char *out;
  GArray *tokens; /* of PaSpan, in text; without directives */
  int at;
  gboolean is_c;
} Scan;

/* OFFSET counts from the current token. There is a semicolon beyond either end. */
static PaSpan
peek (const Scan *scan, int offset)
{
  int index = scan->at + offset;
  return index >= 0 && index < (int)scan->tokens->len ? g_array_index (scan->tokens, PaSpan, index)
                                                      : pa_span (";");
}

static gboolean
is_sign (const Scan *scan, int offset, const char *signs)
{
  return pa_is_one_of (*peek (scan, offset).start, signs);
}

static gboolean
is_word (const Scan *scan, int offset)
{
  char first = *peek (scan, offset).start;
  return pa_is_name_char (first) && !pa_is_digit (first);
}

#define IS_AMONG(scan, offset, ...) \
  pa_span_is_one_of (peek (scan, offset), (const char *const[]){ __VA_ARGS__, NULL })

static gboolean
is_macro (const Scan *scan, int offset)
{
  return is_word (scan, offset) && pa_span_length (peek (scan, offset)) > 2
         && pa_span_consists_of (peek (scan, offset), "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
}

static gboolean
is_specifier (const Scan *scan, int offset)
{
  return IS_AMONG (scan, offset, "static", "extern", "inline", "const", "constexpr", "volatile",
                   "virtual", "friend", "typedef", "struct", "union", "enum", "class", "typename");
}

/* The offset of the parenthesis that closes the one after the current token; else 0. */
static int
find_closer (const Scan *scan)
{
  for (int offset = 1, depth = 0; offset < REACH && is_sign (scan, 1, "("); offset++) {
    if ((depth += is_sign (scan, offset, "(") - is_sign (scan, offset, ")")) == 0)
      return offset;
  }
  return 0;
}

/* Puts WORD, which is no longer than they are, in place of some tokens. */
static gboolean
replace (const Scan *scan, int first, int last, const char *word)
{
  char *start = scan->out + (peek (scan, first).start - scan->text);
  pa_text_blank ((PaSpan){ start, scan->out + (peek (scan, last).end - scan->text) });
  while (*word)
    *start++ = *word++;
  return TRUE;
}

/* "struct node *new = ..." */
static void
rename_keyword (const Scan *scan)
{
  gboolean is_name =
      scan->is_c ? IS_AMONG (scan, 0, "new", "delete", "class", "this", "template", "typename",
                             "namespace", "using", "private", "protected", "public", "friend",
                             "virtual", "operator", "try", "catch", "throw", "explicit", "export",
                             "mutable", "concept", "requires")
                 : IS_AMONG (scan, 0, "new") && is_sign (scan, 1, "=;,.-)");
  if (is_name)
    scan->out[peek (scan, 0).start - scan->text] = '_';
}

/* "API int f (", "int CALL f (", "class API Node {", "f () NOEXCEPT {" */
static gboolean
drop_decoration (const Scan *scan)
{
  if (!is_macro (scan, 0))
    return FALSE;
  int next = 1;
  while (next < REACH && is_specifier (scan, next))
    next++;
  gboolean is_before_type = is_word (scan, next) && !IS_AMONG (scan, next, "operator")
                            && ((is_word (scan, next + 1) && !is_macro (scan, next + 1))
                                || is_sign (scan, next + 1, "*&<{")
                                || IS_AMONG (scan, next, "std", "void", "int", "namespace"));
  gboolean is_after_type =
      (is_sign (scan, -1, "*&")
       || (is_word (scan, -1) && !is_specifier (scan, -1) && !is_macro (scan, -1)))
      && is_word (scan, 1) && is_sign (scan, 2, "(");
  gboolean is_in_class = IS_AMONG (scan, -1, "class", "struct") && is_word (scan, 1)
                         && is_sign (scan, 2, ":") && !is_sign (scan, 3, ":");
  gboolean is_before_body =
      (is_sign (scan, -1, ")") || IS_AMONG (scan, -1, "const")) && is_sign (scan, 1, "{");
  return (is_before_type || is_after_type || is_in_class || is_before_body)
         && replace (scan, 0, 0, "");
}

static gboolean
starts_line (const Scan *scan)
{
  const char *start = peek (scan, 0).start;
  return start == scan->text || start[-1] == '\n';
}

/* "PREFIX (scan) (" and "PUBLIC (Node *) f (" */
static gboolean
unwrap_macro (const Scan *scan)
{
  int closer = is_macro (scan, 0) ? find_closer (scan) : 0;
  gboolean makes_name = closer == 3 && is_word (scan, 2) && is_sign (scan, 4, "(");
  gboolean makes_type = closer > 2 && starts_line (scan) && is_word (scan, closer + 1)
                        && !is_macro (scan, closer + 1) && is_sign (scan, closer + 2, "(");
  return (makes_name || makes_type) && replace (scan, 0, 1, "")
         && replace (scan, closer, closer, "");
}

/* "list_for_each (node, list) {" */
static gboolean
make_loop (const Scan *scan)
{
  if (!is_sign (scan, 1, "(") || !(is_sign (scan, -1, ";{})") || IS_AMONG (scan, -1, "else")))
    return FALSE;
  g_autofree char *name =
      g_ascii_strdown (peek (scan, 0).start, (gssize)pa_span_length (peek (scan, 0)));
  int closer = strstr (name, "foreach") || strstr (name, "for_each") ? find_closer (scan) : 0;
  return closer > 2 && (is_sign (scan, closer + 1, "{") || is_word (scan, closer + 1))
         && replace (scan, 0, 0, "while");
}

/* The grammar takes "for (Node **p = ..." for a product, unless it knows the type. */
static gboolean
make_declaration (const Scan *scan)
{
  return IS_AMONG (scan, -2, "for") && pa_span_length (peek (scan, 0)) >= strlen ("int")
         && is_sign (scan, 1, "*") && is_sign (scan, 2, "*") && is_sign (scan, 4, "=")
         && !IS_AMONG (scan, 0, "auto", "char", "short", "long", "unsigned", "float", "double",
                       "void")
         && replace (scan, 0, 0, "int");
}

/* "f (a, b) int a; char *b; {" becomes "f (int a, char *b) {". */
static gboolean
make_prototype (const Scan *scan)
{
  int closer = 2;
  if (!is_sign (scan, 1, "(") || IS_AMONG (scan, 0, "if", "while", "switch"))
    return FALSE;
  while (closer < REACH && is_word (scan, closer) && is_sign (scan, closer + 1, ",)"))
    closer += 1 + is_sign (scan, closer + 1, ",");
  if (closer == 2 || !is_sign (scan, closer, ")") || !is_word (scan, closer + 1))
    return FALSE;
  int brace = closer + 1;
  while (brace < REACH && !is_sign (scan, brace, "{}=")
         && !(is_sign (scan, brace, "(") && is_word (scan, brace + 1)))
    brace++;
  if (!is_sign (scan, brace, "{") || !is_sign (scan, brace - 1, ";"))
    return FALSE;
  for (int offset = closer; offset < brace; offset++) {
    if (is_sign (scan, offset, ";"))
      replace (scan, offset, offset, offset + 1 == brace ? ")" : ",");
  }
  return replace (scan, 2, closer, "");
}

char *
pa_text_dup_simplified (PaSpan text, gboolean is_c)
{
  static gboolean (*const steps[]) (const Scan *) = {
    make_prototype, drop_decoration, unwrap_macro, make_loop, make_declaration,
  };
  gsize size = pa_span_length (text);
  g_autofree char *chosen = g_string_free (g_string_new_len (text.start, (gssize)size), FALSE);
  pa_branches_choose (chosen, size);
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  for (PaSpan rest = { chosen, chosen + size }, token;
       !pa_span_is_empty (token = pa_token_take (&rest));) {
    if (*token.start != '#')
      g_array_append_val (tokens, token);
  }
  Scan scan = { chosen, g_memdup2 (chosen, size + 1), tokens, 0, is_c };
  for (; scan.at < (int)tokens->len; scan.at++) {
    if (!is_word (&scan, 0))
      continue;
    rename_keyword (&scan);
    for (gsize i = 0; i < G_N_ELEMENTS (steps) && !steps[i](&scan);)
      i++;
  }
  return scan.out;
}
