/* The grammar's two large tables would be half of the module. pack cuts their section out, and it
 * is unpacked into its place when there is source code to parse. */
#include <glib.h>
#include <tree_sitter/api.h>
#include <zlib.h>

extern Bytef tables[] __asm__("__start_grammar");
extern Bytef tables_end[] __asm__("__stop_grammar");

const TSLanguage *tree_sitter_cpp_without_tables (void);
const TSLanguage *tree_sitter_cpp (void);

const TSLanguage *
tree_sitter_cpp (void)
{
  static gboolean has_tables;
  if (!has_tables) {
    g_autofree char *packed = NULL;
    gsize size = 0;
    uLongf room = (uLongf)(tables_end - tables);
    has_tables = g_file_get_contents ("/data/grammar", &packed, &size, NULL)
                 && uncompress (tables, &room, (const Bytef *)packed, size) == Z_OK;
    if (!has_tables || tables + room != tables_end)
      g_error ("the page lacks the grammar's tables");
  }
  return tree_sitter_cpp_without_tables ();
}
