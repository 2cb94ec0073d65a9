/* Reads the output of heaptrack_print. Its sections rank the same sites by different figures, so
 * they are joined and never added. Each becomes an inverted tree, and the peak's is a snapshot.
 *
 *   PEAK MEMORY CONSUMERS
 *   472.00K peak memory consumed over 5003 calls from
 *   xalloc
 *     at /src/demo/heap.c:4
 *     in /src/demo/heap
 *   200.00K consumed over 1 calls from:
 *       load_index
 *         at /src/demo/heap.c:6
 *   and 272.00K from 3 other places
 *
 *   peak heap memory consumption: 806.95K */
#include "formats/heaptrack/heaptrack-line.h"
#include "model/heap.h"

static const PaFormat heaptrack_format = {
  .name = "heaptrack",
  .tool = "heaptrack",
  .traits = PA_TRAIT_HEAP | PA_TRAIT_OWN_CLOCK | PA_TRAIT_DISTANT_ARCS,
  .metrics = (const char *const[]){ "allocations", "temporary", PA_METRIC_LEAKED, NULL },
};

enum { MOST_STRAY_LINES = 4, MOST_PROSE_LINES = 40, FEWEST_FOOTER_LINES = 3 };

static const char *const metric_names[PA_HEAPTRACK_N_SECTIONS] = {
  [PA_HEAPTRACK_ALLOCATIONS] = "allocations",
  [PA_HEAPTRACK_LEAKED] = PA_METRIC_LEAKED,
  [PA_HEAPTRACK_TEMPORARY] = "temporary",
};

/* An entry or a backtrace, with its frames from the innermost. */
typedef struct {
  PaHeaptrackFigure section;
  gboolean is_entry;
  double values[PA_HEAPTRACK_N_SECTIONS];
  PaPlace place;
  guint first_frame;
  guint n_frames;
} Record;

typedef struct {
  PaProfile *profile;
  GArray *records;
  GArray *frames;
  GString *name; /* the last line of text, which is a name if a position follows */
  PaPlace name_place;
  gboolean takes_frames;
  PaHeaptrackFigure section;
  gboolean has_section[PA_HEAPTRACK_N_SECTIONS];
  guint n_footer_lines;
  double totals[PA_HEAPTRACK_N_FIGURES];
  PaPlace total_places[PA_HEAPTRACK_N_FIGURES];
} Reader;

static gboolean
heaptrack_opens (PaSpan text)
{
  PaHeaptrackLine line;
  if (pa_is_digit (*text.start) && !pa_span_has_suffix (text, " from"))
    return FALSE;
  pa_heaptrack_line_parse (text, &line);
  return line.kind == PA_HEAPTRACK_COMMAND || line.kind == PA_HEAPTRACK_TITLE
         || line.kind == PA_HEAPTRACK_ENTRY || line.kind == PA_HEAPTRACK_FOOTER;
}

static void
read_record (Reader *reader, const PaHeaptrackLine *line, PaPlace place)
{
  Record record = {
    .section = line->figure,
    .is_entry = line->kind == PA_HEAPTRACK_ENTRY,
    .place = place,
    .first_frame = reader->frames->len,
  };
  memcpy (record.values, line->values, sizeof record.values);
  g_array_append_val (reader->records, record);
  reader->takes_frames = TRUE;
}

static void
locate_frame (PaProfile *profile, PaPathStep *frame, const PaHeaptrackLine *line)
{
  PaFunction *function = frame->function;
  if (line->kind == PA_HEAPTRACK_SOURCE)
    frame->position = pa_profile_parse_position (profile, line->text);
  else if (!function->object)
    function->object = pa_profile_intern (profile, line->text);
  if (!function->file)
    pa_function_set_position (function, frame->position);
}

static gboolean
read_position (Reader *reader, const PaHeaptrackLine *line)
{
  if (!reader->takes_frames)
    return FALSE;
  Record *record = &g_array_index (reader->records, Record, reader->records->len - 1);
  if (reader->name->len > 0) {
    PaPathStep frame = { pa_profile_ensure_function (reader->profile, pa_span (reader->name->str)),
                         NULL, reader->name_place };
    g_array_append_val (reader->frames, frame);
    record->n_frames++;
  }
  if (record->n_frames > 0)
    locate_frame (reader->profile,
                  &g_array_index (reader->frames, PaPathStep, reader->frames->len - 1), line);
  return record->n_frames > 0;
}

