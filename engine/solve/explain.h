/* Spells out reasons and conflicts, as lists of true literals. */
#ifndef ENGINE_SOLVE_EXPLAIN_H
#define ENGINE_SOLVE_EXPLAIN_H

#include "engine/solve/solver.h"

/* Adds to causes the older literals that imply this one, which must not be a decision. */
void hashi_explain(struct solver *solver, int literal, struct literals *causes);

/* Each sets solver->conflict: for an island with negative slack, and a clause that is all false. */
void hashi_blame_island(struct solver *solver, int island, enum side side);
void hashi_blame_clause(struct solver *solver, uint32_t offset);

/* Adds the link's strongest bound on this side, if it has one. */
static inline void cite_bound(const struct solver *solver, int link, enum side side,
                              struct literals *causes)
{
    int weak = weak_bound(link, side);
    if (holds(solver, weak))
        push(causes, holds(solver, twin_of(weak)) ? twin_of(weak) : weak);
}

#endif
