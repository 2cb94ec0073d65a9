/* Which definition in the source each of a profile's costly functions has. */
#pragma once

#include "source/definition.h"
#include "study/study.h"

/* The user's functions whose code is worth reading: the costly ones, and their callers. */
GPtrArray *pa_study_dup_worth_reading (PaStudy *study);

typedef struct {
  const PaFunction *function;
  PaSearch search;
  GPtrArray *definitions; /* see pa_definition_find () */
  GPtrArray *lines;       /* of its const PaSourceCost */
  GPtrArray *all_lines;   /* of its const PaLineCost */
} PaLocated;

/* Of PaLocated, for each function worth reading; empty without source. */
const GPtrArray *pa_study_get_located (PaStudy *study);
/* NULL for any other function. */
const PaLocated *pa_study_locate (PaStudy *study, const PaFunction *function);
/* The costliest function that DEFINITION was found for, or NULL. */
const PaFunction *pa_study_get_defined (PaStudy *study, const PaCode *definition);
