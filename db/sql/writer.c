/* A sync costs far more than a write. So a thread takes all that has queued up during its last
 * commit, runs it in one transaction, and syncs once; nothing ever waits for a group to fill.
 * PostgreSQL groups its syncs by itself, so there a group is one write, and threads are several.
 *
 * Owners take turns in the queue. Each write of a group is chosen only when the one before it has
 * run, so a newcomer joins the group that is open. It then waits for the commit, which is why an
 * owner who shares a group with others may use only as much of its time as a commit takes.
 *
 * While writes are in trouble an idle thread probes, so that readiness returns without traffic. */
#include "db/sql/writer.h"

#include <assert.h>
#include <errno.h>
#include <semaphore.h>
#include <stdlib.h>

#include "db/base/shares.h"
#include "db/base/threads.h"
#include "db/sql/connections.h"
#include "db/sql/database.h"
#include "db/sql/transaction.h"

enum { MAX_GROUP = 256, LEAST_SLICE_US = 200, PROBE_INTERVAL_MS = 250 };

struct job {
    struct holding place; /* first, so that a place in the queue leads to its job */
    uint64_t owner;
    db_work *work;
    db_done *done;
    void *context;
    enum db_outcome outcome;
    int64_t took_us;
};

struct group {
    int count; /* 0 calls for a probe */
    int limit; /* how many were waiting when it began */
    int64_t slice_us;
    struct job *jobs[MAX_GROUP];
};

struct writer {
    struct db *db;
    int max_group, thread_count;

    pthread_mutex_t mutex; /* guards all that follows */
    pthread_cond_t wanted;
    bool is_stopping;
    int64_t next_probe_at;
    struct db_statistics statistics;
    struct shares queue;

    pthread_t threads[];
};

static void wait_for_duty(struct writer *writer)
{
    while (writer->queue.total == 0 && !writer->is_stopping) {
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

/* Takes the first job, if there is one. False when it is time to stop. */
static bool open_group(struct writer *writer, struct group *group)
{
    pthread_mutex_lock(&writer->mutex);
    wait_for_duty(writer);
    int waiting = (int)writer->queue.total;
    group->limit = waiting < writer->max_group ? waiting : writer->max_group;
    group->jobs[0] = (struct job *)shares_take_turn(&writer->queue);
    group->count = group->jobs[0] != NULL;
    bool goes_on = waiting > 0 || !writer->is_stopping;
    pthread_mutex_unlock(&writer->mutex);
    return goes_on;
}

static bool would_delay_others(const struct group *group, uint64_t owner)
{
    int64_t used_us = 0;
    bool has_others = false;
    for (int i = 0; i < group->count; i++) {
        if (group->jobs[i]->owner == owner)
            used_us += group->jobs[i]->took_us;
        else
            has_others = true;
    }
    return has_others && used_us >= group->slice_us;
}

/* The job that joins the group next; NULL if it is time to commit. */
static struct job *extend_group(struct writer *writer, struct group *group)
{
    pthread_mutex_lock(&writer->mutex);
    struct job *job = (struct job *)shares_peek(&writer->queue);
    if (!job || group->count == group->limit || would_delay_others(group, job->owner))
        job = NULL;
    else
        group->jobs[group->count++] = (struct job *)shares_take_turn(&writer->queue);
    pthread_mutex_unlock(&writer->mutex);
    return job;
}

static void run_group(struct writer *writer, struct db_tx *tx, struct group *group)
{
    struct job *job = group->jobs[0];
    if (group->limit == 1) {
        job->outcome = transaction_run(tx, job->work, job->context);
        return;
    }
    transaction_begin(tx);
    for (; job; job = extend_group(writer, group)) {
        int64_t began_us = steady_microseconds();
        job->outcome = transaction_run_part(tx, job->work, job->context);
        job->took_us = steady_microseconds() - began_us;
    }
    int64_t began_us = steady_microseconds();
    /* Even work that declined may have relied on what the work before it wrote. */
    if (transaction_end(tx, true) != DB_OK)
        for (int i = 0; i < group->count; i++)
            group->jobs[i]->outcome = tx->failure;
    int64_t commit_us = steady_microseconds() - began_us;
    group->slice_us = commit_us > LEAST_SLICE_US ? commit_us : LEAST_SLICE_US;
}

static void finish_job(struct job *job)
{
    job->done(job->context, job->outcome);
    free(job);
}

static bool probe(struct db_tx *tx, void *unused)
{
    (void)unused;
    tx->db->driver->probe(tx);
    return true;
}

static void record(struct writer *writer, const struct db_tx *tx, const struct group *group)
{
    pthread_mutex_lock(&writer->mutex);
    struct db_statistics *statistics = &writer->statistics;
    for (int i = 0; i < group->count; i++) {
        const struct job *job = group->jobs[i];
        statistics->writes++;
        statistics->failed_writes += job->outcome != DB_OK && job->outcome != DB_DECLINED;
    }
    statistics->commits += tx->wrote && group->count > 0;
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
    struct group group = {.slice_us = LEAST_SLICE_US};
    thread_introduce("db-writer", false);
    while (open_group(writer, &group)) {
        struct db_tx *tx = connections_borrow(db->for_writing);
        assert(tx); /* there is one for each thread */
        if (group.count == 0) {
            transaction_run(tx, probe, NULL);
        } else {
            run_group(writer, tx, &group);
            transaction_report(tx);
        }
        record(writer, tx, &group);
        for (int i = 0; i < group.count; i++)
            finish_job(group.jobs[i]);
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
    shares_init(&writer->queue);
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

/* Returns the job that a full queue turns away, or NULL. That is the newest job of the owner who
 * has the most waiting, which may be this one. */
static struct job *enqueue(struct writer *writer, struct job *job)
{
    struct job *refused = NULL;
    pthread_mutex_lock(&writer->mutex);
    if (!shares_hold(&writer->queue, &job->place, job->owner, 1)) {
        refused = job;
    } else if (writer->queue.total > WRITER_QUEUE_CAPACITY) {
        struct share *yielder = shares_find_yielder(&writer->queue, job->owner, 0);
        refused = yielder ? (struct job *)TAILQ_LAST(&yielder->holdings, holding_list) : job;
        shares_release(&writer->queue, &refused->place);
    }
    writer->statistics.writes += refused != NULL;
    writer->statistics.failed_writes += refused != NULL;
    pthread_cond_signal(&writer->wanted);
    pthread_mutex_unlock(&writer->mutex);
    return refused;
}

void db_submit_for(struct db *db, uint64_t owner, db_work *work, db_done *done, void *context)
{
    struct job *job = db->writer ? malloc(sizeof *job) : NULL;
    if (!job) {
        failure_report(db, DB_FAULT,
                       db->writer ? "out of memory" : "the database is open only for reading");
        done(context, DB_FAULT);
        return;
    }
    *job = (struct job){.owner = owner, .work = work, .done = done, .context = context};
    struct job *refused = enqueue(db->writer, job);
    if (refused) {
        failure_report(db, DB_OVERLOADED, "the queue of writes is full");
        refused->outcome = DB_OVERLOADED;
        finish_job(refused);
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
    if (!db->writer)
        return (struct db_statistics){0};
    pthread_mutex_lock(&db->writer->mutex);
    struct db_statistics statistics = db->writer->statistics;
    statistics.queued_writes = (int)db->writer->queue.total;
    pthread_mutex_unlock(&db->writer->mutex);
    return statistics;
}
