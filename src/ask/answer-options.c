/* Makes queries of options, and options of a query. */
#include "ask/answer-options.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "base/spelling.h"
#include "model/name.h"

enum { USUAL_TOP = 10, MOST_TOP = 1000000 };

static const struct {
  const char *name;
  PaSet set;
  PaMeasure measure;
} orders[] = {
  { "self", PA_SET_FUNCTIONS, PA_MEASURE_SELF },
  { "total", PA_SET_FUNCTIONS, PA_MEASURE_TOTAL },
  { "calls", PA_SET_FUNCTIONS, PA_MEASURE_CALLS },
  { "per-call", PA_SET_FUNCTIONS, PA_MEASURE_PER_CALL },
  { "library", PA_SET_LIBRARIES, PA_MEASURE_SELF },
};

static guint
count (const GPtrArray *values)
{
  return values ? values->len : 0;
}

gboolean
pa_query_options_are_given (const PaQueryOptions *options)
{
  return options->top || options->by || count (options->shown) > 0 || options->tree
         || count (options->what_if) > 0 || options->cores;
}

/* 0 where TEXT is no whole number from 1 on. */
static guint
read_whole (const char *text)
{
  guint64 number = 0;
  return text && g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &number, NULL)
             ? (guint)MIN (number, MOST_TOP)
             : 0;
}

static int
find_order (const char *name)
{
  for (int i = 0; name && i < (int)G_N_ELEMENTS (orders); i++) {
    if (g_str_equal (name, orders[i].name))
      return i;
  }
  return -1;
}

/* Cuts "=2", "=2x" or "=inf" off TERM; unknown where it has none, as "operator=" has not. */
static double
take_factor (PaSpan *term)
{
  const char *sign = strrchr (term->start, '=');
  PaSpan text = pa_span_strip (pa_span (sign ? sign + 1 : ""));
  double factor = INFINITY;
  pa_span_take_suffix (&text, "x");
  if (!pa_span_is (text, "inf")
      && !(pa_span_to_number (text, PA_NUMBER_POINT | PA_NUMBER_EXPONENT, &factor) && factor > 0))
    return PA_UNKNOWN;
  term->end = sign;
  return factor;
}

static gboolean
check_whole (const char *option, const char *text, GError **error)
{
  return !text || read_whole (text) > 0
         || pa_fail (error, PA_ERROR_USAGE,
                     _ ("%s cannot be '%s'. Give a whole number, such as 12."), option, text);
}

gboolean
pa_query_options_check (const PaQueryOptions *options, GError **error)
{
  if (options->by && find_order (options->by) < 0)
    return pa_fail_choice (error, "--by", options->by, "self, total, calls, per-call, library");
  for (guint i = 0; i < count (options->what_if); i++) {
    PaSpan term = pa_span (options->what_if->pdata[i]);
    if ((!pa_is_known (take_factor (&term)) && !options->cores) || pa_span_is_empty (term))
      return pa_fail (error, PA_ERROR_USAGE,
                      _ ("--what-if cannot be '%s'. Give a function and how many times as fast it "
                         "gets, such as parse=2, or parse=inf to remove it; or add --cores."),
                      term.start);
  }
  return check_whole ("--top", options->top, error)
         && check_whole ("--cores", options->cores, error);
}

/* Higher for a closer one: a whole name, a name without its parameters, or the end of that. */
static int
rate_name (const PaFunction *function, const char *name)
{
  if (g_str_equal (function->name, name) || pa_span_is (function->symbol, name))
    return 3;
  if (!strstr (function->name, name) && !strpbrk (name, ":<"))
    return 0;
  g_autofree char *base = pa_name_dup_base (function->name);
  g_autofree char *shown = pa_name_dup_short (function->name);
  if (g_str_equal (base, name) || g_str_equal (shown, name))
    return 2;
  return *name && g_str_has_suffix (base, name)
         && strchr (":./", base[strlen (base) - strlen (name) - 1]) != NULL;
}

