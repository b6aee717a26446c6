#include <limits.h>
#include <stdio.h>

#include "tests/support/engine/brute_force.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

/* Compares the faults with a text such as "island_over*3 0; crossing 0 3 1 2", and frees them. */
static void assert_faults(hashi_verdict *verdict, const char *expected)
{
    char text[512] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    for (int i = 0; i < verdict->fault_count; i++) {
        const hashi_fault *fault = &verdict->faults[i];
        fprintf(stream, "%s%s", i ? "; " : "", hashi_fault_name(fault->code));
        if (fault->bridges)
            fprintf(stream, "*%d", fault->bridges);
        for (int j = 0; j < fault->island_count; j++)
            fprintf(stream, " %d", fault->islands[j]);
    }
    fclose(stream);
    ck_assert_str_eq(text, expected);
    hashi_verdict_free(verdict);
}

static const struct {
    const char *rows, *bridges, *faults;
} boards[] = {
    {"3.3/.../1.1", "0=1 0-2 1-3", ""},
    {"2.3/.../..1", "0=1 1-2", ""},
    {"2.2/.../2.2", "0-1 0-2 1-3 2-3", ""},
    {"2.2/.../2.2", "0=1 2=3", "disconnected 2 3"},
    {"2.2/.../2.2", "0=1", "island_under 2; island_under 3; sealed_group 0 1"},
    {"1.1../...../1.2.1", "0-1 2-3 3-4", "disconnected 0 1"},
    {".1./1.1/.1.", "0-3 1-2", "crossing 0 3 1 2; disconnected 1 2"},
    {"2.3/.../..1", "0=1 1=2", "island_over*4 1; island_over*2 2"},
    {"1.1/1.1/2..", "0-2 1-3", "island_under 4; sealed_group 0 2; sealed_group 1 3"},
    {"1.2", "0-1", "island_under*1 1"},
    {"1", "", "island_under 0"},
};

TEST_EACH(a_board_has_these_faults, LENGTH(boards))
{
    hashi_puzzle *puzzle = puzzle_of(boards[_i].rows);
    uint8_t board[HASHI_MAX_LINKS];
    hashi_verdict *verdict;
    board_of(puzzle, boards[_i].bridges, board);
    ck_assert_int_eq(hashi_check_board(puzzle, board, &verdict), HASHI_OK);
    assert_faults(verdict, boards[_i].faults);
    hashi_puzzle_free(puzzle);
}

TEST(groups_are_numbered_by_their_first_islands)
{
    hashi_puzzle *puzzle = puzzle_of("1.1/1.1/1.1");
    const hashi_bridge bridges[] = {{5, 3, 1}, {3, 1, 1}, {4, 2, 1}};
    const int expected[] = {0, 1, 2, 1, 2, 1};
    hashi_verdict *verdict;
    ck_assert_int_eq(hashi_check(puzzle, bridges, LENGTH(bridges), &verdict, NULL), HASHI_OK);
    ck_assert_int_eq(verdict->group_count, 3);
    ck_assert_mem_eq(verdict->group_of, expected, sizeof expected);
    hashi_verdict_free(verdict);
    hashi_puzzle_free(puzzle);
}

static const struct {
    const char *rows;
    hashi_bridge bridges[3];
    const char *faults;
} answers[] = {
    {"2.3/.../..1", {{1, 0, 2}, {2, 1, 1}, {2, 0, 0}}, ""},
    {"2.3/.../..1", {{1, 0, 2}, {2, 1, 1}, {2, 0, 1}}, "not_in_line 0 2"},
    {"1.2.1", {{0, 1, 1}, {1, 2, 1}, {2, 0, 3}}, "jumps_island 0 2 1"},
    {"3.4.1", {{0, 1, 3}, {1, 2, 1}, {0, 2, 0}}, "too_many_bridges*3 0 1"},
    {"1.2.1",
     {{0, 1, INT_MAX}, {1, 2, 1}, {0, 2, 0}},
     "too_many_bridges*2147483647 0 1; island_over*2147483647 0; island_over*2147483647 1"},
};

TEST_EACH(bridges_from_a_player_have_these_faults, LENGTH(answers))
{
    hashi_puzzle *puzzle = puzzle_of(answers[_i].rows);
    hashi_verdict *verdict;
    ck_assert_int_eq(hashi_check(puzzle, answers[_i].bridges, 3, &verdict, NULL), HASHI_OK);
    assert_faults(verdict, answers[_i].faults);
    hashi_puzzle_free(puzzle);
}

