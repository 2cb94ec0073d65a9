/* Reads gprof reports: decides which lines belong to one, and hands its rows to the tables.
 *
 * A report is a flat profile, a call graph or both, in either order, each perhaps with gprof's
 * explanation, and then an index. A person's prose may come between any two lines. */
#include "base/i18n.h"
#include "formats/gprof/gprof-describe.h"
#include "formats/gprof/gprof-survey.h"

static const PaFormat gprof_format = {
  .name = "gprof",
  .tool = "gprof",
  .traits = PA_TRAIT_INSTRUMENTED | PA_TRAIT_EXECUTABLE_ONLY | PA_TRAIT_ENTRIES,
  .title = N_ ("gprof flat profile"),
  .title_with_callers = N_ ("gprof call graph"),
  .columns =
      (const char *const[PA_N_CELL_KINDS]){
          [PA_CELL_INDEX] = "index",
          [PA_CELL_CALLS] = "calls",
          [PA_CELL_SELF_SHARE] = "% time",
          [PA_CELL_INCLUSIVE_SHARE] = "% time",
          [PA_CELL_CUMULATIVE] = "cumulative",
          [PA_CELL_SELF] = "self",
          [PA_CELL_CHILDREN] = "children",
          [PA_CELL_SELF_PER_CALL] = "self/call",
          [PA_CELL_INCLUSIVE_PER_CALL] = "total/call",
      },
  .how_to_find_callers = N_ ("To see who causes it, record with perf record --call-graph dwarf."),
  .how_to_show_callers = N_ ("Give gprof's whole output, with its call graph."),
};

/* In lines of prose. */
enum {
  LONGEST_GAP = 60,         /* between the tables of one run */
  LONGEST_PROVEN_GAP = 400, /* the same, where one is still missing and their figures agree */
  LONGEST_REMARK = 3,       /* within a table or an explanation */
};

/* The flat profiles of other runs, between a run's own and its call graph. */
enum { MOST_RIVALS = 4 };

typedef enum {
  PART_NONE,
  PART_FLAT,
  PART_GRAPH,
  PART_LEGEND,
  PART_INDEX,
  PART_RIVAL,
} Part;

typedef enum {
  VERDICT_OURS,
  VERDICT_PROSE,
  VERDICT_RIVAL,
  VERDICT_NEXT_REPORT,
} Verdict;

typedef struct {
  PaGprofTables tables;
  PaGprofLines lines;
  PaGprofRow row;
  Part part;
  PaPlace vetted_end; /* a survey has accepted the lines before this place */
  guint gap;          /* lines of prose since the report's last line */
  PaPlace suspect;    /* the first of them that has figures in it */
  guint n_rivals;     /* since the report's last line, too */
  PaPlace rival_end;  /* of the lines that lead into the last of them */
} Reading;

static gboolean
opens_gprof (PaSpan line)
{
  PaGprofRow row;
  pa_gprof_parse_row (line, FALSE, &row);
  return row.kind >= PA_GPROF_TITLE || (row.kind == PA_GPROF_TEXT && pa_gprof_is_reflowed (line));
}

/* Surveys the table at the current row, and then reads that row again. */
static PaGprofSurvey
survey_here (Reading *reading)
{
  PaGprofSurvey survey =
      pa_gprof_survey (reading->lines.cursor, reading->lines.place, &reading->tables);
  pa_gprof_lines_next (&reading->lines, &reading->row);
  return survey;
}

static gboolean
lacks_graph (const Reading *reading)
{
  return !(reading->tables.profile->flags & PA_PROFILE_CALL_GRAPH);
}

