/* Covers the atoms of a text with phrases, in the way that leaves least unknown and then takes
 * fewest. That also finds the words of Chinese and Japanese, which no spaces show. */
#include "ask/question-tokens.h"

#include "ask/question-amounts.h"
#include "rules/glossary.h"

/* What a token costs. The last three are for each atom. */
enum { OWN = 10, BORROWED = 15, ONLY_CUE = 40, BORROWED_CUE = 50, UNKNOWN = 100 };
enum { UNKNOWN_STRAIN = 4 }; /* against 1 for a borrowed or misspelt word */
/* These rank languages. */
enum { MARKER_WEIGHT = 6, USUAL_WEIGHT = 7, STRAIN_WEIGHT = 2 };
enum { MOST_NAMESAKES = 6, SHORTEST_STEM = 4, LONGEST_ENDING = 3, MOST_EXCUSED = 2 };

typedef struct {
  PaDictionary *dictionary;
  guint cost;
} Source;

/* The best way on from one atom. */
typedef struct {
  guint cost; /* up to the end */
  guint length;
  const PaSense *senses;
  guint strain; /* of this token alone */
} Step;

typedef struct {
  const PaTopic *topic;
  PaVocabulary *vocabulary;
  GPtrArray *terms; /* those that the text holds */
  PaAtom *atoms;
  guint n_atoms;
  Step *steps;
  PaTokens *result;
  guint next_mention;
} Reader;

static void
offer (Reader *reader, guint index, PaDictionary *dictionary, guint cost)
{
  const PaSense *found[PA_LONGEST_PHRASE];
  pa_dictionary_match (dictionary, reader->atoms + index, reader->n_atoms - index, found);
  for (guint length = PA_LONGEST_PHRASE; length > 0; length--) {
    guint own = cost >= ONLY_CUE ? cost * length : cost;
    /* Digits stay a number, unless they are a part of a longer phrase. */
    if (!found[length - 1] || (length == 1 && reader->atoms[index].slot != PA_SLOT_NONE))
      continue;
    Step step = { own + reader->steps[index + length].cost, length, found[length - 1],
                  cost == BORROWED_CUE ? UNKNOWN_STRAIN
                  : cost == BORROWED   ? 1
                                       : 0 };
    if (step.cost < reader->steps[index].cost
        || (step.cost == reader->steps[index].cost && length > reader->steps[index].length))
      reader->steps[index] = step;
  }
}

static gboolean
is_unknown (const Reader *reader, guint index)
{
  return !reader->steps[index].senses && reader->atoms[index].slot == PA_SLOT_NONE;
}

static gboolean
has_unknown (const Reader *reader, gboolean counts_wide)
{
  for (guint i = 0; i < reader->n_atoms; i += reader->steps[i].length) {
    if (is_unknown (reader, i) && (counts_wide || !pa_atom_is_wide (&reader->atoms[i])))
      return TRUE;
  }
  return FALSE;
}

static void
plan_with (Reader *reader, const Source *sources, guint count)
{
  for (guint i = reader->n_atoms; i-- > 0;) {
    gboolean is_known = reader->atoms[i].slot != PA_SLOT_NONE;
    reader->steps[i] = (Step){ (is_known ? OWN : UNKNOWN) + reader->steps[i + 1].cost, 1, NULL,
                               is_known ? 0 : UNKNOWN_STRAIN };
    for (guint j = 0; j < count; j++)
      offer (reader, i, sources[j].dictionary, sources[j].cost);
  }
}

/* A dictionary takes longer to make than a question to read, so each is called on only for words
 * that those before it lack. */
static void
plan (Reader *reader)
{
  PaVocabulary *lender = pa_vocabulary_get_lender (reader->vocabulary);
  Source sources[4] = { { pa_vocabulary_get_slots (reader->vocabulary), OWN } };
  guint count = 1;
  plan_with (reader, sources, count);
  if (lender && has_unknown (reader, FALSE)) {
    sources[count++] = (Source){ pa_vocabulary_get_slots (lender), BORROWED };
    plan_with (reader, sources, count);
  }
  if (has_unknown (reader, TRUE)) {
    sources[count++] = (Source){ pa_vocabulary_get_cues (reader->vocabulary), ONLY_CUE };
    plan_with (reader, sources, count);
  }
  if (lender && has_unknown (reader, FALSE)) {
    sources[count++] = (Source){ pa_vocabulary_get_cues (lender), BORROWED_CUE };
    plan_with (reader, sources, count);
  }
}

static gboolean
is_in_term (const Reader *reader, const PaAtom *atom)
{
  for (guint i = 0; i < reader->terms->len; i++) {
    for (char **name = ((const PaTerm *)reader->terms->pdata[i])->names; *name; name++) {
      PaSpan rest = pa_span (*name);
      for (PaAtom other; pa_atom_take (&rest, &other);) {
        if (g_str_equal (other.word, atom->word))
          return TRUE;
      }
    }
  }
  return FALSE;
}

