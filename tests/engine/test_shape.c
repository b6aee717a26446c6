#include <stdlib.h>

#include "tests/support/engine/puzzles.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/test.h"

/* Databases hold these texts. A change that fails this test breaks every one of them. */
static const struct {
    const char *rows, *picture, *logic;
} pinned[] = {
    {"1", "1x1:1", "1x1:1"},
    {"3.3/.../1.1", "3x3:1a1c3a3", "2x2:1133"},
    {"2.3/.../..1", "3x3:b1c2a3", "2x2:a123"},
    {"....../.2..../....../.3..1./......", "4x3:c2d1b3", "2x2:a123"},
    {"2/./1", "3x1:1a2", "2x1:12"},
    {"2.5..1/....../..3.1.", "6x3:b3a1g2a5b1", "4x2:a13a1a52"},
    {"1..........................2...........................3", "56x1:1z2za3", "3x1:123"},
};

static void assert_shape(const hashi_puzzle *puzzle, hashi_likeness likeness, const char *expected)
{
    char *shape = hashi_shape(puzzle, likeness);
    ck_assert_str_eq(shape, expected);
    free(shape);
}

TEST_EACH(the_text_never_changes, LENGTH(pinned))
{
    hashi_puzzle *puzzle = puzzle_of(pinned[_i].rows);
    assert_shape(puzzle, HASHI_SAME_PICTURE, pinned[_i].picture);
    assert_shape(puzzle, HASHI_SAME_LOGIC, pinned[_i].logic);
    hashi_puzzle_free(puzzle);
}

/* One of the eight images, magnified by scale and set somewhere on the largest board. */
static hashi_puzzle *disguised(const hashi_puzzle *puzzle, int image, int scale)
{
    enum { FAR = HASHI_MAX_SIDE - 1 };
    hashi_island islands[HASHI_MAX_ISLANDS];
    for (int i = 0; i < hashi_island_count(puzzle); i++) {
        hashi_island island = hashi_island_at(puzzle, i);
        int x = island.x * scale + image, y = island.y * scale;
        x = image & 1 ? FAR - x : x;
        y = image & 2 ? FAR - y : y;
        islands[i] = (hashi_island){image & 4 ? y : x, image & 4 ? x : y, island.clue};
    }
    hashi_puzzle *copy;
    hashi_puzzle_new(HASHI_MAX_SIDE, HASHI_MAX_SIDE, islands, hashi_island_count(puzzle), &copy,
                     NULL);
    return copy;
}

TEST_EACH(every_image_has_the_same_shape, 8)
{
    uint64_t seed = _i;
    for (int round = 0; round < 100; round++) {
        hashi_puzzle *puzzle = random_small_puzzle(&seed);
        hashi_puzzle *turned = disguised(puzzle, _i, 1), *stretched = disguised(puzzle, _i, 3);
        char *picture = hashi_shape(puzzle, HASHI_SAME_PICTURE);
        char *logic = hashi_shape(puzzle, HASHI_SAME_LOGIC);
        char *stretched_picture = hashi_shape(stretched, HASHI_SAME_PICTURE);
        assert_shape(turned, HASHI_SAME_PICTURE, picture);
        assert_shape(stretched, HASHI_SAME_LOGIC, logic);
        ck_assert_str_ne(stretched_picture, picture);
        free(picture);
        free(logic);
        free(stretched_picture);
        hashi_puzzle_free(puzzle);
        hashi_puzzle_free(turned);
        hashi_puzzle_free(stretched);
    }
}
