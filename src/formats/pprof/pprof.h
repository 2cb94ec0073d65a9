/* What the readers of pprof's tables and of its traces share: the lines above them, which say what
 * is measured, and the way that a function is written. */
#pragma once

#include "formats/listing.h"
#include "formats/reader.h"

extern const PaFormat pa_pprof_format;

#define PA_PPROF_MEGABYTE 0x1p20

/* "00000000004db397 main.mix /src/main.go:6 (inline)" */
typedef struct {
  PaSpan address;
  PaSpan name;
  PaSpan source; /* the file, and with -lines its line */
  gboolean is_inlined;
} PaPprofFrame;

PaPprofFrame pa_pprof_parse_frame (PaSpan text);
PaFunction *pa_pprof_ensure_function (PaProfile *profile, const PaPprofFrame *frame);
void pa_pprof_describe_frame (const PaProfile *profile, const PaPprofFrame *frame, PaRow *row);

/* Whether TEXT names a file of source code, and no function. */
gboolean pa_pprof_is_file (PaSpan text);

gboolean pa_pprof_opens_preamble (PaSpan text);
/* FALSE for a line that pprof does not print above its rows. */
gboolean pa_pprof_read_preamble (PaProfile *profile, PaSpan text);
