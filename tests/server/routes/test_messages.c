/* A problem that a player causes tells them its cause, in their language. */
#include <string.h>

#include "server/http/message.h"
#include "tests/support/service/play.h"

static struct caller ada, bo;

static void set_up(void)
{
    serve();
    ada = new_player("Ada");
    bo = new_player("Bo");
}

FIXTURE(set_up, stop_serving)

static void expect_told(const struct client_reply *reply, const char *code, const char *words)
{
    EXPECT_JSON(reply->json, "{'code': '%s'}", code);
    const char *message = text_at(reply->json, "message");
    ck_assert_msg(strstr(message, words), "\"%s\" lacks \"%s\"", message, words);
    EXPECT_HEADER(reply, "Vary", "Accept-Language");
}

static const struct {
    const char *path, *body, *code, *words;
} typed[] = {
    {"/v1/players", "{'name': '  '}", "invalid_field", "Type a name."},
    {"/v1/players", "{'name': 'a\\nb'}", "invalid_field", "line break"},
    {"/v1/players", "{'name': '\\u200b'}", "invalid_field", "can be seen"},
    {"/v1/leagues", "{'name': '123456789012345678901234567890123'}", "invalid_field", "is 32"},
    {"/v1/players/link", "{'code': 'NOPE'}", "unknown_code", "on your other device"},
    {"/v1/leagues/join", "{'code': 'NOPE'}", "unknown_code", "No league has that code"},
    {"/v1/races/join", "{'code': ''}", "unknown_code", "No race has that code"},
    {"/v1/puzzles", "3.3/.../3.3", "multiple_solutions", "more than one solution"},
    {"/v1/puzzles", "3..5/..../...2", "no_solution", "such rules are not supported"},
    {"/v1/games", "{'puzzle_id': 'cut'}", "not_found", "no such puzzle"},
    {"/v1/daily/2026-02-31", NULL, "invalid_query", "not a real date"},
    {"/v1/daily/2999-01-01", NULL, "not_found", "not out yet"},
    {"/v1/daily?size=6", NULL, "invalid_query", "of that size"},
    {"/v1/puzzles/random?size=5&rating=9.5", NULL, "invalid_query", "Try another size"},
    {"/v1/leagues/none", NULL, "not_found", "not in this league"},
};

TEST(what_a_player_types_is_refused_with_its_cause)
{
    for (int i = 0; i < LENGTH(typed); i++)
        expect_told(typed[i].body ? post(ada, typed[i].path, typed[i].body)
                                  : get(ada, typed[i].path),
                    typed[i].code, typed[i].words);
}
END_TEST

TEST(one_code_names_each_of_its_causes)
{
    json_t *race = race_between(ada, bo), *game = game_in_race(ada, race);
    struct caller cy = new_player("Cy");
    expect_told(post(cy, "/v1/races/join", code_of(race)), "race_started", "already started");
    expect_told(post(ada, game_path(game, "/pause"), NULL), "pause_not_allowed", "A race cannot");
    finish_after(ada, game, MINUTES(1));
    finish_after(bo, game_in_race(bo, race), MINUTES(1));
    expect_told(post(cy, "/v1/races/join", code_of(race)), "race_started", "is over");
    expect_told(post(ada, game_path(game, "/undo"), NULL), "game_finished", "already solved");
}
END_TEST

TEST(a_refused_move_is_told_by_its_fault)
{
    json_t *game = new_game(ada, imported(FOUR_ISLANDS));
    expect_told(post(ada, game_path(game, "/moves"), "{'from': 0, 'to': 3, 'count': 1}"),
                "not_in_line", "not in the same row or column");
}
END_TEST

TEST(the_message_follows_the_language_and_the_detail_does_not)
{
    const struct client_reply *reply = post(ada, "/v1/leagues/join?lang=ha", "{'code': 'NOPE'}");
    expect_told(reply, "unknown_code", "Babu ƙungiya");
    EXPECT_PROBLEM(reply, 404, "unknown_code", "code is not that of any league");
    EXPECT_HEADER(reply, "Content-Language", "ha");
}
END_TEST

TEST(a_paste_that_is_too_large_is_told_too)
{
    const struct client_reply *reply =
        ask((struct client_request){.path = "/v1/solve",
                                    .body = textf("%*s", HTTP_MAX_BODY_SIZE + 1, ""),
                                    .headers = {"Accept-Language: ja"}});
    expect_told(reply, "body_too_large", "上限は256KB");
    EXPECT_HEADER(reply, "Content-Language", "ja");
}
END_TEST

TEST(a_body_that_is_too_slow_is_told_too)
{
    struct config config = served_config();
    config.request_deadline_ms = 100;
    serve_with(config);
    const struct client_reply *reply = ask(
        (struct client_request){.path = "/v1/solve?lang=ha", .headers = {"Content-Length: 10"}});
    expect_told(reply, "request_timeout", "A duba intanet");
    EXPECT_HEADER(reply, "Content-Language", "ha");
}
END_TEST

TEST(a_fault_of_the_client_has_no_message)
{
    EXPECT(post(ada, "/v1/leagues", "{'name': 7}"), 422, "{'message': '-'}");
}
END_TEST

TEST(a_made_up_name_is_in_the_language_of_the_request)
{
    const char *name = text_at(post(NOBODY, "/v1/players?lang=ha", NULL)->json, "name");
    ck_assert_ptr_nonnull(strstr(name, " Mai "));
}
END_TEST

TEST(a_reason_is_in_the_language_of_the_request)
{
    json_t *answer = EXPECT(post(NOBODY, "/v1/solve?lang=ja", "1.1/.../1.1"), 200,
                            "{'solutions': 0, 'reason': {'code': 'island_under', 'islands': [0], "
                            "'steps': [{'max': 0}, {'max': 0}], 'conflict': '*'}}");
    ck_assert_ptr_nonnull(strstr(text_at(answer, "reason.message"), "解がありません"));
    EXPECT(post(NOBODY, "/v1/solve", FOUR_ISLANDS), 200, "{'reason': '-'}");
}
END_TEST