static gboolean
is_same_run (const Reading *reading, const PaGprofSurvey *survey)
{
  const PaGprofTables *tables = &reading->tables;
  if (survey->table == PA_GPROF_FLAT_TABLE && tables->has_flat)
    return FALSE;
  if (survey->table == PA_GPROF_GRAPH_TABLE && lacks_graph (reading) && reading->gap == 0)
    return TRUE;
  if (reading->gap > LONGEST_GAP || reading->n_rivals > 0)
    return survey->n_agreeing > 0 && survey->n_differing == 0;
  /* Tutorials round and retype their times, but the counts show that it is one run. */
  if (lacks_graph (reading) && survey->n_same_calls > 0 && survey->n_other_calls == 0
      && !survey->has_other_total)
    return TRUE;
  if (survey->n_differing > survey->n_agreeing || survey->has_other_total
      || (survey->n_repeated > 0 && survey->is_headed))
    return FALSE;
  /* A table of strangers is the same run's only close by, and a flat profile tends to open a run.
   */
  guint longest_gap = survey->table == PA_GPROF_GRAPH_TABLE ? LONGEST_REMARK : 0;
  return survey->n_agreeing > 0 || survey->n_new == 0 || reading->gap <= longest_gap;
}

/* An author may show the flat profiles of all runs first, and then their call graphs. */
static gboolean
is_rival (const Reading *reading, const PaGprofSurvey *survey)
{
  return survey->table == PA_GPROF_FLAT_TABLE && survey->n_differing > 0 && lacks_graph (reading)
         && reading->n_rivals < MOST_RIVALS;
}

static void
enter_table (Reading *reading, const PaGprofSurvey *survey)
{
  PaGprofTables *tables = &reading->tables;
  if (survey->lead_end != PA_NOWHERE) {
    reading->vetted_end = survey->lead_end + 1;
    pa_gprof_graph_end_entry (tables);
  }
  reading->part = survey->table == PA_GPROF_FLAT_TABLE ? PART_FLAT : PART_GRAPH;
  reading->lines.in_flat_table = reading->part == PART_FLAT && survey->is_headed;
  if (reading->part == PART_FLAT)
    tables->has_flat = TRUE;
  else
    tables->profile->flags |= PA_PROFILE_CALL_GRAPH | PA_PROFILE_PROPAGATED;
}

static Verdict
judge_new_table (Reading *reading)
{
  PaGprofSurvey survey = survey_here (reading);
  gboolean goes_on = reading->part == PART_GRAPH && survey.table == PA_GPROF_GRAPH_TABLE
                     && survey.n_rows > 0 && survey.n_repeated == 0;
  gboolean is_empty_graph =
      survey.table == PA_GPROF_GRAPH_TABLE && survey.n_rows == 0 && reading->gap <= LONGEST_REMARK;
  if (!survey.stands_alone && !goes_on && !is_empty_graph)
    return VERDICT_PROSE;
  if (is_same_run (reading, &survey)) {
    enter_table (reading, &survey);
    return VERDICT_OURS;
  }
  if (!survey.stands_alone || !is_rival (reading, &survey))
    return survey.stands_alone ? VERDICT_NEXT_REPORT : VERDICT_PROSE;
  reading->part = PART_RIVAL;
  reading->rival_end = survey.lead_end != PA_NOWHERE ? survey.lead_end + 1 : 0;
  reading->n_rivals++;
  reading->gap++;
  return VERDICT_RIVAL;
}

static gboolean
continues_flat_table (const Reading *reading)
{
  const PaGprofTables *tables = &reading->tables;
  const PaGprofRow *row = &reading->row;
  if (reading->part != PART_FLAT)
    return FALSE;
  if (tables->flats->len == 0)
    return reading->gap <= PA_GPROF_MOST_LINES_BELOW_HEADER;
  double skipped = pa_gprof_flat_get_skipped (tables->cumulative / tables->scale, row);
  if (skipped == 0 && (reading->gap == 0 || row->self.value > 0))
    return TRUE;
  const PaGprofNamesakes *known = pa_gprof_find_namesakes (tables, row->name.symbol);
  gboolean is_new = !known || !known->first_flat;
  if (reading->gap == 0)
    return skipped > 0
           || (is_new
               && (tables->flat_estimate.share < 1 || pa_gprof_flat_get_skipped (0, row) != 0));
  return is_new && skipped >= 0 && reading->gap <= LONGEST_REMARK;
}

