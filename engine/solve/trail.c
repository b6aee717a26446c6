#include "engine/solve/trail.h"

#include "engine/solve/connect.h"

/* The work of assigning a literal is charged when it is taken back. The literals that are never
 * taken back are too few to matter. */
enum { WORK_FOR_A_LITERAL = 4 };

void hashi_assume(struct solver *solver, int literal)
{
    solver->work++;
    hashi_drop_all_chores(solver);
    solver->levels[solver->level++] = (struct level){
        .trail_size = solver->trail.count, .history_size = solver->connection.history_size};
    assign(solver, literal, (struct reason){BY_CHOICE, 0});
}

static inline void restore_slack(struct solver *solver, struct end end, int literal)
{
    solver->leeways[end.island].slack[side_of(literal)]++;
    solver->leeways[end.island].open ^= leeway_bit(end, literal);
}

static void unassign(struct solver *solver, int literal)
{
    assert(holds(solver, literal));
    solver->truth[literal] = false;
    solver->decisions.prefers_upper[variable_of(literal)] = side_of(literal);
    restore_slack(solver, solver->ends[link_of(literal)][0], literal);
    restore_slack(solver, solver->ends[link_of(literal)][1], literal);
}

void hashi_drop_all_chores(struct solver *solver)
{
    drop_chores(&solver->tight_islands);
    drop_chores(&solver->new_bridges);
    drop_chores(&solver->watched_literals);
    drop_chores(&solver->settled_links);
}

void hashi_backtrack(struct solver *solver, int level)
{
    if (level >= solver->level)
        return;
    struct level kept = solver->levels[level];
    for (int i = kept.trail_size; i < solver->trail.count; i++)
        unassign(solver, solver->trail.at[i]);
    solver->work += (uint64_t)WORK_FOR_A_LITERAL * (solver->trail.count - kept.trail_size);
    hashi_drop_all_chores(solver);
    hashi_rewind_groups(&solver->connection, kept.history_size);
    solver->decisions.next = solver->decisions.first;
    solver->level = level;
    solver->trail.count = kept.trail_size;
    if (solver->flow.seen > kept.trail_size)
        solver->flow.seen = kept.trail_size;
}
