/* The depth and the looks of generated puzzles, and what a recipe can ask for beside a grade. */
#include <stdlib.h>

#include "tests/support/engine/generated.h"
#include "tests/support/engine/measures.h"
#include "tests/support/test.h"

enum { GRADES = HASHI_HARD + 1, DAILY_LONGEST_HINT = 6 };

static uint8_t solution[HASHI_MAX_LINKS];

static void check_looks(const hashi_puzzle *puzzle)
{
    struct looks looks = looks_of(puzzle, solution);
    ck_assert_double_ge(looks.islands, 0.33);
    ck_assert_double_le(looks.doubles, 0.45);
    ck_assert_double_le(looks.high_clues, 0.08);
    ck_assert_double_le(looks.loops, 0.05);
}

static const struct {
    hashi_recipe recipe;
    int depth; /* in percent */
} standards[] = {
    {{7, 7, HASHI_EASY}, 0},   {{7, 7, HASHI_MEDIUM}, 50},   {{7, 7, HASHI_HARD}, 75},
    {{9, 13, HASHI_EASY}, 0},  {{9, 13, HASHI_MEDIUM}, 50},  {{9, 13, HASHI_HARD}, 75},
    {{15, 15, HASHI_EASY}, 0}, {{15, 15, HASHI_MEDIUM}, 45}, {{15, 15, HASHI_HARD}, 65},
    {{30, 30, HASHI_EASY}, 0}, {{30, 30, HASHI_MEDIUM}, 45}, {{5, 24, HASHI_HARD}, 75},
};

TEST_EACH(every_puzzle_has_a_published_one_s_looks_and_depth, LENGTH(standards))
{
    hashi_recipe recipe = standards[_i].recipe;
    hashi_generator *generator = generator_of(recipe, "looks");
    for (int round = 0; round < 3; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, solution);
        check_looks(puzzle);
        ck_assert_int_ge(opening_of(puzzle), 3);
        if (recipe.grade > HASHI_EASY)
            ck_assert_double_ge(100 * depth_of(puzzle, recipe.grade), standards[_i].depth);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

TEST(a_hard_puzzle_has_five_lookaheads_that_last_past_its_middle)
{
    enum { PUZZLES = 16 };
    hashi_generator *generator = generator_of((hashi_recipe){9, 13, .grade = HASHI_HARD}, "five");
    int lookaheads = 0, late_ones = 0;
    for (int round = 0; round < PUZZLES; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, solution);
        struct hint_totals totals = follow_hints(puzzle, solution);
        lookaheads += totals.lookaheads;
        late_ones += 2 * totals.before_last_lookahead > totals.hints;
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_ge(lookaheads, 5 * PUZZLES);
    ck_assert_int_ge(late_ones, PUZZLES * 3 / 4);
    hashi_generator_free(generator);
}

static hashi_puzzle *first_puzzle(hashi_recipe recipe)
{
    hashi_generator *generator = generator_of(recipe, "first");
    hashi_puzzle *puzzle = next_puzzle(generator, solution);
    hashi_generator_free(generator);
    return puzzle;
}

TEST(every_rating_within_reach_is_made)
{
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++) {
        hashi_recipe recipe = {7, 7, grade, DAILY_LONGEST_HINT};
        hashi_ratings reach = hashi_reach(recipe);
        ck_assert_int_gt(reach.highest, reach.lowest);
        for (int rating = reach.lowest; rating <= reach.highest; rating++) {
            recipe.ratings = (hashi_ratings){rating, rating};
            hashi_puzzle *puzzle = first_puzzle(recipe);
            ck_assert_int_eq(rating_of(puzzle, solution), rating);
            hashi_puzzle_free(puzzle);
        }
    }
}

TEST(the_usual_ratings_make_a_week_that_rises)
{
    for (int width = 7; width <= HASHI_MAX_GENERATED_SIDE; width++) {
        for (int height = 7; height <= width; height++) {
            int below = 0;
            for (hashi_grade grade = HASHI_EASY; grade <= HASHI_HARD; grade++) {
                hashi_ratings usual = hashi_usual_ratings(width, height, grade);
                hashi_ratings reach = hashi_reach((hashi_recipe){width, height, .grade = grade});
                ck_assert(usual.lowest > below && usual.highest - usual.lowest >= 5 &&
                          usual.lowest >= reach.lowest && usual.highest <= reach.highest);
                below = usual.highest;
            }
        }
    }
}

TEST_EACH(a_rating_alone_chooses_the_grade, GRADES)
{
    int rating = 20 + 22 * _i;
    hashi_puzzle *puzzle = first_puzzle(
        (hashi_recipe){10, 10, .ratings = {rating - 3, rating + 3}, .any_grade = true});
    hashi_grade grade;
    ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
    ck_assert_int_eq(grade, _i);
    ck_assert_int_le(abs(rating_of(puzzle, solution) - rating), 3);
    hashi_puzzle_free(puzzle);
}

TEST(a_wide_range_gives_every_grade_its_share)
{
    enum { PUZZLES = 45 };
    hashi_generator *generator =
        generator_of((hashi_recipe){8, 8, .ratings = {10, 100}, .any_grade = true}, "wide");
    int counts[GRADES] = {0};
    for (int round = 0; round < PUZZLES; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, NULL);
        hashi_grade grade;
        ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
        counts[grade]++;
        hashi_puzzle_free(puzzle);
    }
    for (int grade = 0; grade < GRADES; grade++)
        ck_assert_int_ge(counts[grade], PUZZLES / 6);
    hashi_generator_free(generator);
}

TEST(the_grades_of_one_seed_do_not_share_their_islands)
{
    hashi_puzzle *easy = first_puzzle((hashi_recipe){30, 30, .grade = HASHI_EASY});
    hashi_puzzle *medium = first_puzzle((hashi_recipe){30, 30, .grade = HASHI_MEDIUM});
    int shared = 0;
    for (int i = 0; i < 100; i++)
        shared += hashi_island_at(easy, i).x == hashi_island_at(medium, i).x;
    ck_assert_int_lt(shared, 100);
    hashi_puzzle_free(easy);
    hashi_puzzle_free(medium);
}

TEST(each_technique_and_pattern_can_be_asked_for)
{
    hashi_technique_set rest = ~hashi_technique_set_named("search");
    int count = 0;
    for (const char *name; (name = hashi_technique_set_next(&rest)); count++) {
        hashi_technique_set wanted = hashi_technique_set_named(name);
        hashi_puzzle *puzzle =
            first_puzzle((hashi_recipe){9, 9, .techniques = wanted, .any_grade = true});
        ck_assert_msg(follow_hints(puzzle, solution).used & wanted, "no hint uses %s", name);
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_ge(count, HASHI_SEARCH);
}

static const hashi_recipe out_of_reach[] = {
    {5, 5, .ratings = {92, 98}, .any_grade = true},
    {30, 30, .ratings = {10, 13}, .any_grade = true},
    {10, 10, HASHI_EASY, .ratings = {60, 70}},
    {10, 10, HASHI_EASY, .techniques = 1U << HASHI_ONLY_EXIT},
    {10, 10, .techniques = 1U << HASHI_LOOKAHEAD, .ratings = {20, 30}, .any_grade = true},
    {10, 10, .techniques = 1U << HASHI_SEARCH, .any_grade = true},
};

TEST_EACH(what_is_out_of_reach_is_refused_at_once, LENGTH(out_of_reach))
{
    hashi_generator *generator;
    ck_assert_int_eq(hashi_generator_new(out_of_reach[_i], NULL, 0, &generator),
                     HASHI_OUT_OF_REACH);
    ck_assert_ptr_null(generator);
}
