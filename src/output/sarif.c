/* The writer of SARIF 2.1.0, within what GitHub's code scanning accepts. Findings that are gone or
 * accepted are left out, because GitHub would show them as open. */
#include "output/writers.h"

#include "base/i18n.h"
#include "base/text.h"
#include "output/describe.h"
#include "output/json-builder.h"
#include "output/review.h"

#define SCHEMA \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

/* GitHub takes 25,000 results and 10 MB of gzip, which text of this size stays well under. */
enum { MOST_RESULTS = 25000, MOST_BYTES = 30 << 20, MOST_DESCRIPTION_CHARACTERS = 1024 };
enum { MOST_COLUMNS = 64 << 10 };

/* In a SARIF message, a brace starts a placeholder and "[a](b)" is a link. TEXT is masked already.
 */
static GString *
new_escaped (const char *text, glong most_characters)
{
  GString *plain = g_string_new (text);
  pa_text_replace (plain, "](", "] (");
  pa_review_cut (plain, most_characters);
  pa_text_replace (plain, "{", "{{");
  pa_text_replace (plain, "}", "}}");
  return plain;
}

static void
add_escaped (PaJson *json, const char *key, const GString *text)
{
  pa_json_begin_object (json, key);
  pa_json_add_span (json, "text", pa_span (text->str));
  pa_json_end_object (json);
}

static void
add_text (PaJson *json, const char *key, const char *text, glong most_characters)
{
  g_autoptr (GString) escaped = new_escaped (text, most_characters);
  add_escaped (json, key, escaped);
}

static void
add_message (PaJson *json, const char *text)
{
  add_text (json, "message", text, G_MAXLONG);
}

/* What the rule finds, its explanation without the code, and what to do. */
static char *
dup_help (const PaRule *rule)
{
  GString *help = g_string_new (_ (rule->title));
  const PaElement *part = rule->explanation ? rule->explanation->children : NULL;
  for (; part; part = part->next) {
    g_autofree char *prose = pa_element_is (part, "p") ? pa_element_dup_prose (part) : NULL;
    if (prose)
      g_string_append_printf (help, "\n\n%s", _ (prose));
  }
  if (rule->action)
    g_string_append_printf (help, "\n\n%s", _ (rule->action));
  return g_string_free (help, FALSE);
}

static void
add_rule (PaJson *json, const PaRule *rule)
{
  g_autofree char *help = dup_help (rule);
  g_autofree char *full =
      g_strjoin (" — ", _ (rule->title), rule->action ? _ (rule->action) : NULL, NULL);
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "id", rule->id);
  add_text (json, "shortDescription", _ (rule->title), MOST_DESCRIPTION_CHARACTERS);
  add_text (json, "fullDescription", full, MOST_DESCRIPTION_CHARACTERS);
  add_text (json, "help", help, G_MAXLONG);
  pa_json_begin_object (json, "properties");
  pa_json_begin_array (json, "tags");
  pa_json_add_string (json, NULL, "performance");
  pa_json_end_array (json);
  pa_json_end_object (json);
  pa_json_end_object (json);
}

static void
add_tool (PaJson *json, const GArray *remarks)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  pa_json_begin_object (json, "tool");
  pa_json_begin_object (json, "driver");
  pa_json_add_string (json, "name", PACKAGE);
  pa_json_add_string (json, "version", PACKAGE_VERSION);
  pa_json_begin_array (json, "rules");
  for (guint i = 0; i < remarks->len; i++) {
    const PaRule *rule = g_array_index (remarks, PaRemark, i).finding->rule;
    if (g_hash_table_add (seen, (gpointer)rule))
      add_rule (json, rule);
  }
  pa_json_end_array (json);
  pa_json_end_object (json);
  pa_json_end_object (json);
}

/* Columns count characters from 1, and END is one past the last. */
typedef struct {
  gsize line;
  glong start;
  glong end;
} Region;

static void
add_physical_location (PaJson *json, const char *path, Region region)
{
  g_autofree char *uri = g_uri_escape_string (path, "/", FALSE);
  pa_json_begin_object (json, "physicalLocation");
  pa_json_begin_object (json, "artifactLocation");
  pa_json_add_string (json, "uri", uri);
  pa_json_end_object (json);
  pa_json_begin_object (json, "region");
  pa_json_add_number (json, "startLine", (double)region.line);
  pa_json_add_number (json, "startColumn", (double)region.start);
  pa_json_add_number (json, "endLine", (double)region.line);
  pa_json_add_number (json, "endColumn", (double)region.end);
  pa_json_end_object (json);
  pa_json_end_object (json);
}

/* The marked cell, else the whole line. Columns are not counted again and again along a line that
 * holds a whole page. */
static Region
find_region (const PaCitation *citation)
{
  PaSpan line = pa_input_get_line (citation->input, citation->place), mark = citation->mark;
  if (pa_span_is_empty (mark))
    mark = line;
  if (mark.end - line.start > MOST_COLUMNS)
    mark = (PaSpan){ line.start, line.start };
  return (Region){ pa_citation_get_line_number (citation),
                   1 + g_utf8_pointer_to_offset (line.start, mark.start),
                   1 + g_utf8_pointer_to_offset (line.start, mark.end) };
}

static void
add_quote (PaJson *json, const PaDocument *document, const PaCitation *citation)
{
  g_autofree char *quote = pa_review_dup_quote (document, citation);
  if (*quote)
    add_message (json, quote);
}

