#include "tests/support/crowd.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "db/threads.h"
#include "tests/support/play.h"

enum { MAX_THREADS = 128, TEXT_SIZE = 128, MICROSECONDS = 1000 * 1000 };

struct crowd_threads {
    pthread_t ids[MAX_THREADS];
    const json_t *bridges;
    const char *start_body;
    int64_t began_us;
    atomic_bool is_stopping;
};

/* NULL unless it succeeded. */
static const struct client_reply *send_as(struct crowd *crowd, struct client *client,
                                          const char *token, const char *path, const char *body)
{
    const struct client_reply *reply =
        client_send(client, (struct client_request){.path = path, .body = body, .token = token});
    if (reply->status == 200 || reply->status == 201)
        return reply;
    crowd->failures++;
    if (reply->status == 0)
        crowd->threads->is_stopping = true;
    return NULL;
}

static bool make_move(struct crowd *crowd, struct client *client, struct receipt *receipt,
                      const json_t *bridge)
{
    char path[TEXT_SIZE], body[TEXT_SIZE];
    snprintf(path, sizeof path, "/v1/games/%s/moves", receipt->game);
    snprintf(body, sizeof body, "{\"from\": %d, \"to\": %d, \"count\": %d, \"seq\": %d}",
             (int)number_at(bridge, "from"), (int)number_at(bridge, "to"),
             (int)number_at(bridge, "count"), receipt->seq + 1);
    int64_t sent_us = steady_microseconds();
    const struct client_reply *reply = send_as(crowd, client, receipt->token, path, body);
    if (!reply)
        return false;
    crowd->move_seconds[crowd->moves++] = (double)(steady_microseconds() - sent_us) / MICROSECONDS;
    receipt->seq++;
    receipt->is_solved = at(reply->json, "solved_at");
    return true;
}

static void play(struct crowd *crowd, struct client *client, struct receipt *receipt)
{
    const struct client_reply *reply = send_as(crowd, client, NULL, "/v1/players", "{}");
    if (!reply)
        return;
    snprintf(receipt->token, sizeof receipt->token, "%s", client_text(reply, "token"));
    reply = send_as(crowd, client, receipt->token, "/v1/games", crowd->threads->start_body);
    if (!reply)
        return;
    snprintf(receipt->game, sizeof receipt->game, "%s", client_text(reply, "id"));
    size_t index;
    const json_t *bridge;
    json_array_foreach(crowd->threads->bridges, index, bridge)
        if (!make_move(crowd, client, receipt, bridge))
            return;
    crowd->solves += receipt->is_solved;
}

static void wait_for_turn(const struct crowd *crowd, int player)
{
    if (crowd->plan.per_second == 0)
        return;
    int64_t due_us = (int64_t)(player / crowd->plan.per_second * MICROSECONDS);
    int64_t wait_us = crowd->threads->began_us + due_us - steady_microseconds();
    if (wait_us > 0)
        usleep((useconds_t)wait_us);
}

static void *send_players(void *context)
{
    struct crowd *crowd = context;
    for (int player;
         !crowd->threads->is_stopping && (player = crowd->arrivals++) < crowd->plan.players;) {
        wait_for_turn(crowd, player);
        struct client *client = client_new(crowd->plan.port);
        play(crowd, client, &crowd->receipts[player]);
        client_free(client);
    }
    return NULL;
}

static void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        abort();
    return memory;
}

struct crowd *crowd_start(struct crowd_plan plan)
{
    ck_assert_int_le(plan.threads, MAX_THREADS);
    const json_t *bridges = at(kept(json_loads(solution_of(plan.puzzle), 0, NULL)), "bridges");
    struct crowd *crowd = zeroed(1, sizeof *crowd);
    crowd->plan = plan;
    crowd->receipts = zeroed(plan.players, sizeof *crowd->receipts);
    crowd->move_seconds = zeroed(plan.players * json_array_size(bridges), sizeof(double));
    crowd->threads = zeroed(1, sizeof *crowd->threads);
    crowd->threads->bridges = bridges;
    crowd->threads->start_body = textf("{\"puzzle_id\": \"%s\"}", id_of(plan.puzzle));
    crowd->threads->began_us = steady_microseconds();
    for (int i = 0; i < plan.threads; i++)
        ck_assert_int_eq(pthread_create(&crowd->threads->ids[i], NULL, send_players, crowd), 0);
    return crowd;
}

void crowd_wait(struct crowd *crowd)
{
    for (int i = 0; i < crowd->plan.threads; i++)
        pthread_join(crowd->threads->ids[i], NULL);
}

void crowd_stop(struct crowd *crowd)
{
    crowd->threads->is_stopping = true;
    crowd_wait(crowd);
}

void crowd_free(struct crowd *crowd)
{
    free(crowd->receipts);
    free(crowd->move_seconds);
    free(crowd->threads);
    free(crowd);
}

/* The one move whose reply never came may have been made, or not. */
static void expect_kept(const struct receipt *receipt)
{
    struct caller player = {.token = receipt->token};
    if (!*receipt->game) {
        EXPECT_STATUS(get(player, "/v1/players/me"), 200);
        return;
    }
    json_t *game = EXPECT_STATUS(get(player, textf("/v1/games/%s", receipt->game)), 200);
    int64_t seq = number_at(game, "seq");
    ck_assert_msg(seq == receipt->seq || seq == receipt->seq + 1,
                  "seq %d was acknowledged, but: %s", receipt->seq, dumped(game));
    ck_assert_int_eq(length_at(game, "bridges"), seq);
    if (receipt->is_solved)
        EXPECT_JSON(game, "{'status': 'solved', 'rank': '*'}");
}

void expect_nothing_lost(const struct crowd *crowd)
{
    for (int player = 0; player < crowd->plan.players; player++)
        if (*crowd->receipts[player].token)
            expect_kept(&crowd->receipts[player]);
}
