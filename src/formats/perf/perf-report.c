/* Reads perf report and perf top. Each table is a report, but for those of a hybrid processor:
 *
 *   # Samples: 7  of event 'cpu_atom/cycles/P'
 *   ...
 *   # Samples: 8K of event 'cpu_core/cycles/P'
 */
#include "base/i18n.h"
#include "formats/perf/perf-describe.h"
#include "formats/perf/perf-event.h"
#include "formats/perf/perf-hybrid.h"
#include "formats/perf/perf-table.h"
#include "formats/perf/perf.h"

static const PaFormat perf_report_format = {
  .name = "perf-report",
  .tool = "perf",
  .traits = PA_TRAIT_UNWOUND | PA_TRAIT_ROOTED | PA_TRAIT_CHAINS | PA_TRAIT_ADDRESS_ROWS,
  .columns =
      (const char *const[PA_N_CELL_KINDS]){
          [PA_CELL_INCLUSIVE_SHARE] = "Children",
          [PA_CELL_SELF_SHARE] = "Self",
          [PA_CELL_COMMAND] = "Command",
          [PA_CELL_OBJECT] = "Shared Object",
      },
  .other_cell = N_ ("A share of the branch above, not of the total."),
  .how_to_find_callers = N_ ("To see who causes it, record with perf record --call-graph dwarf."),
  .how_to_show_callers =
      N_ ("Record with call stacks, for instance with perf record --call-graph dwarf."),
};

/* The tables of one event, added up so far. */
typedef struct {
  guint index; /* in the profiles */
  char *kind;  /* of the first one's core */
} Sum;

static void
sum_free (Sum *sum)
{
  g_free (sum->kind);
  g_free (sum);
}

static gboolean
is_hybrid (const PaPerfPreamble *preamble)
{
  return preamble->events && !g_strv_contains ((const char *const *)preamble->events, "")
         && !pa_span_is_empty (pa_perf_get_core_kind (pa_span (preamble->events[0])));
}

static char *
dup_common_event (const char *event)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  return pa_span_dup (pa_perf_get_common_event (pa_span (event), buffer));
}

/* Another run has its own count of lost samples, or repeats a kind of core. */
static gboolean
is_same_run (GHashTable *sums, const PaPerfPreamble *preamble)
{
  if (!is_hybrid (preamble) || preamble->lost_place != PA_NOWHERE
      || preamble->samples_place == PA_NOWHERE)
    return FALSE;
  g_autofree char *event = dup_common_event (preamble->events[0]);
  const Sum *sum = g_hash_table_lookup (sums, event);
  return !sum || !pa_span_is (pa_perf_get_core_kind (pa_span (preamble->events[0])), sum->kind);
}

/* Takes PART. */
static void
add_part (const PaCursor *cursor, GHashTable *sums, PaProfile *part, GPtrArray *profiles)
{
  g_autofree char *event = dup_common_event (part->event);
  Sum *sum = g_hash_table_lookup (sums, event);
  PaProfile *whole = sum ? pa_perf_join_tables (cursor, profiles->pdata[sum->index], part) : NULL;
  if (whole) {
    pa_profile_free (profiles->pdata[sum->index]);
    pa_profile_free (part);
    profiles->pdata[sum->index] = whole;
    return;
  }
  sum = g_new (Sum, 1);
  *sum = (Sum){ profiles->len, pa_span_dup (pa_perf_get_core_kind (pa_span (part->event))) };
  g_hash_table_insert (sums, g_steal_pointer (&event), sum);
  g_ptr_array_add (profiles, part);
}

static PaPerfPreamble *
read_next_preamble (PaCursor *cursor, PaPlace last)
{
  PaLine line;
  pa_cursor_seek (cursor, last);
  return pa_cursor_next (cursor, &line) ? pa_perf_preamble_read (cursor) : NULL;
}

/* Gives whether it came to the end of perf's output. */
static gboolean
read_hybrid_tables (PaCursor *cursor, const PaPerfPreamble *preamble, GPtrArray *profiles)
{
  g_autoptr (GHashTable) sums =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)sum_free);
  g_autoptr (PaPerfPreamble) next = NULL;
  gboolean is_last = FALSE;
  do {
    g_autoptr (GPtrArray) parts =
        pa_perf_read_table (cursor, &perf_report_format, preamble, &is_last);
    if (!parts)
      break;
    PaPlace last = ((const PaProfile *)parts->pdata[0])->last;
    while (parts->len > 0)
      add_part (cursor, sums, g_ptr_array_steal_index (parts, 0), profiles);
    g_clear_pointer (&next, pa_perf_preamble_free);
    preamble = next = is_last ? NULL : read_next_preamble (cursor, last);
  } while (next && is_same_run (sums, next));
  return is_last;
}

/* A whole report with one kind of core is a run that stayed there, and compares with any other. */
static void
drop_core_kinds (const GPtrArray *profiles)
{
  for (guint i = 0; i < profiles->len; i++) {
    PaProfile *profile = g_ptr_array_index (profiles, i);
    g_autofree char *event = dup_common_event (profile->event);
    pa_perf_set_event (profile, pa_span (event));
  }
}

static void
report_read (PaCursor *cursor, GPtrArray *profiles)
{
  g_autoptr (PaPerfPreamble) preamble = pa_perf_preamble_read (cursor);
  gboolean is_last;
  if (!preamble)
    return;
  if (!is_hybrid (preamble)) {
    GPtrArray *found = pa_perf_read_table (cursor, &perf_report_format, preamble, &is_last);
    if (found)
      g_ptr_array_extend_and_steal (profiles, found);
  } else if (read_hybrid_tables (cursor, preamble, profiles)
             && preamble->lost_place != PA_NOWHERE) {
    drop_core_kinds (profiles);
  }
}

/* perf prints only a few comments for a run without a sample; a longer text has lost its table. */
PaProfile *
pa_perf_read_empty_report (const PaInput *input)
{
  const gsize most_bytes = 256;
  if (pa_span_length (pa_input_get_text (input)) > most_bytes)
    return NULL;
  g_autoptr (PaCursor) cursor = pa_cursor_new (input, (PaView){ 0 }, 0);
  PaLine line;
  do {
    if (!pa_cursor_next (cursor, &line))
      return NULL;
  } while (!pa_span_has_prefix (line.text, "# To display the perf.data"));

  PaProfile *profile = pa_profile_new (cursor, line.place, &perf_report_format, PA_UNIT_PERCENT);
  profile->reader = &pa_perf_report_reader;
  profile->total = profile->absolute = profile->samples = 0;
  profile->absolute_unit = PA_UNIT_SECONDS;
  return profile;
}

const PaReader pa_perf_report_reader = { &perf_report_format, pa_perf_opens_table, report_read,
                                         pa_perf_report_describe };