/* "the bubble version" is bubble_sort, and "the sorts" are that and merge_sort. */
static const GPtrArray *
find_namesakes (const Reader *reader, const PaAtom *atom)
{
  g_autofree char *word = g_strdup (atom->word);
  gsize length = strlen (word);
  for (guint cut = 0; cut <= LONGEST_ENDING && (cut == 0 || length - cut >= SHORTEST_STEM)
                      && g_str_is_ascii (word) && cut < length;
       cut++) {
    word[length - cut] = '\0';
    const GPtrArray *found = pa_mentions_find_by_part (reader->topic->studies->pdata[0], word);
    if (found && found->len <= MOST_NAMESAKES && (cut == 0 || found->len > 1))
      return found;
  }
  return NULL;
}

static gboolean
respell (Reader *reader)
{
  gboolean is_changed = FALSE;
  for (guint i = 0; i < reader->n_atoms; i += reader->steps[i].length) {
    PaAtom *atom = &reader->atoms[i];
    if (is_unknown (reader, i) && !is_in_term (reader, atom) && !find_namesakes (reader, atom)
        && pa_dictionary_respell (pa_vocabulary_get_slots (reader->vocabulary), atom)) {
      reader->result->strain++;
      is_changed = TRUE;
    }
  }
  return is_changed;
}

static void
add_namesakes (Reader *reader, const PaAtom *atom, const GPtrArray *functions)
{
  for (guint i = 0; i < functions->len; i++) {
    const PaFunction *function = functions->pdata[i];
    PaToken pair[] = { { .span = atom->span, .slot = PA_SLOT_AND },
                       { .span = atom->span, .slot = PA_SLOT_NAME } };
    pair[1].mention = (PaMention){ (char *)function->name, function,
                                   reader->topic->profiles->pdata[0], atom->span };
    g_array_append_vals (reader->result->tokens, i > 0 ? pair : pair + 1, i > 0 ? 2 : 1);
  }
}

static void
add_token (Reader *reader, guint index)
{
  const Step *step = &reader->steps[index];
  const PaAtom *atom = &reader->atoms[index];
  PaToken token = { .span = { atom->span.start, atom[step->length - 1].span.end },
                    .slot = step->senses ? PA_SLOT_NONE : atom->slot,
                    .senses = step->senses,
                    .value = atom->value };
  const GPtrArray *namesakes = NULL;
  if (token.slot == PA_SLOT_NAME) {
    token.mention = g_array_index (reader->result->mentions, PaMention, reader->next_mention++);
  } else if (is_unknown (reader, index) && is_in_term (reader, atom)) {
    token.slot = PA_SLOT_CUE;
  } else if (is_unknown (reader, index) && (namesakes = find_namesakes (reader, atom))) {
    add_namesakes (reader, atom, namesakes);
    return;
  } else {
    /* A lone Latin letter is a word in some language or other. */
    reader->result->strain += pa_span_length (token.span) > 1 ? step->strain : 0;
    if (pa_is (&token, PA_SLOT_UNMEASURED))
      token.slot = PA_SLOT_UNKNOWN;
    else if (is_unknown (reader, index))
      token.slot =
          pa_vocabulary_has_fillers (reader->vocabulary) ? PA_SLOT_UNKNOWN : PA_SLOT_FILLER;
  }
  g_array_append_val (reader->result->tokens, token);
}

/* No sentence ends on "incl." or "vs.". */
static void
drop_abbreviating_stops (PaClause all)
{
  for (PaToken *token = all.first; token < all.end; token++) {
    if (token > all.first && token->slot == PA_SLOT_STOP && pa_span_is (token->span, ".")
        && pa_is (token - 1, PA_SLOT_WITH, PA_SLOT_WITHOUT, PA_SLOT_THAN, PA_SLOT_OR,
                  PA_SLOT_AVERAGE, PA_SLOT_AT_BEST))
      token->slot = PA_SLOT_FILLER;
  }
}

static GArray *
atoms_new (const char *text, const GArray *mentions)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (PaSpan));
  for (guint i = 0; i < mentions->len; i++)
    g_array_append_val (spans, g_array_index (mentions, PaMention, i).span);
  return pa_atoms_new (pa_span (text), spans);
}

PaTokens *
pa_tokens_new (const PaTopic *topic, PaLexicon *lexicon, const char *text, gboolean is_eager)
{
  PaTokens *tokens = g_new0 (PaTokens, 1);
  tokens->tokens = g_array_new (FALSE, FALSE, sizeof (PaToken));
  tokens->mentions = pa_mentions_new_in (text, topic->studies, lexicon, is_eager);
  g_autoptr (GArray) atoms = atoms_new (text, tokens->mentions);
  g_autoptr (GPtrArray) terms =
      pa_term_find_all_in_text (topic->analysis->rules, text, topic->own->pdata[0]);
  g_autofree Step *steps = g_new0 (Step, atoms->len + 1);
  Reader reader = { topic,      pa_lexicon_get_vocabulary (lexicon),
                    terms,      (PaAtom *)(gpointer)atoms->data,
                    atoms->len, steps,
                    tokens,     0 };
  plan (&reader);
  if (respell (&reader))
    plan (&reader);
  for (guint i = 0; i < atoms->len; i += steps[i].length)
    add_token (&reader, i);
  drop_abbreviating_stops (pa_clause_of (tokens->tokens));
  pa_amounts_join (tokens->tokens);
  return tokens;
}

