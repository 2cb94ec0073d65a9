/* The JSON writer. docs/json.md lists the keys. */
#include "output/writers.h"

#include "base/i18n.h"
#include "formats/scan.h"
#include "output/quote.h"
#include "output/response.h"
#include "study/run.h"

enum { FORMAT_VERSION = 1, MOST_HOTSPOTS = 20, CUT_WIDTH = 400 };
/* In bytes. */
enum { LONG_LINE = 64 << 10, ROOM_FOR_LONG_LINES = 64 << 20 };

static void
add_line (PaJson *json, const char *key, const PaInput *input, PaPlace place)
{
  if (place == PA_NOWHERE)
    pa_json_add_null (json, key);
  else
    pa_json_add_number (json, key, (double)pa_input_get_line_number (input, place));
}

/* As its row has it. The profile has a finer figure where hundredths are too coarse. */
static double
get_printed_self (const PaProfile *profile, const PaFunction *function)
{
  if (!pa_profile_is (profile, PA_TRAIT_ENTRIES) || profile->flags & PA_PROFILE_BY_LINE
      || function->place == PA_NOWHERE)
    return function->self;
  PaRow row;
  pa_scan_describe_row (profile, function->place, &row);
  double printed = pa_row_get_value (&row, PA_CELL_SELF);
  gboolean is_own = row.kind != PA_ROW_CALLER && row.kind != PA_ROW_CALLEE;
  return is_own && pa_is_known (printed) ? printed : function->self;
}

static void
add_hotspot (PaJson *json, const PaProfile *profile, const PaFunction *function)
{
  double self = get_printed_self (profile, function);
  gboolean has_no_more = function->inclusive == function->self || function->inclusive < self;
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "name", function->name);
  pa_json_add_string (json, "symbol", function->symbol.start);
  pa_json_add_number (json, "self", self);
  pa_json_add_number (json, "inclusive", has_no_more ? self : function->inclusive);
  pa_json_add_number (json, "calls", function->calls);
  add_line (json, "line", profile->input, function->place);
  pa_json_end_object (json);
}

static void
add_times (PaJson *json, const PaRunTimes *times)
{
  if (!pa_is_known (times->real) && !pa_is_known (times->user)) {
    pa_json_add_null (json, "times");
    return;
  }
  pa_json_begin_object (json, "times");
  pa_json_add_number (json, "real", times->real);
  pa_json_add_number (json, "user", times->user);
  pa_json_add_number (json, "system", times->system);
  pa_json_end_object (json);
}

static void
add_profile (PaJson *json, const PaAnalysis *analysis, guint index)
{
  const PaProfile *profile = analysis->profiles->pdata[index];
  const PaStudy *first = pa_study_get_run (analysis->studies->pdata[index])->studies->pdata[0];
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "file", pa_input_get_name (profile->input));
  pa_json_add_string (json, "format", profile->format->name);
  pa_json_add_string (json, "label", profile->label);
  pa_json_add_string (json, "command", pa_input_get_command (profile->input));
  pa_json_add_boolean (json, "baseline", index < analysis->n_baselines);
  pa_json_add_number (json, "run", pa_analysis_get_index (analysis, pa_study_get_profile (first)));
  add_line (json, "first_line", profile->input, profile->first);
  add_line (json, "last_line", profile->input, profile->last);
  pa_json_add_string (json, "event", profile->event);
  pa_json_add_string (json, "unit", pa_unit_get_name (profile->unit));
  pa_json_add_number (json, "total", profile->total);
  pa_json_add_boolean (json, "total_estimated", profile->flags & PA_PROFILE_TOTAL_ESTIMATED);
  pa_json_add_boolean (json, "cut_off", profile->flags & PA_PROFILE_CUT_OFF);
  pa_json_add_number (json, "samples", profile->samples);
  add_times (json, &profile->times);
  pa_json_add_number (json, "function_count", profile->functions->len);
  pa_json_begin_array (json, "hotspots");
  for (guint i = 0; i < MIN (profile->ranking->len, MOST_HOTSPOTS); i++)
    add_hotspot (json, profile, profile->ranking->pdata[i]);
  pa_json_end_array (json);
  pa_json_end_object (json);
}

