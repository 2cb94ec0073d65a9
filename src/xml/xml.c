/* Parses a rule file with libxml2 into the plain tree of element.h. Events are used in place of
 * libxml2's own tree, which would only be copied. A document type is refused, so no entity can be
 * declared, loaded or expanded. */
#include "xml/xml.h"

#include "base/i18n.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

enum { DEEPEST_ELEMENT = 16, MOST_BYTES_TO_ROOT = 2048 };
enum { ATTRIBUTE_FIELDS = 5, ATTRIBUTE_VALUE = 3, ATTRIBUTE_END = 4 };

typedef struct {
  PaElement *element;
  PaElement *last_child;
  gsize text_start;
} Open;

typedef struct {
  PaXmlFile *file;
  PaArena *arena;
  xmlParserCtxt *context;
  Open open[DEEPEST_ELEMENT];
  guint depth;
  guint n_elements;
  const char *unwanted;
  guint unwanted_depth; /* how many elements are open in one of that name, and with it */
  gboolean wants_only_root;
  GString *text; /* of all the open elements, the outermost first */
  char *problem; /* the first one */
  int problem_line;
  int problem_column;
} Parser;

static Parser *
get_parser (gpointer context)
{
  return ((xmlParserCtxt *)context)->_private;
}

static void
give_up (Parser *parser, const char *problem, int line, int column)
{
  if (!parser->problem) {
    parser->problem = g_strchomp (g_strdup (problem));
    parser->problem_line = line;
    parser->problem_column = column;
  }
}

static void
refuse (Parser *parser, const char *problem)
{
  give_up (parser, problem, xmlSAX2GetLineNumber (parser->context), 1);
  xmlStopParser (parser->context);
}

/* An expression that is written as in C ends in one of these. */
static gboolean
may_be_operator (const xmlError *error)
{
  return error->code == XML_ERR_LT_IN_ATTRIBUTE || error->code == XML_ERR_NAME_REQUIRED;
}

static void
on_error (gpointer context, const xmlError *error)
{
  if (error->level >= XML_ERR_ERROR) {
    g_autofree char *problem =
        g_strdup_printf (_ ("not well-formed XML: %s"), error->message ? error->message : "");
    problem[strcspn (problem, "\n")] = '\0';
    if (may_be_operator (error)) {
      g_autofree char *plain = problem;
      problem = g_strdup_printf (
          _ ("%s; in an expression, write \"lt\" for <, \"le\" for <= and \"and\" for &&"), plain);
    }
    give_up (get_parser (context), problem, error->line, error->int2);
  }
}

static void
on_document_type (gpointer context, G_GNUC_UNUSED const xmlChar *name,
                  G_GNUC_UNUSED const xmlChar *public_id, G_GNUC_UNUSED const xmlChar *system_id)
{
  refuse (get_parser (context),
          _ ("a rule file may not declare a document type or entities; remove the <!DOCTYPE>"));
}

static const char *
copy_value (PaArena *arena, PaSpan value)
{
  char *copy = pa_arena_copy (arena, value);
  /* With entities off, libxml2 hands on an ampersand in a value as a character reference. */
  for (char *p = copy; (p = strstr (p, "&#38;")); p++)
    memmove (p + 1, p + strlen ("&#38;"), strlen (p) - strlen ("&#38;") + 1);
  return copy;
}

/* Attributes in a namespace, such as an editor's xsi:noNamespaceSchemaLocation, are left out. */
static const char *const *
copy_attributes (PaArena *arena, int count, const xmlChar **fields)
{
  const char **attributes = pa_arena_alloc (arena, (2 * (gsize)count + 1) * sizeof (char *));
  const char **next = attributes;
  for (int i = 0; i < count; i++, fields += ATTRIBUTE_FIELDS) {
    if (fields[1])
      continue;
    *next++ = pa_arena_copy (arena, pa_span ((const char *)fields[0]));
    *next++ = copy_value (arena, (PaSpan){ (const char *)fields[ATTRIBUTE_VALUE],
                                           (const char *)fields[ATTRIBUTE_END] });
  }
  return attributes;
}

