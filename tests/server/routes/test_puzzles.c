/* A puzzle by its ID, and the verdicts and hints that need no game. */
#include <string.h>

#include "tests/support/engine/hints.h"
#include "tests/support/service/play.h"

FIXTURE(serve, audit_and_stop)

#define SQUARE "2.2/.../2.2"
#define BRIDGE(from, to, count) "{'from': " #from ", 'to': " #to ", 'count': " #count "}"

static const struct client_reply *send_bridges(const json_t *puzzle, const char *below,
                                               const char *list)
{
    return post(NOBODY, puzzle_path(puzzle, below), textf("{'bridges': [%s]}", list));
}

static bool has_fault(const json_t *verdict, const char *code)
{
    for (int i = 0; i < length_at(verdict, "faults"); i++)
        if (strcmp(text_at(verdict, textf("faults.%d.code", i)), code) == 0)
            return true;
    return false;
}

TEST(a_puzzle_numbers_its_islands_in_reading_order_and_may_be_cached)
{
    json_t *puzzle = imported("2.3/.../..1");
    const struct client_reply *reply = get(NOBODY, puzzle_path(puzzle, ""));
    EXPECT(reply, 200,
           "{'width': 3, 'height': 3, 'difficulty': 'easy', 'islands': [{'id': 0, 'x': 0, 'y': 0, "
           "'clue': 2},"
           " {'id': 1, 'x': 2, 'y': 0, 'clue': 3}, {'id': 2, 'x': 2, 'y': 2, 'clue': 1}]}");
    EXPECT_JSON(reply->json, "{'rating': '*', 'techniques': '*'}");
    ck_assert_uint_eq(json_object_size(reply->json), 7);
    EXPECT_HEADER(reply, "Cache-Control", "public, max-age=86400");
    const char *condition = textf("If-None-Match: %s", client_header(reply, "ETag"));
    EXPECT_STATUS(
        ask((struct client_request){.path = puzzle_path(puzzle, ""), .headers = {condition}}), 304);
    EXPECT_STATUS(ask((struct client_request){.path = puzzle_path(puzzle, "?format=text"),
                                              .headers = {condition}}),
                  200);
}
END_TEST

TEST(every_format_but_svg_reads_back_as_the_same_puzzle)
{
    static const char *const formats[] = {"json", "text", "tatham", "puzzlink"};
    json_t *puzzle = imported(SEVEN_ISLANDS);
    for (int i = 0; i < LENGTH(formats); i++) {
        const char *text = get(NOBODY, puzzle_path(puzzle, textf("?format=%s", formats[i])))->body;
        EXPECT_SAME(EXPECT_STATUS(post(ADMIN, "/v1/puzzles", text), 200), puzzle);
    }
    const struct client_reply *svg = get(NOBODY, puzzle_path(puzzle, "?format=svg"));
    EXPECT_HEADER(svg, "Content-Type", "image/svg+xml");
    ck_assert_ptr_nonnull(strstr(svg->body, "<svg"));
    EXPECT_PROBLEM(get(NOBODY, puzzle_path(puzzle, "?format=drawing")), 400, "invalid_query",
                   "format");
}
END_TEST

TEST(an_id_that_is_nearly_right_is_unknown)
{
    json_t *puzzle = imported(FOUR_ISLANDS);
    const char *id = id_of(puzzle);
    EXPECT_STATUS(send_bridges(puzzle, "/verify", ""), 200);
    const char *const near[] = {textf("%s0", id), textf("%s00000000", id), textf("%.19s", id),
                                "%ff", "'%20OR%201=1"};
    for (int i = 0; i < LENGTH(near); i++) {
        EXPECT_PROBLEM(get(NOBODY, textf("/v1/puzzles/%s", near[i])), 404, "not_found", "");
        EXPECT_PROBLEM(post(NOBODY, textf("/v1/puzzles/%s/verify", near[i]), "{'bridges': []}"),
                       404, "not_found", "");
    }
}
END_TEST

TEST(a_solution_may_name_either_end_first_and_list_empty_links)
{
    EXPECT(
        send_bridges(imported(FOUR_ISLANDS), "/verify",
                     BRIDGE(1, 0, 2) "," BRIDGE(2, 0, 1) "," BRIDGE(1, 3, 1) "," BRIDGE(2, 3, 0)),
        200, "{'solved': true, 'faults': []}");
}
END_TEST

TEST(two_doubles_meet_every_clue_but_are_disconnected)
{
    json_t *square = imported(SQUARE);
    EXPECT(send_bridges(square, "/verify", BRIDGE(2, 3, 2) "," BRIDGE(0, 1, 2)), 200,
           "{'solved': false, 'faults': [{'code': 'disconnected', 'message': '*', 'islands': '*',"
           " 'groups': [[0, 1], [2, 3]]}]}");
    EXPECT(
        send_bridges(square, "/verify",
                     BRIDGE(0, 1, 1) "," BRIDGE(0, 2, 1) "," BRIDGE(1, 3, 1) "," BRIDGE(2, 3, 1)),
        200, "{'solved': true}");
}
END_TEST

