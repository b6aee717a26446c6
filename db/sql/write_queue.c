#include "db/sql/write_queue.h"

#include <assert.h>
#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>

#include "db/base/threads.h"
#include "db/sql/database.h"
#include "db/sql/transaction.h"

enum { PROBE_INTERVAL_MS = 250 };

struct write_queue {
    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t wanted;
    bool is_closed;
    int64_t next_probe_at;
    struct db_statistics statistics;
    struct shares jobs;
};

struct write_queue *write_queue_new(void)
{
    struct write_queue *queue = calloc(1, sizeof *queue);
    if (!queue)
        return NULL;
    pthread_mutex_init(&queue->mutex, NULL);
    condition_init(&queue->wanted);
    shares_init(&queue->jobs);
    return queue;
}

void write_queue_free(struct write_queue *queue)
{
    if (!queue)
        return;
    assert(queue->jobs.total == 0);
    pthread_cond_destroy(&queue->wanted);
    pthread_mutex_destroy(&queue->mutex);
    free(queue);
}

static void wait_for_job_or_probe(struct write_queue *queue)
{
    while (queue->jobs.total == 0 && !queue->is_closed) {
        if (queue->statistics.write_trouble == DB_OK) {
            pthread_cond_wait(&queue->wanted, &queue->mutex);
        } else if (steady_ms() < queue->next_probe_at) {
            condition_wait_until(&queue->wanted, &queue->mutex, queue->next_probe_at);
        } else {
            queue->next_probe_at = steady_ms() + PROBE_INTERVAL_MS;
            return;
        }
    }
}

bool write_queue_wait(struct write_queue *queue, struct write_job **job, int *waiting)
{
    pthread_mutex_lock(&queue->mutex);
    wait_for_job_or_probe(queue);
    *waiting = (int)queue->jobs.total;
    *job = (struct write_job *)shares_take_turn(&queue->jobs);
    bool goes_on = *job || !queue->is_closed;
    pthread_mutex_unlock(&queue->mutex);
    return goes_on;
}

void write_queue_close(struct write_queue *queue)
{
    pthread_mutex_lock(&queue->mutex);
    queue->is_closed = true;
    pthread_cond_broadcast(&queue->wanted);
    pthread_mutex_unlock(&queue->mutex);
}

struct write_job *write_queue_take_if(struct write_queue *queue,
                                      bool (*admits)(void *context, uint64_t owner), void *context)
{
    pthread_mutex_lock(&queue->mutex);
    struct write_job *job = (struct write_job *)shares_peek(&queue->jobs);
    if (job && admits(context, job->owner))
        shares_take_turn(&queue->jobs);
    else
        job = NULL;
    pthread_mutex_unlock(&queue->mutex);
    return job;
}

void write_queue_count(struct write_queue *queue, const struct db_tx *tx,
                       struct write_job *const *jobs, int count)
{
    pthread_mutex_lock(&queue->mutex);
    struct db_statistics *statistics = &queue->statistics;
    statistics->writes += count;
    for (int i = 0; i < count; i++)
        statistics->failed_writes += jobs[i]->outcome != DB_OK && jobs[i]->outcome != DB_DECLINED;
    statistics->commits += tx->wrote && count > 0;
    if (tx->failure == DB_FULL || tx->failure == DB_UNAVAILABLE) {
        statistics->write_trouble = tx->failure;
        queue->next_probe_at = steady_ms() + PROBE_INTERVAL_MS;
    } else if (tx->wrote) {
        statistics->write_trouble = DB_OK;
    }
    pthread_mutex_unlock(&queue->mutex);
}

void write_finish(struct write_job *job)
{
    job->done(job->context, job->outcome);
    free(job);
}

/* Returns the job that a full queue turns away, or NULL. That is the newest job of the owner who
 * has the most waiting, which may be this one. */
static struct write_job *enqueue(struct write_queue *queue, struct write_job *job)
{
    struct write_job *refused = NULL;
    pthread_mutex_lock(&queue->mutex);
    if (!shares_hold(&queue->jobs, &job->place, job->owner, 1)) {
        refused = job;
    } else if (queue->jobs.total > WRITE_QUEUE_CAPACITY) {
        struct share *yielder = shares_find_yielder(&queue->jobs, job->owner, 0);
        refused = yielder ? (struct write_job *)TAILQ_LAST(&yielder->holdings, holding_list) : job;
        shares_release(&queue->jobs, &refused->place);
    }
    queue->statistics.writes += refused != NULL;
    queue->statistics.failed_writes += refused != NULL;
    pthread_cond_signal(&queue->wanted);
    pthread_mutex_unlock(&queue->mutex);
    return refused;
}

void db_submit_for(struct db *db, uint64_t owner, db_work *work, db_done *done, void *context)
{
    struct write_job *job = db->write_queue ? malloc(sizeof *job) : NULL;
    if (!job) {
        failure_report(db, DB_FAULT,
                       db->write_queue ? "out of memory" : "the database is open only for reading");
        done(context, DB_FAULT);
        return;
    }
    *job = (struct write_job){.owner = owner, .work = work, .done = done, .context = context};
    struct write_job *refused = enqueue(db->write_queue, job);
    if (refused) {
        failure_report(db, DB_OVERLOADED, "the queue of writes is full");
        refused->outcome = DB_OVERLOADED;
        write_finish(refused);
    }
}

void db_submit(struct db *db, db_work *work, db_done *done, void *context)
{
    const uint64_t the_program = UINT64_MAX;
    db_submit_for(db, the_program, work, done, context);
}

struct awaited_write {
    db_work *work;
    void *context;
    enum db_outcome outcome;
    sem_t done;
};

static bool run_awaited(struct db_tx *tx, void *context)
{
    const struct awaited_write *awaited = context;
    return awaited->work(tx, awaited->context);
}

static void wake_caller(void *context, enum db_outcome outcome)
{
    struct awaited_write *awaited = context;
    awaited->outcome = outcome;
    sem_post(&awaited->done);
}

enum db_outcome db_write(struct db *db, db_work *work, void *context)
{
    assert(!transaction_is_writing_here()); /* a writer would wait for itself */
    struct awaited_write awaited = {.work = work, .context = context};
    sem_init(&awaited.done, 0, 0);
    db_submit(db, run_awaited, wake_caller, &awaited);
    while (sem_wait(&awaited.done) != 0 && errno == EINTR)
        continue;
    sem_destroy(&awaited.done);
    return awaited.outcome;
}

struct db_statistics db_statistics(struct db *db)
{
    if (!db->write_queue)
        return (struct db_statistics){0};
    pthread_mutex_lock(&db->write_queue->mutex);
    struct db_statistics statistics = db->write_queue->statistics;
    statistics.queued_writes = (int)db->write_queue->jobs.total;
    pthread_mutex_unlock(&db->write_queue->mutex);
    return statistics;
}
