/* Takes the islands in reading order, and tries every way to send what each lacks across and down.
 */
#include "tests/support/engine/brute_force.h"

enum { ACROSS, DOWN, DIRECTIONS, NOBODY = -1 };

struct search {
    const hashi_puzzle *puzzle;
    int island_count;
    int next[HASHI_MAX_ISLANDS][DIRECTIONS];
    int sent[HASHI_MAX_ISLANDS][DIRECTIONS];
    int lacks[HASHI_MAX_ISLANDS];
    int found, limit;
    uint8_t (*boards)[HASHI_MAX_LINKS];
};

static int next_island(const hashi_puzzle *puzzle, int island, int direction)
{
    hashi_island from = hashi_island_at(puzzle, island);
    for (int later = island + 1; later < hashi_island_count(puzzle); later++) {
        hashi_island to = hashi_island_at(puzzle, later);
        if (direction == ACROSS ? to.y == from.y : to.x == from.x)
            return later;
    }
    return NOBODY;
}

/* Whether an earlier island's bridge down cuts the way across from this one. */
static bool is_cut_off(const struct search *search, int island)
{
    hashi_island left = hashi_island_at(search->puzzle, island);
    hashi_island right = hashi_island_at(search->puzzle, search->next[island][ACROSS]);
    for (int above = 0; above < island; above++) {
        if (!search->sent[above][DOWN])
            continue;
        hashi_island bottom = hashi_island_at(search->puzzle, search->next[above][DOWN]);
        if (bottom.y > left.y && left.x < bottom.x && bottom.x < right.x)
            return true;
    }
    return false;
}

static bool is_connected(const struct search *search)
{
    bool reached[HASHI_MAX_ISLANDS] = {true};
    int count = 1;
    for (int before = 0; before < count;) {
        before = count;
        for (int island = 0; island < search->island_count; island++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int next = search->next[island][direction];
                if (search->sent[island][direction] && reached[island] != reached[next]) {
                    reached[island] = reached[next] = true;
                    count++;
                }
            }
        }
    }
    return count == search->island_count;
}

static void write_board(const struct search *search, uint8_t *board)
{
    for (int island = 0; island < search->island_count; island++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = search->next[island][direction];
            if (next != NOBODY)
                board[hashi_link_between(search->puzzle, island, next)] =
                    (uint8_t)search->sent[island][direction];
        }
    }
}

static bool can_send(const struct search *search, int island, int direction, int count)
{
    int next = search->next[island][direction];
    return count == 0 ||
           (next != NOBODY && count <= HASHI_MAX_BRIDGES && count <= search->lacks[next] &&
            (direction == DOWN || !is_cut_off(search, island)));
}

static void send(struct search *search, int island, int direction, int count)
{
    if (search->next[island][direction] != NOBODY)
        search->lacks[search->next[island][direction]] += search->sent[island][direction] - count;
    search->sent[island][direction] = count;
}

static void try_from(struct search *search, int island)
{
    if (island == search->island_count) {
        if (!is_connected(search))
            return;
        if (search->boards)
            write_board(search, search->boards[search->found]);
        search->found++;
        return;
    }
    for (int across = 0; across <= search->lacks[island]; across++) {
        int down = search->lacks[island] - across;
        if (search->found < search->limit && can_send(search, island, ACROSS, across) &&
            can_send(search, island, DOWN, down)) {
            send(search, island, ACROSS, across);
            send(search, island, DOWN, down);
            try_from(search, island + 1);
            send(search, island, ACROSS, 0);
            send(search, island, DOWN, 0);
        }
    }
}

int brute_force(const hashi_puzzle *puzzle, int limit, uint8_t (*boards)[HASHI_MAX_LINKS])
{
    struct search search = {
        .puzzle = puzzle, .island_count = hashi_island_count(puzzle), .limit = limit};
    search.boards = boards;
    for (int island = 0; island < search.island_count; island++) {
        search.lacks[island] = hashi_island_at(puzzle, island).clue;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            search.next[island][direction] = next_island(puzzle, island, direction);
    }
    try_from(&search, 0);
    return search.found;
}
