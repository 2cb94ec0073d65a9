/* The rules that the page has compiled so far. */
#pragma once

#include "rules/ruleset.h"

typedef struct {
  PaSpan files;     /* each rule file's name and its text, all ended by NUL */
  PaRuleSet *rules; /* at first NULL */
  PaNeeds needs;
} PaStock;

/* Rules for NEEDS, and for any question that may follow. Those given before may be freed. */
const PaRuleSet *pa_stock_get (PaStock *stock, PaNeeds needs, GError **error);
void pa_stock_clear (PaStock *stock);
