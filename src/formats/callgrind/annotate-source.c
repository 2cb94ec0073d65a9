/* Finds the costly lines and the calls in annotated source. A line does not name its function, so
 * that is told from the definition above it, or from there being only one that costs enough. */
#include "formats/callgrind/annotate-source.h"

#include "base/memory.h"
#include "formats/listing.h"
#include "model/name.h"

/* Inclusive costs overlap, so any number of them can be large. */
enum { MOST_COSTLY = 1000, MOST_CANDIDATES = 100 };

/* The costliest line on which a function of some name calls another. */
typedef struct {
  const char *caller; /* interned */
  const PaFunction *callee;
  const PaSourcePosition *site;
  double cost;
} Call;

static guint
hash_call (gconstpointer key)
{
  const Call *call = key;
  return pa_hash_pointers (call->caller, call->callee);
}

static gboolean
equal_calls (gconstpointer a, gconstpointer b)
{
  const Call *left = a;
  const Call *right = b;
  return left->caller == right->caller && left->callee == right->callee;
}

static gboolean
ends_in_path (const char *path, const char *tail)
{
  PaSpan folder = pa_span (path);
  return pa_span_take_suffix (&folder, tail)
         && (pa_span_is_empty (folder) || folder.end[-1] == '/' || *tail == '/');
}

static gboolean
is_same_file (const char *a, const char *b)
{
  return a && (ends_in_path (a, b) || ends_in_path (b, a));
}

static void
prepare (PaAnnotatedSource *source, const GArray *entries)
{
  source->calls = g_hash_table_new_full (hash_call, equal_calls, g_free, NULL);
  source->candidates = g_ptr_array_new ();
  source->costly = g_ptr_array_new ();
  for (guint i = 0; i < entries->len && source->costly->len < MOST_COSTLY; i++) {
    PaAnnotatedEntry *entry = &g_array_index (entries, PaAnnotatedEntry, i);
    if (!pa_marks_call (entry->mark)
        && pa_profile_share (source->profile, entry->cost) >= PA_LEAST_LINE_SHARE)
      g_ptr_array_add (source->costly, entry);
  }
}

void
pa_annotated_source_start (PaAnnotatedSource *source, const GArray *entries, PaSpan file)
{
  if (!source->costly)
    prepare (source, entries);
  /* The old title may say where the file was found: "dir + f.c". */
  const char *plus = pa_span_find (file, " + ");
  source->file =
      pa_profile_intern (source->profile, (PaSpan){ plus ? plus + 3 : file.start, file.end });
  source->line = 1;
  source->defined = NULL;
  source->function = NULL;
  g_ptr_array_set_size (source->candidates, 0);
  for (guint i = 0; i < source->costly->len && source->candidates->len < MOST_CANDIDATES; i++) {
    const PaAnnotatedEntry *entry = g_ptr_array_index (source->costly, i);
    if (is_same_file (entry->file, source->file)
        && !g_ptr_array_find (source->candidates, entry->level.function, NULL))
      g_ptr_array_add (source->candidates, entry->level.function);
  }
}

static gboolean
is_word_char (char c)
{
  return pa_is_name_char (c) || c == '~';
}

static gboolean
is_keyword (PaSpan word)
{
  static const char *const keywords[] = { "if",   "for",   "while", "switch", "return",
                                          "else", "catch", "match", "do",     NULL };
  return pa_span_is_one_of (word, keywords);
}

/* The name that a line of source defines, or nothing: the word before its first parenthesis, where
 * the line is no statement. */
static PaSpan
find_defined_name (PaSpan code)
{
  const char *open = pa_span_find (code, "(");
  if (!open || pa_span_has_suffix (code, ";"))
    return (PaSpan){ 0 };
  PaSpan head = pa_span_strip ((PaSpan){ code.start, open });
  PaSpan name = { head.end, head.end };
  while (name.start > head.start && is_word_char (name.start[-1]))
    name.start--;
  gboolean is_whole = name.start > head.start || code.end[-1] == ')' || code.end[-1] == '{';
  if (!is_whole || !is_word_char (*code.start) || is_keyword (name) || pa_span_find (head, "=")
      || pa_span_find (head, ".") || pa_span_find (head, "->")
      || is_keyword (pa_span_take_token (&head)))
    return (PaSpan){ 0 };
  return name;
}

