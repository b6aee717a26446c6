#include <stdlib.h>
#include <string.h>

#include "tests/support/engine/hints.h"
#include "tests/support/engine/replay.h"
#include "tests/support/test.h"

enum { GRADES = HASHI_HARD + 1, DEFAULT_LONGEST_HINT = 12, DAILY_LONGEST_HINT = 6 };

static uint8_t solution[HASHI_MAX_LINKS];

static hashi_generator *generator_of(hashi_recipe recipe, const char *seed)
{
    hashi_generator *generator;
    ck_assert_int_eq(hashi_generator_new(recipe, seed, strlen(seed), &generator), HASHI_OK);
    return generator;
}

static hashi_puzzle *next_puzzle(hashi_generator *generator)
{
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_generate(generator, &puzzle, solution), HASHI_OK);
    return puzzle;
}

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
        for (int i = 0; i < LENGTH(others); i++) {
            hashi_recipe recipe = {i % 2 ? others[i] : side, i % 2 ? side : others[i], .grade = _i};
            hashi_generator *generator = generator_of(recipe, "sizes");
            hashi_puzzle *puzzle = next_puzzle(generator);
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
        hashi_puzzle *puzzle = next_puzzle(generator);
        ck_assert_int_eq(replay_difficulty(puzzle), _i);
        hashi_puzzle_free(puzzle);
    }
    hashi_generator_free(generator);
}

struct lengths {
    int hints, short_ones, longest;
};

static void play_by_hints(const hashi_puzzle *puzzle, struct lengths *lengths)
{
    uint8_t board[HASHI_MAX_LINKS] = {0};
    hashi_hint *hint;
    while (hashi_find_hint(puzzle, solution, board, NULL, &hint) == HASHI_OK &&
           hint->kind == HASHI_HINT_BUILD) {
        int length = hint_length(hint);
        lengths->hints++;
        lengths->short_ones += length <= 3;
        lengths->longest = length > lengths->longest ? length : lengths->longest;
        board[hint->link] = (uint8_t)hint->count;
        hashi_hint_free(hint);
    }
    ck_assert(hint && hint->kind == HASHI_HINT_SOLVED);
    hashi_hint_free(hint);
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
    struct lengths lengths = {0};
    for (int round = 0; round < 40; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator);
        play_by_hints(puzzle, &lengths);
        hashi_puzzle_free(puzzle);
    }
    int longest = recipes[_i].longest_hint;
    ck_assert_int_le(lengths.longest, longest ? longest : DEFAULT_LONGEST_HINT);
    ck_assert_int_ge(100 * lengths.short_ones, 97 * lengths.hints);
    hashi_generator_free(generator);
}

TEST_EACH(most_solutions_have_loops, GRADES)
{
    enum { PUZZLES = 40 };
    hashi_generator *generator = generator_of((hashi_recipe){10, 10, .grade = _i}, "loops");
    int with_loops = 0;
    for (int round = 0; round < PUZZLES; round++) {
        hashi_puzzle *puzzle = next_puzzle(generator);
        int built = 0;
        for (int link = 0; link < hashi_link_count(puzzle); link++)
            built += solution[link] > 0;
        with_loops += built >= hashi_island_count(puzzle);
        hashi_puzzle_free(puzzle);
    }
    ck_assert_int_gt(with_loops, PUZZLES / 2);
    hashi_generator_free(generator);
}

static char *next_shape(hashi_generator *generator)
{
    hashi_puzzle *puzzle = next_puzzle(generator);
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

static char *first_shape(const char *seed)
{
    hashi_generator *generator = generator_of((hashi_recipe){10, 10, .grade = HASHI_MEDIUM}, seed);
    char *shape = next_shape(generator);
    hashi_generator_free(generator);
    return shape;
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
    {4, 5, HASHI_EASY, 0},    {5, 4, HASHI_EASY, 0}, {31, 5, HASHI_EASY, 0}, {5, 31, HASHI_EASY, 0},
    {7, 7, HASHI_EXTREME, 0}, {7, 7, HASHI_EASY, 3}, {7, 7, HASHI_EASY, -1},
};

TEST_EACH(a_recipe_out_of_range_is_refused, LENGTH(bad_recipes))
{
    hashi_generator *generator;
    ck_assert_int_eq(hashi_generator_new(bad_recipes[_i], NULL, 0, &generator), HASHI_INVALID);
    ck_assert_ptr_null(generator);
}
