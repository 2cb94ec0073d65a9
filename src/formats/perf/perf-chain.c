/* Reads the call chains under a row of perf report.
 *
 *   graph, fractal           the screen            flat          folded
 *   ---main                  - main                12.50%        12.50% main;solve
 *      |--75.00%--solve         - 75.00% solve          main
 *      |          step               step               solve
 *       --5.00%--parse          + 5.00% parse
 */
#include "formats/perf/perf-chain.h"
#include "formats/perf/perf-row.h"
#include "formats/perf/perf-symbol.h"
#include "formats/remark.h"

enum { ADDRESS_DIGITS = 16, ADDRESS_SIZE = ADDRESS_DIGITS + sizeof "0x" };

/* A branch that later lines can hang from. */
typedef struct {
  gsize column;
  gsize n_open; /* how many bars the lines under it start with */
  guint tip;    /* its last frame */
} Fork;

static gboolean
take_figure (PaSpan *text, PaChainLine *line)
{
  const char *start = text->start;
  if (!pa_perf_take_percent (text, &line->value)) {
    if (!pa_span_take_number (text, PA_NUMBER_INTEGER, &line->value))
      return FALSE;
    line->is_count = TRUE;
  }
  line->figure = (PaSpan){ start, text->start };
  return TRUE;
}

static gboolean
parse_drawn (PaSpan text, PaChainLine *line)
{
  line->is_open = pa_span_take_prefix (&text, "|");
  if (!pa_span_take_prefix (&text, "--"))
    return FALSE;
  if (pa_span_take_prefix (&text, "-")) {
    line->kind = PA_CHAIN_TRUNK;
  } else {
    text = pa_span_strip (text);
    if (!take_figure (&text, line) || !pa_span_take_prefix (&text, "--"))
      return FALSE;
    line->kind = PA_CHAIN_BRANCH;
    line->column -= !line->is_open && line->column > 0;
  }
  line->is_drawn = TRUE;
  line->name = pa_span_strip (text);
  return TRUE;
}

static void
parse_plain (PaSpan text, PaChainLine *line)
{
  gboolean has_fold = pa_span_take_prefix (&text, "- ") || pa_span_take_prefix (&text, "+ ");
  line->column += has_fold ? strlen ("- ") : 0;
  line->name = text = pa_span_strip (text);
  line->kind = pa_span_is_empty (text) ? PA_CHAIN_BARS : PA_CHAIN_NAME;
  PaChainLine valued = *line;
  if (line->n_bars > 0 || !take_figure (&text, &valued))
    return;
  valued.name = pa_span_strip (text);
  if (pa_span_is_empty (text) && !valued.is_count)
    valued.kind = PA_CHAIN_FIGURE;
  else if (pa_span_has_prefix (text, " "))
    valued.kind = has_fold ? PA_CHAIN_BRANCH : PA_CHAIN_FOLDED;
  else
    return;
  *line = valued;
}

/* V8 names its code by a tag, the function and where that is: "JS:~parse /src/app.js:7:15". */
static gboolean
lacks_own_position (PaSpan name)
{
  const char *p = name.start;
  while (p < name.end && g_ascii_isalpha (*p))
    p++;
  PaSpan rest = { p, name.end };
  return p > name.start && pa_span_take_prefix (&rest, ":") && !pa_span_has_prefix (rest, ":")
         && !pa_perf_is_source (name);
}

/* With -g address or srcline, a position follows the name. */
static PaSpan
take_position (PaSpan *name)
{
  PaSpan rest = *name;
  PaSpan word = pa_span_take_last_token (&rest);
  rest = pa_span_strip (rest);
  if (!pa_span_is_empty (rest)
      && ((pa_perf_is_source (word) && !lacks_own_position (rest))
          || pa_span_has_prefix (word, "??:")
          || (pa_span_take_prefix (&word, "+") && pa_span_is_hex (word)))) {
    *name = rest;
    return word;
  }
  return pa_span ("");
}

void
pa_chain_line_parse (PaSpan text, PaChainLine *line)
{
  const char *start = text.start;
  text = pa_perf_strip_scroll_bar (text);
  PaChainLine plain = { .figure = { start, start }, .value = PA_UNKNOWN };
  for (; text.start < text.end; text.start++) {
    if (*text.start == '|' && !pa_span_has_prefix (text, "|--"))
      plain.n_bars++;
    else if (!pa_is_blank (*text.start))
      break;
  }
  plain.column = (gsize)(text.start - start);
  plain.is_drawn = plain.n_bars > 0;
  *line = plain;
  if (!parse_drawn (text, line)) {
    *line = plain;
    parse_plain (text, line);
  }
}