/* Of several with that name, such as overloads, the costliest. */
static const PaFunction *
find_function (const PaProfile *profile, const char *name)
{
  const PaFunction *best = NULL;
  int best_rating = 0;
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    int rating = rate_name (function, name);
    if (rating > best_rating
        || (best && rating == best_rating
            && pa_function_get_cost (function) > pa_or_zero (pa_function_get_cost (best)))) {
      best = function;
      best_rating = rating;
    }
  }
  return best;
}

static gboolean
fail_for_name (const PaProfile *profile, const char *name, GError **error)
{
  g_autoptr (GPtrArray) bases = g_ptr_array_new_with_free_func (g_free);
  PaSpelling spelling = { .word = name };
  for (guint i = 0; i < profile->functions->len; i++) {
    g_ptr_array_add (bases, pa_name_dup_base (((PaFunction *)profile->functions->pdata[i])->name));
    pa_spelling_offer (&spelling, bases->pdata[i]);
  }
  if (spelling.best)
    return pa_fail (error, PA_ERROR_USAGE, _ ("The report has no function '%s'. Did you mean %s?"),
                    name, spelling.best);
  return pa_fail (error, PA_ERROR_USAGE,
                  _ ("The report has no function '%s'. --top 50 lists the costliest."), name);
}

/* Each fills in QUERY for one report, or gives the name that the report lacks. */
typedef char *(*Builder) (const PaQueryOptions *options, const char *name, const PaProfile *profile,
                          PaQuery *query);

static char *
build_top (const PaQueryOptions *options, const char *name G_GNUC_UNUSED,
           const PaProfile *profile G_GNUC_UNUSED, PaQuery *query)
{
  int order = find_order (options->by);
  query->count = options->top ? read_whole (options->top) : USUAL_TOP;
  query->set = orders[MAX (order, 0)].set;
  query->measure = order >= 0 ? orders[order].measure : PA_MEASURE_UNSTATED;
  return NULL;
}

static char *
build_show (const PaQueryOptions *options, const char *name, const PaProfile *profile,
            PaQuery *query)
{
  const PaFunction *function = name ? find_function (profile, name) : NULL;
  query->operation = options->tree ? PA_OPERATION_TREE : PA_OPERATION_SHOW;
  query->set = PA_SET_NAMED;
  if (function)
    g_ptr_array_add (query->functions, (gpointer)function);
  return function ? NULL : g_strdup (name);
}

static char *
build_what_if (const PaQueryOptions *options, const char *unused G_GNUC_UNUSED,
               const PaProfile *profile, PaQuery *query)
{
  gboolean has_parallel = FALSE;
  query->operation = PA_OPERATION_WHAT_IF;
  query->cores = read_whole (options->cores);
  for (guint i = 0; i < count (options->what_if); i++) {
    PaSpan term = pa_span (options->what_if->pdata[i]);
    double factor = take_factor (&term);
    g_autofree char *name = pa_span_dup (pa_span_strip (term));
    PaSpeedup change = { .function = find_function (profile, name),
                         .factor = factor,
                         .is_parallel = !pa_is_known (factor) };
    if (!change.function)
      return g_steal_pointer (&name);
    has_parallel |= change.is_parallel;
    g_array_append_val (query->changes, change);
  }
  if (options->cores && !has_parallel)
    g_array_append_vals (query->changes, &(PaSpeedup){ .is_parallel = TRUE }, 1);
  return NULL;
}

typedef struct {
  const PaQueryOptions *options;
  const PaAnalysis *analysis;
  GPtrArray *queries;
  GString *text; /* of the next query */
} Reading;

static void
note_option (const Reading *reading, const char *option, const char *value)
{
  if (value)
    g_string_append_printf (reading->text, "%s%s%s%s", reading->text->len > 0 ? " " : "", option,
                            *value ? " " : "", value);
}

static gboolean
add_queries (const Reading *reading, Builder build, const char *name, GError **error)
{
  const GPtrArray *profiles = reading->analysis->profiles;
  guint before = reading->queries->len;
  g_autofree char *lacking = NULL;
  for (guint i = reading->analysis->n_baselines; i < profiles->len; i++) {
    PaOptionQuery *asked = g_new (PaOptionQuery, 1);
    *asked = (PaOptionQuery){ g_strdup (reading->text->str), profiles->pdata[i], pa_query_new () };
    g_ptr_array_add (reading->queries, asked);
    g_free (lacking);
    lacking = build (reading->options, name, asked->profile, asked->query);
    if (lacking)
      g_ptr_array_remove_index (reading->queries, reading->queries->len - 1);
  }
  g_string_truncate (reading->text, 0);
  return reading->queries->len > before || !lacking
         || fail_for_name (profiles->pdata[profiles->len - 1], lacking, error);
}

