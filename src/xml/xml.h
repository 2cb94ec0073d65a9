/* Parses rule files. Only xml.c knows libxml2. */
#pragma once

#include "xml/mistake.h"

/* NULL, with a mistake added, where TEXT is no well-formed XML or declares a document type.
 * The elements live in ARENA. Those named UNWANTED, which may be NULL, are left out. */
PaXmlFile *pa_xml_file_parse (const char *path, GBytes *text, const char *unwanted, PaArena *arena,
                              PaMistakes *mistakes);
/* Reads no further than the root's start tag, and gives that. NULL where there is none. */
PaXmlFile *pa_xml_file_parse_root (GBytes *text, PaArena *arena);
