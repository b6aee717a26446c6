#include <string.h>

#include "tests/support/service/play.h"

enum { MAX_RACERS = 50, MAX_OPEN_RACES = 10 };

static struct caller ada, bo, cy;

static void set_up(void)
{
    serve();
    ada = new_player("Ada");
    bo = new_player("Bo");
    cy = new_player("Cy");
}

FIXTURE(set_up, audit_and_stop)

static json_t *race_now(struct caller player, const json_t *race)
{
    return EXPECT_STATUS(get(player, race_path(race, "")), 200);
}

static json_t *race_of_three(void)
{
    json_t *race = enter_race(cy, enter_race(bo, new_race(ada, "{'time_limit_ms': 60000}")));
    return EXPECT_STATUS(post(ada, race_path(race, "/start"), NULL), 200);
}

static json_t *finish_race_after(struct caller player, const json_t *race, int64_t ms)
{
    return finish_after(player, game_in_race(player, race), ms);
}

TEST(a_lobby_waits_with_its_players_and_shows_no_puzzle)
{
    json_t *race = new_race(ada, "{'size': 9, 'difficulty': 'hard'}");
    EXPECT_JSON(race,
                "{'status': 'waiting', 'code': '*', 'size': 9, 'difficulty': 'hard', "
                "'time_limit_ms': 1800000,"
                " 'maker': {'name': 'Ada'}, 'game_id': null, 'started_at': null, 'ends_at': null}");
    json_t *joined = EXPECT_JSON(
        enter_race(bo, race),
        "{'puzzle': '-', 'puzzle_id': '-', 'players': [{'player': {'name': 'Ada'}},"
        " {'player': {'name': 'Bo'}, 'status': 'waiting', 'progress': 0, 'rank': null}]}");
    EXPECT_SAME(enter_race(bo, race), joined);
    EXPECT(get(bo, "/v1/races"), 200, "{'races': [%s]}", dumped(joined));
    EXPECT(get(bo, "/v1/players/me/games"), 200, "{'games': []}");
}
END_TEST

TEST(a_bad_race_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"{'size': 4}", "size"},
        {"{'size': 31}", "size"},
        {"{'size': 4294967303}", "size"},
        {"{'difficulty': 'extreme'}", "difficulty"},
        {"{'difficulty': 1}", "difficulty"},
        {"{'time_limit_ms': 59999}", "time_limit_ms"},
        {"{'time_limit_ms': 7200001}", "time_limit_ms"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT_PROBLEM(post(ada, "/v1/races", cases[i][0]), 422, "invalid_field", cases[i][1]);
    EXPECT_PROBLEM(post(ada, "/v1/races/join", "{'code': 'AAAAAAAA'}"), 404, "unknown_code",
                   "code");
}
END_TEST

TEST(only_its_maker_starts_a_race_with_two_or_more_and_then_nobody_joins)
{
    json_t *race = new_race(ada, NULL);
    const char *start = race_path(race, "/start");
    EXPECT_PROBLEM(post(ada, start, NULL), 409, "race_too_small", "2");
    enter_race(bo, race);
    EXPECT_PROBLEM(post(bo, start, NULL), 403, "forbidden", "maker");
    json_t *started = EXPECT(post(ada, start, NULL), 200, "{'status': 'running'}");
    clock_advance(SECONDS(1));
    EXPECT_SAME(EXPECT_STATUS(post(ada, start, NULL), 200), started);
    EXPECT_PROBLEM(post(cy, "/v1/races/join", code_of(race)), 409, "race_started", "");
    EXPECT_JSON(enter_race(bo, race), "{'status': 'running'}");
}
END_TEST

TEST(each_player_gets_a_game_of_one_fresh_puzzle_on_one_clock)
{
    json_t *race = enter_race(bo, new_race(ada, "{'size': 9, 'difficulty': 'medium'}"));
    clock_advance(MINUTES(5));
    post(ada, race_path(race, "/start"), NULL);
    clock_advance(SECONDS(3));
    json_t *hers = game_in_race(ada, race), *his = game_in_race(bo, race);
    ck_assert_str_ne(id_of(hers), id_of(his));
    EXPECT_SAME(at(hers, "puzzle"), at(his, "puzzle"));
    EXPECT_JSON(
        his,
        "{'race_id': '%s', 'started_at': '2026-03-04T12:05:00.000Z', 'elapsed_ms': 3000,"
        " 'deadline': '2026-03-04T12:35:00.000Z', 'puzzle': {'width': 9, 'difficulty': 'medium'}}",
        id_of(race));
    ck_assert_ptr_null(strstr(dumped(race_now(bo, race)), id_of(hers)));
    ck_assert_int_eq(stored_number("SELECT count(*) FROM stock"), 0);
}
END_TEST

