/* Reads the file that massif writes. A tree row gives the number of its children, so the
 * indentation is not needed.
 *
 *   desc: --time-unit=B
 *   cmd: ./demo
 *   time_unit: B
 *   #-----------
 *   snapshot=7
 *   #-----------
 *   time=782320
 *   mem_heap_B=734246
 *   mem_heap_extra_B=48074
 *   mem_stacks_B=0
 *   heap_tree=peak
 *   n1: 734246 (heap allocation functions) malloc/new/new[], --alloc-fns, etc.
 *    n0: 734246 0x1091A0: main (demo.c:4) */
#include "formats/massif/massif.h"
#include "formats/remark.h"

enum { MOST_STRAY_LINES = 3, MOST_PROSE_LINES = 40 };

typedef enum {
  KEY_DESCRIPTION,
  KEY_COMMAND,
  KEY_TIME_UNIT,
  KEY_SNAPSHOT,
  KEY_TIME,
  KEY_HEAP,
  KEY_EXTRA,
  KEY_STACKS,
  KEY_TREE,
  N_KEYS,
} Key;

static const struct {
  const char *prefix;
  PaCellKind cell;
  gboolean is_number;
} keys[N_KEYS] = {
  [KEY_DESCRIPTION] = { "desc:", PA_CELL_OTHER, FALSE },
  [KEY_COMMAND] = { "cmd:", PA_CELL_COMMAND, FALSE },
  [KEY_TIME_UNIT] = { "time_unit:", PA_CELL_EVENT, FALSE },
  [KEY_SNAPSHOT] = { "snapshot=", PA_CELL_INDEX, TRUE },
  [KEY_TIME] = { "time=", PA_CELL_TIME, TRUE },
  [KEY_HEAP] = { "mem_heap_B=", PA_CELL_HEAP, TRUE },
  [KEY_EXTRA] = { "mem_heap_extra_B=", PA_CELL_HEAP_EXTRA, TRUE },
  [KEY_STACKS] = { "mem_stacks_B=", PA_CELL_STACKS, TRUE },
  [KEY_TREE] = { "heap_tree=", PA_CELL_OTHER, FALSE },
};

typedef struct {
  Key key;
  PaSpan text;
  double number; /* unknown for words, and where it cannot be read */
} Field;

typedef struct {
  PaSpan count_text;
  PaSpan bytes_text;
  PaSpan label;
  double n_children;
  double bytes;
} TreeRow;

/* A node whose children have not all come yet. */
typedef struct {
  PaNode *node;
  double n_missing;
  double room; /* the bytes that are left for them */
} Parent;

typedef struct {
  PaMassif massif;
  Key last_key;
  double number; /* of the snapshot that is to come */
  double time;
  PaSnapshot *snapshot; /* the one being read */
  gboolean expects_tree;
  gboolean has_peak;
  GArray *parents;
  gboolean follows_remark;
} Reader;

static gboolean
parse_field (PaSpan line, Field *field)
{
  for (Key key = 0; key < N_KEYS; key++) {
    if (*line.start != *keys[key].prefix || !pa_span_take_prefix (&line, keys[key].prefix))
      continue;
    *field = (Field){ key, pa_span_strip (line), PA_UNKNOWN };
    /* A remark may follow a value of one word. */
    if (key >= KEY_SNAPSHOT)
      field->text = pa_span_take_token (&line);
    /* heaptrack_print -M writes the time in seconds. */
    if (keys[key].is_number)
      pa_span_to_number (field->text, key == KEY_TIME ? PA_NUMBER_POINT : PA_NUMBER_INTEGER,
                         &field->number);
    return TRUE;
  }
  return FALSE;
}

static gboolean
starts_like_tree_row (PaSpan line)
{
  return pa_span_length (line) > 2 && line.start[0] == 'n' && pa_is_digit (line.start[1]);
}

