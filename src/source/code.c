/* Moves about in a tree of code, and quotes it. */
#include "source/code.h"

gboolean
pa_code_is_any (const PaCode *code, const char *kinds)
{
  if (!code)
    return FALSE;
  /* It is asked of every node many times over, and most kinds differ in their first letter. */
  while (*kinds) {
    const char *kind = code->kind;
    for (; *kind && *kind == *kinds; kind++)
      kinds++;
    if (!*kind && (!*kinds || *kinds == ' '))
      return TRUE;
    while (*kinds && *kinds++ != ' ')
      continue;
  }
  return FALSE;
}

gboolean
pa_code_has_field (const PaCode *code, const char *field)
{
  return code->field && *code->field == *field && strcmp (code->field, field) == 0;
}

const PaCode *
pa_code_get (const PaCode *code, const char *field)
{
  const PaCode *child = code ? code->children : NULL;
  while (child && !pa_code_has_field (child, field))
    child = child->next;
  return child;
}

const PaCode *
pa_code_find_child (const PaCode *code, const char *kind)
{
  const PaCode *child = code ? code->children : NULL;
  while (child && !pa_code_is (child, kind))
    child = child->next;
  return child;
}

const PaCode *
pa_code_get_first (const PaCode *code)
{
  const PaCode *child = code ? code->children : NULL;
  while (child && !child->is_named)
    child = child->next;
  return child;
}

const PaCode *
pa_code_get_last (const PaCode *code)
{
  const PaCode *last = NULL;
  for (const PaCode *child = code ? code->children : NULL; child; child = child->next)
    last = child->is_named ? child : last;
  return last;
}

gboolean
pa_code_ends_in (const PaCode *code, const char *kind)
{
  return pa_code_is (pa_code_is (code, "compound_statement") ? pa_code_get_last (code) : code,
                     kind);
}

const PaCode *
pa_code_unwrap (const PaCode *code)
{
  while (pa_code_is_any (code, "parenthesized_expression condition_clause cast_expression"))
    code = pa_code_get_last (code);
  return code;
}

const PaCode *
pa_code_get_outer (const PaCode *code)
{
  return pa_code_is (code, "function_definition") ? code->called_at : code->parent;
}

const PaCode *
pa_code_find_around (const PaCode *code, const char *kinds)
{
  while (code && !pa_code_is_any (code, kinds))
    code = code->parent;
  return code;
}

const PaCode *
pa_code_get_function (const PaCode *code)
{
  while (code && !pa_code_is (code, "function_definition"))
    code = code->parent;
  return code;
}

const PaCode *
pa_code_get_outermost (const PaCode *code)
{
  code = pa_code_get_function (code);
  while (code && code->called_at)
    code = pa_code_get_function (code->called_at);
  return code;
}

gboolean
pa_code_contains (const PaCode *outer, const PaCode *inner)
{
  while (inner && inner != outer)
    inner = pa_code_get_outer (inner);
  return inner != NULL;
}

const PaCode *
pa_code_step (const PaCode *code, const PaCode *root)
{
  if (code->children)
    return code->children;
  while (code != root) {
    if (code->called_at)
      code = code->called_at;
    else if (code->next)
      return code->next;
    else if ((code = code->parent)->inlined)
      return code->inlined;
  }
  return NULL;
}

const PaCode *
pa_code_skip (const PaCode *code, const PaCode *root)
{
  while (code != root && !code->next)
    code = code->parent;
  return code == root ? NULL : code->next;
}

const PaCode *
pa_code_step_own (const PaCode *code, const PaCode *root)
{
  return code->children ? code->children : pa_code_skip (code, root);
}

const PaCode *
pa_code_get_token (const PaCode *code)
{
  while (code && code->children)
    code = code->children;
  return code;
}

gboolean
pa_code_is_alike (const PaCode *a, const PaCode *b)
{
  const PaCode *left = pa_code_get_token (a);
  const PaCode *right = pa_code_get_token (b);
  while (left && right && pa_span_equal (&left->text, &right->text)) {
    left = pa_code_get_token (pa_code_skip (left, a));
    right = pa_code_get_token (pa_code_skip (right, b));
  }
  return !left && !right;
}

gboolean
pa_code_mentions (const PaCode *code, const PaCode *wanted)
{
  const PaCode *part = code;
  while (part && !(part->is_named && pa_code_is_alike (part, wanted)))
    part = pa_code_step_own (part, code);
  return part != NULL;
}

char *
pa_code_dup_text (const PaCode *code)
{
  GString *text = g_string_new (NULL);
  const char *end = code->text.start;
  for (const PaCode *token = pa_code_get_token (code); token;
       token = pa_code_get_token (pa_code_skip (token, code))) {
    if (token->text.start != end)
      g_string_append_c (text, ' ');
    pa_span_append (text, token->text);
    end = token->text.end;
  }
  return g_strdelimit (g_string_free (text, FALSE), "\r\n\t", ' ');
}

guint
pa_code_get_last_line (const PaCode *code)
{
  while (code->children) {
    for (code = code->children; code->next;)
      code = code->next;
  }
  return code->line;
}

PaCitation
pa_code_cite (const PaCode *code, char *label)
{
  const PaCodeFile *file = code->file;
  PaPlace place = file->is_stand_in ? PA_NOWHERE : pa_input_find_line (file->input, code->line);
  PaCitation citation = { .input = file->input, .place = place, .label = label };
  if (place == PA_NOWHERE)
    return citation;
  PaSpan line = pa_input_get_line (file->input, place);
  const char *end = memchr (code->text.start, '\n', pa_span_length (code->text));
  g_autofree char *first =
      g_strchomp (pa_span_dup ((PaSpan){ code->text.start, end ? end : code->text.end }));
  if (file->is_pasted)
    citation = pa_cite_pasted (file->input, place, first);
  else
    citation.mark = (PaSpan){ code->text.start, MIN (code->text.start + strlen (first), line.end) };
  citation.label = label;
  citation.n_more_lines = pa_code_get_last_line (code) - code->line;
  return citation;
}
