/* A thread that does one chore at its start, then at an interval, and sooner when it is nudged. */
#ifndef SERVER_WORK_TICKER_H
#define SERVER_WORK_TICKER_H

#include <stdbool.h>

struct ticker;

struct ticker_options {
    const char *name; /* of its thread; static */
    int interval_ms;
    bool background; /* gives way to the threads that serve requests */
    /* Does a short piece of the chore; true if there is more, which is then done at once. */
    bool (*chore)(void *context);
    void *context;
};

struct ticker *ticker_start(struct ticker_options options); /* NULL on failure */

/* From any thread. A nudge during the chore makes it run again. */
void ticker_nudge(struct ticker *ticker);

/* Waits for the piece in hand, then frees the ticker. Takes NULL. */
void ticker_stop(struct ticker *ticker);

#endif
