/* Takes a function's name apart in one pass, in any language's spelling, whole or cut short.
 *
 *   void std::vector<int>::push_back(int const&) [clone .part.0]
 *   main::{lambda(int)#1}::operator()(int) const
 *   <alloc::vec::Vec<T> as core::clone::Clone>::clone
 *   example.org/store.(*Table[go.shape.int]).Get
 *   specialized Array<A>.append(_:)
 */
#include "model/name-parts.h"

enum { LONGEST_DECORATION = 160 };

static const char ANONYMOUS[] = "(anonymous namespace)";

static gboolean
take_any_prefix (PaSpan *text, const char *const *prefixes)
{
  for (; *prefixes && !pa_span_is_empty (*text); prefixes++)
    if (**prefixes == *text->start && pa_span_take_prefix (text, *prefixes))
      return TRUE;
  return FALSE;
}

/* Cuts off the symbol that follows the word "operator". */
static gboolean
take_operator_symbol (PaSpan *text)
{
  static const char *const symbols[] = {
    " new[]", " delete[]", " new", " delete", "()", "[]", "<=>", "<<=", ">>=", "->*", "<<",
    ">>",     "<=",        ">=",   "->",      "==", "!=", "&&",  "||",  "++",  "--",  "+=",
    "-=",     "*=",        "/=",   "%=",      "&=", "|=", "^=",  "<",   ">",   "=",   "+",
    "-",      "*",         "/",    "%",       "&",  "|",  "^",   "~",   "!",   ",",   NULL
  };
  /* In "operator<<char>", the second bracket opens the template's arguments. */
  if (pa_span_length (*text) > 2 && pa_span_has_prefix (*text, "<<")
      && pa_is_name_char (text->start[2]))
    return pa_span_take_prefix (text, "<");
  return take_any_prefix (text, symbols);
}

static const char *
find_bracket (const char *p, const char *end)
{
  static const guint8 is_bracket[256] = {
    ['('] = 1, [')'] = 1, ['['] = 1, [']'] = 1, ['{'] = 1, ['}'] = 1, ['<'] = 1, ['>'] = 1
  };
  while (p < end && !is_bracket[(guchar)*p])
    p++;
  return p;
}

/* Cuts off a bracket and all up to its partner. Inside other brackets, < and > may be operators. */
static PaSpan
take_group (PaSpan *text)
{
  const char *start = text->start, *p = start;
  gsize angles = 0, others = 0;
  do {
    char c = *p++;
    if (c == '(' || c == '[' || c == '{')
      others++;
    else if (c == ')' || c == ']' || c == '}')
      others -= others > 0;
    else if ((c == '<' || c == '>') && others == 0) {
      PaSpan before = { start, p - 1 }, symbol = { p - 1, text->end };
      if (pa_span_has_suffix (before, "::operator") && take_operator_symbol (&symbol))
        p = symbol.start;
      else if (c == '<')
        angles++;
      else if (!pa_span_has_suffix (before, "-"))
        angles--;
    }
  } while (angles + others > 0 && (p = find_bracket (p, text->end)) < text->end);
  text->start = p;
  return (PaSpan){ start, p };
}

/* Cuts off all before the first STOP that is outside brackets. */
static PaSpan
take_until (PaSpan *text, const char *stop)
{
  const char *start = text->start;
  while (!pa_span_is_empty (*text) && !pa_span_has_prefix (*text, stop))
    if (*text->start == '<' || *text->start == '(' || *text->start == '[' || *text->start == '{')
      take_group (text);
    else
      text->start++;
  return (PaSpan){ start, text->start };
}

PaSpan
pa_name_take_item (PaSpan *list)
{
  PaSpan item = take_until (list, ",");
  pa_span_take_prefix (list, ",");
  return pa_span_strip (item);
}

static PaSpan
take_digits (PaSpan *text)
{
  const char *start = text->start;
  while (!pa_span_is_empty (*text) && pa_is_digit (*text->start))
    text->start++;
  return (PaSpan){ start, text->start };
}

/* {lambda(int)#1} from GCC, <lambda(int)> from its debug information, and Clang's $_0 and
 * 'lambda0'(int). */
