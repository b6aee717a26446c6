#include "tests/support/engine/brute_force.h"
#include "tests/support/engine/hints.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/engine/replay.h"
#include "tests/support/test.h"

static hashi_grade difficulty_of(const hashi_puzzle *puzzle)
{
    hashi_grade grade;
    ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
    return grade;
}

static const struct {
    const char *rows;
    hashi_grade grade;
} cases[] = {
    {"3.3/.../1.1", HASHI_EASY},
    {"2.3/.../..1", HASHI_EASY},
    {"2.2/.../2.2", HASHI_EASY},
    {"1.2.1/...../2.3.1", HASHI_MEDIUM},
    {"2.1.2/...../3...3/...../2...1", HASHI_HARD},
    {EXTREME_PUZZLE, HASHI_EXTREME},
};

TEST_EACH(a_puzzle_has_the_lowest_grade_that_finishes_it, LENGTH(cases))
{
    hashi_puzzle *puzzle = puzzle_of(cases[_i].rows);
    ck_assert_int_eq(difficulty_of(puzzle), cases[_i].grade);
    ck_assert_int_eq(replay_difficulty(puzzle), cases[_i].grade);
    hashi_puzzle_free(puzzle);
}

TEST(grades_agree_with_the_definitions_and_with_brute_force)
{
    uint64_t seed = 1;
    int seen[HASHI_EXTREME + 1] = {0};
    for (int round = 0; round < 6000; round++) {
        int side = 4 + round % 4;
        hashi_puzzle *puzzle =
            planted_puzzle(&seed, (struct sketch){side, side, 2 * side, round % 3 == 0, 15, 20});
        hashi_grade grade = difficulty_of(puzzle);
        if (brute_force(puzzle, 2, NULL) == 1)
            ck_assert_int_eq(grade, replay_difficulty(puzzle));
        else
            ck_assert_msg(grade == HASHI_EXTREME, "the techniques chose between two solutions");
        seen[grade]++;
        hashi_puzzle_free(puzzle);
    }
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_EXTREME; grade++)
        ck_assert_int_ge(seen[grade], 20);
}

TEST(grading_stops_at_its_budget)
{
    hashi_puzzle *puzzle = puzzle_of(EXTREME_PUZZLE);
    hashi_grade grade;
    ck_assert_int_eq(hashi_difficulty(puzzle, &(hashi_budget){.work = 500}, &grade),
                     HASHI_OUT_OF_BUDGET);
    hashi_puzzle_free(puzzle);
}

TEST(grades_are_found_by_their_names)
{
    hashi_grade named;
    for (hashi_grade grade = HASHI_EASY; grade <= HASHI_EXTREME; grade++) {
        ck_assert(hashi_grade_named(hashi_grade_name(grade), &named));
        ck_assert_int_eq(named, grade);
    }
    ck_assert_str_eq(hashi_grade_name(HASHI_MEDIUM), "medium");
    ck_assert(!hashi_grade_named("Easy", &named));
}
