/* What frames a report's lines once their gutter is gone: fences and the rules of a table. */
#pragma once

#include "base/span.h"

/* Whether TEXT, of any number of lines, has a sign that a frame starts with or is ruled with. */
gboolean pa_frame_signs_are_in (PaSpan text);
/* Whether LINE, which is not empty and ends in no blank, ends as a framed one may. */
static inline gboolean
pa_frame_may_end (PaSpan line)
{
  static const guint8 closes[256] = { ['`'] = 1, ['/'] = 1, ['>'] = 1, ['\\'] = 1, ['+'] = 1 };
  return closes[(guchar)line.end[-1]];
}

/* A quick test that most lines fail, and which spares them the others. LINE ends in no blank. */
gboolean pa_frame_may_be_in (PaSpan line);

/* LINE without trailing blanks and carriage returns. */
PaSpan pa_frame_trim_end (PaSpan line);
/* The same, and without a fence or a comment's end at either side. */
PaSpan pa_frame_trim (PaSpan line);

/* Whether LINE is a row of a Markdown, ASCII or LaTeX table. */
gboolean pa_frame_is_table_row (PaSpan line);
/* Overwrites the rules of such a row with blanks, and also the cells that stand for nothing. */
void pa_frame_blank_table_row (char *start, char *end);

/* The same for the escapes and the closing quote of a string literal. */
void pa_frame_blank_literal (char *start, char *end);
