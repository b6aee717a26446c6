#include "server/work/ticker.h"

#include <stdlib.h>
#include <time.h>

#include "server/work/thread.h"

struct ticker {
    struct ticker_options options;
    pthread_t thread;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool nudged, stopping;
};

/* Waits until the chore is to be done again; false if it never is. */
static bool rest(struct ticker *ticker, int64_t milliseconds)
{
    int64_t due = steady_microseconds() + milliseconds * 1000;
    struct timespec until = {.tv_sec = due / 1000000, .tv_nsec = due % 1000000 * 1000};
    bool is_due = milliseconds == 0;
    pthread_mutex_lock(&ticker->lock);
    while (!is_due && !ticker->nudged && !ticker->stopping)
        is_due = pthread_cond_timedwait(&ticker->changed, &ticker->lock, &until) != 0;
    ticker->nudged = false;
    bool goes_on = !ticker->stopping;
    pthread_mutex_unlock(&ticker->lock);
    return goes_on;
}

static void *tick(void *context)
{
    struct ticker *ticker = context;
    const struct ticker_options *options = &ticker->options;
    thread_introduce(options->name, options->background);
    bool more;
    do
        more = options->chore(options->context);
    while (rest(ticker, more ? 0 : options->interval_ms));
    return NULL;
}

static void discard(struct ticker *ticker)
{
    pthread_cond_destroy(&ticker->changed);
    pthread_mutex_destroy(&ticker->lock);
    free(ticker);
}

struct ticker *ticker_start(struct ticker_options options)
{
    struct ticker *ticker = calloc(1, sizeof *ticker);
    if (!ticker)
        return NULL;
    ticker->options = options;
    pthread_mutex_init(&ticker->lock, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&ticker->changed, &steady);
    pthread_condattr_destroy(&steady);
    if (!thread_start(&ticker->thread, tick, ticker)) {
        discard(ticker);
        return NULL;
    }
    return ticker;
}

static void raise_flag(struct ticker *ticker, bool *flag)
{
    pthread_mutex_lock(&ticker->lock);
    *flag = true;
    pthread_cond_signal(&ticker->changed);
    pthread_mutex_unlock(&ticker->lock);
}

void ticker_nudge(struct ticker *ticker)
{
    raise_flag(ticker, &ticker->nudged);
}

void ticker_stop(struct ticker *ticker)
{
    if (!ticker)
        return;
    raise_flag(ticker, &ticker->stopping);
    pthread_join(ticker->thread, NULL);
    discard(ticker);
}
