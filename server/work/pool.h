/* Threads that take tasks from a bounded queue, in order. */
#ifndef SERVER_WORK_POOL_H
#define SERVER_WORK_POOL_H

#include <stdbool.h>

struct pool;

struct pool_options {
    const char *name; /* of its threads; static */
    int threads;
    int capacity;    /* of the queue */
    bool background; /* gives way to the threads that serve requests */
};

struct pool *pool_start(struct pool_options options); /* NULL on failure */

/* False, at once, if the queue is full. */
bool pool_submit(struct pool *pool, void (*task)(void *context), void *context);
int pool_depth(struct pool *pool);

/* Runs what is queued, then frees the pool. Takes NULL. */
void pool_stop(struct pool *pool);

#endif
