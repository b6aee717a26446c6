/* How owners share the queue of writes. SQLite has one writer, so there the order can be seen. */
#include <unistd.h>

#include "db/sql/write_queue.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/db/toy_schema.h"
#include "tests/support/test.h"

enum { HEAVY = 1, LIGHT = 2, LONGER_THAN_A_SLICE_US = 2000 };

struct write {
    int sleep_us;
    int ran_as, runs_when_done; /* from 1, by the count of all that have run */
    enum db_outcome outcome;
};

static struct db *db;
static struct hold hold;
static int runs;

static void set_up(void)
{
    db = toy_db_open((struct db_options){.location = scratch_file("turns.db")});
    hold_writers(db, &hold);
}

static void close_db(void)
{
    db_close(db);
    db = NULL;
}

FIXTURE(set_up, close_db)

static bool run(struct db_tx *tx, void *context)
{
    (void)tx;
    struct write *write = context;
    write->ran_as = ++runs;
    if (write->sleep_us)
        usleep(write->sleep_us);
    return true;
}

static void note_end(void *context, enum db_outcome outcome)
{
    struct write *write = context;
    write->outcome = outcome;
    write->runs_when_done = runs;
}

static void submit(uint64_t owner, struct write *writes, int count, int sleep_us)
{
    for (int i = 0; i < count; i++) {
        writes[i].sleep_us = sleep_us;
        db_submit_for(db, owner, run, note_end, &writes[i]);
    }
}

TEST(a_light_owner_is_committed_early_and_a_heavy_one_alone_still_shares_a_commit)
{
    struct write heavy[10] = {0}, light = {0};
    submit(HEAVY, heavy, LENGTH(heavy), LONGER_THAN_A_SLICE_US);
    submit(LIGHT, &light, 1, 0);
    hold_release(&hold);
    close_db();
    ck_assert_int_eq(light.ran_as, 2);
    ck_assert_int_eq(light.runs_when_done, 2);
    for (int i = 1; i < LENGTH(heavy); i++) {
        ck_assert_int_eq(heavy[i].ran_as, i + 2);
        ck_assert_int_eq(heavy[i].runs_when_done, LENGTH(heavy) + 1);
    }
}
END_TEST

TEST(many_owners_share_one_commit)
{
    struct write writes[10] = {0};
    for (int i = 0; i < LENGTH(writes); i++)
        submit(i, &writes[i], 1, LONGER_THAN_A_SLICE_US);
    hold_release(&hold);
    close_db();
    ck_assert_int_eq(writes[0].runs_when_done, LENGTH(writes));
}
END_TEST

TEST(a_full_queue_turns_away_the_newest_write_of_whoever_has_the_most)
{
    static struct write heavy[WRITE_QUEUE_CAPACITY], light;
    submit(HEAVY, heavy, LENGTH(heavy), 0);
    submit(LIGHT, &light, 1, 0);
    ck_assert_int_eq(heavy[LENGTH(heavy) - 1].outcome, DB_OVERLOADED);
    hold_release(&hold);
    close_db();
    ck_assert_int_eq(light.ran_as, 2);
    ck_assert_int_eq(heavy[LENGTH(heavy) - 1].ran_as, 0);
    ck_assert_int_eq(runs, WRITE_QUEUE_CAPACITY);
}
END_TEST
