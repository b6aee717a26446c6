/* Checks that the clues can be met all at once, which no single island can tell. */
#ifndef ENGINE_SOLVE_FLOW_H
#define ENGINE_SOLVE_FLOW_H

#include "engine/solve/solver.h"

/* Switches the flow on, for the rest of the search. */
void hashi_start_flow(struct solver *solver);

/* Brings the flow, if it is on, within the trail's bounds. False, with a conflict, if it cannot. */
bool hashi_mend_flow(struct solver *solver);

#endif
