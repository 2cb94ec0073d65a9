/* Fuzzes the reading of a diff: its files, the pairing of its lines, and their blocks. */
#include "fuzz.h"
#include "source/blocks.h"
#include "source/diff-study.h"
#include "source/words.h"

static void
examine (const PaDiffFile *file)
{
  g_autoptr (PaBlocks) blocks = pa_blocks_new (file);
  for (guint i = 0; i < file->lines->len; i++) {
    const PaDiffLine *line = pa_diff_file_get_line (file, i);
    pa_blocks_find_function (blocks, line->new_number);
    pa_blocks_find_loop (blocks, pa_diff_file_renumber (file, line->old_number), TRUE);
    if (line->sign != PA_DIFF_ADDED && line->sign != PA_DIFF_REMOVED)
      continue;
    guint number = line->sign == PA_DIFF_ADDED ? line->new_number : line->old_number;
    if (pa_diff_file_find (file, line->sign, number) != line)
      g_error ("a changed line is not found by its number");
    pa_diff_line_get_anchor (line);
    pa_words_count_rounds (line->words);
    pa_words_get_constant (line->words);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (PaInput) input = pa_input_new ("diff", bytes, NULL);
  g_autoptr (PaDiff) diff = input ? pa_diff_new (input, NULL) : NULL;
  if (diff)
    pa_diff_study_lines (diff);
  for (guint i = 0; diff && i < diff->files->len; i++)
    examine (diff->files->pdata[i]);
  return 0;
}
