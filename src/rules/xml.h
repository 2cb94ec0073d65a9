/* Rule files as a plain tree that remembers where everything stands, and the mistakes found in
 * them. Only xml.c knows libxml2. */
#pragma once

#include "base/arena.h"

enum { PA_DEEPEST_ELEMENT = 16 };

typedef struct PaXmlFile PaXmlFile;
typedef struct PaElement PaElement;

struct PaElement {
  const char *name;
  const char *const *attributes; /* name, value, name, value, NULL */
  const char *text;              /* its own text as written, entities decoded; "" without */
  const PaElement *children;     /* a list through next */
  const PaElement *next;
  const PaXmlFile *file;
  guint number; /* how many elements start before it in the file */
};

/* Collects every mistake, each with its file, line and caret. */
typedef struct {
  GString *text; /* NULL until the first */
  guint count;
  gboolean is_hidden; /* the last one, as a repeat or one too many */
} PaMistakes;

/* NULL, with a mistake added, where TEXT is no well-formed XML or declares a document type.
 * The elements live in ARENA. */
PaXmlFile *pa_xml_file_parse (const char *path, GBytes *text, PaArena *arena, PaMistakes *mistakes);
/* For a tree that comes from a cache. */
PaXmlFile *pa_xml_file_new_tested (const char *path, const PaElement *root);
void pa_xml_file_free (PaXmlFile *file);
const PaElement *pa_xml_file_get_root (const PaXmlFile *file);
const char *pa_xml_file_get_path (const PaXmlFile *file);
/* For showing a mistake. A tested file is read again, and is empty if that fails. */
GBytes *pa_xml_file_ref_source (const PaXmlFile *file);

/* The names of the elements and attributes in a tested file are not checked again, and its
 * source is not kept. */
void pa_xml_file_mark_tested (PaXmlFile *file);
gboolean pa_xml_file_is_tested (const PaXmlFile *file);

gboolean pa_element_is (const PaElement *element, const char *name);
/* The attribute's value, or NULL. */
const char *pa_element_get (const PaElement *element, const char *attribute);
/* Its text with white space collapsed, which is how the catalogues hold it. */
char *pa_element_dup_prose (const PaElement *element);
/* Its text without the common indentation and the blank lines at either end. */
char *pa_element_dup_verbatim (const PaElement *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PaXmlFile, pa_xml_file_free)
