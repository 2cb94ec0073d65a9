/* Large files are mapped instead of copied, where the program allows it. */
#pragma once

#include "base/span.h"

/* A mapped file must stay as it is while it is in use, and if it shrinks, reading it raises SIGBUS.
 * So only a program that handles that signal, and is soon done, should allow it. */
void pa_mapping_allow (void);

/* The SIZE bytes of the regular file at FD; NULL where they are better read. */
GBytes *pa_mapping_new (int fd, gsize size);

/* Gives back the memory of PART, if that is mapped. It stays valid, and is fetched again on use. */
void pa_mapping_release (PaSpan part);
