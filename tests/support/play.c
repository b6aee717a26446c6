#include "tests/support/play.h"

#include <string.h>

#include "server/wire/puzzle.h"

static struct daemon *served;
static struct config config_served;

void serve_with(struct config config)
{
    stop_serving();
    config_served = config;
    served = daemon_start(config);
    talk_to(daemon_port(served));
}

void serve(void)
{
    serve_with(daemon_config());
}

void stop_serving(void)
{
    talk_to(0);
    daemon_stop(served);
    served = NULL;
}

struct config served_config(void)
{
    return config_served;
}

void restart_daemon(void)
{
    serve_with(config_served);
}

static struct caller caller_from(const struct client_reply *reply)
{
    return (struct caller){id_of(reply->json), text_at(reply->json, "token")};
}

struct caller new_player(const char *name)
{
    return caller_from(post(NOBODY, "/v1/players", textf("{'name': '%s'}", name)));
}

struct caller external_player(const char *external_id)
{
    return caller_from(
        post(ADMIN, "/v1/admin/players", textf("{'external_id': '%s'}", external_id)));
}

static void set_flag(const char *path, const char *name, bool value)
{
    const char *body = textf("{'%s': %s}", name, value ? "true" : "false");
    EXPECT(patch(ADMIN, path, body), 200, "%s", body);
}

void set_banned(struct caller player, bool banned)
{
    set_flag(textf("/v1/admin/players/%s", player.id), "banned", banned);
}

void set_hidden(const json_t *game, bool hidden)
{
    set_flag(textf("/v1/admin/games/%s", id_of(game)), "hidden", hidden);
}

json_t *imported(const char *rows)
{
    return EXPECT_STATUS(post(ADMIN, "/v1/puzzles", rows), 201);
}

json_t *daily_of(const char *date, int size)
{
    const char *path = date ? textf("/v1/daily/%s", date) : "/v1/daily";
    return EXPECT_STATUS(get(NOBODY, textf("%s?size=%d", path, size)), 200);
}

json_t *preview_of(const char *date, int size)
{
    return EXPECT_STATUS(get(ADMIN, textf("/v1/admin/dailies/%s?size=%d", date, size)), 200);
}

const char *id_of(const json_t *json)
{
    return text_at(json, "id");
}

const char *puzzle_path(const json_t *puzzle, const char *below)
{
    return textf("/v1/puzzles/%s%s", id_of(puzzle), below);
}

const char *game_path(const json_t *game, const char *below)
{
    return textf("/v1/games/%s%s", id_of(game), below);
}

const char *solution_of(const json_t *puzzle)
{
    const char *text = dumped(puzzle);
    hashi_puzzle *parsed;
    uint8_t board[HASHI_MAX_LINKS];
    int solutions;
    ck_assert_msg(wire_read_puzzle(text, strlen(text), &parsed, NULL) == HASHI_OK,
                  "not a puzzle: %.1000s", text);
    ck_assert_int_eq(hashi_solve(parsed, NULL, &solutions, board, NULL), HASHI_OK);
    ck_assert_int_eq(solutions, 1);
    json_t *bridges = kept(wire_bridges(parsed, board));
    hashi_puzzle_free(parsed);
    return textf("{\"bridges\": %s}", dumped(bridges));
}

json_t *new_game(struct caller player, const json_t *puzzle)
{
    return EXPECT_STATUS(post(player, "/v1/games", textf("{'puzzle_id': '%s'}", id_of(puzzle))),
                         201);
}

json_t *game_now(struct caller player, const json_t *game)
{
    return EXPECT_STATUS(get(player, game_path(game, "")), 200);
}

json_t *finish_after(struct caller player, const json_t *game, int64_t ms)
{
    clock_advance(ms);
    return EXPECT(post(player, game_path(game, "/solution"), solution_of(at(game, "puzzle"))), 200,
                  "{'status': 'solved'}");
}

json_t *solve_in(struct caller player, const json_t *puzzle, int64_t ms)
{
    return finish_after(player, new_game(player, puzzle), ms);
}