/* A row pads an address with zeroes, and a chain does not. */
static PaSpan
spell_as_row (PaSpan name, char buffer[ADDRESS_SIZE], PaFunctionFlags *flags)
{
  *flags = pa_perf_take_inlined (&name);
  take_position (&name);
  PaSpan digits = name;
  if (pa_span_is (name, "0"))
    return pa_span ("0000000000000000");
  if (!pa_span_take_prefix (&digits, "0x") || pa_span_length (digits) > ADDRESS_DIGITS
      || !pa_span_is_hex (digits))
    return name;
  g_strlcpy (buffer, "0x0000000000000000", ADDRESS_SIZE);
  memcpy (buffer + ADDRESS_SIZE - 1 - pa_span_length (digits), digits.start,
          pa_span_length (digits));
  if (g_str_has_prefix (buffer, "0xffff") && !g_str_has_suffix (buffer, "ffffffff"))
    *flags |= PA_FUNCTION_KERNEL;
  return pa_span (buffer);
}

const PaFunction *
pa_chain_find_function (const PaProfile *profile, PaSpan name)
{
  char buffer[ADDRESS_SIZE];
  PaFunctionFlags flags;
  return pa_profile_find_function (profile, spell_as_row (name, buffer, &flags));
}

PaChains *
pa_chains_new (PaProfile *profile)
{
  PaChains *chains = g_new0 (PaChains, 1);
  chains->profile = profile;
  chains->frames = g_array_new (FALSE, FALSE, sizeof (PaChainFrame));
  chains->rows = g_array_new (FALSE, FALSE, sizeof (PaChainRow));
  chains->forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  return chains;
}

void
pa_chains_free (PaChains *chains)
{
  if (!chains)
    return;
  g_array_unref (chains->frames);
  g_array_unref (chains->rows);
  g_array_unref (chains->forks);
  g_free (chains);
}

void
pa_chains_start_row (PaChains *chains, PaFunction *function, double self, double children,
                     double scale, const PaLine *line)
{
  guint index = chains->frames->len;
  PaChainFrame head = { function, line->place, NULL, pa_is_known (children) ? children : self,
                        0,        index };
  PaChainRow row = { index, index + 1, self, scale, FALSE };
  g_array_append_val (chains->frames, head);
  g_array_append_val (chains->rows, row);
  g_array_set_size (chains->forks, 0);
  PaSpan text = pa_span_strip (line->text);
  chains->has_children |= pa_is_known (children);
  chains->is_scaled |= pa_is_known (scale);
  chains->has_lines = FALSE;
  chains->is_unfolded = *text.start == '-';
  chains->row_column = (gsize)(text.start - line->text.start);
  chains->flat_value = PA_UNKNOWN;
}

static PaChainRow *
get_current_row (const PaChains *chains)
{
  return pa_chains_get_row (chains, chains->rows->len - 1);
}

static guint
add_frame (PaChains *chains, guint parent, PaSpan name, double value, PaPlace place)
{
  char buffer[ADDRESS_SIZE];
  PaFunctionFlags flags;
  PaChainFrame frame = { NULL, place, NULL, value, 0, parent };
  frame.function =
      pa_profile_ensure_function (chains->profile, spell_as_row (name, buffer, &flags));
  frame.function->flags |= flags;
  pa_perf_take_inlined (&name);
  frame.position = pa_profile_parse_position (chains->profile, take_position (&name));
  g_array_append_val (chains->frames, frame);
  get_current_row (chains)->end = chains->frames->len;
  return chains->frames->len - 1;
}

static Fork *
get_fork (const PaChains *chains)
{
  guint count = chains->forks->len;
  return count > 0 ? &g_array_index (chains->forks, Fork, count - 1) : NULL;
}

/* Where the indentation is lost, the number of bars tells as much. */
static void
close_forks (PaChains *chains, const PaChainLine *line)
{
  for (const Fork *fork; (fork = get_fork (chains));) {
    if (chains->is_squeezed ? fork->n_open <= line->n_bars : fork->column < line->column)
      break;
    g_array_set_size (chains->forks, chains->forks->len - 1);
  }
}

static void
add_branch (PaChains *chains, const PaChainLine *line, double value, PaPlace place)
{
  close_forks (chains, line);
  const Fork *outer = get_fork (chains);
  Fork fork = { line->column, line->n_bars + line->is_open,
                outer ? outer->tip : get_current_row (chains)->head };
  /* What a fractal chain leaves over is no function. */
  if (!pa_span_is (line->name, "[...]") && !pa_span_is_empty (line->name))
    fork.tip = add_frame (chains, fork.tip, line->name, value, place);
  g_array_append_val (chains->forks, fork);
}

