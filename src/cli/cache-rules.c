/* The build's own tool: "cache-rules FOLDER CACHE" stores the trees of the rule files in FOLDER. */
#include "rules/files.h"
#include "rules/mistake.h"
#include "rules/xml-cache.h"

#include <stdlib.h>

static gboolean
append_file (GString *cache, const char *path, GError **error)
{
  g_autoptr (GBytes) text = pa_rule_file_read (path, error);
  if (!text)
    return FALSE;
  g_autoptr (PaArena) arena = pa_arena_new ();
  PaMistakes mistakes = { 0 };
  g_autoptr (PaXmlFile) file = pa_xml_file_parse (path, text, arena, &mistakes);
  if (file)
    pa_xml_cache_append (cache, file, text);
  return pa_mistakes_propagate (&mistakes, error);
}

static gboolean
write_cache (const char *folder, const char *path, GError **error)
{
  g_autoptr (GPtrArray) paths = pa_rule_files_list (folder);
  g_autoptr (GString) cache = g_string_new (NULL);
  for (guint i = 0; i < paths->len; i++) {
    if (!append_file (cache, paths->pdata[i], error))
      return FALSE;
  }
  return g_file_set_contents (path, cache->str, (gssize)cache->len, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  if (argc == 3 && write_cache (argv[1], argv[2], &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error ? error->message : "Usage: cache-rules FOLDER CACHE");
  return EXIT_FAILURE;
}
