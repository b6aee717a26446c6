/* Turns dead ends into clauses. */
#ifndef ENGINE_SOLVE_LEARN_H
#define ENGINE_SOLVE_LEARN_H

#include "engine/solve/solver.h"

/* The highest level among the conflict's literals. At 0, no solution is left. */
int hashi_conflict_level(const struct solver *solver);

/* Learns a clause from a conflict above level 0, jumps back to the level where that clause forces a
 * literal, and assigns the literal. Returns false if memory ran out. */
bool hashi_learn(struct solver *solver);

/* Does the same with a clause that rules out the solution on the trail. */
bool hashi_exclude_solution(struct solver *solver);

#endif
