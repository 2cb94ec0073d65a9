/* Finds texts that can never match: profile.format == 'calgrind'. Both sides are followed through
 * names, lists and loops. */
#include "base/spelling.h"
#include "lang/expr.h"

/* Where a property has further words, a farther one is taken to be one of those. */
enum { NEAR_MISS = 2 };

static const PaExpr *
resolve (const PaExpr *expr)
{
  while (expr && (expr->op == PA_OP_VARIABLE || expr->op == PA_OP_SELECT)) {
    if (expr->op == PA_OP_SELECT)
      expr = expr->a;
    else
      expr = expr->variable->definition ? expr->variable->definition : expr->variable->list;
  }
  return expr;
}

const PaProperty *
pa_expr_find_words (const PaExpr *expr)
{
  expr = resolve (expr);
  if (!expr || expr->op != PA_OP_PROPERTY || pa_type_get_item (expr->type) != PA_TYPE_TEXT)
    return NULL;
  return expr->property->get_words ? expr->property : NULL;
}

static gboolean
is_misspelt (const char *text, const PaProperty *property, const char **suggestion)
{
  if (!property->get_words || g_strv_contains (property->get_words (), text))
    return FALSE;
  PaSpelling spelling = { .word = text };
  for (const char *const *word = property->get_words (); *word; word++)
    pa_spelling_offer (&spelling, *word);
  *suggestion = spelling.best;
  return !property->has_further_words || (spelling.best && spelling.distance <= NEAR_MISS);
}

const PaExpr *
pa_expr_find_misspelt (const PaExpr *texts, const PaProperty *property, const char **suggestion)
{
  for (texts = resolve (texts); texts; texts = texts->a) {
    const PaExpr *item = texts->op == PA_OP_LIST ? resolve (texts->b) : texts;
    if (item && item->spot && is_misspelt (item->constant.text, property, suggestion))
      return item;
    if (texts->op != PA_OP_LIST)
      break;
  }
  return NULL;
}
