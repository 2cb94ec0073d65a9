/* The trees of rule files, stored at build time, since parsing them takes a quarter of a short run.
 * A tree is found by its file's content, so a file that was edited since is simply not found. */
#pragma once

#include "rules/xml.h"

typedef struct PaXmlCache PaXmlCache;

/* Adds FILE, which was parsed from TEXT, to the cache in OUT, which may be empty. */
void pa_xml_cache_append (GString *out, const PaXmlFile *file, GBytes *text);

/* One that is missing or of another version holds nothing. */
PaXmlCache *pa_xml_cache_open (const char *path);
void pa_xml_cache_free (PaXmlCache *cache);
/* The file at PATH, whose content is TEXT, marked as tested; NULL where the cache has no whole tree
 * for it. Its elements live in ARENA, and their texts in CACHE. */
PaXmlFile *pa_xml_cache_find (const PaXmlCache *cache, const char *path, GBytes *text,
                              PaArena *arena);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaXmlCache, pa_xml_cache_free)
