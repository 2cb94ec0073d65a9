/* Runs the user's program and the tools. A child stays in our process group, so that it can read
 * the terminal. */
#include "collect/child.h"

#include "base/quantity.h"
#include "collect/census.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* In milliseconds. The pause between two counts of the processes grows where they are costly. */
enum { SHORTEST_PAUSE = 10, LONGEST_PAUSE = 200, PAUSE_PER_COST = 50 };
/* For a profiler to write its report, once the time limit has ended its program. */
#define GRACE_SECONDS 10.0

#define SPAWN_FLAGS \
  (G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN)

static const int stop_signals[] = { SIGINT, SIGQUIT, SIGTERM, SIGHUP };
static struct sigaction old_actions[G_N_ELEMENTS (stop_signals)];
static volatile sig_atomic_t caught_signal;
static volatile sig_atomic_t running_pid;

/* The terminal sends its signals to the child itself, and has no process id. */
static void
pass_on_signal (int number, siginfo_t *info, void *context G_GNUC_UNUSED)
{
  int old_errno = errno;
  if (running_pid > 0 && (number != SIGINT || caught_signal))
    kill (running_pid, SIGKILL);
  else if (running_pid > 0 && info->si_pid != 0)
    kill (running_pid, SIGINT);
  caught_signal = number;
  errno = old_errno;
}

void
pa_child_catch_signals (void)
{
  struct sigaction action = { .sa_sigaction = pass_on_signal, .sa_flags = SA_SIGINFO | SA_RESTART };
  caught_signal = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++) {
    sigaction (stop_signals[i], NULL, &old_actions[i]);
    if (old_actions[i].sa_handler != SIG_IGN)
      sigaction (stop_signals[i], &action, NULL);
  }
}

void
pa_child_release_signals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    sigaction (stop_signals[i], &old_actions[i], NULL);
}

int
pa_child_get_caught_signal (void)
{
  return caught_signal;
}

void
pa_child_forget_signal (void)
{
  caught_signal = 0;
}

/* Makes the child's orphans our children, so that they can be found. */
static void
adopt_orphans (gboolean adopt G_GNUC_UNUSED)
{
#ifdef __linux__
  prctl (PR_SET_CHILD_SUBREAPER, (unsigned long)adopt);
#endif
}

static GStrv
list_children (void)
{
  return pa_census_dup_children (getpid (), getpid ());
}

/* SPARED are children that a shell handed down to us. Each round adopts the next generation. */
static void
end_orphans (GStrv spared)
{
  for (gboolean found = TRUE; found;) {
    g_auto (GStrv) children = list_children ();
    found = FALSE;
    for (gsize i = 0; children[i]; i++) {
      pid_t pid = (pid_t)g_ascii_strtoll (children[i], NULL, 10);
      if (pid > 0 && !g_strv_contains ((const char *const *)spared, children[i])
          && kill (pid, SIGKILL) == 0)
        found |= waitpid (pid, NULL, 0) == pid;
    }
  }
}

