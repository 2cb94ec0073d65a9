/* Picks names out of a sentence and matches them with functions: whole, without their scope,
 * parameters or template arguments, in another case, or in part. */
#include "ask/question-names.h"

#include "base/spelling.h"
#include "model/name.h"
#include "study/rivals.h"

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_:.~$@"
#define SCOPE_SIGNS ":. "
#define IDIOM "idiom"
#define OPERATOR_SIGNS "+-*/=<>![]&|"
enum { SHORTEST_PART = 3, SHORTEST_FRAGMENT = 4, LONGEST_IDIOM = 40, LETTERS_FOR_A_SLIP = 8 };
/* A fragment can be in any name, so it is looked for only in this many costly functions. */
enum { MOST_SEARCHED = 1000 };

typedef enum { NO_FIT, FRAGMENT, OTHER_CASE, UNSCOPED, WHOLE } Fit;

static void
clear_mention (gpointer mention)
{
  g_free (((PaMention *)mention)->written);
}

GArray *
pa_mentions_new (void)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (PaMention));
  g_array_set_clear_func (mentions, clear_mention);
  return mentions;
}

void
pa_mentions_add_copy (GArray *mentions, const PaMention *mention)
{
  PaMention copy = *mention;
  copy.written = g_strdup (mention->written);
  g_array_append_val (mentions, copy);
}

void
pa_mentions_add_new (GArray *mentions, const PaMention *mention)
{
  for (guint i = 0; i < mentions->len; i++) {
    if (g_str_equal (g_array_index (mentions, PaMention, i).written, mention->written))
      return;
  }
  pa_mentions_add_copy (mentions, mention);
}

static gboolean
has_fragment (const char *name, const char *fragment)
{
  gsize length = strlen (fragment);
  for (const char *at = name; *at; at++) {
    if ((*at | ' ') == (*fragment | ' ') && g_ascii_strncasecmp (at, fragment, length) == 0)
      return TRUE;
  }
  return FALSE;
}

static const char *
get_last_part (const char *name)
{
  const char *part = name + strlen (name);
  while (part > name && !strchr (SCOPE_SIGNS, part[-1]))
    part--;
  return part;
}

static Fit
rate_fit (const PaFunction *function, const char *word, GString *base)
{
  if (g_str_equal (function->symbol.start, word))
    return WHOLE;
  if (!has_fragment (function->name, get_last_part (word)))
    return NO_FIT;
  pa_name_append_base (g_string_truncate (base, 0), function->name);
  gsize length = strlen (word);
  const char *tail = base->str + base->len - MIN (length, base->len);
  gboolean is_last_part = tail == base->str || strchr (SCOPE_SIGNS, tail[-1]);
  if (is_last_part && g_str_equal (tail, word))
    return tail == base->str ? WHOLE : UNSCOPED;
  if (is_last_part && g_ascii_strcasecmp (tail, word) == 0)
    return OTHER_CASE;
  return length >= SHORTEST_FRAGMENT && has_fragment (base->str, word) ? FRAGMENT : NO_FIT;
}

/* An index maps a text in lower case to an array of functions. */
static GHashTable *
index_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

static void
index_add (GHashTable *index, const char *text, const PaFunction *function)
{
  g_autofree char *key = g_ascii_strdown (text, -1);
  GPtrArray *functions = g_hash_table_lookup (index, key);
  if (!functions)
    g_hash_table_insert (index, g_steal_pointer (&key), functions = g_ptr_array_new ());
  if (functions->len == 0 || functions->pdata[functions->len - 1] != function)
    g_ptr_array_add (functions, (gpointer)function);
}

static gpointer
index_last_parts (PaStudy *study)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  GHashTable *index = index_new ();
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    g_autofree char *base = pa_name_dup_base (function->name);
    index_add (index, get_last_part (base), function);
    if (!strchr (function->symbol.start, '('))
      index_add (index, get_last_part (function->symbol.start), function);
  }
  return index;
}

static GHashTable *
index_words (PaStudy *study, gboolean is_users)
{
  const GPtrArray *functions = pa_study_get_profile (study)->functions;
  GHashTable *index = index_new ();
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    gboolean fits =
        pa_study_is_users (study, function) == is_users && !(function->flags & PA_FUNCTION_KERNEL);
    g_auto (GStrv) words = fits ? pa_function_dup_words (function) : NULL;
    for (char **word = words; word && *word; word++)
      index_add (index, *word, function);
  }
  return index;
}

static gpointer
index_users_words (PaStudy *study)
{
  return index_words (study, TRUE);
}

static gpointer
index_libraries_words (PaStudy *study)
{
  return index_words (study, FALSE);
}

