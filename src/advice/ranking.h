/* The order of findings: the most important comes first. */
#pragma once

#include "advice/analysis.h"

void pa_findings_rank (GPtrArray *findings, const PaAnalysis *analysis);
