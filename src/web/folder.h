/* The page's host. The files that it is given lie in the working folder, which in a browser is in
 * memory. */
#pragma once

#include "core/core.h"
#include "web/stock.h"

/* Runs REQUEST on the working folder, with rules from STOCK. SOURCES names the files in it that
 * were given as source. */
PaResult *pa_folder_run (const PaRequest *request, const GPtrArray *sources, PaStock *stock);
