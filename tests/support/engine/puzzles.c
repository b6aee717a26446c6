#include "tests/support/engine/puzzles.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

hashi_puzzle *puzzle_of(const char *rows)
{
    hashi_island islands[HASHI_MAX_ISLANDS];
    int count = 0, x = 0, y = 0;
    for (const char *cell = rows; *cell; cell++, x++) {
        if (*cell == '/') {
            x = -1;
            y++;
        } else if (*cell != '.') {
            islands[count++] = (hashi_island){x, y, *cell - '0'};
        }
    }
    hashi_puzzle *puzzle;
    ck_assert_int_eq(hashi_puzzle_new(x, y + 1, islands, count, &puzzle, NULL), HASHI_OK);
    return puzzle;
}

void board_of(const hashi_puzzle *puzzle, const char *bridges, uint8_t *board)
{
    memset(board, 0, hashi_link_count(puzzle));
    while (*bridges) {
        char *sign, *end;
        int from = (int)strtol(bridges, &sign, 10), to = (int)strtol(sign + 1, &end, 10);
        int link = hashi_link_between(puzzle, from, to);
        ck_assert_msg(link != HASHI_NO_LINK, "%d and %d have no link", from, to);
        board[link] = *sign == '=' ? 2 : 1;
        bridges = end;
    }
}
