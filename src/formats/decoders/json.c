/* Follows the brackets of each JSON object through the lines of a paste, has jansson parse it, and
 * offers it to the decoders. */
#include "formats/decoders/json.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "formats/decoders/decoder.h"
#include "input/cursor.h"

static const PaJsonDecoder *const decoders[] = { &pa_cpuprofile_decoder, &pa_speedscope_decoder,
                                                 &pa_dhat_decoder, NULL };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* One object, as far as it was followed. */
typedef struct {
  GString *text;
  gsize depth;
  gsize most_depth;
  gboolean is_in_string;
  gboolean is_escaped;
  PaPlace last; /* its last line */
} Object;

typedef struct {
  const PaInput *input;
  const char *name;
  GString *out;
  PaPlace copied; /* the text before this is in out */
  GError **damage;
} Search;

/* Every input is searched, so this goes by the key's capital, which is its rarest letter. */
static gboolean
has_key (PaSpan text, const char *key)
{
  gsize lead = strcspn (key, G_CSET_A_2_Z) % strlen (key);
  for (const char *p = text.start + MIN (lead, pa_span_length (text));
       (p = memchr (p, key[lead], (gsize)(text.end - p))); p++) {
    if (pa_span_has_prefix ((PaSpan){ p - lead, text.end }, key))
      return TRUE;
  }
  return FALSE;
}

static const PaJsonDecoder *
find_by_key (PaSpan text)
{
  const PaJsonDecoder *const *decoder = decoders;
  while (*decoder && !has_key (text, (*decoder)->key))
    decoder++;
  return *decoder;
}

/* FALSE for a character that JSON cannot have there. */
static gboolean
follow_character (Object *object, char c)
{
  if (object->is_in_string) {
    object->is_in_string = object->is_escaped || c != '"';
    object->is_escaped = !object->is_escaped && c == '\\';
  } else if (c == '{' || c == '[') {
    object->depth++;
    object->most_depth = MAX (object->most_depth, object->depth);
  } else if (c == '}' || c == ']') {
    object->depth--;
  } else {
    object->is_in_string = c == '"';
    return pa_is_digit (c) || pa_is_one_of (c, ",\": \t\r\n.-+Eetrufalsn");
  }
  return TRUE;
}

/* Cuts what belongs to the object off TEXT, and says whether it goes on after all of that. */
static gboolean
follow (Object *object, PaSpan *text)
{
  while (text->start < text->end && follow_character (object, *text->start)) {
    text->start++;
    if (object->depth == 0)
      return FALSE;
  }
  return pa_span_is_empty (*text);
}

/* Lines are joined without a gap, since mail may wrap them inside a string or a number. Gives the
 * rest of the last line. */
static PaSpan
gather (Object *object, PaCursor *cursor, PaLine line)
{
  for (;;) {
    const char *start = line.text.start;
    gboolean goes_on = follow (object, &line.text);
    pa_span_append (object->text, (PaSpan){ start, line.text.start });
    object->last = start < line.text.start ? line.place : object->last;
    if (!goes_on)
      return line.text;
    if (!pa_cursor_next (cursor, &line))
      return pa_span ("");
    if (object->is_in_string && pa_span_is_empty (line.text))
      return line.text;
  }
}

static gboolean
fail_cut_off (const Search *search, const PaJsonDecoder *decoder, PaPlace place, GError **error)
{
  /* Translators: a format, a file, and a line's number. */
  return pa_fail (error, PA_ERROR_INPUT,
                  _ ("The JSON of the %s profile in %s is cut off or damaged in line %u. A part of "
                     "it cannot be read, so give the whole file."),
                  decoder->name, search->name,
                  (guint)pa_input_get_line_number (search->input, place));
}

gboolean
pa_json_check_size (PaSpan text, const char *name, GError **error)
{
  return pa_span_length (text) <= (gsize)PA_JSON_MOST_MIB << 20 || *text.start != '{'
         || !find_by_key (text)
         || pa_fail (error, PA_ERROR_INPUT,
                     _ ("The JSON in %s is larger than the limit of %d MiB. Record a shorter run."),
                     name, PA_JSON_MOST_MIB);
}

static gboolean
check_limits (const Search *search, const Object *object, PaSpan text, GError **error)
{
  if (object->most_depth > PA_JSON_MOST_DEPTH)
    return pa_fail (error, PA_ERROR_INPUT,
                    _ ("The JSON in %s is nested deeper than the limit of %d. Give the file as the "
                       "profiler wrote it."),
                    search->name, PA_JSON_MOST_DEPTH);
  return pa_json_check_size (text, search->name, error);
}

/* Appends what is printed for OBJECT, whose JSON is TEXT. FALSE, without an error, where that is no
 * profile. */
