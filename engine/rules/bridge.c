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
        return REFUSE(error, HASHI_INVALID, 0, "there is no island %d; the islands are 0 to %d",
                      is_island(puzzle, bridge.from) ? bridge.to : bridge.from,
                      puzzle->island_count - 1);
    if (bridge.from == bridge.to)
        return REFUSE(error, HASHI_INVALID, 0, "a bridge cannot join island %d to itself",
                      bridge.from);
    if (bridge.count < 0)
        return REFUSE(error, HASHI_INVALID, 0,
                      "the count between islands %d and %d is %d; it cannot be negative",
                      bridge.from, bridge.to, bridge.count);
    return HASHI_OK;
}

hashi_link hashi_ends_of(hashi_bridge bridge)
{
    return bridge.from < bridge.to ? (hashi_link){bridge.from, bridge.to}
                                   : (hashi_link){bridge.to, bridge.from};
}

static void name_ends(struct findings *findings, hashi_link ends)
{
    hashi_name_island(findings, ends.from);
    hashi_name_island(findings, ends.to);
}

/* The next island across or down, which must exist. A link down is its island's last. */
static int next_in_line(const hashi_puzzle *puzzle, int island, bool across)
{
    const struct junction *junction = &puzzle->junctions[island];
    return across ? island + 1 : junction->neighbors[junction->degree - 1];
}

void hashi_report_stray(struct findings *findings, const hashi_puzzle *puzzle, hashi_bridge stray)
{
    hashi_link ends = hashi_ends_of(stray);
    hashi_island from = puzzle->islands[ends.from], to = puzzle->islands[ends.to];
    bool across = from.y == to.y, in_line = across || from.x == to.x;
    hashi_open_fault(findings, in_line ? HASHI_JUMPS_ISLAND : HASHI_NOT_IN_LINE, 0);
    name_ends(findings, ends);
    if (!in_line)
        return;
    for (int jumped = next_in_line(puzzle, ends.from, across); jumped != ends.to;
         jumped = next_in_line(puzzle, jumped, across))
        hashi_name_island(findings, jumped);
}

void hashi_report_too_many(struct findings *findings, const hashi_puzzle *puzzle, int link,
                           int count)
{
    hashi_open_fault(findings, HASHI_TOO_MANY_BRIDGES, count);
    name_ends(findings, puzzle->links[link]);
}

void hashi_report_crossing(struct findings *findings, const hashi_puzzle *puzzle, int link,
                           int other)
{
    hashi_open_fault(findings, HASHI_CROSSING, 0);
    name_ends(findings, puzzle->links[link]);
    name_ends(findings, puzzle->links[other]);
}