/* A line is quoted whole. But where one line holds thousands of reports, each would repeat all. */
static void
add_text (PaJson *json, const PaCitation *citation)
{
  g_autoptr (PaShownLine) shown = json->mask ? pa_shown_line_new (citation, TRUE) : NULL;
  PaSpan line =
      shown ? pa_span (shown->text) : pa_input_get_line (citation->input, citation->place);
  if (pa_span_length (line) < LONG_LINE || json->out->len < ROOM_FOR_LONG_LINES) {
    pa_json_add_span (json, "text", line);
    return;
  }
  g_autoptr (PaQuote) quote = pa_quote_new (citation, shown != NULL, CUT_WIDTH);
  pa_json_add_string (json, "text", quote->text);
}

static void
add_citations (PaJson *json, const GArray *citations)
{
  pa_json_begin_array (json, "citations");
  for (guint i = 0; citations && i < citations->len; i++) {
    const PaCitation *citation = &g_array_index (citations, PaCitation, i);
    const PaInput *input = citation->input;
    pa_json_begin_object (json, NULL);
    pa_json_add_string (json, "file", pa_input_get_name (input));
    add_line (json, "line", input, citation->place);
    add_text (json, citation);
    pa_json_add_string (json, "label", citation->label);
    if (pa_input_get_command (input))
      pa_json_add_boolean (json, "printed", TRUE);
    pa_json_end_object (json);
  }
  pa_json_end_array (json);
}

static void
add_functions (PaJson *json, const PaFunction *subject, const GPtrArray *related)
{
  pa_json_add_string (json, "subject", subject ? subject->name : NULL);
  pa_json_begin_array (json, "related");
  for (guint i = 0; related && i < related->len; i++)
    pa_json_add_string (json, NULL, ((const PaFunction *)related->pdata[i])->name);
  pa_json_end_array (json);
}

static void
add_facts (PaJson *json, const GArray *facts)
{
  pa_json_begin_object (json, "facts");
  for (guint i = 0; i < facts->len; i++) {
    const PaFact *fact = &g_array_index (facts, PaFact, i);
    pa_json_add_number (json, fact->name, fact->value);
  }
  pa_json_end_object (json);
}

static void
add_source (PaJson *json, const PaFinding *finding)
{
  if (!finding->source_file) {
    pa_json_add_null (json, "source");
    return;
  }
  pa_json_begin_object (json, "source");
  pa_json_add_string (json, "file", finding->source_file);
  pa_json_add_number (json, "line", finding->source_line ? finding->source_line : PA_UNKNOWN);
  pa_json_end_object (json);
}

static void
add_fix (PaJson *json, const char *fix)
{
  g_autofree char *masked = pa_mask_dup_code (json->mask, fix);
  if (masked)
    pa_json_add_span (json, "fix", pa_span (masked));
  else
    pa_json_add_null (json, "fix");
}

static void
add_finding (PaJson *json, const PaAnalysis *analysis, const PaFinding *finding)
{
  static const char *const statuses[] = {
    [PA_STATUS_NEW] = "new", [PA_STATUS_STILL_THERE] = "still-there", [PA_STATUS_GONE] = "gone"
  };
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "rule", finding->rule->id);
  pa_json_add_number (json, "profile", pa_analysis_get_index (analysis, finding->profile));
  pa_json_add_string (json, "severity", pa_severity_get_name (finding->severity));
  add_functions (json, finding->subject, finding->related);
  pa_json_add_string (json, "message", finding->message);
  pa_json_add_string (json, "detail", finding->detail);
  pa_json_add_string (json, "why", finding->why);
  pa_json_add_string (json, "advice", finding->advice);
  add_fix (json, finding->fix);
  pa_json_add_string (json, "gain", finding->gain);
  pa_json_add_string (json, "check", finding->check);
  pa_json_add_number (json, "stake", finding->stake);
  pa_json_add_number (json, "bound", finding->bound);
  pa_json_add_string (json, "status", statuses[finding->status]);
  pa_json_add_string (json, "accepted", finding->accepted);
  add_source (json, finding);
  add_facts (json, finding->facts);
  add_citations (json, finding->citations);
  pa_json_end_object (json);
}

static void
add_findings (PaJson *json, const char *key, const PaAnalysis *analysis, const GPtrArray *findings)
{
  pa_json_begin_array (json, key);
  for (guint i = 0; findings && i < findings->len; i++)
    add_finding (json, analysis, findings->pdata[i]);
  pa_json_end_array (json);
}

