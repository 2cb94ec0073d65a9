/* Events, names and calls as callgrind means them. */
#include "formats/callgrind/callgrind.h"

#include "base/i18n.h"

static const char *const events[] = { "Ir",      "Dr",         "Dw",      "I1mr",    "D1mr",
                                      "D1mw",    "ILmr",       "DLmr",    "DLmw",    "I2mr",
                                      "D2mr",    "D2mw",       "ILdmr",   "DLdmr",   "DLdmw",
                                      "Bc",      "Bcm",        "Bi",      "Bim",     "Ge",
                                      "AcCost1", "SpLoss1",    "AcCost2", "SpLoss2", "sysCount",
                                      "sysTime", "sysCpuTime", NULL };

#define SIMULATED_FORMAT                                                                     \
  .name = "callgrind", .traits = PA_TRAIT_SIMULATED | PA_TRAIT_THRESHOLD, .metrics = events, \
  .other_cell = N_ ("The count of a further event; the header lists the events in order.")

const PaFormat pa_cachegrind_format = {
  SIMULATED_FORMAT,
  .tool = "cachegrind",
  .how_to_find_callers =
      N_ ("Cachegrind records no callers. To see them, run valgrind --tool=callgrind."),
  .how_to_show_callers =
      N_ ("Cachegrind records no callers. To see them, run valgrind --tool=callgrind."),
};

const PaFormat pa_callgrind_format = {
  SIMULATED_FORMAT,
  .tool = "callgrind",
  .how_to_find_callers = N_ ("To see who causes it, run callgrind_annotate --tree=caller."),
  .how_to_show_callers =
      N_ ("Give the callgrind.out file itself, or the output of callgrind_annotate --tree=caller."),
};

void
pa_callgrind_clear (PaCallgrind *callgrind)
{
  g_clear_pointer (&callgrind->namesakes, g_hash_table_unref);
}

PaSpan
pa_callgrind_skip_events (const PaProfile *profile, PaSpan text)
{
  for (guint i = pa_callgrind_count_skipped (profile->dialect); i > 0; i--)
    pa_span_take_token (&text);
  return text;
}

/* Valgrind's --xtree-memory and --xtree-leak count bytes, as in totB, and blocks, as in totBk. */
static void
set_first_event (PaProfile *profile, const char *name)
{
  static const char *const bytes[] = { "curB", "totB", "RB", "PB", "IB", "DB", "DIB", NULL };
  profile->event = name;
  if (g_strv_contains (bytes, name))
    profile->unit = profile->absolute_unit = PA_UNIT_BYTES;
  else if (g_str_has_suffix (name, "Bk") || g_str_equal (name, "totFdB"))
    profile->flags |= PA_PROFILE_INCIDENTS;
  if (g_str_equal (name, "totB"))
    profile->flags |= PA_PROFILE_ALLOCATED;
}

void
pa_callgrind_set_events (PaCallgrind *callgrind, PaSpan names)
{
  PaProfile *profile = callgrind->profile;
  if (callgrind->n_events > 0)
    return;
  names = pa_callgrind_skip_events (profile, names);
  while (callgrind->n_events < PA_MOST_EVENTS) {
    PaSpan word = pa_span_take_token (&names);
    while (pa_span_take_suffix (&word, "_"))
      continue;
    if (pa_span_is_empty (word))
      return;
    const char *name = pa_profile_intern (profile, word);
    if (callgrind->n_events == 0)
      set_first_event (profile, name);
    else
      callgrind->metrics[callgrind->n_events] = pa_profile_ensure_metric (profile, name);
    callgrind->n_events++;
  }
}

/* The index of the first event that happened. In a tree of leaks, that can be a few reachable bytes
 * beside many that are definitely lost. */
static guint
choose_event (const PaProfile *profile)
{
  guint chosen = 0;
  double total = profile->total;
  for (guint i = 0; i < profile->metrics->len; i++) {
    const PaMetric *metric = g_ptr_array_index (profile->metrics, i);
    if (metric->total > total && (total == 0 || g_str_equal (metric->name, "DB"))) {
      chosen = i + 1;
      total = metric->total;
    }
  }
  return chosen;
}

void
pa_callgrind_read (PaCursor *cursor, PaCallgrindRead read, GPtrArray *profiles)
{
  PaProfile *profile = read (cursor, 0);
  guint n_skipped = profile ? choose_event (profile) : 0;
  if (n_skipped > 0) {
    pa_cursor_seek (cursor, profile->first);
    pa_profile_free (profile);
    profile = read (cursor, n_skipped << PA_SKIPPED_SHIFT);
  }
  if (profile)
    g_ptr_array_add (profiles, profile);
}

void
pa_callgrind_add_totals (PaCallgrind *callgrind, const double *values, PaPlace place)
{
  pa_accumulate (&callgrind->profile->total, values[0]);
  callgrind->profile->total_place = place;
  for (guint i = 1; i < callgrind->n_events; i++) {
    pa_accumulate (&callgrind->metrics[i]->total, values[i]);
    callgrind->metrics[i]->place = place;
  }
}

