/* Daemons as processes: hearing each other, dying, and outliving PostgreSQL. */
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/db/cluster.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/service/play.h"
#include "tests/support/service/program.h"

enum { DAEMONS = 2, MOVERS = 6, MAX_REQUESTS = 10000, PAUSE_US = 10000, WAIT_MS = 30000 };

static const char *location;
static struct child_daemon daemons[DAEMONS];

static void set_up(void)
{
    cluster_require();
    location = scratch_db();
    for (int i = 0; i < DAEMONS; i++)
        daemons[i] = child_daemon_start(location, NULL);
    requests_send_to(daemons[0].port);
}

static void tear_down(void)
{
    requests_send_to(0);
    for (int i = 0; i < DAEMONS; i++) {
        if (daemons[i].pid)
            ck_assert_int_eq(child_daemon_end(daemons[i], SIGTERM), 0);
        char *log = child_daemon_log(daemons[i]);
        ck_assert_msg(!strstr(log, CLUSTER_PASSWORD_MARK), "%s", log);
        free(log);
    }
}

FIXTURE(set_up, tear_down)

/* A client that numbers its moves, and sends each to one daemon after the other until it is
 * acknowledged. */
static struct mover {
    struct caller player;
    const json_t *game;
    const char *path;
    pthread_t thread;
    atomic_int acknowledged, unavailable, unanswered, wrong;
} movers[MOVERS];
static atomic_bool must_stop;

static bool send_move(struct mover *mover, struct client *client)
{
    char body[80];
    int seq = mover->acknowledged + 1;
    snprintf(body, sizeof body, "{\"from\": 0, \"to\": 1, \"cycle\": true, \"seq\": %d}", seq);
    const struct client_reply *reply = client_send(
        client,
        (struct client_request){.path = mover->path, .body = body, .token = mover->player.token});
    if (reply->status == 200 && json_integer_value(json_object_get(reply->json, "seq")) == seq)
        mover->acknowledged++;
    else if (reply->status == 503)
        mover->unavailable++;
    else if (reply->status == 0)
        mover->unanswered++;
    else
        mover->wrong++;
    return reply->status == 200;
}

static void *keep_moving(void *mover)
{
    struct client *clients[DAEMONS] = {client_new(daemons[0].port), client_new(daemons[1].port)};
    for (int i = 0; i < MAX_REQUESTS; i++) {
        if (send_move(mover, clients[i % DAEMONS]) && must_stop)
            break;
        usleep(PAUSE_US);
    }
    for (int i = 0; i < DAEMONS; i++)
        client_free(clients[i]);
    return NULL;
}

static void start_moving(void)
{
    const json_t *puzzle = imported(FOUR_ISLANDS);
    for (struct mover *mover = movers; mover < movers + MOVERS; mover++) {
        mover->player = new_player("Ada");
        mover->game = new_game(mover->player, puzzle);
        mover->path = game_path(mover->game, "/moves");
        ck_assert_int_eq(pthread_create(&mover->thread, NULL, keep_moving, mover), 0);
    }
}

static void await_more_moves(void)
{
    for (struct mover *mover = movers; mover < movers + MOVERS; mover++) {
        int goal = mover->acknowledged + 4;
        EVENTUALLY(mover->acknowledged >= goal);
    }
}

/* Every move that was acknowledged must have been applied, and once only. */
static void stop_moving(void)
{
    must_stop = true;
    requests_send_to(daemons[1].port);
    for (struct mover *mover = movers; mover < movers + MOVERS; mover++) {
        pthread_join(mover->thread, NULL);
        ck_assert_int_eq(mover->wrong, 0);
        int moves = mover->acknowledged;
        EXPECT_JSON(game_now(mover->player, mover->game), "{'seq': %d, 'bridges': [%s]}", moves,
                    moves % 3 ? textf("{'count': %d}", moves % 3) : "");
    }
    assert_program(RUN_PROGRAM(NULL, "check", "--db", location), 0, "is sound", "");
}

TEST(a_daemon_that_is_killed_under_load_loses_nothing_and_holds_nobody_up)
{
    start_moving();
    await_more_moves();
    ck_assert_int_eq(child_daemon_end(daemons[0], SIGKILL), -SIGKILL);
    daemons[0].pid = 0;
    await_more_moves();
    stop_moving();
    ck_assert(movers[0].unanswered > 0 && movers[0].unavailable == 0);
}

/* A race, whose maker follows it on each daemon. */
struct lobby {
    struct caller maker;
    const json_t *race;
    struct event_reader *streams[DAEMONS];
};

static void await_event(const struct lobby *lobby, const char *text)
{
    for (int i = 0; i < DAEMONS; i++) {
        const char *event;
        do
            event = event_reader_next(lobby->streams[i], WAIT_MS);
        while (event && !strstr(event, text));
        ck_assert_msg(event, "no event from daemon %d held %s", i, text);
    }
}

static struct lobby open_lobby(void)
{
    struct lobby lobby = {.maker = new_player("Ada")};
    lobby.race = EXPECT_STATUS(post(lobby.maker, "/v1/races", "{}"), 201);
    struct client_request request = {.path = textf("/v1/races/%s/events", id_of(lobby.race)),
                                     .token = lobby.maker.token};
    for (int i = 0; i < DAEMONS; i++)
        lobby.streams[i] = event_reader_open(daemons[i].port, request);
    await_event(&lobby, "Ada");
    return lobby;
}

static void join_lobby(const struct lobby *lobby)
{
    const char *body = textf("{'code': '%s'}", text_at(lobby->race, "code"));
    EXPECT_STATUS(post(new_player("Bello"), "/v1/races/join", body), 200);
    await_event(lobby, "Bello");
}

static void close_streams(const struct lobby *lobby)
{
    for (int i = 0; i < DAEMONS; i++)
        event_reader_close(lobby->streams[i]);
}

TEST(a_race_is_followed_on_both_and_a_ban_ends_both_streams)
{
    struct lobby lobby = open_lobby();
    join_lobby(&lobby);
    requests_send_to(daemons[1].port);
    EXPECT_STATUS(post(lobby.maker, textf("/v1/races/%s/start", id_of(lobby.race)), "{}"), 200);
    await_event(&lobby, "\"running\"");
    set_banned(lobby.maker, true);
    for (int i = 0; i < DAEMONS; i++) {
        while (event_reader_next(lobby.streams[i], WAIT_MS))
            continue;
        ck_assert(event_reader_has_ended(lobby.streams[i]));
    }
    close_streams(&lobby);
}

static void await_readiness(int status)
{
    for (int i = 0; i < DAEMONS; i++) {
        requests_send_to(daemons[i].port);
        EVENTUALLY(get(NOBODY, "/readyz")->status == status);
        EXPECT_STATUS(get(NOBODY, "/healthz"), 200);
    }
}

TEST_EACH(postgresql_restarts_under_load_and_the_streams_go_on, CLUSTER_ENDINGS)
{
    struct lobby lobby = open_lobby();
    start_moving();
    await_more_moves();

    cluster_stop(_i);
    await_readiness(503);
    EXPECT_STATUS(get(lobby.maker, "/v1/players/me"), 503);
    EVENTUALLY(movers[0].unavailable > 0);
    cluster_start();

    join_lobby(&lobby);
    await_readiness(200);
    await_more_moves();
    stop_moving();
    ck_assert_int_eq(movers[0].unanswered, 0);
    close_streams(&lobby);
}
