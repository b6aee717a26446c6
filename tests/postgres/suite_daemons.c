/* Two daemons on one database, as their clients see them. */
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "db/sql/sql.h"
#include "db/tokens.h"
#include "tests/support/db/cluster.h"
#include "tests/support/http/raw_socket.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

enum { DAEMONS = 2, CROWD = 24 };

static struct config config;
static struct daemon *daemons[DAEMONS];
static int ports[CROWD]; /* the daemons' own, in turn */

static void *start_daemon(void *daemon)
{
    *(struct daemon **)daemon = daemon_start(config);
    return NULL;
}

/* They start at once, on an empty database. */
static void set_up(void)
{
    cluster_require();
    config = daemon_config();
    setenv("TZ", "UTC0", true); /* as each will, but adding a variable is not safe among threads */
    pthread_t starters[DAEMONS];
    for (int i = 0; i < DAEMONS; i++)
        ck_assert_int_eq(pthread_create(&starters[i], NULL, start_daemon, &daemons[i]), 0);
    for (int i = 0; i < DAEMONS; i++)
        pthread_join(starters[i], NULL);
    for (int i = 0; i < CROWD; i++)
        ports[i] = daemon_port(daemons[i % DAEMONS]);
    requests_send_to(ports[0]);
}

static void tear_down(void)
{
    requests_send_to(0);
    for (int i = 0; i < DAEMONS; i++)
        daemon_stop(daemons[i]);
}

FIXTURE(set_up, tear_down)

static void assert_sound(void)
{
    assert_program(RUN_PROGRAM(NULL, "check", "--db", config.database), 0, "is sound", "");
}

/* Sends one request several times at once, to the daemons in turn. */
static void ask_all(int count, struct client_request request, const struct client_reply **replies)
{
    struct client_request requests[CROWD];
    for (int i = 0; i < count; i++)
        requests[i] = request;
    ask_at_once(count, requests, ports, replies);
}

static int count_status(int count, const struct client_reply **replies, int status)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += replies[i]->status == status;
    return found;
}

TEST(they_agree_on_each_daily_that_both_are_asked_for_at_once)
{
    for (int day = 1; day <= 9; day++) {
        const struct client_reply *replies[4];
        const char *path = textf("/v1/daily/2026-02-0%d", day);
        ask_all(LENGTH(replies), (struct client_request){.path = path}, replies);
        for (int i = 0; i < LENGTH(replies); i++)
            EXPECT(replies[i], 200, "{'id': '%s'}", id_of(replies[0]->json));
    }
}

TEST(a_start_a_move_and_a_solution_sent_to_both_count_once)
{
    const json_t *puzzle = daily_of(NULL, 7);
    for (int round = 1; round <= 8; round++) {
        const struct client_reply *replies[4];
        struct client_request request = {.path = "/v1/games",
                                         .body = textf("{\"puzzle_id\": \"%s\"}", id_of(puzzle)),
                                         .token = new_player("Ada").token};
        ask_all(LENGTH(replies), request, replies);
        ck_assert_int_eq(count_status(LENGTH(replies), replies, 201), 1);
        ck_assert_int_eq(count_status(LENGTH(replies), replies, 200), LENGTH(replies) - 1);
        const json_t *game = replies[0]->json;

        json_t *move = at(kept(json_loads(solution_of(puzzle), 0, NULL)), "bridges.0");
        json_object_set_new(move, "seq", json_integer(1));
        request.path = game_path(game, "/moves");
        request.body = dumped(move);
        ask_all(LENGTH(replies), request, replies);
        for (int i = 0; i < LENGTH(replies); i++)
            EXPECT(replies[i], 200, "{'seq': 1, 'bridges': ['*']}");

        clock_advance(MINUTES(round));
        request.path = game_path(game, "/solution");
        request.body = solution_of(puzzle);
        ask_all(LENGTH(replies), request, replies);
        for (int i = 0; i < LENGTH(replies); i++)
            EXPECT(replies[i], 200, "{'seq': 2, 'status': 'solved', 'rank': %d}", round);
    }
    EXPECT(get(NOBODY, puzzle_path(puzzle, "/leaderboard")), 200, "{'total': 8}");
    assert_sound();
}

TEST(one_external_id_sent_to_both_makes_one_player)
{
    const struct client_reply *replies[8];
    struct client_request request = {
        .path = "/v1/admin/players", .body = "{\"external_id\": \"u1\"}", .token = ADMIN.token};
    ask_all(LENGTH(replies), request, replies);
    ck_assert_int_eq(count_status(LENGTH(replies), replies, 201), 1);
    for (int i = 0; i < LENGTH(replies); i++)
        ck_assert_str_eq(id_of(replies[i]->json), id_of(replies[0]->json));
}

/* Three players start at each minute, and all finish together: the last to start are first. */
static void solve_in_a_crowd(const json_t *puzzle, const struct caller *players,
                             const json_t **games)
{
    struct client_request requests[CROWD];
    const struct client_reply *replies[CROWD];
    for (int i = CROWD - 1; i >= 0; i--) {
        games[i] = new_game(players[i], puzzle);
        requests[i] = (struct client_request){.path = game_path(games[i], "/solution"),
                                              .body = solution_of(puzzle),
                                              .token = players[i].token};
        clock_advance(i % 3 == 0 ? MINUTES(1) : 0);
    }
    ask_at_once(CROWD, requests, ports, replies);
    ck_assert_int_eq(count_status(CROWD, replies, 200), CROWD);
}

