/* Decodes speedscope's JSON, which py-spy and many others write. Each of its profiles is a thread,
 * with either samples or the events of entering and leaving functions.
 *
 *   {"shared": {"frames": [{"name": "scan", "file": "a.py", "line": 8}]},
 *    "profiles": [{"type": "sampled", "unit": "seconds", "samples": [[0]], "weights": [0.01]},
 *                 {"type": "evented", "events": [{"type": "O", "frame": 0, "at": 0}]}]} */
#include "formats/decoders/decoder.h"
#include "formats/decoders/stacks.h"
#include "formats/listing.h"
#include "formats/printed.h"

typedef struct {
  PaFunction *function;
  gint64 line; /* that was running, or 0 */
} Frame;

typedef struct {
  PaStacks *stacks;
  GArray *frames;
  PaNode *top;  /* of the thread that is being read, */
  double scale; /* and what one of its units is worth */
} Decoding;

static const json_t *
get_frames (const json_t *document)
{
  return json_object_get (json_object_get (document, "shared"), "frames");
}

static gboolean
accepts (const json_t *document)
{
  return json_is_array (get_frames (document))
         && json_is_array (json_object_get (document, "profiles"));
}

static PaStackUnit
find_unit (const json_t *thread)
{
  return pa_stacks_find_unit (pa_json_get_text (thread, "unit"), PA_UNIT_SAMPLES);
}

static gboolean
is_from_py_spy (const json_t *document)
{
  return pa_span_has_prefix (pa_json_get_text (document, "exporter"), "py-spy");
}

/* py-spy gives the line that was running. With --function, which puts every module at its first
 * line, it gives that of the definition, as other tools do. */
static gboolean
has_running_lines (const json_t *document)
{
  const json_t *frames = get_frames (document);
  gboolean has_module = FALSE;
  if (!is_from_py_spy (document))
    return FALSE;
  for (gsize i = 0; i < json_array_size (frames); i++) {
    const json_t *frame = json_array_get (frames, i);
    if (!pa_span_is (pa_json_get_text (frame, "name"), "<module>"))
      continue;
    if (pa_json_get_integer (frame, "line") > 1)
      return TRUE;
    has_module = TRUE;
  }
  return !has_module;
}

static void
read_frames (const Decoding *decoding, const json_t *document)
{
  const json_t *frames = get_frames (document);
  gboolean is_running = has_running_lines (document);
  for (gsize i = 0; i < json_array_size (frames); i++) {
    const json_t *json = json_array_get (frames, i);
    gint64 line = pa_json_get_integer (json, "line");
    Frame frame = { pa_stacks_ensure_function (decoding->stacks, pa_json_get_text (json, "name"),
                                               pa_json_get_text (json, "file"),
                                               is_running ? 0 : line),
                    is_running ? line : 0 };
    g_array_append_val (decoding->frames, frame);
  }
}

static const Frame *
find_frame (const Decoding *decoding, const json_t *index)
{
  gint64 i = pa_json_to_integer (index);
  return i >= 0 && i < decoding->frames->len ? &g_array_index (decoding->frames, Frame, i) : NULL;
}

static gboolean
add_sample (const Decoding *decoding, const json_t *stack, double cost)
{
  PaNode *node = decoding->top;
  gint64 line = 0;
  for (gsize i = 0; i < json_array_size (stack); i++) {
    const Frame *frame = find_frame (decoding, json_array_get (stack, i));
    if (!frame)
      return FALSE;
    node = pa_stacks_call (decoding->stacks, node, frame->function, line, cost);
    line = frame->line;
  }
  pa_stacks_charge (decoding->stacks, node, line, cost);
  return TRUE;
}

/* A sample without a stack is of no function, and does not count. */
static double
get_weight (const json_t *thread, gsize index)
{
  const json_t *stack = json_array_get (json_object_get (thread, "samples"), index);
  const json_t *weight = json_array_get (json_object_get (thread, "weights"), index);
  return json_array_size (stack) > 0 ? fmax (json_number_value (weight), 0) : 0;
}

/* Some tools join equal samples, and add their weights up. */
static double
count_samples (const json_t *thread, gsize n_stacks)
{
  double least = INFINITY, sum = 0, count = 0;
  for (gsize i = 0; i < n_stacks; i++) {
    double weight = get_weight (thread, i);
    least = weight > 0 ? fmin (least, weight) : least;
    sum += weight;
    count += weight > 0;
  }
  if (find_unit (thread).unit == PA_UNIT_SAMPLES)
    return sum;
  for (gsize i = 0; i < n_stacks; i++) {
    if (!pa_is_multiple (get_weight (thread, i), least))
      return count;
  }
  return round (sum / least);
}

