/* Gives variables their values, and takes them back. Tallies always reflect the whole trail. */
#ifndef ENGINE_SOLVE_TRAIL_H
#define ENGINE_SOLVE_TRAIL_H

#include "engine/solve/solver.h"

/* The bit of a literal's variable in the tally at one end of its link. */
static inline int tally_bit(struct end end, int literal)
{
    return end.bit << (variable_of(literal) & 1);
}

/* Makes an open literal true. If it is strong, its twin must hold, or be recorded next. */
static inline void record(struct solver *solver, int literal, struct reason reason)
{
    const struct end *ends = solver->ends[link_of(literal)];
    struct end from = ends[0], to = ends[1];
    struct tally *one = &solver->tallies[from.island], *other = &solver->tallies[to.island];
    int8_t *truth = solver->truth;
    solver->assignments[variable_of(literal)] =
        (struct assignment){reason, solver->level, solver->trail.count};
    push(&solver->trail, literal);
    truth[literal] = IS_TRUE;
    truth[negated(literal)] = IS_FALSE;
    one->slack[side_of(literal)]--;
    one->open ^= tally_bit(from, literal);
    other->slack[side_of(literal)]--;
    other->open ^= tally_bit(to, literal);
}

/* Makes an open literal true, and with it the twin that it implies. */
static inline void assign(struct solver *solver, int literal, struct reason reason)
{
    record(solver, literal, reason);
    if (is_strong(literal) && is_open(solver, twin_of(literal)))
        record(solver, twin_of(literal), (struct reason){BY_LITERAL, literal});
}

/* Opens a level, and assigns the literal as its decision. */
void hashi_assume(struct solver *solver, int literal);

/* Takes back all levels above this one. */
void hashi_backtrack(struct solver *solver, int level);

#endif
