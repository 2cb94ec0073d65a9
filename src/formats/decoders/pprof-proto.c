/* Decodes pprof's profile.proto. A sample has a value of each sample type, and its locations from
 * the innermost; a location has a line for each function that was inlined there, in that order. */
#include "formats/decoders/pprof-proto.h"

#include "formats/decoders/decoder.h"
#include "formats/decoders/protobuf.h"
#include "formats/decoders/stacks.h"
#include "formats/pprof/pprof.h"
#include "model/heap.h"

/* The numbers of the fields. */
enum { TYPES = 1, SAMPLES, MAPPINGS, LOCATIONS, FUNCTIONS, STRINGS, N_LISTS };
enum { DEFAULT_TYPE = 14 };
enum { ID = 1 };
enum { TYPE_NAME = 1, TYPE_UNIT };
enum { SAMPLE_LOCATIONS = 1, SAMPLE_VALUES };
enum { MAPPING_FILE = 5 };
enum { LOCATION_MAPPING = 2, LOCATION_LINES = 4 };
enum { LINE_FUNCTION = 1, LINE_NUMBER };
enum { FUNCTION_NAME = 2, FUNCTION_FILE = 4, FUNCTION_LINE };

enum { MOST_INLINED = 64, MOST_TYPES = 64 };

typedef struct {
  PaFunction *function;
  gint64 line;
} Frame;

/* A mapping or a function, with its PaFunction; or a location, with its frames. */
typedef struct {
  guint64 id; /* first, as the key of its table */
  PaFunction *function;
  guint first_frame;
  guint n_frames;
} Record;

typedef struct {
  PaSpan bytes;
  GArray *strings; /* of PaSpan */
  GArray *types;   /* of PaSpan, their messages */
  GHashTable *records[N_LISTS];
  GArray *frames;
  PaStacks *stacks;
} Decoding;

gboolean
pa_pprof_is_binary (PaSpan bytes)
{
  gboolean has_type = FALSE, has_strings = FALSE;
  for (PaField field; pa_protobuf_take_field (&bytes, &field);) {
    if (field.number == STRINGS && !has_strings && !pa_span_is_empty (field.bytes))
      return FALSE;
    has_strings |= field.number == STRINGS;
    has_type |= field.number == TYPES;
  }
  return pa_span_is_empty (bytes) && has_type && has_strings;
}

static gboolean
take_message (PaSpan *rest, guint number, PaSpan *message)
{
  for (PaField field; pa_protobuf_take_field (rest, &field);) {
    *message = field.bytes;
    if (field.number == number)
      return TRUE;
  }
  return FALSE;
}

static GArray *
list_messages (PaSpan rest, guint number, guint most)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  for (PaSpan message; list->len < most && take_message (&rest, number, &message);)
    g_array_append_val (list, message);
  return list;
}

static PaSpan
get_string (const Decoding *decoding, PaSpan message, guint number)
{
  guint64 index = pa_protobuf_get (message, number);
  return index < decoding->strings->len ? g_array_index (decoding->strings, PaSpan, index)
                                        : pa_span ("");
}

static PaSpan
get_of_type (const Decoding *decoding, guint type, guint number)
{
  return get_string (decoding, g_array_index (decoding->types, PaSpan, type), number);
}

/* The number of types where there is none of this name. */
static guint
find_type (const Decoding *decoding, PaSpan name)
{
  guint type = 0;
  for (; type < decoding->types->len; type++) {
    PaSpan own = get_of_type (decoding, type, TYPE_NAME);
    if (pa_span_equal (&own, &name))
      break;
  }
  return type;
}

static double
get_value (const GArray *values, guint type)
{
  return type < values->len ? (double)(gint64)g_array_index (values, guint64, type) : 0;
}

static double
sum_type (const Decoding *decoding, guint type)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  double sum = 0;
  for (PaSpan rest = decoding->bytes, sample; take_message (&rest, SAMPLES, &sample);) {
    pa_protobuf_get_list (sample, SAMPLE_VALUES, values);
    sum += get_value (values, type);
  }
  return sum;
}

