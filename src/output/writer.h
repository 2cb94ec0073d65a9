/* The writers, one for each output format. */
#pragma once

#include "output/document.h"
#include "output/summary.h"

typedef struct {
  const char *name;
  void (*write) (const PaDocument *document, GString *out);
  void (*write_summary) (const PaDocument *document, const PaSummary *summary,
                         GString *out); /* or NULL */
  gboolean writes_lessons;
  gboolean needs_quiz;  /* write takes only a document that has one */
  gboolean needs_marks; /* likewise */
  gboolean lacks_notes; /* it has no place for them */
  gboolean is_posted;   /* others are likely to see it, so it is masked by default */
} PaWriter;

/* Fails with the names that there are. */
const PaWriter *pa_writer_find (const char *name, GError **error);
void pa_writer_write (const PaWriter *writer, const PaDocument *document, GString *out);
/* "text, json, ..." */
char *pa_writers_dup_names (void);