TEST(progress_rises_with_each_bridge_and_names_none)
{
    json_t *race = race_between(ada, bo), *game = game_in_race(ada, race);
    json_t *solution = kept(json_loads(solution_of(at(game, "puzzle")), 0, NULL));
    int64_t progress = 0;
    clock_advance(MINUTES(1));
    for (int i = 0; i < length_at(solution, "bridges"); i++) {
        ck_assert_int_lt(progress, 100);
        send_to(ada, game, "/moves", dumped(at(solution, textf("bridges.%d", i))));
        json_t *seen = race_now(bo, race);
        ck_assert_int_gt(number_at(seen, "players.0.progress"), progress);
        ck_assert_ptr_null(strstr(dumped(seen), "\"from\""));
        progress = number_at(seen, "players.0.progress");
    }
    EXPECT_JSON(race_now(bo, race),
                "{'players': [{'progress': 100, 'rank': 1}, {'progress': 0, 'rank': null}]}");
}
END_TEST

TEST(places_go_by_score_so_a_hint_can_cost_the_lead)
{
    json_t *race = race_of_three();
    send_to(ada, game_in_race(ada, race), "/hint", NULL);
    finish_race_after(ada, race, SECONDS(10));
    EXPECT_JSON(race_now(cy, race),
                "{'status': 'running', 'players': [{'rank': 1}, {'rank': null}, {'rank': null}]}");
    finish_race_after(bo, race, SECONDS(10));
    finish_race_after(cy, race, 0);
    EXPECT_JSON(race_now(cy, race),
                "{'status': 'finished', 'ends_at': '2026-03-04T12:00:20.000Z', 'players': ["
                "{'rank': 3, 'score_ms': 40000}, {'rank': 1, 'score_ms': 20000}, {'rank': 1, "
                "'status': 'solved'}]}");
    EXPECT(get(cy, "/v1/races"), 200, "{'races': []}");
}
END_TEST

TEST(a_solve_that_does_not_rank_takes_no_place)
{
    json_t *race = race_of_three();
    finish_race_after(ada, race, 1);
    set_hidden(finish_race_after(bo, race, SECONDS(10)), true);
    finish_race_after(cy, race, SECONDS(10));
    EXPECT_JSON(race_now(cy, race),
                "{'status': 'finished', 'players': [{'rank': null}, {'rank': null}, {'rank': 1}]}");
}
END_TEST

TEST(the_time_limit_ends_a_race_and_its_places_are_final)
{
    json_t *race = race_of_three(), *late = game_in_race(bo, race);
    finish_race_after(ada, race, MINUTES(1) - 1);
    EXPECT_JSON(race_now(bo, race), "{'status': 'running'}");
    clock_advance(1);
    json_t *final =
        EXPECT_JSON(race_now(bo, race),
                    "{'status': 'finished', 'players': [{'rank': 1},"
                    " {'rank': null, 'status': 'abandoned'}, {'rank': null, 'score_ms': null}]}");
    EXPECT_PROBLEM(post(bo, game_path(late, "/solution"), solution_of(at(late, "puzzle"))), 409,
                   "game_finished", "");
    clock_advance(HOURS(1));
    EXPECT_JSON(game_now(bo, late), "{'status': 'abandoned', 'elapsed_ms': 60000}");
    finish_after(bo, EXPECT_JSON(new_replay(bo, at(late, "puzzle")), "{'race_id': '-'}"),
                 SECONDS(10));
    EXPECT_SAME(race_now(bo, race), final);
}
END_TEST

TEST(a_deletion_after_the_race_moves_nobody_up)
{
    json_t *race = race_of_three();
    finish_race_after(ada, race, SECONDS(10));
    finish_race_after(bo, race, 0);
    finish_race_after(cy, race, SECONDS(10));
    EXPECT_STATUS(delete_at(ada, "/v1/players/me"), 204);
    EXPECT_JSON(race_now(cy, race), "{'players': [{'rank': 1}, {'rank': 3}]}");
    EXPECT_STATUS(delete_at(bo, "/v1/players/me"), 204);
    EXPECT_JSON(race_now(cy, race), "{'players': [{'rank': 3}]}");
}
END_TEST

TEST(a_deleted_player_holds_no_place_in_a_running_race_or_with_a_hidden_score)
{
    json_t *race = race_of_three();
    finish_race_after(ada, race, SECONDS(10));
    set_hidden(finish_race_after(bo, race, SECONDS(10)), true);
    EXPECT_STATUS(delete_at(ada, "/v1/players/me"), 204);
    finish_race_after(cy, race, SECONDS(10));
    EXPECT_STATUS(delete_at(bo, "/v1/players/me"), 204);
    EXPECT_JSON(race_now(cy, race), "{'status': 'finished', 'players': [{'rank': 1}]}");
}
END_TEST

