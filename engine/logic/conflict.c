#include "engine/logic/conflict.h"

#include "engine/logic/survey.h"

bool hashi_is_broken(struct bounds *bounds)
{
    return bounds->broken_at != UNBROKEN || !hashi_is_connected(bounds);
}

static bool find_overfull_island(struct bounds *bounds)
{
    for (int island = 0; island < bounds->puzzle->island_count && !bounds->focus.count; island++)
        if (bounds->balances[island].missing < 0)
            hashi_set_add(&bounds->focus, island);
    return bounds->focus.count > 0;
}

static bool find_starved_island(struct bounds *bounds)
{
    for (int island = 0; island < bounds->puzzle->island_count && !bounds->focus.count; island++)
        if (bounds->balances[island].spare < 0)
            hashi_set_add(&bounds->focus, island);
    return bounds->focus.count > 0;
}

static bool find_crossing(struct bounds *bounds)
{
    const hashi_puzzle *puzzle = bounds->puzzle;
    for (int link = 0; link < puzzle->link_count; link++) {
        if (bounds->ranges[link].least > 0 && bounds->ranges[link].crossed) {
            hashi_set_add_ends(&bounds->focus, puzzle->links[link]);
            hashi_set_add_ends(&bounds->focus, puzzle->links[hashi_bridge_across(bounds, link)]);
            return true;
        }
    }
    return false;
}

/* Whether the members of the focus from this one on have all their bridges. */
static bool are_finished(const struct bounds *bounds, int first)
{
    for (int member = first; member < bounds->focus.count; member++)
        if (bounds->balances[bounds->focus.members[member]].missing > 0)
            return false;
    return true;
}

static bool find_smallest_part(struct bounds *bounds, bool must_be_finished)
{
    if (hashi_is_connected(bounds))
        return false;
    struct island_set *seen = &bounds->focus;
    int smallest = NO_ISLAND, smallest_size = bounds->puzzle->island_count;
    for (int island = 0; island < bounds->puzzle->island_count; island++) {
        if (seen->has[island])
            continue;
        int first = seen->count;
        hashi_focus_on_part(bounds, island, HASHI_NO_LINK);
        int size = seen->count - first;
        if (size < smallest_size && (!must_be_finished || are_finished(bounds, first))) {
            smallest = island;
            smallest_size = size;
        }
    }
    hashi_set_clear(seen);
    if (smallest != NO_ISLAND)
        hashi_focus_on_part(bounds, smallest, HASHI_NO_LINK);
    return smallest != NO_ISLAND;
}

hashi_fault_code hashi_find_conflict(struct bounds *bounds)
{
    hashi_set_clear(&bounds->focus);
    if (find_overfull_island(bounds))
        return HASHI_ISLAND_OVER;
    if (find_crossing(bounds))
        return HASHI_CROSSING;
    if (find_smallest_part(bounds, true))
        return HASHI_SEALED_GROUP;
    if (find_starved_island(bounds))
        return HASHI_ISLAND_UNDER;
    return find_smallest_part(bounds, false) ? HASHI_DISCONNECTED : HASHI_NO_FAULT;
}
