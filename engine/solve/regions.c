#include "engine/solve/regions.h"

#include "engine/groups.h"
#include "engine/solve/connect.h"
#include "engine/solve/explain.h"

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

/* Each bridge inside a region counts for two of its islands. */
static bool check_parity(struct solver *solver, int16_t *regions)
{
    int island_count = solver->puzzle->island_count, smallest = -1;
    bool *is_odd = solver->reached;
    for (int island = 0; island < island_count; island++)
        is_odd[hashi_group_root(regions, island)] ^= solver->tallies[island].slack[LOWER] & 1;
    for (int root = 0; root < island_count; root++) {
        if (is_odd[root] &&
            (smallest < 0 || hashi_group_size(regions, root) < hashi_group_size(regions, smallest)))
            smallest = root;
        is_odd[root] = false;
    }
    if (smallest >= 0)
        blame_border(solver, regions, smallest);
    return smallest < 0;
}

bool hashi_check_regions(struct solver *solver)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    int16_t *regions = (int16_t *)solver->queue;
    solver->work += 2 * puzzle->link_count;
    hashi_groups_reset(regions, puzzle->island_count);
    for (int link = 0; link < puzzle->link_count; link++)
        if (!is_decided(solver, link))
            hashi_groups_join(regions, puzzle->links[link].from, puzzle->links[link].to);
    if (!check_parity(solver, regions))
        return false;
    for (int link = 0; link < puzzle->link_count; link++)
        if (least(solver, link) > 0)
            hashi_groups_join(regions, puzzle->links[link].from, puzzle->links[link].to);
    if (hashi_group_size(regions, 0) == puzzle->island_count)
        return true;
    solver->conflict.count = 0;
    hashi_cite_shore(solver, 0, HASHI_NO_LINK, &solver->conflict);
    return false;
}
