/* Charges the costs of a raw callgrind file to functions, arcs and source lines:
 *
 *   fl=(1) demo.c
 *   fn=(1) main           defines a number for the name; later, fn=(1) alone
 *   19 5                  a position, then a self cost for each event
 *   cfn=(2) solve
 *   calls=20 7            how often, and to which position
 *   +1 2113900 12         after calls=, the inclusive cost of those calls */
#include "formats/callgrind/raw-body.h"

#include "formats/callgrind/raw-line.h"
#include "formats/listing.h"

/* A block of less than this share holds no line worth keeping, nor much of one. */
#define LEAST_BLOCK_SHARE (PA_LEAST_LINE_SHARE / 10)

enum { MOST_POSITIONS = 3 };

/* A cost line of the current block. */
typedef struct {
  PaLineCost cost;
  PaPlace place;
} BlockLine;

/* The rest of TEXT after its first token. */
static PaSpan
skip_token (PaSpan text)
{
  pa_span_take_token (&text);
  return text;
}

/* Missing counts are zero, and so is the memory that Xdebug saw a call give back. */
static gboolean
read_odd_cost (PaSpan text, double *value)
{
  PaSpan token = pa_span_take_token (&text);
  *value = 0;
  return pa_span_is_empty (token) || *token.start == '-' || *token.start == '.'
         || pa_span_to_number (token, PA_NUMBER_POINT, value);
}

static inline gboolean
parse_costs (const PaRawBody *body, PaSpan text, double *values)
{
  values[0] = 0;
  for (guint i = 0; i < body->callgrind.n_events; i++) {
    if (pa_raw_take_count (&text, &values[i]))
      continue;
    if (!read_odd_cost (text, &values[i]))
      return FALSE;
    text = skip_token (text);
  }
  values[0] *= pa_raw_get_scale (body->callgrind.profile);
  return TRUE;
}

/* Takes "12", "+3", "-3" or "*", and moves LINE accordingly. */
static inline gboolean
take_line (PaSpan *text, double *line)
{
  while (text->start < text->end && pa_is_blank (*text->start))
    text->start++;
  if (pa_span_is_empty (*text))
    return FALSE;
  char sign = *text->start;
  text->start += sign == '*' || sign == '+' || sign == '-';
  if (sign == '*')
    return pa_span_is_empty (*text) || pa_is_blank (*text->start);
  double number;
  if (pa_span_has_prefix (*text, " ") || !pa_raw_take_count (text, &number))
    return FALSE;
  number = sign == '+' ? *line + number : sign == '-' ? *line - number : number;
  *line = CLAMP (number, 0, G_MAXUINT);
  return TRUE;
}

/* Moves LINE to the one that the positions in TEXT name; addresses are not needed. Gives the end of
 * the positions, or NULL. */
static inline const char *
read_positions (const PaRawBody *body, PaSpan text, double *line)
{
  for (guint i = 0; i < body->n_columns; i++) {
    if (i != body->line_column)
      text = skip_token (text);
    else if (!take_line (&text, line))
      return NULL;
  }
  return text.start;
}

static inline void
add_line_cost (PaRawBody *body, const PaFunction *callee, double cost)
{
  PaLineCost line = { body->level.function, callee, body->file,
                      (guint)body->line,    cost,   body->n_calls };
  if (!line.file || line.line == 0 || body->callgrind.profile->unit != PA_UNIT_EVENTS)
    return;
  if (body->n_block_lines == body->block_lines->len)
    g_array_set_size (body->block_lines, body->n_block_lines + 1);
  g_array_index (body->block_lines, BlockLine, body->n_block_lines++) =
      (BlockLine){ line, body->place };
}

/* One line often makes several calls. */
static const PaSourcePosition *
find_call_site (PaRawBody *body)
{
  const PaSourcePosition *last = body->call_site;
  if (!last || last->file != body->file || last->line != body->line)
    body->call_site =
        pa_profile_intern_position (body->callgrind.profile, pa_span (body->file), body->line);
  return body->call_site;
}

static void
add_call (PaRawBody *body, double cost)
{
  PaProfile *profile = body->callgrind.profile;
  PaFunction *caller = body->level.function;
  PaLevel callee = body->callee;
  PaArc *arc = pa_callgrind_add_arc (profile, caller, callee, body->n_calls, cost);
  if (2 * body->n_calls > arc->count || arc->callee_place == PA_NOWHERE)
    arc->callee_place = body->calls_place;
  if (body->file)
    pa_arc_offer_call_site (arc, find_call_site (body), cost);
  add_line_cost (body, callee.function, callee.is_inner || callee.function == caller ? 0 : cost);
  body->block_calls += cost;
  pa_callgrind_count_calls (caller, callee.function, body->n_calls);
  /* Xdebug has no inner levels: each call of the function to itself has a block of its own. */
  if (!body->level.is_inner && (callee.function != caller || callee.is_inner))
    pa_accumulate (&caller->inclusive, cost);
  body->n_calls = PA_UNKNOWN;
  body->callee_object = NULL;
}

