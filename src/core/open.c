/* Tries gzip, the signatures, pprof's binary form and JSON, in that order. */
#include "core/open.h"

#include "base/command.h"
#include "core/signature.h"
#include "core/wrong-file.h"
#include "formats/decoders/json.h"
#include "formats/decoders/pprof-proto.h"
#include "input/gzip.h"

/* Takes TEXT, which may be NULL. */
static PaInput *
new_printed (const char *name, GBytes *text, GError **error)
{
  g_autoptr (GBytes) bytes = text;
  PaInput *input = bytes ? pa_input_new_in_encoding (name, bytes, "UTF-8", error) : NULL;
  g_autofree char *quoted =
      g_str_equal (name, "-") ? g_strdup (name) : pa_command_dup_quoted_path (name);
  g_autofree char *command = g_strconcat ("profadvise --save listing.txt ", quoted, NULL);
  if (input)
    pa_input_set_command (input, command);
  return input;
}

static PaInput *
open_text (const char *name, GBytes *bytes, const char *encoding, GError **damage, GError **error)
{
  g_autoptr (PaInput) input = pa_input_new_in_encoding (name, bytes, encoding, error);
  GBytes *printed = input ? pa_json_print_profiles (input, damage) : NULL;
  return printed ? new_printed (name, printed, error) : g_steal_pointer (&input);
}

static PaInput *
open_file (const char *name, GBytes *packed, const char *encoding, GError **damage, GError **error)
{
  g_autoptr (GBytes) bytes = pa_gzip_unpack (pa_input_show_name (name), packed, error);
  if (!bytes)
    return NULL;
  PaSpan content = pa_span_of_bytes (bytes);
  if (pa_pprof_is_binary (content))
    return new_printed (name, pa_pprof_print_binary (content, pa_input_show_name (name), error),
                        error);
  PaContent kind = pa_signature_identify (content);
  if (bytes != packed && kind != PA_CONTENT_TEXT && kind != PA_CONTENT_RECORDING) {
    pa_wrong_file_fail_packed ("gzip -dk FILE", name, error);
    return NULL;
  }
  return pa_signature_check_text (content, name, error)

                 && pa_json_check_size (content, pa_input_show_name (name), error)
             ? open_text (name, bytes, encoding, damage, error)
             : NULL;
}

PaInput *
pa_report_open (const PaReport *report, const char *name, const char *encoding, GError **damage,
                GError **error)
{
  if (!report->command)
    return open_file (name, report->bytes, encoding, damage, error);
  PaInput *input = pa_input_new (name, report->bytes, error);
  if (input)
    pa_input_set_command (input, report->command);
  return input;
}