static gboolean
take_lambda (PaSpan *text, PaSpan *number)
{
  if (pa_span_has_prefix (*text, "{lambda") || pa_span_has_prefix (*text, "<lambda(")
      || pa_span_has_prefix (*text, "<lambda_")) {
    PaSpan group = take_group (text);
    const char *mark = pa_span_find_last (group, "#");
    group.start = mark ? mark + 1 : group.end;
    *number = take_digits (&group);
    return TRUE;
  }
  if (pa_span_length (*text) > 2 && pa_is_digit (text->start[2])
      && pa_span_take_prefix (text, "$_")) {
    *number = take_digits (text);
    return TRUE;
  }
  if (!pa_span_take_prefix (text, "'lambda"))
    return FALSE;
  *number = take_digits (text);
  pa_span_take_prefix (text, "'");
  return TRUE;
}

static gboolean
ends_word (PaSpan word, const char *limit)
{
  const char *p = word.end;
  switch (*p) {
  case ' ':
  case '[':
    return TRUE;
  case ':':
    return p + 1 < limit && p[1] == ':';
  case '(': /* but for Go's pkg.(*T).M */
  case '<': /* and Java's T.<init> */
    return p == word.start || p[-1] != '.' || pa_span_has_suffix (word, "..");
  default:
    return FALSE;
  }
}

static PaSpan
take_word (PaSpan *text)
{
  PaSpan word = { text->start, text->start }, rest = *text;
  if (pa_span_take_prefix (&rest, "operator")) {
    /* What follows a space, and is no symbol, is the type of a conversion. */
    if (!take_operator_symbol (&rest) && pa_span_has_prefix (rest, " "))
      while (!pa_span_is_empty (rest) && *rest.start != '(' && *rest.start != '<')
        rest.start++;
    word.end = rest.start;
    if (pa_span_length (word) > strlen ("operator") && pa_span_take_prefix (&rest, " <")) {
      text->start = rest.start - 1;
      return word;
    }
  }
  while (word.end < text->end && !ends_word (word, text->end))
    word.end++;
  text->start = word.end;
  return word;
}

static void
take_part (PaSpan *text, PaNamePart *part)
{
  static const char *const qualifiers[] = { " const", " volatile", " &&", " &", NULL };
  PaSpan none = { text->start, text->start };
  *part = (PaNamePart){ none, none, none, FALSE, FALSE };
  part->is_lambda = take_lambda (text, &part->word);
  if (!part->is_lambda && !pa_span_take_prefix (text, ANONYMOUS))
    part->word = take_word (text);
  while (pa_span_has_prefix (*text, "[abi:"))
    take_group (text);
  if (pa_span_has_prefix (*text, "<") || pa_span_has_prefix (*text, "["))
    part->arguments = take_group (text);
  if (!pa_span_has_prefix (*text, "("))
    return;
  part->parameters = take_group (text);
  while (take_any_prefix (text, qualifiers))
    continue;
}

/* Leaves out anonymous and inline namespaces, and Rust's ::<impl T>. */
static void
add_part (PaNameParts *parts, const PaNamePart *part)
{
  PaSpan word = part->word;
  if (!part->is_lambda && pa_span_is_empty (word))
    return;
  if (part->is_scoped && pa_span_has_prefix (word, "_")
      && (pa_span_is (word, "__cxx11") || pa_span_is (word, "__1") || pa_span_is (word, "__ndk1")
          || pa_span_is (word, "__Cr") || pa_span_is (word, "_V2")))
    return;
  parts->count = MIN (parts->count + 1, PA_MOST_NAME_PARTS);
  parts->parts[parts->count - 1] = *part;
}

/* Whether a C++ or Java name follows, so that what came before was its return type. */
static gboolean
take_gap_after_type (PaSpan *text)
{
  PaSpan rest = *text;
  if (!pa_span_take_prefix (&rest, " ") || pa_span_is_empty (rest))
    return FALSE;
  gboolean is_remark = *rest.start == '[' || *rest.start == '+' || *rest.start == '<'
                       || (*rest.start == '(' && !pa_span_has_prefix (rest, ANONYMOUS));
  if (!pa_span_take_prefix (&rest, "(*") && is_remark)
    return FALSE;
  *text = rest;
  return TRUE;
}

