/* Places, fingerprints and plain text for the code review formats. */
#include "output/review.h"

#include "base/i18n.h"
#include "base/text.h"
#include "input/secrets.h"
#include "model/name.h"
#include "output/describe.h"
#include "output/news.h"
#include "output/plan.h"
#include "output/quote.h"

enum { QUOTE_WIDTH = 160, FINGERPRINT_DIGITS = 32 };

char *
pa_review_dup_path (const PaDocument *document, const PaInput *input)
{
  if (g_str_equal (pa_input_get_name (input), "-"))
    return g_strdup ("stdin");
  const char *name = pa_input_get_name (input);
  const char *inside =
      document->tree_paths ? g_hash_table_lookup (document->tree_paths, input) : NULL;
  return inside ? g_strdup (inside) : g_path_get_basename (name);
}

/* NULL where that is no line in the source tree. */
static char *
dup_source_path (const char *file, guint line)
{
  if (!file || line == 0 || g_path_is_absolute (file) || *file == '~' || strstr (file, "../")
      || strstr (file, ":\\"))
    return NULL;
  g_autofree char *whole = g_canonicalize_filename (file, "/");
  return whole[1] ? g_strdup (whole + 1) : NULL;
}

/* On the line to change, else where the culprit is defined, else on the first cited line. */
static void
locate (PaRemark *remark, const PaDocument *document)
{
  const PaFinding *finding = remark->finding;
  const PaCitation *cited = pa_citations_find_change (finding->citations);
  const PaDiffLine *changed = pa_finding_find_changed_code (finding, document->analysis->diff);
  const char *file = changed ? changed->file->new_path : finding->source_file;
  guint line = changed ? changed->new_number : finding->source_line;
  if (changed && line != finding->source_line)
    cited = NULL;
  remark->path = cited && cited->is_pasted ? NULL : dup_source_path (file, line);
  if (!remark->path && !cited && finding->citations->len > 0)
    cited = &g_array_index (finding->citations, PaCitation, 0);
  remark->citation = cited;
  remark->line = cited ? pa_citation_get_line_number (cited) : MAX (line, 1);
  if (!remark->path)
    remark->path = pa_review_dup_path (document, cited ? cited->input : finding->profile->input);
}

/* Addresses and the compiler's suffixes differ from run to run and from build to build, and home
 * folders from machine to machine. */
static void
append_identity (GString *key, const PaFunction *function)
{
  g_string_append_c (key, '\n');
  if (!function || function->flags & PA_FUNCTION_UNRESOLVED)
    return;
  g_autofree char *name = pa_secrets_dup_without (function->name, PA_TEXT_OURS);
  pa_name_append_base (key, name);
}

/* Which of a library's functions leads, and which function a trust finding gives as its example,
 * is up to a few samples. So they are left out where possible. */
static char *
dup_key (const PaFinding *finding)
{
  const PaFunction *subject = finding->subject;
  GString *key = g_string_new (finding->rule->id);
  if (finding->rule->kind != PA_KIND_TRUST) {
    append_identity (key, finding->culprit);
    if (subject && (!finding->culprit || finding->culprit == subject))
      append_identity (key, subject);
  }
  return g_string_free (key, FALSE);
}

/* Takes KEY. SEEN counts the keys so far. */
static char *
dup_fingerprint (char *key, GHashTable *seen)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (seen, key)) + 1;
  g_autofree char *numbered = g_strdup_printf ("%u\n%s", count, key);
  g_hash_table_replace (seen, key, GUINT_TO_POINTER (count));
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, numbered, -1);
  return g_strndup (digest, FINGERPRINT_DIGITS);
}

static void
clear_remark (gpointer data)
{
  PaRemark *remark = data;
  g_free (remark->path);
  g_free (remark->fingerprint);
}

static gboolean
is_notice (const PaAnalysis *analysis, const PaFinding *finding)
{
  const PaVerdict *verdict = pa_analysis_find_verdict (analysis, finding->profile);
  return verdict
         && (verdict->outcome == PA_OUTCOME_BETTER || verdict->outcome == PA_OUTCOME_MACHINE)
         && finding == pa_news_find_verdict (analysis, finding->profile);
}

