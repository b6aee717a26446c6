#include "engine/logic/survey.h"

#include <assert.h>
#include <string.h>

static void arrive(struct bounds *bounds, int island, int parent)
{
    int16_t order = (int16_t)++bounds->visited;
    bounds->visits[island] = (struct visit){order, order, (int16_t)parent, 0};
}

/* Follows the island's links until one leads somewhere new; NO_ISLAND if none does. */
static int next_unvisited(struct bounds *bounds, int island)
{
    const struct junction *junction = &bounds->puzzle->junctions[island];
    struct visit *visit = &bounds->visits[island];
    while (visit->next < junction->degree) {
        int link = junction->links[visit->next], neighbor = junction->neighbors[visit->next++];
        if (bounds->ranges[link].most == 0 || neighbor == visit->parent)
            continue;
        int16_t order = bounds->visits[neighbor].order;
        if (order == 0)
            return neighbor;
        if (order < visit->lowest)
            visit->lowest = order;
    }
    return NO_ISLAND;
}

/* Tarjan's walk. The way back is kept in the visits, so a long path needs no stack. */
static void survey(struct bounds *bounds)
{
    struct visit *visits = bounds->visits;
    memset(visits, 0, bounds->puzzle->island_count * sizeof *visits);
    hashi_charge(bounds->meter, bounds->puzzle->link_count);
    assert(bounds->visited == 0);
    arrive(bounds, 0, NO_ISLAND);
    for (int island = 0; island != NO_ISLAND;) {
        int next = next_unvisited(bounds, island);
        if (next != NO_ISLAND) {
            arrive(bounds, next, island);
        } else {
            next = visits[island].parent;
            if (next != NO_ISLAND && visits[island].lowest < visits[next].lowest)
                visits[next].lowest = visits[island].lowest;
        }
        island = next;
    }
}

bool hashi_is_connected(struct bounds *bounds)
{
    if (!bounds->visited)
        survey(bounds);
    return bounds->visited == bounds->puzzle->island_count;
}

static bool hangs_from(const struct bounds *bounds, int island, int parent)
{
    struct visit visit = bounds->visits[island];
    return visit.parent == parent && visit.lowest == visit.order;
}

bool hashi_is_only_way(struct bounds *bounds, int link)
{
    hashi_link ends = bounds->puzzle->links[link];
    return hashi_is_connected(bounds) &&
           (hangs_from(bounds, ends.to, ends.from) || hangs_from(bounds, ends.from, ends.to));
}

/* Adds to the focus all that one of its members can reach by a single link. */
static void spread_from(struct bounds *bounds, int member, int avoiding)
{
    const struct junction *junction = &bounds->puzzle->junctions[bounds->focus.members[member]];
    for (int i = 0; i < junction->degree; i++)
        if (bounds->ranges[junction->links[i]].most > 0 && junction->links[i] != avoiding)
            hashi_set_add(&bounds->focus, junction->neighbors[i]);
}

/* Every island can still reach an end of some closed link, so it is enough that those ends can
 * reach each other. */
bool hashi_is_still_connected(struct bounds *bounds, int since)
{
    struct island_set *reached = &bounds->focus;
    int member = 0;
    bool is_connected = true;
    hashi_set_clear(reached);
    for (int i = since; i < bounds->trail_length && is_connected; i++) {
        int link = bounds->trail[i].link;
        hashi_link ends = bounds->puzzle->links[link];
        if (bounds->ranges[link].most > 0)
            continue;
        if (reached->count == 0)
            hashi_set_add(reached, ends.from);
        while (!(reached->has[ends.from] && reached->has[ends.to]) && member < reached->count)
            spread_from(bounds, member++, HASHI_NO_LINK);
        is_connected = reached->has[ends.from] && reached->has[ends.to];
    }
    hashi_charge(bounds->meter, member);
    return is_connected;
}

void hashi_focus_on_part(struct bounds *bounds, int island, int avoiding)
{
    struct island_set *part = &bounds->focus;
    int first = part->count;
    assert(!part->has[island]);
    hashi_set_add(part, island);
    for (int member = first; member < part->count; member++)
        spread_from(bounds, member, avoiding);
    hashi_charge(bounds->meter, part->count - first);
}