static void
add_path (PaNameParts *parts, PaSpan text, gboolean is_scoped)
{
  while (!pa_span_is_empty (text)) {
    PaNamePart part;
    take_part (&text, &part);
    part.is_scoped = is_scoped;
    gboolean is_decltype = pa_span_is (part.word, "decltype");
    if (is_decltype && pa_span_has_prefix (text, " (") && pa_span_take_prefix (&text, " "))
      take_group (&text);
    add_part (parts, &part);
    is_scoped = pa_span_take_prefix (&text, "::");
    if (is_scoped)
      continue;
    /* Zig has a generic type's arguments in round brackets: tree.Node(i32).insert. */
    gboolean is_type = pa_span_has_prefix (text, ".") && !pa_span_has_prefix (text, "..");
    if (!is_decltype && !is_type && !pa_span_is_empty (part.parameters))
      return;
    if (take_gap_after_type (&text))
      parts->count = 0;
    else if (pa_span_has_prefix (text, " "))
      return;
  }
}

static gboolean
is_rust_standard (PaSpan path)
{
  static const char *const crates[] = { "core::", "alloc::", "std::", NULL };
  return take_any_prefix (&path, crates);
}

/* <Type as Trait>::method goes by whichever of the two its author can have written. */
static gboolean
add_rust_method (PaNameParts *parts, PaSpan text)
{
  static const char *const modifiers[] = { "&", "*const ", "*", "mut ", "dyn ", NULL };
  if (pa_span_has_prefix (text, "_<"))
    text.start++;
  if (!pa_span_has_prefix (text, "<") || pa_span_has_prefix (text, "<lambda"))
    return FALSE;
  PaSpan trait = take_group (&text);
  if (!pa_span_take_prefix (&text, "::"))
    return FALSE;
  trait = (PaSpan){ trait.start + 1, trait.end - 1 };
  PaSpan type = take_until (&trait, " as ");
  while (take_any_prefix (&type, modifiers))
    continue;
  gboolean is_named = pa_span_find (type, "::") && pa_is_name_char (*type.start);
  gboolean by_trait = pa_span_take_prefix (&trait, " as ")
                      && (!is_named || (is_rust_standard (type) && !is_rust_standard (trait)));
  add_path (parts, by_trait ? trait : type, FALSE);
  add_path (parts, text, TRUE);
  return TRUE;
}

/* Swift and the linkers say in words how a function was derived from another. */
static PaSpan
strip_derivation (PaSpan name)
{
  static const char *const prefixes[] = {
    "specialized ", "partial apply for ", "protocol witness for ", "merged ",           "static ",
    "@objc ",       "@nonobjc ",          "DYLD-STUB$$",           "symbol stub for: ", NULL
  };
  const char *start = name.start;
  for (;;) {
    PaSpan rest = name;
    if (pa_span_take_prefix (&rest, "closure #")
        || pa_span_take_prefix (&rest, "implicit closure #"))
      take_until (&rest, " in ");
    else if (pa_span_take_prefix (&rest, "generic specialization "))
      take_until (&rest, " of ");
    if (rest.start != name.start && !pa_span_is_empty (rest))
      name.start = rest.start + strlen (" in ");
    else if (!take_any_prefix (&name, prefixes))
      break;
  }
  const char *conformance = name.start > start ? pa_span_find (name, " in conformance ") : NULL;
  name.end = conformance ? conformance : name.end;
  return name;
}

typedef enum {
  DECORATION_NONE,
  DECORATION_COPY,  /* the same function under another name */
  DECORATION_PIECE, /* a part of it, or the way to it */
} Decoration;

static Decoration
read_clone_mark (PaSpan text)
{
  static const char *const pieces[] = { ".part.", "._omp_fn.", ".omp_outlined",
                                        ".cold.", ".cold]",    NULL };
  static const char *const copies[] = { ".isra.",   ".constprop.", ".lto_priv.",    ".llvm.",
                                        ".__uniq.", ".clone.",     ".specialized.", ".localalias",
                                        ".abi0",    NULL };
  if (pa_span_is (text, ".cold") || take_any_prefix (&text, pieces))
    return DECORATION_PIECE;
  return take_any_prefix (&text, copies) ? DECORATION_COPY : DECORATION_NONE;
}

