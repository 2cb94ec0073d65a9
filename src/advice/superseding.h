/* One cause gives one finding. */
#pragma once

#include "advice/finding.h"

/* Drops the findings from FIRST on that a more specific one of them explains. */
void pa_findings_drop_superseded (GPtrArray *findings, guint first);
