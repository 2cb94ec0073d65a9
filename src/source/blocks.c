/* A block goes on for as long as lines are indented more than its first, and takes in the braces
 * that stand alone at its own level. */
#include "source/blocks.h"

#include "source/words.h"

enum { TAB_WIDTH = 8, MOST_DEPTH = 64 };

typedef struct Block {
  PaCodeBlock lines;
  guint indent;
  struct Block *outer;
  guint depth;
} Block;

struct PaBlocks {
  GPtrArray *all; /* of Block, by their first lines */
  Block *open;    /* the innermost, while the lines are read */
};

static guint
measure_indent (PaSpan line)
{
  guint width = 0;
  for (; line.start < line.end && pa_is_blank (*line.start); line.start++)
    width += *line.start == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
  return width;
}

/* Comments, directives and labels are often set further left than the code around them. */
static gboolean
is_out_of_line (PaSpan text, const char *words)
{
  if (pa_words_are_none (words))
    return pa_span_is_empty (text) || !pa_is_one_of (*text.start, "{}");
  return *text.start == '#' || g_str_equal (strchr (words + 1, ' '), " : ");
}

static void
open_block (PaBlocks *blocks, guint number, guint indent, PaSpan name)
{
  Block *outer = blocks->open;
  Block block = { { number, number, name }, indent, outer, outer ? outer->depth + 1 : 0 };
  if (block.depth < MOST_DEPTH)
    g_ptr_array_add (blocks->all, blocks->open = g_memdup2 (&block, sizeof block));
}

static void
add_line (PaBlocks *blocks, guint number, PaSpan line)
{
  PaSpan text = pa_span_strip (line);
  g_autofree char *words = pa_words_dup (line);
  if (is_out_of_line (text, words))
    return;
  guint indent = measure_indent (line);
  guint reach = indent + pa_is_one_of (*text.start, "{})");
  while (blocks->open && blocks->open->indent >= reach)
    blocks->open = blocks->open->outer;
  for (Block *block = blocks->open; block; block = block->outer)
    block->lines.last = number;
  if (blocks->open && blocks->open->indent == indent && *text.start == '}')
    blocks->open = blocks->open->outer;

  PaSpan name = blocks->open ? pa_span ("") : pa_line_get_defined_name (line);
  if (!pa_span_is_empty (name) || pa_words_start_loop (words))
    open_block (blocks, number, indent, name);
}

static void
add_source (PaBlocks *blocks, const PaInput *source)
{
  guint number = 1;
  for (PaPlace place = pa_input_find_line (source, 1); place != PA_NOWHERE;
       place = pa_input_next_line (source, place))
    add_line (blocks, number++, pa_input_get_line (source, place));
}

static void
add_hunks (PaBlocks *blocks, const PaDiffFile *file)
{
  for (guint i = 0; i < file->lines->len; i++) {
    const PaDiffLine *line = pa_diff_file_get_line (file, i);
    if (line->sign == PA_DIFF_HEADING)
      blocks->open = NULL;
    if (line->sign != PA_DIFF_REMOVED)
      add_line (blocks, line->new_number - (line->sign == PA_DIFF_HEADING), line->text);
  }
}

PaBlocks *
pa_blocks_new (const PaDiffFile *file)
{
  PaBlocks *blocks = g_new0 (PaBlocks, 1);
  blocks->all = g_ptr_array_new_with_free_func (g_free);
  if (file->source)
    add_source (blocks, file->source);
  else
    add_hunks (blocks, file);
  return blocks;
}

void
pa_blocks_free (PaBlocks *blocks)
{
  g_ptr_array_unref (blocks->all);
  g_free (blocks);
}

static const Block *
find_innermost (const PaBlocks *blocks, guint line)
{
  guint low = 0;
  for (guint high = blocks->all->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (((const Block *)blocks->all->pdata[middle])->lines.first <= line)
      low = middle + 1;
    else
      high = middle;
  }
  const Block *block = low > 0 ? blocks->all->pdata[low - 1] : NULL;
  while (block && block->lines.last < line)
    block = block->outer;
  return block;
}

static gboolean
is_loop (const Block *block)
{
  return block && pa_span_is_empty (block->lines.name);
}

const PaCodeBlock *
pa_blocks_find_function (const PaBlocks *blocks, guint line)
{
  const Block *block = find_innermost (blocks, line);
  while (is_loop (block))
    block = block->outer;
  return block ? &block->lines : NULL;
}

const PaCodeBlock *
pa_blocks_find_loop (const PaBlocks *blocks, guint line, gboolean is_outermost)
{
  const Block *block = find_innermost (blocks, line);
  while (is_outermost && is_loop (block) && is_loop (block->outer))
    block = block->outer;
  return is_loop (block) ? &block->lines : NULL;
}
