/* The rule that all islands end up in one group. */
#ifndef ENGINE_SOLVE_CONNECT_H
#define ENGINE_SOLVE_CONNECT_H

#include "engine/solve/solver.h"

/* Puts each island in a group of its own. */
void hashi_start_groups(struct solver *solver);

/* Takes in the settled links, and builds the only exit of any group. False if a group is cut off.
 */
bool hashi_connect(struct solver *solver);

/* Brings the groups back to the start of a level. */
void hashi_rewind_groups(struct connection *connection, int history_size);

/* Shortens the ways to the roots. Only at level 0, since it cannot be rewound. */
void hashi_flatten_groups(struct solver *solver);

/* Cites the closed links around all that an island can reach without the exit, if there is one. */
void hashi_cite_shore(struct solver *solver, int island, int exit, struct literals *causes);

#endif
