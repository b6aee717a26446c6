#include "engine/rules/bridge.h"

#include "engine/error.h"
#include "engine/puzzle.h"

static bool is_island(const hashi_puzzle *puzzle, int island)
{
    return island >= 0 && island < puzzle->island_count;
}

hashi_status hashi_validate_bridge(const hashi_puzzle *puzzle, hashi_bridge bridge,
                                   hashi_error *error)
{
    if (!is_island(puzzle, bridge.from) || !is_island(puzzle, bridge.to))
        return REFUSE(
            error, HASHI_INVALID, 0, ERROR_NO_SUCH_ISLAND,
            {is_island(puzzle, bridge.from) ? bridge.to : bridge.from, puzzle->island_count - 1});
    if (bridge.from == bridge.to)
        return REFUSE(error, HASHI_INVALID, 0, ERROR_BRIDGE_TO_ITSELF, {bridge.from});
    if (bridge.count < 0)
        return REFUSE(error, HASHI_INVALID, 0, ERROR_NEGATIVE_COUNT,
                      {bridge.from, bridge.to, bridge.count});
    return HASHI_OK;
}

hashi_link hashi_ends_of(hashi_bridge bridge)
{
    return bridge.from < bridge.to ? (hashi_link){bridge.from, bridge.to}
                                   : (hashi_link){bridge.to, bridge.from};
}

static void add_ends(struct fault_list *list, hashi_link ends)
{
    hashi_add_fault_island(list, ends.from);
    hashi_add_fault_island(list, ends.to);
}

/* The next island to the right or below, which must exist. Islands are numbered in reading order,
 * so the one below is the last of an island's neighbours. */
static int next_in_line(const hashi_puzzle *puzzle, int island, bool across)
{
    const struct junction *junction = &puzzle->junctions[island];
    return across ? island + 1 : junction->neighbors[junction->degree - 1];
}

void hashi_report_unlinked(struct fault_list *list, const hashi_puzzle *puzzle, hashi_bridge bridge)
{
    hashi_link ends = hashi_ends_of(bridge);
    hashi_island from = puzzle->islands[ends.from], to = puzzle->islands[ends.to];
    bool across = from.y == to.y, in_line = across || from.x == to.x;
    hashi_add_fault(list, in_line ? HASHI_JUMPS_ISLAND : HASHI_NOT_IN_LINE, 0);
    add_ends(list, ends);
    if (!in_line)
        return;
    for (int jumped = next_in_line(puzzle, ends.from, across); jumped != ends.to;
         jumped = next_in_line(puzzle, jumped, across))
        hashi_add_fault_island(list, jumped);
}

void hashi_report_too_many(struct fault_list *list, const hashi_puzzle *puzzle, int link, int count)
{
    hashi_add_fault(list, HASHI_TOO_MANY_BRIDGES, count);
    add_ends(list, puzzle->links[link]);
}

void hashi_report_crossing(struct fault_list *list, const hashi_puzzle *puzzle, int link, int other)
{
    hashi_add_fault(list, HASHI_CROSSING, 0);
    add_ends(list, puzzle->links[link]);
    add_ends(list, puzzle->links[other]);
}
