/* Generated puzzles come back the same from each layout that the reader must tell from another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/engine/reading.h"
#include "tests/support/test.h"

enum { PUZZLES = 60 };

static void write_list(FILE *out, const hashi_puzzle *puzzle, int origin)
{
    for (int i = 0; i < hashi_island_count(puzzle); i++) {
        hashi_island island = hashi_island_at(puzzle, i);
        fprintf(out, "%d,%d,%d\r\n", island.x + origin, island.y + origin, island.clue);
    }
}

static void write_grid(FILE *out, const hashi_puzzle *puzzle, char water)
{
    char *text = hashi_write(puzzle, NULL, HASHI_FORMAT_TEXT);
    for (const char *c = text; *c; c++)
        fputc(*c == '.' ? water : *c, out);
    free(text);
}

enum layout { LIST_FROM_0, LIST_FROM_1, SPACES, SIZE_ON_TWO_LINES, LABELS, LAYOUT_COUNT };

static void write_layout(FILE *out, const hashi_puzzle *puzzle, enum layout layout)
{
    if (layout == LIST_FROM_0 || layout == LIST_FROM_1) {
        write_list(out, puzzle, layout == LIST_FROM_1);
        return;
    }
    if (layout == SIZE_ON_TWO_LINES)
        fprintf(out, "%d\n%d\n", hashi_height(puzzle), hashi_width(puzzle));
    if (layout == LABELS)
        fprintf(out, "%.*s\n", hashi_width(puzzle), "0123456789");
    write_grid(out, puzzle, layout == SPACES ? ' ' : '0');
}

static hashi_puzzle *generated(int seed)
{
    hashi_recipe recipe = {.width = 5 + seed % 5, .height = 5 + seed % 3, .grade = HASHI_EASY};
    hashi_generator *generator;
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_generator_new(recipe, &seed, sizeof seed, &generator), HASHI_OK);
    ck_assert_int_eq(hashi_generate(generator, &puzzle, NULL), HASHI_OK);
    hashi_generator_free(generator);
    return puzzle;
}

static void assert_reads_as(const char *text, const hashi_puzzle *puzzle)
{
    hashi_puzzle *read;
    hashi_error error = {0};
    ck_assert_msg(hashi_read(text, strlen(text), &read, &error) == HASHI_OK, "%s%s", text,
                  error.message);
    assert_same_puzzle(read, puzzle);
    hashi_puzzle_free(read);
}

/* Now and then the labels happen to be a row of islands that leaves the puzzle solvable. A size
 * above the text forces that reading. */
static bool labels_are_a_sound_row(const char *text, const hashi_puzzle *puzzle)
{
    char sized[256];
    int size = snprintf(sized, sizeof sized, "%d %d\n%s", hashi_width(puzzle),
                        hashi_height(puzzle) + 1, text);
    hashi_puzzle *taller;
    int solutions = 0;
    ck_assert_int_eq(hashi_read(sized, size, &taller, NULL), HASHI_OK);
    ck_assert_int_eq(hashi_solve(taller, NULL, &solutions, NULL, NULL), HASHI_OK);
    hashi_puzzle_free(taller);
    return solutions > 0;
}

TEST_EACH(a_puzzle_comes_back_the_same, LAYOUT_COUNT)
{
    for (int seed = 0; seed < PUZZLES; seed++) {
        hashi_puzzle *puzzle = generated(seed);
        char *text;
        size_t size;
        FILE *out = open_memstream(&text, &size);
        write_layout(out, puzzle, _i);
        fclose(out);
        if (_i == LABELS && labels_are_a_sound_row(text, puzzle))
            assert_refused((struct refusal){text, HASHI_INVALID, 1, "or a row of islands"});
        else
            assert_reads_as(text, puzzle);
        hashi_puzzle_free(puzzle);
        free(text);
    }
}
END_TEST
