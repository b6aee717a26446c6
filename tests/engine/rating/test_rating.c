#include "tests/support/engine/generated.h"
#include "tests/support/engine/hints.h"
#include "tests/support/engine/measures.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

enum { GRADES = HASHI_HARD + 1, IMAGES = 8, NO_RATING = 0 };

static uint8_t solution[HASHI_MAX_LINKS];
static hashi_island islands[HASHI_MAX_ISLANDS];

/* Leaves the solution in `solution`, and frees the puzzle. NO_RATING unless it has exactly one. */
static int solve_and_rate(hashi_puzzle *puzzle)
{
    int solutions;
    ck_assert_int_eq(hashi_solve(puzzle, NULL, &solutions, solution, NULL), HASHI_OK);
    int rating = solutions == 1 ? rating_of(puzzle, solution) : NO_RATING;
    hashi_puzzle_free(puzzle);
    return rating;
}

static hashi_puzzle *image_of(const hashi_puzzle *puzzle, int image)
{
    int width = hashi_width(puzzle), height = hashi_height(puzzle);
    for (int i = 0; i < hashi_island_count(puzzle); i++) {
        hashi_island island = hashi_island_at(puzzle, i);
        int x = image & 1 ? width - 1 - island.x : island.x;
        int y = image & 2 ? height - 1 - island.y : island.y;
        islands[i] = (hashi_island){image & 4 ? y : x, image & 4 ? x : y, island.clue};
    }
    hashi_puzzle *made;
    ck_assert_int_eq(hashi_puzzle_new(image & 4 ? height : width, image & 4 ? width : height,
                                      islands, hashi_island_count(puzzle), &made, NULL),
                     HASHI_OK);
    return made;
}

/* Frees the puzzle, and returns its rating. */
static int check_images(hashi_puzzle *puzzle)
{
    int rating = solve_and_rate(image_of(puzzle, 0));
    for (int image = 1; image < IMAGES && rating != NO_RATING; image++)
        ck_assert_int_eq(solve_and_rate(image_of(puzzle, image)), rating);
    hashi_puzzle_free(puzzle);
    return rating;
}

TEST_EACH(a_usual_puzzle_rates_as_its_grade_however_it_is_turned, GRADES)
{
    enum { PUZZLES = 12 };
    static const hashi_ratings usual[] = {{17, 25}, {37, 44}, {60, 70}};
    hashi_generator *generator = generator_of((hashi_recipe){10, 10, .grade = _i}, "usual");
    int sum = 0;
    for (int round = 0; round < PUZZLES; round++)
        sum += check_images(next_puzzle(generator, NULL));
    ck_assert_int_ge(sum / PUZZLES, usual[_i].lowest);
    ck_assert_int_le(sum / PUZZLES, usual[_i].highest);
    hashi_generator_free(generator);
}

TEST(any_puzzle_rates_the_same_however_it_is_turned)
{
    uint64_t seed = 1;
    int rated = 0;
    for (int round = 0; round < 1500; round++)
        rated += check_images(random_small_puzzle(&seed)) != NO_RATING;
    ck_assert_int_gt(rated, 200);
}

TEST(a_puzzle_that_needs_a_guess_rates_above_a_usual_hard_one)
{
    ck_assert_int_gt(check_images(puzzle_of(EXTREME_PUZZLE)),
                     hashi_usual_ratings(10, 10, HASHI_HARD).highest);
}

TEST(the_simplest_puzzle_has_the_lowest_rating)
{
    ck_assert_int_eq(solve_and_rate(puzzle_of("1.1")), HASHI_MIN_RATING);
}

/* One line of single bridges, which steps down the diagonal. */
static hashi_puzzle *staircase(int count)
{
    for (int i = 0; i < count; i++)
        islands[i] = (hashi_island){(i + 1) / 2, i / 2, i == 0 || i == count - 1 ? 1 : 2};
    hashi_puzzle *made;
    ck_assert_int_eq(hashi_puzzle_new(HASHI_MAX_SIDE, HASHI_MAX_SIDE, islands, count, &made, NULL),
                     HASHI_OK);
    return made;
}

TEST(a_larger_board_of_the_same_kind_rates_higher)
{
    ck_assert_int_gt(solve_and_rate(staircase(160)), solve_and_rate(staircase(40)));
}

TEST_EACH(the_techniques_are_those_that_the_hints_use, GRADES + 1)
{
    hashi_generator *generator = generator_of((hashi_recipe){8, 8, .grade = _i % GRADES}, "used");
    for (int round = 0; round < (_i < GRADES ? 20 : 1); round++) {
        hashi_puzzle *puzzle =
            _i < GRADES ? next_puzzle(generator, NULL) : puzzle_of(EXTREME_PUZZLE);
        hashi_technique_set used;
        solve_and_rate(image_of(puzzle, 0));
        ck_assert_int_eq(hashi_techniques_used(puzzle, solution, NULL, &used), HASHI_OK);
        ck_assert_uint_eq(used, follow_hints(puzzle, solution).used);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

/* It has several solutions, so it ends in guesswork after the longest search that there can be. */
TEST(the_largest_board_is_rated_within_a_budget)
{
    uint64_t seed = 1;
    hashi_puzzle *puzzle =
        planted_puzzle(&seed, (struct sketch){100, 100, HASHI_MAX_ISLANDS, false, 10, 25});
    hashi_budget budget = {.work = 50000000};
    int solutions, rating;
    ck_assert_int_eq(hashi_solve(puzzle, NULL, &solutions, solution, NULL), HASHI_OK);
    ck_assert_int_eq(hashi_rate(puzzle, solution, &budget, &rating), HASHI_OK);
    ck_assert_int_gt(rating, hashi_usual_ratings(30, 30, HASHI_HARD).lowest);
    hashi_puzzle_free(puzzle);
}

TEST(a_budget_stops_the_rating_and_the_techniques)
{
    hashi_puzzle *puzzle = puzzle_of(EXTREME_PUZZLE);
    hashi_budget budget = {.work = 200};
    hashi_technique_set used;
    int rating = solve_and_rate(image_of(puzzle, 0));
    ck_assert_int_eq(hashi_rate(puzzle, solution, &budget, &rating), HASHI_OUT_OF_BUDGET);
    ck_assert_int_eq(hashi_techniques_used(puzzle, solution, &budget, &used), HASHI_OUT_OF_BUDGET);
    hashi_puzzle_free(puzzle);
}

TEST(a_set_gives_back_the_names_that_made_it)
{
    hashi_technique_set set =
        hashi_technique_set_named("only_exit") | hashi_technique_set_named("capacity");
    ck_assert_uint_eq(set, 1U << HASHI_ONLY_EXIT | 1U << HASHI_CAPACITY);
    ck_assert_str_eq(hashi_technique_set_next(&set), "capacity");
    ck_assert_str_eq(hashi_technique_set_next(&set), "only_exit");
    ck_assert_ptr_null(hashi_technique_set_next(&set));
    ck_assert_uint_eq(hashi_technique_set_named("only"), 0);
}
