/* A small schema of its own for testing the database's core, and work to do on it. */
#ifndef TESTS_SUPPORT_NOTEBOOK_H
#define TESTS_SUPPORT_NOTEBOOK_H

#include <pthread.h>
#include <semaphore.h>

#include "db/sql/database.h"

/* Version 1 has notes (id, number UNIQUE, words, bytes) and margins (note, number). Version 2 gives
 * notes the column stars. */
struct schema notebook_schema(int version);

/* Version 1, which must open. */
struct db *notebook_open(struct db_options options);

/* Adds a note with its margin, and announces its number, so that half a write would show. */
void notebook_add(struct db_tx *tx, int64_t number);
enum db_outcome notebook_write(struct db *db, int64_t number);

/* These also assert that every note has its margin. */
int64_t notebook_count(struct db *db);
bool notebook_has(struct db *db, int64_t number);

/* A write that is queued, and awaited later. It adds its number, then does as its ending says. */
struct errand {
    int64_t number;
    enum { ERRAND_KEEPS, ERRAND_DECLINES, ERRAND_BREAKS_A_RULE } ending;
    enum db_outcome outcome;
    sem_t done;
};

void errand_submit(struct db *db, struct errand *errand);
enum db_outcome errand_await(struct errand *errand);

/* Keeps a writer's thread inside a transaction that writes nothing, so that work queues up. */
struct hold {
    sem_t entered, released, done;
};

void hold_writer(struct db *db, struct hold *hold);
void hold_release(struct hold *hold);

/* Waits until writes are no longer in trouble, without asking for any. */
void notebook_await_recovery(struct db *db);

#endif