/* TEXT is the end of a name, and has at least one byte before it. */
static Decoration
read_decoration (PaSpan text)
{
  const char *p = text.start;
  gboolean is_copy = FALSE;
  if (*p == '.')
    return read_clone_mark (text);
  if (pa_span_is (text, "@plt"))
    return DECORATION_PIECE;
  if (*p == '@')
    is_copy = p[-1] != ' ' && p[-1] != '(';
  else if (*p == '\'')
    is_copy = pa_span_length (text) > 1 && pa_is_digit (p[1]);
  else if (*p == '$' && pa_is_name_char (p[-1]) && pa_span_length (text) > 2)
    is_copy = g_ascii_isupper (p[1]) && g_ascii_isupper (p[2]) && !pa_span_find (text, ".");
  return is_copy ? DECORATION_COPY : DECORATION_NONE;
}

/* Cuts off the "_[k]" of folded stacks, and the number in a nested C function's "helper.3". */
static PaSpan
strip_tags (PaSpan name)
{
  if (pa_span_length (name) > 4 && name.end[-1] == ']' && name.end[-3] == '['
      && name.end[-4] == '_')
    name.end -= 4;
  PaSpan rest = name;
  while (rest.start < rest.end && pa_is_name_char (*rest.start))
    rest.start++;
  PaSpan word = { name.start, rest.start };
  gboolean is_numbered =
      pa_span_take_prefix (&rest, ".") && !pa_span_is_empty (take_digits (&rest));
  return is_numbered && pa_span_is_empty (rest) && !pa_span_is_empty (word) ? word : name;
}

/* Cuts off what compilers, linkers and callgrind append: ".isra.0", "@GLIBC_2.2.5", "$VARIANT$mp",
 * "'2". */
static PaSpan
strip_decorations (PaSpan name, PaSpan *suffix)
{
  const char *limit = name.end - MIN (pa_span_length (name), LONGEST_DECORATION);
  for (const char *p = name.end; p-- > limit + 1 && *p != '>' && *p != ':' && *p != '/';) {
    PaSpan rest = { p, name.end };
    Decoration decoration = pa_is_name_char (*p) ? DECORATION_NONE : read_decoration (rest);
    if (decoration != DECORATION_NONE)
      name.end = p;
    if (decoration == DECORATION_PIECE)
      *suffix = rest;
  }
  while (pa_span_take_suffix (suffix, " [clone ") || pa_span_take_suffix (suffix, " (")
         || pa_span_take_suffix (suffix, "]") || pa_span_take_suffix (suffix, ")"))
    continue;
  if (!pa_span_take_suffix (&name, " [clone "))
    pa_span_take_suffix (&name, " (");
  return name;
}

/* Objective-C's -[Class selector:], and labels such as "Main Thread", are not taken apart. */
static gboolean
is_phrase (PaSpan name)
{
  if (!memchr (name.start, ' ', pa_span_length (name)))
    return FALSE;
  const char *bracket = memchr (name.start, '[', pa_span_length (name));
  if (bracket && bracket > name.start && (bracket[-1] == '-' || bracket[-1] == '+'))
    return TRUE;
  /* A script's "<module> shop.py" and "(anonymous) shop.js". */
  PaSpan rest = name, first = pa_span_take_token (&rest);
  if (pa_span_is (first, "(anonymous)")
      || (pa_span_has_prefix (first, "<") && pa_span_has_suffix (first, ">")
          && !pa_span_find (name, "::")))
    return TRUE;
  if (pa_span_has_prefix (name, "outlined ") || pa_span_has_prefix (name, "global constructors ")
      || pa_span_has_prefix (name, "global destructors "))
    return TRUE;
  return !memchr (name.start, '(', pa_span_length (name)) && !bracket
         && !memchr (name.start, '<', pa_span_length (name)) && !pa_span_find (name, "::");
}

static gboolean
is_identifier (PaSpan name)
{
  while (name.start < name.end && pa_is_name_char (*name.start))
    name.start++;
  return pa_span_is_empty (name);
}

void
pa_name_split (PaSpan name, PaNameParts *parts)
{
  PaSpan none = { name.end, name.end };
  parts->count = 0;
  parts->suffix = none;
  if (!is_identifier (name)) {
    PaSpan plain = strip_derivation (strip_decorations (strip_tags (name), &parts->suffix));
    if (pa_span_is_empty (plain))
      parts->suffix = none;
    else
      name = plain;
    if (!is_phrase (name) && !add_rust_method (parts, name))
      add_path (parts, name, FALSE);
  }
  if (parts->count == 0)
    parts->parts[parts->count++] = (PaNamePart){ name, none, none, FALSE, FALSE };
}
