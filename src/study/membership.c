/* Sorts a profile's functions into families. Each family is a set with one bit for a function, so
 * a name is read once and families combine 64 functions at a time. */
#include "model/name.h"
#include "study/family-private.h"
#include "study/symbol.h"

enum { SET_BITS = 64, MOST_PREFIXES = 8 };

struct PaMembership {
  const PaFamilies *families;
  const PaProfile *profile;
  guint n_functions;
  gsize set_length; /* in words */
  GPtrArray *sets;  /* the first is NULL, and stands for most families, which have no members */
  guint *places;    /* in those, by family */
  guint8 *roles;
  guint marks; /* that any function has */
};

/* Neighbouring functions mostly share their object and their file. */
typedef struct {
  const char *path;
  GArray *tags;
} LastPath;

/* What classifying needs, kept from one function to the next. */
typedef struct {
  const PaFamilies *families;
  GString *base;
  GString *words;
  GArray *tags;
  LastPath object, file;
} Scratch;

/* NULL stands for the empty set. */
static guint64 *
get_set (const PaMembership *membership, guint family)
{
  return membership->sets->pdata[membership->places[family]];
}

static guint64 *
ensure_set (const PaMembership *membership, guint family)
{
  if (membership->places[family] == 0) {
    membership->places[family] = membership->sets->len;
    g_ptr_array_add (membership->sets, g_new0 (guint64, membership->set_length));
  }
  return get_set (membership, family);
}

static gboolean
set_has (const guint64 *set, const PaFunction *function)
{
  return set && (set[function->index / SET_BITS] >> (function->index % SET_BITS)) & 1;
}

static void
set_add (guint64 *set, const PaFunction *function)
{
  set[function->index / SET_BITS] |= G_GUINT64_CONSTANT (1) << (function->index % SET_BITS);
}

static void
match (Scratch *scratch, PaAspect aspect, PaSpan text)
{
  pa_patterns_match (scratch->families->patterns[aspect], text, scratch->tags);
}

static void
match_name (Scratch *scratch, PaSpan name)
{
  match (scratch, PA_ASPECT_NAME, name);
  guint n_prefixes = 0;
  for (; n_prefixes < MOST_PREFIXES && pa_symbol_take_prefix (&name); n_prefixes++)
    match (scratch, PA_ASPECT_NAME, name);
  /* Without a prefix, a name like round_avx is the user's. */
  if (n_prefixes > 0 && pa_symbol_take_variant (&name))
    match (scratch, PA_ASPECT_NAME, name);
}

static const char *
skip_word (const char *word)
{
  while (*word++ != '_')
    continue;
  return word;
}

static void
match_words (Scratch *scratch, PaAspect aspect, PaSpan name)
{
  if (pa_span_is_empty (name))
    return;
  g_string_truncate (scratch->words, 0);
  pa_symbol_append_words (scratch->words, name);
  PaSpan rest = { scratch->words->str, scratch->words->str + scratch->words->len };
  for (; !pa_span_is_empty (rest); rest.start = skip_word (rest.start))
    pa_patterns_match_heads (scratch->families->patterns[aspect], rest, scratch->tags);
}

static void
match_path (const PaPatterns *patterns, const char *path, LastPath *last)
{
  if (path == last->path)
    return;
  last->path = path;
  g_array_set_size (last->tags, 0);
  if (!path)
    return;
  PaSpan whole = pa_span (path);
  pa_patterns_match (patterns, whole, last->tags);
  const char *p = whole.end;
  while (p > path && p[-1] != '/' && p[-1] != '\\')
    p--;
  if (p > path)
    pa_patterns_match (patterns, (PaSpan){ p, whole.end }, last->tags);
}

static void
match_function (Scratch *scratch, const PaFunction *function)
{
  if (scratch->tags->len > 0)
    g_array_set_size (scratch->tags, 0);
  g_string_truncate (scratch->base, 0);
  pa_name_append_base (scratch->base, function->name);
  PaSpan base = { scratch->base->str, scratch->base->str + scratch->base->len }, scope, own;
  pa_symbol_split_scope (base, &scope, &own);
  match_name (scratch, base);
  match (scratch, PA_ASPECT_FULL_NAME, pa_span (function->name));
  match_words (scratch, PA_ASPECT_WORD, own);
  match_words (scratch, PA_ASPECT_SCOPE_WORD, scope);
  match_path (scratch->families->patterns[PA_ASPECT_OBJECT], function->object, &scratch->object);
  match_path (scratch->families->patterns[PA_ASPECT_FILE], function->file, &scratch->file);
}

static void
add_to_families (PaMembership *membership, const PaFunction *function, const GArray *tags)
{
  for (guint i = 0; i < tags->len; i++)
    set_add (ensure_set (membership, g_array_index (tags, guint, i)), function);
}

static guint
get_marks (const PaProfile *profile, const PaFunction *function)
{
  /* gprof counts calls only to what was compiled with -pg. */
  gboolean is_instrumented = pa_profile_is (profile, PA_TRAIT_INSTRUMENTED) && function->calls > 0;
  return (function->flags & PA_FUNCTION_KERNEL ? 1U << PA_MARK_KERNEL : 0)
         | (function->flags & PA_FUNCTION_INLINED ? 1U << PA_MARK_INLINED : 0)
         | (function->flags & PA_FUNCTION_UNRESOLVED ? 1U << PA_MARK_UNRESOLVED : 0)
         | (is_instrumented ? 1U << PA_MARK_INSTRUMENTED : 0);
}

