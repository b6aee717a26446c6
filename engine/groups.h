/* Union-find over islands, in an array that the caller owns: one int16_t for each island.
 *
 * An entry is the island's parent or, for the root of a group, minus the size of the group.
 */
#ifndef ENGINE_GROUPS_H
#define ENGINE_GROUPS_H

#include <stdbool.h>
#include <stdint.h>

/* Puts each island in a group of its own. */
static inline void hashi_groups_reset(int16_t *groups, int island_count)
{
    for (int island = 0; island < island_count; island++)
        groups[island] = -1;
}

/* The island that stands for this island's group, until the next join. */
static inline int hashi_group_root(int16_t *groups, int island)
{
    while (groups[island] >= 0) {
        int parent = groups[island];
        if (groups[parent] >= 0)
            groups[island] = groups[parent];
        island = parent;
    }
    return island;
}

static inline int hashi_group_size(int16_t *groups, int island)
{
    return -groups[hashi_group_root(groups, island)];
}

/* False if the two were in one group already. */
static inline bool hashi_groups_join(int16_t *groups, int one, int other)
{
    one = hashi_group_root(groups, one);
    other = hashi_group_root(groups, other);
    if (one == other)
        return false;
    int larger = groups[one] <= groups[other] ? one : other, smaller = one + other - larger;
    groups[larger] = (int16_t)(groups[larger] + groups[smaller]);
    groups[smaller] = (int16_t)larger;
    return true;
}

#endif