static gboolean
is_wanted (const PaDocument *document, const PaRemark *remark, gboolean with_notices)
{
  const PaAnalysis *analysis = document->analysis;
  if (remark->finding->accepted)
    return FALSE;
  return !pa_news_is_wanted (document)
         || (remark->is_news && !pa_news_is_repeat (analysis, remark->finding)
             && (with_notices || !is_notice (analysis, remark->finding)));
}

GArray *
pa_remarks_new (const PaDocument *document, gboolean with_notices)
{
  const PaAnalysis *analysis = document->analysis;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (PaRemark));
  g_array_set_clear_func (remarks, clear_remark);
  for (guint i = 0; i < analysis->findings->len; i++) {
    PaRemark remark = { .finding = analysis->findings->pdata[i] };
    remark.is_history = pa_plan_is_history (analysis, remark.finding);
    remark.severity = remark.is_history ? PA_SEVERITY_NOTE : remark.finding->severity;
    remark.is_news = analysis->n_baselines > 0 && pa_news_holds (analysis, remark.finding);
    remark.fingerprint = dup_fingerprint (dup_key (remark.finding), seen);
    if (is_wanted (document, &remark, with_notices)) {
      locate (&remark, document);
      g_array_append_val (remarks, remark);
    } else {
      clear_remark (&remark);
    }
  }
  return remarks;
}

static void
append_prose (GString *out, const PaDocument *document, const char *text)
{
  g_autofree char *masked = pa_mask_dup_text (document->mask, text);
  pa_text_append_printable (out, pa_span (masked));
}

/* LEAD goes before each line. */
static void
append_code (GString *out, const PaDocument *document, const char *code, const char *lead)
{
  g_autofree char *masked = pa_mask_dup_code (document->mask, code);
  g_auto (GStrv) lines = g_strsplit (masked, "\n", -1);
  for (gsize i = 0; lines[i]; i++) {
    g_string_append (out, lead);
    pa_text_append_printable (out, pa_span (*lead == '\n' ? lines[i] : g_strchug (lines[i])));
  }
}

static void
append_part (GString *out, const PaDocument *document, PaPart part)
{
  if (!part.text)
    return;
  g_string_append_c (out, '\n');
  if (part.label)
    g_string_append_printf (out, part.is_code ? "%s:" : "%s: ", part.label);
  if (part.is_code)
    append_code (out, document, part.text, "\n    ");
  else
    append_prose (out, document, part.text);
}

static GString *
new_headline (const PaDocument *document, const PaRemark *remark)
{
  GString *out = g_string_new (NULL);
  if (remark->is_history)
    g_string_printf (out, "%s: ", _ ("In an earlier run"));
  append_prose (out, document, remark->finding->message);
  return out;
}

char *
pa_review_dup_line (const PaDocument *document, const PaRemark *remark)
{
  const PaFinding *finding = remark->finding;
  GString *out = new_headline (document, remark);
  if (finding->advice)
    append_prose (g_string_append (out, " — "), document, finding->advice);
  if (finding->fix)
    append_code (g_string_append (out, " —"), document, finding->fix, " ");
  return g_string_free (out, FALSE);
}

char *
pa_review_dup_text (const PaDocument *document, const PaRemark *remark)
{
  GString *out = new_headline (document, remark);
  append_part (out, document, (PaPart){ .text = remark->finding->detail });
  for (guint i = 0; i < PA_N_PARTS; i++)
    append_part (out, document, pa_describe_part (remark->finding, i));
  return g_string_free (out, FALSE);
}

char *
pa_review_dup_quote (const PaDocument *document, const PaCitation *citation)
{
  g_autoptr (PaQuote) quote = pa_quote_new (citation, document->redact, QUOTE_WIDTH);
  GString *out = g_string_new (g_strchug (quote->text));
  if (citation->label)
    append_prose (g_string_append (out, "  ← "), document, citation->label);
  return g_string_free (out, FALSE);
}

void
pa_review_cut (GString *text, glong most)
{
  if (g_utf8_strlen (text->str, -1) <= most)
    return;
  g_string_truncate (text, (gsize)(g_utf8_offset_to_pointer (text->str, most - 1) - text->str));
  g_string_append (text, "…");
}

char *
pa_review_dup_left_out (guint count)
{
  return g_strdup_printf (
      _ ("Items left out to fit the service's limit: %u. --format text --all shows them."), count);
}
