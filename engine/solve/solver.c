/* Sets a solver up. Everything but the learned clauses lies in one allocation. */
#include "engine/solve/solver.h"

#include <stdlib.h>
#include <string.h>

#include "engine/solve/connect.h"
#include "engine/solve/propagate.h"
#include "engine/solve/regions.h"
#include "engine/solve/restart.h"
#include "engine/solve/trail.h"

/* Hands out the parts of a block. Without a block, it only adds up their sizes. */
struct carver {
    char *block;
    size_t used;
};

static void *carve(struct carver *carver, size_t count, size_t size)
{
    size_t start = carver->used, alignment = sizeof(uint64_t);
    carver->used += (count * size + alignment - 1) / alignment * alignment;
    return carver->block ? carver->block + start : NULL;
}

#define CARVE(carver, array, count) ((array) = carve(carver, count, sizeof *(array)))

/* Returns the size of the first part, which must start as zeros. */
static size_t lay_out(struct solver *solver, struct carver *carver)
{
    size_t islands = solver->puzzle->island_count, links = solver->puzzle->link_count;
    size_t variables = 2 * links, literals = CLAIMS * links, nodes = 2 * islands;
    CARVE(carver, solver->truth, literals);
    CARVE(carver, solver->marks, variables);
    CARVE(carver, solver->reached, nodes);
    CARVE(carver, solver->clauses.first_watch, literals);
    CARVE(carver, solver->decisions.prefers_upper, variables);
    CARVE(carver, solver->flow.is_unsettled, nodes);
    size_t zeroed = carver->used;
    CARVE(carver, solver->assignments, variables);
    CARVE(carver, solver->leeways, islands);
    CARVE(carver, solver->ends, links);
    CARVE(carver, solver->trail.at, variables);
    CARVE(carver, solver->tight_islands.start, 2 * variables + nodes + 1);
    CARVE(carver, solver->new_bridges.start, links + 1);
    CARVE(carver, solver->watched_literals.start, variables + 1);
    CARVE(carver, solver->settled_links.start, links + 1);
    CARVE(carver, solver->connection.groups, islands);
    CARVE(carver, solver->connection.history, 2 * links);
    CARVE(carver, solver->decisions.places, links);
    CARVE(carver, solver->levels, variables + 1);
    CARVE(carver, solver->conflict.at, variables + 1);
    CARVE(carver, solver->learned.at, variables + 1);
    CARVE(carver, solver->causes.at, variables + 1);
    CARVE(carver, solver->involved.at, variables + 1);
    CARVE(carver, solver->decisions.keys, variables);
    CARVE(carver, solver->queue, nodes);
    CARVE(carver, solver->flow.amount, links);
    CARVE(carver, solver->flow.lack, nodes);
    CARVE(carver, solver->flow.unsettled.at, nodes);
    CARVE(carver, solver->flow.arrival, nodes);
    return zeroed;
}

static void open_leeway(struct solver *solver, int island)
{
    const struct junction *junction = &solver->puzzle->junctions[island];
    int clue = solver->puzzle->islands[island].clue, variables = 2 * junction->degree;
    solver->leeways[island] = (struct leeway){
        .slack = {[LOWER] = (int16_t)clue, [UPPER] = (int16_t)(variables - clue)},
        .open = (1 << variables) - 1,
    };
    for (int i = 0; i < junction->degree; i++)
        solver->ends[junction->links[i]][junction->neighbors[i] < island] =
            (struct end){island, 1 << 2 * i};
}

bool hashi_solver_init(struct solver *solver, const hashi_puzzle *puzzle,
                       const hashi_budget *budget)
{
    *solver = (struct solver){
        .puzzle = puzzle,
        .meter = hashi_meter(budget),
        .work = puzzle->link_count,
        .decisions.first = HASHI_NO_LINK,
        .schedule = hashi_first_schedule(),
        .regions_due_at = hashi_region_interval(puzzle),
    };
    struct carver carver = {0};
    lay_out(solver, &carver);
    carver = (struct carver){.block = malloc(carver.used)};
    if (!carver.block)
        return false;
    memset(carver.block, 0, lay_out(solver, &carver));
    for (int island = 0; island < puzzle->island_count; island++)
        open_leeway(solver, island);
    hashi_drop_all_chores(solver);
    hashi_start_groups(solver);
    hashi_apply_clues(solver);
    return true;
}

void hashi_solver_release(struct solver *solver)
{
    free(solver->clauses.words);
    free(solver->truth); /* the start of the block */
}