static gboolean
print_object (const Search *search, const Object *object, PaSpan text, GString *out, GError **error)
{
  const PaJsonDecoder *suspected = find_by_key (text);
  if (!suspected || !check_limits (search, object, text, error))
    return FALSE;
  g_autoptr (json_t) document =
      object->depth == 0 ? json_loadb (text.start, pa_span_length (text), 0, NULL) : NULL;
  for (const PaJsonDecoder *const *decoder = decoders; *decoder; decoder++) {
    if ((*decoder)->accepts (document))
      return (*decoder)->print (document, search->name, out, error);
  }
  /* A lone node is what is left of a tree that lost its top. */
  return (!document || json_object_get (document, "callFrame"))
         && fail_cut_off (search, suspected, object->last, error);
}

static gboolean
try_object (const Search *search, const Object *object, PaSpan text, GString *out)
{
  g_autoptr (GError) failure = NULL;
  if (print_object (search, object, text, out, &failure))
    return TRUE;
  if (failure && !*search->damage)
    *search->damage = g_steal_pointer (&failure);
  return FALSE;
}

/* A file of nothing but JSON is taken as it is, with no markup to remove and no copy. */
static gboolean
print_whole_file (Search *search)
{
  PaSpan text = pa_input_get_text (search->input), rest = text;
  Object object = { .last = pa_span_length (text) };
  if (!pa_span_has_prefix (text, "{") || follow (&object, &rest) || object.depth > 0
      || !pa_span_consists_of (rest, " \t\r\n"))
    return FALSE;
  if (try_object (search, &object, text, search->out))
    search->copied = pa_span_length (text);
  return search->copied > 0;
}

/* Where an object with a key could start in TEXT, or NULL. */
static const char *
find_opening (PaSpan text)
{
  for (const char *brace; (brace = pa_span_find (text, "{"));) {
    text = pa_span_strip ((PaSpan){ brace + 1, text.end });
    if (pa_span_is_empty (text) || *text.start == '"')
      return brace;
  }
  return NULL;
}

/* The view in which the cursor's last line starts with its brace, else the plain one. */
static PaView
choose_view (PaCursor *cursor)
{
  PaViewGuess guess = { .rest = pa_cursor_get_displayed (cursor) };
  while (pa_view_guess_next (&guess)) {
    PaView view = guess.view;
    if (pa_span_has_prefix (pa_span_strip (guess.rest), "{")
        && pa_cursor_confirm_view (cursor, &view))
      return view;
  }
  return (PaView){ 0 };
}

static void
put_prose (GString *out, PaSpan prose)
{
  if (pa_span_is_empty (prose = pa_span_strip (prose)))
    return;
  pa_span_append (out, prose);
  g_string_append_c (out, '\n');
}

/* Reads an object that opens in the line at PLACE, and gives the place at which to look on. */
static PaPlace
print_pasted (Search *search, PaView view, PaPlace place)
{
  PaSpan all = pa_input_get_text (search->input);
  g_autoptr (PaCursor) cursor = pa_cursor_new (search->input, view, place);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) printed = g_string_new (NULL);
  Object object = { .text = text, .last = place };
  PaLine line;
  const char *opening = pa_cursor_next (cursor, &line) ? find_opening (line.text) : NULL;
  if (!opening)
    return place;
  put_prose (printed, (PaSpan){ line.text.start, opening });
  PaSpan rest = gather (&object, cursor, (PaLine){ { opening, line.text.end }, place });
  if (!try_object (search, &object, (PaSpan){ text->str, text->str + text->len }, printed))
    return object.last;
  put_prose (printed, rest);
  pa_span_append (search->out, (PaSpan){ all.start + search->copied, all.start + place });
  g_string_append_len (search->out, printed->str, (gssize)printed->len);
  return search->copied = pa_cursor_tell (cursor);
}

static void
search_lines (Search *search)
{
  g_autoptr (PaCursor) cursor = pa_cursor_new (search->input, (PaView){ 0 }, 0);
  for (PaLine line; search->out->len <= PA_MOST_PRINTED && pa_cursor_next (cursor, &line);) {
    PaPlace next = find_opening (line.text)
                       ? print_pasted (search, choose_view (cursor), line.place)
                       : line.place;
    if (next > line.place)
      pa_cursor_seek (cursor, next);
  }
}

GBytes *
pa_json_print_profiles (const PaInput *input, GError **damage)
{
  PaSpan text = pa_input_get_text (input);
  if (!pa_span_find (text, "{") || !find_by_key (text))
    return NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) first_damage = NULL;
  Search search = { input, pa_input_show_name (pa_input_get_name (input)), out, 0, &first_damage };
  if (!print_whole_file (&search)) {
    g_clear_error (&first_damage);
    g_string_truncate (out, 0);
    search_lines (&search);
  }
  if (first_damage)
    g_propagate_error (damage, g_steal_pointer (&first_damage));
  if (search.copied == 0)
    return NULL;
  pa_span_append (out, (PaSpan){ text.start + search.copied, text.end });
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
