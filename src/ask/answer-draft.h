/* An answer while it is written. */
#pragma once

#include "ask/answer-response.h"
#include "ask/question.h"
#include "study/query-list.h"

typedef struct {
  const PaAnalysis *analysis;
  GHashTable *findings;    /* from a profile to an array of its findings */
  GHashTable *comparisons; /* from an input to an array of those whose later run is in it */
  struct PaScript *script;

  const PaQuestion *question;
  PaAsking asking; /* a question that asks why has only its functions in the query */
  gboolean has_query;
  gboolean is_guess; /* the query's functions were not named */
  gboolean is_option;
  const PaTally *tally;
  GPtrArray *gains; /* owns those that were worked out */
  gboolean is_tree_whole;

  gboolean quotes_findings; /* their sentences exist in each language of the answer */
  gboolean has_shares;      /* the text states one */
  const char *separator;    /* of its sentences, or NULL for the usual one */
  PaResponse *response;
  PaAnswer *answer; /* gets the functions and the citations */
} PaDraft;
