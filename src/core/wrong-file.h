/* Errors for a file that is no report, with the commands that lead to one. The fail functions
 * always return FALSE. */
#pragma once

#include "base/span.h"

gboolean pa_wrong_file_fail_program (const char *path, GError **error);
/* For a file that COMMANDS unpack, or make a report of. In them, FILE stands for PATH. */
gboolean pa_wrong_file_fail_packed (const char *commands, const char *path, GError **error);
gboolean pa_wrong_file_fail_unreadable (const char *commands, const char *path, GError **error);
/* For text in which the scan found nothing. */
gboolean pa_wrong_file_fail_text (const char *path, gboolean is_empty, GError **error);

/* Fails for a folder that is named like a profile: a gprofng experiment or an Instruments trace. */
gboolean pa_wrong_file_check_folder (const char *path, GError **error);
/* Fails where PATH is named like source code. */
gboolean pa_wrong_file_check_source (const char *path, GError **error);
