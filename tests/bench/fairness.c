/* What one address can do to a bystander's moves. Each load lasts a few seconds. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "db/base/threads.h"
#include "server/http/message.h"
#include "tests/bench/bystander.h"
#include "tests/bench/load.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/http/raw_socket.h"
#include "tests/support/service/heavy_puzzles.h"

enum { HEAVY_HOST = 2, LOAD_SECONDS = 3, MAX_CONNECTIONS = 500, MAX_SENDERS = 40, MAX_SIDE = 44 };

static struct child_daemon child;

/* Requests that are sent in turn, over and over, each as soon as a connection is free. */
static struct {
    const char *const *requests;
    int count;
    double ends_at;
    atomic_int sent, failed;
} flood;

static void start(void)
{
    child = bench_daemon(scratch_db(), textf("GADOJI_MAX_CONNECTIONS=%d", MAX_CONNECTIONS));
}

static void stop(void)
{
    bench_daemon_stop(child);
}

FIXTURE(start, stop)

static struct bystander *start_when_idle(void)
{
    await_idle(child);
    return bystander_start();
}

/* The body is thrown away unread, since parsing it would take more of the cores than making it. */
static int read_status(int socket)
{
    static const char field[] = "Content-Length:";
    const char *head = raw_read_until(socket, "\r\n\r\n"), *length = strstr(head, field);
    if (length)
        recv(socket, NULL, strtoul(length + strlen(field), NULL, 10), MSG_TRUNC | MSG_WAITALL);
    return raw_status(head);
}

/* A real client would not share the daemon's cores, so these threads give way to it. */
static void *send_requests(void *unused)
{
    thread_introduce("flood", true);
    int socket = raw_connect_from(HEAVY_HOST, child.port);
    while (wall_seconds() < flood.ends_at) {
        raw_send(socket, flood.requests[flood.sent++ % flood.count]);
        int status = read_status(socket);
        flood.failed += status == 0 || status >= 500;
    }
    close(socket);
    return unused;
}

static void report_flood(const char *load, const char *const *requests, int count, int senders)
{
    pthread_t threads[MAX_SENDERS];
    struct bystander *bystander = start_when_idle();
    flood.requests = requests;
    flood.count = count;
    flood.ends_at = wall_seconds() + LOAD_SECONDS;
    for (int i = 0; i < senders; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, send_requests, NULL), 0);
    for (int i = 0; i < senders; i++)
        pthread_join(threads[i], NULL);
    bystander_report(bystander, load);
    report(flood.failed, "requests", "%s: its own that failed, of %d", load, flood.sent);
}

TEST(large_board_movers)
{
    json_t *puzzle = imported(doubled_grid(MAX_SIDE));
    json_t *bridges = at(kept(json_loads(solution_of(puzzle), 0, NULL)), "bridges");
    const char *tap = textf("{\"from\":%s,\"to\":%s,\"cycle\":true}", dumped(at(bridges, "0.from")),
                            dumped(at(bridges, "0.to")));
    json_array_remove(bridges, 1); /* so that no tap solves it */
    const char *moves[10];
    for (int i = 0; i < LENGTH(moves); i++) {
        struct caller player = new_player("Mover");
        const char *path = game_path(new_game(player, puzzle), "/moves");
        EXPECT_STATUS(post(player, path, textf("{'moves': %s}", dumped(bridges))), 200);
        moves[i] = request_text(player, path, tap);
    }
    report_flood("large boards", moves, LENGTH(moves), MAX_SENDERS);
}
END_TEST

TEST(hard_solves)
{
    const char *solve = request_text(NOBODY, "/v1/solve", hopeless_puzzle());
    report_flood("hard solves", &solve, 1, 4);
}
END_TEST

/* The players could open more lobbies than the kind has puzzles. */
TEST(small_races)
{
    const char *lobbies[40];
    for (int i = 0; i < LENGTH(lobbies); i++)
        lobbies[i] = request_text(new_player("Host"), "/v1/races",
                                  "{\"size\": 5, \"difficulty\": \"hard\"}");
    report_flood("5x5 races", lobbies, LENGTH(lobbies), 4);
}
END_TEST

/* Opens connections, sends each its start of a request, and opens again those that are closed. */
static void report_holding(const char *load, const char *const *starts, int count)
{
    enum { OPENING_INTERVAL_US = 2000, LOOK_INTERVAL_US = 100 * 1000 };
    int sockets[2 * MAX_CONNECTIONS] = {0};
    struct bystander *bystander = start_when_idle();
    thread_introduce("holder", true);
    double ends_at = wall_seconds() + LOAD_SECONDS;
    for (int round = 0; wall_seconds() < ends_at; round++) {
        for (int i = 0; i < count; i++) {
            if (round > 0 && !raw_is_readable(sockets[i], 0))
                continue;
            if (round > 0)
                close(sockets[i]);
            raw_send(sockets[i] = raw_connect_from(HEAVY_HOST, child.port), starts[i]);
            usleep(OPENING_INTERVAL_US); /* so that the daemon takes them in this order */
        }
        usleep(LOOK_INTERVAL_US);
    }
    bystander_report(bystander, load);
    for (int i = 0; i < count; i++)
        close(sockets[i]);
}

TEST(idle_connections)
{
    const char *nothing[MAX_CONNECTIONS + 20];
    for (int i = 0; i < LENGTH(nothing); i++)
        nothing[i] = "";
    report_holding("idle connections", nothing, LENGTH(nothing));
}
END_TEST

/* The last ones are ever smaller, so that they take whatever room the largest have left. */
TEST(stalled_uploads)
{
    enum { LARGEST_ONES = 140, LEAST_SIZE = 2400 };
    const char *uploads[220];
    for (int i = 0, size = HTTP_MAX_BODY_SIZE - 1; i < LENGTH(uploads); i++) {
        if (i >= LARGEST_ONES && size > LEAST_SIZE)
            size -= size / 10;
        uploads[i] =
            textf("POST /v1/solve HTTP/1.1\r\nHost: bench\r\nContent-Length: %d\r\n\r\n%*s",
                  HTTP_MAX_BODY_SIZE, size, "");
    }
    report_holding("stalled uploads", uploads, LENGTH(uploads));
}
END_TEST
