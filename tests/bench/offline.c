/* Batches of offline solves: what one costs beside as many moves, and what a flood of them costs a
 * bystander. */
#include <time.h>

#include "db/base/days.h"
#include "server/game/offline.h"
#include "tests/bench/bystander.h"
#include "tests/bench/load.h"
#include "tests/support/db/scratch_db.h"

enum { ROUNDS = 20, LOAD_SECONDS = 3 };

/* The 10x10 dailies of the last 50 days. */
static const char *batch_of_dailies(void)
{
    const char *solves = "";
    for (int back = 1; back <= MAX_OFFLINE_BATCH; back++) {
        char date[DATE_SIZE];
        day_format((int)(time(NULL) / SECONDS_PER_DAY) - back, date);
        json_t *daily = daily_of(date, 10);
        solves =
            textf("%s%s{'puzzle_id': '%s', 'started_at': '%sT12:00:00Z', 'elapsed_ms': 95000, %s",
                  solves, back > 1 ? ", " : "", id_of(daily), date, solution_of(daily) + 1);
    }
    return textf("{'solves': [%s]}", solves);
}

/* Each is for a new player, so that every solve is stored. */
static double time_batch(const char *batch)
{
    struct caller player = new_player("Traveller");
    double began = wall_seconds();
    const struct client_reply *reply = post(player, "/v1/players/me/solves", batch);
    double ms = (wall_seconds() - began) * 1000;
    for (int i = 0; i < MAX_OFFLINE_BATCH; i++)
        ck_assert(at(reply->json, textf("results.%d.game", i)));
    return ms;
}

static double time_moves(const json_t *puzzle)
{
    struct caller player = new_player("Mover");
    json_t *game = new_game(player, puzzle);
    double began = wall_seconds();
    for (int i = 0; i < MAX_OFFLINE_BATCH; i++)
        send_to(player, game, "/moves", "{'from': 0, 'to': 1, 'cycle': true}");
    return (wall_seconds() - began) * 1000;
}

TEST(offline_solves)
{
    struct child_daemon child = bench_daemon(scratch_db(), NULL);
    const char *batch = batch_of_dailies();
    json_t *puzzle = imported(FOUR_ISLANDS);
    await_idle(child);
    double batches[ROUNDS], moves[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        batches[round] = time_batch(batch);
        moves[round] = time_moves(puzzle);
    }
    report(percentile(batches, ROUNDS, 50), "ms", "offline: a batch of 50 solves, median");
    report(percentile(moves, ROUNDS, 50), "ms", "offline: 50 moves in a row, median");

    struct bystander *bystander = bystander_start();
    for (double ends_at = wall_seconds() + LOAD_SECONDS; wall_seconds() < ends_at;)
        time_batch(batch);
    bystander_report(bystander, "offline batches");
    bench_daemon_stop(child);
}
END_TEST