/* Nearly every line has two such numbers, so they get a scanner without options. */
static inline gboolean
take_digits (PaSpan *text, PaSpan *digits, double *value)
{
  enum { MOST_DIGITS = 19 };
  guint64 sum = 0;
  const char *p = text->start;
  for (guint digit; p < text->end && (digit = (guchar)*p - (guint)'0') <= 9; p++)
    sum = sum * 10 + digit;
  *digits = (PaSpan){ text->start, p };
  *value = (double)sum;
  text->start = p;
  return !pa_span_is_empty (*digits) && pa_span_length (*digits) <= MOST_DIGITS;
}

static gboolean
parse_tree_row (PaSpan line, TreeRow *row)
{
  if (!pa_span_take_prefix (&line, "n") || !take_digits (&line, &row->count_text, &row->n_children)
      || !pa_span_take_prefix (&line, ":"))
    return FALSE;
  line = pa_span_strip (line);
  if (!take_digits (&line, &row->bytes_text, &row->bytes))
    return FALSE;
  row->label = pa_span_strip (line);
  return pa_span_is_empty (line) || pa_is_blank (*line.start);
}

static gboolean
raw_opens (PaSpan line)
{
  Field field;
  TreeRow row;
  if (parse_tree_row (line, &row))
    return pa_massif_classify_label (row.label) == PA_MASSIF_ROOT;
  return parse_field (line, &field)
         && (field.key < KEY_SNAPSHOT || field.key == KEY_TREE
             || (field.key <= KEY_HEAP && pa_is_known (field.number)));
}

static void
end_tree (Reader *reader)
{
  PaProfile *profile = reader->massif.profile;
  if (reader->parents->len > 0 || reader->expects_tree)
    pa_profile_mark_cut_off (profile, profile->last);
  g_array_set_size (reader->parents, 0);
  reader->expects_tree = FALSE;
}

static void
begin_snapshot (Reader *reader, double heap, PaPlace place)
{
  end_tree (reader);
  reader->snapshot = pa_massif_add_snapshot (&reader->massif, reader->number, place);
  reader->snapshot->time = reader->time;
  reader->snapshot->heap = reader->snapshot->total = heap;
  reader->number = reader->time = PA_UNKNOWN;
}

static void
read_snapshot_field (Reader *reader, const Field *field, PaPlace place)
{
  PaSnapshot *snapshot = reader->snapshot;
  if (field->key == KEY_EXTRA) {
    snapshot->extra = field->number;
    snapshot->extra_place = place;
  } else if (field->key == KEY_STACKS) {
    snapshot->stacks = field->number;
    snapshot->stacks_place = place;
  } else {
    snapshot->is_marked_peak = pa_span_is (field->text, "peak");
    reader->has_peak |= snapshot->is_marked_peak;
    reader->expects_tree = !pa_span_is (field->text, "empty");
  }
  snapshot->total = snapshot->heap + pa_or_zero (snapshot->extra) + pa_or_zero (snapshot->stacks);
  /* The largest part stands for the whole, which has no line. */
  if (snapshot->stacks > snapshot->heap)
    snapshot->place = snapshot->stacks_place;
}

static gboolean
begins_another_report (const Reader *reader, const Field *field)
{
  const PaSnapshot *last = pa_heap_get_last (reader->massif.profile);
  if (field->key < KEY_SNAPSHOT)
    return reader->last_key != N_KEYS && field->key <= reader->last_key;
  /* After a remark, a second excerpt with a peak of its own is likelier than more of this run. */
  gboolean skips =
      reader->follows_remark && last && last->is_marked_peak && field->number > last->number + 1;
  return field->key == KEY_SNAPSHOT && last && (field->number <= last->number || skips);
}

