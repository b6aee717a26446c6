/* Announcements are numbered. Each topic hashes to a slot, which keeps the number of its latest
 * announcement. A waiter is due once that number is above its mark. */
#include "server/work/waiters.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "db/base/threads.h"
#include "db/db.h"

enum { SLOTS = 251 };

TAILQ_HEAD(waiter_list, waiter);

struct slot {
    uint64_t latest;
    int waiting;
};

struct waiters {
    pthread_t thread;
    _Atomic uint64_t announcements; /* changed only with the lock held */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool is_stopping;
    struct waiter_list waiting;
    struct slot slots[SLOTS];
};

static struct slot *slot_of(struct waiters *waiters, int64_t topic)
{
    return &waiters->slots[(uint64_t)topic % SLOTS];
}

/* Moves those who are due to a list, and returns the first deadline of the others. */
static int64_t take_due(struct waiters *waiters, struct waiter_list *due)
{
    int64_t now = steady_ms(), first_deadline = INT64_MAX;
    for (struct waiter *waiter = TAILQ_FIRST(&waiters->waiting), *next; waiter; waiter = next) {
        next = TAILQ_NEXT(waiter, neighbors);
        struct slot *slot = slot_of(waiters, waiter->topic);
        if (slot->latest > waiter->mark || waiter->deadline_ms <= now) {
            slot->waiting--;
            TAILQ_REMOVE(&waiters->waiting, waiter, neighbors);
            TAILQ_INSERT_TAIL(due, waiter, neighbors);
        } else if (waiter->deadline_ms < first_deadline) {
            first_deadline = waiter->deadline_ms;
        }
    }
    return first_deadline;
}

/* False when it is time to stop. */
static bool await_due(struct waiters *waiters, struct waiter_list *due)
{
    TAILQ_INIT(due);
    pthread_mutex_lock(&waiters->lock);
    while (!waiters->is_stopping) {
        int64_t first_deadline = take_due(waiters, due);
        if (!TAILQ_EMPTY(due))
            break;
        if (first_deadline == INT64_MAX)
            pthread_cond_wait(&waiters->changed, &waiters->lock);
        else
            condition_wait_until(&waiters->changed, &waiters->lock, first_deadline);
    }
    pthread_mutex_unlock(&waiters->lock);
    return !TAILQ_EMPTY(due);
}

static void *wake_all_due(void *context)
{
    thread_introduce("waiters", false);
    for (struct waiter_list due; await_due(context, &due);) {
        for (struct waiter *waiter = TAILQ_FIRST(&due), *next; waiter; waiter = next) {
            next = TAILQ_NEXT(waiter, neighbors); /* waking may free the waiter */
            waiter->wake(waiter->context);
        }
    }
    return NULL;
}

static void waiters_free(struct waiters *waiters)
{
    pthread_cond_destroy(&waiters->changed);
    pthread_mutex_destroy(&waiters->lock);
    free(waiters);
}

struct waiters *waiters_start(void)
{
    struct waiters *waiters = calloc(1, sizeof *waiters);
    if (!waiters)
        return NULL;
    pthread_mutex_init(&waiters->lock, NULL);
    condition_init(&waiters->changed);
    TAILQ_INIT(&waiters->waiting);
    if (thread_start(&waiters->thread, wake_all_due, waiters))
        return waiters;
    waiters_free(waiters);
    return NULL;
}

void waiters_stop(struct waiters *waiters)
{
    if (!waiters)
        return;
    pthread_mutex_lock(&waiters->lock);
    assert(TAILQ_EMPTY(&waiters->waiting));
    waiters->is_stopping = true;
    pthread_cond_signal(&waiters->changed);
    pthread_mutex_unlock(&waiters->lock);
    pthread_join(waiters->thread, NULL);
    waiters_free(waiters);
}

uint64_t waiters_mark(const struct waiters *waiters)
{
    return waiters->announcements;
}

void waiters_add(struct waiters *waiters, struct waiter *waiter)
{
    pthread_mutex_lock(&waiters->lock);
    TAILQ_INSERT_TAIL(&waiters->waiting, waiter, neighbors);
    slot_of(waiters, waiter->topic)->waiting++;
    pthread_cond_signal(&waiters->changed);
    pthread_mutex_unlock(&waiters->lock);
}

static void announce_to_slot(struct waiters *waiters, struct slot *slot)
{
    slot->latest = waiters->announcements;
    if (slot->waiting > 0)
        pthread_cond_signal(&waiters->changed);
}

void waiters_announce(struct waiters *waiters, int64_t topic)
{
    pthread_mutex_lock(&waiters->lock);
    waiters->announcements++;
    announce_to_slot(waiters, slot_of(waiters, topic));
    for (int i = 0; topic == DB_ANY_TOPIC && i < SLOTS; i++)
        announce_to_slot(waiters, &waiters->slots[i]);
    pthread_mutex_unlock(&waiters->lock);
}
