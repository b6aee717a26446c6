#include "server/work/ticker.h"

#include <stdlib.h>

#include "db/base/threads.h"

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
    int64_t due = steady_ms() + milliseconds;
    bool is_due = milliseconds == 0;
    pthread_mutex_lock(&ticker->lock);
    while (!is_due && !ticker->nudged && !ticker->stopping)
        is_due = !condition_wait_until(&ticker->changed, &ticker->lock, due);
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
    condition_init(&ticker->changed);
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