/* The one that pprof shows, unless that is a heap with nothing in use. */
static guint
choose_type (const Decoding *decoding)
{
  guint n_types = decoding->types->len;
  guint type =
      MIN (find_type (decoding, get_string (decoding, decoding->bytes, DEFAULT_TYPE)), n_types - 1);
  guint allocated = find_type (decoding, pa_span ("alloc_space"));
  return allocated < n_types && sum_type (decoding, type) == 0 ? allocated : type;
}

static Record *
add_record (const Decoding *decoding, guint list, PaSpan message)
{
  Record *record = g_new0 (Record, 1);
  record->id = pa_protobuf_get (message, ID);
  g_hash_table_add (decoding->records[list], record);
  return record;
}

static const Record *
find_record (const Decoding *decoding, guint list, guint64 id)
{
  return g_hash_table_lookup (decoding->records[list], &id);
}

/* Code without a name goes by its file, in brackets. The first mapping is the program's. */
static void
read_mapping (const Decoding *decoding, PaSpan message)
{
  PaProfile *profile = decoding->stacks->profile;
  g_autoptr (GString) path = g_string_new (NULL);
  pa_append_printable (path, get_string (decoding, message, MAPPING_FILE));
  g_autofree char *base = g_path_get_basename (path->len > 0 ? path->str : "unknown");
  g_autofree char *name = g_strdup_printf ("[%s]", base);
  if (!profile->program)
    profile->program = pa_profile_intern (profile, pa_span (path->len > 0 ? base : ""));
  add_record (decoding, MAPPINGS, message)->function =
      pa_stacks_ensure_function (decoding->stacks, pa_span (name), pa_span (""), 0);
}

static void
read_function (const Decoding *decoding, PaSpan message)
{
  PaSpan name = get_string (decoding, message, FUNCTION_NAME);
  add_record (decoding, FUNCTIONS, message)->function = pa_stacks_ensure_function (
      decoding->stacks, pa_span_is_empty (name) ? pa_span ("[unknown]") : name,
      get_string (decoding, message, FUNCTION_FILE),
      (gint64)pa_protobuf_get (message, FUNCTION_LINE));
}

static void
add_frame (const Decoding *decoding, Record *location, const Record *named, gint64 line)
{
  Frame frame = { named ? named->function
                        : pa_stacks_ensure_function (decoding->stacks, pa_span ("[unknown]"),
                                                     pa_span (""), 0),
                  line };
  if (location->n_frames++ > 0)
    g_array_index (decoding->frames, Frame, decoding->frames->len - 1).function->flags |=
        PA_FUNCTION_INLINED;
  g_array_append_val (decoding->frames, frame);
}

static void
read_location (const Decoding *decoding, PaSpan message)
{
  Record *location = add_record (decoding, LOCATIONS, message);
  location->first_frame = decoding->frames->len;
  for (PaSpan rest = message, line;
       location->n_frames < MOST_INLINED && take_message (&rest, LOCATION_LINES, &line);)
    add_frame (decoding, location,
               find_record (decoding, FUNCTIONS, pa_protobuf_get (line, LINE_FUNCTION)),
               (gint64)pa_protobuf_get (line, LINE_NUMBER));
  if (location->n_frames == 0)
    add_frame (decoding, location,
               find_record (decoding, MAPPINGS, pa_protobuf_get (message, LOCATION_MAPPING)), 0);
}

static void
read_list (const Decoding *decoding, guint list, void (*read) (const Decoding *, PaSpan))
{
  for (PaSpan rest = decoding->bytes, message; take_message (&rest, list, &message);)
    read (decoding, message);
}

