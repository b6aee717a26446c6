/* A sync costs far more than a write. So a thread takes all that has queued up during its last
 * commit, runs it in one transaction, and syncs once; nothing ever waits for a group to fill.
 * PostgreSQL groups its syncs by itself, so there a group is one write, and threads are several.
 *
 * While writes are in trouble an idle thread probes, so that readiness returns without traffic. */
#include "db/sql/writer.h"

#include <assert.h>
#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>

#include "db/base/threads.h"
#include "db/sql/connections.h"
#include "db/sql/database.h"
#include "db/sql/transaction.h"

enum { MAX_GROUP = 256, PROBE_INTERVAL_MS = 250 };

struct job {
    db_work *work;
    void (*done)(void *context, enum db_outcome outcome);
    void *context;
    enum db_outcome outcome;
};

struct writer {
    struct db *db;
    int max_group, thread_count;

    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t wanted;
    bool is_stopping;
    int64_t next_probe_at;
    struct db_statistics statistics;
    int first; /* of the queue, a ring that holds statistics.queued_writes jobs */
    struct job queue[WRITER_QUEUE_CAPACITY];

    pthread_t threads[];
};

static void wait_for_duty(struct writer *writer)
{
    while (writer->statistics.queued_writes == 0 && !writer->is_stopping) {
        if (writer->statistics.write_trouble == DB_OK) {
            pthread_cond_wait(&writer->wanted, &writer->mutex);
        } else if (steady_ms() < writer->next_probe_at) {
            condition_wait_until(&writer->wanted, &writer->mutex, writer->next_probe_at);
        } else {
            writer->next_probe_at = steady_ms() + PROBE_INTERVAL_MS;
            return;
        }
    }
}

/* A count of 0 calls for a probe. False when it is time to stop. */
static bool take_group(struct writer *writer, struct job *group, int *count)
{
    pthread_mutex_lock(&writer->mutex);
    wait_for_duty(writer);
    for (*count = 0; *count < writer->max_group && writer->statistics.queued_writes > 0; ++*count) {
        group[*count] = writer->queue[writer->first];
        writer->first = (writer->first + 1) % WRITER_QUEUE_CAPACITY;
        writer->statistics.queued_writes--;
    }
    bool goes_on = *count > 0 || !writer->is_stopping;
    pthread_mutex_unlock(&writer->mutex);
    return goes_on;
}

static void run_group(struct db_tx *tx, struct job *group, int count)
{
    if (count == 1) {
        group->outcome = transaction_run(tx, group->work, group->context);
        return;
    }
    transaction_begin(tx);
    for (struct job *job = group; job < group + count; job++)
        job->outcome = transaction_run_part(tx, job->work, job->context);
    /* Even work that declined may have relied on what the work before it wrote. */
    if (transaction_end(tx, true) != DB_OK)
        for (struct job *job = group; job < group + count; job++)
            job->outcome = tx->failure;
}

static bool probe(struct db_tx *tx, void *unused)
{
    (void)unused;
    tx->db->driver->probe(tx);
    return true;
}

static void record(struct writer *writer, const struct db_tx *tx, const struct job *group,
                   int count)
{
    pthread_mutex_lock(&writer->mutex);
    struct db_statistics *statistics = &writer->statistics;
    for (const struct job *job = group; job < group + count; job++) {
        statistics->writes++;
        statistics->failed_writes += job->outcome != DB_OK && job->outcome != DB_DECLINED;
    }
    statistics->commits += tx->wrote && count > 0;
    if (tx->failure == DB_FULL || tx->failure == DB_UNAVAILABLE) {
        statistics->write_trouble = tx->failure;
        writer->next_probe_at = steady_ms() + PROBE_INTERVAL_MS;
    } else if (tx->wrote) {
        statistics->write_trouble = DB_OK;
    }
    pthread_mutex_unlock(&writer->mutex);
}

static void *write_groups(void *context)
{
    struct writer *writer = context;
    struct db *db = writer->db;
    struct job group[MAX_GROUP];
    thread_introduce("db-writer", false);
    for (int count; take_group(writer, group, &count);) {
        struct db_tx *tx = connections_borrow(db->for_writing);
        assert(tx); /* there is one for each thread */
        if (count == 0) {
            transaction_run(tx, probe, NULL);
        } else {
            run_group(tx, group, count);
            transaction_report(tx);
        }
        record(writer, tx, group, count);
        for (const struct job *job = group; job < group + count; job++)
            job->done(job->context, job->outcome);
        if (db->driver->housekeep && tx->connection)
            db->driver->housekeep(tx);
        connections_return(db->for_writing, tx);
    }
    return NULL;
}

struct writer *writer_start(struct db *db)
{
    const struct driver *driver = db->driver;
    struct writer *writer = calloc(1, sizeof *writer + driver->writers * sizeof(pthread_t));
    if (!writer)
        return NULL;
    writer->db = db;
    writer->max_group = driver->commits_in_groups ? MAX_GROUP : 1;
    if (db->options.max_group > 0 && db->options.max_group < writer->max_group)
        writer->max_group = db->options.max_group;
    pthread_mutex_init(&writer->mutex, NULL);
    condition_init(&writer->wanted);
    for (; writer->thread_count < driver->writers; writer->thread_count++) {
        if (!thread_start(&writer->threads[writer->thread_count], write_groups, writer)) {
            writer_stop(writer);
            return NULL;
        }
    }
    return writer;
}

void writer_stop(struct writer *writer)
{
    if (!writer)
        return;
    pthread_mutex_lock(&writer->mutex);
    writer->is_stopping = true;
    pthread_cond_broadcast(&writer->wanted);
    pthread_mutex_unlock(&writer->mutex);
    for (int i = 0; i < writer->thread_count; i++)
        pthread_join(writer->threads[i], NULL);
    pthread_cond_destroy(&writer->wanted);
    pthread_mutex_destroy(&writer->mutex);
    free(writer);
}

static bool enqueue(struct writer *writer, struct job job)
{
    pthread_mutex_lock(&writer->mutex);
    int *queued = &writer->statistics.queued_writes;
    bool fits = *queued < WRITER_QUEUE_CAPACITY;
    if (fits) {
        writer->queue[(writer->first + (*queued)++) % WRITER_QUEUE_CAPACITY] = job;
        pthread_cond_signal(&writer->wanted);
    } else {
        writer->statistics.writes++;
        writer->statistics.failed_writes++;
    }
    pthread_mutex_unlock(&writer->mutex);
    return fits;
}

void db_submit(struct db *db, db_work *work, void (*done)(void *context, enum db_outcome outcome),
               void *context)
{
    if (!db->writer) {
        failure_report(db, DB_FAULT, "the database is open only for reading");
        done(context, DB_FAULT);
    } else if (!enqueue(db->writer, (struct job){.work = work, .done = done, .context = context})) {
        failure_report(db, DB_OVERLOADED, "the queue of writes is full");
        done(context, DB_OVERLOADED);
    }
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
    if (!db->writer)
        return (struct db_statistics){0};
    pthread_mutex_lock(&db->writer->mutex);
    struct db_statistics statistics = db->writer->statistics;
    pthread_mutex_unlock(&db->writer->mutex);
    return statistics;
}