const GPtrArray *
pa_mentions_find_by_part (PaStudy *study, const char *word)
{
  static const PaDerivation users = { index_users_words, (GDestroyNotify)g_hash_table_unref };
  static const PaDerivation libraries = { index_libraries_words,
                                          (GDestroyNotify)g_hash_table_unref };
  if (strlen (word) < SHORTEST_PART)
    return NULL;
  const GPtrArray *found = g_hash_table_lookup (pa_study_derive (study, &users), word);
  return found || strlen (word) <= SHORTEST_FRAGMENT
             ? found
             : g_hash_table_lookup (pa_study_derive (study, &libraries), word);
}

static const GPtrArray *
get_searched (const PaProfile *profile)
{
  return profile->functions->len > MOST_SEARCHED ? profile->ranking : profile->functions;
}

/* Those whose name ends as WORD does, else the costliest if it may be a fragment; or NULL. */
static const GPtrArray *
get_candidates (PaStudy *study, const char *word, Fit least, guint *count)
{
  static const PaDerivation index = { index_last_parts, (GDestroyNotify)g_hash_table_unref };
  const PaProfile *profile = pa_study_get_profile (study);
  g_autofree char *key = g_ascii_strdown (get_last_part (word), -1);
  const GPtrArray *found = g_hash_table_lookup (pa_study_derive (study, &index), key);
  if (found || least > FRAGMENT) {
    *count = found ? found->len : 0;
    return found;
  }
  found = get_searched (profile);
  *count = MIN (found->len, MOST_SEARCHED);
  return found;
}

/* Of those that fit equally, the costliest in the first profile that has one. */
static void
resolve (PaMention *mention, const GPtrArray *studies, Fit least)
{
  g_autoptr (GString) base = g_string_new (NULL);
  Fit best = NO_FIT;
  for (guint i = 0; i < studies->len && best < WHOLE; i++) {
    const PaProfile *profile = pa_study_get_profile (studies->pdata[i]);
    guint count = 0;
    const GPtrArray *functions =
        get_candidates (studies->pdata[i], mention->written, least, &count);
    for (guint j = 0; j < count; j++) {
      const PaFunction *function = functions->pdata[j];
      Fit fit = rate_fit (function, mention->written, base);
      if (fit < least || fit < best)
        continue;
      if (fit > best
          || (mention->profile == profile
              && pa_function_get_cost (function) > pa_function_get_cost (mention->function))) {
        best = fit;
        mention->function = function;
        mention->profile = profile;
      }
    }
  }
}

/* Past the bracket that closes the one at AT; AT itself where there is none. */
static const char *
skip_brackets (const char *at, char open, char close)
{
  guint depth = 0;
  for (const char *end = at; *at == open && *end; end++) {
    depth += *end == open;
    if (*end == close && --depth == 0)
      return end + 1;
  }
  return at;
}

/* "f(int)", but not the remark in "f(子函数除外)". */
static const char *
skip_parameters (const char *at)
{
  const char *end = skip_brackets (at, '(', ')');
  for (const char *inside = at; inside < end; inside++) {
    if ((guchar)*inside >= 0x80)
      return at;
  }
  return end;
}

/* Reads a name into WORD, without template arguments, and returns its end. */
static const char *
read_name (const char *at, GString *word)
{
  for (gsize length; (length = strspn (at, NAME_LETTERS)) > 0;) {
    g_string_append_len (word, at, (gssize)length);
    at += length;
    if (g_str_has_suffix (word->str, "operator")) {
      length = g_str_has_prefix (at, "()") ? 2 : strspn (at, OPERATOR_SIGNS);
      g_string_append_len (word, at, (gssize)length);
      return at + length;
    }
    at = skip_brackets (at, '<', '>');
  }
  for (; word->len > 1 && strchr (".:", word->str[word->len - 1]) && strchr (".:", at[-1]); at--)
    g_string_truncate (word, word->len - 1);
  return at;
}

/* snake_case, camelCase or a scope, as no ordinary word has. */
static gboolean
looks_like_code (const char *word)
{
  for (const char *at = word; at[0] && at[1]; at++) {
    if (g_ascii_islower (at[0]) && g_ascii_isupper (at[1]) && strlen (word) > SHORTEST_PART)
      return TRUE;
  }
  /* "pool_" only starts some names. */
  return strcspn (word, "_") + 1 < strlen (word) || strstr (word, "::");
}

static gboolean
is_foreign_letter (const char *at)
{
  gunichar c = g_utf8_get_char (at);
  return g_unichar_isalpha (c) && !g_unichar_iswide (c);
}

/* "main" is no name in "the main reason". */
static gboolean
starts_idiom (PaLexicon *lexicon, const char *at)
{
  const char *end = at;
  for (guint i = 0; i < LONGEST_IDIOM && *end; i++)
    end = g_utf8_next_char (end);
  g_autofree char *folded = pa_words_dup_folded ((PaSpan){ at, end });
  return pa_lexicon_find (lexicon, IDIOM, folded).start == folded + strlen (" ^");
}

typedef struct {
  const char *text;
  const GPtrArray *studies;
  PaLexicon *lexicon;
  gboolean is_eager;
} Search;

