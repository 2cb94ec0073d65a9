/* The mistakes in rule files. */
#pragma once

#include "xml/element.h"

/* Collects every mistake, each with its file, line and caret. */
typedef struct {
  GString *text; /* NULL until the first */
  guint count;
  gboolean is_hidden; /* the last one, as a repeat or one too many */
} PaMistakes;

/* What the caret points at. */
typedef struct {
  const PaElement *element;
  const char *attribute; /* NULL for the element's text */
  gssize offset;         /* in bytes into the value or text; -1 for the name of either */
} PaSpot;

static inline PaSpot
pa_spot_element (const PaElement *element)
{
  return (PaSpot){ element, NULL, -1 };
}

static inline PaSpot
pa_spot_value (const PaElement *element, const char *attribute)
{
  return (PaSpot){ element, attribute, 0 };
}

void pa_mistakes_add (PaMistakes *mistakes, PaSpot spot, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* For a mistake that has no element yet: OFFSET is into SOURCE. */
void pa_mistakes_add_in_source (PaMistakes *mistakes, const char *path, PaSpan source, gsize offset,
                                const char *message);
/* Adds a line below the last mistake. */
void pa_mistakes_add_hint (PaMistakes *mistakes, const char *hint);
/* Adds "did you mean" to the last mistake, unless SUGGESTION is NULL. */
void pa_mistakes_suggest (PaMistakes *mistakes, const char *suggestion);
/* FALSE, with all of them as the error, if there were any. Leaves MISTAKES empty. */
gboolean pa_mistakes_propagate (PaMistakes *mistakes, GError **error);
