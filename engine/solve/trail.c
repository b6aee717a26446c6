#include "engine/solve/trail.h"

#include "engine/solve/connect.h"
#include "engine/solve/decide.h"

void hashi_assume(struct solver *solver, int literal)
{
    solver->levels[solver->level++] = (struct level){
        .trail_size = solver->trail.count, .history_size = solver->connection.history_size};
    assign(solver, literal, (struct reason){BY_CHOICE, 0});
}

static void unassign(struct solver *solver, int literal)
{
    const struct end *ends = solver->ends[link_of(literal)];
    struct end from = ends[0], to = ends[1];
    struct tally *one = &solver->tallies[from.island], *other = &solver->tallies[to.island];
    int8_t *truth = solver->truth;
    truth[literal] = truth[negated(literal)] = IS_OPEN;
    one->slack[side_of(literal)]++;
    one->open ^= tally_bit(from, literal);
    other->slack[side_of(literal)]++;
    other->open ^= tally_bit(to, literal);
}

void hashi_backtrack(struct solver *solver, int level)
{
    if (level >= solver->level)
        return;
    struct level kept = solver->levels[level];
    for (int i = kept.trail_size; i < solver->trail.count; i++) {
        unassign(solver, solver->trail.at[i]);
        reopen_in_order(&solver->order, solver->trail.at[i]);
    }
    hashi_rewind_groups(&solver->connection, kept);
    solver->level = level;
    solver->trail.count = solver->propagated = kept.trail_size;
    if (solver->flow.seen > kept.trail_size)
        solver->flow.seen = kept.trail_size;
}