static const struct {
    hashi_bridge bridges[2];
    const char *message;
} refusals[] = {
    {{{0, 1, 1}, {0, 3, 1}}, "there is no island 3; the islands are 0 to 2"},
    {{{0, 1, 1}, {-1, 2, 0}}, "there is no island -1; the islands are 0 to 2"},
    {{{0, 1, 1}, {2, 2, 1}}, "a bridge cannot join island 2 to itself"},
    {{{0, 1, 1}, {1, 2, -1}}, "the count between islands 1 and 2 is -1; it cannot be negative"},
    {{{0, 1, 0}, {1, 0, 1}}, "the pair of islands 0 and 1 is given twice"},
    {{{0, 2, 1}, {2, 0, 1}}, "the pair of islands 0 and 2 is given twice"},
};

TEST_EACH(nonsense_is_refused_with_its_cause, LENGTH(refusals))
{
    hashi_puzzle *puzzle = puzzle_of("2.3/.../..1");
    hashi_verdict *verdict;
    hashi_error error;
    ck_assert_int_eq(hashi_check(puzzle, refusals[_i].bridges, 2, &verdict, &error), HASHI_INVALID);
    ck_assert_str_eq(error.message, refusals[_i].message);
    ck_assert_ptr_null(verdict);
    hashi_puzzle_free(puzzle);
}

static const struct {
    const char *rows, *bridges;
    hashi_bridge move;
    const char *fault;
} moves[] = {
    {".1./1.1/.1.", "", {3, 0, 1}, ""},
    {".1./1.1/.1.", "", {1, 2, 2}, ""},
    {".1./1.1/.1.", "0-3", {2, 1, 1}, "crossing 1 2 0 3"},
    {".1./1.1/.1.", "0-3", {2, 1, 0}, ""},
    {".1./1.1/.1.", "0-3", {2, 1, 3}, "too_many_bridges*3 1 2"},
    {".1./1.1/.1.", "", {1, 0, 0}, "not_in_line 0 1"},
    {"11/11/.1/11/1.", "", {7, 0, 1}, "jumps_island 0 7 2 5"},
    {"11.11", "", {0, 3, 1}, "jumps_island 0 3 1 2"},
};

TEST_EACH(a_move_has_at_most_this_fault, LENGTH(moves))
{
    hashi_puzzle *puzzle = puzzle_of(moves[_i].rows);
    uint8_t board[HASHI_MAX_LINKS];
    hashi_verdict *verdict;
    board_of(puzzle, moves[_i].bridges, board);
    ck_assert_int_eq(hashi_check_move(puzzle, board, moves[_i].move, &verdict, NULL), HASHI_OK);
    assert_faults(verdict, moves[_i].fault);
    hashi_status status = hashi_check_move(puzzle, board, (hashi_bridge){0, 9, 1}, &verdict, NULL);
    ck_assert_int_eq(status, HASHI_INVALID);
    hashi_puzzle_free(puzzle);
}

/* Counts in base 3; false after the last board. */
static bool next_board(uint8_t *board, int link_count)
{
    for (int link = 0; link < link_count; link++) {
        board[link] = (board[link] + 1) % (HASHI_MAX_BRIDGES + 1);
        if (board[link])
            return true;
    }
    return false;
}

static int count_faultless_boards(const hashi_puzzle *puzzle)
{
    uint8_t board[HASHI_MAX_LINKS] = {0};
    int count = 0;
    while (next_board(board, hashi_link_count(puzzle))) {
        hashi_verdict *verdict;
        hashi_check_board(puzzle, board, &verdict);
        count += verdict->fault_count == 0;
        hashi_verdict_free(verdict);
    }
    return count;
}

TEST(the_boards_without_faults_are_as_many_as_brute_force_finds)
{
    enum { MOST_LINKS = 8 };
    uint64_t seed = 1;
    for (int round = 0; round < 600; round++) {
        hashi_puzzle *puzzle = random_small_puzzle(&seed);
        if (hashi_link_count(puzzle) <= MOST_LINKS)
            ck_assert_int_eq(count_faultless_boards(puzzle), brute_force(puzzle, INT_MAX, NULL));
        hashi_puzzle_free(puzzle);
    }
}