static void
add_self (PaRawBody *body, const double *values)
{
  for (guint i = 0; i < body->callgrind.n_events; i++)
    body->block[i] += values[i];
  add_line_cost (body, NULL, values[0]);
  if (body->block_line == 0 && body->file == body->block_file)
    body->block_line = (guint)body->line;
}

gboolean
pa_raw_body_read_costs (PaRawBody *body, PaSpan text, PaPlace place)
{
  double values[PA_MOST_EVENTS];
  double line = body->line;
  if (!body->level.function || !(text.start = read_positions (body, text, &line))
      || !parse_costs (body, text, values))
    return FALSE;
  body->line = line;
  body->place = place;
  if (pa_is_known (body->n_calls))
    add_call (body, values[0]);
  else
    add_self (body, values);
  return TRUE;
}

static void
keep_block_lines (const PaRawBody *body)
{
  PaProfile *profile = body->callgrind.profile;
  double least = LEAST_BLOCK_SHARE * fmax (profile->total, body->sums[0]);
  if (body->block[0] + body->block_calls < least)
    return;
  for (guint i = 0; i < body->n_block_lines; i++) {
    const BlockLine *line = &g_array_index (body->block_lines, BlockLine, i);
    PaSourceCost own = { .function = body->level.function,
                         .file = line->cost.file,
                         .line = line->cost.line,
                         .self = line->cost.cost,
                         .place = line->place };
    g_array_append_val (profile->line_costs, line->cost);
    if (!line->cost.callee && own.self > 0 && body->block[0] >= least)
      g_array_append_val (profile->source_costs, own);
  }
}

static void
end_block (PaRawBody *body)
{
  PaFunction *function = body->level.function;
  if (!function)
    return;
  pa_callgrind_offer_file (function, body->block_file, body->block_object != NULL);
  if (function->source_line == 0 && function->file == body->block_file)
    function->source_line = body->block_line;
  pa_callgrind_add_costs (&body->callgrind, function, body->block, function->place);
  pa_accumulate (&function->inclusive, body->level.is_inner ? 0 : body->block[0]);
  keep_block_lines (body);
  body->n_block_lines = 0;
  body->block_calls = 0;
  for (guint i = 0; i < body->callgrind.n_events; i++) {
    body->sums[i] += body->block[i];
    body->block[i] = 0;
  }
}

static const char *
read_path (PaRawBody *body, GHashTable *paths, PaSpan text)
{
  gpointer key = pa_raw_take_key (&text);
  if (pa_span_is_empty (text))
    return g_hash_table_lookup (paths, key);
  const char *path = pa_profile_intern (body->callgrind.profile, text);
  if (key)
    g_hash_table_insert (paths, key, (gpointer)path);
  return path;
}

/* A level as a table's value, which is never NULL and needs no memory of its own. */
static gpointer
pack_level (PaLevel level)
{
  return GUINT_TO_POINTER ((level.function->index + 1) * 2 + (level.is_inner ? 1 : 0));
}

static PaLevel
unpack_level (const PaProfile *profile, gconstpointer packed)
{
  guint number = GPOINTER_TO_UINT (packed);
  return (PaLevel){ profile->functions->pdata[number / 2 - 1], number % 2 == 1 };
}

/* A number whose name was lost in pasting stands for itself. Callgrind gives static functions of
 * one name a number each; cachegrind has no numbers, and lists one function under several files. */
static PaLevel
read_level (PaRawBody *body, PaSpan text, const char *object, const char *file)
{
  PaSpan name = text;
  gpointer key = pa_raw_take_key (&name);
  gpointer known = pa_span_is_empty (name) ? g_hash_table_lookup (body->levels, key) : NULL;
  if (known)
    return unpack_level (body->callgrind.profile, known);
  PaLevel level = pa_callgrind_ensure_level (
      &body->callgrind, pa_span_is_empty (name) ? text : name, object, file, key != NULL);
  if (pa_span_is_empty (name))
    level.function->flags |= PA_FUNCTION_UNRESOLVED;
  if (level.function->place == PA_NOWHERE)
    level.function->place = body->place;
  if (key)
    g_hash_table_insert (body->levels, key, pack_level (level));
  return level;
}

