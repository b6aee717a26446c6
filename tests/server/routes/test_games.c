/* Starting, reading, listing and abandoning games. */
#include "tests/support/service/play.h"

FIXTURE(serve, audit_and_stop)

enum { MAX_OPEN_GAMES = 200 };

static const struct client_reply *start(struct caller player, const json_t *puzzle, bool replay)
{
    return post(
        player, "/v1/games",
        textf("{'puzzle_id': '%s', 'replay': %s}", id_of(puzzle), replay ? "true" : "false"));
}

TEST(a_game_starts_empty_with_its_puzzle_and_its_clock_runs)
{
    struct caller ada = new_player("Ada");
    json_t *puzzle = imported(FOUR_ISLANDS), *game = new_game(ada, puzzle);
    EXPECT_JSON(game,
                "{'puzzle_id': '%s', 'status': 'playing', 'seq': 0, 'bridges': [], 'faults': [],"
                " 'can_undo': false, 'can_redo': false, 'hints_used': 0, 'elapsed_ms': 0,"
                " 'started_at': '" CLOCK_START "', 'score_ms': '-', 'ranked': '-', 'share': '-'}",
                id_of(puzzle));
    EXPECT_SAME(at(game, "puzzle"), puzzle);
    clock_advance(1234);
    const struct client_reply *later = get(ada, game_path(game, ""));
    EXPECT(later, 200, "{'elapsed_ms': 1234, 'puzzle': {'id': '%s'}}", id_of(puzzle));
    EXPECT_HEADER(later, "Cache-Control", "no-store");
}
END_TEST

TEST(starting_again_gives_the_latest_game_until_a_replay_follows_its_end)
{
    struct caller ada = new_player("Ada");
    json_t *puzzle = imported(FOUR_ISLANDS), *first = new_game(ada, puzzle);
    EXPECT_SAME(EXPECT_STATUS(start(ada, puzzle, false), 200), first);
    EXPECT_SAME(EXPECT_STATUS(start(ada, puzzle, true), 200), first);
    finish_after(ada, first, SECONDS(10));
    EXPECT(start(ada, puzzle, false), 200, "{'id': '%s', 'status': 'solved', 'puzzle': '*'}",
           id_of(first));

    json_t *second = EXPECT(start(ada, puzzle, true), 201, "{'status': 'playing', 'bridges': []}");
    EXPECT_SAME(EXPECT_STATUS(start(ada, puzzle, false), 200), second);
    EXPECT_SAME(EXPECT_STATUS(start(ada, puzzle, true), 200), second);
}
END_TEST

TEST(one_start_twice_at_once_is_one_game)
{
    const struct client_reply *replies[2];
    struct client_request request = {
        .path = "/v1/games",
        .token = new_player("Ada").token,
        .body = textf("{\"puzzle_id\": \"%s\"}", id_of(imported(FOUR_ISLANDS)))};
    ask_at_once(2, (struct client_request[]){request, request}, NULL, replies);
    ck_assert_int_eq(replies[0]->status + replies[1]->status, 200 + 201);
    EXPECT_SAME(replies[0]->json, replies[1]->json);
}
END_TEST

TEST(a_bad_start_is_refused_by_name)
{
    struct caller ada = new_player("Ada");
    EXPECT_PROBLEM(post(ada, "/v1/games", NULL), 422, "invalid_field", "puzzle_id");
    EXPECT_PROBLEM(post(ada, "/v1/games", "{'puzzle_id': 1}"), 422, "invalid_field", "puzzle_id");
    EXPECT_PROBLEM(post(ada, "/v1/games", "{'puzzle_id': 'x', 'replay': 1}"), 422, "invalid_field",
                   "replay");
    EXPECT_PROBLEM(post(ada, "/v1/games", "{'puzzle_id': 'x'}"), 404, "not_found", "puzzle");
}
END_TEST

TEST(a_game_outlives_a_restart_with_its_clock_and_its_history)
{
    struct caller ada = new_player("Ada");
    json_t *game = new_game(ada, imported(FOUR_ISLANDS));
    send_to(ada, game, "/moves", "{'from': 0, 'to': 1, 'count': 2}");
    json_t *before = game_now(ada, game);
    restart_daemon();
    EXPECT_SAME(game_now(ada, game), before);
    EXPECT_JSON(send_to(ada, game, "/undo", NULL), "{'seq': 2, 'bridges': []}");
    EXPECT_JSON(finish_after(ada, game, SECONDS(10)), "{'score_ms': 10000, 'rank': 1}");
}
END_TEST

