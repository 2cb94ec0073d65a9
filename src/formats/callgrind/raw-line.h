/* The pieces of a line in a raw callgrind file. Nearly all of such a file is counts, so those are
 * read inline and not by the general scanner. */
#pragma once

#include "input/cursor.h"
#include "model/profile.h"

/* The profile's dialect is its number of position columns, and these flags. */
enum { PA_RAW_POSITIONS_MASK = 3, PA_RAW_IN_MICROSECONDS = 4, PA_RAW_IN_10_NS = 8 };

static inline double
pa_raw_get_scale (const PaProfile *profile)
{
  return profile->dialect & PA_RAW_IN_10_NS          ? 1e-8
         : profile->dialect & PA_RAW_IN_MICROSECONDS ? 1e-6
                                                     : 1;
}

static inline gboolean
pa_raw_starts_cost_line (char c)
{
  return pa_is_digit (c) || c == '+' || c == '-' || c == '*';
}

/* Where the first token of TEXT ends, if it is a number such as 0x1f; else NULL. */
const char *pa_raw_read_hex (PaSpan text, double *count);

/* Takes a whole token of digits. */
static inline gboolean
pa_raw_take_count (PaSpan *text, double *count)
{
  enum { MOST_DIGITS = 19 };
  const char *start = text->start;
  while (start < text->end && *start == ' ')
    start++;
  const char *p = start;
  guint64 sum = 0;
  for (guint digit; p < text->end && (digit = (guchar)*p - (guint)'0') <= 9; p++)
    sum = sum * 10 + digit;
  if (p > start && p - start <= MOST_DIGITS && (p == text->end || pa_is_blank (*p)))
    *count = (double)sum;
  else if (p == text->end || *p != 'x' || !(p = pa_raw_read_hex (*text, count)))
    return FALSE;
  text->start = p;
  return TRUE;
}

/* Splits "key=value" or "key: value", and gives the sign between them or 0. */
char pa_raw_split (PaSpan text, PaSpan *key, PaSpan *value);
/* Cuts "(12)" off TEXT and gives it as a table's key, or NULL. */
gpointer pa_raw_take_key (PaSpan *text);

void pa_raw_describe (const PaProfile *profile, const PaLine *line, PaCursor *around, PaRow *row);
