/* Text for a terminal: styles, wrapped prose, and quoted lines with their carets. Everything that
 * goes through here is masked and made printable. */
#pragma once

#include "output/document.h"

typedef enum {
  PA_STYLE_PLAIN,
  PA_STYLE_STRONG,
  PA_STYLE_FAINT,
  PA_STYLE_FRAME, /* gutters and arrows */
  PA_STYLE_GOOD,
  PA_STYLE_NOTE,
  PA_STYLE_MEDIUM,
  PA_STYLE_HIGH,
} PaStyle;

typedef struct {
  const PaDocument *document;
  GString *out;
  gsize column; /* of the line being written */
} PaPage;

/* Goes on with the current line. */
void pa_page_put (PaPage *page, PaStyle style, const char *text);
void pa_page_pad (PaPage *page, gsize column);
void pa_page_end_line (PaPage *page);
/* Goes on with prose and ends the line; the lines that follow start at INDENT. */
void pa_page_wrap (PaPage *page, PaStyle style, const char *text, gsize indent);
/* One blank line, unless the page is empty or ends in one. */
void pa_page_separate (PaPage *page);

/* Goes on with lines of C or C++, which start under each other and are never wrapped. */
void pa_page_put_code (PaPage *page, const char *code);

/* The cited lines, under "--> file:line" if it HAS_LOCATION. The main ones' carets have STYLE.
 * Returns the columns that their numbers take. */
gsize pa_page_put_excerpt (PaPage *page, const GArray *citations, PaStyle style,
                           gboolean has_location);
/* The same for a block in another format, whatever the terminal is like. */
char *pa_page_dup_plain_excerpt (const PaDocument *document, const GArray *citations,
                                 gboolean has_location);
