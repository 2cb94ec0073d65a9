/* The commands in advice are ours and must stay. So the user's own are learnt first, from the
 * profiles and the questions, and known again in any sentence, even where it cuts them short. */
#include "output/mask.h"

#include "base/text.h"
#include "input/secrets.h"
#include "model/name.h"

#define ELLIPSIS "…"

/* A shorter word of a secret is too likely to stand in a sentence by chance. */
enum { LEAST_WORD_BYTES = 5 };

struct PaMask {
  GTree *known;      /* from a private text to its masked form */
  GHashTable *words; /* of the arguments and keys in those */
};

static int
compare_texts (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
  return strcmp (a, b);
}

static void
remember (PaMask *mask, const char *text, const char *masked)
{
  if (!g_str_equal (text, masked))
    g_tree_insert (mask->known, g_strdup (text), g_strdup (masked));
}

static GStrv
split_words (const char *text)
{
  g_autofree char *words = g_strdup (text ? text : "");
  return g_strsplit (g_strcanon (words, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", ' '), " ", -1);
}

/* Gives TEXT masked. */
static char *
learn_words (PaMask *mask, const char *text, PaTextKind kind)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) secrets = pa_secrets_find (pa_span (valid), kind);
  for (guint i = 0; i < secrets->len; i++) {
    PaSecret secret = g_array_index (secrets, PaSecret, i);
    g_autofree char *part =
        g_str_equal (secret.stand_in, PA_MASK) ? pa_span_dup (secret.part) : NULL;
    g_auto (GStrv) words = split_words (part);
    for (GStrv word = words; *word; word++)
      g_hash_table_add (mask->words, g_strdup (*word));
  }
  return pa_secrets_dup_masked (secrets, pa_span (valid));
}

static void
learn_command (PaMask *mask, const char *command)
{
  const char *key = "cmd: ";
  g_autofree char *line = g_strconcat (key, command, NULL);
  g_autofree char *masked = learn_words (mask, line, PA_TEXT_ROW);
  remember (mask, command, masked + strlen (key));
}

/* Shortening can take the start off a home folder, and leave the user's name. */
static void
learn_function (PaMask *mask, const char *name)
{
  g_autofree char *masked = pa_secrets_dup_without (name, PA_TEXT_OURS);
  g_autofree char *shown = g_str_equal (masked, name) ? NULL : pa_name_dup_short (name);
  if (shown && strstr (shown, ELLIPSIS)) {
    g_autofree char *masked_shown = pa_name_dup_short (masked);
    remember (mask, shown, masked_shown);
  }
}

static void
learn_profile (PaMask *mask, const PaProfile *profile)
{
  g_autofree char *label =
      profile->label ? learn_words (mask, profile->label, PA_TEXT_HEADING) : NULL;
  if (label)
    remember (mask, profile->label, label);
  if (profile->program)
    learn_command (mask, profile->program);
  for (guint i = 0; i < profile->functions->len; i++) {
    const PaFunction *function = profile->functions->pdata[i];
    if (strpbrk (function->name, "/\\\""))
      learn_function (mask, function->name);
  }
}

static gboolean
names_function (const PaAnswer *answer, const char *word)
{
  gboolean is_named = answer->subject && strstr (answer->subject->name, word);
  for (guint i = 0; i < answer->related->len && !is_named; i++)
    is_named = strstr (((const PaFunction *)answer->related->pdata[i])->name, word) != NULL;
  return is_named;
}

/* A plain word may be one of ours too, so it counts only WITH_PLAIN. */
static void
learn_repeated_words (PaMask *mask, const PaAnswer *answer, const char *text, gboolean with_plain)
{
  g_auto (GStrv) words = split_words (text);
  for (GStrv word = words; *word; word++) {
    gsize length = strlen (*word);
    if (length >= LEAST_WORD_BYTES && g_hash_table_contains (mask->words, *word)
        && (with_plain || 1 + strspn (*word + 1, G_CSET_a_2_z) < length)
        && !names_function (answer, *word))
      remember (mask, *word, PA_MASK);
  }
}

