#include <stdlib.h>
#include <string.h>

#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/engine/reading.h"
#include "tests/support/test.h"

static char *written(const char *rows, const char *bridges, hashi_format format)
{
    uint8_t board[HASHI_MAX_LINKS];
    hashi_puzzle *puzzle = puzzle_of(rows);
    board_of(puzzle, bridges ? bridges : "", board);
    char *text = hashi_write(puzzle, bridges ? board : NULL, format);
    ck_assert_ptr_nonnull(text);
    hashi_puzzle_free(puzzle);
    return text;
}

static const struct {
    const char *rows, *bridges;
    hashi_format format;
    const char *text;
} EXACT[] = {
    {"2.3/.../..1", NULL, HASHI_FORMAT_TEXT, "2.3\n...\n..1\n"},
    {"1.1", NULL, HASHI_FORMAT_TEXT, "1.1/\n"},
    {"3..2/..../1...", NULL, HASHI_FORMAT_TATHAM, "4x3m2:3b2d1c\n"},
    {"1............./.............1", NULL, HASHI_FORMAT_TATHAM, "14x2m2:1z1\n"},
    {"1............./.............1", NULL, HASHI_FORMAT_PUZZLINK,
     "https://puzz.link/p?hashi/14/2/1zl1\n"},
    {"3.4/1../.13", "0=1 0-2 1=4 3-4", HASHI_FORMAT_DRAWING,
     "      1   2   3\n"
     "    ┌┄┄┄┄┄┄┄┄┄┄\n"
     "  1 ┆ 3═══════4\n"
     "    ┆ │       ║\n"
     "  2 ┆ 1   ·   ║\n"
     "    ┆         ║\n"
     "  3 ┆ ·   1───3\n"},
};

TEST_EACH(each_format_is_written_exactly, LENGTH(EXACT))
{
    char *text = written(EXACT[_i].rows, EXACT[_i].bridges, EXACT[_i].format);
    ck_assert_str_eq(text, EXACT[_i].text);
    free(text);
}
END_TEST

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(a_picture_shows_bridges_only_if_given_a_board)
{
    char *bare = written("2.3/.../..1", NULL, HASHI_FORMAT_SVG);
    char *solved = written("2.3/.../..1", "0=1 1-2", HASHI_FORMAT_SVG);
    ck_assert_int_eq(occurrences(bare, "<circle"), 3);
    ck_assert_int_eq(occurrences(bare, "<line"), 0);
    ck_assert_int_eq(occurrences(solved, "<line"), 3);
    ck_assert_ptr_nonnull(strstr(bare, "<text x=\"110\" y=\"37\">3</text>"));
    ck_assert_ptr_nonnull(strstr(bare, "width=\"42mm\" height=\"42mm\""));
    free(bare);
    free(solved);
}
END_TEST

TEST(a_large_picture_fits_the_page)
{
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_puzzle_new(100, 100, &(hashi_island){0, 0, 1}, 1, &puzzle, NULL),
                     HASHI_OK);
    char *text = hashi_write(puzzle, NULL, HASHI_FORMAT_SVG);
    ck_assert_ptr_nonnull(strstr(text, "width=\"180mm\" height=\"180mm\""));
    free(text);
    hashi_puzzle_free(puzzle);
}
END_TEST

/* Any clues at any density. Tiny boards are the ones that can be mistaken for headers. */
static hashi_puzzle *scattered_puzzle(uint64_t *seed, int longest_side)
{
    hashi_island islands[HASHI_MAX_ISLANDS];
    int width = 1 + random_below(seed, longest_side), height = 1 + random_below(seed, longest_side);
    int longest_gap = 1 + random_below(seed, 2 * longest_side), count = 0;
    for (int cell = random_below(seed, width); cell < width * height && count < HASHI_MAX_ISLANDS;
         cell += 1 + random_below(seed, longest_gap))
        islands[count++] =
            (hashi_island){cell % width, cell / width, 1 + random_below(seed, HASHI_MAX_CLUE)};
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_puzzle_new(width, height, islands, count, &puzzle, NULL), HASHI_OK);
    return puzzle;
}

TEST_EACH(every_board_comes_back_the_same, 3)
{
    static const hashi_format formats[] = {HASHI_FORMAT_TEXT, HASHI_FORMAT_TATHAM,
                                           HASHI_FORMAT_PUZZLINK};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        hashi_puzzle *puzzle = scattered_puzzle(&seed, round % 20 ? 4 : HASHI_MAX_SIDE), *again;
        char *text = hashi_write(puzzle, NULL, formats[_i]);
        hashi_error error = {0};
        hashi_status status = hashi_read(text, strlen(text), &again, &error);
        ck_assert_msg(status == HASHI_OK, "%.200s: %s", text, error.message);
        assert_same_puzzle(again, puzzle);
        free(text);
        hashi_puzzle_free(again);
        hashi_puzzle_free(puzzle);
    }
}
END_TEST
