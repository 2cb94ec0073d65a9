/* Splits a frame of a printed stack into its function and its place in the code. */
#include "formats/stack-frame.h"

#include "formats/remark.h"
#include "model/tree.h"

#define UNRESOLVED "???"

/* Where the bracket opens that TEXT ends with, or NULL. */
static const char *
find_last_group (PaSpan text)
{
  gsize depth = 0;
  if (!pa_span_has_suffix (text, ")"))
    return NULL;
  for (const char *p = text.end; p-- > text.start;) {
    if (*p == ')')
      depth++;
    else if (*p == '(' && --depth == 0)
      return p == text.start || pa_is_blank (p[-1]) ? p : NULL;
  }
  return NULL;
}

static gboolean
is_source (PaSpan text)
{
  return pa_span_take_line_number (&text, NULL);
}

static PaSpan
take_address (PaSpan *text)
{
  PaSpan address = { text->start, text->start };
  if (pa_span_has_prefix (*text, "0x"))
    address = pa_span_take_token (text);
  pa_span_take_suffix (&address, ":");
  *text = pa_span_strip (*text);
  return address;
}

/* FALSE unless TEXT ends in "(file:line)" or "(in object)". */
static gboolean
parse_name_and_home (PaSpan text, PaStackFrame *frame)
{
  const char *open = find_last_group (text);
  if (!open)
    return FALSE;
  PaSpan group = { open + 1, text.end - 1 };
  if (pa_span_take_prefix (&group, "in ") || pa_span_take_prefix (&group, "within "))
    frame->object = group;
  else if (is_source (group))
    frame->source = group;
  else
    return FALSE;
  frame->name = pa_span_strip ((PaSpan){ text.start, open });
  return TRUE;
}

/* A person's remark may follow the last bracket, but no more of a name. */
PaStackFrame
pa_stack_frame_parse_valgrind (PaSpan text)
{
  enum { MOST_BRACKETS = 4 };
  PaStackFrame frame = { .address = take_address (&text) };
  PaSpan head = text;
  const char *close;
  for (int i = 0; i < MOST_BRACKETS && (close = pa_span_find_last (head, ")")); i++) {
    gboolean name_goes_on = close + 1 < text.end && pa_is_one_of (close[1], ">,)&*:");
    if (!name_goes_on && parse_name_and_home ((PaSpan){ text.start, close + 1 }, &frame))
      return frame;
    head.end = close;
  }
  frame.name = pa_cut_remark (text);
  return frame;
}

/* Cuts "(/lib/libc.so.6+0x27249)" off the end of TEXT. */
static gboolean
take_module (PaSpan *text, PaSpan *object)
{
  const char *open = find_last_group (*text);
  const char *offset = open ? pa_span_find_last ((PaSpan){ open, text->end }, "+0x") : NULL;
  if (!offset && !(open && open[1] == '<'))
    return FALSE;
  *object = (PaSpan){ open + 1, offset ? offset : open + 1 };
  *text = pa_span_strip ((PaSpan){ text->start, open });
  return TRUE;
}

/* Cuts "/src/a.c:6:12", "/src/a.c" or "<null>" off the end of TEXT, and gives the file and line. */
static PaSpan
take_path (PaSpan *text)
{
  PaSpan rest = *text;
  PaSpan path = pa_span_take_last_token (&rest), source = path;
  gboolean has_line = pa_span_take_line_number (&path, NULL);
  if (!has_line && !pa_span_find (path, "/") && !pa_span_is (path, "<null>"))
    return (PaSpan){ 0 };
  *text = pa_span_strip (rest);
  return !has_line ? (PaSpan){ 0 } : is_source (path) ? path : source;
}

PaStackFrame
pa_stack_frame_parse_sanitizer (PaSpan text)
{
  const char *build_id = pa_span_find_last (text, " (BuildId:");
  text = pa_cut_remark ((PaSpan){ text.start, build_id ? build_id : text.end });
  PaStackFrame frame = { .address = take_address (&text) };
  pa_span_take_prefix (&text, "in ");
  take_module (&text, &frame.object);
  frame.source = take_path (&text);
  frame.name = text;
  return frame;
}

/* The values of gdb's arguments hold any text, so their list is found from the left: it is the
 * first bracket after a blank, outside those of a C++ name, that is empty or starts with "name=".
 */