static void
free_option_query (gpointer data)
{
  PaOptionQuery *asked = data;
  g_free (asked->text);
  pa_query_free (asked->query);
  g_free (asked);
}

GPtrArray *
pa_query_options_read (const PaQueryOptions *options, const PaAnalysis *analysis, GError **error)
{
  g_autoptr (GPtrArray) queries = g_ptr_array_new_with_free_func (free_option_query);
  g_autoptr (GString) text = g_string_new (NULL);
  Reading reading = { options, analysis, queries, text };
  if (!pa_query_options_check (options, error))
    return NULL;
  note_option (&reading, "--top", options->top);
  note_option (&reading, "--by", options->by);
  if (text->len > 0)
    add_queries (&reading, build_top, NULL, NULL);
  for (guint i = 0; i < MAX (count (options->shown), (guint)options->tree); i++) {
    const char *name = i < count (options->shown) ? options->shown->pdata[i] : NULL;
    note_option (&reading, "--tree", options->tree ? "" : NULL);
    note_option (&reading, "--show", name);
    if (!add_queries (&reading, build_show, name, error))
      return NULL;
  }
  for (guint i = 0; i < count (options->what_if); i++)
    note_option (&reading, "--what-if", options->what_if->pdata[i]);
  note_option (&reading, "--cores", options->cores);
  if (text->len > 0 && !add_queries (&reading, build_what_if, NULL, error))
    return NULL;
  return g_steal_pointer (&queries);
}

static char *
dup_argument (const PaFunction *function)
{
  g_autofree char *name = pa_name_dup_base (function->name);
  gboolean is_plain = !name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_:./")];
  return is_plain ? g_steal_pointer (&name) : g_shell_quote (name);
}

static char *
dup_what_if_option (const PaQuery *query, const PaSpeedup *change, const char *name)
{
  char factor[G_ASCII_DTOSTR_BUF_SIZE];
  if (change->is_parallel)
    return g_strdup_printf ("--what-if %s --cores %u", name,
                            query->cores >= 1 && query->cores < MOST_TOP ? (guint)query->cores : 4);
  return g_strdup_printf (
      "--what-if %s=%s", name,
      g_ascii_formatd (factor, sizeof factor, "%.3g", change->factor > 0 ? change->factor : 2));
}

char *
pa_query_dup_option (const PaQuery *query)
{
  const PaSpeedup *change = query->changes->len > 0 ? (PaSpeedup *)query->changes->data : NULL;
  const PaFunction *function = change && change->function  ? change->function
                               : query->functions->len > 0 ? query->functions->pdata[0]
                                                           : NULL;
  g_autofree char *name = function ? dup_argument (function) : g_strdup ("FUNCTION");
  if (change)
    return dup_what_if_option (query, change, name);
  if (query->operation == PA_OPERATION_TREE || query->operation == PA_OPERATION_PATH)
    return g_strdup ("--tree");
  if (query->line > 0)
    return g_strdup_printf ("--line %u", query->line);
  if (function || query->operation == PA_OPERATION_NOTATION)
    return function ? g_strdup_printf ("--show %s", name) : NULL;
  PaMeasure measure = query->measure;
  const char *by = query->set == PA_SET_LIBRARIES || query->set == PA_SET_OWNERS   ? "library"
                   : measure == PA_MEASURE_TOTAL || measure == PA_MEASURE_CHILDREN ? "total"
                   : measure >= PA_MEASURE_CALLS && measure < PA_MEASURE_PER_CALL  ? "calls"
                   : measure >= PA_MEASURE_PER_CALL && measure <= PA_MEASURE_TOTAL_PER_CALL
                       ? "per-call"
                       : "self";
  return g_strdup_printf ("--top %d --by %s", USUAL_TOP, by);
}
