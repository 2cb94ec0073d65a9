/* What the readers of plain listings share: going through rows that a paste has mixed with blank
 * lines, remarks and ellipses, and reading cells that carry their own unit. */
#pragma once

#include "model/profile.h"

/* Where the second row starts in a TEXT whose line breaks a web page has lost; else NULL. */
typedef const char *(*PaBreakFinder) (PaSpan text);
/* The first row of LINE, stripped. */
PaSpan pa_listing_get_first_row (PaSpan line, PaBreakFinder find_break);

/* Start it as { profile, cursor }, by name; the rest starts at zero. */
typedef struct {
  PaProfile *profile;
  PaCursor *cursor;
  PaBreakFinder find_break; /* optional */
  PaLine line;
  PaSpan text; /* the line, stripped */
  guint n_strays;
  gboolean follows_blank;
  gboolean follows_ellipsis;
  gboolean has_dot_cells; /* a line that starts with a lone dot is a row, and no ellipsis */
  gboolean has_suspect;   /* a line after a blank one, which is a broken row only if rows follow */
  PaPlace suspect;
} PaListing;

/* A profile that starts at the cursor's next line. Its unit is events until the reader knows. */
PaProfile *pa_listing_new_profile (PaCursor *cursor, const PaFormat *format);

/* Moves to the next line with text. An ellipsis is skipped, and marks the profile as cut off. At
 * the end the text is empty. */
gboolean pa_listing_next (PaListing *listing);
/* Where mail or a narrow page wrapped the row that is the current line, makes the text all of it.
 * GOES_ON says whether the row goes on with TAIL, a line that starts with no figure. */
typedef gboolean (*PaRowGoesOn) (PaSpan row, PaSpan tail);
void pa_listing_unwrap (PaListing *listing, PaRowGoesOn goes_on, GString *buffer);
/* Moves on to a line that IS_WANTED, over a person's prose. FALSE, and the listing is over, if none
 * comes soon or one that OPENS a report comes first. */
typedef gboolean (*PaLineTest) (PaSpan text);
gboolean pa_listing_find (PaListing *listing, PaLineTest is_wanted, PaLineTest opens);
/* The same, where the report goes on at that line. */
gboolean pa_listing_skip_prose (PaListing *listing, PaLineTest is_wanted, PaLineTest opens);
/* The line belongs to the report; a row counts as understood as well. */
void pa_listing_keep (PaListing *listing);
void pa_listing_keep_row (PaListing *listing);
/* Passes a line that is no row, with a warning if IS_BROKEN_ROW. FALSE where the rows end. */
gboolean pa_listing_pass (PaListing *listing, gboolean is_broken_row);

/* Reads the line before PLACE. The cursor must be sought afterwards. */
gboolean pa_listing_read_previous (PaCursor *cursor, PaPlace place, PaLine *line);

/* Whether the profile's columns, which end with PA_CELL_NONE, have one of this KIND. */
gboolean pa_listing_has_column (const PaProfile *profile, PaCellKind kind);
/* Whether enough was read: a row or two with no header or total are only a quotation. */
gboolean pa_listing_is_report (const PaListing *listing);

typedef struct {
  PaSpan text;
  double value; /* in seconds, bytes or events; a share as a fraction */
  double step;  /* what the last printed digit is worth */
  PaUnit unit;
  gboolean has_unit;
} PaAmount;

/* Takes "96,0", "4.35s" or "1.34 Kc", after any blanks. Only with MAY_BE_APART is a unit looked for
 * beyond a blank. */
gboolean pa_span_take_amount (PaSpan *span, gboolean may_be_apart, PaAmount *amount);
/* FALSE where WORD, which follows the amount's text, is no unit. */
gboolean pa_amount_apply_unit (PaAmount *amount, PaSpan word);
/* Takes "41.2%", after any blanks. */
gboolean pa_span_take_share (PaSpan *span, PaAmount *share);

/* Whether VALUE is a whole number of STEPs. */
gboolean pa_is_multiple (double value, double step);

/* Adds the name's cell, and the function that it names. */
void pa_row_add_name (PaRow *row, const PaProfile *profile, PaSpan name);
/* Where PLACE is a row of an arc, sets the kind, the function and the entry. */
void pa_row_find_arc (PaRow *row, const PaProfile *profile, PaPlace place);

/* Source lines with less of the total than this are not kept. */
#define PA_LEAST_LINE_SHARE 0.01
/* Adds up the source costs of each line, and keeps the lines that matter, the costliest first. */
void pa_listing_merge_lines (PaProfile *profile);
