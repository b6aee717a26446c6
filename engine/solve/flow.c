/* Colour a grid of islands like a chessboard, and the black clues must add up to the white ones.
 * Clause learning needs exponential time to see such things; a network flow sees them at once.
 *
 * Each island is two nodes, 2i and 2i + 1, and each link two arcs, which join an even node at one
 * end to the odd node at the other. An arc carries an amount within its link's bounds, and the
 * amounts at each node add up to the clue. Any solution gives such a flow, so where there is no
 * flow there is no solution. When bounds tighten, the flow is mended along augmenting paths. When
 * they loosen, it is still good. Decisions follow it, so that they seldom disturb it.
 */
#include "engine/solve/flow.h"

#include "engine/solve/explain.h"

enum { NO_NODE = -1 };

struct arc {
    int link;
    int far_node;
    uint8_t *amount;
};

static int degree_of(const struct solver *solver, int node)
{
    return solver->puzzle->junctions[node / 2].degree;
}

/* Arc 0 of a link starts at the even node of the link's first island, and arc 1 at the odd one. */
static inline struct arc arc_at(const struct solver *solver, int node, int i)
{
    const struct junction *junction = &solver->puzzle->junctions[node / 2];
    int link = junction->links[i], far_node = 2 * junction->neighbors[i] + !(node & 1);
    return (struct arc){link, far_node, &solver->flow.amount[link][(node & 1) ^ (far_node < node)]};
}

static void change_lack(struct flow *flow, int node, int change)
{
    flow->lack[node] = (int8_t)(flow->lack[node] + change);
    if (!flow->is_unsettled[node]) {
        flow->is_unsettled[node] = true;
        push(&flow->unsettled, node);
    }
}

static void set_amount(struct solver *solver, int link, int arc, int amount)
{
    struct flow *flow = &solver->flow;
    int fall = flow->amount[link][arc] - amount;
    flow->amount[link][arc] = amount;
    change_lack(flow, 2 * solver->ends[link][0].island + arc, fall);
    change_lack(flow, 2 * solver->ends[link][1].island + !arc, fall);
}

static void clamp(struct solver *solver, int link)
{
    int lowest = least(solver, link), highest = most(solver, link);
    for (int arc = 0; arc < 2; arc++) {
        if (solver->flow.amount[link][arc] < lowest)
            set_amount(solver, link, arc, lowest);
        else if (solver->flow.amount[link][arc] > highest)
            set_amount(solver, link, arc, highest);
    }
}

/* Starts from the values that the variables last had, which are close to a flow already. */
void hashi_start_flow(struct solver *solver)
{
    const hashi_puzzle *puzzle = solver->puzzle;
    struct flow *flow = &solver->flow;
    for (int node = 0; node < 2 * puzzle->island_count; node++) {
        flow->lack[node] = 0;
        change_lack(flow, node, puzzle->islands[node / 2].clue);
    }
    for (int link = 0; link < puzzle->link_count; link++) {
        const bool *denied = &solver->decisions.prefers_upper[variable_of(literal_of(link, SOME))];
        for (int arc = 0; arc < 2; arc++) {
            flow->amount[link][arc] = 0;
            set_amount(solver, link, arc, !denied[0] + !denied[1]);
        }
    }
    flow->is_on = true;
}

/* A path from the start changes amounts up and down by turns. This is the change to the arc by
 * which it leaves a node. */
static int change_from(const struct flow *flow, int start, int node)
{
    return (flow->lack[start] > 0) == ((start & 1) == (node & 1)) ? 1 : -1;
}

static bool has_room(const struct solver *solver, struct arc arc, int change)
{
    return change > 0 ? *arc.amount < most(solver, arc.link)
                      : *arc.amount > least(solver, arc.link);
}

/* Searches breadth first for an augmenting path: one that brings both the start and the node at its
 * other end nearer to their clues. Returns that node, or NO_NODE. */
static int find_path(struct solver *solver, int start, int *reached_count)
{
    struct flow *flow = &solver->flow;
    solver->queue[(*reached_count)++] = start;
    solver->reached[start] = true;
    for (int next = 0; next < *reached_count; next++) {
        int node = solver->queue[next], change = change_from(flow, start, node);
        for (int i = 0; i < degree_of(solver, node); i++) {
            struct arc arc = arc_at(solver, node, i);
            if (solver->reached[arc.far_node] || !has_room(solver, arc, change))
                continue;
            solver->reached[arc.far_node] = true;
            solver->queue[(*reached_count)++] = arc.far_node;
            flow->arrival[arc.far_node] = (int16_t)(4 * node + i);
            if (flow->lack[arc.far_node] * change > 0)
                return arc.far_node;
        }
    }
    return NO_NODE;
}

static void augment(struct solver *solver, int start, int end)
{
    struct flow *flow = &solver->flow;
    for (int node = end; node != start; node = flow->arrival[node] / 4) {
        int previous = flow->arrival[node] / 4;
        *arc_at(solver, previous, flow->arrival[node] % 4).amount +=
            change_from(flow, start, previous);
    }
    flow->lack[end] = (int8_t)(flow->lack[end] + change_from(flow, start, end));
    flow->lack[start] = (int8_t)(flow->lack[start] - change_from(flow, start, start));
}

/* The nodes reached cannot meet their clues, because of the bounds on the arcs that leave them. */
static void blame_cut(struct solver *solver, int start, int reached_count)
{
    solver->conflict.count = 0;
    for (int next = 0; next < reached_count; next++) {
        int node = solver->queue[next];
        enum side side = change_from(&solver->flow, start, node) > 0 ? UPPER : LOWER;
        for (int i = 0; i < degree_of(solver, node); i++) {
            struct arc arc = arc_at(solver, node, i);
            if (!solver->reached[arc.far_node])
                cite_bound(solver, arc.link, side, &solver->conflict);
        }
    }
}

/* Brings a node one bridge nearer to its clue. */
static bool ease(struct solver *solver, int node)
{
    assert(solver->flow.lack[node] != 0);
    int reached_count = 0, end = find_path(solver, node, &reached_count);
    if (end == NO_NODE)
        blame_cut(solver, node, reached_count);
    else
        augment(solver, node, end);
    for (int i = 0; i < reached_count; i++)
        solver->reached[solver->queue[i]] = false;
    solver->work += 2 * reached_count;
    return end != NO_NODE;
}

bool hashi_mend_flow(struct solver *solver)
{
    struct flow *flow = &solver->flow;
    if (!flow->is_on)
        return true;
    while (flow->seen < solver->trail.count)
        clamp(solver, link_of(solver->trail.at[flow->seen++]));
    for (; flow->unsettled.count > 0; flow->unsettled.count--) {
        int node = flow->unsettled.at[flow->unsettled.count - 1];
        while (flow->lack[node] != 0)
            if (!ease(solver, node))
                return false;
        flow->is_unsettled[node] = false;
    }
    return true;
}