static gboolean
continues_graph (const Reading *reading)
{
  const PaGprofTables *tables = &reading->tables;
  if (reading->part != PART_GRAPH)
    return FALSE;
  if (reading->gap == 0 || tables->nodes->len == 0)
    return reading->gap <= PA_GPROF_MOST_LINES_BELOW_HEADER;
  return reading->gap <= LONGEST_REMARK && pa_gprof_graph_is_in_entry (tables)
         && !pa_gprof_graph_has_row (tables, &reading->row);
}

/* A person's list of references has the same shape, so the index needs its title or a known name.
 */
static gboolean
is_index_row (const Reading *reading)
{
  const PaGprofRow *row = &reading->row;
  if (reading->part == PART_INDEX && reading->gap == 0 && *row->text.start == '[')
    return TRUE;
  if (reading->gap > LONGEST_REMARK || !(row->index.value <= G_MAXINT))
    return FALSE;
  const PaGprofNode *node = pa_gprof_graph_find (&reading->tables, (guint)row->index.value);
  if (reading->part == PART_INDEX && reading->gap == 0)
    return node || !pa_span_has_suffix (row->text, "?");
  return node && node->id.function
         && pa_span_has_prefix (row->label, node->id.function->symbol.start)
         && !pa_span_has_suffix (row->text, "?");
}

static gboolean
is_in_table (const Reading *reading)
{
  return (reading->part == PART_FLAT || reading->part == PART_GRAPH) && reading->gap == 0;
}

static gboolean
continues_report (const Reading *reading)
{
  PaGprofKind kind = reading->row.kind;
  if (pa_gprof_kind_leads_in (kind))
    return reading->lines.place < reading->vetted_end;
  if (pa_gprof_kind_is_graph_row (kind))
    return continues_graph (reading);
  if (kind == PA_GPROF_FLAT)
    return continues_flat_table (reading);
  if (reading->part == PART_RIVAL)
    return FALSE;
  if (kind == PA_GPROF_INDEX)
    return is_index_row (reading);
  if (kind == PA_GPROF_INDEX_TITLE)
    return reading->gap <= LONGEST_REMARK;
  if (kind == PA_GPROF_RULE)
    return reading->part == PART_GRAPH && reading->gap == 0;
  return (kind == PA_GPROF_DAMAGED || kind == PA_GPROF_ELLIPSIS) && is_in_table (reading)
         && reading->lines.place >= reading->vetted_end;
}

static void
take_lead_in (PaGprofTables *tables, const PaGprofRow *row, PaPlace place)
{
  PaProfile *profile = tables->profile;
  if (row->kind == PA_GPROF_PERIOD) {
    profile->period = row->self.value > 0 ? row->self.value : PA_UNKNOWN;
    profile->samples_place = place;
    profile->flags |= pa_is_known (row->self.value) ? 0 : PA_PROFILE_BROKEN_TIMER;
  } else if (row->kind == PA_GPROF_NO_TIME) {
    tables->has_no_time = TRUE;
    profile->total_place = place;
  } else if (row->kind == PA_GPROF_GRANULARITY
             && !(row->cumulative.value <= tables->stated_total)) {
    /* macOS leaves the profiler's own time out of the graph's line, and not the flat profile's. */
    tables->stated_total = row->cumulative.value;
    tables->sample_share = row->share.value;
    tables->granularity_place = place;
  } else if (row->kind >= PA_GPROF_HEADER) {
    profile->header_place = MIN (profile->header_place, place);
  }
  if (row->counts_events)
    profile->unit = profile->absolute_unit = PA_UNIT_EVENTS;
  if (row->is_in_thousands)
    tables->scale = tables->per_call_unit = 1000;
  else if (row->per_call_unit > 0)
    tables->per_call_unit = row->per_call_unit;
}

static void
lose_row (Reading *reading, PaPlace place)
{
  pa_profile_warn_unreadable (reading->tables.profile, place);
  pa_profile_mark_cut_off (reading->tables.profile, place);
}

