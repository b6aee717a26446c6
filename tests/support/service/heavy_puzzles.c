#include "tests/support/service/heavy_puzzles.h"

#include <string.h>

#include "engine/hashi.h"
#include "tests/support/engine/hints.h"
#include "tests/support/engine/random_puzzles.h"
#include "tests/support/service/requests.h"

/* A grid without water, drawn around a random tree of single bridges. The clues leave no bridge to
 * spare for a loop, and a search among so many trees takes far longer than the budget. */
const char *hopeless_puzzle(void)
{
    enum { SIDE = 44, CELLS = SIDE * SIDE };
    char clues[CELLS + 1] = "";
    memset(clues, '0', CELLS);
    uint64_t seed = 1;
    for (int cell = 0, joined = 1; joined < CELLS;) {
        int direction = random_below(&seed, 4), step = direction % 2 ? 1 : -1;
        int x = cell % SIDE + (direction < 2 ? step : 0);
        int y = cell / SIDE + (direction < 2 ? 0 : step), next = y * SIDE + x;
        if (x < 0 || x == SIDE || y < 0 || y == SIDE)
            continue;
        if (clues[next] == '0') {
            clues[cell]++;
            clues[next]++;
            joined++;
        }
        cell = next;
    }
    return textf("%dx%dm2:%s", SIDE, SIDE, clues);
}

/* The last island of an extreme puzzle gets a tail of single bridges, which decides nothing. */
const char *long_extreme_puzzle(void)
{
    enum { SIDE = 8, TAIL = 60 };
    char water[TAIL + 1] = "", tail[TAIL + 1] = "";
    memset(water, '.', TAIL);
    memset(tail, '2', TAIL);
    const char *rows = "", *row = EXTREME_PUZZLE;
    for (int y = 0; y < SIDE - 1; y++, row += SIDE + 1)
        rows = textf("%s%.*s%s/", rows, SIDE, row, water);
    return textf("%s%.*s%s1", rows, SIDE - 1, row, tail);
}

const char *doubled_grid(int side)
{
    char clues[HASHI_MAX_ISLANDS + 1] = "";
    for (int cell = 0; cell < side * side; cell++) {
        int x = cell % side, y = cell / side;
        clues[cell] = (char)('8' - 2 * (x % (side - 1) == 0) - 2 * (y % (side - 1) == 0));
    }
    return textf("%dx%dm2:%s", side, side, clues);
}
