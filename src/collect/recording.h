/* One run under a profiler, and what a profiler supplies for it. */
#pragma once

#include "collect/child.h"
#include "collect/tool.h"
#include "core/lines.h"

/* Tells the user what is being done. */
typedef void (*PaSay) (const char *format, ...) G_GNUC_PRINTF (1, 2);

typedef struct {
  PaSay say;
  GPtrArray *notes;    /* for the reader of the advice */
  const char *program; /* the path of what is started */
  const char *line;    /* the same with its arguments, as a user would type them */
  gboolean is_wrapper; /* a script, a shell or the like: the work is that of what it starts */
  const char *exe;     /* the compiled program that does the work, once that is known */
  const char *folder;  /* for the profiler's files */
  GStrv environment;   /* of the run */
  gboolean is_limited; /* the system lets the profiler see only user space */
  GPid target;         /* the process that runs already, or 0 */
  double limit;        /* in seconds; 0 for none */
  PaEnding ending;     /* once the program has run */
} PaRecording;

typedef struct {
  const char *name;
  /* Fails with what to do where it cannot profile this program on this system. */
  gboolean (*check) (PaRecording *recording, GError **error);
  /* The words before the program; NULL for none. It may change the environment. */
  GPtrArray *(*new_prefix) (PaRecording *recording);
  /* The command that watches the target for the time of the limit; or NULL. */
  GPtrArray *(*new_attach_command) (const PaRecording *recording);
  /* In place of either: writes down the state of a process at this moment. */
  void (*peek) (const PaRecording *recording, GPid process);
  /* The paths of the files to report on; none where the profiler wrote nothing. */
  GPtrArray *(*find_data) (PaRecording *recording);
  /* It is NULL, or gives NULL, where the data is read as it is. */
  GPtrArray *(*new_report_command) (const PaRecording *recording, const GPtrArray *data);
  /* Makes the ending's times those of the program alone. NULL where they say nothing of it. */
  void (*correct_times) (PaRecording *recording, const GPtrArray *data);
  /* What the file DATA says of source lines, or NULL. NULL where it never says more than the
   * report. */
  PaLines *(*read_lines) (const char *data);
  gboolean is_observer;   /* a process beside the program's, which sees all that it starts */
  gboolean sees_children; /* though it is no observer */
  const char *remark;     /* said before it starts; untranslated, or NULL */
  const char *printer;    /* the command that wrote the data, where that is read as it is */
} PaProfiler;

/* The paths of the files in the folder that are not empty, and whose names start with PREFIX. */
GPtrArray *pa_recording_list (const PaRecording *recording, const char *prefix);
/* The same for the name PREFIX.PID, with the id of the process that was started. */
GPtrArray *pa_recording_list_first (const PaRecording *recording, const char *prefix);

/* Writes TEXT to a file in the folder. Where that fails, there is no such file to list. */
void pa_recording_write (const PaRecording *recording, const char *name, const char *text);

/* Says the command before it is run. */
void pa_recording_show (const PaRecording *recording, const GPtrArray *command);
/* The same, with all after its first N_WORDS masked. */
void pa_recording_show_part (const PaRecording *recording, const GPtrArray *command, guint n_words);
/* A note that is there already is not repeated. */
void pa_recording_note (const PaRecording *recording, const char *format, ...) G_GNUC_PRINTF (2, 3);
