#include "server/work/thread.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <time.h>

/* Leaves a background thread about a tenth of a core that it shares with a busy one. */
enum { BACKGROUND_NICENESS = 10 };

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    sigset_t blocked, before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGTERM);
    sigaddset(&blocked, SIGHUP);
    sigaddset(&blocked, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    bool started = pthread_create(thread, NULL, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void thread_introduce(const char *name, bool background)
{
    prctl(PR_SET_NAME, name);
    /* On Linux niceness belongs to the thread, whatever PRIO_PROCESS suggests. */
    if (background)
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BACKGROUND_NICENESS);
}

int64_t steady_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