/* A filler is one of thousands of words, and yields to a function of the user's that is spelt just
 * so. Any other word of the language may be what the question asks. */
static gboolean
is_ordinary (const Search *search, const PaMention *mention)
{
  g_autofree char *word = g_ascii_strdown (mention->written, -1);
  const PaSense *sense = pa_dictionary_find (
      pa_vocabulary_get_slots (pa_lexicon_get_vocabulary (search->lexicon)), word);
  gboolean is_filler = sense != NULL;
  for (; sense; sense = sense->next) {
    if (sense->slot != PA_SLOT_FILLER && sense->slot != PA_SLOT_ASIDE)
      return TRUE;
  }
  if (is_filler
      && (strlen (word) <= SHORTEST_PART || !strstr (mention->function->name, mention->written)))
    return TRUE;
  return pa_lexicon_knows (search->lexicon, word);
}

/* The function of a costly few whose name is a slip or two away. */
static void
resolve_misspelt (PaMention *mention, const GPtrArray *studies)
{
  const PaProfile *profile = pa_study_get_profile (studies->pdata[0]);
  const GPtrArray *functions = get_searched (profile);
  g_autoptr (GStringChunk) names = g_string_chunk_new (1 << 10);
  PaSpelling spelling = { .word = mention->written };
  /* A slip or two leave one end as it was. */
  g_autofree char *head = g_strndup (mention->written, SHORTEST_FRAGMENT);
  const char *tail = mention->written + strlen (mention->written) - strlen (head);
  const PaFunction *best = NULL;
  for (guint i = 0; i < MIN (functions->len, MOST_SEARCHED); i++) {
    const PaFunction *function = functions->pdata[i];
    if (!has_fragment (function->name, head) && !has_fragment (function->name, tail))
      continue;
    g_autofree char *base = pa_name_dup_base (function->name);
    const char *name = g_string_chunk_insert (names, get_last_part (base));
    pa_spelling_offer (&spelling, name);
    best = spelling.best == name ? function : best;
  }
  /* pass_1 is no misspelling of pass_2. */
  if (best && spelling.distance <= strlen (mention->written) / LETTERS_FOR_A_SLIP
      && !strpbrk (mention->written, G_CSET_DIGITS)) {
    mention->function = best;
    mention->profile = profile;
  }
}

/* "compare f and g" */
static gboolean
gives_order (const Search *search, const PaMention *mention)
{
  const PaSense *sense = pa_dictionary_find (
      pa_vocabulary_get_slots (pa_lexicon_get_vocabulary (search->lexicon)), mention->written);
  return mention->span.start == search->text && *mention->span.end == ' ' && sense
         && (sense->slot == PA_SLOT_ASK || sense->slot > PA_LAST_IDLE_SLOT);
}

static gboolean
is_name (const Search *search, PaMention *mention, gboolean is_code, gboolean is_quoted)
{
  resolve (mention, search->studies, is_code ? FRAGMENT : OTHER_CASE);
  if (!mention->function && is_code)
    resolve_misspelt (mention, search->studies);
  if (!mention->function)
    return (is_code || is_quoted) && !pa_lexicon_knows (search->lexicon, mention->written);
  /* A dot joins the parts of runtime.madvise, but of gmon.out too: only a report can tell. */
  return is_code || is_quoted || strchr (mention->written, '.') || !is_ordinary (search, mention)
         || (search->is_eager && strstr (mention->function->name, mention->written)
             && !gives_order (search, mention));
}

GArray *
pa_mentions_new_in (const char *text, const GPtrArray *studies, PaLexicon *lexicon,
                    gboolean is_eager)
{
  const Search search = { text, studies, lexicon, is_eager };
  GArray *mentions = pa_mentions_new ();
  g_autoptr (GString) word = g_string_new (NULL);
  for (const char *at = text; *at;) {
    if (!g_ascii_isalpha (*at) && *at != '_') {
      at = g_utf8_next_char (at);
      continue;
    }
    const char *name_end = read_name (at, g_string_truncate (word, 0));
    PaMention mention = { .written = word->str, .span = { at, skip_parameters (name_end) } };
    gboolean is_in_word =
        is_foreign_letter (name_end) || (at > text && is_foreign_letter (g_utf8_prev_char (at)));
    gboolean is_code = looks_like_code (word->str) || g_str_has_prefix (name_end, "()");
    gboolean is_quoted = at > text && at[-1] == '`' && *mention.span.end == '`';
    gboolean is_found = !is_in_word && is_name (&search, &mention, is_code, is_quoted)
                        && !starts_idiom (lexicon, at);
    if (is_found)
      pa_mentions_add_copy (mentions, &mention);
    at = is_found ? mention.span.end : name_end;
  }
  return mentions;
}

const PaFunction *
pa_mention_find_in (const PaMention *mention, const PaProfile *profile)
{
  if (!mention->function || mention->profile == profile)
    return mention->function;
  return pa_profile_find_function (profile, mention->function->symbol);
}
