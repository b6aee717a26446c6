#include "engine/puzzle.h"
#include "tests/support/engine/puzzles.h"
#include "tests/support/test.h"

TEST(islands_are_numbered_in_reading_order)
{
    const hashi_island islands[] = {{2, 2, 1}, {2, 0, 3}, {0, 0, 2}};
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_puzzle_new(3, 3, islands, 3, &puzzle, NULL), HASHI_OK);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(hashi_island_at(puzzle, i).clue, islands[2 - i].clue);
    hashi_puzzle_free(puzzle);
}

/* Stored boards depend on this order. */
TEST(links_go_across_then_down_and_never_jump)
{
    hashi_puzzle *puzzle = puzzle_of("2.21/..../1.1.");
    const hashi_link expected[] = {{0, 1}, {0, 3}, {1, 2}, {1, 4}, {3, 4}};
    ck_assert_int_eq(hashi_link_count(puzzle), LENGTH(expected));
    for (int link = 0; link < LENGTH(expected); link++)
        ck_assert_int_eq(hashi_link_between(puzzle, expected[link].to, expected[link].from), link);
    ck_assert_int_eq(hashi_link_between(puzzle, 0, 2), HASHI_NO_LINK);
    hashi_puzzle_free(puzzle);
}

TEST(crossing_links_list_each_other)
{
    hashi_puzzle *puzzle = puzzle_of(".1./1.1/.1.");
    for (int link = 0; link < 2; link++) {
        ck_assert_int_eq(puzzle->first_crossing[link + 1] - puzzle->first_crossing[link], 1);
        ck_assert_int_eq(puzzle->crossings[puzzle->first_crossing[link]], 1 - link);
    }
    hashi_puzzle_free(puzzle);
}

static const struct {
    int width;
    hashi_island second;
    hashi_status status;
    const char *message;
} refusals[] = {
    {101, {2, 0, 1}, HASHI_TOO_LARGE, "the board is 101x1; the limit is 100x100"},
    {3, {3, 0, 1}, HASHI_INVALID, "the island at x 3, y 0 is off the 3x1 board"},
    {3, {0, 0, 1}, HASHI_INVALID, "there are two islands at x 0, y 0"},
    {3,
     {2, 0, 9},
     HASHI_UNSUPPORTED_VARIANT,
     "the island at x 2, y 0 has the clue 9; a clue is 1 to 8"},
};

TEST_EACH(a_bad_board_is_refused_with_its_cause, LENGTH(refusals))
{
    const hashi_island islands[] = {{0, 0, 1}, refusals[_i].second};
    hashi_puzzle *puzzle;
    hashi_error error;
    ck_assert_int_eq(hashi_puzzle_new(refusals[_i].width, 1, islands, 2, &puzzle, &error),
                     refusals[_i].status);
    ck_assert_str_eq(error.message, refusals[_i].message);
}
