/* The table of signatures. */
#include "core/signature.h"

#include "base/fail.h"
#include "base/i18n.h"
#include "core/wrong-file.h"

typedef struct {
  const char *magic;
  gsize length;
  PaContent content;
  const char *commands; /* that make text of it, with FILE for its path; or NULL */
} Signature;

#define MAGIC(bytes) bytes, sizeof (bytes) - 1
#define HEAPTRACK "heaptrack_print FILE | profadvise"
#define PSTATS                                                                                \
  "python3 -c 'import pstats, sys; pstats.Stats(sys.argv[1]).print_stats().print_callers()' " \
  "FILE | profadvise"

static const Signature signatures[] = {
  { MAGIC ("gmon\1\0\0\0"), PA_CONTENT_GMON, NULL },
  { MAGIC ("gmon\0\0\0\1"), PA_CONTENT_GMON, NULL },
  { MAGIC ("PERFILE2"), PA_CONTENT_PERF_DATA, NULL },
  { MAGIC ("2ELIFREP"), PA_CONTENT_PERF_DATA, NULL },
  { MAGIC ("\177ELF"), PA_CONTENT_PROGRAM, NULL },
  { MAGIC ("\xcf\xfa\xed\xfe"), PA_CONTENT_PROGRAM, NULL },
  { MAGIC ("MZ\x90\0"), PA_CONTENT_PROGRAM, NULL },
  { MAGIC ("\x28\xb5\x2f\xfd"), PA_CONTENT_COMPRESSED, "zstd -dc FILE | profadvise" },
  { MAGIC ("\3757zXZ\0"), PA_CONTENT_COMPRESSED, "xz -dc FILE | profadvise" },
  { MAGIC ("BZh91AY&SY"), PA_CONTENT_COMPRESSED, "bzip2 -dc FILE | profadvise" },
  { MAGIC ("PK\3\4"), PA_CONTENT_COMPRESSED, "unzip -p FILE | profadvise" },
  { MAGIC ("FLR\0"), PA_CONTENT_RECORDING,
    "jfr print --events ExecutionSample --stack-depth 64 FILE | profadvise" },
  { MAGIC ("v 10"), PA_CONTENT_RECORDING, HEAPTRACK },
  { MAGIC ("\xfb\xa9\3"), PA_CONTENT_RECORDING, PSTATS },
  { MAGIC ("\xfb)\3"), PA_CONTENT_RECORDING, PSTATS },
};

static const Signature *
identify (PaSpan head)
{
  static const Signature text = { NULL, 0, PA_CONTENT_TEXT, NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++) {
    if (pa_span_length (head) >= signatures[i].length
        && memcmp (head.start, signatures[i].magic, signatures[i].length) == 0)
      return &signatures[i];
  }
  return &text;
}

PaContent
pa_signature_identify (PaSpan head)
{
  return identify (head)->content;
}

static gboolean
is_named_by_heaptrack (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  return g_str_has_prefix (name, "heaptrack.") && !strstr (name, ".txt");
}

gboolean
pa_signature_check_text (PaSpan head, const char *name, GError **error)
{
  const Signature *signature = identify (head);
  if (signature->content == PA_CONTENT_RECORDING)
    return pa_wrong_file_fail_unreadable (signature->commands, name, error);
  if (signature->content == PA_CONTENT_COMPRESSED)
    return is_named_by_heaptrack (name)
               ? pa_wrong_file_fail_unreadable (HEAPTRACK, name, error)
               : pa_wrong_file_fail_packed (signature->commands, name, error);
  if (signature->content == PA_CONTENT_PROGRAM)
    return pa_wrong_file_fail_program (name, error);
  return signature->content == PA_CONTENT_TEXT
         || pa_fail (error, PA_ERROR_INPUT,
                     _ ("A binary profile cannot be read from a pipe or standard input. Give its "
                        "file name."));
}
