#include <stdlib.h>
#include <string.h>

#include "tests/support/engine/generated.h"
#include "tests/support/engine/measures.h"
#include "tests/support/engine/replay.h"
#include "tests/support/test.h"

enum { GRADES = HASHI_HARD + 1, DEFAULT_LONGEST_HINT = 12, DAILY_LONGEST_HINT = 6 };

static uint8_t solution[HASHI_MAX_LINKS];

static void check_layout(const hashi_puzzle *puzzle, hashi_recipe recipe)
{
    ck_assert(hashi_width(puzzle) == recipe.width && hashi_height(puzzle) == recipe.height);
    ck_assert_int_ge(5 * hashi_island_count(puzzle), recipe.width * recipe.height);
    int borders = 0;
    for (int i = 0; i < hashi_island_count(puzzle); i++) {
        hashi_island island = hashi_island_at(puzzle, i);
        borders |= (island.x == 0) | (island.y == 0) << 1 | (island.x == recipe.width - 1) << 2 |
                   (island.y == recipe.height - 1) << 3;
    }
    ck_assert_int_eq(borders, 0xf);
    int touching = 0;
    for (int link = 0; link < hashi_link_count(puzzle); link++) {
        hashi_island from = hashi_island_at(puzzle, hashi_link_at(puzzle, link).from);
        hashi_island to = hashi_island_at(puzzle, hashi_link_at(puzzle, link).to);
        touching += to.x - from.x + to.y - from.y == 1;
    }
    ck_assert_int_eq(touching, 0);
}

static void check_solution_and_grade(const hashi_puzzle *puzzle, hashi_grade wanted)
{
    uint8_t found[HASHI_MAX_LINKS];
    int solutions;
    hashi_grade grade;
    ck_assert_int_eq(hashi_solve(puzzle, NULL, &solutions, found, NULL), HASHI_OK);
    ck_assert_int_eq(solutions, 1);
    ck_assert_mem_eq(found, solution, hashi_link_count(puzzle));
    ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
    ck_assert_int_eq(grade, wanted);
}

TEST_EACH(every_side_gives_a_sound_puzzle_of_the_grade, GRADES)
{
    for (int side = HASHI_MIN_GENERATED_SIDE; side <= HASHI_MAX_GENERATED_SIDE; side++) {
        const int others[] = {side, HASHI_MIN_GENERATED_SIDE, HASHI_MAX_GENERATED_SIDE + 5 - side};
        /* Large hard boards take long, so most of them are made narrow. */
        bool is_narrow = _i == HASHI_HARD && side > 12 && side < HASHI_MAX_GENERATED_SIDE;
        for (int i = is_narrow; i < LENGTH(others) - is_narrow; i++) {
            hashi_recipe recipe = {i % 2 ? others[i] : side, i % 2 ? side : others[i], .grade = _i};
            hashi_generator *generator = generator_of(recipe, "sizes");
            hashi_puzzle *puzzle = next_puzzle(generator, solution);
            check_layout(puzzle, recipe);
            check_solution_and_grade(puzzle, recipe.grade);
            hashi_puzzle_free(puzzle);
            hashi_generator_free(generator);
        }
    }
}

TEST_EACH(the_grade_is_right_by_its_definition, GRADES)
{
    hashi_generator *generator = generator_of((hashi_recipe){7, 7, .grade = _i}, "grades");
    for (int round = 0; round < 20; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, solution);
        ck_assert_int_eq(replay_difficulty(puzzle), _i);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

static const hashi_recipe recipes[] = {
    {5, 5, HASHI_MEDIUM, 0},
    {5, 5, HASHI_HARD, 0},
    {7, 7, HASHI_HARD, DAILY_LONGEST_HINT},
    {9, 9, HASHI_MEDIUM, DAILY_LONGEST_HINT},
    {10, 10, HASHI_EASY, DAILY_LONGEST_HINT},
    {10, 10, HASHI_HARD, 0},
    {12, 12, HASHI_HARD, 4},
};

TEST_EACH(hints_are_short_and_never_longer_than_asked, LENGTH(recipes))
{
    hashi_generator *generator = generator_of(recipes[_i], "hints");
    int longest = recipes[_i].longest_hint ? recipes[_i].longest_hint : DEFAULT_LONGEST_HINT;
    int hints = 0, short_ones = 0;
    for (int round = 0; round < 12; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, solution);
        struct hint_totals totals = follow_hints(puzzle, solution);
        ck_assert_int_le(totals.longest, longest);
        hints += totals.hints;
        short_ones += totals.short_ones;
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_ge(10 * short_ones, 9 * hints);
    hashi_generator_free(generator);
}

static char *next_shape(hashi_generator *generator)
{
    hashi_puzzle *puzzle = next_puzzle(generator, solution);
    char *shape = hashi_shape(puzzle, HASHI_SAME_LOGIC);
    ck_assert_ptr_nonnull(shape);
    hashi_puzzle_free(puzzle);
    return shape;
}

static bool is_among(char *const *shapes, int count, const char *shape)
{
    for (int i = 0; i < count; i++)
        if (strcmp(shapes[i], shape) == 0)
            return true;
    return false;
}

/* The budget is in work, so this does not depend on the machine. */
TEST(a_large_hard_puzzle_with_the_shortest_hints_takes_little_work)
{
    hashi_generator *generator = generator_of((hashi_recipe){30, 30, HASHI_HARD, 4}, "short");
    hashi_budget budget = {.work = 20000000};
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_generate_within(generator, &budget, &puzzle, solution), HASHI_OK);
    struct hint_totals totals = follow_hints(puzzle, solution);
    ck_assert_int_le(totals.longest, 4);
    ck_assert_int_ge(totals.lookaheads, 5);
    hashi_puzzle_free(puzzle);
    hashi_generator_free(generator);
}

