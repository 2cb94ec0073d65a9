/* Which options go together. */
#pragma once

#include "cli/options.h"
#include "output/writer.h"

/* WRITER is that of --format. */
gboolean pa_combinations_check (const PaOptions *options, const PaWriter *writer, GError **error);