static void
on_start (gpointer context, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
          G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int n_namespaces,
          G_GNUC_UNUSED const xmlChar **namespaces, int n_attributes, G_GNUC_UNUSED int n_defaulted,
          const xmlChar **attributes)
{
  Parser *parser = get_parser (context);
  if (parser->unwanted_depth > 0 || g_strcmp0 ((const char *)name, parser->unwanted) == 0) {
    parser->unwanted_depth++;
    parser->n_elements++;
    return;
  }
  if (parser->depth == DEEPEST_ELEMENT) {
    refuse (parser, _ ("elements are nested too deeply; look for a missing end tag"));
    return;
  }
  PaArena *arena = parser->arena;
  PaElement *element = pa_arena_new0 (arena, PaElement);
  element->name = pa_arena_copy (arena, pa_span ((const char *)name));
  element->attributes = copy_attributes (arena, n_attributes, attributes);
  element->file = parser->file;
  element->number = parser->n_elements++;

  if (parser->depth == 0) {
    parser->file->root = element;
  } else {
    Open *parent = &parser->open[parser->depth - 1];
    *(parent->last_child ? &parent->last_child->next : &parent->element->children) = element;
    parent->last_child = element;
  }
  parser->open[parser->depth++] = (Open){ element, NULL, parser->text->len };
  if (parser->wants_only_root)
    xmlStopParser (parser->context);
}

static void
on_end (gpointer context, G_GNUC_UNUSED const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
        G_GNUC_UNUSED const xmlChar *uri)
{
  Parser *parser = get_parser (context);
  if (parser->unwanted_depth > 0) {
    parser->unwanted_depth--;
    return;
  }
  if (parser->problem || parser->wants_only_root)
    return;
  const Open *open = &parser->open[--parser->depth];
  PaSpan text = { parser->text->str + open->text_start, parser->text->str + parser->text->len };
  open->element->text = pa_arena_copy (parser->arena, text);
  g_string_truncate (parser->text, open->text_start);
}

static void
on_text (gpointer context, const xmlChar *text, int length)
{
  const Parser *parser = get_parser (context);
  if (parser->unwanted_depth == 0)
    g_string_append_len (parser->text, (const char *)text, length);
}

static gsize
find_offset (PaSpan source, int line, int column)
{
  const char *p = source.start;
  for (const char *end; line > 1 && (end = pa_span_find ((PaSpan){ p, source.end }, "\n")); line--)
    p = end + 1;
  for (; column > 1 && p < source.end && *p != '\n'; column--)
    p++;
  return (gsize)(p - source.start);
}

static void
run_parser (Parser *parser, PaSpan source)
{
  parser->context = xmlNewParserCtxt ();
  parser->context->_private = parser;
  *parser->context->sax = (xmlSAXHandler){
    .initialized = XML_SAX2_MAGIC,
    .internalSubset = on_document_type,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    /* The error is const from libxml2 2.12 on. */
    .serror = (xmlStructuredErrorFunc)on_error,
  };
  /* Errors of decoding go only to the global handler, which by default prints them. */
  xmlSetStructuredErrorFunc (parser->context, (xmlStructuredErrorFunc)on_error);
  xmlFreeDoc (xmlCtxtReadMemory (parser->context, source.start, (int)pa_span_length (source),
                                 parser->file->path, NULL, XML_PARSE_NONET));
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (parser->context);
}

PaXmlFile *
pa_xml_file_parse (const char *path, GBytes *text, const char *unwanted, PaArena *arena,
                   PaMistakes *mistakes)
{
  g_autoptr (PaXmlFile) file = g_new0 (PaXmlFile, 1);
  *file = (PaXmlFile){ g_strdup (path), g_bytes_ref (text), NULL };
  g_autoptr (GString) open_text = g_string_new (NULL);
  Parser parser = { .file = file, .arena = arena, .unwanted = unwanted, .text = open_text };

  PaSpan source = pa_span_of_bytes (text);
  if (!pa_span_is_empty (source))
    run_parser (&parser, source);
  if (!file->root || parser.depth > 0)
    give_up (&parser, _ ("a rule file holds one <rules version=\"1\"> element"), 1, 1);

  g_autofree char *problem = parser.problem;
  if (!problem)
    return g_steal_pointer (&file);
  pa_mistakes_add_in_source (mistakes, path, source,
                             find_offset (source, parser.problem_line, parser.problem_column),
                             problem);
  return NULL;
}

PaXmlFile *
pa_xml_file_parse_root (GBytes *text, PaArena *arena)
{
  g_autoptr (PaXmlFile) file = g_new0 (PaXmlFile, 1);
  *file = (PaXmlFile){ g_strdup (""), g_bytes_ref (text), NULL };
  g_autoptr (GString) open_text = g_string_new (NULL);
  Parser parser = { .file = file, .arena = arena, .text = open_text, .wants_only_root = TRUE };
  PaSpan head = pa_span_of_bytes (text);
  head.end = head.start + MIN (pa_span_length (head), MOST_BYTES_TO_ROOT);
  if (!pa_span_is_empty (head))
    run_parser (&parser, head);
  g_free (parser.problem);
  return file->root ? g_steal_pointer (&file) : NULL;
}