TEST(the_smallest_daily_lasts_over_ten_years)
{
    enum { DAYS = 4100, TRIES = 24 };
    static char *shapes[DAYS];
    hashi_recipe recipe = {5, 5, HASHI_EASY, DAILY_LONGEST_HINT};
    hashi_generator *generator = generator_of(recipe, "dailies");
    for (int day = 0; day < DAYS; day++) {
        for (int tries = 1; is_among(shapes, day, shapes[day] = next_shape(generator)); tries++) {
            free(shapes[day]);
            ck_assert_int_lt(tries, TRIES);
        }
    }
    for (int day = 0; day < DAYS; day++)
        free(shapes[day]);
    hashi_generator_free(generator);
}

/* The count is that of a separate enumeration of every solution on a 5x5 board. The budget ends
 * many searches half way, which must lose no puzzle. */
TEST(a_small_kind_gives_every_puzzle_and_then_runs_out)
{
    enum { HARD_5X5_PUZZLES = 240 };
    hashi_generator *generator =
        generator_of((hashi_recipe){5, 5, HASHI_HARD, .distinct = true}, "all");
    char *shapes[HARD_5X5_PUZZLES];
    int count = 0;
    hashi_budget budget = {.work = 3000000};
    hashi_puzzle *puzzle;
    hashi_status status;
    while ((status = hashi_generate_within(generator, &budget, &puzzle, solution)) !=
           HASHI_RUN_OUT) {
        if (status == HASHI_OUT_OF_BUDGET)
            continue;
        ck_assert(status == HASHI_OK && count < HARD_5X5_PUZZLES);
        check_solution_and_grade(puzzle, HASHI_HARD);
        shapes[count] = hashi_shape(puzzle, HASHI_SAME_PICTURE);
        ck_assert(!is_among(shapes, count, shapes[count]));
        count++;
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_eq(count, HARD_5X5_PUZZLES);
    ck_assert_int_eq(hashi_generate(generator, &puzzle, NULL), HASHI_RUN_OUT);
    while (count > 0)
        free(shapes[--count]);
    hashi_generator_free(generator);
}

static char *first_shape(const char *seed)
{
    hashi_generator *generator = generator_of((hashi_recipe){10, 10, .grade = HASHI_MEDIUM}, seed);
    char *shape = next_shape(generator);
    hashi_generator_free(generator);
    return shape;
}

TEST(a_rare_small_puzzle_is_not_left_to_the_census)
{
    hashi_recipe recipe = {6, 6, HASHI_HARD, .ratings = {60, 60}, .distinct = true};
    hashi_generator *generator = generator_of(recipe, "rare");
    for (int round = 0; round < 2; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator, solution);
        ck_assert_int_eq(rating_of(puzzle, solution), 60);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

TEST(a_seed_repeats_and_each_of_its_bytes_counts)
{
    char seed[] = "a seed that is longer than the state of the dice";
    char *first = first_shape(seed), *again = first_shape(seed);
    ck_assert_str_eq(first, again);
    free(again);
    for (size_t i = 0; seed[i]; i++) {
        seed[i] ^= 1;
        char *other = first_shape(seed);
        ck_assert_str_ne(first, other);
        free(other);
        seed[i] ^= 1;
    }
    free(first);
}

static const hashi_recipe bad_recipes[] = {
    {4, 5, HASHI_EASY, 0},        {5, 4, HASHI_EASY, 0},       {31, 5, HASHI_EASY, 0},
    {5, 31, HASHI_EASY, 0},       {7, 7, HASHI_EXTREME, 0},    {7, 7, HASHI_EASY, 3},
    {7, 7, HASHI_EASY, -1},       {7, 7, .ratings = {20, 19}}, {7, 7, .ratings = {0, 20}},
    {7, 7, .ratings = {20, 101}},
};

TEST_EACH(a_recipe_out_of_range_is_refused, LENGTH(bad_recipes))
{
    hashi_generator *generator;
    ck_assert_int_eq(hashi_generator_new(bad_recipes[_i], NULL, 0, &generator), HASHI_INVALID);
    ck_assert_ptr_null(generator);
}