static void
take_table_row (Reading *reading)
{
  PaGprofTables *tables = &reading->tables;
  if (reading->suspect != PA_NOWHERE && reading->gap == 1 && tables->profile->n_rows > 0)
    lose_row (reading, reading->suspect);
  tables->profile->n_rows++;
  /* On a line too long for its breaks to be restored. */
  if (reading->row.kind == PA_GPROF_FLAT
      && pa_gprof_has_figures ((PaSpan){ reading->row.name.symbol.end, reading->row.label.end }))
    pa_profile_warn (tables->profile, reading->lines.place, "%s",
                     _ ("this line holds several rows, and only the first is read"));
  if (reading->row.kind == PA_GPROF_FLAT)
    pa_gprof_flat_add (tables, &reading->row, reading->lines.place);
  else
    pa_gprof_graph_add (tables, &reading->row, reading->lines.place);
}

static void
take_row (Reading *reading)
{
  PaGprofKind kind = reading->row.kind;
  if (kind >= PA_GPROF_FLAT)
    take_table_row (reading);
  else if (pa_gprof_kind_leads_in (kind))
    take_lead_in (&reading->tables, &reading->row, reading->lines.place);
  else if (kind == PA_GPROF_RULE)
    pa_gprof_graph_end_entry (&reading->tables);
  else if (kind == PA_GPROF_ELLIPSIS)
    pa_profile_mark_cut_off (reading->tables.profile, reading->lines.place);
  else if (kind == PA_GPROF_DAMAGED)
    lose_row (reading, reading->lines.place);
  else
    reading->part = PART_INDEX;
}

static gboolean
take_legend (Reading *reading)
{
  enum { SHORTEST_SURE_LINE = 30 };
  PaSpan text = reading->row.text;
  gboolean may_continue = reading->part == PART_LEGEND
                          && (reading->gap == 0 || pa_span_length (text) >= SHORTEST_SURE_LINE);
  if (reading->gap > LONGEST_REMARK || reading->part == PART_RIVAL
      || !(may_continue ? pa_gprof_continues_legend (text) : pa_gprof_opens_legend (text)))
    return FALSE;

  reading->part = PART_LEGEND;
  reading->lines.in_flat_table = FALSE;
  return TRUE;
}

static void
skip_prose (Reading *reading)
{
  if (is_in_table (reading) && reading->row.kind == PA_GPROF_TEXT
      && pa_gprof_has_figures (reading->row.text))
    reading->suspect = reading->lines.place;
  if (reading->row.kind == PA_GPROF_RULE)
    pa_gprof_graph_end_entry (&reading->tables);
  /* A rule under a flat header, as in a table retyped in Markdown, interrupts nothing. */
  if (reading->row.kind != PA_GPROF_RULE || reading->tables.profile->n_rows > 0)
    reading->gap++;
}

static Verdict
judge_row (Reading *reading)
{
  if (reading->part == PART_RIVAL
      && (reading->row.kind == PA_GPROF_FLAT || reading->lines.place < reading->rival_end))
    return VERDICT_RIVAL;
  if (continues_report (reading))
    return VERDICT_OURS;
  return reading->row.kind >= PA_GPROF_TITLE ? judge_new_table (reading) : VERDICT_PROSE;
}

static void
keep_line (Reading *reading)
{
  PaProfile *profile = reading->tables.profile;
  if (reading->gap > 0)
    pa_profile_resume (profile, reading->lines.place);
  if (reading->lines.has_lost_rest) {
    pa_profile_warn (profile, reading->lines.place, "%s",
                     _ ("this line has lost its line breaks, and only its first rows are read"));
    pa_profile_mark_cut_off (profile, reading->lines.place);
  }
  profile->last = reading->lines.last;
  reading->gap = reading->n_rivals = 0;
  reading->suspect = PA_NOWHERE;
}

