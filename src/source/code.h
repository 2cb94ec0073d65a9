/* The profiled program's code, as a tree without comments. Only parse.c knows the parser; the kinds
 * and fields are those of tree-sitter's C++ grammar, which reads C as well.
 *
 * Generated code can nest very deeply. The parser cuts a tree off at some hundred levels, so that a
 * walk upwards is short, and nothing recurses on the depth. */
#pragma once

#include "base/arena.h"
#include "input/citation.h"

typedef struct PaCode PaCode;

/* A source file, or the code in a post. */
typedef struct {
  const PaInput *input; /* what is cited */
  const char *path;     /* in the source tree; for a post, its name */
  PaSpan text;          /* what was parsed, with a line for each line of the input */
  gboolean is_pasted;   /* then the text lacks the prose, and the lines' gutters and markup */
  gboolean is_stand_in; /* nobody wrote it, so it has no line to cite */
  gboolean is_unit;     /* by its suffix it is compiled, not included */
  const PaCode *root;
} PaCodeFile;

struct PaCode {
  const char *kind;  /* "call_expression", or the token itself */
  const char *field; /* its role in the parent, such as "body"; or NULL */
  PaSpan text;
  guint line;
  gboolean is_named; /* not mere punctuation or a keyword */
  const PaCodeFile *file;
  const PaCode *parent;
  const PaCode *children; /* a list through next */
  const PaCode *next;
  const PaCode *local; /* of a name: the local variable or parameter that it refers to, or NULL */

  /* A function's body is a copy, in which a call leads on to what the compiler has inlined. */
  const PaCode *inlined;   /* of a call: the callee's definition, or NULL */
  const PaCode *called_at; /* of that definition: the call */
};

static inline gboolean
pa_code_is (const PaCode *code, const char *kind)
{
  return code && *code->kind == *kind && strcmp (code->kind, kind) == 0;
}

/* KINDS are separated by spaces. */
gboolean pa_code_is_any (const PaCode *code, const char *kinds);
gboolean pa_code_has_field (const PaCode *code, const char *field);

/* These take NULL, and give it where there is no such part. */
const PaCode *pa_code_get (const PaCode *code, const char *field);
const PaCode *pa_code_find_child (const PaCode *code, const char *kind);
/* The first or the last named child. */
const PaCode *pa_code_get_first (const PaCode *code);
const PaCode *pa_code_get_last (const PaCode *code);
/* Whether CODE is a statement of this KIND, or a block that ends in one. */
gboolean pa_code_ends_in (const PaCode *code, const char *kind);
/* Its first token. */
const PaCode *pa_code_get_token (const PaCode *code);
/* Without parentheses and casts around it. */
const PaCode *pa_code_unwrap (const PaCode *code);

/* What CODE runs as a part of: its parent, or the call of an inlined definition. NULL at the top of
 * a function. */
const PaCode *pa_code_get_outer (const PaCode *code);
/* CODE or the nearest of its parents that has one of these KINDS; or NULL. */
const PaCode *pa_code_find_around (const PaCode *code, const char *kinds);
/* The nearest definition of a function around CODE, or CODE itself. */
const PaCode *pa_code_get_function (const PaCode *code);
/* The same, but beyond inlined definitions. */
const PaCode *pa_code_get_outermost (const PaCode *code);
/* Whether INNER is OUTER or runs as a part of it. */
gboolean pa_code_contains (const PaCode *outer, const PaCode *inner);

/* Visits ROOT and all that it holds, inlined code too:
 *   for (const PaCode *code = root; code; code = pa_code_step (code, root)) */
const PaCode *pa_code_step (const PaCode *code, const PaCode *root);
/* The same without inlined code. */
const PaCode *pa_code_step_own (const PaCode *code, const PaCode *root);
/* The node that follows all of CODE's text within ROOT, or NULL. It never enters inlined code. */
const PaCode *pa_code_skip (const PaCode *code, const PaCode *root);

/* Whether both have the same tokens. */
gboolean pa_code_is_alike (const PaCode *a, const PaCode *b);
/* Whether a piece of its own text has the tokens of WANTED. */
gboolean pa_code_mentions (const PaCode *code, const PaCode *wanted);
/* Its tokens on one line, with a space wherever the source has a gap. */
char *pa_code_dup_text (const PaCode *code);
guint pa_code_get_last_line (const PaCode *code);
/* Its first line. The citation takes LABEL, which may be NULL. */
PaCitation pa_code_cite (const PaCode *code, char *label);