static void
add_locations (PaJson *json, const PaDocument *document, const PaRemark *remark)
{
  const PaCitation *cited = remark->citation;
  pa_json_begin_array (json, "locations");
  pa_json_begin_object (json, NULL);
  add_physical_location (json, remark->path,
                         cited ? find_region (cited) : (Region){ remark->line, 1, 1 });
  if (cited && cited->is_change)
    add_quote (json, document, cited);
  pa_json_end_object (json);
  pa_json_end_array (json);
}

/* Each message quotes its line, since the report is seldom in the repository. */
static void
add_related_locations (PaJson *json, const PaDocument *document, const GArray *citations)
{
  pa_json_begin_array (json, "relatedLocations");
  for (guint i = 0; i < citations->len; i++) {
    const PaCitation *citation = &g_array_index (citations, PaCitation, i);
    if (citation->is_change)
      continue;
    g_autofree char *path = pa_review_dup_path (document, citation->input);
    pa_json_begin_object (json, NULL);
    pa_json_add_number (json, "id", i + 1);
    add_physical_location (json, path, find_region (citation));
    add_quote (json, document, citation);
    pa_json_end_object (json);
  }
  pa_json_end_array (json);
}

/* GitHub shows a related location only where the message links to it. */
static void
append_links (GString *message, const PaDocument *document, const GArray *citations)
{
  const char *separator = "\n";
  for (guint i = 0; i < citations->len; i++) {
    const PaCitation *citation = &g_array_index (citations, PaCitation, i);
    if (citation->is_change)
      continue;
    g_autofree char *path = pa_review_dup_path (document, citation->input);
    g_autofree char *name = g_uri_escape_string (path, "/", TRUE);
    g_autofree char *printable = pa_text_dup_printable (name);
    g_string_append_printf (message, "%s[%s:%" G_GSIZE_FORMAT "](%u)", separator, printable,
                            pa_citation_get_line_number (citation), i + 1);
    separator = ", ";
  }
}

static const char *
get_level (PaSeverity severity)
{
  return severity == PA_SEVERITY_HIGH     ? "error"
         : severity == PA_SEVERITY_MEDIUM ? "warning"
                                          : "note";
}

static void
add_result (PaJson *json, const PaDocument *document, const PaRemark *remark)
{
  const PaFinding *finding = remark->finding;
  g_autofree char *text = pa_review_dup_text (document, remark);
  g_autoptr (GString) message = new_escaped (text, G_MAXLONG);
  append_links (message, document, finding->citations);
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "ruleId", finding->rule->id);
  pa_json_add_string (json, "level", get_level (remark->severity));
  add_escaped (json, "message", message);
  add_locations (json, document, remark);
  add_related_locations (json, document, finding->citations);
  pa_json_begin_object (json, "partialFingerprints");
  pa_json_add_string (json, "primaryLocationLineHash", remark->fingerprint);
  pa_json_end_object (json);
  if (document->analysis->n_baselines > 0)
    pa_json_add_string (json, "baselineState",
                        remark->is_news || finding->status == PA_STATUS_NEW ? "new" : "unchanged");
  pa_json_end_object (json);
}

/* Returns how many were left out. */
static guint
add_results (PaJson *json, const PaDocument *document, const GArray *remarks)
{
  guint count = 0;
  pa_json_begin_array (json, "results");
  for (; count < MIN (remarks->len, MOST_RESULTS) && json->out->len < MOST_BYTES; count++)
    add_result (json, document, &g_array_index (remarks, PaRemark, count));
  pa_json_end_array (json);
  return remarks->len - count;
}

static void
add_notification (PaJson *json, const char *level, const char *text)
{
  g_autofree char *printable = pa_mask_dup_printable (json->mask, text);
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "level", level);
  add_message (json, printable);
  pa_json_end_object (json);
}

static void
add_warnings (PaJson *json, const PaProfile *profile)
{
  for (guint i = 0; i < profile->warnings->len; i++) {
    g_autofree char *text =
        pa_describe_warning (profile, &g_array_index (profile->warnings, PaWarning, i));
    add_notification (json, "warning", text);
  }
}

static void
add_invocation (PaJson *json, const PaDocument *document, guint left_out)
{
  pa_json_begin_array (json, "invocations");
  pa_json_begin_object (json, NULL);
  pa_json_add_boolean (json, "executionSuccessful", TRUE);
  pa_json_begin_array (json, "toolExecutionNotifications");
  for (guint i = 0; i < document->analysis->profiles->len; i++)
    add_warnings (json, document->analysis->profiles->pdata[i]);
  for (guint i = 0; document->notes && i < document->notes->len; i++)
    add_notification (json, "note", document->notes->pdata[i]);
  if (left_out > 0) {
    g_autofree char *text = pa_review_dup_left_out (left_out);
    add_notification (json, "warning", text);
  }
  pa_json_end_array (json);
  pa_json_end_object (json);
  pa_json_end_array (json);
}

void
pa_write_sarif (const PaDocument *document, GString *out)
{
  g_autofree char *language = g_strdup (pa_language_get_code (pa_language_get_current ()));
  g_autoptr (GArray) remarks = pa_remarks_new (document, FALSE);
  PaJson json = { .out = out, .mask = document->mask };
  pa_json_begin_object (&json, NULL);
  pa_json_add_string (&json, "$schema", SCHEMA);
  pa_json_add_string (&json, "version", "2.1.0");
  pa_json_begin_array (&json, "runs");
  pa_json_begin_object (&json, NULL);
  add_tool (&json, remarks);
  pa_json_add_string (&json, "language", g_strdelimit (language, "_", '-'));
  pa_json_add_string (&json, "columnKind", "unicodeCodePoints");
  add_invocation (&json, document, add_results (&json, document, remarks));
  pa_json_end_object (&json);
  pa_json_end_array (&json);
  pa_json_end_object (&json);
}
