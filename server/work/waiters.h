/* Work that waits for an announcement or a deadline, and holds no thread meanwhile. Any thread may
 * call these. */
#ifndef SERVER_WORK_WAITERS_H
#define SERVER_WORK_WAITERS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

/* It is embedded in the struct that waits. */
struct waiter {
    int64_t topic;
    /* waiters_mark, from before the caller looked for what it waits for. An announcement since then
     * wakes the waiter at once, so none is lost between looking and waiting. */
    uint64_t mark;
    int64_t deadline_ms;         /* by steady_ms */
    void (*wake)(void *context); /* called once, on the waiters' thread; must not block */
    void *context;
    TAILQ_ENTRY(waiter) neighbors;
};

struct waiters;

struct waiters *waiters_start(void);        /* NULL on failure */
void waiters_stop(struct waiters *waiters); /* once nobody waits; takes NULL */

uint64_t waiters_mark(const struct waiters *waiters);

/* The waiter may also be woken early, by another topic. */
void waiters_add(struct waiters *waiters, struct waiter *waiter);

/* DB_ANY_TOPIC wakes them all. */
void waiters_announce(struct waiters *waiters, int64_t topic);

#endif