static void
add_folded (PaChains *chains, const PaChainLine *line, PaPlace place)
{
  guint parent = get_current_row (chains)->head;
  double value = line->value;
  for (PaSpan rest = line->name; !pa_span_is_empty (rest);) {
    const char *end = pa_span_find (rest, ";");
    PaSpan name = { rest.start, end ? end : rest.end };
    rest.start = end ? end + 1 : rest.end;
    if (!pa_span_is_empty (name))
      parent = add_frame (chains, parent, name, value, place);
    value = PA_UNKNOWN;
  }
}

static void
add_name (PaChains *chains, const PaChainLine *line, PaPlace place)
{
  Fork *fork = get_fork (chains);
  if (fork)
    fork->tip = add_frame (chains, fork->tip, line->name, PA_UNKNOWN, place);
  else
    add_branch (chains, line, chains->flat_value, place);
}

static gboolean
is_symbol (PaSpan name)
{
  pa_perf_take_inlined (&name);
  take_position (&name);
  if (pa_span_is_empty (name) || (guchar)*name.start >= 0x80 || strchr ("`#$*-=.", *name.start)
      || strchr (":.?", name.end[-1]) || (guchar)name.end[-1] >= 0x80)
    return FALSE;
  const char *blank = pa_span_find (name, " ");
  PaSpan word = { name.start, blank ? blank : name.end };
  return !blank || pa_span_find (word, "(") || pa_span_find (word, "<") || pa_span_find (name, "::")
         || pa_span_is (word, "operator");
}

static gboolean
is_name_in_chain (const PaChains *chains, const PaChainLine *line, gboolean follows_blank)
{
  const Fork *fork = get_fork (chains);
  if (pa_is_ellipsis (line->name))
    return FALSE;
  if (!fork)
    return (pa_is_known (chains->flat_value) || chains->is_unfolded)
           && line->column > chains->row_column && is_symbol (line->name);
  if (chains->is_squeezed)
    return line->n_bars == fork->n_open && is_symbol (line->name);
  return line->column >= fork->column && (!follows_blank || is_symbol (line->name));
}

static gboolean
is_in_chain (const PaChains *chains, const PaChainLine *line, gboolean follows_blank)
{
  switch (line->kind) {
  case PA_CHAIN_BARS:
    return line->is_drawn;
  case PA_CHAIN_TRUNK:
    return !pa_span_has_prefix (line->name, "-")
           && (chains->has_lines ? chains->last_kind == PA_CHAIN_BARS
                                 : !follows_blank && is_symbol (line->name));
  case PA_CHAIN_BRANCH:
    return line->is_drawn || (chains->is_unfolded && !pa_perf_find_privilege (line->name));
  case PA_CHAIN_NAME:
    return is_name_in_chain (chains, line, follows_blank);
  case PA_CHAIN_FIGURE:
    return line->column > chains->row_column + strlen ("100.00%") / 2;
  case PA_CHAIN_FOLDED:
    return !follows_blank && !pa_perf_find_privilege (line->name)
           && (pa_span_find (line->name, ";")
               || pa_chain_find_function (chains->profile, line->name));
  }
  return FALSE;
}

gboolean
pa_chains_add_line (PaChains *chains, const PaLine *source, gboolean follows_blank)
{
  PaChainLine line;
  pa_chain_line_parse (source->text, &line);
  /* On the screen, a branch with nothing under it has no mark. */
  if (line.kind == PA_CHAIN_FOLDED && chains->is_unfolded)
    line.kind = PA_CHAIN_BRANCH;
  if (chains->rows->len == 0 || !is_in_chain (chains, &line, follows_blank))
    return FALSE;
  if (!chains->has_lines)
    chains->is_squeezed = line.is_drawn && line.column <= chains->row_column + 2;
  chains->has_lines = TRUE;
  chains->has_counts |= line.is_count;
  chains->is_flat |= line.kind == PA_CHAIN_FIGURE;
  chains->last_kind = line.kind;
  if (line.kind == PA_CHAIN_TRUNK || line.kind == PA_CHAIN_FIGURE) {
    g_array_set_size (chains->forks, 0);
    chains->flat_value = line.value;
  }
  if (line.kind == PA_CHAIN_TRUNK || line.kind == PA_CHAIN_BRANCH)
    add_branch (chains, &line, line.value, source->place);
  else if (line.kind == PA_CHAIN_NAME)
    add_name (chains, &line, source->place);
  else if (line.kind == PA_CHAIN_FOLDED)
    add_folded (chains, &line, source->place);
  return TRUE;
}