TEST(ranks_and_standings_are_exact_after_solves_at_once)
{
    struct caller players[CROWD];
    const json_t *games[CROWD];
    for (int i = 0; i < CROWD; i++)
        players[i] = new_player("Ada");
    for (int day = 1; day <= 2; day++) {
        solve_in_a_crowd(daily_of(NULL, 7), players, games);
        requests_send_to(ports[day]);
        const json_t *standings =
            EXPECT(get(NOBODY, "/v1/standings?period=week&limit=100"), 200, "{'total': %d}", CROWD);
        for (int i = 0; i < CROWD; i++) {
            int rank = i / 3 * 3 + 1;
            EXPECT_JSON(game_now(players[i], games[i]), "{'rank': %d}", rank);
            EXPECT_JSON(at(standings, textf("entries.%d", i)), "{'rank': %d, 'solved': %d}", rank,
                        day);
        }
        clock_advance(DAYS(1));
    }
    assert_sound();
}

TEST(bans_and_deletions_among_solves_keep_the_counts_exact)
{
    const json_t *yesterday = daily_of(NULL, 7);
    struct caller players[CROWD];
    const json_t *games[CROWD];
    for (int i = 0; i < CROWD; i++)
        players[i] = new_player("Ada");
    solve_in_a_crowd(yesterday, players, games);
    clock_advance(DAYS(1));
    const json_t *today = daily_of(NULL, 7);
    struct client_request requests[CROWD];
    const struct client_reply *replies[CROWD];
    for (int i = 0; i < CROWD; i++) {
        const char *path = textf("/v1/admin/players/%s", players[i].id);
        const struct client_request choices[] = {
            {"POST", game_path(new_game(players[i], today), "/solution"), solution_of(today),
             .token = players[i].token},
            {"PATCH", path, "{\"banned\": true}", .token = ADMIN.token},
            {"DELETE", path, .token = ADMIN.token},
        };
        requests[i] = choices[i % LENGTH(choices)];
    }
    clock_advance(MINUTES(1));
    ask_at_once(CROWD, requests, ports, replies);
    ck_assert_int_eq(count_status(CROWD, replies, 200) + count_status(CROWD, replies, 204), CROWD);
    EXPECT(get(NOBODY, "/v1/standings?period=all"), 200, "{'total': %d}", CROWD / 3);
    assert_sound();
}

TEST(a_ban_and_a_revoked_token_hold_on_both_at_once)
{
    struct caller player = new_player("Ada");
    const json_t *issued = EXPECT_STATUS(post(player, "/v1/players/me/tokens", "{}"), 201);
    struct caller phone = {player.id, text_at(issued, "token")};
    requests_send_to(ports[1]);
    EXPECT_STATUS(get(phone, "/v1/players/me"), 200);
    requests_send_to(ports[0]);
    EXPECT_STATUS(delete_at(player, textf("/v1/players/me/tokens/%s", id_of(issued))), 204);
    requests_send_to(ports[1]);
    EXPECT(get(phone, "/v1/players/me"), 401, "{'code': 'unauthorized'}");
    set_banned(player, true);
    requests_send_to(ports[0]);
    EXPECT(get(player, "/v1/players/me"), 403, "{'code': 'player_banned'}");
}

struct revocation {
    struct caller player;
    const char *token_id;
    int socket;
};

/* Holds the player's lock until a request with the revoked token is waiting for it. */
static bool revoke_under_a_request(struct db_tx *tx, void *context)
{
    const struct revocation *revocation = context;
    struct player player;
    ck_assert(players_find(tx, revocation->player.id, &player));
    ck_assert(tokens_delete(tx, player.id, revocation->token_id));
    raw_send(revocation->socket, "POST /v1/players/me/tokens HTTP/1.1\r\nHost: test\r\n"
                                 "Authorization: Bearer ");
    raw_send(revocation->socket, revocation->player.token);
    raw_send(revocation->socket, "\r\n\r\n");
    while (!sql_number(tx, "SELECT count(*) FROM pg_locks WHERE NOT granted") &&
           !raw_is_readable(revocation->socket, 1))
        continue;
    return true;
}

TEST(a_token_that_is_revoked_while_its_request_waits_makes_no_other)
{
    struct caller ada = new_player("Ada");
    struct revocation revocation = {ada,
                                    text_at(get(ada, "/v1/players/me/tokens")->json, "tokens.0.id"),
                                    raw_connect(ports[1])};
    struct db_error error;
    struct db *db = db_open(&(struct db_options){.location = config.database}, &error);
    ck_assert_int_eq(db_write(db, revoke_under_a_request, &revocation), DB_OK);
    ck_assert_int_eq(raw_status(raw_read_reply(revocation.socket)), 401);
    close(revocation.socket);
    db_close(db);
}

TEST(a_daily_that_one_replaces_is_replaced_on_both)
{
    const char *before = id_of(preview_of("2026-03-05", 7));
    requests_send_to(ports[1]);
    const char *after =
        id_of(EXPECT_STATUS(post(ADMIN, "/v1/admin/dailies/2026-03-05/replace", "{}"), 200));
    ck_assert_str_ne(before, after);
    clock_advance(DAYS(1));
    requests_send_to(ports[0]);
    ck_assert_str_eq(id_of(daily_of(NULL, 7)), after);
}
