#include "tests/support/notebook.h"

#include <unistd.h>

#include "tests/support/test.h"

enum { POLL_US = 2000, MAX_POLLS = 15000 };

static const char *const version_1[] = {
    "CREATE TABLE notes (id INTEGER PRIMARY KEY, number INTEGER NOT NULL UNIQUE,"
    " words TEXT, bytes BLOB) STRICT",
    "CREATE TABLE margins (note INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,"
    " number INTEGER NOT NULL, PRIMARY KEY (note, number)) STRICT, WITHOUT ROWID",
    NULL,
};

static const char *const version_2[] = {
    "ALTER TABLE notes ADD COLUMN stars INTEGER NOT NULL DEFAULT 0",
    "UPDATE notes SET stars = stars + 5",
    NULL,
};

struct schema notebook_schema(int version)
{
    static const char *const *const migrations[] = {version_1, version_2};
    static const char *const tables[] = {"notes", "margins", NULL};
    return (struct schema){migrations, version, tables};
}

struct db *notebook_open(struct db_options options)
{
    struct db_error error;
    struct db *db = database_open(&options, notebook_schema(1), &error);
    ck_assert_msg(db, "%s", error.message);
    return db;
}

void notebook_add(struct db_tx *tx, int64_t number)
{
    int64_t id =
        sql_number(tx, "INSERT INTO notes (number) VALUES ($1) RETURNING id", sql_int(number));
    sql_run(tx, "INSERT INTO margins VALUES ($1, $2)", sql_int(id), sql_int(number));
    db_announce(tx, number);
}

static bool run_errand(struct db_tx *tx, void *context)
{
    const struct errand *errand = context;
    notebook_add(tx, errand->number);
    if (errand->ending == ERRAND_BREAKS_A_RULE)
        notebook_add(tx, errand->number);
    return errand->ending != ERRAND_DECLINES;
}

enum db_outcome notebook_write(struct db *db, int64_t number)
{
    return db_write(db, run_errand, &(struct errand){.number = number});
}

struct census {
    int64_t from, to, notes, margins;
};

static bool take_census(struct db_tx *tx, void *context)
{
    struct census *census = context;
    census->notes = sql_number(tx, "SELECT count(*) FROM notes WHERE number BETWEEN $1 AND $2",
                               sql_int(census->from), sql_int(census->to));
    census->margins = sql_number(tx, "SELECT count(*) FROM margins WHERE number BETWEEN $1 AND $2",
                                 sql_int(census->from), sql_int(census->to));
    return true;
}

static int64_t count_between(struct db *db, int64_t from, int64_t to)
{
    struct census census = {.from = from, .to = to};
    ck_assert_int_eq(db_read(db, take_census, &census), DB_OK);
    ck_assert_int_eq(census.notes, census.margins);
    return census.notes;
}

int64_t notebook_count(struct db *db)
{
    return count_between(db, INT64_MIN, INT64_MAX);
}

bool notebook_has(struct db *db, int64_t number)
{
    return count_between(db, number, number) == 1;
}

static void finish_errand(void *context, enum db_outcome outcome)
{
    struct errand *errand = context;
    errand->outcome = outcome;
    sem_post(&errand->done);
}

void errand_submit(struct db *db, struct errand *errand)
{
    sem_init(&errand->done, 0, 0);
    db_submit(db, run_errand, finish_errand, errand);
}

enum db_outcome errand_await(struct errand *errand)
{
    sem_wait(&errand->done);
    return errand->outcome;
}

static bool stay(struct db_tx *tx, void *context)
{
    (void)tx;
    struct hold *hold = context;
    sem_post(&hold->entered);
    sem_wait(&hold->released);
    return false;
}

static void leave(void *context, enum db_outcome outcome)
{
    (void)outcome;
    sem_post(&((struct hold *)context)->done);
}

void hold_writer(struct db *db, struct hold *hold)
{
    sem_init(&hold->entered, 0, 0);
    sem_init(&hold->released, 0, 0);
    sem_init(&hold->done, 0, 0);
    db_submit(db, stay, leave, hold);
    sem_wait(&hold->entered);
}

void hold_release(struct hold *hold)
{
    sem_post(&hold->released);
    sem_wait(&hold->done);
}

void notebook_await_recovery(struct db *db)
{
    for (int i = 0; i < MAX_POLLS && db_statistics(db).write_trouble != DB_OK; i++)
        usleep(POLL_US);
    ck_assert_int_eq(db_statistics(db).write_trouble, DB_OK);
}
