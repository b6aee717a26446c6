/* Hints at the edges of what the header allows. */
#include <pthread.h>

#include "tests/support/engine/hints.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

enum { SMALL_STACK = 128 * 1024 };

static uint8_t solution[HASHI_MAX_LINKS], board[HASHI_MAX_LINKS];

static void solve(const hashi_puzzle *puzzle)
{
    int solutions;
    ck_assert_int_eq(hashi_solve(puzzle, NULL, &solutions, solution, NULL), HASHI_OK);
    ck_assert_int_ge(solutions, 1);
}

TEST(a_lone_island_has_nothing_to_build)
{
    hashi_puzzle *puzzle = puzzle_of("1");
    hashi_hint *hint;
    hashi_grade grade;
    ck_assert_int_eq(hashi_find_hint(puzzle, solution, board, NULL, &hint), HASHI_OK);
    ck_assert_int_eq(hint->kind, HASHI_HINT_SOLVED);
    ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
    ck_assert_int_eq(grade, HASHI_EXTREME);
    hashi_hint_free(hint);
    hashi_puzzle_free(puzzle);
}

TEST(a_triple_bridge_is_refused)
{
    hashi_puzzle *puzzle = puzzle_of("2.2");
    hashi_hint *hint;
    ck_assert_int_eq(hashi_find_hint(puzzle, (uint8_t[]){2}, (uint8_t[]){3}, NULL, &hint),
                     HASHI_INVALID);
    ck_assert_ptr_null(hint);
    hashi_puzzle_free(puzzle);
}

/* Doubles the budget until there is a hint. Returns how often it ran out. */
static int find_on_a_budget(const hashi_puzzle *puzzle, hashi_hint **hint)
{
    int refusals = 0;
    for (hashi_budget budget = {.work = 1};; budget.work *= 2, refusals++) {
        hashi_status status = hashi_find_hint(puzzle, solution, board, &budget, hint);
        if (status == HASHI_OK)
            return refusals;
        ck_assert_int_eq(status, HASHI_OUT_OF_BUDGET);
        ck_assert_ptr_null(*hint);
    }
}

TEST(a_budget_gives_the_same_hint_or_none)
{
    hashi_puzzle *puzzle = puzzle_of(EXTREME_PUZZLE);
    solve(puzzle);
    for (bool solved = false; !solved;) {
        hashi_hint *bounded, *unbounded = hint_on(puzzle, board);
        ck_assert_int_gt(find_on_a_budget(puzzle, &bounded), 0);
        ck_assert_int_eq(bounded->link, unbounded->link);
        ck_assert_int_eq(bounded->technique, unbounded->technique);
        ck_assert_int_eq(hint_length(bounded), hint_length(unbounded));
        solved = bounded->kind == HASHI_HINT_SOLVED;
        if (!solved)
            board[bounded->link] = (uint8_t)bounded->count;
        hashi_hint_free(bounded);
        hashi_hint_free(unbounded);
    }
    hashi_puzzle_free(puzzle);
}

static hashi_hint_kind kind_of_hint(const hashi_puzzle *puzzle)
{
    hashi_hint *hint;
    ck_assert_int_eq(hashi_find_hint(puzzle, solution, board, NULL, &hint), HASHI_OK);
    hashi_hint_kind kind = hint->kind;
    ck_assert_int_le(hint->count, solution[hint->link]);
    board[hint->link] = (uint8_t)hint->count;
    hashi_hint_free(hint);
    return kind;
}

/* The board has several solutions, so grading it tries every technique. */
static void *grade_and_hint(void *puzzle)
{
    hashi_grade grade;
    ck_assert_int_eq(hashi_difficulty(puzzle, NULL, &grade), HASHI_OK);
    ck_assert_int_eq(grade, HASHI_EXTREME);
    for (int round = 0; round < 50; round++)
        ck_assert_int_eq(kind_of_hint(puzzle), HASHI_HINT_BUILD);
    for (int link = 0; link < hashi_link_count(puzzle); link++)
        board[link] = HASHI_MAX_BRIDGES;
    ck_assert_int_eq(kind_of_hint(puzzle), HASHI_HINT_REMOVE);
    return NULL;
}

TEST(the_largest_board_needs_only_a_small_stack)
{
    uint64_t seed = 1;
    hashi_puzzle *puzzle = planted_puzzle(
        &seed, (struct sketch){HASHI_MAX_SIDE, HASHI_MAX_SIDE, HASHI_MAX_ISLANDS, false, 20, 50});
    ck_assert_int_eq(hashi_island_count(puzzle), HASHI_MAX_ISLANDS);
    solve(puzzle);
    pthread_attr_t attributes;
    pthread_t thread;
    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, SMALL_STACK), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, grade_and_hint, puzzle), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    hashi_puzzle_free(puzzle);
}
