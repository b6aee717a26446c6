#include "engine/rules/totals.h"

#include <limits.h>

#include "engine/groups.h"
#include "engine/puzzle.h"

enum { UNNUMBERED = -1 };

/* Numbers the groups by their first islands. Of two largest groups, the first counts. */
static void number_groups(struct totals *totals, int16_t *groups)
{
    int island_count = totals->puzzle->island_count, largest_size = 0;
    totals->group_count = 0;
    for (int island = 0; island < island_count; island++)
        totals->group_of[island] = UNNUMBERED;
    for (int island = 0; island < island_count; island++) {
        int root = hashi_group_root(groups, island);
        if (totals->group_of[root] == UNNUMBERED) {
            if (hashi_group_size(groups, root) > largest_size) {
                largest_size = hashi_group_size(groups, root);
                totals->largest_group = totals->group_count;
            }
            totals->first_in_group[totals->group_count] = END_OF_GROUP;
            totals->group_of[root] = (int16_t)totals->group_count++;
        }
        totals->group_of[island] = totals->group_of[root];
    }
}

void hashi_count_groups(struct totals *totals)
{
    const hashi_puzzle *puzzle = totals->puzzle;
    int16_t groups[HASHI_MAX_ISLANDS];
    hashi_groups_reset(groups, puzzle->island_count);
    for (int link = 0; link < puzzle->link_count; link++)
        if (totals->counts[link])
            hashi_groups_join(groups, puzzle->links[link].from, puzzle->links[link].to);
    number_groups(totals, groups);
    for (int island = puzzle->island_count - 1; island >= 0; island--) {
        int16_t *first = &totals->first_in_group[totals->group_of[island]];
        totals->next_in_group[island] = *first;
        *first = (int16_t)island;
    }
}

int hashi_bridges_at(const struct totals *totals, int island)
{
    const struct junction *junction = &totals->puzzle->junctions[island];
    int64_t bridges = 0;
    for (int i = 0; i < junction->degree; i++)
        bridges += totals->counts[junction->links[i]];
    return bridges < INT_MAX ? (int)bridges : INT_MAX;
}
