/* Threads that take tasks from a bounded queue. Each owner's tasks start in order, and the owners
 * take turns, so one who asks for much delays the others by little. */
#ifndef SERVER_WORK_POOL_H
#define SERVER_WORK_POOL_H

#include <stdbool.h>
#include <stdint.h>

struct pool;

struct pool_options {
    const char *name; /* of its threads; static */
    int threads;
    int capacity;    /* of the queue */
    int share;       /* the most of it that one owner may hold; 0 for all */
    bool background; /* gives way to the threads that serve requests */

    /* If this is set, a full queue makes room: the owner who has the most waiting loses their
     * newest task. It is called for that task instead, on the thread that submits. */
    void (*on_displaced)(void *context);
};

struct pool *pool_start(struct pool_options options); /* NULL on failure */

/* False, at once, if there is no room in the queue or in the owner's share of it. */
bool pool_submit(struct pool *pool, uint64_t owner, void (*task)(void *context), void *context);

/* For a task that finishes work which cannot be undone. It takes its turn like any other, but the
 * limits do not apply, and it is never displaced. False only if memory ran out. */
bool pool_force(struct pool *pool, uint64_t owner, void (*task)(void *context), void *context);

int pool_depth(struct pool *pool);

/* Runs what is queued, then frees the pool. Takes NULL. */
void pool_stop(struct pool *pool);

#endif