static void
add_matches (PaMembership *membership)
{
  g_autoptr (GString) base = g_string_new (NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GArray) tags = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) object_tags = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) file_tags = g_array_new (FALSE, FALSE, sizeof (guint));
  Scratch scratch = { membership->families, base, words, tags, { NULL, object_tags },
                      { NULL, file_tags } };
  for (guint i = 0; i < membership->n_functions; i++) {
    const PaFunction *function = membership->profile->functions->pdata[i];
    membership->marks |= get_marks (membership->profile, function);
    match_function (&scratch, function);
    add_to_families (membership, function, tags);
    add_to_families (membership, function, object_tags);
    add_to_families (membership, function, file_tags);
  }
}

static void
add_marked (const PaMembership *membership, guint family, guint marks)
{
  for (guint i = 0; marks && i < membership->n_functions; i++) {
    const PaFunction *function = membership->profile->functions->pdata[i];
    if (get_marks (membership->profile, function) & marks)
      set_add (ensure_set (membership, family), function);
  }
}

/* Appends the functions of SET to OUT. */
static void
list_set (const PaMembership *membership, const guint64 *set, GPtrArray *out)
{
  for (gsize word = 0; word < membership->set_length; word++) {
    gsize index = word * SET_BITS;
    for (guint64 bits = set[word]; bits; bits >>= 1, index++)
      if (bits & 1)
        g_ptr_array_add (out, membership->profile->functions->pdata[index]);
  }
}

static guint
count_other_callers (const PaFunction *function)
{
  guint count = 0;
  for (const PaArc *arc = function->callers; arc; arc = arc->next_caller)
    count += arc->caller != function;
  return count;
}

/* Adds the functions that are called from ABOVE, or from others like them, and from nowhere else.
 */
static void
add_beneath (const PaMembership *membership, guint64 *set, const guint64 *above)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  list_set (membership, above, found);
  g_autofree guint *callers_left = g_new0 (guint, membership->n_functions);
  for (guint i = 0; i < found->len; i++) {
    const PaFunction *caller = found->pdata[i];
    for (const PaArc *arc = caller->callees; arc; arc = arc->next_callee) {
      if (arc->callee == caller || set_has (above, arc->callee))
        continue;
      guint *left = &callers_left[arc->callee->index];
      *left = (*left > 0 ? *left : count_other_callers (arc->callee)) - 1;
      if (*left == 0) {
        set_add (set, arc->callee);
        g_ptr_array_add (found, arc->callee);
      }
    }
  }
}

static void
apply_link (const PaMembership *membership, guint family, const PaLink *link)
{
  const guint64 *other = get_set (membership, link->family);
  gboolean adds = link->kind == PA_LINK_INCLUDE || link->kind == PA_LINK_BENEATH;
  if (!other && link->kind == PA_LINK_ONLY)
    membership->places[family] = 0;
  if (!other || (!adds && !get_set (membership, family)))
    return;
  guint64 *set = ensure_set (membership, family);
  if (link->kind == PA_LINK_BENEATH) {
    add_beneath (membership, set, other);
    return;
  }
  for (gsize i = 0; i < membership->set_length; i++)
    if (link->kind == PA_LINK_INCLUDE)
      set[i] |= other[i];
    else
      set[i] &= link->kind == PA_LINK_ONLY ? other[i] : ~other[i];
}

static gboolean
is_empty (const PaMembership *membership, const guint64 *set)
{
  for (gsize i = 0; set && i < membership->set_length; i++)
    if (set[i])
      return FALSE;
  return TRUE;
}

static void
give_roles (PaMembership *membership, guint number, PaRoles roles)
{
  g_autoptr (GPtrArray) members = roles ? pa_membership_dup_members (membership, number) : NULL;
  for (guint i = 0; members && i < members->len; i++)
    membership->roles[((const PaFunction *)members->pdata[i])->index] |= roles;
}

static void
settle_family (PaMembership *membership, guint number)
{
  const PaFamily *family = pa_families_get (membership->families, number);
  add_marked (membership, number, family->marks & membership->marks);
  for (PaLinkKind kind = 0; kind < PA_N_LINK_KINDS; kind++)
    for (guint i = 0; i < family->links->len; i++)
      if (g_array_index (family->links, PaLink, i).kind == kind)
        apply_link (membership, number, &g_array_index (family->links, PaLink, i));
  if (is_empty (membership, get_set (membership, number)))
    membership->places[number] = 0;
  give_roles (membership, number, family->roles);
}

PaMembership *
pa_membership_new (const PaFamilies *families, const PaProfile *profile)
{
  PaMembership *membership = g_new0 (PaMembership, 1);
  membership->families = families;
  membership->profile = profile;
  membership->n_functions = profile->functions->len;
  membership->set_length = membership->n_functions / SET_BITS + 1;
  membership->sets = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (membership->sets, NULL);
  membership->places = g_new0 (guint, pa_families_get_count (families));
  membership->roles = g_new0 (guint8, membership->n_functions);
  add_matches (membership);
  for (guint i = 0; i < families->order->len; i++)
    settle_family (membership, g_array_index (families->order, guint, i));
  return membership;
}

void
pa_membership_free (PaMembership *membership)
{
  if (!membership)
    return;
  g_ptr_array_unref (membership->sets);
  g_free (membership->places);
  g_free (membership->roles);
  g_free (membership);
}

gboolean
pa_membership_has (const PaMembership *membership, const PaFunction *function, guint family)
{
  return set_has (get_set (membership, family), function);
}

PaRoles
pa_membership_get_roles (const PaMembership *membership, const PaFunction *function)
{
  return membership->roles[function->index];
}

GPtrArray *
pa_membership_dup_members (const PaMembership *membership, guint family)
{
  if (!get_set (membership, family))
    return NULL;
  GPtrArray *members = g_ptr_array_new ();
  list_set (membership, get_set (membership, family), members);
  return members;
}
