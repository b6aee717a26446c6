/* Chooses what to suppose next. */
#ifndef ENGINE_SOLVE_DECIDE_H
#define ENGINE_SOLVE_DECIDE_H

#include "engine/solve/solver.h"

/* Supposes a bound on the first open link, of which there must be one. */
void hashi_decide(struct solver *solver);

/* Moves the links of these literals to the front, and keeps their order among themselves. */
void hashi_promote(struct decision_queue *queue, struct literals literals);

#endif
