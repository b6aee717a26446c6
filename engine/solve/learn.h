/* Turns dead ends into clauses. */
#ifndef ENGINE_SOLVE_LEARN_H
#define ENGINE_SOLVE_LEARN_H

#include "engine/solve/solver.h"

/* The highest level among the conflict's literals. At 0, no solution is left. */
int hashi_conflict_level(const struct solver *solver);

/* Each learns a clause, jumps back to where it forces a literal, and assigns that: from a conflict
 * above level 0, and to rule out the solution on the trail. False if memory ran out. */
bool hashi_learn(struct solver *solver);
bool hashi_exclude_solution(struct solver *solver);

#endif
