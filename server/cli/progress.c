#include "server/cli/progress.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "server/cli/terminal.h"

static const double FIRST_UPDATE_SECONDS = 0.5, UPDATE_SECONDS = 0.1;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct progress progress_start(const char *label, long long total)
{
    const char *terminal = getenv("TERM");
    double now = seconds_now();
    return (struct progress){
        .label = label,
        .total = total,
        .visible = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0),
        .started = now,
        .next_update = now + FIRST_UPDATE_SECONDS,
    };
}

static void show(const struct progress *progress, double elapsed)
{
    if (progress->done == 0 || progress->done > progress->total) {
        status_line_show("%s: %lld", progress->label, progress->done);
        return;
    }
    double share = (double)progress->done / (double)progress->total;
    status_line_show("%s: %lld of %lld (%d%%), about %.0f s left", progress->label, progress->done,
                     progress->total, (int)(100 * share), elapsed / share - elapsed);
}

void progress_advance(struct progress *progress, long long amount)
{
    progress->done += amount;
    if (!progress->visible)
        return;
    double now = seconds_now();
    if (now >= progress->next_update) {
        show(progress, now - progress->started);
        progress->next_update = now + UPDATE_SECONDS;
    }
}

void progress_finish(struct progress *progress)
{
    progress->visible = false;
    status_line_clear();
}