void
pa_tokens_free (PaTokens *tokens)
{
  g_array_unref (tokens->tokens);
  g_array_unref (tokens->mentions);
  g_free (tokens);
}

void
pa_tokens_excuse_letters (PaTokens *tokens)
{
  PaClause all = pa_clause_of (tokens->tokens);
  /* In "주석이 가장 많은 함수" the unknown word is the measure. */
  if (pa_has (all, PA_SLOT_MOST, PA_SLOT_MORE)
      && !pa_has (all, PA_SLOT_TIME, PA_SLOT_SLOW, PA_SLOT_FAST, PA_SLOT_CALL, PA_SLOT_CALLED,
                  PA_SLOT_COUNT, PA_SLOT_MEMORY, PA_SLOT_NAME))
    return;
  guint count = 0;
  for (PaToken *token = all.first; token < all.end && count < MOST_EXCUSED; token++) {
    if (token->slot == PA_SLOT_UNKNOWN && !token->senses
        && pa_words_is_wide (g_utf8_get_char (token->span.start))
        && !pa_find_near (all, token, 1, 1, PA_SLOT_UNKNOWN)
        && !pa_find_near (all, token, 0, 2, PA_SLOT_NAME)) {
      token->slot = PA_SLOT_FILLER;
      count++;
    }
  }
}

/* The "s" of "gprof's" is no unit, and the "one" of "which one" no number. */
static gboolean
is_filler (const PaToken *token)
{
  for (const PaSense *sense = token->senses; sense; sense = sense->next) {
    PaToken alone = { .slot = sense->slot };
    if (!pa_is (&alone, PA_SLOT_FILLER, PA_SLOT_ASIDE, PA_SLOT_UNIT, PA_SLOT_NUMBER, PA_SLOT_CORES,
                PA_SLOT_ORDINAL_MARK, PA_SLOT_LABEL))
      return FALSE;
  }
  return token->slot <= PA_SLOT_FILLER
         && pa_is (token, PA_SLOT_FILLER, PA_SLOT_ASIDE, PA_SLOT_ORDINAL_MARK, PA_SLOT_LABEL);
}

void
pa_tokens_drop_fillers (PaTokens *tokens)
{
  PaClause all = pa_clause_of (tokens->tokens);
  guint length = 0;
  for (PaToken *token = all.first; token < all.end; token++) {
    /* In "the most bugs", "which file" and "per pixel" it is what is asked for. */
    if (length > 0 && is_filler (token) && pa_is (token, PA_SLOT_ASIDE)
        && token[-1].span.end == all.first[length - 1].span.end
        && pa_is (token - 1, PA_SLOT_MOST, PA_SLOT_LEAST, PA_SLOT_HOW_MANY, PA_SLOT_WHICH,
                  PA_SLOT_PER)
        && !pa_is (token - 1, PA_SLOT_FUNCTION, PA_SLOT_SLOW, PA_SLOT_FAST))
      *token = (PaToken){ .span = token->span, .slot = PA_SLOT_UNKNOWN };
    if (!is_filler (token))
      all.first[length++] = *token;
  }
  g_array_set_size (tokens->tokens, length);
}

/* Whether LEXICON, with this RATING, is worth a look beside LIKELIEST. */
static gboolean
is_rival (PaLexicon *lexicon, guint rating, const PaLexicon *likeliest, const PaLexicon *usual)
{
  if (lexicon == likeliest || pa_lexicon_has_script (lexicon) != pa_lexicon_has_script (likeliest))
    return FALSE;
  return rating > 0 || (usual ? lexicon == usual : !pa_lexicon_has_script (lexicon));
}

/* Languages that share words are told apart by which one knows more of them. A vocabulary is read
 * only if its language could still win. */
PaLexicon *
pa_topic_choose_lexicon (const PaTopic *topic, const GPtrArray *lexicons, PaLexicon *usual,
                         const char *text)
{
  g_autofree char *folded = pa_words_dup_folded (pa_span (text));
  guint top = 0;
  PaLexicon *best = pa_lexicons_choose (lexicons, folded, &top);
  PaLexicon *likeliest = best;
  int best_rank = G_MININT;
  for (guint i = 0; i <= lexicons->len; i++) {
    PaLexicon *lexicon = i == 0 ? likeliest : lexicons->pdata[i - 1];
    guint rating = pa_lexicon_rate (lexicon, folded);
    int rank = MARKER_WEIGHT * (int)rating + (lexicon == usual ? USUAL_WEIGHT : 0);
    if (i > 0 && (rank <= best_rank || !is_rival (lexicon, rating, likeliest, usual)))
      continue;
    g_autoptr (PaTokens) tokens = pa_tokens_new (topic, lexicon, text, FALSE);
    rank -= STRAIN_WEIGHT * (int)tokens->strain;
    if (rank > best_rank) {
      best = lexicon;
      best_rank = rank;
    }
  }
  return best;
}