static const char *
find_arguments (PaSpan text)
{
  gsize depth = 0;
  for (const char *p = text.start; p < text.end; p++) {
    if (*p == '(' && depth++ == 0 && p > text.start && p[-1] == ' ') {
      const char *next = p + 1;
      while (next < text.end && (g_ascii_isalnum (*next) || pa_is_one_of (*next, "_#.$")))
        next++;
      gboolean is_empty = next == p + 1 && next < text.end && *next == ')'
                          && (next + 1 == text.end || next[1] == ' ');
      if (next == text.end || *next == '=' || is_empty
          || pa_span_has_prefix ((PaSpan){ p, text.end }, "(...)"))
        return p;
    } else if (*p == ')' && depth > 0) {
      depth--;
    }
  }
  return NULL;
}

/* Cuts " at file:line" or " from object" off the end of TEXT. */
static void
take_home (PaSpan *text, PaStackFrame *frame)
{
  const char *at = pa_span_find_last (*text, " at "), *from = pa_span_find_last (*text, " from ");
  gboolean is_from = from && (!at || from > at);
  const char *word = is_from ? from : at;
  if (!word)
    return;
  PaSpan home = pa_cut_remark (pa_span_strip ((PaSpan){ strchr (word + 1, ' '), text->end }));
  if (pa_span_has_suffix (home, ")"))
    return;
  *(!is_from && is_source (home) ? &frame->source : &frame->object) = home;
  *text = pa_span_strip ((PaSpan){ text->start, word });
}

PaStackFrame
pa_stack_frame_parse_gdb (PaSpan text)
{
  PaStackFrame frame = { .address = take_address (&text) };
  pa_span_take_prefix (&text, "in ");
  take_home (&text, &frame);
  const char *open = find_arguments (text);
  if (open)
    frame.arguments = (PaSpan){ open, text.end };
  frame.name = pa_span_strip ((PaSpan){ text.start, open ? open : text.end });
  return frame;
}

gboolean
pa_stack_frame_take_number (PaSpan *text, double *number)
{
  PaSpan rest = *text;
  if (!pa_span_take_prefix (&rest, "#") || !pa_span_take_number (&rest, PA_NUMBER_INTEGER, number)
      || pa_span_is_empty (rest) || !pa_is_blank (*rest.start))
    return FALSE;
  *text = pa_span_strip (rest);
  return TRUE;
}

gboolean
pa_stack_frame_has_home (const PaStackFrame *frame)
{
  return frame->object.start || frame->source.start;
}

static PaFunction *
ensure_nameless (const PaStackFrame *frame, PaProfile *profile, GHashTable *nameless)
{
  const char *address = pa_profile_intern (profile, frame->address);
  PaFunction *function = g_hash_table_lookup (nameless, address);
  if (!function) {
    function = pa_profile_add_function (profile, pa_span (UNRESOLVED));
    g_hash_table_insert (nameless, (gpointer)address, function);
  }
  return function;
}

PaFunction *
pa_stack_frame_ensure_function (const PaStackFrame *frame, PaProfile *profile, GHashTable *nameless,
                                const PaSourcePosition **position)
{
  PaFunction *function = pa_span_consists_of (frame->name, "?")
                             ? ensure_nameless (frame, profile, nameless)
                             : pa_profile_ensure_function (profile, frame->name);
  *position = frame->source.start ? pa_profile_parse_position (profile, frame->source) : NULL;
  if (!function->object && !pa_span_is_empty (frame->object))
    function->object = pa_profile_intern (profile, frame->object);
  if (!function->file)
    pa_function_set_position (function, *position);
  return function;
}

PaNode *
pa_stack_frame_add_node (const PaStackFrame *frame, PaProfile *profile, PaNode *parent,
                         PaPlace place, GHashTable *nameless)
{
  PaNode *node = pa_profile_add_node (profile, parent, NULL, place);
  node->function = pa_stack_frame_ensure_function (frame, profile, nameless, &node->call_site);
  node->inclusive = parent->inclusive;
  return node;
}

void
pa_stack_frame_describe (const PaStackFrame *frame, PaRow *row)
{
  pa_row_add_cell (row, PA_CELL_ADDRESS, frame->address, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_NAME, frame->name, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_SOURCE, frame->source, PA_UNKNOWN);
  pa_row_add_cell (row, PA_CELL_OBJECT, frame->object, PA_UNKNOWN);
}
