#include <string.h>

#include "tests/support/service/play.h"

FIXTURE(serve, audit_and_stop)

static json_t *next_for(struct caller player, const char *query)
{
    return at(EXPECT_STATUS(get(player, textf("/v1/puzzles/next?%s", query)), 200), "puzzles");
}

static double rating_of(const json_t *puzzle)
{
    return json_number_value(at(puzzle, "rating"));
}

TEST(without_a_query_it_is_one_puzzle_at_a_newcomers_level)
{
    json_t *puzzles = EXPECT_JSON(next_for(NOBODY, ""), "[{'width': 10, 'islands': '*'}]");
    ck_assert_double_eq_tol(rating_of(at(puzzles, "0")), 2.5, 0.301);
    new_game(new_player("Ada"), at(puzzles, "0"));
}
END_TEST

TEST(packs_are_whole_and_distinct_and_never_hold_what_the_player_has_started)
{
    enum { PACKS = 3, COUNT = 25 };
    struct caller ada = new_player("Ada");
    json_t *seen = kept(json_object());
    for (int i = 0; i < PACKS; i++) {
        json_t *pack =
            next_for(ada, textf("size=8&rating=3.5-4&technique=closed_group&count=%d", COUNT));
        for (int place = 0; place < COUNT; place++) {
            json_t *puzzle = EXPECT_JSON(json_array_get(pack, place), "{'width': 8, 'height': 8}");
            ck_assert_double_eq_tol(rating_of(puzzle), 3.75, 0.251);
            ck_assert_ptr_nonnull(strstr(dumped(at(puzzle, "techniques")), "closed_group"));
            json_object_set_new(seen, id_of(puzzle), json_true());
            new_game(ada, puzzle);
        }
    }
    ck_assert_int_eq(json_object_size(seen), (int64_t)PACKS * COUNT);
    ck_assert_int_eq(json_array_size(next_for(new_player("Bo"), "size=8&rating=3.5-4&count=50")),
                     50);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM stock"), (int64_t)PACKS * COUNT);
}
END_TEST

TEST(a_technique_or_a_grade_above_the_player_comes_at_its_lowest_ratings)
{
    EXPECT_JSON(next_for(new_player("Ada"), "size=7&technique=lookahead"),
                "[{'difficulty': 'hard'}]");
    EXPECT_JSON(next_for(NOBODY, "difficulty=medium"), "[{'difficulty': 'medium'}]");
}
END_TEST

TEST(at_the_limit_of_the_stock_a_pack_is_short_and_then_refused)
{
    struct config config = daemon_config();
    config.max_stock = 2;
    serve_with(config);
    struct caller ada = new_player("Ada");
    json_t *pack = EXPECT_JSON(next_for(ada, "count=5"), "[{}, {}]");
    new_game(ada, at(pack, "0"));
    new_game(ada, at(pack, "1"));
    EXPECT_PROBLEM(get(ada, "/v1/puzzles/next"), 409, "kind_exhausted", "limit");
}
END_TEST

TEST(a_bad_query_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"count=0", "count"},
        {"count=51", "50"},
        {"size=31", "size"},
        {"rating=high", "rating"},
        {"technique=guessing", "closed_group"},
        {"size=5&rating=9", "5x5 reaches"},
        {"difficulty=easy&technique=lookahead", "(hard)"},
    };
    for (int i = 0; i < LENGTH(cases); i++)
        EXPECT_PROBLEM(get(NOBODY, textf("/v1/puzzles/next?%s", cases[i][0])), 400, "invalid_query",
                       cases[i][1]);
    ck_assert_int_eq(stored_number("SELECT count(*) FROM puzzles"), 0);
}
END_TEST
