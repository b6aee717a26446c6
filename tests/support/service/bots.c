#include "tests/support/service/bots.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "db/base/threads.h"
#include "tests/support/service/play.h"

enum { MAX_THREADS = 128, TEXT_SIZE = 128, MICROSECONDS = 1000 * 1000 };

struct bots_threads {
    pthread_t ids[MAX_THREADS];
    const json_t *bridges;
    const char *start_body;
    int64_t began_us;
    atomic_bool is_stopping;
};

/* NULL unless it succeeded. */
static const struct client_reply *send_as(struct bots *bots, struct client *client,
                                          const char *token, const char *path, const char *body)
{
    const struct client_reply *reply =
        client_send(client, (struct client_request){.path = path, .body = body, .token = token});
    if (reply->status == 200 || reply->status == 201)
        return reply;
    bots->failures++;
    if (reply->status == 0)
        bots->threads->is_stopping = true;
    return NULL;
}

static bool make_move(struct bots *bots, struct client *client, struct receipt *receipt,
                      const json_t *bridge)
{
    char path[TEXT_SIZE], body[TEXT_SIZE];
    snprintf(path, sizeof path, "/v1/games/%s/moves", receipt->game);
    snprintf(body, sizeof body, "{\"from\": %d, \"to\": %d, \"count\": %d, \"seq\": %d}",
             (int)number_at(bridge, "from"), (int)number_at(bridge, "to"),
             (int)number_at(bridge, "count"), receipt->seq + 1);
    int64_t sent_us = steady_microseconds();
    const struct client_reply *reply = send_as(bots, client, receipt->token, path, body);
    if (!reply)
        return false;
    bots->move_seconds[bots->moves++] = (double)(steady_microseconds() - sent_us) / MICROSECONDS;
    receipt->seq++;
    receipt->is_solved = at(reply->json, "solved_at");
    return true;
}

static void play(struct bots *bots, struct client *client, struct receipt *receipt)
{
    const struct client_reply *reply = send_as(bots, client, NULL, "/v1/players", "{}");
    if (!reply)
        return;
    snprintf(receipt->token, sizeof receipt->token, "%s", client_text(reply, "token"));
    reply = send_as(bots, client, receipt->token, "/v1/games", bots->threads->start_body);
    if (!reply)
        return;
    snprintf(receipt->game, sizeof receipt->game, "%s", client_text(reply, "id"));
    size_t index;
    const json_t *bridge;
    json_array_foreach(bots->threads->bridges, index, bridge)
        if (!make_move(bots, client, receipt, bridge))
            return;
    bots->solves += receipt->is_solved;
}

static void wait_for_turn(const struct bots *bots, int player)
{
    if (bots->plan.per_second == 0)
        return;
    int64_t due_us = (int64_t)(player / bots->plan.per_second * MICROSECONDS);
    int64_t wait_us = bots->threads->began_us + due_us - steady_microseconds();
    if (wait_us > 0)
        usleep((useconds_t)wait_us);
}

static void *send_players(void *context)
{
    struct bots *bots = context;
    for (int player;
         !bots->threads->is_stopping && (player = bots->arrivals++) < bots->plan.players;) {
        wait_for_turn(bots, player);
        struct client *client = client_new(bots->plan.port);
        play(bots, client, &bots->receipts[player]);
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

struct bots *bots_start(struct bots_plan plan)
{
    ck_assert_int_le(plan.threads, MAX_THREADS);
    const json_t *bridges = at(kept(json_loads(solution_of(plan.puzzle), 0, NULL)), "bridges");
    struct bots *bots = zeroed(1, sizeof *bots);
    bots->plan = plan;
    bots->receipts = zeroed(plan.players, sizeof *bots->receipts);
    bots->move_seconds = zeroed(plan.players * json_array_size(bridges), sizeof(double));
    bots->threads = zeroed(1, sizeof *bots->threads);
    bots->threads->bridges = bridges;
    bots->threads->start_body = textf("{\"puzzle_id\": \"%s\"}", id_of(plan.puzzle));
    bots->threads->began_us = steady_microseconds();
    for (int i = 0; i < plan.threads; i++)
        ck_assert_int_eq(pthread_create(&bots->threads->ids[i], NULL, send_players, bots), 0);
    return bots;
}

void bots_wait(struct bots *bots)
{
    for (int i = 0; i < bots->plan.threads; i++)
        pthread_join(bots->threads->ids[i], NULL);
}

void bots_stop(struct bots *bots)
{
    bots->threads->is_stopping = true;
    bots_wait(bots);
}

void bots_free(struct bots *bots)
{
    free(bots->receipts);
    free(bots->move_seconds);
    free(bots->threads);
    free(bots);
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

void expect_nothing_lost(const struct bots *bots)
{
    for (int player = 0; player < bots->plan.players; player++)
        if (*bots->receipts[player].token)
            expect_kept(&bots->receipts[player]);
}
