#include "server/supervisor.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/log.h"

/* A child that cannot stay up is not restarted in a tight loop. */
#define LEAST_TIME_BETWEEN_STARTS (SECOND / 4)
#define DRAIN_TIME (15 * SECOND)
#define SHORT_PAUSE 5

static sigset_t held_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCHLD);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGHUP);
    return set;
}

void supervisor_hold_signals(void)
{
    sigset_t set = held_signals();
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
}

_Noreturn static void become(const Child *child, pid_t supervisor)
{
    /* A group of its own: Ctrl-C reaches only the supervisor, and its children can be found. */
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != supervisor)
        _exit(EXIT_FAILURE);

    Error error;
    Status status = child->run(child->data, &error);
    if (status != STATUS_OK)
        LOG_ERROR("%s: %s", child->name, error.message);
    exit(status == STATUS_OK ? EXIT_SUCCESS : EXIT_FAILURE);
}

Status supervisor_start(Child *child, Error *error)
{
    pid_t supervisor = getpid();
    fflush(NULL);
    child->started_at = clock_steady();
    pid_t pid = fork();
    if (pid < 0)
        return FAIL_ERRNO(error, "cannot start %s", child->name);
    if (pid == 0)
        become(child, supervisor);
    child->pid = pid;
    return STATUS_OK;
}

/* Logs how it ended, unless it ended well and was asked to. */
static bool reap(Child *child, bool was_asked, bool *failed)
{
    siginfo_t info = {0};
    if (!child->pid || waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        !info.si_pid)
        return !child->pid;

    /* nginx's workers would outlive a killed master, and keep the port. */
    kill(-child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);

    *failed = info.si_code != CLD_EXITED || info.si_status != 0;
    if (info.si_code != CLD_EXITED)
        LOG_ERROR("%s %d was ended by signal %d", child->name, child->pid, info.si_status);
    else if (*failed || !was_asked)
        LOG_ERROR("%s %d exited with status %d", child->name, child->pid, info.si_status);
    child->pid = 0;
    return true;
}

bool supervisor_pause_for(Child *child)
{
    bool failed;
    usleep(SHORT_PAUSE * 1000);
    return !reap(child, false, &failed);
}

/* False if it is still down. */
static bool keep_running(Child *child)
{
    bool failed;
    if (!reap(child, child->is_retiring, &failed) || child->is_retiring)
        return true;
    if (clock_steady() - child->started_at < LEAST_TIME_BETWEEN_STARTS)
        return false;
    Error error;
    if (supervisor_start(child, &error) != STATUS_OK)
        LOG_ERROR("%s", error.message);
    return child->pid != 0;
}

/* SIGHUP also comes when a terminal closes, and then it means to stop. */
static bool has_lost_terminal(void)
{
    return !isatty(STDERR_FILENO) && errno == EIO;
}

Order supervisor_watch(ChildList children)
{
    const struct timespec retry = {.tv_nsec = LEAST_TIME_BETWEEN_STARTS * 1000000};
    const sigset_t set = held_signals();
    for (;;) {
        bool all_running = true;
        LIST_EACH (Child, child, children)
            all_running = keep_running(child) && all_running;
        int received = sigtimedwait(&set, NULL, all_running ? NULL : &retry);
        if (received == SIGHUP)
            return has_lost_terminal() ? ORDER_STOP : ORDER_RELOAD;
        if (received == SIGTERM || received == SIGINT)
            return ORDER_STOP;
    }
}

static bool stop_child(Child *child)
{
    bool failed = false;
    Millis deadline = clock_steady() + DRAIN_TIME;
    if (child->pid)
        kill(child->pid, child->drain_signal);
    while (!reap(child, true, &failed)) {
        if (clock_steady() > deadline)
            kill(child->pid, SIGKILL);
        usleep(SHORT_PAUSE * 1000);
    }
    return !failed;
}

bool supervisor_stop(ChildList children)
{
    bool clean = true;
    for (size_t i = children.count; i > 0; i--)
        clean = stop_child(&children.at[i - 1]) && clean;
    return clean;
}