static void
start_block (PaRawBody *body, PaSpan text)
{
  end_block (body);
  body->level = read_level (body, text, body->object, body->own_file);
  /* It is seldom cached, so it is left alone until the block ends. */
  pa_function_prefetch (body->level.function);
  body->block_object = body->object;
  body->block_file = body->file = body->own_file;
  body->block_line = 0;
  body->n_calls = PA_UNKNOWN;
}

/* One whose name was lost in pasting is unknown, and not the caller's. */
static void
read_callee_file (PaRawBody *body, PaSpan text)
{
  const char *file = read_path (body, body->files, text);
  body->callee_file = file ? file : "";
}

static void
read_callee (PaRawBody *body, PaSpan text)
{
  body->callee = read_level (body, text, body->callee_object ? body->callee_object : body->object,
                             body->callee_file ? body->callee_file : body->file);
  body->callee_file = NULL;
}

static gboolean
read_calls (PaRawBody *body, PaSpan text)
{
  PaFunction *callee = body->callee.function;
  double line = body->line;
  if (!callee || !pa_raw_take_count (&text, &body->n_calls))
    return FALSE;
  body->calls_place = body->place;
  if (read_positions (body, text, &line) && line > 0)
    callee->source_line = (guint)line;
  return TRUE;
}

gboolean
pa_raw_body_read_context (PaRawBody *body, PaSpan key, PaSpan value, PaPlace place)
{
  body->place = place;
  if (pa_span_is (key, "fn"))
    start_block (body, value);
  else if (pa_span_is (key, "cfn"))
    read_callee (body, value);
  else if (pa_span_is (key, "calls"))
    return read_calls (body, value);
  else if (pa_span_is (key, "fl"))
    body->file = body->own_file = read_path (body, body->files, value);
  else if (pa_span_is (key, "fi") || pa_span_is (key, "fe"))
    body->file = read_path (body, body->files, value);
  else if (pa_span_is (key, "cfi") || pa_span_is (key, "cfl"))
    read_callee_file (body, value);
  else if (pa_span_is (key, "jfi"))
    read_path (body, body->files, value);
  else if (pa_span_is (key, "ob"))
    body->object = read_path (body, body->objects, value);
  else if (pa_span_is (key, "cob"))
    body->callee_object = read_path (body, body->objects, value);
  else if (pa_span_is (key, "jfn") || pa_span_is (key, "frfn"))
    read_level (body, value, body->object, NULL);
  else
    return pa_span_is (key, "jump") || pa_span_is (key, "jcnd") || pa_span_is (key, "rec");
  return TRUE;
}

void
pa_raw_body_read_summary (PaRawBody *body, PaSpan text, PaPlace place)
{
  double values[PA_MOST_EVENTS];
  text = pa_callgrind_skip_events (body->callgrind.profile, text);
  if (body->callgrind.n_events > 0 && parse_costs (body, text, values))
    pa_callgrind_add_totals (&body->callgrind, values, place);
}

void
pa_raw_body_set_positions (PaRawBody *body, PaSpan names)
{
  PaProfile *profile = body->callgrind.profile;
  guint count = 0;
  body->line_column = G_MAXUINT;
  for (; count < MOST_POSITIONS && !pa_span_is_empty (names); count++) {
    if (pa_span_is (pa_span_take_token (&names), "line"))
      body->line_column = count;
  }
  profile->dialect = (profile->dialect & ~PA_RAW_POSITIONS_MASK) | count;
  body->n_columns = count + pa_callgrind_count_skipped (profile->dialect);
}

void
pa_raw_body_init (PaRawBody *body, PaProfile *profile)
{
  *body = (PaRawBody){
    .callgrind = { .profile = profile },
    .objects = g_hash_table_new (NULL, NULL),
    .files = g_hash_table_new (NULL, NULL),
    .levels = g_hash_table_new (NULL, NULL),
    .n_calls = PA_UNKNOWN,
    .block_lines = g_array_new (FALSE, FALSE, sizeof (BlockLine)),
  };
  pa_raw_body_set_positions (body, pa_span ("line"));
}

void
pa_raw_body_finish (PaRawBody *body)
{
  end_block (body);
  pa_callgrind_clear (&body->callgrind);
  g_hash_table_unref (body->objects);
  g_hash_table_unref (body->files);
  g_hash_table_unref (body->levels);
  g_array_unref (body->block_lines);
}
