/* The text of one input, and the way from a place in it to a line and its number. */
#include "input/input.h"

#include "base/i18n.h"
#include "base/progress.h"
#include "input/decode.h"
#include "input/mapping.h"
#include "input/markup.h"

/* Lines are counted, and markup is looked for, once for each block of this size. */
#define BLOCK_SIZE 4096
#define RELEASED_BLOCKS ((gsize)512)

struct PaInput {
  char *name;
  char *command;
  GBytes *bytes;
  PaSpan text;
  GArray *line_ends; /* of gsize: how many lie before each block. Filled as far as was asked for */
  guint8 *blocks;    /* a BlockState for each, found when first asked for */
};

typedef enum {
  BLOCK_UNSEEN,
  BLOCK_PLAIN,
  BLOCK_MARKED_UP,
} BlockState;

PaInput *
pa_input_new (const char *name, GBytes *bytes, GError **error)
{
  return pa_input_new_in_encoding (name, bytes, NULL, error);
}

PaInput *
pa_input_new_in_encoding (const char *name, GBytes *bytes, const char *encoding, GError **error)
{
  GBytes *decoded = pa_decode (pa_input_show_name (name), bytes, encoding, error);
  if (decoded == NULL)
    return NULL;

  gsize none = 0;
  PaInput *input = g_new0 (PaInput, 1);
  input->name = g_strdup (name);
  input->bytes = decoded;
  input->text = pa_span_of_bytes (decoded);
  input->line_ends = g_array_new (FALSE, FALSE, sizeof (gsize));
  g_array_append_val (input->line_ends, none);
  input->blocks = g_new0 (guint8, pa_span_length (input->text) / BLOCK_SIZE + 1);
  return input;
}

void
pa_input_free (PaInput *input)
{
  if (input == NULL)
    return;
  g_free (input->name);
  g_free (input->command);
  g_bytes_unref (input->bytes);
  g_array_unref (input->line_ends);
  g_free (input->blocks);
  g_free (input);
}

const char *
pa_input_show_name (const char *name)
{
  return g_str_equal (name, "-") ? _ ("standard input") : name;
}

const char *
pa_input_get_name (const PaInput *input)
{
  return input->name;
}

PaSpan
pa_input_get_text (const PaInput *input)
{
  return input->text;
}

const char *
pa_input_get_command (const PaInput *input)
{
  return input->command;
}

void
pa_input_set_command (PaInput *input, const char *command)
{
  g_free (input->command);
  input->command = g_strdup (command);
}

/* Compilers turn the inner loop into a few vector instructions. */
static gsize
count_line_ends (const char *start, const char *end)
{
  enum { STRIDE = 128 };
  gsize count = 0;
  for (; end - start >= STRIDE; start += STRIDE) {
    guint8 few = 0;
    for (int i = 0; i < STRIDE; i++)
      few += start[i] == '\n';
    count += few;
  }
  for (; start < end; start++)
    count += *start == '\n';
  return count;
}

static gsize
line_ends_before_block (const PaInput *input, gsize block)
{
  GArray *index = input->line_ends;
  while (index->len <= block) {
    const char *start = input->text.start + (gsize)(index->len - 1) * BLOCK_SIZE;
    gsize count = g_array_index (index, gsize, index->len - 1);
    count += count_line_ends (start, start + BLOCK_SIZE);
    g_array_append_val (index, count);
  }
  return g_array_index (index, gsize, block);
}

/* A reader does not come back to the text before BLOCK, and few of its lines are cited. They are
 * counted first, as that would fetch them all again. */
static void
release_before (const PaInput *input, gsize block)
{
  const char *end = input->text.start + block * BLOCK_SIZE;
  line_ends_before_block (input, block);
  pa_mapping_release ((PaSpan){ end - RELEASED_BLOCKS * BLOCK_SIZE, end });
}