/* As its definition spells it, without any scope; interned. */
static const char *
get_own_name (PaProfile *profile, const PaFunction *function)
{
  g_autofree char *base = pa_name_dup_base (function->name);
  const char *colon = strrchr (base, ':');
  return pa_profile_intern (profile, pa_span (colon ? colon + 1 : base));
}

/* The one candidate with this name, if any is given, and at least this cost. */
static PaFunction *
find_only_candidate (const PaAnnotatedSource *source, const char *name, double cost)
{
  PaFunction *found = NULL;
  for (guint i = 0; i < source->candidates->len; i++) {
    PaFunction *function = g_ptr_array_index (source->candidates, i);
    if (function->self < cost || (name && get_own_name (source->profile, function) != name))
      continue;
    if (found)
      return NULL;
    found = function;
  }
  return found;
}

static void
note_definition (PaAnnotatedSource *source, PaSpan code)
{
  PaSpan name = find_defined_name (code);
  if (pa_span_is_empty (name))
    return;
  source->defined = pa_profile_intern (source->profile, name);
  PaFunction *function = source->function = find_only_candidate (source, source->defined, 0);
  if (function && function->source_line == 0 && is_same_file (function->file, source->file))
    function->source_line = source->line;
}

static void
note_call (PaAnnotatedSource *source, const PaAnnotatedRow *row)
{
  PaAnnotatedName name;
  pa_annotated_name_parse (row->rest, &name);
  pa_callgrind_take_level (&name.name);
  Call call = {
    source->defined,
    pa_profile_find_function (source->profile, name.name),
    pa_profile_intern_position (source->profile, pa_span (source->file), source->line - 1.0),
    row->values[0],
  };
  const Call *known = g_hash_table_lookup (source->calls, &call);
  if (call.site && (!known || call.cost > known->cost))
    g_hash_table_add (source->calls, g_memdup2 (&call, sizeof call));
}

void
pa_annotated_source_add (PaAnnotatedSource *source, const PaAnnotatedRow *row, PaPlace place)
{
  if (pa_annotated_row_is_source_call (row)) {
    note_call (source, row);
    return;
  }
  if (pa_span_has_prefix (row->rest, "<unknown (line")
      || pa_span_has_prefix (row->rest, "<counts for ")
      || pa_span_has_prefix (row->rest, "<bogus "))
    return;
  note_definition (source, row->rest);
  PaSourceCost cost = {
    source->function, source->file, source->line, row->values[0], place, NULL, 0
  };
  source->line += source->line > 0;
  if (cost.line == 0 || !(pa_profile_share (source->profile, cost.self) >= PA_LEAST_LINE_SHARE))
    return;
  /* The table may have left out a small row of the function, so it gets some slack. */
  if (!cost.function || cost.function->self * 1.1 < cost.self)
    cost.function = find_only_candidate (source, NULL, cost.self);
  if (cost.function)
    g_array_append_val (source->profile->source_costs, cost);
}

void
pa_annotated_source_finish (PaAnnotatedSource *source)
{
  if (!source->costly)
    return;
  for (guint i = 0; i < source->profile->arcs->len; i++) {
    PaArc *arc = g_ptr_array_index (source->profile->arcs, i);
    Call wanted = { .caller = get_own_name (source->profile, arc->caller), .callee = arc->callee };
    const Call *call = g_hash_table_lookup (source->calls, &wanted);
    if (call && is_same_file (arc->caller->file, call->site->file))
      pa_arc_offer_call_site (arc, call->site, call->cost);
  }
  g_hash_table_unref (source->calls);
  g_ptr_array_unref (source->candidates);
  g_ptr_array_unref (source->costly);
}