/* A report has each section once, and ends with its footer. */
static gboolean
begins_another_report (const Reader *reader, const PaHeaptrackLine *line)
{
  switch (line->kind) {
  case PA_HEAPTRACK_COMMAND:
    return reader->profile->n_rows > 0;
  case PA_HEAPTRACK_TITLE:
  case PA_HEAPTRACK_ENTRY:
    return reader->n_footer_lines > 0
           || (reader->has_section[line->figure]
               && (line->kind == PA_HEAPTRACK_TITLE || line->figure != reader->section));
  case PA_HEAPTRACK_FOOTER:
    return line->figure != PA_HEAPTRACK_OTHER && pa_is_known (reader->totals[line->figure]);
  default:
    return FALSE;
  }
}

/* FALSE for a line that says nothing yet. */
static gboolean
read_line (Reader *reader, const PaHeaptrackLine *line, PaPlace place)
{
  if (line->kind == PA_HEAPTRACK_TEXT) {
    if (reader->takes_frames && pa_is_digit (*line->text.start)
        && pa_span_find (line->text, " from")) {
      pa_profile_warn_unreadable (reader->profile, place);
      reader->takes_frames = FALSE;
    }
    g_string_truncate (reader->name, 0);
    pa_span_append (reader->name, line->text);
    reader->name_place = place;
    return FALSE;
  }
  if (line->kind == PA_HEAPTRACK_SOURCE || line->kind == PA_HEAPTRACK_OBJECT)
    return read_position (reader, line);

  reader->takes_frames = FALSE;
  if (line->kind == PA_HEAPTRACK_TITLE || line->kind == PA_HEAPTRACK_ENTRY) {
    reader->section = line->figure;
    reader->has_section[line->figure] = TRUE;
  }
  if (line->kind == PA_HEAPTRACK_ENTRY || line->kind == PA_HEAPTRACK_BACKTRACE) {
    read_record (reader, line, place);
  } else if (line->kind == PA_HEAPTRACK_COMMAND) {
    reader->profile->program = pa_profile_intern (reader->profile, line->text);
  } else if (line->kind == PA_HEAPTRACK_FOOTER) {
    reader->totals[line->figure] = line->values[line->figure];
    reader->total_places[line->figure] = place;
    reader->n_footer_lines++;
  }
  return TRUE;
}

/* After prose, only a further section or the footer carries the report on. */
static gboolean
starts_part (const Reader *reader, const PaHeaptrackLine *line)
{
  return line->kind == PA_HEAPTRACK_TITLE || line->kind == PA_HEAPTRACK_FOOTER
         || (line->kind == PA_HEAPTRACK_ENTRY && !reader->has_section[line->figure]);
}

static void
read_lines (Reader *reader, PaCursor *cursor, PaLine *line)
{
  guint n_stray = 0;
  do {
    PaSpan text = pa_span_strip (line->text);
    PaHeaptrackLine parsed;
    if (pa_span_is_empty (text))
      continue;
    pa_heaptrack_line_parse (text, &parsed);
    if (begins_another_report (reader, &parsed))
      return;
    gboolean follows_prose = n_stray > MOST_STRAY_LINES;
    if (follows_prose && reader->frames->len == 0)
      return;
    if ((!follows_prose || starts_part (reader, &parsed))
        && read_line (reader, &parsed, line->place)) {
      if (follows_prose)
        pa_profile_resume (reader->profile, line->place);
      g_string_truncate (reader->name, 0);
      reader->profile->last = line->place;
      reader->profile->n_rows++;
      n_stray = 0;
    } else {
      n_stray++;
    }
  } while (n_stray <= MOST_PROSE_LINES && pa_cursor_next (cursor, line));
}

/* Adds the frames of RECORD under PARENT, and gives the outermost. Each entry is a site of its own,
 * as in massif, while the backtraces under it share their common frames. */
static PaNode *
add_frames (Reader *reader, const Record *record, PaNode *parent, double amount)
{
  for (guint i = 0; i < record->n_frames; i++) {
    const PaPathStep *frame = &g_array_index (reader->frames, PaPathStep, record->first_frame + i);
    PaPlace place = i == 0 ? record->place : frame->place;
    parent = record->is_entry
                 ? pa_profile_add_node (reader->profile, parent, frame->function, place)
                 : pa_profile_ensure_node (reader->profile, parent, frame->function, place);
    /* The largest backtraces come first. */
    if (parent->inclusive == 0)
      parent->call_site = frame->position;
    parent->inclusive += amount;
  }
  return parent;
}

/* Adds to ROOT the sites of SECTION that it lacks, by FIGURE. */
static void
add_section (Reader *reader, PaNode *root, PaHeaptrackFigure section, PaHeaptrackFigure figure)
{
  g_autofree gboolean *is_present = g_new0 (gboolean, reader->profile->functions->len + 1);
  for (const PaNode *node = root->children; node; node = node->next)
    is_present[node->function->index] = TRUE;

  PaNode *site = NULL;
  for (guint i = 0; i < reader->records->len; i++) {
    const Record *record = &g_array_index (reader->records, Record, i);
    double amount = record->values[figure];
    if (record->is_entry)
      site = NULL;
    if (record->section != section || record->n_frames == 0 || !(amount > 0))
      continue;
    const PaPathStep *first = &g_array_index (reader->frames, PaPathStep, record->first_frame);
    if (site) {
      add_frames (reader, record, site, amount);
    } else if (record->is_entry && !is_present[first->function->index]) {
      site = add_frames (reader, record, root, amount);
      root->inclusive += amount;
    }
  }
}