TEST(an_abandoned_game_stops_its_clock_and_takes_no_change)
{
    static const char *const changes[] = {"/undo", "/redo",     "/restart",
                                          "/hint", "/solution", "/moves"};
    struct caller ada = new_player("Ada");
    json_t *game = new_game(ada, imported(FOUR_ISLANDS));
    send_to(ada, game, "/moves", "{'from': 0, 'to': 1, 'count': 2}");
    clock_advance(SECONDS(5));
    json_t *abandoned =
        EXPECT_JSON(send_to(ada, game, "/abandon", NULL),
                    "{'status': 'abandoned', 'seq': 1, 'elapsed_ms': 5000, 'can_undo': false}");
    clock_advance(SECONDS(5));
    EXPECT_SAME(send_to(ada, game, "/abandon", NULL), abandoned);
    for (int i = 0; i < LENGTH(changes); i++)
        EXPECT_PROBLEM(post(ada, game_path(game, changes[i]),
                            "{'from': 0, 'to': 2, 'count': 1, 'bridges': []}"),
                       409, "game_finished", "abandoned");
    EXPECT_PROBLEM(post(ada, game_path(game, "/solution"), solution_of(at(game, "puzzle"))), 409,
                   "game_finished", "");
}
END_TEST

TEST(a_solved_game_cannot_be_abandoned)
{
    struct caller ada = new_player("Ada");
    json_t *game = solve_in(ada, imported(FOUR_ISLANDS), SECONDS(10));
    EXPECT_PROBLEM(post(ada, game_path(game, "/abandon"), NULL), 409, "game_finished", "solved");
}
END_TEST

TEST(open_games_have_a_limit_and_an_ended_one_makes_room)
{
    struct caller ada = new_player("Ada");
    json_t *game = NULL, *another = imported(FOUR_ISLANDS);
    for (int i = 0; i < MAX_OPEN_GAMES; i++)
        game = new_game(ada, imported(numbered_puzzle(i)));
    EXPECT_PROBLEM(start(ada, another, false), 409, "too_many_games", "200");
    EXPECT_STATUS(start(ada, at(game, "puzzle"), false), 200);
    send_to(ada, game, "/abandon", NULL);
    new_game(ada, another);
}
END_TEST

TEST(the_history_is_paged_newest_first_and_a_new_game_shifts_no_page)
{
    struct caller ada = new_player("Ada");
    json_t *games[4];
    for (int i = 0; i < LENGTH(games); i++)
        games[i] = new_game(ada, imported(numbered_puzzle(i)));
    json_t *page =
        EXPECT(get(ada, "/v1/players/me/games?limit=2"), 200,
               "{'games': [{'id': '%s'}, {'id': '%s'}]}", id_of(games[3]), id_of(games[2]));
    new_game(ada, imported(FOUR_ISLANDS));
    const char *next =
        textf("/v1/players/me/games?limit=2&cursor=%s", text_at(page, "next_cursor"));
    EXPECT(get(ada, next), 200, "{'games': [{'id': '%s'}, {'id': '%s'}], 'next_cursor': null}",
           id_of(games[1]), id_of(games[0]));
    EXPECT_PROBLEM(get(new_player("Bo"), next), 400, "invalid_query", "cursor");
}
END_TEST

TEST(the_history_can_be_filtered_by_status_and_puzzle)
{
    struct caller ada = new_player("Ada");
    json_t *daily = daily_of(NULL, 5), *solved = solve_in(ada, daily, MINUTES(1));
    json_t *playing = new_game(ada, imported(FOUR_ISLANDS));
    json_t *abandoned = send_to(ada, start(ada, daily, true)->json, "/abandon", NULL);
    new_game(new_player("Bo"), daily);
    EXPECT(get(ada, "/v1/players/me/games?status=solved"), 200,
           "{'games': [{'id': '%s', 'date': '2026-03-04', 'width': 5, 'score_ms': 60000, 'ranked': "
           "true}]}",
           id_of(solved));
    EXPECT(get(ada, "/v1/players/me/games?status=playing"), 200,
           "{'games': [{'id': '%s', 'date': '-'}]}", id_of(playing));
    EXPECT(get(ada, textf("/v1/players/me/games?puzzle_id=%s", id_of(daily))), 200,
           "{'games': [{'id': '%s', 'status': 'abandoned'}, {'id': '%s'}]}", id_of(abandoned),
           id_of(solved));
    EXPECT_PROBLEM(get(ada, "/v1/players/me/games?status=won"), 400, "invalid_query", "status");
}
END_TEST
