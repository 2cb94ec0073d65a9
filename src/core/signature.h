/* Tells text from binary profiles and programs by their first bytes. */
#pragma once

#include "base/span.h"

typedef enum {
  PA_CONTENT_TEXT,
  PA_CONTENT_GMON,
  PA_CONTENT_PERF_DATA,
  PA_CONTENT_PROGRAM,
  PA_CONTENT_COMPRESSED,
  PA_CONTENT_RECORDING, /* that only its own profiler can read */
} PaContent;

/* No more than this of a file's head is looked at. */
#define PA_SIGNATURE_BYTES 16

PaContent pa_signature_identify (PaSpan head);
/* Fails, with the commands that lead to a report, unless HEAD may be the start of a text. */
gboolean pa_signature_check_text (PaSpan head, const char *name, GError **error);
