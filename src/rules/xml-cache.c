/* A cache is a sequence of NUL-terminated fields, which are used where they lie:
 *
 *   cache   = HEADING {KEY BYTES element}
 *   element = NAME {ATTRIBUTE VALUE} "" TEXT {element} ""
 */
#include "rules/xml-cache.h"

/* Its number changes with the layout, and with what xml.c makes of a file. */
#define HEADING "profadvise rule cache 1"

struct PaXmlCache {
  GMappedFile *mapping;
  GHashTable *trees; /* of PaSpan, by key */
};

static char *
dup_key (GBytes *text)
{
  PaSpan source = pa_span_of_bytes (text);
  return g_strdup_printf ("%zu-%08x", pa_span_length (source), pa_span_hash (&source));
}

static void
append_field (GString *out, const char *field)
{
  g_string_append_len (out, field, (gssize)strlen (field) + 1);
}

static void
append_element (GString *out, const PaElement *element)
{
  append_field (out, element->name);
  for (const char *const *field = element->attributes; *field; field++)
    append_field (out, *field);
  append_field (out, "");
  append_field (out, element->text);
  for (const PaElement *child = element->children; child; child = child->next)
    append_element (out, child);
  append_field (out, "");
}

void
pa_xml_cache_append (GString *out, const PaXmlFile *file, GBytes *text)
{
  g_autoptr (GString) tree = g_string_new (NULL);
  append_element (tree, pa_xml_file_get_root (file));
  g_autofree char *key = dup_key (text);
  g_autofree char *bytes = g_strdup_printf ("%zu", tree->len);
  if (out->len == 0)
    append_field (out, HEADING);
  append_field (out, key);
  append_field (out, bytes);
  g_string_append_len (out, tree->str, (gssize)tree->len);
}

typedef struct {
  PaSpan rest;
  gboolean is_damaged;
  PaArena *arena;
  const PaXmlFile *file;
  guint n_elements;
} Reader;

/* Past the end, every field is empty. */
static const char *
take_field (Reader *reader)
{
  const char *field = reader->rest.start;
  const char *end = memchr (field, '\0', pa_span_length (reader->rest));
  reader->is_damaged |= !end;
  reader->rest.start = end ? end + 1 : reader->rest.end;
  return end ? field : "";
}

static const char *const *
take_attributes (Reader *reader)
{
  Reader ahead = *reader;
  gsize count = 0;
  for (; *take_field (&ahead); count += 2)
    take_field (&ahead);
  const char **fields = pa_arena_alloc (reader->arena, (count + 1) * sizeof (char *));
  for (gsize i = 0; i < count; i++)
    fields[i] = take_field (reader);
  *reader = ahead;
  return fields;
}

/* Fills in all but the name. */
static void
take_element (Reader *reader, PaElement *element, guint depth)
{
  element->file = reader->file;
  element->number = reader->n_elements++;
  element->attributes = take_attributes (reader);
  element->text = take_field (reader);
  reader->is_damaged |= depth > PA_DEEPEST_ELEMENT;
  const PaElement **link = &element->children;
  for (const char *name; !reader->is_damaged && *(name = take_field (reader));) {
    PaElement *child = pa_arena_new0 (reader->arena, PaElement);
    child->name = name;
    take_element (reader, child, depth + 1);
    *link = child;
    link = &child->next;
  }
}

PaXmlFile *
pa_xml_cache_find (const PaXmlCache *cache, const char *path, GBytes *text, PaArena *arena)
{
  g_autofree char *key = dup_key (text);
  const PaSpan *tree = g_hash_table_lookup (cache->trees, key);
  if (!tree)
    return NULL;
  PaElement *root = pa_arena_new0 (arena, PaElement);
  g_autoptr (PaXmlFile) file = pa_xml_file_new_tested (path, root);
  Reader reader = { .rest = *tree, .arena = arena, .file = file };
  root->name = take_field (&reader);
  take_element (&reader, root, 1);
  return reader.is_damaged || !pa_span_is_empty (reader.rest) ? NULL : g_steal_pointer (&file);
}

static void
index_trees (PaXmlCache *cache)
{
  g_autoptr (GBytes) content = g_mapped_file_get_bytes (cache->mapping);
  Reader reader = { .rest = pa_span_of_bytes (content) };
  if (!g_str_equal (take_field (&reader), HEADING))
    return;
  for (const char *key; *(key = take_field (&reader));) {
    guint64 bytes = g_ascii_strtoull (take_field (&reader), NULL, 10);
    if (bytes > pa_span_length (reader.rest))
      return;
    PaSpan tree = { reader.rest.start, reader.rest.start + bytes };
    g_hash_table_insert (cache->trees, (gpointer)key, g_memdup2 (&tree, sizeof tree));
    reader.rest.start = tree.end;
  }
}

PaXmlCache *
pa_xml_cache_open (const char *path)
{
  PaXmlCache *cache = g_new (PaXmlCache, 1);
  *cache = (PaXmlCache){ g_mapped_file_new (path, FALSE, NULL),
                         g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };
  if (cache->mapping)
    index_trees (cache);
  return cache;
}

void
pa_xml_cache_free (PaXmlCache *cache)
{
  g_hash_table_unref (cache->trees);
  g_clear_pointer (&cache->mapping, g_mapped_file_unref);
  g_free (cache);
}