/* Each section is cut to its top entries, so the others may know of further sites. */
static PaNode *
build_tree (Reader *reader, PaHeaptrackFigure figure)
{
  PaNode *root = pa_profile_add_node (reader->profile, NULL, NULL, reader->total_places[figure]);
  add_section (reader, root, figure, figure);
  for (PaHeaptrackFigure section = 0; section < PA_HEAPTRACK_N_SECTIONS; section++) {
    if (section != figure)
      add_section (reader, root, section, figure);
  }
  return root->children ? root : NULL;
}

static void
add_metric (Reader *reader, PaHeaptrackFigure figure)
{
  PaNode *tree = build_tree (reader, figure);
  if (!tree && !pa_is_known (reader->totals[figure]))
    return;
  PaMetric *metric = pa_profile_ensure_metric (reader->profile, metric_names[figure]);
  metric->total = reader->totals[figure];
  metric->place = reader->total_places[figure];
  metric->tree = tree;

  g_autoptr (GPtrArray) sites = g_ptr_array_new ();
  for (PaNode *site = tree ? tree->children : NULL; site; site = site->next)
    g_ptr_array_add (sites, site);
  for (guint i = sites->len; i-- > 0;) {
    const PaNode *site = g_ptr_array_index (sites, i);
    pa_metric_add (metric, site->function, site->inclusive, site->place);
  }
}

/* A function may allocate on several lines. The one to show holds most at the peak: it is printed
 * first, and so comes last here. */
static void
relocate_functions (PaNode *tree)
{
  for (const PaNode *site = tree ? tree->children : NULL; site; site = site->next)
    pa_function_set_position (site->function, site->call_site);
}

static void
add_peak (Reader *reader)
{
  PaProfile *profile = reader->profile;
  PaNode *tree = build_tree (reader, PA_HEAPTRACK_PEAK);
  double total = reader->totals[PA_HEAPTRACK_PEAK];
  PaPlace place = reader->total_places[PA_HEAPTRACK_PEAK];
  if (!pa_is_known (total)) {
    pa_profile_mark_cut_off (profile, profile->last);
    if (!tree)
      return;
    profile->flags |= PA_PROFILE_TOTAL_ESTIMATED;
    total = tree->inclusive;
    tree->place = place = profile->first;
  }
  PaSnapshot *snapshot = pa_profile_add_snapshot (profile, place);
  snapshot->total = snapshot->heap = total;
  snapshot->is_marked_peak = TRUE;
  snapshot->tree = tree;
  relocate_functions (tree);
  if (tree)
    tree->inclusive = MAX (tree->inclusive, total);
}

static void
finish (Reader *reader)
{
  PaProfile *profile = reader->profile;
  for (PaHeaptrackFigure figure = 0; figure < PA_HEAPTRACK_N_SECTIONS; figure++) {
    if (metric_names[figure])
      add_metric (reader, figure);
  }
  add_peak (reader);
  profile->times.real = reader->totals[PA_HEAPTRACK_RUNTIME];
  profile->times.real_place = reader->total_places[PA_HEAPTRACK_RUNTIME];
  pa_heap_sum (profile);
}

static void
heaptrack_read (PaCursor *cursor, GPtrArray *profiles)
{
  PaLine line;
  if (!pa_cursor_next (cursor, &line))
    return;
  g_autoptr (PaProfile) profile =
      pa_profile_new (cursor, line.place, &heaptrack_format, PA_UNIT_BYTES);
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (Record));
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (PaPathStep));
  g_autoptr (GString) name = g_string_new (NULL);
  Reader reader = { .profile = profile, .records = records, .frames = frames, .name = name };
  for (guint i = 0; i < PA_HEAPTRACK_N_FIGURES; i++) {
    reader.totals[i] = PA_UNKNOWN;
    reader.total_places[i] = PA_NOWHERE;
  }

  read_lines (&reader, cursor, &line);
  if (frames->len == 0 && reader.n_footer_lines < FEWEST_FOOTER_LINES)
    return;
  finish (&reader);
  g_ptr_array_add (profiles, g_steal_pointer (&profile));
}

const PaReader pa_heaptrack_reader = { &heaptrack_format, heaptrack_opens, heaptrack_read,
                                       pa_heaptrack_line_describe };
