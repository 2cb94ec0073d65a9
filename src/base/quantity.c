/* Rounds numbers for reading. The decimal sign is a point in every language, as the profilers print
 * it, so that a figure can be found in the line that it came from. */
#include "base/quantity.h"

#include "base/i18n.h"

#include <string.h>

static const PaFigure unknown = { "?" };

const char *
pa_unit_get_name (PaUnit unit)
{
  static const char *const names[] = {
    [PA_UNIT_SECONDS] = "seconds", [PA_UNIT_BYTES] = "bytes",     [PA_UNIT_SAMPLES] = "samples",
    [PA_UNIT_EVENTS] = "events",   [PA_UNIT_PERCENT] = "percent",
  };
  return names[unit];
}

G_GNUC_PRINTF (1, 2)
static PaFigure
figure (const char *format, ...)
{
  PaFigure result;
  va_list arguments;
  va_start (arguments, format);
  g_vsnprintf (result.text, sizeof result.text, format, arguments);
  va_end (arguments);
  return result;
}

static gboolean
language_says (const char *field)
{
  return pa_language_says (pa_language_get_current (), field);
}

/* Where the comma is the decimal sign, 5,216 would read as a little over five. */
static const char *
get_group_separator (void)
{
  return language_says ("X-Digit-Groups: space") ? "\u00a0" : ",";
}

PaFigure
pa_figure_count (double count)
{
  if (!isfinite (count))
    return unknown;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean is_huge = fabs (count) >= 1e21;
  g_ascii_formatd (digits, sizeof digits, is_huge ? "%.3g" : "%.0f", round (count) + 0.0);
  if (is_huge)
    return figure ("%s", digits);

  PaFigure result = { "" };
  gsize length = strlen (digits);
  for (gsize from = 0, to = 0; from < length; from++) {
    result.text[to++] = digits[from];
    if (digits[from] != '-' && from + 1 < length && (length - from - 1) % 3 == 0)
      to = g_strlcat (result.text, get_group_separator (), sizeof result.text);
  }
  return result;
}

/* At least DIGITS significant digits, and all of the whole part. */
static PaFigure
significant (double value, int digits)
{
  if (!isfinite (value) || value == 0 || fabs (value) >= pow (10, digits - 1))
    return pa_figure_count (value);
  PaFigure result;
  PaFigure format = fabs (value) < 1e-4 ? figure ("%%.%dg", digits) : figure ("%%.%dg", digits + 1);
  double scale = pow (10, digits - 1 - floor (log10 (fabs (value))));
  g_ascii_formatd (result.text, sizeof result.text, format.text,
                   isfinite (scale) ? round (value * scale) / scale : 0);
  return result;
}

PaFigure
pa_figure_digits (double number, int digits)
{
  return significant (number, digits);
}

/* Spanish keeps the digits, since a message cannot know whether it needs "2 millones de llamadas"
 * or "2 millones." Chinese, Japanese and Korean count in powers of ten thousand. */
PaFigure
pa_figure_number (double number)
{
  double size = fabs (number);
  if (!(size >= 1e6 && size < 1e15) || language_says ("X-Large-Numbers: digits"))
    return significant (number, 2);
  gboolean in_myriads = language_says ("X-Large-Numbers: myriads");
  if (in_myriads && size >= 1e8)
    /* Translators: a multiple of 100,000,000. Used for Chinese, Japanese and Korean only. */
    return figure (_ ("%s hundred million"), significant (number / 1e8, 3).text);
  if (in_myriads)
    /* Translators: a multiple of 10,000. Used for Chinese, Japanese and Korean only. */
    return figure (_ ("%s ten thousand"), significant (number / 1e4, 3).text);
  if (size >= 1e9)
    /* Translators: a multiple of 1,000,000,000. */
    return figure (_ ("%s billion"), significant (number / 1e9, 2).text);
  return figure (_ ("%s million"), significant (number / 1e6, 2).text);
}

PaFigure
pa_figure_share (double fraction)
{
  double percent = fraction * 100;
  if (!isfinite (percent))
    return unknown;
  if (percent > 0 && percent < 0.01)
    return figure ("<0.01%%");
  /* Nearly all must not read as all. */
  if (percent >= 99.5 && percent < 99.99999)
    return figure ("%s%%", significant (floor (percent * 10) / 10, 3).text);
  return figure ("%s%%", significant (percent, fabs (percent) < 1 ? 1 : 2).text);
}

PaFigure
pa_figure_seconds (double seconds)
{
  static const char *const units[] = { "s", "ms", "µs", "ns" };
  if (!isfinite (seconds))
    return unknown;
  gsize unit = 0;
  /* gprof prints hundredths of a second, so tenths stay in seconds too. */
  while (unit + 1 < G_N_ELEMENTS (units) && seconds != 0
         && fabs (seconds) < (unit == 0 ? 0.1 : 1)) {
    seconds *= 1000;
    unit++;
  }
  return figure ("%s %s", significant (seconds, 3).text, units[unit]);
}

PaFigure
pa_figure_bytes (double bytes)
{
  static const char *const units[] = { "KiB", "MiB", "GiB", "TiB" };
  if (!isfinite (bytes))
    return unknown;
  if (fabs (bytes) < 10000)
    return figure ("%s B", pa_figure_count (bytes).text);
  gsize unit = 0;
  for (bytes /= 1024; unit + 1 < G_N_ELEMENTS (units) && fabs (bytes) >= 1024; unit++)
    bytes /= 1024;
  return figure ("%s %s", significant (bytes, 3).text, units[unit]);
}

/* The singular goes by the figure as it is shown, since 1.02 reads "1" too. */
PaFigure
pa_figure_counted (PaFigure number, PaCounted things)
{
  gboolean is_one = g_str_equal (number.text, "1");
  switch (things) {
  case PA_COUNTED_SAMPLES:
    return is_one ? figure ("%s", _ ("1 sample")) : figure (_ ("%s samples"), number.text);
  case PA_COUNTED_EVENTS:
    return is_one ? figure ("%s", _ ("1 event")) : figure (_ ("%s events"), number.text);
  case PA_COUNTED_INSTRUCTIONS:
    return is_one ? figure ("%s", _ ("1 instruction"))
                  : figure (_ ("%s instructions"), number.text);
  case PA_COUNTED_CYCLES:
    return is_one ? figure ("%s", _ ("1 cycle")) : figure (_ ("%s cycles"), number.text);
  }
  return unknown;
}

PaFigure
pa_figure_cost (double cost, PaUnit unit)
{
  if (!isfinite (cost))
    return unknown;
  switch (unit) {
  case PA_UNIT_SECONDS:
    return pa_figure_seconds (cost);
  case PA_UNIT_BYTES:
    return pa_figure_bytes (cost);
  case PA_UNIT_SAMPLES:
    return pa_figure_counted (pa_figure_number (cost), PA_COUNTED_SAMPLES);
  case PA_UNIT_EVENTS:
    return pa_figure_counted (pa_figure_number (cost), PA_COUNTED_EVENTS);
  case PA_UNIT_PERCENT:
    return pa_figure_share (cost / 100);
  }
  return unknown;
}