static gboolean
add_samples (const Decoding *decoding, const json_t *thread)
{
  const json_t *samples = json_object_get (thread, "samples");
  const json_t *weights = json_object_get (thread, "weights");
  if (json_array_size (samples) != json_array_size (weights))
    return FALSE;
  for (gsize i = 0; i < json_array_size (samples); i++) {
    if (!add_sample (decoding, json_array_get (samples, i),
                     get_weight (thread, i) * decoding->scale))
      return FALSE;
  }
  if (find_unit (thread).unit != PA_UNIT_BYTES)
    pa_accumulate (&decoding->stacks->profile->samples,
                   count_samples (thread, json_array_size (samples)));
  return TRUE;
}

static gboolean
add_events (const Decoding *decoding, const json_t *thread)
{
  const json_t *events = json_object_get (thread, "events");
  PaNode *node = decoding->top;
  double then = pa_json_get_number (thread, "startValue");
  for (gsize i = 0; i < json_array_size (events); i++) {
    const json_t *event = json_array_get (events, i);
    const Frame *frame = find_frame (decoding, json_object_get (event, "frame"));
    double now = fmax (pa_json_get_number (event, "at"), then);
    if (!frame)
      return FALSE;
    pa_stacks_charge (decoding->stacks, node, 0, (now - then) * decoding->scale);
    then = now;
    if (pa_span_is (pa_json_get_text (event, "type"), "O"))
      node = pa_stacks_call (decoding->stacks, node, frame->function, 0, 0);
    else if (node != decoding->top)
      node = node->parent;
  }
  pa_stacks_charge (decoding->stacks, node, 0,
                    (pa_json_get_number (thread, "endValue") - then) * decoding->scale);
  return TRUE;
}

static gboolean
add_thread (Decoding *decoding, const json_t *thread, const char *name, GError **error)
{
  PaProfile *profile = decoding->stacks->profile;
  gboolean is_evented = pa_span_is (pa_json_get_text (thread, "type"), "evented");
  decoding->scale = find_unit (thread).scale;
  /* Between two events the clock runs on, whatever the thread does. */
  if (is_evented && profile->unit == PA_UNIT_SECONDS)
    profile->event = "wall";
  return (is_evented ? add_events (decoding, thread) : add_samples (decoding, thread))
         || pa_decoder_fail_field (name, profile->format->name, is_evented ? "events" : "samples",
                                   error);
}

/* py-spy samples only running threads, unless --idle gives each as many samples as the longest. */
static gboolean
samples_idle_threads (const json_t *threads)
{
  gsize most = 0, n_full = 0;
  for (gsize i = 0; i < json_array_size (threads); i++)
    most = MAX (most, json_array_size (json_object_get (json_array_get (threads, i), "samples")));
  for (gsize i = 0; i < json_array_size (threads); i++)
    n_full +=
        json_array_size (json_object_get (json_array_get (threads, i), "samples")) * 10 > most * 9;
  return n_full > 1;
}

/* The threads that measure in UNIT are one profile. */
static gboolean
print_threads (const json_t *document, PaUnit unit, const char *name, GString *out, GError **error)
{
  const json_t *threads = json_object_get (document, "profiles");
  g_autoptr (PaStacks) stacks = pa_stacks_new (&pa_speedscope_format, unit);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  Decoding decoding = { stacks, frames, stacks->profile->root, 1 };
  read_frames (&decoding, document);
  if (is_from_py_spy (document) && samples_idle_threads (threads))
    stacks->profile->event = "wall";
  for (gsize i = 0; i < json_array_size (threads); i++) {
    const json_t *thread = json_array_get (threads, i);
    if (find_unit (thread).unit != unit)
      continue;
    if (json_array_size (threads) > 1)
      decoding.top = pa_stacks_add_thread (stacks, pa_json_get_text (thread, "name"));
    if (!add_thread (&decoding, thread, name, error))
      return FALSE;
  }
  return pa_stacks_print (stacks, name, out, error);
}

static gboolean
print (const json_t *document, const char *name, GString *out, GError **error)
{
  const json_t *threads = json_object_get (document, "profiles");
  guint printed_units = 0;
  for (gsize i = 0; i < MAX (json_array_size (threads), 1); i++) {
    PaUnit unit = find_unit (json_array_get (threads, i)).unit;
    if (printed_units & (1U << unit))
      continue;
    if (printed_units)
      g_string_append_c (out, '\n');
    printed_units |= 1U << unit;
    if (!print_threads (document, unit, name, out, error))
      return FALSE;
  }
  return TRUE;
}

const PaJsonDecoder pa_speedscope_decoder = { "speedscope", "startValue", accepts, print };
