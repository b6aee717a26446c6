/* A region is a set of islands that undecided links hold together. The links on its border are
 * decided, so it must meet its clues from within. */
#include "engine/solve/regions.h"

#include "engine/groups.h"
#include "engine/solve/connect.h"
#include "engine/solve/explain.h"

enum { NO_REGION = -1 };

static void blame_border(struct solver *solver, int16_t *regions, int root)
{
    solver->conflict.count = 0;
    for (int link = 0; link < solver->puzzle->link_count; link++) {
        hashi_link ends = solver->puzzle->links[link];
        if ((hashi_group_root(regions, ends.from) == root) !=
            (hashi_group_root(regions, ends.to) == root)) {
            cite_bound(solver, link, LOWER, &solver->conflict);
            cite_bound(solver, link, UPPER, &solver->conflict);
        }
    }
}

/* Each bridge inside a region counts for two of its islands, so they cannot lack an odd number. */
static bool check_parity(struct solver *solver, int16_t *regions)
{
    int island_count = solver->puzzle->island_count, smallest = NO_REGION;
    bool *is_odd = solver->reached;
    for (int island = 0; island < island_count; island++)
        is_odd[hashi_group_root(regions, island)] ^= solver->leeways[island].slack[LOWER] & 1;
    for (int root = 0; root < island_count; root++) {
        if (is_odd[root] && (smallest == NO_REGION ||
                             hashi_group_size(regions, root) < hashi_group_size(regions, smallest)))
            smallest = root;
        is_odd[root] = false;
    }
    if (smallest != NO_REGION)
        blame_border(solver, regions, smallest);
    return smallest == NO_REGION;
}

/* Built links and regions together must span the board. */
static bool check_reach(struct solver *solver, int16_t *regions)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    for (int link = 0; link < puzzle->link_count; link++)
        if (least(solver, link) > 0)
            hashi_groups_join(regions, puzzle->links[link].from, puzzle->links[link].to);
    int smallest = 0;
    for (int island = 1; island < puzzle->island_count; island++)
        if (hashi_group_size(regions, island) < hashi_group_size(regions, smallest))
            smallest = island;
    if (hashi_group_size(regions, smallest) == puzzle->island_count)
        return true;
    solver->conflict.count = 0;
    hashi_cite_boundary(solver, smallest, HASHI_NO_LINK, &solver->conflict);
    return false;
}

/* Joining n groups takes at least n - 1 more bridges. The reason for this conflict would be the
 * whole trail, so it is checked only at level 0, where a conflict needs no reason. */
static bool check_supply(struct solver *solver)
{
    assert(solver->level == 0);
    int groups = 0, lacking = 0;
    for (int island = 0; island < solver->puzzle->island_count; island++) {
        groups += solver->connection.groups[island].parent == island;
        lacking += solver->leeways[island].slack[LOWER];
    }
    solver->conflict.count = 0;
    return lacking / 2 >= groups - 1;
}

bool hashi_check_regions(struct solver *solver)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    if (solver->meter.spent < solver->regions_due_at)
        return true;
    solver->regions_due_at = solver->meter.spent + hashi_region_interval(puzzle);
    solver->work += 3 * (uint64_t)puzzle->link_count;
    int16_t *regions = (int16_t *)solver->queue;
    hashi_groups_reset(regions, puzzle->island_count);
    for (int link = 0; link < puzzle->link_count; link++)
        if (!is_decided(solver, link))
            hashi_groups_join(regions, puzzle->links[link].from, puzzle->links[link].to);
    return check_parity(solver, regions) && check_reach(solver, regions) &&
           (solver->level > 0 || check_supply(solver));
}
