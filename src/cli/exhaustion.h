/* Running out of memory, or out of a mapped file. */
#pragma once

/* From now on it ends the program with STATUS and a message in the current language. */
void pa_exhaustion_guard (int status);
/* After that, lets large files be mapped, and ends the program likewise if one of them shrinks. */
void pa_exhaustion_guard_mappings (void);
