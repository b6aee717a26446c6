/* The writes that wait for a writer's thread, and the statistics of those that are done. It serves
 * db_submit and db_write. Owners take turns in it. Any thread may use a queue. */
#ifndef DB_SQL_WRITE_QUEUE_H
#define DB_SQL_WRITE_QUEUE_H

#include "db/base/shares.h"
#include "db/db.h"

enum { WRITE_QUEUE_CAPACITY = 8192 };

/* Whoever takes one from the queue sets its outcome, and passes it to write_finish. */
struct write_job {
    struct holding place; /* first, so that a place in the queue leads to its job */
    uint64_t owner;
    db_work *work;
    db_done *done;
    void *context;
    enum db_outcome outcome;
    int64_t took_us;
};

struct write_queue *write_queue_new(void);        /* NULL if memory ran out */
void write_queue_free(struct write_queue *queue); /* it must be empty; takes NULL */

/* Waits for a job, takes it, and says how many were waiting. While writes are in trouble it also
 * returns now and then without one, which calls for a probe. False once the queue is closed and
 * empty. */
bool write_queue_wait(struct write_queue *queue, struct write_job **job, int *waiting);
void write_queue_close(struct write_queue *queue);

/* Takes the next job without waiting, if there is one and admits is true of its owner; else NULL.
 */
struct write_job *write_queue_take_if(struct write_queue *queue,
                                      bool (*admits)(void *context, uint64_t owner), void *context);

/* Counts the jobs of a transaction that has ended, and notes whether writes are in trouble. */
void write_queue_count(struct write_queue *queue, const struct db_tx *tx,
                       struct write_job *const *jobs, int count);

/* Calls the job's done, and frees it. */
void write_finish(struct write_job *job);

#endif
