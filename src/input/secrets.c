/* Finds home folders and keys, and masks them along with arguments:
 *
 *   cmd: /home/kim/shop/server --token 7f3a      cmd: ~/shop/server ***
 *   get (url=0x5a10 "https://kim:7f3a@db/")      get (url=0x5a10 "***")
 */
#include "input/secrets.h"

/* Not inside another path, but perhaps after -I, or a colour code that has lost its escape. */
#define PATH_START "(?:(?<![A-Za-z\\d_.~-])|(?<=-[A-Z])|(?<=[\\d[]m))"
#define NAME_CHARACTER "[^\\s/\\\\:;,'\"`()<>\\[\\]|]"
#define NAME NAME_CHARACTER "+"
#define SLASH "(?:\\\\?/)"
#define UNIX_HOME                                                             \
  "(?:\\.\\.(?:/\\.\\.){0,30}|\\.)?(?:" SLASH "(?:home\\d*|Users)" SLASH NAME \
  "|(?:/[\\w.-]{1,40}){1,3}?/(?:home\\d*|Users)/[\\w.@-]{1,64}(?=/"           \
  "|(?<!\\.\\w|\\.\\w\\w|\\.\\w{3})(?![\\w.@-]))"                             \
  "|/u(?:sers)?/[a-z][\\w.-]{0,64}(?=/))|~[a-z][\\w.-]{0,64}(?=/)"
/* A name may hold a blank there. */
#define WINDOWS_HOME                                                                             \
  "(?i:[a-z]:|/mnt/[a-z]|/cygdrive/[a-z]|/[a-z]|\\\\\\\\[\\w.$-]{1,40}(?:\\\\[\\w.$-]{1,40})?)?" \
  "(?i:(?:\\\\{1,4}|(?<=[a-z:])/)(?:users|documents and settings)|\\\\{1,4}home)[\\\\/]{1,4}"    \
  "(?:" NAME "(?: " NAME "){1,2}(?=[/\\\\])|" NAME ")"
#define HOME PATH_START "(?:" WINDOWS_HOME "|" UNIX_HOME ")"

/* A key is known by what it is called, by its place, or by its issuer's prefix. */
#define KEY_NAME \
  "(?i:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret)[ _-]?key)"
#define KEY_VALUE "\\K(?:\"[^\"]+\"|'[^']+'|[!#-%(-+./-:<-~-]*[\\w/+=!#-%*~-])"
#define NAMED_KEY \
  KEY_NAME "=(?!=)" KEY_VALUE "|(?<![\\w-])--?[\\w-]{0,40}" KEY_NAME " +(?!-)" KEY_VALUE
#define PLACED_KEY "://\\K[^\\s/@]{1,400}(?=@)|\\bBearer +\\K[\\w.~+/=-]{8,}"
#define ISSUED_KEY                                                                                 \
  "(?<![\\w/.-])(?:(?:gh[oprsu]_|github_pat_|glpat-|xox[a-z]-|sk-|[rs]k_live_|AIza)(?=[\\w-]*\\d)" \
  "[\\w-]{20,}|A[KS]IA[A-Z\\d]{16}\\b|eyJ[\\w-]{8,}\\.[\\w.-]{8,})"
#define KEY NAMED_KEY "|" PLACED_KEY "|" ISSUED_KEY
/* gdb prints the strings that a frame was passed. */
#define PRINTED_STRING "(?:\\w=| = |0x[\\da-f]+ (?:<[^>]{1,200}> )?)L?\"\\K(?:\\\\.|[^\"\\\\])++"
/* In the user's own words, a key may be told of, or stand bare and look random. */
#define TOLD_KEY KEY_NAME "(?:[:：] *(?!:)| is (?=\\S+?[^a-z\\s,.?]))" KEY_VALUE
#define RANDOM_WORD                                                                           \
  "(?<![\\w:])(?!0x)(?:(?=[A-Za-z\\d]{16})(?:[A-Za-z]*+\\d++(?=[A-Za-z])){3}[A-Za-z\\d]++\\b" \
  "|[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12})"

/* This user's home may be anywhere, as a build server's often is. */
static char *
dup_pattern (void)
{
  const char *home = g_get_home_dir ();
  g_autofree char *whole = g_canonicalize_filename (home, "/");
  if (!g_path_is_absolute (home) || g_str_equal (whole, "/"))
    return g_strdup (HOME);
  g_autofree char *own = g_regex_escape_string (whole, -1);
  return g_strconcat (PATH_START, own, "(?!" NAME_CHARACTER ")|" HOME, NULL);
}

static const GRegex *
get_homes (void)
{
  static GRegex *homes;
  if (!homes) {
    g_autofree char *pattern = dup_pattern ();
    homes = g_regex_new (pattern, G_REGEX_OPTIMIZE, 0, NULL);
  }
  return homes;
}