static void
read_field (Reader *reader, const Field *field, PaPlace place)
{
  PaProfile *profile = reader->massif.profile;
  reader->last_key = field->key;
  if (field->key == KEY_SNAPSHOT) {
    end_tree (reader);
    reader->snapshot = NULL;
  }
  if (keys[field->key].is_number && !pa_is_known (field->number))
    pa_profile_warn_unreadable (profile, place);
  else if (field->key == KEY_DESCRIPTION)
    pa_massif_set_options (&reader->massif, field->text);
  else if (field->key == KEY_COMMAND)
    profile->program = pa_profile_intern (profile, field->text);
  else if (field->key == KEY_TIME_UNIT)
    pa_massif_set_time_unit (&reader->massif, field->text);
  else if (field->key == KEY_SNAPSHOT)
    reader->number = field->number;
  else if (field->key == KEY_TIME)
    reader->time = field->number;
  else if (field->key == KEY_HEAP)
    begin_snapshot (reader, field->number, place);
  else if (reader->snapshot)
    read_snapshot_field (reader, field, place);
}

static void
expect_children (Reader *reader, PaNode *node, double n_children)
{
  GArray *parents = reader->parents;
  Parent parent = { node, n_children, node->inclusive };
  Parent *top = parents->len > 0 ? &g_array_index (parents, Parent, parents->len - 1) : NULL;
  if (top && (top->room -= node->inclusive) < 0)
    reader->massif.trees_add_up = FALSE;
  /* A last child takes its parent's place, so a long chain needs no room. */
  gboolean is_last = top && --top->n_missing == 0;
  if (is_last && n_children > 0)
    *top = parent;
  else if (is_last)
    g_array_set_size (parents, parents->len - 1);
  else if (n_children > 0)
    g_array_append_val (parents, parent);
}

static void
read_root (Reader *reader, const TreeRow *row, PaPlace place)
{
  if (!reader->snapshot)
    begin_snapshot (reader, row->bytes, place);
  reader->expects_tree = FALSE;
  expect_children (
      reader, pa_massif_add_root (&reader->massif, reader->snapshot, row->label, row->bytes, place),
      row->n_children);
}

static void
read_branch (Reader *reader, const TreeRow *row, PaMassifLabelKind kind, PaPlace place)
{
  PaProfile *profile = reader->massif.profile;
  PaNode *parent = g_array_index (reader->parents, Parent, reader->parents->len - 1).node;
  PaMassifFrame frame = { 0 };
  if (kind == PA_MASSIF_FRAME)
    frame = pa_massif_read_frame (&reader->massif, row->label);
  PaNode *node = pa_massif_add_node (profile, parent, frame, row->bytes, place);
  if (kind == PA_MASSIF_UNKNOWN)
    pa_profile_warn_unreadable (profile, place);
  expect_children (reader, node, row->n_children);
}

typedef enum { LINE_TAKEN, LINE_STRAY, LINE_FOREIGN } Verdict;

static Verdict
read_tree_row (Reader *reader, const TreeRow *row, PaPlace place)
{
  PaProfile *profile = reader->massif.profile;
  PaMassifLabelKind kind = pa_massif_classify_label (row->label);
  if (kind == PA_MASSIF_ROOT && reader->snapshot && reader->snapshot->tree)
    return LINE_FOREIGN;
  if (kind == PA_MASSIF_ROOT)
    read_root (reader, row, place);
  else if (reader->parents->len > 0)
    read_branch (reader, row, kind, place);
  else if (!(profile->flags & PA_PROFILE_CUT_OFF))
    pa_profile_warn_unreadable (profile, place);
  return LINE_TAKEN;
}

static Verdict
read_line (Reader *reader, PaSpan text, PaPlace place)
{
  PaProfile *profile = reader->massif.profile;
  TreeRow row;
  Field field;
  if (parse_tree_row (text, &row))
    return read_tree_row (reader, &row, place);
  if (parse_field (text, &field)) {
    if (begins_another_report (reader, &field))
      return LINE_FOREIGN;
    read_field (reader, &field, place);
    return LINE_TAKEN;
  }
  /* After a lost row the counts of children no longer say where a row belongs. */
  if (starts_like_tree_row (text) && reader->parents->len > 0) {
    pa_profile_warn_unreadable (profile, place);
    end_tree (reader);
    return LINE_TAKEN;
  }
  if (pa_is_ellipsis (text) && reader->parents->len > 0)
    end_tree (reader);
  reader->follows_remark |= !pa_is_ellipsis (text);
  return LINE_STRAY;
}

