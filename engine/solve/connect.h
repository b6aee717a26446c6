/* The rule that all islands end up in one group. */
#ifndef ENGINE_SOLVE_CONNECT_H
#define ENGINE_SOLVE_CONNECT_H

#include "engine/solve/solver.h"

/* Puts each island in a group of its own. */
void hashi_start_groups(struct solver *solver);

/* Follows the trail, and builds the only exit of any group. False if a group is cut off. */
bool hashi_connect(struct solver *solver);

/* Brings the groups back to the start of a level. */
void hashi_rewind_groups(struct connection *connection, struct level level);

/* Cites the closed links around all that an island can reach without the exit, if there is one. */
void hashi_cite_shore(struct solver *solver, int island, int exit, struct literals *causes);

#endif
