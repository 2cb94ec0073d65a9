/* The write function of each row in the table of writer.c. */
#pragma once

#include "output/document.h"
#include "output/summary.h"

void pa_write_html (const PaDocument *document, GString *out);
/* Its <header> and <main> alone. */
void pa_write_html_body (const PaDocument *document, GString *out);
/* The same without the pictures and the report's lines. */
void pa_write_html_words (const PaDocument *document, GString *out);
void pa_write_json (const PaDocument *document, GString *out);
void pa_write_text (const PaDocument *document, GString *out);
void pa_write_markdown (const PaDocument *document, GString *out);
void pa_write_moodle (const PaDocument *document, GString *out);
void pa_write_csv_marks (const PaDocument *document, GString *out);
void pa_write_sarif (const PaDocument *document, GString *out);
void pa_write_github (const PaDocument *document, GString *out);
void pa_write_gitlab (const PaDocument *document, GString *out);

void pa_write_text_summary (const PaDocument *document, const PaSummary *summary, GString *out);
void pa_write_markdown_summary (const PaDocument *document, const PaSummary *summary, GString *out);
void pa_write_csv_summary (const PaDocument *document, const PaSummary *summary, GString *out);
