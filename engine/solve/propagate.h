/* Draws the consequences of the trail, one rule at a time. */
#ifndef ENGINE_SOLVE_PROPAGATE_H
#define ENGINE_SOLVE_PROPAGATE_H

#include "engine/solve/solver.h"

/* Queues what single clues, and pairs of them, demand of the empty board. */
void hashi_apply_clues(struct solver *solver);

/* Applies clues, crossings and learned clauses until nothing more follows. False if it meets a
 * conflict, which it leaves in solver->conflict. */
bool hashi_propagate(struct solver *solver);

#endif
