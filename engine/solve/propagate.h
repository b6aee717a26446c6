/* Draws the consequences of the trail. Each function is false if it met a conflict, which it then
 * leaves in solver->conflict. */
#ifndef ENGINE_SOLVE_PROPAGATE_H
#define ENGINE_SOLVE_PROPAGATE_H

#include "engine/solve/solver.h"

/* Assigns what single clues, and pairs of them, demand of the empty board. */
bool hashi_apply_clues(struct solver *solver);

/* Applies clues, crossings and learned clauses until nothing more follows. */
bool hashi_propagate(struct solver *solver);

#endif