static double
to_seconds (struct timeval time)
{
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static void
wake_up (int number G_GNUC_UNUSED)
{
}

/* It is left a zombie, whose times can still be read. */
static gboolean
has_ended (GPid pid)
{
  siginfo_t info = { 0 };
  return waitid (P_PID, (id_t)pid, &info, WEXITED | WNOWAIT | WNOHANG) < 0 || info.si_pid != 0;
}

static void
signal_program (const PaLaunch *launch, GPid pid, int number)
{
  g_autoptr (GArray) processes = pa_census_dup_tree (pid);
  /* Where its children cannot be listed, the observer has to pass the signal on. */
  gboolean spares_root = launch->is_observer && (processes->len > 1 || number == SIGKILL);
  for (guint i = spares_root; i < processes->len; i++)
    kill (g_array_index (processes, GPid, i), number);
}

/* How far the ending of a run at its time limit has come. */
typedef enum { IN_TIME, ASKED_TO_END, PROGRAM_KILLED, ALL_KILLED } Stage;

static Stage
enforce_limit (const PaLaunch *launch, GPid pid, Stage stage, double seconds)
{
  if (launch->limit <= 0 || stage == ALL_KILLED || seconds < launch->limit + stage * GRACE_SECONDS)
    return stage;
  if (stage == PROGRAM_KILLED)
    kill (pid, SIGKILL);
  else
    signal_program (launch, pid, stage == IN_TIME ? SIGTERM : SIGKILL);
  return stage + 1;
}

static double
get_seconds_since (gint64 start)
{
  return (double)(g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
count_and_pause (const PaLaunch *launch, GPid pid, PaCensus *census)
{
  clock_t start = clock ();
  pa_census_take (census, pid, !launch->is_observer);
  double cost = 1000.0 * (double)(clock () - start) / CLOCKS_PER_SEC;
  if (!has_ended (pid))
    poll (NULL, 0, (int)CLAMP (cost * PAUSE_PER_COST, SHORTEST_PAUSE, LONGEST_PAUSE));
}

/* SIGCHLD cuts the last pause short. Tells whether the time limit was reached. */
static gboolean
watch (const PaLaunch *launch, GPid pid, gint64 start, PaCensus *census)
{
  struct sigaction old, action = { .sa_handler = wake_up, .sa_flags = SA_RESTART };
  sigaction (SIGCHLD, &action, &old);
  Stage stage = IN_TIME;
  for (gboolean has_peeked = !launch->peek; !has_ended (pid);) {
    if (!has_peeked && get_seconds_since (start) >= launch->peek_after) {
      launch->peek (pid, launch->data);
      has_peeked = TRUE;
    }
    stage = enforce_limit (launch, pid, stage, get_seconds_since (start));
    count_and_pause (launch, pid, census);
  }
  pa_census_take (census, pid, !launch->is_observer);
  sigaction (SIGCHLD, &old, NULL);
  return stage != IN_TIME;
}

static void
reap (PaEnding *ending)
{
  int status = 0;
  while (wait4 (ending->pid, &status, 0, &ending->usage) < 0 && errno == EINTR)
    continue;
  ending->signal = WIFSIGNALED (status) ? WTERMSIG (status) : 0;
  ending->exit_status = WIFEXITED (status) ? WEXITSTATUS (status) : 0;
}

/* On a busy machine the child may have run for a while by now, and a signal have come for it. */
static void
pass_on_missed_signal (GPid pid, gboolean came_before_start)
{
  running_pid = pid;
  if (caught_signal)
    kill (pid, caught_signal == SIGINT && !came_before_start ? SIGINT : SIGKILL);
}

static void
wait_for (const PaLaunch *launch, PaEnding *ending, gint64 start)
{
  g_autoptr (PaCensus) census = pa_census_new ();
  ending->was_cut = watch (launch, ending->pid, start, census);
  running_pid = 0;
  ending->real = get_seconds_since (start);
  pa_census_get_sums (census, &ending->all_running, &ending->all_queued);
  ending->busiest = pa_census_get_busiest (census);
  ending->share_of_others = pa_census_get_share_of_others (census, ending->pid);

  if (launch->is_observer)
    pa_census_read_childrens_times (ending->pid, &ending->user, &ending->system);
  reap (ending);
  if (!launch->is_observer) {
    ending->user = to_seconds (ending->usage.ru_utime);
    ending->system = to_seconds (ending->usage.ru_stime);
  }
}

/* Threads that are ready at once wait at once, so their waits are shared out. And what they wait
 * for one another, with more threads than processors, a quiet machine would not give back. */
double
pa_ending_get_queued (const PaEnding *ending)
{
  if (!pa_is_known (ending->all_queued))
    return PA_UNKNOWN;
  double n_ready = MAX (1, (ending->all_running + ending->all_queued) / ending->real);
  double least_real = ending->all_running / g_get_num_processors ();
  return MAX (0, MIN (ending->all_queued / n_ready, ending->real - least_real));
}

/* Where Linux lets only an ancestor trace a process, a peek needs its leave. */
static void
prepare_child (gpointer data)
{
  const PaLaunch *launch = data;
  dup2 (launch->input, STDIN_FILENO);
  dup2 (STDERR_FILENO, STDOUT_FILENO);
#ifdef __linux__
  if (launch->peek)
    prctl (PR_SET_PTRACER, (unsigned long)getppid ());
#endif
}

gboolean
pa_child_run (const PaLaunch *launch, PaEnding *ending, GError **error)
{
  g_auto (GStrv) spared = list_children ();
  adopt_orphans (TRUE);
  gint64 start = g_get_monotonic_time ();
  gboolean was_signalled = caught_signal != 0;
  gboolean started = g_spawn_async (NULL, (char **)launch->command->pdata, launch->environment,
                                    SPAWN_FLAGS | G_SPAWN_CHILD_INHERITS_STDIN, prepare_child,
                                    (gpointer)launch, &ending->pid, error);
  if (started) {
    pass_on_missed_signal (ending->pid, was_signalled);
    wait_for (launch, ending, start);
  }
  if (started && (ending->signal || ending->was_cut || caught_signal))
    end_orphans (spared);
  adopt_orphans (FALSE);
  return started;
}

/* Closes the pipe at its end, or once a signal was caught. */
static void
drain (struct pollfd *pipe, GString *text)
{
  char buffer[1 << 16];
  ssize_t count = pipe->revents ? read (pipe->fd, buffer, sizeof buffer) : 0;
  if (count > 0)
    g_string_append_len (text, buffer, count);
  if (pipe->fd >= 0 && (caught_signal || (pipe->revents && count <= 0))) {
    close (pipe->fd);
    pipe->fd = -1;
  }
}

static void
read_pipes (struct pollfd pipes[2], GString *texts[2])
{
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    if (poll (pipes, 2, LONGEST_PAUSE) <= 0)
      pipes[0].revents = pipes[1].revents = 0;
    drain (&pipes[0], texts[0]);
    drain (&pipes[1], texts[1]);
  }
}

gboolean
pa_child_capture (const GPtrArray *command, GStrv environment, GString *texts[2], PaEnding *ending,
                  GError **error)
{
  struct pollfd pipes[2] = { { .events = POLLIN }, { .events = POLLIN } };
  g_auto (GStrv) spared = list_children ();
  if (!g_spawn_async_with_pipes (NULL, (char **)command->pdata, environment, SPAWN_FLAGS, NULL,
                                 NULL, &ending->pid, NULL, &pipes[0].fd, &pipes[1].fd, error))
    return FALSE;
  adopt_orphans (TRUE);
  read_pipes (pipes, texts);
  if (caught_signal)
    kill (ending->pid, SIGKILL);
  reap (ending);
  if (caught_signal)
    end_orphans (spared);
  adopt_orphans (FALSE);
  return TRUE;
}