TEST(one_who_leaves_or_is_deleted_does_not_hold_the_race_open)
{
    json_t *race = race_of_three();
    finish_race_after(ada, race, SECONDS(10));
    EXPECT(post(ada, race_path(race, "/leave"), NULL), 200, "{'players': [{'rank': 1}, {}, {}]}");
    EXPECT(post(bo, race_path(race, "/leave"), NULL), 200,
           "{'status': 'running', 'players': [{}, {'status': 'abandoned'}, {}]}");
    EXPECT_STATUS(delete_at(cy, "/v1/players/me"), 204);
    EXPECT_JSON(race_now(bo, race), "{'status': 'finished'}");
}
END_TEST

TEST(a_lobby_passes_to_its_next_player_and_goes_with_its_last)
{
    json_t *race = enter_race(bo, new_race(ada, NULL));
    EXPECT(post(ada, race_path(race, "/leave"), NULL), 200,
           "{'maker': {'name': 'Bo'}, 'players': [{}]}");
    EXPECT_STATUS(get(ada, race_path(race, "")), 404);
    EXPECT_STATUS(post(bo, race_path(race, "/leave"), NULL), 200);
    EXPECT_PROBLEM(post(cy, "/v1/races/join", code_of(race)), 404, "unknown_code", "");
    ck_assert_int_eq(stored_number("SELECT count(*) FROM puzzles"), 0);
}
END_TEST

TEST(a_race_survives_a_restart_at_every_stage)
{
    json_t *race = new_race(ada, NULL);
    restart_daemon();
    enter_race(bo, race);
    post(ada, race_path(race, "/start"), NULL);
    finish_race_after(bo, race, SECONDS(10));
    json_t *before = race_now(ada, race);
    restart_daemon();
    EXPECT_SAME(race_now(ada, race), before);
    stop_serving();
    clock_advance(HOURS(1));
    restart_daemon();
    EXPECT_JSON(race_now(ada, race),
                "{'status': 'finished', 'players': [{'rank': null}, {'rank': 1}]}");
}
END_TEST

TEST(a_race_takes_50_players)
{
    json_t *race = new_race(ada, NULL);
    for (int racers = 1; racers < MAX_RACERS; racers++)
        enter_race(new_player("Racer"), race);
    EXPECT_PROBLEM(post(bo, "/v1/races/join", code_of(race)), 409, "race_full", "50");
    ck_assert_int_eq(length_at(post(ada, race_path(race, "/start"), NULL)->json, "players"),
                     MAX_RACERS);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM games"), MAX_RACERS);
}
END_TEST

TEST(a_player_may_be_in_10_unfinished_races)
{
    json_t *other = new_race(bo, NULL);
    race_between(ada, cy);
    for (int i = 1; i < MAX_OPEN_RACES; i++)
        new_race(ada, NULL);
    EXPECT_PROBLEM(post(ada, "/v1/races", NULL), 409, "too_many_races", "10");
    EXPECT_PROBLEM(post(ada, "/v1/races/join", code_of(other)), 409, "too_many_races", "10");
    clock_advance(MINUTES(30));
    enter_race(ada, other);
}
END_TEST

TEST(one_who_has_solved_and_left_is_out_of_the_list_and_holds_no_place_once_deleted)
{
    json_t *race = race_of_three();
    finish_race_after(ada, race, SECONDS(10));
    finish_race_after(bo, race, SECONDS(10));
    EXPECT_STATUS(post(ada, race_path(race, "/leave"), NULL), 200);
    EXPECT(get(ada, "/v1/races"), 200, "{'races': []}");
    EXPECT(get(bo, "/v1/races"), 200, "{'races': [{'status': 'running'}]}");
    EXPECT_STATUS(delete_at(ada, "/v1/players/me"), 204);
    EXPECT_JSON(race_now(bo, race), "{'players': [{'rank': 1}, {'rank': null}]}");
}
END_TEST

TEST(requests_with_one_idempotency_key_make_one_race_even_at_once_and_at_the_limit)
{
    enum { COPIES = 4 };
    struct client_request requests[COPIES];
    const struct client_reply *replies[COPIES];
    for (int i = 1; i < MAX_OPEN_RACES; i++)
        new_race(ada, NULL);
    for (int i = 0; i < COPIES; i++)
        requests[i] = (struct client_request){.path = "/v1/races",
                                              .body = "{}",
                                              .token = ada.token,
                                              .headers = {"Idempotency-Key: 4f1c"}};
    ask_at_once(COPIES, requests, NULL, replies);
    restart_daemon();
    json_t *race = EXPECT_STATUS(ask(requests[0]), 201);
    for (int i = 0; i < COPIES; i++)
        EXPECT_SAME(EXPECT_STATUS(replies[i], 201), race);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM puzzles"), MAX_OPEN_RACES);
    requests[0].headers[0] = textf("Idempotency-Key: %0256d", 0);
    EXPECT_PROBLEM(ask(requests[0]), 400, "bad_request", "Idempotency-Key");
}
END_TEST
