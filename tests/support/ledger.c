#include "tests/support/ledger.h"

#include <sodium.h>

#include "db/audit.h"
#include "tests/support/daemon.h"
#include "tests/support/puzzles.h"
#include "tests/support/scratch_db.h"
#include "tests/support/test.h"

struct db *ledger;
static const char *location_of_ledger;

static int64_t read_clock(void *context)
{
    (void)context;
    return clock_now();
}

static struct db *open_with(const char *location, enum db_access access)
{
    struct db_error error;
    struct db *db = db_open(
        &(struct db_options){.location = location, .access = access, .clock = read_clock}, &error);
    ck_assert_msg(db, "%s", error.message);
    return db;
}

void ledger_open(void)
{
    ck_assert_int_ge(sodium_init(), 0);
    location_of_ledger = scratch_db();
    ledger = open_with(location_of_ledger, DB_CREATE);
}

void ledger_close(void)
{
    db_close(ledger);
    assert_sound(location_of_ledger);
}

const char *ledger_location(void)
{
    return location_of_ledger;
}

void ledger_write(db_work *work, void *context)
{
    ck_assert_int_eq(db_write(ledger, work, context), DB_OK);
}

int64_t ledger_add_player(struct db_tx *tx)
{
    struct player player = {.plate.name = "Someone"};
    players_add(tx, &player);
    return player.id;
}

struct stored_puzzle *ledger_add_puzzle(struct db_tx *tx, const char *rows)
{
    struct stored_puzzle *stored = stored_puzzle_new(puzzle_of(rows));
    int solutions;
    ck_assert_ptr_nonnull(stored);
    ck_assert_int_eq(hashi_solve(stored->puzzle, NULL, &solutions, stored->solution, NULL),
                     HASHI_OK);
    ck_assert_int_eq(solutions, 1);
    puzzles_add(tx, stored, 0);
    return stored;
}

static void refuse_finding(void *context, const char *finding)
{
    (void)context;
    ck_abort_msg("the audit found: %s", finding);
}

static bool run_audit(struct db_tx *tx, void *audit)
{
    audit_run(tx, audit);
    return true;
}

void assert_sound(const char *location)
{
    struct db *db = open_with(location, DB_READ_ONLY);
    ck_assert_int_eq(db_read(db, run_audit, &(struct audit){.report = refuse_finding}), DB_OK);
    db_close(db);
}