/* Gives the innermost node, or NULL for a location that the profile lacks. */
static const PaNode *
add_stack (const Decoding *decoding, const GArray *ids, double cost)
{
  PaNode *node = decoding->stacks->profile->root;
  gint64 line = 0;
  for (guint i = ids->len; i-- > 0;) {
    const Record *location = find_record (decoding, LOCATIONS, g_array_index (ids, guint64, i));
    if (!location)
      return NULL;
    for (guint k = location->n_frames; k-- > 0;) {
      const Frame *frame = &g_array_index (decoding->frames, Frame, location->first_frame + k);
      node = pa_stacks_call (decoding->stacks, node, frame->function, line, cost);
      line = frame->line;
    }
  }
  pa_stacks_charge (decoding->stacks, node, line, cost);
  return node;
}

/* Go's heap profile has both, whichever of them is its cost. One alone says nothing of the other.
 */
static void
add_heap_metrics (const Decoding *decoding, const PaFunction *function, const GArray *values)
{
  static const char *const names[] = { PA_METRIC_ALLOCATED, PA_METRIC_HELD };
  const guint types[] = { find_type (decoding, pa_span ("alloc_space")),
                          find_type (decoding, pa_span ("inuse_space")) };
  if (MAX (types[0], types[1]) == decoding->types->len)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    pa_metric_add (pa_profile_ensure_metric (decoding->stacks->profile, names[i]), function,
                   fmax (get_value (values, types[i]), 0), PA_NOWHERE);
}

/* A value below zero is of a difference between two profiles, which is not read. */
static gboolean
read_samples (const Decoding *decoding, guint type, double scale)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (PaSpan rest = decoding->bytes, sample; take_message (&rest, SAMPLES, &sample);) {
    pa_protobuf_get_list (sample, SAMPLE_LOCATIONS, ids);
    pa_protobuf_get_list (sample, SAMPLE_VALUES, values);
    double cost = get_value (values, type) * scale;
    const PaNode *node = cost >= 0 ? add_stack (decoding, ids, cost) : NULL;
    if (!node)
      return FALSE;
    if (node->function && decoding->stacks->profile->unit == PA_UNIT_BYTES)
      add_heap_metrics (decoding, node->function, values);
  }
  return TRUE;
}

/* Says what the profile measures, and gives what one of TYPE's units is worth. */
static double
describe_type (const Decoding *decoding, guint type)
{
  PaProfile *profile = decoding->stacks->profile;
  guint counts = find_type (decoding, pa_span ("samples"));
  profile->event = pa_profile_intern (profile, get_of_type (decoding, type, TYPE_NAME));
  if (counts < decoding->types->len)
    profile->samples = sum_type (decoding, counts);
  PaStackUnit unit = pa_stacks_find_unit (get_of_type (decoding, type, TYPE_UNIT), PA_UNIT_EVENTS);
  profile->unit = unit.unit;
  return unit.scale;
}

GBytes *
pa_pprof_print_binary (PaSpan bytes, const char *name, GError **error)
{
  g_autoptr (PaStacks) stacks = pa_stacks_new (&pa_pprof_format, PA_UNIT_EVENTS);
  g_autoptr (GArray) strings = list_messages (bytes, STRINGS, PA_STACKS_MOST_NODES);
  g_autoptr (GArray) types = list_messages (bytes, TYPES, MOST_TYPES);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  g_autoptr (GString) out = g_string_new (NULL);
  Decoding decoding = { bytes, strings, types, { NULL }, frames, stacks };
  for (guint list = MAPPINGS; list <= FUNCTIONS; list++)
    decoding.records[list] = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  read_list (&decoding, MAPPINGS, read_mapping);
  read_list (&decoding, FUNCTIONS, read_function);
  read_list (&decoding, LOCATIONS, read_location);

  guint type = choose_type (&decoding);
  gboolean ok = read_samples (&decoding, type, describe_type (&decoding, type))
                    ? pa_stacks_print (stacks, name, out, error)
                    : pa_decoder_fail_field (name, pa_pprof_format.name, "sample", error);
  for (guint list = MAPPINGS; list <= FUNCTIONS; list++)
    g_hash_table_unref (decoding.records[list]);
  return ok ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
