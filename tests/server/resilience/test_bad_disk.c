/* The service on a SQLite file whose disk fills up, or fails. */
#include <signal.h>
#include <sys/resource.h>

#include "tests/support/db/faulty_disk.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/log_capture.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

enum { MOST_WRITES = 400 };

static void serve_on_faulty_disk(void)
{
    faulty_disk_install();
    log_capture_begin();
    struct config config = daemon_config();
    config.database = scratch_file("gadoji.db");
    serve_with(config);
}

FIXTURE(serve_on_faulty_disk, stop_serving)

static void fill_by_switch(bool is_full)
{
    faulty_disk_set_full(is_full);
}

/* Here the system itself refuses the writes. The limit leaves room for Check's own messages. */
static void fill_by_size_limit(bool is_full)
{
    enum { LITTLE = 64 * 1024 };
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? LITTLE : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void (*const fillers[])(bool is_full) = {fill_by_switch, fill_by_size_limit};

static void expect_reads_to_go_on(struct caller player, const json_t *game, const json_t *daily)
{
    EXPECT_JSON(game_now(player, game), "{'seq': 0, 'status': 'playing'}");
    EXPECT_JSON(daily_of(NULL, 7), "{'id': '%s'}", id_of(daily));
    EXPECT_STATUS(get(NOBODY, "/v1/puzzles/random"), 200);
    EXPECT_STATUS(post(NOBODY, puzzle_path(daily, "/hint"), "{'bridges': []}"), 200);
    EXPECT(get(NOBODY, puzzle_path(daily, "/leaderboard")), 200, "{'total': 0}");
    EXPECT_STATUS(get(NOBODY, "/healthz"), 200);
}

TEST_EACH(a_full_disk_refuses_writes_serves_reads_and_recovers, LENGTH(fillers))
{
    struct caller ada = new_player("Ada");
    json_t *daily = daily_of(NULL, 7), *game = new_game(ada, daily);
    EXPECT_STATUS(get(NOBODY, "/v1/puzzles/random"), 200);

    fillers[_i](true);
    const struct client_reply *reply = post(ada, game_path(game, "/solution"), solution_of(daily));
    EXPECT_PROBLEM(reply, 503, "storage_full", "disk is full");
    ck_assert_ptr_nonnull(client_header(reply, "Retry-After"));
    EXPECT_PROBLEM(post(NOBODY, "/v1/players", "{}"), 503, "storage_full", "");
    EXPECT_PROBLEM(get(NOBODY, "/readyz"), 503, "storage_full", "");
    expect_reads_to_go_on(ada, game, daily);

    fillers[_i](false);
    EVENTUALLY(get(NOBODY, "/readyz")->status == 200);
    EXPECT_JSON(finish_after(ada, game, MINUTES(1)), "{'seq': 1, 'rank': 1}");
}
END_TEST

static void expect_totals(const json_t *daily, int total)
{
    EXPECT(get(NOBODY, puzzle_path(daily, "/leaderboard")), 200, "{'total': %d}", total);
    EXPECT(get(NOBODY, "/v1/standings?period=week"), 200, "{'total': %d}", total);
    EXPECT(get(NOBODY, "/v1/standings?period=all"), 200, "{'total': %d}", total);
}

/* Solving a daily writes the game, its move, four boards and their counts. Each round fails a later
 * write, once or from there on, and the next daemon finds the file as that left it. */
TEST_EACH(a_solve_is_all_or_nothing_whichever_write_fails, 2)
{
    json_t *daily = daily_of(NULL, 7);
    int solved = 0, refused = 0;
    bool did_fail = true;
    for (int nth = 1; did_fail; nth++) {
        ck_assert_int_lt(nth, MOST_WRITES);
        struct caller player = new_player("Ada");
        json_t *game = new_game(player, daily);
        clock_advance(SECONDS(10));
        faulty_disk_fail_at(nth, _i);
        int status = post(player, game_path(game, "/solution"), solution_of(daily))->status;
        stop_serving();
        did_fail = faulty_disk_mend();
        restart_daemon();

        bool is_solved = at(game_now(player, game), "solved_at");
        ck_assert_msg(status == 503 || (status == 200 && is_solved), "write %d: %d", nth, status);
        EXPECT_JSON(game_now(player, game), "{'seq': %d}", is_solved);
        refused += status == 503;
        solved += is_solved;
        expect_totals(daily, solved);
    }
    ck_assert_int_gt(refused, 10);
    ck_assert_int_gt(solved, 0);
    assert_program(RUN_PROGRAM(NULL, "check", "--db", served_config().database), 0, "sound", "");
}
END_TEST

TEST(a_write_is_acknowledged_only_once_it_is_synced)
{
    json_t *puzzle = imported(FOUR_ISLANDS);
    int syncs = faulty_disk_syncs();
    struct caller ada = new_player("Ada");
    ck_assert(faulty_disk_is_synced());
    json_t *game = new_game(ada, puzzle);
    ck_assert(faulty_disk_is_synced());
    finish_after(ada, game, SECONDS(5));
    ck_assert(faulty_disk_is_synced());
    ck_assert_int_ge(faulty_disk_syncs(), syncs + 3);
}
END_TEST