/* A question may hold an argument without its command, and a refusal quotes a part of it. */
static void
learn_answer (PaMask *mask, const PaAnswer *answer)
{
  g_autofree char *question = learn_words (mask, answer->question, PA_TEXT_SENTENCE);
  learn_repeated_words (mask, answer, question, FALSE);
  learn_repeated_words (mask, answer, answer->response->understood, FALSE);
  learn_repeated_words (mask, answer, answer->response->text, !answer->response->understood);
  g_autofree char *masked = pa_mask_dup_text (mask, question);
  remember (mask, answer->question, masked);
}

PaMask *
pa_mask_new (const PaAnalysis *analysis, const GPtrArray *answers)
{
  PaMask *mask = g_new (PaMask, 1);
  mask->known = g_tree_new_full (compare_texts, NULL, g_free, g_free);
  mask->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; analysis && i < analysis->profiles->len; i++)
    learn_profile (mask, analysis->profiles->pdata[i]);
  for (guint i = 0; answers && i < answers->len; i++)
    learn_answer (mask, answers->pdata[i]);
  return mask;
}

void
pa_mask_free (PaMask *mask)
{
  g_tree_unref (mask->known);
  g_hash_table_unref (mask->words);
  g_free (mask);
}

static gsize
measure_shared (const char *a, const char *b)
{
  gsize length = 0;
  while (a[length] && a[length] == b[length])
    length++;
  return length;
}

/* How much of the start of TEXT is the private text of NODE, or is that cut short and marked so. */
static gsize
measure_match (GTreeNode *node, const char *text)
{
  const char *known = node ? g_tree_node_key (node) : NULL;
  gsize length = known ? measure_shared (known, text) : 0;
  if (length == 0 || !known[length])
    return length;
  /* An ellipsis may share its first bytes with the character that it replaces. */
  while ((text[length] & 0xC0) == 0x80)
    length--;
  gboolean is_cut = g_str_has_prefix (text + length, ELLIPSIS);
  gboolean shows_secret = length > measure_shared (known, g_tree_node_value (node));
  return is_cut && shows_secret ? length + strlen (ELLIPSIS) : 0;
}

/* The known text that TEXT starts with, and its LENGTH there. Where a longer known text sorts in
 * between, their shared start leads on to it. */
static GTreeNode *
find_known (const PaMask *mask, const char *text, gsize *length)
{
  GTreeNode *above = g_tree_upper_bound (mask->known, text);
  GTreeNode *below = above ? g_tree_node_previous (above) : g_tree_node_last (mask->known);
  if ((*length = measure_match (below, text)) > 0)
    return below;
  if ((*length = measure_match (above, text)) > 0)
    return above;
  gsize shared = below ? measure_shared (g_tree_node_key (below), text) : 0;
  g_autofree char *start = g_strndup (text, shared);
  GTreeNode *node = shared > 0 ? g_tree_lookup_node (mask->known, g_strchomp (start)) : NULL;
  *length = strlen (start);
  return node;
}

char *
pa_mask_dup_text (const PaMask *mask, const char *text)
{
  if (!mask || !text)
    return g_strdup (text);
  g_autoptr (GString) out = g_string_new (NULL);
  for (const char *p = text; *p;) {
    gsize length = 0;
    gboolean may_start = g_tree_nnodes (mask->known) > 0 && (p == text || !g_ascii_isalnum (p[-1]));
    GTreeNode *node = may_start ? find_known (mask, p, &length) : NULL;
    if (node)
      g_string_append (out, g_tree_node_value (node));
    else
      g_string_append_c (out, *p);
    p += node ? length : 1;
  }
  return pa_secrets_dup_without (out->str, PA_TEXT_OURS);
}

char *
pa_mask_dup_printable (const PaMask *mask, const char *text)
{
  g_autofree char *masked = pa_mask_dup_text (mask, text);
  return pa_text_dup_printable (masked);
}

char *
pa_mask_dup_code (const PaMask *mask, const char *code)
{
  return mask && code ? pa_secrets_dup_without (code, PA_TEXT_CODE) : g_strdup (code);
}
