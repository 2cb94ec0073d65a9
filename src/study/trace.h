/* Follows the cost of some functions up to their callers: exactly where the profile has stacks, and
 * in proportion to the arcs where it has only those. */
#pragma once

#include "study/study.h"

/* The part of a group's cost that is due to one caller outside it. */
typedef struct {
  const PaFunction *function;
  double cost;
  double calls;  /* into the group, on its behalf */
  PaPlace place; /* a row that shows it above the group */
  double place_cost;
} PaBlame;

/* SET holds the same as MEMBERS, or is NULL where those are few. */
static inline gboolean
pa_members_include (const GPtrArray *members, GHashTable *set, const PaFunction *function)
{
  if (set)
    return g_hash_table_contains (set, function);
  for (guint i = 0; i < members->len; i++)
    if (members->pdata[i] == function)
      return TRUE;
  return FALSE;
}

typedef struct {
  PaStudy *study;
  const GPtrArray *members; /* the group to trace */
  GHashTable *set;          /* the same, or NULL */

  /* The result. Each table maps a function to its PaBlame. */
  GHashTable *entries; /* members, with the cost that enters the group through them */
  GHashTable *callers;
  GHashTable *owners;
  double outside; /* self cost that is surely not the group's */
} PaTrace;

void pa_trace_add (GHashTable *blames, const PaFunction *function, double cost, double calls,
                   PaPlace place);

void pa_trace_arcs (PaTrace *trace);
void pa_trace_stacks (PaTrace *trace);
