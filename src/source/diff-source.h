/* The files of a diff in the source tree. */
#pragma once

#include "source/choice.h"
#include "source/diff.h"

/* Gives each file the one of TREE that has its path and all the lines that the diff shows. */
void pa_diff_attach_source (PaDiff *diff, const PaSourceFiles *tree);
