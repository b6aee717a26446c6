/* What the feed and the counts cost durable solves and moves, and what a waiting reader costs.
 *
 * The daemon runs in this process, which is linked with --wrap for the two calls by which a solve
 * reaches them. So rounds with and without them take turns on one database.
 */
#include <dirent.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "db/tokens.h"
#include "server/game/feed.h"
#include "server/game/play.h"
#include "server/game/stats.h"
#include "tests/bench/load.h"
#include "tests/support/db/bare_games.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/http/raw_socket.h"

enum { MOST_PAIRS = 41, CLIENTS = 32, MOST_GAMES = 192 };

static atomic_bool is_counting = true;

void real_feed_add(struct db_tx *tx, struct event_facts facts) __asm__("__real_feed_add");
void switched_feed_add(struct db_tx *tx, struct event_facts facts) __asm__("__wrap_feed_add");
void real_count(struct db_tx *tx, const struct game *game) __asm__("__real_stats_count_solve");
void switched_count(struct db_tx *tx, const struct game *game) __asm__("__wrap_stats_count_solve");

void switched_feed_add(struct db_tx *tx, struct event_facts facts)
{
    if (is_counting)
        real_feed_add(tx, facts);
}

void switched_count(struct db_tx *tx, const struct game *game)
{
    if (is_counting)
        real_count(tx, game);
}

/* One request for each of a number of open games. */
static struct {
    const char *puzzle, *action, *body;
    int count;
    struct {
        char token[TOKEN_SIZE], path[sizeof "/v1/games//solution" + ID_SIZE];
    } games[MOST_GAMES];
    atomic_int sent, failures;
} round_of;

/* They start at different times, so that their scores differ. */
static void start_games(struct db_tx *tx)
{
    struct stored_puzzle *puzzle = puzzles_get(tx, puzzles_id(tx, round_of.puzzle));
    for (int i = 0; i < round_of.count; i++) {
        int64_t player = bare_db_add_player(tx);
        struct game game;
        tokens_add(tx, player, &(struct token){0}, round_of.games[i].token);
        ck_assert(play_start_offline(tx, player, puzzle,
                                     db_now(tx) - 10000 - player * 7919 % 590000, &game));
        snprintf(round_of.games[i].path, sizeof round_of.games[i].path, "/v1/games/%s/%s",
                 game.public_id, round_of.action);
    }
    stored_puzzle_release(puzzle);
}

static void *send_requests(void *client)
{
    for (int i; (i = round_of.sent++) < round_of.count;) {
        struct client_request request = {.path = round_of.games[i].path,
                                         .body = round_of.body,
                                         .token = round_of.games[i].token};
        round_of.failures += client_send(client, request)->status != 200;
    }
    return NULL;
}

/* The time includes a look at the feed, which on PostgreSQL publishes the round's events. */
static double requests_per_second(struct client *clients[CLIENTS], bool counts)
{
    const char *const latest = "/v1/admin/events?order=newest&limit=1";
    pthread_t threads[CLIENTS];
    bare_db_run(start_games);
    round_of.sent = 0;
    is_counting = counts;
    double began = wall_seconds();
    for (int i = 0; i < CLIENTS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, send_requests, clients[i]), 0);
    for (int i = 0; i < CLIENTS; i++)
        pthread_join(threads[i], NULL);
    EXPECT_STATUS(get(ADMIN, latest), 200);
    double seconds = wall_seconds() - began;
    ck_assert_int_eq(round_of.failures, 0);
    return round_of.count / seconds;
}

static void compare(const char *subject, const json_t *puzzle, const char *action, const char *body)
{
    struct client *clients[CLIENTS];
    double rates[MOST_PAIRS], ratios[MOST_PAIRS];
    int pairs = scratch_db_is_postgres() ? MOST_PAIRS / 3 : MOST_PAIRS;
    round_of.puzzle = id_of(puzzle);
    round_of.action = action;
    round_of.body = body;
    round_of.count = scratch_db_is_postgres() ? MOST_GAMES / 2 : MOST_GAMES;
    for (int i = 0; i < CLIENTS; i++)
        clients[i] = client_new(requests_port());
    for (int pair = 0; pair < pairs; pair++) {
        double with_or_without[2];
        for (int turn = pair; turn < pair + 2; turn++)
            with_or_without[turn % 2] = requests_per_second(clients, turn % 2);
        rates[pair] = with_or_without[true];
        ratios[pair] = with_or_without[true] / with_or_without[false];
    }
    for (int i = 0; i < CLIENTS; i++)
        client_free(clients[i]);
    report(percentile(rates, pairs, 50), "a second", "feed: %s", subject);
    report(percentile(ratios, pairs, 50), "times", "feed: %s, beside no feed and no counts",
           subject);
}

TEST(writes)
{
    serve();
    bare_db_open_at(served_config().database);
    json_t *daily = daily_of(NULL, 7), *other = get(NOBODY, "/v1/puzzles/random?size=7")->json;
    compare("solves of a daily", daily, "solution", solution_of(daily));
    compare("solves of another puzzle", other, "solution", solution_of(other));
    compare("moves", imported(FOUR_ISLANDS), "moves", "{\"from\": 0, \"to\": 1, \"count\": 1}");
    db_close(bare_db);
    stop_serving();
}
END_TEST

static int count_threads(pid_t process)
{
    DIR *tasks = opendir(textf("/proc/%d/task", (int)process));
    ck_assert_ptr_nonnull(tasks);
    int count = 0;
    for (const struct dirent *task; (task = readdir(tasks));)
        count += task->d_name[0] != '.';
    closedir(tasks);
    return count;
}

TEST(waiting_readers)
{
    enum { READERS = 200 };
    struct child_daemon child = bench_daemon(scratch_db(), NULL);
    await_idle(child);
    int idle_threads = count_threads(child.pid), sockets[READERS];
    for (int i = 0; i < READERS; i++) {
        sockets[i] = raw_connect(child.port);
        ck_assert(raw_send(sockets[i], request_text(ADMIN, "/v1/admin/events?wait=30", NULL)));
    }
    usleep(1500 * 1000);
    report(count_threads(child.pid) - idle_threads, "threads", "feed: for %d waiting readers",
           READERS);
    double began = wall_seconds();
    new_player("Newcomer");
    for (int i = 0; i < READERS; i++) {
        ck_assert_ptr_nonnull(strstr(raw_read_reply(sockets[i]), "player.created"));
        close(sockets[i]);
    }
    report(1e3 * (wall_seconds() - began), "ms", "feed: from a sign-up until all have their reply");
    bench_daemon_stop(child);
}
END_TEST