TEST(a_wrong_answer_is_a_200_that_lists_every_fault)
{
    static const char *const codes[] = {"not_in_line", "jumps_island", "too_many_bridges",
                                        "crossing",    "island_over",  "island_under"};
    json_t *verdict = EXPECT(send_bridges(imported(SEVEN_ISLANDS), "/verify",
                                          BRIDGE(0, 4, 1) "," BRIDGE(0, 2, 1) "," BRIDGE(
                                              0, 1, 3) "," BRIDGE(3, 4, 2) "," BRIDGE(1, 5, 1)),
                             200, "{'solved': false}");
    for (int i = 0; i < LENGTH(codes); i++)
        ck_assert_msg(has_fault(verdict, codes[i]), "no %s", codes[i]);
    ck_assert(has_fault(send_bridges(imported(SQUARE), "/verify", BRIDGE(0, 1, 2))->json,
                        "sealed_group"));
}
END_TEST

TEST_EACH(bridges_that_make_no_sense_are_refused_by_name, 2)
{
    static const char *const cases[][2] = {
        {BRIDGE(0, 4, 1), "bridges[0].to"},
        {BRIDGE(-1, 1, 1), "bridges[0].from"},
        {BRIDGE(4294967296, 1, 1), "bridges[0].from"},
        {BRIDGE(0, 0, 1), "bridges[0].to"},
        {BRIDGE(0, 1, 1) "," BRIDGE(0, 2, -1), "bridges[1].count"},
        {BRIDGE(0, 1, 4294967297), "count"},
        {BRIDGE(0, 1, 1.5), "count"},
        {BRIDGE(0, 1, "1"), "count"},
        {"{'from': 0, 'to': 1}", "count is missing"},
        {"{'from': 0, 'to': 1, 'cycle': true}", "count is missing"},
        {BRIDGE(0, 1, 1) "," BRIDGE(1, 0, 1), "bridges"},
        {"[0, 1, 1]", "bridges[0]"},
    };
    json_t *puzzle = imported(FOUR_ISLANDS);
    const char *route = _i ? "/hint" : "/verify";
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT_PROBLEM(send_bridges(puzzle, route, cases[i][0]), 422, "invalid_field", cases[i][1]);
    EXPECT_PROBLEM(post(NOBODY, puzzle_path(puzzle, route), "{}"), 422, "invalid_field", "bridges");
    EXPECT_PROBLEM(post(NOBODY, puzzle_path(puzzle, route), "{'bridges': {}}"), 422,
                   "invalid_field", "bridges");
}
END_TEST

TEST(the_hint_for_a_double_that_cuts_a_pair_off_names_that_mistake)
{
    json_t *hint = EXPECT(send_bridges(imported(SQUARE), "/hint", BRIDGE(0, 1, 2)), 200,
                          "{'kind': 'remove', 'bridge': {'from': 0, 'to': 1}, 'message': '*',"
                          " 'conflict': {'code': 'sealed_group', 'islands': [0, 1]}}");
    ck_assert_int_lt(number_at(hint, "bridge.count"), 2);
}
END_TEST

TEST(a_hint_takes_crossing_bridges_but_none_off_the_links)
{
    json_t *puzzle = imported(SEVEN_ISLANDS);
    EXPECT(send_bridges(puzzle, "/hint", BRIDGE(3, 4, 1) "," BRIDGE(1, 5, 1)), 200,
           "{'kind': 'remove', 'bridge': " BRIDGE(3, 4, 0) "}");
    EXPECT_PROBLEM(send_bridges(puzzle, "/hint", BRIDGE(0, 2, 1)), 422, "jumps_island", "0 to 2");
    EXPECT_PROBLEM(send_bridges(puzzle, "/hint", BRIDGE(0, 1, 3)), 422, "too_many_bridges",
                   "0 to 1");
    EXPECT(post(NOBODY, puzzle_path(puzzle, "/hint"), solution_of(puzzle)), 200,
           "{'kind': 'solved'}");
}
END_TEST

TEST(a_large_board_is_verified_and_hinted_like_a_small_one)
{
    json_t *puzzle = get(NOBODY, "/v1/puzzles/random?size=30")->json;
    EXPECT(post(NOBODY, puzzle_path(puzzle, "/verify"), solution_of(puzzle)), 200,
           "{'solved': true}");
    EXPECT(send_bridges(puzzle, "/hint", ""), 200, "{'kind': 'build'}");
}
END_TEST

TEST(an_import_beyond_the_techniques_is_extreme_and_can_be_played)
{
    json_t *puzzle = EXPECT_JSON(imported(EXTREME_PUZZLE), "{'difficulty': 'extreme'}");
    EXPECT(send_bridges(puzzle, "/hint", ""), 200, "{'kind': 'build'}");
    EXPECT_JSON(solve_in(new_player("Ada"), puzzle, MINUTES(1)), "{'rank': 1, 'share': '*'}");
}
END_TEST
