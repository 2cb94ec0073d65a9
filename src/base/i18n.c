/* Reads gettext's .mo files: a header of 32-bit words, then two tables of (length, offset) pairs,
 * for the sorted messages and for their translations. */
#include "base/i18n.h"

#include "base/paths.h"
#include "base/span.h"
#include "base/text.h"

#include <string.h>

#define MO_MAGIC 0x950412deU
enum { MO_COUNT = 8, MO_MESSAGES = 12, MO_TRANSLATIONS = 16, MO_PAIR_SIZE = 8 };

struct PaLanguage {
  const char *code;
  GBytes *file; /* NULL for English */
  PaSpan data;  /* its contents */
  gboolean swapped;
};

static const PaLanguage english = { .code = "en" };
static const PaLanguage *current = &english;
static GSList *loaded;

static GBytes *
map_file (const char *path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  return file ? g_mapped_file_get_bytes (file) : NULL;
}

static PaCatalogueRead read_catalogue = map_file;

void
pa_languages_read_with (PaCatalogueRead read)
{
  read_catalogue = read;
}

static guint32
read_word (const PaLanguage *language, gsize offset)
{
  guint32 word = 0;
  if (offset + sizeof word <= pa_span_length (language->data))
    memcpy (&word, language->data.start + offset, sizeof word);
  return language->swapped ? GUINT32_SWAP_LE_BE (word) : word;
}

/* A damaged entry reads as empty, which leaves the message untranslated. */
static const char *
read_string (const PaLanguage *language, gsize table, gsize index)
{
  gsize pair = read_word (language, table) + index * MO_PAIR_SIZE;
  gsize start = read_word (language, pair + sizeof (guint32));
  gsize end = start + read_word (language, pair);
  const char *data = language->data.start;
  return end < pa_span_length (language->data) && data[end] == '\0' ? data + start : "";
}

const char *
pa_translate (const char *message)
{
  if (!current->file || *message == '\0')
    return message;
  gsize low = 0;
  gsize high = read_word (current, MO_COUNT);
  while (low < high) {
    gsize middle = low + (high - low) / 2;
    int order = strcmp (message, read_string (current, MO_MESSAGES, middle));
    if (order == 0) {
      const char *translation = read_string (current, MO_TRANSLATIONS, middle);
      return *translation ? translation : message;
    }
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return message;
}

static char *
dup_catalogue_path (const char *code)
{
  g_autofree char *dir = pa_paths_dup_locale_dir ();
  return g_build_filename (dir, code, "LC_MESSAGES", PACKAGE ".mo", NULL);
}

static const PaLanguage *
load (const char *code)
{
  for (const GSList *link = loaded; link; link = link->next) {
    const PaLanguage *language = link->data;
    if (g_str_equal (language->code, code))
      return language;
  }
  g_autofree char *path = dup_catalogue_path (code);
  g_autoptr (GBytes) file = read_catalogue (path);
  if (!file)
    return NULL;
  PaLanguage language = { g_intern_string (code), file, pa_span_of_bytes (file), FALSE };
  language.swapped = read_word (&language, 0) != MO_MAGIC;
  if (read_word (&language, 0) != MO_MAGIC)
    return NULL;
  g_bytes_ref (file);
  loaded = g_slist_prepend (loaded, g_memdup2 (&language, sizeof language));
  return loaded->data;
}

const PaLanguage *
pa_language_find (const char *code)
{
  static const char *const traditional[] = { "tw", "hk", "mo", "hant", NULL };
  static const char *const untranslated[] = { "en", "c", "posix", NULL };

  g_autofree char *lower = g_ascii_strdown (code, (gssize)strcspn (code, ".@"));
  g_auto (GStrv) parts = g_strsplit_set (lower, "_-", -1);
  if (!parts[0] || strchr (lower, '/'))
    return NULL;
  if (g_strv_contains (untranslated, parts[0]))
    return &english;
  if (g_str_equal (parts[0], "zh"))
    return load (parts[1] && g_strv_contains (traditional, parts[1]) ? "zh_TW" : "zh_CN");

  g_autofree char *region = g_ascii_strup (parts[1] ? parts[1] : "", -1);
  g_autofree char *regional = g_strconcat (parts[0], "_", region, NULL);
  const PaLanguage *language = *region ? load (regional) : NULL;
  return language ? language : load (parts[0]);
}

const PaLanguage *
pa_language_from_environment (void)
{
  for (const char *const *name = g_get_language_names (); *name; name++) {
    const PaLanguage *language = pa_language_find (*name);
    if (language)
      return language;
  }
  return &english;
}

const char *
pa_language_get_code (const PaLanguage *language)
{
  return language->code;
}

gboolean
pa_language_says (const PaLanguage *language, const char *field)
{
  /* The header is the translation of the empty message, which sorts first. */
  return language->file && strstr (read_string (language, MO_TRANSLATIONS, 0), field);
}

gboolean
pa_language_is_complete (const PaLanguage *language)
{
  return !language->file || pa_language_says (language, "X-Complete: yes");
}

GStrv
pa_languages_dup_codes (void)
{
  GPtrArray *codes = g_ptr_array_new ();
  g_ptr_array_add (codes, g_strdup (english.code));
  g_autofree char *path = pa_paths_dup_locale_dir ();
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  for (const char *code; dir && (code = g_dir_read_name (dir));) {
    g_autofree char *catalogue = dup_catalogue_path (code);
    if (g_file_test (catalogue, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (codes, g_strdup (code));
  }
  g_ptr_array_sort (codes, pa_text_compare);
  g_ptr_array_add (codes, NULL);
  return (GStrv)g_ptr_array_free (codes, FALSE);
}

static void
free_language (gpointer data)
{
  PaLanguage *language = data;
  g_bytes_unref (language->file);
  g_free (language);
}

void
pa_languages_unload (void)
{
  current = &english;
  g_slist_free_full (g_steal_pointer (&loaded), free_language);
}

const PaLanguage *
pa_language_get_current (void)
{
  return current;
}

const PaLanguage *
pa_language_set_current (const PaLanguage *language)
{
  const PaLanguage *before = current;
  current = language;
  return before;
}

char *
pa_dup_list (const GPtrArray *items)
{
  g_autofree char *list = g_strdup (items->len > 0 ? g_ptr_array_index (items, 0) : "");
  for (guint i = 1; i < items->len; i++) {
    g_autofree char *head = g_steal_pointer (&list);
    const char *item = g_ptr_array_index (items, i);
    if (i + 1 < items->len)
      /* Translators: joins the items of a list, all but the last. */
      list = g_strdup_printf (_ ("%s, %s"), head, item);
    else
      /* Translators: adds the last item to a list. */
      list = g_strdup_printf (_ ("%s and %s"), head, item);
  }
  return g_steal_pointer (&list);
}
