#include "tests/bench/bystander.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/bench/load.h"
#include "tests/support/http/raw_socket.h"

enum {
    HOST = 200, /* of 127.0.0.0/8 */
    PAUSE_US = 2000,
    QUIET_MOVES = 800,
    MOVES_PER_CONNECTION = 20, /* so that it has to get new connections under the load too */
    MOVES_PER_GAME = 15000,
    GAMES = 4,
    MAX_MOVES = GAMES * MOVES_PER_GAME,
    PADDING = 3000, /* makes a body large enough to count as an upload */
};

struct bystander {
    int port, socket;
    const char *requests[GAMES];
    pthread_t thread;
    atomic_bool is_stopping;
    int moves, refusals;
    double seconds[MAX_MOVES];
    double overslept[MAX_MOVES]; /* a delay that any program would have had, from the machine */
};

static const char *request_for_move(void)
{
    json_t *daily = daily_of(NULL, 7);
    json_t *bridge = at(kept(json_loads(solution_of(daily), 0, NULL)), "bridges.0");
    struct caller player = new_player("Bystander");
    const char *body = textf("{\"from\":%s,\"to\":%s,\"cycle\":true}%*s",
                             dumped(at(bridge, "from")), dumped(at(bridge, "to")), PADDING, "");
    return request_text(player, game_path(new_game(player, daily), "/moves"), body);
}

static void move(struct bystander *bystander)
{
    double wakes_at = wall_seconds() + PAUSE_US / 1e6;
    usleep(PAUSE_US);
    bystander->overslept[bystander->moves] = wall_seconds() - wakes_at;
    if (bystander->moves % MOVES_PER_CONNECTION == 0 && bystander->socket >= 0) {
        close(bystander->socket);
        bystander->socket = -1;
    }
    double began = wall_seconds();
    if (bystander->socket < 0)
        bystander->socket = raw_connect_from(HOST, bystander->port);
    raw_send(bystander->socket, bystander->requests[bystander->moves / MOVES_PER_GAME]);
    bystander->refusals += raw_status(raw_read_reply(bystander->socket)) != 200;
    bystander->seconds[bystander->moves++] = wall_seconds() - began;
}

static void *keep_moving(void *context)
{
    struct bystander *bystander = context;
    do
        move(bystander);
    while (!bystander->is_stopping && bystander->moves < MAX_MOVES);
    return NULL;
}

struct bystander *bystander_start(void)
{
    struct bystander *bystander = calloc(1, sizeof *bystander);
    ck_assert_ptr_nonnull(bystander);
    bystander->port = requests_port();
    bystander->socket = -1;
    for (int i = 0; i < GAMES; i++)
        bystander->requests[i] = request_for_move();
    while (bystander->moves < QUIET_MOVES)
        move(bystander);
    ck_assert_int_eq(bystander->refusals, 0);
    ck_assert_int_eq(pthread_create(&bystander->thread, NULL, keep_moving, bystander), 0);
    return bystander;
}

void bystander_report(struct bystander *bystander, const char *load)
{
    bystander->is_stopping = true;
    pthread_join(bystander->thread, NULL);
    close(bystander->socket);
    int loaded_moves = bystander->moves - QUIET_MOVES;
    double quiet = percentile(bystander->seconds, QUIET_MOVES, 99);
    double loaded = percentile(bystander->seconds + QUIET_MOVES, loaded_moves, 99);
    report(percentile(bystander->seconds + QUIET_MOVES, loaded_moves, 50) /
               percentile(bystander->seconds, QUIET_MOVES, 50),
           "times", "%s: during beside before, median", load);
    report(1e3 * quiet, "ms", "%s: a bystander's move before, 99th percentile", load);
    report(1e3 * loaded, "ms", "%s: a bystander's move during, 99th percentile", load);
    report(loaded / quiet, "times", "%s: during beside before, 99th percentile", load);
    report(1e3 * percentile(bystander->overslept + QUIET_MOVES, loaded_moves, 99), "ms",
           "%s: a bare timer's lateness during, 99th percentile", load);
    report(bystander->refusals, "moves", "%s: refused, of %d", load, loaded_moves);
    free(bystander);
}
