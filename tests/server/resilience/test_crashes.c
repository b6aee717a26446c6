/* The real program is killed, stopped and backed up while players are busy. */
#include <signal.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/service/bots.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

enum { ROUNDS = 8, THREADS = 8, MOST_PLAYERS = 2000, PATIENCE_MS = 30000 };

static struct child_daemon start_on(const char *database)
{
    struct child_daemon child = child_daemon_start(database, STRINGS("GADOJI_MIN_MS_PER_LINK=0"));
    requests_send_to(child.port);
    return child;
}

/* Returns when it is in full swing. The number of moves varies where a blow falls. */
static struct bots *busy_bots(int more_moves)
{
    struct bots *bots = bots_start(
        (struct bots_plan){requests_port(), daily_of(NULL, 5), THREADS, MOST_PLAYERS, 0});
    EVENTUALLY(bots->solves >= THREADS);
    int enough = bots->moves + more_moves;
    EVENTUALLY(bots->moves >= enough);
    ck_assert_int_eq(bots->failures, 0);
    return bots;
}

static void expect_sound(const char *database)
{
    assert_program(RUN_PROGRAM(NULL, "check", "--db", database), 0, "sound", "");
}

TEST(nothing_acknowledged_is_lost_to_a_kill)
{
    const char *database = scratch_db();
    struct bots *crowds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        struct child_daemon child = start_on(database);
        crowds[round] = busy_bots(round * 17);
        ck_assert_int_eq(child_daemon_end(child, SIGKILL), -SIGKILL);
        bots_stop(crowds[round]);
    }
    struct child_daemon child = start_on(database);
    for (int round = 0; round < ROUNDS; round++) {
        expect_nothing_lost(crowds[round]);
        bots_free(crowds[round]);
    }
    expect_sound(database);
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

static struct event_reader *watched_lobby(void)
{
    struct caller host = new_player("Host");
    json_t *race = EXPECT_STATUS(post(host, "/v1/races", "{}"), 201);
    struct event_reader *events = event_reader_open(
        requests_port(), (struct client_request){.path = textf("/v1/races/%s/events", id_of(race)),
                                                 .token = host.token});
    ck_assert_ptr_nonnull(event_reader_next(events, PATIENCE_MS));
    return events;
}

TEST_EACH(a_stop_under_load_ends_the_streams_and_exits_cleanly, ROUNDS)
{
    const char *database = scratch_db();
    struct child_daemon child = start_on(database);
    struct event_reader *events = watched_lobby();
    struct bots *bots = busy_bots(_i * 17);
    ck_assert_int_eq(child_daemon_end(child, _i % 2 ? SIGINT : SIGTERM), 0);
    bots_stop(bots);
    ck_assert_ptr_null(event_reader_next(events, PATIENCE_MS));
    ck_assert(event_reader_has_ended(events));
    event_reader_close(events);

    child = start_on(database);
    expect_nothing_lost(bots);
    /* A drained daemon has answered all that it did. */
    ck_assert_int_eq(scratch_db_execute(database, "SELECT sum(seq) FROM games"), bots->moves);
    bots_free(bots);
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST

TEST(a_backup_under_load_restores_all_that_came_before_it)
{
    const char *database = scratch_file("live.db"), *copy = scratch_file("copy.db");
    struct child_daemon child = start_on(database);
    struct bots *before = busy_bots(0);
    bots_stop(before);
    struct bots *meanwhile = busy_bots(0);
    assert_program(RUN_PROGRAM(NULL, "backup", "--db", database, copy), 0, copy, "");
    expect_sound(database);
    bots_stop(meanwhile);
    ck_assert_int_eq(meanwhile->failures, 0);
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);

    expect_sound(copy);
    child = start_on(copy);
    expect_nothing_lost(before);
    bots_free(before);
    bots_free(meanwhile);
    ck_assert_int_eq(child_daemon_end(child, SIGTERM), 0);
}
END_TEST
