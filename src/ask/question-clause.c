/* Searches a clause's tokens. A clause is one question long, so each search reads all of it. */
#include "ask/question-clause.h"

PaClause
pa_clause_of (GArray *tokens)
{
  PaToken *first = (PaToken *)(gpointer)tokens->data;
  return (PaClause){ first, first ? first + tokens->len : NULL };
}

const char *
pa_token_get_detail (const PaToken *token, PaWordSlot slot)
{
  for (const PaSense *sense = token ? token->senses : NULL; sense; sense = sense->next) {
    if (sense->slot == slot)
      return sense->detail;
  }
  return NULL;
}

gboolean
pa_token_is (const PaToken *token, const PaWordSlot *slots)
{
  for (; token && *slots != PA_SLOT_NONE; slots++) {
    if (token->slot == *slots || pa_token_get_detail (token, *slots))
      return TRUE;
  }
  return FALSE;
}

PaToken *
pa_token_use (PaToken *token)
{
  if (token)
    token->is_used = TRUE;
  return token;
}

gboolean
pa_token_is_idle (const PaToken *token)
{
  for (const PaSense *sense = token->senses; sense; sense = sense->next) {
    if (sense->slot <= PA_LAST_IDLE_SLOT)
      return TRUE;
  }
  return (token->slot != PA_SLOT_NONE && token->slot <= PA_LAST_IDLE_SLOT)
         || pa_is (token, PA_SLOTS_BREAK);
}

static gboolean
is_free (const PaToken *token, const PaWordSlot *slots)
{
  return !token->is_used && pa_token_is (token, slots);
}

PaToken *
pa_clause_find (PaClause clause, const PaWordSlot *slots)
{
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (is_free (token, slots))
      return token;
  }
  return NULL;
}

PaToken *
pa_clause_find_detail (PaClause clause, PaWordSlot slot, const char *detail)
{
  for (PaToken *token = clause.first; token < clause.end; token++) {
    if (!token->is_used && g_strcmp0 (pa_token_get_detail (token, slot), detail) == 0)
      return token;
  }
  return NULL;
}

PaClause
pa_clause_get_piece (PaClause clause, const PaToken *token)
{
  PaClause piece = { clause.first + (token - clause.first), clause.first + (token - clause.first) };
  while (piece.first > clause.first && !pa_is (piece.first - 1, PA_SLOTS_BREAK))
    piece.first--;
  while (piece.end < clause.end && !pa_is (piece.end, PA_SLOTS_BREAK))
    piece.end++;
  return piece;
}

PaToken *
pa_clause_find_near (PaClause clause, const PaToken *token, guint before, guint after,
                     const PaWordSlot *slots)
{
  PaClause piece = pa_clause_get_piece (clause, token);
  gssize index = token - piece.first;
  gssize length = piece.end - piece.first;
  for (gssize step = 1; step <= MIN (length, (gssize)MAX (before, after)); step++) {
    if (step <= (gssize)after && index + step < length
        && is_free (piece.first + index + step, slots))
      return piece.first + index + step;
    if (step <= (gssize)before && step <= index && is_free (piece.first + index - step, slots))
      return piece.first + index - step;
  }
  return NULL;
}

gboolean
pa_clause_take (PaClause clause, const PaWordSlot *slots)
{
  gboolean is_found = FALSE;
  for (PaToken *token; (token = pa_token_use (pa_clause_find (clause, slots)));) {
    clause.first = token + 1;
    is_found = TRUE;
  }
  return is_found;
}

guint
pa_clause_count (PaClause clause, const PaWordSlot *slots)
{
  guint count = 0;
  for (const PaToken *token = clause.first; token < clause.end; token++)
    count += pa_token_is (token, slots) ? 1 : 0;
  return count;
}

gboolean
pa_clause_has (PaClause clause, const PaWordSlot *slots)
{
  return pa_clause_count (clause, slots) > 0;
}

gboolean
pa_clause_has_only (PaClause clause, const PaWordSlot *slots)
{
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    if (!pa_token_is_idle (token) && !pa_token_is (token, slots))
      return FALSE;
  }
  return TRUE;
}

static gboolean
goes_on (char c)
{
  return g_ascii_isgraph (c) && !strchr (",;?!()\"'`", c);
}

/* A word that is a part of a path or the like takes all of that with it, which masking must see. */
static PaSpan
widen (PaSpan word, PaSpan text)
{
  if (word.start < text.start || word.end > text.end || (guchar)*word.start >= 0x80)
    return word;
  while (word.start > text.start && goes_on (word.start[-1]))
    word.start--;
  while (word.end < text.end && goes_on (*word.end)
         && (*word.end != '.' || (word.end + 1 < text.end && goes_on (word.end[1]))))
    word.end++;
  return word;
}

/* SLOTS is NULL for whatever is left over. */
char *
pa_clause_dup_words (PaClause clause, PaSpan text, const PaWordSlot *slots)
{
  GString *out = g_string_new (NULL);
  PaSpan last = { NULL, NULL };
  for (const PaToken *token = clause.first; token < clause.end; token++) {
    if (slots ? !pa_token_is (token, slots) : token->is_used || pa_token_is_idle (token))
      continue;
    PaSpan word = widen (token->span, text);
    if (word.end == last.end)
      continue;
    if (last.end && last.end != word.start)
      g_string_append_c (out, ' ');
    pa_span_append (out, last = word);
  }
  return g_string_free (out, !last.end);
}

char *
pa_clause_dup_leftover (PaClause clause, PaSpan text)
{
  return pa_clause_dup_words (clause, text, NULL);
}

GArray *
pa_clause_dup_tokens (PaClause clause)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (PaToken));
  return g_array_append_vals (copy, clause.first, (guint)(clause.end - clause.first));
}

/* The next name of a list in the direction of STEP, or NULL. */
static PaToken *
find_listed (PaClause clause, PaToken *name, int step)
{
  gboolean is_joined = FALSE;
  for (gssize i = name - clause.first + step; i >= 0 && i < clause.end - clause.first; i += step) {
    PaToken *token = clause.first + i;
    if (token->slot == PA_SLOT_NAME)
      return is_joined ? token : NULL;
    if (pa_is (token, PA_SLOT_AND, PA_SLOT_OR, PA_SLOT_COMMA))
      is_joined = TRUE;
    else if (!pa_is (token, PA_SLOT_FUNCTION, PA_SLOT_MINE))
      return NULL;
  }
  return NULL;
}

PaClause
pa_clause_get_names (PaClause clause, PaToken *name)
{
  PaClause list = { name, name + 1 };
  for (PaToken *other; (other = find_listed (clause, list.first, -1)) && !other->is_used;)
    list.first = other;
  for (PaToken *other; (other = find_listed (clause, list.end - 1, 1)) && !other->is_used;)
    list.end = other + 1;
  return list;
}

void
pa_clause_take_functions (PaClause clause, GPtrArray *functions)
{
  for (PaToken *name; (name = pa_token_use (pa_find (clause, PA_SLOT_NAME)));) {
    if (!g_ptr_array_find (functions, name->function, NULL))
      g_ptr_array_add (functions, (gpointer)name->function);
  }
}
