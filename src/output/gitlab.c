/* The writer of GitLab's Code Quality report: one array, with an item for each remark and each run
 * that failed. */
#include "output/writers.h"

#include "output/json-builder.h"
#include "output/plan.h"
#include "output/review.h"

typedef struct {
  const char *description; /* masked already */
  const char *check;
  const char *fingerprint;
  PaSeverity severity;
  const char *path;
  gsize line;
} Item;

static void
add_item (PaJson *json, Item item)
{
  static const char *const severities[] = {
    [PA_SEVERITY_NOTE] = "info",
    [PA_SEVERITY_LOW] = "minor",
    [PA_SEVERITY_MEDIUM] = "major",
    [PA_SEVERITY_HIGH] = "critical",
  };
  pa_json_begin_object (json, NULL);
  pa_json_add_span (json, "description", pa_span (item.description));
  pa_json_add_string (json, "check_name", item.check);
  pa_json_add_string (json, "fingerprint", item.fingerprint);
  pa_json_add_string (json, "severity", severities[item.severity]);
  pa_json_begin_object (json, "location");
  pa_json_add_string (json, "path", item.path);
  pa_json_begin_object (json, "lines");
  pa_json_add_number (json, "begin", (double)item.line);
  pa_json_end_object (json);
  pa_json_end_object (json);
  pa_json_end_object (json);
}

/* GitLab shows one line and nothing else. */
static void
add_remark (PaJson *json, const PaDocument *document, const PaRemark *remark)
{
  g_autofree char *description = pa_review_dup_line (document, remark);
  add_item (json, (Item){ description, remark->finding->rule->id, remark->fingerprint,
                          remark->severity, remark->path, remark->line });
}

/* The format has no place for a note. */
static void
add_failure (PaJson *json, const PaDocument *document, guint index)
{
  const PaProfile *profile = document->analysis->profiles->pdata[index];
  if (!pa_plan_lacks_failure (document->analysis, profile))
    return;
  g_autofree char *text = pa_describe_failure (profile);
  g_autofree char *printable = pa_mask_dup_printable (document->mask, text);
  g_autofree char *path = pa_review_dup_path (document, profile->input);
  g_autofree char *fingerprint = g_strdup_printf ("%032x", index);
  add_item (json,
            (Item){ printable, PACKAGE, fingerprint, PA_SEVERITY_NOTE, path,
                    pa_input_get_line_number (profile->input, profile->times.failure_place) });
}

void
pa_write_gitlab (const PaDocument *document, GString *out)
{
  g_autoptr (GArray) remarks = pa_remarks_new (document, TRUE);
  PaJson json = { .out = out, .mask = document->mask };
  pa_json_begin_array (&json, NULL);
  for (guint i = 0; i < remarks->len; i++)
    add_remark (&json, document, &g_array_index (remarks, PaRemark, i));
  for (guint i = document->analysis->n_baselines; i < document->analysis->profiles->len; i++)
    add_failure (&json, document, i);
  pa_json_end_array (&json);
}
