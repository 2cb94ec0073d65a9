/* Makes, copies and frees queries. */
#include "study/query.h"

PaQuery *
pa_query_new (void)
{
  PaQuery *query = g_new0 (PaQuery, 1);
  query->functions = g_ptr_array_new ();
  query->except = g_ptr_array_new ();
  query->limits = g_array_new (FALSE, FALSE, sizeof (PaLimit));
  query->changes = g_array_new (FALSE, FALSE, sizeof (PaSpeedup));
  return query;
}

PaQuery *
pa_query_copy (const PaQuery *query)
{
  PaQuery *copy = g_memdup2 (query, sizeof *query);
  copy->functions = g_ptr_array_copy (query->functions, NULL, NULL);
  copy->except = g_ptr_array_copy (query->except, NULL, NULL);
  copy->limits = g_array_copy (query->limits);
  copy->changes = g_array_copy (query->changes);
  copy->library = g_strdup (query->library);
  copy->metric = g_strdup (query->metric);
  copy->unit = g_strdup (query->unit);
  copy->notation = g_strdup (query->notation);
  return copy;
}

void
pa_query_free (PaQuery *query)
{
  if (!query)
    return;
  g_ptr_array_unref (query->functions);
  g_ptr_array_unref (query->except);
  g_array_unref (query->limits);
  g_array_unref (query->changes);
  g_free (query->library);
  g_free (query->metric);
  g_free (query->unit);
  g_free (query->notation);
  g_free (query);
}