/* FALSE once the report is over. */
static gboolean
read_row (Reading *reading)
{
  Verdict verdict = judge_row (reading);
  if (verdict == VERDICT_NEXT_REPORT || verdict == VERDICT_RIVAL)
    return verdict == VERDICT_RIVAL;
  if (verdict == VERDICT_OURS) {
    take_row (reading);
  } else if (!take_legend (reading)) {
    skip_prose (reading);
    gboolean lacks_table = lacks_graph (reading) || !reading->tables.has_flat;
    return reading->gap <= (lacks_table ? LONGEST_PROVEN_GAP : LONGEST_GAP);
  }
  keep_line (reading);
  return TRUE;
}

/* The BSD layout explains its call graph before it shows it. Gives the place after all that. */
static PaPlace
skip_opening_legend (PaCursor *cursor, PaPlace first)
{
  enum { LONGEST_LEGEND = 200 };
  PaLine line;
  pa_cursor_seek (cursor, first);
  if (!pa_cursor_next (cursor, &line) || !pa_span_has_suffix (line.text, "graph profile:"))
    return first;
  for (guint n = 0; n < LONGEST_LEGEND && pa_cursor_next (cursor, &line); n++) {
    PaSpan text = pa_span_strip (line.text);
    if (!pa_span_is_empty (text)
        && (!pa_gprof_continues_legend (text) || pa_span_has_prefix (text, "called/total")))
      return line.place;
  }
  return first;
}

static void
finish (PaGprofTables *tables)
{
  pa_gprof_graph_end_entry (tables);
  pa_gprof_graph_apply (tables);
  pa_gprof_set_total (tables);
  pa_gprof_flat_apply (tables);
  pa_gprof_follow_shares (tables);
  tables->profile->dialect = pa_gprof_encode_units (tables->scale, tables->per_call_unit);
  /* An empty table is understood too. */
  tables->profile->n_rows++;
}

static void
init_tables (PaGprofTables *tables, PaProfile *profile)
{
  *tables = (PaGprofTables){
    .profile = profile,
    .arena = pa_arena_new (),
    .namesakes = g_array_new (FALSE, TRUE, sizeof (PaGprofNamesakes)),
    .scale = 1,
    .stated_total = PA_UNKNOWN,
    .sample_share = PA_UNKNOWN,
    .granularity_place = PA_NOWHERE,
    .flats = g_ptr_array_new (),
    .flat_estimate = pa_gprof_estimate_start (),
    .nodes = g_ptr_array_new (),
    .indexed_nodes = g_ptr_array_new (),
    .links = g_ptr_array_new (),
    .graph_estimate = pa_gprof_estimate_start (),
  };
}

static void
clear_tables (PaGprofTables *tables)
{
  g_array_unref (tables->namesakes);
  g_ptr_array_unref (tables->flats);
  g_ptr_array_unref (tables->nodes);
  g_ptr_array_unref (tables->indexed_nodes);
  g_ptr_array_unref (tables->links);
  pa_arena_free (tables->arena);
}

static void
read_gprof (PaCursor *cursor, GPtrArray *profiles)
{
  PaLine first;
  if (!pa_cursor_next (cursor, &first))
    return;
  PaPlace start = pa_gprof_skip_glued_prose (cursor, &first);
  PaGprofSurvey survey = pa_gprof_survey (cursor, skip_opening_legend (cursor, start), NULL);
  if (!survey.stands_alone)
    return;

  PaProfile *profile = pa_profile_new (cursor, first.place, &gprof_format, PA_UNIT_SECONDS);
  g_ptr_array_add (profiles, profile);
  Reading reading = { .lines = pa_gprof_lines_start (cursor), .suspect = PA_NOWHERE };
  init_tables (&reading.tables, profile);
  enter_table (&reading, &survey);
  while (pa_gprof_lines_next (&reading.lines, &reading.row) && read_row (&reading))
    continue;
  finish (&reading.tables);
  pa_gprof_lines_clear (&reading.lines);
  clear_tables (&reading.tables);
}

const PaReader pa_gprof_reader = { &gprof_format, opens_gprof, read_gprof, pa_gprof_describe };
