/* A union-find over built links, which can be rewound.
 *
 * A loose end is an end of a link that is neither built nor closed. Unless it holds every island, a
 * group without loose ends is cut off, and a group with one must build it. Either way the reason is
 * its shore: the closed links that lead out of it. Which bridges made the group does not matter, so
 * what is learned holds for every way of building inside that shore.
 */
#include "engine/solve/connect.h"

#include "engine/solve/trail.h"

void hashi_start_groups(struct solver *solver)
{
    for (int island = 0; island < solver->puzzle->island_count; island++) {
        const struct junction *junction = &solver->puzzle->junctions[island];
        struct group group = {-1, junction->degree, 0, (int16_t)island};
        for (int i = 0; i < junction->degree; i++)
            group.exit = (int16_t)(group.exit ^ junction->links[i]);
        solver->connection.groups[island] = group;
    }
}

/* Takes a link's loose end from the island's group, and returns the root. */
static struct group *tie_up(struct connection *connection, int island, int link)
{
    struct group *group = &connection->groups[island];
    while (group->parent >= 0)
        group = &connection->groups[group->parent];
    connection->history[connection->history_size++] = *group;
    group->loose_ends--;
    group->exit = (int16_t)(group->exit ^ link);
    return group;
}

static struct group *merge(struct group *one, struct group *other)
{
    if (one == other)
        return one;
    struct group *larger = one->parent <= other->parent ? one : other;
    struct group *smaller = larger == one ? other : one;
    larger->parent = (int16_t)(larger->parent + smaller->parent);
    larger->loose_ends = (int16_t)(larger->loose_ends + smaller->loose_ends);
    larger->exit = (int16_t)(larger->exit ^ smaller->exit);
    smaller->parent = larger->island;
    return larger;
}

static bool keep_a_way_out(struct solver *solver, const struct group *group)
{
    if (group->loose_ends > 1 || -group->parent == solver->puzzle->island_count)
        return true;
    if (group->loose_ends == 0) {
        solver->conflict.count = 0;
        hashi_cite_shore(solver, group->island, HASHI_NO_LINK, &solver->conflict);
        return false;
    }
    if (is_open(solver, literal_of(group->exit, SOME)))
        record(solver, literal_of(group->exit, SOME), (struct reason){BY_ONLY_EXIT, group->island});
    return true;
}

bool hashi_connect(struct solver *solver)
{
    struct connection *connection = &solver->connection;
    while (connection->seen < solver->trail.count) {
        int literal = solver->trail.at[connection->seen++], link = link_of(literal);
        if (claim_of(literal) != SOME && claim_of(literal) != NONE)
            continue;
        struct group *one = tie_up(connection, solver->ends[link][0].island, link);
        struct group *other = tie_up(connection, solver->ends[link][1].island, link);
        if (claim_of(literal) == SOME)
            one = other = merge(one, other);
        if (!keep_a_way_out(solver, one) || !keep_a_way_out(solver, other))
            return false;
    }
    return true;
}

void hashi_rewind_groups(struct connection *connection, struct level level)
{
    for (int i = connection->history_size - 1; i >= level.history_size; i--)
        connection->groups[connection->history[i].island] = connection->history[i];
    connection->history_size = level.history_size;
    connection->seen = level.trail_size;
}

void hashi_cite_shore(struct solver *solver, int island, int exit, struct literals *causes)
{
    const struct junction *junctions = solver->puzzle->junctions;
    int size = 0;
    solver->queue[size++] = island;
    solver->reached[island] = true;
    for (int next = 0; next < size; next++) {
        const struct junction *junction = &junctions[solver->queue[next]];
        for (int i = 0; i < junction->degree; i++) {
            int link = junction->links[i], neighbor = junction->neighbors[i];
            if (!solver->reached[neighbor] && link != exit && most(solver, link) > 0) {
                solver->reached[neighbor] = true;
                solver->queue[size++] = neighbor;
            }
        }
    }
    for (int next = 0; next < size; next++) {
        const struct junction *junction = &junctions[solver->queue[next]];
        for (int i = 0; i < junction->degree; i++)
            if (!solver->reached[junction->neighbors[i]] && junction->links[i] != exit)
                push(causes, literal_of(junction->links[i], NONE));
    }
    for (int next = 0; next < size; next++)
        solver->reached[solver->queue[next]] = false;
    solver->work += 2 * size;
}
