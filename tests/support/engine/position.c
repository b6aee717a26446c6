#include "tests/support/engine/position.h"

int link_towards(const hashi_puzzle *puzzle, int island, int side)
{
    hashi_island here = hashi_island_at(puzzle, island);
    for (int other = 0; other < hashi_island_count(puzzle); other++) {
        hashi_island there = hashi_island_at(puzzle, other);
        int its_side = there.y == here.y ? 2 + (there.x > here.x) : there.y > here.y;
        if (its_side == side && hashi_link_between(puzzle, island, other) != HASHI_NO_LINK)
            return hashi_link_between(puzzle, island, other);
    }
    return HASHI_NO_LINK;
}

int other_end(const hashi_puzzle *puzzle, int link, int island)
{
    return hashi_link_at(puzzle, link).from + hashi_link_at(puzzle, link).to - island;
}

static bool ends_at(const hashi_puzzle *puzzle, int link, int island)
{
    return hashi_link_at(puzzle, link).from == island || hashi_link_at(puzzle, link).to == island;
}

int lack_of(const struct position *position, int island)
{
    int lack = hashi_island_at(position->puzzle, island).clue;
    for (int link = 0; link < hashi_link_count(position->puzzle); link++)
        lack -= ends_at(position->puzzle, link, island) ? position->least[link] : 0;
    return lack;
}

int room_at(const struct position *position, int island, int except)
{
    int total = 0;
    for (int link = 0; link < hashi_link_count(position->puzzle); link++) {
        if (link == except || !ends_at(position->puzzle, link, island))
            continue;
        int room = position->most[link] - position->least[link];
        int lack = lack_of(position, other_end(position->puzzle, link, island));
        total += room < lack ? room : lack;
    }
    return total;
}

bool is_blocked(const struct position *position, int link)
{
    hashi_link ends = hashi_link_at(position->puzzle, link);
    hashi_verdict *verdict = NULL;
    hashi_check_move(position->puzzle, position->least, (hashi_bridge){ends.from, ends.to, 1},
                     &verdict, NULL);
    bool crosses = verdict && verdict->fault_count > 0 && verdict->faults->code == HASHI_CROSSING;
    hashi_verdict_free(verdict);
    return crosses;
}

int sealed_size(struct position position, int link, int count)
{
    int island = hashi_link_at(position.puzzle, link).from, size = 0;
    position.least[link] = (uint8_t)count;
    hashi_verdict *verdict;
    if (hashi_check_board(position.puzzle, position.least, &verdict) != HASHI_OK)
        return 0;
    bool is_full = true;
    for (int other = 0; other < hashi_island_count(position.puzzle); other++) {
        bool is_member = verdict->group_of[other] == verdict->group_of[island];
        size += is_member;
        is_full &= !is_member || lack_of(&position, other) <= 0;
    }
    hashi_verdict_free(verdict);
    return is_full ? size : 0;
}