static gboolean
is_rule (PaSpan text)
{
  return pa_span_has_prefix (text, "#-");
}

/* An author who shows the top of a file comes to its peak after some prose. */
static gboolean
awaits_peak (const Reader *reader)
{
  return !reader->has_peak && reader->massif.profile->time_unit != NULL;
}

/* After prose, only the start of a snapshot carries the report on. */
static Verdict
read_after_prose (Reader *reader, PaSpan text, PaPlace place)
{
  Field field;
  if (!parse_field (text, &field) || field.key > KEY_SNAPSHOT)
    return LINE_STRAY;
  return read_line (reader, text, place);
}

static void
read_lines (Reader *reader, PaCursor *cursor, PaLine *line)
{
  PaProfile *profile = reader->massif.profile;
  guint n_stray = 0;
  do {
    PaSpan text = pa_span_strip_columns (line->text);
    if (pa_span_is_empty (text) || is_rule (text))
      continue;
    Verdict verdict = n_stray > MOST_STRAY_LINES ? read_after_prose (reader, text, line->place)
                                                 : read_line (reader, text, line->place);
    if (verdict == LINE_TAKEN) {
      if (n_stray > MOST_STRAY_LINES)
        pa_profile_resume (profile, line->place);
      profile->last = line->place;
      profile->n_rows++;
      n_stray = 0;
      reader->follows_remark = FALSE;
    } else if (verdict == LINE_FOREIGN || ++n_stray > MOST_PROSE_LINES
               || (n_stray == MOST_STRAY_LINES + 1 && !awaits_peak (reader))) {
      return;
    }
  } while (pa_cursor_next (cursor, line));
}

static void
raw_read (PaCursor *cursor, GPtrArray *profiles)
{
  enum { FEWEST_ROWS = 3 };
  PaLine line;
  if (!pa_cursor_next (cursor, &line))
    return;
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (Parent));
  Reader reader = {
    .last_key = N_KEYS, .number = PA_UNKNOWN, .time = PA_UNKNOWN, .parents = parents
  };
  pa_massif_init (&reader.massif, cursor, line.place);
  reader.massif.trees_add_up = TRUE;
  PaProfile *profile = reader.massif.profile;

  read_lines (&reader, cursor, &line);
  end_tree (&reader);
  if (reader.last_key != KEY_TREE)
    pa_profile_mark_cut_off (profile, profile->last);
  if (profile->snapshots->len > 0 && profile->n_rows >= FEWEST_ROWS)
    pa_massif_finish (&reader.massif, profiles);
  pa_massif_clear (&reader.massif);
}

static void
raw_describe (const PaProfile *profile, const PaLine *line, G_GNUC_UNUSED PaCursor *around,
              PaRow *row)
{
  PaSpan text = pa_span_strip (line->text);
  TreeRow tree_row;
  Field field;
  if (pa_span_is_empty (text))
    return;
  if (is_rule (text)) {
    row->kind = PA_ROW_SEPARATOR;
  } else if (parse_tree_row (text, &tree_row)) {
    pa_row_add_cell (row, PA_CELL_OTHER, tree_row.count_text, tree_row.n_children);
    pa_row_add_cell (row, PA_CELL_INCLUSIVE, tree_row.bytes_text, tree_row.bytes);
    pa_massif_describe_label (profile, tree_row.label, line->place, row);
  } else if (parse_field (text, &field)) {
    row->kind = field.key < KEY_SNAPSHOT ? PA_ROW_TITLE : PA_ROW_SNAPSHOT;
    pa_row_add_cell (row, keys[field.key].cell, field.text, field.number);
  }
}

const PaReader pa_massif_raw_reader = { &pa_massif_format, raw_opens, raw_read, raw_describe };
