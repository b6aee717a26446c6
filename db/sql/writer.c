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
#include <stdlib.h>

#include "db/base/threads.h"
#include "db/sql/connections.h"
#include "db/sql/database.h"
#include "db/sql/transaction.h"
#include "db/sql/write_queue.h"

enum { MAX_GROUP = 256, LEAST_SLICE_US = 200 };

struct group {
    int count; /* 0 calls for a probe */
    int limit; /* how many were waiting when it began */
    int64_t slice_us;
    struct write_job *jobs[MAX_GROUP];
};

struct writer {
    struct db *db;
    int max_group, thread_count;
    pthread_t threads[];
};

/* Takes the first job, if there is one. False when it is time to stop. */
static bool open_group(const struct writer *writer, struct group *group)
{
    int waiting;
    bool goes_on = write_queue_wait(writer->db->write_queue, &group->jobs[0], &waiting);
    group->limit = waiting < writer->max_group ? waiting : writer->max_group;
    group->count = group->jobs[0] != NULL;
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

static bool has_room_for(void *context, uint64_t owner)
{
    const struct group *group = context;
    return group->count < group->limit && !would_delay_others(group, owner);
}

/* The job that joins the group next; NULL if it is time to commit. */
static struct write_job *extend_group(struct write_queue *queue, struct group *group)
{
    struct write_job *job = write_queue_take_if(queue, has_room_for, group);
    if (job)
        group->jobs[group->count++] = job;
    return job;
}

static void run_group(struct db_tx *tx, struct group *group)
{
    struct write_job *job = group->jobs[0];
    if (group->limit == 1) {
        job->outcome = transaction_run(tx, job->work, job->context);
        return;
    }
    transaction_begin(tx);
    for (; job; job = extend_group(tx->db->write_queue, group)) {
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

static bool probe(struct db_tx *tx, void *unused)
{
    (void)unused;
    tx->db->driver->probe(tx);
    return true;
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
            run_group(tx, &group);
            transaction_report(tx);
        }
        write_queue_count(db->write_queue, tx, group.jobs, group.count);
        for (int i = 0; i < group.count; i++)
            write_finish(group.jobs[i]);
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
    write_queue_close(writer->db->write_queue);
    for (int i = 0; i < writer->thread_count; i++)
        pthread_join(writer->threads[i], NULL);
    free(writer);
}
