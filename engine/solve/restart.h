/* Starts the search over now and then, so that bad early decisions do not trap it. The learned
 * clauses are kept. */
#ifndef ENGINE_SOLVE_RESTART_H
#define ENGINE_SOLVE_RESTART_H

#include "engine/solve/solver.h"

struct schedule hashi_first_schedule(void);

/* To be called after each conflict. */
void hashi_restart_if_due(struct solver *solver);

#endif