static void
add (GArray *secrets, PaSpan part, const char *stand_in)
{
  PaSecret secret = { part, stand_in };
  g_array_append_val (secrets, secret);
}

static void
add_homes (GArray *secrets, PaSpan text)
{
  if (!pa_span_find (text, "/") && !pa_span_find (text, "\\"))
    return;
  g_autoptr (GArray) homes = pa_matches_new (get_homes (), text);
  for (guint i = 0; i < homes->len; i++)
    add (secrets, g_array_index (homes, PaSpan, i), "~");
}

static const GRegex *
get_keys (PaTextKind kind)
{
  static const char *const patterns[] = { KEY, KEY "|" PRINTED_STRING,
                                          KEY "|" TOLD_KEY "|" RANDOM_WORD };
  static GRegex *regexes[G_N_ELEMENTS (patterns)];
  gsize i = kind == PA_TEXT_ROW || kind == PA_TEXT_LINE           ? 1
            : kind == PA_TEXT_HEADING || kind == PA_TEXT_SENTENCE ? 2
                                                                  : 0;
  if (!regexes[i])
    regexes[i] = g_regex_new (patterns[i], G_REGEX_OPTIMIZE, 0, NULL);
  return regexes[i];
}

static void
add_keys_and_homes (GArray *secrets, PaSpan text, PaTextKind kind)
{
  g_autoptr (GArray) keys = pa_matches_new (get_keys (kind), text);
  for (guint i = 0; i < keys->len; i++) {
    PaSpan key = g_array_index (keys, PaSpan, i);
    add_homes (secrets, (PaSpan){ text.start, key.start });
    add (secrets, key, PA_MASK);
    text.start = key.end;
  }
  add_homes (secrets, text);
}

/* Outside strings and comments, ~mask/2 and (a + b)/users/n are arithmetic. */
static void
add_in_code (GArray *secrets, PaSpan code)
{
  static GRegex *words;
  if (!words)
    words = g_regex_new ("\"(?:\\\\.|[^\"\\\\\\n])*+\"?|'(?:\\\\.|\")'|//.*|/\\*.*?(?:\\*/|$)",
                         G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GArray) parts = pa_matches_new (words, code);
  for (guint i = 0; i < parts->len; i++)
    add_keys_and_homes (secrets, g_array_index (parts, PaSpan, i), PA_TEXT_CODE);
}

GArray *
pa_secrets_find (PaSpan text, PaTextKind kind)
{
  GArray *secrets = g_array_new (FALSE, FALSE, sizeof (PaSecret));
  if (kind == PA_TEXT_CODE) {
    add_in_code (secrets, text);
    return secrets;
  }
  g_autoptr (GArray) arguments = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  if (kind != PA_TEXT_OURS || pa_span_find (text, "\""))
    pa_arguments_find (text, kind, arguments);
  for (guint i = 0; i < arguments->len; i++) {
    PaSpan part = g_array_index (arguments, PaSpan, i);
    add_keys_and_homes (secrets, (PaSpan){ text.start, part.start }, kind);
    add (secrets, part, PA_MASK);
    text.start = part.end;
  }
  add_keys_and_homes (secrets, text, kind);
  return secrets;
}

char *
pa_secrets_dup_masked (const GArray *secrets, PaSpan text)
{
  GString *out = g_string_sized_new (pa_span_length (text));
  for (guint i = 0; i < secrets->len; i++) {
    const PaSecret *secret = &g_array_index (secrets, PaSecret, i);
    pa_span_append (out, (PaSpan){ text.start, secret->part.start });
    g_string_append (out, secret->stand_in);
    text.start = secret->part.end;
  }
  pa_span_append (out, text);
  return g_string_free (out, FALSE);
}

gsize
pa_secrets_locate (const GArray *secrets, PaSpan text, const char *at, gboolean is_end)
{
  gsize offset = 0;
  for (guint i = 0; i < secrets->len; i++) {
    const PaSecret *secret = &g_array_index (secrets, PaSecret, i);
    if (at <= secret->part.start)
      break;
    offset += (gsize)(secret->part.start - text.start);
    if (at < secret->part.end)
      return offset + (is_end ? strlen (secret->stand_in) : 0);
    offset += strlen (secret->stand_in);
    text.start = secret->part.end;
  }
  return offset + (gsize)(at - text.start);
}

char *
pa_secrets_dup_without (const char *text, PaTextKind kind)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  PaSpan whole = pa_span (valid);
  g_autoptr (GArray) secrets = pa_secrets_find (whole, kind);
  return pa_secrets_dup_masked (secrets, whole);
}