static void
add_answer (PaJson *json, const PaAnalysis *analysis, const PaAnswer *answer)
{
  const PaResponse *translation = answer->translation;
  pa_json_begin_object (json, NULL);
  pa_json_add_string (json, "question", answer->question);
  pa_json_add_string (json, "language", answer->language);
  pa_json_add_string (json, "intent", answer->intent);
  pa_json_add_number (json, "profile", pa_analysis_get_index (analysis, answer->profile));
  add_functions (json, answer->subject, answer->related);
  pa_json_add_string (json, "understood", answer->response->understood);
  pa_json_add_string (json, "text", answer->response->text);
  pa_json_add_string (json, "understood_translation", translation ? translation->understood : NULL);
  pa_json_add_string (json, "translation", translation ? translation->text : NULL);
  pa_json_add_response_tables (json, "tables", answer->response);
  add_citations (json, answer->citations);
  pa_json_end_object (json);
}

static void
add_warnings (PaJson *json, const PaProfile *profile)
{
  for (guint i = 0; i < profile->warnings->len; i++) {
    const PaWarning *warning = &g_array_index (profile->warnings, PaWarning, i);
    pa_json_begin_object (json, NULL);
    pa_json_add_string (json, "file", pa_input_get_name (profile->input));
    add_line (json, "line", profile->input, warning->place);
    pa_json_add_string (json, "message", warning->message);
    pa_json_end_object (json);
  }
}

static void
add_analysis (PaJson *json, const PaAnalysis *analysis, const GPtrArray *answers)
{
  pa_json_begin_array (json, "profiles");
  for (guint i = 0; i < analysis->profiles->len; i++)
    add_profile (json, analysis, i);
  pa_json_end_array (json);
  add_findings (json, "findings", analysis, analysis->findings);
  add_findings (json, "gone", analysis, analysis->gone);
  pa_json_begin_array (json, "answers");
  for (guint i = 0; answers && i < answers->len; i++)
    add_answer (json, analysis, answers->pdata[i]);
  pa_json_end_array (json);
  pa_json_begin_array (json, "warnings");
  for (guint i = 0; i < analysis->profiles->len; i++)
    add_warnings (json, analysis->profiles->pdata[i]);
  pa_json_end_array (json);
}

static void
add_lesson (PaJson *json, const PaLesson *lesson)
{
  static const char *const kinds[] = {
    [PA_BLOCK_HEADING] = "heading", [PA_BLOCK_PARAGRAPH] = "paragraph", [PA_BLOCK_ITEM] = "item",
    [PA_BLOCK_CODE] = "code",       [PA_BLOCK_QUOTE] = "quote",         [PA_BLOCK_TABLE] = "table",
  };
  pa_json_begin_object (json, "lesson");
  pa_json_add_string (json, "title", lesson->title);
  pa_json_begin_array (json, "blocks");
  for (guint i = 0; i < lesson->blocks->len; i++) {
    const PaBlock *block = &g_array_index (lesson->blocks, PaBlock, i);
    pa_json_begin_object (json, NULL);
    pa_json_add_string (json, "kind", kinds[block->kind]);
    pa_json_add_string (json, "text", block->text);
    add_citations (json, block->citations);
    if (block->table)
      pa_json_add_table (json, "rows", block->table);
    pa_json_end_object (json);
  }
  pa_json_end_array (json);
  pa_json_end_object (json);
}

void
pa_write_json (const PaDocument *document, GString *out)
{
  PaJson json = { .out = out, .mask = document->mask };
  pa_json_begin_object (&json, NULL);
  pa_json_add_number (&json, "version", FORMAT_VERSION);
  pa_json_add_string (&json, "language", pa_language_get_code (pa_language_get_current ()));
  if (document->analysis)
    add_analysis (&json, document->analysis, document->answers);
  if (document->lesson)
    add_lesson (&json, document->lesson);
  pa_json_begin_array (&json, "notes");
  for (guint i = 0; document->notes && i < document->notes->len; i++)
    pa_json_add_string (&json, NULL, document->notes->pdata[i]);
  pa_json_end_array (&json);
  pa_json_end_object (&json);
}
