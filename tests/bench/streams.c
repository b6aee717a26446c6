/* 2,000 event streams over 100 races, in each of which someone moves at the same moment. */
#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/bench/load.h"
#include "tests/support/db/scratch_db.h"
#include "tests/support/http/raw_socket.h"

enum {
    RACES = 100,
    RACERS = 20,
    STREAMS = RACES * RACERS,
    ROUNDS = 10,
    IDLE_SECONDS = 20,
    PATIENCE_MS = 10000,
    EVENT_SIZE = 16 * 1024,
};

struct mover {
    int socket;
    const char *requests[2]; /* one builds a bridge, and the other takes it away */
};

static int streams[STREAMS];
static struct mover movers[RACES];

static const char *raw_request(struct caller caller, const char *path, const char *body)
{
    return textf("%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"
                 "Content-Length: %zu\r\n\r\n%s",
                 *body ? "POST" : "GET", path, caller.token, strlen(body), body);
}

static struct mover mover_for(struct caller player, const json_t *race)
{
    json_t *game = EXPECT_STATUS(get(player, textf("/v1/games/%s", text_at(race, "game_id"))), 200);
    json_t *bridge = at(kept(json_loads(solution_of(at(game, "puzzle")), 0, NULL)), "bridges.0");
    struct mover mover = {.socket = raw_connect(requests_port())};
    for (int i = 0; i < 2; i++) {
        json_object_set_new(bridge, "count", json_integer(1 - i));
        mover.requests[i] = raw_request(player, game_path(game, "/moves"), dumped(bridge));
    }
    ck_assert(raw_send(mover.socket, mover.requests[1]));
    ck_assert_int_eq(raw_status(raw_read_reply(mover.socket)), 200);
    return mover;
}

static void set_up_race(int index)
{
    struct caller racers[RACERS];
    for (int i = 0; i < RACERS; i++)
        racers[i] = new_player("Racer");
    json_t *race = EXPECT_STATUS(post(racers[0], "/v1/races", "{}"), 201);
    const char *code = textf("{'code': '%s'}", text_at(race, "code"));
    for (int i = 1; i < RACERS; i++)
        EXPECT_STATUS(post(racers[i], "/v1/races/join", code), 200);
    race = EXPECT_STATUS(post(racers[0], textf("/v1/races/%s/start", id_of(race)), "{}"), 200);
    movers[index] = mover_for(racers[0], race);
    for (int i = 0; i < RACERS; i++) {
        int stream = streams[index * RACERS + i] = raw_connect(requests_port());
        ck_assert(raw_send(stream,
                           raw_request(racers[i], textf("/v1/races/%s/events", id_of(race)), "")));
        ck_assert_ptr_nonnull(strstr(raw_read_until(stream, "}\n\n"), "\"running\""));
    }
}

/* Whether what has come ends an event; heartbeats do not. */
static bool read_event(int stream)
{
    char bytes[EVENT_SIZE];
    ssize_t size = read(stream, bytes, sizeof bytes - 1);
    if (size <= 0)
        ck_abort_msg("a stream ended");
    bytes[size] = '\0';
    return strstr(bytes, "}\n\n");
}

/* From before the first move is sent until each stream has its event. */
static void play_round(int round, double delays_ms[STREAMS])
{
    static struct pollfd waiting[STREAMS];
    double began = wall_seconds();
    for (int i = 0; i < RACES; i++)
        ck_assert(raw_send(movers[i].socket, movers[i].requests[round % 2]));
    for (int i = 0; i < STREAMS; i++)
        waiting[i] = (struct pollfd){.fd = streams[i], .events = POLLIN};
    for (int updated = 0; updated < STREAMS;) {
        ck_assert_int_gt(poll(waiting, STREAMS, PATIENCE_MS), 0);
        for (int i = 0; i < STREAMS; i++) {
            if (waiting[i].revents && read_event(waiting[i].fd)) {
                delays_ms[updated++] = 1e3 * (wall_seconds() - began);
                waiting[i].fd = -1;
            }
        }
    }
    for (int i = 0; i < RACES; i++)
        ck_assert_int_eq(raw_status(raw_read_reply(movers[i].socket)), 200);
}

TEST(two_thousand_streams)
{
    static double delays_ms[ROUNDS * STREAMS];
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    struct child_daemon child = bench_daemon(scratch_db(), NULL);
    for (int i = 0; i < RACES; i++)
        set_up_race(i);
    for (int round = 0; round < ROUNDS; round++)
        play_round(round, &delays_ms[round * STREAMS]);
    report(percentile(delays_ms, LENGTH(delays_ms), 50), "ms", "streams: move to event, median");
    report(percentile(delays_ms, LENGTH(delays_ms), 100), "ms", "streams: move to event, slowest");

    double cpu_before = process_cpu_seconds(child.pid);
    sleep(IDLE_SECONDS);
    report(100 * (process_cpu_seconds(child.pid) - cpu_before) / IDLE_SECONDS, "% of a core",
           "streams: 2,000 open and quiet");
    report(process_peak_megabytes(child.pid), "MB", "streams: resident at most");
    bench_daemon_stop(child);
}
END_TEST