static gboolean
is_block_plain (const PaInput *input, gsize block)
{
  if (input->blocks[block] == BLOCK_UNSEEN) {
    const char *start = input->text.start + block * BLOCK_SIZE;
    PaSpan part = { start, start + MIN (BLOCK_SIZE, input->text.end - start) };
    input->blocks[block] = pa_markup_is_in (input->text, part) ? BLOCK_MARKED_UP : BLOCK_PLAIN;
    /* Whichever reader is at work comes here when it reaches new text. */
    if (block > 0 && block % RELEASED_BLOCKS == 0)
      release_before (input, block);
    pa_progress_report (PA_STEP_SCANNING,
                        (double)(block * BLOCK_SIZE) / (double)pa_span_length (input->text));
  }
  return input->blocks[block] == BLOCK_PLAIN;
}

PaPlace
pa_input_find_plain_end (const PaInput *input, PaPlace place)
{
  gsize block = place / BLOCK_SIZE;
  if (!is_block_plain (input, block))
    return place;
  return MIN ((block + 1) * BLOCK_SIZE, pa_span_length (input->text));
}

gsize
pa_input_get_line_number (const PaInput *input, PaPlace place)
{
  place = MIN (place, pa_span_length (input->text));
  gsize block = place / BLOCK_SIZE;
  const char *start = input->text.start;
  return 1 + line_ends_before_block (input, block)
         + count_line_ends (start + block * BLOCK_SIZE, start + place);
}

/* The last block that starts before line NUMBER does, or with it for the first line. */
static gsize
find_block (const PaInput *input, gsize number)
{
  gsize low = 0, high = pa_span_length (input->text) / BLOCK_SIZE;
  while (low < high) {
    gsize middle = high - (high - low) / 2;
    if (line_ends_before_block (input, middle) < number - 1)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

/* A page may be one line with many thousands of rows, so these two do not walk along a long one. */
static const char *
find_line_end (const PaInput *input, PaPlace place)
{
  PaSpan text = input->text;
  const char *end =
      memchr (text.start + place, '\n', MIN (pa_span_length (text) - place, BLOCK_SIZE));
  if (end == NULL) {
    gsize block = find_block (input, pa_input_get_line_number (input, place) + 1);
    place = MAX (place, block * BLOCK_SIZE);
    end = memchr (text.start + place, '\n', pa_span_length (text) - place);
  }
  return end != NULL ? end : text.end;
}

static PaPlace
find_line_start (const PaInput *input, PaPlace place)
{
  for (gsize n_passed = 0; place > 0 && input->text.start[place - 1] != '\n'; place--) {
    if (++n_passed == BLOCK_SIZE)
      return pa_input_find_line (input, pa_input_get_line_number (input, place));
  }
  return place;
}

PaSpan
pa_input_get_line (const PaInput *input, PaPlace place)
{
  place = MIN (place, pa_span_length (input->text));
  PaSpan line = { input->text.start + find_line_start (input, place),
                  find_line_end (input, place) };
  while (line.end > line.start && line.end[-1] == '\r')
    line.end--;
  return line;
}

PaPlace
pa_input_find_line (const PaInput *input, gsize number)
{
  if (number == 0 || pa_span_is_empty (input->text))
    return PA_NOWHERE;
  gsize block = find_block (input, number);
  PaPlace place = block * BLOCK_SIZE;
  for (gsize n = line_ends_before_block (input, block) + 1; n < number && place != PA_NOWHERE; n++)
    place = pa_input_next_line (input, place);
  return place;
}

PaPlace
pa_input_next_line (const PaInput *input, PaPlace place)
{
  gsize size = pa_span_length (input->text);
  if (place >= size)
    return PA_NOWHERE;
  place = (PaPlace)(find_line_end (input, place) - input->text.start) + 1;
  return place < size ? place : PA_NOWHERE;
}

PaPlace
pa_input_previous_line (const PaInput *input, PaPlace place)
{
  if (place > pa_span_length (input->text))
    return PA_NOWHERE;
  place = find_line_start (input, place);
  return place > 0 ? find_line_start (input, place - 1) : PA_NOWHERE;
}