void
pa_callgrind_add_costs (PaCallgrind *callgrind, PaFunction *function, const double *values,
                        PaPlace place)
{
  pa_accumulate (&function->self, values[0]);
  for (guint i = 1; i < callgrind->n_events; i++)
    pa_metric_add (callgrind->metrics[i], function, values[i], place);
}

/* A quote that is part of a name, as in 'lambda' or &'a, follows no word or bracket. */
gboolean
pa_callgrind_take_level (PaSpan *name)
{
  const char *quote = pa_span_find (*name, "'");
  if (quote && quote > name->start && !strchr (" :<&(+,", quote[-1])) {
    gboolean is_inner = quote + 1 < name->end && pa_is_digit (quote[1]);
    name->end = quote;
    return is_inner;
  }
  double level;
  quote = quote ? pa_span_find_last (*name, "'") : NULL;
  if (!quote || !pa_span_to_number ((PaSpan){ quote + 1, name->end }, PA_NUMBER_INTEGER, &level))
    return FALSE;
  name->end = quote;
  return TRUE;
}

static PaFunction *
ensure_namesake (PaCallgrind *callgrind, const PaFunction *first, const char *object,
                 const char *file)
{
  if (!callgrind->namesakes)
    callgrind->namesakes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *key =
      g_strdup_printf ("%u %p %p", first->index, (const void *)object, (const void *)file);
  PaFunction *function = g_hash_table_lookup (callgrind->namesakes, key);
  if (!function) {
    function = pa_profile_add_function (callgrind->profile, first->symbol);
    g_hash_table_insert (callgrind->namesakes, g_steal_pointer (&key), function);
  }
  return function;
}

static gboolean
names_file (const char *file)
{
  return file && *file && !g_str_equal (file, "???") && !g_str_equal (file, "php:internal")
         && !g_str_equal (file, "UnknownFile???");
}

static gboolean
differ (const char *interned, const char *other)
{
  return interned && other && interned != other;
}

/* Code is often inlined from a header, and hardly from a unit, which is compiled by itself. */
typedef enum { FILE_UNIT, FILE_HEADER, FILE_OTHER } FileKind;

static FileKind
get_kind (const char *file)
{
  static const char *const units[] = { ".c", ".cc", ".cpp", ".cxx", NULL };
  const char *dot = strrchr (file, '.');
  if (!dot || strchr (dot, '/') || g_str_has_prefix (dot, ".h") || g_str_equal (dot, ".tcc")
      || g_str_has_prefix (file, "/rustc/"))
    return FILE_HEADER;
  return g_strv_contains (units, dot) ? FILE_UNIT : FILE_OTHER;
}

/* glibc includes one .c file in another, as arena.c in malloc.c. Debian spells its files
 * "./malloc/./malloc/arena.c" and "./iconv/../iconv/loop.c". */
static gboolean
is_of_libc (const char *file)
{
  const char *slash = g_str_has_prefix (file, "./") ? strchr (file + 2, '/') : NULL;
  if (!slash)
    return strstr (file, "/glibc-") != NULL;
  return g_str_has_prefix (slash, "/./") || g_str_has_prefix (slash, "/../");
}

static gboolean
is_other_unit (const PaFunction *function, const char *object, const char *file)
{
  return object == function->object && differ (file, function->file) && get_kind (file) == FILE_UNIT
         && get_kind (function->file) == FILE_UNIT
         && !(is_of_libc (file) && is_of_libc (function->file));
}

PaLevel
pa_callgrind_ensure_level (PaCallgrind *callgrind, PaSpan name, const char *object,
                           const char *file, gboolean starts_there)
{
  gboolean is_inner = pa_callgrind_take_level (&name);
  PaFunction *function = pa_profile_ensure_function (callgrind->profile, name);
  if (g_strcmp0 (object, "???") == 0)
    object = NULL;
  if (!names_file (file))
    file = NULL;
  const char *own_file = starts_there || is_other_unit (function, object, file) ? file : NULL;
  if (differ (object, function->object) || differ (own_file, function->file))
    function = ensure_namesake (callgrind, function, object, own_file);
  pa_callgrind_offer_file (function, file, object != NULL);
  if (object)
    function->object = object;
  if (is_inner)
    function->flags |= PA_FUNCTION_RECURSIVE;
  return (PaLevel){ function, is_inner };
}

void
pa_callgrind_offer_file (PaFunction *function, const char *file, gboolean is_sure)
{
  if (is_sure ? file != function->file && names_file (file)
              : !function->file && names_file (file) && get_kind (file) != FILE_HEADER)
    function->file = file;
}

PaArc *
pa_callgrind_add_arc (PaProfile *profile, PaFunction *caller, PaLevel callee, double count,
                      double cost)
{
  PaArc *arc = pa_profile_ensure_arc (profile, caller, callee.function);
  pa_accumulate (&arc->count, count);
  pa_accumulate (&arc->cost, callee.is_inner || caller == callee.function ? 0 : cost);
  profile->flags |= PA_PROFILE_CALL_GRAPH;
  return arc;
}

void
pa_callgrind_count_calls (const PaFunction *caller, PaFunction *callee, double count)
{
  pa_accumulate (caller == callee ? &callee->recursive_calls : &callee->calls, count);
}
